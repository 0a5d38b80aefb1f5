use itertools::Itertools;
use proptest::prelude::*;
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use super::plain::{self, State, any_model};
use super::*;
use crate::testing::{seeded, simd_levels};

fn in_turn(model: &Model) -> Order {
    (0..model.chances.len() as u8).collect()
}

fn nine_innings(chances: Vec<Chances>, running: Running) -> Model {
    Model { chances, running, innings: 9, run_cap: None, open_last_inning: false }
}

/// Every level's ceiling is above the best rotation, and by no more than `slack`.
fn assert_ceilings_hold(model: &Model, slack: impl Fn(f64) -> f64) {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    let mut order = in_turn(model);
    let shuffled = (0..19).map(|_| {
        order.shuffle(rng);
        order
    });
    let orders = shuffled.collect_vec();
    let exact = orders.iter().map(|&order| model.runs_by_leadoff(order)).collect_vec();
    for (level, leadoffs) in simd_levels().into_iter().cartesian_product([1, order.len()]) {
        for (ceiling, runs) in model.ceilings(level, &orders, leadoffs).into_iter().zip_eq(&exact) {
            let runs = runs[..leadoffs].iter().copied().fold(0.0, f64::max);
            let over = f64::from(ceiling) - runs;
            assert!((0.0..slack(runs)).contains(&over), "{level:?}: {over} over {runs}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn agrees_with_the_plain_model(model in any_model(4..=15)) {
        let (fast, plain) = (model.runs(in_turn(&model)), plain::runs(&model, in_turn(&model)));
        prop_assert!((fast - plain).abs() < 1e-8, "{fast} against {plain}");
    }

    #[test]
    fn a_rotation_scores_the_same_to_the_last_bit(model in any_model(4..=15)) {
        let order = in_turn(&model);
        prop_assert_eq!(model.runs_by_leadoff(order)[3], model.runs(order.led_by(3)));
    }

    #[test]
    fn ceilings_are_above_the_runs_and_close(model in any_model(4..=15)) {
        // A table with many double plays and much taking of second leaves more to the bound.
        let is_built_in = [Running::STATION, Running::REALISTIC].contains(&model.running);
        assert_ceilings_hold(&model, |runs| 0.02 + runs * if is_built_in { 0.003 } else { 0.1 });
    }
}

#[test]
fn gives_the_value_that_pybbda_publishes() {
    let batter = Chances::from_array([0.08, 0.15, 0.05, 0.005, 0.03, 0.0, 0.0, 0.685]);
    let model = nine_innings(vec![batter; 9], Running::STATION);
    assert!((model.runs(in_turn(&model)) - 3.522917).abs() < 1e-6);
}

#[test]
fn follows_the_longest_innings_to_their_end() {
    // With home runs alone, each out costs 99 of them on average.
    let slugger = Chances::from_array([0.0, 0.0, 0.0, 0.0, 0.99, 0.0, 0.01, 0.0]);
    let mut model = nine_innings(vec![slugger; 5], Running::REALISTIC);
    assert!((model.runs(in_turn(&model)) - 27.0 * 99.0).abs() < 1e-6);

    model.chances[0] = Chances::from_array([0.2, 0.5, 0.2, 0.0, 0.07, 0.0, 0.0, 0.03]);
    model.chances[3] = Chances::from_array([0.5, 0.5, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]);
    assert_ceilings_hold(&model, |runs| runs / 100.0);
}

#[test]
fn a_simulation_agrees() {
    const GAMES: usize = 20_000;
    let batters = [
        [0.1, 0.35, 0.1, 0.02, 0.08, 0.02, 0.03, 0.3],
        [0.05, 0.15, 0.03, 0.0, 0.0, 0.01, 0.26, 0.5],
        [0.2, 0.2, 0.05, 0.01, 0.01, 0.03, 0.1, 0.4],
        [0.05, 0.1, 0.1, 0.0, 0.15, 0.0, 0.3, 0.3],
    ];
    let model = nine_innings(batters.map(Chances::from_array).into(), Running::REALISTIC);
    let model = Model { innings: 4, run_cap: Some(3), open_last_inning: true, ..model };
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(4);
    let mut play_game = || {
        let mut batters = model.chances.iter().cycle();
        let play_inning = |inning| {
            let (mut state, cap) = (State::default(), plain::cap(&model, inning));
            while state.outs < 3 && state.runs < cap {
                let plays = plain::plays(state, batters.next().unwrap(), &model.running);
                state = plays.choose_weighted(rng, |play| play.1).unwrap().0;
            }
            f64::from(state.runs.min(cap))
        };
        (1..=model.innings).map(play_inning).sum::<f64>()
    };
    let scores = (0..GAMES).map(|_| play_game()).collect_vec();
    let mean = scores.iter().sum::<f64>() / GAMES as f64;
    let error = scores.iter().map(|runs| (runs - mean).powi(2)).sum::<f64>().sqrt() / GAMES as f64;
    assert!((mean - model.runs(in_turn(&model))).abs() < 3.0 * error, "{mean} ± {error}");
}
