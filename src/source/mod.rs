//! From bytes to text, and from text to TOML with spans.

mod decode;
mod disk;
mod fields;
pub mod names;
mod node;

pub use decode::{decode, foreign_format};
pub use disk::{io_problem, read_file, read_limited, too_large, write_atomically};
pub use fields::{Field, Fields, Problems};
pub use node::{Item, Node, overlong_list, quoted};

pub const MIB: u64 = 1 << 20;
