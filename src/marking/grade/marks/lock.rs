//! Taking turns at a marks file.

use std::ffi::OsString;
use std::fs::{self, TryLockError};
use std::path::Path;
use std::time::Duration;
use std::{io, thread};

use crate::base::diagnostic::{Diagnostic, Error};
use crate::base::files::io_failure;
use crate::base::message::{message, phrase};

/// A save takes a moment, so a lock that is held for ten seconds belongs to a stopped process.
const LOCK_TRIES: usize = 1000;
const LOCK_PAUSE: Duration = Duration::from_millis(10);

/// The right to change a marks file, until it is dropped or the process ends.
pub struct MarksLock {
    _held: fs::File,
}

impl MarksLock {
    /// A save replaces the marks file, so the lock is on an empty file beside it. That file stays:
    /// removing it would let two processes each lock a file of its name.
    pub fn take(marks: &Path) -> Result<Self, Error> {
        let failed = |problem| Error::about(marks.display(), problem);
        let cannot = |error: io::Error| failed(io_failure(phrase!("cannot_save_marks"), &error));
        let real = fs::canonicalize(marks).unwrap_or_else(|_| marks.to_owned());
        let mut name = OsString::from(".");
        name.extend([real.file_name().unwrap_or_default(), ".lock".as_ref()]);
        let path = real.with_file_name(name);
        let opened = fs::File::options().append(true).create(true).open(&path);
        // A colleague's lock file may be open to us for reading only, which is enough.
        let file = opened.or_else(|error| fs::File::open(&path).or(Err(error))).map_err(cannot)?;
        for _ in 0..LOCK_TRIES {
            match file.try_lock() {
                Ok(()) => return Ok(Self { _held: file }),
                Err(TryLockError::WouldBlock) => thread::sleep(LOCK_PAUSE),
                Err(TryLockError::Error(error)) => return Err(cannot(error)),
            }
        }
        Err(failed(Diagnostic::error(message!("marks_busy")).hint(message!("marks_busy_hint"))))
    }
}
