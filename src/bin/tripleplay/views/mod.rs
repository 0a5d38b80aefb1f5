//! Results as people see them, for the commands and the pages alike.

mod report;
pub mod text;

pub use report::{Block, Column, Report, Table};
