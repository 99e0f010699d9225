//! Why a request has no answer.

use serde_json::{Value as Json, json};

use crate::base::message::{Message, message};

#[derive(Debug)]
pub struct Refusal {
    pub message: Message,
    /// The field to mend.
    pub field: Option<&'static str>,
}

impl Refusal {
    pub fn new(message: Message) -> Self {
        Self { message, field: None }
    }

    pub fn too_large() -> Self {
        Self::new(message!("explore_too_large"))
    }

    pub fn for_the_page(&self) -> Json {
        json!({ "message": self.message.english(), "field": self.field })
    }
}
