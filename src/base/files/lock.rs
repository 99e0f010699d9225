//! Taking turns with other processes.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{io, thread};

const PAUSE: Duration = Duration::from_millis(10);

/// Held until it is dropped or the process ends, however it ends.
///
/// It is on an empty file, which stays: removing it would let two processes each lock a file of
/// that name.
pub struct Lock {
    _held: File,
}

impl Lock {
    /// The lock file of a file that is replaced as a whole, and so cannot carry the lock itself.
    pub fn path_beside(file: &Path) -> PathBuf {
        let real = fs::canonicalize(file).unwrap_or_else(|_| file.to_owned());
        let mut name = OsString::from(".");
        name.extend([real.file_name().unwrap_or_default(), ".lock".as_ref()]);
        real.with_file_name(name)
    }

    /// Calls `on_wait` if another process has it. After `patience` the error is `WouldBlock`.
    pub fn take(path: &Path, patience: Duration, on_wait: impl FnOnce()) -> io::Result<Self> {
        // Windows cannot lock a file that is open only for appending.
        let opened = File::options().write(true).create(true).truncate(false).open(path);
        // A colleague's lock file may be open to us for reading only, which is enough.
        let file = opened.or_else(|error| File::open(path).or(Err(error)))?;
        let (start, mut on_wait) = (Instant::now(), Some(on_wait));
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(Self { _held: file }),
                Err(TryLockError::WouldBlock) if start.elapsed() < patience => {}
                Err(error) => return Err(error.into()),
            }
            if let Some(tell) = on_wait.take() {
                tell();
            }
            thread::sleep(PAUSE);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_holds_it_at_a_time() {
        let folder = tempfile::tempdir().unwrap();
        let path = Lock::path_beside(&folder.path().join("week.marks.toml"));
        assert!(path.ends_with(".week.marks.toml.lock"));
        let at_once = || Lock::take(&path, Duration::ZERO, || ());
        let first = at_once().unwrap();
        assert_eq!(at_once().err().unwrap().kind(), io::ErrorKind::WouldBlock);
        let _second = Lock::take(&path, Duration::MAX, || drop(first)).unwrap();
        assert!(at_once().is_err());
    }
}
