//! A class at a glance: points, pending points and problems.

use super::document;
use crate::base::diagnostic::Finding;
use crate::base::names::{counted, listed};
use crate::class::{Gradebook, adjustment};
use crate::engine::document::{Block, Document, Inline, Table, inlines};
use crate::engine::math::Number;
use crate::marking::grade::Submission;

/// A sheet with more tasks than this gets no column for each.
const MOST_TASK_COLUMNS: usize = 5;
/// Of one submission's problems; its feedback and the JSON have them all.
const MOST_PROBLEMS: usize = 8;

pub fn class_table(gradebook: &Gradebook<'_>) -> Document {
    let mut blocks = vec![Block::text(summary(gradebook)), marks(gradebook)];
    blocks.extend(problems(gradebook));
    document(&gradebook.class.grader.sheet, "Marks", blocks)
}

pub(super) fn summary(gradebook: &Gradebook<'_>) -> String {
    let (sheet, submissions) = (&gradebook.class.grader.sheet, &gradebook.class.submissions);
    let waiting = submissions.iter().filter(|each| each.pending() > Number::ZERO).count();
    format!(
        "{}, out of {}; {waiting} with points pending.",
        counted(submissions.len(), "submission"),
        sheet.max_points().in_points().english()
    )
}

pub(super) fn marks(gradebook: &Gradebook<'_>) -> Block {
    let tasks = &gradebook.class.grader.sheet.tasks;
    let by_person = gradebook.class.roster.is_some();
    // Names leave no room for the tasks.
    let shown = if tasks.len() <= MOST_TASK_COLUMNS && !by_person { tasks.len() } else { 0 };
    let who: &[&str] = if by_person { &["Id", "Name", "Submission"] } else { &["Submission"] };
    let titles = who.iter().copied().chain(tasks[..shown].iter().map(|task| task.id.as_str()));
    let mut table = Table::new(titles.chain(["Adjusted", "Points", "Pending", "Problems"]))
        .numeric(who.len()..who.len() + shown + 4);
    for &row in &gradebook.rows {
        let (graded, totals) = (gradebook.submission(row), gradebook.totals(row));
        let mut cells = vec![gradebook.id(row).to_owned()];
        if by_person {
            cells.push(row.person().map_or(row.status(), |person| &person.name).into());
            cells.push(graded.map_or(row.status(), |graded| &graded.id).into());
        }
        let points = (0..shown).map(|at| graded.map(|graded| graded.tasks[at].points()));
        let points = points.chain([graded.and_then(adjustment)]);
        let points = points.chain([0, 1].map(|at| totals.map(|totals| totals[at])));
        cells.extend(points.map(|points| points.map(Number::points).unwrap_or_default()));
        let count = graded.map(|graded| concerns(graded).count()).filter(|&count| count > 0);
        cells.push(count.map(|count| count.to_string()).unwrap_or_default());
        table.row(cells.into_iter().map(Inline::Text));
    }
    Block::Table(table.without_empty_columns())
}

/// What may cost marks or needs a decision, as mere repairs do not.
pub fn concerns(submission: &Submission) -> impl Iterator<Item = Finding> {
    submission.remarks().filter(|remark| !remark.diagnostic.is_repair)
}

/// Held rows come first, and repairs last.
pub(super) fn problems(gradebook: &Gradebook<'_>) -> Vec<Block> {
    let submissions = &gradebook.class.submissions;
    let (held, marked): (Vec<_>, Vec<_>) = submissions.iter().partition(|each| each.held.is_some());
    let listed_for = |all: Vec<&Submission>| all.into_iter().flat_map(concerns_of).collect();
    let repairs =
        |each: &Submission| each.problems.iter().filter(|found| found.diagnostic.is_repair).count();
    let repaired = submissions.iter().filter(|each| repairs(each) > 0);
    let repaired: Vec<String> =
        repaired.map(|each| format!("{} ({})", each.id, repairs(each))).collect();

    let mut blocks = Vec::new();
    let lists: [(&str, Vec<Vec<Inline>>); 4] = [
        ("Held for you to look at", listed_for(held)),
        ("Problems", listed_for(marked)),
        ("Roster", gradebook.notes.iter().map(|note| inlines(note)).collect()),
        (
            "Nothing handed in",
            gradebook.missing().into_iter().map(|who| vec![Inline::Text(who)]).collect(),
        ),
    ];
    for (title, items) in lists.into_iter().filter(|(_, items)| !items.is_empty()) {
        blocks.extend([Block::heading(1, title), Block::bullets(items)]);
    }
    if !repaired.is_empty() {
        let text = format!(
            "Slips of typing were repaired, at no cost, in {}: {}. The feedback lists each.",
            counted(repaired.len(), "submission"),
            listed(&repaired, "and")
        );
        blocks.extend([Block::heading(1, "Repairs"), Block::text(text)]);
    }
    blocks
}

fn concerns_of(submission: &Submission) -> Vec<Vec<Inline>> {
    let mut said: Vec<Finding> = concerns(submission).collect();
    // The reason for holding a row, and facts, which no feedback shows, are never left out.
    let is_vital = |remark: &Finding| {
        submission.facts.contains(&remark.diagnostic.message)
            || submission.held.as_ref().is_some_and(|why| remark.diagnostic.message == why.message)
    };
    let (all, mut seen) = (said.len(), 0);
    said.retain(|remark| {
        seen += 1;
        seen <= MOST_PROBLEMS || is_vital(remark)
    });
    let mut said: Vec<String> = said.iter().map(|remark| remark.sentence().english()).collect();
    if said.len() < all {
        said.push(format!("{} more, which its feedback lists", all - said.len()));
    }
    let lead = [Inline::strong(&submission.id), Inline::text(": ")];
    said.iter().map(|remark| [&lead[..], &inlines(remark)].concat()).collect()
}
