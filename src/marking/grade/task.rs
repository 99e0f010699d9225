//! Marking one task: each answer gets the first verdict that fits.

use super::judge::Judge;
use super::prose::matched_share;
use super::verdict::{Marked, Review, Verdict};
use crate::engine::math::Number;
use crate::engine::sheet::Task;
use crate::engine::working::Method;
use crate::marking::answers::{Answer, shows_working};

#[derive(Clone, Debug)]
pub struct TaskMarks {
    /// Which of the task's versions of the givens it was marked against.
    pub printing: usize,
    /// One for each asked key.
    pub answers: Vec<Marked>,
    /// Whether points were cut because no working is shown.
    pub bare: bool,
}

impl TaskMarks {
    pub fn points(&self) -> Number {
        self.answers.iter().map(|marked| marked.points).sum()
    }

    /// The most that a teacher's decisions could still add.
    pub fn pending(&self, task: &Task) -> Number {
        let open = self
            .answers
            .iter()
            .zip(&task.main().asked)
            .filter(|(marked, _)| marked.verdict.is_pending());
        open.map(|(marked, asked)| asked.points - marked.points).sum()
    }

    fn merit(&self) -> (Number, Number, usize) {
        let correct =
            self.answers.iter().filter(|marked| marked.verdict == Verdict::Correct).count();
        (self.points(), self.answers.iter().filter_map(|marked| marked.suggested).sum(), correct)
    }
}

/// Marks against each version of the givens, and keeps the best. Missing answers are blank.
pub fn mark_task(task: &Task, mut answers: Vec<Answer>) -> TaskMarks {
    answers.resize(task.main().asked.len(), Answer::default());
    let others: Vec<_> = (1..task.printings.len())
        .map(|printing| mark_printing(task, printing, answers.clone()))
        .collect();
    let printed = mark_printing(task, 0, answers);
    others
        .into_iter()
        .fold(printed, |best, next| if next.merit() > best.merit() { next } else { best })
}

fn mark_printing(task: &Task, index: usize, answers: Vec<Answer>) -> TaskMarks {
    let printing = &task.printings[index];
    let keys = printing.asked.iter().map(|asked| &asked.key);
    let bare = task.wants_working() && !shows_working(keys.zip(&answers));
    let correct_share = if bare { task.rules.without_working } else { Number::ONE };
    // A slip never earns more than the right answer would have.
    let follow_share = task.rules.follow_through.min(correct_share);

    let unmarked = |answer| Marked {
        answer,
        verdict: Verdict::Blank,
        points: Number::ZERO,
        suggested: None,
        mistakes: Vec::new(),
        comment: None,
        by_hand: None,
    };
    let mut answers: Vec<Marked> = answers.into_iter().map(unmarked).collect();
    let mut judge = Judge::new(printing, &task.rules);
    for (step, asked_at) in printing.working.steps.iter().zip(&printing.asked_at) {
        let Some(at) = *asked_at else {
            judge.advance(step, None, false);
            continue;
        };
        let (marked, most) = (&mut answers[at], printing.asked[at].points);
        let judged = judge.judge(step, at, &marked.answer);
        (marked.verdict, marked.mistakes) = (judged.verdict, judged.mistakes);
        // Being near a value earns no more than hitting it would have.
        let near_share = if judged.builds_on_slip { follow_share } else { correct_share };
        judge.advance(step, marked.answer.value(), marked.verdict == Verdict::Correct);
        match (marked.verdict, &step.method) {
            (Verdict::Correct, _) if bare => marked.points = most * correct_share,
            (Verdict::Correct, _) => marked.points = most,
            (Verdict::FollowThrough, _) => marked.points = most * follow_share,
            (Verdict::NearMiss, _) => {
                marked.points =
                    most * (task.rules.near_miss.share() * correct_share).min(near_share);
            }
            (Verdict::NeedsReview(Review::NearMiss), _) => {
                marked.suggested = Some(most * near_share)
            }
            (Verdict::NeedsReview(Review::Unanchored), _) => {
                marked.suggested = Some(most * follow_share)
            }
            (Verdict::NeedsReview(Review::Prose), Method::Prose(ideas)) => {
                marked.suggested =
                    matched_share(ideas, &marked.answer.typed).map(|share| most * share);
            }
            _ => {}
        }
    }
    TaskMarks { printing: index, answers, bare }
}
