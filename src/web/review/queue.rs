//! What there is to decide, by question, with equal answers together.

use std::collections::HashMap;

use super::desk::Desk;
use super::prose::ideas;
use super::subject::Subject;
use crate::engine::sheet::Task;
use crate::marking::grade::{Line, Review, Verdict};
use crate::output::reports::review::justified;

/// Answers that one decision marks. Never empty.
pub struct Group {
    pub subjects: Vec<Subject>,
    pub pending: bool,
}

impl Group {
    pub fn first(&self) -> Subject {
        self.subjects[0]
    }
}

/// One key of a task, or the task as a whole, with all that needs or has a mark. Never empty.
pub struct Question {
    pub groups: Vec<Group>,
}

impl Question {
    pub fn pending(&self) -> usize {
        self.groups.iter().filter(|group| group.pending).map(|group| group.subjects.len()).sum()
    }

    /// Where to go on with it.
    pub fn start(&self) -> Subject {
        self.groups.iter().find(|group| group.pending).unwrap_or(&self.groups[0]).first()
    }

    pub fn is_of(&self, subject: Subject) -> bool {
        let own = self.groups[0].first();
        (own.task, own.key) == (subject.task, subject.key)
    }
}

pub struct Queue {
    pub questions: Vec<Question>,
}

impl Queue {
    pub fn of(desk: &Desk) -> Self {
        let mut questions = Vec::new();
        for (at, task) in desk.sheet().tasks.iter().enumerate() {
            for key in 0..task.main().asked.len() {
                questions.push(Question { groups: answers(desk, at, key) });
            }
            questions.push(Question { groups: whole_tasks(desk, at) });
        }
        questions.retain(|question| !question.groups.is_empty());
        Self { questions }
    }

    pub fn groups(&self) -> impl Iterator<Item = &Group> {
        self.questions.iter().flat_map(|question| &question.groups)
    }

    pub fn total(&self) -> usize {
        self.groups().map(|group| group.subjects.len()).sum()
    }

    pub fn pending(&self) -> usize {
        self.questions.iter().map(Question::pending).sum()
    }

    /// After the last comes the first.
    pub fn question_after(&self, subject: Subject) -> Option<&Question> {
        let own = self.questions.iter().position(|question| question.is_of(subject))?;
        self.questions[own + 1..].iter().chain(&self.questions[..own]).next()
    }

    /// The answers that a decision on this one marks.
    pub fn marked_with(&self, subject: Subject, alone: bool) -> Vec<Subject> {
        let group = self.groups().find(|group| !alone && group.subjects.contains(&subject));
        group.map_or(vec![subject], |group| group.subjects.clone())
    }

    /// The pending answers in the order of going on from this one, round to those before it.
    pub fn pending_from(&self, subject: Subject) -> Vec<Subject> {
        let mut groups: Vec<&Group> = self.groups().collect();
        let own = groups.iter().position(|group| group.subjects.contains(&subject));
        groups.rotate_left(own.unwrap_or(0));
        groups.into_iter().filter(|group| group.pending).map(Group::first).collect()
    }
}

/// A held submission's task takes one mark, unless the teacher has begun to mark its keys.
fn is_decided_whole(desk: &Desk, subject: Subject) -> bool {
    let is_held = desk.submission(subject).held.is_some();
    let has_keys = desk.task(subject).1.answers.len() > 1;
    desk.has_whole_mark(subject)
        || (is_held && has_keys && desk.keyed_marks(subject).next().is_none())
}

fn whole_tasks(desk: &Desk, task: usize) -> Vec<Group> {
    let mut groups = Vec::new();
    for submission in 0..desk.submissions().len() {
        let subject = Subject { submission, task, key: None };
        if desk.is_markable(subject) && is_decided_whole(desk, subject) {
            groups.push(Group { subjects: vec![subject], pending: desk.is_pending(subject) });
        }
    }
    groups
}

fn answers(desk: &Desk, task: usize, key: usize) -> Vec<Group> {
    let subject = |submission| Subject { submission, task, key: Some(key) };
    let is_listed = |subject: Subject| {
        let verdict = desk.task(subject).1.answers[key].verdict;
        (verdict.is_pending() || verdict == Verdict::Marked)
            && desk.is_markable(subject)
            && !is_decided_whole(desk, subject)
    };
    let (mut groups, mut known) = (Vec::<Group>::new(), HashMap::new());
    if !(0..desk.submissions().len()).map(subject).any(is_listed) {
        return groups;
    }
    for subject in desk.order(task, key).iter().copied().map(subject) {
        if !is_listed(subject) {
            continue;
        }
        let at = match Sameness::of(desk, subject) {
            Some(sameness) => *known.entry(sameness).or_insert(groups.len()),
            None => groups.len(),
        };
        match groups.get_mut(at) {
            Some(group) => group.subjects.push(subject),
            None => {
                groups.push(Group { subjects: vec![subject], pending: desk.is_pending(subject) })
            }
        }
    }
    groups
}

/// All that a teacher could go by in marking an answer.
#[derive(PartialEq, Eq, Hash)]
struct Sameness {
    /// Teams with their own numbers each have their own task.
    task: *const Task,
    printing: usize,
    answers: Vec<String>,
    /// An answer that was marked apart from its equals stays apart.
    standing: String,
}

impl Sameness {
    /// `None` for an answer that must be looked at by itself.
    fn of(desk: &Desk, subject: Subject) -> Option<Self> {
        let line = desk.automatic_line(subject)?;
        if let Verdict::NeedsReview(Review::StaleMark | Review::MarksDisagree) =
            desk.line(subject)?.marked.verdict
        {
            return None;
        }
        let answers = match line.marked.verdict {
            // What stands for a blank key may be the name of a photo.
            Verdict::NeedsReview(Review::Manual | Review::Held | Review::Stray) => return None,
            Verdict::NeedsReview(Review::Prose) => {
                let words = one_line(&line.marked.answer.typed).to_lowercase();
                justified(&line).map(chosen).into_iter().chain([words]).collect()
            }
            _ if ideas(&line).is_some() => return None,
            _ => line.marks.lines(line.task).map(evenly_spaced).collect(),
        };
        let (task, printing) = (std::ptr::from_ref(line.task), line.marks.printing);
        Some(Self { task, printing, answers, standing: desk.standing(subject) })
    }
}

fn chosen(choice: Line<'_>) -> String {
    match choice.marked.answer.value().and_then(|value| value.words()) {
        Some(option) => option.into(),
        None => evenly_spaced(choice),
    }
}

/// The values of a conflict stay on a line each.
fn evenly_spaced(line: Line<'_>) -> String {
    line.marked.answer.typed.lines().map(one_line).collect::<Vec<_>>().join("\n")
}

fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
