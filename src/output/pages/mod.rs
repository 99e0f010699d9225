//! Pages for students. Each is one HTML file that works from disk, and none knows a kind of task.

mod answer;
mod answers;
mod class;
mod control;
mod field;
mod frame;
mod outcome;
mod practice;
mod stages;
#[cfg(test)]
mod tests;
mod ways;

pub use answer::answer_page;
pub use class::class_page;
pub use frame::is_page;
pub use practice::practice_page;
