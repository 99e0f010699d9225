//! Definitions of commands, and their expansion. The parser has its own, but they end with the
//! formula, and it knows neither `\DeclareMathOperator` nor a `\newcommand` without arguments.

use std::borrow::Cow;
use std::collections::HashMap;

use super::find::formulas;
use super::lex::{append, argument, enclosed, token, without_comments};
use crate::base::diagnostic::{Diagnostic, excerpt};
use crate::base::message::{Message, message};

/// These two stop a macro that calls itself.
const MOST_COMMANDS: usize = 4000;
const LONGEST_EXPANSION: usize = 16_000;

/// By name, with its backslash.
#[derive(Clone, Debug, Default)]
pub struct Macros(HashMap<String, Definition>);

#[derive(Clone, Debug)]
struct Definition {
    arguments: usize,
    /// That of the first argument, which is then optional.
    default: Option<String>,
    body: String,
}

impl Macros {
    /// Adds each definition in the text. The error names the first line that holds anything else.
    pub fn define(&mut self, text: &str) -> Result<(), Diagnostic> {
        let (text, _) = without_comments(&format!("{text}\n"));
        let (mut rest, mut outcome) = (text.trim(), Ok(()));
        while !rest.is_empty() {
            if let Some((name, definition)) = Definition::take(&mut rest) {
                self.0.insert(name.into(), definition);
            } else {
                let line;
                (line, rest) = rest.split_once('\n').unwrap_or((rest, ""));
                let problem = Diagnostic::error(message!("macro_unreadable", line = excerpt(line)));
                outcome = outcome.and(Err(problem.hint(message!("macro_unreadable_hint"))));
            }
            rest = rest.trim_start();
        }
        outcome
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// A text with each formula in it expanded. One that cannot be stays as it is.
    pub fn in_text(&self, text: &str) -> String {
        let (mut expanded, mut done) = (String::new(), 0);
        for formula in formulas(text) {
            let source = &text[formula.source.clone()];
            if let Some(new) = self.expand(source).ok().filter(|new| new != source) {
                expanded += &text[done..formula.source.start];
                // No space may stand next to a single dollar sign.
                expanded += match new.trim() {
                    _ if formula.is_display => &new,
                    "" => "{}",
                    trimmed => trimmed,
                };
                done = formula.source.end;
            }
        }
        expanded + &text[done..]
    }

    /// The formula without these macros, and without those that it defines itself.
    pub fn expand(&self, source: &str) -> Result<String, Message> {
        let (mut known, mut done, mut todo) =
            (Cow::Borrowed(self), String::new(), source.to_owned());
        for _ in 0..MOST_COMMANDS {
            let (plain, mut rest) = todo.split_at(todo.find('\\').unwrap_or(todo.len()));
            append(&mut done, plain);
            if rest.is_empty() {
                return Ok(done);
            }
            let mut next = String::new();
            if let Some((name, definition)) = Definition::take(&mut rest) {
                known.to_mut().0.insert(name.into(), definition);
            } else if let Some((name, definition)) = known.take_name(&mut rest) {
                let missing = || message!("tex_argument_missing", command = name);
                next = definition.applied(&mut rest).ok_or_else(missing)?;
                if done.ends_with(['_', '^']) {
                    next = format!("{{ {next}}}");
                }
            } else {
                done += token(&mut rest);
            }
            append(&mut next, rest);
            if done.len() + next.len() > LONGEST_EXPANSION {
                break;
            }
            todo = next;
        }
        Err(message!("tex_too_large"))
    }

    /// Takes the command that the text starts with if it is defined, with or without a star.
    fn take_name(&self, rest: &mut &str) -> Option<(&String, &Definition)> {
        let name = token(&mut &**rest);
        let starred = rest.get(..=name.len()).filter(|name| name.ends_with('*'));
        let found =
            starred.into_iter().chain([name]).find_map(|name| self.0.get_key_value(name))?;
        *rest = &rest[found.0.len()..];
        Some(found)
    }
}

impl Definition {
    /// Takes the definition that the text starts with, if it does.
    fn take<'a>(text: &mut &'a str) -> Option<(&'a str, Self)> {
        let mut rest = *text;
        let command = token(&mut rest);
        let star = if rest.starts_with('*') { token(&mut rest) } else { "" };
        let name = argument(&mut rest)?.trim();
        let (mut arguments, mut default) = (0, None);
        match command {
            r"\newcommand" | r"\renewcommand" | r"\providecommand" => {
                let count = enclosed(&mut rest, "[", "]").unwrap_or("0");
                arguments = count.trim().parse().ok().filter(|&count| count <= 9)?;
                default = enclosed(&mut rest, "[", "]").map(String::from);
            }
            r"\def" => {
                while let Some(after) = rest.strip_prefix(&format!("#{}", arguments + 1)) {
                    (rest, arguments) = (after, arguments + 1);
                }
            }
            r"\DeclareMathOperator" => {}
            _ => return None,
        }
        let mut body = enclosed(&mut rest, "{", "}")?.trim().replace('\n', " ");
        if command == r"\DeclareMathOperator" {
            body = format!(r"\operatorname{star}{{{body}}}");
        }
        if !name.starts_with('\\') {
            return None;
        }
        *text = rest;
        Some((name, Self { arguments, default, body }))
    }

    /// The body with the arguments that it takes from the text.
    fn applied(&self, rest: &mut &str) -> Option<String> {
        let optional = self.default.as_ref().map(|own| enclosed(rest, "[", "]").unwrap_or(own));
        let mut values = Vec::from_iter(optional);
        while values.len() < self.arguments {
            let written = rest.trim_start();
            let value = argument(rest)?;
            // Both braces of a `{{given}}` belong to it.
            let is_given = written.starts_with("{{") && value.find('}') == Some(value.len() - 1);
            values.push(if is_given { &written[..value.len() + 2] } else { value });
        }
        let mut pieces = self.body.split('#');
        let mut text = pieces.next()?.to_owned();
        for piece in pieces {
            let number = piece.get(..1).and_then(|digit| digit.parse::<usize>().ok());
            match number.and_then(|number| values.get(number.checked_sub(1)?)) {
                Some(value) => {
                    append(&mut text, value);
                    append(&mut text, &piece[1..]);
                }
                None => text += &format!("#{piece}"),
            }
            if text.len() > LONGEST_EXPANSION {
                break;
            }
        }
        Some(text)
    }
}
