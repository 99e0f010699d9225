//! The ways through a task that are right. They part at each step that has several right values.

use super::own_working::Pass;
use crate::engine::math::Value;
use crate::engine::working::{Outcome, Step, Tolerance, Working};

/// Where a student leaves out step after step that has several right values, so many are kept.
const MOST_WAYS: usize = 64;

/// Those that agree with a student's correct answers so far.
pub struct RightWays<'a> {
    ways: Vec<Pass<'a>>,
}

impl<'a> RightWays<'a> {
    pub fn new(working: &'a Working) -> Self {
        Self { ways: vec![Pass::new(working)] }
    }

    /// What is right at the next step on each way that has left the solution's.
    pub fn other_outcomes(&self) -> Vec<Outcome> {
        self.ways.iter().filter_map(Pass::recomputed).collect()
    }

    /// Goes past `step`, by the right value that a correct answer stands for, or else by all.
    pub fn advance(&mut self, step: &Step, tolerance: &Tolerance, correct: Option<&Value>) {
        if let [only] = &mut self.ways[..]
            && step.latitude.is_empty()
            && only.recomputed().is_none()
        {
            return only.advance_by_key();
        }
        let ways = std::mem::take(&mut self.ways);
        let outcomes = Vec::from_iter(
            ways.iter().map(|way| way.recomputed().unwrap_or_else(|| step.outcome())),
        );
        let both = || ways.iter().zip(&outcomes);
        let admitted = |(way, outcome): (_, &Outcome)| {
            Some((way, outcome.admitted(step, tolerance, correct?)?))
        };
        let mut onwards: Vec<(&Pass<'a>, Value)> = both().filter_map(admitted).collect();
        if onwards.is_empty() {
            for (way, Outcome { value, latitude }) in both() {
                onwards.extend(latitude.values(value).map(|value| (way, value.clone())));
            }
        }
        for (way, value) in onwards.into_iter().take(MOST_WAYS) {
            let mut way = way.clone();
            way.advance(Some(&value));
            self.ways.push(way);
        }
    }
}

/// For each step, all that is right there on any way.
pub fn right_outcomes(working: &Working, tolerance: &Tolerance) -> Vec<Vec<Outcome>> {
    let mut ways = RightWays::new(working);
    let outcomes = |step: &Step| {
        let all = [vec![step.outcome()], ways.other_outcomes()].concat();
        ways.advance(step, tolerance, None);
        all
    };
    working.steps.iter().map(outcomes).collect()
}
