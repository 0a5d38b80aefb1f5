//! The chart as the teacher has it, and what each button does to it.

use itertools::Itertools;
use tripleplay::seats::{Chart, NoChart, Plan, Search};
use tripleplay::{Progress, fresh_seed};

use super::Form;
use crate::views::seats::Origin;
use crate::web::controls::spaced;

/// Where a [`Seating`] is kept between requests.
pub const FIELDS: [&str; 6] = ["basis", "desks", "before", "pin", "picked", "seed"];
/// The fields that a chart is made for. When one changes, so must the chart.
const BASIS: &[&str] = &["sheet", "column-", "room-", "aim-"];

pub struct Seating<'a> {
    plan: &'a Plan<'a>,
    pub chart: Option<Chart<'a>>,
    /// The chart before the last change.
    pub before: Option<Chart<'a>>,
    /// Pupils, and the desks at which a search must leave them.
    pub pins: Vec<(usize, usize)>,
    /// The first desk of a swap.
    pub picked: Option<usize>,
    pub origin: Origin,
}

impl<'a> Seating<'a> {
    pub fn recall(form: &Form, plan: &'a Plan) -> Self {
        let is_current = form.get("basis") == form.digest(BASIS);
        let chart = |name| plan.chart(form.numbers(name)).ok().filter(|_| is_current);
        // A pin names its seat and its pupil, so that it outlasts a change to the roster or the room.
        let pins = form.all("pin").filter_map(|pin| {
            let (seat, label) = pin.split_once(' ')?;
            let pupil = plan.class().pupils().iter().position(|pupil| pupil.label == label)?;
            Some((pupil, plan.room().desk_at(seat.parse().ok()?)?))
        });
        Self {
            plan,
            chart: chart("desks"),
            before: chart("before"),
            pins: pins.collect(),
            picked: form
                .parse("picked")
                .filter(|&desk| is_current && desk < plan.room().desks().len()),
            origin: form.parse("seed").map_or(Origin::Adjusted, |seed| Origin::Search { seed }),
        }
    }

    pub fn remember(&self, form: &mut Form) {
        // Until a search succeeds, taking back the change brings back the chart.
        if let Some(chart) = &self.chart {
            form.set("basis", form.digest(BASIS));
            form.set("desks", spaced(chart.desks()));
            form.set_all("before", self.before.as_ref().map(|before| spaced(before.desks())));
        }
        let (pupils, desks) = (self.plan.class().pupils(), self.plan.room().desks());
        form.set_all(
            "pin",
            self.pins
                .iter()
                .map(|&(pupil, desk)| format!("{} {}", desks[desk].seat, pupils[pupil].label)),
        );
        form.set_all("picked", self.picked);
        form.set_all(
            "seed",
            if let Origin::Search { seed } = self.origin { Some(seed) } else { None },
        );
    }

    pub fn apply_action(&mut self, form: &Form, progress: &Progress) -> Result<(), NoChart> {
        match (form.action().parts(), self.picked) {
            (("search", _), _) => self.search(progress)?,
            (("pick", &[desk]), None) => {
                self.picked = Some(desk).filter(|&desk| desk < self.plan.room().desks().len())
            }
            (("pick", &[desk]), Some(picked)) if desk == picked => self.picked = None,
            (("pick", &[a]), Some(b)) | (("swap", &[a, b]), _) if a != b => {
                if let Some(swapped) = self.chart.as_ref().and_then(|chart| swapped(chart, a, b)) {
                    self.change_to(swapped, Origin::Adjusted);
                }
            }
            (("undo", _), _) => {
                if let Some(before) = self.before.take() {
                    self.change_to(before, Origin::Adjusted);
                    self.before = None;
                }
            }
            (("pin", &[pupil]), _) if self.is_pinned(pupil) => {
                self.pins.retain(|pin| pin.0 != pupil)
            }
            (("pin", &[pupil]), _) => {
                self.pins.extend(
                    self.chart.as_ref().and_then(|chart| Some((pupil, *chart.desks().get(pupil)?))),
                );
            }
            (("unpin", _), _) => self.pins.clear(),
            _ => {}
        }
        Ok(())
    }

    pub fn is_pinned(&self, pupil: usize) -> bool {
        self.pins.iter().any(|pin| pin.0 == pupil)
    }

    fn search(&mut self, progress: &Progress) -> Result<(), NoChart> {
        let seed = fresh_seed();
        let chart =
            self.plan.search(&Search { pins: self.pins.clone(), ..Search::new(seed) }, progress)?;
        self.change_to(
            chart,
            if self.pins.is_empty() { Origin::Search { seed } } else { Origin::Adjusted },
        );
        Ok(())
    }

    /// A pin goes along with its pupil.
    fn change_to(&mut self, chart: Chart<'a>, origin: Origin) {
        self.pins.iter_mut().for_each(|(pupil, desk)| *desk = chart.desks()[*pupil]);
        self.before = self.chart.replace(chart);
        (self.picked, self.origin) = (None, origin);
    }
}

/// The chart with whoever is at each of two desks at the other.
pub fn swapped<'a>(chart: &Chart<'a>, a: usize, b: usize) -> Option<Chart<'a>> {
    let other = |&desk| {
        if desk == a {
            b
        } else if desk == b {
            a
        } else {
            desk
        }
    };
    chart.plan().chart(chart.desks().iter().map(other).collect_vec()).ok()
}
