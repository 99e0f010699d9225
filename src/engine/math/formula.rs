//! A formula as data. One tree is evaluated, printed, and evaluated again with a student's values.

use std::cmp::Ordering;
use std::ops::{Add, Deref, Div, Mul, Neg, Sub};
use std::sync::Arc;

use super::function::{Conventions, Function};
use super::value::{Value, vector};
use crate::base::message::Phrase;

/// A name on the blackboard, such as v with the subscript "max".
#[derive(Clone, Debug, PartialEq)]
pub struct Symbol {
    pub name: String,
    pub subscript: String,
    /// In place of the name: a word such as "distance", which each language has its own of.
    pub word: Option<Phrase>,
}

impl Symbol {
    pub fn new(name: impl Into<String>, subscript: impl ToString) -> Self {
        Self { name: name.into(), subscript: subscript.to_string(), word: None }
    }

    pub fn worded(word: Phrase, subscript: impl ToString) -> Self {
        Self { word: Some(word), ..Self::new(word.0, subscript) }
    }
}

impl From<Phrase> for Symbol {
    fn from(word: Phrase) -> Self {
        Self::worded(word, "")
    }
}

/// `"v_max"` is v with a subscript. Only for our own symbols: a user's name goes through `new`.
impl From<&'static str> for Symbol {
    fn from(text: &'static str) -> Self {
        let (name, subscript) = text.split_once('_').unwrap_or((text, ""));
        Self::new(name, subscript)
    }
}

#[derive(Clone, Debug)]
pub struct Formula(Arc<Node>);

#[derive(Debug)]
pub enum Node {
    Literal(Value),
    Given(Symbol, Value),
    /// A formula that is written as this symbol.
    Named(Symbol, Formula),
    /// The value of an earlier step of the working.
    Step(usize),
    /// The variable of an enclosing `Each`; the outermost has the number 0.
    Variable(Symbol, usize),
    Negative(Formula),
    Sum(Formula, Formula),
    Difference(Formula, Formula),
    Product(Formula, Formula),
    Quotient(Formula, Formula),
    Power(Formula, Formula),
    Call(Function, Vec<Formula>, Conventions),
    /// A vector of these numbers, or else a list of these values.
    Tuple(Vec<Formula>),
    /// x, y, z or w, as 0 to 3.
    Component(Formula, usize),
    /// Of a table by name, and of anything else counted from 1.
    Item(Formula, Formula),
    Each(Each),
    /// `yes` or `no`, as are the next three.
    Holds(Test),
    Not(Formula),
    And(Formula, Formula),
    Or(Formula, Formula),
    /// The first arm whose condition holds.
    If {
        arms: Vec<Arm>,
        otherwise: Formula,
        checks: Checks,
    },
}

/// A list or a table, with an item for each value that a variable takes.
#[derive(Debug)]
pub struct Each {
    pub item: Formula,
    pub variable: Symbol,
    /// A list or a set, or a table for its names.
    pub over: Formula,
    pub condition: Option<Formula>,
    pub makes_table: bool,
}

#[derive(Clone, Debug)]
pub struct Arm {
    pub condition: Formula,
    pub then: Formula,
}

/// Which conditions of an `If` a solution shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Checks {
    All,
    /// Those that compare numbers.
    OfNumbers,
    /// Likewise, but only if an arm is taken: it guards against a rare case.
    IfTaken,
}

#[derive(Clone, Debug)]
pub struct Test {
    pub left: Formula,
    pub comparison: Comparison,
    pub right: Formula,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Less,
    AtMost,
    Equal,
    Unequal,
    AtLeast,
    Greater,
}

impl Comparison {
    pub fn holds(self, order: Ordering) -> bool {
        match self {
            Self::Less => order.is_lt(),
            Self::AtMost => order.is_le(),
            Self::Equal => order.is_eq(),
            Self::Unequal => order.is_ne(),
            Self::AtLeast => order.is_ge(),
            Self::Greater => order.is_gt(),
        }
    }

    pub fn sign(self) -> char {
        match self {
            Self::Less => '<',
            Self::AtMost => '≤',
            Self::Equal => '=',
            Self::Unequal => '≠',
            Self::AtLeast => '≥',
            Self::Greater => '>',
        }
    }

    /// The same, but for the opposite outcome exactly on the boundary.
    pub fn with_boundary_flipped(self) -> Self {
        match self {
            Self::Less => Self::AtMost,
            Self::AtMost => Self::Less,
            Self::Equal | Self::Unequal => self,
            Self::AtLeast => Self::Greater,
            Self::Greater => Self::AtLeast,
        }
    }
}

impl Formula {
    pub fn literal(value: impl Into<Value>) -> Self {
        Node::Literal(value.into()).into()
    }

