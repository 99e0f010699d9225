//! Marking one task: each answer gets the first verdict that fits.

use super::judge::{Fault, Judge, Judgement};
use super::prose::matched_share;
use super::verdict::{Marked, Review, Verdict};
use crate::engine::math::Number;
use crate::engine::sheet::{Asked, Printing, Task};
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
        (self.points(), self.answers.iter().filter_map(Marked::suggested).sum(), correct)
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
    let mut judge = Judge::new(printing, &task.rules);
    // An `also_accept` may have its steps in another order than its keys.
    let mut judgements: Vec<Judgement> = answers.iter().map(|_| Verdict::Blank.into()).collect();
    for (step, asked_at) in printing.working.steps.iter().zip(&printing.asked_at) {
        let answered = asked_at.and_then(|at| {
            judgements[at] = judge.judge(step, at, &answers[at]);
            Some((answers[at].value()?, judgements[at].fault))
        });
        judge.advance(step, answered);
    }

    let bare = task.wants_working() && !has_working(printing, &answers, &judgements);
    let rates = Rates::of(task, bare);
    let marked = |((answer, judged), asked): ((Answer, Judgement), &Asked)| {
        let suggested = match &printing.step(asked).method {
            Method::Prose(ideas) if judged.verdict == Verdict::NeedsReview(Review::Prose) => {
                matched_share(ideas, &answer.typed)
            }
            _ => rates.suggested(&judged),
        };
        let names_mistake =
            !judged.follows || judged.verdict == Verdict::NeedsReview(Review::NearMiss);
        Marked {
            answer,
            verdict: judged.verdict,
            points: asked.points * rates.earned(&judged),
            suggested: suggested.map(|share| Box::new(asked.points * share)),
            mistakes: if names_mistake { judged.mistakes } else { Vec::new() },
            faults: judged.shares.and_then(|shares| shares.faults).map(Box::new),
            comment: None,
            by_hand: None,
        }
    };
    let answers = answers.into_iter().zip(judgements).zip(&printing.asked).map(marked).collect();
    TaskMarks { printing: index, answers, bare }
}

/// A line of working that is plainly wrong counts only if something follows from it.
fn has_working(printing: &Printing, answers: &[Answer], judgements: &[Judgement]) -> bool {
    let leads_somewhere = |at: usize| {
        let is_plainly_wrong =
            judgements[at].verdict == Verdict::Wrong && judgements[at].mistakes.is_empty();
        !is_plainly_wrong || judgements[at..].iter().any(|later| later.follows)
    };
    let lines = printing.asked.iter().map(|asked| &asked.key).zip(answers).enumerate();
    let counting = lines.filter(|&(at, (key, _))| !key.is_working() || leads_somewhere(at));
    shows_working(counting.map(|(_, line)| line))
}

/// The shares of its points that an answer earns in one task.
struct Rates<'a> {
    task: &'a Task,
    correct: Number,
    following: Number,
}

impl<'a> Rates<'a> {
    /// A slip never earns more than the right answer would have.
    fn of(task: &'a Task, bare: bool) -> Self {
        let correct = if bare { task.rules.without_working } else { Number::ONE };
        Self { task, correct, following: task.rules.follow_through.min(correct) }
    }

    fn earned(&self, judged: &Judgement) -> Number {
        let near = || self.task.rules.near_miss.share() * self.correct;
        let by_verdict = match judged.verdict {
            Verdict::Correct => return self.correct,
            Verdict::FollowThrough if judged.fault == Fault::NearMiss => self.following.max(near()),
            Verdict::FollowThrough => self.following,
            Verdict::NearMiss => near().min(self.at_best(judged)),
            Verdict::Wrong | Verdict::Partly => Number::ZERO,
            _ => return Number::ZERO,
        };
        self.at_least(by_verdict, judged)
    }

    fn suggested(&self, judged: &Judgement) -> Option<Number> {
        let Verdict::NeedsReview(Review::NearMiss | Review::Unanchored | Review::Equivalent) =
            judged.verdict
        else {
            return None;
        };
        let is_unanchored = judged.verdict == Verdict::NeedsReview(Review::Unanchored);
        Some(
            self.at_least(
                if is_unanchored { self.following } else { self.at_best(judged) },
                judged,
            ),
        )
    }

    /// Being near a value earns no more than hitting it would have.
    fn at_best(&self, judged: &Judgement) -> Number {
        if judged.fault == Fault::Slip { self.following } else { self.correct }
    }

    /// The share, or what the answer's parts or the `credit` for its mistake earn if that is more.
    fn at_least(&self, share: Number, judged: &Judgement) -> Number {
        let of_parts =
            judged.shares.iter().map(|it| it.right * self.correct + it.following * self.following);
        let shown = self
            .task
            .credit
            .iter()
            .filter(|(id, _)| judged.mistakes.iter().any(|it| *it.id == **id));
        of_parts.chain(shown.map(|&(_, credit)| credit.min(self.correct))).fold(share, Number::max)
    }
}
