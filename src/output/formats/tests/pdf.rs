use hayro_interpret::hayro_cmap::BfString;
use hayro_interpret::{self as hayro, Device, Paint, font::Glyph, hayro_syntax};
use kurbo::{Affine, BezPath, Rect};

use super::samples::{HOSTILE, assortment, filled_with, solution};
use crate::output::formats::{Paper, pdf};

/// Collects the characters that a PDF draws.
struct Reader(String);

impl Device<'_> for Reader {
    fn draw_glyph(
        &mut self,
        glyph: &Glyph<'_>,
        _: Affine,
        _: Affine,
        _: &Paint<'_>,
        _: &hayro::GlyphDrawMode,
    ) {
        match glyph.as_unicode() {
            Some(BfString::Char(c)) => self.0.push(c),
            Some(BfString::String(text)) => self.0.push_str(&text),
            None => {}
        }
    }
    fn set_soft_mask(&mut self, _: Option<hayro::SoftMask<'_>>) {}
    fn set_blend_mode(&mut self, _: hayro::BlendMode) {}
    fn draw_path(&mut self, _: &BezPath, _: Affine, _: &Paint<'_>, _: &hayro::PathDrawMode) {}
    fn push_clip_path(&mut self, _: &hayro::ClipPath) {}
    fn push_transparency_group(
        &mut self,
        _: f32,
        _: Option<hayro::SoftMask<'_>>,
        _: hayro::BlendMode,
    ) {
    }
    fn draw_image(&mut self, _: hayro::Image<'_, '_>, _: Affine) {}
    fn pop_clip_path(&mut self) {}
    fn pop_transparency_group(&mut self) {}
}

fn text_of(bytes: Vec<u8>) -> String {
    let file = hayro_syntax::Pdf::new(bytes).unwrap();
    let (mut reader, cache) = (Reader(String::new()), hayro::InterpreterCache::new());
    for page in file.pages().iter() {
        let area = Rect::new(0.0, 0.0, 1e3, 1e3);
        let mut context =
            hayro::Context::new(Affine::IDENTITY, area, &cache, file.xref(), Default::default());
        hayro::interpret_page(page, &mut context, &mut reader);
    }
    reader.0
}

#[test]
fn the_text_reads_back() {
    let written = pdf(&assortment(), Paper::A4).unwrap();
    assert_eq!(written.warnings, []);
    assert!(String::from_utf8_lossy(&written.bytes).contains("pdfuaid:part"));
    let text = text_of(written.bytes);
    for words in [
        "Game Technology",
        "T13.1 Steering",
        "2 points",
        "−1.6",
        "kinematic seek",
        "Column 15",
        "1 / ",
    ] {
        assert!(text.contains(words), "{words} in {text}");
    }
}

#[test]
fn every_thread_writes_the_same_bytes() {
    let write = |paper| std::thread::spawn(move || pdf(&solution(), paper).unwrap().bytes);
    let [a, b, letter] =
        [Paper::A4, Paper::A4, Paper::Letter].map(write).map(|job| job.join().unwrap());
    assert!(a == b && a != letter);
}

#[test]
fn hostile_text_stays_text() {
    let written = pdf(&filled_with(HOSTILE), Paper::A4).unwrap();
    let warned = written.warnings.iter().any(|warning| warning.english().contains('李'));
    assert_eq!(written.warnings.len(), usize::from(warned), "{:?}", written.warnings);
    let text = text_of(written.bytes);
    assert!(
        text.matches("#read(\"x\")").count() >= 30 && text.contains("<script>x</script>"),
        "{text}"
    );
    assert_ne!(text.contains("李雷"), warned);
}

#[test]
fn empty_strings_still_meet_the_standard() {
    assert_eq!(pdf(&filled_with(""), Paper::A4).unwrap().warnings, []);
}

#[test]
fn a_character_in_no_font_is_reported() {
    let written = pdf(&filled_with("a\u{d0000}"), Paper::A4).unwrap();
    assert!(matches!(&written.warnings[..], [only] if only.english().contains("U+D0000")));
}
