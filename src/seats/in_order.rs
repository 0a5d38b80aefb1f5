//! 21608's procedure: pupils choose one at a time, by liked neighbours, then free ones, then place.
//!
//! Only a desk beside a seated friend can win rule 1, so a pupil looks at those alone. With none
//! free, rules 2 and 3 want the first desk with the most free neighbours. Such counts only fall, so
//! a desk passed over at one count never returns to it, and one cursor finds them all in a sweep
//! a count. Seating everyone takes time in proportion to the desks.

use std::cmp::Reverse;

use super::Links;

/// A pupil's satisfaction with this many liked neighbours.
pub(crate) const fn satisfaction(liked_neighbours: usize) -> u32 {
    const POINTS: [u32; 5] = [0, 1, 10, 100, 1000];
    if liked_neighbours < 4 { POINTS[liked_neighbours] } else { POINTS[4] }
}

/// Each pupil's desk. Pupils choose in the order of `wishes`; `desks` are in reading order.
///
/// There must be a desk for everyone, and nobody may wish for the same pupil twice.
pub(crate) fn seat_in_order(desks: &Links, wishes: &Links) -> Vec<u32> {
    let mut seating = InOrder::new(desks, wishes);
    for _ in 0..wishes.len() {
        let desk = seating.choose();
        seating.take(desk);
    }
    seating.desk_of
}

/// What a free desk offers the pupil whose turn it is. More is better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Appeal {
    /// Liked pupils beside it.
    pub liked: u16,
    /// Free desks beside it.
    pub free: u16,
}

/// What settled a pupil's choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decider {
    /// Rule 1: no other desk had as many liked neighbours.
    Liked,
    /// Rule 2: of those that had, no other had as many free neighbours.
    Free,
    /// Rule 3: it was the first of several equal desks.
    Place,
    /// There was no other desk.
    LastDesk,
}

#[derive(Clone, Copy)]
struct Desk {
    /// `liked` is 0 between turns.
    appeal: Appeal,
    taken: bool,
}

/// A room part of the way through the procedure.
pub(crate) struct InOrder<'a> {
    neighbours: &'a Links,
    wishes: &'a Links,
    desks: Vec<Desk>,
    desk_of: Vec<u32>,
    /// The free desks beside a friend of the pupil who is choosing, once for each such friend.
    shortlist: Vec<u32>,
    /// No free desk has more free neighbours than this, and none before `cursor` has as many.
    most_free: u16,
    cursor: usize,
}

impl<'a> InOrder<'a> {
    pub fn new(neighbours: &'a Links, wishes: &'a Links) -> Self {
        let empty = |beside: &[u32]| Desk {
            appeal: Appeal { liked: 0, free: beside.len() as u16 },
            taken: false,
        };
        let desks: Vec<Desk> = neighbours.iter().map(empty).collect();
        let most_free = desks.iter().map(|desk| desk.appeal.free).max().unwrap_or(0);
        let desk_of = Vec::with_capacity(wishes.len());
        Self { neighbours, wishes, desks, desk_of, shortlist: Vec::new(), most_free, cursor: 0 }
    }

    /// The desk that the next pupil wants. [`Self::take`] ends the turn.
    #[inline]
    pub fn choose(&mut self) -> usize {
        for &friend in &self.wishes[self.desk_of.len()] {
            let Some(&seat) = self.desk_of.get(friend as usize) else { continue };
            // Most of those seated are hemmed in, and this spares a look round each.
            if self.desks[seat as usize].appeal.free == 0 {
                continue;
            }
            for &beside in &self.neighbours[seat as usize] {
                let desk = &mut self.desks[beside as usize];
                if !desk.taken {
                    desk.appeal.liked += 1;
                    self.shortlist.push(beside);
                }
            }
        }
        match self
            .shortlist
            .iter()
            .max_by_key(|&&desk| (self.desks[desk as usize].appeal, Reverse(desk)))
        {
            Some(&desk) => desk as usize,
            None => self.roomiest(),
        }
    }

    /// Seats the pupil who chose.
    #[inline]
    pub fn take(&mut self, desk: usize) {
        for listed in self.shortlist.drain(..) {
            self.desks[listed as usize].appeal.liked = 0;
        }
        for &beside in &self.neighbours[desk] {
            self.desks[beside as usize].appeal.free -= 1;
        }
        self.desks[desk].taken = true;
        self.desk_of.push(desk as u32);
    }

    /// What a desk offers the pupil who is choosing, if it is free.
    pub fn appeal(&self, desk: usize) -> Option<Appeal> {
        let Desk { appeal, taken } = self.desks[desk];
        (!taken).then_some(appeal)
    }

    /// Which rule made `chosen` the choice.
    pub fn decider(&self, chosen: usize) -> Decider {
        if self.desk_of.len() + 1 == self.desks.len() {
            return Decider::LastDesk;
        }
        if self.shortlist.is_empty() {
            return if self.next_roomiest(chosen + 1).is_some() {
                Decider::Place
            } else {
                Decider::Free
            };
        }
        let best = self.desks[chosen].appeal;
        let rivals =
            self.shortlist.iter().map(|&desk| desk as usize).filter(|&desk| desk != chosen);
        match rivals.map(|desk| self.desks[desk].appeal).max() {
            Some(second) if second == best => Decider::Place,
            Some(second) if second.liked == best.liked => Decider::Free,
            _ => Decider::Liked,
        }
    }

    fn roomiest(&mut self) -> usize {
        loop {
            if let Some(desk) = self.next_roomiest(self.cursor) {
                self.cursor = desk;
                return desk;
            }
            self.most_free = self.most_free.checked_sub(1).expect("a desk for everyone");
            self.cursor = 0;
        }
    }

    fn next_roomiest(&self, from: usize) -> Option<usize> {
        let is_roomiest = |desk: &Desk| !desk.taken && desk.appeal.free == self.most_free;
        self.desks[from..].iter().position(is_roomiest).map(|offset| from + offset)
    }
}

/// For each pupil, how many of those wished for are neighbours.
pub(crate) fn wishes_met<'a>(
    desks: &'a Links,
    wishes: &'a Links,
    desk_of: &'a [u32],
) -> impl Iterator<Item = usize> + 'a {
    wishes.iter().zip(desk_of).map(|(wished, &desk)| {
        let beside = &desks[desk as usize];
        wished.iter().filter(|&&friend| beside.contains(&desk_of[friend as usize])).count()
    })
}
