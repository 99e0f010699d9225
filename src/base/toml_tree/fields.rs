//! Reading a table field by field, so that one pass finds every fault in a file.
//!
//! A reader returns `None` only after it has reported why.

use std::cell::RefCell;

use super::node::{Node, Toml};
use crate::base::diagnostic::{Diagnostic, Span, excerpt};
use crate::base::message::{Argument, Message, message};
use crate::base::names::{nearest, suggestion};

#[derive(Debug, Default)]
pub struct Problems {
    found: RefCell<Vec<Diagnostic>>,
    /// The file's text, if places within a string can be looked up in it.
    source: String,
}

impl Problems {
    pub fn in_text(source: &str) -> Self {
        Self { source: source.into(), ..Self::default() }
    }

    pub fn report(&self, problem: Diagnostic) {
        self.found.borrow_mut().push(problem);
    }

    /// In the order of the file, each once.
    pub fn into_sorted(self) -> Vec<Diagnostic> {
        let start = |problem: &Diagnostic| problem.span.as_ref().map(|span| span.start);
        let mut found = self.found.into_inner();
        found.sort_by_key(start);
        let mut problems: Vec<Diagnostic> = Vec::new();
        for problem in found {
            let mut here = problems.iter().rev().take_while(|told| start(told) == start(&problem));
            if !here.any(|told| told.span == problem.span && told.message == problem.message) {
                problems.push(problem);
            }
        }
        problems
    }
}

/// One value, with the name that messages call it by.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub name: &'a str,
    pub node: &'a Node,
    pub problems: &'a Problems,
}

impl<'a> Field<'a> {
    /// A whole file, to be read with [`Self::table_called`].
    pub fn root(node: &'a Node, problems: &'a Problems) -> Self {
        Self { name: "", node, problems }
    }

    pub fn span(&self) -> Span {
        self.node.span.clone()
    }

    /// Where a line of this text stands in the file, or else where the whole text does.
    pub fn span_of_line(&self, number: usize) -> Span {
        let Toml::Text(text) = &self.node.item else { return self.span() };
        let found = || {
            let written = self.problems.source.get(self.span())?;
            let mut place = 0..0;
            for line in text.lines().take(number).map(str::trim).filter(|line| !line.is_empty()) {
                let start = place.end + written[place.end..].find(line)?;
                place = start..start + line.len();
            }
            Some(self.node.span.start + place.start..self.node.span.start + place.end)
        };
        found().unwrap_or_else(|| self.span())
    }

    /// Where a part of this text stands in the file, or else where the whole value does.
    pub fn span_within(&self, part: &Span) -> Span {
        let written = self.problems.source.get(self.span());
        let (Toml::Text(text), Some(written)) = (&self.node.item, written) else {
            return self.span();
        };
        let place =
            |at: usize| Some(self.node.span.start + written_length(written, text.get(..at)?)?);
        place(part.start)
            .zip(place(part.end))
            .map_or_else(|| self.span(), |(start, end)| start..end)
    }

    pub fn refuse<T>(&self, message: impl Into<Message>, hint: impl Into<Message>) -> Option<T> {
        self.problems.report(Diagnostic::error(message).at(self.span()).hint(hint));
        None
    }

    /// `what` names a type of value, and `example` is one.
    pub fn expected<T>(&self, what: impl Into<Message>, example: impl Into<Argument>) -> Option<T> {
        let (wanted, found) = (what.into(), self.node.describe());
        self.refuse(
            message!("wrong_type", field = self.name, wanted = wanted, found = found),
            message!("write_it_like", example = example.into()),
        )
    }

