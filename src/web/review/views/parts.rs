//! Small pieces that every view uses.

use maud::{Markup, PreEscaped, Render, html};

use crate::base::diagnostic::{excerpt, printable};
use crate::base::message::{Language, message};
use crate::engine::document::{Block, Inline};
use crate::output::formats::html_fragment;

pub fn blocks(blocks: &[Block]) -> Markup {
    blocks_in(Language::english(), blocks)
}

pub fn blocks_in(language: Language, blocks: &[Block]) -> Markup {
    PreEscaped(html_fragment(blocks, language))
}

pub fn inline(inline: Inline) -> Markup {
    blocks(&[Block::Paragraph(vec![inline])])
}

/// Someone's text on one line, unable to reorder what stands beside it.
pub fn brief(text: &str) -> String {
    printable(&excerpt(text))
}

/// The key that works a control, shown on it.
pub fn key(name: impl Render) -> Markup {
    html! { " " kbd { (name) } }
}

/// A letter or digit alone is always typed, so one that works a control goes with Alt.
pub fn alt_key(character: &str) -> Markup {
    key(message!("review_alt_key", key = character.to_uppercase()))
}

/// Shown in a form for as long as it holds a change.
pub fn unsaved_note() -> Markup {
    html! { span.unsaved.partial.toned { (message!("review_not_saved_yet")) } }
}
