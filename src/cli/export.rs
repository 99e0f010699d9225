use std::path::{Path, PathBuf};

use super::class_args::ClassArgs;
use super::feedback_file::{FeedbackFile, FeedbackFormat};
use super::grade::{warn_of_problems, warn_of_roster};
use super::output::{Paper, spare};
use super::{Failure, Outcome, progress, terminal};
use crate::base::diagnostic::{Diagnostic, Error};
use crate::base::files::write_atomically;
use crate::base::names::{counted, listed};
use crate::class::export::{Filled, Graded, canvas, moodle};
use crate::class::{Class, Gradebook};
use crate::engine::math::Number;
use crate::output::reports;

/// Fill the marks into a file from Moodle or Canvas, to upload again
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  steersheet export moodle exercise13 class.zip --worksheet Grades.csv -o up.csv
  steersheet export canvas exercise13 class.zip --gradebook Grades.csv -o up.csv")]
pub struct Args {
    #[command(subcommand)]
    platform: Platform,
}

#[derive(clap::Subcommand)]
enum Platform {
    Moodle(Box<Moodle>),
    Canvas(Box<Canvas>),
}

#[derive(clap::Args)]
struct Common {
    #[command(flatten)]
    class: ClassArgs,
    /// Where to write the file to upload
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Export although points are pending, leaving those rows untouched
    #[arg(long)]
    partial: bool,
    /// Keep right answers out of the feedback
    #[arg(long)]
    no_solutions: bool,
}

/// Fill in Moodle's offline grading worksheet
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  steersheet export moodle exercise13 class.zip --worksheet Grades.csv \\
    -o upload.csv --feedback-zip feedback.zip")]
