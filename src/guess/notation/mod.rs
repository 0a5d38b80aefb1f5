//! Clues as people write them.

mod header;
mod list;
mod reply;
#[cfg(test)]
mod tests;

use unicode_normalization::UnicodeNormalization;

use super::{Clue, Code, CodeError, Family, Game, Reply};
use crate::prose::{list, quote};
pub use list::{CluesError, MAX_CLUES};

/// Why a text is no reply to a guess.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say it")]
pub enum ReplyError {
    #[error("{} is no reply; write {}", quote(text), forms(*family))]
    Unreadable { text: String, family: Family },
    #[error(
        "does {count}B mean {} or {}? Write {} or {}",
        crate::prose::count(count, family.words()[0]),
        crate::prose::count(count, family.words()[1]),
        family.show(Reply { strikes: *count, balls: 0 }),
        family.show(Reply { strikes: 0, balls: *count })
    )]
    Ambiguous { count: u8, family: Family },
    #[error("the counts in {} do not add up to the {length} places", quote(text))]
    Outs { text: String, length: usize },
    #[error(
        "no secret replies {} to {guess}; it can get {}",
        family.show(*reply),
        list(possible.iter().map(|&reply| family.show(reply)), "or")
    )]
    Impossible { guess: String, reply: Reply, possible: Vec<Reply>, family: Family },
}

/// Why a text is no clue.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say it")]
pub enum ClueError {
    #[error(transparent)]
    Guess(#[from] CodeError),
    #[error(transparent)]
    Reply(#[from] ReplyError),
    #[error("{guess} has no reply; write one after it, as in {guess}={}", example(*family))]
    NoReply { guess: String, family: Family },
}

fn example(family: Family) -> String {
    family.show(Reply { strikes: 1, balls: 1 })
}

fn forms(family: Family) -> String {
    let [strike, ball] = family.words();
    format!("{}, the two numbers ({strike}s, then {ball}s) or out", example(family))
}

impl Game {
    /// Reads the reply to `guess`: `1S2B`, `1A2B`, `1B2C`, `1B2W`, `1 strike, 2 balls`, `out`,
    /// `1 2` and the like. It must be one that some secret gives.
    pub fn reply(&self, guess: Code, text: &str) -> Result<Reply, ReplyError> {
        let reply = reply::read(self, normalised(text).trim())?;
        let possible = self.replies(guess);
        if possible.contains(&reply) {
            return Ok(reply);
        }
        let (guess, family) = (self.show(guess), self.family());
        Err(ReplyError::Impossible { guess, reply, possible, family })
    }

    /// Reads a guess and its reply, with `=`, `:` or a space between them.
    ///
    /// ```
    /// use tripleplay::guess::Game;
    ///
    /// let game = Game::number_baseball();
    /// assert_eq!(game.clue("123=1S2B")?, game.clue("１２３: 2볼 1스트라이크")?);
    /// assert!(game.clue("123=2S1B").is_err());
    /// # Ok::<(), tripleplay::guess::ClueError>(())
    /// ```
    pub fn clue(&self, text: &str) -> Result<Clue, ClueError> {
        let text = normalised(text);
        let (guess, reply) = halves(&text, self.length());
        let guess = self.code(&guess)?;
        if reply.is_empty() {
            return Err(ClueError::NoReply { guess: self.show(guess), family: self.family() });
        }
        Ok(Clue { guess, reply: self.reply(guess, reply)? })
    }
}

/// Full-width characters as plain ones, without those that take no room.
fn normalised(text: &str) -> String {
    text.nfkc().filter(|c| !matches!(c, '\u{200b}' | '\u{feff}')).collect()
}

/// What may stand around a guess.
fn is_gap(c: char) -> bool {
    c.is_whitespace() || ",;|\"'=:>".contains(c)
}

/// The guess, which is the first word or else so many single symbols, and the text of the reply.
fn halves(text: &str, length: usize) -> (String, &str) {
    let (mut guess, mut rest) = (String::new(), text.trim_start_matches(is_gap));
    for _ in 0..length {
        let (word, after) =
            rest.split_at(rest.find(|c| is_gap(c) || c == '-').unwrap_or(rest.len()));
        let is_symbol = word.chars().count() == 1;
        if !is_symbol && !guess.is_empty() {
            break;
        }
        guess += word;
        rest = after.strip_prefix('-').unwrap_or(after).trim_start_matches(is_gap);
        if !is_symbol || after.trim_start().starts_with(['=', ':']) {
            break;
        }
    }
    let reply = rest.strip_prefix("->").or(rest.strip_prefix('→')).unwrap_or(rest);
    (guess, reply.trim_matches(is_gap))
}
