//! The worked solution.

use super::answer_table::answer_table;
use super::{document, figures, question, steps, task_heading};
use crate::base::names::listed;
use crate::engine::document::{Block, Document, Inline};
use crate::engine::sheet::{Asked, Sheet, Task};
use crate::engine::working::Method;

pub fn solution(sheet: &Sheet) -> Document {
    let mut blocks = Vec::new();
    for task in &sheet.tasks {
        blocks.push(Block::Group(
            [vec![task_heading(task, task.points.in_points().english())], question(task)].concat(),
        ));
        blocks.extend(solved(task, true));
    }
    document(sheet, "Worked solution", blocks)
}

/// One problem that belongs to no sheet, and so has no id or points.
pub fn calculation(task: &Task) -> Document {
    Document {
        language: Default::default(),
        title: task.title.clone(),
        subtitle: "Worked solution".into(),
        blocks: [question(task), solved(task, false)].concat(),
        ..Document::default()
    }
}

fn solved(task: &Task, on_sheet: bool) -> Vec<Block> {
    let (printing, tolerance) = (task.main(), &task.rules.tolerance);
    let working = &printing.working;
    let needed = working.needed_for(printing.asked.iter().map(|asked| asked.step));
    let mut blocks = Vec::new();
    let mut folded = false;
    for (at, _, step) in working.keyed().filter(|&(at, _, _)| needed[at]) {
        match &step.method {
            _ if step.folded => folded = true,
            Method::Manual => blocks.push(Block::remark(
                "This task is handed in separately and marked by the teacher.",
            )),
            method => {
                let mut worked = steps::worked(working, at, tolerance);
                if let Method::Prose(ideas) = method {
                    let ideas = listed(ideas.iter().map(|idea| &idea.says), "and");
                    worked.extend(
                        (!ideas.is_empty())
                            .then(|| Block::remark(format!("A full answer {ideas}."))),
                    );
                    worked = vec![Block::Group(worked)];
                }
                blocks.extend(worked);
            }
        }
    }
    let result = |asked: &Asked| steps::result(printing.step(asked), tolerance);
    let results = printing.asked.iter().filter(|asked| {
        !asked.key.is_working() || asked.key.row.is_some() || asked.points > 0.into()
    });
    if let Some(mut table) = answer_table(results, Some(&result)).filter(|_| task.is_computed()) {
        if let (Block::Table(table), false) = (&mut table, on_sheet) {
            // The last column holds the points, unless the keys repeat.
            if printing.asked.iter().all(|asked| asked.key.row.is_none()) {
                table.remove_column(2);
            }
        }
        let mut lead = vec![Inline::strong("Results.")];
        lead.extend(folded.then(|| Inline::text(" Every later step goes the same way.")));
        blocks.push(Block::Group(vec![Block::Paragraph(lead), table]));
    }
    if task.full_marks {
        blocks.push(Block::remark("Everyone gets full marks for this task."));
    } else if task.printings.len() > 1 {
        blocks.push(Block::remark(
            "Answers that fit another printing of these givens are accepted too.",
        ));
    }
    blocks.extend(figures(on_sheet.then_some(task), printing.givens.figures(Some(working))));
    blocks.extend(task.scenes.iter().flat_map(|scene| scene.blocks()));
    blocks
}
