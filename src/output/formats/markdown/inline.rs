//! Words as Markdown, escaped so that they stay words.

use super::tex;
use crate::engine::document::{Inline, Tone};
use crate::output::formats::text::one_line;

/// A line of its own, which nothing at its start turns into a list, a rule or a listing.
pub fn line(words: &[Inline]) -> String {
    let mut line = inlines(words).trim().to_owned();
    let digits = line.bytes().take_while(u8::is_ascii_digit).count();
    let rest = &line[digits..];
    let numbers = rest.starts_with(['.', ')']) && (rest.len() == 1 || rest[1..].starts_with(' '));
    if (digits == 0 && rest.starts_with(['-', '+', '='])) || (digits > 0 && numbers) {
        line.insert(digits, '\\');
    }
    line
}

pub fn inlines(words: &[Inline]) -> String {
    let mut out = String::new();
    for (at, inline) in words.iter().enumerate() {
        // Stars mark emphasis only where they stand at the edge of a word.
        let before = out.is_empty() || out.ends_with([' ', '(']);
        let after = words.get(at + 1).is_none_or(|next| {
            matches!(next, Inline::Text(text) if text.starts_with([' ', '.', ',', ':', ';', ')']))
        });
        let marked = |inner: String, stars: &str, tag: &str| {
            let words = inner.trim();
            let (lead, tail) = inner.split_once(words).unwrap_or_default();
            match words {
                "" => inner.clone(),
                _ if before && (after || !tail.is_empty()) && !words.contains('*') => {
                    format!("{lead}{stars}{words}{stars}{tail}")
                }
                _ => format!("<{tag}>{inner}</{tag}>"),
            }
        };
        let next = match inline {
            Inline::Text(text) | Inline::Toned(Tone::Neutral, text) => escaped(text),
            Inline::Toned(_, text) => marked(escaped(text), "**", "strong"),
            Inline::Strong(inner) => marked(inlines(inner), "**", "strong"),
            Inline::Emphasis(inner) => marked(inlines(inner), "*", "em"),
            Inline::Code(text) => code(&one_line(text), out.ends_with(['`', '$'])),
            Inline::Math(math) => maths(&tex::inline(math)),
        };
        out.push_str(&next);
    }
    out
}

pub fn maths(tex: &str) -> String {
    if tex.trim().is_empty() { String::new() } else { format!("$`{}`$", tex.trim()) }
}

/// A code span has no escapes, so what might end it or its table cell goes in a tag instead.
fn code(text: &str, after_span: bool) -> String {
    if text.is_empty() {
        String::new()
    } else if after_span || text.contains(['`', '|', '<']) || text.trim() != text {
        format!("<code>{}</code>", escaped(text))
    } else {
        format!("`{text}`")
    }
}

pub fn escaped(text: &str) -> String {
    let text = one_line(text);
    let mut out = String::new();
    for (at, c) in text.char_indices() {
        let in_word = || {
            text[..at].ends_with(char::is_alphanumeric)
                && text[at + 1..].starts_with(char::is_alphanumeric)
        };
        match c {
            '<' => out.push_str("&lt;"),
            '>' => out.push_str("&gt;"),
            '&' => out.push_str("&amp;"),
            '_' if in_word() => out.push(c),
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '~' | '$' | '#' => out.extend(['\\', c]),
            _ => out.push(c),
        }
    }
    out
}
