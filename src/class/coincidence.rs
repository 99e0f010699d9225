//! Whether numbers that two teams have in common are too many to be chance.
//!
//! A class of 300 has 45,000 pairs, and honest students make the same few slips. So the larger the
//! class, the more it takes. The figures are cautious guesses, which a simulated class tests.

use crate::engine::math::Value;

/// So many wrong values are taken to be equally likely at a step.
const WRONG_VALUES: f64 = 300.0;
/// One misreading spoils many answers of a task alike, so each further one adds little.
const FURTHER_VALUE: f64 = 0.1;
const MOST_FURTHER_VALUES: usize = 2;
/// How many honest pairs of a class may be expected to have as much in common.
const TOLERATED: f64 = 0.02;

/// The chance of coming by these values of one task honestly, where `others` have them too.
pub fn chance_in_task<'a>(values: impl IntoIterator<Item = &'a Value>, others: usize) -> f64 {
    // Fleeing is seeking with other signs, and no second piece of evidence.
    let mut distinct: Vec<Vec<String>> = values.into_iter().map(magnitudes).collect();
    distinct.sort();
    distinct.dedup();
    let further = distinct.len().saturating_sub(1).min(MOST_FURTHER_VALUES);
    others as f64 / WRONG_VALUES * FURTHER_VALUE.powi(further as i32)
}

/// One value alone may always be chance.
pub fn is_beyond_chance(chance: f64, class_size: usize) -> bool {
    let pairs = class_size * class_size.saturating_sub(1) / 2;
    chance < 1.0 / WRONG_VALUES && chance * (pairs as f64) < TOLERATED
}

/// Each component to six significant digits, so that small numbers differ as large ones do.
pub fn digits(value: &Value) -> Vec<String> {
    // Adding zero drops the sign of a negative one.
    value.components().iter().map(|part| format!("{:.5e}", part.to_f64() + 0.0)).collect()
}

fn magnitudes(value: &Value) -> Vec<String> {
    let mut parts = digits(value);
    for part in &mut parts {
        *part = part.trim_start_matches('-').into();
    }
    parts.sort();
    parts
}
