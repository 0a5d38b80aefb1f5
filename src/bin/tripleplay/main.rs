//! The `tripleplay` command. This file owns the exit codes and the closed pipe.

mod commands;
mod files;
mod interrupt;
mod terminal;
mod ticker;
mod views;
mod web;

use std::io;
use std::process::ExitCode;

use clap::Parser;

use commands::{Answer, Cli};

fn main() -> ExitCode {
    match Cli::parse().run() {
        Ok(Answer::Yes) => ExitCode::SUCCESS,
        Ok(Answer::No) => ExitCode::from(1),
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            terminal::error(format_args!("{error:#}"));
            ExitCode::from(2)
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
