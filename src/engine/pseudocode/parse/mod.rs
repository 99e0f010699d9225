//! From text to a `Program`. Blocks are marked by braces or by indentation.

mod expression;
mod statement;
mod token;

use super::Undecided;
use super::syntax::{Action, Function, Name, Parameter, Program, Site, Statement};
use token::{Kind, Token};

const MAX_BYTES: usize = 20_000;
const MAX_DEPTH: usize = 64;

const FUNCTION_WORDS: &str = "function def func fn fun procedure";
const MODIFIERS: &str = "const constexpr final static public private protected override virtual \
    inline readonly pub mut";

type Parsed<T> = Result<T, Undecided>;

pub fn program(code: &str) -> Parsed<Program> {
    if code.len() > MAX_BYTES {
        let message = format!("the code is longer than the limit of {MAX_BYTES} bytes");
        return Err(Undecided::new(1, message, "keep only the steering function"));
    }
    let tokens = token::tokens(code)?;
    let mut parser = Parser { tokens: &tokens, at: 0, depth: 0, functions: Vec::new() };
    let mut fields = Vec::new();
    while parser.peek().kind != Kind::End {
        parser.item(&mut fields)?;
    }
    let mut helpers = parser.functions;
    let bare = fields.iter().find(|statement| matches!(statement.action, Action::Return(_)));
    let entry = match bare.or(fields.last().filter(|_| helpers.is_empty())).map(|last| last.site) {
        Some(site) => {
            let body = std::mem::take(&mut fields);
            Function { name: String::new(), site, parameters: Vec::new(), body }
        }
        None => helpers.remove(entry(&helpers, &tokens)?),
    };
    let words = tokens.iter().filter(|token| token.kind == Kind::Word);
    let words = words.map(|token| Name::new(token.text).key).collect();
    Ok(Program { fields, entry, helpers, words })
}

/// Which of the functions is the steering function: the one that nothing calls.
fn entry(functions: &[Function], tokens: &[Token]) -> Parsed<usize> {
    let hint = "keep one steering function, and the functions that it calls";
    for (index, function) in functions.iter().enumerate() {
        if functions[..index].iter().any(|earlier| earlier.name == function.name) {
            let message = format!("`{}` is defined twice", function.name);
            return Err(Undecided::new(function.site.line, message, hint));
        }
    }
    let mentions = |name: &str| {
        tokens.windows(2).filter(|pair| pair[0].text == name && pair[1].text == "(").count()
    };
    let mut uncalled = (0..functions.len()).filter(|&index| mentions(&functions[index].name) == 1);
    match (uncalled.next(), uncalled.next()) {
        (Some(only), None) => Ok(only),
        (None, _) if functions.len() == 1 => Ok(0),
        (None, _) => Err(Undecided::new(1, "the code has no steering function", hint)),
        (Some(first), Some(second)) => {
            let (first, second) = (&functions[first], &functions[second]);
            let message = format!(
                "either `{}` or `{}` may be the steering function",
                first.name, second.name
            );
            Err(Undecided::new(second.site.line, message, hint))
        }
    }
}

