//! Putting a teacher's marks in the place of the grader's verdicts.

use super::Marks;
use super::mark::{Mark, Worth};
use super::rubric::Obstacle;
use crate::base::message::{Message, message};
use crate::engine::math::Number;
use crate::engine::sheet::Task;
use crate::marking::grade::{
    ByHand, Line, Marked, Review, RubricItem, Submission, TaskMarks, Verdict,
};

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
        for (&(at, key), marks) in &decisions.marks {
            let (task, graded) = (&*sheet.tasks[at], &mut tasks[at]);
            let Some(key) = key else {
                match self.rule_on_task(id, at, task, graded) {
                    Ok(ruling) => spread(ruling, task, graded),
                    Err(Obstacle { review, why }) => {
                        facts.push(message!("task_mark_not_applied", task = &task.id, why = why));
                        for marked in &mut graded.answers {
                            reopen(marked, review);
                        }
                    }
                }
                continue;
            };
            if !self.of(id, at, None).is_empty() {
                continue;
            }
            let line = graded.line(task, key);
            match self.rule(marks, &line.marked.answer.typed, Some(&line)) {
                Ok(ruling) => overrule(&mut graded.answers[key], ruling, false),
                Err(Obstacle { review, why }) => {
                    let (name, task) = (&*line.asked.key.name, &task.id);
                    facts.push(message!("mark_not_applied", key = name, task = task, why = why));
                    reopen(&mut graded.answers[key], review);
                }
            }
        }
    }

    /// Why the marks for this answer, or with no key for its whole task, are not applied.
    pub fn obstacle(&self, graded: &Submission, at: usize, key: Option<usize>) -> Option<Message> {
        let (task, marks) = (&*graded.sheet.tasks[at], self.of(&graded.id, at, key));
        let ruling = match key {
            _ if marks.is_empty() => return None,
            None => self.rule_on_task(&graded.id, at, task, &graded.tasks[at]),
            Some(key) => {
                let line = graded.tasks[at].line(task, key);
                self.rule(marks, &line.marked.answer.typed, Some(&line))
            }
        };
        ruling.err().map(|obstacle| obstacle.why)
    }

    fn rule_on_task(
        &self,
        id: &str,
        at: usize,
        task: &Task,
        graded: &TaskMarks,
    ) -> Result<Ruling, Obstacle> {
        if (0..graded.answers.len()).any(|key| !self.of(id, at, Some(key)).is_empty()) {
            return Err(Obstacle { review: Review::MarksDisagree, why: message!("mark_and_keys") });
        }
        self.rule(self.of(id, at, None), &graded.typed(task), None)
    }

    /// `line` is the answer whose rubric the marks may use. A whole task has none.
    fn rule(
        &self,
        marks: &[Mark],
        typed: &str,
        line: Option<&Line<'_>>,
    ) -> Result<Ruling, Obstacle> {
        let mut agreed: Option<Ruling> = None;
        let mut comments: Vec<&str> = Vec::new();
        for mark in marks.iter().filter(|mark| mark.fits(typed)) {
            let ruling = match (&mark.worth, line) {
                (Worth::Points(points), _) => {
                    Ruling { points: *points, items: Vec::new(), comment: None }
                }
                (Worth::Items(ids), Some(line)) => {
                    let rubric = self.rubric(line);
                    let items = rubric.resolve(ids)?;
                    Ruling { points: rubric.total(&items), items, comment: None }
                }
                (Worth::Items(_), None) => continue,
            };
            match &agreed {
                Some(first) if first.points != ruling.points => {
                    let why = message!("marks_disagree");
                    return Err(Obstacle { review: Review::MarksDisagree, why });
                }
                Some(first) if !first.items.is_empty() => {}
                _ => agreed = Some(ruling),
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
