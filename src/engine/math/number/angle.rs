//! Angles, in degrees unless a name says otherwise.
//!
//! Sines and cosines are exact at multiples of 15°. The angle of a vector remembers that vector, so
//! the difference of two such angles is exactly 90° where it should be.

use super::Number;
use super::rough::{Origin, small};

/// Beyond so many degrees, a float says too little about the angle.
const WIDEST_ANGLE: f64 = 1e9;
/// The vectors that the multiples of 45° point along.
const EIGHTHS: [[i64; 2]; 8] =
    [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]];

impl Number {
    pub fn to_radians(self) -> Self {
        self.converted(Self::pi() / 180.into(), true)
    }

    /// Of an angle in radians.
    pub fn to_degrees(self) -> Self {
        self.converted(Self::from(180) / Self::pi(), false)
    }

    fn converted(self, factor: Self, to_radians: bool) -> Self {
        match self.origin() {
            Origin::Angle { x, y, in_radians } if in_radians != to_radians => {
                (self * factor).with_origin(Origin::Angle { x, y, in_radians: to_radians })
            }
            _ => self * factor,
        }
    }

    /// The angle less its whole turns; undefined if it is too large to know where it points.
    pub fn within_a_turn(self) -> Self {
        if self.fraction().is_none() && self.float.abs() > WIDEST_ANGLE {
            return Self::UNDEFINED;
        }
        let turns = match self.fraction() {
            Some((above, below)) => above / below / 360,
            None => (self.float / 360.0) as i64,
        };
        self - (360 * turns).into()
    }

    pub fn cos_deg(self) -> Self {
        let angle = self.within_a_turn();
        angle.exact_cosine().unwrap_or_else(|| Self::worked([angle.to_radians()], |[x]| x.cos()))
    }

    pub fn sin_deg(self) -> Self {
        let angle = self.within_a_turn();
        let exact = (Self::from(90) - angle).exact_cosine();
        exact.unwrap_or_else(|| Self::worked([angle.to_radians()], |[x]| x.sin()))
    }

    fn exact_cosine(self) -> Option<Self> {
        let root = |n: i64| Self::from(n).sqrt();
        if let Origin::Angle { x, y, in_radians: false } = self.origin() {
            let [x, y] = [x, y].map(i64::from);
            return Some(Self::from(x) / root(x * x + y * y));
        }
        let step = self.whole().filter(|degrees| degrees % 15 == 0)? / 15;
        let first_quadrant = |step: i64| match step {
            0 => Self::ONE,
            1 => (root(6) + root(2)) / 4.into(),
            2 => root(3) / 2.into(),
            3 => root(2) / 2.into(),
            4 => Self::ratio(1, 2),
            5 => (root(6) - root(2)) / 4.into(),
            _ => Self::ZERO,
        };
        Some(match step.rem_euclid(24).min((-step).rem_euclid(24)) {
            step @ 0..=6 => first_quadrant(step),
            step => -first_quadrant(12 - step),
        })
    }

    /// The angle of (x, y), in (−180°, 180°]. The zero vector has none.
    pub fn atan2(y: Self, x: Self) -> Self {
        if x == Self::ZERO && y == Self::ZERO {
            return Self::UNDEFINED;
        }
        let rough = Self::worked([y, x], |[y, x]| y.atan2(x).to_degrees());
        if x < Self::ZERO && y.compare(Self::ZERO).is_none() {
            let guess = if y == Self::ZERO { 180.into() } else { rough };
            return guess.or_off_by(360.0, y);
        }
        let nearest = Self::from((rough.float / 15.0).round() as i64 * 15);
        let off_nearest = y * nearest.cos_deg() - x * nearest.sin_deg();
        if off_nearest.whole() == Some(0) {
            return nearest;
        }
        let way = if x < Self::ZERO { -1 } else { 1 };
        let slope = (y / x).fraction();
        slope.map_or(rough, |(rise, run)| rough.pointing([way * run, way * rise], false))
    }

    /// This rough sum of two numbers, with its direction if both are angles that have one.
    pub(super) fn keeping_direction(self, first: Self, second: Self) -> Self {
        let ((Origin::Angle { in_radians, .. }, _) | (_, Origin::Angle { in_radians, .. })) =
            (first.origin(), second.origin())
        else {
            return self;
        };
        match (first.direction(in_radians), second.direction(in_radians)) {
            (Some([a, b]), Some([c, d])) => {
                self.pointing([a * c - b * d, a * d + b * c], in_radians)
            }
            _ => self,
        }
    }

    fn direction(self, in_radians: bool) -> Option<[i64; 2]> {
        if let Origin::Angle { x, y, in_radians: own } = self.origin() {
            return (own == in_radians).then_some([x.into(), y.into()]);
        }
        let degrees = if in_radians { self.to_degrees() } else { self }.whole()?;
        (degrees % 45 == 0).then(|| EIGHTHS[(degrees / 45).rem_euclid(8) as usize])
    }

    /// This rough angle, which is known to point along (x, y).
    fn pointing(self, [x, y]: [i64; 2], in_radians: bool) -> Self {
        let eighth = if in_radians { Self::from(45).to_radians() } else { 45.into() };
        if self.float.abs() > WIDEST_ANGLE {
            return self;
        } else if x == 0 || y == 0 || x.abs() == y.abs() {
            return eighth * Self::from((self.float / eighth.float).round() as i64);
        }
        let lowest = Self::ratio(y, x.abs()).fraction();
        match lowest.map(|(rise, run)| (small(x.signum() * run), small(rise))) {
            Some((Some(x), Some(y))) => self.with_origin(Origin::Angle { x, y, in_radians }),
            _ => self,
        }
    }
}
