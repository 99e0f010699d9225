//! A file as a run of headers, entries and everything else.

mod extent;
mod line;
mod piece;

use super::outline::{Outline, Scope};
use super::quotes::{is_quote, outside_strings};
use crate::base::diagnostic::{Diagnostic, Span};
use crate::base::message::{Message, message, phrase};
use line::{LineKind, Start, two_on_a_line};
pub use line::{is_comment, looks_like_value};
use piece::{Piece, trimmed};

pub enum Statement {
    /// `sound` if it is a header in TOML too.
    Header {
        name: String,
        span: Span,
        sound: bool,
    },
    Entry(Entry),
    /// One of Git's conflict markers, by its character.
    Marker(char, Span),
    Comment(Span),
    /// The comment with which a template ends.
    LastLine,
    /// Lines in a row that are none of the above.
    Stray(Span),
}

/// `name = value`.
#[derive(Clone, Default)]
pub struct Entry {
    pub name: String,
    pub name_span: Span,
    /// The value, without its quotes.
    pub text: String,
    /// The value as far as it stands on the line of its name.
    pub span: Span,
    /// Where the value's last line ends.
    pub end: usize,
    pub quoted: bool,
    pub repairs: Vec<Message>,
    /// Whether the value may have swallowed the line of another key.
    pub overruns: bool,
    /// Whether the file ends within its quotes.
    pub is_cut_off: bool,
    /// Whether it gives only one part of a value, as `flee.x = 3` does.
    pub is_component: bool,
}

impl Entry {
    /// From its name to the end of its value's last line.
    pub fn lines(&self) -> Span {
        self.name_span.start..self.end
    }

    /// Takes in the next part of the same value, and says whether it was one.
    pub fn joins(&mut self, next: &Self) -> bool {
        let belongs = self.is_component && next.is_component && self.name == next.name;
        if belongs {
            self.text.extend([", ", &next.text]);
        }
        belongs
    }

    pub fn repaired(&self) -> impl Iterator<Item = Diagnostic> {
        self.repairs.iter().map(|repair| Diagnostic::repair(repair).at(self.span.clone()))
    }
}

pub struct Scanner<'a> {
    file: &'a str,
    scope: Scope<'a>,
    next_line: usize,
    /// What is left of a line that holds more than one statement.
    rest_of_line: Option<Piece<'a>>,
}

impl<'a> Scanner<'a> {
    pub fn new(file: &'a str, outline: &'a Outline) -> Self {
        Self { file, scope: Scope { outline, task: None }, next_line: 0, rest_of_line: None }
    }

    fn take_line(&mut self) -> Option<Piece<'a>> {
        if self.rest_of_line.is_some() || self.next_line >= self.file.len() {
            return self.rest_of_line.take();
        }
        let line = Piece::line_at(self.file, self.next_line);
        self.next_line = line.span().end + 1;
        Some(line.trimmed())
    }

    fn stray(&mut self, first: Piece<'a>) -> Statement {
        let is_stray = |line: &Piece<'a>| LineKind::of(*line, self.scope).is_stray();
        let last = first.lines_below().take_while(is_stray).last().unwrap_or(first);
        self.next_line = last.line_end() + 1;
        Statement::Stray(first.through(last).span())
    }

    fn entry(&mut self, line: Piece<'a>, mut start: Start<'a>) -> Entry {
        if let Some((own, rest)) = two_on_a_line(&start, self.scope) {
            (start.value, self.rest_of_line) = (own.cut_off(), Some(rest));
        }
        let extent = extent::find(&start, self.scope);
        self.next_line = self.next_line.max(extent.end + 1);

        let mut repairs = Vec::new();
        match start.sign {
            "=" => {}
            "" => repairs.push(message!("equals_missing")),
            sign => repairs.push(message!("equals_mistyped", sign = sign)),
        }
        repairs.extend(extent.repair.map(Message::from));
        if self.rest_of_line.is_some() {
            repairs.push(message!("two_keys_on_a_line"));
        }
        let is_long = extent.end > start.value.line_end();
        let names_a_key = |below: Piece<'a>| LineKind::of(below, self.scope).is_known_entry();
        let overruns = match extent.repair {
            Some(_) => is_long || extent.text.contains('='),
            // No header field holds a sign outside its quotes, unless line breaks were lost.
            None if start.key.is_none() && start.is_known() => {
                outside_strings(&start.value).take_while(|&(_, c)| c != '#').any(|(_, c)| c == '=')
            }
            None if start.is_bare_table() => true,
            None => {
                is_long
                    && line
                        .lines_below()
                        .take_while(|below| below.span().end <= extent.end)
                        .any(names_a_key)
            }
        };
        let text = trimmed(&extent.text);
        Entry {
            name: start.name,
            name_span: start.typed_name.span(),
            text: if text.len() == extent.text.len() { extent.text } else { text.into() },
            span: if start.value.is_empty() { line.span() } else { start.value.span() },
            end: extent.end,
            quoted: start.value.starts_with(is_quote),
            repairs,
            overruns,
            is_cut_off: extent.end == self.file.len()
                && extent.repair == Some(phrase!("unclosed_quote")),
            is_component: false,
        }
    }
}

impl Iterator for Scanner<'_> {
    type Item = Statement;

    fn next(&mut self) -> Option<Statement> {
        let mut text = self.take_line()?;
        while text.is_empty() {
            text = self.take_line()?;
        }
        let line = LineKind::of(text, self.scope);
        let is_stray = line.is_stray();
        Some(match line {
            LineKind::Empty | LineKind::Comment => Statement::Comment(text.span()),
            LineKind::LastLine => Statement::LastLine,
            LineKind::Marker(sign) => Statement::Marker(sign, text.span()),
            LineKind::Header { name, sound, rest } => {
                self.scope.task = self.scope.outline.task(&name);
                // Only one header is read on a line, so that a line of them is no slow file.
                self.rest_of_line = rest.filter(|rest| !rest.starts_with('['));
                Statement::Header { name, span: text.span(), sound }
            }
            LineKind::Entry(start) if !is_stray => Statement::Entry(self.entry(text, start)),
            LineKind::Entry(_) | LineKind::Other => self.stray(text),
        })
    }
}
