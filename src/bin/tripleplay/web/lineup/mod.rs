//! The best batting order, for a coach to adjust and print.

mod order;
mod rules;

use itertools::Itertools;
use maud::{Markup, html};
use tripleplay::Progress;
use tripleplay::lineup::{Error, Lineup, Outcome, Plan, Player, Stat, Team};

use super::controls::{error, spaced};
use super::layout::{pending, placeholder};
use super::sheet::{self, Wording};
use super::{Form, Page};
use crate::views::lineup as view;
use order::Order;

pub const PAGE: Page = Page {
    path: "/lineup",
    title: "Lineup",
    purpose: "Find the batting order that scores the most, from the stats you already keep.",
    icon: "M12 21l9-9-9-9-9 9zM12 21v-4M3 12h4M21 12h-4M12 3v4",
    draw,
};

const STATS: Wording = Wording {
    title: "Team stats",
    hint: "Drop a CSV or Excel file here, or paste a table.\n\nIt needs each player's name, AB, H, 2B, 3B, HR and BB.",
    example: include_str!("../../../../../examples/team.csv"),
};

/// The fields on which the best order depends.
const BASIS: &[&str] = &["sheet", "column-", "rule-"];

fn draw(form: &mut Form, progress: &Progress) -> Markup {
    let taken = sheet::take::<Stat>(form, &STATS);
    let stats = sheet::read(form, Team::read);
    let team = stats.value();
    let (fault, results) = match team.map(|team| results(form, team, progress)) {
        Some(Ok(results)) => (None, results),
        Some(Err(fault)) => {
            (Some(fault), placeholder(&PAGE, "There is no order under these rules."))
        }
        None => (None, placeholder(&PAGE, "Bring your team's stats, or try the example.")),
    };
    html! {
        .inputs {
            (stats.panel(form, &STATS, taken.err()))
            section.panel { h2 { "League rules" } (error(fault)) (rules::controls(form, team)) }
        }
        (results)
        @for name in ["basis", "found", "proved", "order"] { (form.hidden(name)) }
    }
}

fn results(form: &mut Form, team: &Team, progress: &Progress) -> anyhow::Result<Markup> {
    rules::apply_action(form, team);
    let options = rules::options(form, team)?;
    let plan = Plan::new(team, &options)?;
    if form.get("do") == "search" {
        remember(form, team, &plan.search(progress)?);
    }
    let Some(outcome) = recall(form, &plan) else {
        return Ok(pending(form, "Find the best order"));
    };
    let mut order = Order::recall(form, &plan, &outcome.best);
    order.apply_action(form, &outcome.best);
    let lineup = plan.score(&order.names())?;
    Ok(html! {
        .results {
            section.panel { (order.draw(&outcome, &lineup)) }
            section.panel { (view::report(&plan, &outcome)) }
            @if lineup.keeps_rules { .paper.portrait { (view::picture(&plan, &lineup)) } }
        }
    })
}

/// How the form refers to one of the team's players.
fn place_in(team: &Team, player: &Player) -> usize {
    team.players().iter().take_while(|other| other.name != player.name).count()
}

/// Keeps what a search found in the form, so that neither a drag nor a reload searches again.
fn remember(form: &mut Form, team: &Team, outcome: &Outcome) {
    let places =
        |lineup: &Lineup| spaced(lineup.batters.iter().map(|batter| place_in(team, batter)));
    form.set_all("found", [&outcome.best].into_iter().chain(&outcome.runners_up).map(places));
    form.set("proved", outcome.proved);
    form.set("basis", form.digest(BASIS));
    form.remove("order");
}

fn recall<'a>(form: &Form, plan: &Plan<'a>) -> Option<Outcome<'a>> {
    if form.get("basis") != form.digest(BASIS) {
        return None;
    }
    let lineup = |places: &str| -> Result<Lineup<'a>, Error> {
        let players = places
            .split(' ')
            .filter_map(|place| plan.team().players().get(place.parse::<usize>().ok()?));
        plan.score(&players.map(|player| &player.name).collect_vec())
    };
    let mut found = form.all("found").flat_map(lineup);
    Some(Outcome {
        best: found.next()?,
        runners_up: found.collect(),
        given: plan.given(),
        proved: form.parse("proved")?,
    })
}
