//! Arithmetic on vectors, matrices and quaternions. What does not fit together is undefined.
//!
//! nalgebra does the products. Its inverses and quaternions need a float for their scalar, and
//! would lose exactness, so those are written out here.

use nalgebra::{DVector, Matrix3, Vector3};

use super::{Matrix, Number, Value};

impl Value {
    pub fn negated(&self) -> Self {
        if self.is_linear() { self.map(|number| -number) } else { Self::Undefined }
    }

    pub fn plus(&self, other: &Self) -> Self {
        match (self, other) {
            (Self::Number(a), Self::Number(b)) => (*a + *b).into(),
            _ if self.is_like(other) => {
                let sums = self.components().iter().zip(other.components()).map(|(&a, &b)| a + b);
                self.with_components(&sums.collect::<Vec<_>>())
            }
            _ => Self::Undefined,
        }
    }

    pub fn times(&self, other: &Self) -> Self {
        let column = DVector::from_column_slice;
        match (self, other) {
            (scaled, Self::Number(factor)) | (Self::Number(factor), scaled)
                if scaled.is_linear() =>
            {
                scaled.map(|part| part * *factor)
            }
            (Self::Matrix(a), Self::Matrix(b)) if a.ncols() == b.nrows() => (&**a * &**b).into(),
            (Self::Matrix(a), Self::Vector(v)) if a.ncols() == v.len() => {
                Self::of_components((&**a * column(v)).as_slice())
            }
            (Self::Vector(v), Self::Matrix(a)) if a.nrows() == v.len() => {
                Self::of_components(a.tr_mul(&column(v)).as_slice())
            }
            (Self::Quaternion(q), Self::Quaternion(r)) => {
                let ((s, u), (t, v)) = (split(q), split(r));
                joined(s * t - u.dot(&v), v * s + u * t + u.cross(&v))
            }
            _ => Self::Undefined,
        }
    }

    pub fn over(&self, other: &Self) -> Self {
        match other {
            Self::Number(divisor) if self.is_linear() => self.map(|part| part / *divisor),
            _ => Self::Undefined,
        }
    }

    pub fn dot(&self, other: &Self) -> Self {
        match (self, other) {
            (Self::Vector(a), Self::Vector(b)) | (Self::Quaternion(a), Self::Quaternion(b))
                if a.len() == b.len() =>
            {
                a.iter().zip(b.iter()).map(|(&a, &b)| a * b).sum::<Number>().into()
            }
            _ => Self::Undefined,
        }
    }

    /// A number in the plane, and a vector in space.
    pub fn cross(&self, other: &Self) -> Self {
        match (self.components(), other.components()) {
            (&[a, b], &[c, d]) => (a * d - b * c).into(),
            (a @ [_, _, _], b @ [_, _, _]) => {
                Self::of_components(space(a).cross(&space(b)).as_slice())
            }
            _ => Self::Undefined,
        }
    }

    /// The zero vector stays as it is.
    pub fn unit(&self) -> Self {
        match self.length() {
            Self::Number(length) if length.whole() == Some(0) => self.clone(),
            Self::Number(length) if length == Number::ZERO => {
                self.map(|part| Number::ZERO.or_off_by(1.0, part))
            }
            length => self.over(&length),
        }
    }
}

fn space(components: &[Number]) -> Vector3<Number> {
    Vector3::from_column_slice(components)
}

/// A quaternion's scalar and vector parts.
fn split(quaternion: &[Number]) -> (Number, Vector3<Number>) {
    (quaternion[0], space(&quaternion[1..]))
}

fn joined(w: Number, v: Vector3<Number>) -> Value {
    Value::quaternion(&[w, v.x, v.y, v.z])
}

pub fn conjugate(quaternion: &[Number]) -> Value {
    let (w, v) = split(quaternion);
    joined(w, -v)
}

/// It has a component that is undefined if the axis is zero.
fn unit_axis(axis: &[Number]) -> Vector3<Number> {
    let axis = space(axis);
    axis / axis.dot(&axis).sqrt()
}

