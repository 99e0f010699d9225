use super::Outcome;
use super::output::{Output, before_printing};
use super::sheet_arg::SheetArg;
use crate::output::reports::{self, json};

/// Print the worked solution of a sheet
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  steersheet solve exercise13 --task T13.1\n  steersheet solve my-sheet.toml -o solution.pdf"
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
            || reports::solution(&sheet),
            || json::solution(&sheet),
        )
    }
}
