//! What one line is, taken by itself.

use super::Outline;
use super::header::is_header_field;
use super::quotes::{end_of_string, is_quote, unescape};
use crate::engine::math::typed::plain_characters;
use crate::engine::working::{Key, Shape};

const LONGEST_KEY: usize = 120;

pub enum Line<'a> {
    Empty,
    Comment,
    /// One of Git's conflict markers, by its character.
    Marker(char),
    /// `sound` if it is a header in TOML too. `rest` follows it on the line.
    Header {
        name: String,
        sound: bool,
        rest: &'a str,
    },
    Entry(Start<'a>),
    Other,
}

/// The start of `key = value`.
pub struct Start<'a> {
    pub typed_key: &'a str,
    /// Without quotes and decoration.
    pub name: String,
    /// What the name, or its last dotted part, stands for.
    pub key: Option<Key>,
    /// What stands for `=`.
    pub sign: &'a str,
    pub value: &'a str,
}

impl Start<'_> {
    pub fn is_known(&self) -> bool {
        self.key.is_some() || is_header_field(&self.name).is_some()
    }

    pub fn is_prose(&self) -> bool {
        self.key.as_ref().is_some_and(|key| key.shape == Shape::Prose)
    }
}

/// Without spaces and invisible characters at its ends.
pub fn trimmed(text: &str) -> &str {
    if let [b'!'..=b'~'] | [b'!'..=b'~', .., b'!'..=b'~'] = text.trim_ascii().as_bytes() {
        return text.trim_ascii();
    }
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\0' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}'))
}

pub fn is_comment(text: &str) -> bool {
    text.starts_with('#') || text.starts_with("//")
}

impl<'a> Line<'a> {
    /// `text` is trimmed.
    pub fn of(text: &'a str, outline: &Outline) -> Self {
        let Some(first) = text.chars().next() else { return Self::Empty };
        if is_comment(text) || text.starts_with("```") {
            return Self::Comment;
        } else if "<=>|".contains(first)
            && text
                .split(' ')
                .next()
                .is_some_and(|run| run.len() == 7 && run.chars().all(|c| c == first))
        {
            return Self::Marker(first);
        } else if let Some(header) = bracketed_header(text, outline) {
            return header;
        }
        let start = entry(text, outline);
        if !start.as_ref().is_some_and(Start::is_known) {
            // A task's id alone on a line, as in `T13.1:` or `T13.1]`.
            let name =
                text.split('#').next().unwrap_or(text).trim_end_matches([']', ':', ' ', ')', '}']);
            if name.contains(char::is_alphabetic)
                && !name.contains(['=', ','])
                && outline.task(name).is_some()
            {
                return Self::Header { name: name.into(), sound: false, rest: "" };
            }
        }
        start.map_or(Self::Other, Self::Entry)
    }

    /// Whether a value that runs over several lines must end before this one.
    pub fn ends_values(&self) -> bool {
        match self {
            Self::Marker(_) | Self::Header { .. } => true,
            Self::Entry(start) => {
                start.is_known()
                    || (!start.name.contains(' ')
                        && start.name.len() > 3
                        && start.sign == "="
                        && start.value.starts_with(['"', '[']))
            }
            Self::Empty | Self::Comment | Self::Other => false,
        }
    }
}

fn bracketed_header<'a>(text: &'a str, outline: &Outline) -> Option<Line<'a>> {
    let inside = text.strip_prefix(['[', '［'])?.trim_start_matches('[').trim_start();
    // A quoted id may hold a bracket or a hash.
    let after_quotes =
        inside.strip_prefix('"').and_then(|_| end_of_string(inside)).map_or(0, |at| at + 1);
    let end =
        inside[after_quotes..].find([']', '］', '#']).map_or(inside.len(), |at| after_quotes + at);
    let (name, rest) =
        (unquoted(&inside[..end]), trimmed(inside[end..].trim_start_matches([']', '］'])));
    let closed = inside[end..].starts_with(']');
    let rest = if is_comment(rest) || rest == ":" { "" } else { rest };
    // A vector or a remark in brackets is no header; a number may be, when no sheet says otherwise.
    let numbered =
        outline.tasks.is_empty() && name.starts_with(|c: char| c.is_ascii_digit()) && closed;
    let all_quoted = after_quotes > 0 && after_quotes == end;
    let wordy =
        (name.starts_with(char::is_alphabetic) || numbered) && !name.contains([',', ';', '(', '/']);
    let plausible = (all_quoted || wordy) && (rest.is_empty() || rest.contains('='));
    let is_task = || {
        !name.starts_with('-')
            && !rest.starts_with(',')
            && !name.contains([',', ';'])
            && outline.task(&name).is_some()
    };
    (plausible || is_task()).then(|| Line::Header {
        sound: closed && !text.starts_with("[[") && rest.is_empty(),
        name,
        rest,
    })
}

