//! Our own sentences, in which only `code` is marked up, so that they may quote anyone's text.

use std::any::Any;

use super::{Block, Filled, Inline, Math, markdown};
use crate::base::message::{Embedded, Language, Message, Part};

fn inlines(text: &str) -> Vec<Inline> {
    if text.matches('`').count() % 2 == 1 {
        return vec![Inline::text(text)];
    }
    let parts = text.split('`').enumerate().filter(|(_, part)| !part.is_empty());
    parts
        .map(|(at, part)| if at % 2 == 1 { Inline::Code(part.into()) } else { Inline::text(part) })
        .collect()
}

/// One of our messages, with its `code` and the formulas that it embeds set as such.
pub fn sentence(message: &Message, language: Language) -> Vec<Inline> {
    let mut words = Vec::new();
    for part in language.parts(message) {
        match part {
            Part::Text(text) => words.extend(inlines(&text)),
            Part::Embedded(ref thing) if let Some(filled) = filled(&**thing) => {
                for inline in filled.inlines(language) {
                    match inline {
                        Inline::Text(text) => words.extend(inlines(&text)),
                        formula => words.push(formula),
                    }
                }
            }
            Part::Embedded(thing) => {
                let any: &dyn Any = &*thing;
                let math = any.downcast_ref::<Math>().cloned().map(Inline::Math);
                let inline = math.or_else(|| any.downcast_ref().cloned());
                words.push(inline.unwrap_or_else(|| Inline::Text(thing.plain(language))));
            }
        }
    }
    words
}

/// A teacher's words as Markdown, or one of our sentences as a paragraph.
pub fn passage(message: &Message, language: Language) -> Vec<Block> {
    match (message, &language.parts(message)[..]) {
        (Message::Verbatim(text), _) => markdown(text),
        (_, [Part::Embedded(only)]) if let Some(filled) = filled(&**only) => {
            markdown(&filled.typed(language))
        }
        _ => vec![Block::Paragraph(sentence(message, language))],
    }
}

fn filled(thing: &dyn Embedded) -> Option<&Filled> {
    (thing as &dyn Any).downcast_ref()
}
