//! What a coach can ask for.

use std::fmt;
use std::str::FromStr;

use super::Running;

/// The game, the league's rules and the order to compare with.
///
/// A player is named as in the file, in any case and with or without accents, or by a part of the
/// name that fits nobody else.
#[derive(Clone, Debug, PartialEq)]
pub struct Options {
    /// How long a game is. The default is 9.
    pub innings: u32,
    /// An inning ends on this run.
    pub run_cap: Option<u32>,
    /// The last inning has no cap.
    pub open_last_inning: bool,
    /// How many bat; the search then also picks who. By default up to 15 players all bat, and of
    /// more, the nine with the most plate appearances.
    pub batters: Option<usize>,
    /// Who is not playing today.
    pub without: Vec<String>,
    /// Who bats in a fixed slot.
    pub locks: Vec<Lock>,
    /// Who may not bat too often in a row.
    pub max_streaks: Vec<MaxStreak>,
    /// The order to compare with. If empty, the file's.
    pub order: Vec<String>,
    /// How runners advance.
    pub running: Running,
    /// Takes the counts as they are, in place of shrinking them toward the team's rates.
    pub raw: bool,
    /// Tries every order, however long that takes.
    pub prove: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            innings: 9,
            run_cap: None,
            open_last_inning: false,
            batters: None,
            without: Vec::new(),
            locks: Vec::new(),
            max_streaks: Vec::new(),
            order: Vec::new(),
            running: Running::default(),
            raw: false,
            prove: false,
        }
    }
}

/// A batter's fixed place, written `NAME=SLOT`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lock {
    /// Who.
    pub name: String,
    /// Where, from 1.
    pub slot: usize,
}

impl FromStr for Lock {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parsed = text.rsplit_once('=').and_then(|(name, slot)| {
            Some(Self { name: filled(name)?, slot: slot.trim().parse().ok()? })
        });
        parsed.ok_or("write NAME=SLOT, such as \"Ana Ruiz=4\"")
    }
}

/// At most `limit` batters in a row with `value` in `column`, round the end of the order too.
/// Written `COLUMN=VALUE:LIMIT`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MaxStreak {
    /// The header of any column.
    pub column: String,
    /// What it holds for these batters. A letter also stands for a word: `M` for `Male`.
    pub value: String,
    /// How many may bat in a row.
    pub limit: usize,
}

impl FromStr for MaxStreak {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parsed = text.rsplit_once(':').and_then(|(group, limit)| {
            let (column, value) = group.split_once('=')?;
            let limit = limit.trim().parse().ok()?;
            Some(Self { column: filled(column)?, value: filled(value)?, limit })
        });
        parsed.ok_or("write COLUMN=VALUE:N, such as gender=M:2 or bats=L:1")
    }
}

impl fmt::Display for MaxStreak {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "at most {} in a row with {} {}", self.limit, self.column, self.value)
    }
}

fn filled(text: &str) -> Option<String> {
    Some(text.trim().to_owned()).filter(|text| !text.is_empty())
}
