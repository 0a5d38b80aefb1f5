//! 17281 as a learner solves it, with a setting at each place where learners slip.

use std::array;
use std::sync::LazyLock;

use itertools::Itertools;

use super::Inning;

/// Players 2 to 9, counted from 0, in every order, in dictionary order.
static ORDERS: LazyLock<Vec<[u8; 8]>> = LazyLock::new(|| {
    (1..9).permutations(8).map(|order| order.try_into().expect("eight players")).collect()
});

/// Whether first, second and third hold a runner.
pub type Bases = [bool; 3];

#[derive(Clone, Copy, Debug)]
pub struct Solver {
    /// The places, from 0, that player 1 is tried in.
    pub slots: &'static [usize],
    /// Which of the 40,320 orders of the others are tried: from and before.
    pub orders: (usize, usize),
    /// Moves everyone for a hit of so many bases, and gives the runs.
    pub advance: fn(&mut Bases, usize) -> u32,
    pub outs: u32,
    /// Who leads off, by the place after the last out's.
    pub leadoff: fn(usize) -> usize,
    pub clears_bases: Reset,
    pub returns_to_first_batter: Reset,
    /// How many of the last innings go unplayed.
    pub innings_dropped: usize,
}

/// How often something is put back to how it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reset {
    EachInning,
    EachGame,
    Never,
}

pub const RIGHT: Solver = Solver {
    slots: &[3],
    orders: (0, 40_320),
    advance: |bases, hit| advance(bases, hit, [2, 1, 0], true),
    outs: 3,
    leadoff: |next| next,
    clears_bases: Reset::EachInning,
    returns_to_first_batter: Reset::EachGame,
    innings_dropped: 0,
};

/// Moves the runners on each base of `turns` in turn, and then the batter.
pub fn advance(bases: &mut Bases, hit: usize, turns: [usize; 3], scorers_leave: bool) -> u32 {
    let mut runs = 0;
    for base in turns {
        if bases[base] {
            let scored = arrive(bases, base + hit);
            bases[base] = scored == 1 && !scorers_leave;
            runs += scored;
        }
    }
    runs + arrive(bases, hit - 1)
}

/// Puts a runner on a base, from 0, and gives 1 if that is home or beyond.
pub fn arrive(bases: &mut Bases, base: usize) -> u32 {
    bases.get_mut(base).map(|held| *held = true).map_or(1, |()| 0)
}

impl Solver {
    pub fn most_runs(&self, innings: &[Inning]) -> u32 {
        let plays = self.plays();
        let innings = &innings[..innings.len() - self.innings_dropped];
        let (mut most, mut bases, mut batter) = (0, 0, 0);
        for &slot in self.slots {
            for others in &ORDERS[self.orders.0..self.orders.1] {
                let order: [u8; 9] = array::from_fn(|at| match at == slot {
                    true => 0,
                    false => others[at - usize::from(at > slot)],
                });
                let mut runs = 0;
                for (number, inning) in innings.iter().enumerate() {
                    let is_due = |reset| {
                        reset == Reset::EachInning || (reset, number) == (Reset::EachGame, 0)
                    };
                    bases = if is_due(self.clears_bases) { 0 } else { bases };
                    batter = if is_due(self.returns_to_first_batter) { 0 } else { batter };
                    let mut outs = 0;
                    while outs < self.outs {
                        let result = inning[usize::from(order[batter])];
                        let (after, scored) = plays[result as usize][bases];
                        (bases, runs, outs) = (after, runs + scored, outs + u32::from(result == 0));
                        batter = if batter == 8 { 0 } else { batter + 1 };
                    }
                    batter = (self.leadoff)(batter);
                }
                most = most.max(runs);
            }
        }
        most
    }

    /// For each result and each state of the bases, as bits, the next state and the runs.
    fn plays(&self) -> [[(usize, u32); 8]; 5] {
        array::from_fn(|result| {
            array::from_fn(|bits| {
                let mut bases = array::from_fn(|base| bits >> base & 1 == 1);
                let runs = if result == 0 { 0 } else { (self.advance)(&mut bases, result) };
                (bases.iter().rfold(0, |bits, &held| bits << 1 | usize::from(held)), runs)
            })
        })
    }
}
