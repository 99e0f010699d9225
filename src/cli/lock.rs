//! Keeping two runs from writing the same files at once, and tidying up after one that was killed.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::terminal;
use crate::base::diagnostic::{Diagnostic, Error};
use crate::base::message::message;

/// How the files begin that `write_atomically` has not yet put in their place.
const DRAFT: &str = ".steersheet-";

/// Held until it is dropped or the process ends, however it ends.
pub struct Lock {
    path: PathBuf,
    _held: Handle,
}

impl Lock {
    /// Waits for any other run that holds the lock file at `path`, which stands for `guarded`.
    pub fn take(path: PathBuf, guarded: &Path) -> Result<Self, Error> {
        match hold(&path, guarded) {
            Ok(held) => Ok(Self { path, _held: held }),
            Err(error) => {
                let problem = Diagnostic::error(message!("cannot_lock", why = error.to_string()));
                Err(Error::about(guarded.display(), problem.hint(message!("cannot_lock_hint"))))
            }
        }
    }

    /// For a file that is replaced as a whole, and so cannot carry the lock itself.
    pub fn beside(file: &Path) -> Result<Self, Error> {
        let real = fs::canonicalize(file).unwrap_or_else(|_| file.to_owned());
        let name = real.file_name().unwrap_or_default().to_string_lossy();
        Self::take(real.with_file_name(format!(".{name}.lock")), file)
    }
}

fn hold(path: &Path, guarded: &Path) -> io::Result<Handle> {
    loop {
        let file = File::options().read(true).append(true).create(true).open(path)?;
        match file.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => {
                terminal::tell(message!("waiting_for_other_run", path = guarded.display()));
                file.lock()?;
            }
            Err(TryLockError::Error(error)) => return Err(error),
        }
        // The run before us removes the file as it ends, and a lock on a removed file guards nothing.
        let held = Handle::from_file(file)?;
        if Handle::from_path(path).is_ok_and(|current| current == held) {
            return Ok(held);
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        _ = fs::remove_file(&self.path);
    }
}

pub fn is_draft(name: &str) -> bool {
    name.starts_with(DRAFT)
}

/// Removes the half-written files of runs that were killed. A living run has its drafts locked.
pub fn clear_drafts(folder: &Path) {
    for entry in fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten() {
        if is_draft(&entry.file_name().to_string_lossy())
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && File::open(entry.path()).is_ok_and(|draft| draft.try_lock().is_ok())
        {
            _ = fs::remove_file(entry.path());
        }
    }
}
