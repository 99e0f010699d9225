//! What an answer file earns.

use std::fmt;

use super::answer::Answer;
use super::problem::Problem;
use super::report::Report;
use crate::marking::grade::{Line, Submission, Verdict};
use crate::output::reports::{self, json};

/// One marked answer file.
pub struct Graded(pub(super) Submission);

/// An answer with its verdict and its points.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MarkedAnswer {
    /// What was typed, and how it was read.
    pub answer: Answer,
    /// Whether it is right, or why a person must decide.
    pub verdict: Verdict,
    /// The id of the named mistake that gives this answer, such as `not_normalised`.
    pub mistake: Option<String>,
    /// What it has earned, unrounded.
    pub points: f64,
    /// What it is worth.
    pub max_points: f64,
    /// The points that the grader suggests to the teacher.
    pub suggested: Option<f64>,
    /// The teacher's comment.
    pub comment: Option<String>,
}

impl Graded {
    /// The points earned so far, unrounded.
    pub fn points(&self) -> f64 {
        self.0.points().to_f64()
    }

    /// The most that a teacher's decisions could still add.
    pub fn pending(&self) -> f64 {
        self.0.pending().to_f64()
    }

    /// The names that the file lists.
    pub fn members(&self) -> &[String] {
        &self.0.members
    }

    /// Every key that the sheet asks for, in its order.
    pub fn answers(&self) -> Vec<MarkedAnswer> {
        let marked = |Line { task, asked, marked, .. }: Line<'_>| MarkedAnswer {
            answer: Answer::new(&task.id, &asked.key.name, &marked.answer),
            verdict: marked.verdict,
            mistake: marked.mistakes.first().map(|mistake| mistake.id.to_string()),
            points: marked.points.to_f64(),
            max_points: asked.points.to_f64(),
            suggested: marked.suggested().map(|points| points.to_f64()),
            comment: marked.comment.clone(),
        };
        self.0.lines().map(marked).collect()
    }

    /// What the teacher should know about the file.
    pub fn problems(&self) -> Vec<Problem> {
        let (source, language) = (&self.0.source, self.0.sheet.language);
        self.0.remarks().map(|finding| Problem::new(source, &finding, language)).collect()
    }

    /// The feedback for the student, with the right working.
    pub fn feedback(&self) -> Report {
        let json =
            json::to_bytes(&json::grades(&self.0.sheet, std::slice::from_ref(&self.0), true));
        Report { document: reports::feedback(&self.0, true), json }
    }
}

impl fmt::Debug for Graded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Graded")
            .field("id", &self.0.id)
            .field("points", &self.points())
            .field("pending", &self.pending())
            .field("answers", &self.answers())
            .field("problems", &self.problems())
            .finish_non_exhaustive()
    }
}
