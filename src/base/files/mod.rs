//! Reading files as text within a limit, and writing them all or nothing.

mod decode;
mod disk;

pub use decode::{decode, foreign_format};
pub use disk::{io_problem, read_file, read_limited, too_large, write_atomically};

pub const MIB: u64 = 1 << 20;
