//! The orders that the league's rules allow, as a tree that fills one slot at a time.

use std::collections::HashSet;

use itertools::Itertools;
use rand::prelude::*;

use super::Streak;
use crate::lineup::order::{Order, PlayerId, Squad};
use crate::{Cancelled, Progress};

#[derive(Clone, Debug)]
pub struct Space {
    /// For each slot, who is locked into it.
    locks: Vec<Option<PlayerId>>,
    /// Who may bat, the locked included.
    pool: Squad,
    free: Squad,
    streaks: Vec<Streak>,
    /// The free players, split by which streak rules are about them.
    kinds: Vec<Squad>,
    /// For each player, those earlier in the team who could swap places to no effect.
    earlier_twins: Vec<Squad>,
}

/// The first slots of an order.
#[derive(Clone, Copy)]
pub struct Start {
    pub order: Order,
    unused: Squad,
}

/// All that the open slots can tell of a start.
#[derive(PartialEq, Eq, Hash)]
struct Footprint {
    open: usize,
    /// How many of each kind of player are left, as far as they could all be used.
    supply: Vec<usize>,
    edges: Vec<(usize, usize)>,
}

impl Space {
    /// Of orders that differ only in players who hit `alike` and under the same rules, the tree
    /// holds one.
    pub fn new(
        pool: Squad,
        locks: Vec<Option<PlayerId>>,
        streaks: Vec<Streak>,
        alike: impl Fn(PlayerId, PlayerId) -> bool,
    ) -> Self {
        let free = pool.less(locks.iter().flatten().copied().collect());
        let kinds = streaks.iter().fold(vec![free], |kinds, Streak { members, .. }| {
            let halves = kinds.iter().flat_map(|kind| [kind.among(*members), kind.less(*members)]);
            halves.filter(|kind| !kind.is_empty()).collect()
        });
        let earlier_twins = |player| {
            let kind = kinds.iter().filter(|kind| kind.has(player)).flat_map(|kind| kind.iter());
            kind.filter(|&other| other < player && alike(player, other)).collect()
        };
        let earlier_twins = (0..=pool.iter().last().unwrap_or(0)).map(earlier_twins).collect();
        Self { locks, pool, free, streaks, kinds, earlier_twins }
    }

    pub fn slots(&self) -> usize {
        self.locks.len()
    }

    pub fn open_slots(&self) -> impl Iterator<Item = usize> {
        self.locks.iter().positions(Option::is_none)
    }

    /// Who may bat but is not in `order`.
    pub fn bench(&self, order: Order) -> Squad {
        self.pool.less(order.iter().copied().collect())
    }

    /// How many rotations an order in the tree stands for: all of them, unless a batter is locked.
    pub fn leadoffs(&self) -> usize {
        if self.free == self.pool { self.slots() } else { 1 }
    }

    pub fn root(&self) -> Start {
        Start { order: Order::default(), unused: self.pool }
    }

    /// The ways to fill the next slot.
    pub fn branches(&self, start: Start) -> impl Iterator<Item = Start> {
        let players = self.candidates(start).iter();
        players.filter(move |&player| self.is_first_twin(player, start)).filter_map(move |player| {
            let mut next = start.then(player);
            // Of the rotations, the tree holds the one led by the earliest player.
            if start.order.is_empty() && self.leadoffs() > 1 {
                next.unused = next.unused.after(player);
                if next.unused.len() + 1 < self.slots() {
                    return None;
                }
            }
            self.can_finish(next).then_some(next)
        })
    }

    /// Adds the whole orders under `start` to `orders`.
    pub fn gather(&self, start: Start, orders: &mut Vec<Order>) {
        if start.order.len() == self.slots() {
            orders.push(start.order);
        } else if self.is_unruled(start) {
            let mut players = start.unused.iter().collect_vec();
            let mut order =
                start.order.iter().chain(&players).take(self.slots()).copied().collect();
            arrange(&mut order, start.order.len(), &mut players, orders);
        } else {
            self.branches(start).for_each(|next| self.gather(next, orders));
        }
    }

    /// Whether the unused players can follow `start` in any order, and no two to the same effect.
    fn is_unruled(&self, start: Start) -> bool {
        !start.order.is_empty()
            && self.streaks.is_empty()
            && self.locks[start.order.len()..].iter().all(Option::is_none)
            && start.unused.iter().all(|player| self.is_first_twin(player, start))
    }

    fn is_first_twin(&self, player: PlayerId, start: Start) -> bool {
        self.earlier_twins[usize::from(player)].among(start.unused).is_empty()
    }

