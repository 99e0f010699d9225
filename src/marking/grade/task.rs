//! Marking one task: each answer gets the first verdict that fits.

use super::own_working::Pass;
use super::prose::matched_share;
use super::{Marked, Review, Verdict};
use crate::engine::math::{Number, Value};
use crate::engine::sheet::{Asked, Printing, Task};
use crate::engine::working::{Diagnosis, Key, Method, Step, Tolerance};
use crate::marking::answers::{Answer, Read};

/// An answer that comes from rounded but correct steps may be this many tolerances from the key.
const ROUNDING_TOLERANCES: i64 = 5;

#[derive(Clone, Debug)]
pub struct TaskMarks {
    /// Which of the task's versions of the givens it was marked against.
    pub printing: usize,
    /// One for each asked key.
    pub answers: Vec<Marked>,
    /// Whether points were cut because no working is shown.
    pub bare: bool,
}

impl TaskMarks {
    pub fn points(&self) -> Number {
        self.answers.iter().map(|marked| marked.points).sum()
    }

    /// The most that a teacher's decisions could still add.
    pub fn pending(&self, task: &Task) -> Number {
        let open = self
            .answers
            .iter()
            .zip(&task.main().asked)
            .filter(|(marked, _)| marked.verdict.is_pending());
        open.map(|(marked, asked)| asked.points - marked.points).sum()
    }

    fn merit(&self) -> (Number, Number, usize) {
        let correct =
            self.answers.iter().filter(|marked| marked.verdict == Verdict::Correct).count();
        (self.points(), self.answers.iter().filter_map(|marked| marked.suggested).sum(), correct)
    }
}

/// Marks against each version of the givens, and keeps the best. Missing answers are blank.
pub fn mark_task(task: &Task, mut answers: Vec<Answer>) -> TaskMarks {
    answers.resize(task.main().asked.len(), Answer::default());
    let others: Vec<_> = (1..task.printings.len())
        .map(|printing| mark_printing(task, printing, answers.clone()))
        .collect();
    let printed = mark_printing(task, 0, answers);
    others
        .into_iter()
        .fold(printed, |best, next| if next.merit() > best.merit() { next } else { best })
}

fn mark_printing(task: &Task, index: usize, answers: Vec<Answer>) -> TaskMarks {
    let printing = &task.printings[index];
    let shows_working = |(answer, asked): (&Answer, &Asked)| {
        (asked.key.is_working() && !answer.is_blank())
            || matches!(&answer.read, Read::Value(reading) if reading.calculation)
    };
    let bare = task.wants_working() && !answers.iter().zip(&printing.asked).any(shows_working);
    let correct_share = if bare { task.rules.without_working } else { Number::ONE };
    // A slip never earns more than the right answer would have.
    let follow_share = task.rules.follow_through.min(correct_share);

    let unmarked = |answer| Marked {
        answer,
        verdict: Verdict::Blank,
        points: Number::ZERO,
        suggested: None,
        mistakes: Vec::new(),
        comment: None,
        by_hand: None,
    };
    let mut answers: Vec<Marked> = answers.into_iter().map(unmarked).collect();
    let mut judge = Judge::new(printing, task.rules.tolerance);
    for (step, asked_at) in printing.working.steps.iter().zip(&printing.asked_at) {
        let Some(at) = *asked_at else {
            judge.advance(step, None, false);
            continue;
        };
        let (marked, most) = (&mut answers[at], printing.asked[at].points);
        (marked.verdict, marked.mistakes) = judge.judge(step, at, &marked.answer);
        judge.advance(step, marked.answer.value(), marked.verdict == Verdict::Correct);
        match (marked.verdict, &step.method) {
            (Verdict::Correct, _) if bare => marked.points = most * correct_share,
            (Verdict::Correct, _) => marked.points = most,
            (Verdict::FollowThrough, _) => marked.points = most * follow_share,
            (Verdict::NeedsReview(Review::Unanchored), _) => {
                marked.suggested = Some(most * follow_share)
            }
            (Verdict::NeedsReview(Review::Prose), Method::Prose(ideas)) => {
                marked.suggested =
                    matched_share(ideas, &marked.answer.typed).map(|share| most * share);
            }
            _ => {}
        }
    }
    TaskMarks { printing: index, answers, bare }
}

