//! Keeping two runs from writing the same files at once.

use std::path::Path;
use std::time::Duration;

use super::terminal;
use crate::base::diagnostic::{Diagnostic, Error};
use crate::base::files::Lock;
use crate::base::message::message;

/// Waits for any other run that holds the lock file at `path`, which stands for `guarded`.
pub fn take(path: &Path, guarded: &Path) -> Result<Lock, Error> {
    let tell = || terminal::tell(message!("waiting_for_other_run", path = guarded.display()));
    Lock::take(path, Duration::MAX, tell).map_err(|error| {
        let problem = Diagnostic::error(message!("cannot_lock", why = error.to_string()));
        Error::about(guarded.display(), problem.hint(message!("cannot_lock_hint")))
    })
}

pub fn take_beside(file: &Path) -> Result<Lock, Error> {
    take(&Lock::path_beside(file), file)
}
