//! How an answer file is read.

use super::problem::Problem;
use crate::base::diagnostic::{Diagnostic, Severity};
use crate::base::message::Language;
use crate::engine::math;
use crate::marking::answers::{self, AnswerFile, Outline, Read};

/// An answer file as it is read, with nothing about whether it is right.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Checked {
    /// The names that the file lists.
    pub members: Vec<String>,
    /// Every key that the file can answer, in the sheet's order. Empty if the file is no text.
    pub answers: Vec<Answer>,
    /// In the sheet's language.
    pub problems: Vec<Problem>,
}

/// What a student wrote for one key.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Answer {
    /// The task's id.
    pub task: String,
    /// The name of the answer, such as `seek_kinematic`.
    pub key: String,
    /// The text, without its quotes.
    pub typed: String,
    /// Whether it could be read, and as what.
    pub status: Status,
}

/// What came of reading an answer.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Status {
    /// It has this one reading.
    Read(Value),
    /// The key is there, with nothing written for it.
    Blank,
    /// The key is not in the file.
    Missing,
    /// The text has no reading, or several.
    Unreadable,
    /// The key is given with different values.
    Conflict,
    /// The key is blank, but text that reached no key might be its answer.
    Stray,
}

/// The value of an answer, unrounded.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// One number.
    Number(f64),
    /// Two to four components; of a quaternion, w first.
    Vector(Vec<f64>),
    /// A choice by its English name, or prose.
    Text(String),
    /// Boid numbers, rising. A set of names is this only if it is empty.
    Set(Vec<u32>),
    /// The answer "none".
    None,
    /// Rows of numbers.
    Matrix(Vec<Vec<f64>>),
    /// Numbers, names, or the rounds of a trace. A set of names is in the task's order.
    List(Vec<Value>),
    /// Entries by name.
    Table(Vec<(String, Value)>),
}

impl Checked {
    pub(super) fn new(mut file: AnswerFile, outline: &Outline) -> Self {
        file.warn_of_gaps(outline);
        let mut answers = Vec::new();
        for (task, given) in outline.tasks.iter().zip(&file.tasks) {
            for (key, answer) in task.keys.iter().zip(given) {
                answers.push(Answer::new(&task.id, &key.name, answer));
            }
        }
        let problems = Problem::all(&file.file, &file.problems, outline.language);
        Self { members: file.members, answers, problems }
    }

    pub(super) fn unopened(name: &str, why: Diagnostic, language: Language) -> Self {
        let problems = vec![Problem::new(name, &why.into(), language)];
        Self { members: Vec::new(), answers: Vec::new(), problems }
    }

    /// Whether `steersheet check` would exit with 1.
    pub fn has_errors(&self) -> bool {
        self.problems.iter().any(|problem| problem.severity == Severity::Error)
    }
}

impl Answer {
    pub(super) fn new(task: &str, key: &str, answer: &answers::Answer) -> Self {
        let status = match &answer.read {
            Read::Value(reading) => Status::Read(Value::new(&reading.value)),
            Read::Blank if answer.span.is_none() => Status::Missing,
            Read::Blank => Status::Blank,
            Read::Unreadable(_) => Status::Unreadable,
            Read::Conflict(_) => Status::Conflict,
            Read::Stray => Status::Stray,
        };
        Self { task: task.into(), key: key.into(), typed: answer.typed.clone(), status }
    }
}

impl Value {
    fn new(value: &math::Value) -> Self {
        let floats = |numbers: &[math::Number]| numbers.iter().map(|part| part.to_f64()).collect();
        let boid = |member: &math::Value| u32::try_from(member.number()?.whole()?).ok();
        let list = |items: &[math::Value]| Self::List(items.iter().map(Self::new).collect());
        match value {
            math::Value::Number(number) => Self::Number(number.to_f64()),
            math::Value::Vector(parts) | math::Value::Quaternion(parts) => {
                Self::Vector(floats(parts))
            }
            math::Value::Matrix(_) => {
                Self::Matrix(value.rows().iter().map(|row| floats(row)).collect())
            }
            math::Value::List(items) => list(items),
            math::Value::Set(members) => members
                .iter()
                .map(boid)
                .collect::<Option<_>>()
                .map_or_else(|| list(members), Self::Set),
            math::Value::Table(entries) => Self::Table(
                entries.iter().map(|(name, entry)| (name.to_string(), Self::new(entry))).collect(),
            ),
            math::Value::Words(words) => Self::Text(words.to_string()),
            math::Value::None | math::Value::Undefined => Self::None,
        }
    }
}
