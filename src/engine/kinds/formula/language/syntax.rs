//! A formula as it was written, with the place of every part.

use super::names::symbol;
use crate::base::diagnostic::Span;
use crate::engine::math::{Checks, Comparison, Conventions, Each, Formula, Function, Node, Value};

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
    /// Its parts are what the variable runs through, the item, and perhaps a condition.
    Each {
        variable: String,
        makes_table: bool,
    },
    /// `rounds(v)`
    Rounds,
    Call(Function),
    UnknownCall(String),
}

/// What the names in a formula stand for.
pub struct Scope<'a> {
    pub named: &'a dyn Fn(&str) -> Formula,
    /// The values so far of the repeated step of this name.
    pub rounds: &'a dyn Fn(&str) -> Vec<Formula>,
    pub conventions: Conventions,
    /// The outermost first. They hide other names.
    pub variables: Vec<String>,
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

    pub fn parts(&self) -> &[Self] {
        if let Form::Apply(_, parts) = &self.form { parts } else { &[] }
    }

    /// How many parts its formula has, in a task of so many rounds.
    pub fn size(&self, rounds: usize) -> usize {
        let own = if matches!(self.form, Form::Apply(Operation::Rounds, _)) { rounds } else { 1 };
        own + self.parts().iter().map(|part| part.size(rounds)).sum::<usize>()
    }

    /// Whether it gives an angle by its form, where `is_angle` says which names are angles.
    pub fn gives_angle(&self, is_angle: &dyn Fn(&str) -> bool) -> bool {
        let any = |parts: &[Self]| parts.iter().any(|part| part.gives_angle(is_angle));
        match &self.form {
            Form::Literal(_) => false,
            Form::Name(name) => is_angle(name),
            Form::Apply(Operation::Negative | Operation::Sum | Operation::Difference, parts) => {
                any(parts)
            }
            Form::Apply(Operation::If, parts) => any(&parts[1..]),
            Form::Apply(Operation::Call(Function::Mod), parts) => {
                any(parts) || matches!(&parts[1].form, Form::Literal(turn) if *turn == 360.into())
            }
            Form::Apply(Operation::Call(function), _) => function.gives_angle(),
            Form::Apply(..) => false,
        }
    }

    pub fn formula(&self, scope: &mut Scope<'_>) -> Formula {
        match &self.form {
            Form::Literal(value) => Formula::literal(value.clone()),
            Form::Name(name) => match scope.variables.iter().rposition(|own| own == name) {
                Some(depth) => Node::Variable(symbol(name, None), depth).into(),
                None => (scope.named)(name),
            },
            Form::Apply(Operation::Rounds, parts) => {
                let rounds = (scope.rounds)(parts[0].as_name().unwrap_or_default());
                Node::Call(Function::List, rounds, scope.conventions).into()
            }
            Form::Apply(Operation::Each { variable, makes_table }, parts) => {
                let over = parts[0].formula(scope);
                scope.variables.push(variable.clone());
                let item = parts[1].formula(scope);
                let condition = parts.get(2).map(|condition| condition.formula(scope));
                scope.variables.pop();
                let (variable, makes_table) = (symbol(variable, None), *makes_table);
                Node::Each(Each { item, variable, over, condition, makes_table }).into()
            }
            Form::Apply(operation, parts) => {
                let parts = parts.iter().map(|part| part.formula(scope)).collect();
                operation.of(parts, scope.conventions)
            }
        }
    }
}

impl Operation {
    fn of(&self, parts: Vec<Formula>, conventions: Conventions) -> Formula {
        let part = |at: usize| parts[at].clone();
        match self {
            Self::Negative => -part(0),
            Self::Sum => part(0) + part(1),
            Self::Difference => part(0) - part(1),
            Self::Product => part(0) * part(1),
            Self::Quotient => part(0) / part(1),
            Self::Power => parts[0].pow(&parts[1]),
            Self::Compare(comparison) => parts[0].is(*comparison, &parts[1]),
            Self::Not => Node::Not(part(0)).into(),
            Self::And => part(0).and(part(1)),
            Self::Or => Node::Or(part(0), part(1)).into(),
            Self::If => {
                let arms = vec![part(0).then(part(1))];
                Node::If { arms, otherwise: part(2), checks: Checks::All }.into()
            }
            Self::Tuple => Node::Tuple(parts).into(),
            Self::Component(axis) => Node::Component(part(0), *axis).into(),
            Self::Item => Node::Item(part(0), part(1)).into(),
            Self::Call(function) => Node::Call(*function, parts, conventions).into(),
            Self::UnknownCall(_) | Self::Each { .. } | Self::Rounds => {
                Formula::literal(Value::Undefined)
            }
        }
    }
}
