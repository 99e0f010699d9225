//! What the practice page says to each answer, worked out beforehand by the grader's own tests.

use serde::Serialize;

use crate::engine::math::typed::Reading;
use crate::engine::math::{Number, Value};
use crate::engine::sheet::{Mistake, Printing, Task};
use crate::engine::working::{Diagnosis, Tolerance};
use crate::marking::grade::{Nearness, is_near, right_outcomes};

/// Where a decision ends a range, that end is found to so many decimals.
const PLACES: u32 = 9;
/// The longest stride towards the end of a range is 2 to this power, in units of the last decimal.
const LONGEST_STRIDE: u32 = 52;
/// The share by which an exact end is moved outwards, so that the floats of a browser stay inside.
const FLOAT_ERROR: f64 = 1e-14;
/// Likewise for an end that is not known exactly, to which the grader calls any number so near equal.
const INEXACT: f64 = 1e-9;

pub struct StepOutcome {
    pub answers: Answers,
    /// `None` if they are right.
    pub mistake: Option<Diagnosis>,
    /// The places of the asked keys whose right answer shows that this mistake was not made.
    pub ruled_out_by: Vec<usize>,
}

impl StepOutcome {
    fn certain(answers: Answers, mistake: Option<Diagnosis>) -> Self {
        Self { answers, mistake, ruled_out_by: Vec::new() }
    }
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Answers {
    /// As its control writes it.
    Text(String),
    /// The least and the most of each component.
    Ranges(Vec<[f64; 2]>),
}

/// For the asked key at this place. The first that fits an answer, and is not ruled out, counts.
pub fn outcomes(task: &Task, at: usize) -> Vec<StepOutcome> {
    let (printing, tolerance) = (task.main(), &task.rules.tolerance);
    let (key, step) = (&printing.asked[at].key, printing.step(&printing.asked[at]));
    let counting_as = |value: &Value| {
        let allowance = tolerance.allowance(key, value);
        around(value, allowance, |answer| tolerance.accepts(step, value, answer))
    };

    let mut outcomes = Vec::new();
    for right in &right_outcomes(&printing.working, tolerance)[printing.asked[at].step] {
        let values = right.latitude.values(&right.value);
        outcomes.extend(values.map(|value| StepOutcome::certain(counting_as(value), None)));
    }
    for mistake in printing.mistakes() {
        if mistake.outcomes[at].value == Value::Undefined {
            continue;
        }
        let answers = counting_as(&mistake.outcomes[at].value);
        let hides =
            |earlier: &StepOutcome| earlier.answers == answers && earlier.ruled_out_by.is_empty();
        if !outcomes.iter().any(hides) {
            let ruled_out_by = ruled_out_by(task, at, mistake);
            let mistake = Some(mistake.diagnosis.clone());
            outcomes.push(StepOutcome { answers, mistake, ruled_out_by });
        }
    }
    if !step.value.components().is_empty() {
        let is_nearly_right = |answer: &Value| {
            let reading = Reading::of(answer.clone());
            is_near(&printing.working, printing.asked[at].step, tolerance, &step.value, &reading)
        };
        let reach = tolerance.allowance(key, &step.value) * Tolerance::ROUNDING.into();
        let answers = around(&step.value, reach, is_nearly_right);
        outcomes.push(StepOutcome::certain(answers, Some(Nearness::NearlyRight.diagnosis())));
    }
    outcomes
}

/// The places of the asked keys that lead to the one at this place.
pub fn builds_on(printing: &Printing, at: usize) -> Vec<usize> {
    let leads_here = printing.working.needed_for([printing.asked[at].step]);
    (0..at).filter(|&earlier| leads_here[printing.asked[earlier].step]).collect()
}

/// As the grader has it: the step in which the mistake is made, and the working that it spoils.
fn ruled_out_by(task: &Task, at: usize, mistake: &Mistake) -> Vec<usize> {
    let printing = task.main();
    let mut spoilt = builds_on(printing, at);
    spoilt.retain(|&earlier| {
        let step = printing.step(&printing.asked[earlier]);
        !task.rules.tolerance.accepts(step, &mistake.outcomes[earlier].value, &step.value)
    });
    let first = spoilt.first().copied();
    spoilt.retain(|&earlier| first == Some(earlier) || printing.asked[earlier].key.is_working());
    spoilt
}

/// The answers within `reach` of `value` that pass a test which looks at each component alone.
fn around(value: &Value, reach: Number, passes: impl Fn(&Value) -> bool) -> Answers {
    let centre = value.components();
    if centre.is_empty() {
        return Answers::Text(match value {
            Value::Set(members) if members.is_empty() => Value::None.typed_text(),
            _ => value.typed_text(),
        });
    }
    let range = |axis: usize| {
        let passes_with = |component: Number| {
            let mut components = centre.to_vec();
            components[axis] = component;
            passes(&value.with_components(&components))
        };
        let middle = centre[axis];
        [(middle - reach, -1.0), (middle + reach, 1.0)].map(|(limit, outwards)| {
            let end = furthest(middle, limit, passes_with);
            let slack = if end.exact().is_some() { FLOAT_ERROR } else { INEXACT };
            end.to_f64() + outwards * slack * end.to_f64().abs()
        })
    };
    Answers::Ranges((0..centre.len()).map(range).collect())
}

/// The last number that passes on the way from `centre` to `limit`. It is found in halving strides
/// where that is not the limit, because a decision would change before it.
fn furthest(centre: Number, limit: Number, passes: impl Fn(Number) -> bool) -> Number {
    if passes(limit) {
        return limit;
    }
    let (start, way) = (centre.rounded(PLACES), if limit < centre { -1 } else { 1 });
    let (mut gone, mut last) = (0, centre);
    for power in (0..=LONGEST_STRIDE).rev() {
        let further = gone + (way << power);
        let next = start + Number::ratio(further, 10_i64.pow(PLACES));
        if passes(next) {
            (gone, last) = (further, next);
        }
    }
    last
}
