//! What every format does to a string before it escapes it.

use crate::diagnostic::printable;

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
