//! A number that is exact for as long as it can be.

use std::cmp::Ordering;
use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};

use num_traits::{One, Zero};

use super::Exact;

/// Floats this close, relative to their size, are compared exactly or else called equal.
const NEAR: f64 = 1e-9;
/// A sum this small, relative to its terms, is what rounding left of zero.
const CANCELLED: f64 = 1e-13;
/// What a few roundings cost, relative to the size of the numbers.
const ROUNDED: f64 = 1e-15;
/// Beyond so many degrees, a float says too little about the angle.
const WIDEST_ANGLE: f64 = 1e9;

/// An undefined result, such as 1/0, is a float that is not finite.
#[derive(Clone, Copy, Debug)]
pub struct Number {
    float: f64,
    exact: Option<Exact>,
}

impl Number {
    pub const ZERO: Self = Self { float: 0.0, exact: Some(Exact::ZERO) };
    pub const ONE: Self = Self { float: 1.0, exact: Some(Exact::whole(1)) };

    pub const fn of_whole(whole: i64) -> Self {
        if whole == 0 {
            Self::ZERO
        } else {
            Self { float: whole as f64, exact: Some(Exact::whole(whole)) }
        }
    }

    pub fn approximate(float: f64) -> Self {
        // Adding zero turns −0 into 0.
        Self { float: float + 0.0, exact: None }
    }

    pub fn ratio(numerator: i64, denominator: i64) -> Self {
        let exact = Exact::ratio(numerator.into(), denominator.into());
        Self::or_else(exact, || numerator as f64 / denominator as f64)
    }

    pub(super) fn or_else(exact: Option<Exact>, float: impl FnOnce() -> f64) -> Self {
        match exact {
            Some(exact) => Self { float: exact.to_f64(), exact: Some(exact) },
            None => Self::approximate(float()),
        }
    }

    pub fn to_f64(self) -> f64 {
        self.float
    }

    pub fn exact(&self) -> Option<&Exact> {
        self.exact.as_ref()
    }

    pub fn fraction(&self) -> Option<(i64, i64)> {
        self.exact?.fraction()
    }

    pub fn whole(&self) -> Option<i64> {
        self.fraction().filter(|&(_, below)| below == 1).map(|(above, _)| above)
    }

    pub fn is_defined(&self) -> bool {
        self.float.is_finite()
    }

    /// Whether the two count as equal only because floats cannot tell them apart.
    pub fn only_seems_equal(self, other: Self) -> bool {
        self.float != 0.0 && (self.exact.is_none() || self.exact != other.exact) && self == other
    }

    /// How far this may be off, if it is a float that numbers of this `size` have all but cancelled to.
    pub fn blur(self, size: f64) -> Option<f64> {
        if self.exact.is_some() || self.float.abs() >= NEAR * size {
            return None;
        }
        Some(size * if self.float == 0.0 { CANCELLED } else { ROUNDED })
    }

    pub fn abs(self) -> Self {
        if self < Self::ZERO { -self } else { self }
    }

    pub fn min(self, other: Self) -> Self {
        if other < self { other } else { self }
    }

    pub fn max(self, other: Self) -> Self {
        if other > self { other } else { self }
    }

    pub fn sqrt(self) -> Self {
        Self::or_else(self.exact.and_then(|exact| exact.sqrt()), || self.float.sqrt())
    }

    /// Exact for whole and half exponents.
    pub fn pow(self, exponent: Self) -> Self {
        const LARGEST: u64 = 126;
        let exact = || {
            let (times, base) = match exponent.fraction()? {
                (times, 1) => (times, self.exact?),
                (times, 2) => (times, self.exact?.sqrt()?),
                _ if self.whole() == Some(1) => (1, self.exact?),
                _ => return None,
            };
            let base = if times < 0 { base.inverse()? } else { base };
            let times = Some(times.unsigned_abs()).filter(|&times| times <= LARGEST)?;
            (0..times).try_fold(Exact::whole(1), |power, _| power.times(&base))
        };
        Self::or_else(exact(), || self.float.powf(exponent.float))
    }

    /// The angle less its whole turns; undefined if it is too large to know where it points.
    pub fn within_a_turn(self) -> Self {
        match self.fraction() {
            Some((above, below)) => {
                let rest = i128::from(above) % (360 * i128::from(below));
                Self::or_else(Exact::ratio(rest, below.into()), || self.float % 360.0)
            }
            None if self.float.abs() > WIDEST_ANGLE => Self::approximate(f64::NAN),
            None => Self::approximate(self.float % 360.0),
        }
    }

