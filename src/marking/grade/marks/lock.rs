//! Taking turns at a marks file.

use std::io::ErrorKind;
use std::path::Path;
use std::time::Duration;

use crate::base::diagnostic::{Diagnostic, Error};
use crate::base::files::{Lock, io_failure};
use crate::base::message::{message, phrase};

/// A save takes a moment, so a lock that is held for so long belongs to a stopped process.
const PATIENCE: Duration = Duration::from_secs(10);

/// The right to change a marks file, until it is dropped or the process ends.
pub struct MarksLock {
    _held: Lock,
}

impl MarksLock {
    pub fn take(marks: &Path) -> Result<Self, Error> {
        let problem = match Lock::take(&Lock::path_beside(marks), PATIENCE, || ()) {
            Ok(held) => return Ok(Self { _held: held }),
            Err(error) if error.kind() == ErrorKind::WouldBlock => {
                Diagnostic::error(message!("marks_busy")).hint(message!("marks_busy_hint"))
            }
            Err(error) => io_failure(phrase!("cannot_save_marks"), &error),
        };
        Err(Error::about(marks.display(), problem))
    }
}
