//! Where a value ends, when its quotes or brackets may not say.
//!
//! Each search ahead stops where the next one would start, so a file is read in linear time.

use super::Outline;
use super::line::{Line, Start, is_comment, trimmed};
use super::quotes::{closing_quotes, end_of_string, is_quote, unescape};

pub struct Extent {
    pub text: String,
    /// Where the last line of the value ends in the file.
    pub end: usize,
    pub repair: Option<&'static str>,
}

const UNCLOSED: &str = "the closing quote is missing";

pub struct Finder<'a> {
    pub file: &'a str,
    pub outline: &'a Outline,
}

/// Where a part of the file starts in it.
pub fn offset(file: &str, part: &str) -> usize {
    part.as_ptr() as usize - file.as_ptr() as usize
}

impl<'a> Finder<'a> {
    pub fn value(&self, start: &Start<'a>) -> Extent {
        let value = start.value;
        let extent = match value.chars().next() {
            _ if value.starts_with("\"\"\"") || value.starts_with("'''") => {
                self.triple_quoted(start)
            }
            Some(quote) if is_quote(quote) => self.quoted(start, quote),
            _ if start.is_prose() => {
                self.prose(if is_comment(value) { &value[..0] } else { value }, None)
            }
            _ => self.bare(start, value, None),
        };
        if !trimmed(&extent.text).is_empty() || extent.end > self.line_end(value) {
            return extent;
        }
        // Nothing is on the key's line, and the answer may stand below it.
        let Some(below) = self.lines_after(extent.end).next() else { return extent };
        let starts_value = (value.is_empty() || is_comment(value))
            && start.key.is_some()
            && below
                .starts_with(|c: char| c.is_ascii_digit() || "([{<-".contains(c) || is_quote(c));
        let line = Line::of(below, self.outline);
        const BELOW: Option<&str> = Some("the answer is read from below its key");
        match line {
            Line::Other | Line::Entry(_) if line.ends_values() => extent,
            Line::Other | Line::Entry(_) if start.is_prose() => self.prose(below, BELOW),
            Line::Other if starts_value => self.bare(start, below, BELOW),
            _ => extent,
        }
    }

    fn line_end(&self, part: &str) -> usize {
        let from = offset(self.file, part) + part.len();
        self.file[from..].find('\n').map_or(self.file.len(), |at| from + at)
    }

    /// The trimmed lines after the one that ends at `end`.
    fn lines_after(&self, end: usize) -> impl Iterator<Item = &'a str> + use<'a> {
        self.file[end..].split('\n').skip(1).map(trimmed)
    }

    fn triple_quoted(&self, start: &Start<'a>) -> Extent {
        let (fence, first_line) = start.value.split_at(3);
        let body = &self.file[offset(self.file, first_line)..];
        let closer = body.match_indices(fence).map(|(at, _)| at).find(|&at| {
            let backslashes = at - body[..at].trim_end_matches('\\').len();
            fence == "'''" || backslashes.is_multiple_of(2)
        });
        // The next fence may open another answer, because this one was never closed.
        let opens_another = |at: usize| {
            let line = body[..at].rsplit_once('\n').map(|(_, line)| trimmed(line));
            line.is_some_and(|line| matches!(Line::of(line, self.outline), Line::Entry(next) if next.value.is_empty() && (next.is_known() || !next.name.contains(' '))))
        };
        let Some(at) = closer.filter(|&at| !opens_another(at)) else {
            return self.unclosed(start, first_line);
        };
        // One or two quotes may stand just inside the fence.
        let extra =
            (body[at + 3..].len() - body[at + 3..].trim_start_matches(&fence[..1]).len()).min(2);
        let (inner, end) = (&body[..at + extra], self.line_end(&body[..at]));
        let text = if fence == "'''" { inner.into() } else { unescape(inner) };
        match trimmed(&self.file[offset(self.file, body) + at + extra + 3..end]) {
            after if after.is_empty() || is_comment(after) => Extent { text, end, repair: None },
            after => Extent {
                text: format!("{text} {after}"),
                end,
                repair: Some("text after the closing quotes is read as part of the answer"),
            },
        }
    }

