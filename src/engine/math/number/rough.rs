//! How far off an inexact number may be.
//!
//! Beside its float it has four shadows: the same calculation, with each rounding made some 400
//! times as large and given a random sign. How far they stray is its `spread`. That all four stay
//! nearer than the true value has a chance below one in a billion. Intervals would be certain, but
//! they forget that errors cancel, and so call a stable trajectory unknown after 40 steps.

use super::{Form, Number};

const SHADOWS: usize = 4;
/// The most that one operation moves a shadow, relatively.
const NOISE: f64 = 1.0 / (1_u64 << 44) as f64;
/// A float of zero may be a result that is too small for one.
const UNDERFLOW: f64 = 1e-300;
/// A shadow strays by up to so many jumps, so that two doubts do not cancel.
const JUMPS: f64 = 64.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Rough {
    shadows: [f64; SHADOWS],
    origin: Origin,
}

/// What is still known exactly of an inexact number.
#[derive(Clone, Copy, Debug)]
pub(super) enum Origin {
    Unknown,
    /// It is a fraction times a power of π.
    Pi {
        above: i32,
        below: i32,
        power: i8,
    },
    /// It is an angle that points along this vector.
    Angle {
        x: i32,
        y: i32,
        in_radians: bool,
    },
}

fn scrambled(seed: u64) -> u64 {
    let spread = (seed ^ (seed >> 32)).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (spread ^ (spread >> 29)).wrapping_mul(0xbf58_476d_1ce4_e5b9)
}

/// For each shadow a factor between a half and one, of either sign. A seed always gives the same.
fn random(seed: u64) -> [f64; SHADOWS] {
    let bits = scrambled(seed);
    std::array::from_fn(|at| {
        let half = f64::from((bits >> (16 * at)) as i16) / 65536.0;
        half + 0.5_f64.copysign(half)
    })
}

fn shaken(floats: [f64; SHADOWS], seed: u64) -> [f64; SHADOWS] {
    let random = random(seed);
    std::array::from_fn(|at| floats[at] + random[at] * (NOISE * floats[at].abs()).max(UNDERFLOW))
}

impl Number {
    /// Infinite, or undefined.
    pub(super) const fn beyond(float: f64) -> Self {
        Self::rough(float, [float; SHADOWS])
    }

    const fn rough(float: f64, shadows: [f64; SHADOWS]) -> Self {
        // Adding zero turns −0 into 0.
        Self { float: float + 0.0, form: Form::Rough(Rough { shadows, origin: Origin::Unknown }) }
    }

    /// A float that is right but for its last digit.
    pub fn approximate(float: f64) -> Self {
        if !float.is_finite() {
            return Self::UNDEFINED;
        }
        Self::rough(float, shaken([float; SHADOWS], float.to_bits()))
    }

    /// The result of a function that has no jump near these inputs.
    pub(super) fn worked<const N: usize>(
        inputs: [Self; N],
        work: impl Fn([f64; N]) -> f64,
    ) -> Self {
        let float = work(inputs.map(Self::to_f64));
        if !float.is_finite() {
            let is_overflow = inputs.iter().all(Self::is_finite);
            return if is_overflow { Self::UNDEFINED } else { Self::beyond(float) };
        }
        let shadows = inputs.map(Self::shadows);
        let seed = shadows.iter().map(|own| scrambled(own[0].to_bits())).fold(0, u64::wrapping_add);
        Self::rough(float, shaken(std::array::from_fn(|at| work(shadows.map(|own| own[at]))), seed))
    }

    /// This number as a best guess, where a doubt about `cause` may have made it `jump`. Its
    /// shadows stray by whole jumps, so the sine of an angle that may be a turn off stays sure.
    pub fn or_off_by(self, jump: f64, cause: Self) -> Self {
        if !cause.is_defined() {
            return cause;
        }
        let (own, random) = (self.shadows(), random(cause.shadows()[0].to_bits()));
        let strayed = |at: usize| own[at] + jump * (JUMPS * random[at]).round();
        Self::rough(self.float, std::array::from_fn(strayed))
    }

    fn shadows(self) -> [f64; SHADOWS] {
        match self.form {
            Form::Rough(rough) => rough.shadows,
            Form::Exact(_) if self.whole().is_some() && self.float.abs() < 1e15 => {
                [self.float; SHADOWS]
            }
            Form::Exact(exact) => {
                let factors = exact.terms().map(|(factor, _)| factor.cast_unsigned());
                let seed = factors.fold(self.float.to_bits(), |seed, next| scrambled(seed) ^ next);
                shaken([self.float; SHADOWS], seed)
            }
        }
    }

    /// How far its float may be from its true value.
    pub fn spread(&self) -> f64 {
        let Form::Rough(rough) = &self.form else { return NOISE * self.float.abs() };
        if !self.is_finite() {
            return 0.0;
        }
        let strayed = rough.shadows.map(|shadow| (shadow - self.float).abs());
        // A shadow that has left a function's domain is no number.
        strayed.into_iter().fold(0.0, |most, by| if by.is_nan() { f64::MAX } else { most.max(by) })
    }

    /// Whether the two come from the very same calculation.
    pub(super) fn is_twin_of(self, other: Self) -> bool {
        self.float == other.float && self.is_finite() && self.shadows() == other.shadows()
    }

    pub(super) fn origin(&self) -> Origin {
        if let Form::Rough(rough) = &self.form { rough.origin } else { Origin::Unknown }
    }

    pub(super) fn with_origin(mut self, origin: Origin) -> Self {
        if let Form::Rough(rough) = &mut self.form {
            rough.origin = origin;
        }
        self
    }
}

impl Rough {
    pub(super) fn negated(self) -> Self {
        let origin = match self.origin {
            Origin::Unknown => Origin::Unknown,
            Origin::Pi { above, below, power } => Origin::Pi { above: -above, below, power },
            Origin::Angle { x, y, in_radians } => Origin::Angle { x, y: -y, in_radians },
        };
        Self { shadows: self.shadows.map(|shadow| -shadow), origin }
    }
}

/// A part of an `Origin`. `i32::MIN` is left out, so that negation cannot overflow.
pub(super) fn small(whole: i64) -> Option<i32> {
    i32::try_from(whole).ok().filter(|&whole| whole != i32::MIN)
}
