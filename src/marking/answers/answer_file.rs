//! What was read from one answer file.

use super::value::Answer;
use crate::base::diagnostic::{Diagnostic, File, Span};
use crate::base::files::MIB;

pub const LARGEST_ANSWER_FILE: u64 = MIB;

#[derive(Debug, Default)]
pub struct AnswerFile {
    pub file: File,
    pub sheet: Option<String>,
    pub members: Vec<String>,
    pub variant: Option<String>,
    /// For each task of the outline, an answer for each of its keys.
    pub tasks: Vec<Vec<Answer>>,
    /// Repairs are warnings; what could not be read or placed is an error.
    pub problems: Vec<Diagnostic>,
    /// Why no answer in it can be trusted.
    pub unusable: Option<Diagnostic>,
    /// Whether it names the sheet or one of its tasks, as other text with a `distance = …` does not.
    pub addressed: bool,
    /// Each task that would lose points for showing no working, but has a calculation in a comment.
    pub commented_working: Vec<(usize, Span)>,
    /// Whether any key of the sheet is given a value, wherever it stands.
    pub(super) has_values: bool,
}

impl AnswerFile {
    /// Stray text counts only in a file that is meant for the sheet.
    pub fn is_filled(&self) -> bool {
        let mut answers = self.tasks.iter().flatten();
        (self.has_values || self.addressed) && answers.any(|answer| !answer.is_blank())
    }
}
