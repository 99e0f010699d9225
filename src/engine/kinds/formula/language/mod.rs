//! The strict language of a teacher's formulas: its grammar, its shapes and its names.

mod check;
mod names;
mod parse;
mod syntax;
mod types;

pub use check::Checker;
pub use names::{Meaning, Moment, Names, StepName, is_name, symbol};
#[cfg(test)]
pub use parse::parse;
pub use syntax::Syntax;
pub use types::Type;
