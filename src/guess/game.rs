//! The rules of a game: which codes it has.

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use super::symbols::is_spacing;
use super::{Clue, Code, Symbols};
use crate::prose::{count, number, quote};

/// A game of 2 to 6 places, with at most a million codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Game {
    length: usize,
    symbols: Symbols,
    repeats: bool,
    /// The symbol 0, where no code may begin with it.
    never_first: Option<u8>,
}

/// Why there is no such game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say it")]
pub enum GameError {
    #[error("a code has 2 to 6 places, not {0}")]
    Length(usize),
    #[error("{symbols} symbols cannot fill {length} places; add symbols, or allow repeats")]
    TooFewSymbols { symbols: usize, length: usize },
    #[error(
        "this game has {} codes, and the limit is 1,000,000; use fewer places or symbols",
        number(.0)
    )]
    TooLarge(usize),
}

/// Why a text is no code of the game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say it")]
pub enum CodeError {
    #[error("{} has {}, and a code has {length}", quote(text), count(found, "symbol"))]
    Length { text: String, found: usize, length: usize },
    #[error("{} has {found}, and the symbols are {symbols}", quote(text))]
    Symbol { text: String, found: char, symbols: Symbols },
    #[error("{} repeats {found}, and a code's symbols all differ", quote(text))]
    Repeat { text: String, found: char },
    #[error("{} begins with 0, which no code of this game does", quote(text))]
    LeadingZero { text: String },
}

impl Game {
    /// Three different digits from 1 to 9.
    pub fn number_baseball() -> Self {
        Self { length: 3, symbols: Symbols::digits('1', '9'), repeats: false, never_first: None }
    }

    /// How many places a code has.
    pub fn length(&self) -> usize {
        self.length
    }

    /// What may stand in a place.
    pub fn symbols(&self) -> &Symbols {
        &self.symbols
    }

    /// Every code, ascending.
    pub fn codes(&self) -> Vec<Code> {
        self.candidates(&[])
    }

    /// The secrets that fit every clue, ascending.
    pub fn candidates(&self, clues: &[Clue]) -> Vec<Code> {
        let mut found = Vec::new();
        self.visit(Code::EMPTY, &mut |code| {
            if clues.iter().all(|clue| clue.fits(code)) {
                found.push(code);
            }
        });
        found
    }

    /// Shows `visitor` every code that begins with `start`.
    fn visit(&self, start: Code, visitor: &mut impl FnMut(Code)) {
        let is_last = start.places().len() + 1 == self.length;
        for symbol in 0..self.symbols.chars().len() as u8 {
            match self.allows(start, symbol) {
                true if is_last => visitor(start.then(symbol)),
                true => self.visit(start.then(symbol), visitor),
                false => {}
            }
        }
    }

    fn allows(&self, start: Code, next: u8) -> bool {
        match start.places() {
            [] => self.never_first != Some(next),
            places => self.repeats || places.iter().all(|&symbol| symbol != next),
        }
    }

    /// Reads a code. Full-width digits, the other case, spaces and commas are all fine.
    pub fn code(&self, text: &str) -> Result<Code, CodeError> {
        let typed = text.nfkc().filter(|&c| !is_spacing(c)).collect_vec();
        let text = || text.trim().to_owned();
        if typed.len() != self.length {
            return Err(CodeError::Length {
                text: text(),
                found: typed.len(),
                length: self.length,
            });
        }
        typed.into_iter().try_fold(Code::EMPTY, |start, found| match self.symbols.find(found) {
            Some(symbol) if self.allows(start, symbol) => Ok(start.then(symbol)),
            Some(_) if start == Code::EMPTY => Err(CodeError::LeadingZero { text: text() }),
            Some(_) => Err(CodeError::Repeat { text: text(), found }),
            None => Err(CodeError::Symbol { text: text(), found, symbols: self.symbols }),
        })
    }

    /// Writes a code in this game's symbols.
    pub fn show(&self, code: Code) -> String {
        let symbol = |&index: &u8| self.symbols.chars().get(usize::from(index)).unwrap_or(&'?');
        code.places().iter().map(symbol).collect()
    }
}
