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
    /// Only this task
    #[arg(long, value_name = "ID")]
    task: Option<String>,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self) -> Outcome {
        let mut sheet = self.sheet.load()?;
        if let Some(id) = &self.task {
            sheet = sheet.only(id)?.into();
        }
        self.output.emit(
            &before_printing(&sheet),
            || reports::worksheet(&sheet),
            || json::worksheet(&sheet),
        )
    }
}
