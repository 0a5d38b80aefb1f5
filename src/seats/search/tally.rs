//! Everything that counts in a chart, in one vector, so that a swap's effect is a few additions.

use std::array;
use std::ops::{Add, Sub};

use crate::seats::{Goal, Score};

// The lanes, weightiest first. Faults count downwards, so that more is better in every lane.
pub const BANS: usize = 0;
pub const REPEATS: usize = 1;
pub const UNMIXED: usize = 2;
/// Pupils alone under the fair goal, and otherwise the satisfaction.
pub const CONTENTMENT: usize = 3;
pub const WISHES: usize = 4;
pub const SIDE_BY_SIDE: usize = 5;
/// The sum of the pupils' rows, which is least with the spare desks at the back.
pub const ROWS: usize = 6;
/// No part of a tally: the need of the pupils who cease to be alone, which guides the annealer.
pub const NEED: usize = 7;

/// The counts of a chart. Of two tallies, the greater is that of the better chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tally(pub [i32; 7]);

/// What a swap does to a [`Tally`]. Sums may wrap on the way to it.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
pub struct Change(pub [i16; 8]);

/// What one more in each lane is worth to the annealer.
pub type Weights = [i16; 8];

impl Tally {
    pub fn new(goal: Goal, score: &Score, broken_bans: usize, rows: usize) -> Self {
        let [repeats, unmixed, contentment, wishes, side_by_side] = score.merit(goal);
        let [bans, rows] = [broken_bans, rows].map(|fault| -(fault as isize));
        Self([bans, repeats, unmixed, contentment, wishes, side_by_side, rows].map(|n| n as i32))
    }

    /// Whether this is as good as `other` in every lane down to `last`.
    pub fn matches(&self, other: &Self, last: usize) -> bool {
        self.0[..=last] >= other.0[..=last]
    }
}

impl Change {
    pub fn of(lanes: impl IntoIterator<Item = (usize, i16)>) -> Self {
        let mut change = Self::default();
        lanes.into_iter().for_each(|(lane, count)| change.0[lane] = count);
        change
    }

    /// With one lane multiplied.
    #[inline]
    pub fn scaled(self, lane: usize, factor: i16) -> Self {
        Self(array::from_fn(|at| self.0[at].wrapping_mul(if at == lane { factor } else { 1 })))
    }

    #[inline]
    pub fn worth(self, weights: &Weights) -> i32 {
        self.0
            .iter()
            .zip(weights)
            .map(|(&count, &weight)| i32::from(count) * i32::from(weight))
            .sum()
    }
}

impl Add<Change> for Tally {
    type Output = Self;

    #[inline]
    fn add(self, change: Change) -> Self {
        Self(array::from_fn(|lane| self.0[lane] + i32::from(change.0[lane])))
    }
}

impl Add for Change {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(array::from_fn(|lane| self.0[lane].wrapping_add(other.0[lane])))
    }
}

impl Sub for Change {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|lane| self.0[lane].wrapping_sub(other.0[lane])))
    }
}
