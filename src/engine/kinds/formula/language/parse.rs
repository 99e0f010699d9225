//! The grammar. It guesses nothing: `*` is always written, and decimals have a point.

use winnow::ascii::{digit1, multispace0};
use winnow::combinator::{cut_err, delimited, eof, opt, separated, terminated};
use winnow::error::{ErrMode, ParserError};
use winnow::stream::Location;
use winnow::token::{one_of, take_till, take_while};
use winnow::{LocatingSlice, ModalResult, Parser, Stateful};

use super::names::{KEYWORDS, is_name_character};
use super::syntax::{Form, Operation, Syntax};
use crate::base::diagnostic::{Diagnostic, Span};
use crate::base::message::{Message, message};
use crate::engine::math::{Comparison, Function, Number};

const LONGEST: usize = 2000;
const DEEPEST: usize = 64;
const TALLEST: usize = 128;

/// How tightly each operator binds.
const OR: u8 = 1;
const AND: u8 = 2;
const NOT: u8 = 3;
const COMPARISON: u8 = 4;
const SUM: u8 = 5;
const PRODUCT: u8 = 6;
const MINUS: u8 = 7;
const POWER: u8 = 8;

/// A longer sign stands before the one that it starts with.
const OPERATORS: [(&str, u8, Operation); 13] = [
    ("or", OR, Operation::Or),
    ("and", AND, Operation::And),
    ("<=", COMPARISON, Operation::Compare(Comparison::AtMost)),
    (">=", COMPARISON, Operation::Compare(Comparison::AtLeast)),
    ("==", COMPARISON, Operation::Compare(Comparison::Equal)),
    ("!=", COMPARISON, Operation::Compare(Comparison::Unequal)),
    ("<", COMPARISON, Operation::Compare(Comparison::Less)),
    (">", COMPARISON, Operation::Compare(Comparison::Greater)),
    ("+", SUM, Operation::Sum),
    ("-", SUM, Operation::Difference),
    ("*", PRODUCT, Operation::Product),
    ("/", PRODUCT, Operation::Quotient),
    ("^", POWER, Operation::Power),
];

/// The state is how deeply the parser is nested.
type Input<'a> = Stateful<LocatingSlice<&'a str>, usize>;
type Parsed<T> = ModalResult<T, Fault>;

#[derive(Debug)]
enum Fault {
    /// At this byte, where this sign or word was due, if one was.
    Stuck(usize, Option<&'static str>),
    Explained(Box<Diagnostic>),
}

impl ParserError<Input<'_>> for Fault {
    type Inner = Self;

    fn from_input(input: &Input<'_>) -> Self {
        Self::Stuck(input.current_token_start(), None)
    }

    fn into_inner(self) -> Result<Self, Self> {
        Ok(self)
    }
}

/// The error's span lies within `text`.
pub fn parse(text: &str) -> Result<Syntax, Box<Diagnostic>> {
    if text.chars().nth(LONGEST).is_some() {
        let problem = Diagnostic::error(message!("formula_too_long")).at(0..text.len());
        return Err(problem.hint(message!("formula_split")).into());
    }
    let mut input = Input { input: LocatingSlice::new(text), state: 0 };
    let whole = delimited(multispace0, any_formula, eof).parse_next(&mut input);
    whole.map_err(|fault| match fault {
        ErrMode::Backtrack(fault) | ErrMode::Cut(fault) => match fault {
            Fault::Stuck(at, due) => stuck(text, at, due).into(),
            Fault::Explained(problem) => problem,
        },
        ErrMode::Incomplete(_) => stuck(text, text.len(), None).into(),
    })
}

fn refuse<T>(span: Span, problem: Message, hint: Message) -> Parsed<T> {
    Err(ErrMode::Cut(Fault::Explained(Diagnostic::error(problem).at(span).hint(hint).into())))
}

/// A token with its span, and without the spaces after it.
fn token<'a, T>(
    inner: impl Parser<Input<'a>, T, ErrMode<Fault>>,
) -> impl Parser<Input<'a>, (T, Span), ErrMode<Fault>> {
    terminated(inner.with_span(), multispace0)
}

fn word<'a>(input: &mut Input<'a>) -> Parsed<(&'a str, Span)> {
    token((one_of(char::is_alphabetic), take_while(0.., is_name_character)).take())
        .parse_next(input)
}

/// Passes this sign or keyword if it is next.
fn eat(input: &mut Input<'_>, sign: &'static str) -> Option<Span> {
    let found = if sign.starts_with(char::is_alphabetic) {
        opt(word.verify(|(word, _): &(&str, Span)| *word == sign)).parse_next(input)
    } else {
        opt(token(sign)).parse_next(input)
    };
    Some(found.ok()??.1)
}

