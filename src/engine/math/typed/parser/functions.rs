//! Roots, sines and named functions, and how far their arguments reach.

use super::{Outcome, Parser, checked};
use crate::base::message::{message, phrase};
use crate::engine::math::typed::lexer::Token;
use crate::engine::math::typed::reading::Unreadable;
use crate::engine::math::{Function, Number, Value};

impl Parser<'_> {
    /// The lexer has seen the bracket that follows the function's name.
    pub(super) fn call(&mut self, function: Function) -> Outcome {
        self.calculation = true;
        // `Normalize(3, -4)` takes its numbers as one vector.
        let mut arguments = if matches!(function, Function::Unit | Function::Length) {
            vec![self.primary()?]
        } else {
            self.arguments()?
        };
        let fits = match function {
            Function::Unit | Function::Length => arguments[0].number().is_none(),
            // The comma of `min(1,5)` is no decimal mark.
            Function::Min | Function::Max | Function::Sum | Function::Mean => arguments.len() > 1,
            _ => true,
        };
        if matches!(function, Function::Sum | Function::Mean) {
            arguments = vec![Value::list(arguments)];
        }
        let value = function.apply(&arguments, self.conventions);
        let value = if fits && value.is_linear() { value } else { Value::Undefined };
        checked(value, phrase!("typed_wrong_arguments"))
    }

    fn arguments(&mut self) -> Result<Vec<Value>, Unreadable> {
        let [Token::Open(_), rest @ ..] = self.rest else { return Err(self.stuck()) };
        self.rest = rest;
        let outer = std::mem::replace(&mut self.inside_bars, false);
        let (first, mut arguments) = self.items()?;
        self.inside_bars = outer;
        let [Token::Close(_), rest @ ..] = self.rest else { return Err(self.stuck()) };
        self.rest = rest;
        arguments.insert(0, first);
        Ok(arguments)
    }

    pub(super) fn root(&mut self) -> Outcome {
        let is_bare = matches!(self.rest, [Token::Number { .. }, ..]);
        let root = self.number_argument()?.sqrt();
        let comes_out = root.fraction().is_some();
        // `√2 + 1` is a result, but in `√9 + 16` and `√3² + 4²` the bar was meant to go on.
        let goes_on = match self.rest {
            [Token::Plus, ..] => comes_out,
            [Token::Power, _, Token::Plus, ..] => true,
            _ => false,
        };
        if is_bare && goes_on {
            return Err(open_argument());
        }
        self.calculation |= comes_out;
        checked(root.into(), phrase!("typed_negative_root"))
    }

    /// An angle is in the sheet's unit, unless it is written with `°` or with π.
    pub(super) fn trigonometry(&mut self, function: Function) -> Outcome {
        let start = self.rest;
        let angle = self.angle()?;
        let argument = &start[..start.len() - self.rest.len()];
        let mut conventions = self.conventions;
        if argument.contains(&Token::Pi) {
            conventions.radians = true;
        } else if !argument.contains(&Token::Degrees) {
            let looks_like_other = match conventions.radians {
                true => angle.whole().is_some_and(|whole| whole.abs() > 6),
                false => angle.whole().is_none(),
            };
            if looks_like_other {
                return Err(Unreadable::new(message!("typed_degrees_or_radians"))
                    .fix(message!("typed_degrees_or_radians_fix")));
            }
            self.notes.extend((!conventions.radians).then(|| message!("typed_angle_in_degrees")));
        }
        self.calculation = true;
        checked(function.apply(&[angle.into()], conventions), phrase!("typed_divides_by_zero"))
    }

    /// Without brackets, an angle is `30°`, `30`, `π/6` or `2π/3`.
    fn angle(&mut self) -> Result<Number, Unreadable> {
        let start = self.rest;
        let mut angle = self.number_argument()?;
        if self.eat(Token::Degrees) {
            return Ok(self.conventions.angle(angle));
        } else if matches!(start, [Token::Open(_), ..]) {
            return Ok(angle);
        }
        if self.eat(Token::Pi) {
            angle *= Number::pi();
        }
        let has_pi = start[..start.len() - self.rest.len()].contains(&Token::Pi);
        let is_divided = has_pi && self.eat(Token::Over);
        if is_divided {
            angle /= self.number_argument()?;
        }
        match self.rest {
            _ if !angle.is_defined() => Err(Unreadable::new(message!("typed_divides_by_zero"))),
            [Token::Over | Token::Power, ..] | [Token::Times, Token::Pi, ..] => {
                Err(open_argument())
            }
            [Token::Times, ..] if has_pi && !is_divided => Err(open_argument()),
            _ => Ok(angle),
        }
    }
}

pub fn open_argument() -> Unreadable {
    Unreadable::new(message!("typed_open_argument")).fix(message!("typed_open_argument_fix"))
}
