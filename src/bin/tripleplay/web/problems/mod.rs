//! The judge's problems, a step at a time.

mod candidates;
mod desks;
mod diamond;

use maud::{Markup, html};
use tripleplay::Progress;
use tripleplay::judge::{Case, Problem};
use tripleplay::prose::number;

use super::controls::{error, figure, icon};
use super::layout::placeholder;
use super::{Form, Page};
use crate::views;

pub const PAGE: Page = Page {
    path: "/problems",
    title: "Problems",
    purpose: "Solve Baekjoon 17281, 2503 or 21608, and step through the answer.",
    icon: "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
    draw,
};

/// An explanation as pictures, from step 0, before anything happens.
trait Story {
    fn last_step(&self) -> usize;
    fn caption(&self, step: usize) -> String;
    fn picture(&self, step: usize) -> Markup;
}

fn draw(form: &mut Form, _: &Progress) -> Markup {
    let problem = form.parse("problem").unwrap_or(Problem::Baseball);
    form.set("problem", problem);
    // Each problem has a field of its own, so that a look at another loses nothing.
    let input = problem.name();
    let samples = problem.samples();
    if let ("sample", [index]) = form.action().parts()
        && let Some(sample) = samples.get(*index)
    {
        form.set(input, sample);
        form.set("step", 0);
    }
    let case = form.has(input).then(|| Case::read(problem, form.get(input).as_bytes()));
    let tabs = Problem::ALL.map(|one| (one.to_string(), html! { b { (one) } (wording(one).0) }));
    html! {
        .inputs {
            section.panel {
                (form.tabs("problem", "Problem", tabs))
                (form.text_area(input, "Input", wording(problem).1))
                (error(case.as_ref().and_then(|case| case.as_ref().err())))
                .row {
                    @for index in 0..samples.len() {
                        button name="do" value={ "sample " (index) } { "Sample " (index + 1) }
                    }
                }
                @for other in Problem::ALL { @if other != problem { (form.hidden(other.name())) } }
            }
        }
        @match &case {
            Some(Ok(case)) => .results { (solved(form, case)) },
            _ => (placeholder(&PAGE, "Paste an input, or pick a sample.")),
        }
    }
}

/// A problem's name, and the form of its input.
fn wording(problem: Problem) -> (&'static str, &'static str) {
    match problem {
        Problem::Baseball => ("Baseball", "N\nthen nine results, 0 to 4, for each inning"),
        Problem::NumberBaseball => ("Numbers", "N\nthen a guess, strikes and balls for each clue"),
        Problem::SharkSchool => ("Shark school", "N\nthen N×N rows: a pupil and four likes"),
    }
}

fn solved(form: &Form, case: &Case) -> Markup {
    let story: Box<dyn Story> = match case {
        Case::Baseball(game) => Box::new(game.explain()),
        Case::NumberBaseball(clues) => Box::new(clues.explain()),
        Case::SharkSchool(class) => Box::new((class, class.explain())),
    };
    let last = story.last_step();
    let shown = form.parse("step").unwrap_or(0).min(last);
    let (step, playing) = match form.action().parts().0 {
        "previous" => (shown.saturating_sub(1), false),
        "next" => (last.min(shown + 1), false),
        "play" if shown == last => (0, last > 0),
        "play" => (shown + 1, shown + 1 < last),
        _ => (shown, false),
    };
    html! {
        section.panel {
            (figure("Answer", case.answer(), html! {}))
            .stepper data-then=[playing.then_some("play")] data-pause="700" {
                button name="do" value="previous" aria-label="Previous step" { (icon("M15 5l-7 7 7 7")) }
                @if playing {
                    button.primary name="do" value="pause" aria-label="Pause" { (icon("M9 5v14M15 5v14")) }
                } @else {
                    button.primary name="do" value="play" aria-label="Play" { (icon("M8 5v14l11-7z")) }
                }
                button name="do" value="next" aria-label="Next step" { (icon("M9 5l7 7-7 7")) }
                input type="range" name="step" aria-label="Step" max=(last) value=(step);
                span { (number(step)) " of " (number(last)) }
            }
            p.caption role="status" { (story.caption(step)) }
            (story.picture(step))
        }
        section.panel {
            (form.check_box("whole", "Show the whole explanation"))
            @if form.has("whole") { (views::explain(case)) }
        }
    }
}
