//! Several clues: one a line, or spread over words as a shell hands them over.

use std::io::{self, Read};

use itertools::Itertools;

use super::header::Header;
use super::reply::{self, label};
use super::{ClueError, halves, is_gap, normalised};
use crate::bounded;
use crate::guess::{Clue, Game};
use crate::prose::count;
use crate::sheet;

/// The most clues that a list may have.
pub const MAX_CLUES: usize = 1_000;
const MAX_BYTES: usize = 1 << 20;

/// A line's number and its text.
type Line = (usize, String);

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
    #[error("line {line} has more cells than the header has titles")]
    Cells { line: usize },
    #[error("there are more than 1,000 clues")]
    TooMany,
    #[error("the clues are over the limit of 1 MB")]
    TooLong,
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Game {
    /// Reads clues, one a line. It passes over empty lines, comments from `# ` on, and 2503's count
    /// of the clues. Under a header such as `guess,strikes,balls`, the lines are a table's rows.
    pub fn clues(&self, text: &str) -> Result<Vec<Clue>, CluesError> {
        let text = text.replace("\r\n", "\n");
        let lines = (1..).zip(text.split(['\n', '\r']).map(|line| normalised(uncommented(line))));
        let lines = lines.filter(|(_, line)| !line.chars().all(is_blank));
        let lines = lines.take(2 * MAX_CLUES).collect_vec();

        let above_clues = lines.iter().take_while(|(_, line)| !self.looks_like_clue(line));
        let header =
            above_clues.zip(1..).find_map(|((_, line), end)| Some((Header::read(line)?, end)));
        let rows = match &header {
            Some((_, end)) => &lines[*end..],
            None => self.without_count(&lines)?,
        };
        if rows.len() > MAX_CLUES || lines.len() == 2 * MAX_CLUES {
            return Err(CluesError::TooMany);
        }
        let read = |&(line, ref row): &Line| {
            let text = match &header {
                Some((header, _)) => &header.clue(row).ok_or(CluesError::Cells { line })?,
                None => row,
            };
            self.clue(text).map_err(|fault| CluesError::Line { line, fault })
        };
        rows.iter().map(read).collect()
    }

    /// Reads [clues](Self::clues) from a file in any common encoding.
    pub fn read_clues(&self, input: impl Read) -> Result<Vec<Clue>, CluesError> {
        let bytes = bounded::read(input, MAX_BYTES)?.ok_or(CluesError::TooLong)?;
        self.clues(&sheet::decode(&bytes).0)
    }

    /// Reads clues from words, where a clue may take several: `123=1S1B`, `356`, `1`, `strike`.
    pub fn clues_from_words(&self, words: &[impl AsRef<str>]) -> Result<Vec<Clue>, CluesError> {
        let mut texts: Vec<String> = Vec::new();
        for word in words.iter().map(|word| normalised(word.as_ref().trim())) {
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

    /// The lines after the first, if that says how many they are.
    fn without_count<'a>(&self, lines: &'a [Line]) -> Result<&'a [Line], CluesError> {
        let [(line, first), clues @ ..] = lines else { return Ok(lines) };
        match first.trim().parse() {
            Ok(announced) if announced == clues.len() => Ok(clues),
            Ok(announced) if first.trim().len() < self.length() => {
                Err(CluesError::Count { line: *line, announced, found: clues.len() })
            }
            _ => Ok(lines),
        }
    }
}

/// A `#` begins a comment only before a space, as a spreadsheet writes `#N/A` for a lost value.
fn uncommented(line: &str) -> &str {
    let end = line.find("# ").unwrap_or(line.len());
    line[..end].trim_end_matches('#')
}

/// What a spreadsheet or a Markdown table leaves in a line that says nothing.
fn is_blank(c: char) -> bool {
    is_gap(c) || matches!(c, '-' | '`')
}
