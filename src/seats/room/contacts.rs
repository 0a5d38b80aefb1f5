//! Which desks are close, which are neighbours and which are partners.

use std::collections::HashSet;

use itertools::{Itertools, iproduct};

use super::{Desk, Seat};
use crate::seats::Links;

/// How two desks stand to each other. Each kind includes the earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Contact {
    /// Too close for pupils who must be apart: also diagonal, or straight across an aisle.
    Close,
    /// Sharing a side or a table.
    Neighbour,
    /// Side by side, along the arm of a U, or at one table.
    Partner,
}

impl Contact {
    pub const ALL: [Self; 3] = [Self::Close, Self::Neighbour, Self::Partner];
}

/// The links of each kind of [`Contact`].
pub fn find(desks: &[Desk]) -> [Links; 3] {
    let floor = Floor(desks.iter().map(place).collect());
    let tables = desks.iter().enumerate().filter_map(|(index, desk)| Some((desk.table?, index)));
    let tables = tables.into_group_map();
    let contacts_of = |desk: &Desk| {
        let Seat { row, column } = desk.seat;
        let around = iproduct!(row - 1..=row + 1, column - 1..=column + 1).filter_map(|seat| {
            desks.binary_search_by_key(&seat, |desk| (desk.seat.row, desk.seat.column)).ok()
        });
        let at_table = desk.table.iter().flat_map(|table| &tables[table]).copied();
        let others = around.chain(at_table).sorted().dedup();
        others
            .filter_map(|other| Some((other as u32, floor.contact(desk, &desks[other])?)))
            .collect()
    };
    let contacts: Vec<Vec<(u32, Contact)>> = desks.iter().map(contacts_of).collect();
    Contact::ALL.map(|least| {
        let lists = contacts.iter().map(|list| list.iter().filter(|found| found.1 >= least));
        lists.map(|list| list.map(|found| found.0)).collect()
    })
}

fn place(desk: &Desk) -> (isize, isize) {
    (desk.x as isize, desk.y as isize)
}

/// The places in the drawing that hold a desk.
struct Floor(HashSet<(isize, isize)>);

impl Floor {
    /// For two desks at one table, or no more than one row and one column apart.
    fn contact(&self, a: &Desk, b: &Desk) -> Option<Contact> {
        match (a.x.abs_diff(b.x), a.y.abs_diff(b.y)) {
            (0, 0) => None,
            _ if a.table.is_some() && a.table == b.table => Some(Contact::Partner),
            (1, 0) => Some(Contact::Partner),
            (0, 1) if self.is_on_arm(a) || self.is_on_arm(b) => Some(Contact::Partner),
            (0, 1) => Some(Contact::Neighbour),
            (1, 1) | (0, _) | (_, 0) => Some(Contact::Close),
            _ => None,
        }
    }

    /// An arm is a single file of desks that leads to a row. One desk behind a row is only a short
    /// last row, and a file that leads nowhere faces the front.
    fn is_on_arm(&self, desk: &Desk) -> bool {
        let (x, y) = place(desk);
        let in_file = |y: isize| self.has(x, y) && !self.is_in_row(x, y);
        let past_end =
            |step: isize| (1..).map(|n| y + n * step).find(|&y| !in_file(y)).unwrap_or(y);
        let meets_row = |y: isize| (x - 1..=x + 1).any(|x| self.is_in_row(x, y));
        desk.table.is_none() && in_file(y) && {
            let (before, behind) = (past_end(-1), past_end(1));
            meets_row(behind) || meets_row(before) && behind - before > 2
        }
    }

    fn is_in_row(&self, x: isize, y: isize) -> bool {
        self.has(x, y) && (self.has(x - 1, y) || self.has(x + 1, y))
    }

    fn has(&self, x: isize, y: isize) -> bool {
        self.0.contains(&(x, y))
    }
}
