//! The search for a good chart: a draw if that is enough, and otherwise simulated annealing.
//!
//! All arithmetic is on integers and all work is counted in moves, so a seed gives the same chart
//! on every machine and any number of threads.

mod anneal;
mod compound;
mod dice;
mod draw;
mod forecast;
mod layout;
mod model;
mod phase;
mod tally;
mod walk;

use std::num::NonZeroU32;

use itertools::Itertools;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus as Random;

use super::rules::{self, Outcome};
use super::{NoChart, Plan, Rule, bound};
use crate::Progress;
use layout::Layout;
use model::Model;
use tally::Tally;

/// How to search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Search {
    /// Picks one of the many good charts.
    pub seed: u64,
    /// How many times as long as usual to search.
    pub effort: NonZeroU32,
    /// Pupils to keep at a desk, as `(pupil, desk)`, on top of the roster's rules.
    pub pins: Vec<(usize, usize)>,
}

impl Search {
    /// A search of the usual length, with no pins.
    pub fn new(seed: u64) -> Self {
        Self { seed, effort: NonZeroU32::MIN, pins: Vec::new() }
    }
}

/// The steps for deciding whether the rules can hold, at the usual effort.
const PLACING_STEPS: u64 = 100_000_000;
/// How many pupils' desks are drawn, in all, in the hope of a chart that keeps every ban.
const DRAWN_DESKS: usize = 50_000;

/// Each pupil's desk.
pub(super) fn run(
    plan: &Plan,
    rules: &[Rule],
    search: &Search,
    progress: &Progress,
) -> Result<Vec<usize>, NoChart> {
    let (class, room) = (plan.class(), plan.room());
    rules::count_desks(class, room, rules)?;
    let steps = PLACING_STEPS * u64::from(search.effort.get());
    let placed = match rules::place(room, rules, steps).0 {
        Outcome::Placed(placed) => Some(placed),
        Outcome::Impossible => {
            return Err(rules::explain(class, room, rules, 4 * steps, progress)?.into());
        }
        Outcome::GaveUp => None,
    };

    let model = &Model::new(plan, rules);
    let random = &mut Random::seed_from_u64(search.seed);
    let drawn = draw::draw(model, random);
    let ideal =
        Tally::new(plan.goal(), &bound::best_conceivable(plan), 0, model.sum_of_rows(&drawn));
    let mut draws = (0..DRAWN_DESKS / model.pupils).map(|_| draw::draw(model, random));
    let lawful = draws.find(|desks| model.broken(desks).next().is_none());
    let start = lawful.or_else(|| Some(draw::complete(model, &placed?, random))).unwrap_or(drawn);

    let mut best =
        anneal::improve(Layout::new(model, &start), ideal, search.effort, random, progress)?;
    draw::stir(&mut best, random);
    let desks = best.desks();
    debug_assert_eq!(best.tally, model.tally(&desks));
    let broken = model.broken(&desks).collect_vec();
    if broken.is_empty() { Ok(desks) } else { Err(rules::gave_up(class, broken).into()) }
}
