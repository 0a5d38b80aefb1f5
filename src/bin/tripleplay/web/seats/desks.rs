//! The chart as desks to swap and pin, with what a swap would cost and what the last one did.

use std::collections::HashMap;

use itertools::Itertools;
use maud::{Markup, html};
use tripleplay::prose::number;
use tripleplay::seats::{Chart, Goal, Score, View};

use super::seating::{Seating, swapped};
use crate::views::seats::Poster;
use crate::web::controls::{figure, icon};

const PIN: &str = "M9 4h6l-1 6 3 4H7l3-4zM12 14v6";
/// Scoring every swap takes time by the square of the desks.
const MOST_SWAPS_SCORED: usize = 250;

/// Each count that matters to the plan, and how the last change moved it.
pub fn figures(chart: &Chart, before: Option<&Chart>) -> Markup {
    let (plan, score) = (chart.plan(), chart.score());
    let before = before.map_or(score, Chart::score);
    let show = |label: &str, count: fn(&Score) -> usize, worth: isize| {
        let rise = count(&score) as isize - count(&before) as isize;
        figure(label, number(count(&score)), change(rise, worth))
    };
    html! {
        .figures role="status" {
            (figure("Pupils", number(plan.class().pupils().len()), html! {}))
            @if score.wishes > 0 {
                (show("Alone", |score| score.alone, -1))
                (show(&format!("Wishes met, of {}", number(score.wishes)), |score| score.wishes_met, 1))
            }
            @if plan.goal() == Goal::Satisfaction { (show("Satisfaction", |score| score.satisfaction, 1)) }
            @if plan.has_previous() { (show("Repeated partners", |score| score.repeats, -1)) }
            @if plan.mixes() { (show("Unmixed pairs", |score| score.unmixed, -1)) }
        }
    }
}

/// `worth` is 1 where more is better, and -1 where it is worse.
fn change(rise: isize, worth: isize) -> Markup {
    html! { @if rise != 0 { b.good[rise * worth > 0].bad[rise * worth < 0] { (format!("{rise:+}").replace('-', "−")) } } }
}

pub fn broken_rules(chart: &Chart) -> Option<String> {
    let broken =
        chart.broken_rules().iter().map(|rule| rule.describe(chart.plan().class())).join("; ");
    (!broken.is_empty())
        .then(|| format!("This chart breaks a rule, so it cannot be printed or saved: {broken}."))
}

pub fn draw(poster: Poster, seating: &Seating) -> Markup {
    let (chart, room) = (poster.chart, poster.chart.plan().room());
    let (occupants, alone, score) = (chart.occupants(), chart.alone(), chart.score());
    let desk_at: HashMap<_, _> = poster
        .desks()
        .enumerate()
        .map(|(desk, shown)| ((shown.x, shown.y), (desk, shown)))
        .collect();
    let aisles = (0..room.width()).map(|x| desk_at.keys().all(|place| place.0 != x)).collect_vec();
    let chooser = seating.picked.and_then(|desk| occupants[desk]);
    let is_wished = |pupil| {
        chooser.is_some_and(|chooser| chart.plan().class().wishes(chooser).contains(&pupil))
    };
    let front = html! { p.front { "Front" } };
    html! {
        .scrolls {
            .classroom {
                @if poster.view == View::Pupils { (front) }
                table { @for y in 0..room.depth() { tr { @for (x, &is_aisle) in aisles.iter().enumerate() {
                    @match desk_at.get(&(x, y)) {
                        None => td.aisle[is_aisle] {},
                        Some(&(desk, ref shown)) => {
                            @let pupil = occupants[desk];
                            td.desk.at-table[shown.desk.table.is_some()].empty[pupil.is_none()]
                                .alone[pupil.is_some_and(|pupil| alone.contains(&pupil))].wished[pupil.is_some_and(is_wished)]
                                draggable="true" data-drag={ "swap " (desk) } data-drop=(desk) {
                                button.name name="do" value={ "pick " (desk) } title=(shown.desk.seat) aria-pressed=(seating.picked == Some(desk)) {
                                    (shown.name.unwrap_or("empty"))
                                }
                                @if let Some(picked) = seating.picked && picked != desk && occupants.len() <= MOST_SWAPS_SCORED {
                                    span.cost { (cost(chart, &score, picked, desk)) }
                                }
                                @if let Some((pupil, name)) = pupil.zip(shown.name) {
                                    button.pin name="do" value={ "pin " (pupil) } aria-label={ "Pin " (name) } aria-pressed=(seating.is_pinned(pupil)) { (icon(PIN)) }
                                }
                            }
                        }
                    }
                } } } }
                @if poster.view == View::Teacher { (front) }
            }
        }
        p.aside {
            @if seating.picked.is_some() {
                "Now choose the desk to swap with. Each shows the wishes that the swap would gain or lose, \
                 and those wished for are green."
            } @else {
                "Tap two desks to swap them, or drag one onto another. A pinned pupil stays put in a reshuffle."
                @if !alone.is_empty() { " A dashed border marks who is alone." }
            }
        }
    }
}

fn cost(chart: &Chart, score: &Score, a: usize, b: usize) -> Markup {
    match swapped(chart, a, b) {
        Some(after) if after.broken_rules().is_empty() => {
            change(after.score().wishes_met as isize - score.wishes_met as isize, 1)
        }
        _ => html! { b.bad { "rule" } },
    }
}
