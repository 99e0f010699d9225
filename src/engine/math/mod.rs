//! Numbers that stay exact, values, formulas, and the grammar of typed values.

mod apply;
mod decimal;
mod evaluate;
mod exact;
mod formula;
mod function;
mod linear;
mod number;
#[cfg(test)]
mod soundness;
#[cfg(test)]
mod tests;
pub mod typed;
mod value;

pub use evaluate::{Evaluator, MOST_OPERATIONS, with_calculator};
pub use exact::Exact;
pub use formula::{Arm, Checks, Comparison, Each, Formula, Node, Symbol, Test};
pub use function::{Conventions, Function};
pub use number::Number;
pub use value::{LONGEST_LIST, Matrix, Name, Value, Vector, heading, length, vector, xy};
