//! Naming why rules cannot all hold.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{Outcome, Rule, first_rows, place};
use crate::prose::{count, list};
use crate::seats::{Class, Room};
use crate::{Cancelled, Progress};

/// Why no chart keeps every rule.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{reason}")]
#[non_exhaustive]
pub struct Conflict {
    /// The pupils concerned, in the roster's order.
    pub pupils: Vec<usize>,
    /// The rules concerned.
    pub rules: Vec<Rule>,
    /// The conflict in words.
    pub reason: String,
    /// False where the search gave up, so that a chart may yet exist.
    pub proved: bool,
}

impl Conflict {
    fn new(rules: Vec<Rule>, reason: String, proved: bool) -> Self {
        Self { pupils: pupils_of(&rules), rules, reason, proved }
    }
}

fn pupils_of(rules: &[Rule]) -> Vec<usize> {
    rules.iter().flat_map(|rule| rule.pupils()).sorted().dedup().collect()
}

/// Finds where too many pupils need the same desks: the room's, one seat, or the first rows.
pub fn count_desks(class: &Class, room: &Room, rules: &[Rule]) -> Result<(), Conflict> {
    let (pupils, desks) = (class.pupils().len(), room.desks().len());
    if pupils > desks {
        let (need, has) = (count(pupils, "pupil"), count(desks, "desk"));
        let reason = format!("{need} need a desk, and the room has {has}");
        let pupils = (0..pupils).collect();
        return Err(Conflict { pupils, rules: Vec::new(), reason, proved: true });
    }
    let crowd = |place: String, desks: usize, is_in: &dyn Fn(Rule) -> bool| {
        let rules = rules.iter().copied().filter(|&rule| is_in(rule)).collect_vec();
        let pupils = pupils_of(&rules);
        let names = || names(class, &pupils);
        let reason = match (pupils.len(), desks) {
            (need, has) if need <= has => return Ok(()),
            (_, 0) => format!("{} must sit at {place}, and the room has no such desk", names()),
            (need, has) => {
                let (need, has) = (count(need, "pupil"), count(has, "desk"));
                format!("{need} need {place}, with only {has}: {}", names())
            }
        };
        Err(Conflict::new(rules, reason, true))
    };
    let seat_of = |rule| if let Rule::Seat { seat, .. } = rule { Some(seat) } else { None };
    let seats = rules.iter().filter_map(|&rule| seat_of(rule)).unique().collect_vec();
    for seat in seats {
        let desks = usize::from(room.desk_at(seat).is_some());
        crowd(seat.to_string(), desks, &|rule| seat_of(rule) == Some(seat))?;
    }
    let last_row = |rule| match rule {
        Rule::Apart(..) => None,
        Rule::Front { rows, .. } => Some(rows),
        Rule::Seat { seat, .. } => Some(seat.row),
    };
    for rows in rules.iter().filter_map(|&rule| last_row(rule)).sorted().dedup() {
        let is_within = |rule| last_row(rule).is_some_and(|last| last <= rows);
        crowd(first_rows(rows), room.desks_within(rows), &is_within)?;
    }
    Ok(())
}

/// Cuts rules that cannot all hold down to some from which none can be dropped.
///
/// `steps` bounds the work. Where it does not settle whether a rule is needed, the reason says so.
pub fn explain(
    class: &Class,
    room: &Room,
    rules: &[Rule],
    mut steps: u64,
    progress: &Progress,
) -> Result<Conflict, Cancelled> {
    let mut rules = rules.to_vec();
    let mut is_least = true;
    // Whole runs of rules go first, as most have no part in the conflict.
    let mut run = rules.len();
    while run > 1 {
        run = run.div_ceil(2);
        let mut start = 0;
        while start < rules.len() && steps > 0 {
            progress.check()?;
            let rest = [&rules[..start], &rules[rules.len().min(start + run)..]].concat();
            let (outcome, spent) = place(room, &rest, steps / 8);
            steps = steps.saturating_sub(spent);
            match outcome {
                Outcome::Impossible => rules = rest,
                _ => start += run,
            }
            is_least &= run > 1 || outcome != Outcome::GaveUp;
        }
    }
    let mut reason = format!("these rules cannot all hold: {}", describe(class, &rules));
    if !is_least || steps == 0 {
        reason += ". Fewer of them may already conflict";
    }
    Ok(Conflict::new(rules, reason, true))
}

/// The search found neither a chart nor a proof. `broken` are the rules that it came nearest with.
pub fn gave_up(class: &Class, broken: Vec<Rule>) -> Conflict {
    let reason = format!(
        "the search gave up: it found no chart that keeps every rule, though there may be one. \
         Try more effort or a larger room. The nearest chart broke only this: {}",
        describe(class, &broken)
    );
    Conflict::new(broken, reason, false)
}

/// Tells the bans of one pupil, or of several who are all apart from each other, as one.
fn describe(class: &Class, rules: &[Rule]) -> String {
    let (mut bans, places): (Vec<Rule>, Vec<Rule>) =
        rules.iter().partition(|rule| matches!(rule, Rule::Apart(..)));
    let mut told = places.iter().map(|rule| rule.describe(class)).collect_vec();
    let banned = pupils_of(&bans);
    if banned.len() > 2 && bans.len() == banned.len() * (banned.len() - 1) / 2 {
        told.push(format!("{} must all be apart from each other", names(class, &banned)));
        bans.clear();
    }
    while let Some((pupil, _)) = (bans.iter().flat_map(|ban| ban.pupils()).counts().into_iter())
        .max_by_key(|&(pupil, bans)| (bans, Reverse(pupil)))
    {
        let own = bans.extract_if(.., |ban| ban.pupils().contains(&pupil)).collect_vec();
        let others = pupils_of(&own).into_iter().filter(|&other| other != pupil).collect_vec();
        told.push(format!("{} must be apart from {}", class.label(pupil), names(class, &others)));
    }
    told.join("; ")
}

fn names(class: &Class, pupils: &[usize]) -> String {
    list(pupils.iter().map(|&pupil| class.label(pupil)), "and")
}
