//! What one mark is about.

use serde::Deserialize;

/// An answer, or with no key a whole task, of one submission. Each is given by its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
pub struct Subject {
    pub submission: usize,
    pub task: usize,
    pub key: Option<usize>,
}

impl Subject {
    pub fn whole_task(self) -> Self {
        Self { key: None, ..self }
    }

    /// Its own view. With `alone`, equal answers of others are left out.
    pub fn link(self, alone: bool) -> String {
        let key = self.key.map(|key| format!("&key={key}")).unwrap_or_default();
        let alone = if alone { "&alone=true" } else { "" };
        format!("answer?submission={}&task={}{key}{alone}", self.submission, self.task)
    }

    pub fn row_id(self) -> String {
        match self.key {
            Some(key) => format!("answer-{}-{key}", self.task),
            None => format!("task-{}", self.task),
        }
    }

    /// Its row in the view of its submission.
    pub fn link_to_row(self) -> String {
        format!("{}#{}", link_to_submission(self.submission), self.row_id())
    }
}

pub fn link_to_submission(number: usize) -> String {
    format!("submission?number={number}")
}
