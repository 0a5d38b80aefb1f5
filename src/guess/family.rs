//! The named games, and how the players of each write a reply.

use std::fmt;
use std::str::FromStr;

use super::Reply;
use crate::prose::{list, quote};

/// A named game. It also sets the words for a reply.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Family {
    /// 3 of 1–9, with strikes and balls.
    #[default]
    NumberBaseball,
    /// 4 of 0–9, with bulls and cows.
    BullsAndCows,
    /// 4 of 1–6 with repeats, with black and white pegs.
    Mastermind,
}

/// A text that names no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is no game; choose {}", quote(.0), list(Family::ALL, "or"))]
pub struct UnknownFamily(String);

impl Family {
    /// Every named game.
    pub const ALL: [Self; 3] = [Self::NumberBaseball, Self::BullsAndCows, Self::Mastermind];

    /// The name that [`FromStr`] reads.
    pub const fn name(self) -> &'static str {
        match self {
            Self::NumberBaseball => "number-baseball",
            Self::BullsAndCows => "bulls-and-cows",
            Self::Mastermind => "mastermind",
        }
    }

    /// What its players call a strike and a ball.
    pub fn words(self) -> [&'static str; 2] {
        match self {
            Self::NumberBaseball => ["strike", "ball"],
            Self::BullsAndCows => ["bull", "cow"],
            Self::Mastermind => ["black peg", "white peg"],
        }
    }

    /// Writes a reply as its players do: `1S2B`, `1B2C` or `1B2W`.
    pub fn show(self, reply: Reply) -> String {
        let [strike, ball] = self.words().map(|word| word[..1].to_uppercase());
        format!("{}{strike}{}{ball}", reply.strikes, reply.balls)
    }
}

impl FromStr for Family {
    type Err = UnknownFamily;

    fn from_str(text: &str) -> Result<Self, UnknownFamily> {
        let named = |family: &Self| family.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(named).ok_or_else(|| UnknownFamily(text.to_owned()))
    }
}

impl fmt::Display for Family {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name())
    }
}
