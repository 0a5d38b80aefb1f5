//! `solve`, beside the programs named by `PEER_17281`, `PEER_2503` and `PEER_21608`.

mod support;

use std::{array, fs};

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus as Random;
use support::{call, peer, race, row, tripleplay, wanted};
use tripleplay::guess::Game;
use tripleplay::judge::Case;
use tripleplay::judge::baseball::Baseball;
use tripleplay::judge::number_baseball::NumberBaseball;
use tripleplay::judge::shark_school::SharkSchool;

fn main() {
    let rng =
        &mut Random::seed_from_u64(std::env::var("SEED").map_or(1, |seed| seed.parse().unwrap()));
    println!("| work | tripleplay | peer | ratio |\n| --- | --- | --- | --- |");
    let any_hit = &[1, 2, 3, 4];
    measure("50 innings, one out each", baseball(rng, 50, 1, any_hit));
    measure("50 innings, two outs each", baseball(rng, 50, 2, any_hit));
    measure("50 innings, mostly singles", baseball(rng, 50, 1, &[0, 0, 1, 1, 1, 1, 1, 1, 1, 2]));
    measure("50 innings, mixed", baseball(rng, 50, 1, &[0, 1, 2, 3, 4]));
    measure("50 innings, mostly outs", baseball(rng, 50, 3, &[0, 0, 0, 1, 2, 4]));
    measure("2 innings", baseball(rng, 2, 1, &[0, 1, 2, 3, 4]));
    measure("1,000 innings", baseball(rng, 1000, 1, &[0, 1, 2, 3, 4]));
    measure("100 clues", number_baseball(rng, 100));
    measure("100,000 clues", number_baseball(rng, 100_000));
    for side in [20, 200] {
        measure(&format!("N = {side}, likes at random"), shark_school(rng, side, side * side));
        measure(&format!("N = {side}, the same few liked"), shark_school(rng, side, 6));
    }
}

fn measure(family: &str, case: Case) {
    let work = format!("{}, {family}", case.problem());
    if !wanted(&work) {
        return;
    }
    let input = tempfile::NamedTempFile::new().unwrap();
    fs::write(&input, case.to_string()).unwrap();
    let programs = [
        Some(tripleplay(&["solve", case.problem().name()])),
        peer(&format!("PEER_{}", case.problem())),
    ];
    let runs = race(
        &mut programs
            .into_iter()
            .flatten()
            .map(|program| (program, Some(input.path())))
            .collect::<Vec<_>>(),
    );
    let library = call(|| case.answer());
    assert!(runs.iter().all(|run| run.result.trim() == library.result.to_string()), "{work}");
    row(&work, runs[0].time, runs.get(1).map(|run| run.time));
    row(&format!("{work} (library)"), library.time, None);
}

/// Each inning has `outs` players who are out; the others' results are drawn from `results`.
fn baseball(rng: &mut Random, innings: usize, outs: usize, results: &[u32]) -> Case {
    let inning = |_| {
        let mut row =
            array::from_fn(|player| if player < outs { 0 } else { *results.choose(rng).unwrap() });
        row.shuffle(rng);
        row
    };
    Case::Baseball(Baseball::new(&(0..innings).map(inning).collect::<Vec<_>>()).unwrap())
}

fn number_baseball(rng: &mut Random, clues: usize) -> Case {
    let game = Game::number_baseball();
    let codes = game.codes();
    let secret = *codes.choose(rng).unwrap();
    let clue = |_| {
        let guess = *codes.choose(rng).unwrap();
        let reply = secret.reply_to(guess);
        [game.show(guess).parse().unwrap(), reply.strikes.into(), reply.balls.into()]
    };
    Case::NumberBaseball(NumberBaseball::new(&(0..clues).map(clue).collect::<Vec<_>>()).unwrap())
}

/// Everyone likes four of the same `popular` pupils.
fn shark_school(rng: &mut Random, side: u32, popular: u32) -> Case {
    let mut pupils: Vec<u32> = (1..=side * side).collect();
    pupils.shuffle(rng);
    let row = |pupil| {
        let five = rand::seq::index::sample(rng, popular as usize, 5);
        let mut likes =
            five.into_iter().map(|index| index as u32 + 1).filter(|&other| other != pupil);
        array::from_fn(|at| if at == 0 { pupil } else { likes.next().unwrap() })
    };
    Case::SharkSchool(SharkSchool::new(&pupils.into_iter().map(row).collect::<Vec<_>>()).unwrap())
}
