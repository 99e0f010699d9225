//! What the page is told after an action.

use serde::Serialize;

use crate::base::diagnostic::{Error, excerpt};
use crate::base::message::{Message, message};
use crate::engine::math::{Number, typed};

#[derive(Serialize)]
pub struct Receipt {
    pub message: String,
    /// Whether the message is more than a confirmation.
    pub warning: bool,
    /// The view to go on with.
    pub next: String,
    /// The number by which to undo it.
    pub undo: Option<usize>,
    /// The id of a rubric item that was just added.
    pub item: Option<String>,
}

impl Receipt {
    pub fn new(message: &Message, next: String, undo: Option<usize>) -> Self {
        Self { message: message.english(), warning: false, next, undo, item: None }
    }
}

pub enum Refusal {
    Unknown,
    Invalid(Message),
    /// The marks file no longer says what the page showed.
    Outdated(Message),
    File(Error),
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self::File(error)
    }
}

/// A number as a teacher types it into a field, or why it is none.
pub fn typed_points(text: &str) -> Result<Number, Message> {
    if text.trim().is_empty() {
        return Err(message!("points_missing"));
    }
    typed::read_strictly(&text.replace(',', "."))
        .map_err(|_| message!("points_not_a_number", text = excerpt(text)))
}
