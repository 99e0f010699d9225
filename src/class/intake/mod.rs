//! From the paths that a teacher names to one answer file for each submission.
//!
//! [`find`] lists who handed in; [`HandIn::open`] then reads one submission, on any thread.

mod archive;
mod attachments;
mod canvas;
mod entry;
mod git;
mod hand_in;
mod listing;
mod moodle;
mod naming;
mod search;
#[cfg(test)]
mod tests;
mod wrappers;

pub use attachments::Attachment;
pub use hand_in::{HandIn, Intake};
pub use listing::find;
pub use search::{Content, Likeness, UnreadWork};
