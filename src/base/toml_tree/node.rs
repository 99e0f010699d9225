//! A TOML tree that keeps each value's place and each number's spelling.

use std::fmt::{self, Write};

use toml::Spanned;
use toml::de::{DeTable, DeValue};
use toml_parser::lexer::TokenKind;

use crate::base::diagnostic::{Diagnostic, Span};

#[derive(Clone, Debug)]
pub struct Node {
    pub span: Span,
    pub item: Item,
}

#[derive(Clone, Debug)]
pub enum Item {
    Text(String),
    /// In decimal, as written, so that `0.1` can be 1/10.
    Number(String),
    Flag(bool),
    Date(String),
    List(Vec<Node>),
    Table(Vec<Entry>),
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub key: String,
    pub key_span: Span,
    pub value: Node,
}

impl Node {
    /// Strict TOML. The errors are the first of each faulty line, or for a large file the first of all.
    pub fn parse(text: &str) -> Result<Node, Vec<Diagnostic>> {
        const MOST_ERRORS: usize = 20;
        // Every error holds on to memory, and a large file can have millions.
        const LARGEST_WITH_ALL_ERRORS: usize = 1 << 17;
        let (table, errors) = match text.len() <= LARGEST_WITH_ALL_ERRORS {
            true => DeTable::parse_recoverable(text),
            false => DeTable::parse(text).map_or_else(
                |error| (Spanned::new(0..0, DeTable::new()), vec![error]),
                |table| (table, Vec::new()),
            ),
        };
        if errors.is_empty() {
            return Ok(Node { span: 0..0, item: table_item(table.into_inner()) });
        }
        let mut problems: Vec<Diagnostic> = Vec::new();
        let mut line_end = None;
        let mut errors: Vec<_> = errors.iter().map(|e| (e.span().unwrap_or(0..0), e)).collect();
        errors.sort_by_key(|(span, _)| span.start);
        for (span, error) in errors {
            if problems.len() == MOST_ERRORS || line_end.is_some_and(|end| span.start <= end) {
                continue;
            }
            let rest = text.get(span.start..).unwrap_or("");
            line_end = Some(span.start + rest.find('\n').unwrap_or(rest.len()));
            let remedy = syntax_remedy(error.message(), rest);
            let message = format!("not valid TOML: {}", error.message());
            problems.push(Diagnostic::error(message).at(span).hint(remedy));
        }
        Err(problems)
    }

    pub fn entries(&self) -> &[Entry] {
        match &self.item {
            Item::Table(entries) => entries,
            _ => &[],
        }
    }

    pub fn get(&self, key: &str) -> Option<&Node> {
        self.entries().iter().find(|entry| entry.key == key).map(|entry| &entry.value)
    }

    /// This table with `changes` laid over it; tables merge and all else is replaced.
    pub fn merged(&self, changes: &Node) -> Node {
        let (Item::Table(entries), Item::Table(changed)) = (&self.item, &changes.item) else {
            return changes.clone();
        };
        let mut entries = entries.clone();
        for change in changed {
            match entries.iter_mut().find(|entry| entry.key == change.key) {
                Some(entry) => entry.value = entry.value.merged(&change.value),
                None => entries.push(change.clone()),
            }
        }
        Node { span: changes.span.clone(), item: Item::Table(entries) }
    }

    /// This table with only the keys that `keep` accepts.
    pub fn filtered(&self, keep: impl Fn(&str) -> bool) -> Node {
        let entries = self.entries().iter().filter(|entry| keep(&entry.key)).cloned().collect();
        Node { span: self.span.clone(), item: Item::Table(entries) }
    }

    pub fn describe(&self) -> &'static str {
        match self.item {
            Item::Text(_) => "text",
            Item::Number(_) => "a number",
            Item::Flag(_) => "true or false",
            Item::Date(_) => "a date",
            Item::List(_) => "a list",
            Item::Table(_) => "a table",
        }
    }
}

/// Where a list opens that has more than `most` entries. It builds no tree, so it needs no memory.
pub fn overlong_list(text: &str, most: usize) -> Option<Span> {
    let mut open: Vec<(usize, usize)> = Vec::new();
    for token in toml_parser::Source::new(text).lex() {
        match token.kind() {
            TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket => {
                open.push((token.span().start(), 0))
            }
            TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => drop(open.pop()),
            TokenKind::Comma => {
                let Some((start, commas)) = open.last_mut() else { continue };
                *commas += 1;
                if *commas > most {
                    return Some(*start..*start + 1);
                }
            }
            _ => {}
        }
    }
    None
}

fn syntax_remedy(message: &str, rest: &str) -> &'static str {
    if rest.starts_with(['“', '”', '„', '‘', '’']) {
        "use straight quotes (\") in place of curly ones"
    } else if message.contains("duplicate") {
        "give each key once"
    } else if message.contains("escape") {
        "put text with backslashes in single quotes: '…'"
    } else {
        "write `key = value`, with text and fractions in quotes and vectors as [x, y]"
    }
}

fn table_item(table: DeTable<'_>) -> Item {
    let entry = |(key, value): (Spanned<std::borrow::Cow<'_, str>>, _)| Entry {
        key_span: key.span(),
        key: key.into_inner().into_owned(),
        value: node(value),
    };
    Item::Table(table.into_iter().map(entry).collect())
}

fn node(value: Spanned<DeValue<'_>>) -> Node {
    let span = value.span();
    let item = match value.into_inner() {
        DeValue::String(text) => Item::Text(text.into_owned()),
        DeValue::Integer(n) => Item::Number(match i128::from_str_radix(n.as_str(), n.radix()) {
            Ok(value) => value.to_string(),
            Err(_) => n.to_string(),
        }),
        DeValue::Float(number) => Item::Number(number.as_str().to_owned()),
        DeValue::Boolean(flag) => Item::Flag(flag),
        DeValue::Datetime(date) => Item::Date(date.to_string()),
        DeValue::Array(items) => Item::List(items.into_iter().map(node).collect()),
        DeValue::Table(table) => table_item(table),
    };
    Node { span, item }
}

/// Text as a TOML string on one line.
pub fn quoted(text: &str) -> String {
    let mut out = String::from('"');
    for c in text.chars() {
        match c {
            '"' | '\\' => out.extend(['\\', c]),
            '\n' => out.push_str("\\n"),
            c if c.is_control() || matches!(c, '\u{2028}' | '\u{2029}') => {
                let _ = write!(out, "\\u{:04X}", c as u32);
            }
            c => out.push(c),
        }
    }
    out + "\""
}

/// `key = value` on one line.
impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bare = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '-';
        let plain = !self.key.is_empty() && self.key.chars().all(bare);
        let key = if plain { self.key.clone() } else { quoted(&self.key) };
        write!(f, "{key} = {}", self.value)
    }
}

/// The value as TOML on one line.
impl fmt::Display for Node {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fn joined(parts: &[impl ToString]) -> String {
            parts.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")
        }
        match &self.item {
            Item::Text(text) => f.write_str(&quoted(text)),
            Item::Number(text) | Item::Date(text) => f.write_str(text),
            Item::Flag(flag) => write!(f, "{flag}"),
            Item::List(items) => write!(f, "[{}]", joined(items)),
            Item::Table(entries) => write!(f, "{{ {} }}", joined(entries)),
        }
    }
}
