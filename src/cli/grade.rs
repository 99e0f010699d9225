use std::path::PathBuf;

use super::output::Output;
use super::{Outcome, sheet_arg, terminal};
use crate::class::{self, Intake};
use crate::grade::{Accept, Grader, Marks};
use crate::present::{self, json};
use crate::sheet::Variants;

/// Mark one answer file or a whole class
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  steersheet grade exercise13 answers.toml\n  steersheet grade exercise13 exercises/sample-class"
)]
pub struct Args {
    /// A sheet file, or the name of a built-in sheet
    sheet: PathBuf,
    /// Answer files, or folders or zips with one submission in each child
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The teacher's decisions; repeat for a second marker [default: <sheet>.marks.toml]
    #[arg(long, value_name = "FILE")]
    marks: Vec<PathBuf>,
    /// Take suggestions as marks: those for full marks, or all
    #[arg(long, value_name = "WHICH", num_args = 0..=1, require_equals = true, default_missing_value = "full", value_parser = ["full", "all"])]
    accept_suggestions: Option<String>,
    /// Keep right answers out of the feedback
    #[arg(long)]
    no_solutions: bool,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self) -> Outcome {
        let sheet = sheet_arg::load(&self.sheet)?;
        let mut grader = Grader::new(sheet.clone(), Variants::load(&sheet)?);
        let usual = Some(sheet.companion("marks")).filter(|path| path.exists());
        grader.marks = Marks::load(
            &sheet,
            if self.marks.is_empty() { usual.as_slice() } else { &self.marks },
        )?;
        grader
            .marks
            .files
            .iter()
            .for_each(|file| terminal::tell(&format!("Using the marks in {file}")));
        grader.accept = match self.accept_suggestions.as_deref() {
            None => Accept::None,
            Some("all") => Accept::All,
            Some(_) => Accept::FullMarks,
        };
        let mut inputs = [sheet_arg::files_of(&sheet), self.marks.clone()].concat();
        let intake = Intake {
            due: sheet.due.as_ref().map(|due| due.time),
            extensions: grader.marks.extensions(),
            not_submissions: inputs.clone(),
            ..Intake::default()
        };
        let found = class::find(&self.paths, &intake)?;
        let submissions = class::grade_all(&grader, &found.hand_ins);
        let ids: Vec<&str> = submissions.iter().map(|submission| submission.id.as_str()).collect();
        found
            .notes
            .iter()
            .chain(&grader.marks.unmatched(&ids))
            .for_each(|note| terminal::warn(note));

        inputs.extend(
            self.paths
                .iter()
                .cloned()
                .chain(submissions.iter().map(|submission| submission.source.clone().into())),
        );
        let document = || match &submissions[..] {
            [one] => present::feedback(one, !self.no_solutions),
            class => present::class_table(&sheet, class),
        };
        self.output
            .emit(&inputs, document, || json::grades(&sheet, &submissions, !self.no_solutions))
    }
}