    fn quoted(&self, start: &Start<'a>, quote: char) -> Extent {
        let (value, end) = (start.value, self.line_end(start.value));
        let decode = |inner: &str| if quote == '"' { unescape(inner) } else { inner.into() };
        let after = |at: usize| value[at..].strip_prefix(is_quote).unwrap_or("").trim_start();
        let ends_value = |at: usize| {
            let rest = after(at).trim_start_matches([';', ',', '.']).trim_start();
            rest.is_empty() || is_comment(rest)
        };
        let closers = || closing_quotes(value);
        let as_toml = end_of_string(value).filter(|&at| ends_value(at));
        if let Some(at) = as_toml.or_else(|| closers().find(|&at| ends_value(at))) {
            let inner = &value[quote.len_utf8()..at];
            let repair = if !quote.is_ascii() || !value[at..].starts_with(quote) {
                Some("curly quotes are read as straight ones")
            } else if as_toml.is_none() {
                Some("quotes inside the quotes are read as part of the answer")
            } else {
                (!after(at).is_empty() && !after(at).starts_with('#'))
                    .then_some("what follows the closing quote is ignored")
            };
            let doubled = inner.starts_with(quote) && inner.ends_with(quote);
            return Extent {
                text: decode(if doubled { inner.trim_matches(quote) } else { inner }),
                end,
                repair,
            };
        }
        if closers().count() % 2 == 0 {
            return self.unclosed(start, &value[quote.len_utf8()..]);
        }
        let repair = Some("text outside the quotes is read as part of the answer");
        let whole = trimmed(value.strip_prefix("\"\"").unwrap_or(value));
        if start.is_prose() { self.prose(whole, repair) } else { self.bare(start, whole, repair) }
    }

    /// A quote that is not closed on its line. `first` follows the opening quote.
    fn unclosed(&self, start: &Start<'a>, first: &'a str) -> Extent {
        let lines = self.lines_after(self.line_end(first));
        let mut classified = lines.map(|text| (text, Line::of(text, self.outline)));
        // Prose may hold a line like `time = distance / speed`, if a closing quote comes after it.
        let ends = |line: &Line<'_>| match line {
            Line::Entry(next)
                if start.is_prose()
                    && next.key.as_ref().is_some_and(|key| key.shape.is_numeric()) =>
            {
                false
            }
            Line::Entry(next) if !start.is_known() => !next.name.is_empty(),
            line => line.ends_values() || matches!(line, Line::Comment),
        };
        let last = classified.find(|(text, line)| {
            text.ends_with(is_quote) || ends(line) || text.contains('"') && line.ends_values()
        });
        match last {
            Some((text, line))
                if text.ends_with(is_quote) && !line.ends_values() && !ends(&line) =>
            {
                let inner = &self.file[offset(self.file, first)
                    ..offset(self.file, text) + text.trim_end_matches(is_quote).len()];
                Extent {
                    text: unescape(inner),
                    end: self.line_end(text),
                    repair: Some("the quoted text runs over several lines"),
                }
            }
            _ if start.is_prose() => self.prose(first, Some(UNCLOSED)),
            _ => self.bare(start, first, Some(UNCLOSED)),
        }
    }

    /// Prose with no quote to end it runs up to the next key, header or comment.
    fn prose(&self, first: &'a str, repair: Option<&'static str>) -> Extent {
        let goes_on = |text: &&str| {
            let line = Line::of(text, self.outline);
            !line.ends_values() && !matches!(line, Line::Comment)
        };
        let last = self
            .lines_after(self.line_end(first))
            .take_while(goes_on)
            .filter(|text| !text.is_empty())
            .last()
            .unwrap_or(first);
        let text = match last.as_ptr() == first.as_ptr() {
            true => first,
            false => &self.file[offset(self.file, first)..offset(self.file, last) + last.len()],
        };
        let needs_quotes = !matches!(trimmed(text), "" | "[]");
        Extent {
            text: text.into(),
            end: self.line_end(last),
            repair: repair.or(needs_quotes.then_some("the text has no quotes")),
        }
    }

    /// A value outside quotes runs on while a bracket is open.
    fn bare(&self, start: &Start<'a>, first: &'a str, repair: Option<&'static str>) -> Extent {
        let (code, mut open) = without_comment(first);
        let mut extent = Extent { text: code.into(), end: self.line_end(first), repair };
        if open <= 0 {
            return extent;
        }
        // If no bracket closes, the value ends with the last line that asked for more.
        let (mut sure, mut continued) = ((extent.text.len(), extent.end), true);
        for text in self.lines_after(extent.end) {
            if open <= 0 {
                break;
            }
            let line = Line::of(text, self.outline);
            if line.ends_values() || (!start.is_known() && matches!(line, Line::Entry(_))) {
                break;
            }
            let (code, opened) = without_comment(text);
            if code.is_empty() {
                continue;
            }
            continued &= extent.text.ends_with([',', ';', '[', '(', '{']);
            extent.text = extent.text + "\n" + code;
            (extent.end, open) = (self.line_end(text), open + opened);
            if continued {
                sure = (extent.text.len(), extent.end);
            }
        }
        if open > 0 {
            extent.text.truncate(sure.0);
            extent.end = sure.1;
        }
        extent
    }
}

/// A line up to its `#`, and how many more brackets it opens than it closes.
fn without_comment(line: &str) -> (&str, i64) {
    let (mut open, mut quoted) = (0, false);
    for (at, byte) in line.bytes().enumerate() {
        match byte {
            b'"' => quoted = !quoted,
            b'#' if !quoted => return (line[..at].trim_end(), open),
            b'(' | b'[' | b'{' if !quoted => open += 1,
            b')' | b']' | b'}' if !quoted => open -= 1,
            _ => {}
        }
    }
    (line, open)
}
