//! A number that is exact for as long as it can be, and otherwise knows how far off it may be.

mod angle;
mod arithmetic;
mod rough;

use std::cmp::Ordering;

use num_traits::{One, Zero};

use super::Exact;
use rough::Rough;

/// The floats of exact numbers decide a comparison unless they are this close, relatively.
const NEAR: f64 = 1e-9;

/// An undefined result, such as 1/0, has a float that is no number.
#[derive(Clone, Copy, Debug)]
pub struct Number {
    float: f64,
    form: Form,
}

#[derive(Clone, Copy, Debug)]
enum Form {
    Exact(Exact),
    Rough(Rough),
}

impl Number {
    pub const ZERO: Self = Self::of_whole(0);
    pub const ONE: Self = Self::of_whole(1);
    pub const INFINITY: Self = Self::beyond(f64::INFINITY);
    pub const UNDEFINED: Self = Self::beyond(f64::NAN);

    pub const fn of_whole(whole: i64) -> Self {
        Self { float: whole as f64, form: Form::Exact(Exact::whole(whole)) }
    }

    pub fn ratio(numerator: i64, denominator: i64) -> Self {
        let exact = Exact::ratio(numerator.into(), denominator.into());
        Self::or_else(exact, || Self::approximate(numerator as f64 / denominator as f64))
    }

    pub(super) fn or_else(exact: Option<Exact>, rough: impl FnOnce() -> Self) -> Self {
        exact.map_or_else(rough, |exact| Self { float: exact.to_f64(), form: Form::Exact(exact) })
    }

    pub fn to_f64(self) -> f64 {
        self.float
    }

    pub fn exact(&self) -> Option<&Exact> {
        if let Form::Exact(exact) = &self.form { Some(exact) } else { None }
    }

    pub fn fraction(&self) -> Option<(i64, i64)> {
        self.exact()?.fraction()
    }

    pub fn whole(&self) -> Option<i64> {
        self.fraction().filter(|&(_, below)| below == 1).map(|(above, _)| above)
    }

    pub fn is_defined(&self) -> bool {
        !self.float.is_nan()
    }

    pub fn is_finite(&self) -> bool {
        self.float.is_finite()
    }

    /// How the two compare, if that is certain.
    pub fn compare(self, other: Self) -> Option<Ordering> {
        let unsure_by = match (&self.form, &other.form) {
            (Form::Exact(_), Form::Exact(_)) => NEAR * self.float.abs().max(other.float.abs()),
            _ => self.spread() + other.spread(),
        };
        let gap = (self.float - other.float).abs();
        if gap > unsure_by || !gap.is_finite() {
            return self.float.partial_cmp(&other.float);
        } else if self.exact().is_some() && self.exact() == other.exact() {
            return Some(Ordering::Equal);
        }
        (self - other).exact()?.sign()
    }

    pub fn abs(self) -> Self {
        if self < Self::ZERO { -self } else { self }
    }

    pub fn min(self, other: Self) -> Self {
        match self.compare(other) {
            Some(Ordering::Greater) => other,
            Some(_) => self,
            None if !self.is_defined() || !other.is_defined() => Self::UNDEFINED,
            None => Self::worked([self, other], |[a, b]| a.min(b)),
        }
    }

    pub fn max(self, other: Self) -> Self {
        -(-self).min(-other)
    }

    pub fn sign(self) -> Self {
        match self.compare(Self::ZERO) {
            Some(order) => Self::from(order as i64),
            None => Self::ZERO.or_off_by(1.0, self),
        }
    }

    pub fn floor(self) -> Self {
        let nearest = self.rounded(0);
        match self.compare(nearest) {
            Some(Ordering::Less) => nearest - Self::ONE,
            Some(_) => nearest,
            None => nearest.or_off_by(self.spread().ceil(), self),
        }
    }

    /// It has the sign of `divisor`.
    pub fn modulo(self, divisor: Self) -> Self {
        self - divisor * (self / divisor).floor()
    }
}

impl From<i64> for Number {
    fn from(whole: i64) -> Self {
        if whole == i64::MIN { Self::approximate(whole as f64) } else { Self::of_whole(whole) }
    }
}

/// The best guess: numbers that rounding alone could have parted are equal. See `compare`.
impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        self.compare(*other).or_else(|| {
            let is_tie = (self.float - other.float).abs() <= NEAR * self.float.abs().max(1.0);
            if is_tie { Some(Ordering::Equal) } else { self.float.partial_cmp(&other.float) }
        })
    }
}

impl PartialEq for Number {
    fn eq(&self, other: &Self) -> bool {
        match (self.exact(), other.exact()) {
            (Some(own), Some(other)) => own == other,
            _ => self.partial_cmp(other) == Some(Ordering::Equal),
        }
    }
}

impl Zero for Number {
    fn zero() -> Self {
        Self::ZERO
    }

    fn is_zero(&self) -> bool {
        self.float == 0.0
    }
}

impl One for Number {
    fn one() -> Self {
        Self::ONE
    }
}

/// JSON gets `3`, not `3.0`, for a whole number, and has no infinity of its own.
impl serde::Serialize for Number {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.whole() {
            Some(whole) => serializer.serialize_i64(whole),
            None if self.float.is_infinite() => serializer.serialize_str(&self.float.to_string()),
            None => serializer.serialize_f64(self.float),
        }
    }
}
