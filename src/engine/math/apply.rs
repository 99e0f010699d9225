//! What each function comes to. It is undefined if its arguments do not fit.

use nalgebra::Matrix2;

use super::{Conventions, Function, LONGEST_LIST, Matrix, Number, Value, heading, linear};

/// `round` takes at most so many decimals, on either side of the point.
const MOST_DECIMALS: i64 = 15;

impl Function {
    pub fn apply(self, arguments: &[Value], conventions: Conventions) -> Value {
        let numbers: Option<Vec<Number>> = arguments.iter().map(Value::number).collect();
        let value = numbers
            .and_then(|numbers| self.of_numbers(&numbers, conventions))
            .or_else(|| self.of_vectors(arguments, conventions))
            .or_else(|| self.of_matrices(arguments, conventions))
            .or_else(|| self.of_lists(arguments));
        value.unwrap_or(Value::Undefined)
    }

    fn of_numbers(self, arguments: &[Number], conventions: Conventions) -> Option<Value> {
        let degrees = |angle| conventions.to_degrees(angle);
        let angle = |y, x| conventions.angle(Number::atan2(y, x));
        let other_side = |x: Number| (Number::ONE - x * x).sqrt();
        let number = match (self, arguments) {
            (Self::Abs, &[x]) => x.abs(),
            (Self::Sign, &[x]) => x.sign(),
            (Self::Sqrt, &[x]) => x.sqrt(),
            (Self::Exp, &[x]) => x.exp(),
            (Self::Ln, &[x]) => x.ln(),
            (Self::Log2, &[x]) => x.log2(),
            (Self::Floor, &[x]) => x.floor(),
            (Self::Ceil, &[x]) => -(-x).floor(),
            (Self::Round, &[x]) => round(x, Number::ZERO)?,
            (Self::Round, &[x, decimals]) => round(x, decimals)?,
            (Self::Mod, &[a, b]) => a.modulo(b),
            (Self::Min, _) => arguments.iter().copied().reduce(Number::min)?,
            (Self::Max, _) => arguments.iter().copied().reduce(Number::max)?,
            (Self::Clamp, &[x, low, high]) if low <= high => x.max(low).min(high),
            (Self::Sin, &[x]) => degrees(x).sin_deg(),
            (Self::Cos, &[x]) => degrees(x).cos_deg(),
            (Self::Tan, &[x]) => degrees(x).sin_deg() / degrees(x).cos_deg(),
            (Self::Asin, &[x]) => angle(x, other_side(x)),
            (Self::Acos, &[x]) => angle(other_side(x), x),
            (Self::Atan, &[x]) => angle(x, Number::ONE),
            (Self::Atan2, &[y, x]) => angle(y, x),
            (Self::Wrap, &[x]) => {
                let half = conventions.angle(180.into());
                half - (half - x).modulo(half + half)
            }
            (Self::Heading, &[x]) => return Some(heading(degrees(x)).into()),
            (Self::Quaternion, [_, _, _, _]) => return Some(Value::quaternion(arguments)),
            (Self::Range, &[first, last]) => return range(first.whole()?, last.whole()?),
            _ => return None,
        };
        Some(number.into())
    }

    fn of_vectors(self, arguments: &[Value], conventions: Conventions) -> Option<Value> {
        use Value::{Number as Scalar, Quaternion, Vector};
        Some(match (self, arguments) {
            (Self::Length, [vector]) => vector.length(),
            (Self::Unit, [vector]) => vector.unit(),
            (Self::Clip, [vector, Scalar(most)]) if *most >= Number::ZERO => {
                let length = vector.length().number()?;
                if length > *most {
                    vector.map(|part| part / length * *most)
                } else {
                    vector.clone()
                }
            }
            (Self::Dot, [a, b]) => a.dot(b),
            (Self::Cross, [a @ Vector(_), b @ Vector(_)]) => a.cross(b),
            (Self::Lerp, [a, b, share @ Scalar(_)]) => a.plus(&b.plus(&a.negated()).times(share)),
            (Self::Whole, [value]) if value.is_linear() => {
                value.components().iter().all(|&part| part.rounded(0) == part).into()
            }
            (Self::Angle, [vector]) => {
                let vector = vector.vector()?;
                conventions.angle(Number::atan2(vector.y, vector.x)).into()
            }
            (Self::InFrame, [vector, forward]) => {
                let [cos, sin] = forward.vector()?.into();
                (Matrix2::new(cos, sin, -sin, cos) * vector.vector()?).into()
            }
            (Self::Rotate, [vector @ Vector(_), turn]) => {
                let columns = Conventions { rows: false, ..conventions };
                Self::Rotation.apply(std::slice::from_ref(turn), columns).times(vector)
            }
            (Self::Homogeneous, [Vector(parts)]) => {
                Value::of_components(&[parts, &[Number::ONE][..]].concat())
            }
            (Self::Quaternion, [Vector(axis), Scalar(angle)]) if axis.len() == 3 => {
                linear::quaternion(axis, conventions.to_degrees(*angle))
            }
            (Self::Conjugate, [Quaternion(q)]) => linear::conjugate(q),
            (Self::Inverse, [whole @ Quaternion(q)]) => {
                linear::conjugate(q).over(&whole.dot(whole))
            }
            (Self::Slerp, [from @ Quaternion(_), to @ Quaternion(_), Scalar(share)]) => {
                linear::slerp(from, to, *share)?
            }
            _ => return None,
        })
    }

