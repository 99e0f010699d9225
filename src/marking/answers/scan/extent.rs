//! Where a value ends, when its quotes or brackets may not say.
//!
//! Each search ahead stops where the next one would start, so a file is read in linear time.

use super::line::{LineKind, Start, is_comment, looks_like_value};
use super::piece::{Piece, trimmed};
use crate::base::message::{Phrase, phrase};
use crate::base::toml_tree::Node;
use crate::marking::answers::outline::{Scope, Takes};
use crate::marking::answers::quotes::{
    closing_fence, closing_quotes, end_of_string, is_quote, string_at, unescape,
};

pub struct Extent {
    pub text: String,
    /// Where the last line of the value ends in the file.
    pub end: usize,
    pub repair: Option<Phrase>,
}

struct Finder<'s, 'a> {
    start: &'s Start<'a>,
    scope: Scope<'a>,
}

pub fn find<'a>(start: &Start<'a>, scope: Scope<'a>) -> Extent {
    let (finder, value) = (Finder { start, scope }, start.value);
    let extent = match value.chars().next() {
        _ if value.starts_with("\"\"\"") || value.starts_with("'''") => finder.triple_quoted(),
        Some(quote) if is_quote(quote) => finder.quoted(quote),
        _ if is_comment(&value) => finder.unquoted(value.first(0), None),
        _ => finder.unquoted(value, None),
    };
    let is_empty = trimmed(&extent.text).is_empty() && extent.end == value.line_end();
    if is_empty { finder.below().unwrap_or(extent) } else { extent }
}

