//! The forward pass: each step, recomputed from a student's own earlier answers.

use crate::engine::math::{Evaluator, Value};
use crate::engine::sheet::Printing;
use crate::engine::working::Working;
use crate::marking::answers::Answer;

/// The values of the steps so far. Most equal the key's, and those are neither stored nor recomputed.
pub struct Pass<'a> {
    working: &'a Working,
    deviations: Vec<Option<Box<Value>>>,
}

impl<'a> Pass<'a> {
    pub fn new(working: &'a Working) -> Self {
        Self { working, deviations: Vec::with_capacity(working.steps.len()) }
    }

    pub fn value(&self, step: usize) -> &Value {
        self.deviations[step].as_deref().unwrap_or(&self.working.steps[step].value)
    }

    /// The next step's value by the values so far, if any of its inputs deviates from the key.
    pub fn recomputed(&self) -> Option<Value> {
        let step = &self.working.steps[self.deviations.len()];
        let formula = step
            .formula()
            .filter(|_| step.inputs.iter().any(|&input| self.deviations[input].is_some()))?;
        Some(Evaluator::new(&|input| self.value(input).clone()).value(formula))
    }

    /// Goes on with the student's value, or without one with the recomputed value.
    pub fn advance(&mut self, own: Option<&Value>) {
        let key = &self.working.steps[self.deviations.len()].value;
        let value = own.cloned().or_else(|| self.recomputed());
        self.deviations.push(value.filter(|value| value != key).map(Box::new));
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
