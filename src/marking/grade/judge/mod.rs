//! The verdict on each answer of a task, in the order of its steps.

mod other_readings;

use super::near_miss::{self, Nearness};
use super::own_working::Pass;
use super::right_ways::RightWays;
use super::verdict::{Review, Verdict};
use crate::base::message::message;
use crate::engine::math::typed::Reading;
use crate::engine::math::{Conventions, Number, Value};
use crate::engine::sheet::{Mistake, NearMiss, Printing, Rules};
use crate::engine::sorts::{Likeness, Shares};
use crate::engine::working::{Diagnosis, Key, Latitude, Method, Outcome, Step, Tolerance};
use crate::marking::answers::{Answer, Read};

pub struct Judgement {
    pub verdict: Verdict,
    pub mistakes: Vec<Diagnosis>,
    /// The worst that it is, or that it follows from.
    pub fault: Fault,
    /// Whether it is right by the student's own earlier answers.
    pub follows: bool,
    /// What its parts earn, if it has any.
    pub shares: Option<Box<Shares>>,
}

/// From the least to the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    None,
    /// Whole turns off, the negative of a quaternion, or in another notation.
    Equivalent,
    NearMiss,
    Slip,
}

impl From<Verdict> for Judgement {
    fn from(verdict: Verdict) -> Self {
        let fault = if verdict == Verdict::Correct { Fault::None } else { Fault::Slip };
        Self { verdict, mistakes: Vec::new(), fault, follows: false, shares: None }
    }
}

impl Judgement {
    /// For a teacher, since it may stand for a value that has this fault.
    fn equivalent(fault: Fault) -> Self {
        Self { fault, ..Verdict::NeedsReview(Review::Equivalent).into() }
    }
}

pub struct Judge<'a> {
    printing: &'a Printing,
    rules: &'a Rules,
    /// From all of the student's answers.
    own: Pass<'a>,
    /// From the correct ones only, as they were rounded.
    sound: Pass<'a>,
    right: RightWays<'a>,
    /// One for each step so far.
    past: Vec<PastStep>,
    /// Whether an answer so far shows that the student worked with this task's numbers.
    anchored: bool,
    /// Whether an answer so far is more than anybody could write down without doing the task.
    has_substance: bool,
}

struct PastStep {
    is_correct: bool,
    /// Whether nothing can follow through from it.
    is_hollow: bool,
    fault: Fault,
}

/// One answer that could be read, with its step.
#[derive(Clone, Copy)]
struct Case<'a> {
    step: &'a Step,
    key: &'a Key,
    /// The place of its key among those that are asked.
    at: usize,
    reading: &'a Reading,
}

impl<'a> Judge<'a> {
    pub fn new(printing: &'a Printing, rules: &'a Rules) -> Self {
        let working = &printing.working;
        let (own, sound, right) = (Pass::new(working), Pass::new(working), RightWays::new(working));
        let past = Vec::with_capacity(working.steps.len());
        Self { printing, rules, own, sound, right, past, anchored: false, has_substance: false }
    }

    /// `step` is the next one, and `at` its place among the asked keys.
    pub fn judge(&mut self, step: &Step, at: usize, answer: &Answer) -> Judgement {
        let asked = &self.printing.asked[at];
        let verdict = match (&answer.read, &step.method) {
            (_, Method::Manual) => Verdict::NeedsReview(Review::Manual),
            (Read::Blank, _) => Verdict::Blank,
            (Read::Stray, _) => Verdict::NeedsReview(Review::Stray),
            (Read::Unreadable(_), _) => Verdict::Unreadable,
            (Read::Conflict(_), _) => Verdict::NeedsReview(Review::Conflict),
            (_, Method::Prose(_)) => Verdict::NeedsReview(Review::Prose),
            _ if asked.doubt.is_some() => Verdict::NeedsReview(Review::Unvouched),
            (Read::Value(reading), _) => {
                let case = Case { step, key: &asked.key, at, reading };
                let judged = self.judge_value(case);
                return match judged.verdict {
                    Verdict::Wrong | Verdict::Partly => self.doubt(case, answer).unwrap_or(judged),
                    _ => judged,
                };
            }
        };
        verdict.into()
    }

