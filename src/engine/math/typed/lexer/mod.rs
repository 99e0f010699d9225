//! Tokens, for one way of taking each doubtful comma and space.

mod words;

use super::reading::{Setting, Unreadable, Wanted};
use crate::base::message::{Message, message};
use crate::engine::math::{Function, Number, Value};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token {
    Number {
        value: Number,
        decimal_comma: bool,
    },
    /// i, j or k, as 0, 1 or 2.
    Axis(usize),
    /// The key of an earlier answer, by its place in `Lexed::earlier`.
    Earlier(usize),
    Call(Function),
    Pi,
    Plus,
    Minus,
    Times,
    Over,
    Power,
    Degrees,
    Root,
    /// A sine, a cosine or a tangent, whose argument needs no brackets.
    Trigonometry(Function),
    /// TeX's `\frac` and `\binom`, which take two groups.
    Fraction,
    Column,
    Open(char),
    Close(char),
    Bar,
    Separator,
}

#[derive(Default)]
pub struct Lexed {
    pub tokens: Vec<Token>,
    /// The values of the keys that it names.
    pub earlier: Vec<Value>,
    /// The place of each opening bracket that a space parts from a number.
    pub spaced_brackets: Vec<usize>,
    /// The most decimals in any number.
    pub decimals: usize,
    pub notes: Vec<Message>,
    /// Whether it takes the minus of `1 -2` as a subtraction, or `(1/-2)` as a division.
    pub strained: bool,
}

/// Walks through every combination of answers to the lexer's yes-or-no questions.
#[derive(Default)]
pub struct Forks {
    taken: Vec<bool>,
    asked: usize,
}

impl Forks {
    fn take(&mut self) -> bool {
        if self.asked == self.taken.len() {
            self.taken.push(false);
        }
        self.asked += 1;
        self.taken[self.asked - 1]
    }

    /// Whether there is another combination.
    pub fn advance(&mut self) -> bool {
        self.asked = 0;
        let Some(last_no) = self.taken.iter().rposition(|taken| !taken) else { return false };
        self.taken.truncate(last_no);
        self.taken.push(true);
        true
    }
}

/// How the commas and slashes within one pair of brackets are taken.
#[derive(Default)]
struct Commas {
    /// One between digits parts the components.
    parting: bool,
    decimal: bool,
    division: bool,
}

struct Lexer<'a> {
    rest: &'a str,
    wanted: Wanted,
    setting: Setting<'a>,
    /// For each bracket that is open, and for the text outside them.
    commas: Vec<Commas>,
    forks: &'a mut Forks,
    lexed: Lexed,
    /// Whether a space may part two components, because nothing else does.
    spaces_separate: bool,
    /// Likewise for the slashes of a text in brackets.
    slash_separates: bool,
    /// With `;` between components, a comma between digits is a decimal comma.
    has_semicolon: bool,
}

pub fn lex(
    text: &str,
    wanted: Wanted,
    setting: Setting<'_>,
    forks: &mut Forks,
) -> Result<Lexed, Unreadable> {
    let has_semicolon = text.match_indices(';').any(|(at, _)| !text[..at].ends_with('\\'));
    let digit = |c: char| c.is_ascii_digit();
    let plain_comma = |(at, _)| !(text[..at].ends_with(digit) && text[at + 1..].starts_with(digit));
    let separated =
        has_semicolon || text.contains('\\') || text.match_indices(',').any(plain_comma);
    let needs_parting = wanted != Wanted::Number && !separated;
    let text = text.trim();
    let mut lexer = Lexer {
        rest: text,
        wanted,
        setting,
        commas: vec![Commas::default()],
        forks,
        lexed: Lexed { tokens: Vec::with_capacity(8), ..Lexed::default() },
        spaces_separate: needs_parting,
        slash_separates: needs_parting
            && text.starts_with(['(', '['])
            && text.ends_with([')', ']'])
            && text.matches('/').count() == wanted.components() - 1,
        has_semicolon,
    };
    while let Some(c) = lexer.rest.chars().next() {
        let after_digit = text[..text.len() - lexer.rest.len()].ends_with(digit);
        if let Some(token) = lexer.token(c)? {
            let between_digits = after_digit && lexer.rest.starts_with(digit);
            lexer.push(token, c == ',' && between_digits)?;
        }
    }
    Ok(lexer.lexed)
}

