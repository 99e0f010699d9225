use std::path::{Path, PathBuf};

use super::output::Output;
use super::sheet_arg::LanguageArg;
use super::{Failure, Outcome, terminal};
use crate::base::diagnostic::{Diagnostic, Error};
use crate::base::files::{ANSWER_FILE, read_file};
use crate::engine::sheet::Sheet;
use crate::marking::answers::{AnswerFile, LARGEST_ANSWER_FILE, Outline};
use crate::output::reports::{self, json};

/// Show how each of your answers is read, but never whether it is right
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  steersheet check answers.toml\n  steersheet check answers.toml --sheet blank-template.toml"
)]
pub struct Args {
    /// Your answer file
    answers: PathBuf,
    /// A sheet or its blank template, to find missing and unknown tasks and keys
    #[arg(long)]
    sheet: Option<PathBuf>,
    #[command(flatten)]
    language: LanguageArg,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self) -> Outcome {
        let given = self.sheet.as_deref().map(outline_of).transpose()?;
        let file = read_file(&self.answers, ANSWER_FILE, LARGEST_ANSWER_FILE).map_err(|error| {
            let language = self.language.language.or(given.as_ref().map(|given| given.language));
            terminal::report_in(language.unwrap_or_default(), error.file(), error.diagnostics());
            Failure::Reported
        })?;
        let mut outline = given.unwrap_or_else(|| Outline::seen_in(&file));
        outline.language = self.language.language.unwrap_or(outline.language);
        let mut answers = AnswerFile::read(file, &outline);
        answers.warn_of_gaps(&outline);
        terminal::report_in(outline.language, &answers.file, &answers.problems);
        let inputs: Vec<PathBuf> = [self.answers].into_iter().chain(self.sheet).collect();
        let document = || reports::check(&answers, &outline, !self.output.is_on_screen());
        self.output.emit(&inputs, document, || json::check(&answers, &outline))?;
        if answers.problems.iter().any(Diagnostic::is_error) {
            Err(Failure::Reported)
        } else {
            Ok(())
        }
    }
}

/// From a sheet, or else from a template.
fn outline_of(name: &Path) -> Result<Outline, Error> {
    let (file, path) = Sheet::source(name)?;
    let seen = Outline::seen_in(&file);
    let is_template = seen.tasks.iter().any(|task| !task.keys.is_empty())
        && seen.tasks.iter().all(|task| task.id != "task");
    match Sheet::parse_at(file, path) {
        Ok(sheet) => Ok(Outline::of(&sheet)),
        Err(_) if is_template => Ok(seen),
        Err(error) => Err(error),
    }
}
