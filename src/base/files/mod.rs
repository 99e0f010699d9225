//! Reading files as text within a limit, writing them all or nothing, and locking them.

mod decode;
mod disk;
mod file_type;
mod lock;

pub use decode::decode;
pub use disk::{
    cannot_read, cannot_write, clear_drafts, io_failure, is_draft, open, read_file, read_limited,
    stream_atomically, too_large, write_atomically,
};
pub use file_type::{FileType, foreign_format};
pub use lock::Lock;

use super::message::{Phrase, phrase};

pub const MIB: u64 = 1 << 20;

/// What a file is called when it is over its limit.
pub const ANSWER_FILE: Phrase = phrase!("file_answers");
pub const SHEET_FILE: Phrase = phrase!("file_sheet");
