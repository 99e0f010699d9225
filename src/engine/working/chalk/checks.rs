//! The comparisons that decide which formula a step takes.

use super::pen::{Mode, Pen};
use crate::base::message::{Argument, Message, message};
use crate::engine::document::{Math, PLACES, Relation};
use crate::engine::math::{Checks, Comparison, Formula, Function, Node, Number};

/// A condition that is not made of others, and that mattered.
pub struct Decision {
    condition: Formula,
    pub holds: bool,
}

impl Pen<'_> {
    /// In the order in which they are made. Those inside a list are left to its table.
    pub fn decisions(&self, formula: &Formula) -> Vec<Decision> {
        let mut made = Vec::new();
        match &**formula {
            Node::Holds(_) | Node::Not(_) | Node::And(..) | Node::Or(..) => {
                self.decide(formula, &mut made);
            }
            Node::If { arms, otherwise, checks } => {
                let taken = arms.iter().find(|arm| self.decide(&arm.condition, &mut made));
                made.retain(|decision| match checks {
                    Checks::All => true,
                    Checks::OfNumbers => self.numbers_in(&decision.condition).is_some(),
                    Checks::IfTaken => {
                        taken.is_some() && self.numbers_in(&decision.condition).is_some()
                    }
                });
                made.extend(self.decisions(taken.map_or(otherwise, |arm| &arm.then)));
            }
            Node::Each(_) | Node::Call(Function::Which, ..) => {}
            _ => made.extend(formula.parts().into_iter().flat_map(|part| self.decisions(part))),
        }
        if let Node::Call(Function::Clip, arguments, _) = &**formula {
            let condition = arguments[0].length().is(Comparison::Greater, &arguments[1]);
            made.push(Decision { holds: self.holds(&condition), condition });
        }
        made
    }

    fn holds(&self, condition: &Formula) -> bool {
        self.value(condition).truth() == Some(true)
    }

    /// Whether a condition holds. Each comparison that matters for that is added to `made`.
    fn decide(&self, condition: &Formula, made: &mut Vec<Decision>) -> bool {
        match &**condition {
            Node::Not(a) => return !self.decide(a, made),
            Node::And(a, b) => return self.decide(a, made) && self.decide(b, made),
            Node::Or(a, b) => return self.decide(a, made) || self.decide(b, made),
            Node::If { arms, otherwise, .. } => {
                let taken = arms.iter().find(|arm| self.decide(&arm.condition, made));
                return self.decide(taken.map_or(otherwise, |arm| &arm.then), made);
            }
            Node::Literal(_) => {}
            _ => {
                made.extend(condition.parts().into_iter().flat_map(|part| self.decisions(part)));
                made.push(Decision { condition: condition.clone(), holds: self.holds(condition) });
            }
        }
        self.holds(condition)
    }

    /// The sides of a comparison of numbers, each with its value.
    fn numbers_in<'f>(&self, condition: &'f Formula) -> Option<[(&'f Formula, Number); 2]> {
        let Node::Holds(test) = &**condition else { return None };
        let side = |side: &'f Formula| Some((side, self.value(side).number()?));
        Some([side(&test.left)?, side(&test.right)?])
    }

    pub fn is_tie(&self, Decision { condition, .. }: &Decision) -> bool {
        let orders = matches!(&**condition, Node::Holds(test)
            if !matches!(test.comparison, Comparison::Equal | Comparison::Unequal));
        orders && self.numbers_in(condition).is_some_and(|[left, right]| left.1 == right.1)
    }

    /// The question in symbols, and its answer in numbers.
    pub fn check(&self, Decision { condition, holds }: &Decision) -> Message {
        let question =
            self.asked_before(condition).unwrap_or_else(|| self.symbols(condition).into());
        let reason = self.numbers_in(condition).map(|[left, right]| {
            let (sign, places) = told_apart(left.1, right.1);
            Math::between(self.side(left, places), sign, self.side(right, places))
        });
        match (holds, reason) {
            (true, Some(reason)) => {
                message!("check_yes_because", question = question, reason = reason)
            }
            (false, Some(reason)) => {
                message!("check_no_because", question = question, reason = reason)
            }
            (true, None) => message!("check_yes", question = question),
            (false, None) => message!("check_no", question = question),
        }
    }

    /// The title of an earlier step that is this condition, if that title is a question.
    fn asked_before(&self, condition: &Formula) -> Option<Argument> {
        let Node::Step(at) = **condition else { return None };
        let Message::Verbatim(title) = &self.step(at).key.as_ref()?.title else { return None };
        Some(title.strip_suffix('?')?.into())
    }

    /// A number, after the calculation that gives it.
    fn side(&self, (formula, number): (&Formula, Number), places: u32) -> Math {
        let mut pen = self.clone();
        (pen.mode, pen.places, pen.has_rounded) = (Mode::Numbers, places.max(self.places), false);
        let written = pen.write(formula);
        let is_bare = written == Math::handy(&number.into(), pen.places).1;
        match (is_bare, pen.has_rounded) {
            (false, _) if written != Math::given(number) => pen.equated(written, &number.into()),
            (true, true) => pen.equated(self.symbols(formula), &number.into()),
            _ => with_decimals(number, places),
        }
    }
}

/// The sign between two numbers, and as many decimals as show it.
fn told_apart(left: Number, right: Number) -> (char, u32) {
    let sign =
        left.partial_cmp(&right).map_or('=', |order| ['<', '=', '>'][(order as i8 + 1) as usize]);
    let printed = |number: Number, places| Math::as_printed(&number.into(), places);
    let shows = |&places: &u32| left == right || printed(left, places) != printed(right, places);
    (sign, (PLACES..=15).find(shows).unwrap_or(15))
}

fn with_decimals(number: Number, places: u32) -> Math {
    match (Math::decimal(&number.into(), places), Math::exact(&number.into())) {
        ((Relation::Approximately, rounded), Some(exact)) => Math::between(exact, '≈', rounded),
        _ => Math::result(&number.into(), places),
    }
}

/// How two numbers compare: `√5 ≈ 2.236 > 2`.
pub fn comparison(left: Number, right: Number) -> Math {
    let (sign, places) = told_apart(left, right);
    Math::between(with_decimals(left, places), sign, with_decimals(right, places))
}
