//! A random walk over charts that takes every gain, and losses as far as the heat allows.

use super::Random;
use super::dice::Dice;
use super::forecast::Forecast;
use super::layout::Layout;
use super::tally::{CONTENTMENT, Change, ROWS, Weights};
use crate::seats::Goal;

// What each piece of work counts for, in moves.
pub const PROPOSING: u64 = 2;
pub const WEIGHING: u64 = 5;
pub const SWAPPING: u64 = 3;

/// One swap in this many is with any desk at all. The others take a pupil to a friend.
const AIMLESS: usize = 16;

pub struct Walk<'a> {
    pub layout: Layout<'a>,
    pub best: Layout<'a>,
    /// In 1,024ths of the unit of the weights.
    pub heat: i64,
    pub weights: Weights,
    pub random: Random,
    /// The moves made so far.
    pub spent: u64,
    /// The swaps of a compound move that is yet to be kept or undone.
    pub pending: Vec<(usize, usize, Change)>,
    /// Satisfaction is nothing but contentment, which a forecast leaves aside.
    forecast: Option<Forecast>,
}

impl<'a> Walk<'a> {
    pub fn new(start: &Layout<'a>, random: Random) -> Self {
        Self {
            layout: start.clone(),
            best: start.clone(),
            heat: 0,
            weights: Weights::default(),
            random,
            spent: 0,
            pending: Vec::new(),
            forecast: (start.model.plan.goal() == Goal::Fair).then(Forecast::default),
        }
    }

    pub fn reweigh(&mut self, weights: Weights) {
        if let Some(forecast) = self.forecast.as_mut().filter(|_| weights != self.weights) {
            forecast.reset(&self.layout, &weights);
        }
        self.weights = weights;
    }

    /// Tries to swap two pupils.
    #[inline]
    pub fn swap(&mut self) {
        self.spent += PROPOSING;
        if let Some((a, b, tolerance)) = self.propose() {
            self.decide(a, b, tolerance);
        }
    }

    /// Two desks that are worth weighing in full, and the loss to put up with.
    #[inline(always)]
    fn propose(&mut self) -> Option<(usize, usize, i32)> {
        let (layout, model) = (&self.layout, self.layout.model);
        let mut dice = Dice::throw(&mut self.random);
        let (a, desks, hope) = if dice.roll(AIMLESS) == 0 || model.attractions.is_empty() {
            let mover = usize::from(dice.pick(&model.movers));
            let (a, b) = (layout.desk_of(mover), dice.roll(model.reach[mover].into()));
            (a, [b; 4], i32::from(layout.rows_gained(a, b) * self.weights[ROWS]))
        } else {
            let aim = dice.pick(&model.attractions);
            let desks = model.beside(layout.desk_of(aim.friend.into()), &mut dice);
            let wisher = usize::from(aim.wisher);
            let hope = i32::from(layout.met(wisher) == 0)
                * i32::from(self.weights[CONTENTMENT] + layout.needs[wisher]);
            (layout.desk_of(aim.mover.into()), desks, hope)
        };
        let tolerance = dice.tolerance(self.heat);
        let Some(forecast) = &self.forecast else { return Some((a, desks[0], tolerance)) };
        let worth = forecast.swaps_from(layout, a);
        let b = desks.into_iter().find(|&b| (worth(b) + hope >= -tolerance) & (b != a))?;
        Some((a, b, tolerance))
    }

    #[inline(never)]
    fn decide(&mut self, a: usize, b: usize, tolerance: i32) {
        if let Some((worth, change)) = self.weigh(a, b)
            && worth >= -tolerance
        {
            self.make(a, b, change);
            self.keep();
        }
    }

    /// The worth and the effect of a swap, if it is allowed.
    #[inline]
    pub fn weigh(&mut self, a: usize, b: usize) -> Option<(i32, Change)> {
        self.spent += WEIGHING;
        let change = self.layout.may_swap(a, b).then(|| self.layout.change(a, b))?;
        Some((change.worth(&self.weights), change))
    }

    /// Makes a swap, for [`Self::keep`] or [`Self::undo`] to settle.
    #[inline]
    pub fn make(&mut self, a: usize, b: usize, change: Change) {
        self.spent += SWAPPING;
        self.layout.swap(a, b, change);
        self.pending.push((a, b, change));
    }

    #[inline]
    pub fn keep(&mut self) {
        if let Some(forecast) = &mut self.forecast {
            for &(a, b, _) in &self.pending {
                let rows = self.layout.model.around[a].len() as u64;
                self.spent += rows + rows * self.layout.model.pupils as u64 / 128;
                forecast.update(&self.layout, a);
                forecast.update(&self.layout, b);
            }
        }
        self.pending.clear();
        if self.layout.tally > self.best.tally {
            self.best.clone_from(&self.layout);
        }
    }

    pub fn undo(&mut self) {
        for (a, b, change) in self.pending.drain(..).rev() {
            self.spent += SWAPPING;
            self.layout.swap(a, b, Change::default() - change);
        }
    }
}
