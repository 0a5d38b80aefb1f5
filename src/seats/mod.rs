//! Seating a class.
