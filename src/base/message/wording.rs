//! Putting a message into a language.

use std::sync::Arc;

use fluent_bundle::{FluentArgs, FluentValue};

use super::Message;
use super::argument::{Argument, Embedded};
use super::language::Language;

/// Stands on both sides of an embedded thing's number while Fluent builds the sentence.
/// Unicode keeps this character for a program's own use.
const PLACEHOLDER: char = '\u{fdd0}';

/// A piece of a worded message.
pub enum Part {
    Text(String),
    Embedded(Arc<dyn Embedded>),
}

impl Language {
    pub fn say(self, message: &Message) -> String {
        self.format(message, &mut |embedded| embedded.plain(self))
    }

    /// The message with what it embeds kept apart from the text.
    pub fn parts(self, message: &Message) -> Vec<Part> {
        let mut embedded = Vec::new();
        let text = self.format(message, &mut |thing| {
            embedded.push(thing.clone());
            format!("{PLACEHOLDER}{}{PLACEHOLDER}", embedded.len() - 1)
        });
        let part = |(at, piece): (usize, &str)| match piece.parse::<usize>() {
            Ok(number) if at % 2 == 1 => Part::Embedded(embedded[number].clone()),
            _ => Part::Text(piece.into()),
        };
        text.split(PLACEHOLDER)
            .enumerate()
            .filter(|(_, piece)| !piece.is_empty())
            .map(part)
            .collect()
    }

    fn format(
        self,
        message: &Message,
        embed: &mut dyn FnMut(&Arc<dyn Embedded>) -> String,
    ) -> String {
        let harmless = |text: &str| text.replace(PLACEHOLDER, "\u{fffd}");
        let (id, arguments) = match message {
            Message::Ours { id, arguments } => (*id, arguments),
            Message::Verbatim(text) => return harmless(text),
        };
        let bundle = self.bundle();
        let Some(pattern) = bundle.get_message(id).and_then(|found| found.value()) else {
            let english = Self::english();
            return if self == english { id.into() } else { english.format(message, embed) };
        };
        let mut values = FluentArgs::with_capacity(arguments.len());
        for (name, argument) in arguments {
            let value: FluentValue<'_> = match argument {
                Argument::Text(text) => harmless(text).into(),
                Argument::Number(number) => number.into(),
                Argument::Message(inner) => self.format(inner, embed).into(),
                Argument::Embedded(thing) => embed(thing).into(),
            };
            values.set(*name, value);
        }
        bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned()
    }
}
