//! Which input comes when: the samples, then round after round of every family, cheap ones early.

use std::ops::RangeInclusive;

use rand::prelude::*;

use super::subject::{Rng, Subject, Suspect};

/// Every so many rounds, one is of contested inputs, which cost more to find than to run.
const CONTEST_PERIOD: usize = 256;
/// How many inputs shrinking may draw from the family that failed, over all N.
const SHRINKING_DRAWS: usize = 140;

/// An input that is yet to be made. Making it is the costly part, which threads share.
#[derive(Clone, Copy, Debug)]
pub enum Plan {
    Sample(usize),
    Drawn {
        name: &'static str,
        family: usize,
        size: usize,
        seed: u64,
    },
    /// One on which this suspect disagrees with the right solver.
    Contested {
        suspect: usize,
        size: usize,
        seed: u64,
    },
}

impl Plan {
    pub fn family(self) -> &'static str {
        match self {
            Self::Sample(_) => "sample",
            Self::Drawn { name, .. } => name,
            Self::Contested { .. } => "contested",
        }
    }
}

pub struct Schedule<P: Subject> {
    pub seed: u64,
    pub samples: Vec<P>,
    pub suspects: Vec<Suspect<P::Solver>>,
}

impl<P: Subject> Schedule<P> {
    pub fn new(seed: u64) -> Self {
        let samples = P::PROBLEM.samples().into_iter();
        let samples = samples.map(|case| case.to_string().parse().expect("a valid sample"));
        Self { seed, samples: samples.collect(), suspects: P::suspects() }
    }

    /// Every plan, without end.
    pub fn plans(&self) -> impl Iterator<Item = Plan> + Send + use<P> {
        let (mut rng, suspects) = (Rng::seed_from_u64(self.seed), self.suspects.len());
        let rounds = (0..).flat_map(move |round| match round % CONTEST_PERIOD {
            1 => contests(&mut rng, suspects, P::SMALLEST + round / CONTEST_PERIOD % 3),
            _ => families::<P>(&mut rng, sizes::<P>(round)),
        });
        (0..self.samples.len()).map(Plan::Sample).chain(rounds)
    }

    /// Fresh plans with an N below `size`, the least first: of every kind for the few least N, and
    /// then of the family of `failed`, which is known to show the bug.
    pub fn plans_below(&self, size: usize, failed: Plan) -> Vec<Plan> {
        let rng = &mut Rng::seed_from_u64(!self.seed);
        let likewise = SHRINKING_DRAWS / (P::LARGEST - P::SMALLEST);
        let mut plans = Vec::new();
        for size in P::SMALLEST..size {
            if size < P::SMALLEST + 3 {
                plans.extend(contests(rng, self.suspects.len(), size));
                plans.extend((0..3).flat_map(|_| families::<P>(rng, size..=size)));
            }
            if let Plan::Drawn { name, family, .. } = failed {
                plans.extend((0..likewise).map(|_| Plan::Drawn {
                    name,
                    family,
                    size,
                    seed: rng.random(),
                }));
            }
        }
        plans
    }

    pub fn make(&self, plan: Plan) -> P {
        match plan {
            Plan::Sample(sample) => self.samples[sample].clone(),
            Plan::Drawn { family, size, seed, .. } => {
                draw(&mut Rng::seed_from_u64(seed), family, size)
            }
            Plan::Contested { suspect, size, seed } => {
                let solver = &self.suspects[suspect].solvers[0];
                search(seed, size, |input: &P| input.exposes(solver))
            }
        }
    }
}

/// The N of a round. After the opening, most are small: they run fastest, and show most bugs.
fn sizes<P: Subject>(round: usize) -> RangeInclusive<usize> {
    let (least, most) = (P::SMALLEST, P::LARGEST);
    match round % 8 {
        0 | 5 => least..=least,
        1 | 2 => least + 1..=least + 2,
        3 => most..=most,
        4 | 6 => least + 2..=least + 6,
        _ => least..=most,
    }
}

/// A plan for each family.
pub fn families<P: Subject>(rng: &mut Rng, sizes: RangeInclusive<usize>) -> Vec<Plan> {
    let plan = |(family, &(name, _))| {
        let size = rng.random_range(sizes.clone());
        Plan::Drawn { name, family, size, seed: rng.random() }
    };
    P::FAMILIES.iter().enumerate().map(plan).collect()
}

fn contests(rng: &mut Rng, suspects: usize, size: usize) -> Vec<Plan> {
    (0..suspects).map(|suspect| Plan::Contested { suspect, size, seed: rng.random() }).collect()
}

fn draw<P: Subject>(rng: &mut Rng, family: usize, size: usize) -> P {
    let (_, rows) = P::FAMILIES[family];
    P::from_rows(&rows(rng, size)).expect("a family keeps the problem's rules")
}

/// An input that is `wanted`, with N of `size` or else one more. Failing that, any input.
pub fn search<P: Subject>(seed: u64, size: usize, wanted: impl Fn(&P) -> bool) -> P {
    let rng = &mut Rng::seed_from_u64(seed);
    let first = rng.random_range(0..P::FAMILIES.len());
    let mut attempt = |turn: usize| {
        draw::<P>(rng, (first + turn) % P::FAMILIES.len(), size + 2 * turn / P::DRAWS)
    };
    (0..P::DRAWS).map(&mut attempt).find(wanted).unwrap_or_else(|| attempt(0))
}
