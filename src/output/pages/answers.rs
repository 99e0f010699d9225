//! The answers that count as a value, in a form that a script can compare with.

use std::collections::BTreeMap;

use serde::Serialize;

use super::control::{none_text, short};
use crate::engine::math::{Number, Value};
use crate::engine::sorts::Margin;
use crate::engine::working::Key;

/// Where a decision ends a range, that end is found to so many decimals.
const PLACES: u32 = 9;
/// The longest stride towards the end of a range is 2 to this power, in units of the last decimal.
const LONGEST_STRIDE: u32 = 52;
/// The share by which an exact end is moved outwards, so that the floats of a browser stay inside.
const FLOAT_ERROR: f64 = 1e-14;
/// Likewise for an end that is no fraction, to which the grader calls any number so near equal.
const INEXACT: f64 = 1e-9;

/// The least and the most. JSON has no infinity, so the largest float stands for it.
type Range = [f64; 2];

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Answers {
    /// As its control writes it.
    Text(String),
    /// For each number, in the order of the boxes.
    Ranges(Vec<Range>),
    /// For each name of a table or a set. A member of a set has the number 0.
    Named(BTreeMap<String, Range>),
}

impl Answers {
    /// Those in which each number is within the margin by its own size.
    pub fn by_entries(key: &Key, value: &Value, margin: &Margin) -> Self {
        let range = |number: Number| {
            let reach = margin.allowance(&number.into());
            range(number, [number - reach, number + reach])
        };
        let has_names = key.sort().is_some_and(|sort| sort.names().is_some());
        match value {
            Value::Matrix(_) => {
                Self::Ranges(value.rows().concat().into_iter().map(range).collect())
            }
            Value::List(_) if !has_names => {
                Self::Ranges(value.numbers().into_iter().map(range).collect())
            }
            Value::Table(entries) => {
                let entries = entries.iter().filter_map(|(name, it)| Some((name, it.number()?)));
                Self::Named(entries.map(|(name, it)| (short(key, name), range(it))).collect())
            }
            Value::Set(members) if has_names => {
                let names = members.iter().filter_map(Value::words);
                Self::Named(names.map(|name| (short(key, name), [0.0; 2])).collect())
            }
            _ if *value == Value::None || value.items().is_empty() => {
                Self::Text(none_text(key).into())
            }
            _ => Self::Text(key.sort().map(|sort| sort.typed(value)).unwrap_or_default()),
        }
    }

    /// Those within the margin of `value` that pass a test which looks at each component alone.
    /// The test is for numbers and vectors, on which a decision may hang.
    pub fn around(
        key: &Key,
        value: &Value,
        margin: &Margin,
        passes: impl Fn(&Value) -> bool,
    ) -> Self {
        let (centre, reach) = (value.components(), margin.allowance(value));
        if centre.is_empty() || !key.is_numeric() {
            return Self::by_entries(key, value, margin);
        }
        let along = |axis: usize| {
            let passes_with = |component: Number| {
                let mut components = centre.to_vec();
                components[axis] = component;
                passes(&value.with_components(&components))
            };
            let middle = centre[axis];
            let limits = [middle - reach, middle + reach];
            range(middle, limits.map(|limit| furthest(middle, limit, passes_with)))
        };
        Self::Ranges((0..centre.len()).map(along).collect())
    }
}

fn range(middle: Number, [least, most]: [Number; 2]) -> Range {
    if !middle.is_finite() {
        return [f64::MAX.copysign(middle.to_f64()); 2];
    }
    [(least, -1.0), (most, 1.0)].map(|(end, outwards)| {
        let slack = if end.fraction().is_some() { FLOAT_ERROR } else { INEXACT };
        end.to_f64() + outwards * slack * end.to_f64().abs()
    })
}

/// The last number that passes on the way from `centre` to `limit`. It is found in halving strides
/// where that is not the limit, because a decision would change before it.
fn furthest(centre: Number, limit: Number, passes: impl Fn(Number) -> bool) -> Number {
    if !centre.is_finite() || passes(limit) {
        return limit;
    }
    let (start, way) = (centre.rounded(PLACES), if limit < centre { -1 } else { 1 });
    let (mut gone, mut last) = (0, centre);
    for power in (0..=LONGEST_STRIDE).rev() {
        let further = gone + (way << power);
        let next = start + Number::ratio(further, 10_i64.pow(PLACES));
        if (next - centre).abs() <= (limit - centre).abs() && passes(next) {
            (gone, last) = (further, next);
        }
    }
    last
}
