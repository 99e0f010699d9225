//! From an answer file to a graded submission: find its numbers, mark it, apply the teacher's decisions.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Marked, Marks, Review, Submission, Verdict, mark_task};
use crate::base::diagnostic::{Diagnostic, File, Finding, excerpt};
use crate::base::message::{Message, message};
use crate::engine::math::Number;
use crate::engine::sheet::{Sheet, VariantLabel, Variants};
use crate::marking::answers::{AnswerFile, Outline};

/// Which suggestions a teacher takes as marks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Accept {
    #[default]
    None,
    FullMarks,
    All,
}

pub struct Grader {
    pub sheet: Arc<Sheet>,
    pub variants: Option<Variants>,
    pub marks: Marks,
    pub accept: Accept,
    outline: Outline,
}

impl Grader {
    pub fn new(sheet: Arc<Sheet>, variants: Option<Variants>) -> Self {
        Self {
            outline: Outline::of(&sheet),
            sheet,
            variants,
            marks: Marks::default(),
            accept: Accept::None,
        }
    }

    pub fn read(&self, file: File) -> AnswerFile {
        AnswerFile::read(file, &self.outline)
    }

    /// `team` is the id under which it was issued its numbers, if the roster gives it another.
    /// `answers` is `Err` with the reason if what was handed in must be looked at by a person.
    pub fn grade(
        &self,
        id: &str,
        team: Option<&str>,
        source: &str,
        answers: Result<AnswerFile, Diagnostic>,
    ) -> Submission {
        let (file, unopened) =
            answers.map_or_else(|why| (AnswerFile::default(), Some(why)), |file| (file, None));
        let mut problems: Vec<Finding> =
            file.problems.iter().map(|problem| file.file.finding(problem)).collect();
        let mut facts = Vec::new();
        let numbers = self.numbers_for(team.unwrap_or(id), &file, &mut facts);
        // With nothing filled in, it does not matter whose numbers they would have been.
        let unplaced = numbers.clone().err().filter(|_| file.is_filled()).map(Diagnostic::error);
        let held = unopened.or(file.unusable).or(unplaced);
        if let Some(why) = held
            .as_ref()
            .filter(|why| !problems.iter().any(|problem| problem.diagnostic.message == why.message))
        {
            problems.insert(0, why.clone().into());
        }
        let issued = numbers.unwrap_or(&self.sheet);
        let sheet = issued.scratch();
        let mut answers = file.tasks.into_iter();
        let tasks = sheet
            .tasks
            .iter()
            .map(|task| mark_task(task, answers.next().unwrap_or_default()))
            .collect();
        let mut submission = Submission {
            id: id.into(),
            name: id.into(),
            source: source.into(),
            members: file.members,
            sheet,
            tasks,
            problems,
            facts,
            held,
            adjustments: Vec::new(),
        };
        if submission.held.is_some() {
            hold(&mut submission);
        }
        let comments = file
            .commented_working
            .iter()
            .map(|(task, span)| (*task, file.file.line_of(span.start)));
        tell_of_lost_working(&mut submission, comments.collect());
        self.apply_decisions(&mut submission);
        submission.sheet = Arc::clone(issued);
        submission
    }

    /// Applies the marks and accepted suggestions to a submission that was graded without any.
    pub fn apply_decisions(&self, submission: &mut Submission) {
        self.marks.apply(submission);
        self.settle(submission);
        submission.work_out_shares();
    }

    /// The sheet with this submission's numbers, or why they are not known.
    fn numbers_for(
        &self,
        team: &str,
        file: &AnswerFile,
        facts: &mut Vec<Message>,
    ) -> Result<&Arc<Sheet>, Message> {
        let Some(variants) = &self.variants else {
            if file.variant.is_none() && !self.sheet.varies() {
                return Ok(&self.sheet);
            }
            return Err(message!(
                "variants_missing",
                file = self.sheet.companion("variants").display()
            ));
        };
        let own = variants.issued_to(team);
        let Some(code) = &file.variant else {
            return match own[..] {
                [only] => Ok(&only.sheet),
                [] => Err(message!("no_variant_named")),
                _ => Err(message!("no_variant_of_several")),
            };
        };
        let Some(variant) = variants.with_code(code) else {
            return Err(match own.last() {
                Some(own) => {
                    message!("variant_not_own", code = excerpt(code), own = &own.label.code)
                }
                None => message!("variant_unknown", code = excerpt(code)),
            });
        };
        let VariantLabel { id, code } = &variant.label;
        if !own.is_empty() && id != team {
            facts.push(message!("variant_of_other_team", code = code, team = id));
        } else if variant.replaced {
            facts.push(message!("variant_was_replaced", code = code));
        }
        Ok(&variant.sheet)
    }

    /// Applies `full_marks`, and the suggestions that the teacher accepts.
    fn settle(&self, submission: &mut Submission) {
        for (task, marks) in submission.sheet.tasks.iter().zip(&mut submission.tasks) {
            for (asked, marked) in task.main().asked.iter().zip(&mut marks.answers) {
                let open = matches!(
                    marked.verdict,
                    Verdict::NeedsReview(
                        Review::Prose | Review::Unanchored | Review::NearMiss | Review::Equivalent
                    )
                );
                let accepted = |suggested: &Number| {
                    open && (self.accept == Accept::All
                        || (self.accept == Accept::FullMarks && *suggested == asked.points))
                };
                if task.full_marks {
                    marked.points = asked.points;
                } else if let Some(suggested) = marked.suggested().filter(accepted) {
                    (marked.verdict, marked.points) = (Verdict::Marked, suggested);
                }
            }
        }
    }
}

/// Where a task lost points for showing no working, a person may see some that the grader cannot.
/// `comments` holds the line of a calculation in a comment, by task.
fn tell_of_lost_working(submission: &mut Submission, comments: HashMap<usize, usize>) {
    for (at, (task, marks)) in submission.sheet.tasks.iter().zip(&submission.tasks).enumerate() {
        let earns =
            |marked: &Marked| matches!(marked.verdict, Verdict::Correct | Verdict::FollowThrough);
        if !marks.bare || task.full_marks || !marks.answers.iter().any(earns) {
            continue;
        }
        let working = || marks.lines(task).filter(|line| line.asked.key.is_working());
        let unread = working().find(|line| line.marked.verdict.is_pending());
        let wrong = working().find(|line| line.marked.verdict == Verdict::Wrong);
        if let Some(&line) = comments.get(&at) {
            submission.facts.push(message!("working_in_comment", task = &task.id, line = line));
        } else if let Some(line) = unread {
            let key = &*line.asked.key.name;
            submission.facts.push(message!("working_unreadable", task = &task.id, key = key));
        } else if let Some(line) = wrong {
            let key = &*line.asked.key.name;
            submission.facts.push(message!("working_leads_nowhere", task = &task.id, key = key));
        }
    }
}

fn hold(submission: &mut Submission) {
    for marks in &mut submission.tasks {
        marks.bare = false;
        for marked in marks
            .answers
            .iter_mut()
            .filter(|marked| marked.verdict != Verdict::NeedsReview(Review::Manual))
        {
            (marked.verdict, marked.points, marked.suggested) =
                (Verdict::NeedsReview(Review::Held), Number::ZERO, None);
            (marked.mistakes, marked.faults) = (Vec::new(), None);
        }
    }
}
