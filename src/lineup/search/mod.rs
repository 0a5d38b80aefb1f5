//! Finds the best orders: by trying all of them, or by climbing where they are too many.
//!
//! Either way, orders are sifted in bulk. A fast ceiling on its runs rules out nearly every order,
//! and the few that might lead are scored exactly.

mod climb;
mod leaders;
mod space;
mod streak;
#[cfg(test)]
mod tests;

use fearless_simd::Level;
use itertools::Itertools;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rayon::prelude::*;

use super::model::Model;
use super::order::Order;
use crate::{Cancelled, Progress};
use leaders::Leaders;
pub use leaders::Scored;
pub use space::Space;
use space::Start;
pub use streak::Streak;

/// How many orders a search gives.
pub const PLACES: usize = 5;
/// The most orders that are sifted together.
const BULK: f64 = 5040.0;
/// The steps of progress that the tree shares out among its branches.
const WHOLE_TREE: u64 = 1 << 62;

pub struct Search<'a> {
    pub model: &'a Model,
    pub space: &'a Space,
    pub level: Level,
    pub progress: &'a Progress,
}

impl Search<'_> {
    /// Whether trying every order takes about a second at most. It always does for ten batters.
    pub fn is_quick_to_prove(&self) -> bool {
        const TEN_BATTERS: f64 = 362_880.0;
        let orders = self.space.estimate(64, &mut Xoshiro256PlusPlus::seed_from_u64(0));
        orders <= TEN_BATTERS.max(self.orders_a_second())
    }

    /// Roughly, on two cores. No clock is read, so that every machine gives the same answer.
    fn orders_a_second(&self) -> f64 {
        let (slots, innings) = (self.space.slots() as f64, f64::from(self.model.innings));
        let nanoseconds_a_slot = match self.model.run_cap {
            None => 3.0 + 0.4 * innings,
            Some(cap) => 6.0 + 3.0 * f64::from(cap + 5) + 0.04 * slots * innings,
        };
        1e9 / (slots * nanoseconds_a_slot)
    }

    /// The best orders of all, best first.
    pub fn prove(&self) -> Result<Vec<Scored>, Cancelled> {
        let leaders = Leaders::new(PLACES);
        self.progress.start(WHOLE_TREE);
        self.visit(self.space.root(), WHOLE_TREE, &leaders)?;
        Ok(leaders.ranked())
    }

    fn visit(&self, start: Start, share: u64, leaders: &Leaders) -> Result<(), Cancelled> {
        let most = self.space.most_under(start);
        if most <= BULK {
            let mut orders = Vec::with_capacity(most as usize);
            self.space.gather(start, &mut orders);
            self.sift(&orders, leaders)?;
            return self.progress.advance(share);
        }
        let branches = self.space.branches(start).collect_vec();
        if branches.is_empty() {
            return self.progress.advance(share);
        }
        let total: f64 = branches.iter().map(|&next| self.space.most_under(next)).sum();
        branches.into_par_iter().with_max_len(1).try_for_each(|next| {
            self.visit(next, (share as f64 * self.space.most_under(next) / total) as u64, leaders)
        })
    }

    /// Offers `leaders` each of `orders`, and each allowed rotation, that could take a place.
    fn sift(&self, orders: &[Order], leaders: &Leaders) -> Result<(), Cancelled> {
        let leadoffs = self.space.leadoffs();
        let ceilings = self.model.ceilings(self.level, orders, leadoffs);
        let floor = leaders.floor();
        let hopefuls = ceilings.into_iter().map(f64::from).zip(orders);
        let hopefuls = hopefuls.filter(|&(ceiling, _)| ceiling >= floor);
        for (ceiling, &order) in hopefuls.sorted_unstable_by(|a, b| b.0.total_cmp(&a.0)) {
            self.progress.check()?;
            let floor = leaders.floor();
            if ceiling < floor {
                break;
            }
            for (slot, &runs) in self.model.runs_by_leadoff(order)[..leadoffs].iter().enumerate() {
                if runs >= floor {
                    leaders.offer(Scored { order: self.space.canonical(order.led_by(slot)), runs });
                }
            }
        }
        Ok(())
    }
}
