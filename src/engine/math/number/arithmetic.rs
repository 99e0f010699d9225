//! Sums, products and powers: exact if they can be, and else rough.

use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};

use super::rough::{Origin, small};
use super::{Exact, Form, Number};

/// A sum this small, relative to its terms, is what rounding left of zero.
const CANCELLED: f64 = 1e-14;

impl Number {
    pub fn pi() -> Self {
        let origin = Origin::Pi { above: 1, below: 1, power: 1 };
        Self::approximate(std::f64::consts::PI).with_origin(origin)
    }

    /// The fraction that this is of π, if it is one.
    pub fn share_of_pi(&self) -> Option<Self> {
        self.as_power_of_pi().filter(|&(_, power)| power == 1).map(|(share, _)| share)
    }

    /// A factor, and the power of π that it is a factor of.
    fn as_power_of_pi(&self) -> Option<(Self, i8)> {
        match self.origin() {
            Origin::Pi { above, below, power } => {
                Some((Self::ratio(above.into(), below.into()), power))
            }
            _ => self.exact().map(|_| (*self, 0)),
        }
    }

    /// A rough result of `inputs`, with what `combine` knows of its factor and its power of π.
    fn keeping_pi(
        self,
        inputs: [Self; 2],
        combine: impl Fn((Self, i8), (Self, i8)) -> Option<(Self, i8)>,
    ) -> Self {
        let has_pi = inputs.iter().any(|input| matches!(input.origin(), Origin::Pi { .. }));
        let known = || {
            let (factor, power) =
                combine(inputs[0].as_power_of_pi()?, inputs[1].as_power_of_pi()?)?;
            if power == 0 || factor.is_exactly(0) {
                return Some(factor);
            }
            let (above, below) = factor.fraction()?;
            Some(self.with_origin(Origin::Pi { above: small(above)?, below: small(below)?, power }))
        };
        if has_pi { known().unwrap_or(self) } else { self }
    }

    fn is_exactly(&self, whole: i64) -> bool {
        self.float == whole as f64 && self.whole() == Some(whole)
    }

    /// A number that may be zero has a root, on whichever side of zero its float fell.
    pub fn sqrt(self) -> Self {
        Self::or_else(self.exact().and_then(Exact::sqrt), || match self < Self::ZERO {
            true => Self::UNDEFINED,
            false => Self::worked([self], |[x]| x.abs().sqrt()),
        })
    }

    /// Exact for whole and half exponents.
    pub fn pow(self, exponent: Self) -> Self {
        const LARGEST: u64 = 126;
        let exact = || {
            let (times, base) = match exponent.fraction()? {
                (times, 1) => (times, *self.exact()?),
                (times, 2) => (times, self.exact()?.sqrt()?),
                _ if self.is_exactly(1) => (1, *self.exact()?),
                _ => return None,
            };
            let base = if times < 0 { base.inverse()? } else { base };
            let times = Some(times.unsigned_abs()).filter(|&times| times <= LARGEST)?;
            (0..times).try_fold(Exact::whole(1), |power, _| power.times(&base))
        };
        Self::or_else(exact(), || Self::worked([self, exponent], |[a, b]| a.powf(b)))
    }

    pub fn exp(self) -> Self {
        if self.is_exactly(0) { Self::ONE } else { Self::worked([self], |[x]| x.exp()) }
    }

    pub fn ln(self) -> Self {
        if self.is_exactly(1) { Self::ZERO } else { Self::worked([self], |[x]| x.ln()) }
    }

    /// Exact for powers of two.
    pub fn log2(self) -> Self {
        let rough = Self::worked([self], |[x]| x.log2());
        let whole = rough.rounded(0);
        let is_power = self.exact().is_some() && Self::from(2).pow(whole).exact() == self.exact();
        if is_power { whole } else { rough }
    }
}

impl Neg for Number {
    type Output = Self;
    fn neg(self) -> Self {
        let form = match self.form {
            Form::Exact(exact) => Form::Exact(exact.negated()),
            Form::Rough(rough) => Form::Rough(rough.negated()),
        };
        Self { float: 0.0 - self.float, form }
    }
}

impl Add for Number {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        if self.is_exactly(0) {
            return other;
        } else if other.is_exactly(0) {
            return self;
        }
        Self::or_else(self.exact().zip(other.exact()).and_then(|(a, b)| a.plus(b)), || {
            if self.is_twin_of(-other) {
                return Self::ZERO;
            }
            let mut sum = Self::worked([self, other], |[a, b]| a + b);
            if sum.float.abs() < CANCELLED * self.float.abs() {
                sum.float = 0.0;
            }
            sum.keeping_direction(self, other)
                .keeping_pi([self, other], |(a, m), (b, n)| (m == n).then(|| (a + b, m)))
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
        for (factor, rest) in [(&self, &other), (&other, &self)] {
            if factor.is_exactly(1) {
                return *rest;
            } else if factor.is_exactly(0) && rest.is_finite() {
                return Self::ZERO;
            }
        }
        Self::or_else(self.exact().zip(other.exact()).and_then(|(a, b)| a.times(b)), || {
            Self::worked([self, other], |[a, b]| a * b)
                .keeping_pi([self, other], |(a, m), (b, n)| Some((a * b, m.checked_add(n)?)))
        })
    }
}

impl Div for Number {
    type Output = Self;
    fn div(self, other: Self) -> Self {
        if other.float == 0.0 || !other.is_defined() {
            return Self::UNDEFINED;
        }
        let vanishes = self.is_exactly(0) && other.compare(Self::ZERO).is_some();
        if vanishes || (self.is_finite() && !other.is_finite()) {
            return Self::ZERO;
        }
        let exact = self.exact().zip(other.exact()).and_then(|(a, b)| a.times(&b.inverse()?));
        Self::or_else(exact, || {
            Self::worked([self, other], |[a, b]| a / b)
                .keeping_pi([self, other], |(a, m), (b, n)| Some((a / b, m.checked_sub(n)?)))
        })
    }
}

macro_rules! assigning {
    ($assign:ident, $method:ident, $operator:ident) => {
        impl $assign for Number {
            fn $method(&mut self, other: Self) {
                *self = self.$operator(other);
            }
        }
    };
}
assigning!(AddAssign, add_assign, add);
assigning!(SubAssign, sub_assign, sub);
assigning!(MulAssign, mul_assign, mul);
assigning!(DivAssign, div_assign, div);

impl std::iter::Sum for Number {
    fn sum<I: Iterator<Item = Self>>(numbers: I) -> Self {
        numbers.fold(Self::ZERO, Add::add)
    }
}