    fn of_matrices(self, arguments: &[Value], conventions: Conventions) -> Option<Value> {
        use Value::{Number as Scalar, Quaternion, Vector};
        let oriented = |matrix: Matrix| if conventions.rows { matrix.transpose() } else { matrix };
        let matrix = match (self, arguments) {
            (Self::Matrix, rows) if rows.iter().all(Value::is_vector) => {
                return Some(Value::of_rows(&Vec::from_iter(rows.iter().map(Value::components))));
            }
            (Self::Transpose, [Value::Matrix(matrix)]) => matrix.transpose(),
            (Self::Det, [Value::Matrix(matrix)]) if matrix.is_square() => {
                return Some(linear::eliminated(matrix).0.into());
            }
            (Self::Inverse, [Value::Matrix(matrix)]) if matrix.is_square() => {
                linear::eliminated(matrix).1?
            }
            (Self::Homogeneous, [Value::Matrix(matrix)]) => linear::homogeneous(matrix),
            (Self::Scaling, [Vector(factors)]) => linear::scaling(factors),
            (Self::Translation, [Vector(offset)]) => oriented(linear::translation(offset)),
            (Self::Rotation, [Scalar(angle)]) => {
                oriented(linear::plane_rotation(conventions.to_degrees(*angle)))
            }
            (Self::Rotation, [Vector(axis), Scalar(angle)]) if axis.len() == 3 => {
                oriented(linear::axis_rotation(axis, conventions.to_degrees(*angle)))
            }
            (Self::Rotation, [Quaternion(q)]) => oriented(linear::quaternion_rotation(q)),
            _ => return None,
        };
        Some(matrix.into())
    }

    fn of_lists(self, arguments: &[Value]) -> Option<Value> {
        let items = match (self, arguments) {
            (Self::List, _) => return Some(Value::list(arguments.iter().cloned())),
            (Self::Which, _) => {
                let held: Vec<bool> = arguments.iter().map(Value::truth).collect::<Option<_>>()?;
                let places = (1..).zip(held).filter(|&(_, holds)| holds);
                return Some(Value::Set(places.map(|(place, _)| place.into()).collect()));
            }
            (_, [Value::List(items) | Value::Set(items)]) => items.to_vec(),
            (_, [Value::Table(entries)]) => entries.iter().map(|entry| entry.1.clone()).collect(),
            _ => return None,
        };
        let count = Value::from(items.len() as i64);
        let sum = || items.iter().cloned().reduce(|sum, next| sum.plus(&next));
        Some(match self {
            Self::Count => count,
            Self::Sum => sum().unwrap_or(0.into()),
            Self::Mean => sum().map_or(Value::None, |sum| sum.over(&count)),
            Self::Min | Self::Max => self.apply(&items, Conventions::default()),
            Self::ArgMin | Self::ArgMax => self.best_places(&arguments[0]).into_iter().next()?,
            Self::Set => {
                let is_first = |&(at, item): &(usize, &Value)| !items[..at].contains(item);
                let members = items.iter().enumerate().filter(is_first);
                Value::Set(members.map(|(_, item)| item.clone()).collect())
            }
            _ => return None,
        })
    }

    /// For `argmin` and `argmax`: the names or positions of all entries that tie for the best.
    pub fn best_places(self, entries: &Value) -> Vec<Value> {
        let extreme = if self == Self::ArgMin { Self::Min } else { Self::Max };
        let best = extreme.apply(std::slice::from_ref(entries), Conventions::default());
        let places: Vec<(Value, &Value)> = match entries {
            Value::List(items) => (1..).map(Value::from).zip(items.iter()).collect(),
            _ => entries.entries().iter().map(|(name, entry)| ((**name).into(), entry)).collect(),
        };
        places.into_iter().filter(|(_, entry)| **entry == best).map(|(place, _)| place).collect()
    }
}

/// Halves go away from zero.
fn round(x: Number, decimals: Number) -> Option<Number> {
    decimals.whole().filter(|decimals| decimals.abs() <= MOST_DECIMALS)?;
    let scale = Number::from(10).pow(decimals);
    let size = (x.abs() * scale + Number::ratio(1, 2)).floor() / scale;
    Some(if x < Number::ZERO { -size } else { size })
}

fn range(first: i64, last: i64) -> Option<Value> {
    let is_short = last.checked_sub(first)? < LONGEST_LIST as i64;
    is_short.then(|| Value::list((first..=last).map(Value::from)))
}

impl Value {
    /// `self[place]`: by name in a table, and otherwise by a number that counts from 1.
    pub fn item(&self, place: &Self) -> Option<Self> {
        if let Some(name) = place.words() {
            return self.entry(name).cloned();
        }
        let number = place.number()?;
        let whole = Some(number.rounded(0)).filter(|&whole| whole == number)?.whole()?;
        let at = usize::try_from(whole).ok()?.checked_sub(1)?;
        match self {
            _ if number.spread() >= 0.5 => None,
            Self::List(items) => items.get(at).cloned(),
            Self::Vector(parts) => parts.get(at).map(|&part| part.into()),
            Self::Matrix(_) => self.rows().get(at).map(|row| Self::Vector(row[..].into())),
            _ => None,
        }
    }

    /// x, y, z or w, as 0 to 3.
    pub fn component(&self, axis: usize) -> Option<Number> {
        match self {
            Self::Vector(parts) => parts.get(axis).copied(),
            Self::Quaternion(parts) => parts.get((axis + 1) % 4).copied(),
            _ => None,
        }
    }
}
