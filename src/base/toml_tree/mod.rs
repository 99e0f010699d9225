//! Strict TOML as a tree that knows each value's place, and reading its tables field by field.

mod fields;
mod node;

pub use fields::{Field, Fields, Problems, each};
pub use node::{Node, Pair, Toml, overlong_list, quoted, toml_key};
