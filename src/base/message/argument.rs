//! What a message can be about.

use std::any::Any;
use std::sync::Arc;

use super::{Language, Message, Phrase, message};

/// A list in a sentence ends in an ellipsis after so many items.
const MOST_LISTED: usize = 20;

#[derive(Clone, PartialEq)]
pub enum Argument {
    Text(String),
    /// It chooses the plural, and is written with the language's decimal mark.
    Number(f64),
    Message(Message),
    Embedded(Arc<dyn Embedded>),
}

/// Something that a page can show better than text can, such as a formula.
pub trait Embedded: Any + Send + Sync {
    fn plain(&self, language: Language) -> String;
}

impl PartialEq for dyn Embedded {
    fn eq(&self, other: &Self) -> bool {
        self.plain(Language::english()) == other.plain(Language::english())
    }
}

/// `a, b and c`.
pub fn all_of(items: impl IntoIterator<Item = impl Into<Argument>>) -> Message {
    list(items, |first, last| message!("list_and", first = first, last = last))
}

/// `a, b or c`.
pub fn one_of(items: impl IntoIterator<Item = impl Into<Argument>>) -> Message {
    list(items, |first, last| message!("list_or", first = first, last = last))
}

/// An item of a list that is to be set as code.
pub fn code(text: impl AsRef<str>) -> String {
    format!("`{}`", text.as_ref())
}

fn list(
    items: impl IntoIterator<Item = impl Into<Argument>>,
    join_last: fn(Argument, Argument) -> Message,
) -> Message {
    let mut items: Vec<Argument> =
        items.into_iter().take(MOST_LISTED + 1).map(Into::into).collect();
    let is_cut = items.len() > MOST_LISTED;
    let Some(last) = items.pop() else { return Message::verbatim("") };
    let with_comma = |first, next| message!("list_comma", first = first, next = next).into();
    match items.into_iter().reduce(with_comma) {
        None => message!("list_only", item = last),
        Some(first) if is_cut => message!("list_cut", first = first),
        Some(first) => join_last(first, last),
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&String> for Argument {
    fn from(text: &String) -> Self {
        Self::Text(text.clone())
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<std::path::Display<'_>> for Argument {
    fn from(path: std::path::Display<'_>) -> Self {
        Self::Text(path.to_string())
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl From<&Message> for Argument {
    fn from(message: &Message) -> Self {
        Self::Message(message.clone())
    }
}

impl From<Phrase> for Argument {
    fn from(phrase: Phrase) -> Self {
        Self::Message(phrase.message())
    }
}

impl<T: Embedded> From<T> for Argument {
    fn from(embedded: T) -> Self {
        Self::Embedded(Arc::new(embedded))
    }
}

macro_rules! numbers {
    ($($type:ty),*) => {$(
        impl From<$type> for Argument {
            fn from(number: $type) -> Self {
                Self::Number(number as f64)
            }
        }
    )*};
}

numbers!(usize, u32, u64, i32, i64, f64);
