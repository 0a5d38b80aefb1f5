//! A team's season counts, from the table that a coach already has.

mod cells;
mod columns;
mod counts;
mod error;
mod read;
mod rows;
mod team;
#[cfg(test)]
mod tests;

pub use columns::Stat;
pub use counts::Counts;
pub use error::StatsError;
pub use read::Reading;
pub use team::{Player, Team};
