//! What a teacher needs beside an answer in order to mark it.

use super::{question, remarks, steps};
use crate::base::diagnostic::{excerpt, printable};
use crate::engine::document::{Block, Inline, PLACES, Table, inlines, markdown};
use crate::engine::working::{Method, Shape};
use crate::marking::answers::Read;
use crate::marking::grade::{Line, Review, Verdict, own_values};

pub use remarks::label;

/// A long trajectory shows this many answers before and after the one being marked.
const NEIGHBOURS: usize = 12;

/// The task as this student had it, and the right answer to this key.
pub fn reference(line: &Line<'_>) -> Vec<Block> {
    let step = line.printing.step(line.asked);
    let mut blocks = question(line.task, Default::default());
    if line.marks.printing > 0 {
        blocks.push(Block::remark("This submission fits another printing of the givens best:"));
        blocks.extend(line.printing.givens.question(Default::default()));
    }
    match step.method {
        Method::Manual => {}
        Method::Prose(_) => {
            blocks.push(Block::heading(2, "Model answer"));
            blocks.extend(markdown(step.value.words().unwrap_or_default()));
        }
        Method::Formula(_) | Method::Stated => {
            blocks.push(Block::heading(2, "Right answer"));
            let (working, tolerance) = (&line.printing.working, &line.task.rules.tolerance);
            blocks.extend(steps::worked(working, line.asked.step, tolerance, Default::default()));
        }
    }
    blocks
}

/// The choice that a reason is given for.
pub fn justified<'a>(line: &Line<'a>) -> Option<Line<'a>> {
    let before = line.marks.lines(line.task).nth(line.at.checked_sub(1)?)?;
    (line.asked.key.shape == Shape::Prose && before.asked.key.shape != Shape::Prose)
        .then_some(before)
}

/// Why the grader left this answer to a person, or what it made of it. `line` has no marks applied.
pub fn finding(line: &Line<'_>) -> Vec<Block> {
    let said = |text: &str| vec![Block::Paragraph(inlines(text))];
    match (line.marked.verdict, &line.marked.answer.read) {
        (Verdict::Unreadable, Read::Unreadable(failure)) => {
            said(&format!("This could not be read: {}.", failure.why.english()))
        }
        (Verdict::NeedsReview(Review::Prose), _) => Vec::new(),
        (Verdict::NeedsReview(Review::Manual), _) => said("This task is handed in separately."),
        (Verdict::NeedsReview(Review::Conflict), _) => {
            said("The file gives this key more than once, with different values.")
        }
        (Verdict::NeedsReview(Review::Held), _) => {
            said("Nothing in this submission was marked automatically.")
        }
        (Verdict::NeedsReview(Review::Unanchored), _) => {
            let own = own_values(line.printing, |at| &line.marks.answers[at].answer);
            let chain = steps::chain(&line.printing.working, line.asked.step, Some(&own), PLACES);
            let why = "This follows from the earlier answers, but none of those is right or a \
                known slip. The numbers may be invented, or another team's.";
            [said(why), chain].concat()
        }
        _ => {
            let points = line.marked.points.in_points().english();
            let mut words = vec![Inline::text("The grader's verdict: "), label(line)];
            words.push(Inline::text(format!(", {points}. ")));
            words.extend(
                line.marked.mistakes.first().into_iter().flat_map(|s| inlines(&s.says.english())),
            );
            vec![Block::Paragraph(words)]
        }
    }
}

/// The answers that bear on this one, beside the right ones.
pub fn context(line: &Line<'_>) -> Option<Block> {
    let lines: Vec<Line<'_>> = match line.asked.key.shape {
        Shape::Mark => return None,
        Shape::Prose => vec![justified(line)?],
        _ => line.marks.lines(line.task).filter(|l| l.at.abs_diff(line.at) <= NEIGHBOURS).collect(),
    };
    if line.marks.answers.iter().all(|marked| marked.answer.is_blank()) {
        return None;
    }
    let mut table = Table::new(["Step", "Typed", "Right answer", "Verdict"]);
    for other in lines {
        let (name, typed) =
            (other.asked.key.label().english(), excerpt(&other.marked.answer.typed));
        table.row([
            if other.at == line.at { Inline::strong(name) } else { Inline::Text(name) },
            if typed.is_empty() { Inline::text("") } else { Inline::Code(printable(&typed)) },
            right_answer(&other),
            label(&other),
        ]);
    }
    Some(Block::Table(table))
}

/// Empty where there is no single right answer.
pub fn right_answer(line: &Line<'_>) -> Inline {
    let step = line.printing.step(line.asked);
    match step.method {
        Method::Formula(_) | Method::Stated => {
            steps::result(step, &line.task.rules.tolerance, Default::default())
        }
        Method::Prose(_) | Method::Manual => Inline::text(""),
    }
}