    pub fn text(self) -> Option<&'a str> {
        match &self.node.item {
            Toml::Text(text) => Some(text),
            _ => self.expected(message!("type_text"), message!("example_text")),
        }
    }

    /// Text with something in it.
    pub fn words(self) -> Option<&'a str> {
        match self.text()?.trim() {
            "" => {
                self.refuse(message!("empty_field", field = self.name), message!("fill_the_quotes"))
            }
            text => Some(text),
        }
    }

    pub fn flag(self) -> Option<bool> {
        match self.node.item {
            Toml::Flag(flag) => Some(flag),
            _ => self.expected(message!("type_flag"), message!("example_flag")),
        }
    }

    pub fn one_of(self, options: &[&'static str]) -> Option<&'static str> {
        let text = self.text()?;
        options.iter().copied().find(|&option| option == text).or_else(|| {
            let message = message!("unknown_value", field = self.name, value = excerpt(text));
            self.refuse(message, suggestion(text, options.iter().copied()))
        })
    }

    pub fn items(self) -> Option<Vec<Field<'a>>> {
        match &self.node.item {
            Toml::List(items) => Some(items.iter().map(|node| Field { node, ..self }).collect()),
            _ => self.expected(message!("type_list"), message!("example_list")),
        }
    }

    /// Reads every item, also those after a faulty one.
    pub fn list<T>(self, read: impl FnMut(Field<'a>) -> Option<T>) -> Option<Vec<T>> {
        each(self.items()?, read)
    }

    /// Reads a table, and then reports each field that `read` did not ask for.
    pub fn table<T>(self, read: impl FnOnce(&Fields<'a>) -> Option<T>) -> Option<T> {
        self.table_called(Message::verbatim(self.name), read)
    }

    /// For a table that its field's name does not describe, such as "task T1".
    pub fn table_called<T>(
        self,
        title: impl Into<Message>,
        read: impl FnOnce(&Fields<'a>) -> Option<T>,
    ) -> Option<T> {
        if !matches!(self.node.item, Toml::Table(_)) {
            return self.expected(message!("type_table"), message!("example_table"));
        }
        let fields = Fields { table: self, known: RefCell::default(), missing: RefCell::default() };
        let value = read(&fields);
        fields.finish(&title.into());
        value
    }
}

pub struct Fields<'a> {
    pub table: Field<'a>,
    known: RefCell<Vec<&'a str>>,
    missing: RefCell<Vec<(&'a str, Argument)>>,
}

impl<'a> Fields<'a> {
    pub fn optional(&self, name: &'a str) -> Option<Field<'a>> {
        self.known.borrow_mut().push(name);
        Some(Field { name, node: self.table.node.get(name)?, ..self.table })
    }

    /// `example` is a value that would do, for the message.
    pub fn required(&self, name: &'a str, example: impl Into<Argument>) -> Option<Field<'a>> {
        let field = self.optional(name);
        if field.is_none() {
            self.missing.borrow_mut().push((name, example.into()));
        }
        field
    }

    /// The field's value, or `default` if it is absent.
    pub fn or<T>(
        &self,
        name: &'a str,
        default: T,
        read: impl FnOnce(Field<'a>) -> Option<T>,
    ) -> Option<T> {
        self.optional(name).map_or(Some(default), read)
    }

    /// `Some(None)` if the field is absent.
    pub fn maybe<T>(
        &self,
        name: &'a str,
        read: impl FnOnce(Field<'a>) -> Option<T>,
    ) -> Option<Option<T>> {
        self.or(name, None, |field| read(field).map(Some))
    }

    /// For a table that is past understanding, where more messages would only be noise.
    pub fn accept_rest(&self) {
        self.known.borrow_mut().extend(self.table.node.entries().iter().map(|e| e.key.as_str()));
    }

    fn finish(self, title: &Message) {
        let (mut known, mut missing) = (self.known.into_inner(), self.missing.into_inner());
        let mut seen = std::collections::HashSet::new();
        known.retain(|name| seen.insert(*name));
        let entries = self.table.node.entries().iter();
        // Twenty are enough to act on, and each suggestion costs a search.
        for entry in entries.filter(|entry| !seen.contains(entry.key.as_str())).take(20) {
            let meant = nearest(&entry.key, known.iter().copied());
            missing.retain(|&(name, _)| Some(name) != meant);
            let message = message!("unknown_field", field = excerpt(&entry.key), table = title);
            let hint = suggestion(&entry.key, known.iter().copied());
            self.table
                .problems
                .report(Diagnostic::error(message).at(entry.key_span.clone()).hint(hint));
        }
        for (name, example) in missing {
            let message = message!("missing_field", field = name, table = title);
            self.table
                .refuse::<()>(message, message!("add_field", field = name, example = example));
        }
    }
}

/// How many bytes of a TOML string, with its quotes and escapes, stand for the start of its text.
fn written_length(written: &str, start: &str) -> Option<usize> {
    let has_escapes = written.starts_with('"');
    let mut rest = match written.strip_prefix("\"\"\"").or(written.strip_prefix("'''")) {
        Some(lines) => lines.strip_prefix('\n').unwrap_or(lines),
        None => written.get(1..)?,
    };
    for c in start.chars() {
        let length = match rest.as_bytes() {
            [b'\\', b'x', ..] if has_escapes => 4,
            [b'\\', b'u', ..] if has_escapes => 6,
            [b'\\', b'U', ..] if has_escapes => 10,
            [b'\\', ..] if has_escapes => 2,
            _ => c.len_utf8(),
        };
        rest = rest.get(length..)?;
        // A backslash at the end of a line joins the next one to it.
        while has_escapes
            && rest.strip_prefix('\\').is_some_and(|after| after.starts_with([' ', '\n']))
        {
            rest = rest[1..].trim_start();
        }
    }
    Some(written.len() - rest.len())
}

/// Reads every item, also those after a faulty one.
pub fn each<I, T>(
    items: impl IntoIterator<Item = I>,
    read: impl FnMut(I) -> Option<T>,
) -> Option<Vec<T>> {
    items.into_iter().map(read).collect::<Vec<_>>().into_iter().collect()
}
