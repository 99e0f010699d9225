//! How far the numbers of one answer may be off.

use crate::engine::math::{Number, Value};

/// A number that is no fraction is met by any that shares so many of its digits.
const INEXACT: f64 = 1e-9;

/// Inclusive, on each component: `absolute + relative × length` of the value compared with.
pub struct Margin {
    pub absolute: Number,
    pub relative: Number,
}

impl Margin {
    /// What each component of an answer may be off by.
    pub fn allowance(&self, reference: &Value) -> Number {
        let length = reference.length().number().filter(Number::is_finite);
        self.absolute + self.relative * length.unwrap_or(Number::ZERO)
    }

    /// For a number, a vector or a quaternion.
    pub fn covers(&self, reference: &Value, answer: &Value) -> bool {
        reference.is_like(answer)
            && self.near_components(reference, answer) == reference.components().len()
    }

    pub fn near_components(&self, reference: &Value, answer: &Value) -> usize {
        let squares = reference.components().iter().map(|part| part.to_f64().powi(2));
        let length = squares.sum::<f64>().sqrt();
        let rough = self.absolute.to_f64() + self.relative.to_f64() * length;
        let near = |&(&wanted, &given): &(&Number, &Number)| {
            let gap = (wanted.to_f64() - given.to_f64()).abs();
            if !gap.is_finite() {
                return wanted == given;
            } else if (gap - rough).abs() > INEXACT * (length + rough) {
                // Floats decide unless the answer is on the very edge.
                return gap < rough;
            }
            let beyond = (wanted - given).abs() - self.allowance(reference);
            beyond <= Number::ZERO
                || (beyond.fraction().is_none()
                    && beyond.to_f64() <= INEXACT * given.to_f64().abs())
        };
        reference.components().iter().zip(answer.components()).filter(near).count()
    }

    /// How many numbers of a list, table or matrix are off, each by its own size; `None` if the two
    /// differ in size.
    pub fn entries_off(&self, reference: &Value, answer: &Value) -> Option<usize> {
        let are_listed = matches!(
            (reference, answer),
            (Value::List(_), Value::List(_)) | (Value::Table(_), Value::Table(_))
        );
        let (wanted, given) = (reference.numbers(), answer.numbers());
        let is_alike = reference.is_like(answer) || (are_listed && wanted.len() == given.len());
        let is_off = |&(a, b): &(Number, Number)| !self.covers(&a.into(), &b.into());
        is_alike.then(|| wanted.into_iter().zip(given).filter(is_off).count())
    }
}
