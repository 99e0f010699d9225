//! Strict TOML as a tree that knows each value's place, and reading its tables field by field.

mod fields;
mod node;

pub use fields::{Field, Fields, Problems};
pub use node::{Entry, Item, Node, overlong_list, quoted};
