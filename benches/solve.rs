//! `solve`, beside the programs named by `PEER_17281`, `PEER_2503` and `PEER_21608`.

mod support;

use std::fs;

use rand::SeedableRng;
use support::invent::{Random, baseball, number_baseball, shark_school};
use support::{call, peer, race, row, tripleplay, wanted};
use tripleplay::judge::Case;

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
