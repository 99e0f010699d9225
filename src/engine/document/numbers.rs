//! Values as they are written on a blackboard.

use super::{Fence, Math, Relation};
use crate::base::message::{Message, message};
use crate::engine::math::{Exact, Number, Symbol, Value};

/// An exact value is written out only with so few terms, of so few digits.
const MOST_TERMS: usize = 2;
const LARGEST_PART: i64 = 9999;
/// Decimals shown of a value that has more.
pub const PLACES: u32 = 3;
/// A decimal that ends within so many places is written in full.
const PLACES_IN_FULL: u32 = 6;

impl Math {
    pub fn symbol(symbol: &Symbol) -> Self {
        let name = Self::Name(symbol.name.clone());
        if symbol.subscript.is_empty() {
            name
        } else {
            Self::Subscript(Box::new(name), symbol.subscript.clone())
        }
    }

    /// The exact form, with fractions and roots, if it is short enough to read.
    pub fn exact(value: &Value) -> Option<Self> {
        laid_out(value, |number| exact(number.exact()?))
    }

    /// In decimals, and whether they are exact. A small number gets more than `places`.
    pub fn decimal(value: &Value, places: u32) -> (Relation, Self) {
        let in_full =
            |number: &Number| number.places().is_some_and(|all| all <= PLACES_IN_FULL.max(places));
        let math = laid_out(value, |number| {
            let leading_zeros = (-number.to_f64().abs().log10()).clamp(0.0, 16.0) as u32;
            Some(digits(number.decimal(if in_full(number) {
                18
            } else {
                places.max(leading_zeros + 2)
            })))
        });
        let relation = if value.components().iter().all(in_full) {
            Relation::Equal
        } else {
            Relation::Approximately
        };
        (relation, math.unwrap_or_else(|| Self::Words(message!("value_undefined"))))
    }

    /// The easiest form to go on with: decimals if they end soon, else exact, else rounded.
    pub fn handy(value: &Value) -> (Relation, Self) {
        match Self::decimal(value, PLACES) {
            (Relation::Approximately, rounded) => Self::exact(value)
                .map_or((Relation::Approximately, rounded), |exact| (Relation::Equal, exact)),
            in_full => in_full,
        }
    }

    /// A given, which is never rounded: marks depend on all its digits.
    pub fn given(value: impl Into<Value>) -> Self {
        let value = value.into();
        let in_full = |number: &Number| match (number.places(), number.exact()) {
            (None, Some(exact)) => Some(terms_over_denominator(exact)),
            _ => Some(digits(number.decimal(18))),
        };
        laid_out(&value, in_full).unwrap_or_else(|| Self::Words(message!("value_undefined")))
    }

    pub fn degrees(angle: Number) -> Self {
        Self::Row(vec![Self::given(angle), Self::Number("°".into())])
    }

    /// The end of a chain: the exact form where it tells more than the decimals do, then those.
    pub fn results(value: &Value, places: u32) -> Vec<(Relation, Self)> {
        let decimal = Self::decimal(value, places);
        let simple = |number: &Number| number.fraction().is_some_and(|(_, below)| below <= 25);
        let worth_showing =
            decimal.0 == Relation::Approximately || value.components().iter().all(simple);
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

fn laid_out(value: &Value, write: impl Fn(&Number) -> Option<Math> + Copy) -> Option<Math> {
    Some(match value {
        Value::Number(number) => write(number)?,
        Value::Vector(_) | Value::Vector3(_) => {
            Math::Vector(value.components().iter().map(write).collect::<Option<_>>()?)
        }
        Value::List(items) => Math::Fenced(
            Fence::Braces,
            items.iter().map(|item| laid_out(item, write)).collect::<Option<_>>()?,
        ),
        Value::Words(words) => Math::Words(Message::verbatim(words)),
        Value::Set(members) if !members.is_empty() => Math::Fenced(
            Fence::Braces,
            members.iter().map(|member| digits(member.to_string())).collect(),
        ),
        Value::Set(_) | Value::None => Math::Words(message!("value_none")),
        Value::Undefined => return None,
    })
}

fn digits(text: String) -> Math {
    match text.strip_prefix('-') {
        Some(size) => Math::Negative(Box::new(Math::Number(size.into()))),
        None => Math::Number(text),
    }
}

fn exact(exact: &Exact) -> Option<Math> {
    let parts = exact.terms().flat_map(|(factor, radicand)| [factor.abs(), radicand.into()]);
    let short = exact.terms().count() <= MOST_TERMS
        && parts.chain([exact.denominator()]).all(|part| part <= LARGEST_PART);
    short.then(|| terms_over_denominator(exact))
}

fn terms_over_denominator(exact: &Exact) -> Math {
    let terms = exact.written_terms();
    // A minus that all terms share goes in front.
    let negative = terms.first().is_some_and(|&(factor, _)| factor < 0);
    let term = |&(factor, radicand): &(i64, u32)| {
        let (size, root) =
            (digits(factor.abs().to_string()), Math::Root(Box::new(digits(radicand.to_string()))));
        match (factor.abs(), radicand) {
            (_, 1) => size,
            (1, _) => root,
            _ => Math::Row(vec![size, root]),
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
