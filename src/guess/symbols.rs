//! The digits, letters or colours that codes are made of.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use super::code::MAX_SYMBOLS;
use crate::prose::quote;

/// From 2 to 16 different characters, read from ranges and lists: `1-9`, `0-9A-F`, `RGBYOW`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symbols {
    chars: [char; MAX_SYMBOLS],
    count: u8,
}

/// Why a text is no list of symbols.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SymbolsError {
    /// There are fewer than 2, or more than 16.
    #[error("a game has 2 to 16 symbols, of one character each: write 1-6, 0-9A-F or RGBYOW")]
    Count,
    /// One is listed twice.
    #[error("{0} is listed twice; a symbol is one character, as in 1-6, 0-9A-F or RGBYOW")]
    Twice(char),
    /// A range runs from high to low.
    #[error("the range {0}-{1} runs backwards; write {1}-{0}")]
    Backwards(char, char),
    /// A character is punctuation, or cannot be seen.
    #[error("{} cannot be a symbol; use digits or letters", quote(&.0.escape_debug().to_string()))]
    Unusable(char),
}

impl Symbols {
    pub(super) fn digits(first: char, last: char) -> Self {
        Self::of(first..=last)
    }

    fn of(chars: impl IntoIterator<Item = char>) -> Self {
        let mut symbols = Self { chars: ['\0'; MAX_SYMBOLS], count: 0 };
        for (slot, symbol) in symbols.chars.iter_mut().zip(chars) {
            *slot = symbol;
            symbols.count += 1;
        }
        symbols
    }

    /// The symbols, in their order.
    pub fn chars(&self) -> &[char] {
        &self.chars[..self.count.into()]
    }

    /// The index of what was typed. Case matters only where it tells two symbols apart.
    pub(super) fn find(&self, typed: char) -> Option<u8> {
        let alike = |symbol: &char| symbol.to_lowercase().eq(typed.to_lowercase());
        let exact = self.chars().iter().position(|&symbol| symbol == typed);
        exact.or_else(|| self.chars().iter().position(alike)).map(|index| index as u8)
    }
}

impl FromStr for Symbols {
    type Err = SymbolsError;

    fn from_str(text: &str) -> Result<Self, SymbolsError> {
        let typed = text.nfkc().filter(|&c| !is_spacing(c)).collect_vec();
        let (mut rest, mut chars) = (&typed[..], Vec::new());
        while chars.len() <= MAX_SYMBOLS {
            rest = match *rest {
                [] => break,
                [first, '-' | '–' | '~', last, ..] if first > last => {
                    return Err(SymbolsError::Backwards(first, last));
                }
                [first, '-' | '–' | '~', last, ref rest @ ..] => {
                    chars.extend((first..=last).take(MAX_SYMBOLS + 1));
                    rest
                }
                [symbol, ref rest @ ..] => {
                    chars.push(symbol);
                    rest
                }
            };
        }
        let unusable = |c: &&char| c.is_ascii_punctuation() || c.escape_debug().len() > 1;
        if let Some(&symbol) = chars.iter().find(unusable) {
            Err(SymbolsError::Unusable(symbol))
        } else if let Some(&symbol) = chars.iter().duplicates().next() {
            Err(SymbolsError::Twice(symbol))
        } else if !(2..=MAX_SYMBOLS).contains(&chars.len()) {
            Err(SymbolsError::Count)
        } else {
            Ok(Self::of(chars))
        }
    }
}

/// As [`FromStr`] reads them, with runs as ranges.
impl fmt::Display for Symbols {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let follows = |&a: &char, &b: &char| b.is_ascii() && a as u32 + 1 == b as u32;
        self.chars().chunk_by(follows).try_for_each(|run| match run {
            [first, _, .., last] => write!(out, "{first}-{last}"),
            _ => write!(out, "{}", run.iter().format("")),
        })
    }
}

/// What may stand between symbols, and means nothing.
pub(super) fn is_spacing(c: char) -> bool {
    c.is_whitespace() || c == ','
}
