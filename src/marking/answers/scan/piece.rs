//! A stretch of a file that knows where it stands.

use std::ops::Deref;

use crate::base::diagnostic::Span;

#[derive(Clone, Copy)]
pub struct Piece<'a> {
    file: &'a str,
    start: usize,
    end: usize,
}

fn is_invisible(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '\0' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}')
}

/// Most texts have, and then need no closer look.
fn has_plain_ends(text: &str) -> bool {
    matches!(text.as_bytes(), [] | [b'!'..=b'~'] | [b'!'..=b'~', .., b'!'..=b'~'])
}

/// Without spaces and invisible characters at its ends.
pub fn trimmed(text: &str) -> &str {
    if has_plain_ends(text) { text } else { text.trim_matches(is_invisible) }
}

impl<'a> Piece<'a> {
    /// The line that starts at this byte, without its line break.
    pub fn line_at(file: &'a str, start: usize) -> Self {
        Self { file, start, end: Self { file, start, end: start }.line_end() }
    }

    pub fn text(self) -> &'a str {
        &self.file[self.start..self.end]
    }

    pub fn span(self) -> Span {
        self.start..self.end
    }

    /// Without its first so many bytes.
    pub fn after(self, length: usize) -> Self {
        Self { start: self.start + length, ..self }
    }

    /// Its first so many bytes.
    pub fn first(self, length: usize) -> Self {
        Self { end: self.start + length, ..self }
    }

    /// From its start to the end of a later piece.
    pub fn through(self, last: Self) -> Self {
        Self { end: last.end, ..self }
    }

    pub fn through_end_of_file(self) -> Self {
        Self { end: self.file.len(), ..self }
    }

    /// As if the file ended with it.
    pub fn cut_off(self) -> Self {
        Self { file: &self.file[..self.end], ..self }
    }

    pub fn without_leading(self, is_dropped: impl Fn(char) -> bool) -> Self {
        self.after(self.len() - self.trim_start_matches(is_dropped).len())
    }

    pub fn trimmed(self) -> Self {
        if has_plain_ends(&self) {
            return self;
        }
        let rest = self.without_leading(is_invisible);
        rest.first(rest.trim_end_matches(is_invisible).len())
    }

    /// Where the line ends that it ends in.
    pub fn line_end(self) -> usize {
        match &self.file[self.end..] {
            rest if rest.starts_with('\n') => self.end,
            rest => self.end + rest.find('\n').unwrap_or(rest.len()),
        }
    }

    /// What follows it on its last line, trimmed.
    pub fn rest_of_line(self) -> Self {
        Self { start: self.end, end: self.line_end(), ..self }.trimmed()
    }

    /// The lines below it, each trimmed.
    pub fn lines_below(self) -> impl Iterator<Item = Self> {
        let next = |above: &Self| {
            let start = above.line_end() + 1;
            (start < above.file.len()).then(|| Self::line_at(above.file, start))
        };
        std::iter::successors(next(&self), next).map(Self::trimmed)
    }
}

impl Deref for Piece<'_> {
    type Target = str;

    fn deref(&self) -> &str {
        self.text()
    }
}