    /// How many orders there would be under `start` with no streak rules and no twins.
    pub fn most_under(&self, start: Start) -> f64 {
        let open = self.open_slots().filter(|&slot| slot >= start.order.len()).count();
        let players = start.unused.among(self.free).len();
        (0..open).map(|taken| players.saturating_sub(taken) as f64).product()
    }

    /// Knuth's estimate of the tree's width, from random walks down it. A walk into a dead end
    /// counts as far as it got, as those starts have to be tried too.
    pub fn estimate(&self, walks: u32, rng: &mut impl Rng) -> f64 {
        // Leaning toward the larger branches steadies the estimate.
        let weight = |next: &Start| self.most_under(*next);
        let walk = |_| {
            let (mut start, mut width) = (self.root(), 1.0);
            while start.order.len() < self.slots() {
                let branches = self.branches(start).collect_vec();
                let Ok(next) = branches.choose_weighted(rng, weight) else { break };
                width *= branches.iter().map(weight).sum::<f64>() / weight(next);
                start = *next;
            }
            width
        };
        (0..walks).map(walk).sum::<f64>() / f64::from(walks)
    }

    /// Whether a whole order keeps the rules and has only batters from the pool.
    pub fn allows(&self, order: Order) -> bool {
        order.iter().all(|&player| self.pool.has(player)) && self.keeps_rules(order)
    }

    pub fn keeps_rules(&self, order: Order) -> bool {
        self.locks.iter().zip(&*order).all(|(lock, &player)| lock.is_none_or(|id| id == player))
            && self.streaks.iter().all(|streak| streak.holds(order))
    }

    /// The order that has the earliest of each set of twins, in the team's order.
    pub fn canonical(&self, order: Order) -> Order {
        let mut unused = self.pool;
        let first_twin = |&player: &PlayerId| {
            let first = |player: PlayerId| self.earlier_twins[usize::from(player)].iter().next();
            let eldest = |player| first(player).unwrap_or(player);
            let twin = unused.iter().find(|&other| eldest(other) == eldest(player));
            twin.inspect(|&twin| unused = unused.without(twin))
                .expect("twins are never used up first")
        };
        order.iter().map(first_twin).collect()
    }

    /// A random order that keeps the rules, unless there is none.
    pub fn deal(
        &self,
        rng: &mut impl Rng,
        progress: &Progress,
    ) -> Result<Option<Order>, Cancelled> {
        self.deal_from(self.root(), rng, &mut HashSet::new(), progress)
    }

    fn deal_from(
        &self,
        start: Start,
        rng: &mut impl Rng,
        tried: &mut HashSet<Footprint>,
        progress: &Progress,
    ) -> Result<Option<Order>, Cancelled> {
        progress.check()?;
        if start.order.len() == self.slots() {
            return Ok(Some(start.order));
        }
        let open = self.slots() - start.order.len();
        let supply =
            self.kinds.iter().map(|kind| kind.among(start.unused).len().min(open)).collect();
        let edges = self.streaks.iter().map(|streak| streak.edges(start.order)).collect();
        if !tried.insert(Footprint { open, supply, edges }) {
            return Ok(None);
        }
        let mut players = self.candidates(start).iter().collect_vec();
        players.shuffle(rng);
        let kind = |&player: &PlayerId| self.kinds.iter().position(|kind| kind.has(player));
        for player in players.into_iter().unique_by(kind) {
            let next = start.then(player);
            if self.can_finish(next)
                && let Some(order) = self.deal_from(next, rng, tried, progress)?
            {
                return Ok(Some(order));
            }
        }
        Ok(None)
    }

    fn candidates(&self, start: Start) -> Squad {
        match self.locks[start.order.len()] {
            Some(locked) => Squad::from_iter([locked]),
            None => start.unused.among(self.free),
        }
    }

    fn can_finish(&self, start: Start) -> bool {
        self.streaks.iter().all(|streak| streak.can_finish(start.order, start.unused, self.slots()))
    }
}

/// Adds every way to fill `order` from `slot` on with `players`.
fn arrange(order: &mut Order, slot: usize, players: &mut [PlayerId], orders: &mut Vec<Order>) {
    for next in 0..players.len() {
        players.swap(0, next);
        order[slot] = players[0];
        if slot + 1 == order.len() {
            orders.push(*order);
        } else {
            arrange(order, slot + 1, &mut players[1..], orders);
        }
        players.swap(0, next);
    }
}

impl Start {
    fn then(self, player: PlayerId) -> Self {
        Self { order: self.order.then(player), unused: self.unused.without(player) }
    }
}
