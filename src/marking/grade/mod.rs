//! Verdicts and points. Nothing here knows a kind of task, and nothing here words feedback.

mod grader;
mod marks;
mod marks_file;
mod own_working;
mod prose;
mod submission;
mod task;
mod verdict;

pub use grader::{Accept, Grader};
pub use marks::{Adjustment, Mark, Marks};
pub use marks_file::{MarksFile, MarksLock, Record, Target, exact_points};
pub use own_working::own_values;
pub use submission::{Line, Submission};
pub use task::{TaskMarks, find_ideas, mark_task};
pub use verdict::{Marked, Review, Verdict};
