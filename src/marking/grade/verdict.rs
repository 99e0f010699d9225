//! What becomes of one answer.

use crate::engine::math::Number;
use crate::engine::working::Diagnosis;
use crate::marking::answers::Answer;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Blank,
    Unreadable,
    NeedsReview(Review),
    Correct,
    FollowThrough,
    Wrong,
    /// By the teacher.
    Marked,
}

/// Why a person must decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Review {
    Prose,
    Manual,
    /// The key is given with different values.
    Conflict,
    /// It follows from earlier answers, but none of those looks like a slip.
    Unanchored,
    /// The whole submission is held.
    Held,
    /// The teacher marked another text, or out of other points.
    StaleMark,
    MarksDisagree,
}

impl Verdict {
    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Blank => "blank",
            Self::Unreadable => "unreadable",
            Self::NeedsReview(_) => "needs_review",
            Self::Correct => "correct",
            Self::FollowThrough => "follow_through",
            Self::Wrong => "wrong",
            Self::Marked => "marked",
        }
    }

    pub fn is_pending(self) -> bool {
        matches!(self, Self::Unreadable | Self::NeedsReview(_))
    }
}

#[derive(Clone, Debug)]
pub struct Marked {
    pub answer: Answer,
    pub verdict: Verdict,
    pub points: Number,
    pub suggested: Option<Number>,
    /// For a wrong answer, each misconception that gives it; the first names the mistake.
    pub mistakes: Vec<Diagnosis>,
    /// The teacher's, for the student.
    pub comment: Option<String>,
}
