//! Batting orders, number baseball and classroom seating: exact, explained and fast.

mod bounded;
pub mod guess;
pub mod judge;
pub mod lineup;
mod progress;
#[doc(hidden)]
pub mod prose;
pub mod seats;
mod seed;
pub mod sheet;
#[cfg(test)]
mod testing;

pub use progress::{Cancelled, Progress};
pub use seed::fresh_seed;
