//! Several clues: one a line, or spread over words as a shell hands them over.

use std::io::{self, Read};

use itertools::Itertools;

use super::reply::{self, Label, label};
use super::{ClueError, halves, is_gap, normalised};
use crate::guess::{Clue, Game, Reply};
use crate::prose::count;
use crate::sheet;

/// The most clues that a list may have.
pub const MAX_CLUES: usize = 1_000;
const MAX_BYTES: u64 = 1 << 20;

/// Why a text is no list of clues. Lines and clues count from 1.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say it")]
pub enum CluesError {
    #[error("line {line}: {fault}")]
    Line { line: usize, fault: ClueError },
    #[error("clue {clue}: {fault}")]
    Clue { clue: usize, fault: ClueError },
    #[error("line {line} announces {}, and the list has {found}", count(announced, "clue"))]
    Count { line: usize, announced: usize, found: usize },
    #[error("there are more than 1,000 clues")]
    TooMany,
    #[error("the clues are over the limit of 1 MB")]
    TooLong,
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Game {
    /// Reads clues, one a line. Empty lines, and anything from a `#` on, are passed over. So are a
    /// header such as `guess,strikes,balls` and what is above it, or 2503's count of the clues.
    pub fn clues(&self, text: &str) -> Result<Vec<Clue>, CluesError> {
        let text = text.replace("\r\n", "\n");
        let lines =
            text.split(['\n', '\r']).map(|line| normalised(line.split('#').next().unwrap_or(line)));
        let lines = (1..).zip(lines).filter(|(_, line)| !line.chars().all(is_gap));
        let lines = lines.take(2 * MAX_CLUES).collect_vec();

        let mut rest = &lines[..];
        let mut order = Order::StrikesFirst;
        let above_clues = lines.iter().take_while(|(_, line)| !self.looks_like_clue(line));
        let mut headers =
            above_clues.enumerate().filter_map(|(at, (_, line))| Some((at, header(line)?)));
        if let Some((at, titled)) = headers.next() {
            (rest, order) = (&lines[at + 1..], titled);
        } else if let [(line, first), clues @ ..] = rest
            && let Ok(announced) = first.parse()
            && (announced == clues.len() || first.len() < self.length())
        {
            if announced != clues.len() {
                return Err(CluesError::Count { line: *line, announced, found: clues.len() });
            }
            rest = clues;
        }
        if rest.len() > MAX_CLUES || lines.len() == 2 * MAX_CLUES {
            return Err(CluesError::TooMany);
        }
        let read = |&(line, ref text): &(usize, String)| {
            self.clue(&self.in_order(text, order)).map_err(|fault| CluesError::Line { line, fault })
        };
        rest.iter().map(read).collect()
    }

    /// Reads [clues](Self::clues) from a file in any common encoding.
    pub fn read_clues(&self, input: impl Read) -> Result<Vec<Clue>, CluesError> {
        let mut bytes = Vec::new();
        if input.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_BYTES {
            return Err(CluesError::TooLong);
        }
        self.clues(&sheet::decode(&bytes).0)
    }

    /// Reads clues from words, where a clue may take several: `123=1S1B`, `356`, `1`, `strike`.
    pub fn clues_from_words(&self, words: &[impl AsRef<str>]) -> Result<Vec<Clue>, CluesError> {
        let mut texts: Vec<String> = Vec::new();
        for word in words.iter().map(|word| normalised(word.as_ref())) {
            match texts.last_mut() {
                Some(text) if self.continues(text, &word) => *text = format!("{text} {word}"),
                _ if word.is_empty() => {}
                _ => texts.push(word),
            }
        }
        if texts.len() > MAX_CLUES {
            return Err(CluesError::TooMany);
        }
        let read = |(clue, text): (usize, String)| {
            self.clue(&text).map_err(|fault| CluesError::Clue { clue, fault })
        };
        (1..).zip(texts).map(read).collect()
    }

    /// Whether `word` belongs to the clue that `text` begins.
    fn continues(&self, text: &str, word: &str) -> bool {
        let (first, rest) = word.split_at(word.find(is_gap).unwrap_or(word.len()));
        let is_long = first.chars().count() > 1;
        let is_clue =
            is_long && rest.starts_with(['=', ':']) && label(&first.to_lowercase()).is_none();
        let is_numeral = first.len() >= self.length() && first.parse::<u32>().is_ok();
        let is_guess = self.begins_with_code(word) || is_numeral;
        let has_reply = !halves(text, self.length()).1.is_empty();
        !(is_clue || (is_guess && (has_reply || reply::read(self, word).is_err())))
    }

    fn looks_like_clue(&self, text: &str) -> bool {
        self.begins_with_code(text) || reply::read(self, halves(text, self.length()).1).is_ok()
    }

    fn begins_with_code(&self, text: &str) -> bool {
        self.code(&halves(text, self.length()).0).is_ok()
    }

    /// A clue's text, with its counts named if they are bare numbers in the unusual order.
    fn in_order(&self, text: &str, order: Order) -> String {
        let (guess, reply) = halves(text, self.length());
        let numbers = reply.split(is_gap).filter(|word| !word.is_empty()).map(str::parse);
        match (order, numbers.collect_tuple()) {
            (Order::BallsFirst, Some((Ok(balls), Ok(strikes)))) => {
                format!("{guess}={}", Reply { strikes, balls })
            }
            _ => text.to_owned(),
        }
    }
}

/// How two bare numbers stand after a guess.
#[derive(Clone, Copy)]
enum Order {
    StrikesFirst,
    BallsFirst,
}

/// The order of the columns, if this line has a title for the guess and then some for the reply.
fn header(line: &str) -> Option<Order> {
    use Label::{B, Balls, NotB, Strikes};
    let line = line.to_lowercase();
    let titles = line.split(is_gap).filter(|word| !matches!(*word, "" | "peg" | "pegs"));
    match titles.collect_vec()[..] {
        [_, "reply" | "result" | "answer" | "feedback" | "결과"] => Some(Order::StrikesFirst),
        [_, first, second] => match [label(first)?, label(second)?] {
            [Strikes, Balls | NotB | B] | [B, NotB] => Some(Order::StrikesFirst),
            [Balls | NotB | B, Strikes] | [NotB, B] => Some(Order::BallsFirst),
            _ => None,
        },
        _ => None,
    }
}
