//! Chains innings with no cap into a game, with three numbers for each slot in place of 24.
//!
//! Only a double play makes the next lead-off batter depend on the bases, and it needs no more than
//! a runner on first. Whether that runner can take second on an out does depend on the other bases.
//! It is taken to go the way that brings the better lead-off batter, which gives an upper bound.

use fearless_simd::prelude::*;

use super::BySlot;
use super::lap::{Circle, Lap, wrap};
use super::number::{Lanes, Number};
use crate::lineup::running::Rates;
use crate::lineup::{Chances, MAX_BATTERS};

/// The chances that one batter reaches first and is then doubled up.
#[derive(Clone, Copy)]
struct DoublePlays<N> {
    /// By the next batter, from no outs.
    from_none: N,
    /// By the next batter, from one out.
    from_one: N,
    /// By the batter after that, when the next makes the first out: at least and at most.
    later: [N; 2],
}

pub struct OpenGame<S: Simd> {
    double_plays: BySlot<DoublePlays<Lanes<S>>>,
    /// The runs of all later innings, by the outs in this one and by who is up with first free.
    later: [Circle<Lanes<S>>; 4],
}

impl<S: Simd> OpenGame<S> {
    #[inline(always)]
    pub fn new(zero: Lanes<S>) -> Self {
        let never = DoublePlays { from_none: zero, from_one: zero, later: [zero; 2] };
        Self { double_plays: [never; _], later: [zero.zeros(); _] }
    }

    /// Turns at least the `runs` of one inning into at least those of a game, by who leads off.
    #[inline(always)]
    pub fn bound(
        &mut self,
        innings: u32,
        batters: &[Chances<Lanes<S>>],
        rates: &[Rates<Lanes<S>>; 3],
        lap: &Lap<S>,
        runs: &mut [Lanes<S>],
    ) {
        let slots = batters.len().min(MAX_BATTERS);
        let (mut next, mut after) = (&batters[0], &batters[1]);
        for (slot, batter) in batters.iter().enumerate().rev() {
            self.double_plays[slot] = DoublePlays::new([batter, next, after], rates);
            (next, after) = (batter, next);
        }

        let [none, one, two, three] = &mut self.later;
        three[..slots].copy_from_slice(&runs[..slots]);
        for _ in 1..innings {
            wrap(slots, three);
            lap.solve(
                slots,
                two,
                #[inline(always)]
                |slot| lap.out[slot] * three[slot + 1],
            );
            // A double play is counted as one out, and then for what the second out changes.
            lap.solve(
                slots,
                one,
                #[inline(always)]
                |slot| {
                    (lap.out[slot] * two[slot + 1])
                        .plus(self.double_plays[slot].from_one, three[slot + 2] - two[slot + 2])
                },
            );
            lap.solve(
                slots,
                none,
                #[inline(always)]
                |slot| {
                    let DoublePlays { from_none, later: [least, most], .. } =
                        self.double_plays[slot];
                    let change = three[slot + 3] - two[slot + 3];
                    (least * change)
                        .max(most * change)
                        .plus(from_none, two[slot + 2] - one[slot + 2])
                        .plus(lap.out[slot], one[slot + 1])
                },
            );
            for slot in 0..slots {
                three[slot] = runs[slot] + none[slot];
            }
        }
        runs.copy_from_slice(&three[..slots]);
    }
}

impl<N: Number> DoublePlays<N> {
    #[inline(always)]
    fn new([batter, next, after]: [&Chances<N>; 3], [none, one, _]: &[Rates<N>; 3]) -> Self {
        let to_first = batter.walk + batter.single + batter.error;
        let plain_out = next.out_in_play - next.out_in_play * none.double_play;
        let most = next.strikeout + plain_out;
        let least = most - plain_out * none.first_to_second_on_out;
        let then_doubled_up = to_first * after.out_in_play * one.double_play;
        Self {
            from_none: to_first * next.out_in_play * none.double_play,
            from_one: to_first * next.out_in_play * one.double_play,
            later: [least * then_doubled_up, most * then_doubled_up],
        }
    }
}
