//! Worksheets, solutions, feedback and class tables as a `Document`, or as JSON. It knows no kind of task.

mod answer_table;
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
pub use solution::{calculation, solution};
pub use steps::chain;
pub use worksheet::worksheet;

use crate::base::message::Language;
use crate::engine::document::{Block, Document, Figure, Inline, markdown};
use crate::engine::sheet::{Sheet, Task};

fn document(sheet: &Sheet, what: &str, blocks: Vec<Block>) -> Document {
    let subtitle = match &sheet.variant {
        Some(variant) => format!("{what} for {} (variant {})", variant.id, variant.code),
        None => what.into(),
    };
    Document {
        language: sheet.language,
        title: sheet.title.clone(),
        subtitle,
        course: sheet.course.clone(),
        blocks,
        ..Document::default()
    }
}

fn task_heading(task: &Task, aside: String, language: Language) -> Block {
    Block::Heading {
        level: 1,
        text: vec![Inline::text(format!("{} {}", task.id, task.title.worded(language)))],
        aside: Some(aside),
    }
}

/// The teacher's words, and the givens.
fn question(task: &Task, language: Language) -> Vec<Block> {
    [markdown(&task.text), task.main().givens.question(language)].concat()
}

/// A figure may land on the page after its question, so its caption names the task.
fn figures(task: Option<&Task>, mut figures: Vec<Figure>) -> Option<Block> {
    if let Some(task) = task {
        figures
            .iter_mut()
            .for_each(|figure| figure.caption = format!("{}: {}", task.id, figure.caption));
    }
    (!figures.is_empty()).then_some(Block::Figures(figures))
}
