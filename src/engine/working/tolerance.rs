//! How near an answer must be.

use super::{Key, OwnTolerance, Step};
use crate::engine::document::{IN_FULL, Math, PLACES};
use crate::engine::math::{Evaluator, Number, Value};
use crate::engine::sorts::Margin;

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
        let decides_alike = |choice| decision(choice, reference) == decision(choice, answer);
        step.key.as_ref().is_some_and(|key| self.within(1, key, reference, answer))
            && step.decides.as_ref().is_none_or(decides_alike)
    }

    /// Whether `answer` is within so many tolerances of `reference`. What is no number must be equal.
    pub fn within(&self, times: i64, key: &Key, reference: &Value, answer: &Value) -> bool {
        !self.is_far_off(times, key, reference, answer)
            && key.sort().is_some_and(|it| it.accepts(reference, answer, &self.margin(times, key)))
    }

    /// A short cut in floats: an answer is compared with many values, and is far from most.
    fn is_far_off(&self, times: i64, key: &Key, reference: &Value, answer: &Value) -> bool {
        let (wanted, given) = (reference.components(), answer.components());
        let size: f64 = wanted.iter().map(|part| part.to_f64().abs()).sum();
        let most = self.absolute.to_f64() + self.relative.to_f64() * size;
        let is_far = |(a, b): (&Number, &Number)| {
            (a.to_f64() - b.to_f64()).abs() > 2.0 * times as f64 * most + 1e-6 * (1.0 + size)
        };
        key.tolerance.is_none() && wanted.iter().zip(given).any(is_far)
    }

    /// So many tolerances of a key.
    pub fn margin(&self, times: i64, key: &Key) -> Margin {
        let Self { absolute, relative } = self.at(key);
        let relative = if key.is_position { Number::ZERO } else { relative };
        match times {
            1 => Margin { absolute, relative },
            _ => Margin { absolute: absolute * times.into(), relative: relative * times.into() },
        }
    }

    /// That of a value that has no key.
    pub fn plain_margin(&self) -> Margin {
        Margin { absolute: self.absolute, relative: self.relative }
    }

    /// What each component of an answer may be off by.
    pub fn allowance(&self, key: &Key, reference: &Value) -> Number {
        self.margin(1, key).allowance(reference)
    }

    /// The fewest decimals with which a step's result, typed back in, is correct.
    pub fn places_for(&self, step: &Step, value: &Value) -> u32 {
        const MOST: u32 = 12;
        if !step.key.as_ref().is_some_and(Key::holds_numbers) {
            return PLACES;
        }
        let enough = |&places: &u32| self.accepts(step, value, &Math::as_printed(value, places));
        (PLACES..=MOST).find(enough).unwrap_or(IN_FULL)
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
