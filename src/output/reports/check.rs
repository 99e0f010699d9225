//! How an answer file is read. Only an `Outline` gets here, so it cannot tell what is right.

use super::steps;
use crate::base::diagnostic::{Severity, excerpt};
use crate::base::names::counted;
use crate::engine::document::{Block, Document, Inline, Table, Tone, inlines};
use crate::engine::working::{Key, Shape};
use crate::marking::answers::{Answer, AnswerFile, Outline, Read};

/// More than a solution shows, since a student's last digit may matter.
const PLACES: u32 = 6;

/// `with_problems` lists them too, for a document that is read without the diagnostics beside it.
pub fn check(answers: &AnswerFile, outline: &Outline, with_problems: bool) -> Document {
    let members = if answers.members.is_empty() {
        "none are named".into()
    } else {
        answers.members.join(", ")
    };
    let mut blocks = vec![Block::text(format!("Members: {members}"))];
    blocks.extend(answers.variant.as_ref().map(|code| Block::text(format!("Variant: {code}"))));
    for (task, typed) in
        outline.tasks.iter().zip(&answers.tasks).filter(|(task, _)| !task.keys.is_empty())
    {
        let mut table = Table::new(["Key", "Typed", "Read as"]);
        for (key, answer) in task.keys.iter().zip(typed) {
            table.row([
                Inline::text(&*key.name),
                Inline::text(excerpt(&answer.typed)),
                reading(key, answer),
            ]);
        }
        blocks.extend([
            Block::heading(1, if task.id.is_empty() { "Under no task" } else { &task.id }),
            Block::Table(table),
        ]);
    }
    if with_problems && !answers.problems.is_empty() {
        let list = answers
            .problems
            .iter()
            .map(|problem| inlines(&answers.file.finding(problem).sentence().english()));
        blocks.extend([Block::heading(1, "Problems"), Block::bullets(list)]);
    }
    let count =
        |severity| answers.problems.iter().filter(|problem| problem.severity == severity).count();
    let read = answers.tasks.iter().flatten().filter(|answer| answer.value().is_some()).count();
    blocks.push(Block::text(format!(
        "{} read, {}, {}. This says nothing about whether an answer is right.",
        counted(read, "answer"),
        counted(count(Severity::Error), "error"),
        counted(count(Severity::Warning), "warning"),
    )));
    Document {
        language: Default::default(),
        title: answers.file.name.clone(),
        subtitle: "How each answer is read".into(),
        blocks,
        ..Document::default()
    }
}

fn reading(key: &Key, answer: &Answer) -> Inline {
    match &answer.read {
        Read::Blank => Inline::Toned(
            Tone::Partial,
            if answer.span.is_some() { "blank" } else { "missing" }.into(),
        ),
        Read::Value(_) if key.shape == Shape::Prose => Inline::text(format!(
            "text, {}",
            counted(answer.typed.split_whitespace().count(), "word")
        )),
        Read::Value(reading) => {
            steps::value(&reading.value, &key.shape, PLACES, Default::default())
        }
        Read::Unreadable(failure) => {
            Inline::Toned(Tone::Bad, format!("unreadable: {}", failure.why))
        }
        Read::Conflict(_) => Inline::Toned(Tone::Bad, "given with different values".into()),
    }
}
