//! What a step can come to, and arithmetic on it.

use std::sync::Arc;

use nalgebra::{Vector2, Vector3};
use num_traits::Zero;
use serde::Serialize;

use super::Number;

pub type Vector = Vector2<Number>;

pub fn vector(x: impl Into<Number>, y: impl Into<Number>) -> Vector {
    Vector::new(x.into(), y.into())
}

pub fn length(vector: &Vector) -> Number {
    match (vector.x.is_zero(), vector.y.is_zero()) {
        (true, _) => vector.y.abs(),
        (_, true) => vector.x.abs(),
        _ => vector.dot(vector).sqrt(),
    }
}

/// The unit vector at this angle, counter-clockwise from +x.
pub fn heading(degrees: Number) -> Vector {
    vector(degrees.cos_deg(), degrees.sin_deg())
}

pub fn xy(vector: &Vector) -> [f64; 2] {
    [vector.x.to_f64(), vector.y.to_f64()]
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(Number),
    Vector(Vector),
    /// A vector in space.
    Vector3(Arc<Vector3<Number>>),
    /// Numbers or vectors that a teacher lists as a given.
    List(Arc<[Value]>),
    /// A choice, or prose.
    Words(Arc<str>),
    /// Boid numbers, rising and each once.
    Set(Arc<[u32]>),
    /// The centre of no neighbours.
    None,
    /// A division by zero, or anything computed from one.
    Undefined,
}

impl From<Number> for Value {
    fn from(number: Number) -> Self {
        if number.is_defined() { Self::Number(number) } else { Self::Undefined }
    }
}

impl From<i64> for Value {
    fn from(whole: i64) -> Self {
        Self::Number(whole.into())
    }
}

impl From<Vector> for Value {
    fn from(vector: Vector) -> Self {
        if vector.iter().all(Number::is_defined) { Self::Vector(vector) } else { Self::Undefined }
    }
}

impl From<Vector3<Number>> for Value {
    fn from(vector: Vector3<Number>) -> Self {
        let is_defined = vector.iter().all(Number::is_defined);
        if is_defined { Self::Vector3(vector.into()) } else { Self::Undefined }
    }
}

/// A condition is the choice `yes` or `no`.
impl From<bool> for Value {
    fn from(holds: bool) -> Self {
        if holds { "yes" } else { "no" }.into()
    }
}

impl From<&str> for Value {
    fn from(words: &str) -> Self {
        Self::Words(words.into())
    }
}

impl Value {
    /// A number, or a vector of two or three.
    pub fn of_components(components: &[Number]) -> Self {
        match *components {
            [number] => number.into(),
            [x, y] => Vector::new(x, y).into(),
            [x, y, z] => Vector3::new(x, y, z).into(),
            _ => Self::Undefined,
        }
    }

    /// A vector of numbers, or a list of vectors.
    pub fn of_parts(parts: Vec<Self>) -> Self {
        if parts.iter().all(Self::is_vector) {
            return Self::List(parts.into());
        }
        let numbers: Option<Vec<Number>> = parts.iter().map(Self::number).collect();
        numbers.map_or(Self::Undefined, |numbers| Self::of_components(&numbers))
    }

    /// A list's items, and otherwise the value itself.
    pub fn items(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { std::slice::from_ref(self) }
    }

    /// Counted from 1.
    pub fn item(&self, number: &Self) -> Option<&Self> {
        let number = number.number()?;
        let whole = Some(number.rounded(0)).filter(|&whole| whole == number)?.whole()?;
        self.items().get(usize::try_from(whole).ok()?.checked_sub(1)?)
    }

    pub fn is_vector(&self) -> bool {
        self.components().len() > 1
    }

    /// Whether a condition holds; `None` if this is none.
    pub fn truth(&self) -> Option<bool> {
        match self.words()? {
            "yes" => Some(true),
            "no" => Some(false),
            _ => None,
        }
    }

    pub fn number(&self) -> Option<Number> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    pub fn vector(&self) -> Option<Vector> {
        if let Self::Vector(vector) = self { Some(*vector) } else { None }
    }

