//! A `Document` in each output format.

mod formula;
mod html;
mod markdown;
#[cfg(feature = "pdf")]
mod pdf;
mod svg;
mod terminal;
#[cfg(test)]
mod tests;
mod text;

pub use html::{STYLE, html, html_fragment};
pub use markdown::markdown;
pub use terminal::terminal;

use crate::base::diagnostic::Diagnostic;
use crate::engine::document::{Document, Tone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paper {
    A4,
    Letter,
}

pub struct Pdf {
    pub bytes: Vec<u8>,
    /// What a reader of the file would miss, such as characters that no font has.
    pub warnings: Vec<String>,
}

/// The same document gives the same bytes. Any threads but rayon's may call this at once: typst
/// uses those itself, and one that waits for it would start another document on the same stack.
#[cfg(feature = "pdf")]
pub fn pdf(doc: &Document, paper: Paper) -> Result<Pdf, Diagnostic> {
    pdf::typeset(doc, paper)
}

#[cfg(not(feature = "pdf"))]
pub fn pdf(_: &Document, _: Paper) -> Result<Pdf, Diagnostic> {
    Err(Diagnostic::error("this steersheet was built without PDF output")
        .hint("build it again without `--no-default-features`")
        .hint("or use `--format html` and print the page from a browser"))
}

/// The title for a window or a file's properties; never empty.
fn full_title(doc: &Document) -> String {
    let title = joined([&doc.title, &doc.subtitle], " – ");
    if title.is_empty() { "Untitled".into() } else { title }
}

/// The course and the kind of paper, for the line under the title.
fn byline(doc: &Document) -> String {
    joined(doc.course.iter().chain([&doc.subtitle]), " · ")
}

fn joined<'a>(parts: impl IntoIterator<Item = &'a String>, between: &str) -> String {
    let parts = parts.into_iter().filter(|part| !part.trim().is_empty());
    parts.map(|part| text::one_line(part)).collect::<Vec<_>>().join(between)
}

/// What the style sheet and the PDF template call a tone.
fn tone_name(tone: Tone) -> &'static str {
    match tone {
        Tone::Good => "good",
        Tone::Partial => "partial",
        Tone::Bad => "bad",
        Tone::Pending => "pending",
        Tone::Neutral => "neutral",
    }
}
