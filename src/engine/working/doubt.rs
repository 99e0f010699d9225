//! Which results we cannot vouch for.

use std::sync::Arc;

use super::{Key, Step, Tolerance};
use crate::base::diagnostic::Diagnostic;
use crate::base::message::message;
use crate::engine::math::Number;

/// A result is sure if it can be off by no more than this share of what an answer may be off by,
const OF_TOLERANCE: f64 = 1e-3;
/// or this share of its own size.
const OF_SIZE: f64 = 1e-9;

impl Step {
    /// Why its value cannot be trusted, if it cannot. Only a kind's own reason has a place.
    pub fn doubt_about(&self, key: &Key, tolerance: &Tolerance) -> Option<Arc<Diagnostic>> {
        let error = |problem, hint| Arc::new(Diagnostic::error(problem).hint(hint));
        let name = &*key.name;
        if self.doubt.is_some() {
            self.doubt.clone()
        } else if !self.value.is_defined() {
            Some(error(message!("result_too_large", key = name), message!("result_too_large_fix")))
        } else if self.is_unsure || self.is_blurred(key, tolerance) {
            Some(error(message!("result_in_doubt", key = name), message!("keep_clear_of_doubt")))
        } else {
            None
        }
    }

    fn is_blurred(&self, key: &Key, tolerance: &Tolerance) -> bool {
        let mut numbers = self.value.numbers();
        numbers.retain(|number| number.exact().is_none() && number.is_finite());
        if numbers.is_empty() {
            return false;
        }
        let size = numbers.iter().map(|number| number.to_f64().abs()).fold(0.0, f64::max);
        let allowance = tolerance.allowance(key, &self.value).to_f64();
        let most = match key.is_position && allowance > 0.0 {
            true => OF_TOLERANCE * allowance,
            false => (OF_TOLERANCE * allowance).max(OF_SIZE * size),
        };
        numbers.iter().map(Number::spread).any(|spread| spread > most)
    }
}
