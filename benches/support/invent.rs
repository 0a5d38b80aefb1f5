//! Seeded inputs for every job.

use std::array;

use itertools::Itertools;
use rand::distr::weighted::WeightedIndex;
use rand::prelude::*;
pub use rand::rngs::Xoshiro256PlusPlus as Random;
use tripleplay::guess::Game;
use tripleplay::judge::Case;
use tripleplay::judge::baseball::Baseball;
use tripleplay::judge::number_baseball::NumberBaseball;
use tripleplay::judge::shark_school::SharkSchool;

/// Each inning has `outs` players who are out; the others' results are drawn from `results`.
pub fn baseball(rng: &mut Random, innings: usize, outs: usize, results: &[u32]) -> Case {
    let inning = |_| {
        let mut row =
            array::from_fn(|player| if player < outs { 0 } else { *results.choose(rng).unwrap() });
        row.shuffle(rng);
        row
    };
    Case::Baseball(Baseball::new(&(0..innings).map(inning).collect::<Vec<_>>()).unwrap())
}

pub fn number_baseball(rng: &mut Random, clues: usize) -> Case {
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
pub fn shark_school(rng: &mut Random, side: u32, popular: u32) -> Case {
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

/// Each with an average batter's walks, singles, doubles, triples, home runs, strikeouts and other outs.
pub const SPORTS: [(&str, [f64; 7]); 2] = [
    ("baseball", [0.095, 0.14, 0.045, 0.005, 0.035, 0.22, 0.46]),
    ("slow-pitch", [0.08, 0.37, 0.09, 0.02, 0.04, 0.02, 0.38]),
];

/// The stats file of a team whose players each differ from `average`, over 300 plate appearances.
pub fn stats(average: [f64; 7], players: usize, seed: u64) -> String {
    let rng = &mut Random::seed_from_u64(seed);
    let rows = (1..=players).map(|player| {
        let ends = WeightedIndex::new(average.map(|rate| rate * rng.random_range(0.6..1.4)));
        let ends = ends.unwrap().sample_iter(&mut *rng).take(300).counts();
        let counts = (0..6).map(|end| ends.get(&end).unwrap_or(&0)).join(",");
        format!("Player {player},{},300,{counts}\n", ["F", "M", "M", "F", "M"][player % 5])
    });
    format!("Name,Gender,PA,BB,1B,2B,3B,HR,SO\n{}", { rows }.join(""))
}

/// In circles, a pupil has up to four wishes, mostly among the same six, and some have a rule.
/// Strangers have four wishes each, for anyone.
pub fn roster(pupils: usize, in_circles: bool, seed: u64) -> String {
    let random = &mut Random::seed_from_u64(seed);
    let line = |pupil: usize| {
        let wishes =
            if in_circles { [1, 2, 3, 3, 3, 4][random.random_range(..6_usize)] } else { 4 };
        let [is_banned, is_in_front] =
            [8, 15].map(|odds| in_circles && random.random_ratio(1, odds));
        let banned = (pupil + random.random_range(1..pupils)) % pupils;
        let others = std::iter::repeat_with(|| match in_circles && random.random_ratio(7, 10) {
            true => (pupil / 6 * 6 + random.random_range(..6_usize)) % pupils,
            false => random.random_range(..pupils),
        });
        let friends = others.filter(|&other| other != pupil).unique().take(wishes);
        let wishes = friends.map(|friend| format!("P{friend}")).join(";");
        let apart = if is_banned { format!("P{banned}") } else { String::new() };
        format!("P{pupil},{wishes},{apart},{}\n", if is_in_front { 1 + pupils / 200 } else { 0 })
    };
    format!("name,wishes,apart,front\n{}", (0..pupils).map(line).collect::<String>())
}
