//! The tree of a program. Types are optional in the dialect, so they are kept only as a hint.

use std::collections::{BTreeMap, BTreeSet};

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
    pub term: String,
}

impl Name {
    pub fn new(text: &str) -> Self {
        let term = text.strip_prefix("m_").unwrap_or(text).replace('_', "").to_lowercase();
        let term = term.strip_prefix("get").filter(|rest| !rest.is_empty()).unwrap_or(&term);
        Self { text: text.to_owned(), term: term.to_owned() }
    }

    /// Whether it is written as the names of classes are.
    pub fn is_class(&self) -> bool {
        self.text.starts_with(char::is_uppercase)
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

    /// Whether it was written with a minus in front.
    pub fn is_negation(&self) -> bool {
        let Self::Binary(Operator::Multiply, factor, _) = self else { return false };
        matches!(**factor, Self::Number(-1.0))
    }

    /// A call of a built-in that has its own notation.
    /// The `_` keeps the code's functions from hiding it.
    pub fn builtin(term: &str, arguments: Vec<Self>) -> Self {
        Self::Call(Name::new(&format!("_{term}")), arguments)
    }
}

#[derive(Clone, Debug)]
pub struct Statement {
    pub site: Site,
    pub action: Action,
}

#[derive(Clone, Debug)]
pub enum Action {
    Declare { name: Name, kind: Option<Name>, value: Option<Expr>, is_reference: bool },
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
    /// A number that is passed in is taken to be positive, unless its default says otherwise.
    pub negative_default: Option<Expr>,
}

#[derive(Clone, Debug)]
pub struct Function {
    pub name: String,
    pub class: Option<String>,
    pub site: Site,
    pub parameters: Vec<Parameter>,
    pub body: Vec<Statement>,
}

#[derive(Debug)]
pub struct Program {
    /// The statements outside any function: constants, and the fields of a class.
    pub fields: Vec<Statement>,
    /// The statements of the constructors.
    pub construction: Vec<Statement>,
    /// The one function that no other calls.
    pub entry: Function,
    pub helpers: Vec<Function>,
    /// The term of every word in the code.
    pub words: BTreeSet<String>,
    /// The class that each class extends.
    pub parents: BTreeMap<String, String>,
    /// The classes that are extended, or have a steering function of their own.
    pub behaviours: BTreeSet<String>,
}

impl Program {
    /// A class, its parent, and so on.
    pub fn lineage<'a>(&'a self, class: &'a str) -> impl Iterator<Item = &'a str> {
        let parent = |class: &&str| self.parents.get(*class).map(String::as_str);
        // Faulty code may extend itself.
        std::iter::successors(Some(class), parent).take(16)
    }

    /// The method of a class, or of the nearest class that it extends.
    pub fn inherited(&self, class: &str, name: &str) -> Option<&Function> {
        self.lineage(class).find_map(|class| {
            self.helpers.iter().find(|it| it.name == name && it.class.as_deref() == Some(class))
        })
    }

    /// The function that a plain call means within a class.
    pub fn helper(&self, class: Option<&str>, name: &str) -> Option<&Function> {
        let inherited = class.and_then(|class| self.inherited(class, name));
        inherited.or_else(|| self.helpers.iter().find(|helper| helper.name == name))
    }
}
