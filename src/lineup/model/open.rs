//! Innings with no run cap, bounded from above in a time that does not grow with their length.
//!
//! Playing forward costs a whole inning for each lead-off batter. Going backward, one lap round the
//! order serves them all: a state's worth follows from the worths at the next slot. An inning's
//! runs are its batters, less three outs, less the runners left. Who leads off next hardly depends
//! on the bases, so the innings are then chained with three numbers a slot in place of 24.

use fearless_simd::prelude::*;

use super::BySlot;
use super::number::{Lanes, Number};
use crate::lineup::bases::{Base, Bases, ByBases, Hit};
use crate::lineup::running::Rates;
use crate::lineup::{Chances, MAX_BATTERS};

/// A lap is good enough once it changes the worths of all bases alike, to within this.
const SETTLED: f32 = 0.004;
/// The bound holds after any lap, and is only the looser for stopping early.
const MAX_LAPS: usize = 6;

/// One value for each slot, and the first slot's again after the last.
type Circle<N> = [N; MAX_BATTERS + 1];
/// The batters still to come in an inning, less the runners that it will leave.
type Worths<S> = ByBases<Lanes<S>>;

pub struct OpenInnings<S: Simd> {
    slots: usize,
    /// By outs, then by who is up. Those of the last batch are the first guess for the next.
    worths: [Circle<Worths<S>>; 3],
    /// The part of each worth that comes from the batter's outs.
    through_outs: BySlot<Worths<S>>,
    outs: BySlot<Lanes<S>>,
    /// The chance of no out from each slot to the end of the order.
    no_out: Circle<Lanes<S>>,
    /// The expected number of laps begun before an out is made.
    laps: Lanes<S>,
}

impl<S: Simd> OpenInnings<S> {
    #[inline(always)]
    pub fn new(zero: Lanes<S>, slots: usize) -> Self {
        Self {
            slots,
            worths: [[ByBases(zero.zeros()); _]; _],
            through_outs: [ByBases(zero.zeros()); _],
            outs: zero.zeros(),
            no_out: [zero + 1.0; _],
            laps: zero,
        }
    }

    /// At least the runs of one inning, by who leads it off.
    #[inline(always)]
    pub fn runs(
        &mut self,
        batters: &[Chances<Lanes<S>>],
        rates: &[Rates<Lanes<S>>; 3],
    ) -> BySlot<Lanes<S>> {
        let one = self.laps.constant(1.0);
        for (slot, batter) in batters.iter().enumerate().rev() {
            self.outs[slot] = batter.strikeout + batter.out_in_play;
            self.no_out[slot] = self.no_out[slot + 1] * (one - self.outs[slot]);
        }
        self.laps = one / (one - self.no_out[0]);

        let mut stranded = ByBases(one.zeros());
        for bases in Bases::ALL {
            stranded[bases] = one.constant(-f64::from(bases.runners()));
        }
        for slot in 0..self.slots {
            for bases in Bases::ALL {
                self.through_outs[slot][bases] = one.plus(self.outs[slot], stranded[bases]);
            }
        }
        self.settle(2, batters, &rates[2]);

        for (slot, batter) in batters.iter().enumerate() {
            let doubled_up = |bases: Bases| stranded[bases.without(Base::First)];
            let next = &self.worths[2][slot + 1];
            self.through_outs[slot] = make_out(batter, &rates[1], next, doubled_up);
        }
        self.settle(1, batters, &rates[1]);

        for (slot, batter) in batters.iter().enumerate() {
            let doubled_up = |bases: Bases| self.worths[2][slot + 1][bases.after_double_play()];
            let next = &self.worths[1][slot + 1];
            self.through_outs[slot] = make_out(batter, &rates[0], next, doubled_up);
        }
        self.settle(0, batters, &rates[0]);

        let mut runs = one.zeros();
        for (runs, worths) in runs.iter_mut().zip(&self.worths[0][..self.slots]) {
            *runs = worths[Bases::EMPTY] - 3.0;
        }
        runs
    }

    /// Bounds the worths at one number of outs, which depend on each other round the order.
    #[inline(always)]
    fn settle(&mut self, outs: usize, batters: &[Chances<Lanes<S>>], rates: &Rates<Lanes<S>>) {
        let worths = &mut self.worths[outs];
        let mut shortfall = self.laps;
        for _ in 0..MAX_LAPS {
            let guess = worths[0];
            let mut next = guess;
            for (slot, batter) in batters.iter().enumerate().rev() {
                next = reach(batter, rates, &next, &self.through_outs[slot]);
                worths[slot] = next;
            }
            let mut most = next[Bases::EMPTY] - guess[Bases::EMPTY];
            let mut least = most;
            for bases in Bases::ALL {
                most = most.max(next[bases] - guess[bases]);
                least = least.min(next[bases] - guess[bases]);
            }
            // Each further lap would add at most this much again, times the chance of reaching it.
            shortfall = most * self.laps;
            if ((most - least) * self.laps).simd_lt(SETTLED).all_true() {
                break;
            }
        }
        for (worths, &no_out) in worths[..self.slots].iter_mut().zip(&self.no_out) {
            for bases in Bases::ALL {
                worths[bases] = worths[bases].plus(no_out, shortfall);
            }
        }
        worths[self.slots] = worths[0];
    }

