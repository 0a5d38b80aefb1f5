//! Tables as people save them: CSV with any usual separator, pasted text and workbooks.
//!
//! A [`Workbook`] holds the plain rows. [`Workbook::table`] finds the header among them and matches
//! its columns to the caller's [`Field`]s.
//!
//! ```
//! use tripleplay::sheet::Workbook;
//!
//! let workbook = Workbook::read("Name;Wishes\n\nAna;Bo, Cy\n".as_bytes())?;
//! let row = &workbook.sheets()[0].rows()[1];
//! assert_eq!((row.line(), row.cell(1)), (3, "Bo, Cy"));
//! # Ok::<(), tripleplay::sheet::Error>(())
//! ```

mod columns;
mod names;
mod rows;
mod spreadsheet;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod workbook;

pub use columns::{ColumnChoice, Field};
pub(crate) use names::{fold, near_matches, tidy};
pub use rows::{Row, Sheet};
pub use table::Table;
pub(crate) use text::decode;
pub use workbook::{Format, Workbook};

use crate::prose::{number, quote, some_quoted};

const MEGABYTE: usize = 1 << 20;
/// The largest file that is read.
pub const MAX_BYTES: usize = 10 * MEGABYTE;
/// The most that a workbook may unpack to.
const MAX_UNPACKED_BYTES: usize = 50 * MEGABYTE;
/// The most cells that a file may hold.
const MAX_CELLS: usize = 1_000_000;

/// Why a file could not be read as a table.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant is")]
pub enum Error {
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error("the file is over the limit of {} MB; save the one table by itself", MAX_BYTES / MEGABYTE)]
    TooLarge,
    #[error(
        "the workbook unpacks past the limit of {} MB; save the one table by itself",
        MAX_UNPACKED_BYTES / MEGABYTE
    )]
    UnpacksTooLarge,
    #[error(
        "the file spans more than the limit of {} cells; save the one table by itself",
        number(MAX_CELLS)
    )]
    TooManyCells,
    #[error("the file is empty")]
    Empty,
    #[error("the file is neither text nor a workbook; save the table as CSV (UTF-8) or .xlsx")]
    NotATable,
    #[error("the workbook cannot be read ({0}); save it again as CSV or .xlsx, with no password")]
    Damaged(String),
    #[error("line {line} opens a quotation mark that is never closed; close it or remove it")]
    OpenQuote { line: usize },
    #[error(
        "--column: no column is headed {}; the headers are {}",
        quote(header),
        some_quoted(headers)
    )]
    NoSuchColumn { header: String, headers: Vec<String> },
    #[error("--column: {field} is given more than one column; keep one")]
    SeveralColumns { field: &'static str },
}
