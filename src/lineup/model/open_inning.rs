//! The runs of an inning with no cap, bounded from above in a time that does not grow with its length.
//!
//! Playing forward costs a whole inning for each lead-off batter. Going backward, one lap round the
//! order serves them all, as a state's worth follows from the worths at the next slot. An inning's
//! runs are its batters, less three outs, less the runners left.

use fearless_simd::prelude::*;

use super::BySlot;
use super::lap::{Circle, Lap};
use super::number::{Lanes, Number};
use crate::lineup::Chances;
use crate::lineup::bases::{Base, Bases, ByBases, Hit, each_bases};
use crate::lineup::running::Rates;

/// A lap is good enough once it changes the worths of all bases alike, to within this.
const SETTLED: f32 = 0.004;
/// The bound holds after any lap, and is only the looser for stopping early.
const MAX_LAPS: usize = 6;

/// The batters still to come in an inning, less the runners that it will leave.
type Worths<S> = ByBases<Lanes<S>>;

pub struct OpenInning<S: Simd> {
    /// By outs, then by who is up. Those of the last batch are the first guess for the next.
    worths: [Circle<Worths<S>>; 3],
    /// The part of each worth that comes from the batter's outs.
    through_outs: BySlot<Worths<S>>,
}

impl<S: Simd> OpenInning<S> {
    #[inline(always)]
    pub fn new(zero: Lanes<S>) -> Self {
        let nothing = ByBases(zero.zeros());
        Self { worths: [[nothing; _]; _], through_outs: [nothing; _] }
    }

    /// Sets `runs` to at least those of one inning, by who leads it off.
    #[inline(always)]
    pub fn bound(
        &mut self,
        batters: &[Chances<Lanes<S>>],
        rates: &[Rates<Lanes<S>>; 3],
        lap: &Lap<S>,
        runs: &mut [Lanes<S>],
    ) {
        let one = lap.laps.constant(1.0);
        let mut stranded = ByBases(one.zeros());
        each_bases!(|bases| {
            stranded[bases] = one.constant(-f64::from(bases.runners()));
        });
        for slot in 0..batters.len() {
            each_bases!(|bases| {
                self.through_outs[slot][bases] = one.plus(lap.out[slot], stranded[bases]);
            });
        }
        self.settle(2, batters, &rates[2], lap);

        for (slot, batter) in batters.iter().enumerate() {
            let doubled_up = |bases: Bases| stranded[bases.without(Base::First)];
            let next = &self.worths[2][slot + 1];
            self.through_outs[slot] = make_out(batter, &rates[1], next, doubled_up);
        }
        self.settle(1, batters, &rates[1], lap);

        for (slot, batter) in batters.iter().enumerate() {
            let doubled_up = |bases: Bases| self.worths[2][slot + 1][bases.after_double_play()];
            let next = &self.worths[1][slot + 1];
            self.through_outs[slot] = make_out(batter, &rates[0], next, doubled_up);
        }
        self.settle(0, batters, &rates[0], lap);

        for (runs, worths) in runs.iter_mut().zip(&self.worths[0]) {
            *runs = worths[Bases::EMPTY] - 3.0;
        }
    }

    /// Bounds the worths at one number of outs, which depend on each other round the order.
    #[inline(always)]
    fn settle(
        &mut self,
        outs: usize,
        batters: &[Chances<Lanes<S>>],
        rates: &Rates<Lanes<S>>,
        lap: &Lap<S>,
    ) {
        let worths = &mut self.worths[outs];
        let mut shortfall = lap.laps;
        for _ in 0..MAX_LAPS {
            let guess = worths[0];
            let mut next = guess;
            for (slot, batter) in batters.iter().enumerate().rev() {
                next = reach(batter, rates, &next, &self.through_outs[slot]);
                worths[slot] = next;
            }
            let mut most = next[Bases::EMPTY] - guess[Bases::EMPTY];
            let mut least = most;
            each_bases!(|bases| {
                most = most.max(next[bases] - guess[bases]);
                least = least.min(next[bases] - guess[bases]);
            });
            // Each further lap would add at most this much again, times the chance of reaching it.
            shortfall = most * lap.laps;
            if ((most - least) * lap.laps).simd_lt(SETTLED).all_true() {
                break;
            }
        }
        for (worths, &no_out) in worths[..batters.len()].iter_mut().zip(&lap.no_out) {
            each_bases!(|bases| {
                worths[bases] = worths[bases].plus(no_out, shortfall);
            });
        }
        worths[batters.len()] = worths[0];
    }
}

/// The worths before a batter: `through_outs`, and those of the plays that make no out.
#[inline(always)]
fn reach<N: Number>(
    batter: &Chances<N>,
    rates: &Rates<N>,
    next: &ByBases<N>,
    through_outs: &ByBases<N>,
) -> ByBases<N> {
    let (mut single, mut double) = (*next, *next);
    advance(&mut single, Base::Second, rates.first_to_third_on_single);
    advance(&mut single, Base::Third, rates.scores_from_second_on_single);
    advance(&mut double, Base::Third, rates.scores_from_first_on_double);
    let mut worths = *through_outs;
    each_bases!(|bases| {
        // Longest hits first, so that the compiler finds the sums that states have in common.
        let hits = (batter.home_run * next[bases.after(Hit::HomeRun).0])
            .plus(batter.triple, next[bases.after(Hit::Triple).0])
            .plus(batter.double, double[bases.after(Hit::Double).0])
            .plus(batter.error, next[bases.after(Hit::Single).0])
            .plus(batter.single, single[bases.after(Hit::Single).0]);
        worths[bases] = hits + worths[bases].plus(batter.walk, next[bases.after_walk()]);
    });
    worths
}

/// One for the batter, and the worth of the outs.
#[inline(always)]
fn make_out<N: Number>(
    batter: &Chances<N>,
    rates: &Rates<N>,
    next: &ByBases<N>,
    doubled_up: impl Fn(Bases) -> N,
) -> ByBases<N> {
    let mut worths = *next;
    advance(&mut worths, Base::First, rates.first_to_second_on_out);
    advance(&mut worths, Base::Second, rates.second_to_third_on_out);
    advance(&mut worths, Base::Third, rates.scores_from_third_on_out);
    each_bases!(|bases| {
        let mut in_play = worths[bases];
        if bases.has(Base::First) {
            in_play = in_play.plus(rates.double_play, doubled_up(bases) - in_play);
        }
        let one = in_play.constant(1.0);
        worths[bases] = one.plus(batter.strikeout, next[bases]).plus(batter.out_in_play, in_play);
    });
    worths
}

/// The worths before the runner on `base` takes one more at `rate`. Later moves are undone first.
#[inline(always)]
fn advance<N: Number>(worths: &mut ByBases<N>, base: Base, rate: N) {
    each_bases!(|from| {
        if let Some(to) = from.after_advance(base) {
            worths[from] = worths[from].plus(rate, worths[to] - worths[from]);
        }
    });
}
