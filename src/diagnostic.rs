//! What is wrong, where, and what to do about it.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

/// A range of bytes in decoded text.
pub type Span = Range<usize>;

/// A longer line is named by its number and not shown.
const LONGEST_SHOWN_LINE: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    Error,
    Warning,
    Note,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Diagnostic {
    pub severity: Severity,
    pub message: String,
    pub span: Option<Span>,
    pub hints: Vec<String>,
}

impl Diagnostic {
    pub fn new(severity: Severity, message: impl Into<String>) -> Self {
        Self { severity, message: message.into(), span: None, hints: Vec::new() }
    }

    pub fn error(message: impl Into<String>) -> Self {
        Self::new(Severity::Error, message)
    }

    pub fn warning(message: impl Into<String>) -> Self {
        Self::new(Severity::Warning, message)
    }

    pub fn note(message: impl Into<String>) -> Self {
        Self::new(Severity::Note, message)
    }

    pub fn at(mut self, span: Span) -> Self {
        self.span = Some(span);
        self
    }

    pub fn hint(mut self, hint: impl Into<String>) -> Self {
        self.hints.push(hint.into());
        self
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// The message and its hints as one sentence.
    pub fn sentence(&self) -> String {
        self.hints.iter().fold(self.message.clone(), |text, hint| text + "; " + hint)
    }
}

/// Decoded text under the name that the user knows it by.
#[derive(Clone, Debug, Default)]
pub struct File {
    pub name: String,
    pub text: String,
    line_starts: Vec<usize>,
}

impl File {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        let text = text.into();
        let breaks = text.match_indices('\n').map(|(at, _)| at + 1);
        let line_starts = std::iter::once(0).chain(breaks).collect();
        Self { name: name.into(), text, line_starts }
    }

    /// The line, from 1, that holds this byte.
    pub fn line_of(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset).max(1)
    }

    /// `line 9: unknown key …; did you mean …?`
    pub fn summary(&self, diagnostic: &Diagnostic) -> String {
        match &diagnostic.span {
            Some(span) => format!("line {}: {}", self.line_of(span.start), diagnostic.sentence()),
            None => diagnostic.sentence(),
        }
    }

    /// The diagnostic with its line shown and the place underlined.
    pub fn render(&self, diagnostic: &Diagnostic, colour: bool) -> String {
        let level = match diagnostic.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
            Severity::Note => Level::NOTE,
        };
        let excerpt = diagnostic.span.as_ref().and_then(|span| self.excerpt(span));
        let message = match (&excerpt, &diagnostic.span) {
            (None, _) if self.name.is_empty() => diagnostic.message.clone(),
            (None, Some(span)) => {
                format!("{}:{}: {}", self.name, self.line_of(span.start), diagnostic.message)
            }
            (None, None) => format!("{}: {}", self.name, diagnostic.message),
            (Some(_), _) => diagnostic.message.clone(),
        };
        let mut group = Group::with_title(level.primary_title(printable(&message)));
        if let Some((number, line, span)) = excerpt {
            let place = AnnotationKind::Primary.span(span);
            let snippet = Snippet::source(line).line_start(number).path(printable(&self.name));
            group = group.element(snippet.annotation(place));
        }
        for hint in &diagnostic.hints {
            group = group.element(Level::HELP.message(printable(hint)));
        }
        let renderer = if colour { Renderer::styled() } else { Renderer::plain() };
        renderer.render(&[group])
    }

    /// The first line of a span, made printable, and the span within it.
    fn excerpt(&self, span: &Span) -> Option<(usize, String, Span)> {
        let number = self.line_of(span.start);
        let start = *self.line_starts.get(number - 1)?;
        let end = self.line_starts.get(number).map_or(self.text.len(), |next| next - 1);
        if self.name.is_empty() || end - start > LONGEST_SHOWN_LINE {
            return None;
        }
        let before = printable(self.text.get(start..span.start)?);
        let marked = printable(self.text.get(span.start..span.end.min(end))?);
        let place = before.len()..before.len() + marked.len();
        Some((number, printable(&self.text[start..end]), place))
    }
}

/// Text that cannot steer a terminal or reorder its neighbours. Line breaks and tabs stay.
pub fn printable(text: &str) -> String {
    let steers = |c: char| {
        (c.is_control() && c != '\n' && c != '\t')
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.chars().map(|c| if steers(c) { '\u{fffd}' } else { c }).collect()
}

/// A user's text on one line, cut to a length that suits a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 120;
    let mut chars = text.trim().chars().map(|c| if c.is_whitespace() { ' ' } else { c });
    let shown: String = chars.by_ref().take(LONGEST).collect();
    if chars.next().is_some() { shown + "…" } else { shown }
}

/// Why a job could not be done: each cause with its place and remedy.
#[derive(Clone, Debug)]
pub struct Error {
    file: Box<File>,
    diagnostics: Vec<Diagnostic>,
}

impl Error {
    pub(crate) fn in_file(file: &File, diagnostics: Vec<Diagnostic>) -> Self {
        Self { file: Box::new(file.clone()), diagnostics }
    }

    /// An error about a file or folder as a whole.
    pub(crate) fn about(name: impl fmt::Display, diagnostic: Diagnostic) -> Self {
        Self::in_file(&File::new(name.to_string(), ""), vec![diagnostic])
    }

    pub(crate) fn file(&self) -> &File {
        &self.file
    }

    pub(crate) fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    pub(crate) fn render(&self, colour: bool) -> String {
        let each = self.diagnostics.iter().map(|d| self.file.render(d, colour));
        each.collect::<Vec<_>>().join("\n\n")
    }
}

impl From<Diagnostic> for Error {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::about("", diagnostic)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(false))
    }
}

impl std::error::Error for Error {}
