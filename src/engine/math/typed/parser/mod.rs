//! Evaluates tokens. Products and quotients go left to right, with or without a sign between.

mod functions;

use super::lexer::{Lexed, Token};
use super::reading::{Reading, Setting, Unreadable, Wanted};
use crate::base::message::{Message, Phrase, message, phrase};
use crate::engine::math::{Conventions, Number, Value, vector};

const DEEPEST: usize = 64;

pub struct Parsed {
    pub reading: Reading,
    /// Whether it takes a vector to have no brackets, or `(3,4)` to be one number.
    pub strained: bool,
}

type Outcome = Result<Value, Unreadable>;

struct Parser<'a> {
    rest: &'a [Token],
    earlier: &'a [Value],
    spaced_brackets: &'a [usize],
    wanted: Wanted,
    conventions: Conventions,
    /// How many tokens there are in all.
    count: usize,
    depth: usize,
    inside_bars: bool,

    calculation: bool,
    strained: bool,
    notes: Vec<Message>,
}

pub fn parse(
    Lexed { tokens, earlier, spaced_brackets, decimals, notes, strained }: Lexed,
    wanted: Wanted,
    setting: Setting<'_>,
) -> Result<Parsed, Unreadable> {
    if let [Token::Open(_), Token::Number { decimal_comma: true, .. }, Token::Close(_)]
    | [
        Token::Open(_),
        Token::Minus,
        Token::Number { decimal_comma: true, .. },
        Token::Close(_),
    ] = tokens[..]
    {
        return Err(Unreadable::new(message!("typed_like_a_vector")));
    }
    let mut parser = Parser {
        rest: &tokens,
        earlier: &earlier,
        spaced_brackets: &spaced_brackets,
        wanted,
        conventions: Conventions { radians: setting.radians, rows: false },
        count: tokens.len(),
        depth: 0,
        inside_bars: false,

        calculation: false,
        strained,
        notes,
    };
    let (value, is_pair) = parser.components()?;
    // With no arithmetic, it does not matter where the missing bracket belongs.
    if (is_pair || !parser.calculation)
        && matches!(parser.rest, [Token::Close(_)])
        && value.is_vector()
    {
        parser.notes.push(message!("typed_unopened_bracket"));
    } else if !parser.rest.is_empty() {
        return Err(parser.stuck());
    }
    if !value.is_like(&wanted.value(&[Number::ZERO; 4][..wanted.components()])) {
        return Err(wrong_count(value.components().len(), wanted.components()));
    }
    let (calculation, notes) = (parser.calculation, parser.notes);
    Ok(Parsed {
        reading: Reading { calculation, decimals, notes, ..Reading::of(value) },
        strained: parser.strained || is_pair,
    })
}

fn wrong_count(given: usize, wanted: usize) -> Unreadable {
    Unreadable::new(match (given, wanted) {
        (_, 1) => message!("typed_vector_for_number"),
        (1, _) => message!("typed_number_for_vector"),
        _ => message!("typed_component_count", given = given, wanted = wanted),
    })
}

/// `why` explains an undefined result.
fn checked(value: Value, why: Phrase) -> Outcome {
    if matches!(value, Value::Undefined) {
        return Err(Unreadable::new(why.message()));
    } else if !value.components().iter().all(Number::fits_digits) {
        return Err(Unreadable::too_many_digits());
    }
    Ok(value)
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
            message!("typed_product_or_mixed")
        }
        Token::Open(_)
            if (first.to_f64() - second.to_f64()).abs() < 0.01 * first.to_f64().abs() =>
        {
            message!("typed_product_or_twice")
        }
        _ => return Ok(()),
    };
    Err(Unreadable::new(other).fix(message!("typed_product_fix")))
}

