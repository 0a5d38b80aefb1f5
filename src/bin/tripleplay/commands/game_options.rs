//! The options by which `guess`, `play` and `strategy` choose a game.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use tripleplay::guess::{Family, Game, GameError, Rules, Symbols};

#[derive(clap::Args)]
#[command(next_help_heading = "The game")]
pub struct GameOptions {
    /// 3 of 1-9, 4 of 0-9, or 4 of 1-6 with repeats; the other options change it
    #[arg(long, default_value_t, ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(Family::ALL.map(Family::name)).try_map(|name| name.parse::<Family>()))]
    game: Family,
    /// How many places a code has, from 2 to 6
    #[arg(long, value_name = "N")]
    length: Option<usize>,
    /// Up to 16 digits or letters, as a range or a list: 0-9, 0-9A-F, RGBYOW
    #[arg(long)]
    symbols: Option<Symbols>,
    /// Let a symbol stand in several places
    #[arg(long)]
    repeats: bool,
    /// No secret and no guess begins with 0
    #[arg(long)]
    no_leading_zero: bool,
}

impl GameOptions {
    pub fn game(&self) -> Result<Game, GameError> {
        let Self { game: family, length, symbols, repeats, no_leading_zero } = *self;
        Game::new(Rules { family, length, symbols, repeats, no_leading_zero })
    }
}
