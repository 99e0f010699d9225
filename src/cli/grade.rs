use std::path::PathBuf;

use super::class_args::ClassArgs;
use super::feedback_file::{FeedbackFile, FeedbackFormat};
use super::out_dir::OutDir;
use super::output::{Format, Output, spare};
use super::{Outcome, terminal};
use crate::base::names::{counted, listed};
use crate::class::{Gradebook, spreadsheet};
use crate::output::reports;

/// Mark one answer file or a whole class
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  steersheet grade exercise13 answers.toml
  steersheet grade exercise13 download.zip --roster roster.csv --out results
  steersheet grade exercise13 clones --branch exercise13 --format csv

Decide what is pending with `steersheet review`, then grade again.")]
pub struct Args {
    #[command(flatten)]
    class: ClassArgs,
    /// Keep right answers out of the feedback
    #[arg(long)]
    no_solutions: bool,
    /// Write the gradebook, the results, a report and everyone's feedback to this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// The format of the feedback files in DIR
    #[arg(long, value_enum, value_name = "FORMAT", default_value = "html", requires = "out")]
    feedback: FeedbackFormat,
    /// Write to DIR even if rows of its gradebook are dropped
    #[arg(long, requires = "out")]
    force: bool,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self) -> Outcome {
        let solutions = !self.no_solutions;
        let feedback = FeedbackFile { format: self.feedback, paper: self.output.paper, solutions };
        let folder = self.out.as_deref().map(|path| OutDir { path, feedback, force: self.force });
        let class = self.class.load(&folder.as_ref().map(OutDir::own_files).unwrap_or_default())?;
        let gradebook = Gradebook::of(&class);
        self.output.file().map(|file| spare(&class.inputs, file)).transpose()?;
        folder.map(|folder| folder.write(&gradebook)).transpose()?;

        let alone = class.submissions.first().filter(|_| class.submissions.len() == 1);
        let alone = alone.filter(|_| class.roster.is_none());
        let document = || match alone {
            Some(one) => reports::feedback(one, solutions),
            None => reports::class_table(&gradebook),
        };
        if self.output.format() == Format::Csv {
            self.output.write(&class.inputs, spreadsheet::to_csv(&gradebook.cells()).as_bytes())?;
            warn_of_problems(&gradebook);
        } else {
            self.output
                .emit(&class.inputs, document, || reports::results(&gradebook, solutions))?;
            // Feedback is for the student, and leaves these out.
            alone.iter().flat_map(|one| &one.facts).for_each(|fact| terminal::warn(fact));
        }
        if !self.output.is_on_screen() {
            warn_of_roster(&gradebook);
        }
        // The process is about to end, and freeing a large class takes as long as listing it.
        std::mem::forget(class);
        Ok(())
    }
}

pub fn warn_of_roster(gradebook: &Gradebook<'_>) {
    gradebook.notes.iter().for_each(|note| terminal::warn(note));
    let missing = gradebook.missing();
    if !missing.is_empty() {
        terminal::warn(format!("nothing was handed in by {}", missing.join(", ")));
    }
}

/// For output that has no room for the problems themselves.
pub fn warn_of_problems(gradebook: &Gradebook<'_>) {
    let mut troubled = Vec::new();
    for submission in &gradebook.class.submissions {
        let held = submission.held.iter().map(|why| format!("held: {}", why.sentence().english()));
        for said in held.chain(submission.facts.iter().map(|fact| fact.english())) {
            terminal::warn(format!("{}: {said}", submission.id));
        }
        let has_more = reports::concerns(submission).count() > submission.facts.len();
        troubled.extend((has_more && submission.held.is_none()).then_some(&submission.id));
    }
    if !troubled.is_empty() {
        terminal::warn(format!(
            "there are problems in {}, which `grade --format text` lists: {}",
            counted(troubled.len(), "submission"),
            listed(troubled, "and")
        ));
    }
}
