//! What type of value each operation takes and gives.

use super::syntax::Operation;
use super::types::Type;
use crate::engine::math::{Comparison, Function};

/// No matrix has more rows or columns.
pub const LARGEST_MATRIX: usize = 8;

/// `None` if the operation cannot take these parts.
pub fn result(operation: &Operation, parts: &[Type]) -> Option<Type> {
    use Operation as O;
    use Type::{Condition, List, Matrix, Number, Quaternion, Table, Vector};
    Some(match (operation, parts) {
        (O::Negative, [a]) if a.is_linear() => a.clone(),
        (O::Sum | O::Difference, [a, b]) if a == b && a.is_linear() => a.clone(),
        (O::Product, [Number, a] | [a, Number]) if a.is_linear() => a.clone(),
        (O::Product, [Matrix(rows, m), Matrix(n, columns)]) if m == n => Matrix(*rows, *columns),
        (O::Product, [Matrix(size, m), Vector(n)] | [Vector(m), Matrix(n, size)]) if m == n => {
            if *size == 1 {
                Number
            } else {
                Vector(*size)
            }
        }
        (O::Product, [Quaternion, Quaternion]) => Quaternion,
        (O::Quotient, [a, Number]) if a.is_linear() => a.clone(),
        (O::Power, [Number, Number]) => Number,
        (O::Compare(_), [Number, Number]) => Condition,
        (O::Compare(Comparison::Equal | Comparison::Unequal), [a, b]) => {
            a.or(b).map(|_| Condition)?
        }
        (O::Not, [Condition]) | (O::And | O::Or, [Condition, Condition]) => Condition,
        (O::If, [Condition, a, b]) => a.or(b)?,
        (O::Tuple, [Number, ..]) => {
            let fits = (2..=4).contains(&parts.len()) && common(parts).is_some();
            fits.then_some(Vector(parts.len()))?
        }
        (O::Tuple, _) => common(parts)?.list(Some(parts.len())),
        (O::Component(axis), [Vector(size)]) if axis < size => Number,
        (O::Component(_), [Quaternion]) | (O::Item, [Vector(_), Number]) => Number,
        (O::Item, [List(item, _), Number]) => (**item).clone(),
        (O::Item, [Matrix(_, columns), Number]) => Vector(*columns),
        (O::Item, [Table(_, entry), name]) if name.words().is_some() => (**entry).clone(),
        (O::Call(function), _) => of_numbers(*function, parts)
            .or(of_matrices(*function, parts))
            .or(of_lists(*function, parts))?,
        _ => return None,
    })
}

/// The type that all of them have.
fn common(types: &[Type]) -> Option<Type> {
    types.iter().try_fold(types.first()?.clone(), |so_far, next| so_far.or(next))
}

/// Of numbers and vectors.
fn of_numbers(function: Function, arguments: &[Type]) -> Option<Type> {
    use Function as F;
    use Type::{Condition, Number, Quaternion, Vector};
    Some(match (function, arguments) {
        (F::Abs | F::Sign | F::Sqrt | F::Exp | F::Ln | F::Log2, [Number])
        | (F::Floor | F::Ceil | F::Round | F::Wrap, [Number])
        | (F::Sin | F::Cos | F::Tan | F::Asin | F::Acos | F::Atan, [Number])
        | (F::Mod | F::Atan2 | F::Round, [Number, Number])
        | (F::Clamp, [Number, Number, Number])
        | (F::Length, [Vector(_) | Quaternion])
        | (F::Cross, [Vector(2), Vector(2)])
        | (F::Angle, [Vector(2)]) => Number,
        (F::Min | F::Max, [Number, _, ..]) => common(arguments)?,
        (F::Dot, [a @ (Vector(_) | Quaternion), b]) if a == b => Number,
        (F::Unit, [a @ (Vector(_) | Quaternion)]) | (F::Clip, [a @ Vector(_), Number]) => a.clone(),
        (F::Lerp, [a, b, Number]) if a == b && a.is_linear() => a.clone(),
        (F::Cross, [Vector(3), Vector(3)]) => Vector(3),
        (F::Rotate, [Vector(2), Number]) | (F::Heading, [Number]) => Vector(2),
        (F::Whole, [a]) if a.is_linear() => Condition,
        _ => return None,
    })
}

/// Of matrices and quaternions.
fn of_matrices(function: Function, arguments: &[Type]) -> Option<Type> {
    use Function as F;
    use Type::{Matrix, Number, Quaternion, Vector};
    let found = match (function, arguments) {
        (F::Matrix, [Vector(columns), ..]) => {
            common(arguments).map(|_| Matrix(arguments.len(), *columns))?
        }
        (F::Transpose, &[Matrix(rows, columns)]) => Matrix(columns, rows),
        (F::Det, [Matrix(m, n)]) if m == n => Number,
        (F::Inverse, &[Matrix(m, n)]) if m == n => Matrix(m, n),
        (F::Rotation, [Number]) => Matrix(2, 2),
        (F::Rotation, [Vector(3), Number] | [Quaternion]) => Matrix(3, 3),
        (F::Scaling, &[Vector(size)]) => Matrix(size, size),
        (F::Translation, &[Vector(size)]) => Matrix(size + 1, size + 1),
        (F::Homogeneous, &[Matrix(m, n)]) if m == n => Matrix(m + 1, n + 1),
        (F::Homogeneous, &[Vector(size)]) => Vector(size + 1),
        (F::Quaternion, [Vector(3), Number] | [Number, Number, Number, Number])
        | (F::Conjugate | F::Inverse, [Quaternion])
        | (F::Slerp, [Quaternion, Quaternion, Number]) => Quaternion,
        (F::Rotate, [Vector(3), Quaternion]) => Vector(3),
        _ => return None,
    };
    let is_too_large = matches!(found, Matrix(size, _) | Vector(size) if size > LARGEST_MATRIX);
    (!is_too_large).then_some(found)
}

/// Of lists, sets and tables.
fn of_lists(function: Function, arguments: &[Type]) -> Option<Type> {
    use Function as F;
    use Type::{Choice, List, Number, Set, Table};
    Some(match (function, arguments) {
        (F::List, _) => common(arguments)?.list(Some(arguments.len())),
        (F::Range, [Number, Number]) => Number.list(None),
        (F::Set, [List(item, _)]) => Set(item.words()?),
        (F::Count, [List(..) | Set(_) | Table(..)]) => Number,
        (F::Sum | F::Mean, [List(item, _) | Table(_, item)]) if item.is_linear() => {
            (**item).clone()
        }
        (F::Min | F::Max, [List(item, _) | Table(_, item)]) if **item == Number => Number,
        (F::ArgMin | F::ArgMax, [List(item, _)]) if **item == Number => Number,
        (F::ArgMin | F::ArgMax, [Table(names, item)]) if **item == Number => Choice(names.clone()),
        _ => return None,
    })
}