struct Parser<'a> {
    tokens: &'a [Token<'a>],
    at: usize,
    depth: usize,
    functions: Vec<Function>,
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
        if self.eat(sign) { Ok(()) } else { Err(self.expected(&format!("`{sign}`"))) }
    }

    fn expected(&self, what: &str) -> Undecided {
        let token = self.peek();
        let found = match token.kind {
            Kind::End => "the code ends".to_owned(),
            Kind::Text => "found quoted text".to_owned(),
            _ => format!("found `{}`", token.text),
        };
        let hint = "look for a missing bracket, operator or value on this line or the one before";
        Undecided::new(token.line, format!("expected {what}, but {found}"), hint)
    }

    fn name(&mut self) -> Parsed<Name> {
        let token = self.peek();
        if token.kind != Kind::Word {
            return Err(self.expected("a name"));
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
        let message = format!("the code is nested deeper than the limit of {MAX_DEPTH} levels");
        Err(Undecided::new(self.peek().line, message, "split it into several statements"))
    }

    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let depth = self.depth;
        self.deepen()?;
        let parsed = parse(self);
        self.depth = depth;
        parsed
    }

    /// A class, a function, or a statement outside any function.
    fn item(&mut self, fields: &mut Vec<Statement>) -> Parsed<()> {
        let first = self.peek();
        while self.eat(MODIFIERS) {
            self.eat_on_line(":");
        }
        if self.eat("using import package") {
            while !self.peek().starts_line {
                self.at += 1;
            }
        } else if self.eat("class struct namespace") {
            while !self.peek().starts_line && !self.sees("{") {
                self.at += 1;
            }
            if self.eat("{") {
                while !self.eat("}") {
                    self.nested(|parser| parser.item(fields))?;
                }
            }
        } else if let Some(name) = self.function_name(first) {
            let function = self.function(name, first)?;
            self.functions.push(function);
        } else {
            self.statement(fields)?;
        }
        Ok(())
    }

    /// Reads up to the parameters, if a function is defined here.
    fn function_name(&mut self, first: Token) -> Option<Name> {
        let start = self.at;
        let announced = self.eat(FUNCTION_WORDS);
        let typed = self.type_before_name().is_some();
        let reserved = self.sees("if while for switch return");
        let name = self.type_name().filter(|_| self.sees("(") && !reserved);
        let close = self.tokens[self.at..].iter().position(|token| token.text == ")");
        let after = self.ahead(close.unwrap_or(0) + 1);
        let has_body = ["{", ":", "->", "const", "override"].contains(&after.text)
            || (typed && after.starts_line && after.indent > first.indent);
        if name.is_some() && (announced || has_body) {
            return name;
        }
        self.at = start;
        None
    }

    fn function(&mut self, name: Name, first: Token) -> Parsed<Function> {
        self.expect("(")?;
        self.eat("void");
        let mut parameters = Vec::new();
        while !self.eat(")") {
            parameters.push(self.parameter()?);
            if !self.sees(")") && !self.eat(",") {
                return Err(self.expected("`,` or `)`"));
            }
        }
        while self.eat_on_line("const override") {}
        let annotated =
            self.sees(":") && !self.ahead(1).starts_line && self.ahead(1).text != "return";
        if self.eat("->") || (annotated && self.eat(":")) {
            self.type_name();
        }
        let site = self.site(first);
        let body = self.body(first)?;
        self.end_word(first);
        Ok(Function { name: name.text, site, parameters, body })
    }

    fn parameter(&mut self) -> Parsed<Parameter> {
        let start = self.at;
        while self.eat(MODIFIERS) || self.eat("ref out in &") {}
        let mut kind = self.type_before_name();
        let name = self.name()?;
        if self.eat(":") {
            while self.eat("& mut") {}
            kind = self.type_name();
        }
        let has =
            |signs: &[&str]| self.tokens[start..self.at].iter().any(|t| signs.contains(&t.text));
        let shared = has(&["&", "*", "ref", "out"]) && !has(&["const"]);
        if self.eat("=") {
            self.expression()?;
        }
        Ok(Parameter { name, kind, shared })
    }

    /// The last word of a type such as `Kore::vec2` or `Steerable<T>`.
    fn type_name(&mut self) -> Option<Name> {
        let mut name = self.name().ok()?;
        while self.sees(".") && self.ahead(1).kind == Kind::Word {
            self.at += 1;
            name = self.name().ok()?;
        }
        if self.sees("<") && self.ahead(2).text == ">" {
            self.at += 3;
        }
        Some(name)
    }

    /// Reads a type only if a name follows it on the same line.
    fn type_before_name(&mut self) -> Option<Name> {
        let start = self.at;
        let kind = if self.sees("return if else new not") { None } else { self.type_name() };
        while self.eat_on_line("* & const") {}
        if kind.is_some() && self.peek().kind == Kind::Word && !self.peek().starts_line {
            return kind;
        }
        self.at = start;
        None
    }
}