fn expect(input: &mut Input<'_>, sign: &'static str) -> Parsed<Span> {
    eat(input, sign).ok_or(ErrMode::Cut(Fault::Stuck(input.current_token_start(), Some(sign))))
}

fn apply(operation: Operation, parts: Vec<Syntax>, span: Span) -> Parsed<Syntax> {
    let syntax = Syntax::apply(operation, parts, span);
    if syntax.height > TALLEST {
        return refuse(syntax.span, message!("formula_too_tall"), message!("formula_split"));
    }
    Ok(syntax)
}

fn any_formula(input: &mut Input<'_>) -> Parsed<Syntax> {
    nested(input, OR)
}

/// A formula one level down, with no operator that binds more loosely than `loosest`.
fn nested(input: &mut Input<'_>, loosest: u8) -> Parsed<Syntax> {
    if input.state > DEEPEST {
        let at = input.current_token_start();
        return refuse(at..at, message!("formula_too_deep"), message!("formula_split"));
    }
    input.state += 1;
    let syntax = operations(input, loosest).map_err(ErrMode::cut);
    input.state -= 1;
    syntax
}

fn operations(input: &mut Input<'_>, loosest: u8) -> Parsed<Syntax> {
    let mut left = prefixed(input)?;
    let mut has_compared = false;
    loop {
        let mut allowed = OPERATORS.into_iter().filter(|(_, level, _)| *level >= loosest);
        let found = allowed
            .find_map(|(sign, level, operation)| Some((eat(input, sign)?, level, operation)));
        let Some((sign, level, operation)) = found else { return Ok(left) };
        if level == COMPARISON && std::mem::replace(&mut has_compared, true) {
            return refuse(sign, message!("formula_chained"), message!("formula_chained_fix"));
        }
        // A power groups to the right, and its exponent may have a minus.
        let right = nested(input, if level == POWER { MINUS } else { level + 1 })?;
        let span = left.span.start..right.span.end;
        left = apply(operation, vec![left, right], span)?;
    }
}

fn prefixed(input: &mut Input<'_>) -> Parsed<Syntax> {
    let start = input.current_token_start();
    let (operation, parts) = if eat(input, "-").is_some() {
        (Operation::Negative, vec![nested(input, MINUS)?])
    } else if eat(input, "not").is_some() {
        (Operation::Not, vec![nested(input, NOT)?])
    } else if eat(input, "if").is_some() {
        let condition = any_formula(input)?;
        expect(input, "then")?;
        let then = any_formula(input)?;
        expect(input, "else")?;
        (Operation::If, vec![condition, then, any_formula(input)?])
    } else {
        return primary(input).and_then(|whole| selections(input, whole));
    };
    let end = parts.last().map_or(start, |last| last.span.end);
    apply(operation, parts, start..end)
}

/// Any `.x` and `[i]` after a value.
fn selections(input: &mut Input<'_>, mut whole: Syntax) -> Parsed<Syntax> {
    let start = whole.span.start;
    loop {
        if eat(input, "[").is_some() {
            let number = any_formula(input)?;
            whole = apply(Operation::Item, vec![whole, number], start..expect(input, "]")?.end)?;
        } else if let Some(dot) = eat(input, ".") {
            let (name, span) = opt(word).parse_next(input)?.unwrap_or(("", dot));
            let Some(axis) = ["x", "y", "z", "w"].iter().position(|&axis| axis == name) else {
                return refuse(
                    span,
                    message!("formula_no_component"),
                    message!("formula_no_component_fix"),
                );
            };
            whole = apply(Operation::Component(axis), vec![whole], start..span.end)?;
        } else {
            return Ok(whole);
        }
    }
}

fn primary(input: &mut Input<'_>) -> Parsed<Syntax> {
    let start = input.current_token_start();
    if eat(input, "(").is_some() {
        let inner = any_formula(input)?;
        Ok(Syntax { span: start..expect(input, ")")?.end, ..inner })
    } else if eat(input, "[").is_some() {
        bracketed(input, start)
    } else if eat(input, "{").is_some() {
        table(input, start)
    } else if input.starts_with('"') {
        choice(input)
    } else if input.starts_with(|c: char| c.is_ascii_digit()) {
        number(input)
    } else {
        let (name, span) = name(input)?;
        if eat(input, "(").is_none() {
            return Ok(Syntax::leaf(Form::Name(name.into()), span));
        }
        let operation = match Function::named(name) {
            Some(function) => Operation::Call(function),
            None if name == "rounds" => Operation::Rounds,
            None => Operation::UnknownCall(name.into()),
        };
        let arguments = listed(input)?;
        apply(operation, arguments, start..expect(input, ")")?.end)
    }
}

fn name<'a>(input: &mut Input<'a>) -> Parsed<(&'a str, Span)> {
    word.verify(|(name, _): &(&str, Span)| !KEYWORDS.contains(name)).parse_next(input)
}

