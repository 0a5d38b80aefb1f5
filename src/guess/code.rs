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
pub struct Code(
    /// The places, and last of all how many they are. A code is changed as one word, as reading it
    /// whole just after writing one byte of it would stall the CPU.
    [u8; 8],
);

impl Code {
    pub(super) const EMPTY: Self = Self([0; 8]);

    pub(super) fn of(symbols: impl IntoIterator<Item = u8>) -> Self {
        symbols.into_iter().fold(Self::EMPTY, Self::then)
    }

    /// This code, one place longer.
    #[inline]
    pub(super) fn then(self, symbol: u8) -> Self {
        let word = u64::from_le_bytes(self.0);
        Self((word + (u64::from(symbol) << (8 * (word >> 56))) + (1 << 56)).to_le_bytes())
    }

    #[inline]
    pub(super) fn length(self) -> usize {
        self.0[7].into()
    }

    /// The symbol in a place, from 0. Places past the end hold symbol 0.
    #[inline]
    pub(super) fn at(self, place: usize) -> u8 {
        (u64::from_le_bytes(self.0) >> (8 * place)) as u8 % MAX_SYMBOLS as u8
    }

    /// The same as [`Self::places`], but without a trip through memory.
    #[inline]
    pub(super) fn symbols(self) -> impl Iterator<Item = u8> {
        (0..self.length()).map(move |place| self.at(place))
    }

    /// The symbols that occur, one bit each.
    #[inline]
    pub(super) fn symbol_set(self) -> u16 {
        self.symbols().fold(0, |set, symbol| set | 1 << symbol)
    }

    /// What stands in each place, as an index into the game's symbols.
    #[inline]
    pub fn places(&self) -> &[u8] {
        &self.0[..self.length()]
    }

    /// The reply that `guess` gets if this is the secret.
    #[inline]
    pub fn reply_to(self, guess: Self) -> Reply {
        const BYTES: u64 = u64::MAX / 0xff;
        const NIBBLES: u64 = u64::MAX / 0xf;
        // Multiplying by a one in every field adds all the fields up in the highest.
        let differences = u64::from_le_bytes(self.0) ^ u64::from_le_bytes(guess.0);
        let misses = ((differences + 0xf * BYTES) >> 4 & BYTES).wrapping_mul(BYTES) >> 56;

        // Of each symbol, the lesser stock is shared. No stock reaches 8, which is lent to compare.
        let (held, guessed) = (self.stock(), guess.stock());
        let has_enough = (((held | NIBBLES << 3) - guessed) >> 3 & NIBBLES) * 0xf;
        let shared = (guessed & has_enough | held & !has_enough).wrapping_mul(NIBBLES) >> 60;

        let unshared = MAX_LENGTH as u64 - shared;
        Reply {
            strikes: self.length().saturating_sub(misses as usize) as u8,
            balls: (misses - unshared) as u8,
        }
    }

    /// How often each symbol occurs, in four bits each. Padding counts, and is always shared.
    #[inline]
    fn stock(self) -> u64 {
        (0..MAX_LENGTH).map(|place| 1 << (4 * self.at(place))).sum()
    }
}

/// The symbols of a set, ascending.
pub(super) fn members(set: u16) -> impl Iterator<Item = u8> {
    let rests = iter::successors(Some(set), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as u8)
}

/// The set of just the lowest symbol of a set.
pub(super) fn lowest(set: u16) -> u16 {
    set & set.wrapping_neg()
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

    /// This reply's number below [`slots`], by how many places miss and then by the balls. So it
    /// stays the same if both codes get one more place, with the same symbol.
    pub(super) const fn slot(self, length: usize) -> usize {
        match length - self.strikes as usize {
            misses @ (0 | 1) => misses,
            misses => slots(misses - 1) + self.balls as usize,
        }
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(5000))]
        #[test]
        fn a_reply_counts_as_pegs_do(
            places in prop::collection::vec((0..16_u8, 0..16_u8), 2..=6),
            symbols in 1..=16_u8,
        ) {
            let (secret, guess): (Vec<_>, Vec<_>) = places.iter().map(|(a, b)| (a % symbols, b % symbols)).unzip();
            let times = |code: &[u8], symbol| code.iter().filter(|&&other| other == symbol).count() as u8;
            let strikes = iter::zip(&secret, &guess).filter(|(a, b)| a == b).count() as u8;
            let shared: u8 = (0..16).map(|symbol| times(&secret, symbol).min(times(&guess, symbol))).sum();
            let [secret, guess] = [secret, guess].map(Code::of);
            prop_assert_eq!(secret.reply_to(guess), Reply { strikes, balls: shared - strikes });
        }
    }
}
