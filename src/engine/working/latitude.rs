//! What counts as right at a step, beside the one value that a solution shows.

use std::sync::Arc;

use super::{Step, Tolerance};
use crate::base::message::Message;
use crate::engine::math::{Name, Number, Value};
use crate::engine::sorts::{Margin, Shares};

/// All right values of a step.
#[derive(Clone)]
pub struct Outcome {
    pub value: Value,
    pub latitude: Latitude,
}

#[derive(Clone, Default)]
pub struct Latitude {
    pub others: Vec<Value>,
    /// Values that differ from a right one by a multiple of this are right.
    pub modulo: Option<Box<Number>>,
    /// Where there is one, it alone says what is right.
    pub examiner: Option<Arc<dyn Examiner>>,
}

/// Judges the answers to a step that has too many right values to list, or whose parts build on
/// each other.
pub trait Examiner: Send + Sync {
    fn accepts(&self, answer: &Value, margin: &Margin) -> bool;

    /// For an answer that it does not accept; `None` leaves them to the answer's sort.
    fn shares(&self, _answer: &Value, _margin: &Margin) -> Option<Shares> {
        None
    }

    /// Whether it gave up before it could accept or rule out this answer.
    fn is_unsure_of(&self, _answer: &Value, _margin: &Margin) -> bool {
        false
    }

    /// The answer in the notation that is asked for, if it seems to be in another.
    fn restated(&self, _answer: &Value) -> Option<Value> {
        None
    }

    /// What it accepts beside the outcome's own values, for a page that cannot ask it.
    fn listing(&self) -> Listing {
        Listing { values: Vec::new(), is_complete: true }
    }

    /// In place of a listing, for an answer that is made pick by pick. The first is the start.
    fn stages(&self, _with_lists: bool) -> Vec<Stage> {
        Vec::new()
    }
}

pub struct Listing {
    pub values: Vec<Value>,
    /// Whether it accepts nothing else.
    pub is_complete: bool,
}

impl Listing {
    pub fn of(only: Value) -> Self {
        Self { values: vec![only], is_complete: true }
    }
}

/// Where an answer stands after some lawful picks.
pub struct Stage {
    /// Each lawful pick, with the place of the stage after it unless there are too many stages.
    pub next: Vec<(Name, Option<usize>)>,
    /// One of those picks that a student may leave out.
    pub optional: Option<Name>,
    /// Why those are the picks.
    pub why: Message,
    /// The table or the set that goes with a pick which leads here.
    pub list: Option<Value>,
    pub is_end: bool,
}

impl From<Value> for Outcome {
    fn from(value: Value) -> Self {
        Self { value, latitude: Latitude::default() }
    }
}

impl Outcome {
    /// The first is the one that a solution shows.
    pub fn any_of(values: impl IntoIterator<Item = Value>) -> Self {
        let mut values = values.into_iter();
        let value = values.next().unwrap_or(Value::Undefined);
        Self { latitude: Latitude::of(&value, values), value }
    }

    pub fn examined(value: Value, examiner: impl Examiner + 'static) -> Self {
        let examiner: Arc<dyn Examiner> = Arc::new(examiner);
        Self { value, latitude: Latitude { examiner: Some(examiner), ..Latitude::default() } }
    }

    pub fn admitted(&self, step: &Step, tolerance: &Tolerance, answer: &Value) -> Option<Value> {
        self.latitude.admitted(&self.value, step, tolerance, answer)
    }
}

impl Latitude {
    /// With those values that differ from `own`, each once.
    pub fn of(own: &Value, values: impl IntoIterator<Item = Value>) -> Self {
        let mut others = Vec::new();
        for value in values {
            if value.is_defined() && value != *own && !others.contains(&value) {
                others.push(value);
            }
        }
        Self { others, ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.others.is_empty() && self.modulo.is_none() && self.examiner.is_none()
    }

    /// `own`, and the other right values that can be listed.
    pub fn values<'a>(&'a self, own: &'a Value) -> impl Iterator<Item = &'a Value> {
        std::iter::once(own).chain(&self.others)
    }

    /// The right value that an answer stands for, if any, where the solution shows `own`.
    pub fn admitted(
        &self,
        own: &Value,
        step: &Step,
        tolerance: &Tolerance,
        answer: &Value,
    ) -> Option<Value> {
        if let (Some(examiner), Some(key)) = (&self.examiner, &step.key) {
            return examiner.accepts(answer, &tolerance.margin(1, key)).then(|| answer.clone());
        }
        self.values(own).find_map(|right| match self.modulo.as_deref() {
            None => tolerance.accepts(step, right, answer).then(|| right.clone()),
            Some(&period) => {
                let periods = Self::periods_between(right, answer, period);
                let is_met = tolerance.accepts(step, right, &answer.plus(&periods.negated()));
                is_met.then(|| right.plus(&periods))
            }
        })
    }

    /// The whole periods, in each component, that take `right` nearest to `answer`.
    pub fn periods_between(right: &Value, answer: &Value, period: Number) -> Value {
        answer.plus(&right.negated()).map(|gap| (gap / period).rounded(0) * period)
    }
}
