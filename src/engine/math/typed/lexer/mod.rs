//! Tokens, for one way of taking each doubtful comma and space.

mod words;

use super::{Unreadable, Wanted};
use crate::engine::math::Number;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token {
    Number {
        value: Number,
        decimal_comma: bool,
    },
    /// i or j, as 0 or 1.
    Axis(usize),
    Pi,
    Plus,
    Minus,
    Times,
    Over,
    Power,
    Degrees,
    Root,
    Sin,
    Cos,
    /// TeX's `\frac` and `\binom`, which take two groups.
    Fraction,
    Column,
    Open(char),
    Close(char),
    Bar,
    Separator,
}

pub struct Lexed {
    pub tokens: Vec<Token>,
    pub notes: Vec<String>,
    /// Whether it takes the minus of `1 -2` as a subtraction, or a bare `/` as a separator.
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

struct Lexer<'a> {
    rest: &'a str,
    forks: &'a mut Forks,
    lexed: Lexed,
    /// Whether a space may part two components, because nothing else does.
    spaces_separate: bool,
    /// Likewise for the only slash of a text in round brackets.
    slash_separates: bool,
    /// With `;` between components, a comma between digits is a decimal comma.
    has_semicolon: bool,
}

pub fn lex(text: &str, wanted: Wanted, forks: &mut Forks) -> Result<Lexed, Unreadable> {
    let has_semicolon = text.match_indices(';').any(|(at, _)| !text[..at].ends_with('\\'));
    let digit = |c: char| c.is_ascii_digit();
    let plain_comma = |(at, _)| !(text[..at].ends_with(digit) && text[at + 1..].starts_with(digit));
    let separated =
        has_semicolon || text.contains('\\') || text.match_indices(',').any(plain_comma);
    let mut lexer = Lexer {
        rest: text.trim(),
        forks,
        lexed: Lexed { tokens: Vec::with_capacity(8), notes: Vec::new(), strained: false },
        spaces_separate: wanted == Wanted::Vector && !separated,
        slash_separates: wanted == Wanted::Vector
            && !separated
            && text.trim().starts_with('(')
            && text.trim().ends_with(')')
            && text.matches('/').count() == 1,
        has_semicolon,
    };
    while let Some(c) = lexer.rest.chars().next() {
        let token = lexer.token(c)?;
        lexer.lexed.tokens.extend(token);
    }
    Ok(lexer.lexed)
}

impl<'a> Lexer<'a> {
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
        use Token::{Axis, Close, Degrees, Number, Pi};
        matches!(self.lexed.tokens.last(), Some(Number { .. } | Close(_) | Pi | Axis(_) | Degrees))
    }

    fn token(&mut self, c: char) -> Result<Option<Token>, Unreadable> {
        let next_is_digit = self.rest[c.len_utf8()..].starts_with(|c: char| c.is_ascii_digit());
        if c.is_ascii_digit() || (c == '.' && next_is_digit) {
            return self.number().map(Some);
        } else if c.is_whitespace() {
            return Ok(self.space());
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
        } else if self.after_value()
            && (self.rest.starts_with("+-") || self.rest.starts_with("+/-"))
        {
            return Err(Unreadable::new("`+-` leaves the value open").fix("give one value"));
        } else if self.eat("**") {
            return Ok(Some(Token::Power));
        }
        self.rest = &self.rest[c.len_utf8()..];
        Ok(Some(match c {
            '+' => Token::Plus,
            '-' => Token::Minus,
            '*' => Token::Times,
            '/' => self.slash(self.rest.starts_with(' ')),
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
                return Err(Unreadable::new(
                    "a soft hyphen, which may be invisible, stands before a digit",
                )
                .fix("type the number again"));
            }
            _ => {
                return Err(Unreadable::new(format!(
                    "`{}` is not part of a calculation",
                    c.escape_debug()
                )));
            }
        }))
    }

    fn space(&mut self) -> Option<Token> {
        self.eat_while(char::is_whitespace);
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
        self.lexed.notes.push("the space is read as parting the components".into());
        Some(Token::Separator)
    }

    /// German schools write a point as (3 / 4). `spaced` if the slash stands apart.
    fn slash(&mut self, spaced: bool) -> Token {
        if !(self.slash_separates && self.after_value() && self.forks.take()) {
            self.lexed.strained |= self.slash_separates && self.rest.trim_start().starts_with('-');
            return Token::Over;
        }
        self.lexed.strained |= !spaced && !self.rest.starts_with('-');
        self.lexed.notes.push("the `/` is read as parting the components".into());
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
                self.eat_while(|c| digit(c) || c == '_');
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
            return Err(Unreadable::new("a number has two decimal marks"));
        }
        if decimal_comma {
            self.lexed.notes.push("a comma between digits is read as a decimal point".into());
        }
        let value = match text.contains([',', '_']) {
            true => Number::from_decimal(&text.replace(',', ".").replace('_', "")),
            false => Number::from_decimal(text),
        };
        Ok(Token::Number { value: value.ok_or_else(too_many_digits)?, decimal_comma })
    }
}

pub fn too_many_digits() -> Unreadable {
    Unreadable::new("a number in it has more than 100 digits, the limit")
        .fix("round it, and check any power")
}
