//! The values of a running program, each with a trace of where it came from.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::base::message::{Phrase, phrase};
use crate::engine::pseudocode::Undecided;
use crate::engine::pseudocode::syntax::{Operator, Site};

/// Three components, because engines steer in a plane with their 3D vectors.
pub type Vector = nalgebra::Vector3<f64>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Who {
    Agent,
    Target,
    /// The target of a behaviour that the code hands its work to, such as `Seek.target`.
    Aim,
}

#[derive(Clone, Debug)]
pub enum CodeValue {
    Null,
    Truth(bool),
    Number(f64),
    Vector(Vector),
    Character(Who),
    /// A result object, by the terms of its fields. Records do not nest.
    Record(Rc<BTreeMap<String, Traced>>),
    /// A behaviour that the code can hand its work to, by the name of its class.
    Behaviour(Rc<str>),
    /// `Mathf`, `Vector3`, `Random` and the like, by term.
    Library(Rc<str>),
    /// What could not be worked out. It is a fault only if the result depends on it.
    Unknown(Rc<Undecided>),
}

impl CodeValue {
    pub fn noun(&self) -> Phrase {
        match self {
            Self::Null => phrase!("code_value_null"),
            Self::Truth(_) => phrase!("code_value_truth"),
            Self::Number(_) => phrase!("code_value_number"),
            Self::Vector(_) => phrase!("code_value_vector"),
            Self::Character(_) => phrase!("code_value_character"),
            Self::Record(_) => phrase!("code_value_record"),
            Self::Library(_) => phrase!("code_value_library"),
            Self::Behaviour(_) => phrase!("code_value_behaviour"),
            Self::Unknown(_) => phrase!("code_value_unknown"),
        }
    }

    /// `None` if the operator does not fit the values.
    pub fn combine(&self, operator: Operator, other: &Self) -> Option<Self> {
        use CodeValue::{Null, Number, Truth, Vector};
        use Operator as O;
        Some(match (self, operator, other) {
            (Number(a), O::Add, Number(b)) => Number(a + b),
            (Number(a), O::Subtract, Number(b)) => Number(a - b),
            (Number(a), O::Multiply, Number(b)) => Number(a * b),
            (Number(a), O::Divide, Number(b)) => Number(a / b),
            (Number(a), O::Remainder, Number(b)) => Number(a % b),
            (Number(a), O::Power, Number(b)) => Number(a.powf(*b)),
            (Number(a), O::Less, Number(b)) => Truth(a < b),
            (Number(a), O::AtMost, Number(b)) => Truth(a <= b),
            (Number(a), O::Greater, Number(b)) => Truth(a > b),
            (Number(a), O::AtLeast, Number(b)) => Truth(a >= b),
            (Vector(a), O::Add, Vector(b)) => Vector(a + b),
            (Vector(a), O::Subtract, Vector(b)) => Vector(a - b),
            (Vector(v), O::Multiply, Number(k)) | (Number(k), O::Multiply, Vector(v)) => {
                Vector(v * *k)
            }
            (Number(0.0), O::Subtract, Vector(v)) => Vector(-v),
            (Vector(v), O::Divide, Number(k)) => Vector(v / *k),
            (a, O::Equal | O::Unequal, b) => {
                let equal = match (a, b) {
                    (Number(a), Number(b)) => a == b,
                    (Vector(a), Vector(b)) => a == b,
                    (Truth(a), Truth(b)) => a == b,
                    (Vector(v), Number(0.0)) => v.norm() == 0.0,
                    (Null, other) | (other, Null) => matches!(other, Null),
                    _ => return None,
                };
                Truth(equal == (operator == O::Equal))
            }
            _ => return None,
        })
    }
}

/// What a value can owe something to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Agent,
    TargetPosition,
    TargetMotion,
    Chance,
    /// A radius, a time or another number that the code leaves open.
    Setting,
    /// A name outside the vocabulary, taken for a positive number.
    Guess,
    /// The target's position or distance, multiplied or divided by a fixed number.
    Scaling,
    /// A behaviour of the textbook that the code uses and does not show.
    Textbook,
    SpeedLimit,
    AccelerationLimit,
}

#[derive(Clone, Copy, Debug)]
pub struct Influence {
    pub site: Site,
    /// For a limit, the step at which it was last applied; 0 while it has only been read.
    pub applied: usize,
}

/// Shared, so that values stay small and deep code needs little stack.
#[derive(Clone, Debug, Default)]
pub struct Trace(Rc<[Option<Influence>; Source::AccelerationLimit as usize + 1]>);

impl Trace {
    pub fn of(source: Source, site: Site) -> Self {
        let mut trace = Self::default();
        Rc::make_mut(&mut trace.0)[source as usize] = Some(Influence { site, applied: 0 });
        trace
    }

    pub fn get(&self, source: Source) -> Option<Influence> {
        self.0[source as usize]
    }

    pub fn has(&self, source: Source) -> bool {
        self.get(source).is_some()
    }

    pub fn is_constant(&self) -> bool {
        self.0.iter().all(Option::is_none)
    }

    /// Whether the value changes from one moment of a game to the next.
    pub fn varies(&self) -> bool {
        self.0[..=Source::Chance as usize].iter().any(Option::is_some)
    }

    /// Keeps its own influences, except for a limit that `other` applied later.
    pub fn with(&self, other: &Self) -> Self {
        let mut influences = *self.0;
        for (own, other) in influences.iter_mut().zip(other.0.iter()) {
            if let Some(influence) = other
                && own.is_none_or(|own| influence.applied > own.applied)
            {
                *own = *other;
            }
        }
        Self(Rc::new(influences))
    }

    /// Notes that the limits which have so far only been read take effect now.
    pub fn applying_limits(&self, site: Site, step: usize) -> Self {
        let mut influences = *self.0;
        for influence in influences[Source::SpeedLimit as usize..].iter_mut().flatten() {
            *influence = Influence { site, applied: step };
        }
        Self(Rc::new(influences))
    }
}

#[derive(Clone, Debug)]
pub struct Traced {
    pub value: CodeValue,
    pub trace: Trace,
}

impl Traced {
    pub fn record<'a>(fields: impl IntoIterator<Item = (&'a str, Traced)>) -> Self {
        let fields = fields.into_iter().map(|(name, field)| (name.to_owned(), field));
        CodeValue::Record(Rc::new(fields.collect())).into()
    }

    pub fn is_vector(&self) -> bool {
        matches!(self.value, CodeValue::Vector(_))
    }
}

impl From<CodeValue> for Traced {
    fn from(value: CodeValue) -> Self {
        Self { value, trace: Trace::default() }
    }
}

impl From<Undecided> for Traced {
    fn from(fault: Undecided) -> Self {
        CodeValue::Unknown(Rc::new(fault)).into()
    }
}
