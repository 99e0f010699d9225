//! Running text for the template, and the room that it takes.

use std::sync::Arc;

use serde_json::{Value, json};
use unicode_segmentation::UnicodeSegmentation;

use super::maths;
use crate::base::message::{Language, message};
use crate::engine::document::{Atom, Image, Inline, Spacing};
use crate::output::formats::text::{ems, one_line};
use crate::output::formats::{PICTURE, tone_name, unseen_address};

/// The pixels of an em of the text, which is set in 11 points.
pub const EM: f64 = 11.0 / 0.75;
/// From one line to the next, in ems.
pub const LINE: f64 = 1.28;
/// Our serif type is this much narrower than `ems` guesses, and our monospaced type this wide.
const SERIF: f64 = 0.86;
pub const MONOSPACE: f64 = 0.5;

pub struct WordsWriter {
    pub language: Language,
    /// Without, each picture is replaced by its description.
    pub shows_pictures: bool,
    /// The template asks for each by its place here.
    pub pictures: Vec<Arc<Image>>,
}

/// In ems.
#[derive(Clone, Copy, Default)]
pub struct TextSize {
    /// The width of the widest part that cannot be broken.
    pub least: f64,
    /// The width on one line.
    pub most: f64,
    /// What pictures, tall formulas and line breaks add to the height.
    pub extra: f64,
}

impl TextSize {
    pub fn height(self, room: f64) -> f64 {
        (self.most / room).ceil().max(1.0) * LINE + self.extra
    }

    fn add(&mut self, next: TextSize) {
        self.least = self.least.max(next.least);
        self.most += next.most;
        self.extra += next.extra;
    }
}

impl WordsWriter {
    /// Plain text is a string, and all else is `[kind, argument, …]`. `room` is the line's width.
    pub fn inlines(&mut self, content: &[Inline], room: f64) -> Vec<Value> {
        content.iter().map(|inline| self.inline(inline, room)).collect()
    }

    fn inline(&mut self, inline: &Inline, room: f64) -> Value {
        match inline {
            Inline::Text(text) | Inline::NamedPicture { typed: text, .. } => {
                // A line does not end inside `A = 3`.
                json!(words(text, room).replace(" = ", "\u{a0}=\u{a0}"))
            }
            Inline::Strong(inner) => json!(["strong", self.inlines(inner, room)]),
            Inline::Emphasis(inner) => json!(["emphasis", self.inlines(inner, room)]),
            Inline::Code(text) => json!(["code", words(text, room)]),
            Inline::Toned(tone, text) => json!(["toned", words(text, room), tone_name(*tone)]),
            Inline::Math(math) => {
                self.formula(&math.atoms(false, self.language), &math.line(self.language), room)
            }
            Inline::Tex(tex) => self.formula(&tex.atoms, &Atom::line(&tex.atoms), room),
            Inline::Link { url, words } => {
                json!(["link", self.inlines(&self.with_address(url, words), room), url])
            }
            Inline::Picture { image, alt } => self.picture(image, alt, [room * EM, PICTURE[1]]),
            Inline::Break => json!(["break", null]),
        }
    }

    fn with_address(&self, url: &str, words: &[Inline]) -> Vec<Inline> {
        let address = unseen_address(url, words, self.language);
        words.iter().cloned().chain(address.map(|it| Inline::text(format!(" ({it})")))).collect()
    }

    /// A formula stays in one piece if it can. Failing that it breaks at its signs, and failing
    /// that it is given in its one-line form.
    fn formula(&self, atoms: &[Atom], line: &str, room: f64) -> Value {
        let is_break =
            |atom: &Atom| matches!(atom, Atom::Sign(_, Spacing::Relation | Spacing::Binary));
        if atoms.split(is_break).any(|piece| maths::width(piece) > room) {
            return json!(words(line, room));
        }
        if is_matrix(atoms) && maths::width(atoms) <= room {
            return json!(["matrix", maths::nodes(atoms), self.spoken(line)]);
        }
        let needs_box = atoms.iter().any(is_break) && maths::width(atoms) <= room.min(16.0);
        json!(["formula", maths::nodes(atoms), self.spoken(line), needs_box])
    }

    /// What a screen reader says for a formula; never empty.
    pub fn spoken(&self, line: &str) -> String {
        match one_line(line).trim() {
            "" => message!("formula_blank").worded(self.language),
            line => line.into(),
        }
    }

    pub fn picture(&mut self, image: &Arc<Image>, alt: &str, most: [f64; 2]) -> Value {
        let what = one_line(if alt.trim().is_empty() { &image.path } else { alt });
        if !self.shows_pictures {
            return json!(message!("picture_described", what = what).worded(self.language));
        }
        let known = self.pictures.iter().position(|other| Arc::ptr_eq(other, image));
        let at = known.unwrap_or_else(|| {
            self.pictures.push(image.clone());
            self.pictures.len() - 1
        });
        let file = format!("{at}.{}", image.format.extension());
        json!(["picture", file, what, image.size_within(most)])
    }

    pub fn extent(&self, content: &[Inline]) -> TextSize {
        let text = |text: &str, width: &dyn Fn(&str) -> f64| TextSize {
            least: text.split(' ').map(width).fold(0.0, f64::max),
            most: width(text),
            extra: 0.0,
        };
        let formula = |atoms: &[Atom]| {
            let width = maths::width(atoms);
            let share = if is_matrix(atoms) { 1.0 } else { 0.4 };
            TextSize { least: width, most: width, extra: share * (maths::height(atoms) - 1.0) }
        };
        let mut extent = TextSize::default();
        for inline in content {
            extent.add(match inline {
                Inline::Text(words) | Inline::NamedPicture { typed: words, .. } => {
                    text(words, &|words| SERIF * ems(words))
                }
                Inline::Toned(_, words) => text(words, &ems),
                Inline::Code(words) => text(words, &|words| MONOSPACE * words.len() as f64),
                Inline::Strong(inner) => {
                    let TextSize { least, most, extra } = self.extent(inner);
                    TextSize { least: least / SERIF, most: most / SERIF, extra }
                }
                Inline::Emphasis(inner) => self.extent(inner),
                Inline::Link { url, words } => self.extent(&self.with_address(url, words)),
                Inline::Math(math) => formula(&math.atoms(false, self.language)),
                Inline::Tex(tex) => formula(&tex.atoms),
                Inline::Picture { image, .. } => {
                    let [width, height] = image.size_within(PICTURE).map(|pixels| pixels / EM);
                    TextSize { least: width, most: width, extra: height }
                }
                Inline::Break => TextSize { extra: LINE, ..TextSize::default() },
            });
        }
        extent
    }
}

/// Such a formula is set at full size, and its line makes room for it.
fn is_matrix(atoms: &[Atom]) -> bool {
    atoms.iter().any(|atom| atom.has_grid(1))
}

/// One line, with zero-width spaces in any word that is wider than `room`. Typst breaks a web
/// address by itself. PDF/UA forbids U+FEFF.
pub fn words(text: &str, room: f64) -> String {
    let breakable = |word: &str| {
        let is_address = word.is_ascii() && (word.starts_with("www.") || word.contains("://"));
        if is_address || SERIF * ems(word) <= room {
            return word.to_owned();
        }
        word.graphemes(true).collect::<Vec<_>>().join("\u{200b}")
    };
    one_line(text).replace('\u{feff}', "").split(' ').map(breakable).collect::<Vec<_>>().join(" ")
}
