//! What one student or team handed in, not yet read.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;

use jiff::Timestamp;

use super::entry::FolderEntry;
use super::naming::{is_clutter, is_litter, nfc};
use crate::base::message::Message;
use crate::class::origin::Origin;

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
    /// The groups that a roster or worksheet has, as Moodle writes them in a download.
    pub groups: HashSet<String>,
    /// The submission ids that the marks files use.
    pub marked: HashSet<String>,
}

impl Intake {
    /// Whether something inside a submission is no part of the student's work.
    pub(super) fn ignores(&self, entry: &FolderEntry) -> bool {
        is_litter(&entry.name)
            || is_clutter(&entry.name, entry.is_folder())
            || entry.is_among(&self.not_submissions)
    }
}

pub struct HandIn {
    pub id: String,
    /// Ids that it had in earlier releases, or in blind marking.
    /// One that the marks use stays its id.
    pub former_ids: Vec<String>,
    pub origin: Origin,
    /// Never empty. A platform may list the files of one person side by side.
    pub(super) entries: Vec<FolderEntry>,
    pub(super) problems: Vec<Message>,
    /// With `not_submissions` spelt as a walk from the named paths meets them.
    pub(super) intake: Arc<Intake>,
}

impl HandIn {
    pub(super) fn new(id: String, origin: Origin, intake: &Arc<Intake>) -> Self {
        let (former_ids, entries, problems) = (Vec::new(), Vec::new(), Vec::new());
        Self { id, former_ids, origin, entries, problems, intake: Arc::clone(intake) }
    }

    pub(super) fn due(&self) -> Option<Timestamp> {
        let own = self.intake.extensions.iter().filter(|(id, _)| nfc(id) == self.id);
        own.map(|&(_, due)| due).max().or(self.intake.due)
    }
}
