//! The chances of getting round the order without an out, which let a sum over all laps be closed.

use fearless_simd::prelude::*;

use super::BySlot;
use super::number::{Lanes, Number};
use crate::lineup::{Chances, MAX_BATTERS};

/// One value for each slot, and then the first few again.
pub type Circle<N> = [N; MAX_BATTERS + 3];

pub struct Lap<S: Simd> {
    /// The chance that the batter in each slot makes an out.
    pub out: BySlot<Lanes<S>>,
    /// The chance that the batter does not.
    pub safe: BySlot<Lanes<S>>,
    /// The chance of no out from each slot to the end of the order.
    pub no_out: BySlot<Lanes<S>>,
    /// The expected number of laps that are begun before an out is made.
    pub laps: Lanes<S>,
}

impl<S: Simd> Lap<S> {
    #[inline(always)]
    pub fn new(zero: Lanes<S>) -> Self {
        Self { out: zero.zeros(), safe: zero.zeros(), no_out: zero.zeros(), laps: zero }
    }

    #[inline(always)]
    pub fn measure(&mut self, batters: &[Chances<Lanes<S>>]) {
        let one = self.laps.constant(1.0);
        let mut no_out = one;
        for (slot, batter) in batters.iter().enumerate().rev() {
            self.out[slot] = batter.strikeout + batter.out_in_play;
            self.safe[slot] = one - self.out[slot];
            no_out *= self.safe[slot];
            self.no_out[slot] = no_out;
        }
        self.laps = one / (one - no_out);
    }

    /// Solves `values[slot] = own(slot) + safe[slot] * values[slot + 1]`, round the order for ever.
    #[inline(always)]
    pub fn solve(
        &self,
        slots: usize,
        values: &mut Circle<Lanes<S>>,
        own: impl Fn(usize) -> Lanes<S>,
    ) {
        let slots = slots.min(MAX_BATTERS);
        let mut later = self.laps.constant(0.0);
        for slot in (0..slots).rev() {
            later = own(slot).plus(self.safe[slot], later);
            values[slot] = later;
        }
        let first = later * self.laps;
        for (value, &no_out) in values[..slots].iter_mut().zip(&self.no_out) {
            *value = value.plus(no_out, first);
        }
        wrap(slots, values);
    }
}

/// Repeats the first values after the last slot.
#[inline(always)]
pub fn wrap<N: Copy>(slots: usize, values: &mut Circle<N>) {
    (values[slots], values[slots + 1], values[slots + 2]) = (values[0], values[1], values[2]);
}
