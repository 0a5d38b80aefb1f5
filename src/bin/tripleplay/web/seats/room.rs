//! Picking a room by its kind and size, or drawing one.

use itertools::Itertools;
use maud::{Markup, html};
use tripleplay::seats::Room;

use super::Form;

/// Whom a room is sized for until there is a roster.
pub const USUAL_CLASS: usize = 24;
/// The grid to tap on leaves room to grow, up to a size past which only the text is offered.
const CANVAS: (usize, usize) = (7, 10);
const LARGEST_CANVAS: usize = 30;

/// A kind of room, as in `pairs:4x3`.
struct Kind {
    name: &'static str,
    title: &'static str,
    /// What its two numbers count.
    labels: [&'static str; 2],
    /// For so many pupils, the second number; and with that, the first.
    second: fn(usize) -> usize,
    first: fn(usize, usize) -> usize,
}

const KINDS: [Kind; 4] = [
    Kind {
        name: "grid",
        title: "Grid",
        labels: ["Rows", "Columns"],
        second: |pupils| Room::for_pupils(pupils).map_or(1, |room| room.width()),
        first: usize::div_ceil,
    },
    Kind {
        name: "pairs",
        title: "Pairs",
        labels: ["Rows", "Pairs in a row"],
        second: |pupils| pupils.isqrt().div_ceil(2),
        first: |pupils, pairs| pupils.div_ceil(2).div_ceil(pairs),
    },
    Kind {
        name: "tables",
        title: "Tables",
        labels: ["Tables", "Seats at each"],
        second: |_| 4,
        first: usize::div_ceil,
    },
    Kind {
        name: "u",
        title: "U",
        labels: ["Rows", "Columns"],
        second: |pupils| (pupils / 3 + 1).max(3),
        first: |pupils, columns| pupils.saturating_sub(columns).div_ceil(2).max(1) + 1,
    },
];

impl Kind {
    /// `None` for a drawing.
    fn chosen(form: &Form) -> Option<&'static Self> {
        KINDS.iter().find(|kind| kind.name == form.get("room-kind"))
    }

    fn field(&self, number: usize) -> String {
        format!("room-{}-{number}", self.name)
    }

    /// The numbers as typed, or else those that seat everyone.
    fn size(&self, form: &Form, pupils: usize) -> anyhow::Result<[usize; 2]> {
        let typed = |number| form.number(&self.field(number), self.labels[number]);
        let second = typed(1)?.unwrap_or_else(|| (self.second)(pupils));
        Ok([typed(0)?.unwrap_or_else(|| (self.first)(pupils, second.max(1))), second])
    }

    fn room(&self, form: &Form, pupils: usize) -> anyhow::Result<Room> {
        let [first, second] = self.size(form, pupils)?;
        Ok(format!("{}:{first}x{second}", self.name).parse()?)
    }
}

pub fn read(form: &Form, pupils: usize) -> anyhow::Result<Room> {
    match Kind::chosen(form) {
        Some(kind) => kind.room(form, pupils),
        None => Ok(form.get("room-drawing").parse()?),
    }
}

/// A drawing starts from the room that was last picked, and `toggle X Y` adds or removes a desk.
pub fn apply_action(form: &mut Form, pupils: usize) {
    if !form.has("room-kind") {
        form.set("room-kind", KINDS[0].name);
    }
    if let Some(kind) = Kind::chosen(form) {
        form.set_all("outline", kind.room(form, pupils).map(|room| room.drawing()));
        return;
    }
    if form.has("outline") && !form.has("room-drawing") {
        form.set("room-drawing", form.get("outline").to_owned());
    }
    form.remove("outline");
    if let ("toggle", &[x, y]) = form.action().parts()
        && let Some(mut marks) = canvas(form)
        && let Some(mark) = marks.get_mut(y).and_then(|line| line.get_mut(x))
    {
        *mark = if is_desk(*mark) { '.' } else { '#' };
        let mut lines =
            marks.iter().map(|line| String::from_iter(line).trim_end_matches('.').to_owned());
        form.set("room-drawing", lines.join("\n").trim_end());
    }
}

fn is_desk(mark: char) -> bool {
    mark != '.' && !mark.is_whitespace()
}

/// The marks of the drawing, with gaps to the right and behind.
fn canvas(form: &Form) -> Option<Vec<Vec<char>>> {
    let lines = form.get("room-drawing").lines();
    let width = lines.clone().map(|line| line.chars().count() + 1).fold(CANVAS.1, usize::max);
    let depth = CANVAS.0.max(lines.clone().count() + 1);
    let padded = |line: &str| line.chars().pad_using(width, |_| '.').collect();
    (width.max(depth) <= LARGEST_CANVAS)
        .then(|| lines.pad_using(depth, |_| "").map(padded).collect())
}

pub fn controls(form: &Form, pupils: usize) -> Markup {
    let tabs = KINDS.iter().map(|kind| (kind.name, kind.title)).chain([("drawn", "Draw")]);
    let chosen = Kind::chosen(form);
    html! {
        (form.tabs("room-kind", "Kind of room", tabs))
        .stack {
            @if let Some(kind) = chosen {
                .fields { @for (number, size) in kind.size(form, pupils).unwrap_or_default().into_iter().enumerate() {
                    (form.number_box(&kind.field(number), kind.labels[number], size))
                } }
                (form.hidden("room-drawing")) (form.hidden("outline"))
            } @else {
                table.canvas { @for (y, line) in canvas(form).into_iter().flatten().enumerate() { tr {
                    @for (x, mark) in line.into_iter().enumerate() { td {
                        button name="do" value={ "toggle " (x) " " (y) } aria-pressed=(is_desk(mark))
                            aria-label={ "Line " (y + 1) ", place " (x + 1) } { @if mark.is_alphabetic() { (mark) } }
                    } }
                } } }
                p.aside { "Tap to add or remove a desk, or type: # is a desk, . a gap, and a letter a desk at that letter's table. The front is on top." }
                (form.text_area("room-drawing", "Drawing", "##.##.##"))
            }
            @for kind in &KINDS { @if chosen.is_none_or(|chosen| chosen.name != kind.name) {
                (form.hidden(&format!("room-{}-", kind.name)))
            } }
        }
    }
}
