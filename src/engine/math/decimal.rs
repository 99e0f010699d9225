//! Numbers from and to text that can be typed.

use std::fmt::{self, Write};

use super::{Exact, Number};
use crate::base::message::{Argument, Message, message};

/// The most digits in any number, powers of ten included.
pub const MOST_DIGITS: usize = 100;

impl Number {
    /// Reads digits with an optional point and exponent, so that `0.1` is 1/10.
    /// `None` if the text is anything else or has too many digits.
    pub fn from_decimal(text: &str) -> Option<Self> {
        let (digits, exponent) = match text.split_once(['e', 'E']) {
            Some((digits, exponent)) => (digits, exponent.parse::<i16>().ok()?),
            None => (text, 0),
        };
        let (whole, decimals) = digits.split_once('.').unwrap_or((digits, ""));
        let count = whole.len() + decimals.len();
        if count == 0
            || count > MOST_DIGITS
            || !whole.bytes().chain(decimals.bytes()).all(|b| b.is_ascii_digit())
        {
            return None;
        }
        let decimals = decimals.trim_end_matches('0');
        let exact = || {
            let digit = |n: i128, byte: u8| n.checked_mul(10)?.checked_add((byte - b'0').into());
            let n = whole.bytes().chain(decimals.bytes()).try_fold(0, digit)?;
            let shift = i32::from(exponent) - decimals.len() as i32;
            let power = 10_i128.checked_pow(shift.unsigned_abs())?;
            if shift < 0 { Exact::ratio(n, power) } else { Exact::ratio(n.checked_mul(power)?, 1) }
        };
        let number = Self::or_else(exact(), || Self::approximate(text.parse().unwrap_or(f64::NAN)));
        let vanished = number.to_f64() == 0.0 && digits.bytes().any(|b| matches!(b, b'1'..=b'9'));
        (number.fits_digits() && !vanished).then_some(number)
    }

    /// Whether this can be written out in [`MOST_DIGITS`] digits.
    pub fn fits_digits(&self) -> bool {
        let size = self.to_f64().abs();
        size == 0.0 || size == f64::INFINITY || (1e-100..1e100).contains(&size)
    }

    /// The nearest number with this many decimals; halves go away from zero.
    pub fn rounded(self, places: u32) -> Self {
        let scale = 10_i128.pow(places.min(18));
        let scaled = self.to_f64() * scale as f64;
        let nearest = match self.fraction() {
            Some((above, below)) => {
                let (above, below) = (i128::from(above) * scale, i128::from(below));
                (above.abs() + below / 2) / below * above.signum()
            }
            None if scaled.abs() < 1e17 => scaled.round() as i128,
            None => return self,
        };
        Self::or_else(Exact::ratio(nearest, scale), || self)
    }

    /// How many decimals write this exactly, if any number of them does.
    pub fn places(&self) -> Option<u32> {
        let (_, below) = self.fraction()?;
        (0..=18).find(|&places| 10_i64.pow(places) % below == 0)
    }

    /// At most `places` decimals, without trailing zeros and never `-0`.
    pub fn decimal(self, places: u32) -> String {
        let rounded = self.rounded(places);
        let (Some((above, below)), Some(places)) = (rounded.fraction(), rounded.places()) else {
            return self.to_f64().to_string();
        };
        let scale = 10_i128.pow(places);
        let scaled = (i128::from(above) * scale / i128::from(below)).abs();
        let mut text = format!("{}{}", if above < 0 { "-" } else { "" }, scaled / scale);
        if places > 0 {
            let _ = write!(text, ".{:0width$}", scaled % scale, width = places as usize);
        }
        text
    }

    /// Text that reads back as exactly this number, if there is any.
    pub fn exact_text(&self) -> Option<String> {
        if self.to_f64().is_infinite() {
            return Some(self.to_f64().to_string());
        }
        let of_pi = || Some(format!("{}*pi", self.share_of_pi()?.exact()?));
        self.exact().map(ToString::to_string).or_else(of_pi)
    }

    /// Points as they are shown everywhere: rounded once, to two decimals.
    pub fn points(self) -> String {
        self.decimal(2)
    }

    /// `1 point`, `0.5 points`.
    pub fn in_points(self) -> Message {
        message!("points", points = self.rounded(2))
    }
}

/// With all its digits, so round it first.
impl From<Number> for Argument {
    fn from(number: Number) -> Self {
        number.to_f64().into()
    }
}

impl Exact {
    /// The terms in the order of writing: a positive one first.
    pub fn written_terms(&self) -> Vec<(i64, u32)> {
        let mut terms: Vec<_> = self.terms().collect();
        terms.sort_by_key(|&(factor, _)| factor < 0);
        terms
    }
}

/// In ASCII, such as `(3*sqrt(6) - sqrt(2))/4`.
impl fmt::Display for Exact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let terms = self.written_terms();
        let mut top = String::from(if terms.is_empty() { "0" } else { "" });
        for (at, &(factor, radicand)) in terms.iter().enumerate() {
            top += match (at, factor < 0) {
                (0, false) => "",
                (0, true) => "-",
                (_, false) => " + ",
                (_, true) => " - ",
            };
            match (factor.abs(), radicand) {
                (size, 1) => write!(top, "{size}")?,
                (1, _) => write!(top, "sqrt({radicand})")?,
                (size, _) => write!(top, "{size}*sqrt({radicand})")?,
            }
        }
        match (self.denominator(), terms.len()) {
            (1, _) => f.write_str(&top),
            (below, 1) => write!(f, "{top}/{below}"),
            (below, _) => write!(f, "({top})/{below}"),
        }
    }
}
