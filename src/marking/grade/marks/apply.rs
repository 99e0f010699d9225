//! Putting a teacher's marks in the place of the grader's verdicts.

use super::Marks;
use super::mark::Worth;
use super::rubric::Obstacle;
use crate::base::message::{Message, message};
use crate::engine::math::Number;
use crate::engine::sheet::Task;
use crate::marking::grade::{ByHand, Marked, Review, RubricItem, Submission, TaskMarks, Verdict};

/// What the marks for one answer or task agree on.
struct Ruling {
    points: Number,
    items: Vec<RubricItem>,
    comment: Option<String>,
}

impl Marks {
    pub fn apply(&self, submission: &mut Submission) {
        let Submission { id, sheet, tasks, facts, adjustments, .. } = submission;
        let Some(decisions) = self.by_submission.get(id) else { return };
        adjustments.clone_from(&decisions.adjustments);
        for &(at, key) in decisions.marks.keys() {
            if key.is_some() && !self.of(id, at, None).is_empty() {
                continue;
            }
            let (task, graded) = (&*sheet.tasks[at], &mut tasks[at]);
            match (self.rule(id, at, key, task, graded), key) {
                (Ok(ruling), Some(key)) => overrule(&mut graded.answers[key], ruling, false),
                (Ok(ruling), None) => spread(ruling, task, graded),
                (Err(Obstacle { review, why }), Some(key)) => {
                    let (name, task) = (&*task.main().asked[key].key.name, &task.id);
                    facts.push(message!("mark_not_applied", key = name, task = task, why = why));
                    reopen(&mut graded.answers[key], review);
                }
                (Err(Obstacle { review, why }), None) => {
                    facts.push(message!("task_mark_not_applied", task = &task.id, why = why));
                    for marked in &mut graded.answers {
                        reopen(marked, review);
                    }
                }
            }
        }
    }

    /// Why the marks for this answer, or with no key for its whole task, are not applied.
    pub fn obstacle(&self, graded: &Submission, at: usize, key: Option<usize>) -> Option<Message> {
        if self.of(&graded.id, at, key).is_empty() {
            return None;
        }
        let ruling = self.rule(&graded.id, at, key, &graded.sheet.tasks[at], &graded.tasks[at]);
        ruling.err().map(|obstacle| obstacle.why)
    }

    /// `at` is the position of `task` in the sheet.
    fn rule(
        &self,
        id: &str,
        at: usize,
        key: Option<usize>,
        task: &Task,
        graded: &TaskMarks,
    ) -> Result<Ruling, Obstacle> {
        let disagreement = |why| Err(Obstacle { review: Review::MarksDisagree, why });
        let is_marked = |key| !self.of(id, at, Some(key)).is_empty();
        if key.is_none() && (0..graded.answers.len()).any(is_marked) {
            return disagreement(message!("mark_and_keys"));
        }
        let marks = self.of(id, at, key);
        let mut agreed: Option<Ruling> = None;
        let mut comments: Vec<&str> = Vec::new();
        for mark in marks.iter().filter(|mark| mark.fits(task, graded, key)) {
            let (points, items) = match &mark.worth {
                Worth::Points(points) => (*points, Vec::new()),
                Worth::Items(ids) => {
                    let key = key.expect("a mark with items is not read without a key");
                    let rubric = self.rubric(&graded.line(task, key));
                    let items = rubric.resolve(ids)?;
                    (rubric.total(&items), items)
                }
            };
            match &agreed {
                Some(first) if first.points != points => {
                    return disagreement(message!("marks_disagree"));
                }
                Some(first) if !first.items.is_empty() => {}
                _ => agreed = Some(Ruling { points, items, comment: None }),
            }
            comments.extend(mark.comment.as_deref());
        }
        let Some(ruling) = agreed else {
            let why = if marks.iter().all(|mark| mark.outdated) {
                message!("mark_other_points")
            } else {
                message!("mark_other_answer")
            };
            return Err(Obstacle { review: Review::StaleMark, why });
        };
        comments.dedup();
        Ok(Ruling { comment: (!comments.is_empty()).then(|| comments.join("\n")), ..ruling })
    }
}

/// Each key gets the same share of its points, so that a task's points stay the sum of its keys'.
/// The comment goes to the first.
fn spread(mut ruling: Ruling, task: &Task, graded: &mut TaskMarks) {
    let share = if task.points > Number::ZERO { ruling.points / task.points } else { Number::ZERO };
    for (asked, marked) in task.main().asked.iter().zip(&mut graded.answers) {
        let (points, comment) = (asked.points * share, ruling.comment.take());
        overrule(marked, Ruling { points, items: Vec::new(), comment }, true);
    }
}

fn overrule(marked: &mut Marked, ruling: Ruling, is_whole_task: bool) {
    let by_hand = ByHand { overruled: marked.verdict, items: ruling.items, is_whole_task };
    marked.by_hand = Some(Box::new(by_hand));
    marked.verdict = Verdict::Marked;
    marked.points = ruling.points;
    marked.comment = ruling.comment;
}

fn reopen(marked: &mut Marked, review: Review) {
    marked.verdict = Verdict::NeedsReview(review);
    marked.points = Number::ZERO;
}
