//! Giving each team its own numbers, and noticing when answers fit another team's.

mod draw;
mod facts;
#[cfg(test)]
mod tests;

pub use draw::{issue, obstacles};
pub use facts::note_facts;
