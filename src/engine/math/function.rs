//! The functions that a teacher's formula can call. Angles are in degrees.

use nalgebra::Matrix2;
use num_traits::Zero;

use super::number::Number;
use super::value::{Value, heading};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Function {
    Abs,
    Sign,
    Sqrt,
    Exp,
    Ln,
    Floor,
    Ceil,
    Mod,
    Min,
    Max,
    Clamp,
    Whole,
    Sin,
    Cos,
    Tan,
    Asin,
    Acos,
    Atan,
    Atan2,
    Wrap,
    Length,
    Unit,
    Clip,
    Dot,
    Cross,
    Rotate,
    Heading,
    Angle,
    Sum,
    Mean,
    Count,
}

/// Each function, as a call of it looks.
const USAGES: [(Function, &str); 31] = [
    (Function::Abs, "abs(x)"),
    (Function::Sign, "sign(x)"),
    (Function::Sqrt, "sqrt(x)"),
    (Function::Exp, "exp(x)"),
    (Function::Ln, "ln(x)"),
    (Function::Floor, "floor(x)"),
    (Function::Ceil, "ceil(x)"),
    (Function::Mod, "mod(a, b)"),
    (Function::Min, "min(a, b)"),
    (Function::Max, "max(a, b)"),
    (Function::Clamp, "clamp(x, low, high)"),
    (Function::Whole, "whole(x)"),
    (Function::Sin, "sin(degrees)"),
    (Function::Cos, "cos(degrees)"),
    (Function::Tan, "tan(degrees)"),
    (Function::Asin, "asin(x)"),
    (Function::Acos, "acos(x)"),
    (Function::Atan, "atan(x)"),
    (Function::Atan2, "atan2(y, x)"),
    (Function::Wrap, "wrap(degrees)"),
    (Function::Length, "length(vector)"),
    (Function::Unit, "unit(vector)"),
    (Function::Clip, "clip(vector, most)"),
    (Function::Dot, "dot(vector, vector)"),
    (Function::Cross, "cross(vector, vector)"),
    (Function::Rotate, "rotate([x, y], degrees)"),
    (Function::Heading, "heading(degrees)"),
    (Function::Angle, "angle([x, y])"),
    (Function::Sum, "sum(list)"),
    (Function::Mean, "mean(list)"),
    (Function::Count, "count(list)"),
];

impl Function {
    pub fn all() -> impl Iterator<Item = Self> {
        USAGES.iter().map(|&(function, _)| function)
    }