impl<'a> Finder<'_, 'a> {
    fn line(&self, text: Piece<'a>) -> LineKind<'a> {
        LineKind::of(text, self.scope)
    }

    /// The value below a key that has none on its own line.
    fn below(&self) -> Option<Extent> {
        let value = self.start.value;
        let below = value.lines_below().next()?;
        let line = self.line(below);
        let is_answer = if self.start.is_prose() {
            matches!(line, LineKind::Other | LineKind::Entry(_)) && !line.ends_values()
        } else {
            let awaits_value = self.start.key.is_some() && (value.is_empty() || is_comment(&value));
            awaits_value && matches!(line, LineKind::Other) && looks_like_value(&below)
        };
        is_answer.then(|| self.unquoted(below, Some(phrase!("answer_below_key"))))
    }

    fn triple_quoted(&self) -> Extent {
        let fence = &self.start.value.text()[..3];
        let first_line = self.start.value.after(3);
        let body = first_line.through_end_of_file();
        let Some(at) = self.own_fence(body, fence) else { return self.unclosed(first_line) };
        // One or two quotes may stand just inside the fence.
        let extra =
            body[at + 3..].bytes().take(2).take_while(|&b| b == fence.as_bytes()[0]).count();
        let inner = body.first(at + extra);
        let text = if fence == "'''" { inner.text().into() } else { unescape(&inner) };
        let after = body.first(at + extra + 3).rest_of_line();
        let end = inner.line_end();
        if after.is_empty() || is_comment(&after) {
            return Extent { text, end, repair: None };
        }
        let text = format!("{text} {}", after.text());
        Extent { text, end, repair: Some(phrase!("text_after_quotes")) }
    }

    /// The next fence, unless that opens another answer because this one was never closed.
    fn own_fence(&self, body: Piece<'a>, fence: &str) -> Option<usize> {
        let could_open = |at: usize| {
            let Some(line_break) = body[..at].rfind('\n') else { return false };
            let LineKind::Entry(next) = self.line(body.first(at).after(line_break).trimmed())
            else {
                return false;
            };
            next.value.is_empty() && (next.is_known() || !next.name.contains(' '))
        };
        let at = closing_fence(&body, fence)?;
        if !could_open(at) {
            return Some(at);
        }
        // A valid string may end in `result = `; then no fence is left over to close another.
        let following = closing_fence(&body[at + 3..], fence).map(|later| at + 3 + later);
        let ends_line = body.first(at + 3).rest_of_line().is_empty();
        (ends_line && following.is_none_or(could_open)).then_some(at)
    }

    fn quoted(&self, quote: char) -> Extent {
        let value = self.start.value;
        let after =
            |at: usize| value.text()[at..].strip_prefix(is_quote).unwrap_or("").trim_start();
        let ends_value = |at: &usize| {
            let rest = after(*at).trim_start_matches([';', ',', '.']).trim_start();
            rest.is_empty() || is_comment(rest)
        };
        let as_toml = end_of_string(&value).filter(ends_value);
        // Quotes inside prose come in pairs, so every second one ends a quotation and not the prose.
        let stride = if self.start.is_prose() && quote != '\'' { 2 } else { 1 };
        if let Some(at) =
            as_toml.or_else(|| closing_quotes(&value).step_by(stride).find(ends_value))
        {
            let mut inner = &value[quote.len_utf8()..at];
            let repair = if !quote.is_ascii() || !value[at..].starts_with(quote) {
                Some(phrase!("curly_quotes"))
            } else if as_toml.is_none() {
                if inner.starts_with(quote) && inner.ends_with(quote) {
                    inner = inner.trim_matches(quote);
                }
                Some(phrase!("inner_quotes"))
            } else if after(at).is_empty() || after(at).starts_with('#') {
                None
            } else {
                Some(phrase!("after_quote_ignored"))
            };
            let text = if quote == '"' { unescape(inner) } else { inner.into() };
            return Extent { text, end: value.line_end(), repair };
        }
        if closing_quotes(&value).count().is_multiple_of(2) {
            return self.unclosed(value.after(quote.len_utf8()));
        }
        let whole = if value.starts_with("\"\"") { value.after(2).trimmed() } else { value };
        self.unquoted(whole, Some(phrase!("text_outside_quotes")))
    }

    /// A quote that is not closed on its line. `first` follows the opening quote.
    fn unclosed(&self, first: Piece<'a>) -> Extent {
        for text in first.lines_below() {
            let line = self.quoted_line(text);
            if self.stops_quotation(&line) || (line.ends_values() && text.contains('"')) {
                break;
            } else if text.ends_with(is_quote) && !line.ends_values() {
                let inner = first.through(text.first(text.trim_end_matches(is_quote).len()));
                let repair = Some(phrase!("quotes_over_lines"));
                return Extent { text: unescape(&inner), end: text.line_end(), repair };
            }
        }
        self.unquoted(first, Some(phrase!("unclosed_quote")))
    }

    /// Within the quotes of a table or a trace, `G: B = 7` is no entry, even if `g` is a key.
    fn quoted_line(&self, text: Piece<'a>) -> LineKind<'a> {
        let has_own_quotes =
            text.trim_end_matches(is_quote).contains(is_quote) || text.ends_with("\"\"");
        match self.line(text) {
            LineKind::Entry(_) if self.start.key == Some(Takes::Other) && !has_own_quotes => {
                LineKind::Other
            }
            line => line,
        }
    }

    fn stops_quotation(&self, line: &LineKind<'_>) -> bool {
        match line {
            // Prose may hold a line like `time = distance / speed`, if a closing quote follows.
            LineKind::Entry(Start { key: Some(key), .. }) if self.start.is_prose() => {
                *key != Takes::Numbers
            }
            LineKind::Entry(_) if !self.start.is_known() => true,
            _ => line.ends_values() || matches!(line, LineKind::Comment),
        }
    }

    /// A list or a table that is valid TOML is whole, though a line of it look like a header or
    /// an entry. `code` is its first line without the comment, and leaves so many brackets `open`.
    fn toml_over_lines(first: Piece<'a>, code: &str, mut open: i64) -> Option<Extent> {
        let mut text = code.to_owned();
        for below in first.lines_below() {
            let (code, opened) = without_comment(below.text());
            if code.contains(char::is_alphabetic) && code.contains(['[', '{', '(']) {
                return None;
            } else if !code.is_empty() {
                text.extend(["\n", code]);
            }
            open += opened;
            if open <= 0 {
                Node::parse(&format!("value = {text}")).ok()?;
                return Some(Extent { text, end: below.line_end(), repair: None });
            }
        }
        None
    }

    fn unquoted(&self, first: Piece<'a>, repair: Option<Phrase>) -> Extent {
        if self.start.is_prose() { self.prose(first, repair) } else { self.bare(first, repair) }
    }

    /// Prose with no quote to end it runs up to the next key, header or comment.
    fn prose(&self, first: Piece<'a>, repair: Option<Phrase>) -> Extent {
        let mut text = first;
        for below in first.lines_below() {
            let line = self.line(below);
            if line.ends_values() || matches!(line, LineKind::Comment) {
                break;
            } else if !below.is_empty() {
                text = first.through(below);
            }
        }
        let needs_quotes = !matches!(trimmed(&text), "" | "[]");
        let repair = repair.or(needs_quotes.then_some(phrase!("prose_without_quotes")));
        Extent { text: text.text().into(), end: text.line_end(), repair }
    }

    /// A value outside quotes runs on while a bracket is open.
    fn bare(&self, first: Piece<'a>, repair: Option<Phrase>) -> Extent {
        let (code, mut open) = without_comment(first.text());
        let mut extent = Extent { text: code.into(), end: first.line_end(), repair };
        if open <= 0 {
            return extent;
        } else if self.start.key.is_some()
            && let Some(whole) = Self::toml_over_lines(first, code, open)
        {
            return Extent { repair, ..whole };
        }
        // If no bracket closes, the value ends with the last line that asked for more.
        let (mut sure, mut continued) = ((extent.text.len(), extent.end), true);
        for text in first.lines_below() {
            let line = self.line(text);
            if line.ends_values() || (!self.start.is_known() && matches!(line, LineKind::Entry(_)))
            {
                break;
            }
            let (code, opened) = without_comment(text.text());
            if code.is_empty() {
                continue;
            }
            continued &= extent.text.ends_with([',', ';', '[', '(', '{']);
            extent.text = extent.text + "\n" + code;
            (extent.end, open) = (text.line_end(), open + opened);
            if open <= 0 {
                return extent;
            } else if continued {
                sure = (extent.text.len(), extent.end);
            }
        }
        extent.text.truncate(sure.0);
        Extent { end: sure.1, ..extent }
    }
}

/// A line up to its `#`, and how many more brackets it opens than it closes.
fn without_comment(line: &str) -> (&str, i64) {
    let (mut open, mut string_end) = (0, 0);
    for (at, byte) in line.bytes().enumerate() {
        match byte {
            _ if at < string_end => {}
            b'#' => return (line[..at].trim_end(), open),
            b'(' | b'[' | b'{' => open += 1,
            b')' | b']' | b'}' => open -= 1,
            b'"' | b'\'' => string_end = string_at(line, at).unwrap_or(at),
            _ => {}
        }
    }
    (line, open)
}
