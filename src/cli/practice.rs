use std::path::PathBuf;

use super::output::{Format, Output, Paper, before_printing};
use super::{Failure, Outcome, sheet_arg, terminal};
use crate::base::diagnostic::{Diagnostic, Error};
use crate::base::message::message;
use crate::engine::sheet::Variants;
use crate::marking::draw::practice;
use crate::output::pages::practice_page;

/// Write a page on which students practise with other numbers
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  steersheet practice exercise13 -o practice.html

The page holds answers and worked solutions, but none for the sheet's own
numbers or for those that `issue` gives to teams, before or afterwards.")]
pub struct Args {
    /// A sheet file, or the name of a built-in sheet
    sheet: PathBuf,
    /// The HTML file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// How many problems each task gets
    #[arg(long, value_name = "N", default_value_t = 10)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=200))]
    count: u16,
    /// What the numbers are drawn from
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    language: sheet_arg::LanguageArg,
}

impl Args {
    pub fn run(self) -> Outcome {
        let output = Output { format: None, output: Some(self.output), paper: Paper::A4 };
        if output.file().is_some() && output.format() != Format::Html {
            return Err(Failure::Usage(message!("practice_only_html")));
        }
        let sheet = sheet_arg::load(&self.sheet, self.language)?;
        let inputs = before_printing(&sheet);
        let issued = Variants::load(&sheet)?.map(|variants| variants.all).unwrap_or_default();
        let drawn = practice(&sheet, &issued, self.count.into(), self.seed);
        terminal::report(&sheet.file, &drawn.warnings);
        if drawn.drills.is_empty() {
            let problem = Diagnostic::error(message!("practice_nothing"))
                .hint(message!("practice_nothing_hint"));
            return Err(Error::about(&sheet.file.name, problem).into());
        }
        output.write(&inputs, practice_page(&sheet, &drawn.drills).as_bytes())
    }
}
