//! The JSON of each command. Scripts depend on every field here: add, but never rename or remove.

use std::io;

use serde::Serialize;
use serde_json::json;

use super::remarks::{has_known_numbers, remark};
use crate::base::diagnostic::{Diagnostic, File, Severity};
use crate::base::message::{Language, Message};
use crate::base::toml_tree::{Node, Toml};
use crate::engine::math::{Number, Value};
use crate::engine::sheet::{Asked, FORMAT, Sheet, Task};
use crate::marking::answers::{AnswerFile, Outline, Read};
use crate::marking::grade::{Adjustment, Line, RubricItem, Submission};

pub fn to_bytes(value: &impl Serialize) -> Vec<u8> {
    let mut bytes = Vec::new();
    write(value, &mut bytes).expect("every map here has text for keys");
    bytes
}

pub fn write(value: &impl Serialize, out: &mut dyn io::Write) -> io::Result<()> {
    serde_json::to_writer_pretty(WithoutControls(out), value)?;
    out.write_all(b"\n")
}

/// serde_json leaves DEL and the C1 controls raw, and some terminals obey them.
struct WithoutControls<'a>(&'a mut dyn io::Write);

impl io::Write for WithoutControls<'_> {
    /// serde_json writes only whole characters.
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let steers = |c: char| ('\u{7f}'..='\u{9f}').contains(&c);
        let escape = |c: char| if steers(c) { format!("\\u{:04x}", c as u32) } else { c.into() };
        match str::from_utf8(bytes) {
            Ok(text) if text.contains(steers) => {
                self.0.write_all(text.chars().map(escape).collect::<String>().as_bytes())?
            }
            _ => self.0.write_all(bytes)?,
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

pub fn solution(sheet: &Sheet) -> impl Serialize {
    let task = |task: &Task| {
        let step = |asked: &Asked| {
            let own = &task.main().step(asked).value;
            let value = if asked.doubt.is_some() { &Value::Undefined } else { own };
            let is_made_of_names =
                matches!(value, Value::List(_) | Value::Set(_) | Value::Table(_));
            let exact = match asked.key.sort().filter(|it| is_made_of_names && it.names().is_some())
            {
                Some(sort) => value.exact_text().map(|_| sort.typed(value)),
                None => value.exact_text().filter(|_| !asked.key.is_mark()),
            };
            json!({ "key": asked.key.name, "value": value, "exact": exact, "points": asked.points })
        };
        let steps: Vec<_> = task.main().asked.iter().map(step).collect();
        json!({ "id": task.id, "kind": task.kind.name, "points": task.points, "steps": steps })
    };
    let tasks: Vec<_> = sheet.tasks.iter().map(|each| task(each)).collect();
    json!({ "format": FORMAT, "sheet": sheet.id, "variant": sheet.variant.as_ref().map(|v| &v.code), "tasks": tasks })
}

/// The questions, and nothing that answers them.
pub fn worksheet(sheet: &Sheet) -> impl Serialize {
    let tasks: Vec<_> = sheet.tasks.iter().map(|task| posed(sheet, task)).collect();
    json!({
        "format": FORMAT,
        "sheet": sheet.id,
        "variant": sheet.variant.as_ref().map(|variant| &variant.code),
        "title": sheet.title,
        "course": sheet.course,
        "instructions": sheet.instructions,
        "max_points": sheet.max_points(),
        "conventions": worded(&sheet.conventions(), sheet.language),
        "tasks": tasks,
    })
}

fn posed(sheet: &Sheet, task: &Task) -> serde_json::Value {
    const ANSWERS: [&str; 4] = ["model", "ideas", "movement", "behaviour"];
    // A trajectory's `behaviour` is a given; where no step is computed, it is a stated answer.
    let givens = task.givens().filtered(|name| task.is_computed() || !ANSWERS.contains(&name));
    let key = |asked: &Asked| {
        let form = asked.key.form().worded(sheet.language);
        json!({ "key": asked.key.name, "form": form, "points": asked.points })
    };
    json!({
        "id": task.id,
        "kind": task.kind.name,
        "title": task.title.worded(sheet.language),
        "points": task.points,
        "text": task.text_in(sheet.language),
        "givens": node(&givens),
        "conventions": worded(&sheet.conventions_of(task), sheet.language),
        "keys": task.main().asked.iter().map(key).collect::<Vec<_>>(),
    })
}

fn worded(messages: &[Message], language: Language) -> Vec<String> {
    messages.iter().map(|message| message.worded(language)).collect()
}

fn node(node: &Node) -> serde_json::Value {
    match &node.item {
        Toml::Number(text) => json!(crate::engine::math::typed::read_strictly(text).ok()),
        Toml::Text(text) | Toml::Date(text) => json!(text),
        Toml::Flag(flag) => json!(flag),
        Toml::List(items) => items.iter().map(self::node).collect(),
        Toml::Table(entries) => {
            entries.iter().map(|entry| (entry.key.clone(), self::node(&entry.value))).collect()
        }
    }
}

#[derive(Serialize)]
struct Grades<'a> {
    format: i64,
    sheet: &'a str,
    max_points: Number,
    submissions: Vec<GradedSubmission<'a>>,
}