    fn judge_value(&mut self, case: Case<'_>) -> Judgement {
        let (Case { step, key, .. }, value) = (case, &case.reading.value);
        if self.is_correct(case, value) {
            self.anchored = true;
            return Verdict::Correct.into();
        }
        let examiner = step.latitude.examiner.as_ref();
        if examiner.is_some_and(|it| it.is_unsure_of(value, &self.rules.tolerance.margin(1, key))) {
            return Verdict::NeedsReview(Review::Unvouched).into();
        }
        let recomputed = self.own.recomputed();
        let follows = recomputed.as_ref().is_some_and(|own| self.admits(own, step, value));
        let is_hollow = self.has_hollow_input(step)
            || self.is_hollow(step, key, value)
            || recomputed.as_ref().is_some_and(|own| self.is_hollow(step, key, &own.value));
        let recomputed = recomputed.filter(|_| !is_hollow);
        // What a procedure accepts is too particular to be met by chance.
        let was_anchored = self.anchored || matches!(step.method, Method::Procedure(_));

        let mut judged = self.judge_alone(case, recomputed.as_ref());
        if follows && !is_hollow {
            let inherited = step.inputs.iter().map(|&input| self.past[input].fault).max();
            let fault = inherited.filter(|&fault| fault > Fault::None).unwrap_or(Fault::Slip);
            (judged.fault, judged.follows) = (judged.fault.min(fault), true);
            judged.verdict = self.verdict_on_following(judged.fault, was_anchored);
            if judged.verdict == Verdict::NeedsReview(Review::NearMiss) && fault == Fault::NearMiss
            {
                judged.mistakes = vec![Nearness::AfterNearMiss.diagnosis()];
            }
        } else if follows && key.is_own && self.has_substance && judged.verdict == Verdict::Wrong {
            // A steering output of zero is a guess, but a teacher's formula may pass through it.
            judged.verdict = Verdict::NeedsReview(Review::Unanchored);
        }
        judged
    }

    fn verdict_on_following(&self, fault: Fault, is_anchored: bool) -> Verdict {
        match (fault, self.rules.near_miss) {
            (Fault::Equivalent, _) => Verdict::NeedsReview(Review::Equivalent),
            (Fault::NearMiss, NearMiss::Review) => Verdict::NeedsReview(Review::NearMiss),
            _ if is_anchored => Verdict::FollowThrough,
            _ => Verdict::NeedsReview(Review::Unanchored),
        }
    }

    /// What is to be said of an answer that is not correct, apart from whether it follows.
    fn judge_alone(&mut self, case: Case<'_>, recomputed: Option<&Outcome>) -> Judgement {
        let (Case { step, key, .. }, value) = (case, &case.reading.value);
        let margin = self.rules.tolerance.margin(1, key);
        let (mut mistakes, likeness) = (self.named_mistakes(case), self.likeness(case));
        if mistakes.is_empty() && likeness == Some(Likeness::Transposed) {
            let id = Diagnosis::TRANSPOSED.into();
            mistakes.push(Diagnosis { id, says: message!("mistake_transposed") });
        }
        let nearness = self.nearness(case, likeness, recomputed);
        let shares = self.shares(case, recomputed);
        let earns = shares.as_ref().is_some_and(|it| it.right + it.following > Number::ZERO);

        let is_half_right = value.is_linear()
            && step.value.is_like(value)
            && !self.is_hollow(step, key, value)
            && margin.near_components(&step.value, value) > 0;
        let is_near_right = nearness.is_some_and(|nearness| !nearness.builds_on_slip());
        self.anchored |= is_half_right || is_near_right || earns || !mistakes.is_empty();

        match (nearness, likeness) {
            (_, Some(Likeness::Equivalent)) if mistakes.is_empty() => {
                self.anchored = true;
                Judgement::equivalent(Fault::Equivalent)
            }
            (Some(nearness), _) if mistakes.is_empty() => {
                Judgement { shares, ..self.near_miss(nearness, earns) }
            }
            _ if earns => Judgement { mistakes, shares, ..Verdict::Partly.into() },
            _ => Judgement { mistakes, shares, ..Verdict::Wrong.into() },
        }
    }

