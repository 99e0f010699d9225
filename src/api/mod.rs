//! The library's public surface. All of it must keep working in later releases, so it stays small.

#![warn(missing_docs, missing_debug_implementations)]

mod answer;
mod graded;
mod problem;
mod report;

pub use answer::{Answer, Checked, Status, Value};
pub use graded::{Graded, MarkedAnswer};
pub use problem::Problem;
pub use report::{Format, Report};

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use crate::base::diagnostic::{Diagnostic, Error, File};
use crate::base::files::{ANSWER_FILE, SHEET_FILE, decode, read_limited};
use crate::base::message::{Language, Phrase};
use crate::engine::sheet::{self, Variants};
use crate::marking::answers::{LARGEST_ANSWER_FILE, Outline, template};
use crate::marking::draw::obstacles;
use crate::marking::grade::{Grader, Marks};
use crate::marking::verify::verify;
use crate::output::reports::{self, json};

/// A sheet, worked out and ready to grade.
pub struct Sheet(Grader);

impl Sheet {
    /// Loads a sheet file with its issued variants, or else the built-in sheet of that name.
    pub fn load(path_or_name: impl AsRef<Path>) -> Result<Self, Error> {
        let sheet = Arc::new(sheet::Sheet::load(path_or_name.as_ref())?);
        let variants = Variants::load(&sheet)?;
        Ok(Self(Grader::new(sheet, variants)))
    }

    /// Reads a sheet from its TOML text.
    pub fn parse(text: &str) -> Result<Self, Error> {
        let text = text_of(text.as_bytes(), SHEET_FILE, sheet::LARGEST_SHEET)?;
        Ok(Self(Grader::new(Arc::new(sheet::Sheet::parse(File::new("sheet", text))?), None)))
    }

    /// Adds a file of the teacher's marks, which [`Sheet::grade`] then applies by submission id.
    pub fn with_marks(self, path: impl AsRef<Path>) -> Result<Self, Error> {
        self.with_marks_in(&Marks::read(path.as_ref())?)
    }

    /// As [`Sheet::with_marks`], from the file's TOML text.
    pub fn with_marks_text(self, text: &str) -> Result<Self, Error> {
        let text = decode(text.as_bytes())?.text;
        self.with_marks_in(&File::new("marks", text))
    }

    fn with_marks_in(mut self, file: &File) -> Result<Self, Error> {
        self.0.marks.add(&self.0.sheet, file)?;
        Ok(self)
    }

    /// Every weakness of the sheet, as `steersheet verify` lists them. The errors of a sheet that
    /// does not load are in [`Error::problems`].
    pub fn verify(&self) -> Vec<Problem> {
        let sheet = &self.0.sheet;
        let mut found = verify(File::clone(&sheet.file), sheet.path.clone());
        found.problems.extend(obstacles(sheet));
        let mut problems = Problem::all(&found.file, &found.problems, Language::english());
        problems.extend(found.variants.iter().flat_map(Error::problems));
        problems
    }

    /// How an answer file is read, as `steersheet check` shows it. It gives no answer away.
    pub fn check(&self, name: &str, answers: &[u8]) -> Checked {
        let outline = Outline::of(&self.0.sheet);
        match text_of(answers, ANSWER_FILE, LARGEST_ANSWER_FILE) {
            Ok(text) => Checked::new(self.0.read(File::new(name, text)), &outline),
            Err(problem) => Checked::unopened(name, problem, outline.language),
        }
    }

    /// The points of all tasks together.
    pub fn max_points(&self) -> f64 {
        self.0.sheet.max_points().to_f64()
    }

    /// The blank answer file.
    pub fn template(&self) -> String {
        template(&self.0.sheet)
    }

    /// The questions alone.
    pub fn worksheet(&self) -> Report {
        Report {
            document: reports::worksheet(&self.0.sheet),
            json: json::to_bytes(&json::worksheet(&self.0.sheet)),
        }
    }

    /// The worked solution.
    pub fn solve(&self) -> Report {
        Report {
            document: reports::solution(&self.0.sheet),
            json: json::to_bytes(&json::solution(&self.0.sheet)),
        }
    }

    /// Marks the bytes of an answer file. What cannot be read is pending, never an error.
    pub fn grade(&self, id: &str, answers: &[u8]) -> Graded {
        let text = text_of(answers, ANSWER_FILE, LARGEST_ANSWER_FILE);
        let file = text.map(|text| self.0.read(File::new(id, text)));
        Graded(self.0.grade(id, None, id, file))
    }
}

impl fmt::Debug for Sheet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sheet = &self.0.sheet;
        let tasks: Vec<&str> = sheet.tasks.iter().map(|task| task.id.as_str()).collect();
        f.debug_struct("Sheet")
            .field("id", &sheet.id)
            .field("tasks", &tasks)
            .finish_non_exhaustive()
    }
}

fn text_of(bytes: &[u8], what: Phrase, limit: u64) -> Result<String, Diagnostic> {
    Ok(decode(&read_limited(bytes, what, limit)?)?.text)
}
