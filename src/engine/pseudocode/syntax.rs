//! The tree of a program. Types are optional in the dialect, so they are kept only as a hint.

use std::collections::BTreeSet;

/// Where a statement is in the code.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Site {
    pub line: usize,
    pub start: usize,
    pub end: usize,
}

#[derive(Clone, Debug)]
pub struct Name {
    pub text: String,
    /// The spelling that the vocabulary knows: `getMaxSpeed` and `m_max_speed` are `maxspeed`.
    pub key: String,
}

impl Name {
    pub fn new(text: &str) -> Self {
        let key = text.strip_prefix("m_").unwrap_or(text).replace('_', "").to_lowercase();
        let key = key.strip_prefix("get").filter(|rest| !rest.is_empty()).unwrap_or(&key);
        Self { text: text.to_owned(), key: key.to_owned() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Or,
    And,
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
}

#[derive(Clone, Debug)]
pub enum Expr {
    Number(f64),
    Text,
    Name(Name),
    Field(Box<Expr>, Name),
    Call(Name, Vec<Expr>),
    Method(Box<Expr>, Name, Vec<Expr>),
    Binary(Operator, Box<Expr>, Box<Expr>),
    /// The condition, then the value if it holds and if it does not.
    Choice(Box<[Expr; 3]>),
}

impl Expr {
    pub fn binary(operator: Operator, left: Self, right: Self) -> Self {
        Self::Binary(operator, Box::new(left), Box::new(right))
    }

    /// A call of a built-in that has its own notation. The `_` keeps the code's functions from hiding it.
    pub fn builtin(key: &str, arguments: Vec<Self>) -> Self {
        Self::Call(Name::new(&format!("_{key}")), arguments)
    }
}

#[derive(Clone, Debug)]
pub struct Statement {
    pub site: Site,
    pub action: Action,
}

#[derive(Clone, Debug)]
pub enum Action {
    Declare { name: Name, kind: Option<Name>, value: Option<Expr> },
    Assign(Expr, Expr),
    Evaluate(Expr),
    If(Expr, Vec<Statement>, Vec<Statement>),
    Block(Vec<Statement>),
    Return(Option<Expr>),
}

#[derive(Clone, Debug)]
pub struct Parameter {
    pub name: Name,
    pub kind: Option<Name>,
    /// Declared with `&`, `*`, `ref` or `out`, so that the caller may see a change.
    pub shared: bool,
}

#[derive(Clone, Debug)]
pub struct Function {
    pub name: String,
    pub site: Site,
    pub parameters: Vec<Parameter>,
    pub body: Vec<Statement>,
}

#[derive(Debug)]
pub struct Program {
    /// The statements outside any function: constants, and the fields of a class.
    pub fields: Vec<Statement>,
    /// The one function that no other calls.
    pub entry: Function,
    pub helpers: Vec<Function>,
    /// The key of every word in the code.
    pub words: BTreeSet<String>,
}
