//! Classes, functions and their parameters.

use std::collections::BTreeSet;

use super::token::{Token, TokenKind};
use super::{MODIFIERS, Parsed, Parser};
use crate::base::message::{code, one_of};
use crate::engine::pseudocode::syntax::{Action, Expr, Function, Parameter, Statement};

const FUNCTION_WORDS: &str = "function def func fn fun procedure";
const CONSTRUCTORS: [&str; 3] = ["__init__", "_init", "constructor"];

/// A function, with what tells whether another one uses it.
pub struct ParsedFunction<'a> {
    pub function: Function,
    /// The words of its body.
    pub words: BTreeSet<&'a str>,
    /// Those of them that it calls.
    pub calls: BTreeSet<&'a str>,
}

impl<'a> Parser<'a> {
    /// A class, a function, or a statement outside any function.
    pub(super) fn item(&mut self, fields: &mut Vec<Statement>) -> Parsed<()> {
        let mut first = self.peek();
        while self.eat(MODIFIERS) {
            if self.eat_on_line(":") {
                first = self.peek();
            }
        }
        if self.eat("using import package") || self.sees_import_from() {
            self.at += usize::from(self.sees("from"));
            while !self.peek().starts_line {
                self.at += 1;
            }
            Ok(())
        } else if self.sees("class struct namespace") {
            self.class(fields)
        } else if let Some((class, name)) = self.function_name(first) {
            self.function(class, name, first)
        } else {
            self.statement(fields)
        }
    }

    fn sees_import_from(&self) -> bool {
        let mut line = self.tokens[self.at..].iter().skip(1).take_while(|token| !token.starts_line);
        self.sees("from") && line.any(|token| token.text == "import")
    }

    /// A class without braces lasts until the next one.
    fn class(&mut self, fields: &mut Vec<Statement>) -> Parsed<()> {
        let is_class = !self.sees("namespace");
        self.at += 1;
        let mut names = Vec::new();
        while !self.peek().starts_line && !self.sees("{") {
            let is_qualifier = self.ahead(1).text == ".";
            let is_filler = self.sees(MODIFIERS) || self.sees("extends inherits");
            if self.peek().kind == TokenKind::Word && !is_qualifier && !is_filler {
                names.push(self.peek().text.to_owned());
            }
            self.at += 1;
        }
        if let [class, parent, ..] = names.as_slice() {
            self.parents.insert(class.clone(), parent.clone());
        }
        let outer =
            std::mem::replace(&mut self.class, names.into_iter().next().filter(|_| is_class));
        if self.eat("{") {
            while !self.eat("}") {
                self.nested(|parser| parser.item(fields))?;
            }
            self.class = outer;
        }
        Ok(())
    }

    /// The class and the name, read up to the parameters, if a function is defined here.
    fn function_name(&mut self, first: Token) -> Option<(Option<String>, String)> {
        let start = self.at;
        let announced = self.eat(FUNCTION_WORDS);
        let typed = self.type_before_name().is_some();
        let reserved = self.sees("if while for switch return");
        let qualifier = (self.ahead(1).text == ".").then(|| self.peek().text.to_owned());
        if self.ahead(1).text == "." && self.ahead(2).text == "~" {
            self.at += 2;
        }
        let tilde = if self.eat("~") { "~" } else { "" };
        let name = self.type_name().filter(|_| self.sees("(") && !reserved);
        let close = self.tokens[self.at..].iter().position(|token| token.text == ")");
        let after = self.ahead(close.unwrap_or(0) + 1);
        let has_body = ["{", ":", "->", "const", "override"].contains(&after.text)
            || (typed && after.starts_line && after.indent > first.indent);
        if let Some(name) = name
            && (announced || has_body || self.sees_prototype(after))
        {
            return Some((qualifier.or(self.class.clone()), format!("{tilde}{}", name.text)));
        }
        self.at = start;
        None
    }

