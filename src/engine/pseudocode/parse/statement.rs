//! Statements and the blocks that hold them.

use super::token::{Token, TokenKind};
use super::{MODIFIERS, Parsed, Parser, sign_named};
use crate::base::message::message;
use crate::engine::pseudocode::Undecided;
use crate::engine::pseudocode::syntax::{Action, Expr, Name, Operator, Statement};

const END_WORDS: &str = "end endif fi endfunction";
const ELSE_IF: &str = "elif elseif elsif";

impl Parser<'_> {
    /// What belongs to the `if`, `else` or function that begins with `header`.
    pub(super) fn body(&mut self, header: Token) -> Parsed<Vec<Statement>> {
        let by_layout = self.eat(": then");
        let mut body = Vec::new();
        if self.eat("{") {
            while !self.eat("}") {
                if self.peek().kind == TokenKind::End {
                    return Err(self.expected(sign_named("}")));
                }
                self.statement(&mut body)?;
            }
            return Ok(body);
        }
        let own_line = self.peek().starts_line;
        self.statement(&mut body)?;
        while !self.sees("} else") && !self.sees(END_WORDS) && self.peek().kind != TokenKind::End {
            let next = self.peek();
            let belongs = match next.starts_line {
                true => own_line && next.indent > header.indent,
                false => by_layout,
            };
            if !belongs {
                break;
            }
            // In C only the first statement would belong to the header, whatever the layout suggests.
            if !by_layout && self.tokens.iter().any(|token| token.text == "{") {
                let message = message!("code_misleading_indent");
                return Err(Undecided::new(next.line, message, message!("code_add_braces")));
            }
            self.statement(&mut body)?;
        }
        Ok(body)
    }

    pub(super) fn end_word(&mut self, header: Token) {
        if self.peek().indent >= header.indent && self.ahead(1).text != "=" && self.eat(END_WORDS) {
            self.eat_on_line("if function");
        }
    }

    pub(super) fn statement(&mut self, into: &mut Vec<Statement>) -> Parsed<()> {
        self.nested(|parser| {
            let first = parser.peek();
            if parser.sees("for foreach while do switch goto") {
                let message = message!("code_not_in_dialect", word = first.text);
                let hint = message!("code_use_plain_statements");
                return Err(Undecided::new(first.line, message, hint));
            }
            if parser.eat("if") {
                into.push(parser.branch(first)?);
                parser.end_word(first);
            } else if parser.sees("{") {
                let action = Action::Block(parser.body(first)?);
                into.push(Statement { site: parser.site(first), action });
            } else if !parser.eat("; pass") {
                parser.simple(into)?;
                let ended = parser.peek().starts_line || parser.sees("} else end");
                if !parser.eat(";") && !ended {
                    return Err(parser.expected(message!("code_wanted_end")));
                }
            }
            Ok(())
        })
    }

    fn branch(&mut self, header: Token) -> Parsed<Statement> {
        let condition = self.expression()?;
        let site = self.site(header);
        let braced = self.sees("{");
        let then = self.body(header)?;
        let next = self.peek();
        let ours = braced || next.indent >= header.indent;
        let chained = self.sees("else") && self.ahead(1).text == "if" && !self.ahead(1).starts_line;
        let otherwise = if ours && (chained || self.sees(ELSE_IF)) {
            self.at += 1 + usize::from(chained);
            vec![self.nested(|parser| parser.branch(next))?]
        } else if ours && self.eat("else") {
            self.body(next)?
        } else {
            Vec::new()
        };
        Ok(Statement { site, action: Action::If(condition, then, otherwise) })
    }

    fn simple(&mut self, into: &mut Vec<Statement>) -> Parsed<()> {
        let (first, start) = (self.peek(), self.at);
        while self.eat(MODIFIERS) {}
        let announced = self.eat("let var val auto local");
        while self.eat("mut &") {}
        let kind = self.type_before_name();
        let is_reference = self.has_read(start, &["&", "*"]) && !self.has_read(start, &["const"]);
        if announced || kind.is_some() || self.ahead(1).text == ":" {
            loop {
                let action = self.declaration(kind.clone(), announced, is_reference)?;
                into.push(Statement { site: self.site(first), action });
                if !self.eat(",") {
                    return Ok(());
                }
            }
        }
        let action = if self.eat("return") {
            let next = self.peek();
            let bare = self.sees("; }") || (next.starts_line && next.indent <= first.indent);
            Action::Return(if bare { None } else { Some(self.expression()?) })
        } else {
            self.assignment()?
        };
        into.push(Statement { site: self.site(first), action });
        Ok(())
    }

    fn declaration(
        &mut self,
        mut kind: Option<Name>,
        announced: bool,
        is_reference: bool,
    ) -> Parsed<Action> {
        let scoped = announced || kind.is_some();
        let name = self.name()?;
        if self.eat(":") {
            kind = self.type_name();
        }
        let value = match &kind {
            Some(kind) if self.eat_on_line("(") => Some(Expr::Call(kind.clone(), self.list(")")?)),
            _ if self.eat("=") => Some(self.expression()?),
            _ => None,
        };
        Ok(match value {
            Some(value) if !scoped => Action::Assign(Expr::Name(name), value),
            value => Action::Declare { name, kind, value, is_reference },
        })
    }

    fn assignment(&mut self) -> Parsed<Action> {
        let place = self.expression()?;
        // Python's `self.target: Kinematic = …`.
        if matches!(place, Expr::Field(..)) && self.eat_on_line(":") {
            self.type_name();
        }
        let sign = self.peek().text;
        let operator = match sign {
            "=" => None,
            "+=" | "++" => Some(Operator::Add),
            "-=" | "--" => Some(Operator::Subtract),
            "*=" => Some(Operator::Multiply),
            "/=" => Some(Operator::Divide),
            _ => return Ok(Action::Evaluate(place)),
        };
        if !matches!(place, Expr::Name(_) | Expr::Field(..)) {
            let message = message!("code_not_assignable", sign = sign);
            return Err(Undecided::new(self.peek().line, message, message!("code_assign_to_name")));
        }
        self.at += 1;
        let value = if sign.ends_with('=') { self.expression()? } else { Expr::Number(1.0) };
        Ok(match operator {
            Some(operator) => Action::Assign(place.clone(), Expr::binary(operator, place, value)),
            None => Action::Assign(place, value),
        })
    }
}
