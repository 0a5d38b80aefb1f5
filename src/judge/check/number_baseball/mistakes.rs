//! The mistakes that learners make in 2503.

use itertools::iproduct;

use super::Digits;
use super::solver::{RIGHT, Removal, Solver, has_no_repeat, has_no_zero, reply, shared};
use crate::judge::check::subject::Suspect;

pub fn suspects() -> Vec<Suspect<Solver>> {
    vec![
        Suspect::named(
            "zero-allowed",
            "It counts numbers with the digit 0 as secrets. Look at where a number is accepted: \
             all three digits are from 1 to 9.",
            accepting(&[
                has_no_repeat,
                |digits| has_no_repeat(digits) && digits[1] != 0,
                |digits| has_no_repeat(digits) && digits[2] != 0,
            ]),
        ),
        Suspect::named(
            "repeats-allowed",
            "It counts numbers with a repeated digit as secrets. Look at where a number is \
             accepted: its three digits all differ.",
            accepting(&[has_no_zero]),
        ),
        Suspect::named(
            "ends-not-compared",
            "It counts numbers such as 121 as secrets. Look at the test for different digits: the \
             first and the third have to be compared too.",
            accepting(&[|digits @ [a, b, c]| has_no_zero(digits) && a != b && b != c]),
        ),
        Suspect::named(
            "strike-also-ball",
            "It counts a strike as a ball too. Look at where balls are counted: a ball is a \
             shared digit in another place.",
            [Solver {
                reply: |secret, guess| [(RIGHT.reply)(secret, guess)[0], shared(secret, guess)],
                ..RIGHT
            }],
        ),
        Suspect::named(
            "remove-while-iterating",
            "It removes numbers from the list that it is walking through, so the one after each \
             goes unchecked. Look at that loop, and build a new list of those that fit.",
            [Removal::WalkPerClue, Removal::OneWalk].map(|removal| Solver { removal, ..RIGHT }),
        ),
        Suspect::named(
            "last-clue-only",
            "Only the last clue counts. Look for a flag that each clue overwrites: a number that \
             fails one clue has to stay out.",
            [Solver { heeds: |clues| &clues[clues.len() - 1..], ..RIGHT }],
        ),
        Suspect::named(
            "first-clue-only",
            "Only the first clue counts. Look for a break or a return that ends the loop over \
             clues in its first turn.",
            [Solver { heeds: |clues| &clues[..1], ..RIGHT }],
        ),
        Suspect::named(
            "any-number-allowed",
            "It counts numbers with a 0 or a repeated digit as secrets. Look at where a number is \
             accepted: a secret is three different digits from 1 to 9.",
            accepting(&[|_| true]),
        ),
        Suspect::named(
            "last-secret-missed",
            "It never counts 987. Look at the end of the loop over numbers, which stops one short.",
            [Solver { range: (123, 986), ..RIGHT }],
        ),
        Suspect::named(
            "half-a-match-accepted",
            "It keeps a number when either the strikes or the balls agree. Look at that test, \
             for an and in place of an or: both have to agree.",
            [Solver { agrees: |one, other| one[0] == other[0] || one[1] == other[1], ..RIGHT }],
        ),
        Suspect::named(
            "strikes-and-balls-swapped",
            "It takes the strikes for balls and the balls for strikes. Look at how a clue is read \
             and compared: the strikes come first.",
            [Solver { agrees: |[strikes, balls], told| [balls, strikes] == told, ..RIGHT }],
        ),
        Suspect::unnamed(Solver { range: (124, 987), ..RIGHT }),
        Suspect::unnamed(Solver { heeds: |clues| &clues[1..], ..RIGHT }),
        Suspect::unnamed(Solver { heeds: |clues| &clues[..clues.len() - 1], ..RIGHT }),
        Suspect::unnamed(Solver { agrees: |one, other| one[0] == other[0], ..RIGHT }),
        Suspect::unnamed(Solver {
            is_secret: |digits @ [a, b, c]| has_no_zero(digits) && a != b && a != c,
            ..RIGHT
        }),
    ]
}

/// A loose test of a secret brings out what is otherwise harmless: where the loop over numbers
/// starts and ends, and whose digits are sought among the other's.
fn accepting(tests: &[fn(Digits) -> bool]) -> impl Iterator<Item = Solver> {
    let ranges = [(123, 987), (100, 999), (123, 999), (111, 999), (100, 987), (0, 999)];
    let replies = [RIGHT.reply, |secret, guess| reply(secret, guess, shared(guess, secret))];
    iproduct!(tests, ranges, replies).map(|(&is_secret, range, reply)| Solver {
        range,
        is_secret,
        reply,
        ..RIGHT
    })
}
