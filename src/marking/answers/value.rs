//! One answer: what was typed, and how it reads for the sort that its key expects.

use crate::base::diagnostic::{Diagnostic, Span, excerpt};
use crate::base::message::{Message, all_of, code, message};
use crate::engine::math::Value;
use crate::engine::math::typed::{Reading, Setting, Unreadable, plain_characters};
use crate::engine::working::Key;

/// Of a key that is given again and again, so many values are kept for the teacher.
const MOST_VALUES: usize = 8;

#[derive(Clone, Debug, Default)]
pub struct Answer {
    /// For a conflict, the values on a line each; likewise the stray texts.
    pub typed: String,
    /// `None` if the key is not in the file.
    pub span: Option<Span>,
    pub read: Read,
    /// Text with numbers that stands below it, and that reached no key.
    pub afterthought: Option<Box<str>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Read {
    #[default]
    Blank,
    Value(Reading),
    Unreadable(Unreadable),
    /// The key is given with this many different values.
    Conflict(usize),
    /// The key is blank, but text that reached no key might be its answer.
    Stray,
}

impl Answer {
    /// An answer that is this value, with its working shown.
    pub fn worked(value: Value) -> Self {
        Self {
            read: Read::Value(Reading { calculation: true, ..Reading::of(value) }),
            ..Self::default()
        }
    }

    pub fn is_blank(&self) -> bool {
        matches!(self.read, Read::Blank)
    }

    pub fn value(&self) -> Option<&Value> {
        if let Read::Value(reading) = &self.read { Some(&reading.value) } else { None }
    }

    /// Takes in one more entry for this key.
    pub(super) fn add(&mut self, typed: String, span: Span, read: Read) {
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
        match (&mut self.read, read) {
            (Read::Blank, read) => {
                *self = Self { typed, span: Some(span), read, afterthought: None }
            }
            (_, Read::Blank) => {}
            (Read::Value(first), Read::Value(again)) if first.value == again.value => {
                first.calculation |= again.calculation;
            }
            _ => {
                *self = Self {
                    typed: format!("{}\n{typed}", self.typed),
                    span: Some(span),
                    read: Read::Conflict(2),
                    afterthought: None,
                }
            }
        }
    }

    /// Decimal commas are mentioned once in a file.
    pub(super) fn problems(&self, key: &Key, has_told_of_commas: &mut bool) -> Vec<Diagnostic> {
        let name = &*key.name;
        let mut problems = match &self.read {
            // Stray text is reported where it stands.
            Read::Blank | Read::Stray => Vec::new(),
            Read::Value(reading) => {
                let about_key =
                    |repair| note(message!("value_repaired", key = name, repair = repair));
                let is_new = |repair: &&Message| {
                    **repair != message!("typed_decimal_comma")
                        || !std::mem::replace(has_told_of_commas, true)
                };
                reading.notes.iter().filter(is_new).map(about_key).collect()
            }
            Read::Unreadable(Unreadable { why, fix }) => {
                let text = excerpt(&self.typed);
                let problem = message!("unreadable_value", key = name, text = text, why = why);
                let example = || message!("unreadable_value_fix", form = key.form());
                vec![Diagnostic::error(problem).hint(fix.clone().unwrap_or_else(example))]
            }
            Read::Conflict(_) => {
                let values = all_of(self.typed.lines().map(|value| code(excerpt(value))));
                let problem = message!("conflicting_values", key = name, values = values);
                vec![Diagnostic::error(problem).hint(message!("conflicting_values_fix"))]
            }
        };
        for problem in &mut problems {
            problem.span.clone_from(&self.span);
        }
        problems
    }
}

/// Says what was assumed, where there is little doubt.
pub fn note(message: Message) -> Diagnostic {
    Diagnostic { is_repair: true, ..Diagnostic::note(message) }
}

/// Whether a task has a value for a key that is working, or a calculation for any key.
pub fn shows_working<'a>(answers: impl IntoIterator<Item = (&'a Key, &'a Answer)>) -> bool {
    answers.into_iter().any(|(key, answer)| {
        matches!(&answer.read, Read::Value(reading) if key.is_working() || reading.calculation)
    })
}

fn without_quotes(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || c == '"' || c == '\'')
}

pub fn is_blank(typed: &str, key: &Key) -> bool {
    if typed.bytes().any(|byte| byte.is_ascii_alphanumeric()) {
        return false;
    }
    let plain = plain_characters(typed);
    let bare = without_quotes(&plain);
    let in_brackets = bare.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    let is_empty_list = in_brackets.is_some_and(|inside| inside.trim().is_empty());
    bare.is_empty() || (is_empty_list && !key.sort().is_some_and(|sort| sort.may_be_empty()))
}

/// `earlier` gives what the student wrote for the earlier key of a name.
pub fn read(typed: &str, key: &Key, earlier: &dyn Fn(&str) -> Option<Value>) -> Read {
    if is_blank(typed, key) {
        return Read::Blank;
    }
    let unit = key.unit.as_deref().map(plain_characters);
    let setting = Setting { unit: unit.as_deref(), radians: key.in_radians, earlier };
    match key.sort() {
        Some(sort) => sort.read(typed, setting).map_or_else(Read::Unreadable, Read::Value),
        None => Read::Value(Reading::of(typed.into())),
    }
}
