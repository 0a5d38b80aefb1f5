//! The order on the page, which starts as the best and is then the coach's to move about.

use itertools::Itertools;
use maud::{Markup, html};
use tripleplay::lineup::{Lineup, Outcome, Plan, Player};
use tripleplay::prose;

use super::{Form, place_in};
use crate::views::lineup::rate;
use crate::web::controls::{figure, icon, spaced};

const UP: &str = "M6 15l6-6 6 6";
const DOWN: &str = "M6 9l6 6 6-6";
const PADLOCK: &str = "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3";

pub struct Order<'a> {
    plan: &'a Plan<'a>,
    /// Those who bat, and then the bench.
    players: Vec<&'a Player>,
    batters: usize,
}

impl<'a> Order<'a> {
    pub fn recall(form: &Form, plan: &'a Plan, best: &Lineup<'a>) -> Self {
        let moved =
            form.numbers("order").into_iter().filter_map(|place| plan.team().players().get(place));
        let players = moved.chain(best.batters.iter().copied()).chain(plan.playing());
        let players = players.unique_by(|player| &player.name).collect();
        Self { plan, players, batters: best.batters.len() }
    }

    /// `move FROM TO`, and `best` to start again.
    pub fn apply_action(&mut self, form: &mut Form, best: &Lineup<'a>) {
        match form.action().parts() {
            ("move", &[from, to]) => self.shift(from, to),
            ("best", _) => *self = Self::recall(&Form::default(), self.plan, best),
            _ => {}
        }
        form.set(
            "order",
            spaced(self.players.iter().map(|player| place_in(self.plan.team(), player))),
        );
    }

    /// Those in between make way, around the locked batters.
    fn shift(&mut self, mut from: usize, to: usize) {
        let movable = self.movable();
        if movable.contains(&from) && movable.contains(&to) {
            let path = movable.into_iter().filter(|&at| from.min(to) <= at && at <= from.max(to));
            for next in path.sorted_by_key(|at| at.abs_diff(from)) {
                self.players.swap(from, next);
                from = next;
            }
        }
    }

    fn movable(&self) -> Vec<usize> {
        let is_locked =
            |at: usize| self.plan.options().locks.iter().any(|lock| lock.slot == at + 1);
        (0..self.players.len()).filter(|&at| !is_locked(at)).collect()
    }

    /// Of those who bat.
    pub fn names(&self) -> Vec<&str> {
        self.players[..self.batters].iter().map(|player| &*player.name).collect()
    }

    pub fn draw(&self, Outcome { best, given, proved, .. }: &Outcome, lineup: &Lineup) -> Markup {
        let verdict = prose::best(*proved);
        let against =
            |other: &Lineup| format!("{:+.3}", lineup.runs - other.runs).replace('-', "−");
        html! {
            .figures role="status" {
                (figure("Runs a game", format!("{:.3}", lineup.runs), html! {
                    @if lineup == best { b.good { (verdict) } } @else { b.bad { (against(best)) " on the " (verdict) } }
                }))
                (figure("Against the file's order", against(given), html! {}))
            }
            p.error { @if !lineup.keeps_rules { "This order breaks a league rule, so it has no card." } }
            ol.batters { @for at in 0..self.players.len() { (self.batter(at)) } }
            .row {
                button.primary name="do" value="print" disabled[!lineup.keeps_rules] { "Print the card" }
                button name="do" value="best" disabled[lineup == best] { "Back to the best" }
                p.aside { "Drag a batter to try another order. Lock one, and the rest are sorted around." }
            }
        }
    }

    fn batter(&self, at: usize) -> Markup {
        let (player, movable) = (self.players[at], self.movable());
        let (name, place, chances) =
            (&player.name, place_in(self.plan.team(), player), self.plan.chances(player));
        let is_locked = !movable.contains(&at);
        let step = |way: &str, drawing, to: Option<&usize>| {
            html! {
                button.quiet id={ (way) (place) } name="do" value={ "move " (at) " " (to.unwrap_or(&at)) }
                    aria-label={ "Move " (name) " " (way) } disabled[is_locked] { (icon(drawing)) }
            }
        };
        let lock =
            if is_locked { format!("unlock {place}") } else { format!("lock {place} {}", at + 1) };
        html! {
            li.bench[at >= self.batters] draggable=(!is_locked) data-drag={ "move " (at) } data-drop=[(!is_locked).then_some(at)] {
                b { @if at < self.batters { (at + 1) } @else { "–" } }
                span.name { (name) }
                small { "OBP " (rate(chances.on_base())) " · SLG " (rate(chances.slugging())) }
                (step("up", UP, movable.iter().rfind(|&&other| other < at)))
                (step("down", DOWN, movable.iter().find(|&&other| other > at)))
                button.quiet id={ "lock" (place) } name="do" value=(lock) aria-label={ "Lock " (name) }
                    aria-pressed=(is_locked) disabled[at >= self.batters] { (icon(PADLOCK)) }
            }
        }
    }
}
