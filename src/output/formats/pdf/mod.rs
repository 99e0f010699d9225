//! PDF through embedded typst. A fixed template reads the document as JSON, so no text of a
//! user's is ever typst source.

mod flow;
mod fonts;
mod maths;
mod memory;
mod table;
mod words;
mod world;

use typst::diag::SourceDiagnostic;
use typst_layout::PagedDocument;
use typst_pdf::{PdfOptions, PdfStandard, PdfStandards};

use super::{Paper, Pdf};
use crate::base::diagnostic::Diagnostic;
use crate::base::message::{Message, message, one_of};
use crate::engine::document::{Document, ImageFormat};
use flow::Data;
use fonts::Fonts;
use world::Job;

/// Typst forgets what it has not used for this many documents, which keeps memory flat.
const REMEMBERED: usize = 4;

pub fn typeset(doc: &Document, paper: Paper) -> Result<Pdf, Diagnostic> {
    let refusal = |problem| Diagnostic::error(problem).hint(message!("pdf_use_html"));
    let attempt = |shows_pictures| {
        let data = flow::data(doc, paper, shows_pictures);
        data.ok_or_else(|| refusal(message!("pdf_too_large")))
    };
    let failure = |why| refusal(message!("pdf_failed", why = why));
    let data = attempt(true)?;
    let has_pictures = !data.pictures.is_empty();
    match compile(data) {
        // Only decoding shows that a picture is damaged inside.
        Err(why) if has_pictures => {
            let mut pdf = compile(attempt(false)?).map_err(failure)?;
            pdf.warnings.push(message!("pdf_without_pictures", why = why));
            Ok(pdf)
        }
        result => result.map_err(failure),
    }
}

/// The error is typst's own.
fn compile(Data { json: mut text, pictures }: Data) -> Result<Pdf, Message> {
    let drawings = pictures.iter().filter(|image| image.format == ImageFormat::Svg);
    let drawings = drawings.filter_map(|image| str::from_utf8(&image.bytes).ok());
    let fonts = Fonts::for_texts(drawings.chain([text.as_str()]));
    let mut warnings = Vec::new();
    if !fonts.missing.is_empty() {
        let codes = fonts.missing.iter().map(|&c| format!("{c} (U+{:04X})", u32::from(c)));
        warnings.push(message!("pdf_no_font", characters = one_of(codes)));
        text = text.replace(|c| fonts.missing.contains(&c), "\u{fffd}");
    }
    let pages = typst::compile::<PagedDocument>(&Job::new(text, &pictures, fonts)).output;
    let bytes = pages.and_then(|pages| {
        let standards = PdfStandards::new(&[PdfStandard::Ua_1]).unwrap_or_default();
        // A student is better served by a PDF that misses the standard than by none.
        typst_pdf::pdf(&pages, &PdfOptions { standards, ..PdfOptions::default() }).or_else(|why| {
            warnings.push(message!("pdf_not_accessible", why = first(&why)));
            typst_pdf::pdf(&pages, &PdfOptions::default())
        })
    });
    typst::comemo::evict(REMEMBERED);
    bytes.map(|bytes| Pdf { bytes, warnings }).map_err(|why| first(&why))
}

fn first(errors: &[SourceDiagnostic]) -> Message {
    Message::verbatim(errors.first().map_or("", |error| error.message.as_str()))
}
