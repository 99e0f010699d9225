//! What one line is, taken by itself.

use super::piece::{Piece, trimmed};
use crate::engine::math::typed::plain_characters;

use crate::marking::answers::outline::{Outline, Scope, Takes, header_field};
use crate::marking::answers::quotes::{end_of_string, is_quote, outside_strings, unescape};

const LONGEST_KEY: usize = 120;

pub enum LineKind<'a> {
    Empty,
    Comment,
    /// The comment with which a template ends.
    LastLine,
    /// One of Git's conflict markers, by its character.
    Marker(char),
    /// `sound` if it is a header in TOML too. `rest` follows it on the line.
    Header {
        name: String,
        sound: bool,
        rest: Option<Piece<'a>>,
    },
    Entry(Start<'a>),
    Other,
}

/// The start of `key = value`.
pub struct Start<'a> {
    pub typed_name: Piece<'a>,
    /// Without quotes and decoration.
    pub name: String,
    /// `None` if neither the name nor its last dotted part is a key.
    pub key: Option<Takes>,
    /// What stands for `=`.
    pub sign: &'a str,
    pub value: Piece<'a>,
}

impl Start<'_> {
    pub fn is_known(&self) -> bool {
        self.key.is_some() || header_field(&self.name).is_some()
    }

    pub fn is_prose(&self) -> bool {
        self.key == Some(Takes::Prose)
    }

    /// Whether the value starts like `A = 3, B = 5`, whose names may be those of keys by chance.
    pub fn is_bare_table(&self) -> bool {
        let after_name = || self.value.trim_start_matches(char::is_alphanumeric).trim_start();
        self.key == Some(Takes::Other) && after_name().starts_with(['=', ':'])
    }
}

pub fn is_comment(text: &str) -> bool {
    text.starts_with('#') || text.starts_with("//")
}

impl<'a> LineKind<'a> {
    /// `text` is trimmed.
    pub fn of(text: Piece<'a>, scope: Scope<'a>) -> Self {
        let Some(first) = text.chars().next() else { return Self::Empty };
        let is_marker = |run: &str| run.len() == 7 && run.chars().all(|c| c == first);
        if is_comment(&text) || text.starts_with("```") {
            return if Outline::is_comment(&text) { Self::LastLine } else { Self::Comment };
        } else if let Some(start) = template_entry(text, scope) {
            return Self::Entry(start);
        } else if "<=>|".contains(first) && text.split(' ').next().is_some_and(is_marker) {
            return Self::Marker(first);
        } else if let Some(header) = bracketed_header(text, scope.outline) {
            return header;
        }
        let start = entry(text, scope);
        if !start.as_ref().is_some_and(Start::is_known) {
            // A task's id alone on a line, as in `T13.1:` or `T13.1]`.
            let name =
                text.split('#').next().unwrap_or("").trim_end_matches([']', ':', ' ', ')', '}']);
            if name.contains(char::is_alphabetic)
                && !name.contains(['=', ','])
                && scope.outline.task(name).is_some()
            {
                return Self::Header { name: name.into(), sound: false, rest: None };
            }
        }
        start.map_or(Self::Other, Self::Entry)
    }

    pub fn is_known_entry(&self) -> bool {
        matches!(self, Self::Entry(start) if start.is_known())
    }

    /// A sentence with a colon or an equals sign in it is no entry.
    pub fn is_stray(&self) -> bool {
        match self {
            Self::Entry(start) => {
                !start.is_known() && (start.sign != "=" || start.name.split(' ').count() > 3)
            }
            other => matches!(other, Self::Other),
        }
    }

