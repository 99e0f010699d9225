//! Words, numbers and signs, each with its place, since line ends and indentation have meaning.

use winnow::ascii::{digit0, digit1, multispace1};
use winnow::combinator::{alt, not, opt, repeat, terminated};
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::token::{one_of, take, take_till, take_until, take_while};

use crate::base::message::message;
use crate::engine::pseudocode::Undecided;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TokenKind {
    Word,
    Number(f64),
    Text,
    Sign,
    End,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
    pub start: usize,
    pub end: usize,
    pub line: usize,
    /// The indentation of the token's line.
    pub indent: usize,
    pub starts_line: bool,
}

type Lexed<T> = Result<T, EmptyError>;

const MAX_NAME: usize = 100;

const PAIRS: [&str; 16] = [
    "==", "!=", "<=", ">=", "&&", "||", "+=", "-=", "*=", "/=", "++", "--", "->", "::", ":=", "**",
];

/// Signs of print and of other languages, with the sign that they stand for.
fn plain(sign: &str) -> &str {
    match sign {
        "−" | "–" => "-",
        "·" | "⋅" | "×" => "*",
        "≤" => "<=",
        "≥" => ">=",
        "≠" | "!==" => "!=",
        "===" => "==",
        "←" | ":=" => "=",
        "**" => "^",
        "::" => ".",
        "‖" => "||",
        other => other,
    }
}

fn gap(input: &mut &str) -> Lexed<()> {
    let to_line_end = (alt(("//", "#", "@", "```")), take_till(0.., ['\n', '\r'])).void();
    let block = ("/*", take_until(0.., "*/"), "*/").void();
    let docstring = ("\"\"\"", take_until(0.., "\"\"\""), "\"\"\"").void();
    let space = alt((multispace1.void(), one_of(['\u{a0}', '\u{feff}', '\u{200b}']).void()));
    repeat(0.., alt((space, to_line_end, block, docstring))).parse_next(input)
}

fn number(input: &mut &str) -> Lexed<f64> {
    let digits = alt(((digit1, opt(('.', digit0))).void(), ('.', digit1).void()));
    let exponent = opt((one_of(['e', 'E']), opt(one_of(['+', '-'])), digit1));
    terminated((digits, exponent).take().parse_to(), opt(one_of(['f', 'F', '°']))).parse_next(input)
}

fn kind(input: &mut &str) -> Lexed<TokenKind> {
    let quoted = |mark: char| (mark, take_till(0.., [mark, '\n']), mark).value(TokenKind::Text);
    let word = take_while(1.., |c: char| c.is_alphanumeric() || c == '_');
    let pair = take(2usize).verify(|pair: &str| PAIRS.contains(&pair));
    let single = one_of(|c| "+-*/%^=<>!?:;,.&|~(){}[]−–·⋅×≤≥≠←‖".contains(c));
    let sign = (not("/*"), alt(("===".void(), "!==".void(), pair.void(), single.void())));
    alt((
        number.map(TokenKind::Number),
        word.value(TokenKind::Word),
        quoted('"'),
        quoted('\''),
        sign.value(TokenKind::Sign),
    ))
    .parse_next(input)
}

/// The last token is always `TokenKind::End`, on the line of the one before it.
pub fn tokens(code: &str) -> Result<Vec<Token<'_>>, Undecided> {
    let mut tokens: Vec<Token> = Vec::new();
    let (mut rest, mut line, mut indent) = (code, 1, 0);
    loop {
        let skipped = gap.take().parse_next(&mut rest).unwrap_or_default();
        let start = code.len() - rest.len();
        if rest.is_empty() {
            let (kind, text, end) = (TokenKind::End, "", start);
            tokens.push(Token { kind, text, start, end, line, indent: 0, starts_line: true });
            return Ok(tokens);
        }
        let breaks = skipped.matches(['\n', '\r']).count() - skipped.matches("\r\n").count();
        let starts_line = breaks > 0 || tokens.is_empty();
        line += breaks;
        if starts_line {
            let margin = skipped.rsplit(['\n', '\r']).next().unwrap_or_default().chars();
            let spaces = margin.take_while(|c| c.is_whitespace());
            indent = spaces.map(|c| if c == '\t' { 4 } else { 1 }).sum();
        }
        let Ok((kind, text)) = kind.with_taken().parse_next(&mut rest) else {
            return Err(stray(&code[start..], line));
        };
        if kind == TokenKind::Word && text.len() > MAX_NAME {
            let message = message!("code_name_too_long", bytes = MAX_NAME);
            return Err(Undecided::new(line, message, message!("code_shorten_name")));
        }
        let end = start + text.len();
        tokens.push(Token { kind, text: plain(text), start, end, line, indent, starts_line });
    }
}

fn stray(rest: &str, line: usize) -> Undecided {
    let (message, hint) = match rest.chars().next().unwrap_or_default() {
        '/' => (message!("code_open_comment"), message!("code_close_comment")),
        '"' | '\'' => (message!("code_open_quote"), message!("code_close_quote")),
        other => (
            message!("code_stray_character", character = format!("{other:?}")),
            message!("code_remove_character"),
        ),
    };
    Undecided::new(line, message, hint)
}
