//! One file a command: arguments, then a library call, then a view.

mod check;
mod completions;
mod game_options;
mod guess;
mod lineup;
mod play;
mod seats;
mod solve;
mod strategy;
mod tests;
mod web;

use clap::{Parser, Subcommand};

/// Batting orders, number baseball and classroom seating: exact, explained and fast.
#[derive(Parser)]
#[command(name = "tripleplay", version)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

// Deferred, so that a run pays only for the options of its own command.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Answer a problem as the judge expects, or explain the answer
    Solve(solve::Args),
    /// Find where a solution goes wrong, on the smallest input, and name the mistake
    Check(check::Args),
    /// Write test cases with their answers
    Tests(tests::Args),
    /// Find the best batting order for a real team, from its stats
    Lineup(lineup::Args),
    /// Show the secrets that fit your clues, and the best next guess
    Guess(guess::Args),
    /// Guess the computer's secret, or have it guess yours
    Play(play::Args),
    /// Build a whole plan for a guessing game, with its figures
    Strategy(strategy::Args),
    /// Make a fair seating chart from a roster
    Seats(seats::Args),
    /// Open the problems, lineup, guess and seats in a browser
    Web(web::Args),
    /// Print a completion script for a shell
    Completions(completions::Args),
}

/// How a command ended that could do its job.
pub enum Answer {
    /// Done.
    Yes,
    /// The solution is faulty, the clues contradict, or the rules cannot all hold.
    No,
}

impl Cli {
    pub fn run(self) -> anyhow::Result<Answer> {
        match self.command {
            Command::Solve(args) => solve::run(args),
            Command::Check(args) => check::run(args),
            Command::Tests(args) => tests::run(args),
            Command::Lineup(args) => lineup::run(args),
            Command::Guess(args) => guess::run(args),
            Command::Play(args) => play::run(args),
            Command::Strategy(args) => strategy::run(args),
            Command::Seats(args) => seats::run(args),
            Command::Web(args) => web::run(args),
            Command::Completions(args) => completions::run(args),
        }
    }
}
