//! Messages on a page, and for its scripts. These pages are in English only.

use maud::{Markup, PreEscaped, Render};
use serde_json::Value as Json;

use crate::base::message::{Language, Message};
use crate::engine::document::{Block, sentence};
use crate::output::formats::html_fragment;

impl Render for Message {
    fn render_to(&self, page: &mut String) {
        self.english().render_to(page);
    }
}

/// With its `code` and its formulas set as such.
pub fn paragraph(message: &Message) -> Markup {
    let english = Language::english();
    PreEscaped(html_fragment(&[Block::Paragraph(sentence(message, english))], english))
}

/// The body's `data-words`, in which a script looks a message up by its id. An argument that only
/// the script knows is given as `"{name}"`, for it to fill in.
pub fn for_scripts(messages: &[Message]) -> String {
    messages.iter().map(|message| (message.id(), message.english())).collect::<Json>().to_string()
}
