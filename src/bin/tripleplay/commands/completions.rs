use clap::CommandFactory;
use clap_complete::Shell;

use super::{Answer, Cli};
use crate::terminal;

#[derive(clap::Args)]
pub struct Args {
    shell: Shell,
}

pub fn run(args: Args) -> anyhow::Result<Answer> {
    // Into memory first: the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "tripleplay", &mut script);
    terminal::print_raw(&script)?;
    Ok(Answer::Yes)
}
