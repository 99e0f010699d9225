//! The grammar of typed values.
//!
//! Text is read for a shape and never for a value. Where a comma or a space could mean two things,
//! both are tried, and the text counts only if one value comes of it.

mod chain;
mod lexer;
mod parser;
mod plain;
mod set;
#[cfg(test)]
mod tests;
mod tidy;

pub use set::read_set;
pub use tidy::plain_characters;

use super::{Number, Value};
use chain::Chain;
use lexer::Forks;
use parser::Parsed;

const LONGEST: usize = 2000;
/// Each doubtful comma doubles the readings; past this many, the text is sent back.
const MOST_READINGS: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Number,
    Vector,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub value: Value,
    /// Whether the text shows arithmetic, and not just a result.
    pub calculation: bool,
    /// Each repair that was needed.
    pub notes: Vec<String>,
}

impl Reading {
    pub fn of(value: Value) -> Self {
        Self { value, calculation: false, notes: Vec::new() }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Unreadable {
    pub why: String,
    /// Empty if an example of the shape says enough.
    pub fix: String,
}

impl Unreadable {
    pub fn new(why: impl Into<String>) -> Self {
        Self { why: why.into(), fix: String::new() }
    }

    pub fn fix(self, fix: impl Into<String>) -> Self {
        Self { fix: fix.into(), ..self }
    }
}

pub fn read(text: &str, wanted: Wanted) -> Result<Reading, Unreadable> {
    plain::read(text, wanted).map_or_else(|| read_in_full(text, wanted), |v| Ok(Reading::of(v)))
}

fn read_in_full(text: &str, wanted: Wanted) -> Result<Reading, Unreadable> {
    let mut notes = Vec::new();
    let text = tidy::tidy(text, &mut notes)?;
    let apart = || chain::named_components(&text).or_else(|| chain::chained_components(&text));
    let mut reading = match (wanted == Wanted::Vector).then(apart).flatten() {
        Some([x, y]) => join(read_chain(x, Wanted::Number)?, read_chain(y, Wanted::Number)?),
        None => read_chain(&text, wanted)?,
    };
    reading.notes.append(&mut notes);
    reading.notes.sort();
    reading.notes.dedup();
    Ok(reading)
}

/// A number in a sheet: arithmetic, but nothing that needs a repair.
pub fn read_strictly(text: &str) -> Result<Number, Unreadable> {
    match read(text, Wanted::Number)? {
        Reading { value: Value::Number(number), notes, .. }
            if notes.is_empty() && !text.contains('=') =>
        {
            Ok(number)
        }
        _ => Err(Unreadable::new("it is not plain arithmetic with a decimal point")),
    }
}

fn join(mut x: Reading, mut y: Reading) -> Reading {
    let both = x.value.number().zip(y.value.number());
    x.notes.append(&mut y.notes);
    Reading {
        value: both.map_or(Value::Undefined, |(x, y)| super::vector(x, y).into()),
        calculation: x.calculation || y.calculation,
        notes: x.notes,
    }
}

fn read_chain(text: &str, wanted: Wanted) -> Result<Reading, Unreadable> {
    let chain = Chain::split(text)?;
    let mut reading = read_expression(chain.last, wanted)?;
    for part in chain.earlier {
        if let Ok(earlier) = read_expression(part, wanted) {
            reading.calculation |= earlier.calculation;
            continue;
        }
        // In `5, because 9 + 16 = 25` the equals sign belongs to a remark.
        let leading =
            chain::before_remarks(part).find_map(|start| read_expression(start, wanted).ok());
        if let Some(leading) = leading.filter(|leading| leading.value != reading.value) {
            return Err(
                ambiguous(&[leading, reading]).fix("give one value, and put any remark after `//`")
            );
        }
        reading.calculation |= chain::is_formula(part);
    }
    Ok(reading)
}

fn read_expression(text: &str, wanted: Wanted) -> Result<Reading, Unreadable> {
    let mut found: Vec<Parsed> = Vec::new();
    let mut first_failure = None;
    let mut forks = Forks::default();
    for tried in 1.. {
        match lexer::lex(text, wanted, &mut forks).and_then(|lexed| parser::parse(lexed, wanted)) {
            Ok(parsed) => found.push(parsed),
            Err(failure) => drop(first_failure.get_or_insert(failure)),
        }
        if !forks.advance() {
            break;
        }
        if tried == MOST_READINGS {
            return Err(Unreadable::new("its commas and spaces can be read in too many ways")
                .fix("use decimal points, and a comma and a space between the components"));
        }
    }
    // `0,4 * (3,4)` holds a vector in brackets, and nobody means (0, 4 · 3.4) by it.
    if found.iter().any(|parsed| !parsed.strained) {
        found.retain(|parsed| !parsed.strained);
    }
    let mut readings: Vec<Reading> = Vec::new();
    for parsed in found {
        if readings.iter().all(|reading| reading.value != parsed.reading.value) {
            readings.push(parsed.reading);
        }
    }
    if readings.len() > 1 {
        return Err(ambiguous(&readings));
    }
    readings
        .pop()
        .ok_or_else(|| first_failure.unwrap_or_else(|| Unreadable::new("it holds no value")))
}

fn ambiguous(readings: &[Reading]) -> Unreadable {
    let show = |reading: &Reading| {
        let parts: Vec<_> = reading.value.components().iter().map(|n| n.decimal(6)).collect();
        if parts.len() == 1 { parts.concat() } else { format!("({})", parts.join(", ")) }
    };
    let shown: Vec<String> = readings.iter().take(4).map(show).collect();
    Unreadable::new(format!("it could mean {}", shown.join(" or ")))
        .fix("use decimal points, and a comma and a space between the components")
}