    pub fn words(&self) -> Option<&str> {
        if let Self::Words(words) = self { Some(words) } else { None }
    }

    /// One for a number, two or three for a vector, and none for anything else.
    pub fn components(&self) -> &[Number] {
        match self {
            Self::Number(number) => std::slice::from_ref(number),
            Self::Vector(vector) => vector.as_slice(),
            Self::Vector3(vector) => vector.as_slice(),
            _ => &[],
        }
    }

    /// Changes each component, and leaves other values as they are.
    pub fn map(&self, change: impl Fn(Number) -> Number) -> Self {
        match self {
            Self::Number(number) => change(*number).into(),
            Self::Vector(vector) => vector.map(change).into(),
            Self::Vector3(vector) => vector.map(change).into(),
            other => other.clone(),
        }
    }

    pub fn negated(&self) -> Self {
        if self.components().is_empty() { Self::Undefined } else { self.map(|number| -number) }
    }

    pub fn plus(&self, other: &Self) -> Self {
        match (self, other) {
            (Self::Number(a), Self::Number(b)) => (*a + *b).into(),
            (Self::Vector(a), Self::Vector(b)) => (a + b).into(),
            (Self::Vector3(a), Self::Vector3(b)) => (**a + **b).into(),
            _ => Self::Undefined,
        }
    }

    pub fn times(&self, other: &Self) -> Self {
        match (self, other) {
            (scaled, Self::Number(factor)) | (Self::Number(factor), scaled)
                if !scaled.components().is_empty() =>
            {
                scaled.map(|part| part * *factor)
            }
            _ => Self::Undefined,
        }
    }

    pub fn over(&self, other: &Self) -> Self {
        match other {
            Self::Number(divisor) if !self.components().is_empty() => {
                self.map(|part| part / *divisor)
            }
            _ => Self::Undefined,
        }
    }

    pub fn dot(&self, other: &Self) -> Self {
        match (self, other) {
            (Self::Vector(a), Self::Vector(b)) => a.dot(b).into(),
            (Self::Vector3(a), Self::Vector3(b)) => a.dot(b).into(),
            _ => Self::Undefined,
        }
    }

    pub fn length(&self) -> Self {
        match self {
            Self::Number(number) => number.abs().into(),
            Self::Vector(vector) => length(vector).into(),
            Self::Vector3(vector) => vector.dot(vector).sqrt().into(),
            _ => Self::Undefined,
        }
    }

    /// Text that reads back as exactly this value, unless the value is approximate.
    pub fn exact_text(&self) -> Option<String> {
        self.text(|number| number.exact().map(ToString::to_string))
    }

    /// Text that reads back as this value, as nearly as a float allows.
    pub fn typed_text(&self) -> String {
        let float = |number: &Number| Some(number.to_f64().to_string());
        self.exact_text().or_else(|| self.text(float)).unwrap_or_default()
    }

    fn text(&self, write: fn(&Number) -> Option<String>) -> Option<String> {
        Some(match self {
            Self::Number(number) => write(number)?,
            Self::Vector(_) | Self::Vector3(_) => {
                let parts: Option<Vec<String>> = self.components().iter().map(write).collect();
                format!("({})", parts?.join(", "))
            }
            Self::List(items) => {
                let items: Option<Vec<String>> =
                    items.iter().map(|item| item.text(write)).collect();
                format!("[{}]", items?.join(", "))
            }
            Self::Words(words) => words.to_string(),
            Self::Set(members) => {
                format!("{{{}}}", members.iter().map(u32::to_string).collect::<Vec<_>>().join(", "))
            }
            Self::None => "none".into(),
            Self::Undefined => return None,
        })
    }
}

impl Serialize for Value {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Number(number) => number.serialize(serializer),
            Self::Vector(_) | Self::Vector3(_) => self.components().serialize(serializer),
            Self::List(items) => items.serialize(serializer),
            Self::Words(words) => serializer.serialize_str(words),
            Self::Set(members) => members.serialize(serializer),
            Self::None | Self::Undefined => serializer.serialize_none(),
        }
    }
}