impl Parser<'_> {
    fn eat(&mut self, token: Token) -> bool {
        let found = self.rest.first() == Some(&token);
        self.rest = &self.rest[usize::from(found)..];
        found
    }

    fn stuck(&self) -> Unreadable {
        Unreadable::new(match self.rest.first() {
            None => message!("typed_ends_early"),
            Some(Token::Close(_)) => message!("typed_bracket_closes_early"),
            Some(Token::Number { .. }) => message!("typed_no_sign"),
            Some(_) => message!("typed_misplaced_sign"),
        })
    }

    /// The first value, and those that separators part from it.
    fn items(&mut self) -> Result<(Value, Vec<Value>), Unreadable> {
        let first = self.sum()?;
        let mut others = Vec::new();
        while self.eat(Token::Separator) || (!self.inside_bars && self.eat(Token::Bar)) {
            if !matches!(self.rest, [] | [Token::Close(_), ..]) {
                others.push(self.sum()?);
            }
        }
        Ok((first, others))
    }

    /// One value, or several numbers that make a vector; and whether there were several.
    fn components(&mut self) -> Result<(Value, bool), Unreadable> {
        let (first, others) = self.items()?;
        if others.is_empty() {
            return Ok((first, false));
        }
        let numbers = match (self.wanted, &first, &others[..]) {
            // `(w, (x, y, z))`
            (Wanted::Quaternion, Value::Number(w), [Value::Vector(v)]) => {
                Some([&[*w], &**v].concat())
            }
            _ => [&first].into_iter().chain(&others).map(Value::number).collect(),
        };
        match numbers {
            Some(numbers) if numbers.len() <= 4 => Ok((self.wanted.value(&numbers), true)),
            Some(numbers) => Err(wrong_count(numbers.len(), self.wanted.components())),
            None => Err(Unreadable::new(message!("typed_several_vectors"))),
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
                (is_rational(&sum) && is_rational(&term)) || (term.is_vector() && !along_axis);
            let term = if *sign == Token::Minus { term.negated() } else { term };
            // In `1 + 2i`, the number is a quaternion too.
            if let (Value::Number(w), Value::Quaternion(_), true) = (&sum, &term, along_axis) {
                sum = Value::quaternion(&[*w, Number::ZERO, Number::ZERO, Number::ZERO]);
            }
            sum = checked(sum.plus(&term), phrase!("typed_adds_unlike"))?;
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
                        | Token::Trigonometry(_)
                        | Token::Pi
                        | Token::Fraction
                        | Token::Column
                        | Token::Axis(_)
                        | Token::Earlier(_)
                        | Token::Call(_)
                ),
                None => false,
            };
            if !(dividing || side_by_side || self.eat(Token::Times)) {
                return Ok(product);
            }
            let unsigned = self.rest.first().copied().filter(|_| !dividing && side_by_side);
            // Neither 3i nor 16 · 10⁻¹ is working.
            let notation = matches!(self.rest, [Token::Axis(_), ..]) || self.at_power_of_ten();
            let is_spaced = self.spaced_brackets.contains(&(self.count - self.rest.len()));
            let factor = self.signed()?;
            // The bracket of `5 (3² + 4²)` is a remark as likely as a factor.
            if unsigned.is_some() && is_spaced && !factor.is_vector() && !product.is_vector() {
                return Err(Unreadable::new(message!("typed_product_or_remark"))
                    .fix(message!("typed_product_fix")));
            }
            unsigned.map_or(Ok(()), |next| surely_a_product(previous, next, &product, &factor))?;
            self.calculation |= !notation
                && (product.number().is_none()
                    || factor.number().is_none()
                    || (!dividing && is_rational(&product) && is_rational(&factor)));
            product = match dividing {
                true if factor.is_vector() => {
                    Err(Unreadable::new(message!("typed_divides_by_vector")))
                }
                true => checked(product.over(&factor), phrase!("typed_divides_by_zero")),
                false => checked(product.times(&factor), phrase!("typed_multiplies_vectors")),
            }?;
        }
    }

    fn at_power_of_ten(&self) -> bool {
        matches!(self.rest, [Token::Number { value, .. }, Token::Power, ..] if value.whole() == Some(10))
    }

    /// Runs `parse` one level down.
    fn nested(&mut self, parse: impl FnOnce(&mut Self) -> Outcome) -> Outcome {
        if self.depth == DEEPEST {
            return Err(
                Unreadable::new(message!("typed_too_deep")).fix(message!("typed_too_deep_fix"))
            );
        }
        self.depth += 1;
        let value = parse(self);
        self.depth -= 1;
        value
    }

    fn signed(&mut self) -> Outcome {
        if let [Token::Plus, Token::Minus, ..] | [Token::Minus, Token::Plus, ..] = self.rest {
            return Err(Unreadable::both_signs());
        }
        let mut negative = false;

        while let [sign @ (Token::Plus | Token::Minus), rest @ ..] = self.rest {
            (negative, self.rest) = (negative != (*sign == Token::Minus), rest);
        }
        let along_axis = matches!(self.rest, [Token::Axis(_), ..]);
        let value = self.power()?;
        self.calculation |= negative && value.is_vector() && !along_axis;
        Ok(if negative { value.negated() } else { value })
    }

    fn power(&mut self) -> Outcome {
        let notation = self.at_power_of_ten();
        let mut base = self.primary()?;
        if self.eat(Token::Degrees) {
            base = base.map(|degrees| self.conventions.angle(degrees));
        }
        if !self.eat(Token::Power) {
            return Ok(base);
        }
        self.calculation |= !notation;
        let exponent = self.rest.strip_prefix(&[Token::Minus]).unwrap_or(self.rest);
        if matches!(exponent, [Token::Number { value, .. }, Token::Over, ..] if *value == Number::ONE)
        {
            return Err(functions::open_argument());
        }
        let (Value::Number(base), Value::Number(exponent)) = (base, self.nested(Self::signed)?)
        else {
            return Err(Unreadable::new(message!("typed_power_of_vector")));
        };
        let size = exponent.to_f64() * base.to_f64().abs().log10();
        if base != Number::ZERO && size.abs() > 100.0 {
            return Err(Unreadable::too_many_digits());
        }
        checked(base.pow(exponent).into(), phrase!("typed_undefined"))
    }

    fn primary(&mut self) -> Outcome {
        let Some((&token, rest)) = self.rest.split_first() else { return Err(self.stuck()) };
        let before = std::mem::replace(&mut self.rest, rest);
        match token {
            Token::Number { value, .. } => Ok(value.into()),
            Token::Earlier(at) => {
                // A key alone is a name, and with a sign before or after it a calculation.
                self.calculation |= self.count > 1;
                Ok(self.earlier[at].clone())
            }
            Token::Call(function) => self.nested(|parser| parser.call(function)),
            Token::Pi => Ok(Number::pi().into()),
            Token::Axis(axis) => {
                let mut components = [Number::ZERO; 4];
                components[axis + usize::from(self.wanted == Wanted::Quaternion)] = Number::ONE;
                Ok(self.wanted.value(&components[..self.wanted.components().max(2)]))
            }
            Token::Open(opener) => self.nested(|parser| parser.group(opener)),
            Token::Bar => self.nested(Self::bars),
            Token::Root => self.root(),
            Token::Trigonometry(function) => self.trigonometry(function),
            Token::Fraction => {
                let (above, below) = (self.nested(Self::primary)?, self.number_argument()?);
                self.calculation |= above.is_vector();
                checked(above.over(&below.into()), phrase!("typed_divides_by_zero"))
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
            .ok_or_else(|| Unreadable::new(message!("typed_misplaced_vector")))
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
                    let [opener, closer] = [opener, *closer].map(String::from);
                    self.notes.push(message!(
                        "typed_other_bracket",
                        opener = opener,
                        closer = closer
                    ));
                }
                self.rest = rest;
            }
            // Only a vector's bracket can close nowhere but at the end.
            [] if is_pair => self.notes.push(message!("typed_missing_bracket")),
            [] => {
                return Err(Unreadable::new(message!("typed_unclosed_bracket"))
                    .fix(message!("typed_unclosed_bracket_fix")));
            }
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
            checked(value.length(), phrase!("typed_undefined"))
        } else {
            Err(self.stuck())
        }
    }
}
