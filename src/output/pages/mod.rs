//! Pages for students. Each is one HTML file that works from disk, and none knows a kind of task.

mod answer;
mod class;
mod control;
mod field;
mod frame;
mod outcome;
mod practice;
#[cfg(test)]
mod tests;

pub use answer::answer_page;
pub use class::class_page;
pub use frame::is_page;
pub use practice::practice_page;
