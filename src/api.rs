//! The library's public surface. All of it must keep working in later releases, so it stays small.

use std::path::Path;
use std::sync::Arc;

use crate::base::diagnostic::{Error, File};
use crate::base::files::{ANSWER_FILE, SHEET_FILE, decode, read_limited};
use crate::base::message::Phrase;
use crate::engine::document::Document;
use crate::engine::sheet::{self, Variants};
use crate::marking::answers::{LARGEST_ANSWER_FILE, template};
use crate::marking::grade::{Grader, Submission};
use crate::output::formats;
use crate::output::reports::{self, json};

/// A sheet, worked out and ready to grade.
pub struct Sheet(Grader);

/// A worksheet, a solution or feedback, in no format yet.
pub struct Report {
    document: Document,
    json: Vec<u8>,
}

/// One marked answer file.
pub struct Graded(Submission);

/// What a [`Report`] can be rendered as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Plain text of 80 columns.
    Text,
    /// The JSON of the command that makes the same report.
    Json,
    /// Markdown with TeX maths, and figures as their descriptions.
    Markdown,
    /// One self-contained page.
    Html,
    /// A4 pages. It needs the `pdf` feature.
    Pdf,
}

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

fn text_of(
    bytes: &[u8],
    what: Phrase,
    limit: u64,
) -> Result<String, crate::base::diagnostic::Diagnostic> {
    Ok(decode(&read_limited(bytes, what, limit)?)?.text)
}

impl Graded {
    /// The points earned so far, unrounded.
    pub fn points(&self) -> f64 {
        self.0.points().to_f64()
    }

    /// The most that a teacher's decisions could still add.
    pub fn pending(&self) -> f64 {
        self.0.pending().to_f64()
    }

    /// The feedback for the student, with the right working.
    pub fn feedback(&self) -> Report {
        let json =
            json::to_bytes(&json::grades(&self.0.sheet, std::slice::from_ref(&self.0), true));
        Report { document: reports::feedback(&self.0, true), json }
    }
}

impl Report {
    /// The bytes of a file in this format; all but PDF are UTF-8.
    pub fn render(&self, format: Format) -> Result<Vec<u8>, Error> {
        Ok(match format {
            Format::Text => formats::terminal(&self.document, 80, false).into_bytes(),
            Format::Json => self.json.clone(),
            Format::Markdown => formats::markdown(&self.document, None).text.into_bytes(),
            Format::Html => formats::html(&self.document).into_bytes(),
            Format::Pdf => formats::pdf(&self.document, formats::Paper::A4)?.bytes,
        })
    }
}
