//! Diagnostics, worded and placed.

use std::fmt;

use crate::base::diagnostic::{Diagnostic, Error, File, Finding, Severity};
use crate::base::message::Language;

/// Something that is wrong with a file, or worth knowing about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// How much it matters.
    pub severity: Severity,
    /// The kind of problem, such as `unknown_field`. It is the same in every language and release.
    pub code: &'static str,
    /// The name of the file, or nothing if it has none.
    pub file: String,
    /// Counted from 1.
    pub line: Option<usize>,
    /// What is wrong.
    pub message: String,
    /// What to do about it.
    pub hints: Vec<String>,
}

impl Problem {
    pub(super) fn new(file: &str, finding: &Finding, language: Language) -> Self {
        let Diagnostic { severity, message, hints, .. } = &finding.diagnostic;
        Self {
            severity: *severity,
            code: message.id(),
            file: file.into(),
            line: finding.line,
            message: message.worded(language),
            hints: hints.iter().map(|hint| hint.worded(language)).collect(),
        }
    }

    pub(super) fn all(file: &File, diagnostics: &[Diagnostic], language: Language) -> Vec<Self> {
        let problem = |diagnostic| Self::new(&file.name, &file.finding(diagnostic), language);
        diagnostics.iter().map(problem).collect()
    }
}

/// `file:line: message; hint`.
impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "{}:{line}: ", self.file)?,
            None if !self.file.is_empty() => write!(f, "{}: ", self.file)?,
            None => {}
        }
        f.write_str(&self.message)?;
        for hint in &self.hints {
            write!(f, "; {hint}")?;
        }
        Ok(())
    }
}

impl Error {
    /// Each cause, and any warning that was found beside them.
    pub fn problems(&self) -> Vec<Problem> {
        Problem::all(self.file(), self.diagnostics(), Language::english())
    }
}
