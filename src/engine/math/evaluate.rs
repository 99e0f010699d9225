//! The value of a formula, given the values of the steps before it.

use std::cmp::Ordering;

use super::{
    Arm, Comparison, Conventions, Each, Formula, Function, Name, Node, Number, Test, Value,
};

/// After so many, every value is undefined.
pub const MOST_OPERATIONS: usize = 2_000_000;

/// What the value of each part of a formula is taken to be, by someone who rounds.
type Rounding<'a> = &'a dyn Fn(&Formula, Value) -> Value;

pub struct Evaluator<'a> {
    pub step: &'a dyn Fn(usize) -> Value,
    rounding: Option<Rounding<'a>>,
    /// Whether a result that hangs on a close call is undefined. Otherwise such numbers are equal.
    pub is_strict: bool,
    /// Where entries tie in `argmin` or `argmax`, which of them is taken, counted from 0.
    pick: usize,
    /// The most entries that have tied.
    tied: usize,
    pub operations: usize,
    /// The values of the variables, the outermost first.
    pub variables: Vec<Value>,
}

/// Why a condition neither holds nor fails.
#[derive(Clone, Copy, PartialEq)]
enum Unsettled {
    Undefined,
    CloseCall,
}

impl<'a> Evaluator<'a> {
    pub fn new(step: &'a dyn Fn(usize) -> Value) -> Self {
        let variables = Vec::new();
        Self { step, rounding: None, is_strict: false, pick: 0, tied: 1, operations: 0, variables }
    }

    pub fn value(&mut self, formula: &Formula) -> Value {
        self.operations += 1;
        if self.operations > MOST_OPERATIONS {
            return Value::Undefined;
        }
        let value = self.defined(formula).unwrap_or(Value::Undefined);
        match self.rounding {
            Some(round) => round(formula, value),
            None => value,
        }
    }

    pub fn rounding(self, rounding: Option<Rounding<'a>>) -> Self {
        Self { rounding, ..self }
    }

    /// Its value, and then those that it has if ties in `argmin` and `argmax` go the other ways.
    pub fn values_at_ties(&mut self, formula: &Formula) -> Vec<Value> {
        self.tied = 1;
        let mut values = Vec::with_capacity(1);
        while values.len() < self.tied {
            self.pick = values.len();
            values.push(self.value(formula));
        }
        self.pick = 0;
        values
    }

    fn defined(&mut self, formula: &Formula) -> Option<Value> {
        Some(match &**formula {
            Node::Literal(value) | Node::Given(_, value) => value.clone(),
            Node::Named(_, a) => self.value(a),
            Node::Step(index) => (self.step)(*index),
            Node::Variable(_, depth) => self.variables.get(*depth)?.clone(),
            Node::Negative(a) => self.value(a).negated(),
            Node::Sum(a, b) => self.binary(a, b, Value::plus),
            Node::Difference(a, b) => self.binary(a, b, |a, b| a.plus(&b.negated())),
            Node::Product(a, b) => self.binary(a, b, Value::times),
            Node::Quotient(a, b) => self.binary(a, b, Value::over),
            Node::Power(a, b) => self.value(a).number()?.pow(self.value(b).number()?).into(),
            Node::Holds(_)
            | Node::Not(_)
            | Node::And(..)
            | Node::Or(..)
            | Node::Call(Function::Whole, ..) => self.truth(formula)?.into(),
            Node::Call(function, arguments, conventions) => {
                self.call(*function, arguments, *conventions)?
            }
            Node::Tuple(parts) => {
                let parts = self.values(parts);
                let numbers: Option<Vec<Number>> = parts.iter().map(Value::number).collect();
                numbers.map_or_else(|| Value::list(parts), |all| Value::of_components(&all))
            }
            Node::Component(a, axis) => self.value(a).component(*axis)?.into(),
            Node::Item(whole, place) => self.value(whole).item(&self.value(place))?,
            Node::Each(each) => self.each(each)?,
            Node::If { arms, otherwise, .. } => self.cases(arms, otherwise)?,
        })
    }

    fn values(&mut self, formulas: &[Formula]) -> Vec<Value> {
        formulas.iter().map(|formula| self.value(formula)).collect()
    }

    fn binary(&mut self, a: &Formula, b: &Formula, work: fn(&Value, &Value) -> Value) -> Value {
        let (a, b) = (self.value(a), self.value(b));
        self.operations += effort(&a) + effort(&b);
        work(&a, &b)
    }

    fn call(&mut self, function: Function, of: &[Formula], style: Conventions) -> Option<Value> {
        let arguments = self.values(of);
        self.operations += arguments.iter().map(effort).sum::<usize>();
        if let (Function::ArgMin | Function::ArgMax, [entries]) = (function, &arguments[..]) {
            let is_blurred = |entry: &Number| entry.spread() > 1e-6 * entry.to_f64().abs().max(1.0);
            if self.is_strict && entries.numbers().iter().any(is_blurred) {
                return None;
            }
            let places = function.best_places(entries);
            self.tied = self.tied.max(places.len());
            return places.get(self.pick).or(places.first()).cloned();
        }
        Some(function.apply(&arguments, style))
    }

