//! One inning, played forward as a Markov chain over outs and bases.
//!
//! Everyone who has batted is out, home or on base. So the runs follow from the number of batters
//! and the state, and neither they nor a cap on them need any further states.

use super::number::Number;
use crate::lineup::bases::{Base, Bases, ByBases, Hit, each_bases};
use crate::lineup::running::Rates;
use crate::lineup::{Chances, MAX_BATTERS};

/// What comes of an inning with a given lead-off batter.
#[derive(Clone, Copy)]
pub struct Inning<N> {
    pub runs: N,
    /// The chance that the next inning starts this many slots further on.
    pub moves_on: [N; MAX_BATTERS],
}

impl<N: Number> Inning<N> {
    #[inline(always)]
    pub fn empty(like: N) -> Self {
        Self { runs: like.constant(0.0), moves_on: like.zeros() }
    }

    #[inline(always)]
    pub fn play(
        &mut self,
        batters: &[Chances<N>],
        leadoff: usize,
        rates: &[Rates<N>; 3],
        run_cap: Option<u32>,
    ) {
        let zero = batters[0].walk.constant(-0.0);
        let mut states = [ByBases(zero.zeros()); 3];
        states[0][Bases::EMPTY] = zero.constant(1.0);
        let (mut slot, mut moved) = (leadoff, 0);
        for batted in 1.. {
            let stranded = bat(&mut states, &batters[slot], rates);
            let (mut ended, mut left) = (zero, zero);
            each_bases!(|bases| {
                ended += stranded[bases];
                left = left.plus(stranded[bases], zero.constant(bases.runners().into()));
            });
            self.runs += ended * zero.constant(f64::from(batted) - 3.0) - left;

            if let Some(cap) = run_cap.filter(|&cap| batted >= cap) {
                let capped = take_capped(&mut states, batted - cap);
                self.runs = self.runs.plus(capped, zero.constant(cap.into()));
                ended += capped;
            }
            slot = if slot + 1 == batters.len() { 0 } else { slot + 1 };
            moved = if moved + 1 == batters.len() { 0 } else { moved + 1 };
            self.moves_on[moved] += ended;

            // With two outs and the bases full, five batters have not scored.
            let is_over = run_cap.is_some_and(|cap| batted == cap + 5);
            if is_over || batted % 4 == 0 && total(&states).is_negligible() {
                break;
            }
        }
    }
}

/// Plays one plate appearance. Gives the chances of a third out, by the runners that it strands.
#[inline(always)]
fn bat<N: Number>(
    states: &mut [ByBases<N>; 3],
    batter: &Chances<N>,
    rates: &[Rates<N>; 3],
) -> ByBases<N> {
    let [none, one, two] = states;
    let mut stranded = *two;
    each_bases!(|bases| {
        stranded[bases] = two[bases] * (batter.strikeout + batter.out_in_play);
    });

    *two = reach(two, batter, &rates[2]);
    let doubled_up = make_out(one, batter, &rates[1], two);
    *one = reach(one, batter, &rates[1]);
    each_bases!(|bases| {
        // No run counts on a third out.
        stranded[bases.without(Base::First)] += doubled_up[bases];
    });

    let doubled_up = make_out(none, batter, &rates[0], one);
    *none = reach(none, batter, &rates[0]);
    each_bases!(|bases| {
        two[bases.after_double_play()] += doubled_up[bases];
    });
    stranded
}

/// Where the plays that make no out lead.
#[inline(always)]
fn reach<N: Number>(before: &ByBases<N>, batter: &Chances<N>, rates: &Rates<N>) -> ByBases<N> {
    let nothing = ByBases(batter.walk.zeros());
    // The runner on third scores on any hit, so those states need no moving of their own.
    let mut trailing = nothing;
    each_bases!(|bases| {
        trailing[bases.without(Base::Third)] += before[bases];
    });
    let (mut one_base, mut two_bases, mut any) = (nothing, nothing, nothing[Bases::EMPTY]);
    each_bases!(|bases| {
        one_base[bases.after(Hit::Single).0] += trailing[bases];
        two_bases[bases.after(Hit::Double).0] += trailing[bases];
        any += trailing[bases];
    });

    let on_first = |bases: Bases| bases.has(Base::First);
    let on_second = |bases: Bases| bases.has(Base::Second) && !bases.has(Base::First);
    let mut single = one_base;
    advance(&mut single, Base::Third, rates.scores_from_second_on_single, on_first);
    advance(&mut single, Base::Second, rates.first_to_third_on_single, on_first);
    advance(&mut two_bases, Base::Third, rates.scores_from_first_on_double, on_second);

    let mut after = nothing;
    each_bases!(|bases| {
        if on_first(bases) {
            after[bases] = (batter.single * single[bases]).plus(batter.error, one_base[bases]);
        } else if on_second(bases) {
            after[bases] = batter.double * two_bases[bases];
        }
    });
    after[Bases::EMPTY.after(Hit::Triple).0] = batter.triple * any;
    after[Bases::EMPTY.after(Hit::HomeRun).0] = batter.home_run * any;
    each_bases!(|bases| {
        after[bases.after_walk()] = after[bases.after_walk()].plus(batter.walk, before[bases]);
    });
    after
}

/// Adds the plays that make one out to `after`. Gives the double plays, by the bases before them.
#[inline(always)]
fn make_out<N: Number>(
    before: &ByBases<N>,
    batter: &Chances<N>,
    rates: &Rates<N>,
    after: &mut ByBases<N>,
) -> ByBases<N> {
    let mut in_play = *before;
    let mut doubled_up = ByBases(batter.walk.zeros());
    each_bases!(|bases| {
        in_play[bases] = before[bases] * batter.out_in_play;
        if bases.has(Base::First) {
            doubled_up[bases] = in_play[bases] * rates.double_play;
            in_play[bases] = in_play[bases] - doubled_up[bases];
        }
    });
    advance(&mut in_play, Base::Third, rates.scores_from_third_on_out, |_| true);
    advance(&mut in_play, Base::Second, rates.second_to_third_on_out, |_| true);
    advance(&mut in_play, Base::First, rates.first_to_second_on_out, |_| true);
    each_bases!(|bases| {
        after[bases] += in_play[bases].plus(before[bases], batter.strikeout);
    });
    doubled_up
}

/// The runner on `base` takes one more at `rate`. Only the `possible` states have any chance.
#[inline(always)]
fn advance<N: Number>(
    chances: &mut ByBases<N>,
    base: Base,
    rate: N,
    possible: impl Fn(Bases) -> bool,
) {
    each_bases!(|from| {
        if let Some(to) = from.after_advance(base)
            && possible(from)
        {
            chances[to] = chances[to].plus(chances[from], rate);
            chances[from] = chances[from] * (rate.constant(1.0) - rate);
        }
    });
}

/// Removes the states in which at most `spare` batters have not scored, and gives their chance.
#[inline(always)]
fn take_capped<N: Number>(states: &mut [ByBases<N>; 3], spare: u32) -> N {
    let zero = states[0][Bases::EMPTY].constant(-0.0);
    let mut capped = zero;
    for (outs, states) in (0..).zip(states) {
        each_bases!(|bases| {
            if outs + bases.runners() <= spare {
                capped += std::mem::replace(&mut states[bases], zero);
            }
        });
    }
    capped
}

#[inline(always)]
fn total<N: Number>([none, one, two]: &[ByBases<N>; 3]) -> N {
    let mut total = none[Bases::EMPTY].constant(-0.0);
    each_bases!(|bases| {
        total += none[bases] + one[bases] + two[bases];
    });
    total
}
