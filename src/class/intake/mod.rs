//! From the paths that a teacher names to one answer file for each submission.
//!
//! [`find`] lists who handed in; [`HandIn::open`] then reads one submission, on any thread.

mod archive;
mod attachments;
mod git;
mod item;
mod layout;
mod listing;
mod naming;
mod search;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::sync::Arc;

use jiff::Timestamp;

pub use attachments::Attachment;
pub use layout::{Account, Lms, Platform};
pub use listing::find;

#[derive(Clone, Debug, Default)]
pub struct Intake {
    /// The branch to read in each Git clone, in place of the files that are checked out.
    pub branch: Option<String>,
    /// Commits after this are reported and not read.
    pub due: Option<Timestamp>,
    /// Due dates that replace `due`, by submission id.
    pub extensions: Vec<(String, Timestamp)>,
    /// The teacher's own files and folders: the sheet, marks, roster and output.
    pub not_submissions: Vec<PathBuf>,
}

pub struct Found {
    /// Sorted by id; no two have the same.
    pub hand_ins: Vec<HandIn>,
    /// About the class as a whole, such as what was skipped.
    pub notes: Vec<String>,
}

/// What one student or team handed in, not yet read.
pub struct HandIn {
    pub id: String,
    /// Who handed it in, where the name in a Moodle or Canvas download says so.
    pub lms: Option<Lms>,
    /// Never empty. A platform may list the files of one person side by side.
    items: Vec<item::Item>,
    problems: Vec<String>,
    /// With `not_submissions` spelt as a walk from the named paths meets them.
    intake: Arc<Intake>,
}

/// Whether a text is an answer file for the sheet being graded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Likeness {
    Other,
    Blank,
    Filled,
    /// It has answers but names no sheet or task, like any text with a line `distance = 5`.
    Unaddressed,
    /// It has answers to this sheet's tasks, but names another sheet.
    Misaddressed,
}

#[derive(Debug)]
pub struct Opened<T> {
    /// The answer file, or else the submission, as a path that may lead into an archive.
    pub source: String,
    pub problems: Vec<String>,
    pub content: Content<T>,
}

#[derive(Debug, PartialEq)]
pub enum Content<T> {
    Answers(T),
    /// Nothing that could hold answers was handed in: the row is blank.
    Nothing,
    /// A person must look: the row is pending, for this reason.
    Held(String),
}

impl HandIn {
    /// Finds the answer file by its content. `read` is called once for each text file, decoded.
    pub fn open<T>(&self, read: impl Fn(&str) -> (Likeness, T)) -> Opened<T> {
        search::open(self, &read)
    }

    fn due(&self) -> Option<Timestamp> {
        let own = self.intake.extensions.iter().filter(|(id, _)| naming::nfc(id) == self.id);
        own.map(|&(_, due)| due).max().or(self.intake.due)
    }
}
