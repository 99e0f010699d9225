//! The verdict on each answer of a task, in the order of its steps.

use super::near_miss::{self, Nearness};
use super::own_working::Pass;
use super::verdict::{Review, Verdict};
use crate::engine::math::typed::Reading;
use crate::engine::math::{Number, Value};
use crate::engine::sheet::{Mistake, NearMiss, Printing, Rules};
use crate::engine::working::{Diagnosis, Key, Method, Step, Tolerance};
use crate::marking::answers::{Answer, Read};

pub struct Judgement {
    pub verdict: Verdict,
    pub mistakes: Vec<Diagnosis>,
    /// Whether it is a near miss of the recomputed value, and not of the right one.
    pub builds_on_slip: bool,
}

impl From<Verdict> for Judgement {
    fn from(verdict: Verdict) -> Self {
        Self { verdict, mistakes: Vec::new(), builds_on_slip: false }
    }
}

pub struct Judge<'a> {
    printing: &'a Printing,
    rules: &'a Rules,
    /// From all of the student's answers.
    own: Pass<'a>,
    /// From the correct ones only.
    sound: Pass<'a>,
    /// One for each step so far.
    past: Vec<PastStep>,
    /// Whether an answer so far shows that the student worked with this task's numbers.
    anchored: bool,
}

struct PastStep {
    is_correct: bool,
    /// Whether nothing can follow through from it.
    is_hollow: bool,
}

impl<'a> Judge<'a> {
    pub fn new(printing: &'a Printing, rules: &'a Rules) -> Self {
        let pass = || Pass::new(&printing.working);
        let past = Vec::with_capacity(printing.working.steps.len());
        Self { printing, rules, own: pass(), sound: pass(), past, anchored: false }
    }

    /// `step` is the next one, and `at` its place among the asked keys.
    pub fn judge(&mut self, step: &Step, at: usize, answer: &Answer) -> Judgement {
        let verdict = match (&answer.read, &step.method) {
            (_, Method::Manual) => Verdict::NeedsReview(Review::Manual),
            (Read::Blank, _) => Verdict::Blank,
            (Read::Stray, _) => Verdict::NeedsReview(Review::Stray),
            (Read::Unreadable(_), _) => Verdict::Unreadable,
            (Read::Conflict(_), _) => Verdict::NeedsReview(Review::Conflict),
            (_, Method::Prose(_)) => Verdict::NeedsReview(Review::Prose),
            (Read::Value(reading), _) => {
                let judged = self.judge_value(step, at, reading);
                if judged.verdict != Verdict::Wrong {
                    return judged;
                } else if answer.afterthought.is_some() {
                    Verdict::NeedsReview(Review::Afterthought)
                } else if self.is_right_in_thousands(step, at, reading) {
                    Verdict::NeedsReview(Review::Thousands)
                } else {
                    return judged;
                }
            }
        };
        verdict.into()
    }

    fn judge_value(&mut self, step: &Step, at: usize, reading: &Reading) -> Judgement {
        let (key, tolerance, value) =
            (&self.printing.asked[at].key, &self.rules.tolerance, &reading.value);
        if self.is_correct(step, key, value) {
            self.anchored = true;
            return Verdict::Correct.into();
        }
        let recomputed = self.recomputed(step, key).filter(|_| !self.is_hollow(step, key, value));
        let follows = recomputed.as_ref().is_some_and(|own| tolerance.accepts(step, own, value));
        if follows && self.anchored {
            return Verdict::FollowThrough.into();
        }
        let mistakes = self.named_mistakes(step, at, value);
        let nearness = self.nearness(step, key, reading, recomputed.as_ref());
        let is_half_right = value.is_vector()
            && !self.is_hollow(step, key, value)
            && tolerance.near_components(1, key, &step.value, value) > 0;
        let is_near_right = nearness.is_some_and(|nearness| !nearness.builds_on_slip());
        self.anchored |= is_half_right || is_near_right || !mistakes.is_empty();
        match nearness {
            _ if follows => Verdict::NeedsReview(Review::Unanchored).into(),
            Some(nearness) if mistakes.is_empty() => self.near_miss(nearness),
            _ => Judgement { mistakes, ..Verdict::Wrong.into() },
        }
    }

    /// `4.099` is four thousand and ninety-nine in Germany, and so is `4,099` in Britain.
    fn is_right_in_thousands(&self, step: &Step, at: usize, reading: &Reading) -> bool {
        let is_large = |part: &Number| part.to_f64().abs() >= 1000.0;
        let regrouped = || reading.value.map(|part| part * 1000.into());
        reading.decimals == 3
            && step.value.components().iter().any(is_large)
            && self.is_correct(step, &self.printing.asked[at].key, &regrouped())
    }

