//! Guesses that are the same but for the names of symbols and the order of places.
//!
//! Of each such class only the lowest code is tried. A code is passed over only when a lower one
//! that does the same is at hand, so a likeness that is missed costs time and nothing else.

use std::array;

use itertools::Itertools;

use super::code::{MAX_LENGTH, MAX_SYMBOLS};
use super::{Code, Game};

/// The ways to rewrite codes that leave the game and every guess so far as they are.
#[derive(Clone, Debug)]
pub struct Symmetry {
    /// All but the one that changes nothing.
    shuffles: Vec<Shuffle>,
    /// The symbols that no guess has used, one bit each.
    fresh: u16,
    /// The symbols that the rules treat alike: all but a 0 that may not lead.
    ordinary: u16,
    repeats: bool,
}

/// Place `p` takes the symbol from `places[p]`, renamed. Fresh symbols keep their names.
#[derive(Clone, Copy, Debug)]
struct Shuffle {
    places: [u8; MAX_LENGTH],
    names: [u8; MAX_SYMBOLS],
}

impl Symmetry {
    /// Before the first guess.
    pub fn new(game: &Game) -> Self {
        let barred = game.never_first().map_or(0, |zero| 1 << zero);
        let ordinary = u16::MAX >> (MAX_SYMBOLS - game.symbols().chars().len()) & !barred;
        let orders = (0..game.length() as u8).permutations(game.length()).skip(1);
        let shuffles = orders.filter(|order| barred == 0 || order[0] == 0).map(|order| Shuffle {
            places: array::from_fn(|place| order.get(place).copied().unwrap_or(0)),
            names: array::from_fn(|symbol| symbol as u8),
        });
        Self { shuffles: shuffles.collect(), fresh: ordinary, ordinary, repeats: game.repeats() }
    }

    /// What is left of it once `guess` has been made.
    pub fn after(&self, guess: Code) -> Self {
        let shuffles = self.shuffles.iter().filter_map(|old| old.keeping(guess, self.fresh));
        Self { shuffles: shuffles.collect(), fresh: self.fresh & !guess.symbol_set(), ..*self }
    }

    /// The part of it that outlasts any guess: symbols that no secret has stay alike.
    pub fn lasting(&self) -> Self {
        Self { shuffles: Vec::new(), fresh: 0, ..*self }
    }

    /// The classes of guesses, where `secrets` are left.
    pub fn classes(&self, secrets: impl IntoIterator<Item = Code>) -> Classes<'_> {
        let absent = secrets.into_iter().fold(self.ordinary, |set, code| set & !code.symbol_set());
        Classes { symmetry: self, absent, fresh: self.fresh & !absent }
    }
}

impl Shuffle {
    /// This shuffle, with the names for fresh symbols that turn `guess` into itself, if any do.
    fn keeping(mut self, guess: Code, fresh: u16) -> Option<Self> {
        let (mut unnamed, mut unused) = (fresh, fresh);
        for (&name, &from) in guess.places().iter().zip(&self.places) {
            let symbol = guess.places()[usize::from(from)];
            if unnamed >> symbol & unused >> name & 1 == 1 {
                self.names[usize::from(symbol)] = name;
                unnamed ^= 1 << symbol;
                unused ^= 1 << name;
            } else if unnamed >> symbol & 1 == 1 || self.names[usize::from(symbol)] != name {
                return None;
            }
        }
        Some(self)
    }

    fn apply(&self, code: Code) -> Code {
        let symbol_for = |place: usize| code.places()[usize::from(self.places[place])];
        code.rewritten(|place| self.names[usize::from(symbol_for(place))])
    }
}

/// Which guesses stand for their class in one position.
pub struct Classes<'a> {
    symmetry: &'a Symmetry,
    /// The symbols that no secret has.
    absent: u16,
    /// The others that no guess has used.
    fresh: u16,
}

impl Classes<'_> {
    /// Whether no lower code is known to do the same as `guess`.
    pub fn is_lowest(&self, guess: Code) -> bool {
        self.renamed(guess) == guess && self.is_lowest_shuffle(guess)
    }

    /// The lowest code of each class, ascending.
    pub fn lowest(&self, game: &Game) -> Vec<Code> {
        let wanted = |start: Code, next: u8| {
            let used = start.symbol_set();
            used >> next & 1 == 1 || self.name_for(next, used) == next
        };
        let mut found = Vec::new();
        game.for_each_wanted(wanted, |code| {
            if self.is_lowest_shuffle(code) {
                found.push(code);
            }
        });
        found
    }

    /// Roughly how many codes there are to a class.
    pub fn typical_size(&self, game: &Game) -> usize {
        let spare = |alike: u16| f64::from(alike.count_ones().saturating_sub(1));
        let symbols = game.symbols().chars().len() as f64;
        let shrinking = symbols / (symbols - spare(self.absent) - spare(self.fresh));
        (0..game.length()).fold(1.0, |size, _| size * shrinking).round() as usize
            * (1 + self.symmetry.shuffles.len())
    }

    fn is_lowest_shuffle(&self, guess: Code) -> bool {
        self.symmetry.shuffles.iter().all(|shuffle| self.renamed(shuffle.apply(guess)) >= guess)
    }

    /// `code`, with the lowest names for its absent and fresh symbols.
    fn renamed(&self, code: Code) -> Code {
        let (mut names, mut used) = ([None; MAX_SYMBOLS], 0);
        code.rewritten(|place| {
            let symbol = code.places()[place];
            let name = names[usize::from(symbol)].get_or_insert(self.name_for(symbol, used));
            used |= 1 << *name;
            *name
        })
    }

    /// The lowest symbol that does the same as `symbol`, at its first use after those `used`.
    fn name_for(&self, symbol: u8, used: u16) -> u8 {
        let choices = match 1 << symbol {
            bit if self.absent & bit != 0 && self.symmetry.repeats => self.absent,
            bit if self.absent & bit != 0 => self.absent & !used,
            bit if self.fresh & bit != 0 => self.fresh & !used,
            bit => bit,
        };
        choices.trailing_zeros() as u8
    }
}
