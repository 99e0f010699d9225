//! A task worked step by step. Solution, template, marks and feedback all come from this.

mod chalk;
mod doubt;
mod key;
mod latitude;
mod misconception;
mod step;
mod tolerance;

pub use chalk::{Board, Chalk, comparison};
pub use key::{Key, OwnTolerance, Repetition, Response};
pub use latitude::{Examiner, Latitude, Listing, Outcome, Stage};
pub use misconception::{Diagnosis, Misconception};
pub use step::{Cite, Evidence, Idea, Method, Procedure, Step};
pub use tolerance::Tolerance;

use crate::base::message::Message;
use crate::engine::math::{Conventions, Evaluator, Formula, Node, Value};

#[derive(Clone, Default)]
pub struct Working {
    pub steps: Vec<Step>,
    pub conventions: Conventions,
    /// How many it took to work all steps.
    pub operations: usize,
}

/// A task worked with one named mistake.
pub struct MistakenWorking {
    pub diagnosis: Diagnosis,
    /// The starts of the keys that the mistake is about, or nothing if it is about all.
    pub about: Vec<String>,
    pub working: Working,
}

impl Working {
    /// Works the step out, and returns the formula that stands for its value.
    pub fn add(&mut self, mut step: Step) -> Formula {
        step.inputs = match &step.method {
            Method::Procedure(procedure) => procedure.inputs(),
            _ => step
                .formula()
                .into_iter()
                .chain(&step.also)
                .chain(&step.modulo)
                .flat_map(Formula::inputs)
                .collect(),
        };
        step.inputs.sort_unstable();
        step.inputs.dedup();

        let earlier = |index: usize| self.steps[index].value.clone();
        let mut evaluator = Evaluator::new(&earlier);
        (evaluator.is_strict, evaluator.operations) = (true, self.operations);
        let mut outcome = step.outcome_by(&mut evaluator);
        if !outcome.value.is_defined() {
            evaluator.is_strict = false;
            outcome = step.outcome_by(&mut evaluator);
            step.is_unsure = outcome.value.is_defined();
        }
        step.is_unsure |= step.inputs.iter().any(|&input| self.steps[input].is_unsure);
        (step.value, step.latitude) = (outcome.value, outcome.latitude);
        self.operations = evaluator.operations;
        self.steps.push(step);
        Node::Step(self.steps.len() - 1).into()
    }

    /// An answer to the last step counts only if `choice`, made from it alone, comes out the same.
    pub fn must_agree_on(&mut self, choice: &Formula) {
        if let Some(step) = self.steps.last_mut() {
            step.decides = Some(choice.clone());
        }
    }

    /// Says what is special about the step with this key.
    pub fn remark_on(&mut self, key: &Key, remark: Message) {
        let has_key = |step: &&mut Step| step.key.as_ref().is_some_and(|own| own.name == key.name);
        if let Some(step) = self.steps.iter_mut().find(has_key) {
            step.remark = Some(remark);
        }
    }

    pub fn value(&self, formula: &Formula) -> Value {
        Evaluator::new(&|index| self.steps[index].value.clone()).value(formula)
    }

    /// Each step that has a key, with its index.
    pub fn keyed(&self) -> impl Iterator<Item = (usize, &Key, &Step)> {
        self.steps.iter().enumerate().filter_map(|(at, step)| Some((at, step.key.as_ref()?, step)))
    }

    /// The value of the step with this key.
    pub fn get(&self, key: &Key) -> &Value {
        let found = self.keyed().find(|(_, other, _)| other.name == key.name);
        found.map_or(&Value::Undefined, |(_, _, step)| &step.value)
    }

    /// For each step, whether it is one of `wanted` or leads to one.
    pub fn needed_for(&self, wanted: impl IntoIterator<Item = usize>) -> Vec<bool> {
        let mut needed = vec![false; self.steps.len()];
        for at in wanted {
            needed[at] = true;
        }
        for (at, step) in self.steps.iter().enumerate().rev() {
            if needed[at] {
                for &input in &step.inputs {
                    needed[input] = true;
                }
            }
        }
        needed
    }
}
