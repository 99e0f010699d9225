//! Files and folders, alike whether they are on disk, in a zip or in a commit.

use std::collections::BTreeMap;
use std::fs::{self, FileType};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::archive::{self, Archive};
use super::git::Blob;
use super::naming::nfc;
use crate::base::diagnostic::Diagnostic;
use crate::base::files::{MIB, io_problem, read_limited};

/// Folders nested deeper in an archive or commit become part of the file's name.
const DEEPEST_PATH: usize = 40;
const LARGEST_INNER_ZIP: u64 = 64 * MIB;
pub const LINK: &str = "a link, and links are not followed";

#[derive(Clone)]
pub struct Item {
    pub name: String,
    /// The whole path, for messages.
    pub source: String,
    pub body: Body,
}

#[derive(Clone)]
pub enum Body {
    File(Stored),
    Folder(PathBuf),
    /// A folder in an archive or commit.
    Listed(Arc<[Item]>),
    /// Completes "this is …".
    Unopened(&'static str),
}

#[derive(Clone)]
pub enum Stored {
    Disk(PathBuf),
    Zip(Archive, usize),
    Git(Blob),
}

impl Stored {
    pub fn read(&self, what: &str, limit: u64) -> Result<Vec<u8>, Diagnostic> {
        match self {
            Self::Disk(path) => read_limited(open(path)?, what, limit),
            Self::Zip(archive, index) => archive.read(*index, what, limit),
            Self::Git(blob) => blob.read(what, limit),
        }
    }

    /// What this zip holds, and how many bytes of memory it took to get at it.
    pub fn unzip(&self, source: &str) -> Result<(Vec<Item>, u64), Diagnostic> {
        if let Self::Disk(path) = self {
            return Ok((archive::list(open(path)?, source)?, 0));
        }
        let bytes = self.read("a zip inside a zip or commit", LARGEST_INNER_ZIP)?;
        let size = bytes.len() as u64;
        Ok((archive::list(std::io::Cursor::new(bytes), source)?, size))
    }
}

fn open(path: &Path) -> Result<fs::File, Diagnostic> {
    fs::File::open(path).map_err(|error| io_problem("read it", &error))
}

impl Item {
    pub fn on_disk(path: PathBuf, kind: FileType) -> Self {
        let name = nfc(&path.file_name().unwrap_or_default().to_string_lossy());
        let source = path.display().to_string();
        let body = if kind.is_file() {
            Body::File(Stored::Disk(path))
        } else if kind.is_dir() {
            Body::Folder(path)
        } else if kind.is_symlink() {
            Body::Unopened(LINK)
        } else {
            Body::Unopened("a pipe or device, not a file")
        };
        Self { name, source, body }
    }

    pub fn is_folder(&self) -> bool {
        matches!(self.body, Body::Folder(_) | Body::Listed(_))
    }

    pub fn is_zip(&self) -> bool {
        matches!(self.body, Body::File(_)) && super::naming::has_extension(&self.name, &["zip"])
    }

    pub fn is_among(&self, paths: &[PathBuf]) -> bool {
        matches!(&self.body, Body::Folder(path) | Body::File(Stored::Disk(path)) if paths.contains(path))
    }

    /// What a folder or zip holds, sorted by name.
    pub fn children(&self) -> Result<Vec<Item>, Diagnostic> {
        match &self.body {
            Body::Folder(path) => list(path).map_err(|error| io_problem("list it", &error)),
            Body::Listed(items) => Ok(items.to_vec()),
            Body::File(stored) if self.is_zip() => Ok(stored.unzip(&self.source)?.0),
            Body::File(_) | Body::Unopened(_) => Ok(Vec::new()),
        }
    }
}

fn list(folder: &Path) -> std::io::Result<Vec<Item>> {
    let mut items = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        items.push(Item::on_disk(entry.path(), entry.file_type()?));
    }
    items.sort_unstable_by(|a, b| a.source.cmp(&b.source));
    Ok(items)
}

/// Builds folders from the flat list of paths in an archive or commit.
#[derive(Default)]
pub struct Tree {
    folders: BTreeMap<String, Tree>,
    files: Vec<(String, Body)>,
}

impl Tree {
    /// With no `body` the path is a folder.
    pub fn insert(&mut self, path: &str, body: Option<Body>) {
        let parts = path.splitn(DEEPEST_PATH, ['/', '\\']);
        let mut parts: Vec<&str> = parts.filter(|part| !matches!(*part, "" | "." | "..")).collect();
        let file = body.map(|body| (nfc(parts.pop().unwrap_or("unnamed")), body));
        let folder =
            parts.into_iter().fold(self, |tree, part| tree.folders.entry(nfc(part)).or_default());
        folder.files.extend(file);
    }

    pub fn into_items(self, source: &str) -> Vec<Item> {
        let source_of = |name: &str| format!("{source}/{name}");
        let folders = self.folders.into_iter().map(|(name, tree)| {
            let inside = tree.into_items(&source_of(&name));
            (name, Body::Listed(inside.into()))
        });
        let item = |(name, body): (String, Body)| Item { source: source_of(&name), name, body };
        let mut items: Vec<Item> = folders.chain(self.files).map(item).collect();
        items.sort_by(|a, b| a.name.cmp(&b.name));
        items
    }
}
