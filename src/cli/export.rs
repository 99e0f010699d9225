use std::path::{Path, PathBuf};

use super::class_args::ClassArgs;
use super::feedback_file::{FeedbackFile, FeedbackFormat};
use super::grade::{warn_of_problems, warn_of_roster};
use super::output::{Paper, spare};
use super::{Failure, Outcome, progress, terminal};
use crate::base::diagnostic::{Diagnostic, Error};
use crate::base::files::write_atomically;
use crate::base::message::{all_of, message};
use crate::class::export::{Delivery, Filled, canvas, moodle};
use crate::class::{Class, Gradebook, Roster};
use crate::engine::math::typed::read_strictly;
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
    -o upload.csv --feedback-zip feedback.zip

Upload the worksheet first, and the zip after it.")]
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
    /// For an assignment graded on a scale: the fewest points that earn an item, such as pass=2.5
    #[arg(long, value_name = "ITEM=POINTS", value_parser = threshold)]
    scale: Vec<moodle::Threshold>,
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
    /// The heading of the maximum grade, or of the scale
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

fn threshold(text: &str) -> Result<moodle::Threshold, String> {
    let read =
        |(item, points): (&str, &str)| Some((item.trim().into(), read_strictly(points).ok()?));
    text.rsplit_once('=').and_then(read).ok_or_else(|| message!("scale_argument").english())
}

impl Moodle {
    fn run(self) -> Outcome {
        let absolute = |path: &PathBuf| path.canonicalize().or(std::path::absolute(path)).ok();
        if self.feedback_zip.as_ref().map(absolute) == Some(absolute(&self.common.output)) {
            return Err(Failure::Usage(message!("zip_is_output")));
        }
        let headings = moodle::Headings {
            identifier: self.columns.identifier_column,
            name: self.columns.name_column,
            group: self.columns.group_column,
            grade: self.columns.grade_column,
            maximum: self.columns.maximum_column,
            feedback: self.columns.feedback_column,
        };
        let worksheet = moodle::Worksheet::load(&self.worksheet, &headings, &self.scale)?;
        let class = self.common.grade(&self.worksheet, &worksheet.people)?;
        let delivery = self.common.deliver(&class, &worksheet.people)?;
        let solutions = !self.common.no_solutions;
        let mut filled = worksheet.fill(&delivery, |graded| reports::comment(graded, solutions))?;
        if let Some(path) = &self.feedback_zip {
            spare(&class.inputs, path)?;
            let file = FeedbackFile { format: self.feedback, paper: self.paper, solutions };
            let name = format!("feedback.{}", self.feedback.extension());
            let (folders, left_out) = worksheet.folders(&delivery);
            let bar = progress::bar("Writing feedback", folders.len());
            let zip = moodle::feedback_zip(&folders, &name, |at| {
                file.bytes(&class.submissions[at]).inspect(|_| bar.inc(1))
            })?;
            drop(bar);
            write_atomically(path, &zip)?;
            terminal::tell(message!(
                "wrote_feedback",
                count = folders.len(),
                path = path.display()
            ));
            filled.notes.extend(left_out);
            filled.notes.push(message!("moodle_upload_order", zip = path.display()));
        }
        filled.notes.push(message!("moodle_upload_again"));
        self.common.write(&delivery, &filled)
    }
}

impl Canvas {
    fn run(self) -> Outcome {
        let download = canvas::Download::load(&self.gradebook, self.column.as_deref())?;
        let class = self.common.grade(&self.gradebook, &download.people)?;
        let delivery = self.common.deliver(&class, &download.people)?;
        self.common.write(&delivery, &download.fill(&delivery))
    }
}

impl Common {
    /// `people` are those in the platform's `file`.
    fn grade(&self, file: &Path, people: &Roster) -> Result<Class, Error> {
        let class = self.class.load_for_export(file, people)?;
        spare(&class.inputs, &self.output)?;
        let gradebook = Gradebook::of(&class);
        warn_of_problems(&gradebook);
        warn_of_roster(&gradebook);
        drop(gradebook);
        Ok(class)
    }

    fn deliver<'a>(&self, class: &'a Class, people: &'a Roster) -> Result<Delivery<'a>, Error> {
        let delivery = Delivery::of(class, people);
        if delivery.pending.is_empty() || self.partial {
            return Ok(delivery);
        }
        let (count, ids) = (delivery.pending.len(), all_of(delivery.pending));
        let problem = Diagnostic::error(message!("export_pending", count = count, ids = ids));
        Err(problem.hint(message!("export_pending_hint")).into())
    }

    fn write(&self, delivery: &Delivery<'_>, filled: &Filled) -> Outcome {
        if self.output == Path::new("-") {
            terminal::print(&filled.bytes)?;
        } else {
            write_atomically(&self.output, &filled.bytes)?;
            let path = self.output.display();
            terminal::tell(message!("wrote_grades", count = filled.grades, path = path));
        }
        // Each is named, however many: these are the marks that change or would not arrive.
        for (heading, lines) in [
            (message!("grades_replaced"), filled.replaced.join("\n  ")),
            (message!("rows_pending"), delivery.pending.join("\n  ")),
            (message!("submissions_without_row"), delivery.unmatched_submissions.join("\n  ")),
            (message!("rows_without_submission"), delivery.unmatched_rows.join("\n  ")),
        ] {
            if !lines.is_empty() {
                terminal::warn(message!("heading_and_lines", heading = heading, lines = lines));
            }
        }
        for note in delivery.notes.iter().chain(&filled.notes) {
            terminal::tell(message!("note_line", note = note));
        }
        Ok(())
    }
}
