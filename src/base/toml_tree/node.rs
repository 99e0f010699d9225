//! A TOML tree that keeps each value's place and each number's spelling.

use std::fmt;

use toml::Spanned;
use toml::de::{DeTable, DeValue};
use toml_parser::lexer::TokenKind;
use toml_writer::{ToTomlKey, ToTomlValue, TomlKeyBuilder, TomlStringBuilder};

use crate::base::diagnostic::{Diagnostic, Span};
use crate::base::message::{Message, Phrase, message, phrase};

#[derive(Clone, Debug)]
pub struct Node {
    pub span: Span,
    pub item: Toml,
}

/// A value of one of TOML's types.
#[derive(Clone, Debug)]
pub enum Toml {
    Text(String),
    /// In decimal, as written, so that `0.1` can be 1/10.
    Number(String),
    Flag(bool),
    Date(String),
    List(Vec<Node>),
    Table(Vec<Pair>),
}

#[derive(Clone, Debug)]
pub struct Pair {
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
            let (before, rest) = text.split_at_checked(span.start).unwrap_or_default();
            let start = before.rfind('\n').map_or(0, |at| at + 1);
            let end = before.len() + rest.find('\n').unwrap_or(rest.len());
            line_end = Some(end);
            let remedy = syntax_remedy(error.message(), &text[start..end], rest);
            let message = message!("invalid_toml", why = error.message());
            problems.push(Diagnostic::error(message).at(span).hint(remedy));
        }
        Err(problems)
    }

    pub fn entries(&self) -> &[Pair] {
        match &self.item {
            Toml::Table(entries) => entries,
            _ => &[],
        }
    }

    pub fn get(&self, key: &str) -> Option<&Node> {
        self.entries().iter().find(|entry| entry.key == key).map(|entry| &entry.value)
    }

    /// This table with `changes` laid over it; tables merge and all else is replaced.
    pub fn merged(&self, changes: &Node) -> Node {
        let (Toml::Table(entries), Toml::Table(changed)) = (&self.item, &changes.item) else {
            return changes.clone();
        };
        let mut entries = entries.clone();
        for change in changed {
            match entries.iter_mut().find(|entry| entry.key == change.key) {
                Some(entry) => entry.value = entry.value.merged(&change.value),
                None => entries.push(change.clone()),
            }
        }
        Node { span: changes.span.clone(), item: Toml::Table(entries) }
    }

    /// This table with only the keys that `keep` accepts.
    pub fn filtered(&self, keep: impl Fn(&str) -> bool) -> Node {
        let entries = self.entries().iter().filter(|entry| keep(&entry.key)).cloned().collect();
        Node { span: self.span.clone(), item: Toml::Table(entries) }
    }

    pub fn describe(&self) -> Phrase {
        match self.item {
            Toml::Text(_) => phrase!("type_text"),
            Toml::Number(_) => phrase!("type_number"),
            Toml::Flag(_) => phrase!("type_flag"),
            Toml::Date(_) => phrase!("type_date"),
            Toml::List(_) => phrase!("type_list"),
            Toml::Table(_) => phrase!("type_table"),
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

/// The parser's errors have no kinds, only the words in `complaint`.
fn syntax_remedy(complaint: &str, line: &str, rest: &str) -> Message {
    if rest.starts_with(['“', '”', '„', '‘', '’']) {
        message!("toml_use_straight_quotes")
    } else if line.starts_with("```") {
        message!("toml_remove_fence")
    } else if line.contains(['\u{a0}', '\u{202f}', '\u{200b}', '\u{feff}']) {
        message!("toml_retype_spaces")
    } else if complaint.contains("duplicate") {
        message!("toml_give_each_once")
    } else if complaint.contains("escape") {
        message!("toml_use_single_quotes")
    } else {
        message!("toml_write_pairs")
    }
}

fn table_item(table: DeTable<'_>) -> Toml {
    let entry = |(key, value): (Spanned<std::borrow::Cow<'_, str>>, _)| Pair {
        key_span: key.span(),
        key: key.into_inner().into_owned(),
        value: node(value),
    };
    Toml::Table(table.into_iter().map(entry).collect())
}

fn node(value: Spanned<DeValue<'_>>) -> Node {
    let span = value.span();
    let item = match value.into_inner() {
        DeValue::String(text) => Toml::Text(text.into_owned()),
        DeValue::Integer(n) => Toml::Number(match i128::from_str_radix(n.as_str(), n.radix()) {
            Ok(value) => value.to_string(),
            Err(_) => n.to_string(),
        }),
        DeValue::Float(number) => Toml::Number(number.as_str().to_owned()),
        DeValue::Boolean(flag) => Toml::Flag(flag),
        DeValue::Datetime(date) => Toml::Date(date.to_string()),
        DeValue::Array(items) => Toml::List(items.into_iter().map(node).collect()),
        DeValue::Table(table) => table_item(table),
    };
    Node { span, item }
}

/// Text as a TOML string on one line.
pub fn quoted(text: &str) -> String {
    let mut string = TomlStringBuilder::new(text).as_basic().to_toml_value();
    // TOML allows these in a string, but `files::decode` would turn them into line breaks.
    for line_break in ['\u{85}', '\u{2028}', '\u{2029}'] {
        if string.contains(line_break) {
            string = string.replace(line_break, &format!("\\u{:04X}", u32::from(line_break)));
        }
    }
    string
}

/// A name as it stands before `=` or in a header: bare if TOML allows that.
pub fn toml_key(name: &str) -> String {
    match TomlKeyBuilder::new(name).as_unquoted() {
        Some(bare) => bare.to_toml_key(),
        None => quoted(name),
    }
}

/// `key = value` on one line.
impl fmt::Display for Pair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} = {}", toml_key(&self.key), self.value)
    }
}

/// The value as TOML on one line.
impl fmt::Display for Node {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fn joined(parts: &[impl ToString]) -> String {
            parts.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")
        }
        match &self.item {
            Toml::Text(text) => f.write_str(&quoted(text)),
            Toml::Number(text) | Toml::Date(text) => f.write_str(text),
            Toml::Flag(flag) => write!(f, "{flag}"),
            Toml::List(items) => write!(f, "[{}]", joined(items)),
            Toml::Table(entries) => write!(f, "{{ {} }}", joined(entries)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_syntax_error_comes_with_the_remedy_for_its_cause() {
        let faults = [
            ("a = “b”", "toml_use_straight_quotes"),
            ("```toml\na = 1", "toml_remove_fence"),
            ("a = 1\nb\u{a0}= 2", "toml_retype_spaces"),
            ("a = 1\na = 2", "toml_give_each_once"),
            ("a = \"\\sqrt\"", "toml_use_single_quotes"),
            ("a = 1/3", "toml_write_pairs"),
        ];
        for (text, remedy) in faults {
            assert_eq!(Node::parse(text).unwrap_err()[0].hints[0].id(), remedy, "{text}");
        }
    }

    #[test]
    fn any_text_survives_being_written_and_read() {
        for text in ["", "a.b", "\"'\\", "a\n\tb\r\0\u{7f}", "\u{85}\u{2028}\u{2029}", "Jörg √2"]
        {
            let written = format!("{} = {}", toml_key(text), quoted(text));
            let decoded = crate::base::files::decode(written.as_bytes()).unwrap().text;
            let root = Node::parse(&decoded).unwrap();
            assert!(matches!(&root.get(text).unwrap().item, Toml::Text(read) if read == text));
        }
    }
}
