//! Simulated annealing.

use std::num::NonZeroU32;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rand::{Rng, SeedableRng};
use rayon::prelude::*;

use super::Random;
use super::layout::Layout;
use super::model::Model;
use super::prices::{Prices, Weights};
use crate::seats::Goal;
use crate::{Cancelled, Progress};

#[derive(Clone)]
pub struct Found {
    pub desks: Vec<usize>,
    pub shortfall: i128,
}

const STAGES: i32 = 64;
const WISH: i32 = 1000;

pub fn improve(
    model: &Model,
    start: &[usize],
    shortfall: i128,
    effort: NonZeroU32,
    random: &mut Random,
    progress: &Progress,
) -> Result<Found, Cancelled> {
    let start = Found { desks: start.to_vec(), shortfall };
    if shortfall == 0 || model.movers.is_empty() {
        return Ok(start);
    }
    let n = model.pupils as u64;
    let total = (n * n * 8000).min(300_000_000);
    let runs = if n <= 50 { 8 } else { 2 };
    let moves = total / runs * u64::from(effort.get()) / STAGES as u64;
    progress.start(runs * STAGES as u64);
    let seed = random.next_u64();
    let first_ideal = AtomicU64::new(u64::MAX);
    let exact = Prices::new(&Weights::exact(model.plan.goal()));
    let run = |run: u64| {
        let random = &mut Random::seed_from_u64(seed.wrapping_add(run));
        let mut layout = Layout::new(model, &start.desks);
        let mut best = start.clone();
        let mut shortfall = start.shortfall;
        for stage in 0..STAGES {
            progress.advance(1)?;
            if best.shortfall == 0 {
                first_ideal.fetch_min(run, Relaxed);
            }
            if first_ideal.load(Relaxed) <= run {
                break;
            }
            let between = |a: i64, b: i64| a as i32 + (b - a) as i32 * stage / (STAGES - 1);
            let heat = between(380, 100);
            let strict = between(500, 3000) << (run % 2);
            let shared = Weights {
                broken_ban: 4 * strict,
                repeat: 3 * strict,
                unmixed: 2 * strict,
                row: 30,
                ..Weights::default()
            };
            let prices = Prices::new(&match model.plan.goal() {
                Goal::Fair => Weights {
                    contentment: [-strict, 0, 0, 0, 0],
                    wish: WISH,
                    side_by_side: 50,
                    ..shared
                },
                Goal::Satisfaction => Weights { contentment: [0, 200, 700, 1700, 3700], ..shared },
            });
            for step in 0..moves {
                let bits = random.next_u64();
                let pick =
                    |bits: u64, count: usize| (((bits & 0xff_ffff) * count as u64) >> 24) as usize;
                let (a, b) = if step % 8 == 0 || model.attractions.is_empty() {
                    let pupil = usize::from(model.movers[pick(bits, model.movers.len())]);
                    (layout.desk_of(pupil), pick(bits >> 16, model.reach[pupil].into()))
                } else {
                    let (pupil, friend) = model.attractions[pick(bits, model.attractions.len())];
                    let beside = &model.neighbours[layout.desk_of(friend.into())];
                    let Some(&b) = beside.get(pick(bits >> 16, beside.len())) else { continue };
                    (layout.desk_of(pupil.into()), b as usize)
                };
                let log = (151 << 23) - (((bits >> 40) + 1) as f32).to_bits() as i64;
                let tolerance = ((log * i64::from(heat)) >> 23) as i32;
                if layout.may_swap(a, b) && layout.gain(&prices, a, b) >= -tolerance {
                    shortfall -= layout.gain(&exact, a, b);
                    layout.swap(a, b);
                    if shortfall < best.shortfall {
                        best = Found { desks: layout.desks(), shortfall };
                    }
                }
            }
        }
        Ok(best)
    };
    let found: Vec<Found> = (0..runs).into_par_iter().map(run).collect::<Result<_, _>>()?;
    Ok(found.into_iter().min_by_key(|found| found.shortfall).unwrap_or(start))
}
