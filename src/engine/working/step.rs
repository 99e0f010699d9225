//! One step: how it is found, what it comes to, and what is said about it.

use super::Key;
use crate::base::message::Message;
use crate::engine::math::{Evaluator, Formula, Number, Symbol, Value};

#[derive(Clone, Debug)]
pub struct Step {
    /// A step without a key is an aside: shown and recomputed, but never asked for.
    pub key: Option<Key>,
    pub symbol: Symbol,
    pub method: Method,
    pub value: Value,
    /// The earlier steps that its formula reads.
    pub inputs: Vec<usize>,
    pub cite: Cite,
    /// A teacher's own words are Markdown.
    pub why: Option<Message>,
    /// Shown before the result.
    pub evidence: Option<Evidence>,
    /// What is special about this case, shown after the result.
    pub remark: Option<Message>,
    /// A model answer of our own, which the value has in English.
    pub model: Option<Message>,
    /// Left to the table in a solution, because an earlier step showed the way.
    pub folded: bool,
    /// Whether floats all but tied or cancelled in its formula.
    pub is_close_call: bool,
    /// A choice made from this step's value, on which an answer must agree with it.
    pub decides: Option<Formula>,
}

#[derive(Clone, Debug)]
pub enum Method {
    Formula(Formula),
    /// Known from the evidence, and not computed from other steps.
    Stated,
    /// The value is the model answer.
    Prose(Vec<Idea>),
    Manual,
}

/// What a result is read off from.
#[derive(Clone, Debug)]
pub enum Evidence {
    Lines(Vec<Message>),
    Table { titles: Vec<Message>, rows: Vec<Vec<Message>> },
}

/// How a later formula refers to a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cite {
    Symbol,
    /// By its formula, as `B − A` for d; its value is substituted.
    Formula,
    /// By its formula, with the numbers substituted into that.
    InFull,
}

/// Something that a good explanation says.
#[derive(Clone, Debug)]
pub struct Idea {
    pub says: Message,
    pub phrases: Vec<String>,
    pub weight: Number,
}

impl Step {
    pub fn new(symbol: impl Into<Symbol>, formula: impl Into<Formula>) -> Self {
        Self {
            symbol: symbol.into(),
            key: None,
            ..Self::given(None, Method::Formula(formula.into()), Value::Undefined)
        }
    }

    /// A step whose value is known without a formula.
    pub fn given(key: impl Into<Option<Key>>, method: Method, value: Value) -> Self {
        Self {
            key: key.into(),
            symbol: "".into(),
            method,
            value,
            inputs: Vec::new(),
            cite: Cite::Symbol,
            why: None,
            evidence: None,
            remark: None,
            model: None,
            folded: false,
            is_close_call: false,
            decides: None,
        }
    }

    pub fn key(self, key: Key) -> Self {
        Self { key: Some(key), ..self }
    }

    pub fn why(self, why: Message) -> Self {
        Self { why: Some(why), ..self }
    }

    pub fn cited(self, cite: Cite) -> Self {
        Self { cite, ..self }
    }

    pub fn evidence(self, evidence: Option<Evidence>) -> Self {
        Self { evidence, ..self }
    }

    pub fn remark_if(self, special: bool, remark: Message) -> Self {
        if special { Self { remark: Some(remark), ..self } } else { self }
    }

    /// Its value when it is worked again. One without a formula keeps its own.
    pub fn value_by(&self, evaluator: Evaluator<'_>) -> Value {
        self.formula().map_or_else(|| self.value.clone(), |formula| evaluator.value(formula))
    }

    pub fn formula(&self) -> Option<&Formula> {
        if let Method::Formula(formula) = &self.method { Some(formula) } else { None }
    }
}
