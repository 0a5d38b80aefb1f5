//! What every chart must keep, and naming the conflict when none can.

mod backtrack;
mod conflict;

use std::iter;

pub(super) use backtrack::{Outcome, place};
pub use conflict::Conflict;
pub(super) use conflict::{count_desks, explain, gave_up};

use super::room::Contact;
use super::{Class, Room, Seat};

/// Something that must hold. Pupils are numbered as in [`Class::pupils`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "each variant tells of its fields")]
pub enum Rule {
    /// Two pupils, the lower first, are not neighbours, diagonal or straight across an aisle.
    Apart(usize, usize),
    /// A pupil sits within the first rows.
    Front { pupil: usize, rows: usize },
    /// A pupil sits at one seat.
    Seat { pupil: usize, seat: Seat },
}

impl Rule {
    /// The one or two pupils whom the rule is about.
    pub fn pupils(self) -> impl Iterator<Item = usize> {
        let (first, second) = match self {
            Self::Apart(a, b) => (a, Some(b)),
            Self::Front { pupil, .. } | Self::Seat { pupil, .. } => (pupil, None),
        };
        iter::once(first).chain(second)
    }

    /// The rule in words, such as `Ana Ruiz must sit in row 1`.
    pub fn describe(self, class: &Class) -> String {
        match self {
            Self::Apart(a, b) => format!("{} and {} must be apart", class.label(a), class.label(b)),
            Self::Front { pupil, rows } => {
                format!("{} must sit in {}", class.label(pupil), first_rows(rows))
            }
            Self::Seat { pupil, seat } => format!("{} must sit at {seat}", class.label(pupil)),
        }
    }

    /// Whether the rule by itself lets its pupil have a seat.
    pub(super) fn allows(self, seat: Seat) -> bool {
        match self {
            Self::Apart(..) => true,
            Self::Front { rows, .. } => seat.row <= rows,
            Self::Seat { seat: fixed, .. } => seat == fixed,
        }
    }

    pub(super) fn holds(self, room: &Room, desks: &[usize]) -> bool {
        match self {
            Self::Apart(a, b) => !room.are(Contact::Close, desks[a], desks[b]),
            _ => self.pupils().all(|pupil| self.allows(room.desks()[desks[pupil]].seat)),
        }
    }
}

fn first_rows(rows: usize) -> String {
    if rows == 1 { "row 1".to_owned() } else { format!("rows 1 to {rows}") }
}
