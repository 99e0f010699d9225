use super::Outcome;
use super::class_args::ClassArgs;
use super::output::Output;
use crate::present::{self, json};

/// Mark one answer file or a whole class
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  steersheet grade exercise13 answers.toml\n  steersheet grade exercise13 exercises/sample-class"
)]
pub struct Args {
    #[command(flatten)]
    class: ClassArgs,
    /// Keep right answers out of the feedback
    #[arg(long)]
    no_solutions: bool,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self) -> Outcome {
        let class = self.class.load(&[])?;
        let (sheet, submissions) = (&class.grader.sheet, &class.submissions);
        let document = || match &submissions[..] {
            [one] => present::feedback(one, !self.no_solutions),
            class => present::class_table(sheet, class),
        };
        let json = || json::grades(sheet, submissions, !self.no_solutions);
        self.output.emit(&class.inputs, document, json)
    }
}
