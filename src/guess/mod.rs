//! Number baseball, Bulls and Cows and Mastermind.

mod code;
mod game;
mod symbols;

pub use code::{Clue, Code, Reply};
pub use game::{CodeError, Game, GameError};
pub use symbols::{Symbols, SymbolsError};