#[derive(Serialize)]
struct GradedSubmission<'a> {
    id: &'a str,
    source: &'a str,
    members: &'a [String],
    variant: Option<&'a str>,
    points: Number,
    pending: Number,
    problems: Vec<String>,
    problem_codes: Vec<&'static str>,
    adjustments: Vec<serde_json::Value>,
    answers: Answers<'a>,
}

/// Words each answer's feedback only as it is written out.
struct Answers<'a> {
    submission: &'a Submission,
    solutions: bool,
}

#[derive(Serialize)]
struct MarkedAnswer<'a> {
    task: &'a str,
    key: &'a str,
    typed: &'a str,
    value: Option<&'a Value>,
    verdict: &'static str,
    mistake: Option<&'a str>,
    points: Number,
    max_points: Number,
    suggested: Option<Number>,
    comment: Option<&'a str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    items: Vec<serde_json::Value>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    whole_task: bool,
    feedback: String,
}

impl Serialize for Answers<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.submission.scratch().lines().map(|line| self.answer(line)))
    }
}

impl<'a> Answers<'a> {
    fn answer(&self, line: Line<'a>) -> MarkedAnswer<'a> {
        let (Line { task, asked, marked, .. }, language) = (line, self.submission.sheet.language);
        let solutions = self.solutions && has_known_numbers(self.submission, task);
        let item = |item: &RubricItem| json!({ "id": item.id, "says": item.says.worded(language), "points": item.points });
        MarkedAnswer {
            task: &task.id,
            key: &asked.key.name,
            typed: &marked.answer.typed,
            value: marked.answer.value(),
            verdict: marked.verdict.name(),
            mistake: marked.mistakes.first().map(|mistake| &*mistake.id),
            points: marked.points,
            max_points: asked.points,
            suggested: marked.suggested(),
            comment: marked.comment.as_deref(),
            items: marked.items().iter().map(item).collect(),
            whole_task: marked.is_marked_whole(),
            feedback: remark(&line, solutions, language),
        }
    }
}

pub fn grades<'a>(
    sheet: &'a Sheet,
    submissions: &'a [Submission],
    solutions: bool,
) -> impl Serialize {
    Grades {
        format: FORMAT,
        sheet: &sheet.id,
        max_points: sheet.max_points(),
        submissions: submissions.iter().map(|each| row(each, solutions)).collect(),
    }
}

fn row(submission: &Submission, solutions: bool) -> GradedSubmission<'_> {
    let language = submission.sheet.language;
    GradedSubmission {
        id: &submission.id,
        source: &submission.source,
        members: &submission.members,
        variant: submission.sheet.variant.as_ref().map(|variant| variant.code.as_str()),
        points: submission.points(),
        pending: submission.pending(),
        problems: submission.remarks().map(|found| found.sentence().worded(language)).collect(),
        problem_codes: submission.remarks().map(|found| found.diagnostic.message.id()).collect(),
        adjustments: submission.adjustments.iter().map(adjustment).collect(),
        answers: Answers { submission, solutions },
    }
}

fn adjustment(adjustment: &Adjustment) -> serde_json::Value {
    json!({
        "points": adjustment.points,
        "percent": adjustment.share.map(|share| share * Number::from(100)),
        "due": adjustment.due.map(|due| due.to_string()),
        "reason": adjustment.reason,
    })
}

#[derive(Serialize)]
pub struct Reported<'a> {
    severity: Severity,
    file: &'a str,
    line: Option<usize>,
    code: &'static str,
    message: String,
    hints: Vec<String>,
}

pub fn problems<'a>(
    file: &'a File,
    problems: &'a [Diagnostic],
    language: Language,
) -> impl Iterator<Item = Reported<'a>> {
    problems.iter().map(move |problem| Reported {
        severity: problem.severity,
        file: &file.name,
        line: problem.span.as_ref().map(|span| file.line_of(span.start)),
        code: problem.message.id(),
        message: problem.message.worded(language),
        hints: problem.hints.iter().map(|hint| hint.worded(language)).collect(),
    })
}

pub fn check(answers: &AnswerFile, outline: &Outline) -> impl Serialize {
    let mut rows = Vec::new();
    for (task, typed) in outline.tasks.iter().zip(&answers.tasks) {
        rows.extend(task.keys.iter().zip(typed).map(|(key, answer)| {
            let status = match answer.read {
                Read::Blank if answer.span.is_none() => "missing",
                Read::Blank => "blank",
                Read::Value(_) => "read",
                Read::Unreadable(_) => "unreadable",
                Read::Conflict(_) => "conflict",
                Read::Stray => "stray",
            };
            json!({ "task": task.id, "key": key.name, "typed": answer.typed, "value": answer.value(), "status": status })
        }));
    }
    json!({
        "format": FORMAT, "sheet": answers.sheet, "members": answers.members, "variant": answers.variant, "answers": rows,
        "problems": problems(&answers.file, &answers.problems, outline.language).collect::<Vec<_>>(),
    })
}
