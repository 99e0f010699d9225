//! Evaluates tokens. Products and quotients go left to right, with or without a sign between.

use super::lexer::{Lexed, Token, too_many_digits};
use super::{Reading, Unreadable, Wanted};
use crate::engine::math::{Number, Value, Vector, vector};

const DEEPEST: usize = 64;

pub struct Parsed {
    pub reading: Reading,
    /// Whether it takes a vector to have no brackets, or `(3,4)` to be one number.
    pub strained: bool,
}

type Outcome = Result<Value, Unreadable>;

struct Parser<'a> {
    rest: &'a [Token],
    depth: usize,
    inside_bars: bool,
    inside_angle: bool,
    calculation: bool,
    strained: bool,
    notes: Vec<String>,
}

pub fn parse(
    Lexed { tokens, notes, strained }: Lexed,
    wanted: Wanted,
) -> Result<Parsed, Unreadable> {
    if let [Token::Open(_), Token::Number { decimal_comma: true, .. }, Token::Close(_)]
    | [
        Token::Open(_),
        Token::Minus,
        Token::Number { decimal_comma: true, .. },
        Token::Close(_),
    ] = tokens[..]
    {
        return Err(Unreadable::new("it looks like a vector"));
    }
    let mut parser = Parser {
        rest: &tokens,
        depth: 0,
        inside_bars: false,
        inside_angle: false,
        calculation: false,
        strained,
        notes,
    };
    let (value, is_pair) = parser.components()?;
    // With no arithmetic, it does not matter where the missing bracket belongs.
    if (is_pair || !parser.calculation)
        && matches!(parser.rest, [Token::Close(_)])
        && is_vector(&value)
    {
        parser.notes.push("the last bracket was never opened".into());
    } else if !parser.rest.is_empty() {
        return Err(parser.stuck());
    }
    match (wanted, &value) {
        (Wanted::Number, Value::Vector(_)) => {
            Err(Unreadable::new("it is a vector, but one number is asked for"))
        }
        (Wanted::Vector, Value::Number(_)) => {
            Err(Unreadable::new("it is one number, but a vector is asked for"))
        }
        _ => Ok(Parsed {
            reading: Reading { value, calculation: parser.calculation, notes: parser.notes },
            strained: parser.strained || is_pair,
        }),
    }
}

/// `why` explains an undefined result.
fn checked(value: Value, why: &str) -> Outcome {
    match value {
        Value::Undefined => Err(Unreadable::new(why)),
        _ if !value.components().iter().all(Number::fits_digits) => Err(too_many_digits()),
        _ => Ok(value),
    }
}

fn is_rational(value: &Value) -> bool {
    value.number().is_some_and(|number| number.fraction().is_some())
}

/// Two numbers with no sign between them, of which the first ends in `last` and the second starts
/// with `next`, may be a mixed number, or one value in two forms: `√25 (5)`.
fn surely_a_product(
    last: Token,
    next: Token,
    first: &Value,
    second: &Value,
) -> Result<(), Unreadable> {
    let (Value::Number(first), Value::Number(second)) = (first, second) else { return Ok(()) };
    let whole = matches!(last, Token::Number { value, .. } if value.whole().is_some());
    let other = match next {
        Token::Fraction
            if whole
                && second.fraction().is_some()
                && *second > Number::ZERO
                && *second < Number::ONE =>
        {
            "a mixed number"
        }
        Token::Open(_)
            if (first.to_f64() - second.to_f64()).abs() < 0.01 * first.to_f64().abs() =>
        {
            "one value given twice"
        }
        _ => return Ok(()),
    };
    Err(Unreadable::new(format!("it could mean a product or {other}"))
        .fix("write the sign between the two"))
}

fn is_vector(value: &Value) -> bool {
    matches!(value, Value::Vector(_))
}