    /// In a C++ class, `void f(Output* out);` declares a function that is defined elsewhere.
    fn sees_prototype(&self, after: Token) -> bool {
        let is_in_braces = self.class.is_some() && self.depth > 0;
        let has_parameters = self.ahead(1).kind == TokenKind::Word || self.ahead(1).text == ")";
        is_in_braces && has_parameters && [";", "="].contains(&after.text)
    }

    fn function(&mut self, class: Option<String>, name: String, first: Token) -> Parsed<()> {
        let parameters = self.parameters()?;
        while self.eat_on_line("const override") {}
        if self.eat_on_line("=") {
            self.expression()?;
        }
        if self.eat_on_line(";") {
            return Ok(());
        }
        let is_named_as_class = class.as_ref() == Some(&name);
        let mut body = Vec::new();
        if is_named_as_class && self.sees(":") && self.ahead(2).text == "(" {
            body = self.initialisers()?;
        }
        let annotated =
            self.sees(":") && !self.ahead(1).starts_line && self.ahead(1).text != "return";
        if self.eat("->") || (annotated && self.eat(":")) {
            self.type_name();
        }
        let (site, start) = (self.site(first), self.at);
        body.extend(self.body(first)?);
        let tokens: &'a [Token<'a>] = &self.tokens[start..self.at];
        self.end_word(first);

        let words: BTreeSet<_> = tokens.iter().map(|token| token.text).collect();
        if CONSTRUCTORS.contains(&name.as_str()) || (is_named_as_class && !words.contains("return"))
        {
            for Parameter { name, negative_default, .. } in parameters {
                let define = |value| Action::Assign(Expr::Name(name), value);
                self.construction
                    .extend(negative_default.map(define).map(|action| Statement { site, action }));
            }
            self.construction.extend(body);
        } else if !name.starts_with('~') {
            let called = tokens.windows(2).filter(|pair| pair[1].text == "(");
            let calls = called.map(|pair| pair[0].text).collect();
            let function = Function { name, class, site, parameters, body };
            self.definitions.push(ParsedFunction { function, words, calls });
        }
        Ok(())
    }

    /// `: target(point), maxSpeed(2)` in the head of a constructor.
    fn initialisers(&mut self) -> Parsed<Vec<Statement>> {
        let mut statements = Vec::new();
        while self.eat(": ,") {
            let first = self.peek();
            let field = self.name()?;
            self.expect("(")?;
            let action = match <[Expr; 1]>::try_from(self.list(")")?) {
                Ok([value]) => Action::Assign(Expr::Name(field), value),
                Err(given) => Action::Evaluate(Expr::Call(field, given)),
            };
            statements.push(Statement { site: self.site(first), action });
        }
        Ok(statements)
    }

    fn parameters(&mut self) -> Parsed<Vec<Parameter>> {
        self.expect("(")?;
        self.eat("void");
        let mut parameters = Vec::new();
        while !self.eat(")") {
            parameters.push(self.parameter()?);
            if !self.sees(")") && !self.eat(",") {
                return Err(self.expected(one_of([",", ")"].map(code))));
            }
        }
        Ok(parameters)
    }

    fn parameter(&mut self) -> Parsed<Parameter> {
        let start = self.at;
        while self.eat(MODIFIERS) || self.eat("&") || self.eat_passing_word() {}
        let mut kind = self.type_before_name();
        let name = self.name()?;
        if self.eat(":") {
            while self.eat("& mut") {}
            kind = self.type_name();
        }
        let shared =
            self.has_read(start, &["&", "*", "ref", "out"]) && !self.has_read(start, &["const"]);
        let default = if self.eat("=") { Some(self.expression()?) } else { None };
        let negative_default = default.filter(Expr::is_negation);
        Ok(Parameter { name, kind, shared, negative_default })
    }

    /// `out` may also be the parameter's name.
    fn eat_passing_word(&mut self) -> bool {
        self.ahead(1).kind == TokenKind::Word && self.eat("ref out in")
    }
}