pub fn quaternion(axis: &[Number], degrees: Number) -> Value {
    let half = degrees / 2.into();
    joined(half.cos_deg(), unit_axis(axis) * half.sin_deg())
}

/// At an even pace from `from` to `to`, the short way.
pub fn slerp(from: &Value, to: &Value, share: Number) -> Option<Value> {
    let (from, to) = (from.unit(), to.unit());
    let cos = from.dot(&to).number()?;
    // At a right angle both ways are as short, and the one that was written is taken.
    let way = if cos.compare(Number::ZERO)?.is_lt() { -Number::ONE } else { Number::ONE };
    let sin = (Number::ONE - cos * cos).sqrt();
    if sin == Number::ZERO {
        return Some(from);
    }
    let angle = Number::atan2(sin, cos * way);
    let weight = |share: Number| (share * angle).sin_deg() / sin;
    let [first, second] = [weight(Number::ONE - share), way * weight(share)].map(Value::from);
    Some(from.times(&first).plus(&to.times(&second)))
}

pub fn plane_rotation(degrees: Number) -> Matrix {
    let (cos, sin) = (degrees.cos_deg(), degrees.sin_deg());
    Matrix::from_row_slice(2, 2, &[cos, -sin, sin, cos])
}

/// The matrix that takes u to v × u.
fn crossing(v: Vector3<Number>) -> Matrix3<Number> {
    let zero = Number::ZERO;
    Matrix3::new(zero, -v.z, v.y, v.z, zero, -v.x, -v.y, v.x, zero)
}

/// Rodrigues' formula.
pub fn axis_rotation(axis: &[Number], degrees: Number) -> Matrix {
    let turn = crossing(unit_axis(axis));
    dynamic(turn * degrees.sin_deg() + turn * turn * (Number::ONE - degrees.cos_deg()))
}

/// The quaternion may have any length but zero.
pub fn quaternion_rotation(quaternion: &[Number]) -> Matrix {
    let (w, v) = split(quaternion);
    let turn = crossing(v);
    dynamic((turn * w + turn * turn) * (Number::from(2) / (w * w + v.dot(&v))))
}

/// The rotation that differs by this much from none.
fn dynamic(change: Matrix3<Number>) -> Matrix {
    Matrix::identity(3, 3) + Matrix::from_column_slice(3, 3, change.as_slice())
}

pub fn scaling(factors: &[Number]) -> Matrix {
    Matrix::from_diagonal(&DVector::from_column_slice(factors))
}

pub fn translation(offset: &[Number]) -> Matrix {
    let size = offset.len();
    let mut matrix = Matrix::identity(size + 1, size + 1);
    matrix.view_mut((0, size), (size, 1)).copy_from_slice(offset);
    matrix
}

pub fn homogeneous(matrix: &Matrix) -> Matrix {
    let mut larger = Matrix::identity(matrix.nrows() + 1, matrix.ncols() + 1);
    larger.view_mut((0, 0), matrix.shape()).copy_from(matrix);
    larger
}

/// The determinant of a square matrix and its inverse, if it has one, by Gauss and Jordan.
pub fn eliminated(matrix: &Matrix) -> (Number, Option<Matrix>) {
    let size = matrix.nrows();
    let mut both = matrix.clone().resize_horizontally(2 * size, Number::ZERO);
    both.columns_mut(size, size).fill_with_identity();
    let mut determinant = Number::ONE;
    for at in 0..size {
        let weight = |row: &usize| both[(*row, at)].to_f64().abs();
        let heaviest = (at..size).max_by(|a, b| weight(a).total_cmp(&weight(b))).unwrap_or(at);
        both.swap_rows(at, heaviest);
        let pivot = both[(at, at)];
        determinant *= if heaviest == at { pivot } else { -pivot };
        if pivot == Number::ZERO {
            return (determinant, None);
        }
        let line = both.row(at) / pivot;
        for row in 0..size {
            let reduced = both.row(row) - &line * both[(row, at)];
            both.set_row(row, if row == at { &line } else { &reduced });
        }
    }
    (determinant, Some(both.columns(size, size).into()))
}
