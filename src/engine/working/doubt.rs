//! Whether a result hangs on digits that the arithmetic does not have.
//!
//! Most numbers are exact, and the rest have about 15 digits. Where two of those all but cancel or
//! all but tie, the task is worked twice more, with the unknown digits falling either way.

use std::cmp::Ordering;

use super::{Step, Working};
use crate::engine::math::{Evaluator, Number, Value};

/// A result that moves by less than this, relative to its size or to 1, has not changed.
const UNCHANGED: f64 = 1e-6;
/// Beyond this, 15 digits leave a position too few decimals.
const FARTHEST: f64 = 1e12;

impl Working {
    /// The first of these steps whose value cannot be trusted.
    pub fn first_in_doubt(&self, steps: impl IntoIterator<Item = usize>) -> Option<&Step> {
        let mut leaning = Vec::new();
        if self.steps.iter().any(|step| step.is_close_call) {
            leaning.extend([Ordering::Less, Ordering::Greater].map(|way| self.values_leaning(way)));
        }
        for at in steps {
            let step = &self.steps[at];
            if is_too_far(step) || leaning.iter().any(|values| differs(&values[at], &step.value)) {
                return Some(step);
            }
        }
        None
    }

    fn values_leaning(&self, way: Ordering) -> Vec<Value> {
        let mut values: Vec<Value> = Vec::new();
        for step in &self.steps {
            let earlier = |input: usize| values[input].clone();
            let evaluator = Evaluator { lean: Some(&|| way), ..Evaluator::new(&earlier) };
            let value = step.value_by(evaluator);
            values.push(value);
        }
        values
    }
}

fn is_too_far(step: &Step) -> bool {
    let is_blurred = |part: &Number| part.exact().is_none() && part.to_f64().abs() > FARTHEST;
    step.key.as_ref().is_some_and(|key| key.is_position)
        && step.value.components().iter().any(is_blurred)
}

fn differs(one: &Value, other: &Value) -> bool {
    let (ones, others) = (one.components(), other.components());
    if ones.is_empty() || ones.len() != others.len() {
        return one != other;
    }
    let size = others.iter().map(|part| part.to_f64().abs()).fold(1.0, f64::max);
    ones.iter().zip(others).any(|(a, b)| (a.to_f64() - b.to_f64()).abs() > UNCHANGED * size)
}
