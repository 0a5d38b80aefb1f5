//! Upper bounds on the runs of many orders, one in each `f32` lane.

use fearless_simd::{Level, dispatch, prelude::*};
use fearless_simd_macros::simd;

use super::lap::Lap;
use super::number::{LANES, Lanes, Number};
use super::open_game::OpenGame;
use super::open_inning::OpenInning;
use super::{BySlot, Model};
use crate::lineup::order::{Order, PlayerId};
use crate::lineup::{Chances, MAX_BATTERS};

impl Model {
    /// For each of `orders`, which are of one length, a little more than the most runs that it
    /// scores with any of its first `leadoffs` batters leading off.
    pub fn ceilings(&self, level: Level, orders: &[Order], leadoffs: usize) -> Vec<f32> {
        if orders.is_empty() {
            return Vec::new();
        }
        dispatch!(level, simd => ceilings(simd, self, orders, leadoffs))
    }
}

#[simd]
fn ceilings<S: Simd>(simd: S, model: &Model, orders: &[Order], leadoffs: usize) -> Vec<f32> {
    let zero = Lanes::splat(simd, 0.0);
    let rates = zero.rates(&model.running);
    let mut batch = Batch::new(simd, model);
    let (mut lap, mut open, mut game) =
        (Lap::new(zero), OpenInning::new(zero), OpenGame::new(zero));
    let mut runs: BySlot<_> = zero.zeros();
    let runs = &mut runs[..orders[0].len()];
    let mut ceilings = Vec::with_capacity(orders.len());
    for orders in orders.chunks(LANES) {
        let batters = batch.load(orders);
        if model.has_open_inning() {
            lap.measure(batters);
            open.bound(batters, &rates, &lap, runs);
        } else {
            runs.fill(zero);
        }
        match model.run_cap {
            Some(_) => model.play_up_to(runs, batters, &rates),
            None => game.bound(model.innings, batters, &rates, &lap, runs),
        }
        let mut most = zero;
        for &runs in &runs[..leadoffs] {
            most = most.max(runs);
        }
        most += rounding(most, model.innings);
        ceilings.extend_from_slice(&most.as_slice()[..orders.len()]);
    }
    ceilings
}

/// More than `f32` can lose: every batter of the game adds a few roundings to a sum that is no
/// larger than the game's runs and an inning's batters.
#[inline(always)]
fn rounding<S: Simd>(runs: Lanes<S>, innings: u32) -> Lanes<S> {
    let batters = runs + 6.0 * innings as f32;
    batters * (runs + batters / innings as f32) * (4.0 * f32::EPSILON)
}

/// The batters of one order in each lane.
struct Batch<S: Simd> {
    players: Vec<[f32; 8]>,
    loaded: [[PlayerId; LANES]; MAX_BATTERS],
    slots: [Chances<Lanes<S>>; MAX_BATTERS],
}

impl<S: Simd> Batch<S> {
    #[inline(always)]
    fn new(simd: S, model: &Model) -> Self {
        let narrow = |chances: &Chances| chances.into_array().map(|chance| chance as f32);
        Self {
            players: model.chances.iter().map(narrow).collect(),
            loaded: [[PlayerId::MAX; LANES]; MAX_BATTERS],
            slots: [Chances::from_array(Lanes::splat(simd, 0.0).zeros()); MAX_BATTERS],
        }
    }

    /// Spare lanes repeat the last order. Most slots are as in the batch before, and are left alone.
    #[inline(always)]
    fn load(&mut self, orders: &[Order]) -> &[Chances<Lanes<S>>] {
        let slots = orders[0].len();
        let mut wanted = [[0; LANES]; MAX_BATTERS];
        for lane in 0..LANES {
            for (wanted, &player) in wanted.iter_mut().zip(&*orders[lane.min(orders.len() - 1)]) {
                wanted[lane] = player;
            }
        }
        for (slot, wanted) in wanted[..slots].iter().enumerate() {
            if *wanted != self.loaded[slot] {
                let mut ends = self.slots[slot].into_array();
                for (lane, &player) in wanted.iter().enumerate() {
                    for (end, &chance) in ends.iter_mut().zip(&self.players[usize::from(player)]) {
                        end[lane] = chance;
                    }
                }
                self.slots[slot] = Chances::from_array(ends);
            }
        }
        self.loaded = wanted;
        &self.slots[..slots]
    }
}
