//! Numbers that stay exact, values, formulas, and the grammar of typed values.

mod decimal;
mod evaluate;
mod exact;
mod formula;
mod function;
mod number;
#[cfg(test)]
mod tests;
pub mod typed;
mod value;

pub use evaluate::Evaluator;
pub use exact::Exact;
pub use formula::{Arm, Comparison, Formula, Node, Symbol, Test};
pub use function::Function;
pub use number::Number;
pub use value::{Value, Vector, heading, length, vector, xy};
