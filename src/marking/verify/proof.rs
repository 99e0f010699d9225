//! Grades the model answers and the blank template, through the same reader as a student's file.

use std::sync::Arc;

use crate::base::diagnostic::{Diagnostic, File};
use crate::base::message::{Message, message};
use crate::engine::math::Number;
use crate::engine::sheet::Sheet;
use crate::marking::answers::{AnswerFile, Outline, filled_template, template};
use crate::marking::grade::mark_task;

/// The answer file of a student who gets everything right and shows the working.
pub fn model_answers(sheet: &Sheet) -> String {
    filled_template(sheet, |task, asked| {
        let value = &task.main().step(asked).value;
        let text = asked.key.sort().map_or_else(|| value.typed_text(), |sort| sort.typed(value));
        let as_calculation = task.wants_working() && asked.key.is_numeric() && value.is_linear();
        let is_finite = value.components().iter().all(Number::is_finite);
        if as_calculation && is_finite { format!("1 * ({text})") } else { text }
    })
}

pub fn failures(sheet: &Arc<Sheet>) -> Vec<Diagnostic> {
    let outline = Outline::of(sheet);
    let read = |text: String| AnswerFile::read(File::new("", text), &outline).tasks;
    let mut failures = Vec::new();
    for ((task, model), blank) in
        sheet.tasks.iter().zip(read(model_answers(sheet))).zip(read(template(sheet)))
    {
        let fail = |problem: Message, hint: Message| {
            Diagnostic::error(problem).at(task.span.clone()).hint(hint)
        };
        let marks = mark_task(task, model);
        let computed = marks
            .lines(task)
            .filter(|line| line.asked.key.sort().is_some() && line.asked.doubt.is_none());
        if let Some(line) = computed.into_iter().find(|line| line.marked.points < line.asked.points)
        {
            let (key, verdict) = (&*line.asked.key.name, line.marked.verdict.name());
            let problem =
                message!("model_not_correct", task = &task.id, key = key, verdict = verdict);
            failures.push(fail(problem, message!("model_not_correct_fix")));
        }
        if mark_task(task, blank).points() > Number::ZERO {
            failures.push(fail(
                message!("blank_earns_points", task = &task.id),
                message!("blank_earns_points_fix"),
            ));
        }
    }
    failures
}
