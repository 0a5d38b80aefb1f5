//! Why there is no lineup for a team and its options.

use super::{MAX_BATTERS, MIN_BATTERS};
use crate::Cancelled;
use crate::prose::{count, list, quote, some_quoted};

/// Why no order could be found or scored.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant is")]
pub enum Error {
    /// The options make sense, but the rules cannot all hold. This is the reason.
    #[error("{0}")]
    Conflict(String),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
    #[error("{what} must be from {least} to {most}, not {found}")]
    OutOfRange { what: &'static str, found: usize, least: usize, most: usize },
    #[error("an open last inning needs a run cap for the others")]
    OpenWithoutCap,
    #[error("only {} can bat; a lineup takes {MIN_BATTERS} to {MAX_BATTERS}", count(.0, "player"))]
    TooFewPlayers(usize),
    #[error("{batters} are to bat, but only {} can", count(players, "player"))]
    TooManyBatters { batters: usize, players: usize },
    #[error("no player is called {}; {}", quote(name), suggest(near, all))]
    NoSuchPlayer { name: String, near: Vec<String>, all: Vec<String> },
    #[error("{} fits {}; write more of the name", quote(name), some_quoted(players))]
    SeveralPlayers { name: String, players: Vec<String> },
    #[error("no column is headed {}; the headers are {}", quote(header), some_quoted(headers))]
    NoSuchColumn { header: String, headers: Vec<String> },
    #[error("no player has {} under {}; {}", quote(value), quote(header), holds(values))]
    NoSuchValue { header: String, value: String, values: Vec<String> },
    #[error("the order names {} twice; name each batter once", quote(.0))]
    TwiceInOrder(String),
    #[error("the order names {}, who is not playing; leave that name out", quote(.0))]
    AbsentInOrder(String),
    #[error(
        "the order names {}, but {batters} bat; name them all, or say how many bat or who is not \
         playing",
        count(named, "player")
    )]
    OrderLength { named: usize, batters: usize },
    #[error(
        "these batters never make an out, or in under 1 turn of 100, so an inning would not end; \
         check the counts, or cap the runs of every inning"
    )]
    NeverOut,
}

fn suggest(near: &[String], all: &[String]) -> String {
    match near {
        [] => format!("the players are {}", some_quoted(all)),
        _ => format!("did you mean {}?", list(near.iter().map(|name| quote(name)), "or")),
    }
}

fn holds(values: &[String]) -> String {
    match values {
        [] => "that column is empty".to_owned(),
        _ => format!("that column holds {}", some_quoted(values)),
    }
}