    /// Rounding the correct earlier answers is no error.
    fn is_correct(&self, step: &Step, key: &Key, value: &Value) -> bool {
        let tolerance = &self.rules.tolerance;
        tolerance.accepts(step, &step.value, value)
            || tolerance.within(Tolerance::ROUNDING, key, &step.value, value)
                && self
                    .sound
                    .recomputed()
                    .is_some_and(|rounded| tolerance.accepts(step, &rounded, value))
    }

    /// What follows from the student's earlier answers, if anything can.
    fn recomputed(&self, step: &Step, key: &Key) -> Option<Value> {
        if self.has_hollow_input(step) {
            return None;
        }
        self.own.recomputed().filter(|own| !self.is_hollow(step, key, own))
    }

    /// Those that give this value, and that the student's earlier answers do not rule out.
    fn named_mistakes(&self, step: &Step, at: usize, value: &Value) -> Vec<Diagnosis> {
        let mut found: Vec<Diagnosis> = Vec::new();
        for mistake in self.printing.mistakes() {
            let mistaken = &mistake.values[at];
            let fits =
                *mistaken != step.value && self.rules.tolerance.accepts(step, mistaken, value);
            if fits && !self.is_ruled_out(mistake) {
                found.push(mistake.diagnosis.clone());
            }
        }
        found.dedup();
        found
    }

    /// Whether the student got right the step in which the mistake is made, or working that it
    /// would have spoilt on the way to this step.
    fn is_ruled_out(&self, mistake: &Mistake) -> bool {
        let (printing, now) = (self.printing, self.past.len());
        let leads_here = printing.working.needed_for([now]);
        let mut is_first = true;
        for (asked, mistaken) in printing.asked.iter().zip(&mistake.values) {
            let step = printing.step(asked);
            if asked.step >= now
                || !leads_here[asked.step]
                || self.rules.tolerance.accepts(step, mistaken, &step.value)
            {
                continue;
            }
            if self.past[asked.step].is_correct && (is_first || asked.key.is_working()) {
                return true;
            }
            is_first = false;
        }
        false
    }

    fn nearness(
        &self,
        step: &Step,
        key: &Key,
        reading: &Reading,
        recomputed: Option<&Value>,
    ) -> Option<Nearness> {
        let (working, tolerance) = (&self.printing.working, &self.rules.tolerance);
        let is_near =
            |reference| near_miss::is_near(working, self.past.len(), tolerance, reference, reading);
        if reading.before.as_ref().is_some_and(|before| self.is_correct(step, key, before)) {
            Some(Nearness::Miscopied)
        } else if is_near(&step.value) {
            Some(Nearness::NearlyRight)
        } else {
            recomputed.is_some_and(is_near).then_some(Nearness::NearlyRecomputed)
        }
    }

    fn near_miss(&self, nearness: Nearness) -> Judgement {
        let verdict = match self.rules.near_miss {
            NearMiss::Share(share) if share == Number::ZERO => Verdict::Wrong,
            NearMiss::Share(_) if self.anchored => Verdict::NearMiss,
            _ => Verdict::NeedsReview(Review::NearMiss),
        };
        Judgement {
            verdict,
            mistakes: vec![nearness.diagnosis()],
            builds_on_slip: nearness.builds_on_slip(),
        }
    }

    /// Whether a value is one that anybody could write down without doing the task.
    fn is_hollow(&self, step: &Step, key: &Key, value: &Value) -> bool {
        let is_zero = |value| self.rules.tolerance.at(key).is_zero(value);
        match value {
            Value::Undefined => true,
            Value::None => step.value != Value::None,
            _ => {
                key.is_filler(value)
                    || (!key.is_position && is_zero(value) && !is_zero(&step.value))
            }
        }
    }

    fn has_hollow_input(&self, step: &Step) -> bool {
        step.inputs.iter().any(|&input| self.past[input].is_hollow)
    }

    /// Goes on to the next step, with the student's value for this one if there is any.
    pub fn advance(&mut self, step: &Step, value: Option<&Value>, is_correct: bool) {
        self.own.advance(value);
        self.sound.advance(value.filter(|_| is_correct));
        let own = self.own.value(self.past.len());
        let is_hollow = !is_correct
            && step.key.as_ref().is_some_and(|key| self.is_hollow(step, key, own))
            || value.is_none() && self.has_hollow_input(step);
        self.past.push(PastStep { is_correct, is_hollow });
    }
}
