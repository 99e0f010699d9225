//! How an answer file is read. Only an `Outline` gets here, so it cannot tell what is right.

use crate::base::diagnostic::{Severity, excerpt};
use crate::base::message::{Language, Message, message};
use crate::engine::document::{Block, Document, Inline, Table, Tone, sentence};

use crate::engine::working::Key;
use crate::marking::answers::{Answer, AnswerFile, Outline, Read};

/// More than a solution shows, since a student's last digit may matter.
const PLACES: u32 = 6;

/// `with_problems` lists them too, for a document that is read without the diagnostics beside it.
pub fn check(answers: &AnswerFile, outline: &Outline, with_problems: bool) -> Document {
    let language = outline.language;
    let say = |message: Message| message.worded(language);
    let mut blocks = vec![Block::text(say(match answers.members.join(", ").as_str() {
        "" => message!("check_no_members"),
        names => message!("check_members", names = names),
    }))];
    if let Some(code) = &answers.variant {
        blocks.push(Block::text(say(message!("check_variant", code = code))));
    }
    for (task, typed) in outline.tasks.iter().zip(&answers.tasks) {
        if task.keys.is_empty() {
            continue;
        }
        let columns = [message!("check_key"), message!("check_typed"), message!("check_read_as")];
        let mut table = Table::new(columns.map(say));
        for (key, answer) in task.keys.iter().zip(typed) {
            let text =
                if answer.read == Read::Stray { String::new() } else { excerpt(&answer.typed) };
            table.row([
                Inline::text(&*key.name),
                Inline::text(text),
                reading(key, answer, language),
            ]);
        }
        let title =
            if task.id.is_empty() { say(message!("check_no_task")) } else { task.id.clone() };
        blocks.extend([Block::heading(1, title), Block::Table(table)]);
    }
    if with_problems && !answers.problems.is_empty() {
        let findings = answers.problems.iter().map(|problem| answers.file.finding(problem));
        let list = findings.map(|finding| sentence(&finding.sentence(), language));
        blocks.extend([Block::heading(1, say(message!("check_problems"))), Block::bullets(list)]);
    }
    let count =
        |severity| answers.problems.iter().filter(|problem| problem.severity == severity).count();
    let read = answers.tasks.iter().flatten().filter(|answer| answer.value().is_some()).count();
    let (errors, warnings) = (count(Severity::Error), count(Severity::Warning));
    blocks.push(Block::text(say(message!(
        "check_summary",
        read = read,
        errors = errors,
        warnings = warnings
    ))));
    let (title, subtitle) = (answers.file.name.clone(), say(message!("check_subtitle")));
    Document { language, title, subtitle, blocks, ..Document::default() }
}

fn reading(key: &Key, answer: &Answer, language: Language) -> Inline {
    let toned = |tone, message: Message| Inline::Toned(tone, message.worded(language));
    match &answer.read {
        Read::Blank if answer.span.is_some() => toned(Tone::Partial, message!("check_blank")),
        Read::Blank => toned(Tone::Partial, message!("check_missing")),
        Read::Value(_) if key.is_prose() => {
            let words = answer.typed.split_whitespace().count();
            Inline::text(message!("check_prose", words = words).worded(language))
        }
        Read::Value(reading) => key.shown(&reading.value, PLACES, language),
        Read::Unreadable(failure) => {
            toned(Tone::Bad, message!("check_unreadable", why = &failure.why))
        }
        Read::Conflict(_) => toned(Tone::Bad, message!("check_conflict")),
        Read::Stray => toned(Tone::Bad, message!("check_stray")),
    }
}