impl<'a> Lexer<'a> {
    fn push(&mut self, token: Token, is_comma_between_digits: bool) -> Result<(), Unreadable> {
        self.lexed.tokens.push(token);
        let takes_angle = |token: &Token| match token {
            Token::Trigonometry(function) | Token::Call(function) => function.takes_angle(),
            _ => false,
        };
        match token {
            Token::Degrees | Token::Pi if self.lexed.tokens.iter().any(takes_angle) => {}
            Token::Degrees if self.wanted != Wanted::Number => {
                return Err(Unreadable::new(message!("typed_polar")));
            }
            Token::Degrees if self.setting.radians => return Err(words::other_unit("°", "rad")),
            Token::Degrees => self.check_unit("°")?,
            Token::Pi if self.setting.unit == Some("°") => {
                return Err(Unreadable::new(message!("typed_degrees_or_radians"))
                    .fix(message!("typed_degrees_or_radians_fix")));
            }
            _ => {}
        }
        match token {
            Token::Open(_) => self.commas.push(Commas::default()),
            Token::Close(_) if self.commas.len() > 1 => drop(self.commas.pop()),
            _ => {}
        }
        let Some(commas) = self.commas.last_mut() else { return Ok(()) };
        commas.parting |= is_comma_between_digits;
        commas.decimal |= matches!(token, Token::Number { decimal_comma: true, .. });
        commas.division |= token == Token::Over;
        // Nobody means (1, 79/0.89) by `1,79/0,89`.
        if commas.parting && commas.decimal && commas.division {
            return Err(Unreadable::doubtful_commas());
        }
        Ok(())
    }

    fn eat(&mut self, prefix: &str) -> bool {
        self.rest.strip_prefix(prefix).map(|rest| self.rest = rest).is_some()
    }

