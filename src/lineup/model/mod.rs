//! Expected runs: exactly for one order, and as a close ceiling for many at once.
//!
//! An inning depends only on the circle of batters and on who leads off. So the rotations of an
//! order share their innings, and every function here scores them all together.

mod ceiling;
mod inning;
mod lap;
mod number;
mod open_game;
mod open_inning;
#[cfg(test)]
pub(super) mod plain;
#[cfg(test)]
mod tests;

use itertools::Itertools;

use super::order::Order;
use super::running::Rates;
use super::{Chances, MAX_BATTERS, Running};
use inning::Inning;
use number::Number;

/// One value for each slot of an order.
type BySlot<N> = [N; MAX_BATTERS];

/// A team, and the game that it plays.
#[derive(Clone, Debug)]
pub struct Model {
    /// For each player.
    pub chances: Vec<Chances>,
    pub running: Running,
    pub innings: u32,
    pub run_cap: Option<u32>,
    pub open_last_inning: bool,
}

impl Model {
    /// The expected runs of a game.
    pub fn runs(&self, order: Order) -> f64 {
        self.runs_by_leadoff(order)[0]
    }

    /// The expected runs of each rotation: to the last bit what [`Self::runs`] gives for it.
    pub fn runs_by_leadoff(&self, order: Order) -> BySlot<f64> {
        let batters = order.iter().map(|&id| self.chances[usize::from(id)]).collect_vec();
        let rates = &self.running.by_outs;
        let mut by_leadoff = [0.0; MAX_BATTERS];
        let runs = &mut by_leadoff[..order.len()];
        if self.open_last_inning {
            for (leadoff, runs) in runs.iter_mut().enumerate() {
                let mut last = Inning::empty(0.0);
                last.play(&batters, leadoff, rates, None);
                *runs = last.runs;
            }
        }
        self.play_up_to(runs, &batters, rates);
        by_leadoff
    }

    /// Whether any inning ends only on its third out.
    pub fn has_open_inning(&self) -> bool {
        self.run_cap.is_none() || self.open_last_inning
    }

    /// Turns the `runs` of the open last inning, or else zeros, into the game's, by who leads off.
    #[inline(always)]
    fn play_up_to<N: Number>(&self, runs: &mut [N], batters: &[Chances<N>], rates: &[Rates<N>; 3]) {
        let slots = batters.len();
        let mut innings = [Inning::empty(runs[0]); MAX_BATTERS];
        for (leadoff, inning) in innings[..slots].iter_mut().enumerate() {
            inning.play(batters, leadoff, rates, self.run_cap);
        }
        let mut later = [runs[0]; 2 * MAX_BATTERS];
        for _ in u32::from(self.open_last_inning)..self.innings {
            for slot in 0..slots {
                (later[slot], later[slots + slot]) = (runs[slot], runs[slot]);
            }
            for (leadoff, inning) in innings[..slots].iter().enumerate() {
                let mut sum = inning.runs;
                for (&chance, &later) in inning.moves_on[..slots].iter().zip(&later[leadoff..]) {
                    sum = sum.plus(chance, later);
                }
                runs[leadoff] = sum;
            }
        }
    }
}
