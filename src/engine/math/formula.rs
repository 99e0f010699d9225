//! A formula as data. One tree is evaluated, printed, and evaluated again with a student's values.

use std::cmp::Ordering;
use std::ops::{Add, Deref, Div, Mul, Neg, Sub};
use std::sync::Arc;

use super::function::Function;
use super::value::{Value, Vector, vector};

/// A name on the blackboard, such as v with the subscript "max".
#[derive(Clone, Debug, PartialEq)]
pub struct Symbol {
    pub name: String,
    pub subscript: String,
}

impl Symbol {
    pub fn new(name: impl Into<String>, subscript: impl ToString) -> Self {
        Self { name: name.into(), subscript: subscript.to_string() }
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
    /// The value of an earlier step of the working.
    Step(usize),
    Negative(Formula),
    Sum(Formula, Formula),
    Difference(Formula, Formula),
    Product(Formula, Formula),
    Quotient(Formula, Formula),
    Power(Formula, Formula),
    Call(Function, Vec<Formula>),
    /// A vector of these numbers, or a list of these vectors.
    Tuple(Vec<Formula>),
    /// Of a vector, counted from 0.
    Component(Formula, usize),
    /// Of a list, counted from 1.
    Item(Formula, Formula),
    /// `yes` or `no`, as are the next three.
    Holds(Test),
    Not(Formula),
    And(Formula, Formula),
    Or(Formula, Formula),
    If {
        condition: Formula,
        then: Formula,
        otherwise: Formula,
    },
    Length(Formula),
    Dot(Formula, Formula),
    /// The second component of a vector.
    Y(Formula),
    /// (cos θ, sin θ), of an angle in degrees.
    Heading(Formula),
    /// A vector, in the frame whose x axis is the unit vector `forward`.
    InFrame {
        vector: Formula,
        forward: Formula,
    },
    /// The numbers, from 1, of the candidates that pass all their tests.
    Select(Vec<Vec<Test>>),
    /// The mean of the vectors whose numbers are in the set; `letter` names them.
    Mean {
        letter: &'static str,
        members: Formula,
        of: Vec<Vector>,
    },
    /// The first arm whose tests all hold. A `guard` against a rare case is shown only if it fires.
    Cases {
        arms: Vec<Arm>,
        otherwise: Formula,
        guard: bool,
    },
}

#[derive(Clone, Debug)]
pub struct Arm {
    pub tests: Vec<Test>,
    pub then: Formula,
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

impl Test {
    pub fn then(self, then: Formula) -> Arm {
        Arm { tests: vec![self], then }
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

    pub fn cases(arms: Vec<Arm>, otherwise: Self) -> Self {
        Node::Cases { arms, otherwise, guard: false }.into()
    }

    /// This formula, unless the guard fires.
    pub fn unless(self, guard: Arm) -> Self {
        Node::Cases { arms: vec![guard], otherwise: self, guard: true }.into()
    }

    pub fn is(&self, comparison: Comparison, right: &Self) -> Test {
        Test { left: self.clone(), comparison, right: right.clone() }
    }

    pub fn equals(&self, value: impl Into<Value>) -> Test {
        self.is(Comparison::Equal, &Self::literal(value))
    }

    pub fn length(&self) -> Self {
        Node::Length(self.clone()).into()
    }

    pub fn y(&self) -> Self {
        Node::Y(self.clone()).into()
    }

    pub fn heading(&self) -> Self {
        Node::Heading(self.clone()).into()
    }

    pub fn dot(&self, other: &Self) -> Self {
        Node::Dot(self.clone(), other.clone()).into()
    }

    pub fn min(&self, other: &Self) -> Self {
        Node::Call(Function::Min, vec![self.clone(), other.clone()]).into()
    }

    pub fn pow(&self, exponent: &Self) -> Self {
        Node::Power(self.clone(), exponent.clone()).into()
    }

    /// The earlier steps that this formula reads, each once.
    pub fn inputs(&self) -> Vec<usize> {
        let mut inputs = Vec::new();
        let mut open = vec![self];
        while let Some(formula) = open.pop() {
            fn sides(tests: &[Test]) -> impl Iterator<Item = &Formula> {
                tests.iter().flat_map(|test| [&test.left, &test.right])
            }
            match &**formula {
                Node::Literal(_) | Node::Given(..) => {}
                Node::Step(index) => inputs.push(*index),
                Node::Negative(a)
                | Node::Length(a)
                | Node::Y(a)
                | Node::Component(a, _)
                | Node::Not(a)
                | Node::Heading(a)
                | Node::Mean { members: a, .. } => open.push(a),
                Node::Sum(a, b)
                | Node::Difference(a, b)
                | Node::Product(a, b)
                | Node::Quotient(a, b)
                | Node::Power(a, b)
                | Node::Item(a, b)
                | Node::And(a, b)
                | Node::Or(a, b)
                | Node::Holds(Test { left: a, right: b, .. })
                | Node::Dot(a, b)
                | Node::InFrame { vector: a, forward: b } => open.extend([a, b]),
                Node::Call(_, parts) | Node::Tuple(parts) => open.extend(parts),
                Node::If { condition, then, otherwise } => {
                    open.extend([condition, then, otherwise])
                }
                Node::Select(candidates) => {
                    open.extend(candidates.iter().flat_map(|tests| sides(tests)))
                }
                Node::Cases { arms, otherwise, .. } => {
                    open.extend(arms.iter().flat_map(|arm| sides(&arm.tests).chain([&arm.then])));
                    open.push(otherwise);
                }
            }
        }
        inputs.sort_unstable();
        inputs.dedup();
        inputs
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
