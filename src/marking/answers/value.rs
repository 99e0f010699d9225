//! One answer: what was typed, and how it reads for the shape that its key expects.

use super::choice::read_choice;
use crate::base::diagnostic::{Diagnostic, Span, excerpt};
use crate::engine::math::Value;
use crate::engine::math::typed::{self, Reading, Unreadable, Wanted, plain_characters};
use crate::engine::working::{Key, Shape};

/// Of a key that is given again and again, so many values are kept for the teacher.
const MOST_VALUES: usize = 8;

#[derive(Clone, Debug, Default)]
pub struct Answer {
    /// For a conflict, the values on a line each.
    pub typed: String,
    /// `None` if the key is not in the file.
    pub span: Option<Span>,
    pub read: Read,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Read {
    #[default]
    Blank,
    Value(Reading),
    Unreadable(Unreadable),
    /// The key is given with this many different values.
    Conflict(usize),
}

impl Answer {
    /// An answer that is this value, with its working shown.
    pub fn worked(value: Value) -> Self {
        Self {
            typed: String::new(),
            span: None,
            read: Read::Value(Reading { calculation: true, ..Reading::of(value) }),
        }
    }

    pub fn is_blank(&self) -> bool {
        matches!(self.read, Read::Blank)
    }

    pub fn value(&self) -> Option<&Value> {
        if let Read::Value(reading) = &self.read { Some(&reading.value) } else { None }
    }

    /// Takes in one more entry for this key.
    pub(super) fn add(&mut self, typed: String, span: Span, shape: &Shape) {
        if !self.is_blank() && self.typed == typed {
            return;
        } else if let Read::Conflict(count) = self.read {
            if count < MOST_VALUES
                && !typed.is_empty()
                && self.typed.lines().all(|value| value != typed)
            {
                (self.typed, self.read) =
                    (format!("{}\n{typed}", self.typed), Read::Conflict(count + 1));
            }
            return;
        }
        match (&mut self.read, read(&typed, shape)) {
            (Read::Blank, read) => *self = Self { typed, span: Some(span), read },
            (_, Read::Blank) => {}
            (Read::Value(first), Read::Value(again)) if first.value == again.value => {
                first.calculation |= again.calculation;
            }
            _ => {
                *self = Self {
                    typed: format!("{}\n{typed}", self.typed),
                    span: Some(span),
                    read: Read::Conflict(2),
                }
            }
        }
    }

    pub(super) fn problems(&self, key: &Key) -> Vec<Diagnostic> {
        let problems = match &self.read {
            // What has no place of its own in the file was reported where it stands.
            _ if self.span.is_none() => Vec::new(),
            Read::Blank => Vec::new(),
            Read::Value(reading) => reading
                .notes
                .iter()
                .map(|note| Diagnostic::note(format!("in `{}`, {note}", key.name)))
                .collect(),
            Read::Unreadable(Unreadable { why, fix }) => {
                let fix = if fix.is_empty() {
                    format!("give {}", key.shape.form().english())
                } else {
                    fix.clone()
                };
                vec![
                    Diagnostic::error(format!(
                        "cannot read `{} = {}`: {why}",
                        key.name,
                        excerpt(&self.typed)
                    ))
                    .hint(fix),
                ]
            }
            Read::Conflict(_) => {
                let values = excerpt(&self.typed.replace('\n', "` and `"));
                vec![
                    Diagnostic::error(format!(
                        "`{}` is given with different values: `{values}`",
                        key.name
                    ))
                    .hint("keep the one that you mean"),
                ]
            }
        };
        problems
            .into_iter()
            .map(|problem| Diagnostic { span: self.span.clone(), ..problem })
            .collect()
    }
}

pub fn read(typed: &str, shape: &Shape) -> Read {
    let plain = plain_characters(typed);
    let bare = plain.trim_matches(|c: char| c.is_whitespace() || c == '"' || c == '\'');
    let empty_list = bare
        .strip_prefix('[')
        .and_then(|rest| rest.strip_suffix(']'))
        .is_some_and(|inside| inside.trim().is_empty());
    if bare.is_empty() || (empty_list && *shape != Shape::Set) {
        return Read::Blank;
    }
    let says_none =
        || !bare.contains(|c: char| c.is_ascii_digit()) && typed::read_set(bare).is_ok();
    let reading = match shape {
        Shape::Number => typed::read(typed, Wanted::Number),
        Shape::VectorOrNone if says_none() => Ok(Reading::of(Value::None)),
        Shape::Vector | Shape::VectorOrNone => typed::read(typed, Wanted::Vector),
        Shape::Set => typed::read_set(typed),
        Shape::Choice(_) | Shape::State(_) => read_choice(bare, &shape.options()),
        Shape::Prose | Shape::Mark => Ok(Reading::of(typed.into())),
    };
    reading.map_or_else(Read::Unreadable, Read::Value)
}
