//! A formula as it was written, with the place of every part.

use crate::base::diagnostic::Span;
use crate::engine::math::{Comparison, Formula, Function, Node, Value};

#[derive(Clone, Debug)]
pub struct Syntax {
    pub span: Span,
    pub form: Form,
    /// The number of operations on the longest way down from here.
    pub height: usize,
}

#[derive(Clone, Debug)]
pub enum Form {
    Literal(Value),
    Name(String),
    Apply(Operation, Vec<Syntax>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Operation {
    Negative,
    Sum,
    Difference,
    Product,
    Quotient,
    Power,
    Compare(Comparison),
    Not,
    And,
    Or,
    If,
    Tuple,
    Component(usize),
    Item,
    Call(Function),
    UnknownCall(String),
}

impl Syntax {
    pub fn leaf(form: Form, span: Span) -> Self {
        Self { span, form, height: 0 }
    }

    pub fn literal(value: Value) -> Self {
        Self::leaf(Form::Literal(value), 0..0)
    }

    pub fn apply(operation: Operation, parts: Vec<Self>, span: Span) -> Self {
        let height = 1 + parts.iter().map(|part| part.height).max().unwrap_or(0);
        Self { span, form: Form::Apply(operation, parts), height }
    }

    pub fn as_name(&self) -> Option<&str> {
        if let Form::Name(name) = &self.form { Some(name) } else { None }
    }

    pub fn mentions(&self, fits: &dyn Fn(&Form) -> bool) -> bool {
        fits(&self.form)
            || matches!(&self.form, Form::Apply(_, parts) if parts.iter().any(|part| part.mentions(fits)))
    }

    /// The formula, with what `named` gives for each name.
    pub fn formula(&self, named: &dyn Fn(&str) -> Formula) -> Formula {
        match &self.form {
            Form::Literal(value) => Formula::literal(value.clone()),
            Form::Name(name) => named(name),
            Form::Apply(operation, parts) => {
                let parts: Vec<Formula> = parts.iter().map(|part| part.formula(named)).collect();
                operation.of(parts)
            }
        }
    }

    /// The innermost part that has no value although its own parts have, if the whole has none.
    pub fn first_undefined(&self, value: &dyn Fn(&Self) -> Value) -> Option<&Self> {
        if is_usable(&value(self)) {
            return None;
        }
        let Form::Apply(operation, parts) = &self.form else { return Some(self) };
        let inner = match (operation, &parts[..]) {
            (Operation::If, [condition, then, otherwise]) => match value(condition).truth() {
                Some(true) => then.first_undefined(value),
                Some(false) => otherwise.first_undefined(value),
                None => condition.first_undefined(value),
            },
            _ => parts.iter().find_map(|part| part.first_undefined(value)),
        };
        inner.or(Some(self))
    }
}

/// Whether a value is defined, and within the limit on digits.
fn is_usable(value: &Value) -> bool {
    !matches!(value, Value::Undefined) && value.components().iter().all(|part| part.fits_digits())
}

impl Operation {
    fn of(&self, parts: Vec<Formula>) -> Formula {
        let part = |at: usize| parts[at].clone();
        match self {
            Self::Negative => -part(0),
            Self::Sum => part(0) + part(1),
            Self::Difference => part(0) - part(1),
            Self::Product => part(0) * part(1),
            Self::Quotient => part(0) / part(1),
            Self::Power => parts[0].pow(&parts[1]),
            Self::Compare(comparison) => Node::Holds(parts[0].is(*comparison, &parts[1])).into(),
            Self::Not => Node::Not(part(0)).into(),
            Self::And => Node::And(part(0), part(1)).into(),
            Self::Or => Node::Or(part(0), part(1)).into(),
            Self::If => Node::If { condition: part(0), then: part(1), otherwise: part(2) }.into(),
            Self::Tuple => Node::Tuple(parts).into(),
            Self::Component(axis) => Node::Component(part(0), *axis).into(),
            Self::Item => Node::Item(part(0), part(1)).into(),
            Self::Call(Function::Length) => parts[0].length(),
            Self::Call(Function::Dot) => parts[0].dot(&parts[1]),
            Self::Call(function) => Node::Call(*function, parts).into(),
            Self::UnknownCall(_) => Formula::literal(Value::Undefined),
        }
    }
}
