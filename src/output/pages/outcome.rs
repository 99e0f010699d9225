//! What the practice page says to each answer, worked out beforehand by the grader's own tests.

use serde::Serialize;

use super::answers::Answers;
use super::ways::{Passage, one_period_off};
use crate::base::message::message;
use crate::engine::math::typed::Reading;
use crate::engine::math::{Conventions, Number, Value};
use crate::engine::sheet::{Mistake, Printing, Task};
use crate::engine::sorts::{Likeness, Sort};
use crate::engine::working::{Diagnosis, Key, Outcome, Step, Tolerance};
use crate::marking::grade::{Nearness, is_near, right_outcomes};

/// In place of a mistake's id, for what a teacher would have to decide.
pub const EQUIVALENT: &str = "equivalent";

#[derive(Clone)]
pub struct StepOutcome {
    pub answers: Answers,
    /// `None` if they are right.
    pub mistake: Option<Diagnosis>,
    pub terms: Terms,
}

/// When an outcome holds. assets/outcome.js reads these.
#[derive(Clone, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Terms {
    /// A number may be off by any multiple of this.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub period: Option<f64>,
    /// Whether it is for answers in which just one number is outside its range.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub but_one: bool,
    /// The places of the asked keys whose right answer shows that this mistake was not made.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub ruled_out_by: Vec<usize>,
    /// The right ways that it lies on, by their numbers, if there are several.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub ways: Vec<usize>,
    /// Whether it holds only where the right answers above leave one of those ways open.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub needs_way: bool,
    /// If its parts earn a share, how many right ones a name too many cancels.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub extra_cancels: Option<f64>,
}

pub struct Outcomes {
    /// The first that fits an answer, and whose terms hold, counts.
    pub listed: Vec<StepOutcome>,
    /// Whether every right answer is among them.
    pub is_complete: bool,
}

/// One asked key.
#[derive(Clone, Copy)]
struct Question<'a> {
    task: &'a Task,
    at: usize,
    key: &'a Key,
    step: &'a Step,
    /// The place of its step.
    index: usize,
    tolerance: &'a Tolerance,
}

/// For the asked key at this place, in the order in which the grader tries them.
pub fn outcomes(task: &Task, at: usize, ways: &[Vec<Passage>]) -> Outcomes {
    let (asked, tolerance) = (&task.main().asked[at], &task.rules.tolerance);
    let (key, step) = (&asked.key, task.main().step(asked));
    let question = Question { task, at, key, step, index: asked.step, tolerance };

    let (mut listed, mut resembling) = (Vec::new(), Vec::new());
    let (passages, is_complete) = question.right_passages(ways);
    for passage in &passages {
        let right = question.right(passage, ways);
        resembling.extend(question.resembling(passage, &right));
        listed.push(right);
    }
    listed.extend(task.main().mistakes().iter().flat_map(|it| question.mistaken(it)));
    resembling.sort_by_key(|&(rank, _)| rank);
    listed.extend(resembling.into_iter().map(|(_, outcome)| outcome));

    let mut distinct: Vec<StepOutcome> = Vec::new();
    for outcome in listed {
        let hides =
            |other: &StepOutcome| other.answers == outcome.answers && other.terms == outcome.terms;
        if !distinct.iter().any(hides) {
            distinct.push(outcome);
        }
    }
    Outcomes { listed: distinct, is_complete }
}

/// The values of an outcome, and whether these are all, whole periods apart.
fn values_of(outcome: &Outcome) -> (Vec<Value>, bool) {
    let own = outcome.latitude.values(&outcome.value).filter(|value| value.is_defined());
    let mut values: Vec<Value> = own.cloned().collect();
    let Some(examiner) = &outcome.latitude.examiner else { return (values, true) };
    let listing = examiner.listing();
    values.extend(listing.values);
    (values, listing.is_complete)
}

