use std::path::PathBuf;

use super::class_args::ClassArgs;
use super::feedback_file::{FeedbackFile, FeedbackFormat};
use super::out_dir::OutDir;
use super::output::{Format, Output, spare};
use super::{Outcome, terminal};
use crate::base::message::{all_of, message};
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
        if let Some(file) = self.output.file() {
            spare(&class.inputs, file)?;
        }
        if let Some(folder) = folder {
            folder.write(&gradebook)?;
        }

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
            for fact in alone.iter().flat_map(|one| &one.facts) {
                terminal::warn(fact);
            }
        }
        if !self.output.is_on_screen() {
            warn_of_roster(&gradebook);
        }
        // The process is about to end, and freeing a large class takes as long as listing it.
        drop(gradebook);
        std::mem::forget(class);
        Ok(())
    }
}

pub fn warn_of_roster(gradebook: &Gradebook<'_>) {
    for note in &gradebook.notes {
        terminal::warn(note);
    }
    let missing = gradebook.missing();
    if !missing.is_empty() {
        terminal::warn(message!("nothing_handed_in_by", people = missing.join(", ")));
    }
}

/// For output that has no room for the problems themselves.
pub fn warn_of_problems(gradebook: &Gradebook<'_>) {
    let mut troubled = Vec::new();
    for submission in &gradebook.class.submissions {
        let id = &submission.id;
        if let Some(why) = submission.still_held() {
            terminal::warn(message!("submission_held", id = id, why = why.sentence()));
        } else if reports::concerns(submission).next().is_some() {
            troubled.push(id);
        }
        for fact in &submission.facts {
            terminal::warn(message!("about_submission", id = id, fact = fact));
        }
    }
    for alike in &gradebook.copies {
        terminal::warn(&alike.says);
    }
    if !troubled.is_empty() {
        terminal::warn(message!("problems_in", count = troubled.len(), ids = all_of(troubled)));
    }
}
