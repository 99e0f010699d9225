use super::Outcome;
use super::serve::Serve;
use crate::web::explore;

/// Try the steering behaviours out in a browser, with the worked steps beside them
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  steersheet explore

The page works on this computer only and needs no network.")]
pub struct Args {
    #[command(flatten)]
    serve: Serve,
}

impl Args {
    pub fn run(self) -> Outcome {
        self.serve.run(explore::pages())
    }
}
