//! 2503 as a learner solves it, with a setting at each place where learners slip.

use std::iter;

use super::{Clue, Digits, digits};

/// Strikes and balls.
pub type Reply = [u32; 2];

#[derive(Clone, Copy, Debug)]
pub struct Solver {
    /// The least and the greatest number that is tried.
    pub range: (u32, u32),
    pub is_secret: fn(Digits) -> bool,
    /// What a secret tells a guess.
    pub reply: fn(Digits, Digits) -> Reply,
    /// Whether that reply agrees with the clue's.
    pub agrees: fn(Reply, Reply) -> bool,
    /// The clues that count.
    pub heeds: fn(&[Clue]) -> &[Clue],
    pub removal: Removal,
}

/// How the numbers that do not fit leave the list.
#[derive(Clone, Copy, Debug)]
pub enum Removal {
    Sound,
    /// During a walk through the list for each clue.
    WalkPerClue,
    /// During a single walk through the list.
    OneWalk,
}

pub const RIGHT: Solver = Solver {
    range: (123, 987),
    is_secret: |digits| has_no_zero(digits) && has_no_repeat(digits),
    reply: |secret, guess| reply(secret, guess, shared(secret, guess)),
    agrees: |one, other| one == other,
    heeds: |clues| clues,
    removal: Removal::Sound,
};

pub fn has_no_zero(digits: Digits) -> bool {
    !digits.contains(&0)
}

pub fn has_no_repeat([first, second, third]: Digits) -> bool {
    first != second && second != third && first != third
}

/// How many of `these` digits are among `those`. With a repeated digit, it matters which are which.
pub fn shared(these: Digits, those: Digits) -> u32 {
    these.iter().filter(|digit| those.contains(digit)).count() as u32
}

pub fn reply(secret: Digits, guess: Digits, shared: u32) -> Reply {
    let strikes = iter::zip(secret, guess).filter(|(held, guessed)| held == guessed).count() as u32;
    [strikes, shared - strikes]
}

impl Solver {
    pub fn count(&self, clues: &[Clue]) -> usize {
        let numbers = (self.range.0..=self.range.1).map(digits);
        let mut left: Vec<Digits> = numbers.filter(|&number| (self.is_secret)(number)).collect();
        let fits = |secret, clues: &[Clue]| {
            clues
                .iter()
                .all(|&[guess, told @ ..]| (self.agrees)((self.reply)(secret, digits(guess)), told))
        };
        let clues = (self.heeds)(clues);
        match self.removal {
            Removal::Sound => left.retain(|&secret| fits(secret, clues)),
            Removal::OneWalk => remove_while_walking(&mut left, |secret| fits(secret, clues)),
            Removal::WalkPerClue => {
                for clue in clues.chunks(1) {
                    remove_while_walking(&mut left, |secret| fits(secret, clue));
                }
            }
        }
        left.len()
    }
}

/// The number after each one that is removed slides into its place, and is never looked at.
fn remove_while_walking(left: &mut Vec<Digits>, fits: impl Fn(Digits) -> bool) {
    let mut kept_last = true;
    left.retain(|&secret| {
        kept_last = !kept_last || fits(secret);
        kept_last
    });
}
