//! Why a table is not a team's stats.

use itertools::Itertools;

use super::Stat;
use crate::lineup::MAX_PLAYERS;
use crate::prose::{list, quote, some_quoted};
use crate::sheet::Field;

/// Why a table could not be read as a team. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant is")]
pub enum StatsError {
    /// Each of `missing` is one of [`Stat::NEEDED`].
    #[error("found no column for {}; the headers are {}", needs(missing), some_quoted(headers))]
    MissingColumns { missing: Vec<&'static [Stat]>, headers: Vec<String> },
    #[error("the column for {}, headed {}, is empty; fill it in", stat.id(), quote(header))]
    EmptyColumn { stat: Stat, header: String },
    #[error(
        "line {line}, column {}: {} has {}, where {} is a whole number such as 12",
        quote(header), quote(name), quote(found), stat.id()
    )]
    NotACount { line: usize, name: String, stat: Stat, header: String, found: String },
    #[error("line {line}: {} has {problem}; correct the counts", quote(name))]
    Impossible { line: usize, name: String, problem: String },
    #[error("line {line} has counts but no name; name the player, or remove the line")]
    Nameless { line: usize },
    #[error(
        "{} appears twice, on lines {} and {}; tell the two apart, or keep one",
        quote(name), lines[0], lines[1]
    )]
    Twice { name: String, lines: [usize; 2] },
    #[error("there are no players under the header; add a row for each")]
    NoPlayers,
    #[error("no player has batted yet; the order needs some counts to go on")]
    NoAppearances,
    #[error("there are more players than the limit of {MAX_PLAYERS}; keep one team's rows")]
    TooManyPlayers,
}

impl StatsError {
    /// The field for which choosing another column might help.
    pub fn stat(&self) -> Option<Stat> {
        match self {
            Self::MissingColumns { missing, .. } => Some(missing[0][0]),
            Self::EmptyColumn { stat, .. } | Self::NotACount { stat, .. } => Some(*stat),
            _ => None,
        }
    }
}

fn needs(missing: &[&[Stat]]) -> String {
    let either = |stats: &&[Stat]| {
        let others = stats[1..].iter().map(|other| format!(" (or {})", other.id())).join("");
        format!("{}{others}", stats[0].id())
    };
    list(missing.iter().map(either), "and")
}
