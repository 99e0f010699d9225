//! What becomes of one answer.

use crate::base::message::Message;
use crate::engine::math::Number;
use crate::engine::working::Diagnosis;
use crate::marking::answers::Answer;

/// What is decided about one answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// Nothing was written.
    Blank,
    /// The text has no single reading, so a person must decide.
    Unreadable,
    /// A person must decide, for this reason.
    NeedsReview(Review),
    /// It is within the tolerance.
    Correct,
    /// It follows correctly from the student's own earlier slip.
    FollowThrough,
    /// It earns the share that the sheet gives to near misses.
    NearMiss,
    /// It was read, and is none of the above.
    Wrong,
    /// By the teacher.
    Marked,
    /// Some of its parts earn their share: entries of a table, names of a set, picks of a search.
    Partly,
}

/// Why a person must decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Review {
    /// It is an answer in words.
    Prose,
    /// The task is marked by hand.
    Manual,
    /// The key is given with different values.
    Conflict,
    /// It follows from earlier answers, but none of those looks like a slip.
    Unanchored,
    /// It is nearly right or miscopied, and the sheet leaves that to a person.
    NearMiss,
    /// It is blank, but text that reached no key might be its answer.
    Stray,
    /// It is wrong, but text below it that reached no key may correct it.
    Afterthought,
    /// It is wrong, but would be right if its decimal mark set off thousands.
    Thousands,
    /// The whole submission is held.
    Held,
    /// The teacher marked another text, or out of other points.
    StaleMark,
    /// Two marks for it give different points.
    MarksDisagree,
    /// It may be a right value in another form, such as an angle in radians, or follows from one.
    Equivalent,
    /// The right answer cannot be computed with certainty.
    Unvouched,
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
            Self::NearMiss => "near_miss",
            Self::Partly => "partly",
            Self::Wrong => "wrong",
            Self::Marked => "marked",
        }
    }

    /// Whether it waits for a person.
    pub fn is_pending(self) -> bool {
        matches!(self, Self::Unreadable | Self::NeedsReview(_))
    }
}

impl Marked {
    pub fn suggested(&self) -> Option<Number> {
        self.suggested.as_deref().copied()
    }

    /// Whatever it earns.
    pub fn is_near_miss(&self) -> bool {
        self.mistakes.first().is_some_and(Diagnosis::is_near_miss)
    }
}

#[derive(Clone, Debug)]
pub struct Marked {
    pub answer: Answer,
    pub verdict: Verdict,
    pub points: Number,
    /// What few answers have is boxed, since a class keeps all its marks in memory.
    pub(super) suggested: Option<Box<Number>>,
    /// For a wrong answer, each misconception that gives it; the first names the mistake.
    pub mistakes: Vec<Diagnosis>,
    /// Which of its parts are wrong. It may give a right answer away.
    pub faults: Option<Box<Message>>,
    /// The teacher's, for the student.
    pub comment: Option<String>,
    pub by_hand: Option<Box<ByHand>>,
}

/// What a mark from the marks file leaves beside its points.
#[derive(Clone, Debug)]
pub struct ByHand {
    /// The grader's verdict.
    pub overruled: Verdict,
    pub items: Vec<RubricItem>,
    /// Whether the points are only this key's share of one mark for the task.
    pub is_whole_task: bool,
}

/// A sentence for the student, with the points that it gains or loses.
#[derive(Clone, Debug)]
pub struct RubricItem {
    pub id: String,
    pub says: Message,
    pub points: Number,
}

impl Marked {
    /// The items of the rubric that the teacher ticked.
    pub fn items(&self) -> &[RubricItem] {
        self.by_hand.as_ref().map_or(&[], |by_hand| &by_hand.items)
    }

    pub fn is_marked_whole(&self) -> bool {
        self.by_hand.as_ref().is_some_and(|by_hand| by_hand.is_whole_task)
    }

    /// The verdict as it was before a teacher's mark.
    pub fn graders_verdict(&self) -> Verdict {
        self.by_hand.as_ref().map_or(self.verdict, |by_hand| by_hand.overruled)
    }
}
