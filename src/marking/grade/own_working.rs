//! The forward pass: each step, recomputed from a student's own earlier answers.

use crate::engine::math::{Evaluator, Name, Value};
use crate::engine::sheet::Printing;
use crate::engine::working::{Outcome, Working};
use crate::marking::answers::Answer;

/// The values of the steps so far. Most equal the key's, and those are neither stored nor recomputed.
#[derive(Clone)]
pub struct Pass<'a> {
    working: &'a Working,
    next: usize,
    /// In the order of their steps.
    deviations: Vec<(usize, Value)>,
}

impl<'a> Pass<'a> {
    pub fn new(working: &'a Working) -> Self {
        Self { working, next: 0, deviations: Vec::new() }
    }

    fn deviation(&self, step: usize) -> Option<&Value> {
        let found = self.deviations.binary_search_by_key(&step, |&(at, _)| at);
        found.ok().map(|at| &self.deviations[at].1)
    }

    pub fn value(&self, step: usize) -> &Value {
        self.deviation(step).unwrap_or(&self.working.steps[step].value)
    }

    /// The next step's right values by the values so far, if any of its inputs deviates.
    pub fn recomputed(&self) -> Option<Outcome> {
        let step = &self.working.steps[self.next];
        let deviates = step.inputs.iter().any(|&input| self.deviation(input).is_some());
        deviates.then(|| step.outcome_by(&mut Evaluator::new(&|input| self.value(input).clone())))
    }

    /// Goes on with the solution's value.
    pub fn advance_by_key(&mut self) {
        self.next += 1;
    }

    /// Goes on with the student's value, or without one with the recomputed value.
    pub fn advance(&mut self, own: Option<&Value>) {
        let step = &self.working.steps[self.next];
        let key = &step.value;
        let deviation = match own {
            // A formula needs every entry, so those that are left out are filled in like a step.
            Some(own @ Value::Table(_)) if step.formula().is_some() => {
                let worked = self.recomputed().map_or_else(|| key.clone(), |it| it.value);
                let entry = |(name, right): &(Name, Value)| {
                    (name.clone(), own.entry(name).or(worked.entry(name)).unwrap_or(right).clone())
                };
                let filled = Value::Table(key.entries().iter().map(entry).collect());
                Some(filled).filter(|filled| filled != key)
            }
            Some(own) => (own != key).then(|| own.clone()),
            None => self.recomputed().map(|outcome| outcome.value).filter(|value| value != key),
        };
        self.deviations.extend(deviation.map(|value| (self.next, value)));
        self.next += 1;
    }
}

/// The value that a student went on with at each step.
pub fn own_values<'a>(printing: &Printing, answer: impl Fn(usize) -> &'a Answer) -> Vec<Value> {
    let mut pass = Pass::new(&printing.working);
    for asked in &printing.asked_at {
        pass.advance(asked.and_then(|at| answer(at).value()));
    }
    (0..printing.asked_at.len()).map(|step| pass.value(step).clone()).collect()
}
