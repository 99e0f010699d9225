//! A task worked step by step. Solution, template, marks and feedback all come from this.

mod chalk;
mod doubt;
mod key;
mod misconception;
mod step;
mod tolerance;

pub use chalk::{Chalk, comparison};
pub use key::{Key, OwnTolerance, Row, Shape};
pub use misconception::{Diagnosis, Misconception};
pub use step::{Cite, Evidence, Idea, Method, Step};
pub use tolerance::Tolerance;

use std::cell::Cell;
use std::cmp::Ordering;

use crate::base::message::Message;
use crate::engine::math::{Evaluator, Formula, Node, Value};

#[derive(Clone, Debug, Default)]
pub struct Working {
    pub steps: Vec<Step>,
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
        if let Method::Formula(formula) = &step.method {
            let is_close_call = Cell::new(false);
            let note_close_call = || {
                is_close_call.set(true);
                Ordering::Equal
            };
            let earlier = |index: usize| self.steps[index].value.clone();
            let evaluator = Evaluator { lean: Some(&note_close_call), ..Evaluator::new(&earlier) };
            step.value = evaluator.value(formula);
            step.is_close_call = is_close_call.get();
            step.inputs = formula.inputs();
        }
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
