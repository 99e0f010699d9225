//! The tokens that are spelt with letters: functions, units, type names and TeX.

use super::{Lexer, Token};
use crate::base::diagnostic::excerpt;
use crate::base::message::message;
use crate::engine::math::typed::plain_characters;
use crate::engine::math::typed::reading::Unreadable;
use crate::engine::math::{Function, Value};

#[rustfmt::skip]
const UNITS: [&str; 31] = [
    "m", "s", "h", "u", "cm", "km", "ms", "px", "le", "sec", "sek", "unit", "units", "meter",
    "meters", "metre", "metres", "second", "seconds", "sekunde", "sekunden", "einheit",
    "einheiten", "pixel", "pixels", "tick", "ticks", "frame", "frames", "per", "pro",
];
const SPELT_OUT: [(&str, &[&str]); 8] = [
    ("m", &["meter", "meters", "metre", "metres"]),
    ("s", &["sec", "sek", "second", "seconds", "sekunde", "sekunden"]),
    ("px", &["pixel", "pixels"]),
    ("tick", &["tick", "ticks"]),
    ("frame", &["frame", "frames"]),
    ("unit", &["unit", "units", "einheit", "einheiten"]),
    ("°", &["deg", "degree", "degrees", "grad"]),
    ("/", &["per", "pro"]),
];
/// Words that say "vector" or "about", and TeX that only sets type.
#[rustfmt::skip]
const DECORATION: [&str; 33] = [
    "vec", "vector", "vektor", "float", "new", "glm", "kore", "np", "array", "math", "mathf",
    "std", "ca", "circa", "approx", "approximately", "about", "etwa", "\\left", "\\right",
    "\\big", "\\bigl", "\\bigr", "\\quad", "\\qquad", "\\displaystyle", "\\vec", "\\mathbf",
    "\\boldsymbol", "\\mathrm", "\\text", "\\boxed", "\\circ",
];

impl<'a> Lexer<'a> {
    pub(super) fn word(&mut self) -> Result<Option<Token>, Unreadable> {
        let start = self.rest;
        if let Some(token) = self.name()? {
            return Ok(Some(token));
        }
        let word = self.eat_while(char::is_alphabetic).to_lowercase();
        Ok(Some(match word.as_str() {
            "sqrt" | "sqrtf" | "wurzel" | "root" => Token::Root,
            "sin" => Token::Trigonometry(Function::Sin),
            "cos" => Token::Trigonometry(Function::Cos),
            "tan" => Token::Trigonometry(Function::Tan),
            "pi" => Token::Pi,
            "deg" | "degrees" | "grad" => Token::Degrees,
            "i" | "î" => Token::Axis(0),
            "j" | "ĵ" => Token::Axis(1),
            "k" if self.wanted.components() > 2 => Token::Axis(2),
            "rad" if self.setting.radians && self.after_value() => return Ok(None),
            "x" if self.after_value()
                && self
                    .rest
                    .trim_start()
                    .starts_with(|c: char| c.is_ascii_digit() || "([<√".contains(c)) =>
            {
                Token::Times
            }
            "t" if matches!(self.lexed.tokens.last(), Some(Token::Close(_)))
                && self.rest.is_empty() =>
            {
                return Ok(None);
            }
            word if DECORATION.contains(&word) => {
                let is_type = matches!(word, "vec" | "vector" | "vektor" | "float");
                if is_type && (self.eat("2") || self.eat("3")) {
                    let _ = self.eat("f") || self.eat("d") || self.eat("D");
                }
                let _ = self.eat("::") || self.eat(".");
                return Ok(None);
            }
            word if UNITS.contains(&word) => return self.unit(start).map(|()| None),
            _ => return Err(self.unknown_word(&start[..start.len() - self.rest.len()])),
        }))
    }

    fn unknown_word(&self, word: &str) -> Unreadable {
        let is_called = self.rest.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with('(');
        match self.setting.unit {
            Some(asked) if self.after_value() && ends_value(self.rest) => other_unit(word, asked),
            _ if is_called => {
                Unreadable::new(message!("typed_unknown_function", word = excerpt(word)))
                    .fix(message!("typed_unknown_function_fix"))
            }
            _ => not_a_number(word),
        }
    }

    /// Passes a function before its bracket, or the key of an earlier answer.
    fn name(&mut self) -> Result<Option<Token>, Unreadable> {
        let after = self.rest.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
        let name = &self.rest[..self.rest.len() - after.len()];
        let lower = name.to_lowercase();
        let is_called = after.trim_start().starts_with(['(', '[']);
        let token = if let Some(function) = is_called.then(|| function_named(&lower)).flatten() {
            Token::Call(function)
        } else if let Some(value) = (self.setting.earlier)(name) {
            if self.after_value() && UNITS.contains(&lower.as_str()) {
                return Err(Unreadable::new(message!("typed_unit_or_key", name = name)));
            } else if value.components().is_empty() {
                return Err(Unreadable::new(message!("typed_key_without_value", key = name))
                    .fix(message!("typed_key_without_value_fix", key = name)));
            }
            self.earlier(value)
        } else {
            return Ok(None);
        };
        self.rest = after;
        Ok(Some(token))
    }

    fn earlier(&mut self, value: Value) -> Token {
        self.lexed.earlier.push(value);
        Token::Earlier(self.lexed.earlier.len() - 1)
    }

