//! Marking answers.

pub mod prose;
