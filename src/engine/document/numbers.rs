//! Values as they are written on a blackboard.

use super::{Fence, Math, Relation};
use crate::base::message::{Message, message};
use crate::engine::math::{Exact, Name, Number, Symbol, Value};

/// An exact value is written out only with so few terms, of so few digits.
const MOST_TERMS: usize = 2;
const LARGEST_PART: i64 = 9999;
const LARGEST_RADICAND: u32 = 999;
/// Decimals shown of a value that has more.
pub const PLACES: u32 = 3;
/// In place of a number of decimals: nothing is rounded.
pub const IN_FULL: u32 = u32::MAX;
/// A decimal that ends within so many places is written in full.
const PLACES_IN_FULL: u32 = 6;
/// Numbers of other sizes are written with a power of ten.
const PLAIN_SIZES: std::ops::Range<f64> = 1e-6..1e15;

impl Math {
    pub fn symbol(symbol: &Symbol) -> Self {
        let name = match symbol.word {
            Some(word) => Self::Words(word.message()),
            None => Self::Name(symbol.name.clone()),
        };
        if symbol.subscript.is_empty() {
            name
        } else {
            Self::Subscript(Box::new(name), symbol.subscript.clone())
        }
    }

    /// The exact form, with fractions and roots, if it is short enough to read.
    pub fn exact(value: &Value) -> Option<Self> {
        laid_out(value, &|number| exact(number).filter(|_| is_short(number)))
    }

    /// In decimals, and whether they are exact. A small number gets more than `places`.
    pub fn decimal(value: &Value, places: u32) -> (Relation, Self) {
        if places == IN_FULL {
            return (Relation::Equal, Self::given(value.clone()));
        }
        let is_exact = value.numbers().iter().all(|&number| Decimal::of(number, places).is_exact);
        let math = laid_out(value, &|&number| Some(Decimal::of(number, places).math()));
        let relation = if is_exact { Relation::Equal } else { Relation::Approximately };
        (relation, math.unwrap_or_else(|| Self::Words(message!("value_undefined"))))
    }

    /// What `decimal` writes, as a reader takes it.
    pub fn as_printed(value: &Value, places: u32) -> Value {
        match places {
            IN_FULL => value.clone(),
            _ => value.map(|number| Decimal::of(number, places).value()),
        }
    }

    /// The easiest form to go on with: decimals if they end soon, else exact, else rounded.
    pub fn handy(value: &Value, places: u32) -> (Relation, Self) {
        match Self::decimal(value, places) {
            (Relation::Approximately, rounded) => Self::exact(value)
                .map_or((Relation::Approximately, rounded), |exact| (Relation::Equal, exact)),
            in_full => in_full,
        }
    }

    /// A given, which is never rounded: marks depend on all its digits.
    pub fn given(value: impl Into<Value>) -> Self {
        laid_out(&value.into(), &|&number| Some(in_full(number)))
            .unwrap_or_else(|| Self::Words(message!("value_undefined")))
    }

    pub fn degrees(angle: Number) -> Self {
        Self::Row(vec![Self::given(angle), Self::Number("°".into())])
    }

    /// The end of a chain: the exact form where it tells more than the decimals do, then those.
    pub fn results(value: &Value, places: u32) -> Vec<(Relation, Self)> {
        let decimal = Self::decimal(value, places);
        let simple = |number: &Number| number.fraction().is_some_and(|(_, below)| below <= 25);
        let worth_showing =
            decimal.0 == Relation::Approximately || value.numbers().iter().all(simple);
        let exact = Self::exact(value).filter(|exact| worth_showing && *exact != decimal.1);
        exact.map(|exact| (Relation::Equal, exact)).into_iter().chain([decimal]).collect()
    }

    /// A value on its own, such as in a table: `(1.2, −1.6)` or `≈ (2.232, −0.134)`.
    pub fn result(value: &Value, places: u32) -> Self {
        match Self::decimal(value, places) {
            (Relation::Equal, math) => math,
            (Relation::Approximately, math) => Self::Row(vec![Self::Operator('≈'), math]),
        }
    }
}

/// A number in decimals, times a power of ten.
struct Decimal {
    digits: Number,
    exponent: i64,
    is_exact: bool,
}

impl Decimal {
    fn of(number: Number, places: u32) -> Self {
        if !number.is_finite() || number == Number::ZERO {
            let digits = if number.is_finite() { Number::ZERO } else { number };
            return Self { digits, exponent: 0, is_exact: number.spread() == 0.0 };
        }
        let exponent = power_of_ten(number).unwrap_or(0);
        let digits = number * Number::from(10).pow((-exponent).into());
        if digits.places().is_some_and(|all| all <= PLACES_IN_FULL.max(places)) {
            return Self { digits, exponent, is_exact: true };
        }
        let leading_zeros = (-digits.to_f64().abs().log10()).max(0.0) as u32;
        Self { digits: digits.rounded(places.max(leading_zeros + 2)), exponent, is_exact: false }
    }

    fn value(&self) -> Number {
        self.digits * Number::from(10).pow(self.exponent.into())
    }

    fn math(&self) -> Math {
        times_power_of_ten(self.digits.decimal(18), self.exponent)
    }
}

