//! One graded submission.

use std::borrow::Cow;
use std::sync::Arc;

use super::{Adjustment, Marked, TaskMarks, adjusted_total};
use crate::base::diagnostic::{Diagnostic, Finding};
use crate::base::message::Message;
use crate::engine::math::Number;
use crate::engine::sheet::{Asked, Printing, Sheet, Task};

#[derive(Clone)]
pub struct Submission {
    pub id: String,
    /// What its feedback calls the person or team.
    pub name: String,
    pub source: String,
    pub members: Vec<String>,
    /// The sheet with the numbers that it was marked against.
    pub sheet: Arc<Sheet>,
    /// One for each task of the sheet.
    pub tasks: Vec<TaskMarks>,
    /// About the file, for student and teacher.
    pub problems: Vec<Finding>,
    /// About this submission beside others, for the teacher only.
    pub facts: Vec<Message>,
    /// Why nothing was marked automatically. It is among the problems too.
    pub held: Option<Diagnostic>,
    pub adjustments: Vec<Adjustment>,
}

/// One answer with all that it was marked against.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub task: &'a Task,
    pub marks: &'a TaskMarks,
    pub printing: &'a Printing,
    /// Its place among the task's asked keys.
    pub at: usize,
    pub asked: &'a Asked,
    pub marked: &'a Marked,
}

impl TaskMarks {
    pub fn line<'a>(&'a self, task: &'a Task, at: usize) -> Line<'a> {
        let printing = &task.printings[self.printing];
        let (asked, marked) = (&printing.asked[at], &self.answers[at]);
        Line { task, marks: self, printing, at, asked, marked }
    }

    pub fn lines<'a>(&'a self, task: &'a Task) -> impl Iterator<Item = Line<'a>> {
        (0..self.answers.len()).map(move |at| self.line(task, at))
    }

    /// All that was typed for the task, which is what a mark for the whole of it is about.
    pub fn typed(&self, task: &Task) -> String {
        let given = self.lines(task).filter(|line| !line.marked.answer.typed.is_empty());
        let text =
            |line: Line<'_>| format!("{} = {}", line.asked.key.name, line.marked.answer.typed);
        given.map(text).collect::<Vec<_>>().join("\n")
    }
}

impl Submission {
    pub fn by_task(&self) -> impl Iterator<Item = (&Task, &TaskMarks)> {
        self.sheet.tasks.iter().map(|task| &**task).zip(&self.tasks)
    }

    pub fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        self.by_task().flat_map(|(task, marks)| marks.lines(task))
    }

    /// The points of the tasks, before any adjustment.
    pub fn earned(&self) -> Number {
        self.tasks.iter().map(TaskMarks::points).sum()
    }

    /// Exact, with adjustments; a penalty takes it no lower than zero.
    pub fn points(&self) -> Number {
        adjusted_total(self.earned(), &self.adjustments)
    }

    /// The most that a teacher's decisions could still add.
    pub fn pending(&self) -> Number {
        let open: Number = self.by_task().map(|(task, marks)| marks.pending(task)).sum();
        if self.adjustments.is_empty() {
            return open;
        }
        let at_best = adjusted_total(self.earned() + open, &self.adjustments);
        (at_best - self.points()).max(Number::ZERO)
    }

    /// Why it is held, until a teacher has given all its marks.
    pub fn still_held(&self) -> Option<&Diagnostic> {
        self.held.as_ref().filter(|_| self.pending() > Number::ZERO)
    }

    /// This submission, to write its feedback from; see [`Sheet::scratch`].
    pub fn scratch(&self) -> Cow<'_, Self> {
        match self.sheet.variant {
            Some(_) => Cow::Owned(Self { sheet: self.sheet.scratch(), ..self.clone() }),
            None => Cow::Borrowed(self),
        }
    }

    /// This submission as it counts for one member, who has adjustments of their own.
    pub fn adjusted(&self, own: &[Adjustment]) -> Self {
        let mut personal = self.clone();
        personal.adjustments.extend_from_slice(own);
        personal.work_out_shares();
        personal
    }

    pub(super) fn work_out_shares(&mut self) {
        for at in 0..self.adjustments.len() {
            self.adjustments[at].points = self.adjustments[at].amount(self.earned());
        }
    }

    /// Everything that the teacher should know about it.
    pub fn remarks(&self) -> impl Iterator<Item = Finding> {
        let facts = self.facts.iter().map(|fact| Diagnostic::note(fact.clone()).into());
        self.problems.iter().cloned().chain(facts)
    }
}
