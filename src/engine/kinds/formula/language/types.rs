//! What sort of value each operation takes and gives.

use super::syntax::Operation;
use crate::base::message::{Message, message};
use crate::engine::math::{Comparison, Function, Value};
use crate::engine::working::Shape;

#[derive(Clone, Debug, PartialEq)]
pub enum Type {
    Number,
    /// With so many components.
    Vector(usize),
    List(Box<Type>),
    Condition,
    /// One of these words.
    Choice(Vec<String>),
}

impl Type {
    pub fn of(value: &Value) -> Self {
        match value {
            Value::List(items) => {
                Self::List(Box::new(items.first().map_or(Self::Number, Self::of)))
            }
            Value::Words(_) if value.truth().is_some() => Self::Condition,
            Value::Words(words) => Self::Choice(vec![words.to_string()]),
            _ if value.is_vector() => Self::Vector(value.components().len()),
            _ => Self::Number,
        }
    }

    /// The words that it can be.
    pub fn words(&self) -> Option<Vec<String>> {
        match self {
            Self::Condition => Some(vec!["yes".into(), "no".into()]),
            Self::Choice(words) => Some(words.clone()),
            _ => None,
        }
    }

    /// That of an answer. A list is none.
    pub fn shape(&self) -> Option<Shape> {
        match self {
            Self::Number => Some(Shape::Number),
            Self::Vector(dimensions) => Shape::of_dimensions(*dimensions),
            Self::Condition => Some(Shape::YES_OR_NO),
            Self::Choice(words) => Some(Shape::State(words.clone())),
            Self::List(_) => None,
        }
    }

    pub fn described(&self) -> Message {
        match self {
            Self::Number => message!("type_number"),
            Self::Vector(2) => message!("formula_type_plane"),
            Self::Vector(_) => message!("formula_type_space"),
            Self::List(item) if **item == Self::Number => message!("formula_type_numbers"),
            Self::List(_) => message!("formula_type_vectors"),
            Self::Condition => message!("formula_type_condition"),
            Self::Choice(_) => message!("formula_type_choice"),
        }
    }

    fn is_numeric(&self) -> bool {
        matches!(self, Self::Number | Self::Vector(_))
    }

    /// The type of something that is either this or that.
    fn or(&self, other: &Self) -> Option<Self> {
        if self == other {
            return Some(self.clone());
        }
        let mut words = [self.words()?, other.words()?].concat();
        words.sort();
        words.dedup();
        Some(Self::Choice(words))
    }
}

/// `None` if the operation cannot take these parts.
pub fn result(operation: &Operation, parts: &[Type]) -> Option<Type> {
    use Type::{Condition, List, Number, Vector};
    let same = |found: &Type| Some(found.clone());
    match (operation, parts) {
        (Operation::Negative, [a]) if a.is_numeric() => same(a),
        (Operation::Sum | Operation::Difference, [a, b]) if a == b && a.is_numeric() => same(a),
        (Operation::Product, [Number, a] | [a, Number]) if a.is_numeric() => same(a),
        (Operation::Quotient, [a, Number]) if a.is_numeric() => same(a),
        (Operation::Power, [Number, Number]) => Some(Number),
        (Operation::Compare(_), [Number, Number]) => Some(Condition),
        (Operation::Compare(Comparison::Equal | Comparison::Unequal), [a, b]) => {
            a.or(b).map(|_| Condition)
        }
        (Operation::Not, [Condition]) => Some(Condition),
        (Operation::And | Operation::Or, [Condition, Condition]) => Some(Condition),
        (Operation::If, [Condition, a, b]) => a.or(b),
        (Operation::Tuple, [Number, Number] | [Number, Number, Number]) => {
            Some(Vector(parts.len()))
        }
        (Operation::Tuple, [first @ Vector(_), others @ ..])
            if others.iter().all(|other| other == first) =>
        {
            Some(List(Box::new(first.clone())))
        }
        (Operation::Component(axis), [Vector(dimensions)]) if axis < dimensions => Some(Number),
        (Operation::Item, [List(item), Number]) => same(item),
        (Operation::Call(function), _) => result_of_call(*function, parts),
        _ => None,
    }
}

fn result_of_call(function: Function, arguments: &[Type]) -> Option<Type> {
    use Function as F;
    use Type::{Condition, List, Number, Vector};
    Some(match (function, arguments) {
        (F::Abs | F::Sign | F::Sqrt | F::Exp | F::Ln | F::Floor | F::Ceil | F::Wrap, [Number])
        | (F::Sin | F::Cos | F::Tan | F::Asin | F::Acos | F::Atan, [Number])
        | (F::Mod | F::Atan2, [Number, Number])
        | (F::Clamp, [Number, Number, Number])
        | (F::Length, [Vector(_)])
        | (F::Cross, [Vector(2), Vector(2)])
        | (F::Angle, [Vector(2)])
        | (F::Count, [List(_)]) => Number,
        (F::Min | F::Max, [List(item)]) if **item == Number => Number,
        (F::Min | F::Max, [_, _, ..]) if arguments.iter().all(|argument| *argument == Number) => {
            Number
        }
        (F::Dot, [Vector(a), Vector(b)]) if a == b => Number,
        (F::Unit, [Vector(dimensions)]) | (F::Clip, [Vector(dimensions), Number]) => {
            Vector(*dimensions)
        }
        (F::Cross, [Vector(3), Vector(3)]) => Vector(3),
        (F::Rotate, [Vector(2), Number]) | (F::Heading, [Number]) => Vector(2),
        (F::Sum | F::Mean, [List(item)]) => (**item).clone(),
        (F::Whole, [Number | Vector(_)]) => Condition,
        _ => return None,
    })
}
