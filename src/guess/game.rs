//! The rules of a game: which codes it has.

use itertools::Itertools;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use unicode_normalization::UnicodeNormalization;

use super::code::{MAX_LENGTH, MAX_SYMBOLS, lowest, members};
use super::symbols::is_spacing;
use super::{Clue, Code, Family, Reply, Symbols};
use crate::prose::{count, number, quote};

const MAX_CODES: usize = 1_000_000;

/// A named game, and what to change about it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    /// The game to start from.
    pub family: Family,
    /// Another number of places.
    pub length: Option<usize>,
    /// Other symbols.
    pub symbols: Option<Symbols>,
    /// Lets a symbol stand in several places, as it always may in Mastermind.
    pub repeats: bool,
    /// Bars the symbol 0, if there is one, from the first place.
    pub no_leading_zero: bool,
}

/// A game of 2 to 6 places, with at most a million codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Game {
    family: Family,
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
    /// The game that `rules` describe.
    ///
    /// ```
    /// use tripleplay::guess::{Family, Game, Rules};
    ///
    /// let symbols = Some("RGBYOWP".parse()?);
    /// let game = Game::new(Rules { family: Family::Mastermind, symbols, ..Rules::default() })?;
    /// assert_eq!(game.size(), 2401);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(rules: Rules) -> Result<Self, GameError> {
        let named = Self::named(rules.family);
        let length = rules.length.unwrap_or(named.length);
        let symbols = rules.symbols.unwrap_or(named.symbols);
        let repeats = rules.repeats || named.repeats;
        let never_first = symbols.find('0').filter(|_| rules.no_leading_zero);
        let game = Self { length, symbols, repeats, never_first, ..named };
        if !(2..=MAX_LENGTH).contains(&length) {
            Err(GameError::Length(length))
        } else if !repeats && symbols.chars().len() < length {
            Err(GameError::TooFewSymbols { symbols: symbols.chars().len(), length })
        } else if game.size() > MAX_CODES {
            Err(GameError::TooLarge(game.size()))
        } else {
            Ok(game)
        }
    }

    /// A game as it is usually played.
    pub fn named(family: Family) -> Self {
        let (length, symbols, repeats) = match family {
            Family::NumberBaseball => (3, Symbols::digits('1', '9'), false),
            Family::BullsAndCows => (4, Symbols::digits('0', '9'), false),
            Family::Mastermind => (4, Symbols::digits('1', '6'), true),
        };
        Self { family, length, symbols, repeats, never_first: None }
    }

    /// Three different digits from 1 to 9.
    pub fn number_baseball() -> Self {
        Self::named(Family::NumberBaseball)
    }

    /// The game that this one is, or was changed from.
    pub fn family(&self) -> Family {
        self.family
    }

    /// How many places a code has.
    pub fn length(&self) -> usize {
        self.length
    }

    /// What may stand in a place.
    pub fn symbols(&self) -> &Symbols {
        &self.symbols
    }

    /// Whether a symbol may stand in several places.
    pub fn repeats(&self) -> bool {
        self.repeats
    }

    /// The index of the symbol 0, if no code may begin with it.
    pub fn never_first(&self) -> Option<u8> {
        self.never_first
    }

    /// How many codes there are.
    pub fn size(&self) -> usize {
        let taken = |place| match place {
            0 => usize::from(self.never_first.is_some()),
            _ if self.repeats => 0,
            _ => place,
        };
        (0..self.length).map(|place| self.symbols.chars().len() - taken(place)).product()
    }

    /// Every code, ascending.
    pub fn codes(&self) -> Vec<Code> {
        self.candidates(&[])
    }

    /// The secrets that fit every clue, ascending.
    pub fn candidates(&self, clues: &[Clue]) -> Vec<Code> {
        let mut found = Vec::new();
        self.for_each(|code| {
            if clues.iter().all(|clue| clue.fits(code)) {
                found.push(code);
            }
        });
        found
    }

    /// The replies that some secret gives to `guess`, by strikes and then by balls.
    pub fn replies(&self, guess: Code) -> Vec<Reply> {
        let mut given = [[false; MAX_LENGTH + 1]; MAX_LENGTH + 1];
        // The symbols that the guess lacks all do the same, so the first that is allowed will do.
        let used = guess.symbol_set();
        let wanted = |start| used | lowest(self.allowed_after(start) & !used);
        self.for_each_wanted(wanted, |secret| {
            let reply = secret.reply_to(guess);
            given[usize::from(reply.strikes)][usize::from(reply.balls)] = true;
        });
        let counts = 0..=self.length as u8;
        (counts.clone().cartesian_product(counts))
            .filter(|&(strikes, balls)| given[usize::from(strikes)][usize::from(balls)])
            .map(|(strikes, balls)| Reply { strikes, balls })
            .collect()
    }

    /// A secret drawn at random, the same for the same `seed` on every machine.
    pub fn secret(&self, seed: u64) -> Code {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        (0..self.length).fold(Code::EMPTY, |start, _| {
            let allowed = members(self.allowed_after(start)).collect_vec();
            start.then(allowed[random.random_range(0..allowed.len() as u32) as usize])
        })
    }

    /// Shows `visitor` every code, ascending.
    pub(super) fn for_each(&self, visitor: impl FnMut(Code)) {
        self.for_each_wanted(|_| u16::MAX, visitor);
    }

    /// Shows `visitor` the codes in which each symbol is in the set `wanted` after those before it.
    pub(super) fn for_each_wanted(
        &self,
        wanted: impl Fn(Code) -> u16,
        mut visitor: impl FnMut(Code),
    ) {
        self.visit(Code::EMPTY, &wanted, &mut visitor);
    }

    fn visit(&self, start: Code, wanted: &impl Fn(Code) -> u16, visitor: &mut impl FnMut(Code)) {
        let longer =
            members(self.allowed_after(start) & wanted(start)).map(|next| start.then(next));
        if start.length() + 1 == self.length {
            longer.for_each(visitor);
        } else {
            longer.for_each(|start| self.visit(start, wanted, visitor));
        }
    }

    /// The symbols that may follow `start`, one bit each.
    pub(super) fn allowed_after(&self, start: Code) -> u16 {
        let barred = match start {
            Code::EMPTY => self.never_first.map_or(0, |zero| 1 << zero),
            _ if self.repeats => 0,
            _ => start.symbol_set(),
        };
        u16::MAX >> (MAX_SYMBOLS - self.symbols.chars().len()) & !barred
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
            Some(symbol) if self.allowed_after(start) >> symbol & 1 == 1 => Ok(start.then(symbol)),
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
