//! Writing a formula down, in symbols or with its numbers put in.

use super::brackets::{negative, operand, power, product, scaled_down, single, sum};
use crate::base::message::{Language, message};
use crate::engine::document::{Fence, Math, Relation};
use crate::engine::math::{Arm, Evaluator, Formula, Function, Node, Value};
use crate::engine::working::{Cite, Step, Working};

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Symbols,
    Numbers,
}

#[derive(Clone)]
pub struct Pen<'a> {
    working: &'a Working,
    /// A student's values, to write in place of the key's.
    own: Option<&'a [Value]>,
    pub mode: Mode,
    /// The decimals of a number that is put in rounded.
    pub places: u32,
    /// What the variables stand for. One is undefined while a list is written in general.
    pub variables: Vec<Value>,
    /// Whether a function is being written out that repeats its argument. One inside it is not.
    pub is_expanding: bool,
    pub has_rounded: bool,
}

impl<'a> Pen<'a> {
    pub fn new(working: &'a Working, own: Option<&'a [Value]>, mode: Mode, places: u32) -> Self {
        let variables = Vec::new();
        Self { working, own, mode, places, variables, is_expanding: false, has_rounded: false }
    }

    pub fn step(&self, index: usize) -> &Step {
        &self.working.steps[index]
    }

    fn earlier(&self, step: usize) -> Value {
        self.own.map_or(&self.working.steps[step].value, |own| &own[step]).clone()
    }

