//! The mistakes that learners make in 17281.

use super::solver::{Bases, RIGHT, Reset, Solver, advance, arrive};
use crate::judge::check::subject::Suspect;

const LEAD_RUNNER_FIRST: [usize; 3] = [2, 1, 0];

pub fn suspects() -> Vec<Suspect<Solver>> {
    let moving = |advance| Solver { advance, ..RIGHT };
    vec![
        Suspect::named(
            "input-order-only",
            "It plays one game, with the players in input order. Look for the loop that should \
             try every order of players 2 to 9, and see that the game uses that order.",
            [&[0], &[3]].map(|slots| Solver { slots, orders: (0, 1), ..RIGHT }),
        ),
        Suspect::named(
            "runners-kept-between-innings",
            "It leaves the runners on base when an inning ends. Look at where the bases are \
             cleared: that belongs inside the loop over innings.",
            [Reset::EachGame, Reset::Never].map(|clears_bases| Solver { clears_bases, ..RIGHT }),
        ),
        Suspect::named(
            "order-restarts-each-inning",
            "It starts every inning with the first batter. Look at where the batter's index is \
             set to 0: that belongs before the loop over innings.",
            [Solver { returns_to_first_batter: Reset::EachInning, ..RIGHT }],
        ),
        Suspect::named(
            "third-out-bats-again",
            "The batter who makes the third out also opens the next inning. Look for a break \
             that comes before the batter's index moves on.",
            [Solver { leadoff: |next| (next + 8) % 9, ..RIGHT }],
        ),
        Suspect::named(
            "scorer-stays-on-base",
            "A runner who scores is counted but stays on base. Look at where a run is added, and \
             clear the base that the runner leaves.",
            [
                moving(|bases, hit| advance(bases, hit, LEAD_RUNNER_FIRST, false)),
                moving(|bases, hit| advance(bases, hit, LEAD_RUNNER_FIRST, hit == 4)),
                moving(|bases, hit| advance(bases, hit, LEAD_RUNNER_FIRST, hit != 4)),
                moving(|bases, hit| advance(bases, hit, LEAD_RUNNER_FIRST, hit != 3)),
                moving(|bases, hit| advance(bases, hit, LEAD_RUNNER_FIRST, hit != 2)),
                moving(|bases, hit| advance(bases, hit, LEAD_RUNNER_FIRST, hit != 1)),
                moving(third_never_cleared),
            ],
        ),
        Suspect::named(
            "player-one-bats-fifth",
            "It fixes player 1 in the fifth place. Look at the index: counted from 0, the fourth \
             place is 3.",
            [Solver { slots: &[4], ..RIGHT }],
        ),
        Suspect::named(
            "player-one-misplaced",
            "Player 1 is not always the fourth to bat. Look at how an order is built, and at \
             which batter opens the game.",
            [&[0][..], &[2], &[0, 1, 2, 3, 4, 5, 6, 7, 8]].map(|slots| Solver { slots, ..RIGHT }),
        ),
        Suspect::named(
            "batter-kept-between-orders",
            "A new order starts with whichever batter was due when the last game ended. Look at \
             where the batter's index is set to 0: every game needs that.",
            [Solver { returns_to_first_batter: Reset::Never, ..RIGHT }],
        ),
        Suspect::named(
            "batter-skipped-between-innings",
            "One batter is passed over after each third out. Look for a second step of the \
             batter's index when an inning ends.",
            [Solver { leadoff: |next| (next + 1) % 9, ..RIGHT }],
        ),
        Suspect::named(
            "runners-moved-twice",
            "It moves the runner on first before those ahead, so one runner moves again and \
             again. Look at the loop over the bases: it has to start at third.",
            [moving(|bases, hit| advance(bases, hit, [0, 1, 2], true))],
        ),
        Suspect::named(
            "home-run-omits-batter",
            "A home run brings in the runners but not the batter. Look at the case for a 4, which \
             scores one more than there are on base.",
            [moving(|bases, hit| (RIGHT.advance)(bases, hit) - u32::from(hit == 4))],
        ),
        Suspect::unnamed(Solver { orders: (1, RIGHT.orders.1), ..RIGHT }),
        Suspect::unnamed(Solver { orders: (0, RIGHT.orders.1 - 1), ..RIGHT }),
        Suspect::unnamed(Solver { outs: 2, ..RIGHT }),
        Suspect::unnamed(Solver { innings_dropped: 1, ..RIGHT }),
        Suspect::unnamed(moving(only_when_forced)),
    ]
}

/// Everyone moves one base at a time, and third is never cleared.
fn third_never_cleared(bases: &mut Bases, hit: usize) -> u32 {
    let step = |step| {
        let [first, second, third] = *bases;
        *bases = [step == 0, first, second || third];
        u32::from(third)
    };
    (0..hit).map(step).sum()
}

/// A single moves only the runners who have to make room, as a walk does.
fn only_when_forced(bases: &mut Bases, hit: usize) -> u32 {
    match hit {
        1 => arrive(bases, bases.iter().take_while(|&&held| held).count()),
        _ => (RIGHT.advance)(bases, hit),
    }
}
