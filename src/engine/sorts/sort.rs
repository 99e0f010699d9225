//! What every sort of answer provides.

use super::{Margin, Names};
use crate::base::message::{Language, Message};
use crate::engine::document::{Inline, Math};
use crate::engine::math::typed::{Reading, Setting, Unreadable};
use crate::engine::math::{Number, Value};

pub trait AnswerSort {
    /// How to write one.
    fn form(&self) -> Message;

    /// The text is not blank.
    fn read(&self, typed: &str, setting: Setting<'_>) -> Result<Reading, Unreadable>;

    fn accepts(&self, right: &Value, answer: &Value, margin: &Margin) -> bool;

    fn control(&self) -> Control;

    /// What the parts of an answer earn that is not right as a whole. `own` is what follows from
    /// the student's earlier answers.
    fn shares(&self, _right: &Value, _own: Option<&Value>, _: &Value, _: &Margin) -> Shares {
        Shares::NONE
    }

    /// How a wrong answer resembles the right one, in a way that this sort has a name for.
    fn likeness(&self, _right: &Value, _answer: &Value, _: &Margin) -> Option<Likeness> {
        None
    }

    /// As it stands in a table or a sentence. It can be typed back.
    fn shown(&self, value: &Value, places: u32, _language: Language) -> Inline {
        Inline::Math(Math::result(value, places))
    }

    /// Text that reads back as this value, unrounded.
    fn typed(&self, value: &Value) -> String {
        value.typed_text()
    }

    /// Whether it may be written as a calculation.
    fn is_numeric(&self) -> bool {
        false
    }

    /// Whether the tolerance applies to it.
    fn holds_numbers(&self) -> bool {
        self.is_numeric()
    }

    /// Whether `[]` is an answer, and not a blank.
    fn may_be_empty(&self) -> bool {
        false
    }

    /// The teacher's names that it is made of.
    fn names(&self) -> Option<&Names> {
        None
    }
}

/// How an answer is given on a page. An option is its text in a file, and the words shown for it.
#[derive(Clone, Debug, PartialEq)]
pub enum Control {
    /// A box for each component, and perhaps a tick for "none".
    Numbers {
        labels: &'static [&'static str],
        or_none: bool,
    },
    Matrix {
        rows: usize,
        columns: usize,
    },
    /// Any count of numbers.
    List,
    Choice(Vec<(String, Message)>),
    /// A tick for each option, and one for "none".
    Members(Vec<(String, Message)>),
    Sequence {
        options: Vec<(String, Message)>,
        or_none: bool,
    },
    /// A number for any of these names.
    Table {
        names: Names,
        inf_is_blank: bool,
    },
    Trace {
        names: Names,
        with_numbers: bool,
    },
    Prose,
}

/// Shares of an answer's points.
#[derive(Clone, Debug)]
pub struct Shares {
    pub right: Number,
    /// What is not right, but follows from an earlier slip.
    pub following: Number,
    /// Which parts are wrong. It may give a right answer away.
    pub faults: Option<Message>,
}

impl Shares {
    pub const NONE: Self = Self { right: Number::ZERO, following: Number::ZERO, faults: None };

    /// So many parts of `all`.
    pub fn counted(right: usize, following: usize, all: usize, faults: Option<Message>) -> Self {
        let share = |count: usize| Number::ratio(count as i64, all.max(1) as i64);
        Self { right: share(right), following: share(following), faults }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Likeness {
    Transposed,
    OneEntry,
    /// It is written otherwise, but may well mean the same.
    Equivalent,
}
