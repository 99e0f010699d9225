//! The strict language of a teacher's formulas: its grammar, its types and its names.

mod check;
mod mismatch;
mod names;
mod parse;
mod signatures;
mod syntax;
mod traps;
mod types;
mod undefined;

pub use check::Checker;
pub use names::{Meaning, Moment, Names, StepName, default_title, is_name, symbol};
#[cfg(test)]
pub use parse::parse;
pub use signatures::LARGEST_MATRIX;
pub use syntax::{Scope, Syntax};
pub use types::Type;
pub use undefined::fault_in;