    /// Whether a value that runs over several lines must end before this one.
    pub fn ends_values(&self) -> bool {
        match self {
            Self::Marker(_) | Self::Header { .. } | Self::LastLine => true,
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

fn bracketed_header<'a>(text: Piece<'a>, outline: &Outline) -> Option<LineKind<'a>> {
    if !text.starts_with(['[', '［']) {
        return None;
    }
    let inside = text.without_leading(|c| c == '[' || c == '［').trimmed();
    // A quoted id may hold a bracket or a hash.
    let after_quotes =
        inside.strip_prefix('"').and_then(|_| end_of_string(&inside)).map_or(0, |at| at + 1);
    let end =
        inside[after_quotes..].find([']', '］', '#']).map_or(inside.len(), |at| after_quotes + at);
    let name = unquoted(&inside[..end]);
    let rest = inside.after(end).without_leading(|c| c == ']' || c == '］').trimmed();
    let closed = inside[end..].starts_with(']');
    let rest = if is_comment(&rest) || rest.text() == ":" { rest.first(0) } else { rest };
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
    (plausible || is_task()).then(|| LineKind::Header {
        sound: closed && !text.starts_with("[[") && rest.is_empty(),
        name,
        rest: (!rest.is_empty()).then_some(rest),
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

/// A short cut for a key as the template has it, which most lines are. `entry` reads them alike.
fn template_entry<'a>(text: Piece<'a>, scope: Scope<'a>) -> Option<Start<'a>> {
    let length =
        text.bytes().position(|byte| byte == b' ').filter(|&at| text[at..].starts_with(" = "))?;
    let (typed_name, value) = (text.first(length), text.after(length + 3).trimmed());
    let key = scope.outline.key(scope.outline.exact_slot(scope.task?, &typed_name)?);
    Some(Start {
        typed_name,
        name: typed_name.text().into(),
        key: Some(Takes::of(key)),
        sign: "=",
        value,
    })
}

fn entry<'a>(text: Piece<'a>, scope: Scope<'a>) -> Option<Start<'a>> {
    let Some((at, first)) =
        text.char_indices().take(LONGEST_KEY).find(|&(_, c)| "=:≈＝：".contains(c))
    else {
        return unsigned_entry(text, scope);
    };
    let after = at + first.len_utf8();
    let is_doubled = text[after..].starts_with(['=', '>']) && !text[at..].starts_with(":>");
    let end = after + usize::from(is_doubled);
    start(text.first(at), &text.text()[at..end], text.after(end), scope)
        .or_else(|| unsigned_entry(text, scope))
}

/// `distance 5`, with no sign at all.
fn unsigned_entry<'a>(text: Piece<'a>, scope: Scope<'a>) -> Option<Start<'a>> {
    let gap = text.find(char::is_whitespace).filter(|&gap| gap <= LONGEST_KEY)?;
    let mut value = text.after(gap).trimmed();
    if value.starts_with("->") {
        value = value.after(2).trimmed();
    }
    if !looks_like_value(&value) {
        return None;
    }
    start(text.first(gap), "", value, scope).filter(|start| start.key.is_some())
}

pub fn looks_like_value(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit() || "([{<-".contains(c) || is_quote(c))
}

fn start<'a>(
    typed_name: Piece<'a>,
    sign: &'a str,
    value: Piece<'a>,
    scope: Scope<'a>,
) -> Option<Start<'a>> {
    let name = unquoted(typed_name.trim_start_matches("- ").trim_matches(['*', '`', ' ']));
    let is_plain =
        !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || " _-.()".contains(c));
    // A worksheet's label may hold a comma or a question mark, but `-flee = …` is a calculation.
    let could_be_label =
        name.starts_with(char::is_alphabetic) && !name.contains(['+', '*', '/', '|', '^']);
    let key = if header_field(&name).is_none() && (is_plain || could_be_label) {
        scope.key(&name).or_else(|| scope.key(name.rsplit_once('.').filter(|_| is_plain)?.1))
    } else {
        None
    };
    let (typed_name, value) = (typed_name.trimmed(), value.trimmed());
    (is_plain || key.is_some()).then_some(Start { typed_name, name, key, sign, value })
}

/// A value, and a second key with its value after it on the same line.
pub fn two_on_a_line<'a>(start: &Start<'a>, scope: Scope<'a>) -> Option<(Piece<'a>, Piece<'a>)> {
    let value = start.value;
    // Prose may say anything, so only its closing quote ends it.
    let is_open_prose = start.is_prose() && !value.starts_with('"');
    let has_sign = value.bytes().any(|byte| byte == b'=' || byte == b':');
    let is_whole = is_open_prose || start.is_bare_table() || value.starts_with("\"\"\"");
    if !has_sign || start.key.is_none() || is_whole {
        return None;
    }
    let mut open = 0;
    for (at, c) in outside_strings(&value) {
        match c {
            '#' => return None,
            '/' if value[..at].ends_with('/') => return None,
            '(' | '[' | '{' => open += 1,
            ')' | ']' | '}' => open -= 1,
            _ if open == 0
                && c.is_ascii_alphabetic()
                && value[..at].ends_with([' ', '\t', ',', ';']) =>
            {
                let own = value[..at].trim_end().trim_end_matches([',', ';']);
                // In `flee = -1 * seek = …` the second key is part of a calculation.
                let is_complete = own.ends_with('"')
                    || !start.is_prose()
                        && own.ends_with(|c: char| c.is_alphanumeric() || ")]}".contains(c));
                if is_complete && starts_entry(&value[at..], scope) {
                    return Some((value.first(own.len()), value.after(at)));
                }
            }
            _ => {}
        }
    }
    None
}

fn starts_entry(text: &str, scope: Scope<'_>) -> bool {
    let after = text.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
    after.trim_start().starts_with(['=', ':'])
        && scope.key(&text[..text.len() - after.len()]).is_some()
}
