//! The league's rules: their controls, and the options that they stand for.

use itertools::Itertools;
use maud::{Markup, html};
use tripleplay::lineup::{Lock, MaxStreak, Options, Running, Team};

use super::Form;
use crate::web::controls::{CROSS, icon, select};

/// The most batters in a row that the menu offers.
const LONGEST_STREAK: usize = 5;

/// Rules about players or columns that the stats no longer have are passed over.
pub fn options(form: &Form, team: &Team) -> anyhow::Result<Options> {
    let usual = Options::default();
    let names = || team.players().iter().map(|player| player.name.clone());
    Ok(Options {
        innings: form.number("rule-innings", "Innings")?.unwrap_or(usual.innings),
        run_cap: form.number("rule-cap", "Run cap")?,
        open_last_inning: form.has("rule-open") && form.has("rule-cap"),
        batters: form.number("rule-batters", "Batters")?,
        without: names().filter(|name| is_away(form, name)).collect(),
        locks: locks(form, team),
        max_streaks: streaks(form, team).into_iter().map(|(_, streak)| streak).collect(),
        running: Running::named(form.get("rule-running")).unwrap_or(usual.running),
        raw: form.has("rule-raw"),
        prove: form.has("rule-prove"),
        ..usual
    })
}

/// `lock PLAYER SLOT` and `unlock PLAYER`.
pub fn apply_action(form: &mut Form, team: &Team) {
    let action = form.action();
    let (player, slot) = match action.parts() {
        ("lock", &[player, slot]) => (player, Some(slot)),
        ("unlock", &[player]) => (player, None),
        _ => return,
    };
    let Some(name) = team.players().get(player).map(|player| player.name.clone()) else { return };
    let mut locks = locks(form, team);
    locks.retain(|lock| lock.name != name);
    locks.extend(slot.map(|slot| Lock { name, slot }));
    form.set_all("rule-lock", locks.iter().map(|lock| format!("{}={}", lock.name, lock.slot)));
}

fn is_away(form: &Form, name: &str) -> bool {
    form.all("rule-without").contains(&name)
}

fn locks(form: &Form, team: &Team) -> Vec<Lock> {
    let plays = |name: &str| team.players().iter().any(|p| p.name == name) && !is_away(form, name);
    form.all("rule-lock").flat_map(str::parse).filter(|lock: &Lock| plays(&lock.name)).collect()
}

/// Each rule that is chosen, with its value in the menu.
fn streaks<'a>(form: &'a Form, team: &Team) -> Vec<(&'a str, MaxStreak)> {
    let offered = streak_menu(team);
    let chosen = form.all("rule-streak").filter(|&value| offered.iter().any(|one| one.0 == value));
    chosen.filter_map(|value| Some((value, value.parse().ok()?))).collect()
}

/// Limits on each word that some players share in a column, such as `M` or `L`.
fn streak_menu(team: &Team) -> Vec<(String, String)> {
    let groups = team.headers().unique().flat_map(|header| {
        let cells = team.players().iter().filter_map(|player| team.cell(player, header));
        let words = cells.filter(|cell| cell.contains(char::is_alphabetic)).duplicates();
        words.sorted().map(move |word| (header, word))
    });
    let rule = |((header, word), limit)| {
        (format!("{header}={word}:{limit}"), format!("{header} {word}: at most {limit} in a row"))
    };
    groups.cartesian_product(1..=LONGEST_STREAK).map(rule).collect()
}

pub fn controls(form: &Form, team: Option<&Team>) -> Markup {
    let running = [("", "As in the major leagues"), ("station", "Only as far as the hit")];
    html! {
        .fields {
            (form.number_box("rule-innings", "Innings", Options::default().innings))
            (form.number_box("rule-cap", "Run cap", "none"))
            (form.number_box("rule-batters", "Batters", "auto"))
        }
        (form.check_box("rule-open", "No cap in the last inning"))
        details {
            summary { "The model" }
            (form.select("rule-running", "Runners advance", running))
            (form.check_box("rule-raw", "Trust small samples as they are"))
            (form.check_box("rule-prove", "Try every order, however long it takes"))
        }
        @match team {
            Some(team) => (about_players(form, team)),
            None => { (form.hidden("rule-without")) (form.hidden("rule-streak")) }
        }
        (form.hidden("rule-lock"))
    }
}

fn about_players(form: &Form, team: &Team) -> Markup {
    let menu = streak_menu(team);
    let choose = |value| {
        let none = (String::new(), "No limit".to_owned());
        select("rule-streak", "Batters in a row", value, [none].into_iter().chain(menu.clone()))
    };
    let locks = locks(form, team);
    html! {
        details {
            summary { "Not playing today" }
            .fields.wide { @for player in team.players() {
                label.check {
                    input type="checkbox" name="rule-without" value=(player.name) checked[is_away(form, &player.name)];
                    (player.name)
                }
            } }
        }
        @for (value, _) in streaks(form, team) { (choose(value)) }
        @if !menu.is_empty() { (choose("")) }
        .row { @for (place, player) in team.players().iter().enumerate() {
            @if let Some(lock) = locks.iter().find(|lock| lock.name == player.name) {
                button.chip name="do" value={ "unlock " (place) } title="Unlock" {
                    (lock.name) " in slot " (lock.slot) (icon(CROSS))
                }
            }
        } }
    }
}
