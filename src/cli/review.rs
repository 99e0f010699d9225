use super::class_args::ClassArgs;
use super::serve::Serve;
use super::{Outcome, terminal};
use crate::base::message::message;
use crate::web::review::{self, Desk};

/// Decide what is pending, and change any mark, on a page in your browser
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  steersheet review exercise13 exercises/sample-class

Each decision is saved at once to the marks file (the first, if --marks is
repeated), which `grade` and `export` read.")]
pub struct Args {
    #[command(flatten)]
    class: ClassArgs,
    #[command(flatten)]
    serve: Serve,
}

impl Args {
    pub fn run(self) -> Outcome {
        let desk = Desk::new(self.class.load_for_marking(&[])?)?;
        terminal::tell(message!("decisions_saved_to", file = desk.marks_path().display()));
        self.serve.run(review::pages(desk))
    }
}
