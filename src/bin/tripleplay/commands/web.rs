use std::net::{Ipv4Addr, TcpListener};

use anyhow::Context;

use super::Answer;
use crate::{terminal, web};

#[derive(clap::Args)]
pub struct Args {
    /// The port to listen on, for this computer alone; 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = 17281)]
    port: u16,
    /// Print the address without opening a browser
    #[arg(long)]
    no_open: bool,
}

pub fn run(args: Args) -> anyhow::Result<Answer> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, args.port)).with_context(|| {
        format!("cannot listen on port {} (--port 0 picks a free one)", args.port)
    })?;
    let address = format!("http://{}", listener.local_addr()?);
    terminal::print_raw(format!("{address}\n").as_bytes())?;
    if !args.no_open && open::that_detached(&address).is_err() {
        terminal::note("no browser could be started; open the address in one");
    }
    terminal::note("press Ctrl-C to stop");
    web::serve(listener)?;
    Ok(Answer::Yes)
}
