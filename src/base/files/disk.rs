//! Reading within a limit, and writing all or nothing.

use std::fs;
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use super::MIB;
use super::decode::{decode, not_text};
use super::file_type::foreign_format;
use crate::base::diagnostic::{Diagnostic, Error, File};
use crate::base::message::{Message, message};

/// How the files begin that have not yet been put in their place.
const DRAFT: &str = ".steersheet-";

/// `failure` says what could not be done, such as "cannot read it".
pub fn io_failure(failure: impl Into<Message>, error: &io::Error) -> Diagnostic {
    let (why, remedy) = match error.kind() {
        ErrorKind::NotFound => (message!("no_such_file"), message!("check_path")),
        ErrorKind::PermissionDenied => {
            (message!("permission_denied"), message!("check_permissions"))
        }
        ErrorKind::IsADirectory => (message!("is_folder"), message!("name_a_file")),
        _ => (Message::verbatim(error.to_string()), message!("check_disk")),
    };
    Diagnostic::error(message!("cannot_access", failure = failure.into(), why = why)).hint(remedy)
}

pub fn cannot_read(error: &io::Error) -> Diagnostic {
    io_failure(message!("cannot_read"), error)
}

pub fn cannot_write(error: &io::Error) -> Diagnostic {
    let problem = io_failure(message!("cannot_write"), error);
    if cfg!(windows) { problem.hint(message!("close_other_program")) } else { problem }
}

pub fn too_large(what: impl Into<Message>, limit: u64) -> Diagnostic {
    Diagnostic::error(message!("file_too_large", mebibytes = limit / MIB, what = what.into()))
        .hint(message!("check_large_file"))
}

/// Reads no more than one byte past `limit`. `what` is, say, [`super::ANSWER_FILE`].
pub fn read_limited(
    reader: impl Read,
    what: impl Into<Message>,
    limit: u64,
) -> Result<Vec<u8>, Diagnostic> {
    let mut bytes = Vec::with_capacity(4096);
    reader.take(limit + 1).read_to_end(&mut bytes).map_err(|error| cannot_read(&error))?;
    if bytes.len() as u64 <= limit {
        return Ok(bytes);
    }
    // For a large PDF, what it is says more than its size.
    match foreign_format(&bytes) {
        Some(format) => Err(not_text(format.name())),
        None => Err(too_large(what, limit)),
    }
}

pub fn open(path: &Path) -> Result<fs::File, Diagnostic> {
    fs::File::open(path).map_err(|error| cannot_read(&true_cause(error, path)))
}

/// Windows says of a folder that access to it is denied.
fn true_cause(error: io::Error, path: &Path) -> io::Error {
    if path.is_dir() { ErrorKind::IsADirectory.into() } else { error }
}

pub fn read_file(path: &Path, what: impl Into<Message>, limit: u64) -> Result<File, Error> {
    let failed = |problem| Error::about(path.display(), problem);
    let file = open(path).map_err(failed)?;
    let bytes = read_limited(file, what, limit).map_err(failed)?;
    Ok(File::new(path.display().to_string(), decode(&bytes).map_err(failed)?.text))
}

/// A reader, or a run after a crash, finds the old contents or the new and never a part.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    stream_atomically(path, &|out| out.write_all(bytes))
}

/// Writes a file's contents.
type Contents<'a> = &'a dyn Fn(&mut dyn Write) -> io::Result<()>;

/// The same for contents that are too large to build in memory first.
pub fn stream_atomically(path: &Path, contents: Contents<'_>) -> Result<(), Error> {
    replace(path, contents)
        .map_err(|error| Error::about(path.display(), cannot_write(&true_cause(error, path))))
}

fn fill(file: &fs::File, contents: Contents<'_>) -> io::Result<()> {
    let mut out = io::BufWriter::new(file);
    contents(&mut out)?;
    out.flush()
}

fn replace(path: &Path, contents: Contents<'_>) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|found| !found.is_file()) {
        // A device or pipe cannot be replaced, and a folder fails here.
        return fill(&fs::File::create(path)?, contents);
    }
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = path.parent().filter(|p| !p.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let draft = tempfile::Builder::new()
        .prefix(DRAFT)
        .make_in(folder, |draft| fs::File::create_new(draft))?;
    // The lock tells this draft from one that a killed run left behind.
    _ = draft.as_file().try_lock();
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    fill(draft.as_file(), contents)?;
    draft.as_file().sync_data()?;
    // On Windows `persist` cannot replace a file that is being read, and this can.
    fs::rename(draft.path(), &path)
}

pub fn is_draft(name: &str) -> bool {
    name.starts_with(DRAFT)
}

/// Removes the half-written files of runs that were killed. A living run has its drafts locked.
pub fn clear_drafts(folder: &Path) {
    for entry in fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten() {
        if is_draft(&entry.file_name().to_string_lossy())
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && fs::File::open(entry.path()).is_ok_and(|draft| draft.try_lock().is_ok())
        {
            _ = fs::remove_file(entry.path());
        }
    }
}
