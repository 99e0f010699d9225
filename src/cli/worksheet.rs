use super::Outcome;
use super::output::{Output, before_printing};
use super::sheet_arg::SheetArg;
use crate::output::reports::{self, json};

/// Print the questions of a sheet, without answers
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  steersheet worksheet exercise13 -o worksheet.pdf --paper letter"
)]
pub struct Args {
    #[command(flatten)]
    sheet: SheetArg,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self) -> Outcome {
        let sheet = self.sheet.load()?;
        self.output.emit(
            &before_printing(&sheet),
            || reports::worksheet(&sheet),
            || json::worksheet(&sheet),
        )
    }
}
