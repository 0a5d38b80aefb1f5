//! The model is written once, for an exact `f64` and for a vector with one order in each lane.

use std::ops::{Add, AddAssign, Mul, Sub};

use fearless_simd::{f32x8, prelude::*};

use crate::lineup::running::{Rates, Running};

pub type Lanes<S> = f32x8<S>;
pub const LANES: usize = 8;

pub trait Number:
    Copy + Add<Output = Self> + AddAssign + Sub<Output = Self> + Mul<Output = Self>
{
    /// A constant of the same kind as `self`.
    fn constant(self, value: f64) -> Self;

    /// `self + a * b`.
    fn plus(self, a: Self, b: Self) -> Self;

    /// Whether a chance is too small to follow any further.
    fn is_negligible(self) -> bool;

    /// A table of zeros. They are negative, as the compiler may drop an addition of those alone.
    #[inline(always)]
    fn zeros<const N: usize>(self) -> [Self; N] {
        [self.constant(-0.0); N]
    }

    /// The running rates with no, one and two outs.
    #[inline(always)]
    fn rates(self, running: &Running) -> [Rates<Self>; 3] {
        let [none, one, two] = &running.by_outs;
        [convert(self, none), convert(self, one), convert(self, two)]
    }
}

#[inline(always)]
fn convert<N: Number>(like: N, rates: &Rates<f64>) -> Rates<N> {
    Rates {
        first_to_third_on_single: like.constant(rates.first_to_third_on_single),
        scores_from_second_on_single: like.constant(rates.scores_from_second_on_single),
        scores_from_first_on_double: like.constant(rates.scores_from_first_on_double),
        double_play: like.constant(rates.double_play),
        scores_from_third_on_out: like.constant(rates.scores_from_third_on_out),
        second_to_third_on_out: like.constant(rates.second_to_third_on_out),
        first_to_second_on_out: like.constant(rates.first_to_second_on_out),
    }
}

impl Number for f64 {
    #[inline(always)]
    fn constant(self, value: f64) -> Self {
        value
    }

    /// Never fused, so that every CPU rounds alike.
    #[inline(always)]
    fn plus(self, a: Self, b: Self) -> Self {
        self + a * b
    }

    #[inline(always)]
    fn is_negligible(self) -> bool {
        self < 1e-13
    }
}

impl<S: Simd> Number for Lanes<S> {
    #[inline(always)]
    fn constant(self, value: f64) -> Self {
        Self::splat(self.simd, value as f32)
    }

    #[inline(always)]
    fn plus(self, a: Self, b: Self) -> Self {
        a.mul_add(b, self)
    }

    #[inline(always)]
    fn is_negligible(self) -> bool {
        self.simd_lt(f32::EPSILON).all_true()
    }
}