impl Parser<'_> {
    fn eat(&mut self, token: Token) -> bool {
        let found = self.rest.first() == Some(&token);
        self.rest = &self.rest[usize::from(found)..];
        found
    }

    fn stuck(&self) -> Unreadable {
        Unreadable::new(match self.rest.first() {
            None => "it ends where a number should follow",
            Some(Token::Close(_)) => "a bracket closes too early, or was never opened",
            Some(Token::Number { .. }) => "two numbers have no sign between them",
            Some(_) => "a sign stands where a number should",
        })
    }

    /// One value, or two that make a vector; and whether there were two.
    fn components(&mut self) -> Result<(Value, bool), Unreadable> {
        let first = self.sum()?;
        let mut others = Vec::new();
        while self.eat(Token::Separator) || (!self.inside_bars && self.eat(Token::Bar)) {
            if !matches!(self.rest, [] | [Token::Close(_), ..]) {
                others.push(self.sum()?);
            }
        }
        match (&first, &others[..]) {
            (_, []) => Ok((first, false)),
            (Value::Number(x), [Value::Number(y)]) => Ok((vector(*x, *y).into(), true)),
            (_, [_]) => {
                Err(Unreadable::new("it holds more than one vector, or a vector and a number"))
            }
            _ => Err(Unreadable::new(format!(
                "it has {} components, but a vector has two",
                others.len() + 1
            ))),
        }
    }

    fn sum(&mut self) -> Outcome {
        let mut sum = self.product()?;
        while let [sign @ (Token::Plus | Token::Minus), rest @ ..] = self.rest {
            self.rest = rest;
            let term = self.product()?;
            // 1 + √3 is a result, and so is 3i − 4j.
            let along_axis = self.rest.len() < rest.len()
                && matches!(rest[rest.len() - self.rest.len() - 1], Token::Axis(_));
            self.calculation |=
                (is_rational(&sum) && is_rational(&term)) || (is_vector(&term) && !along_axis);
            let term = if *sign == Token::Minus { term.negated() } else { term };
            sum = checked(sum.plus(&term), "it adds a number to a vector")?;
        }
        Ok(sum)
    }

    fn product(&mut self) -> Outcome {
        let start = self.rest;
        let mut product = self.signed()?;
        loop {
            let previous = start[start.len() - self.rest.len() - 1];
            let dividing = self.eat(Token::Over);
            let side_by_side = match self.rest.first() {
                Some(Token::Number { .. }) => matches!(previous, Token::Close(_)),
                Some(next) => matches!(
                    next,
                    Token::Open(_)
                        | Token::Root
                        | Token::Sin
                        | Token::Cos
                        | Token::Pi
                        | Token::Fraction
                        | Token::Column
                        | Token::Axis(_)
                ),
                None => false,
            };
            if !(dividing || side_by_side || self.eat(Token::Times)) {
                return Ok(product);
            }
            let unsigned = self.rest.first().copied().filter(|_| !dividing && side_by_side);
            // Neither 3i nor 16 · 10⁻¹ is working.
            let notation = matches!(self.rest, [Token::Axis(_), ..]) || self.at_power_of_ten();
            let factor = self.signed()?;
            unsigned.map_or(Ok(()), |next| surely_a_product(previous, next, &product, &factor))?;
            self.calculation |= !notation
                && (is_vector(&product)
                    || is_vector(&factor)
                    || (!dividing && is_rational(&product) && is_rational(&factor)));
            product = match dividing {
                true if is_vector(&factor) => Err(Unreadable::new("it divides by a vector")),
                true => checked(product.over(&factor), "it divides by zero"),
                false => checked(product.times(&factor), "it multiplies two vectors"),
            }?;
        }
    }

    fn at_power_of_ten(&self) -> bool {
        matches!(self.rest, [Token::Number { value, .. }, Token::Power, ..] if value.whole() == Some(10))
    }

    /// Runs `parse` one level down.
    fn nested(&mut self, parse: impl FnOnce(&mut Self) -> Outcome) -> Outcome {
        if self.depth == DEEPEST {
            return Err(Unreadable::new("it is nested more than 64 levels deep, the limit")
                .fix("use fewer brackets"));
        }
        self.depth += 1;
        let value = parse(self);
        self.depth -= 1;
        value
    }

    fn signed(&mut self) -> Outcome {
        let mut negative = false;
        while let [sign @ (Token::Plus | Token::Minus), rest @ ..] = self.rest {
            (negative, self.rest) = (negative != (*sign == Token::Minus), rest);
        }
        let along_axis = matches!(self.rest, [Token::Axis(_), ..]);
        let value = self.power()?;
        self.calculation |= negative && is_vector(&value) && !along_axis;
        Ok(if negative { value.negated() } else { value })
    }

    fn power(&mut self) -> Outcome {
        let notation = self.at_power_of_ten();
        let base = self.primary()?;
        if !self.eat(Token::Power) {
            return Ok(base);
        }
        self.calculation |= !notation;
        let (Value::Number(base), Value::Number(exponent)) = (base, self.nested(Self::signed)?)
        else {
            return Err(Unreadable::new("it takes the power of a vector"));
        };
        let size = exponent.to_f64() * base.to_f64().abs().log10();
        if base != Number::ZERO && size.abs() > 100.0 {
            return Err(too_many_digits());
        }
        checked(base.pow(exponent).into(), "a power in it has no value")
    }

    fn primary(&mut self) -> Outcome {
        let Some((&token, rest)) = self.rest.split_first() else { return Err(self.stuck()) };
        let before = std::mem::replace(&mut self.rest, rest);
        match token {
            Token::Number { value, .. } => {
                if self.inside_angle {
                    self.eat(Token::Degrees);
                }
                Ok(value.into())
            }
            Token::Pi => Ok(Number::approximate(std::f64::consts::PI).into()),
            Token::Axis(axis) => Ok(Vector::ith(axis, Number::ONE).into()),
            Token::Open(opener) => self.nested(|parser| parser.group(opener)),
            Token::Bar => self.nested(Self::bars),
            Token::Root => {
                let root = self.number_argument()?.sqrt();
                self.calculation |= root.fraction().is_some();
                checked(root.into(), "it takes the root of a negative number")
            }
            Token::Sin | Token::Cos => self.trigonometry(token),
            Token::Fraction => {
                let (above, below) = (self.nested(Self::primary)?, self.number_argument()?);
                self.calculation |= is_vector(&above);
                checked(above.over(&below.into()), "it divides by zero")
            }
            Token::Column => Ok(vector(self.number_argument()?, self.number_argument()?).into()),
            _ => {
                self.rest = before;
                Err(self.stuck())
            }
        }
    }

    fn number_argument(&mut self) -> Result<Number, Unreadable> {
        self.nested(Self::primary)?
            .number()
            .ok_or_else(|| Unreadable::new("a vector stands where a number should"))
    }

    fn group(&mut self, opener: char) -> Outcome {
        let unsigned = self.rest.strip_prefix(&[Token::Minus]).unwrap_or(self.rest);
        self.strained |=
            matches!(unsigned, [Token::Number { decimal_comma: true, .. }, Token::Close(_), ..]);
        let outer = std::mem::replace(&mut self.inside_bars, false);
        let (value, is_pair) = self.components()?;
        self.inside_bars = outer;
        match self.rest {
            [Token::Close(closer), rest @ ..] => {
                if !matches!((opener, closer), ('(', ')') | ('[', ']') | ('{', '}') | ('<', '>')) {
                    self.notes.push(format!("`{closer}` is read as closing `{opener}`"));
                }
                self.rest = rest;
            }
            // Only a vector's bracket can close nowhere but at the end.
            [] if is_pair => self.notes.push("the closing bracket is missing".into()),
            [] => return Err(Unreadable::new("a bracket is never closed").fix("close it")),
            _ => return Err(self.stuck()),
        }
        Ok(value)
    }

    fn bars(&mut self) -> Outcome {
        let outer = std::mem::replace(&mut self.inside_bars, true);
        let (value, _) = self.components()?;
        self.inside_bars = outer;
        self.calculation = true;
        if self.eat(Token::Bar) {
            checked(value.length(), "its length has no value")
        } else {
            Err(self.stuck())
        }
    }

    /// Angles are in degrees, like every angle on a sheet, unless they are written with π.
    fn trigonometry(&mut self, function: Token) -> Outcome {
        let start = self.rest;
        let outer = std::mem::replace(&mut self.inside_angle, true);
        let mut angle = self.number_argument()?;
        self.inside_angle = outer;
        let argument = &start[..start.len() - self.rest.len()];
        if argument.contains(&Token::Pi) {
            angle = Number::approximate(angle.to_f64().to_degrees()).rounded(9);
        } else if !argument.contains(&Token::Degrees) {
            if angle.whole().is_none() {
                return Err(Unreadable::new("its angle could be in degrees or in radians")
                    .fix("write degrees with `°`"));
            }
            self.notes.push("the angle is read in degrees".into());
        }
        self.calculation = true;
        Ok(if function == Token::Sin { angle.sin_deg() } else { angle.cos_deg() }.into())
    }
}
