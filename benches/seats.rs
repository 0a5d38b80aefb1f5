//! The quality and the time of `seats`, as whole processes.
//!
//! With `SEATS_CLASSES` set to a folder, the classes are those that its `best-known.csv` lists
//! (`file,room,alone,wishes_met,satisfaction`). Invented classes follow; the best known of each is
//! what one search finds at `SEATS_LONG` times the usual effort, if that is set.

mod support;

use std::path::Path;
use std::time::{Duration, Instant};
use std::{env, fs};

use itertools::Itertools;
use serde_json::Value;
use support::invent;
use tripleplay::Progress;
use tripleplay::seats::{Class, Plan, Room, Search};

/// Invented classes: pupils, whether they form circles of friends, and the room.
const INVENTED: [(usize, bool, &str); 8] = [
    (24, true, "pairs:4x3"),
    (28, true, "tables:7x4"),
    (30, true, "5x6"),
    (40, true, "5x8"),
    (40, false, "5x8"),
    (100, true, "10x10"),
    (100, false, "10x10"),
    (1000, true, "32x32"),
];

fn main() {
    println!(
        "| class | room | goal | time | alone | worst | median | best | best known | matched |"
    );
    println!("| --- | --- | --- | ---: | ---: | ---: | ---: | ---: | ---: | ---: |");
    if let Some(folder) = env::var_os("SEATS_CLASSES") {
        let folder = Path::new(&folder);
        for line in fs::read_to_string(folder.join("best-known.csv")).unwrap().lines().skip(1) {
            let [file, room, _, wishes, satisfaction] = line.split(',').collect_array().unwrap();
            for (goal, best) in [("fair", wishes), ("satisfaction", satisfaction)] {
                if let Ok(best) = best.parse() {
                    measure(&folder.join(file), room, goal, Some(best));
                }
            }
        }
    }

    let folder = tempfile::tempdir().unwrap();
    for (pupils, in_circles, room) in INVENTED {
        let kind = if in_circles { "circles" } else { "strangers" };
        let path = folder.path().join(format!("{kind}-{pupils}.csv"));
        fs::write(&path, invent::roster(pupils, in_circles, pupils as u64)).unwrap();
        let goals = if in_circles { &["fair"][..] } else { &["fair", "satisfaction"] };
        goals.iter().for_each(|goal| measure(&path, room, goal, None));
    }

    if support::wanted("library") {
        println!("\n| work | time | | |\n| --- | ---: | --- | --- |");
        for pupils in [30, 1000] {
            library(pupils);
        }
    }
}

/// Prints one row, from as many seeds as the class's size allows.
fn measure(path: &Path, room: &str, goal: &str, best_known: Option<u64>) {
    let name = path.file_stem().unwrap().display();
    let work = format!("{name} | {room} | {goal}");
    if !support::wanted(&work) {
        return;
    }
    let search = |seed: u32, effort: &str| {
        let args = ["seats", "--json", "--room", room, "--goal", goal, "--effort", effort];
        let mut command = support::tripleplay(&args);
        let start = Instant::now();
        let output = command.arg(path).arg(format!("--seed={seed}")).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        let chart: Value = serde_json::from_slice(&output.stdout).unwrap();
        let score = if goal == "fair" { "wishes_met" } else { "satisfaction" };
        (start.elapsed(), chart["alone"].as_u64().unwrap(), chart[score].as_u64().unwrap())
    };
    let seeds = match room.parse::<Room>().unwrap().desks().len() {
        ..=50 => 20,
        51..=200 => 5,
        _ => 1,
    };
    let (mut times, alone, mut scores): (Vec<Duration>, Vec<_>, Vec<_>) =
        (1..=seeds).map(|seed| search(seed, "1")).multiunzip();
    times.sort();
    scores.sort();
    let long = env::var("SEATS_LONG").ok().filter(|_| seeds > 1);
    let against = match best_known.or_else(|| Some(search(0, &long?).2)) {
        Some(best) => {
            format!("{best} | {} of {seeds}", scores.iter().filter(|&&s| s >= best).count())
        }
        None => " | ".to_owned(),
    };
    let (middle, alone) = (times.len() / 2, alone.iter().max().unwrap());
    let scores = [0, middle, scores.len() - 1].map(|rank| scores[rank]).iter().join(" | ");
    println!("| {work} | {:.2?} | {alone} | {scores} | {against} |", times[middle]);
}

/// What a page does between searches.
fn library(pupils: usize) {
    let roster = invent::roster(pupils, true, pupils as u64);
    let class = support::call(|| roster.parse::<Class>().unwrap());
    support::row(&format!("read {pupils} pupils"), class.time, None);

    let room = Room::for_pupils(pupils).unwrap();
    let plan = Plan::new(&class.result, &room);
    let score = support::call(|| plan.chart((0..pupils).collect()).unwrap().score());
    assert!(score.result.wishes_met > 0);
    support::row(&format!("score a chart of {pupils}"), score.time, None);

    let names: Class = (0..pupils).map(|pupil| format!("P{pupil}\n")).join("").parse().unwrap();
    let plan = Plan::new(&names, &room);
    let draw = support::call(|| plan.search(&Search::new(1), &Progress::default()).unwrap());
    assert!(draw.result.is_proved());
    support::row(&format!("draw lots for {pupils}"), draw.time, None);
}
