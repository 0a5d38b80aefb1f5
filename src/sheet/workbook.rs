//! A whole file, of whichever format.

use std::fmt;
use std::io::Read;

use super::{ColumnChoice, Error, Field, MAX_BYTES, Sheet, Table, spreadsheet, text};
use crate::bounded;

/// The rows of a file: at least one sheet, and at least one row in each.
#[derive(Clone, Debug)]
pub struct Workbook {
    format: Format,
    /// The tabs of a workbook, or the readings of a text, likeliest first.
    candidates: Vec<Sheet>,
}

/// What kind of file was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Separated text.
    Text {
        /// The name of the encoding, which is a guess unless there is a byte-order mark.
        encoding: &'static str,
    },
    /// `.xlsx`, `.xls` or `.ods`.
    Spreadsheet,
}

impl Workbook {
    /// Reads up to [`MAX_BYTES`], and tells the format from the content. A `&[u8]` is a reader too.
    pub fn read(reader: impl Read) -> Result<Self, Error> {
        let bytes = bounded::read(reader, MAX_BYTES)?.ok_or(Error::TooLarge)?;
        let (format, mut candidates) = match spreadsheet::read(&bytes) {
            Some(tabs) => (Format::Spreadsheet, tabs?),
            None => {
                let (encoding, readings) = text::read(&bytes)?;
                (Format::Text { encoding: encoding.name() }, readings)
            }
        };
        candidates.retain(|sheet| !sheet.rows().is_empty());
        if candidates.is_empty() { Err(Error::Empty) } else { Ok(Self { format, candidates }) }
    }

    /// What kind of file this was.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The visible tabs that hold anything, as plain grids. A text file is one sheet.
    pub fn sheets(&self) -> &[Sheet] {
        match self.format {
            Format::Text { .. } => &self.candidates[..1],
            Format::Spreadsheet => &self.candidates,
        }
    }

    /// Finds the header that names the most fields, on any tab and under any separator.
    ///
    /// Only `choices` can make this fail: a field without a column is for the caller to judge.
    pub fn table<F: Field>(&self, choices: &[ColumnChoice<F>]) -> Result<Table<'_, F>, Error> {
        Table::find(self.format, &self.candidates, choices)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Text { encoding } => write!(f, "{encoding} text"),
            Self::Spreadsheet => f.write_str("a workbook"),
        }
    }
}