/// A name without the quotes around it or its dotted parts.
fn unquoted(name: &str) -> String {
    let name = trimmed(name);
    if name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-.".contains(&byte)) {
        return name.into();
    }
    if let Some(inner) =
        name.strip_prefix('"').filter(|_| end_of_string(name) == Some(name.len() - 1))
    {
        return unescape(&inner[..inner.len() - 1]);
    }
    let parts: Vec<String> =
        plain_characters(name).split('.').map(|part| part.trim().replace(is_quote, "")).collect();
    parts.join(".")
}

fn entry<'a>(text: &'a str, outline: &Outline) -> Option<Start<'a>> {
    let start = |typed_key: &'a str, sign: &'a str, value: &'a str| {
        let name = unquoted(typed_key.trim_start_matches("- ").trim_matches(['*', '`', ' ']));
        let is_name =
            !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || " _-.()".contains(c));
        let key = match is_header_field(&name) {
            Some(_) => None,
            None => outline.key(&name).or_else(|| outline.key(name.rsplit_once('.')?.1)),
        };
        is_name.then(|| Start {
            typed_key: trimmed(typed_key),
            name,
            key,
            sign,
            value: trimmed(value),
        })
    };
    let signed =
        text.char_indices().take(LONGEST_KEY).find(|&(_, c)| "=:≈＝：".contains(c)).and_then(
            |(at, first)| {
                let doubled = text[at + first.len_utf8()..].starts_with(['=', '>'])
                    && !text[at..].starts_with(":>");
                let end = at + first.len_utf8() + usize::from(doubled);
                start(&text[..at], &text[at..end], &text[end..])
            },
        );
    if signed.as_ref().is_some_and(Start::is_known) {
        return signed;
    }
    // `distance 5`, with no sign at all.
    let unsigned = text.split_once(char::is_whitespace).and_then(|(word, value)| {
        let value = value.trim_start().trim_start_matches("->").trim_start();
        let looks_like_value =
            value.starts_with(|c: char| c.is_ascii_digit() || "([{<-".contains(c) || is_quote(c));
        start(word, "", value).filter(|start| {
            word.len() <= LONGEST_KEY && looks_like_value && start.key.is_some() && signed.is_none()
        })
    });
    unsigned.or(signed)
}

/// A value, and a second key with its value after it on the same line.
pub fn two_on_a_line<'a>(start: &Start<'a>, outline: &Outline) -> Option<(&'a str, &'a str)> {
    let value = start.value;
    // Prose may say anything, so only its closing quote ends it.
    if start.key.is_none()
        || (start.is_prose() && !value.starts_with('"'))
        || value.starts_with("\"\"\"")
    {
        return None;
    }
    let (mut open, mut quoted, mut previous) = (0, false, ' ');
    for (at, c) in value.char_indices() {
        if !quoted && open == 0 && c.is_ascii_alphabetic() && " \t,;".contains(previous) {
            let (own, rest) = (value[..at].trim_end().trim_end_matches([',', ';']), &value[at..]);
            let word = &rest[..rest
                .find(|c: char| !c.is_ascii_alphanumeric() && c != '_')
                .unwrap_or(rest.len())];
            // In `flee = -1 * seek = …` the second key is part of a calculation.
            let complete = own.ends_with(|c: char| c.is_alphanumeric() || "\")]}".contains(c));
            if complete
                && rest[word.len()..].trim_start().starts_with(['=', ':'])
                && outline.key(word).is_some()
            {
                return Some((own, rest));
            }
        }
        match c {
            '"' if previous != '\\' => quoted = !quoted,
            '#' if !quoted => return None,
            '/' if !quoted && previous == '/' => return None,
            '(' | '[' | '{' if !quoted => open += 1,
            ')' | ']' | '}' if !quoted => open -= 1,
            _ => {}
        }
        previous = c;
    }
    None
}
