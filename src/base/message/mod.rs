//! What the program says, as data: an id and its arguments. The sentences are in `src/messages`,
//! and a message is put into one of their languages only when somebody is to read it.

mod argument;
mod language;
#[cfg(test)]
mod tests;
mod wording;

pub use argument::{Argument, Embedded, all_of, code, one_of};
pub use language::Language;
pub use wording::Part;

use std::fmt;
use std::sync::Arc;

/// `message!("unknown_key", key = name)`. A test finds every call, and checks its id and its
/// arguments against each language.
macro_rules! message {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::base::message::Message::Ours {
            id: $id,
            arguments: vec![$((stringify!($name), $crate::base::message::Argument::from($value))),*],
        }
    };
}

/// A message without arguments, for a constant.
macro_rules! phrase {
    ($id:literal) => {
        $crate::base::message::Phrase($id)
    };
}

pub(crate) use {message, phrase};

#[derive(Clone, PartialEq)]
pub enum Message {
    Ours {
        id: &'static str,
        arguments: Vec<(&'static str, Argument)>,
    },
    /// The words of a teacher, a student or another program, which are never translated.
    Verbatim(Arc<str>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase(pub &'static str);

impl Phrase {
    pub const fn message(self) -> Message {
        Message::Ours { id: self.0, arguments: Vec::new() }
    }
}

impl Message {
    pub fn verbatim(text: impl AsRef<str>) -> Self {
        Self::Verbatim(text.as_ref().into())
    }

    /// Those sentences that there are, one after the other.
    pub fn in_a_row(sentences: impl IntoIterator<Item = impl Into<Option<Self>>>) -> Option<Self> {
        let joined = |first, next| message!("sentence_after_sentence", first = first, next = next);
        sentences.into_iter().filter_map(Into::into).reduce(joined)
    }

    /// Scripts read this as a problem's `code`, so an id is never renamed.
    pub fn id(&self) -> &'static str {
        match self {
            Self::Ours { id, .. } => id,
            Self::Verbatim(_) => "other",
        }
    }

    /// The argument of this name, if it is text.
    pub fn text_of(&self, name: &str) -> Option<&str> {
        let Self::Ours { arguments, .. } = self else { return None };
        match arguments.iter().find(|(own, _)| *own == name)? {
            (_, Argument::Text(text)) => Some(text),
            _ => None,
        }
    }

    pub fn worded(&self, language: Language) -> String {
        language.say(self)
    }

    /// For what only teachers read.
    pub fn english(&self) -> String {
        self.worded(Language::english())
    }
}

impl From<Phrase> for Message {
    fn from(phrase: Phrase) -> Self {
        phrase.message()
    }
}

impl From<&Message> for Message {
    fn from(message: &Message) -> Self {
        message.clone()
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {:?}", self.id(), self.english())
    }
}
