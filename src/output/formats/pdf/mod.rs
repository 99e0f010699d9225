//! PDF through embedded typst. A fixed template reads the document as JSON, so no text of a
//! user's is ever typst source.

mod data;
mod fonts;
mod table;
mod world;

use typst::diag::SourceDiagnostic;
use typst_layout::PagedDocument;
use typst_pdf::{PdfOptions, PdfStandard, PdfStandards};

use super::{Paper, Pdf};
use crate::base::diagnostic::Diagnostic;
use crate::base::names::listed;
use crate::engine::document::Document;
use fonts::Fonts;
use world::Job;

/// Typst forgets what it has not used for this many documents, which keeps memory flat.
const REMEMBERED: usize = 4;

pub fn typeset(doc: &Document, paper: Paper) -> Result<Pdf, Diagnostic> {
    let data = data::document(doc, paper).to_string();
    let fonts = Fonts::for_text(&data);
    let mut warnings = Vec::new();
    if !fonts.missing.is_empty() {
        let codes = fonts.missing.iter().map(|&c| format!("{c} (U+{:04X})", u32::from(c)));
        warnings.push(format!(
            "no installed font has {}, so the PDF shows \u{fffd} instead; install a font for \
             these characters, such as Noto, or use `--format html`",
            listed(codes, "or")
        ));
    }
    let data = data.replace(|c| fonts.missing.contains(&c), "\u{fffd}");
    let pages = typst::compile::<PagedDocument>(&Job::new(data, fonts)).output;
    let bytes = pages.and_then(|pages| {
        let standards = PdfStandards::new(&[PdfStandard::Ua_1]).unwrap_or_default();
        // A student is better served by a PDF that misses the standard than by none.
        typst_pdf::pdf(&pages, &PdfOptions { standards, ..PdfOptions::default() }).or_else(|why| {
            warnings.push(format!("the PDF does not meet PDF/UA: {}", first(&why)));
            typst_pdf::pdf(&pages, &PdfOptions::default())
        })
    });
    typst::comemo::evict(REMEMBERED);
    bytes.map(|bytes| Pdf { bytes, warnings }).map_err(|why| {
        Diagnostic::error(format!("the PDF could not be typeset: {}", first(&why)))
            .hint("use `--format html` and print the page from a browser")
    })
}

fn first(errors: &[SourceDiagnostic]) -> &str {
    errors.first().map_or("", |error| error.message.as_str())
}
