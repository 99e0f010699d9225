//! Small pieces that every view uses.

use maud::{Markup, PreEscaped, html};

use crate::base::diagnostic::{excerpt, printable};
use crate::base::message::{Language, Message};
use crate::engine::document::{Block, Inline, sentence};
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

pub fn paragraph(message: &Message) -> Markup {
    blocks(&[Block::Paragraph(sentence(message, Language::english()))])
}

/// Someone's text on one line, unable to reorder what stands beside it.
pub fn brief(text: &str) -> String {
    printable(&excerpt(text))
}

/// The key that works a control, shown on it.
pub fn key(name: &str) -> Markup {
    html! { " " kbd { (name) } }
}

/// A letter alone is always text, so a letter that works a control goes with Alt.
pub fn alt_key(letter: &str) -> Markup {
    key(&format!("Alt+{}", letter.to_uppercase()))
}
