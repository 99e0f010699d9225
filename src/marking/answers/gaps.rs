//! What `check` warns of and grading takes in its stride: blanks, and what is not there at all.

use super::answer_file::AnswerFile;
use super::outline::{Outline, TaskOutline};
use super::value::{Answer, shows_working};
use crate::base::diagnostic::Diagnostic;
use crate::base::message::{all_of, code, message};

impl AnswerFile {
    pub fn warn_of_gaps(&mut self, outline: &Outline) {
        let mut gaps = Vec::new();
        for (at, (task, answers)) in outline.tasks.iter().zip(&self.tasks).enumerate() {
            gaps.extend(blank_keys(task, answers));
            gaps.extend(missing_keys(task, answers));
            gaps.extend(self.lack_of_working(at, task));
        }
        if self.tasks.iter().flatten().all(|answer| answer.span.is_none()) {
            gaps.push(Diagnostic::error(message!("no_answers")).hint(message!("no_answers_fix")));
        }
        if let Some(why) = &self.unusable
            && self.problems.iter().all(|problem| problem.message != why.message)
        {
            gaps.push(why.clone().hint(message!("sheet_as_answers_fix")));
        }
        if self.members.is_empty() {
            gaps.push(Diagnostic::warning(message!("no_members")).hint(message!("no_members_fix")));
        }
        self.problems.append(&mut gaps);
    }

    fn lack_of_working(&self, at: usize, task: &TaskOutline) -> Option<Diagnostic> {
        let answers = &self.tasks[at];
        let first = answers.iter().find(|answer| answer.value().is_some())?;
        if !task.wants_working || shows_working(task.keys.iter().zip(answers)) {
            return None;
        }
        let mut warning = Diagnostic::warning(message!("no_working", task = &task.id));
        warning.span.clone_from(&first.span);
        let working: Vec<String> =
            task.keys.iter().filter(|key| key.is_working()).map(|key| code(&key.name)).collect();
        warning = warning.hint(if working.is_empty() {
            message!("no_working_calculate")
        } else {
            message!("no_working_fix", keys = all_of(working))
        });
        if let Some((_, comment)) = self.commented_working.iter().find(|(task, _)| *task == at) {
            warning = warning
                .hint(message!("no_working_comment", line = self.file.line_of(comment.start)));
        }
        Some(warning)
    }
}

/// The names of the blank keys that have a line in the file, or of those that have none.
fn blanks(task: &TaskOutline, answers: &[Answer], has_line: bool) -> Vec<String> {
    let keyed = task.keys.iter().zip(answers);
    let blank = keyed.filter(|(_, answer)| answer.is_blank() && answer.span.is_some() == has_line);
    blank.map(|(key, _)| code(&key.name)).collect()
}

fn blank_keys(task: &TaskOutline, answers: &[Answer]) -> Option<Diagnostic> {
    let span =
        answers.iter().filter(|answer| answer.is_blank()).find_map(|answer| answer.span.clone())?;
    let keys = all_of(blanks(task, answers, true));
    let problem = match task.id.as_str() {
        "" => message!("blank_keys", keys = keys),
        id => message!("blank_keys_in_task", keys = keys, task = id),
    };
    Some(Diagnostic::warning(problem).at(span).hint(message!("blank_keys_fix")))
}

fn missing_keys(task: &TaskOutline, answers: &[Answer]) -> Option<Diagnostic> {
    let missing = Some(blanks(task, answers, false)).filter(|missing| !missing.is_empty())?;
    let problem = if answers.iter().all(|answer| answer.span.is_none()) {
        message!("missing_task", task = &task.id, keys = all_of(missing))
    } else {
        message!("missing_keys", task = &task.id, keys = all_of(missing))
    };
    Some(Diagnostic::warning(problem).hint(message!("missing_keys_fix")))
}
