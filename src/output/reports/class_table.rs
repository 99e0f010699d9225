//! A class at a glance: points, pending points and problems.

use super::document;
use crate::base::diagnostic::{Diagnostic, Finding, Severity};
use crate::base::message::{Language, Message, all_of, message};
use crate::class::Gradebook;
use crate::engine::document::{Block, Document, Inline, Table, sentence};
use crate::engine::math::Number;
use crate::marking::grade::Submission;

/// A sheet with more tasks than this gets no column for each.
const MOST_TASK_COLUMNS: usize = 5;
/// Of one submission's problems; its feedback and the JSON have them all.
const MOST_PROBLEMS: usize = 8;

pub fn class_table(gradebook: &Gradebook<'_>) -> Document {
    let mut blocks = vec![paragraph(summary(gradebook)), marks(gradebook)];
    blocks.extend(problems(gradebook));
    blocks.extend(repairs(gradebook));
    for_teacher(gradebook, message!("marks_title"), blocks)
}

/// Only teachers read the table and the report, so both are in English.
pub(super) fn for_teacher(
    gradebook: &Gradebook<'_>,
    what: Message,
    blocks: Vec<Block>,
) -> Document {
    Document {
        language: Language::english(),
        ..document(&gradebook.class.grader.sheet, what, blocks)
    }
}

pub(super) fn words(message: &Message) -> Vec<Inline> {
    sentence(message, Language::english())
}

pub(super) fn paragraph(message: Message) -> Block {
    Block::Paragraph(words(&message))
}

pub(super) fn heading(level: u8, title: Message) -> Block {
    Block::heading(level, title.english())
}

pub(super) fn summary(gradebook: &Gradebook<'_>) -> Message {
    let (sheet, submissions) = (&gradebook.class.grader.sheet, &gradebook.class.submissions);
    let waiting = submissions.iter().filter(|each| each.pending() > Number::ZERO).count();
    let most = sheet.max_points().in_points();
    let summary =
        message!("class_summary", count = submissions.len(), most = most, waiting = waiting);
    let lines = submissions.iter().flat_map(Submission::lines);
    match lines.filter(|line| line.marked.is_near_miss()).count() {
        0 => summary,
        count => message!("summary_with_near_misses", summary = summary, count = count),
    }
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
    for row in &gradebook.rows {
        let (graded, totals) = (row.submission(), row.totals());
        let mut cells = vec![row.id().to_owned()];
        if by_person {
            cells.push(row.person().map_or(row.status(), |person| &person.name).into());
            cells.push(graded.map_or(row.status(), |graded| &graded.id).into());
        }
        let points = (0..shown).map(|at| graded.map(|graded| graded.tasks[at].points()));
        let points = points.chain([row.adjustment()]);
        let points = points.chain([0, 1].map(|at| totals.map(|totals| totals[at])));
        cells.extend(points.map(|points| points.map(Number::points).unwrap_or_default()));
        let count = graded.map(|graded| concerns(graded).count() + graded.facts.len());
        let count = count.filter(|&count| count > 0);
        cells.push(count.map(|count| count.to_string()).unwrap_or_default());
        table.row(cells.into_iter().map(Inline::Text));
    }
    Block::Table(table.without_empty_columns())
}

/// What is wrong with the file and may cost marks. A reason for holding ends with the last mark.
pub fn concerns(submission: &Submission) -> impl Iterator<Item = &Finding> {
    let settled = submission.held.as_ref().filter(|_| submission.still_held().is_none());
    submission.problems.iter().filter(move |problem| {
        !is_harmless(problem) && settled.is_none_or(|why| why.message != problem.diagnostic.message)
    })
}

fn is_harmless(problem: &Finding) -> bool {
    problem.diagnostic.is_repair || problem.diagnostic.severity == Severity::Note
}

/// What needs the teacher's eye. Held rows come first.
pub(super) fn problems(gradebook: &Gradebook<'_>) -> Vec<Block> {
    let submissions = &gradebook.class.submissions;
    let (held, marked): (Vec<_>, Vec<_>) =
        submissions.iter().partition(|each| each.still_held().is_some());
    let listed_for = |all: Vec<&Submission>| all.into_iter().flat_map(concerns_of).collect();
    let missing = gradebook.missing().into_iter().map(|who| vec![Inline::Text(who)]);
    let lists: [(Message, Vec<Vec<Inline>>); 5] = [
        (message!("held_title"), listed_for(held)),
        (message!("problems_title"), listed_for(marked)),
        (message!("roster_title"), gradebook.notes.iter().map(words).collect()),
        (message!("missing_title"), missing.collect()),
        (message!("copies_title"), gradebook.copies.iter().map(|it| words(&it.says)).collect()),
    ];
    let mut blocks = Vec::new();
    for (title, items) in lists.into_iter().filter(|(_, items)| !items.is_empty()) {
        blocks.extend([heading(1, title), Block::bullets(items)]);
    }
    if !gradebook.copies.is_empty() {
        blocks.push(paragraph(message!("copies_caution")));
    }
    blocks
}

pub(super) fn repairs(gradebook: &Gradebook<'_>) -> Vec<Block> {
    let mut repaired = Vec::new();
    for submission in &gradebook.class.submissions {
        let count = submission.problems.iter().filter(|problem| is_harmless(problem)).count();
        if count > 0 {
            repaired.push(format!("{} ({count})", submission.id));
        }
    }
    if repaired.is_empty() {
        return Vec::new();
    }
    let text = message!("repairs_summary", count = repaired.len(), ids = all_of(repaired));
    vec![heading(1, message!("repairs_title")), Block::text(text.english())]
}

/// The reason for holding a row, and facts, which no feedback shows, are never left out.
fn concerns_of(submission: &Submission) -> Vec<Vec<Inline>> {
    let (mut said, mut left_out) = (Vec::new(), 0_usize);
    for (at, problem) in concerns(submission).enumerate() {
        let is_reason = |why: &Diagnostic| problem.diagnostic.message == why.message;
        if at < MOST_PROBLEMS || submission.held.as_ref().is_some_and(is_reason) {
            said.push(problem.sentence());
        } else {
            left_out += 1;
        }
    }
    said.extend_from_slice(&submission.facts);
    if left_out > 0 {
        said.push(message!("more_in_feedback", count = left_out));
    }
    let lead = [Inline::strong(&submission.id), Inline::text(": ")];
    said.iter().map(|message| [&lead[..], &words(message)].concat()).collect()
}
