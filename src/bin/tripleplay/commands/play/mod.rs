//! Two conversations. Each keeps a list of clues, and leaves the game itself to the library.

mod console;
mod guesser;
mod solver;

use super::Answer;
use super::game_options::GameOptions;
use console::Console;

#[derive(clap::Args)]
pub struct Args {
    /// Think of a secret yourself, and let the computer guess it
    #[arg(long)]
    solver: bool,
    /// Choose the computer's secret: the same seed gives the same one [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Talk on standard error, and print one JSON object at the end
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    game: GameOptions,
}

pub fn run(args: Args) -> anyhow::Result<Answer> {
    let game = args.game.game()?;
    let console = Console { game: &game, json: args.json, takes_codes: !args.solver };
    if args.solver {
        return solver::play(&console);
    }
    guesser::play(&console, args.seed.unwrap_or_else(tripleplay::fresh_seed))
}
