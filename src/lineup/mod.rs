//! Batting orders.

mod bases;

pub use bases::{Bases, Hit};
