//! Steps that are marked otherwise than their author expects.

use num_traits::Zero;

use crate::base::diagnostic::Diagnostic;
use crate::base::message::{Message, message};
use crate::engine::math::{Evaluator, Number, Value, with_calculator};
use crate::engine::working::{Chalk, Key, Method, Step, Tolerance, Working};

/// The steps that have points, without the later rounds of a repeat.
fn scored(working: &Working) -> impl Iterator<Item = (&Key, &Step)> {
    let keyed = working.keyed().map(|(_, key, step)| (key, step));
    keyed.filter(|(key, _)| !key.is_working() && key.row.is_none_or(|(_, round)| round == 1))
}

/// The first result that is so small that a plain zero counts as it.
pub fn zero_passes(working: &Working, tolerance: &Tolerance) -> Option<Diagnostic> {
    let (key, _) = scored(working).find(|(_, step)| {
        let is_zero = step.value.numbers().iter().all(Number::is_zero);
        !is_zero && tolerance.accepts(step, &step.value, &step.value.map(|_| Number::ZERO))
    })?;
    let warning = Diagnostic::warning(message!("formula_zero_passes", key = &*key.name));
    Some(warning.hint(message!("formula_zero_passes_fix")))
}

/// The first whole number that is so large that the next one counts as it. A count must be exact,
/// and a step that has its own tolerance is known to be none.
pub fn next_passes(working: &Working, tolerance: &Tolerance) -> Option<Diagnostic> {
    scored(working).filter(|(key, _)| key.tolerance.is_none()).find_map(|(key, step)| {
        let whole = step.value.number()?.whole()?;
        let next = whole.checked_add(1)?;
        tolerance.accepts(step, &step.value, &next.into()).then(|| {
            let (right, next) = (whole.to_string(), next.to_string());
            let warning =
                message!("formula_next_passes", key = &*key.name, right = right, next = next);
            Diagnostic::warning(warning).hint(message!("formula_next_passes_fix"))
        })
    })
}

/// For a task that varies.
pub fn stated_answer(working: &Working) -> Option<Diagnostic> {
    let (key, _) = scored(working).find(|(_, step)| matches!(step.method, Method::Stated))?;
    let warning = Diagnostic::warning(message!("formula_stated_varies", key = &*key.name));
    Some(warning.hint(message!("formula_stated_varies_fix")))
}

/// A stated sequence that is the list of its choices, as the worksheet prints it.
pub fn order_is_printed(working: &Working) -> Option<Diagnostic> {
    let (key, _) = scored(working).find(|(key, step)| {
        let Some(names) = key.sort().and_then(|sort| sort.names()) else { return false };
        let printed = Value::list((0..names.all().len()).map(|place| names.value(place)));
        matches!(step.method, Method::Stated) && step.value == printed
    })?;
    let warning = Diagnostic::warning(message!("formula_order_is_printed", key = &*key.name));
    Some(warning.hint(message!("formula_order_is_printed_fix")))
}

/// A choice that an `if` makes between two equal numbers, where the other is as good.
pub fn decided_by_tie(working: &Working, tolerance: &Tolerance) -> Option<Message> {
    let chalk = Chalk::new(working, None, tolerance);
    let (_, key, _) = working.keyed().find(|&(at, _, step)| {
        let is_choice = step.value.words().is_some() && step.value.truth().is_none();
        is_choice && step.latitude.is_empty() && chalk.has_tie(at)
    })?;
    Some(message!("formula_tie_decides", key = &*key.name))
}

/// Works the task as a student does who rounds as far as the tolerance allows, or one place less.
pub fn rounding_grows(working: &Working, tolerance: &Tolerance) -> Option<Diagnostic> {
    let fewest = tolerance.places()?;
    let (key, places) = [fewest + 1, fewest]
        .into_iter()
        .find_map(|places| Some((lost_by_rounding(working, tolerance, places)?, places)))?;
    let warning = message!("formula_rounding_grows", key = &*key.name, places = places);
    Some(Diagnostic::warning(warning).hint(message!("formula_rounding_grows_fix")))
}

fn lost_by_rounding<'a>(
    working: &'a Working,
    tolerance: &Tolerance,
    places: u32,
) -> Option<&'a Key> {
    let spare = places - tolerance.places()?;
    let mut values: Vec<Value> = Vec::new();
    for (_, key, step) in working.keyed() {
        let places = tolerance.at(key).places().map_or(places, |own| places.max(own + spare));
        let (earlier, calculator) = (|input: usize| values[input].clone(), with_calculator(places));
        let value = step.value_by(Evaluator::new(&earlier).rounding(Some(&calculator)));
        let is_lost = !tolerance.within(Tolerance::ROUNDING, key, &step.value, &value);
        if is_lost && !key.is_working() && key.holds_numbers() && step.value.is_defined() {
            return Some(key);
        }
        values.push(value.map(|part| part.rounded(places)));
    }
    None
}
