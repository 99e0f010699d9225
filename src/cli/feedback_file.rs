//! The file that a student gets back, for `grade --out` and `export`.

use super::output::Paper;
use super::terminal;
use crate::base::diagnostic::Error;
use crate::base::message::message;
use crate::marking::grade::Submission;
use crate::output::{formats, reports};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum FeedbackFormat {
    Html,
    Pdf,
}

impl FeedbackFormat {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Html => "html",
            Self::Pdf => "pdf",
        }
    }
}

pub struct FeedbackFile {
    pub format: FeedbackFormat,
    pub paper: Paper,
    pub solutions: bool,
}

impl FeedbackFile {
    pub fn bytes(&self, submission: &Submission) -> Result<Vec<u8>, Error> {
        let document = reports::feedback(&submission.scratch(), self.solutions);
        if self.format == FeedbackFormat::Html {
            return Ok(formats::html(&document).into_bytes());
        }
        let pdf = formats::pdf(&document, self.paper.into()).map_err(|problem| {
            Error::about(message!("feedback_for", id = &submission.id).english(), problem)
        })?;
        for warning in &pdf.warnings {
            terminal::warn(message!("feedback_warning", id = &submission.id, warning = warning));
        }
        Ok(pdf.bytes)
    }
}
