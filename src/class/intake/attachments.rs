//! The files of one submission, for a teacher who marks it by hand.

use super::entry::{EntryKind, FolderEntry, Stored};
use super::git;
use super::hand_in::HandIn;
use super::naming::has_extension;
use crate::base::diagnostic::Diagnostic;
use crate::base::files::MIB;
use crate::base::message::phrase;

const LARGEST: u64 = 128 * MIB;
const MOST_VISITED: usize = 10_000;
/// Each zip inside another is unpacked in memory.
const MOST_ZIPS: usize = 8;

pub struct Attachment {
    /// Its path within the submission.
    pub name: String,
    stored: Stored,
}

impl Attachment {
    pub const MOST_LISTED: usize = 200;

    pub fn read(&self) -> Result<Vec<u8>, Diagnostic> {
        self.stored.read(phrase!("file_attachment"), LARGEST)
    }

    pub fn is_named_as_picture(&self) -> bool {
        has_extension(&self.name, &["png", "jpg", "jpeg", "gif", "webp"])
    }
}

impl HandIn {
    /// Pictures and PDFs come first. Links are not followed, and of a clone it is the graded commit.
    pub fn attachments(&self) -> Vec<Attachment> {
        let mut waiting: Vec<FolderEntry> = self.entries.iter().rev().cloned().collect();
        let (mut found, mut zips) = (Vec::new(), 0);
        let root = format!("{}/", self.entries[0].source.trim_end_matches('/'));
        for _ in 0..MOST_VISITED {
            let Some(entry) = waiting.pop() else { break };
            zips += usize::from(entry.is_zip());
            let opens = entry.is_folder() || (entry.is_zip() && zips <= MOST_ZIPS);
            if opens && let Ok(children) = self.handed_in_children(&entry) {
                waiting.extend(children.into_iter().rev());
            } else if let EntryKind::File(stored) = entry.kind {
                let name = entry.source.strip_prefix(&root).unwrap_or(&entry.name).into();
                found.push(Attachment { name, stored });
            }
        }
        found.sort_by_key(|each| {
            !(each.is_named_as_picture() || has_extension(&each.name, &["pdf"]))
        });
        found.truncate(Attachment::MOST_LISTED);
        found
    }

    fn handed_in_children(&self, entry: &FolderEntry) -> Result<Vec<FolderEntry>, Diagnostic> {
        let mut children = entry.children()?;
        if let EntryKind::Folder(path) = &entry.kind
            && git::is_repository(&children)
        {
            let mut repository = git::Repository::new(path, &entry.source, &children);
            let committed = repository.files(self.intake.branch.as_deref(), self.due());
            if let Ok(Some(committed)) = committed {
                children = committed;
            }
        }
        children.retain(|child| !self.intake.ignores(child));
        Ok(children)
    }
}
