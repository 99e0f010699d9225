//! The worked solution.

use std::collections::HashSet;

use super::answer_table::answer_table;
use super::asked_keys::lettered_choices;
use super::{captioned, document, question, steps, task_heading, with_figures};
use crate::base::message::{Language, Message, all_of, message};
use crate::engine::document::{Block, Document, Figure, Inline, markdown};
use crate::engine::math::Number;
use crate::engine::sheet::{Asked, Sheet, Task};
use crate::engine::working::{Chalk, Key, Method, Tolerance, Working};

pub fn solution(sheet: &Sheet) -> Document {
    let language = sheet.language;
    let mut blocks = Vec::new();
    for task in &sheet.tasks {
        let heading = task_heading(task, task.points.in_points().worded(language), language);
        let givens = task.main().givens.question(language);
        // At the end, a figure would stand above the next heading and seem to belong to that.
        let figures = captioned(task, figures(task, language));
        let posed = with_figures(givens, figures, lettered_choices(task, language));
        blocks
            .push(Block::Group([vec![heading], markdown(&task.text_in(language)), posed].concat()));
        blocks.extend(worked(task, true, language));
    }
    document(sheet, message!("worked_solution"), blocks)
}

/// One problem that belongs to no sheet, and so has no id or points.
pub fn calculation(task: &Task, language: Language) -> Document {
    Document {
        language,
        title: task.title.worded(language),
        subtitle: message!("worked_solution").worded(language),
        blocks: [question(task, language), solved(task, false, language)].concat(),
        ..Document::default()
    }
}

/// The solution without the question. Only `on_sheet` does it name the task and its points.
pub fn solved(task: &Task, on_sheet: bool, language: Language) -> Vec<Block> {
    let figures = figures(task, language);
    let figures = if on_sheet { captioned(task, figures) } else { figures };
    let mut blocks = Vec::from_iter((!figures.is_empty()).then_some(Block::Figures(figures)));
    blocks.extend(worked(task, on_sheet, language));
    blocks
}

fn figures(task: &Task, language: Language) -> Vec<Figure> {
    task.main().givens.figures(Some(&task.main().working), language)
}

fn worked(task: &Task, on_sheet: bool, language: Language) -> Vec<Block> {
    let (printing, tolerance) = (task.main(), &task.rules.tolerance);
    let working = &printing.working;
    let needed = working.needed_for(printing.asked.iter().map(|asked| asked.step));
    let remark = |remark: Message| Block::remark(remark.worded(language));
    if printing.asked.iter().any(|asked| asked.doubt.is_some()) {
        return vec![remark(message!("remark_unvouched"))];
    }
    let mut blocks = Vec::new();
    // Rounds that are left to their table are all in it, whether they are asked for or not.
    let is_folded = folded(working, tolerance);
    let any_is_folded = working.keyed().any(|(at, _, _)| needed[at] && is_folded[at]);
    let in_table = |at: usize| printing.asked_at[at].is_some() || (any_is_folded && needed[at]);
    let rounds = working.keyed().filter(|&(at, key, _)| key.row.is_some() && in_table(at));
    let unasked = |(step, key, _): (usize, &Key, _)| Asked {
        key: key.clone(),
        step,
        points: Number::ZERO,
        doubt: None,
    };
    let mut rounds: Vec<Asked> = rounds.map(unasked).collect();
    for (at, key, step) in working.keyed() {
        if !steps::run(working, at).any(|part| needed[part]) {
            continue;
        }
        // A step after the rounds builds on values that only their table shows.
        if any_is_folded && key.row.is_none() && rounds.last().is_some_and(|last| last.step < at) {
            blocks.extend(results(task, rounds.iter().collect(), true, on_sheet, language));
            rounds.clear();
        }
        match &step.method {
            _ if is_folded[at] => {}
            Method::Manual => {
                if step.model.is_some() {
                    blocks.push(Block::heading(
                        2,
                        message!("solution_manual_model").worded(language),
                    ));
                    blocks.extend(steps::model(step, language));
                }
                blocks.push(remark(message!("solution_manual")));
            }
            Method::Prose(ideas) => {
                let mut worked = steps::worked(working, at, tolerance, language);
                if !ideas.is_empty() {
                    let ideas = all_of(ideas.iter().map(|idea| &idea.says));
                    worked.push(remark(message!("solution_ideas", ideas = ideas)));
                }
                blocks.push(Block::Group(worked));
            }
            _ => blocks.extend(steps::worked(working, at, tolerance, language)),
        }
    }
    let is_result = |asked: &&Asked| {
        asked.key.row.is_none() && (!asked.key.is_working() || asked.points > Number::ZERO)
    };
    if task.is_computed() {
        let asked = rounds.iter().chain(printing.asked.iter().filter(is_result)).collect();
        blocks.extend(results(
            task,
            asked,
            any_is_folded && !rounds.is_empty(),
            on_sheet,
            language,
        ));
    }
    if task.full_marks {
        blocks.push(remark(message!("solution_full_marks")));
    } else if task.printings.len() > 1 {
        blocks.push(remark(message!("solution_other_printings")));
    }
    for scene in &task.scenes {
        blocks.extend(scene.blocks(language));
    }
    blocks
}

/// For each step, whether a solution leaves it out: its kind allows that, and an earlier round has
/// shown the ways that its decisions go.
fn folded(working: &Working, tolerance: &Tolerance) -> Vec<bool> {
    let (chalk, mut ways_shown) = (Chalk::new(working, None, tolerance), HashSet::new());
    let mut is_folded = vec![false; working.steps.len()];
    for (at, key, step) in working.keyed() {
        let ways: Vec<Vec<bool>> = steps::run(working, at).map(|part| chalk.ways(part)).collect();
        let is_new = ways_shown.insert((key.stem(), ways.concat()));
        is_folded[at] = step.folded && !is_new;
    }
    is_folded
}

fn results(
    task: &Task,
    asked: Vec<&Asked>,
    any_is_folded: bool,
    with_points: bool,
    language: Language,
) -> Option<Block> {
    let result =
        |asked: &Asked| steps::result(task.main().step(asked), &task.rules.tolerance, language);
    let mut table = answer_table(asked.iter().copied(), Some(&result), language)?;
    // The last column holds the points, unless the keys repeat.
    if !with_points
        && asked.iter().all(|asked| asked.key.row.is_none())
        && let Block::Table(table) = &mut table
    {
        table.remove_column(2);
    }
    let mut lead = vec![Inline::strong(message!("solution_results").worded(language))];
    if any_is_folded {
        lead.extend([
            Inline::text(" "),
            Inline::text(message!("solution_folded").worded(language)),
        ]);
    }
    Some(Block::Group(vec![Block::Paragraph(lead), table]))
}
