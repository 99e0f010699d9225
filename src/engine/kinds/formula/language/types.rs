//! The types of a formula's values.

use crate::base::message::{Message, message};
use crate::engine::math::{Name, Value};
use crate::engine::sorts::{self, Names, Sort};

#[derive(Clone, Debug, PartialEq)]
pub enum Type {
    Number,
    /// With so many components.
    Vector(usize),
    Quaternion,
    /// With so many rows and columns.
    Matrix(usize, usize),
    /// With its length, if that is the same for every team.
    List(Box<Type>, Option<usize>),
    /// Of some of these names.
    Set(Vec<Name>),
    /// For some of these names.
    Table(Vec<Name>, Box<Type>),
    Condition,
    /// One of these words, which need not be all that a student may choose from.
    Words(Vec<Name>),
    /// One of these names, which are.
    Choice(Vec<Name>),
}

fn distinct(names: impl IntoIterator<Item = Name>) -> Vec<Name> {
    let mut seen = std::collections::HashSet::new();
    names.into_iter().filter(|name| seen.insert(name.clone())).collect()
}

impl Type {
    pub fn of(value: &Value) -> Self {
        let names =
            |items: &[Value]| distinct(items.iter().filter_map(Value::words).map(Name::from));
        match value {
            Value::Vector(parts) => Self::Vector(parts.len()),
            Value::Quaternion(_) => Self::Quaternion,
            Value::Matrix(matrix) => Self::Matrix(matrix.nrows(), matrix.ncols()),
            Value::List(items) => match items.first() {
                Some(Value::Words(_)) => Self::Choice(names(items)),
                first => first.map_or(Self::Number, Self::of),
            }
            .list(Some(items.len())),
            Value::Set(members) => Self::Set(names(members)),
            Value::Table(entries) => Self::Table(
                entries.iter().map(|(name, _)| name.clone()).collect(),
                entries.first().map_or(Self::Number, |(_, entry)| Self::of(entry)).into(),
            ),
            Value::Words(_) if value.truth().is_some() => Self::Condition,
            Value::Words(words) => Self::Words(vec![words.clone()]),
            Value::Number(_) | Value::None | Value::Undefined => Self::Number,
        }
    }

    /// A list of these.
    pub fn list(self, length: Option<usize>) -> Self {
        Self::List(self.into(), length)
    }

    /// The words that it can be.
    pub fn words(&self) -> Option<Vec<Name>> {
        match self {
            Self::Condition => Some(vec!["yes".into(), "no".into()]),
            Self::Words(words) | Self::Choice(words) => Some(words.clone()),
            _ => None,
        }
    }

    /// The words that it can be or hold.
    pub fn names(&self) -> Option<Vec<Name>> {
        match self {
            Self::List(item, _) => item.words(),
            Self::Set(names) | Self::Table(names, _) => Some(names.clone()),
            _ => self.words(),
        }
    }

    /// This type with a step's `choices` for its words, if it has any.
    pub fn among(&self, choices: &Self) -> Self {
        match self {
            Self::List(_, length) => choices.clone().list(*length),
            Self::Set(_) => Self::Set(choices.words().unwrap_or_default()),
            _ => choices.clone(),
        }
    }

    /// Whether it has words that a student cannot know to choose from.
    pub fn needs_choices(&self) -> bool {
        match self {
            Self::List(item, _) => item.needs_choices(),
            _ => matches!(self, Self::Words(_)),
        }
    }

    /// What a variable takes that runs through it.
    pub fn variable(&self) -> Option<Self> {
        match self {
            Self::List(item, _) => Some((**item).clone()),
            Self::Set(names) | Self::Table(names, _) => Some(Self::Choice(names.clone())),
            _ => None,
        }
    }

    /// That of an answer, if a student can give one.
    pub fn sort(&self) -> Option<Sort> {
        let choices = |names: &[Name]| Names::of_choices(names.iter().cloned());
        Some(match self {
            Self::Number => Sort::NUMBER,
            Self::Vector(size) => Sort::of_numbers(*size).filter(|_| *size > 1)?,
            Self::Quaternion => sorts::Quaternion.into(),
            &Self::Matrix(rows, columns) => sorts::Matrix { rows, columns }.into(),
            Self::List(item, length) if **item == Self::Number => {
                sorts::NumberList { length: *length }.into()
            }
            Self::List(item, _) => {
                sorts::Sequence { names: choices(&item.words()?), or_none: false }.into()
            }
            Self::Set(names) => sorts::Set { names: choices(names), groups: [].into() }.into(),
            Self::Table(names, entry) if **entry == Self::Number => {
                sorts::Table::new(Names::new(names.iter().cloned())).into()
            }
            Self::Table(..) => return None,
            Self::Condition => Sort::YES_OR_NO,
            Self::Words(names) | Self::Choice(names) => sorts::Choice::Own(choices(names)).into(),
        })
    }

    pub fn described(&self) -> Message {
        match self {
            Self::Number => message!("type_number"),
            Self::Vector(2) => message!("formula_type_plane"),
            Self::Vector(3) => message!("formula_type_space"),
            Self::Vector(size) => message!("formula_type_vector", size = *size),
            Self::Quaternion => message!("formula_type_quaternion"),
            Self::Matrix(rows, columns) => {
                message!("formula_type_matrix", rows = *rows, columns = *columns)
            }
            Self::List(item, _) => match **item {
                Self::Number => message!("formula_type_numbers"),
                Self::Vector(_) => message!("formula_type_vectors"),
                _ if item.words().is_some() => message!("formula_type_names"),
                _ => message!("formula_type_list", item = item.described()),
            },
            Self::Set(_) => message!("formula_type_set"),
            Self::Table(_, entry) => message!("formula_type_table", entry = entry.described()),
            Self::Condition => message!("formula_type_condition"),
            Self::Words(_) | Self::Choice(_) => message!("formula_type_choice"),
        }
    }

    /// Whether it can be added to its like, and scaled.
    pub fn is_linear(&self) -> bool {
        matches!(self, Self::Number | Self::Vector(_) | Self::Quaternion | Self::Matrix(..))
    }

    /// The type of something that is either this or that, if they are alike.
    pub fn or(&self, other: &Self) -> Option<Self> {
        let names = || Some(distinct([self.names()?, other.names()?].concat()));
        Some(match (self, other) {
            _ if self == other => self.clone(),
            (Self::List(a, m), Self::List(b, n)) => a.or(b)?.list(m.filter(|_| m == n)),
            (Self::Set(_), Self::Set(_)) => Self::Set(names()?),
            (Self::Table(_, a), Self::Table(_, b)) => Self::Table(names()?, a.or(b)?.into()),
            (Self::Choice(_), words) | (words, Self::Choice(_)) if words.words().is_some() => {
                Self::Choice(names()?)
            }
            _ => Self::Words(distinct([self.words()?, other.words()?].concat())),
        })
    }
}
