//! A seating chart, for a teacher to adjust, print and keep.

mod desks;
mod earlier;
mod room;
mod seating;

use axum::extract::Path;
use axum::http::StatusCode;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use maud::{Markup, html};
use tripleplay::Progress;
use tripleplay::seats::{Chart, Class, NoChart, Plan, Room, RosterField};

use super::controls::error;
use super::layout::{pending, placeholder};
use super::sheet::{self, Wording};
use super::{Form, Page};
use crate::views::print::Paper;
use crate::views::seats::{self as view, DEFAULT_TITLE, Format, Poster};
use earlier::Earlier;
use seating::Seating;

pub const PAGE: Page = Page {
    path: "/seats",
    title: "Seats",
    purpose: "Seat a class so that nobody is alone, and every rule is kept.",
    icon: "M7 4h10M4 9h6v4H4zM14 9h6v4h-6zM4 17h6v4H4zM14 17h6v4h-6z",
    draw,
};

const ROSTER: Wording = Wording {
    title: "Roster",
    hint: "Drop a CSV or Excel file here, or paste the names, one to a line.\n\nOther columns may be wishes, apart, front, seat, group and absent.",
    example: include_str!("../../../../../examples/class.csv"),
};

fn draw(form: &mut Form, progress: &Progress) -> Markup {
    let taken = sheet::take::<RosterField>(form, &ROSTER);
    let roster = sheet::read(form, Class::read);
    let class = roster.value();
    let pupils = class.map_or(room::USUAL_CLASS, |class| class.pupils().len());
    room::apply_action(form, pupils);
    earlier::apply_action(form);
    let room = room::read(form, pupils);
    let earlier = class.map(|class| earlier::read(form, class)).unwrap_or_default();
    let results = match (class, &room) {
        (Some(class), Ok(room)) => results(form, class, room, &earlier, progress),
        (Some(_), Err(_)) => placeholder(&PAGE, "The chart needs a room."),
        (None, _) => placeholder(&PAGE, "Bring your class's roster, or try the example."),
    };
    let views = [("", "The back, as pupils see it"), ("teacher", "The front, as you see it")];
    let goals =
        [("", "Nobody alone, then most wishes"), ("satisfaction", "Satisfaction, as in 21608")];
    html! {
        .inputs {
            (roster.panel(form, &ROSTER, taken.err()))
            section.panel { h2 { "Room" } (room::controls(form, pupils)) (error(room.err())) }
            section.panel.takes-file {
                h2 { "Aims" }
                (form.select("aim-goal", "Goal", goals))
                (form.check_box("aim-mix", "Mix the groups, side by side"))
                (earlier::controls(form, &earlier))
            }
            section.panel {
                h2 { "Chart" }
                (form.text_box("title", "Heading", DEFAULT_TITLE))
                (form.select("view", "Seen from", views))
            }
        }
        (results)
        @for name in seating::FIELDS { (form.hidden(name)) }
    }
}

/// `None` if an earlier chart could not be read.
fn plan<'a>(form: &Form, class: &'a Class, room: &'a Room, earlier: &Earlier) -> Option<Plan<'a>> {
    let goal = form.parse("aim-goal").unwrap_or_default();
    let plan = Plan::new(class, room).with_goal(goal).with_mix(form.has("aim-mix"));
    earlier.faults.is_empty().then(|| earlier.charts.iter().fold(plan, Plan::with_previous))
}

fn results(
    form: &mut Form,
    class: &Class,
    room: &Room,
    earlier: &Earlier,
    progress: &Progress,
) -> Markup {
    let Some(plan) = plan(form, class, room, earlier) else {
        return placeholder(&PAGE, "An earlier chart could not be read.");
    };
    let mut seating = Seating::recall(form, &plan);
    let refusal = seating.apply_action(form, progress).err();
    seating.remember(form);
    let refusal = refusal.as_ref().map(refused);
    match &seating.chart {
        Some(chart) => html! { .results { (charted(form, chart, &seating, refusal)) } },
        None if refusal.is_none() => pending(form, "Seat the class"),
        None => html! {
            .results { .placeholder {
                (error(refusal))
                @if !seating.pins.is_empty() { button name="do" value="unpin" { "Unpin everyone" } }
            } }
        },
    }
}

fn charted(form: &Form, chart: &Chart, seating: &Seating, refusal: Option<String>) -> Markup {
    let (poster, is_sound) = (poster(form, chart), chart.broken_rules().is_empty());
    html! {
        section.panel {
            (desks::figures(chart, seating.before.as_ref()))
            (error(refusal.or(desks::broken_rules(chart))))
            (desks::draw(poster, seating))
            .row {
                button name="do" value="search" {
                    @if seating.pins.is_empty() { "Reshuffle" } @else { "Reshuffle the rest" }
                }
                button name="do" value="undo" disabled[seating.before.is_none()] { "Undo" }
                button name="do" value="unpin" disabled[seating.pins.is_empty()] { "Unpin everyone" }
            }
        }
        section.panel {
            .row {
                button.primary name="do" value="print" disabled[!is_sound] { "Print" }
                @for (ending, label) in [("xlsx", "Excel"), ("csv", "CSV"), ("svg", "SVG"), ("html", "HTML")] {
                    button formaction={ "/seats/chart." (ending) } disabled[!is_sound] aria-label={ "Download as " (label) } { (label) }
                }
                p.aside { "A chart shows names alone. Keep the Excel or CSV file to get new partners next time." }
            }
        }
        section.panel {
            (view::report(chart, seating.origin))
            @for note in chart.plan().class().notes() { p.aside { (note) } }
        }
        @if is_sound { .paper.portrait[matches!(poster.paper(), Paper::Portrait)] { (poster.svg()) } }
    }
}

fn poster<'a>(form: &'a Form, chart: &'a Chart) -> Poster<'a> {
    let title = if form.has("title") { form.get("title") } else { DEFAULT_TITLE };
    Poster { chart, view: form.parse("view").unwrap_or_default(), title }
}

/// The chart that the form holds, as a file. Of `name`, only the ending counts.
pub async fn download(Path(name): Path<String>, form: Form) -> Response {
    let file = || {
        let roster = sheet::read(&form, Class::read);
        let class = roster.value()?;
        let room = room::read(&form, class.pupils().len()).ok()?;
        let plan = plan(&form, class, &room, &earlier::read(&form, class))?;
        let chart =
            Seating::recall(&form, &plan).chart.filter(|chart| chart.broken_rules().is_empty())?;
        poster(&form, &chart).file(Format::of(name.as_ref()).ok()?).ok()
    };
    match file() {
        Some(file) => (
            [(CONTENT_TYPE, "application/octet-stream"), (CONTENT_DISPOSITION, "attachment")],
            file,
        )
            .into_response(),
        // This leaves the browser on the page, which is about to show what changed.
        None => StatusCode::NO_CONTENT.into_response(),
    }
}

fn refused(refusal: &NoChart) -> String {
    match refusal {
        NoChart::Conflict(conflict) if conflict.proved => {
            format!("No chart is possible: {conflict}.")
        }
        _ => format!("No chart was found: {refusal}."),
    }
}
