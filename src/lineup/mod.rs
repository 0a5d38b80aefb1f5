//! Batting orders.

mod bases;
pub(crate) mod known;

pub use bases::{Bases, Hit};
