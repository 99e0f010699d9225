//! What a teacher needs beside an answer in order to mark it.

use super::{question, remarks, steps};
use crate::base::diagnostic::{excerpt, printable};
use crate::base::message::{Language, Message, message};
use crate::engine::document::{Block, Inline, Table, markdown, sentence};
use crate::engine::math::Number;
use crate::engine::sheet::Task;
use crate::engine::working::{Method, Response};
use crate::marking::answers::Read;
use crate::marking::grade::{Line, Review, Submission, TaskMarks, Verdict};
use crate::marking::grade::{is_keyword_list, own_values};

pub use remarks::{adjustment, label};

/// A long trajectory shows this many answers before and after the one being marked.
const NEIGHBOURS: usize = 12;

/// The task as this student had it, and the right answer to one key or, with none, to all.
pub fn reference(submission: &Submission, task: usize, key: Option<usize>) -> Vec<Block> {
    let (sheet, marks) = (&submission.sheet, &submission.tasks[task]);
    let (task, language) = (&sheet.tasks[task], sheet.language);
    let mut blocks = question(task, language);
    if !remarks::has_known_numbers(submission, task) {
        blocks.push(Block::remark(message!("finding_unknown_numbers").english()));
    }
    if marks.printing > 0 {
        blocks.push(Block::remark(message!("finding_other_printing").english()));
        blocks.extend(task.printings[marks.printing].givens.question(language));
    }
    let is_shown = |line: &Line<'_>| match key {
        Some(key) => line.at == key,
        None => line.asked.points > Number::ZERO,
    };
    for line in marks.lines(task).filter(is_shown).take(2 * NEIGHBOURS) {
        if remarks::is_computed(&line) {
            blocks
                .extend(key.map(|_| Block::heading(2, message!("review_column_right").english())));
            let (working, tolerance) = (&line.printing.working, &task.rules.tolerance);
            blocks.extend(steps::worked(working, line.asked.step, tolerance, language));
        } else if let Some(model) = remarks::model(&line, language) {
            blocks.push(Block::heading(2, message!("review_model").english()));
            blocks.extend(markdown(&model));
        }
    }
    sheet.illustrate(&mut blocks);
    blocks
}

/// The choice that a reason is given for.
pub fn justified<'a>(line: &Line<'a>) -> Option<Line<'a>> {
    let before = line.marks.line(line.task, line.at.checked_sub(1)?);
    let is_reason = line.asked.key.is_prose() && !before.asked.key.is_prose();
    is_reason.then_some(before)
}

/// Why the grader left this answer to a person, or what it made of it. `line` has no marks applied.
pub fn finding(line: &Line<'_>) -> Vec<Block> {
    let english = Language::english();
    let said = |message: Message| Block::Paragraph(sentence(&message, english));
    let marked = line.marked;
    let mut blocks = vec![said(match (marked.verdict, &marked.answer.read) {
        (Verdict::Unreadable, Read::Unreadable(failure)) => {
            message!("finding_unreadable", why = &failure.why)
        }
        (Verdict::NeedsReview(Review::Prose), _) => {
            let Method::Prose(ideas) = &line.printing.step(line.asked).method else {
                return Vec::new();
            };
            let has_matches = marked.suggested().is_some_and(|points| points > Number::ZERO);
            if !has_matches || !is_keyword_list(ideas, &marked.answer.typed) {
                return Vec::new();
            }
            message!("finding_keywords")
        }
        (Verdict::NeedsReview(Review::Manual), _) => message!("finding_manual"),
        (Verdict::NeedsReview(Review::Conflict), _) => message!("finding_conflict"),
        (Verdict::NeedsReview(Review::NearMiss), _) => message!("finding_near_miss"),
        (Verdict::NeedsReview(Review::Stray), _) => message!("finding_stray"),
        (Verdict::NeedsReview(Review::Afterthought), _) => {
            let text = marked.answer.afterthought.as_deref().unwrap_or_default();
            message!("finding_afterthought", text = Inline::Code(text.into()))
        }
        (Verdict::NeedsReview(Review::Thousands), _) => message!("finding_thousands"),
        (Verdict::NeedsReview(Review::Held), _) => message!("finding_held"),
        (Verdict::NeedsReview(Review::Unanchored), _) => message!("finding_unanchored"),
        _ => {
            let points = marked.points.in_points();
            message!("finding_verdict", verdict = label(line, english), points = points)
        }
    })];
    if !marked.mistakes.is_empty() {
        blocks.push(said(message!("finding_student_is_told", words = remarks::mistakes(line))));
    }
    if marked.verdict == Verdict::NeedsReview(Review::Unanchored) {
        let own = own_values(line.printing, |at| &line.marks.answers[at].answer);
        let (working, step) = (&line.printing.working, line.asked.step);
        blocks.extend(steps::chain(
            working,
            step,
            Some(&own),
            &line.task.rules.tolerance,
            Language::english(),
        ));
    }
    blocks
}

