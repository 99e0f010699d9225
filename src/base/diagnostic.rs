//! What is wrong, where, and what to do about it.

use std::fmt;
use std::ops::Range;
use std::sync::OnceLock;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::message::{Language, Message, message};

/// A range of bytes in decoded text.
pub type Span = Range<usize>;

/// A longer line is named by its number and not shown.
const LONGEST_SHOWN_LINE: usize = 400;

/// How much a problem matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Severity {
    /// It makes `check` or `verify` fail.
    Error,
    /// It may be a fault.
    Warning,
    /// It is worth knowing.
    Note,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Diagnostic {
    pub severity: Severity,
    pub message: Message,
    pub span: Option<Span>,
    pub hints: Vec<Message>,
    /// Whether the fault was mended in reading, and costs nothing.
    pub is_repair: bool,
}

impl Diagnostic {
    pub fn new(severity: Severity, message: impl Into<Message>) -> Self {
        Self { severity, message: message.into(), span: None, hints: Vec::new(), is_repair: false }
    }

    pub fn error(message: impl Into<Message>) -> Self {
        Self::new(Severity::Error, message)
    }

    pub fn warning(message: impl Into<Message>) -> Self {
        Self::new(Severity::Warning, message)
    }

    /// A warning about something that was mended in reading, and costs nothing.
    pub fn repair(message: impl Into<Message>) -> Self {
        Self { is_repair: true, ..Self::warning(message) }
    }

    pub fn note(message: impl Into<Message>) -> Self {
        Self::new(Severity::Note, message)
    }

    pub fn at(mut self, span: Span) -> Self {
        self.span = Some(span);
        self
    }

    pub fn hint(mut self, hint: impl Into<Message>) -> Self {
        self.hints.push(hint.into());
        self
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// The message and its hints as one sentence.
    pub fn sentence(&self) -> Message {
        let with_hint =
            |problem, hint| message!("problem_with_hint", problem = problem, hint = hint);
        self.hints.iter().fold(self.message.clone(), with_hint)
    }
}

/// A diagnostic that no longer needs its file, because it knows its line.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub line: Option<usize>,
    pub diagnostic: Diagnostic,
}

impl Finding {
    /// `line 9: unknown key …; did you mean …?`
    pub fn sentence(&self) -> Message {
        let problem = self.diagnostic.sentence();
        match self.line {
            Some(line) => message!("problem_on_line", line = line, problem = problem),
            None => problem,
        }
    }
}

impl From<Diagnostic> for Finding {
    fn from(diagnostic: Diagnostic) -> Self {
        Self { line: None, diagnostic }
    }
}

/// Decoded text under the name that the user knows it by.
#[derive(Clone, Debug, Default)]
pub struct File {
    pub name: String,
    pub text: String,
    /// Found when a line is first asked for, which in most files is never.
    line_starts: OnceLock<Vec<usize>>,
}

impl File {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into(), line_starts: OnceLock::new() }
    }

    fn line_starts(&self) -> &[usize] {
        self.line_starts.get_or_init(|| {
            let breaks = self.text.match_indices('\n').map(|(at, _)| at + 1);
            std::iter::once(0).chain(breaks).collect()
        })
    }

    /// The line, from 1, that holds this byte.
    pub fn line_of(&self, offset: usize) -> usize {
        self.line_starts().partition_point(|&start| start <= offset).max(1)
    }

    pub fn finding(&self, diagnostic: &Diagnostic) -> Finding {
        let line = diagnostic.span.as_ref().map(|span| self.line_of(span.start));
        Finding { line, diagnostic: diagnostic.clone() }
    }

    /// The diagnostic with its line shown and the place underlined.
    pub fn render(&self, diagnostic: &Diagnostic, language: Language, colour: bool) -> String {
        let (level, name) = match diagnostic.severity {
            Severity::Error => (Level::ERROR, message!("severity_error")),
            Severity::Warning => (Level::WARNING, message!("severity_warning")),
            Severity::Note => (Level::NOTE, message!("severity_note")),
        };
        let level = level.with_name(name.worded(language));
        let excerpt = diagnostic.span.as_ref().and_then(|span| self.excerpt(span));
        let words = diagnostic.message.worded(language);
        let message = match &diagnostic.span {
            _ if excerpt.is_some() || self.name.is_empty() => words,
            Some(span) => format!("{}:{}: {words}", self.name, self.line_of(span.start)),
            None => format!("{}: {words}", self.name),
        };
        let mut group = Group::with_title(level.primary_title(printable(&message)));
        if let Some((number, line, span)) = excerpt {
            let place = AnnotationKind::Primary.span(span);
            let snippet = Snippet::source(line).line_start(number).path(printable(&self.name));
            group = group.element(snippet.annotation(place));
        }
        for hint in &diagnostic.hints {
            let help = Level::HELP.with_name(message!("severity_help").worded(language));
            group = group.element(help.message(printable(&hint.worded(language))));
        }
        let renderer = if colour { Renderer::styled() } else { Renderer::plain() };
        renderer.render(&[group])
    }

    /// The first line of a span, made printable, and the span within it.
    fn excerpt(&self, span: &Span) -> Option<(usize, String, Span)> {
        let number = self.line_of(span.start);
        let start = *self.line_starts().get(number - 1)?;
        let end = self.line_starts().get(number).map_or(self.text.len(), |next| next - 1);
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
}

impl From<Diagnostic> for Error {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::about("", diagnostic)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let each = self.diagnostics.iter().map(|d| self.file.render(d, Language::english(), false));
        f.write_str(&each.collect::<Vec<_>>().join("\n\n"))
    }
}

impl std::error::Error for Error {}
