//! Seating a class.

pub(crate) mod in_order;
mod links;

pub(crate) use links::Links;
