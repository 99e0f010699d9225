//! Reading within a limit, and writing all or nothing.

use std::fs;
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use super::{MIB, decode};
use crate::base::diagnostic::{Diagnostic, Error, File};

/// `doing` completes "cannot …".
pub fn io_problem(doing: &str, error: &io::Error) -> Diagnostic {
    let (why, remedy) = match error.kind() {
        ErrorKind::NotFound => ("no such file or folder".into(), "check the path"),
        ErrorKind::PermissionDenied => (
            "permission denied".into(),
            "check its permissions, and close any program that has it open",
        ),
        ErrorKind::IsADirectory => ("it is a folder".into(), "name a file"),
        _ => (error.to_string(), "check the path and the disk, then try again"),
    };
    Diagnostic::error(format!("cannot {doing}: {why}")).hint(remedy)
}

pub fn too_large(what: &str, limit: u64) -> Diagnostic {
    Diagnostic::error(format!("larger than {} MiB, the limit for {what}", limit / MIB))
        .hint("check that it is the right file, and remove anything pasted into it")
}

/// Reads no more than one byte past `limit`. `what` is, say, "an answer file".
pub fn read_limited(reader: impl Read, what: &str, limit: u64) -> Result<Vec<u8>, Diagnostic> {
    let mut bytes = Vec::with_capacity(4096);
    reader.take(limit + 1).read_to_end(&mut bytes).map_err(|e| io_problem("read it", &e))?;
    if bytes.len() as u64 <= limit {
        return Ok(bytes);
    }
    // For a large PDF, what it is says more than its size.
    match super::foreign_format(&bytes).and_then(|_| decode(&bytes).err()) {
        Some(not_text) => Err(not_text),
        None => Err(too_large(what, limit)),
    }
}

pub fn read_file(path: &Path, what: &str, limit: u64) -> Result<File, Error> {
    fs::File::open(path)
        .map_err(|error| io_problem("read it", &error))
        .and_then(|file| read_limited(file, what, limit))
        .and_then(|bytes| decode(&bytes))
        .map(|decoded| File::new(path.display().to_string(), decoded.text))
        .map_err(|problem| Error::about(path.display(), problem))
}

/// A reader, or a run after a crash, finds the old contents or the new and never a part.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    replace(path, bytes).map_err(|e| Error::about(path.display(), io_problem("write it", &e)))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|found| !found.is_file()) {
        // A device or pipe cannot be replaced, and a folder fails here with the right cause.
        return fs::write(path, bytes);
    }
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = path.parent().filter(|p| !p.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let mut draft = tempfile::Builder::new()
        .prefix(".steersheet-")
        .make_in(folder, |draft| fs::File::create_new(draft))?;
    // The lock tells this draft from one that a killed run left behind.
    _ = draft.as_file().try_lock();
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.write_all(bytes)?;
    draft.as_file().sync_data()?;
    draft.persist(&path).map(drop).map_err(|failed| failed.error)
}
