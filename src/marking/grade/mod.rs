//! Verdicts and points. Nothing here knows a kind of task, and nothing here words feedback.

mod adjustment;
mod grader;
mod judge;
mod marks;
mod near_miss;
mod own_working;
mod prose;
mod right_ways;
mod submission;
mod task;
mod verdict;

pub use adjustment::{Adjustment, adjusted_total};
pub use grader::{Accept, Grader};
pub use marks::{Mark, Marks, MarksFile, MarksLock, Offer, Record, Selection, Worth};
pub use marks::{exact_points, percentage};
pub use near_miss::{Nearness, is_near};
pub use own_working::own_values;
pub use prose::{find_ideas, is_keyword_list};
pub use right_ways::right_outcomes;
pub use submission::{Line, Submission};
pub use task::{TaskMarks, mark_task};
pub use verdict::{ByHand, Marked, Review, RubricItem, Verdict};
