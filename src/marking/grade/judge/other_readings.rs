//! An answer that is not right as it was read may have been meant otherwise. A person decides.

use super::{Case, Fault, Judge, Judgement};
use crate::engine::math::{Conventions, Number, Value};
use crate::marking::answers::Answer;
use crate::marking::grade::verdict::{Review, Verdict};

impl Judge<'_> {
    /// What stands in place of a final `wrong` or `partly`, if anything.
    pub(super) fn doubt(&self, case: Case<'_>, answer: &Answer) -> Option<Judgement> {
        if answer.afterthought.is_some() {
            Some(Verdict::NeedsReview(Review::Afterthought).into())
        } else if let Some(fault) = self.fault_when_restated(case, &answer.typed) {
            Some(Judgement::equivalent(fault))
        } else if self.may_be_pairs(case, &answer.typed) {
            Some(Verdict::Unreadable.into())
        } else if self.is_right_in_thousands(case) {
            Some(Verdict::NeedsReview(Review::Thousands).into())
        } else {
            None
        }
    }

    /// For an answer that is correct, or follows, once it is put into the notation that is asked
    /// for: `π/4` for an angle of 45 degrees, or a path from its end.
    fn fault_when_restated(&self, case: Case<'_>, typed: &str) -> Option<Fault> {
        let (Case { step, key, .. }, value) = (case, &case.reading.value);
        let has_pi = || typed.contains('π') || typed.to_lowercase().contains("pi");
        let restated = if key.is_angle && !key.in_radians && has_pi() {
            let half_turn = Conventions { radians: true, rows: false }.angle(180.into());
            value.map(|angle| angle / half_turn * 180.into())
        } else {
            step.latitude.examiner.as_ref()?.restated(value).filter(|other| other != value)?
        };
        if self.is_correct(case, &restated) {
            return Some(Fault::Equivalent);
        }
        self.admits(&self.own.recomputed()?, step, &restated).then_some(Fault::Slip)
    }

    /// What was read as one number may be two: `2,4` for places that tie, `2/9` for g and f.
    fn may_be_pairs(&self, case: Case<'_>, typed: &str) -> bool {
        let is_whole = |value: &Value| value.numbers().iter().all(|it| it.whole().is_some());
        let is_right =
            |part: &str| part.parse().is_ok_and(|it: i64| self.is_correct(case, &it.into()));
        let latitude = &case.step.latitude;
        let has_pairs = match latitude.examiner {
            Some(_) => typed.contains('/') && !case.key.is_numeric(),
            None => !latitude.others.is_empty() && typed.split(',').all(is_right),
        };
        has_pairs && is_whole(&case.step.value) && !is_whole(&case.reading.value)
    }

    /// `4.099` is four thousand and ninety-nine in Germany, and so is `4,099` in Britain.
    fn is_right_in_thousands(&self, case: Case<'_>) -> bool {
        let is_large = |part: &Number| part.to_f64().abs() >= 1000.0;
        case.reading.decimals == 3
            && case.step.value.numbers().iter().any(is_large)
            && self.is_correct(case, &case.reading.value.map(|part| part * 1000.into()))
    }
}
