//! What a step can come to.

use std::sync::Arc;

use nalgebra::{DMatrix, Vector2};
use serde::Serialize;

use super::Number;

/// The most items that a formula can make a list of.
pub const LONGEST_LIST: usize = 1000;

/// In the plane.
pub type Vector = Vector2<Number>;
pub type Matrix = DMatrix<Number>;
pub type Name = Arc<str>;

pub fn vector(x: impl Into<Number>, y: impl Into<Number>) -> Vector {
    Vector::new(x.into(), y.into())
}

pub fn length(vector: &Vector) -> Number {
    norm(vector.as_slice())
}

fn norm(components: &[Number]) -> Number {
    let mut others = components.iter().filter(|part| part.whole() != Some(0));
    match (others.next(), others.next()) {
        (Some(only), None) => only.abs(),
        _ => components.iter().map(|&part| part * part).sum::<Number>().sqrt(),
    }
}

/// The unit vector at this angle, counter-clockwise from +x.
pub fn heading(degrees: Number) -> Vector {
    vector(degrees.cos_deg(), degrees.sin_deg())
}

pub fn xy(vector: &Vector) -> [f64; 2] {
    [vector.x.to_f64(), vector.y.to_f64()]
}

#[derive(Clone, Debug)]
pub enum Value {
    /// It may be infinite, as no component may.
    Number(Number),
    Vector(Arc<[Number]>),
    /// w, x, y and z.
    Quaternion(Arc<[Number]>),
    Matrix(Arc<Matrix>),
    List(Arc<[Value]>),
    /// Each member once. Their order does not count.
    Set(Arc<[Value]>),
    /// Each name once. Their order does not count.
    Table(Arc<[(Name, Value)]>),
    /// A choice, a name, or prose.
    Words(Name),
    /// The centre of no neighbours, or the path to a goal that cannot be reached.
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
        Self::of_components(vector.as_slice())
    }
}

