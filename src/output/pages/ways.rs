//! The right ways through a task, which part at each step that has several right values.

use crate::engine::math::{Evaluator, Value};
use crate::engine::working::{Outcome, Working};

const MOST_WAYS: usize = 256;

/// How a way passes one step.
#[derive(Clone)]
pub struct Passage {
    /// All that is right there, after the steps before.
    pub outcome: Outcome,
    /// The value that it goes on with.
    pub value: Value,
}

impl Passage {
    /// Whether its value is right only because whole periods do not count.
    pub fn is_turned(&self) -> bool {
        let Outcome { value, latitude } = &self.outcome;
        latitude.modulo.is_some() && latitude.values(value).all(|own| *own != self.value)
    }
}

/// Each with a passage for every step. There are none if they are too many to list.
pub fn ways(working: &Working) -> Vec<Vec<Passage>> {
    let mut ways: Vec<Vec<Passage>> = vec![Vec::new()];
    for (at, step) in working.steps.iter().enumerate() {
        let is_used = working.steps[at..].iter().any(|later| later.inputs.contains(&at));
        for way in std::mem::take(&mut ways) {
            let deviates = |&input: &usize| way[input].value != working.steps[input].value;
            let outcome = match step.inputs.iter().any(deviates) {
                true => step.outcome_by(&mut Evaluator::new(&|input| way[input].value.clone())),
                false => step.outcome(),
            };
            for value in outcome.latitude.values(&outcome.value) {
                let turned = if is_used { one_period_off(&outcome, value) } else { Vec::new() };
                for value in [value.clone()].into_iter().chain(turned) {
                    ways.push([&way[..], &[Passage { outcome: outcome.clone(), value }]].concat());
                }
            }
        }
        if ways.len() > MOST_WAYS {
            return Vec::new();
        }
    }
    ways
}

pub fn one_period_off(outcome: &Outcome, value: &Value) -> Vec<Value> {
    let periods = outcome.latitude.modulo.iter().flat_map(|period| [**period, -**period]);
    periods.map(|period| value.map(|part| part + period)).collect()
}
