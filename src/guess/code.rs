//! Codes, and the one rule by which a guess gets its reply.

use std::{fmt, iter};

pub(super) const MAX_LENGTH: usize = 6;
pub(super) const MAX_SYMBOLS: usize = 16;
pub(super) const MAX_SLOTS: usize = slots(MAX_LENGTH);

/// How many replies there are to codes of this length: any strikes and balls that fit, but for
/// the single ball beside nothing but strikes.
pub(super) const fn slots(length: usize) -> usize {
    length * (length + 3) / 2
}

/// A secret or a guess. A [`Game`](super::Game) makes, reads and shows them.
///
/// Codes sort as words do, by the order of the game's symbols.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code {
    places: [u8; MAX_LENGTH],
    length: u8,
}

impl Code {
    pub(super) const EMPTY: Self = Self { places: [0; MAX_LENGTH], length: 0 };

    /// This code, one place longer.
    pub(super) fn then(mut self, symbol: u8) -> Self {
        self.places[usize::from(self.length)] = symbol;
        self.length += 1;
        self
    }

    /// A code of this length with `symbol(place)` in each place, taken from the left.
    pub(super) fn rewritten(mut self, mut symbol: impl FnMut(usize) -> u8) -> Self {
        for place in 0..self.length.into() {
            self.places[place] = symbol(place);
        }
        self
    }

    /// The symbols that occur, one bit each.
    pub(super) fn symbol_set(self) -> u16 {
        self.places().iter().fold(0, |set, symbol| set | 1 << symbol)
    }

    /// What stands in each place, as an index into the game's symbols.
    pub fn places(&self) -> &[u8] {
        &self.places[..self.length.into()]
    }

    /// The reply that `guess` gets if this is the secret.
    pub fn reply_to(self, guess: Self) -> Reply {
        let mut unmatched = [0u8; MAX_SYMBOLS];
        for &symbol in self.places() {
            unmatched[usize::from(symbol)] += 1;
        }
        let (mut strikes, mut shared) = (0, 0);
        for (&held, &guessed) in iter::zip(self.places(), guess.places()) {
            let left = &mut unmatched[usize::from(guessed)];
            strikes += u8::from(held == guessed);
            shared += u8::from(*left > 0);
            *left = left.saturating_sub(1);
        }
        Reply { strikes, balls: shared - strikes }
    }
}

/// What a guess is told. Shown as `1S2B`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Reply {
    /// Right symbols in the right place: bulls, or black pegs.
    pub strikes: u8,
    /// Right symbols in another place: cows, or white pegs.
    pub balls: u8,
}

impl Reply {
    /// The slot of the reply that ends the game.
    pub(super) const WIN: usize = 0;

    /// This reply's number below [`slots`]. The fewer symbols it finds, the higher.
    pub(super) const fn slot(self, length: usize) -> usize {
        let shared = (self.strikes + self.balls) as usize;
        (slots(length) - 1 - shared * (shared + 1) / 2).saturating_sub(self.strikes as usize)
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}S{}B", self.strikes, self.balls)
    }
}

/// A guess and its reply. A reply that no secret can give leaves no candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Clue {
    /// What was guessed.
    pub guess: Code,
    /// What it was told.
    pub reply: Reply,
}

impl Clue {
    /// Whether `secret` would have given this reply.
    pub fn fits(self, secret: Code) -> bool {
        secret.reply_to(self.guess) == self.reply
    }

    /// Whether the guess was the secret.
    pub fn wins(self) -> bool {
        self.fits(self.guess)
    }
}
