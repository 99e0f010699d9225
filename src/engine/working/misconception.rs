//! A wrong way of working a task that has a name.

use std::sync::Arc;

use crate::base::message::{Message, Phrase};

/// A misconception that a kind can work a task with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Misconception {
    /// Stable: teachers' scripts read it.
    pub id: &'static str,
    /// Tells apart the forms of one misconception.
    pub form: u8,
    /// What the student is told.
    pub says: Phrase,
    /// The starts of the keys that it is about, or nothing if it is about all.
    pub about: &'static [&'static str],
}

impl Misconception {
    pub const fn new(id: &'static str, says: Phrase) -> Self {
        Self { id, form: 0, says, about: &[] }
    }

    pub const fn about(self, about: &'static [&'static str]) -> Self {
        Self { about, ..self }
    }

    pub const fn other_form(self, says: Phrase) -> Self {
        Self { form: self.form + 1, says, ..self }
    }
}

/// What a wrong answer is put down to.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagnosis {
    /// Stable: teachers' scripts read it.
    pub id: Arc<str>,
    /// What the student is told.
    pub says: Message,
}

impl Diagnosis {
    pub const NEARLY: &str = "nearly";
    pub const MISCOPIED: &str = "miscopied";
    pub const ONE_ENTRY: &str = "one_entry";
    pub const TRANSPOSED: &str = "transposed";
    pub const OF_EVERY_TASK: [&str; 4] =
        [Self::NEARLY, Self::MISCOPIED, Self::ONE_ENTRY, Self::TRANSPOSED];

    pub fn is_near_miss(&self) -> bool {
        [Self::NEARLY, Self::MISCOPIED, Self::ONE_ENTRY].contains(&&*self.id)
    }
}

impl From<Misconception> for Diagnosis {
    fn from(misconception: Misconception) -> Self {
        Self { id: misconception.id.into(), says: misconception.says.message() }
    }
}
