//! What one student or team gets back.

use super::{document, remarks, steps, task_heading};
use crate::base::diagnostic::excerpt;
use crate::engine::document::{
    Block, Document, Inline, PLACES, Table, Tone, inlines, markdown, sentence,
};
use crate::engine::math::Number;
use crate::engine::sheet::Task;
use crate::engine::working::Shape;
use crate::marking::answers::Read;
use crate::marking::grade::{Line, Review, Submission, TaskMarks, Verdict, own_values};

/// A long trajectory gets this many steps worked out; the table holds the rest.
const MOST_EXPLAINED: usize = 8;

/// Without `solutions`, it shows no right answer, working, model text or idea.
pub fn feedback(submission: &Submission, solutions: bool) -> Document {
    let total = score(submission.points(), submission.sheet.max_points());
    let mut summary = vec![Inline::strong(format!("{}: {total}.", submission.id))];
    if submission.pending() > Number::ZERO {
        summary.push(Inline::text(format!(
            " Up to {} more may come from a teacher's review.",
            submission.pending().points()
        )));
    }
    let mut blocks = vec![Block::Paragraph(summary)];
    if !submission.members.is_empty() {
        blocks.push(Block::text(format!("Members: {}", submission.members.join(", "))));
    }
    for adjustment in &submission.adjustments {
        let what = adjustment.points.map_or("an extension".into(), |points| {
            format!(
                "{}{}",
                if points > Number::ZERO { "+" } else { "" },
                points.in_points().english()
            )
        });
        blocks.push(Block::text(format!("Adjustment, {what}. {}", adjustment.reason)));
    }
    if !submission.problems.is_empty() {
        let list = Block::bullets(
            submission
                .problems
                .iter()
                .map(|problem| sentence(&problem.sentence(), submission.sheet.language)),
        );
        blocks.push(Block::Callout {
            tone: Tone::Pending,
            blocks: vec![Block::text("About the file:"), list],
        });
    }
    for (task, marks) in submission.by_task() {
        blocks.push(task_heading(task, score(marks.points(), task.points), Default::default()));
        blocks.extend(task_feedback(task, marks, solutions));
    }
    document(&submission.sheet, "Feedback", blocks)
}

fn score(points: Number, out_of: Number) -> String {
    format!("{} of {}", points.points(), out_of.in_points().english())
}

fn task_feedback(task: &Task, marks: &TaskMarks, solutions: bool) -> Vec<Block> {
    let mut table = Table::new(["Step", "Your answer", "Verdict", "Points"]).numeric([3]);
    for line in marks.lines(task) {
        let points = if line.asked.points == Number::ZERO {
            "–".into()
        } else {
            format!("{} / {}", line.marked.points.points(), line.asked.points.points())
        };
        table.rows.push(vec![
            vec![Inline::Text(line.asked.key.label().english())],
            as_read(&line),
            vec![remarks::label(&line)],
            vec![Inline::Text(points)],
        ]);
    }
    let mut blocks = vec![Block::Table(table.without_empty_columns())];
    if task.full_marks {
        blocks.push(Block::remark("Everyone gets full marks for this task."));
    } else if marks.bare && marks.answers.iter().any(|marked| marked.verdict == Verdict::Correct) {
        blocks.push(Block::Callout {
            tone: Tone::Partial,
            blocks: vec![Block::text(remarks::NO_WORKING)],
        });
    }
    if marks.printing > 0 {
        blocks.push(Block::remark(
            "Your answers fit another printing of the givens best, and are marked against that.",
        ));
    }
    let first_wrong = marks.answers.iter().position(|marked| marked.verdict == Verdict::Wrong);
    let mut explained = 0;
    for line in marks.lines(task) {
        let is_first = Some(line.at) == first_wrong;
        let more = if explained < MOST_EXPLAINED || is_first {
            explanation(&line, is_first, solutions)
        } else {
            Vec::new()
        };
        explained += usize::from(!more.is_empty());
        blocks.extend(more);
        if let Some(comment) = &line.marked.comment {
            let lead = Block::Paragraph(vec![Inline::strong(format!(
                "The teacher's comment ({}):",
                line.asked.key.label().english()
            ))]);
            blocks.push(Block::Group(vec![lead, Block::Quote(comment.clone())]));
        }
    }
    blocks
}

