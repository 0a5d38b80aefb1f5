//! The table that a page starts from, and which of its columns hold what.
//!
//! A dropped file becomes text in the same box as a pasted one, so that a misspelt name can be put
//! right on the spot.

use itertools::Itertools;
use maud::{Markup, html};
use tripleplay::prose::list;
use tripleplay::sheet::{ColumnChoice, Error, Field, MAX_BYTES, Row, Table, Workbook};

use super::Form;
use super::controls::{error, file_button, select};

pub struct Wording {
    pub title: &'static str,
    pub hint: &'static str,
    pub example: &'static str,
}

/// Puts a dropped file or the example in the box.
pub fn take<F: Field>(form: &mut Form, wording: &Wording) -> Result<(), Error> {
    let bytes = match form.files("file").next() {
        Some(file) => &file.bytes,
        None if form.get("do") == "example" => wording.example.as_bytes(),
        None => return Ok(()),
    };
    let text = tabbed(Workbook::read(bytes)?.table::<F>(&[])?.sheet().rows())?;
    form.set("sheet", text);
    F::ALL.iter().for_each(|&field| form.remove(&control(field)));
    Ok(())
}

fn tabbed(rows: &[Row]) -> Result<String, Error> {
    if rows.iter().map(Row::width).sum::<usize>() > MAX_BYTES {
        return Err(Error::TooLarge);
    }
    let mut builder = csv::WriterBuilder::new();
    // With no tab to go by, a comma in a name would be taken for the separator.
    if rows.iter().all(|row| row.width() == 1)
        && rows.iter().any(|row| row.cell(0).contains([',', ';', '|']))
    {
        builder.quote_style(csv::QuoteStyle::Always);
    }
    let mut writer = builder.delimiter(b'\t').flexible(true).from_writer(Vec::new());
    for row in rows {
        let cells = (0..row.width()).map(|column| row.cell(column));
        writer.write_record(cells).expect("memory can be written");
    }
    Ok(String::from_utf8(writer.into_inner().expect("memory can be written"))
        .expect("text went in"))
}

/// What `read` makes of the table in the box, and the controls for its columns.
pub struct Reading<T> {
    /// `None` while the box is empty.
    pub result: Option<anyhow::Result<T>>,
    columns: Option<Markup>,
}

pub fn read<F: Field, T, E: Into<anyhow::Error>>(
    form: &Form,
    read: impl FnOnce(&Table<F>) -> Result<T, E>,
) -> Reading<T> {
    let mut columns = None;
    let result = form.has("sheet").then(|| {
        let workbook = Workbook::read(form.get("sheet").as_bytes())?;
        let found = workbook.table::<F>(&[])?;
        let choices = F::ALL.iter().flat_map(|&field| choices(form, &found, field)).collect_vec();
        columns = Some(draw_columns(&found, &choices));
        read(&workbook.table(&choices)?).map_err(Into::into)
    });
    Reading { result, columns }
}

impl<T> Reading<T> {
    pub fn value(&self) -> Option<&T> {
        self.result.as_ref()?.as_ref().ok()
    }

    /// `refused` is why a dropped file was not taken.
    pub fn panel(&self, form: &Form, wording: &Wording, refused: Option<Error>) -> Markup {
        let fault = self.result.as_ref().and_then(|result| result.as_ref().err());
        html! {
            section.panel.takes-file {
                h2 { (wording.title) }
                (form.text_area("sheet", wording.title, wording.hint))
                (error(refused.map(anyhow::Error::from).as_ref().or(fault)))
                .row {
                    (file_button("file", "Choose a file"))
                    // It would take the place of what is in the box.
                    @if self.result.is_none() { button name="do" value="example" { "Try an example" } }
                }
                @if let Some(columns) = &self.columns {
                    details open[fault.is_some()] { (columns) }
                }
            }
        }
    }
}

fn control(field: impl Field) -> String {
    format!("column-{}", field.id())
}

/// The value that says a field has no column.
const NONE: &str = "#none";

/// The choices for a field that still fit the table, which may have been edited since.
fn choices<F: Field>(form: &Form, found: &Table<F>, field: F) -> Vec<ColumnChoice<F>> {
    let name = control(field);
    let headers = form.all(&name).unique().filter_map(|value| match value {
        NONE => Some(""),
        _ => options(found).any(|(option, _)| option == value).then_some(value),
    });
    headers.map(|header| ColumnChoice { field, header: header.to_owned() }).collect()
}

/// For each column, what chooses it and what heads it.
fn options<'a, F: Field>(table: &Table<'a, F>) -> impl Iterator<Item = (String, &'a str)> {
    let counts = table.headers().map(|(_, header)| header).counts();
    let is_headed = table.header_row().is_some() || counts.len() > 1;
    table.headers().map(move |(column, header)| {
        let is_telling = is_headed && counts[header] == 1 && !header.contains('\n');
        (if is_telling { header.to_owned() } else { format!("#{}", column + 1) }, header)
    })
}

fn draw_columns<F: Field>(found: &Table<F>, choices: &[ColumnChoice<F>]) -> Markup {
    let chosen = |field| choices.iter().filter(move |choice| choice.field == field);
    let is_read = |&&field: &&F| match chosen(field).next() {
        Some(choice) => !choice.header.is_empty(),
        None => found.has(field),
    };
    let read = F::ALL.iter().filter(is_read).map(|field| field.id()).join(", ");
    let menu = |field: F, unchosen: &str, value: &str| {
        let headers = options(found).map(|(value, header)| match value == header {
            true => (value, header.to_owned()),
            false => (value.clone(), format!("{header} (column {})", &value[1..])),
        });
        let first =
            [(String::new(), unchosen.to_owned()), (NONE.to_owned(), "No column".to_owned())];
        select(&control(field), field.id(), value, first.into_iter().chain(headers))
    };
    html! {
        summary { "Columns read: " @if read.is_empty() { "none" } (read) }
        .fields.wide { @for &field in F::ALL {
            @let headers = list(found.columns(field).map(|column| found.header(column)), "and");
            @let automatic = if found.has(field) { format!("{headers} (found)") } else { "Not found".into() };
            @for choice in chosen(field) {
                (menu(field, &automatic, if choice.header.is_empty() { NONE } else { &choice.header }))
            }
            @match chosen(field).last() {
                None => (menu(field, &automatic, "")),
                Some(last) if field.takes_several() && !last.header.is_empty() => (menu(field, "Add another", "")),
                Some(_) => {}
            }
        } }
    }
}