struct Judge<'a> {
    printing: &'a Printing,
    tolerance: Tolerance,
    /// From all of the student's answers.
    own: Pass<'a>,
    /// From the correct ones only.
    sound: Pass<'a>,
    /// For each step so far, whether nothing can follow through from it.
    hollow: Vec<bool>,
    /// Whether an answer so far shows that the student worked with this task's numbers.
    anchored: bool,
}

impl<'a> Judge<'a> {
    fn new(printing: &'a Printing, tolerance: Tolerance) -> Self {
        let pass = || Pass::new(&printing.working);
        Self {
            printing,
            tolerance,
            own: pass(),
            sound: pass(),
            hollow: Vec::new(),
            anchored: false,
        }
    }

    fn judge(&mut self, step: &Step, at: usize, answer: &Answer) -> (Verdict, Vec<Diagnosis>) {
        let verdict = match (&answer.read, &step.method) {
            (_, Method::Manual) => Verdict::NeedsReview(Review::Manual),
            (Read::Blank, _) => Verdict::Blank,
            (Read::Unreadable(_), _) => Verdict::Unreadable,
            (Read::Conflict(_), _) => Verdict::NeedsReview(Review::Conflict),
            (_, Method::Prose(_)) => Verdict::NeedsReview(Review::Prose),
            (Read::Value(reading), _) => return self.judge_value(step, at, &reading.value),
        };
        (verdict, Vec::new())
    }

    fn judge_value(&mut self, step: &Step, at: usize, value: &Value) -> (Verdict, Vec<Diagnosis>) {
        let (key, tolerance) = (&self.printing.asked[at].key, self.tolerance);
        let only_rounded = || {
            tolerance.within(ROUNDING_TOLERANCES, key, &step.value, value)
                && self
                    .sound
                    .recomputed()
                    .is_some_and(|rounded| tolerance.accepts(step, &rounded, value))
        };
        if tolerance.accepts(step, &step.value, value) || only_rounded() {
            self.anchored = true;
            return (Verdict::Correct, Vec::new());
        }
        let follows = !self.has_hollow_input(step)
            && !self.is_hollow(step, key, value)
            && self.own.recomputed().is_some_and(|own| {
                !self.is_hollow(step, key, &own) && tolerance.accepts(step, &own, value)
            });
        if follows && self.anchored {
            return (Verdict::FollowThrough, Vec::new());
        }
        let mut mistakes: Vec<Diagnosis> = self
            .printing
            .mistakes()
            .iter()
            .filter(|mistake| {
                mistake.values[at] != step.value
                    && tolerance.accepts(step, &mistake.values[at], value)
            })
            .map(|mistake| mistake.diagnosis.clone())
            .collect();
        mistakes.dedup();
        let half_right = value.vector().is_some()
            && !self.is_hollow(step, key, value)
            && tolerance.near_components(1, key, &step.value, value) > 0;
        self.anchored |= half_right || !mistakes.is_empty();
        if follows {
            (Verdict::NeedsReview(Review::Unanchored), Vec::new())
        } else {
            (Verdict::Wrong, mistakes)
        }
    }

    /// Whether a value is one that anybody could write down without doing the task.
    fn is_hollow(&self, step: &Step, key: &Key, value: &Value) -> bool {
        match value {
            Value::Undefined => true,
            Value::None => step.value != Value::None,
            _ => {
                key.is_filler(value)
                    || (!key.is_position
                        && self.tolerance.is_zero(value)
                        && !self.tolerance.is_zero(&step.value))
            }
        }
    }

    fn has_hollow_input(&self, step: &Step) -> bool {
        step.inputs.iter().any(|&input| self.hollow[input])
    }

    fn advance(&mut self, step: &Step, value: Option<&Value>, correct: bool) {
        self.own.advance(value);
        self.sound.advance(value.filter(|_| correct));
        let own = self.own.value(self.hollow.len());
        let hollow =
            !correct && step.key.as_ref().is_some_and(|key| self.is_hollow(step, key, own));
        self.hollow.push(hollow || (value.is_none() && self.has_hollow_input(step)));
    }
}
