use hayro_interpret::hayro_cmap::BfString;
use hayro_interpret::{self as hayro, Device, Paint, font::Glyph, hayro_syntax};
use kurbo::{Affine, BezPath, Rect};

use super::samples::{HOSTILE, assortment, filled_with, solution};
use crate::engine::document::{Document, markdown};
use crate::engine::sheet::{HandInBy, Sheet};
use crate::output::formats::{Paper, pdf};
use crate::output::reports;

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
    pages_of(bytes).concat()
}

fn pages_of(bytes: Vec<u8>) -> Vec<String> {
    let file = hayro_syntax::Pdf::new(bytes).unwrap();
    let (mut pages, cache) = (Vec::new(), hayro::InterpreterCache::new());
    for page in file.pages().iter() {
        let area = Rect::new(0.0, 0.0, 1e3, 1e3);
        let mut context =
            hayro::Context::new(Affine::IDENTITY, area, &cache, file.xref(), Default::default());
        let mut reader = Reader(String::new());
        hayro::interpret_page(page, &mut context, &mut reader);
        pages.push(reader.0);
    }
    pages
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

#[test]
fn a_figure_is_on_the_page_of_its_question() {
    let sheet = Sheet::load("interception".as_ref()).unwrap();
    let on_paper = Sheet { hand_in: HandInBy::Paper, ..sheet.clone() };
    for (doc, most_pages) in [
        (reports::worksheet(&sheet), 3),
        (reports::worksheet(&on_paper), 4),
        (reports::solution(&sheet), 8),
    ] {
        let pages = pages_of(pdf(&doc, Paper::A4).unwrap().bytes);
        assert!(pages.len() <= most_pages && pages[0].contains("I1:"), "{}", pages.len());
        for task in &sheet.tasks {
            let heading = format!("{} {}", task.id, task.title.english());
            let page = pages.iter().find(|page| page.contains(&heading)).unwrap();
            assert!(page.contains(&format!("{}: In the world", task.id)), "{heading}");
        }
    }
}

#[test]
fn an_address_can_be_copied() {
    let address = "https://example.org/a/long/path/to/the/forum/viewforum.php?f=557";
    let doc = Document { blocks: markdown(address), ..Document::default() };
    assert!(text_of(pdf(&doc, Paper::A4).unwrap().bytes).contains(address));
}

#[test]
fn odd_formulas_and_empty_parts_are_set() {
    let text = r"#

[ ](https://example.org) $ $ ${}$ $\left.\right.$ $^2$ $\frac{}{}$ $\vec{}$ $\not a$ $'$ $\sqrt[]{}$

$$\begin{matrix}\end{matrix} \begin{array}{c|c}\hline a & \\ b\end{array} \begin{aligned} a \\ &= b\end{aligned}$$

$$\check a \breve a \grave a \acute a \mathring a \ddot a \tilde a \overleftrightarrow{ab} \underline a$$

$${}$$

| | |
|-|-|

-
> ";
    let doc = Document { blocks: markdown(text), ..Document::default() };
    assert_eq!(pdf(&doc, Paper::A4).unwrap().warnings, []);
}
