//! Files and folders, alike whether they are on disk, in a zip or in a commit.

use std::collections::BTreeMap;
use std::fs::{self, DirEntry, FileType};
use std::io;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;

use super::naming::{has_extension, nfc, stem};
use crate::base::diagnostic::Diagnostic;
use crate::base::files::{io_failure, open, read_limited};
use crate::base::message::{Phrase, phrase};

/// Folders nested deeper in an archive or commit become part of the file's name.
const DEEPEST_PATH: usize = 40;
/// No file system has such names, and looking for a person in one takes time by its square.
const LONGEST_NAME: usize = 1024;
pub const LINK: Phrase = phrase!("item_is_link");

#[derive(Clone)]
pub struct FolderEntry {
    pub name: String,
    /// The whole path, for messages. It has `/` on every system, as it has inside an archive.
    pub source: String,
    pub kind: EntryKind,
}

#[derive(Clone)]
pub enum EntryKind {
    File(Stored),
    Folder(PathBuf),
    /// A folder in an archive or commit.
    Listed(Arc<[FolderEntry]>),
    /// With the reason.
    Unopened(Phrase),
}

#[derive(Clone)]
pub enum Stored {
    Disk(PathBuf),
    Packed(Arc<dyn Packed>),
}

/// A file in a zip or in a commit.
pub trait Packed: Send + Sync {
    fn read(&self, what: Phrase, limit: u64) -> Result<Vec<u8>, Diagnostic>;
}

impl Stored {
    /// `what` names the file if it is over the limit.
    pub fn read(&self, what: Phrase, limit: u64) -> Result<Vec<u8>, Diagnostic> {
        match self {
            Self::Disk(path) => read_limited(open(path)?, what, limit),
            Self::Packed(file) => file.read(what, limit),
        }
    }
}

impl FolderEntry {
    pub fn on_disk(path: PathBuf, file_type: FileType) -> Self {
        let name = nfc(&path.file_name().unwrap_or_default().to_string_lossy());
        let source = path.display().to_string().replace(MAIN_SEPARATOR, "/");
        let kind = if file_type.is_file() {
            EntryKind::File(Stored::Disk(path))
        } else if file_type.is_dir() {
            EntryKind::Folder(path)
        } else if file_type.is_symlink() {
            EntryKind::Unopened(LINK)
        } else {
            EntryKind::Unopened(phrase!("item_is_device"))
        };
        Self { name, source, kind }
    }

    pub fn is_folder(&self) -> bool {
        matches!(self.kind, EntryKind::Folder(_) | EntryKind::Listed(_))
    }

    pub fn is_zip(&self) -> bool {
        matches!(self.kind, EntryKind::File(_)) && has_extension(&self.name, &["zip"])
    }

    pub fn is_among(&self, paths: &[PathBuf]) -> bool {
        match &self.kind {
            EntryKind::Folder(path) | EntryKind::File(Stored::Disk(path)) => paths.contains(path),
            _ => false,
        }
    }

    /// The id of a submission that is this entry.
    pub fn id(&self) -> String {
        match self.is_folder() {
            true => self.name.strip_suffix(".git").unwrap_or(&self.name).into(),
            false => stem(&self.name).into(),
        }
    }
}

/// What a folder on disk holds, sorted by name.
pub fn list(folder: &Path) -> Result<Vec<FolderEntry>, Diagnostic> {
    let failed = |error| io_failure(phrase!("cannot_list"), &error);
    let found = fs::read_dir(folder).and_then(Iterator::collect::<io::Result<Vec<_>>>);
    let entry = |found: DirEntry| Ok(FolderEntry::on_disk(found.path(), found.file_type()?));
    let entries: io::Result<Vec<_>> = found.and_then(|it| it.into_par_iter().map(entry).collect());
    let mut entries = entries.map_err(failed)?;
    entries.par_sort_unstable_by(|a, b| a.source.cmp(&b.source));
    Ok(entries)
}

/// Builds folders from the flat list of paths in an archive or commit.
#[derive(Default)]
pub struct Tree {
    folders: BTreeMap<String, Tree>,
    files: Vec<(String, EntryKind)>,
}

impl Tree {
    /// With no `kind` the path is a folder.
    pub fn insert(&mut self, path: &str, kind: Option<EntryKind>) {
        let parts = path.splitn(DEEPEST_PATH, ['/', '\\']);
        let parts = parts.map(|part| &part[..part.floor_char_boundary(LONGEST_NAME)]);
        let mut parts: Vec<&str> = parts.filter(|part| !matches!(*part, "" | "." | "..")).collect();
        let file = kind.map(|kind| (nfc(parts.pop().unwrap_or("unnamed")), kind));
        let folder =
            parts.into_iter().fold(self, |tree, part| tree.folders.entry(nfc(part)).or_default());
        folder.files.extend(file);
    }

    pub fn into_entries(self, source: &str) -> Vec<FolderEntry> {
        let source_of = |name: &str| format!("{source}/{name}");
        let folders = self.folders.into_iter().map(|(name, tree)| {
            let inside = tree.into_entries(&source_of(&name));
            (name, EntryKind::Listed(inside.into()))
        });
        let entry = |(name, kind): (String, EntryKind)| FolderEntry {
            source: source_of(&name),
            name,
            kind,
        };
        let mut entries: Vec<FolderEntry> = folders.chain(self.files).map(entry).collect();
        entries.sort_by(|a, b| a.name.cmp(&b.name));
        entries
    }
}
