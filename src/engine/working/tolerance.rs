//! How near an answer must be.

use super::{Key, OwnTolerance, Step};
use crate::engine::math::{Evaluator, Number, Value};

/// Inclusive, on each component: `absolute + relative × length` of the value compared with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tolerance {
    pub absolute: Number,
    pub relative: Number,
}

impl Default for Tolerance {
    fn default() -> Self {
        Self { absolute: Number::ratio(1, 100), relative: Number::ratio(1, 200) }
    }
}

impl Tolerance {
    /// How many tolerances rounding may be thought to have taken an answer.
    pub const ROUNDING: i64 = 5;

    /// The tolerance of one key, which may have its own.
    pub fn at(&self, key: &Key) -> Self {
        key.tolerance.as_ref().map_or(*self, |own| self.with(own))
    }

    /// This tolerance, but for the parts that `own` gives.
    pub fn with(&self, own: &OwnTolerance) -> Self {
        Self {
            absolute: own.absolute.unwrap_or(self.absolute),
            relative: own.relative.unwrap_or(self.relative),
        }
    }

    /// Whether `answer` counts as `reference` at this step.
    pub fn accepts(&self, step: &Step, reference: &Value, answer: &Value) -> bool {
        let decision = |formula, value: &Value| Evaluator::new(&|_| value.clone()).value(formula);
        step.key.as_ref().is_some_and(|key| self.within(1, key, reference, answer))
            && step
                .decides
                .as_ref()
                .is_none_or(|choice| decision(choice, reference) == decision(choice, answer))
    }

    /// Whether `answer` is within so many tolerances of `reference`. What is no number must be equal.
    pub fn within(&self, times: i64, key: &Key, reference: &Value, answer: &Value) -> bool {
        let count = reference.components().len();
        match count {
            0 => *reference != Value::Undefined && reference == answer,
            _ => {
                answer.components().len() == count
                    && self.near_components(times, key, reference, answer) == count
            }
        }
    }

    /// How many components of `answer` are within so many tolerances of those of `reference`.
    pub fn near_components(
        &self,
        times: i64,
        key: &Key,
        reference: &Value,
        answer: &Value,
    ) -> usize {
        let Self { absolute, relative } = self.at(key);
        let relative = if key.is_position { Number::ZERO } else { relative };
        let length =
            reference.components().iter().map(|part| part.to_f64().powi(2)).sum::<f64>().sqrt();
        let rough = times as f64 * (absolute.to_f64() + relative.to_f64() * length);
        let near = |&(&wanted, &given): &(&Number, &Number)| {
            let gap = (wanted.to_f64() - given.to_f64()).abs();
            // Floats decide unless the answer is on the very edge.
            if (gap - rough).abs() > 1e-8 * (length + rough) {
                return gap < rough;
            }
            let allowed = Number::from(times) * self.allowance(key, reference);
            wanted - allowed <= given && given <= wanted + allowed
        };
        reference.components().iter().zip(answer.components()).filter(near).count()
    }

    /// What each component of an answer may be off by.
    pub fn allowance(&self, key: &Key, reference: &Value) -> Number {
        let Self { absolute, relative } = self.at(key);
        let length = reference.length().number().filter(|_| !key.is_position);
        absolute + relative * length.unwrap_or(Number::ZERO)
    }

    pub fn is_zero(&self, value: &Value) -> bool {
        !value.components().is_empty()
            && value.components().iter().all(|part| part.abs() <= self.absolute)
    }

    /// The fewest decimals to which any result may be rounded, if rounding is allowed at all.
    pub fn places(&self) -> Option<u32> {
        (0..=12).find(|&places| Number::ratio(1, 2 * 10_i64.pow(places)) <= self.absolute)
    }
}
