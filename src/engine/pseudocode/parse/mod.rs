//! From text to a `Program`. Blocks are marked by braces or by indentation.

mod definition;
mod entry;
mod expression;
mod statement;
mod token;

use std::collections::BTreeMap;

use super::Undecided;
use super::syntax::{Name, Program, Site, Statement};
use crate::base::message::{Message, code, message};
use definition::ParsedFunction;
use token::{Token, TokenKind};

const MAX_BYTES: usize = 20_000;
const MAX_DEPTH: usize = 64;

const MODIFIERS: &str = "const constexpr final static public private protected override virtual \
    inline readonly pub mut";

type Parsed<T> = Result<T, Undecided>;

pub fn program(code: &str) -> Parsed<Program> {
    if code.len() > MAX_BYTES {
        let message = message!("code_too_long", bytes = MAX_BYTES);
        return Err(Undecided::new(1, message, message!("code_keep_only_steering")));
    }
    let tokens = token::tokens(code)?;
    let mut parser = Parser { tokens: &tokens, ..Parser::default() };
    let mut fields = Vec::new();
    while parser.peek().kind != TokenKind::End {
        parser.item(&mut fields)?;
    }
    let Parser { mut definitions, construction, parents, .. } = parser;
    let entry = entry::take(&mut definitions, &mut fields, &parents)?;
    let helpers: Vec<_> = definitions.into_iter().map(|definition| definition.function).collect();
    let steering = helpers.iter().filter(|helper| helper.name == entry.name);
    let behaviours = steering
        .filter_map(|helper| helper.class.clone())
        .chain(parents.values().cloned())
        .collect();
    let words = tokens.iter().filter(|token| token.kind == TokenKind::Word);
    let words = words.map(|token| Name::new(token.text).term).collect();
    Ok(Program { fields, construction, entry, helpers, words, parents, behaviours })
}

#[derive(Default)]
struct Parser<'a> {
    tokens: &'a [Token<'a>],
    at: usize,
    depth: usize,
    /// The class that is being read.
    class: Option<String>,
    parents: BTreeMap<String, String>,
    definitions: Vec<ParsedFunction<'a>>,
    construction: Vec<Statement>,
}

impl<'a> Parser<'a> {
    fn ahead(&self, by: usize) -> Token<'a> {
        self.tokens[(self.at + by).min(self.tokens.len() - 1)]
    }

    fn peek(&self) -> Token<'a> {
        self.ahead(0)
    }

    /// Whether the next token is one of `choices`, which are separated by spaces.
    fn sees(&self, choices: &str) -> bool {
        let text = self.peek().text;
        choices.split(' ').any(|choice| choice == text)
    }

    fn eat(&mut self, choices: &str) -> bool {
        let found = self.sees(choices);
        self.at += usize::from(found);
        found
    }

    fn eat_on_line(&mut self, choices: &str) -> bool {
        !self.peek().starts_line && self.eat(choices)
    }

    fn expect(&mut self, sign: &str) -> Parsed<()> {
        if self.eat(sign) { Ok(()) } else { Err(self.expected(sign_named(sign))) }
    }

    fn expected(&self, wanted: Message) -> Undecided {
        let token = self.peek();
        let message = match token.kind {
            TokenKind::End => message!("code_ends_early", wanted = wanted),
            TokenKind::Text => message!("code_unexpected_text", wanted = wanted),
            _ => message!("code_unexpected", wanted = wanted, found = token.text),
        };
        Undecided::new(token.line, message, message!("code_look_for_missing"))
    }

    fn name(&mut self) -> Parsed<Name> {
        let token = self.peek();
        if token.kind != TokenKind::Word {
            return Err(self.expected(message!("code_wanted_name")));
        }
        self.at += 1;
        Ok(Name::new(token.text))
    }

    /// From `first` to the last token read.
    fn site(&self, first: Token) -> Site {
        let end = self.tokens[self.at.saturating_sub(1)].end.max(first.start);
        Site { line: first.line, start: first.start, end }
    }

    /// Counts a level of the tree, whether it comes from brackets or from a long chain.
    fn deepen(&mut self) -> Parsed<()> {
        self.depth += 1;
        if self.depth <= MAX_DEPTH {
            return Ok(());
        }
        let message = message!("code_too_deep", levels = MAX_DEPTH);
        Err(Undecided::new(self.peek().line, message, message!("code_split_statement")))
    }

    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let depth = self.depth;
        self.deepen()?;
        let parsed = parse(self);
        self.depth = depth;
        parsed
    }

    /// The last word of a type such as `Kore::vec2` or `Steerable<T>`.
    fn type_name(&mut self) -> Option<Name> {
        let mut name = self.name().ok()?;
        while self.sees(".") && self.ahead(1).kind == TokenKind::Word {
            self.at += 1;
            name = self.name().ok()?;
        }
        let is_optional = name.text == "Optional" && self.sees("[") && self.ahead(2).text == "]";
        if is_optional || (self.sees("<") && self.ahead(2).text == ">") {
            self.at += 3;
        }
        Some(name)
    }

    /// Reads a type only if a name follows it on the same line.
    fn type_before_name(&mut self) -> Option<Name> {
        let start = self.at;
        let kind = if self.sees("return if else new not") { None } else { self.type_name() };
        while self.eat_on_line("* & const") {}
        if kind.is_some() && self.peek().kind == TokenKind::Word && !self.peek().starts_line {
            return kind;
        }
        self.at = start;
        None
    }

    /// Whether one of `signs` was read since `start`.
    fn has_read(&self, start: usize, signs: &[&str]) -> bool {
        self.tokens[start..self.at].iter().any(|token| signs.contains(&token.text))
    }
}

fn sign_named(sign: &str) -> Message {
    Message::verbatim(code(sign))
}
