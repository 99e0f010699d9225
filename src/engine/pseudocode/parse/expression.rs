//! Expressions, with the precedence of C.

use super::token::TokenKind;
use super::{Parsed, Parser, sign_named};
use crate::base::message::message;
use crate::engine::pseudocode::syntax::{Expr, Name, Operator};

const COMPARISON: u8 = 3;
const SUM: u8 = 4;
const POWER: u8 = 6;

fn infix(sign: &str) -> Option<(Operator, u8)> {
    Some(match sign {
        "||" | "or" => (Operator::Or, 1),
        "&&" | "and" => (Operator::And, 2),
        "==" | "is" => (Operator::Equal, COMPARISON),
        "!=" => (Operator::Unequal, COMPARISON),
        "<" => (Operator::Less, COMPARISON),
        "<=" => (Operator::AtMost, COMPARISON),
        ">" => (Operator::Greater, COMPARISON),
        ">=" => (Operator::AtLeast, COMPARISON),
        "+" => (Operator::Add, SUM),
        "-" => (Operator::Subtract, SUM),
        "*" => (Operator::Multiply, 5),
        "/" => (Operator::Divide, 5),
        "%" => (Operator::Remainder, 5),
        "^" => (Operator::Power, POWER),
        _ => return None,
    })
}

impl Parser<'_> {
    pub(super) fn expression(&mut self) -> Parsed<Expr> {
        let first = self.operation(0)?;
        if self.eat("?") {
            let then = self.nested(Self::expression)?;
            self.expect(":")?;
            return Ok(Expr::Choice(Box::new([first, then, self.nested(Self::expression)?])));
        }
        let start = self.at;
        if self.eat_on_line("if") {
            match self.operation(0) {
                Ok(condition) if self.eat_on_line("else") => {
                    let otherwise = self.nested(Self::expression)?;
                    return Ok(Expr::Choice(Box::new([condition, first, otherwise])));
                }
                _ => self.at = start,
            }
        }
        Ok(first)
    }

    /// Operands joined by operators that bind at least as tightly as `weakest`.
    fn operation(&mut self, weakest: u8) -> Parsed<Expr> {
        self.nested(|parser| {
            let mut left = parser.prefixed()?;
            while let Some((mut operator, strength)) = infix(parser.peek().text)
                && strength >= weakest
            {
                parser.at += 1;
                if operator == Operator::Equal && parser.eat("not") {
                    operator = Operator::Unequal;
                }
                parser.deepen()?;
                left = Expr::binary(operator, left, parser.operation((strength + 1).min(POWER))?);
            }
            Ok(left)
        })
    }

    fn prefixed(&mut self) -> Parsed<Expr> {
        let cast = self.sees("(")
            && ["float", "double", "real"].contains(&self.ahead(1).text)
            && self.ahead(2).text == ")";
        if cast {
            self.at += 3;
        }
        // A pointer stands for what it points at.
        if cast || self.eat("+ -- new * &") {
            self.operation(POWER)
        } else if self.eat("-") {
            Ok(Expr::binary(Operator::Multiply, Expr::Number(-1.0), self.operation(POWER)?))
        } else if self.eat("!") {
            Ok(Expr::builtin("not", vec![self.operation(POWER)?]))
        } else if self.eat("not") {
            Ok(Expr::builtin("not", vec![self.operation(COMPARISON)?]))
        } else {
            self.postfixed()
        }
    }

    fn postfixed(&mut self) -> Parsed<Expr> {
        let mut value = self.primary()?;
        loop {
            if self.eat(". ->") {
                let name = self.name()?;
                value = match self.eat_on_line("(") {
                    true => {
                        let arguments = self.arguments(&name)?;
                        Expr::Method(Box::new(value), name, arguments)
                    }
                    false => Expr::Field(Box::new(value), name),
                };
            } else if self.eat_on_line("[") {
                let axis = match self.peek().text {
                    "0" => "x",
                    "1" => "y",
                    "2" => "z",
                    _ => return Err(self.expected(message!("code_wanted_component"))),
                };
                self.at += 1;
                self.expect("]")?;
                value = Expr::Field(Box::new(value), Name::new(axis));
            } else {
                return Ok(value);
            }
            self.deepen()?;
        }
    }

    fn primary(&mut self) -> Parsed<Expr> {
        let token = self.peek();
        self.at += 1;
        match (token.kind, token.text) {
            (TokenKind::Number(number), _) => Ok(Expr::Number(number)),
            (TokenKind::Text, _) => Ok(Expr::Text),
            (TokenKind::Word, word) if !["return", "if", "else"].contains(&word) => {
                Ok(match self.eat_on_line("(") {
                    true => Expr::Call(Name::new(word), self.arguments(&Name::new(word))?),
                    false => Expr::Name(Name::new(word)),
                })
            }
            (_, "(") => {
                let mut items = self.list(")")?;
                Ok(if items.len() == 1 { items.remove(0) } else { Expr::builtin("vec", items) })
            }
            (_, "[") => Ok(Expr::builtin("vec", self.list("]")?)),
            (_, "{") => Ok(Expr::builtin("vec", self.list("}")?)),
            (_, bar @ ("|" | "||")) => {
                let inside = self.operation(SUM)?;
                self.expect(bar)?;
                Ok(Expr::builtin("length", vec![inside]))
            }
            _ => {
                self.at -= 1;
                Err(self.expected(message!("code_wanted_value")))
            }
        }
    }

    /// The arguments of a call. A constructor's may have names, which are passed over.
    fn arguments(&mut self, callee: &Name) -> Parsed<Vec<Expr>> {
        self.values(")", callee.is_class() || callee.text == "__init__")
    }

    /// Values separated by commas, up to and including `close`.
    pub(super) fn list(&mut self, close: &str) -> Parsed<Vec<Expr>> {
        self.values(close, false)
    }

    fn values(&mut self, close: &str, may_have_names: bool) -> Parsed<Vec<Expr>> {
        let mut items = Vec::new();
        while !self.eat(close) {
            if may_have_names && self.ahead(1).text == "=" {
                self.at += 2;
            }
            items.push(self.expression()?);
            if !self.sees(close) && !self.eat(",") {
                return Err(self.expected(sign_named(close)));
            }
        }
        Ok(items)
    }
}