    pub fn evaluate<T>(&self, run: impl FnOnce(&mut Evaluator<'_>) -> T) -> T {
        let earlier = |at: usize| self.earlier(at);
        let mut evaluator = Evaluator::new(&earlier);
        evaluator.variables.clone_from(&self.variables);
        run(&mut evaluator)
    }

    pub fn value(&self, formula: &Formula) -> Value {
        self.evaluate(|evaluator| evaluator.value(formula))
    }

    /// What a reader gets from a formula whose numbers are put in by `handy`.
    pub fn value_as_written(&self, formula: &Formula) -> Value {
        let put_in = |value: Value| match Math::handy(&value, self.places).0 {
            Relation::Approximately => Math::as_printed(&value, self.places),
            Relation::Equal => value,
        };
        let as_written = |part: &Formula, value: Value| match &**part {
            Node::Step(_) | Node::Named(..) | Node::Variable(..) => put_in(value),
            Node::Item(..) | Node::Component(..) => put_in(value),
            Node::Call(Function::Length, ..) if std::ptr::eq(&**part, &**formula) => value,
            Node::Call(Function::Length | Function::Sum, ..) => put_in(value),
            Node::Call(function, ..) if function.builds_transform() => put_in(value),
            // It is written as the vector over its length, and each of the two is rounded.
            Node::Call(Function::Unit | Function::Clip, of, _) if !self.is_expanding => {
                let vector = Self { is_expanding: true, ..self.clone() }.value_as_written(&of[0]);
                let scaled =
                    vector.over(&put_in(self.value(&of[0]).length())).times(&value.length());
                if scaled.is_defined() && value != vector { scaled } else { value }
            }
            _ => value,
        };
        let earlier = |at: usize| self.earlier(at);
        Evaluator::new(&earlier).rounding(Some(&as_written)).value(formula)
    }

    pub fn handy(&mut self, value: impl Into<Value>) -> Math {
        let (relation, math) = Math::handy(&value.into(), self.places);
        self.has_rounded |= relation == Relation::Approximately;
        math
    }

    pub fn symbols(&self, formula: &Formula) -> Math {
        Self { mode: Mode::Symbols, ..self.clone() }.write(formula)
    }

    /// Writes something with one more variable, which stands for this value.
    pub fn with_variable<T>(&mut self, value: &Value, write: impl FnOnce(&mut Self) -> T) -> T {
        self.variables.push(value.clone());
        let written = write(self);
        self.variables.pop();
        written
    }

    pub fn all(&mut self, formulas: &[Formula]) -> Vec<Math> {
        formulas.iter().map(|formula| self.write(formula)).collect()
    }

    pub fn write(&mut self, formula: &Formula) -> Math {
        let numbers = self.mode == Mode::Numbers;
        match &**formula {
            Node::Given(symbol, _) if !numbers || symbol.name == "π" => Math::symbol(symbol),
            Node::Literal(value) | Node::Given(_, value) => Math::given(value.clone()),
            Node::Named(symbol, _) | Node::Variable(symbol, _) if !numbers => Math::symbol(symbol),
            Node::Named(..) | Node::Variable(..) => self.handy(self.value(formula)),
            Node::Step(index) => self.cite(*index, formula),
            Node::Negative(a) => negative(self.write(a)),
            Node::Sum(a, b) => sum(self.write(a), self.write(b)),
            Node::Difference(a, b) => Math::between(self.write(a), '−', operand(self.write(b))),
            Node::Product(a, b) => match self.factor(a) {
                Math::Vector(row) if matches!(self.value(b), Value::Matrix(_)) => {
                    product(Math::Matrix(vec![row]), self.factor(b))
                }
                left => product(left, self.factor(b)),
            },
            Node::Quotient(a, b) if numbers && self.value(a).number().is_none() => {
                scaled_down(self.factor(a), self.write(b))
            }
            Node::Quotient(a, b) => Math::fraction(self.write(a), self.write(b)),
            Node::Power(a, b) => power(self.write(a), self.write(b)),
            Node::Call(function, arguments, style) => self.call(*function, arguments, *style),
            Node::Tuple(parts) if matches!(self.value(formula), Value::List(_)) => {
                Math::Fenced(Fence::Braces, self.all(parts))
            }
            Node::Tuple(parts) => Math::Vector(self.all(parts)),
            Node::Item(..) | Node::Component(..) | Node::Each(_) if numbers => {
                self.handy(self.value(formula))
            }
            Node::Component(whole, axis) => indexed(self.write(whole), ["x", "y", "z", "w"][*axis]),
            Node::Item(whole, place) => {
                let place = match self.value(place) {
                    Value::Undefined => {
                        single(self.write(place)).line(Language::english()).replace(' ', "")
                    }
                    known => known.typed_text(),
                };
                indexed(self.write(whole), &place)
            }
            Node::Each(each) => self.each(each),
            Node::Holds(test) => Math::between(
                self.write(&test.left),
                test.comparison.sign(),
                self.write(&test.right),
            ),
            Node::Not(a) => Math::Row(vec![Math::Operator('¬'), single(self.write(a))]),
            Node::And(a, b) => Math::between(self.clause(a), '∧', self.clause(b)),
            Node::Or(a, b) => Math::between(self.write(a), '∨', self.write(b)),
            Node::If { arms, otherwise, .. } => match self.branch(arms, otherwise) {
                Some(branch) => self.write(branch),
                None => self.all_branches(arms, otherwise),
            },
        }
    }

    fn clause(&mut self, condition: &Formula) -> Math {
        let math = self.write(condition);
        if matches!(**condition, Node::Or(..)) { math.bracketed() } else { math }
    }

    /// The formula that the arms come down to; `None` while that depends on a variable.
    pub fn branch<'f>(&self, arms: &'f [Arm], otherwise: &'f Formula) -> Option<&'f Formula> {
        for arm in arms {
            if self.value(&arm.condition).truth()? {
                return Some(&arm.then);
            }
        }
        Some(otherwise)
    }

    /// The formula, or the branch that it takes if it is an `if`.
    pub fn taken<'f>(&self, formula: &'f Formula) -> &'f Formula {
        let Node::If { arms, otherwise, .. } = &**formula else { return formula };
        self.branch(arms, otherwise).map_or(formula, |branch| self.taken(branch))
    }

    fn all_branches(&mut self, arms: &[Arm], otherwise: &Formula) -> Math {
        let mut row = Vec::new();
        for Arm { condition, then } in arms {
            let [if_words, else_words] =
                [message!("math_if"), message!("math_else")].map(Math::Words);
            row.extend([self.write(then), if_words, self.write(condition), else_words]);
        }
        row.push(self.write(otherwise));
        Math::Row(row).bracketed()
    }

    /// A product of two vectors keeps its brackets as a factor: a · (b · c) is not (a · b) · c.
    pub fn factor(&mut self, formula: &Formula) -> Math {
        let math = self.write(formula);
        if self.multiplies_vectors(formula) { math.bracketed() } else { math }
    }

    fn multiplies_vectors(&self, formula: &Formula) -> bool {
        match &**self.taken(formula) {
            Node::Call(Function::Dot | Function::Cross, ..) => true,
            // A vector before a matrix is a row, and after one a column.
            Node::Product(a, b) => self.value(a).is_vector() && self.value(b).number().is_none(),
            Node::Negative(inner) => self.multiplies_vectors(inner),
            _ => false,
        }
    }

    fn cite(&mut self, index: usize, reference: &Formula) -> Math {
        let step = &self.working.steps[index];
        // A student's own value did not come from the step's formula, so it is cited by name.
        let cite = if self.own.is_some() { Cite::Symbol } else { step.cite };
        match (step.formula(), cite, self.mode) {
            (Some(formula), Cite::InFull, _) | (Some(formula), Cite::Formula, Mode::Symbols) => {
                self.write(formula)
            }
            (_, _, Mode::Symbols) => Math::symbol(&step.symbol),
            (_, _, Mode::Numbers) => self.handy(self.value(reference)),
        }
    }
}

/// `p₂` has the component `p₂,ₓ`.
pub fn indexed(whole: Math, index: &str) -> Math {
    match whole {
        Math::Subscript(base, first) => Math::Subscript(base, format!("{first},{index}")),
        other => Math::Subscript(Box::new(single(other)), index.into()),
    }
}
