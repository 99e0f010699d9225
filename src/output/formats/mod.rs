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

pub use html::{STYLE, html, html_fragment, html_header};
pub use markdown::markdown;
pub use terminal::terminal;

use crate::base::diagnostic::Diagnostic;
use crate::base::message::{Language, Message, message};
use crate::engine::document::{Document, Inline, Tone};

/// The greatest width and height of a teacher's picture and of a logo, in pixels.
const PICTURE: [f64; 2] = [620.0, 340.0];
const LOGO: [f64; 2] = [200.0, 72.0];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paper {
    A4,
    Letter,
}

pub struct Pdf {
    pub bytes: Vec<u8>,
    /// What a reader of the file would miss, such as characters that no font has.
    pub warnings: Vec<Message>,
}

/// The same document gives the same bytes. Any threads but rayon's may call this at once: typst
/// uses those itself, and one that waits for it would start another document on the same stack.
#[cfg(feature = "pdf")]
pub fn pdf(doc: &Document, paper: Paper) -> Result<Pdf, Diagnostic> {
    pdf::typeset(doc, paper)
}

#[cfg(not(feature = "pdf"))]
pub fn pdf(_: &Document, _: Paper) -> Result<Pdf, Diagnostic> {
    Err(Diagnostic::error(message!("pdf_not_built"))
        .hint(message!("pdf_not_built_hint"))
        .hint(message!("pdf_not_built_or_html")))
}

/// The title for a window or a file's properties; never empty.
fn full_title(doc: &Document) -> String {
    let title = joined([&doc.title, &doc.subtitle], " – ");
    if title.is_empty() { message!("untitled").worded(doc.language) } else { title }
}

/// The institution and the course, for the line above the title.
fn origin(doc: &Document) -> String {
    joined(doc.institution.iter().chain(&doc.course), " · ")
}

/// Those and the kind of paper, for the line under the title.
fn byline(doc: &Document) -> String {
    joined([&origin(doc), &doc.subtitle], " · ")
}

fn logo_alt(doc: &Document) -> String {
    message!("logo").worded(doc.language)
}

/// Such a paragraph is centred.
fn is_only_pictures(words: &[Inline]) -> bool {
    let is_picture = |inline: &Inline| matches!(inline, Inline::Picture { .. });
    let is_space = |inline: &Inline| matches!(inline, Inline::Text(text) if text.trim().is_empty());
    words.iter().any(is_picture)
        && words.iter().all(|inline| is_picture(inline) || is_space(inline))
}

/// A link's address, unless its words are that address. Paper and terminals show it after them.
fn unseen_address(url: &str, words: &[Inline], language: Language) -> Option<String> {
    let shown = Inline::plain(words, language);
    let is_shown = matches!(url.strip_suffix(&shown), Some("" | "https://" | "mailto:"));
    (!is_shown).then(|| text::one_line(url.trim_start_matches("mailto:")))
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
