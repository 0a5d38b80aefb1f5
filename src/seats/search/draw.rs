//! Charts by lot.

use itertools::Itertools;
use rand::RngExt;
use rand::seq::SliceRandom;

use super::Random;
use super::layout::Layout;
use super::model::Model;
use crate::seats::Rule;

/// Any chart that keeps fixed seats and front rows with its spare desks last, each as likely.
///
/// The desks within a pupil's reach include those within any shorter reach. So when the shortest
/// draw first, each pupil has as many desks to draw from whatever was drawn before.
pub fn draw(model: &Model, random: &mut Random) -> Vec<usize> {
    let room = model.plan.room();
    let fixed = model.rules.iter().filter_map(|rule| match *rule {
        Rule::Seat { pupil, seat } => Some((pupil, room.desk_at(seat)?)),
        _ => None,
    });
    let (mut desks, mut free) = start_with(model, fixed);
    free.truncate(model.movers.len());
    let mut free = free.into_iter().peekable();
    let mut hat = Vec::new();
    for pupil in model.movers.iter().map(|&p| usize::from(p)).sorted_by_key(|&p| model.reach[p]) {
        hat.extend(free.peeking_take_while(|&desk| desk < model.reach[pupil].into()));
        desks[pupil] = hat.swap_remove(random.random_range(..hat.len()));
    }
    desks
}

/// The chart in which everyone who is not yet placed draws one of the first free desks.
pub fn complete(model: &Model, placed: &[(usize, usize)], random: &mut Random) -> Vec<usize> {
    let (mut desks, mut free) = start_with(model, placed.iter().copied());
    free.truncate(model.pupils - placed.len());
    free.shuffle(random);
    let unplaced = desks.iter_mut().filter(|desk| **desk == usize::MAX);
    unplaced.zip(free).for_each(|(desk, drawn)| *desk = drawn);
    desks
}

/// Swaps pupils at random wherever that makes no difference, so that the order in which anyone was
/// placed leaves no trace.
pub fn stir(layout: &mut Layout, random: &mut Random) {
    const SWAPS_EACH: usize = 200;
    let movers = &layout.model.movers;
    for _ in 0..SWAPS_EACH * movers.len() {
        let [a, b] =
            [(); 2].map(|()| layout.desk_of(movers[random.random_range(..movers.len())].into()));
        if layout.may_swap(a, b) {
            let change = layout.change(a, b);
            if layout.tally + change >= layout.tally {
                layout.swap(a, b, change);
            }
        }
    }
}

/// Each pupil's desk so far, and the free desks in order.
fn start_with(
    model: &Model,
    placed: impl Iterator<Item = (usize, usize)>,
) -> (Vec<usize>, Vec<usize>) {
    let mut desks = vec![usize::MAX; model.pupils];
    let mut is_free = vec![true; model.desks];
    for (pupil, desk) in placed {
        (desks[pupil], is_free[desk]) = (desk, false);
    }
    (desks, is_free.into_iter().positions(|is_free| is_free).collect())
}