/// The answers that bear on this one, beside the right ones.
pub fn context(line: &Line<'_>) -> Option<Block> {
    let lines: Vec<Line<'_>> = match line.asked.key.response {
        Response::Mark => return None,
        Response::Prose => vec![justified(line)?],
        _ => {
            let is_near = |other: &Line<'_>| other.at.abs_diff(line.at) <= NEIGHBOURS;
            line.marks.lines(line.task).filter(is_near).collect()
        }
    };
    is_filled(line.marks).then(|| beside_the_right_answers(&lines, Some(line.at)))
}

/// All the answers to a task beside the right ones, and then its prose in full.
pub fn whole_task(task: &Task, marks: &TaskMarks) -> Vec<Block> {
    if !is_filled(marks) {
        return Vec::new();
    }
    let lines: Vec<Line<'_>> = marks.lines(task).collect();
    let mut blocks = vec![beside_the_right_answers(&lines, None)];
    for Line { asked, marked, .. } in lines {
        if asked.key.is_prose() && !marked.answer.typed.is_empty() {
            blocks.push(Block::Paragraph(vec![Inline::strong(asked.key.label().english())]));
            blocks.push(Block::Quote(marked.answer.typed.clone()));
        }
    }
    blocks
}

fn is_filled(marks: &TaskMarks) -> bool {
    marks.answers.iter().any(|marked| !marked.answer.typed.is_empty())
}

fn beside_the_right_answers(lines: &[Line<'_>], current: Option<usize>) -> Block {
    let titles = [
        message!("review_column_step"),
        message!("review_column_typed"),
        message!("review_column_right"),
        message!("review_column_verdict"),
    ];
    let mut table = Table::new(titles.map(|title| title.english()));
    for line in lines {
        let name = steps::with_unit(line.asked.key.label(), &line.asked.key).english();
        let name = if current == Some(line.at) { Inline::strong(name) } else { Inline::Text(name) };
        let verdict = label(line, Language::english());
        table.rows.push(vec![vec![name], typed(line), vec![right_answer(line)], vec![verdict]]);
    }
    Block::Table(table)
}

/// What was typed for a key, on one line.
pub fn typed(line: &Line<'_>) -> Vec<Inline> {
    let answer = &line.marked.answer;
    match answer.read {
        Read::Stray => remarks::stray_text(line, Language::english()),
        _ if answer.typed.is_empty() => Vec::new(),
        _ if line.asked.key.is_prose() => vec![Inline::Text(excerpt(&answer.typed))],
        _ => vec![Inline::Code(printable(&excerpt(&answer.typed)))],
    }
}

/// Empty where there is no single right answer.
pub fn right_answer(line: &Line<'_>) -> Inline {
    if remarks::is_computed(line) {
        remarks::right_answer(line, Language::english())
    } else {
        Inline::text("")
    }
}
