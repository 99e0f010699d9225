//! Words as Markdown, escaped so that they stay words.

use super::{MarkdownWriter, tex};
use crate::engine::document::{Image, Inline, Tex, Tone};
use crate::output::formats::text::one_line;

impl MarkdownWriter<'_> {
    /// A line of its own, which nothing at its start turns into a list, a rule or a listing.
    pub(super) fn line(&mut self, words: &[Inline]) -> String {
        let mut line = self.inlines(words).trim().to_owned();
        let digits = line.bytes().take_while(u8::is_ascii_digit).count();
        let rest = &line[digits..];
        let numbers =
            rest.starts_with(['.', ')']) && (rest.len() == 1 || rest[1..].starts_with(' '));
        if (digits == 0 && rest.starts_with(['-', '+', '='])) || (digits > 0 && numbers) {
            line.insert(digits, '\\');
        }
        line
    }

    pub(super) fn inlines(&mut self, words: &[Inline]) -> String {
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
                Inline::Text(text)
                | Inline::Toned(Tone::Neutral, text)
                | Inline::NamedPicture { typed: text, .. } => escaped(text),
                Inline::Toned(_, text) => marked(escaped(text), "**", "strong"),
                Inline::Strong(inner) => marked(self.inlines(inner), "**", "strong"),
                Inline::Emphasis(inner) => marked(self.inlines(inner), "*", "em"),
                Inline::Code(text) => code(&one_line(text), out.ends_with(['`', '$'])),
                Inline::Math(math) => maths(&tex::inline(math, self.language)),
                Inline::Tex(tex) => maths(&source_line(tex)),
                Inline::Link { url, words } => {
                    // After an exclamation mark, a link would be a picture.
                    if out.ends_with('!') {
                        out.insert(out.len() - 1, '\\');
                    }
                    format!("[{}]({})", self.inlines(words), encoded(url, ":?#@&=+,;%~!*$"))
                }
                Inline::Picture { image, alt } => self.picture(image, alt),
                Inline::Break => "<br>".into(),
            };
            out.push_str(&next);
        }
        out
    }

    /// It links to a copy beside the output if there is to be one, and else to the teacher's file.
    pub(super) fn picture(&mut self, image: &Image, alt: &str) -> String {
        let copy = self.attach(image.format.extension(), || image.bytes.clone());
        image_link(alt, copy.as_deref().unwrap_or(&image.path))
    }
}

pub fn image_link(alt: &str, path: &str) -> String {
    format!("![{}]({})", escaped(alt), encoded(path, ""))
}

/// Percent-encoded, but for the signs in `kept`.
fn encoded(address: &str, kept: &str) -> String {
    let byte = |byte: u8| match char::from(byte) {
        c if c.is_ascii_alphanumeric() || "-._/".contains(c) || kept.contains(c) => c.into(),
        _ => format!("%{byte:02X}"),
    };
    address.bytes().map(byte).collect::<Vec<String>>().concat()
}

/// A teacher's formula for a code span.
pub fn source_line(tex: &Tex) -> String {
    one_line(&tex.source).replace('`', "'")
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
