//! One graded submission.

use std::sync::Arc;

use super::{Adjustment, Marked, TaskMarks};
use crate::base::diagnostic::{Diagnostic, Finding};
use crate::base::message::Message;
use crate::engine::math::Number;
use crate::engine::sheet::{Asked, Printing, Sheet, Task};

#[derive(Clone)]
pub struct Submission {
    pub id: String,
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
    pub fn lines<'a>(&'a self, task: &'a Task) -> impl Iterator<Item = Line<'a>> {
        let printing = &task.printings[self.printing];
        let answers = printing.asked.iter().zip(&self.answers).enumerate();
        answers.map(move |(at, (asked, marked))| Line {
            task,
            marks: self,
            printing,
            at,
            asked,
            marked,
        })
    }
}

impl Submission {
    pub fn by_task(&self) -> impl Iterator<Item = (&Task, &TaskMarks)> {
        self.sheet.tasks.iter().map(|task| &**task).zip(&self.tasks)
    }

    pub fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        self.by_task().flat_map(|(task, marks)| marks.lines(task))
    }

    /// Exact, with adjustments; a penalty takes it no lower than zero.
    pub fn points(&self) -> Number {
        self.balance().max(Number::ZERO)
    }

    /// The most that a teacher's decisions could still add.
    pub fn pending(&self) -> Number {
        let open: Number = self.by_task().map(|(task, marks)| marks.pending(task)).sum();
        if self.adjustments.is_empty() {
            open
        } else {
            (self.balance() + open).max(Number::ZERO) - self.points()
        }
    }

    fn balance(&self) -> Number {
        self.tasks
            .iter()
            .map(TaskMarks::points)
            .chain(self.adjustments.iter().filter_map(|adjustment| adjustment.points))
            .sum()
    }

    /// Everything that the teacher should know about it.
    pub fn remarks(&self) -> impl Iterator<Item = Finding> {
        let facts = self.facts.iter().map(|fact| Diagnostic::note(fact.clone()).into());
        self.problems.iter().cloned().chain(facts)
    }
}
