//! Documents, and their formats.

use std::fmt;

use crate::base::diagnostic::Error;
use crate::engine::document::Document;
use crate::output::formats;

/// A worksheet, a solution or feedback, in no format yet.
pub struct Report {
    pub(super) document: Document,
    pub(super) json: Vec<u8>,
}

/// What a [`Report`] can be rendered as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Plain text of 80 columns.
    Text,
    /// The JSON of the command that makes the same report.
    Json,
    /// Markdown with TeX maths, and figures as their descriptions.
    Markdown,
    /// One self-contained page.
    Html,
    /// A4 pages. It needs the `pdf` feature.
    Pdf,
}

impl Report {
    /// The bytes of a file in this format; all but PDF are UTF-8.
    pub fn render(&self, format: Format) -> Result<Vec<u8>, Error> {
        Ok(match format {
            Format::Text => formats::terminal(&self.document, 80, false).into_bytes(),
            Format::Json => self.json.clone(),
            Format::Markdown => formats::markdown(&self.document, None).text.into_bytes(),
            Format::Html => formats::html(&self.document).into_bytes(),
            Format::Pdf => formats::pdf(&self.document, formats::Paper::A4)?.bytes,
        })
    }
}

impl fmt::Debug for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Report").field("title", &self.document.title).finish_non_exhaustive()
    }
}
