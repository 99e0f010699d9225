//! The comparisons that decide which formula a step takes.

use super::{Chalk, Mode};
use crate::base::message::message;
use crate::engine::document::{Math, PLACES, Relation};
use crate::engine::math::{Arm, Formula, Node, Number, Test};

impl Chalk<'_> {
    /// Notes each comparison of numbers that is made until an arm fires.
    pub(super) fn check(&self, arms: &[Arm]) {
        let holds = |test: &Test| {
            let compares_numbers = self.value(&test.left).number().is_some();
            self.test(test, if compares_numbers { Mode::Checking } else { Mode::Symbols })
        };
        for arm in arms {
            if arm.tests.iter().all(holds) {
                return;
            }
        }
    }

    /// Whether a condition holds. While checking, it notes each comparison that matters for that.
    pub(super) fn decide(&self, condition: &Formula, mode: Mode) -> bool {
        match &**condition {
            Node::Holds(test) => self.test(test, mode),
            Node::Not(a) => !self.decide(a, mode),
            Node::And(a, b) => self.decide(a, mode) && self.decide(b, mode),
            Node::Or(a, b) => self.decide(a, mode) || self.decide(b, mode),
            Node::If { condition, then, otherwise } => {
                self.decide(if self.decide(condition, mode) { then } else { otherwise }, mode)
            }
            _ => {
                let holds = self.value(condition).truth() == Some(true);
                if mode == Mode::Checking && !matches!(**condition, Node::Literal(_)) {
                    self.note(self.write(condition, Mode::Symbols), holds, None);
                }
                holds
            }
        }
    }

    pub(super) fn test(&self, test: &Test, mode: Mode) -> bool {
        let holds = self.evaluate(|evaluator| evaluator.holds(test)) == Some(true);
        if mode == Mode::Checking {
            let [left, right] =
                [&test.left, &test.right].map(|side| self.write(side, Mode::Symbols));
            let numbers = self.value(&test.left).number().zip(self.value(&test.right).number());
            let reason = numbers.map(|(left, right)| comparison(left, right));
            self.note(Math::between(left, test.comparison.sign(), right), holds, reason);
        }
        holds
    }

    fn note(&self, question: Math, holds: bool, reason: Option<Math>) {
        self.checks.borrow_mut().push(match (holds, reason) {
            (true, Some(reason)) => {
                message!("check_yes_because", question = question, reason = reason)
            }
            (false, Some(reason)) => {
                message!("check_no_because", question = question, reason = reason)
            }
            (true, None) => message!("check_yes", question = question),
            (false, None) => message!("check_no", question = question),
        });
    }
}

/// How two numbers compare, in as many decimals as show it: `√5 ≈ 2.236 > 2`.
pub fn comparison(left: Number, right: Number) -> Math {
    let sign = if left < right {
        '<'
    } else if left > right {
        '>'
    } else {
        '='
    };
    let told_apart = |&places: &u32| left == right || left.rounded(places) != right.rounded(places);
    let places = (PLACES..=15).find(told_apart).unwrap_or(15);
    let side =
        |number: Number| match (Math::decimal(&number.into(), places), Math::exact(&number.into()))
        {
            ((Relation::Approximately, rounded), Some(exact)) => Math::between(exact, '≈', rounded),
            ((Relation::Approximately, rounded), None) => {
                Math::Row(vec![Math::Operator('≈'), rounded])
            }
            ((Relation::Equal, in_full), _) => in_full,
        };
    Math::between(side(left), sign, side(right))
}
