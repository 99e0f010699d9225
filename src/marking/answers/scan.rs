//! A file as a run of headers, entries and everything else.

use super::Outline;
use super::extent::{Finder, offset};
use super::line::{Line, trimmed, two_on_a_line};
use crate::base::diagnostic::Span;
use crate::engine::working::Key;

pub enum Statement {
    Header {
        name: String,
        span: Span,
        sound: bool,
    },
    Entry(Entry),
    /// One of Git's conflict markers, by its character.
    Marker(char, Span),
    /// Lines in a row that are none of the above.
    Stray(Span),
}

pub struct Entry {
    pub key: String,
    /// What the key, or its last dotted part, stands for.
    pub known: Option<Key>,
    pub key_span: Span,
    /// The value, without its quotes.
    pub text: String,
    pub span: Span,
    pub quoted: bool,
    pub repairs: Vec<String>,
}

pub fn scan<'a>(file: &'a str, outline: &'a Outline) -> impl Iterator<Item = Statement> + 'a {
    let span = move |part: &str| offset(file, part)..offset(file, part) + part.len();
    let (mut at, mut end) = (0, 0);
    let mut single = std::iter::from_fn(move || {
        while at < file.len() {
            if at >= end {
                end = file[at..].find('\n').map_or(file.len(), |length| at + length);
            }
            let text = trimmed(&file[at..end]);
            at = end + 1;
            return Some(match Line::of(text, outline) {
                Line::Empty | Line::Comment => continue,
                Line::Marker(sign) => Statement::Marker(sign, span(text)),
                Line::Other => Statement::Stray(span(text)),
                Line::Header { name, sound, rest } => {
                    // Only one header is read on a line, so that a line of them is no slow file.
                    if rest.starts_with(|c: char| c != '[') {
                        at = offset(file, rest);
                    }
                    Statement::Header { name, span: span(text), sound }
                }
                Line::Entry(start)
                    if !start.is_known()
                        && (start.sign != "=" || start.name.split(' ').count() > 3) =>
                {
                    Statement::Stray(span(text))
                }
                Line::Entry(mut start) => {
                    let shared = two_on_a_line(&start, outline);
                    start.value = shared.map_or(start.value, |(own, _)| own);
                    let extent =
                        Finder { file: if shared.is_some() { start.value } else { file }, outline }
                            .value(&start);
                    at = shared.map_or(extent.end + 1, |(_, rest)| offset(file, rest));
                    let crowded =
                        shared.map(|_| "another key follows on this line, and is read by itself");
                    let sign = match start.sign {
                        "=" => None,
                        "" => Some("the `=` is missing".into()),
                        other => Some(format!("`{other}` is read as `=`")),
                    };
                    Statement::Entry(Entry {
                        key_span: span(start.typed_key),
                        span: if start.value.is_empty() { span(text) } else { span(start.value) },
                        quoted: start.value.starts_with(super::quotes::is_quote),
                        key: start.name,
                        known: start.key,
                        text: if trimmed(&extent.text).len() == extent.text.len() {
                            extent.text
                        } else {
                            trimmed(&extent.text).into()
                        },
                        repairs: sign
                            .into_iter()
                            .chain([extent.repair, crowded].into_iter().flatten().map(String::from))
                            .collect(),
                    })
                }
            });
        }
        None
    })
    .peekable();
    std::iter::from_fn(move || {
        let mut statement = single.next()?;
        if let Statement::Stray(lines) = &mut statement {
            while let Some(Statement::Stray(next)) = single.next_if(
                |next| matches!(next, Statement::Stray(next) if next.start <= lines.end + 2),
            ) {
                lines.end = next.end;
            }
        }
        Some(statement)
    })
}
