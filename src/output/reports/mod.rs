//! Worksheets, solutions, feedback and class tables as a `Document`, or as JSON. It knows no kind of task.

mod answer_table;
mod asked_keys;
mod check;
mod class_report;
mod class_table;
mod feedback;
pub mod json;
mod remarks;
mod results;
pub mod review;
mod solution;
mod steps;
#[cfg(test)]
mod tests;
mod worksheet;

pub use check::check;
pub use class_report::report;
pub use class_table::{class_table, concerns};
pub use feedback::feedback;
pub use results::{comment, results};
pub use solution::{calculation, solution, solved};
pub use steps::{chain, worked};
pub use worksheet::{conventions, posed, preamble, worksheet};

use crate::base::message::{Language, Message, message};
use crate::engine::document::{Block, Document, Figure, Inline, markdown};
use crate::engine::sheet::{Sheet, Task};

/// The blocks under the sheet's header, with their pictures. `what` is the kind of paper.
pub fn document(sheet: &Sheet, what: impl Into<Message>, mut blocks: Vec<Block>) -> Document {
    let subtitle = match &sheet.variant {
        Some(variant) => {
            message!(
                "paper_for_team",
                paper = what.into(),
                team = &variant.id,
                code = &variant.code
            )
        }
        None => what.into(),
    };
    sheet.illustrate(&mut blocks);
    Document {
        language: sheet.language,
        title: sheet.title.clone(),
        subtitle: subtitle.worded(sheet.language),
        course: sheet.course.clone(),
        institution: sheet.institution.clone(),
        logo: sheet.logo_image(),
        blocks,
    }
}

pub fn task_heading(task: &Task, aside: String, language: Language) -> Block {
    Block::Heading {
        level: 1,
        text: vec![Inline::text(format!("{} {}", task.id, task.title.worded(language)))],
        aside: Some(aside),
    }
}

/// The teacher's words, and the givens.
fn question(task: &Task, language: Language) -> Vec<Block> {
    [markdown(&task.text_in(language)), task.main().givens.question(language)].concat()
}

/// Each caption names the task, which may have begun on an earlier page.
fn captioned(task: &Task, mut figures: Vec<Figure>) -> Vec<Figure> {
    for figure in &mut figures {
        figure.caption = format!("{}: {}", task.id, figure.caption);
    }
    figures
}

/// A single plot stands beside the givens, so that a short task takes little of a page.
/// Other figures, such as a graph, are givens themselves and come before what is `asked`.
fn with_figures(givens: Vec<Block>, mut figures: Vec<Figure>, asked: Vec<Block>) -> Vec<Block> {
    match &figures[..] {
        [] => [givens, asked].concat(),
        [only] if only.is_plot() => {
            vec![Block::Beside([givens, asked].concat(), figures.remove(0))]
        }
        _ => [givens, vec![Block::Figures(figures)], asked].concat(),
    }
}