    /// Passes the unit that the sheet asks for, if it ends a value here.
    pub(super) fn own_unit(&mut self) -> bool {
        let after = self.setting.unit.and_then(|unit| {
            let (typed, after) = self.rest.split_at_checked(unit.len())?;
            // "Bit" is a word in any case, but mJ is not MJ.
            (typed == unit || unit.len() > 2 && typed.eq_ignore_ascii_case(unit)).then_some(after)
        });
        let Some(after) = after.filter(|after| self.after_value() && ends_value(after)) else {
            return false;
        };
        self.rest = after;
        true
    }

    /// Passes a unit such as `m/s^2` or `[m/s]`, whose first word is at `start`.
    fn unit(&mut self, start: &'a str) -> Result<(), Unreadable> {
        loop {
            let raised =
                self.rest.strip_prefix('^').map(|power| power.trim_start_matches(['-', '{']));
            if let Some(after) = raised.unwrap_or(self.rest).strip_prefix(['1', '2']) {
                self.rest = if self.rest.starts_with("^{") {
                    after.strip_prefix('}').unwrap_or(after)
                } else {
                    after
                };
            }
            let next = self.rest.trim_start_matches([' ', '/', '*']);
            let word = &next[..next.find(|c: char| !c.is_alphabetic()).unwrap_or(next.len())];
            if !UNITS.contains(&word.to_lowercase().as_str()) {
                break;
            }
            self.rest = &next[word.len()..];
        }
        let unit = start[..start.len() - self.rest.len()].trim();
        if matches!(self.lexed.tokens.last(), Some(Token::Open(_)))
            && self.rest.starts_with([')', ']', '}'])
        {
            self.lexed.tokens.pop();
            self.rest = &self.rest[1..];
        }
        // In `2s + 1` the letter is a variable.
        if !self.after_value() || !ends_value(self.rest) {
            return Err(not_a_number(unit));
        } else if self.setting.unit.is_none() {
            self.lexed.notes.push(message!("typed_unit_ignored", unit = excerpt(unit)));
        }
        self.check_unit(unit)
    }

    /// A unit must be the one that the sheet asks for, if it asks for any.
    pub(super) fn check_unit(&self, unit: &str) -> Result<(), Unreadable> {
        match self.setting.unit {
            Some(asked) if in_symbols(asked) != in_symbols(unit) => Err(other_unit(unit, asked)),
            _ => Ok(()),
        }
    }

    pub(super) fn tex(&mut self) -> Result<Option<Token>, Unreadable> {
        let start = self.rest;
        self.rest = &self.rest[1..];
        if self.eat("\\") {
            return Ok(Some(Token::Separator));
        }
        let letters = self.eat_while(|c| c.is_ascii_alphabetic()).len();
        Ok(Some(match &start[..=letters] {
            "\\" => {
                // Spaces and the ends of a formula are dropped; a brace or bar is read next.
                self.rest = self
                    .rest
                    .strip_prefix([',', ';', ':', '!', ' ', '(', ')', '[', ']'])
                    .unwrap_or(self.rest);
                return Ok(None);
            }
            "\\frac" | "\\dfrac" | "\\tfrac" => Token::Fraction,
            "\\binom" => Token::Column,
            "\\sqrt" if !self.rest.starts_with('[') => Token::Root,
            "\\cdot" | "\\times" | "\\ast" => Token::Times,
            "\\div" => Token::Over,
            "\\sin" => Token::Trigonometry(Function::Sin),
            "\\cos" => Token::Trigonometry(Function::Cos),
            "\\tan" => Token::Trigonometry(Function::Tan),
            "\\pi" => Token::Pi,
            "\\langle" => Token::Open('<'),
            "\\rangle" => Token::Close('>'),
            "\\mid" | "\\vert" | "\\lVert" | "\\rVert" | "\\lvert" | "\\rvert" => Token::Bar,
            edge @ ("\\begin" | "\\end") => {
                let name = self.eat_while(|c| c != '}');
                if !(self.eat("}") && (name.ends_with("matrix") || name.ends_with("array"))) {
                    return Err(not_a_number(edge));
                }
                let _ = self.eat("{c}") || self.eat("{r}") || self.eat("{l}") || self.eat("{cc}");
                if edge == "\\begin" { Token::Open('(') } else { Token::Close(')') }
            }
            command if DECORATION.contains(&command.to_lowercase().as_str()) => return Ok(None),
            command => return Err(not_a_number(command)),
        }))
    }
}

/// Roots and sines have tokens of their own.
fn function_named(name: &str) -> Option<Function> {
    match name {
        "sqrt" | "sin" | "cos" | "tan" => None,
        "normalize" | "normalise" | "normiere" | "normalisiere" => Some(Function::Unit),
        "betrag" | "länge" => Some(Function::Length),
        _ => Function::named(name).or_else(|| Function::named(&name.replacen("arc", "a", 1))),
    }
}

/// `Meter pro Sekunde` is `m/s`.
fn in_symbols(unit: &str) -> String {
    let symbol = |word: &str| {
        let found = SPELT_OUT.iter().find(|(_, words)| words.contains(&&*word.to_lowercase()));
        found.map_or(word, |(symbol, _)| symbol).to_owned()
    };
    let unit = plain_characters(unit).replace('/', " / ").replace('^', " ^");
    unit.split_whitespace().map(symbol).collect()
}

pub(super) fn other_unit(unit: &str, asked: &str) -> Unreadable {
    Unreadable::new(message!("typed_other_unit", unit = excerpt(unit), asked = asked))
        .fix(message!("typed_other_unit_fix", asked = asked))
}

fn ends_value(rest: &str) -> bool {
    rest.trim_start().chars().next().is_none_or(|c| ",;|)]}>\\\"'".contains(c))
}

fn not_a_number(word: &str) -> Unreadable {
    Unreadable::new(message!("typed_not_a_number", word = excerpt(word)))
}