    /// At least the runs of a game by who leads it off, from what [`Self::runs`] has just given.
    ///
    /// Only a double play makes the end of an inning depend on the bases, and it needs a runner on
    /// first. Whether that runner can take second on an out depends on the other bases too, and is
    /// taken to go the way that brings the better lead-off batter.
    #[inline(always)]
    pub fn game(
        &self,
        inning: &BySlot<Lanes<S>>,
        batters: &[Chances<Lanes<S>>],
        rates: &[Rates<Lanes<S>>; 3],
        innings: u32,
    ) -> BySlot<Lanes<S>> {
        let zero = self.laps.constant(0.0);
        let slots = self.slots.min(MAX_BATTERS);
        let no_double_play = zero + 1.0 - rates[0].double_play;
        let takes_second = no_double_play * rates[0].first_to_second_on_out;

        // The runs of all later innings, by who is up at each number of outs in this one.
        let [mut three, mut two, mut one, mut none]: [Circle<_>; 4] = [zero.zeros(); _];
        // What a runner on first adds to those.
        let [mut first_with_one, mut first_with_none]: [Circle<_>; 2] = [zero.zeros(); _];
        three[..slots].copy_from_slice(&inning[..slots]);
        for _ in 1..innings {
            three[slots] = three[0];
            for slot in 0..slots {
                two[slot] = self.outs[slot] * three[slot + 1];
            }
            self.close(&mut two);

            for (slot, batter) in batters.iter().enumerate() {
                let double_play = batter.out_in_play * rates[1].double_play;
                first_with_one[slot] = double_play * (three[slot + 1] - two[slot + 1]);
            }
            first_with_one[slots] = first_with_one[0];
            for (slot, batter) in batters.iter().enumerate() {
                let out = self.outs[slot] * two[slot + 1];
                one[slot] = out.plus(to_first(batter), first_with_one[slot + 1]);
            }
            self.close(&mut one);

            for (slot, batter) in batters.iter().enumerate() {
                let stays = first_with_one[slot + 1];
                let in_play = (no_double_play * stays)
                    .plus(rates[0].double_play, two[slot + 1] - one[slot + 1])
                    .plus(takes_second, zero.max(-stays));
                first_with_none[slot] =
                    (batter.strikeout * stays).plus(batter.out_in_play, in_play);
            }
            first_with_none[slots] = first_with_none[0];
            for (slot, batter) in batters.iter().enumerate() {
                let out = self.outs[slot] * one[slot + 1];
                none[slot] = out.plus(to_first(batter), first_with_none[slot + 1]);
            }
            self.close(&mut none);

            for slot in 0..slots {
                three[slot] = inning[slot] + none[slot];
            }
        }
        *three.first_chunk().expect("a circle is the longer")
    }

    /// Adds to each value the next slot's, times the chance of no out, round the order for ever.
    #[inline(always)]
    fn close(&self, values: &mut Circle<Lanes<S>>) {
        let mut later = self.laps.constant(0.0);
        for slot in (0..self.slots).rev() {
            later = values[slot].plus(later, self.laps.constant(1.0) - self.outs[slot]);
            values[slot] = later;
        }
        let first = later * self.laps;
        for (value, &no_out) in values[..self.slots].iter_mut().zip(&self.no_out) {
            *value = value.plus(no_out, first);
        }
        values[self.slots] = first;
    }
}

#[inline(always)]
fn to_first<N: Number>(batter: &Chances<N>) -> N {
    batter.walk + batter.single + batter.error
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
    for bases in Bases::ALL {
        // Longest hits first, so that the compiler finds the sums that states have in common.
        let hits = (batter.home_run * next[bases.after(Hit::HomeRun).0])
            .plus(batter.triple, next[bases.after(Hit::Triple).0])
            .plus(batter.double, double[bases.after(Hit::Double).0])
            .plus(batter.error, next[bases.after(Hit::Single).0])
            .plus(batter.single, single[bases.after(Hit::Single).0]);
        worths[bases] = hits + worths[bases].plus(batter.walk, next[bases.after_walk()]);
    }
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
    for bases in Bases::ALL {
        let mut in_play = worths[bases];
        if bases.has(Base::First) {
            in_play = in_play.plus(rates.double_play, doubled_up(bases) - in_play);
        }
        let one = in_play.constant(1.0);
        worths[bases] = one.plus(batter.strikeout, next[bases]).plus(batter.out_in_play, in_play);
    }
    worths
}

/// The worths before the runner on `base` takes one more at `rate`. Later moves are undone first.
#[inline(always)]
fn advance<N: Number>(worths: &mut ByBases<N>, base: Base, rate: N) {
    for from in Bases::ALL {
        if let Some(to) = from.after_advance(base) {
            worths[from] = worths[from].plus(rate, worths[to] - worths[from]);
        }
    }
}
