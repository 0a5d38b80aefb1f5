//! For more orders than can be tried: climb from random orders, and kick each summit to climb again.

use itertools::{Itertools, iproduct};
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rayon::prelude::*;

use super::{Leaders, PLACES, Scored, Search};
use crate::Cancelled;
use crate::lineup::order::Order;

/// Four were enough on every team tried.
const STARTS: u64 = 32;
const KICKS: u64 = 6;
const MOVES_A_KICK: usize = 3;
/// A smaller gain than this is no reason to climb on.
const FLAT: f64 = 1e-9;

impl Search<'_> {
    /// The best orders found, best first. None is worse than `given`, if that keeps the rules.
    pub fn climb(&self, given: Order) -> Result<Vec<Scored>, Cancelled> {
        let leaders = Leaders::new(PLACES);
        self.progress.start(STARTS * KICKS);
        (0..STARTS).into_par_iter().try_for_each(|seed| {
            let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
            let start = match seed {
                0 if self.space.allows(given) => given,
                _ => self.space.deal(rng, self.progress)?.expect("the rules can hold"),
            };
            let mut best = self.summit(start)?;
            for _ in 0..KICKS {
                let kick = |order, _| *self.neighbours(order).choose(rng).unwrap_or(&order);
                let summit = self.summit((0..MOVES_A_KICK).fold(best.order, kick))?;
                leaders.offer(summit);
                best = std::cmp::min_by(best, summit, Scored::rank);
                self.progress.advance(1)?;
            }
            leaders.offer(best);
            Ok(())
        })?;

        // The runners-up are more often next to the best than on summits of their own.
        let mut searched = Vec::new();
        while let Some(leader) = leaders.ranked().into_iter().find(|s| !searched.contains(s))
            && searched.len() < 4 * PLACES
        {
            self.sift(&self.neighbours(leader.order), &leaders)?;
            searched.push(leader);
        }
        Ok(leaders.ranked())
    }

    /// Moves to the best neighbour for as long as that gains anything.
    fn summit(&self, start: Order) -> Result<Scored, Cancelled> {
        let leader = Leaders::new(1);
        self.sift(&[start], &leader)?;
        loop {
            let here = leader.ranked()[0];
            self.sift(&self.neighbours(here.order), &leader)?;
            if leader.floor() < here.runs + FLAT {
                return Ok(leader.ranked()[0]);
            }
        }
    }

    /// The allowed orders in which two batters swap, one moves, or one comes off the bench.
    fn neighbours(&self, order: Order) -> Vec<Order> {
        let open = self.space.open_slots().collect_vec();
        let movable: Order = open.iter().map(|&slot| order[slot]).collect();
        let mut neighbours = Vec::new();
        let mut try_change = |change: &dyn Fn(&mut Order)| {
            let (mut changed, mut neighbour) = (movable, order);
            change(&mut changed);
            open.iter().zip(&*changed).for_each(|(&slot, &player)| neighbour[slot] = player);
            if self.space.allows(neighbour) {
                neighbours.push(neighbour);
            }
        };
        for [a, b] in (0..open.len()).array_combinations() {
            try_change(&|order| order.swap(a, b));
            if b > a + 1 {
                try_change(&|order| order[a..=b].rotate_left(1));
                try_change(&|order| order[a..=b].rotate_right(1));
            }
        }
        for (slot, substitute) in iproduct!(0..open.len(), self.space.bench(order).iter()) {
            try_change(&|order| order[slot] = substitute);
        }
        neighbours
    }
}
