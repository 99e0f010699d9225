//! One step: how it is found, what it comes to, and what is said about it.

use std::sync::Arc;

use super::{Key, Latitude, Outcome};
use crate::base::diagnostic::Diagnostic;
use crate::base::message::Message;
use crate::engine::math::{Evaluator, Formula, Number, Symbol, Value};

#[derive(Clone)]
pub struct Step {
    /// A step without a key is an aside: shown and recomputed, but never asked for.
    pub key: Option<Key>,
    pub symbol: Symbol,
    pub method: Method,
    /// The value that a solution shows.
    pub value: Value,
    /// What else is right.
    pub latitude: Latitude,
    /// Formulas for further right values. Their outermost variable is the step's own value.
    pub also: Vec<Formula>,
    /// Values that differ by a multiple of this are equally right.
    pub modulo: Option<Formula>,
    /// The earlier steps that it is worked from.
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
    /// Whether its value is only a best guess, because it hangs on a close call.
    pub is_unsure: bool,
    /// Why its kind can give it no value.
    pub doubt: Option<Arc<Diagnostic>>,
    /// A choice made from this step's value, on which an answer must agree with it.
    pub decides: Option<Formula>,
}

/// Code that works a step out, where no formula can.
pub trait Procedure: Send + Sync {
    /// The earlier steps that it reads.
    fn inputs(&self) -> Vec<usize>;

    fn work(&self, earlier: &dyn Fn(usize) -> Value) -> Outcome;
}

#[derive(Clone)]
pub enum Method {
    Formula(Formula),
    Procedure(Arc<dyn Procedure>),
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
            latitude: Latitude::default(),
            also: Vec::new(),
            modulo: None,
            inputs: Vec::new(),
            cite: Cite::Symbol,
            why: None,
            evidence: None,
            remark: None,
            model: None,
            folded: false,
            is_unsure: false,
            doubt: None,
            decides: None,
        }
    }

    pub fn by(key: Key, procedure: impl Procedure + 'static) -> Self {
        Self::given(key, Method::Procedure(Arc::new(procedure)), Value::Undefined)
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

    /// Its value when it is worked again. One that is only stated keeps its own.
    pub fn value_by(&self, mut evaluator: Evaluator<'_>) -> Value {
        match &self.method {
            Method::Formula(formula) => evaluator.value(formula),
            Method::Procedure(procedure) => procedure.work(evaluator.step).value,
            Method::Stated | Method::Prose(_) | Method::Manual => self.value.clone(),
        }
    }

    /// Likewise all its right values.
    pub fn outcome_by(&self, evaluator: &mut Evaluator<'_>) -> Outcome {
        let mut values = match &self.method {
            Method::Procedure(procedure) => return procedure.work(evaluator.step),
            Method::Formula(formula) => evaluator.values_at_ties(formula),
            Method::Stated | Method::Prose(_) | Method::Manual => vec![self.value.clone()],
        };
        for own in 0..values.len() {
            for formula in &self.also {
                values.push(evaluator.with_variable(&values[own], formula));
            }
        }
        let value = values.remove(0);
        let modulo = self.modulo.as_ref().map(|formula| evaluator.with_variable(&value, formula));
        let modulo = modulo.and_then(|modulo| modulo.number()).map(Box::new);
        Outcome { latitude: Latitude { modulo, ..Latitude::of(&value, values) }, value }
    }

    pub fn outcome(&self) -> Outcome {
        Outcome { value: self.value.clone(), latitude: self.latitude.clone() }
    }

    /// Whether it is worked out, and not stated or left to a teacher.
    pub fn is_computed(&self) -> bool {
        matches!(self.method, Method::Formula(_) | Method::Procedure(_))
    }

    pub fn formula(&self) -> Option<&Formula> {
        if let Method::Formula(formula) = &self.method { Some(formula) } else { None }
    }
}
