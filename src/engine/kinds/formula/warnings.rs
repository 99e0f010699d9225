//! Steps that the tolerance marks badly.

use num_traits::Zero;

use crate::base::diagnostic::Diagnostic;
use crate::base::message::message;
use crate::engine::math::{Evaluator, Number, Value};
use crate::engine::working::{Tolerance, Working};

/// The first scored result that is so small that a plain zero counts as it.
pub fn zero_passes(working: &Working, tolerance: &Tolerance) -> Option<Diagnostic> {
    for (_, key, step) in working.keyed() {
        let is_zero = step.value.components().iter().all(|part| part.is_zero());
        let is_later_round = key.row.is_some_and(|(_, round)| round > 1);
        let zero = step.value.map(|_| Number::ZERO);
        if !key.is_working()
            && !is_zero
            && !is_later_round
            && tolerance.accepts(step, &step.value, &zero)
        {
            let warning = Diagnostic::warning(message!("formula_zero_passes", key = &*key.name));
            return Some(warning.hint(message!("formula_zero_passes_fix")));
        }
    }
    None
}

/// Works the task as a student does who rounds each step to one decimal more than the tolerance needs.
pub fn rounding_grows(working: &Working, tolerance: &Tolerance) -> Option<Diagnostic> {
    let places = tolerance.places()? + 1;
    let mut values: Vec<Value> = Vec::new();
    for (_, key, step) in working.keyed() {
        let earlier = |input: usize| values[input].clone();
        let evaluator = Evaluator { places: Some(places), ..Evaluator::new(&earlier) };
        let value = step.value_by(evaluator);
        if !key.is_working()
            && key.shape.is_numeric()
            && !tolerance.within(Tolerance::ROUNDING, key, &step.value, &value)
        {
            let warning = message!("formula_rounding_grows", key = &*key.name, places = places);
            return Some(Diagnostic::warning(warning).hint(message!("formula_rounding_grows_fix")));
        }
        let places = tolerance.at(key).places().map_or(places, |own| places.max(own + 1));
        values.push(value.map(|part| part.rounded(places)));
    }
    None
}
