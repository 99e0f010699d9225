//! Filling in the file that a teacher downloaded from Moodle or Canvas.

pub mod canvas;
mod delivery;
mod grade;
pub mod moodle;

pub use delivery::Delivery;
pub use grade::Filled;