    pub fn zero_vector() -> Self {
        Self::literal(vector(0, 0))
    }

    pub fn given(symbol: impl Into<Symbol>, value: impl Into<Value>) -> Self {
        Node::Given(symbol.into(), value.into()).into()
    }

    /// In degrees, and with vectors as columns.
    pub fn call<'a>(function: Function, arguments: impl IntoIterator<Item = &'a Self>) -> Self {
        let arguments = arguments.into_iter().cloned().collect();
        Node::Call(function, arguments, Conventions::default()).into()
    }

    pub fn cases(arms: Vec<Arm>, otherwise: Self) -> Self {
        Node::If { arms, otherwise, checks: Checks::OfNumbers }.into()
    }

    /// This formula, unless the guard's condition holds.
    pub fn unless(self, guard: Arm) -> Self {
        Node::If { arms: vec![guard], otherwise: self, checks: Checks::IfTaken }.into()
    }

    /// The arm that has this condition.
    pub fn then(self, then: Self) -> Arm {
        Arm { condition: self, then }
    }

    pub fn and(self, other: Self) -> Self {
        Node::And(self, other).into()
    }

    pub fn is(&self, comparison: Comparison, right: &Self) -> Self {
        Node::Holds(Test { left: self.clone(), comparison, right: right.clone() }).into()
    }

    pub fn equals(&self, value: impl Into<Value>) -> Self {
        self.is(Comparison::Equal, &Self::literal(value))
    }

    pub fn length(&self) -> Self {
        Self::call(Function::Length, [self])
    }

    pub fn heading(&self) -> Self {
        Self::call(Function::Heading, [self])
    }

    pub fn dot(&self, other: &Self) -> Self {
        Self::call(Function::Dot, [self, other])
    }

    pub fn min(&self, other: &Self) -> Self {
        Self::call(Function::Min, [self, other])
    }

    pub fn pow(&self, exponent: &Self) -> Self {
        Node::Power(self.clone(), exponent.clone()).into()
    }

    /// The formulas that it is directly made of, from left to right.
    pub fn parts(&self) -> Vec<&Self> {
        match &**self {
            Node::Literal(_) | Node::Given(..) | Node::Step(_) | Node::Variable(..) => Vec::new(),
            Node::Named(_, a) | Node::Negative(a) | Node::Component(a, _) | Node::Not(a) => vec![a],
            Node::Sum(a, b)
            | Node::Difference(a, b)
            | Node::Product(a, b)
            | Node::Quotient(a, b)
            | Node::Power(a, b)
            | Node::Item(a, b)
            | Node::And(a, b)
            | Node::Or(a, b)
            | Node::Holds(Test { left: a, right: b, .. }) => vec![a, b],
            Node::Call(_, parts, _) | Node::Tuple(parts) => parts.iter().collect(),
            Node::Each(each) => {
                [&each.item, &each.over].into_iter().chain(&each.condition).collect()
            }
            Node::If { arms, otherwise, .. } => {
                arms.iter().flat_map(|arm| [&arm.condition, &arm.then]).chain([otherwise]).collect()
            }
        }
    }

    /// Itself and its parts, at any depth.
    pub fn all_parts(&self) -> impl Iterator<Item = &Self> {
        let mut open = vec![self];
        std::iter::from_fn(move || open.pop().inspect(|next| open.extend(next.parts())))
    }

    /// The earlier steps that this formula reads. One may come several times.
    pub fn inputs(&self) -> impl Iterator<Item = usize> {
        self.all_parts()
            .filter_map(|part| if let Node::Step(at) = **part { Some(at) } else { None })
    }
}

impl From<Node> for Formula {
    fn from(node: Node) -> Self {
        Self(Arc::new(node))
    }
}

impl From<&Formula> for Formula {
    fn from(formula: &Formula) -> Self {
        formula.clone()
    }
}

impl Deref for Formula {
    type Target = Node;
    fn deref(&self) -> &Node {
        &self.0
    }
}

macro_rules! operators {
    ($left:ty) => {
        operators!($left: Add add Sum, Sub sub Difference, Mul mul Product, Div div Quotient);
        impl Neg for $left {
            type Output = Formula;
            fn neg(self) -> Formula {
                Node::Negative(self.into()).into()
            }
        }
    };
    ($left:ty: $($operator:ident $method:ident $node:ident),*) => {$(
        impl<Right: Into<Formula>> $operator<Right> for $left {
            type Output = Formula;
            fn $method(self, right: Right) -> Formula {
                Node::$node(self.into(), right.into()).into()
            }
        }
    )*};
}
operators!(Formula);
operators!(&Formula);
