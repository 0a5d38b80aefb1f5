//! The model as the documentation words it, slow and obvious, and teams to try it on.

use std::collections::BTreeMap;

use proptest::prelude::*;

use super::Model;
use crate::lineup::order::Order;
use crate::lineup::{Chances, Running};

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct State {
    pub outs: usize,
    pub runs: u32,
    on: [bool; 3],
}

impl State {
    fn with(self, on: [bool; 3], runs: &[bool]) -> Self {
        Self { on, runs: self.runs + runs.iter().filter(|&&scores| scores).count() as u32, ..self }
    }

    fn out(self, outs: usize) -> Self {
        Self { outs: self.outs + outs, ..self }
    }
}

/// Whether something that `can` happen at `rate` does, with the chance of each answer.
fn whether(can: bool, rate: f64) -> [(bool, f64); 2] {
    let rate = if can { rate } else { 0.0 };
    [(true, rate), (false, 1.0 - rate)]
}

/// Every way that a plate appearance can go.
pub fn plays(now: State, batter: &Chances, running: &Running) -> Vec<(State, f64)> {
    let rates = running.by_outs[now.outs];
    let [first, second, third] = now.on;
    let forced = [true, first || second, third || first && second];
    let mut plays = vec![
        (now.out(1), batter.strikeout),
        (now.with(forced, &[first && second && third]), batter.walk),
        (now.with([true, first, second], &[third]), batter.error),
        (now.with([false, false, true], &now.on), batter.triple),
        (now.with([false; 3], &[true, first, second, third]), batter.home_run),
    ];
    for (scores, p) in whether(second, rates.scores_from_second_on_single) {
        let holds = second && !scores;
        for (to_third, q) in whether(first && !holds, rates.first_to_third_on_single) {
            let on = [true, first && !to_third, holds || to_third];
            plays.push((now.with(on, &[third, scores]), batter.single * p * q));
        }
    }
    for (scores, p) in whether(first, rates.scores_from_first_on_double) {
        let on = [false, true, first && !scores];
        plays.push((now.with(on, &[third, second, scores]), batter.double * p));
    }

    let can_move = now.outs < 2;
    let [(_, two), (_, one)] = whether(first && can_move, rates.double_play);
    let doubled_up = now.with([false, false, second], &[third && now.outs == 0]).out(2);
    plays.push((doubled_up, batter.out_in_play * two));
    for (scores, p) in whether(third && can_move, rates.scores_from_third_on_out) {
        let third = third && !scores;
        for (to_third, q) in whether(second && !third, rates.second_to_third_on_out) {
            let second = second && !to_third;
            for (to_second, r) in whether(first && !second, rates.first_to_second_on_out) {
                let on = [first && !to_second, second || to_second, third || to_third];
                plays.push((now.with(on, &[scores]).out(1), batter.out_in_play * one * p * q * r));
            }
        }
    }
    plays.retain(|&(_, chance)| chance > 0.0);
    plays
}

/// The cap of an inning, counted from 1.
pub fn cap(model: &Model, inning: u32) -> u32 {
    let is_open = model.open_last_inning && inning == model.innings;
    model.run_cap.filter(|_| !is_open).unwrap_or(u32::MAX)
}

/// Plays the whole game, batter by batter, keeping every score apart.
pub fn runs(model: &Model, order: Order) -> f64 {
    let mut states = BTreeMap::from([((1, State::default()), 1.0)]);
    let mut runs = 0.0;
    for &batter in order.iter().cycle() {
        for ((inning, now), chance) in std::mem::take(&mut states) {
            let cap = cap(model, inning);
            for (next, p) in plays(now, &model.chances[usize::from(batter)], &model.running) {
                runs += chance * p * f64::from(next.runs.min(cap) - now.runs);
                let key = match cap {
                    _ if next.outs == 3 || next.runs >= cap => (inning + 1, State::default()),
                    u32::MAX => (inning, State { runs: 0, ..next }),
                    _ => (inning, next),
                };
                *states.entry(key).or_default() += chance * p;
            }
        }
        states.retain(|&(inning, _), chance| inning <= model.innings && *chance > 1e-15);
        if states.is_empty() {
            break;
        }
    }
    runs
}

/// From a pitcher to a slow-pitch slugger, often with some results that never happen.
fn any_batter() -> impl Strategy<Value = Chances> {
    let weight = prop_oneof![1 => Just(0.0), 4 => 0.0..1.0];
    (prop::array::uniform8(weight), 0.2..12.0).prop_map(|(mut weights, outs): ([f64; 8], f64)| {
        weights[7] += outs;
        weights[6] *= outs;
        let sum: f64 = weights.iter().sum();
        Chances::from_array(weights.map(|weight| weight / sum))
    })
}

fn any_running() -> impl Strategy<Value = Running> {
    let rate = prop_oneof![Just(0.0), Just(1.0), 0.0..1.0];
    let table = prop::array::uniform8(prop::array::uniform3(rate)).prop_map(Running::new);
    prop_oneof![Just(Running::STATION), Just(Running::REALISTIC), table]
}

pub fn any_model(players: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Model> {
    let chances = prop::collection::vec(any_batter(), players);
    (chances, any_running(), 1..=9_u32, prop::option::of(1..=8_u32), any::<bool>()).prop_map(
        |(chances, running, innings, run_cap, open)| Model {
            chances,
            running,
            innings,
            run_cap,
            open_last_inning: open && run_cap.is_some(),
        },
    )
}
