//! Which rows of a table are pupils, and which of their cells holds what.

use itertools::Itertools;

use super::{Remarks, RosterError, RosterField, cells};
use crate::prose::quote;
use crate::seats::MAX_PUPILS;
use crate::sheet::{Field, Row, Table, fold, tidy};

/// One pupil's row.
pub struct Line<'a> {
    pub at: usize,
    pub name: String,
    pub number: Option<String>,
    pub group: Option<String>,
    pub cells: Vec<Cell<'a>>,
}

pub struct Cell<'a> {
    pub field: RosterField,
    /// What a message calls the column.
    pub column: String,
    pub text: &'a str,
}

pub fn read<'a>(
    table: &Table<'a, RosterField>,
    remarks: &mut Remarks,
) -> Result<Vec<Line<'a>>, RosterError> {
    let rows = table.rows().collect_vec();
    let lines = if table.has(RosterField::Name) {
        let lines = rows.iter().filter_map(|row| under_header(table, row, remarks));
        Some(lines.take(MAX_PUPILS + 1).collect())
    } else if table.header_row().is_none() {
        below_title(&rows, remarks).iter().take(MAX_PUPILS + 1).map(|row| listed(row)).collect()
    } else {
        None
    };
    let headers = || table.headers().map(|(_, text)| text.to_owned()).collect();
    let lines: Vec<Line> = lines.ok_or_else(|| RosterError::NoNames { headers: headers() })?;
    if lines.len() > MAX_PUPILS { Err(RosterError::TooMany) } else { Ok(lines) }
}

fn under_header<'a>(
    table: &Table<'a, RosterField>,
    row: &'a Row,
    remarks: &mut Remarks,
) -> Option<Line<'a>> {
    let at = row.line();
    let field_of = |column: usize| {
        RosterField::ALL.iter().copied().find(|&field| table.columns(field).contains(&column))
    };
    let width = table.header_row().map_or(usize::MAX, Row::width);
    // Wishes typed with bare commas run on past the last header.
    let runs_on =
        field_of(width - 1) == Some(RosterField::Wishes) && !table.has(RosterField::Apart);
    let mut cells = Vec::new();
    for (index, text) in row.cells() {
        let column = match table.header(index) {
            "" => format!("column {}", index + 1),
            header => format!("column {}", quote(header)),
        };
        match field_of(index).or((index >= width && runs_on).then_some(RosterField::Wishes)) {
            Some(field) => cells.push(Cell { field, column, text }),
            None if index >= width && table.sheet().name().is_none() => {
                let fix = "give it one, or put quotes around a cell that holds the separator";
                remarks.fault(at, format!("line {at}: {} is under no header; {fix}", quote(text)));
                break;
            }
            None => {}
        }
    }

    let name = table.name(row);
    if name.is_empty() {
        let asks = |cell: &&Cell| cell.field != RosterField::Number && !cells::is_no(cell.text);
        if let Some(cell) = cells.iter().find(asks) {
            let found = quote(cell.text);
            remarks.fault(at, format!("line {at} has {found} but no name; add one, or remove it"));
        }
        return None;
    } else if is_total(&name) {
        remarks.notes.push(format!("line {at}: {} is not taken for a pupil", quote(&name)));
        return None;
    }
    let text = |field| Some(tidy(table.cell(row, field))).filter(|text| !cells::is_blank(text));
    Some(Line {
        at,
        name,
        number: text(RosterField::Number),
        group: text(RosterField::Group),
        cells,
    })
}

fn is_total(name: &str) -> bool {
    let words = fold(name);
    let mut words = words.split(' ').filter(|word| word.parse::<u32>().is_err()).peekable();
    words.next_if(|word| ["total", "totals", "합계"].contains(word)).is_some()
        && words.all(|word| ["pupils", "students"].contains(&word))
}

/// In a list with no header, a line or two set off above an unbroken run of names is a title.
fn below_title<'a, 'b>(rows: &'b [&'a Row], remarks: &mut Remarks) -> &'b [&'a Row] {
    let gaps = rows.iter().tuple_windows().positions(|(a, b)| a.line() + 1 < b.line());
    match gaps.collect_vec()[..] {
        [last @ ..2] if rows.len() > 2 * (last + 2) => {
            for row in &rows[..=last] {
                let text = quote(&row.cells().map(|cell| cell.1).join(" "));
                remarks.notes.push(format!("line {}: {text} is taken for a title", row.line()));
            }
            &rows[last + 1..]
        }
        _ => rows,
    }
}

/// A line of a list with no header: a name, perhaps after a number.
fn listed<'a>(row: &Row) -> Option<Line<'a>> {
    let is_number = |text: &str| text.parse::<u64>().is_ok();
    let (number, name) = match row.cells().map(|cell| cell.1).collect_vec()[..] {
        [number, name] if is_number(number) => (Some(number), name),
        [text] => match text.split_once(['.', ')']) {
            Some((number, name)) if is_number(number) && name.starts_with(' ') => {
                (Some(number), name)
            }
            _ => (None, text),
        },
        _ => return None,
    };
    let number = number.map(str::to_owned);
    Some(Line { at: row.line(), name: tidy(name), number, group: None, cells: Vec::new() })
}
