//! The rule that limits how many of a kind bat in a row.

use crate::lineup::order::{Order, PlayerId, Squad};

/// At most `limit` of `members` bat in a row, round the end too.
#[derive(Clone, Copy, Debug)]
pub struct Streak {
    pub members: Squad,
    pub limit: usize,
}

impl Streak {
    pub fn holds(&self, order: Order) -> bool {
        let twice_round = order.iter().chain(&*order).scan(0, |run, &player| {
            *run = if self.members.has(player) { *run + 1 } else { 0 };
            Some(*run)
        });
        twice_round.max().is_none_or(|longest| longest <= self.limit.min(order.len() - 1))
    }

    /// How many members in a row `order` starts with, and ends with.
    pub fn edges(&self, order: Order) -> (usize, usize) {
        let is_member = |player: &&PlayerId| self.members.has(**player);
        (
            order.iter().take_while(is_member).count(),
            order.iter().rev().take_while(is_member).count(),
        )
    }

    /// Whether the last batter keeps the rule, and enough others are left to break up the rest.
    pub fn can_finish(&self, start: Order, unused: Squad, slots: usize) -> bool {
        let (leading, trailing) = self.edges(start);
        let open = slots - start.len();
        let breaks = if leading == start.len() {
            slots.div_ceil(self.limit + 1)
        } else {
            (trailing + open + leading) / (self.limit + 1)
        };
        trailing <= self.limit && breaks <= open.min(unused.less(self.members).len())
    }
}
