//! PDF through embedded typst. A fixed template reads the document as JSON, so no text of a
//! user's is ever typst source.

mod flow;
mod fonts;
mod maths;
mod table;
mod words;
mod world;

use std::sync::Arc;

use serde_json::Value;
use typst::diag::SourceDiagnostic;
use typst_layout::PagedDocument;
use typst_pdf::{PdfOptions, PdfStandard, PdfStandards};

use super::{Paper, Pdf};
use crate::base::diagnostic::Diagnostic;
use crate::base::message::{Message, message, one_of};
use crate::engine::document::{Document, Image, ImageFormat};
use fonts::Fonts;
use world::Job;

/// Typst forgets what it has not used for this many documents, which keeps memory flat.
const REMEMBERED: usize = 4;

/// The bytes of memory that one document may be expected to need.
const MOST_MEMORY: f64 = 800e6;
/// What typst was measured to need, at most, for each of these.
const PER_NODE: f64 = 9000.0;
const PER_CHARACTER: f64 = 250.0;
const PER_PIXEL: f64 = 12.0;

pub fn typeset(doc: &Document, paper: Paper) -> Result<Pdf, Diagnostic> {
    let (data, pictures) = flow::document(doc, paper, true);
    if memory(&data) + pictures.iter().map(|image| memory_of_image(image)).sum::<f64>()
        > MOST_MEMORY
    {
        let problem = Diagnostic::error(message!("pdf_too_large"));
        return Err(problem.hint(message!("pdf_use_html")));
    }
    let mut typeset = compile(data, &pictures);
    // Only decoding shows that a picture is damaged inside.
    if let (Err(why), false) = (&typeset, pictures.is_empty()) {
        let warning = message!("pdf_without_pictures", why = why);
        typeset = compile(flow::document(doc, paper, false).0, &[]);
        if let Ok(pdf) = &mut typeset {
            pdf.warnings.push(warning);
        }
    }
    typeset.map_err(|why| {
        Diagnostic::error(message!("pdf_failed", why = why)).hint(message!("pdf_use_html"))
    })
}

/// The error is typst's own.
fn compile(data: Value, pictures: &[Arc<Image>]) -> Result<Pdf, Message> {
    let mut text = data.to_string();
    drop(data);
    let drawings = pictures.iter().filter(|image| image.format == ImageFormat::Svg);
    let drawings = drawings.filter_map(|image| str::from_utf8(&image.bytes).ok());
    let fonts = Fonts::for_texts(drawings.chain([text.as_str()]));
    let mut warnings = Vec::new();
    if !fonts.missing.is_empty() {
        let codes = fonts.missing.iter().map(|&c| format!("{c} (U+{:04X})", u32::from(c)));
        warnings.push(message!("pdf_no_font", characters = one_of(codes)));
        text = text.replace(|c| fonts.missing.contains(&c), "\u{fffd}");
    }
    let pages = typst::compile::<PagedDocument>(&Job::new(text, pictures, fonts)).output;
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

fn memory(data: &Value) -> f64 {
    match data {
        Value::String(text) => PER_CHARACTER * text.len() as f64,
        Value::Array(items) => PER_NODE + items.iter().map(memory).sum::<f64>(),
        Value::Object(fields) => fields.values().map(memory).sum(),
        _ => 0.0,
    }
}

fn memory_of_image(image: &Image) -> f64 {
    match image.format {
        ImageFormat::Svg => 20.0 * image.bytes.len() as f64,
        _ => PER_PIXEL * image.size[0] * image.size[1],
    }
}