struct Moodle {
    #[command(flatten)]
    common: Common,
    /// The grading worksheet that you downloaded
    #[arg(long, value_name = "FILE")]
    worksheet: PathBuf,
    /// Also write everyone's feedback file, in a zip to upload
    #[arg(long, value_name = "ZIP")]
    feedback_zip: Option<PathBuf>,
    /// The format of the files in ZIP
    #[arg(long, value_enum, value_name = "FORMAT", requires = "feedback_zip")]
    #[arg(default_value = if cfg!(feature = "pdf") { "pdf" } else { "html" })]
    feedback: FeedbackFormat,
    /// The size of a PDF's pages
    #[arg(long, value_enum, default_value = "a4", ignore_case = true)]
    paper: Paper,
    #[command(flatten)]
    columns: Columns,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Columns, for a worksheet in neither English nor German")]
struct Columns {
    /// The heading above `Participant 4711`
    #[arg(long, value_name = "NAME")]
    identifier_column: Option<String>,
    /// The heading of the full names
    #[arg(long, value_name = "NAME")]
    name_column: Option<String>,
    /// The heading of the groups
    #[arg(long, value_name = "NAME")]
    group_column: Option<String>,
    /// The heading of the grades
    #[arg(long, value_name = "NAME")]
    grade_column: Option<String>,
    /// The heading of the maximum grade
    #[arg(long, value_name = "NAME")]
    maximum_column: Option<String>,
    /// The heading of the feedback comments
    #[arg(long, value_name = "NAME")]
    feedback_column: Option<String>,
}

/// Fill in an export of Canvas's gradebook
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  steersheet export canvas exercise13 submissions.zip --gradebook Grades.csv \\
    --column 'Exercise 13' -o upload.csv")]
struct Canvas {
    #[command(flatten)]
    common: Common,
    /// The gradebook that you exported
    #[arg(long, value_name = "FILE")]
    gradebook: PathBuf,
    /// The assignment's column, if the gradebook has several
    #[arg(long, value_name = "NAME")]
    column: Option<String>,
}

impl Args {
    pub fn run(self) -> Outcome {
        match self.platform {
            Platform::Moodle(moodle) => moodle.run(),
            Platform::Canvas(canvas) => canvas.run(),
        }
    }
}

impl Moodle {
    fn run(self) -> Outcome {
        let absolute = |path: &PathBuf| path.canonicalize().or(std::path::absolute(path)).ok();
        if self.feedback_zip.as_ref().map(absolute) == Some(absolute(&self.common.output)) {
            return Err(Failure::Usage("--feedback-zip and --output name the same file".into()));
        }
        let columns = moodle::Columns {
            identifier: self.columns.identifier_column,
            name: self.columns.name_column,
            group: self.columns.group_column,
            grade: self.columns.grade_column,
            maximum: self.columns.maximum_column,
            feedback: self.columns.feedback_column,
        };
        let (class, filled) = self.common.fill(&self.worksheet, |all, out_of| {
            moodle::fill(&self.worksheet, &columns, all, out_of)
        })?;
        if let Some(path) = &self.feedback_zip {
            spare(&class.inputs, path)?;
            let solutions = !self.common.no_solutions;
            let file = FeedbackFile { format: self.feedback, paper: self.paper, solutions };
            let name = format!("feedback.{}", self.feedback.extension());
            let bar = progress::bar("Writing feedback", filled.recipients.len());
            let zip = moodle::feedback_zip(&filled.recipients, &name, |at| {
                file.bytes(&class.submissions[at]).inspect(|_| bar.inc(1))
            })?;
            drop(bar);
            write_atomically(path, &zip)?;
            let count = counted(filled.recipients.len(), "feedback file");
            terminal::tell(format!("Wrote {count} to {}", path.display()));
        }
        self.common.write(&filled)
    }
}

impl Canvas {
    fn run(self) -> Outcome {
        let (_, filled) = self.common.fill(&self.gradebook, |all, out_of| {
            canvas::fill(&self.gradebook, self.column.as_deref(), all, out_of)
        })?;
        self.common.write(&filled)
    }
}

impl Common {
    /// Grades the class and fills in the platform's `file`, in memory.
    fn fill(
        &self,
        file: &Path,
        fill: impl FnOnce(&[Graded], f64) -> Result<Filled, Error>,
    ) -> Result<(Class, Filled), Error> {
        let mut class = self.class.load(&[file.to_owned()])?;
        class.inputs.push(file.to_owned());
        spare(&class.inputs, &self.output)?;
        let gradebook = Gradebook::of(&class);
        warn_of_problems(&gradebook);
        warn_of_roster(&gradebook);
        let graded = gradebook.identities().into_iter().zip(&class.submissions);
        let graded = graded.map(|(who, submission)| Graded {
            who,
            points: submission.points().to_f64(),
            pending: submission.pending() > Number::ZERO,
            feedback: reports::comment(submission, !self.no_solutions),
        });
        let out_of = class.grader.sheet.max_points().to_f64();
        let filled = fill(&graded.collect::<Vec<_>>(), out_of)?;
        if !filled.pending.is_empty() && !self.partial {
            let problem = Diagnostic::error(format!(
                "points are pending in {}: {}",
                counted(filled.pending.len(), "submission"),
                listed(&filled.pending, "and")
            ));
            let hint =
                "decide them with `steersheet review`, or leave their rows out with --partial";
            return Err(problem.hint(hint).into());
        }
        Ok((class, filled))
    }

    fn write(&self, filled: &Filled) -> Outcome {
        let count = counted(filled.recipients.len(), "grade");
        if self.output == Path::new("-") {
            terminal::print(&filled.bytes)?;
        } else {
            write_atomically(&self.output, &filled.bytes)?;
            terminal::tell(format!("Wrote {count} to {}", self.output.display()));
        }
        // Each is named, however many: these are the marks that would not arrive.
        for (what, who) in [
            ("points are pending, so the rows are untouched for", &filled.pending),
            ("no row was found for the submissions", &filled.unmatched_submissions),
            ("no submission was found, so the rows are untouched for", &filled.unmatched_rows),
        ] {
            if !who.is_empty() {
                terminal::warn(format!("{what}:\n  {}", who.join("\n  ")));
            }
        }
        filled.notes.iter().for_each(|note| terminal::tell(format!("note: {note}")));
        Ok(())
    }
}
