//! What `check` warns of and grading takes in its stride: blanks, and what is not there at all.

use super::{AnswerFile, Outline};
use crate::base::diagnostic::Diagnostic;
use crate::base::names::listed;

impl AnswerFile {
    pub fn warn_of_gaps(&mut self, outline: &Outline) {
        let mut gaps = Vec::new();
        for (task, answers) in outline.tasks.iter().zip(&self.tasks) {
            let keys = |in_file: bool| {
                let blank =
                    task.keys.iter().zip(answers).filter(|(_, answer)| {
                        answer.is_blank() && answer.span.is_some() == in_file
                    });
                listed(blank.map(|(key, _)| format!("`{}`", key.name)), "and")
            };
            let (blank, missing) = (keys(true), keys(false));
            let place =
                if task.id.is_empty() { String::new() } else { format!(" in task {}", task.id) };
            if let Some(span) = answers
                .iter()
                .filter(|answer| answer.is_blank())
                .find_map(|answer| answer.span.clone())
            {
                gaps.push(
                    Diagnostic::warning(format!("blank{place}: {blank}"))
                        .at(span)
                        .hint("a blank answer earns no points"),
                );
            }
            if !missing.is_empty() {
                let whole = answers.iter().all(|answer| answer.span.is_none());
                let message = if whole {
                    format!("task {} is missing, with {missing}", task.id)
                } else {
                    format!("missing{place}: {missing}")
                };
                gaps.push(Diagnostic::warning(message).hint("copy the lines from the template"));
            }
        }
        if self.tasks.iter().flatten().all(|answer| answer.span.is_none()) {
            gaps.push(
                Diagnostic::error("this file holds no answers")
                    .hint("start from the template, and write each answer as `key = \"…\"`"),
            );
        }
        if let Some(why) = self
            .unusable
            .as_ref()
            .filter(|why| self.problems.iter().all(|problem| problem.message.english() != **why))
        {
            gaps.push(Diagnostic::error(why).hint("name the answer file"));
        }
        if self.members.is_empty() {
            gaps.push(
                Diagnostic::warning("no members are named")
                    .hint("write `members = [\"Your Name\"]` at the top"),
            );
        }
        self.problems.append(&mut gaps);
    }
}