    /// The values that the variable takes, and for which the condition holds.
    pub fn range_of(&mut self, each: &Each) -> Option<Vec<Value>> {
        let all = self.value(&each.over).members()?;
        self.operations += all.len();
        let Some(condition) = &each.condition else { return Some(all) };
        let mut kept = Vec::new();
        for value in all {
            if self.with_variable(&value, condition).truth()? {
                kept.push(value);
            }
        }
        Some(kept)
    }

    pub fn with_variable(&mut self, variable: &Value, formula: &Formula) -> Value {
        self.variables.push(variable.clone());
        let value = self.value(formula);
        self.variables.pop();
        value
    }

    fn each(&mut self, each: &Each) -> Option<Value> {
        let range = self.range_of(each)?;
        let mut items = Vec::new();
        for variable in &range {
            items.push(Some(self.with_variable(variable, &each.item)).filter(Value::is_defined)?);
        }
        if !each.makes_table {
            return Some(Value::List(items.into()));
        }
        let mut entries: Vec<(Name, Value)> = Vec::new();
        for (name, item) in range.iter().zip(items) {
            let name =
                name.words().filter(|name| entries.iter().all(|(own, _)| **own != **name))?;
            self.operations += entries.len();
            entries.push((name.into(), item));
        }
        Some(Value::Table(entries.into()))
    }

    /// A close call does no harm where both ways lead to one value.
    fn cases(&mut self, arms: &[Arm], otherwise: &Formula) -> Option<Value> {
        let (mut maybe, mut taken) = (Vec::new(), otherwise);
        for arm in arms {
            match self.settle(&arm.condition) {
                Ok(true) => {
                    taken = &arm.then;
                    break;
                }
                Ok(false) => {}
                Err(Unsettled::CloseCall) => maybe.push(self.value(&arm.then)),
                Err(Unsettled::Undefined) => return None,
            }
        }
        Some(self.value(taken)).filter(|value| maybe.iter().all(|other| other == value))
    }

    /// Whether a condition holds; `None` if that is not settled.
    pub fn truth(&mut self, condition: &Formula) -> Option<bool> {
        self.settle(condition).ok()
    }

    fn settle(&mut self, condition: &Formula) -> Result<bool, Unsettled> {
        match &**condition {
            Node::Holds(test) => self.test(test),
            Node::Not(a) => Ok(!self.settle(a)?),
            Node::And(a, b) => self.either_is(false, a, b),
            Node::Or(a, b) => self.either_is(true, a, b),
            Node::Call(Function::Whole, arguments, _) => {
                let value = self.value(&arguments[0]);
                self.are_equal(&value, &value.map(|part| part.rounded(0)))
            }
            _ => self.value(condition).truth().ok_or(Unsettled::Undefined),
        }
    }

    /// `decisive` if one of the two is that. The second is worked only if it matters.
    fn either_is(&mut self, decisive: bool, a: &Formula, b: &Formula) -> Result<bool, Unsettled> {
        let first = self.settle(a);
        if first == Ok(decisive) || first == Err(Unsettled::Undefined) {
            return first;
        }
        let second = self.settle(b);
        if second == Ok(!decisive) { first } else { second }
    }

    fn test(&mut self, test: &Test) -> Result<bool, Unsettled> {
        let (left, right) = (self.value(&test.left), self.value(&test.right));
        self.operations += effort(&left);
        match (&left, test.comparison, &right) {
            (Value::Number(a), _, Value::Number(b)) => {
                let order = if self.is_strict { a.compare(*b) } else { a.partial_cmp(b) };
                order.map(|order| test.comparison.holds(order)).ok_or(Unsettled::CloseCall)
            }
            (_, Comparison::Equal, _) => self.are_equal(&left, &right),
            (_, Comparison::Unequal, _) => Ok(!self.are_equal(&left, &right)?),
            _ => Err(Unsettled::Undefined),
        }
    }

    fn are_equal(&self, a: &Value, b: &Value) -> Result<bool, Unsettled> {
        if !a.is_defined() || !b.is_defined() {
            return Err(Unsettled::Undefined);
        }
        let orders: Vec<_> =
            a.numbers().into_iter().zip(b.numbers()).map(|(a, b)| a.compare(b)).collect();
        let surely_differ = orders.iter().any(|order| order.is_some_and(Ordering::is_ne));
        if self.is_strict && !surely_differ && orders.contains(&None) {
            return Err(Unsettled::CloseCall);
        }
        Ok(a == b)
    }
}

/// Rounds each root and sine to this many decimals, as a student with a calculator does.
pub fn with_calculator(places: u32) -> impl Fn(&Formula, Value) -> Value {
    move |part, value| match **part {
        Node::Call(function, ..) if function.needs_calculator() => {
            value.map(|number| number.rounded(places))
        }
        _ => value,
    }
}

/// About how many more operations it takes to work with a value than with a number.
fn effort(value: &Value) -> usize {
    match value {
        Value::Matrix(matrix) => matrix.len() * matrix.nrows(),
        Value::List(items) | Value::Set(items) => items.len(),
        Value::Table(entries) => entries.len(),
        _ => 0,
    }
}