impl Question<'_> {
    /// One for each right value, and whether these are all.
    fn right_passages(&self, ways: &[Vec<Passage>]) -> (Vec<Passage>, bool) {
        let (mut passages, mut is_complete) = (Vec::new(), true);
        for outcome in &right_outcomes(&self.task.main().working, self.tolerance)[self.index] {
            let (values, are_all) = values_of(outcome);
            is_complete &= are_all;
            let passage = |value| Passage { outcome: outcome.clone(), value };
            passages.extend(values.into_iter().map(passage));
        }
        for passage in ways.iter().map(|way| &way[self.index]) {
            let is_new = passages.iter().all(|other| other.value != passage.value);
            passages.extend((is_new && passage.value.is_defined()).then(|| passage.clone()));
        }
        (passages, is_complete)
    }

    /// The answers that count as one value of an outcome.
    fn counting_as(&self, outcome: &Outcome, value: &Value) -> StepOutcome {
        let Self { key, step, tolerance, .. } = *self;
        let admits = |answer: &Value| outcome.admitted(step, tolerance, answer).is_some();
        let answers = Answers::around(key, value, &tolerance.margin(1, key), admits);
        let is_listed = outcome.latitude.values(&outcome.value).any(|own| own == value);
        let period = outcome.latitude.modulo.as_deref().filter(|_| is_listed);
        let terms = Terms { period: period.map(|period| period.to_f64()), ..Terms::default() };
        StepOutcome { answers, mistake: None, terms }
    }

    fn right(&self, Passage { outcome, value }: &Passage, ways: &[Vec<Passage>]) -> StepOutcome {
        let mut right = self.counting_as(outcome, value);
        if ways.len() > 1 {
            let on_it = (0..ways.len()).filter(|&way| ways[way][self.index].value == *value);
            right.terms.ways = on_it.collect();
            right.terms.needs_way = !self.is_always_right(value) && !right.terms.ways.is_empty();
        }
        let wanted = value.items().len();
        right.terms.extra_cancels = match self.key.sort() {
            Some(Sort::Table(_)) => Some(1.0),
            Some(Sort::Set(set)) => {
                let others = (set.names.all().len() - set.groups.len()).saturating_sub(wanted);
                Some(wanted as f64 / others.max(1) as f64)
            }
            _ => None,
        };
        right
    }

    fn is_always_right(&self, value: &Value) -> bool {
        self.step.outcome().admitted(self.step, self.tolerance, value).is_some()
    }

    fn mistaken(&self, mistake: &Mistake) -> Vec<StepOutcome> {
        let outcome = &mistake.outcomes[self.at];
        let named = |value: &Value| {
            let mut found = self.counting_as(outcome, value);
            // A right value that was not listed must not be called a mistake.
            if self.step.latitude.examiner.is_none() || !self.is_always_right(value) {
                found.mistake = Some(mistake.diagnosis.clone());
                found.terms.ruled_out_by = ruled_out_by(self.task, self.at, mistake);
            }
            found
        };
        values_of(outcome).0.iter().map(named).collect()
    }

    /// What resembles a right value, each with its rank among such outcomes.
    fn resembling(&self, passage: &Passage, right: &StepOutcome) -> Vec<(u8, StepOutcome)> {
        let (Self { key, step, tolerance, .. }, value) = (*self, &passage.value);
        let (Some(sort), false) = (key.sort(), value.numbers().is_empty() || passage.is_turned())
        else {
            return Vec::new();
        };
        let Terms { ways, needs_way, .. } = right.terms.clone();
        let terms = Terms { ways, needs_way, ..Terms::default() };
        let told = |answers, mistake| StepOutcome {
            answers,
            mistake: Some(mistake),
            terms: terms.clone(),
        };
        let margin = tolerance.margin(1, key);
        let like = |other: &Value| Answers::around(key, other, &margin, |_| true);
        let is = |likeness, other: &Value| sort.likeness(value, other, &margin) == Some(likeness);
        let equivalent = Diagnosis { id: EQUIVALENT.into(), says: message!("practice_equivalent") };

        let mut found = Vec::new();
        if let Value::Matrix(matrix) = value
            && matrix.is_square()
        {
            let says = message!("mistake_transposed");
            let mistake = Diagnosis { id: Diagnosis::TRANSPOSED.into(), says };
            found.push((0, told(like(&matrix.transpose().into()), mistake)));
        }
        if key.is_angle && step.latitude.modulo.is_none() {
            let turn = Conventions { radians: key.in_radians, rows: false }.angle(360.into());
            let mut turned = told(right.answers.clone(), equivalent);
            turned.terms.period = Some(turn.to_f64());
            found.push((1, turned));
        } else if is(Likeness::Equivalent, &value.negated()) {
            found.push((1, told(like(&value.negated()), equivalent)));
        }
        if is(Likeness::OneEntry, &with_first_entry_off(value)) {
            let mut slip = told(right.answers.clone(), Nearness::OneEntry.diagnosis());
            slip.terms.but_one = true;
            found.push((2, slip));
        }
        for value in [value.clone()].into_iter().chain(one_period_off(&passage.outcome, value)) {
            found.push((3, told(self.nearly(&value), Nearness::NearlyRight.diagnosis())));
        }
        found
    }

    fn nearly(&self, value: &Value) -> Answers {
        let is_nearly_right = |answer: &Value| {
            let (working, reading) = (&self.task.main().working, Reading::of(answer.clone()));
            is_near(working, self.index, self.tolerance, value, &reading)
        };
        let margin = self.tolerance.margin(Tolerance::ROUNDING, self.key);
        Answers::around(self.key, value, &margin, is_nearly_right)
    }
}

fn with_first_entry_off(value: &Value) -> Value {
    let is_first = std::cell::Cell::new(true);
    let far_off = |number: Number| number.abs() * (-1000).into() - 1000.into();
    value.map(|number| if is_first.take() { far_off(number) } else { number })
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
