//! What every format does to a string before it escapes it.

use unicode_width::UnicodeWidthChar;

use crate::base::diagnostic::printable;

/// Printable text in which line breaks and tabs have become spaces.
pub fn one_line(text: &str) -> String {
    lines(&text.replace('\t', " ")).join(" ")
}

/// Printable lines, in which a tab is four spaces.
pub fn lines(text: &str) -> Vec<String> {
    let text = text.replace("\r\n", "\n").replace(['\r', '\u{2028}', '\u{2029}'], "\n");
    // XML, and so SVG, has no way to hold these two.
    let text = printable(&text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    text.split('\n').map(|line| line.replace('\t', "    ")).collect()
}

/// The lines of a listing or a quotation, without blank space at their ends.
pub fn listing(text: &str) -> Vec<String> {
    lines(text.trim_end()).iter().map(|line| line.trim_end().to_owned()).collect()
}

/// A generous guess at the width of proportional type, in units of its size.
pub fn ems(text: &str) -> f64 {
    let width = |c: char| match c {
        'i' | 'j' | 'l' | '.' | ',' | ':' | ';' | '\'' | '|' | '!' | '′' => 0.28,
        ' ' | 'f' | 'r' | 't' | 'I' | '(' | ')' | '[' | ']' | '/' | '-' => 0.35,
        'm' | 'w' | '%' => 0.87,
        'M' | 'W' | '@' | '…' | '—' | '→' => 1.0,
        _ if c.is_uppercase() => 0.75,
        _ if c.is_ascii() => 0.58,
        _ => [0.0, 0.65, 1.1][c.width().unwrap_or(0).min(2)],
    };
    text.chars().map(width).sum()
}

/// Puts `first` before the first line and `rest` before the others.
pub fn hang(first: &str, rest: &str, lines: Vec<String>) -> Vec<String> {
    let prefixes = std::iter::once(first).chain(std::iter::repeat(rest));
    prefixes.zip(lines).map(|(prefix, line)| format!("{prefix}{line}").trim_end().into()).collect()
}
