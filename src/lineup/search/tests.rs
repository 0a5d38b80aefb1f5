use proptest::prelude::*;

use super::*;
use crate::lineup::model::plain::any_model;
use crate::lineup::order::{PlayerId, Squad};
use crate::testing::{seeded, simd_levels};

#[derive(Clone, Debug)]
struct League {
    model: Model,
    locks: Vec<Option<PlayerId>>,
    streaks: Vec<Streak>,
}

impl League {
    fn players(&self) -> std::ops::Range<PlayerId> {
        0..self.model.chances.len() as PlayerId
    }

    fn space(&self) -> Space {
        let chances = |player| self.model.chances[usize::from(player)];
        let (locks, streaks) = (self.locks.clone(), self.streaks.clone());
        Space::new(self.players().collect(), locks, streaks, |a, b| chances(a) == chances(b))
    }

    fn allows(&self, order: &[PlayerId]) -> bool {
        let breaks = |streak: &Streak, start| {
            let mut window = order.iter().cycle().skip(start).take(streak.limit + 1);
            window.all(|&player| streak.members.has(player))
        };
        (0..order.len()).all(|slot| {
            self.locks[slot].is_none_or(|locked| locked == order[slot])
                && !self.streaks.iter().any(|streak| breaks(streak, slot))
        })
    }

    fn legal_orders(&self) -> impl Iterator<Item = Order> {
        let orders = self.players().permutations(self.locks.len());
        orders.filter(|order| self.allows(order)).map(Order::from_iter)
    }
}

/// Teams with twins, a bench, locks and streak rules, each now and then.
fn any_league(players: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = League> {
    use prop::collection::vec;
    let streaks = vec((any::<u16>(), 0..=7_usize), 0..=2);
    let pairs = || vec((0..60_usize, 0..60_usize), 0..=2);
    (any_model(players), 0..=2_usize, pairs(), pairs(), streaks).prop_map(
        |(mut model, bench, twins, locked, streaks)| {
            let players = model.chances.len();
            for (a, b) in twins {
                model.chances[a % players] = model.chances[b % players];
            }
            let mut locks = vec![None; (players - bench).max(4)];
            for (player, slot) in locked.into_iter().unique_by(|(player, _)| player % players) {
                let slot = slot % locks.len();
                locks[slot] = Some((player % players) as PlayerId);
            }
            let streak = |(bits, limit): (u16, usize)| {
                let members: Squad = (0..16).filter(|player| bits >> player & 1 != 0).collect();
                Streak { members, limit: [0, 1, 1, 2, 2, 2, 3, 9][limit] }
            };
            League { model, locks, streaks: streaks.into_iter().map(streak).collect() }
        },
    )
}

fn deal(space: &Space) -> Option<Order> {
    space.deal(&mut Xoshiro256PlusPlus::seed_from_u64(0), &Progress::default()).unwrap()
}

proptest! {
    #![proptest_config(seeded(300))]
    #[test]
    fn the_tree_holds_every_legal_order(league in any_league(4..=7)) {
        let space = league.space();
        let legal = league.legal_orders().map(|order| space.canonical(order)).sorted().dedup();
        let legal = legal.collect_vec();

        let mut tree = Vec::new();
        space.gather(space.root(), &mut tree);
        let rotations = tree.iter().cartesian_product(0..space.leadoffs());
        let held = rotations.map(|(order, slot)| space.canonical(order.led_by(slot)));
        prop_assert_eq!(&held.sorted().dedup().collect_vec(), &legal);

        prop_assert_eq!(deal(&space).map(|order| league.allows(&order)), legal.first().map(|_| true));
        for order in league.players().permutations(space.slots()).step_by(7) {
            prop_assert_eq!(space.allows(order.iter().copied().collect()), league.allows(&order));
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]
    #[test]
    fn every_cpu_proves_the_orders_that_score_best(league in any_league(4..=6)) {
        let (model, space, progress) = (&league.model, &league.space(), &Progress::default());
        let legal = league.legal_orders().map(|order| space.canonical(order)).unique();
        let scored = legal.map(|order| Scored { order, runs: model.runs(order) });
        let best = scored.sorted_by(Scored::rank).take(PLACES).collect_vec();
        for level in simd_levels() {
            prop_assert_eq!(&Search { model, space, level, progress }.prove().unwrap(), &best);
        }
    }
}

proptest! {
    #![proptest_config(seeded(8))]
    #[test]
    fn climbing_reaches_the_proved_best(league in any_league(7..=9)) {
        let (model, space, progress) = (&league.model, &league.space(), &Progress::default());
        let Some(given) = deal(space) else { return Ok(()) };
        let search = Search { model, space, level: Level::new(), progress };
        prop_assert_eq!(search.climb(given).unwrap()[0], search.prove().unwrap()[0]);
        prop_assert!(progress.fraction() > 0.999);

        progress.cancel();
        prop_assert_eq!((search.prove(), search.climb(given)), (Err(Cancelled), Err(Cancelled)));
    }
}