    fn eat_while(&mut self, keep: impl Fn(char) -> bool) -> &'a str {
        let (eaten, rest) =
            self.rest.split_at(self.rest.find(|c| !keep(c)).unwrap_or(self.rest.len()));
        self.rest = rest;
        eaten
    }

    fn after_value(&self) -> bool {
        use Token::{Axis, Close, Degrees, Earlier, Number, Pi};
        let last = self.lexed.tokens.last();
        matches!(last, Some(Number { .. } | Close(_) | Pi | Axis(_) | Earlier(_) | Degrees))
    }

    fn token(&mut self, c: char) -> Result<Option<Token>, Unreadable> {
        let next_is_digit = self.rest[c.len_utf8()..].starts_with(|c: char| c.is_ascii_digit());
        if c.is_ascii_digit() || (c == '.' && next_is_digit) {
            return self.number().map(Some);
        } else if c.is_whitespace() {
            return Ok(self.space());
        } else if self.own_unit() {
            return Ok(None);
        } else if c == '\\' {
            return self.tex();
        } else if c.is_alphabetic() && c != 'π' {
            return self.word();
        }
        for transposed in ["^T", "^t", "^{T}", "^\\top", "^{\\top}", "^\\intercal", "..."] {
            if self.eat(transposed) {
                return Ok(None);
            }
        }
        if self.eat("^\\circ") || self.eat("^{\\circ}") {
            return Ok(Some(Token::Degrees));
        } else if ["+-", "-+", "+/-", "-/+"].iter().any(|both| self.rest.starts_with(both)) {
            return Err(Unreadable::both_signs());
        } else if self.eat("**") {
            return Ok(Some(Token::Power));
        }
        self.rest = &self.rest[c.len_utf8()..];
        Ok(Some(match c {
            '+' => Token::Plus,
            '-' => Token::Minus,
            '*' => Token::Times,
            '/' => self.slash(),
            ':' => Token::Over,
            '^' => Token::Power,
            '°' => Token::Degrees,
            '√' => Token::Root,
            'π' => Token::Pi,
            '(' | '[' | '{' | '<' => Token::Open(c),
            ')' | ']' | '}' | '>' => Token::Close(c),
            '|' => Token::Bar,
            ',' | ';' | '&' => Token::Separator,
            '"' | '\'' | '`' => return Ok(None),
            '\u{ad}' => {
                return Err(Unreadable::new(message!("typed_soft_hyphen"))
                    .fix(message!("typed_soft_hyphen_fix")));
            }
            _ => {
                let sign = c.escape_debug().to_string();
                return Err(Unreadable::new(message!("typed_foreign_sign", sign = sign)));
            }
        }))
    }

    fn space(&mut self) -> Option<Token> {
        self.eat_while(char::is_whitespace);
        if self.rest.starts_with('(')
            && matches!(self.lexed.tokens.last(), Some(Token::Number { .. }))
        {
            self.lexed.spaced_brackets.push(self.lexed.tokens.len());
        }
        if !self.spaces_separate || !self.after_value() {
            return None;
        }
        let unsigned = self.rest.strip_prefix(['-', '+']).unwrap_or(self.rest);
        let starts_value = unsigned.starts_with(|c: char| c.is_ascii_digit() || ".([√".contains(c))
            || unsigned.starts_with("sqrt");
        if !starts_value {
            return None;
        } else if !self.forks.take() {
            self.lexed.strained |= unsigned.len() < self.rest.len()
                && unsigned.starts_with(|c: char| c.is_ascii_digit());
            return None;
        }
        self.lexed.notes.push(message!("typed_space_parts"));
        Some(Token::Separator)
    }

    /// German schools write a point as (3 / 4).
    fn slash(&mut self) -> Token {
        if !(self.slash_separates && self.after_value() && self.forks.take()) {
            self.lexed.strained |= self.slash_separates && self.rest.trim_start().starts_with('-');
            return Token::Over;
        }

        self.lexed.notes.push(message!("typed_slash_parts"));
        Token::Separator
    }

    fn number(&mut self) -> Result<Token, Unreadable> {
        let digit = |c: char| c.is_ascii_digit();
        let start = self.rest;
        // In `\frac25` each digit is an argument.
        let bare_argument = matches!(
            self.lexed.tokens[..],
            [.., Token::Fraction] | [.., Token::Fraction, Token::Number { .. }]
        );
        let mut decimal_comma = false;
        if bare_argument {
            self.rest = &self.rest[1..];
        } else {
            self.eat_while(|c| digit(c) || c == '_');
            let decimals = self.rest.strip_prefix(',').filter(|after| after.starts_with(digit));
            let has_own_point = |after: &str| {
                after
                    .trim_start_matches(digit)
                    .strip_prefix('.')
                    .is_some_and(|s| s.starts_with(digit))
            };
            decimal_comma = decimals.is_some_and(|after| !has_own_point(after))
                && (self.has_semicolon || self.forks.take());
            if decimal_comma && self.eat(",") || !self.rest.starts_with("..") && self.eat(".") {
                let decimals = self.eat_while(|c| digit(c) || c == '_');
                self.lexed.decimals = self.lexed.decimals.max(decimals.len());
                refuse_period(self.rest)?;
            } else if let Some(after_comma) = self.rest.strip_prefix(',') {
                refuse_period(after_comma)?;
            }
            let exponent =
                self.rest.strip_prefix(['e', 'E']).map(|e| e.strip_prefix(['+', '-']).unwrap_or(e));
            if let Some(digits) = exponent.filter(|digits| digits.starts_with(digit)) {
                self.rest = digits.trim_start_matches(digit);
            }
        }
        let text = &start[..start.len() - self.rest.len()];
        if let Some(after) = self
            .rest
            .strip_prefix(['f', 'F'])
            .filter(|after| !after.starts_with(char::is_alphabetic))
        {
            self.rest = after;
        }
        if self.rest.starts_with('.') && self.rest[1..].starts_with(digit) {
            return Err(Unreadable::new(message!("typed_two_marks")));
        } else if text.ends_with('.') && self.rest.trim_start().starts_with(['(', '[']) {
            return Err(Unreadable::new(message!("typed_list_number")));
        } else if text == "10"
            && self.lexed.tokens.last() == Some(&Token::Times)
            && self.rest.strip_prefix(['-', '+']).is_some_and(|after| after.starts_with(digit))
        {
            // Copying `2 × 10⁻⁶` often lowers the exponent.
            return Err(Unreadable::new(message!("typed_lost_exponent"))
                .fix(message!("typed_lost_exponent_fix")));
        } else if text == "0" && self.rest.starts_with(['x', 'X']) {
            return Err(Unreadable::new(message!("typed_hexadecimal")));
        }
        if decimal_comma {
            self.lexed.notes.push(message!("typed_decimal_comma"));
        }
        let value = match text.contains([',', '_']) {
            true => Number::from_decimal(&text.replace(',', ".").replace('_', "")),
            false => Number::from_decimal(text),
        };
        Ok(Token::Number { value: value.ok_or_else(Unreadable::too_many_digits)?, decimal_comma })
    }
}

/// After decimals, `(6)` is a period in some countries and a factor in others.
fn refuse_period(after_decimals: &str) -> Result<(), Unreadable> {
    let Some(inside) = after_decimals.strip_prefix('(') else { return Ok(()) };
    if inside.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with(')') {
        return Err(Unreadable::new(message!("typed_period")).fix(message!("typed_period_fix")));
    }
    Ok(())
}