    fn admits(&self, outcome: &Outcome, step: &Step, value: &Value) -> bool {
        outcome.admitted(step, &self.rules.tolerance, value).is_some()
    }

    /// Rounding the correct earlier answers is no error.
    fn is_correct(&self, Case { step, key, .. }: Case<'_>, value: &Value) -> bool {
        let tolerance = &self.rules.tolerance;
        if *value == step.value
            || step.latitude.admitted(&step.value, step, tolerance, value).is_some()
        {
            return true;
        }
        let is_near = |right: &Value| tolerance.within(Tolerance::ROUNDING, key, right, value);
        self.right.other_outcomes().iter().any(|other| self.admits(other, step, value))
            || (self.sound.recomputed().is_some_and(|rounded| self.admits(&rounded, step, value))
                && self.right_values(step, value).iter().any(is_near))
    }

    /// Those that can be listed. Where whole periods do not count, each is the nearest to `answer`.
    fn right_values(&self, step: &Step, answer: &Value) -> Vec<Value> {
        let mut all = vec![step.value.clone()];
        all.extend(step.latitude.others.iter().cloned());
        for Outcome { value, latitude } in self.right.other_outcomes() {
            all.extend(latitude.values(&value).cloned());
        }
        if let Some(&period) = step.latitude.modulo.as_deref() {
            // The tolerance grows with a value, so it is moved no further than one period.
            let is_one_off =
                |periods: &Value| periods.components().iter().all(|by| by.abs() <= period.abs());
            for right in &mut all {
                let periods =
                    Some(Latitude::periods_between(right, answer, period)).filter(is_one_off);
                *right = periods.map_or(right.clone(), |periods| right.plus(&periods));
            }
        }
        all
    }

    fn likeness(&self, Case { step, key, reading, .. }: Case<'_>) -> Option<Likeness> {
        let (tolerance, value) = (&self.rules.tolerance, &reading.value);
        let rights = self.right_values(step, value);
        if key.is_angle && step.latitude.modulo.is_none() {
            let turn = Conventions { radians: key.in_radians, rows: false }.angle(360.into());
            let turns = Latitude { modulo: Some(turn.into()), ..Latitude::default() };
            let is_turned = |right: &Value| turns.admitted(right, step, tolerance, value).is_some();
            return rights.iter().any(is_turned).then_some(Likeness::Equivalent);
        }
        let (sort, margin) = (key.sort()?, tolerance.margin(1, key));
        rights.iter().find_map(|right| sort.likeness(right, value, &margin))
    }

    /// The most that its parts earn by any right value.
    fn shares(&self, case: Case<'_>, recomputed: Option<&Outcome>) -> Option<Box<Shares>> {
        let (Case { step, key, .. }, value) = (case, &case.reading.value);
        let (sort, margin) =
            (key.sort().filter(|sort| !sort.is_numeric())?, self.rules.tolerance.margin(1, key));
        if let Some(shares) =
            step.latitude.examiner.as_ref().and_then(|it| it.shares(value, &margin))
        {
            return Some(shares.into());
        }
        let own = recomputed.map(|own| &own.value);
        let all = self
            .right_values(step, value)
            .into_iter()
            .map(|right| sort.shares(&right, own, value, &margin));
        all.reduce(|best, next| if next.right > best.right { next } else { best }).map(Box::new)
    }