    pub fn usage(self) -> &'static str {
        USAGES.iter().find(|(function, _)| *function == self).map_or("", |(_, usage)| usage)
    }

    pub fn name(self) -> &'static str {
        self.usage().split('(').next().unwrap_or_default()
    }

    /// Whether a student is likely to round its result.
    pub fn needs_calculator(self) -> bool {
        use Function::{
            Acos, Angle, Asin, Atan, Atan2, Cos, Exp, Heading, Ln, Sin, Sqrt, Tan, Unit,
        };
        matches!(
            self,
            Sqrt | Exp | Ln | Sin | Cos | Tan | Asin | Acos | Atan | Atan2 | Unit | Heading | Angle
        )
    }

    /// Undefined if the arguments do not fit.
    pub fn apply(self, arguments: &[Value]) -> Value {
        use Value::{List, Number as Scalar, Vector, Vector3};
        match (self, arguments) {
            (Self::Min | Self::Max, [List(items)]) => self.apply(items),
            (Self::Min, _) => extreme(arguments, Number::min),
            (Self::Max, _) => extreme(arguments, Number::max),
            (Self::Length, [vector]) => vector.length(),
            (Self::Unit, [vector]) => match vector.length() {
                Scalar(length) if length.is_zero() => vector.clone(),
                length => vector.over(&length),
            },
            (Self::Clip, [vector, Scalar(most)]) if *most >= Number::ZERO => {
                match vector.length() {
                    Scalar(length) if length > *most => vector.map(|part| part * *most / length),
                    _ => vector.clone(),
                }
            }
            (Self::Dot, [a, b]) => a.dot(b),
            (Self::Cross, [Vector(a), Vector(b)]) => (a.x * b.y - a.y * b.x).into(),
            (Self::Cross, [Vector3(a), Vector3(b)]) => a.cross(b).into(),
            (Self::Rotate, [Vector(vector), Scalar(angle)]) => {
                let (cos, sin) = (angle.cos_deg(), angle.sin_deg());
                (Matrix2::new(cos, -sin, sin, cos) * vector).into()
            }
            (Self::Angle, [Vector(vector)]) => direction(vector.y, vector.x),
            (Self::Sum, [List(items)]) => sum(items),
            (Self::Mean, [List(items)]) => sum(items).over(&count(items)),
            (Self::Count, [List(items)]) => count(items),
            (Self::Whole, [value]) if !value.components().is_empty() => {
                value.components().iter().all(|&part| floor(part) == part).into()
            }
            (Self::Atan2, [Scalar(y), Scalar(x)]) => direction(*y, *x),
            (Self::Mod, [Scalar(a), Scalar(b)]) => modulo(*a, *b).into(),
            (Self::Clamp, [Scalar(x), Scalar(low), Scalar(high)]) if low <= high => {
                x.max(*low).min(*high).into()
            }
            (_, [Scalar(number)]) => self.of_number(*number),
            _ => Value::Undefined,
        }
    }

    fn of_number(self, x: Number) -> Value {
        let other_side = || (Number::ONE - x * x).sqrt();
        match self {
            Self::Abs => x.abs().into(),
            Self::Sign => (i64::from(x > Number::ZERO) - i64::from(x < Number::ZERO)).into(),
            Self::Sqrt => x.sqrt().into(),
            Self::Exp if x.is_zero() => Number::ONE.into(),
            Self::Exp => Number::approximate(x.to_f64().exp()).into(),
            Self::Ln if x.whole() == Some(1) => Number::ZERO.into(),
            Self::Ln => Number::approximate(x.to_f64().ln()).into(),
            Self::Floor => floor(x).into(),
            Self::Ceil => (-floor(-x)).into(),
            Self::Sin => x.sin_deg().into(),
            Self::Cos => x.cos_deg().into(),
            Self::Tan => (x.sin_deg() / x.cos_deg()).into(),
            Self::Asin => direction(x, other_side()),
            Self::Acos => direction(other_side(), x),
            Self::Atan => direction(x, Number::ONE),
            Self::Wrap => (Number::from(180) - modulo(Number::from(180) - x, 360.into())).into(),
            Self::Heading => heading(x).into(),
            _ => Value::Undefined,
        }
    }
}

fn extreme(values: &[Value], pick: fn(Number, Number) -> Number) -> Value {
    let numbers: Option<Vec<Number>> = values.iter().map(Value::number).collect();
    let picked = numbers.and_then(|numbers| numbers.into_iter().reduce(pick));
    picked.map_or(Value::Undefined, Value::from)
}

fn sum(items: &[Value]) -> Value {
    items.iter().cloned().reduce(|sum, next| sum.plus(&next)).unwrap_or(Value::Undefined)
}

fn count(items: &[Value]) -> Value {
    (items.len() as i64).into()
}

fn floor(x: Number) -> Number {
    let nearest = x.rounded(0);
    if nearest <= x { nearest } else { nearest - Number::ONE }
}

/// It has the sign of `b`.
fn modulo(a: Number, b: Number) -> Number {
    const MOST_TIMES: f64 = 1e9;
    let times = floor(a / b);
    // Of a float this large, no digit of the remainder is known.
    if (a / b).exact().is_none() && times.to_f64().abs() > MOST_TIMES {
        return Number::approximate(f64::NAN);
    }
    if times.is_defined() && a / b == times { Number::ZERO } else { a - b * times }
}

/// The angle of (x, y) in (−180°, 180°], exact at multiples of 15°. The zero vector has none.
fn direction(y: Number, x: Number) -> Value {
    let degrees = y.to_f64().atan2(x.to_f64()).to_degrees();
    if !degrees.is_finite() || (x.is_zero() && y.is_zero()) {
        return Value::Undefined;
    }
    let nearest = Number::from((degrees / 15.0).round() as i64 * 15);
    let is_exact = y * nearest.cos_deg() == x * nearest.sin_deg();
    if is_exact { nearest } else { Number::approximate(degrees) }.into()
}