fn listed(input: &mut Input<'_>) -> Parsed<Vec<Syntax>> {
    separated(1.., any_formula, token(",")).parse_next(input)
}

/// After `[`: a vector, a list, or `f for x in c]`.
fn bracketed(input: &mut Input<'_>, start: usize) -> Parsed<Syntax> {
    let mut parts = listed(input)?;
    let mut operation = Operation::Tuple;
    if parts.len() == 1 && eat(input, "for").is_some() {
        operation = Operation::Each { variable: name(input)?.0.into(), makes_table: false };
        parts = ranged(input, parts.remove(0))?;
    }
    apply(operation, parts, start..expect(input, "]")?.end)
}

/// After `{`: `x: f for x in c}`.
fn table(input: &mut Input<'_>, start: usize) -> Parsed<Syntax> {
    let misshapen =
        |span| refuse(span, message!("formula_table_form"), message!("formula_table_form_fix"));
    let (Some((variable, _)), Some(_)) = (opt(name).parse_next(input)?, eat(input, ":")) else {
        return misshapen(start..start + 1);
    };
    let item = any_formula(input)?;
    expect(input, "for")?;
    let (again, span) = name(input)?;
    if again != variable {
        return misshapen(span);
    }
    let parts = ranged(input, item)?;
    let operation = Operation::Each { variable: variable.into(), makes_table: true };
    apply(operation, parts, start..expect(input, "}")?.end)
}

/// The parts of an `Operation::Each`, from its `in` on.
fn ranged(input: &mut Input<'_>, item: Syntax) -> Parsed<Vec<Syntax>> {
    expect(input, "in")?;
    let mut parts = vec![any_formula(input)?, item];
    if eat(input, "if").is_some() {
        parts.push(any_formula(input)?);
    }
    Ok(parts)
}

fn choice(input: &mut Input<'_>) -> Parsed<Syntax> {
    let (words, span): (&str, Span) =
        (('"', take_till(0.., '"')).map(|(_, words)| words)).with_span().parse_next(input)?;
    Ok(Syntax::leaf(Form::Literal(words.into()), span.start..expect(input, "\"")?.end))
}

fn number(input: &mut Input<'_>) -> Parsed<Syntax> {
    let exponent = (one_of(['e', 'E']), opt(one_of(['+', '-'])), digit1);
    let digits = (digit1, opt(('.', digit1)), opt(exponent)).take();
    let (digits, span) = cut_err(token(digits)).parse_next(input)?;
    match Number::from_decimal(digits) {
        Some(number) => Ok(Syntax::leaf(Form::Literal(number.into()), span)),
        None => refuse(span, message!("formula_too_many_digits"), message!("formula_use_smaller")),
    }
}

/// What a teacher is likely to have meant where the parser stopped.
fn stuck(text: &str, at: usize, due: Option<&str>) -> Diagnostic {
    let (before, rest) = (text[..at].trim_end(), &text[at..]);
    let Some(next) = rest.chars().next() else {
        let hint = match due {
            Some(sign) => message!("formula_add_sign", sign = sign),
            None => message!("formula_add_value"),
        };
        return Diagnostic::error(message!("formula_ends_early"))
            .at(before.len()..before.len())
            .hint(hint);
    };
    let length = rest.find(|c| !is_name_character(c)).unwrap_or(rest.len()).max(next.len_utf8());
    let found = &rest[..length];
    let after_value = before.ends_with(|c: char| is_name_character(c) || ")]".contains(c));
    let starts_value = (is_name_character(next) || next == '(') && !KEYWORDS.contains(&found);
    let is_in_index = due == Some("]") && next == ',';
    let hint = match next {
        _ if matches!(found, "for" | "in") && due != Some("for") => message!("formula_for_form"),
        _ if found == "if" && after_value => message!("formula_if_form"),
        _ if is_in_index => message!("formula_two_indices"),
        _ if after_value && starts_value && matches!(due, None | Some(")" | "]")) => {
            message!("formula_write_times")
        }
        ',' if after_value => message!("formula_comma"),
        ';' => message!("formula_semicolon"),
        '=' => message!("formula_equals"),
        '*' if before.ends_with('*') => message!("formula_power"),
        '|' | '&' | '!' | '%' | '?' => message!("formula_words_for_signs"),
        '°' => message!("formula_degrees"),
        '.' => message!("formula_leading_zero"),
        _ if !next.is_ascii() => message!("formula_plain_signs"),
        _ => due.map_or(message!("formula_look_here"), |sign| {
            message!("formula_add_sign", sign = sign)
        }),
    };
    Diagnostic::error(message!("formula_unexpected", text = found)).at(at..at + length).hint(hint)
}
