//! What a text is read for, and what comes of it.

use crate::base::message::{Message, message};
use crate::engine::math::{Number, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Number,
    Vector,
    Vector3,
    Vector4,
    Quaternion,
}

impl Wanted {
    /// What its components are called, in their order.
    pub fn labels(self) -> &'static [&'static str] {
        match self {
            Self::Number => &[""],
            Self::Vector => &["x", "y"],
            Self::Vector3 => &["x", "y", "z"],
            Self::Vector4 => &["x", "y", "z", "w"],
            Self::Quaternion => &["w", "x", "y", "z"],
        }
    }

    pub(super) fn components(self) -> usize {
        self.labels().len()
    }

    /// What numbers in a row stand for.
    pub(super) fn value(self, numbers: &[Number]) -> Value {
        match (self, numbers.len()) {
            (Self::Quaternion, 4) => Value::quaternion(numbers),
            _ => Value::of_components(numbers),
        }
    }
}

/// What words in an answer may stand for. None of it tells the right answer.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    /// The unit that the sheet prints after this answer.
    pub unit: Option<&'a str>,
    /// Whether angles are in radians.
    pub radians: bool,
    /// What the student wrote for the earlier key of this name; undefined if that is no value.
    pub earlier: &'a dyn Fn(&str) -> Option<Value>,
}

impl Setting<'_> {
    pub const NONE: Setting<'static> = Setting { unit: None, radians: false, earlier: &|_| None };
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub value: Value,
    /// Whether the text shows arithmetic, and not just a result.
    pub calculation: bool,
    /// What the text comes to before its last `=`, if that is another value.
    pub before: Option<Box<Value>>,
    /// The most decimals that a number in the result is written with.
    pub decimals: usize,
    /// Each repair that was needed.
    pub notes: Vec<Message>,
}

impl Reading {
    pub fn of(value: Value) -> Self {
        Self { value, calculation: false, before: None, decimals: 0, notes: Vec::new() }
    }

    /// Of a value that is put together from these parts.
    pub fn of_parts<'a>(value: Value, parts: impl IntoIterator<Item = &'a Self>) -> Self {
        let mut whole = Self::of(value);
        for part in parts {
            whole.calculation |= part.calculation;
            whole.decimals = whole.decimals.max(part.decimals);
            let notes = part.notes.iter().filter(|note| !whole.notes.contains(note));
            whole.notes.extend(notes.cloned().collect::<Vec<_>>());
        }
        whole
    }

    pub(super) fn before_last_step(&self) -> &Value {
        self.before.as_deref().unwrap_or(&self.value)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Unreadable {
    pub why: Message,
    /// `None` if an example of the shape says enough.
    pub fix: Option<Message>,
}

impl Unreadable {
    pub fn new(why: Message) -> Self {
        Self { why, fix: None }
    }

    pub fn fix(self, fix: Message) -> Self {
        Self { fix: Some(fix), ..self }
    }

    pub(super) fn too_many_digits() -> Self {
        Self::new(message!("typed_too_many_digits")).fix(message!("typed_too_many_digits_fix"))
    }

    pub(super) fn both_signs() -> Self {
        Self::new(message!("typed_both_signs")).fix(message!("typed_give_one"))
    }

    pub(super) fn doubtful_commas() -> Self {
        Self::new(message!("typed_doubtful_commas")).fix(message!("typed_commas_fix"))
    }
}