/// What was typed, and what was made of it where that is not plain to see.
fn as_read(line: &Line<'_>) -> Vec<Inline> {
    let answer = &line.marked.answer;
    let typed = Inline::Code(excerpt(&answer.typed));
    match &answer.read {
        Read::Blank => Vec::new(),
        Read::Value(_) if line.asked.key.shape == Shape::Prose => vec![Inline::text("see below")],
        Read::Value(reading) => {
            let read =
                steps::value(&reading.value, &line.asked.key.shape, PLACES, Default::default());
            let digits = |text: &str| {
                text.to_lowercase()
                    .replace('−', "-")
                    .replace(|c: char| c.is_whitespace() || "()[]{}".contains(c), "")
            };
            if digits(&Inline::plain(std::slice::from_ref(&read), Default::default()))
                == digits(&answer.typed)
            {
                vec![read]
            } else {
                vec![typed, Inline::text(" read as "), read]
            }
        }
        Read::Unreadable(_) | Read::Stray => vec![typed],
        Read::Conflict(_) => vec![Inline::Code(excerpt(&answer.typed.replace('\n', " or ")))],
    }
}

fn explanation(line: &Line<'_>, is_first_wrong: bool, solutions: bool) -> Vec<Block> {
    let Line { printing, asked, marked, .. } = line;
    let (working, tolerance) = (&printing.working, &line.task.rules.tolerance);
    let label = asked.key.label().english();
    let said = |lead: String| {
        Block::Paragraph(
            [
                vec![Inline::strong(lead), Inline::text(" ")],
                inlines(&remarks::diagnosis(line, solutions)),
            ]
            .concat(),
        )
    };
    let lead = if label.ends_with('?') { label.clone() } else { format!("{label}.") };
    let right_working = || {
        if solutions {
            steps::worked(working, asked.step, tolerance, Default::default())
        } else {
            Vec::new()
        }
    };

    if asked.key.shape == Shape::Prose {
        let model = markdown(printing.step(asked).value.words().unwrap_or_default());
        let mut blocks = vec![said(lead)];
        blocks
            .extend((!marked.answer.is_blank()).then(|| Block::Quote(marked.answer.typed.clone())));
        if solutions && marked.verdict != Verdict::NeedsReview(Review::Held) {
            blocks.push(Block::Callout {
                tone: Tone::Neutral,
                blocks: [vec![Block::text("A model answer:")], model].concat(),
            });
        }
        return blocks;
    }
    match marked.verdict {
        Verdict::Correct | Verdict::Marked | Verdict::NeedsReview(Review::Held) => Vec::new(),
        Verdict::Blank if asked.points == Number::ZERO => Vec::new(),
        Verdict::Blank => right_working(),
        Verdict::Wrong | Verdict::NearMiss => {
            let lead = if is_first_wrong {
                format!("The first step that went wrong: {lead}")
            } else {
                lead
            };
            [vec![Block::Callout { tone: Tone::Bad, blocks: vec![said(lead)] }], right_working()]
                .concat()
        }
        Verdict::FollowThrough if solutions => {
            let own = own_values(printing, |at| &line.marks.answers[at].answer);
            let right = Block::Paragraph(vec![
                Inline::text("With the right values it is "),
                steps::result(printing.step(asked), tolerance, Default::default()),
                Inline::text("."),
            ]);
            vec![Block::Group(
                [
                    vec![said(lead)],
                    steps::chain(working, asked.step, Some(&own), PLACES),
                    vec![right],
                ]
                .concat(),
            )]
        }
        Verdict::FollowThrough | Verdict::Unreadable | Verdict::NeedsReview(_) => vec![said(lead)],
    }
}
