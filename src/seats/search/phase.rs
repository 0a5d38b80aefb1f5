//! The phases of a search. Each works on one lane of the tally, weightiest first.
//!
//! The heats and shares were found by measuring, and `benches/seats.rs` shows what a change does.

use super::model::Model;
use super::tally::{
    BANS, CONTENTMENT, NEED, REPEATS, ROWS, SIDE_BY_SIDE, UNMIXED, WISHES, Weights,
};
use crate::seats::Goal;
use crate::seats::in_order::satisfaction;

/// The weight of the lane that a phase works on, which leaves room for lighter ones.
const UNIT: i16 = 32;
/// The most that a fault weighs. Eight of them fit an entry of the forecast.
pub const HEAVIEST: i16 = 4000;

#[derive(Clone, Copy)]
pub struct Phase {
    /// The phase is over once the chart meets the bound down to this lane.
    pub lane: usize,
    /// The lanes before this one are faults, to be kept as few as earlier phases made them.
    pub guarded: usize,
    /// Of the search's moves, in hundredths.
    pub share: u64,
    /// Those of the guarded lanes are only where they start.
    pub weights: Weights,
    /// The first and the last heat, in 1,024ths of the unit of the weights.
    pub heats: [i64; 2],
    /// The need of a pupil who is always alone.
    pub greatest_need: i32,
    /// Of the phase's moves, the hundredths that gather this many friends around a host.
    pub gathering: (u64, u8),
    /// Of the phase's moves, the hundredths that shift knots.
    pub shifting: u64,
    /// Whether a run may go on from where one of the phase before ended, and not from the best chart.
    pub mends: bool,
}

pub fn phases(model: &Model) -> Vec<Phase> {
    let mut phases = [BANS, REPEATS, UNMIXED].map(fewest).to_vec();
    match model.plan.goal() {
        Goal::Fair => {
            // A larger class has more ways to be a little off its best, so it has to end colder.
            let pupils = model.pupils as i64;
            let (hot, cold) = ((250 + 1800 / pupils).min(310), (120 + 4400 / pupils).min(235));
            phases.extend([nobody_alone(), most_wishes(pupils, hot, cold), polish(cold - 10)]);
        }
        Goal::Satisfaction => {
            // Where every wish is for a pupil with a fixed seat, nobody can be gathered.
            let most = model.wishes.longest().min(model.neighbours.longest()).min(4) as u8;
            let most = if model.attractions.is_empty() { 0 } else { most };
            phases.extend((most > 0).then(|| most_hosts(most)));
            phases.extend((most > 1).then(|| lesser_hosts(most - 1)));
            phases.push(last_points());
        }
    }
    phases
}

fn weights(guarded: usize, fault: i16, others: &[(usize, i16)]) -> Weights {
    let mut weights = Weights::default();
    weights[..guarded].fill(fault);
    weights[NEED] = 1;
    others.iter().for_each(|&(lane, weight)| weights[lane] = weight);
    weights
}

fn heats(unit: i16, hot: i64, cold: i64) -> [i64; 2] {
    [hot, cold].map(|heat| heat * i64::from(unit))
}

/// As few as can be of one kind of fault. As a rule that is none, and takes next to no time.
fn fewest(lane: usize) -> Phase {
    Phase {
        lane,
        guarded: lane,
        share: 12,
        weights: weights(lane, 2 * UNIT, &[(lane, UNIT), (WISHES, 2)]),
        heats: heats(UNIT, 250, 80),
        greatest_need: 0,
        gathering: (0, 0),
        shifting: 0,
        mends: false,
    }
}

fn nobody_alone() -> Phase {
    Phase { greatest_need: 1600, ..fewest(CONTENTMENT) }
}

/// Being alone starts out light, as a chart with a few alone is often on the way to a better one.
/// Past 40 pupils somebody always is, and a weight that grew on that account would set the whole
/// chart early. There only the needs of those concerned grow.
fn most_wishes(pupils: i64, hot: i64, cold: i64) -> Phase {
    let excess = (pupils - 40).clamp(0, 60);
    let others = [(CONTENTMENT, UNIT / 8), (WISHES, UNIT), (ROWS, 2)];
    Phase {
        guarded: if excess > 0 { CONTENTMENT } else { WISHES },
        share: 75,
        weights: weights(WISHES, 2 * UNIT, &others),
        heats: heats(UNIT, hot, cold),
        greatest_need: 300 + 10 * excess as i32,
        shifting: 12 + excess as u64 * 3 / 10,
        ..fewest(WISHES)
    }
}

/// Friends side by side and spare desks at the back, at a heat that keeps most wishes.
fn polish(hot: i64) -> Phase {
    Phase {
        guarded: WISHES,
        share: 25,
        weights: weights(WISHES, 2 * UNIT, &[(WISHES, UNIT), (SIDE_BY_SIDE, 5), (ROWS, 3)]),
        heats: heats(UNIT, hot, 50),
        greatest_need: 1200,
        shifting: 40,
        mends: true,
        ..fewest(ROWS)
    }
}

/// As many pupils as can be with this many friends around them.
fn most_hosts(friends: u8) -> Phase {
    let prize = satisfaction(friends.into()) as i16;
    Phase {
        share: 60,
        weights: weights(CONTENTMENT, 2 * prize, &[(CONTENTMENT, 1)]),
        heats: heats(prize, 185, 105),
        gathering: (80, friends),
        ..fewest(CONTENTMENT)
    }
}

/// The same with a friend fewer, at a heat that keeps the greater hosts.
fn lesser_hosts(friends: u8) -> Phase {
    let weights = weights(CONTENTMENT, HEAVIEST, &[(CONTENTMENT, 1)]);
    Phase { share: 25, weights, shifting: 10, ..most_hosts(friends) }
}

/// The ones and tens of satisfaction, and spare desks at the back.
fn last_points() -> Phase {
    Phase {
        guarded: CONTENTMENT,
        share: 15,
        weights: weights(CONTENTMENT, HEAVIEST, &[(CONTENTMENT, 8), (ROWS, 1)]),
        heats: heats(8, 4000, 10),
        shifting: 40,
        ..fewest(ROWS)
    }
}
