//! The table in a sheet: its header, its rows, and the columns that were recognised.

use std::cmp::Reverse;

use itertools::Itertools;

use super::columns::{assign, is_last_then_first, starts_other_section};
use super::{ColumnChoice, Error, Field, Format, Row, Sheet, fold, tidy};

/// How many filled rows may stand above a header.
const TITLE_ROWS: usize = 50;

/// Rows under a header whose columns are matched to fields. Columns count from 0.
#[derive(Clone, Debug)]
pub struct Table<'a, F> {
    format: Format,
    sheet: &'a Sheet,
    /// The index of the header among the sheet's rows.
    header: Option<usize>,
    columns: Vec<(F, usize)>,
}

impl<'a, F: Field> Table<'a, F> {
    pub(super) fn find(
        format: Format,
        sheets: &'a [Sheet],
        choices: &[ColumnChoice<F>],
    ) -> Result<Self, Error> {
        let candidates = sheets.iter().flat_map(|sheet| {
            let rows = sheet.rows();
            (0..rows.len().min(TITLE_ROWS + 1)).map(move |index| {
                let above = index.checked_sub(1).map(|above| &rows[above]);
                let columns = assign(&rows[index], above, choices);
                Self { format, sheet, header: Some(index), columns }
            })
        });
        let best = candidates.filter(Self::is_plausible).min_by_key(|table| Reverse(table.merit()));
        let mut table =
            best.unwrap_or(Self { format, sheet: &sheets[0], header: None, columns: Vec::new() });

        for choice in choices.iter().filter(|choice| !choice.header.is_empty()) {
            if table.header_row().and_then(|row| choice.headed_in(row)).is_none() {
                let column = choice.numbered().ok_or_else(|| Error::NoSuchColumn {
                    header: choice.header.clone(),
                    headers: table.headers().map(|(_, text)| text.to_owned()).collect(),
                })?;
                table.columns.push((choice.field, column));
            }
        }
        let mut single = F::ALL.iter().filter(|&&field| field != F::NAME && !field.takes_several());
        match single.find(|&&field| table.columns(field).count() > 1) {
            Some(field) => Err(Error::SeveralColumns { field: field.id() }),
            None => Ok(table),
        }
    }

    /// A lone word such as "Group" is more likely a title or a name than a header.
    fn is_plausible(&self) -> bool {
        self.has(F::NAME) || !self.columns.is_empty() && self.headers().len() > 1
    }

    /// Ties go to a header that no row overflows, as it would under the wrong separator.
    fn merit(&self) -> (usize, bool, bool) {
        let width = self.header_row().map_or(0, Row::width);
        let fields = F::ALL.iter().filter(|&&field| self.has(field)).count();
        (fields, self.has(F::NAME), self.body().iter().take(100).all(|row| row.width() <= width))
    }

    fn body(&self) -> &'a [Row] {
        &self.sheet.rows()[self.header.map_or(0, |index| index + 1)..]
    }

    /// The sheet that the table is on, with its title and header rows.
    pub fn sheet(&self) -> &'a Sheet {
        self.sheet
    }

    /// What was read, for a report: `windows-1252 text`, or `the tab "Batting"`.
    pub fn source(&self) -> String {
        match self.sheet.name() {
            Some(name) => format!("the tab {}", crate::prose::quote(name)),
            None => self.format.to_string(),
        }
    }

    /// The header, unless no row names a field.
    pub fn header_row(&self) -> Option<&'a Row> {
        self.header.map(|index| &self.sheet.rows()[index])
    }

    /// The columns and texts of the header. Where none was recognised, those of the fullest row.
    pub fn headers(&self) -> impl ExactSizeIterator<Item = (usize, &'a str)> + use<'a, F> {
        let top = self.sheet.rows().iter().take(TITLE_ROWS + 1);
        let fullest = || top.min_by_key(|row| Reverse(row.cells().len()));
        self.header_row().or_else(fullest).expect("a sheet has a row").cells()
    }

    /// The text that heads a column.
    pub fn header(&self, column: usize) -> &'a str {
        self.header_row().map_or("", |row| row.cell(column))
    }

    /// The headers of the columns that no field reads.
    pub fn unread(&self) -> impl Iterator<Item = (usize, &'a str)> {
        let headers = self.header_row().into_iter().flat_map(Row::cells);
        headers.filter(|&(column, _)| self.columns.iter().all(|&(_, read)| read != column))
    }

    /// The columns that hold a field.
    pub fn columns(&self, field: F) -> impl Iterator<Item = usize> {
        self.columns.iter().filter(move |&&(other, _)| other == field).map(|&(_, column)| column)
    }

    /// Whether any column holds the field.
    pub fn has(&self, field: F) -> bool {
        self.columns(field).next().is_some()
    }

    /// The rows under the header, less its repeats and up to any other section. With no header, every row.
    pub fn rows(&self) -> impl Iterator<Item = &'a Row> {
        let headers = self.columns.iter().map(|&(_, column)| (column, fold(self.header(column))));
        let headers = headers.filter(|(_, header)| !header.is_empty()).collect_vec();
        let body = self.body().iter().take_while(|row| !starts_other_section::<F>(row));
        body.filter(move |row| {
            let repeats =
                headers.iter().filter(|(column, header)| fold(row.cell(*column)) == *header);
            let is_rule = row.cells().all(|(_, text)| text.chars().all(|c| "-=:+| ".contains(c)));
            2 * repeats.count() <= headers.len() && !is_rule
        })
    }

    /// A row's text for a field of one column; empty where there is none.
    pub fn cell(&self, row: &'a Row, field: F) -> &'a str {
        self.columns(field).next().map_or("", |column| row.cell(column))
    }

    /// The name in a row, first name first where the header tells which that is.
    pub fn name(&self, row: &Row) -> String {
        let parts = self.columns(F::NAME).map(|column| match row.cell(column).split_once(',') {
            Some((last, first)) if is_last_then_first(self.header(column)) => {
                tidy(&format!("{first} {last}"))
            }
            _ => tidy(row.cell(column)),
        });
        // A column of whole names may stand beside one of first or last names.
        let whole = parts.reduce(|first, last| match () {
            () if last.starts_with(&format!("{first} ")) => last,
            () if first.ends_with(&format!(" {last}")) => first,
            () => tidy(&format!("{first} {last}")),
        });
        whole.unwrap_or_default()
    }
}