/// `None` if the number is written without one.
fn power_of_ten(number: Number) -> Option<i64> {
    let size = number.to_f64().abs();
    let has_all_digits = number.exact().is_some() && size > 1.0;
    let is_plain = PLAIN_SIZES.contains(&size) || has_all_digits || size == 0.0;
    // A float that is a little short of a power of ten is still written as that power.
    (!is_plain && size.is_finite()).then(|| (size.log10() + 1e-12).floor() as i64)
}

fn times_power_of_ten(text: String, exponent: i64) -> Math {
    let size = digits(text.replace("inf", "∞"));
    if exponent == 0 {
        return size;
    }
    let power = Math::Power(digits("10".into()).into(), digits(exponent.to_string()).into());
    Math::between(size, '·', power)
}

fn in_full(number: Number) -> Math {
    let ends = |(_, below): (i64, i64)| 10_i128.pow(38) % i128::from(below) == 0;
    if let Some(exact) = exact(&number).filter(|_| !number.fraction().is_some_and(ends)) {
        return exact;
    }
    let scientific = format!("{:e}", number.to_f64());
    match (power_of_ten(number), scientific.split_once('e')) {
        (Some(_), Some((digits, exponent))) => {
            times_power_of_ten(digits.into(), exponent.parse().unwrap_or(0))
        }
        _ if number.places().is_some() => digits(number.decimal(18)),
        _ => times_power_of_ten(number.to_f64().to_string(), 0),
    }
}

fn laid_out(value: &Value, write: &dyn Fn(&Number) -> Option<Math>) -> Option<Math> {
    let row = |numbers: &[Number]| numbers.iter().map(write).collect::<Option<Vec<_>>>();
    let each =
        |items: &[Value]| items.iter().map(|item| laid_out(item, write)).collect::<Option<_>>();
    let entry = |(name, entry): &(Name, Value)| {
        Some(Math::between(Math::Words(Message::verbatim(name)), '=', laid_out(entry, write)?))
    };
    Some(match value {
        Value::Number(number) => write(number)?,
        Value::Vector(parts) => Math::Vector(row(parts)?),
        Value::Quaternion(parts) => Math::Fenced(Fence::Round, row(parts)?),
        Value::Matrix(_) => {
            Math::Matrix(value.rows().iter().map(|numbers| row(numbers)).collect::<Option<_>>()?)
        }
        Value::List(items) | Value::Set(items) if items.is_empty() => {
            Math::Words(message!("value_none"))
        }
        Value::List(items) if !items[0].is_vector() => Math::Fenced(Fence::Round, each(items)?),
        Value::List(items) | Value::Set(items) => Math::Fenced(Fence::Braces, each(items)?),
        Value::Table(entries) => {
            Math::Fenced(Fence::Braces, entries.iter().map(entry).collect::<Option<_>>()?)
        }
        Value::Words(words) => Math::Words(Message::verbatim(words)),
        Value::None => Math::Words(message!("value_none")),
        Value::Undefined => return None,
    })
}

fn digits(text: String) -> Math {
    match text.strip_prefix('-') {
        Some(size) => Math::Negative(Box::new(Math::Number(size.into()))),
        None => Math::Number(text),
    }
}

/// With fractions, roots and π, however long that is.
fn exact(number: &Number) -> Option<Math> {
    if number.to_f64().is_infinite() {
        return Some(times_power_of_ten(number.to_f64().to_string(), 0));
    }
    let of_pi = || Some(terms_over_denominator(number.share_of_pi()?.exact()?, true));
    number.exact().map(|exact| terms_over_denominator(exact, false)).or_else(of_pi)
}

fn is_short(number: &Number) -> bool {
    let is_small = |(factor, radicand): (i64, u32)| {
        factor.abs() <= LARGEST_PART && radicand <= LARGEST_RADICAND
    };
    number.share_of_pi().unwrap_or(*number).exact().is_none_or(|exact| {
        exact.terms().count() <= MOST_TERMS
            && exact.terms().all(is_small)
            && exact.denominator() <= LARGEST_PART
    })
}

/// With `times_pi`, it is a fraction, and π stands where a root would.
fn terms_over_denominator(exact: &Exact, times_pi: bool) -> Math {
    let terms = exact.written_terms();
    // A minus that all terms share goes in front.
    let negative = terms.first().is_some_and(|&(factor, _)| factor < 0);
    let term = |&(factor, radicand): &(i64, u32)| {
        let size = digits(factor.abs().to_string());
        let root = || Math::Root(Box::new(digits(radicand.to_string())));
        let letter = times_pi.then(|| Math::Name("π".into())).or((radicand > 1).then(root));
        match letter {
            None => size,
            Some(letter) if factor.abs() == 1 => letter,
            Some(letter) => Math::Row(vec![size, letter]),
        }
    };
    let mut math = terms.first().map_or_else(|| digits("0".into()), term);
    for next in terms.iter().skip(1) {
        math = Math::between(math, if (next.0 < 0) == negative { '+' } else { '−' }, term(next));
    }
    if exact.denominator() > 1 {
        math = Math::fraction(math, digits(exact.denominator().to_string()));
    }
    if negative {
        Math::Negative(Box::new(if math.is_sum() { math.bracketed() } else { math }))
    } else {
        math
    }
}