impl From<Matrix> for Value {
    fn from(matrix: Matrix) -> Self {
        Self::Matrix(matrix.into()).if_finite()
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
    /// A number if there is one, and else a vector.
    pub fn of_components(components: &[Number]) -> Self {
        match *components {
            [] => Self::Undefined,
            [number] => number.into(),
            _ => Self::Vector(components.into()).if_finite(),
        }
    }

    pub fn quaternion(components: &[Number]) -> Self {
        Self::Quaternion(components.into()).if_finite()
    }

    /// Undefined unless the rows are of one length.
    pub fn of_rows(rows: &[impl AsRef<[Number]>]) -> Self {
        let width = rows.first().map_or(0, |row| row.as_ref().len());
        if width == 0 || rows.iter().any(|row| row.as_ref().len() != width) {
            return Self::Undefined;
        }
        Matrix::from_fn(rows.len(), width, |row, column| rows[row].as_ref()[column]).into()
    }

    /// Undefined if an item is.
    pub fn list(items: impl IntoIterator<Item = Self>) -> Self {
        let items: Arc<[Self]> = items.into_iter().collect();
        if items.iter().all(Self::is_defined) { Self::List(items) } else { Self::Undefined }
    }

    fn if_finite(self) -> Self {
        if self.components().iter().all(Number::is_finite) { self } else { Self::Undefined }
    }

    pub fn is_defined(&self) -> bool {
        !matches!(self, Self::Undefined)
    }

    pub fn is_vector(&self) -> bool {
        matches!(self, Self::Vector(_))
    }

    /// Whether it can be added to its like and scaled, component by component.
    pub fn is_linear(&self) -> bool {
        matches!(self, Self::Number(_) | Self::Vector(_) | Self::Quaternion(_) | Self::Matrix(_))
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

    /// If it is one in the plane.
    pub fn vector(&self) -> Option<Vector> {
        match self {
            Self::Vector(parts) if parts.len() == 2 => Some(Vector::new(parts[0], parts[1])),
            _ => None,
        }
    }

    pub fn words(&self) -> Option<&str> {
        if let Self::Words(words) = self { Some(words) } else { None }
    }

    /// Those of a list or a set, and otherwise the value itself.
    pub fn items(&self) -> &[Self] {
        match self {
            Self::List(items) | Self::Set(items) => items,
            _ => std::slice::from_ref(self),
        }
    }

    /// What a variable runs through: the items of a list or a set, or the names of a table.
    pub fn members(&self) -> Option<Vec<Self>> {
        match self {
            Self::List(items) | Self::Set(items) => Some(items.to_vec()),
            Self::Table(entries) => Some(entries.iter().map(|(name, _)| (**name).into()).collect()),
            _ => None,
        }
    }

    /// Those of a table.
    pub fn entries(&self) -> &[(Name, Self)] {
        if let Self::Table(entries) = self { entries } else { &[] }
    }

    pub fn entry(&self, name: &str) -> Option<&Self> {
        self.entries().iter().find(|(own, _)| **own == *name).map(|(_, entry)| entry)
    }

    /// Those of a matrix.
    pub fn rows(&self) -> Vec<Vec<Number>> {
        let Self::Matrix(matrix) = self else { return Vec::new() };
        matrix.row_iter().map(|row| row.iter().copied().collect()).collect()
    }

    /// Those of a value that `is_linear`; of a matrix, column by column.
    pub fn components(&self) -> &[Number] {
        match self {
            Self::Number(number) => std::slice::from_ref(number),
            Self::Vector(parts) | Self::Quaternion(parts) => parts,
            Self::Matrix(matrix) => matrix.as_slice(),
            _ => &[],
        }
    }

    /// Every number in it, at any depth.
    pub fn numbers(&self) -> Vec<Number> {
        match self {
            Self::List(items) => items.iter().flat_map(Self::numbers).collect(),
            Self::Table(entries) => entries.iter().flat_map(|(_, entry)| entry.numbers()).collect(),
            _ => self.components().to_vec(),
        }
    }

    /// A value of the same form as this linear one.
    pub fn with_components(&self, components: &[Number]) -> Self {
        match self {
            Self::Quaternion(_) => Self::quaternion(components),
            Self::Matrix(own) => {
                Matrix::from_column_slice(own.nrows(), own.ncols(), components).into()
            }
            _ => Self::of_components(components),
        }
    }

    /// Changes every number in it.
    pub fn map(&self, change: impl Fn(Number) -> Number) -> Self {
        self.mapped(&change)
    }

    fn mapped(&self, change: &dyn Fn(Number) -> Number) -> Self {
        let each = |parts: &[Number]| parts.iter().map(|&part| change(part)).collect();
        match self {
            Self::Number(number) => change(*number).into(),
            Self::Vector(parts) => Self::Vector(each(parts)).if_finite(),
            Self::Quaternion(parts) => Self::Quaternion(each(parts)).if_finite(),
            Self::Matrix(matrix) => matrix.map(change).into(),
            Self::List(items) => Self::list(items.iter().map(|item| item.mapped(change))),
            Self::Table(entries) => Self::Table(
                entries.iter().map(|(name, entry)| (name.clone(), entry.mapped(change))).collect(),
            ),
            Self::Set(_) | Self::Words(_) | Self::None | Self::Undefined => self.clone(),
        }
    }

    /// Whether both are linear, and of one form and size.
    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Number(_), Self::Number(_)) | (Self::Quaternion(_), Self::Quaternion(_)) => true,
            (Self::Vector(a), Self::Vector(b)) => a.len() == b.len(),
            (Self::Matrix(a), Self::Matrix(b)) => a.shape() == b.shape(),
            _ => false,
        }
    }

    pub fn length(&self) -> Self {
        match self {
            Self::Number(_) | Self::Vector(_) | Self::Quaternion(_) => {
                norm(self.components()).into()
            }
            _ => Self::Undefined,
        }
    }

    /// Text that reads back as exactly this value, unless the value is approximate.
    pub fn exact_text(&self) -> Option<String> {
        self.text(Number::exact_text)
    }

    /// Text that reads back as this value, as nearly as a float allows.
    pub fn typed_text(&self) -> String {
        let write = |number: &Number| number.exact_text().or(Some(number.to_f64().to_string()));
        self.text(write).unwrap_or_default()
    }

    fn text(&self, write: fn(&Number) -> Option<String>) -> Option<String> {
        fn joined(parts: impl Iterator<Item = Option<String>>) -> Option<String> {
            Some(parts.collect::<Option<Vec<_>>>()?.join(", "))
        }
        let of_items = |items: &[Self]| joined(items.iter().map(|item| item.text(write)));
        let of_row = |row: &Vec<Number>| Some(format!("[{}]", joined(row.iter().map(write))?));
        let of_entry =
            |(name, entry): &(Name, Self)| Some(format!("{name} = {}", entry.text(write)?));
        Some(match self {
            Self::Number(number) => write(number)?,
            Self::Vector(parts) | Self::Quaternion(parts) => {
                format!("({})", joined(parts.iter().map(write))?)
            }
            Self::Matrix(_) => format!("[{}]", joined(self.rows().iter().map(of_row))?),
            Self::List(items) => format!("[{}]", of_items(items)?),
            Self::Set(members) => format!("{{{}}}", of_items(members)?),
            Self::Table(entries) => format!("{{{}}}", joined(entries.iter().map(of_entry))?),
            Self::Words(words) => words.to_string(),
            Self::None => "none".into(),
            Self::Undefined => return None,
        })
    }
}

impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::List(a), Self::List(b)) => a == b,
            (Self::Set(a), Self::Set(b)) => a.len() == b.len() && a.iter().all(|x| b.contains(x)),
            (Self::Table(a), Self::Table(b)) => {
                a.len() == b.len() && a.iter().all(|(name, entry)| other.entry(name) == Some(entry))
            }
            (Self::Words(a), Self::Words(b)) => a == b,
            (Self::None, Self::None) | (Self::Undefined, Self::Undefined) => true,
            _ => self.is_like(other) && self.components() == other.components(),
        }
    }
}

impl Serialize for Value {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Number(number) => number.serialize(serializer),
            Self::Vector(parts) | Self::Quaternion(parts) => parts.serialize(serializer),
            Self::Matrix(_) => self.rows().serialize(serializer),
            Self::List(items) | Self::Set(items) => items.serialize(serializer),
            Self::Table(entries) => serializer.collect_map(entries.iter().map(|(a, b)| (a, b))),
            Self::Words(words) => serializer.serialize_str(words),
            Self::None | Self::Undefined => serializer.serialize_none(),
        }
    }
}
