//! A teacher's words with the values of the givens that they name, as `{{a}}` or `{{p[1]}}`.

use super::Inline;
use super::atom::Atom;
use super::notation::Math;
use super::place::{Place, stand_in};
use super::tex::{Tex, formulas, written};
use crate::base::diagnostic::Span;
use crate::base::message::{Embedded, Language, Message, message};
use crate::engine::math::Value;

pub struct Placeholder<'a> {
    pub span: Span,
    pub name: &'a str,
    /// What follows the name, such as `[2].x`.
    parts: &'a str,
}

impl<'a> Placeholder<'a> {
    pub fn all_in(text: &'a str) -> impl Iterator<Item = Self> {
        text.match_indices('{').filter_map(|(start, _)| {
            let inside = text[start..].strip_prefix("{{")?;
            let length = inside.find(['{', '}']).filter(|&end| inside[end..].starts_with("}}"))?;
            let inside = inside[..length].trim();
            let (name, parts) = inside.split_at(inside.find(['[', '.']).unwrap_or(inside.len()));
            let is_name = name.starts_with(char::is_alphabetic)
                && name.chars().all(|c| c.is_alphanumeric() || c == '_');
            is_name.then_some(Self { span: start..start + length + 4, name, parts })
        })
    }

    /// Whether it names a given, and no part of one.
    pub fn is_whole(&self) -> bool {
        self.parts.is_empty()
    }

    /// The part of the given that it names. Items and components are counted from 1.
    pub fn part_of(&self, given: &Value) -> Option<Value> {
        let mut steps = self.parts.split(['[', '.']).skip(1);
        steps.try_fold(given.clone(), |value, step| {
            let Some(place) = step.trim().strip_suffix(']') else {
                let axis = ["x", "y", "z", "w"].iter().position(|&axis| axis == step)?;
                return value.component(axis).map(Value::from);
            };
            let name = || Value::from(place.trim().trim_matches(['"', '\'']));
            value.item(&place.trim().parse::<i64>().map_or_else(|_| name(), Value::from))
        })
    }

    /// A formula that can be checked before its values are known.
    pub fn zeroed(source: &str) -> String {
        let zeros = Placeholder::all_in(source).map(|found| (found.span, "{0}".to_owned()));
        replaced(source, 0..source.len(), zeros)
    }
}

pub struct Filled {
    text: String,
    /// In the order of the text. A list is its items, so that a line can break between them.
    values: Vec<(Span, Vec<Math>)>,
}

impl Filled {
    /// A placeholder that names no given stays as it is: `\frac{{x}}{2}` is plain TeX.
    pub fn new<'a>(text: &str, given: impl Fn(&str) -> Option<&'a Value>) -> Self {
        let value = |found: Placeholder<'_>| {
            let value = found.part_of(given(found.name)?)?;
            Some((found.span, value.items().iter().cloned().map(Math::given).collect()))
        };
        Self { text: text.into(), values: Placeholder::all_in(text).filter_map(value).collect() }
    }

    /// For a title or a sentence. `sentence` and `passage` set its formulas.
    pub fn message(self) -> Message {
        if self.values.is_empty() && formulas(&self.text).is_empty() {
            return Message::verbatim(self.text);
        }
        message!("teachers_words", words = self)
    }

    /// The text as the teacher could have typed it with these values.
    pub fn typed(&self, language: Language) -> String {
        if self.values.is_empty() {
            return self.text.clone();
        }
        let (mut typed, mut done) = (String::new(), 0);
        for formula in formulas(&self.text) {
            typed += &self.prose(done..formula.source.start, language);
            typed += &self.formula(formula.source.clone(), language);
            done = formula.source.end;
        }
        typed + &self.prose(done..self.text.len(), language)
    }

    fn values_in(&self, part: &Span) -> &[(Span, Vec<Math>)] {
        let [first, last] = [part.start, part.end]
            .map(|at| self.values.partition_point(|(span, _)| span.start < at));
        &self.values[first..last]
    }

    fn prose(&self, part: Span, language: Language) -> String {
        let value = |(span, items): &(Span, Vec<Math>)| {
            let lines: Vec<String> = items.iter().map(|item| item.line(language)).collect();
            let line = lines.join(&format!("{} ", language.separator()));
            let (before, after) = (&self.text[..span.start], &self.text[span.end..]);
            let place = Place::in_prose(before, after);
            let [open, close] = place.brackets(items, ["(", ")"]);
            let [before, after] = place.dots(items, " · ");
            (span.clone(), [before, open, &line, close, after].concat())
        };
        replaced(&self.text, part.clone(), self.values_in(&part).iter().map(value))
    }

    /// The formula is parsed with a letter for each value, to learn what stands next to that.
    fn formula(&self, source: Span, language: Language) -> String {
        let values = self.values_in(&source);
        let letters = values.iter().enumerate();
        let letters =
            letters.map(|(at, (span, _))| (span.clone(), format!("{{{}}}", stand_in(at))));
        let trial = replaced(&self.text, source.clone(), letters);
        let atoms = Tex::parse(&trial, &trial).map(|tex| tex.atoms).unwrap_or_default();
        let is_in_text = |letter| Atom::line(&atoms).contains(letter);
        let value = |(at, (span, items)): (usize, &(Span, Vec<Math>))| {
            let each = items.iter().map(|item| written(&item.atoms(false, language)));
            let tex = each.collect::<Vec<_>>().join(&format!("{} ", language.separator()));
            let tex = match Place::in_row(&atoms, stand_in(at)) {
                Some(place) => {
                    let [open, close] = place.brackets(items, [r"\left(", r"\right)"]);
                    let [before, after] = place.dots(items, r" \cdot ");
                    format!("{before}{{{open}{tex}{close}}}{after}")
                }
                // It stands in a `\text`.
                None if is_in_text(stand_in(at)) => format!(r"{{\({tex}\)}}"),
                None => format!("{{{tex}}}"),
            };
            (span.clone(), tex)
        };
        replaced(&self.text, source, values.iter().enumerate().map(value))
    }

    /// Its words and formulas. Nothing else in it is markup.
    pub(super) fn inlines(&self, language: Language) -> Vec<Inline> {
        let text = self.typed(language);
        let (mut inlines, mut done) = (Vec::new(), 0);
        for formula in formulas(&text) {
            if let Ok(tex) = Tex::parse(&formula.tex(&text), "") {
                inlines.extend([Inline::text(&text[done..formula.whole.start]), Inline::Tex(tex)]);
                done = formula.whole.end;
            }
        }
        inlines.push(Inline::text(&text[done..]));
        inlines
    }
}

impl Embedded for Filled {
    fn plain(&self, language: Language) -> String {
        Inline::plain(&self.inlines(language), language)
    }
}

/// A part of the text, with each of these places in it replaced.
fn replaced(text: &str, part: Span, changes: impl Iterator<Item = (Span, String)>) -> String {
    let (mut new, mut done) = (String::new(), part.start);
    for (span, value) in changes {
        new += &text[done..span.start];
        new += &value;
        done = span.end;
    }
    new + &text[done..part.end]
}
