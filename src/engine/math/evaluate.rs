//! The value of a formula, given the values of the steps before it.

use std::cmp::Ordering;

use nalgebra::Matrix2;

use super::{Arm, Comparison, Formula, Function, Node, Number, Test, Value, Vector, heading};

#[derive(Clone, Copy)]
pub struct Evaluator<'a> {
    pub step: &'a dyn Fn(usize) -> Value,
    /// Rounds each root and sine to this many decimals, as a student with a calculator does.
    pub places: Option<u32>,
    /// Asked at each close call, where floats all but tie or cancel, which way it is to go.
    pub lean: Option<&'a dyn Fn() -> Ordering>,
}

impl<'a> Evaluator<'a> {
    pub fn new(step: &'a dyn Fn(usize) -> Value) -> Self {
        Self { step, places: None, lean: None }
    }

    pub fn value(&self, formula: &Formula) -> Value {
        let numbers = |a: &Formula, b: &Formula| self.value(a).number().zip(self.value(b).number());
        let vectors = |a: &Formula, b: &Formula| self.value(a).vector().zip(self.value(b).vector());
        let value = match &**formula {
            Node::Literal(value) | Node::Given(_, value) => Some(value.clone()),
            Node::Step(index) => Some((self.step)(*index)),
            Node::Negative(a) => Some(self.value(a).negated()),
            Node::Sum(a, b) => Some(self.sum(&self.value(a), &self.value(b))),
            Node::Difference(a, b) => Some(self.sum(&self.value(a), &self.value(b).negated())),
            Node::Product(a, b) => Some(self.value(a).times(&self.value(b))),
            Node::Quotient(a, b) => Some(self.value(a).over(&self.value(b))),
            Node::Power(a, b) => numbers(a, b).map(|(a, b)| a.pow(b).into()),
            Node::Call(function, arguments) => Some(self.call(*function, arguments)),
            Node::Tuple(parts) => Some(Value::of_parts(self.values(parts))),
            Node::Component(a, axis) => {
                self.value(a).components().get(*axis).map(|&part| part.into())
            }
            Node::Item(list, number) => self.value(list).item(&self.value(number)).cloned(),
            Node::Holds(_) | Node::Not(_) | Node::And(..) | Node::Or(..) => {
                self.truth(formula).map(Value::from)
            }
            Node::If { condition, then, otherwise } => {
                self.truth(condition).map(|holds| self.value(if holds { then } else { otherwise }))
            }
            Node::Length(a) => Some(self.round(self.value(a).length())),
            Node::Dot(a, b) => Some(self.value(a).dot(&self.value(b))),
            Node::Y(a) => self.value(a).vector().map(|a| a.y.into()),
            Node::Heading(a) => self.value(a).number().map(|a| self.round(heading(a).into())),
            Node::InFrame { vector, forward } => {
                vectors(vector, forward).map(|(vector, forward)| {
                    let (cos, sin) = (forward.x, forward.y);
                    self.leaned((Matrix2::new(cos, sin, -sin, cos) * vector).into(), &vector.into())
                })
            }
            Node::Select(candidates) => self.select(candidates),
            Node::Mean { members, of, .. } => mean(&self.value(members), of),
            Node::Cases { arms, otherwise, .. } => {
                self.branch(arms, otherwise).map(|branch| self.value(branch))
            }
        };
        value.unwrap_or(Value::Undefined)
    }

    fn values(&self, formulas: &[Formula]) -> Vec<Value> {
        formulas.iter().map(|formula| self.value(formula)).collect()
    }

    fn call(&self, function: Function, arguments: &[Formula]) -> Value {
        let value = function.apply(&self.values(arguments));
        if function.needs_calculator() { self.round(value) } else { value }
    }

    /// Whether a condition holds. The second half of `and` and `or` is worked only if it matters.
    pub fn truth(&self, condition: &Formula) -> Option<bool> {
        match &**condition {
            Node::Holds(test) => self.holds(test),
            Node::Not(a) => Some(!self.truth(a)?),
            Node::And(a, b) => Some(self.truth(a)? && self.truth(b)?),
            Node::Or(a, b) => Some(self.truth(a)? || self.truth(b)?),
            _ => self.value(condition).truth(),
        }
    }

    /// `None` if a side is undefined.
    pub fn holds(&self, test: &Test) -> Option<bool> {
        match (self.value(&test.left), self.value(&test.right)) {
            (Value::Undefined, _) | (_, Value::Undefined) => None,
            (Value::Number(a), Value::Number(b)) => Some(test.comparison.holds(self.order(a, b)?)),
            (a, b) => match test.comparison {
                Comparison::Equal => Some(a == b),
                Comparison::Unequal => Some(a != b),
                _ => None,
            },
        }
    }

    /// The formula that these cases come down to.
    pub fn branch<'f>(&self, arms: &'f [Arm], otherwise: &'f Formula) -> Option<&'f Formula> {
        for arm in arms {
            if self.all_hold(&arm.tests)? {
                return Some(&arm.then);
            }
        }
        Some(otherwise)
    }

    fn all_hold(&self, tests: &[Test]) -> Option<bool> {
        tests
            .iter()
            .map(|test| self.holds(test))
            .find(|held| *held != Some(true))
            .unwrap_or(Some(true))
    }

    fn select(&self, candidates: &[Vec<Test>]) -> Option<Value> {
        let mut members = Vec::new();
        for (number, tests) in (1..).zip(candidates) {
            members.extend(self.all_hold(tests)?.then_some(number));
        }
        Some(Value::Set(members.into()))
    }

    fn order(&self, a: Number, b: Number) -> Option<Ordering> {
        match self.lean {
            Some(lean) if a.only_seems_equal(b) => Some(lean()),
            _ => a.partial_cmp(&b),
        }
    }

    fn sum(&self, a: &Value, b: &Value) -> Value {
        self.leaned(a.plus(b), a)
    }

    /// A result that may be what little is left of `origin`, moved by what rounding may have cost.
    fn leaned(&self, result: Value, origin: &Value) -> Value {
        let Some(lean) = self.lean else { return result };
        let size = origin.components().iter().map(|part| part.to_f64().abs()).fold(0.0, f64::max);
        if result.components().iter().all(|part| part.blur(size).is_none()) {
            return result;
        }
        let way = f64::from(lean() as i8);
        result.map(|part| match part.blur(size) {
            Some(blur) => Number::approximate(part.to_f64() + way * blur),
            None => part,
        })
    }

    fn round(&self, value: Value) -> Value {
        self.places.map_or(value.clone(), |places| value.map(|number| number.rounded(places)))
    }
}

fn mean(members: &Value, of: &[Vector]) -> Option<Value> {
    let Value::Set(members) = members else { return None };
    if members.is_empty() {
        return Some(Value::None);
    }
    let mut sum = Vector::zeros();
    for &number in members.iter() {
        sum += of.get((number as usize).checked_sub(1)?)?;
    }
    Some((sum / Number::from(members.len() as i64)).into())
}
