//! The grammar of typed values.
//!
//! Text is read for a shape and never for a value. Where a comma or a space could mean two things,
//! both are tried, and the text counts only if one value comes of it.

mod chain;
mod lexer;
mod parser;
mod plain;
mod reading;
mod rows;
#[cfg(test)]
mod tests;
mod tidy;

pub use chain::unbracketed;
pub use reading::{Reading, Setting, Unreadable, Wanted};
pub use rows::{bracketed_parts, read_row, result_of, unwrapped};
pub use tidy::plain_characters;

use super::{Number, Value};
use crate::base::message::{Embedded, Language, message, one_of};
use chain::Chain;
use lexer::Forks;
use parser::Parsed;

/// Each doubtful comma doubles the readings; past this many, the text is sent back.
const MOST_READINGS: usize = 128;
const LONGEST: usize = 2000;

pub fn read(text: &str, wanted: Wanted) -> Result<Reading, Unreadable> {
    read_in(text, wanted, Setting::NONE)
}

pub fn read_in(text: &str, wanted: Wanted, setting: Setting<'_>) -> Result<Reading, Unreadable> {
    plain::read(text, wanted).map_or_else(|| read_in_full(text, wanted, setting), Ok)
}

fn read_in_full(text: &str, wanted: Wanted, setting: Setting<'_>) -> Result<Reading, Unreadable> {
    if text.len() > LONGEST && text.chars().nth(LONGEST).is_some() {
        return Err(Unreadable::new(message!("typed_too_long")).fix(message!("typed_too_long_fix")));
    }
    let mut notes = Vec::new();
    let text = tidy::tidy(text, &mut notes);
    let mut reading = match chain::components(&text, wanted.labels()) {
        Some(parts) => read_components(&parts, wanted, setting)?,
        None => read_chain(&text, wanted, setting)?,
    };
    for note in std::mem::take(&mut reading.notes).into_iter().chain(notes) {
        if !reading.notes.contains(&note) {
            reading.notes.push(note);
        }
    }
    reading.before.take_if(|before| **before == reading.value);
    Ok(reading)
}

/// A number in a sheet: arithmetic, but nothing that needs a repair.
pub fn read_strictly(text: &str) -> Result<Number, Unreadable> {
    let reading = read(text, Wanted::Number)?;
    let is_plain = reading.notes.is_empty() && !text.contains('=');
    let number = reading.value.number().filter(|number| is_plain && number.is_finite());
    number.ok_or_else(|| Unreadable::new(message!("typed_not_plain")))
}

/// A vector, from a chain for each of its components.
fn read_components(
    parts: &[&str],
    wanted: Wanted,
    setting: Setting<'_>,
) -> Result<Reading, Unreadable> {
    let parts = parts.iter().map(|part| read_chain(part, Wanted::Number, setting));
    let parts: Vec<Reading> = parts.collect::<Result<_, _>>()?;
    let whole = |of: fn(&Reading) -> &Value| {
        wanted.value(&parts.iter().filter_map(|part| of(part).number()).collect::<Vec<_>>())
    };
    let (value, before) = (whole(|part| &part.value), whole(Reading::before_last_step));
    if !value.is_defined() {
        return Err(Unreadable::new(message!("typed_no_value")));
    }
    Ok(Reading { before: Some(before.into()), ..Reading::of_parts(value, &parts) })
}

fn read_chain(text: &str, wanted: Wanted, setting: Setting<'_>) -> Result<Reading, Unreadable> {
    let chain = Chain::split(text)?;
    let mut reading = read_expression(chain.last, wanted, setting)?;
    for part in chain.earlier {
        if let Ok(earlier) = read_expression(part, wanted, setting) {
            reading.calculation |= earlier.calculation;
            reading.before = Some(Box::new(earlier.value));
            continue;
        }
        // In `5, because 9 + 16 = 25` the equals sign belongs to a remark.
        let leading = chain::before_remarks(part)
            .find_map(|start| read_expression(start, wanted, Setting::NONE).ok());
        if let Some(leading) = leading.filter(|leading| leading.value != reading.value) {
            return Err(ambiguous(&[leading, reading]).fix(message!("typed_remark_fix")));
        }
        reading.calculation |= chain::is_formula(part);
    }
    Ok(reading)
}

fn read_expression(
    text: &str,
    wanted: Wanted,
    setting: Setting<'_>,
) -> Result<Reading, Unreadable> {
    if let Some(infinity) = infinity(text).filter(|_| wanted == Wanted::Number) {
        return Ok(Reading::of(infinity.into()));
    }
    let mut found: Vec<Parsed> = Vec::new();
    let mut first_failure = None;
    let mut forks = Forks::default();
    for tried in 1.. {
        let lexed = lexer::lex(text, wanted, setting, &mut forks);
        match lexed.and_then(|lexed| parser::parse(lexed, wanted, setting)) {
            Ok(parsed) => found.push(parsed),
            Err(failure) if failure == Unreadable::doubtful_commas() => {
                first_failure = Some(failure)
            }
            Err(failure) => drop(first_failure.get_or_insert(failure)),
        }
        if !forks.advance() {
            break;
        }
        if tried == MOST_READINGS {
            return Err(Unreadable::doubtful_commas());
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
    let nothing = || Unreadable::new(message!("typed_no_value"));
    readings.pop().ok_or_else(|| first_failure.unwrap_or_else(nothing))
}

fn infinity(text: &str) -> Option<Number> {
    const WORDS: [&str; 6] = ["inf", "∞", "infinity", "infinite", "unendlich", "\\infty"];
    let text = text.trim_matches([' ', '\n', '"', '\'']);
    let word = text.strip_prefix(['+', '-']).unwrap_or(text).trim_start();
    let sign = if text.starts_with('-') { -Number::ONE } else { Number::ONE };
    WORDS.iter().any(|own| own.eq_ignore_ascii_case(word)).then(|| sign * Number::INFINITY)
}

/// One of the values that a text could mean.
struct Meaning(Value);

impl Embedded for Meaning {
    fn plain(&self, language: Language) -> String {
        let digits = |number: &Number| language.decimal(&number.decimal(6));
        let parts: Vec<String> = self.0.numbers().iter().map(digits).collect();
        let joined = parts.join(&format!("{} ", language.separator()));
        if self.0.number().is_some() { joined } else { format!("({joined})") }
    }
}

fn ambiguous(readings: &[Reading]) -> Unreadable {
    let meanings = readings.iter().take(4).map(|reading| Meaning(reading.value.clone()));
    Unreadable::new(message!("typed_ambiguous", meanings = one_of(meanings)))
        .fix(message!("typed_commas_fix"))
}