    /// Those that give this value, and that the student's earlier answers do not rule out.
    fn named_mistakes(&self, Case { step, at, reading, .. }: Case<'_>) -> Vec<Diagnosis> {
        let mut found: Vec<Diagnosis> = Vec::new();
        for mistake in self.printing.mistakes() {
            let mistaken = &mistake.outcomes[at];
            let differs = || mistaken.latitude.examiner.is_some() || mistaken.value != step.value;
            if self.admits(mistaken, step, &reading.value)
                && differs()
                && !self.is_ruled_out(mistake)
            {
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
        for (asked, mistaken) in printing.asked.iter().zip(&mistake.outcomes) {
            let step = printing.step(asked);
            if asked.step >= now
                || !leads_here[asked.step]
                || self.admits(mistaken, step, &step.value)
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
        case: Case<'_>,
        likeness: Option<Likeness>,
        recomputed: Option<&Outcome>,
    ) -> Option<Nearness> {
        let Case { step, key, reading, .. } = case;
        let (working, tolerance) = (&self.printing.working, &self.rules.tolerance);
        let is_near = |reference: &Value| {
            near_miss::is_near(working, self.past.len(), tolerance, reference, reading)
        };
        let has_one_entry_off = |own: &Value| {
            let sort = key.sort().filter(|sort| !sort.is_numeric());
            let likeness =
                sort.and_then(|sort| sort.likeness(own, &reading.value, &tolerance.margin(1, key)));
            likeness == Some(Likeness::OneEntry)
        };
        let own = recomputed.map(|own| &own.value);
        if reading.before.as_ref().is_some_and(|before| self.is_correct(case, before)) {
            Some(Nearness::Miscopied)
        } else if likeness == Some(Likeness::OneEntry) {
            Some(Nearness::OneEntry)
        } else if self.right_values(step, &reading.value).iter().any(is_near) {
            Some(Nearness::NearlyRight)
        } else if own.is_some_and(has_one_entry_off) {
            Some(Nearness::OneEntryOfRecomputed)
        } else {
            own.is_some_and(is_near).then_some(Nearness::NearlyRecomputed)
        }
    }

    /// `earns` if some of its parts earn their share.
    fn near_miss(&self, nearness: Nearness, earns: bool) -> Judgement {
        let verdict = match self.rules.near_miss {
            NearMiss::Share(share) if share == Number::ZERO && earns => Verdict::Partly,
            NearMiss::Share(share) if share == Number::ZERO => Verdict::Wrong,
            NearMiss::Share(_) if self.anchored => Verdict::NearMiss,
            _ => Verdict::NeedsReview(Review::NearMiss),
        };
        let fault = if nearness.builds_on_slip() { Fault::Slip } else { Fault::NearMiss };
        Judgement { fault, mistakes: vec![nearness.diagnosis()], ..verdict.into() }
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

    /// Goes on to the next step, with the student's value for this one and its fault, if any.
    pub fn advance(&mut self, step: &Step, answered: Option<(&Value, Fault)>) {
        let value = answered.map(|(value, _)| value);
        let correct = answered.filter(|&(_, fault)| fault == Fault::None).map(|(value, _)| value);
        self.own.advance(value);
        self.sound.advance(correct);
        self.right.advance(step, &self.rules.tolerance, correct);

        let own = self.own.value(self.past.len());
        let is_filler = correct.is_none()
            && step.key.as_ref().is_some_and(|key| self.is_hollow(step, key, own));
        let is_hollow = is_filler || (value.is_none() && self.has_hollow_input(step));
        self.has_substance |= value.is_some() && !is_filler;
        let inherited = || step.inputs.iter().map(|&input| self.past[input].fault).max();
        let fault = answered.map(|(_, fault)| fault).or_else(inherited).unwrap_or(Fault::None);
        self.past.push(PastStep { is_correct: correct.is_some(), is_hollow, fault });
    }
}