    /// The cosine of this many degrees, exact at multiples of 15°.
    pub fn cos_deg(self) -> Self {
        let angle = self.within_a_turn();
        let Some(step) = (angle / 15.into()).whole() else {
            return Self::approximate(angle.float.to_radians().cos());
        };
        let root = |n: i64| Self::from(n).sqrt();
        let first_quadrant = |step: i64| match step {
            0 => Self::ONE,
            1 => (root(6) + root(2)) / 4.into(),
            2 => root(3) / 2.into(),
            3 => root(2) / 2.into(),
            4 => Self::ratio(1, 2),
            5 => (root(6) - root(2)) / 4.into(),
            _ => Self::ZERO,
        };
        match step.rem_euclid(24).min((-step).rem_euclid(24)) {
            step @ 0..=6 => first_quadrant(step),
            step => -first_quadrant(12 - step),
        }
    }

    pub fn sin_deg(self) -> Self {
        (Self::from(90) - self.within_a_turn()).cos_deg()
    }
}

impl From<i64> for Number {
    fn from(whole: i64) -> Self {
        Self::ratio(whole, 1)
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        let size = self.float.abs().max(other.float.abs());
        if !size.is_finite() || (self.float - other.float).abs() > NEAR * size {
            return self.float.partial_cmp(&other.float);
        }
        self.float.partial_cmp(&other.float)?;
        let gap = match (self.exact, other.exact) {
            (Some(a), Some(b)) if a != b => a.plus(&b.negated()),
            _ => None,
        };
        Some(gap.and_then(|gap| gap.sign()).unwrap_or(Ordering::Equal))
    }
}

impl PartialEq for Number {
    fn eq(&self, other: &Self) -> bool {
        self.partial_cmp(other) == Some(Ordering::Equal)
    }
}

impl Neg for Number {
    type Output = Self;
    fn neg(self) -> Self {
        Self { float: 0.0 - self.float, exact: self.exact.map(Exact::negated) }
    }
}

impl Add for Number {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::or_else(self.exact.zip(other.exact).and_then(|(a, b)| a.plus(&b)), || {
            let sum = self.float + other.float;
            if sum.abs() < CANCELLED * self.float.abs() { 0.0 } else { sum }
        })
    }
}

impl Sub for Number {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Mul for Number {
    type Output = Self;
    fn mul(self, other: Self) -> Self {
        let nothing = |a: Self, b: Self| a.exact == Some(Exact::ZERO) && b.is_defined();
        if nothing(self, other) || nothing(other, self) {
            return Self::ZERO;
        }
        let exact = self.exact.zip(other.exact).and_then(|(a, b)| a.times(&b));
        Self::or_else(exact, || self.float * other.float)
    }
}

impl Div for Number {
    type Output = Self;
    fn div(self, other: Self) -> Self {
        if self.exact == Some(Exact::ZERO) && other.is_defined() && other.float != 0.0 {
            return Self::ZERO;
        }
        let exact = self.exact.zip(other.exact).and_then(|(a, b)| a.times(&b.inverse()?));
        Self::or_else(exact, || self.float / other.float)
    }
}

macro_rules! assigning {
    ($($assign:ident $method:ident $operator:ident),*) => {$(
        impl $assign for Number {
            fn $method(&mut self, other: Self) {
                *self = self.$operator(other);
            }
        }
    )*};
}
assigning!(AddAssign add_assign add, SubAssign sub_assign sub, MulAssign mul_assign mul, DivAssign div_assign div);

impl std::iter::Sum for Number {
    fn sum<I: Iterator<Item = Self>>(numbers: I) -> Self {
        numbers.filter(|number| !number.is_zero()).fold(Self::ZERO, Add::add)
    }
}

impl Zero for Number {
    fn zero() -> Self {
        Self::ZERO
    }

    fn is_zero(&self) -> bool {
        self.float == 0.0 && self.exact.is_none_or(|exact| exact == Exact::ZERO)
    }
}

impl One for Number {
    fn one() -> Self {
        Self::ONE
    }
}

/// JSON gets `3`, not `3.0`, for a whole number.
impl serde::Serialize for Number {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.whole() {
            Some(whole) => serializer.serialize_i64(whole),
            None => serializer.serialize_f64(self.float),
        }
    }
}
