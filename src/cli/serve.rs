//! `--port`, and running a page until Ctrl-C, for every command that serves one.

use axum::Router;

use super::{Outcome, terminal};
use crate::base::message::message;
use crate::web::Server;

#[derive(clap::Args)]
pub struct Serve {
    /// The port to listen on, at 127.0.0.1 [default: any free one]
    #[arg(long)]
    port: Option<u16>,
}

impl Serve {
    /// The address is all that goes to standard output, so that a script can open it.
    pub fn run(&self, pages: Router) -> Outcome {
        let mut printed = Ok(());
        Server::bind(self.port)?.serve(pages, |address| {
            terminal::tell(message!("open_this_address"));
            printed = terminal::print(format!("{address}\n").as_bytes());
        })?;
        printed
    }
}
