//! A class at a glance: points, pending points and problems.

use super::document;
use crate::document::{Block, Document, Inline, Table, inlines};
use crate::grade::Submission;
use crate::math::Number;
use crate::sheet::Sheet;
use crate::source::names::counted;

/// A sheet with more tasks than this gets no column for each.
const MOST_TASK_COLUMNS: usize = 5;

pub fn class_table(sheet: &Sheet, submissions: &[Submission]) -> Document {
    let shown = if sheet.tasks.len() <= MOST_TASK_COLUMNS { sheet.tasks.len() } else { 0 };
    let ids = sheet.tasks[..shown].iter().map(|task| task.id.as_str());
    let mut table =
        Table::new(["Submission"].into_iter().chain(ids).chain(["Points", "Pending", "Problems"]))
            .numeric(1..shown + 4);
    for submission in submissions {
        let points = submission.tasks[..shown]
            .iter()
            .map(|marks| marks.points())
            .chain([submission.points(), submission.pending()]);
        let cells = points.map(Number::points).chain([submission.remarks().count().to_string()]);
        table.row([submission.id.clone()].into_iter().chain(cells).map(Inline::Text));
    }
    let waiting =
        submissions.iter().filter(|submission| submission.pending() > Number::ZERO).count();
    let summary = format!(
        "{}, out of {}; {waiting} with points pending.",
        counted(submissions.len(), "submission"),
        sheet.max_points().in_points()
    );
    let mut blocks = vec![Block::text(summary), Block::Table(table)];
    let problems: Vec<Vec<Inline>> = submissions
        .iter()
        .flat_map(|submission| {
            submission.remarks().map(|remark| {
                [vec![Inline::strong(&submission.id), Inline::text(": ")], inlines(remark)].concat()
            })
        })
        .collect();
    if !problems.is_empty() {
        blocks.extend([Block::heading(1, "Problems"), Block::bullets(problems)]);
    }
    document(sheet, "Marks", blocks)
}
