//! The name under which a step is asked for, and what kind of answer it takes.

use std::borrow::Cow;
use std::sync::Arc;

use num_traits::Zero;

use crate::base::message::{Language, Message, Phrase, message};
use crate::engine::document::{Inline, Math};
use crate::engine::math::{Number, Value};
use crate::engine::sorts::{Control, Sort};

/// What a student gives for a key.
#[derive(Clone, Debug, PartialEq)]
pub enum Response {
    Value(Sort),
    /// Words, which a teacher marks.
    Prose,
    /// Nothing: the teacher marks work that is not in the answer file.
    Mark,
}

/// What a key that repeats is asked once for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repetition {
    Tick,
    Step,
}

impl Repetition {
    pub fn title(self) -> Message {
        match self {
            Self::Tick => message!("row_tick"),
            Self::Step => message!("row_step"),
        }
    }
}

/// The parts of the tolerance that a sheet, a task or a step sets for itself.
#[derive(Clone, Copy, Debug)]
pub struct OwnTolerance {
    pub absolute: Option<Number>,
    pub relative: Option<Number>,
}

#[derive(Clone, Debug)]
pub struct Key {
    pub name: Cow<'static, str>,
    pub title: Message,
    pub response: Response,
    /// Its share of the points, unless the sheet says otherwise; 0 marks it as working.
    pub weight: Number,
    /// A position has no length to be relative to, and its zero is a place like any other.
    pub is_position: bool,
    /// For a key that repeats, what it is asked once for, and the number of that.
    pub row: Option<(Repetition, usize)>,
    /// A choice that says nothing about the step before it.
    pub filler: Option<&'static str>,
    /// Whether a teacher wrote it.
    pub is_own: bool,
    /// Whether answers that are whole turns apart may mean the same.
    pub is_angle: bool,
    /// Whether the angles in an answer are in radians.
    pub in_radians: bool,
    /// Printed after a value, and never converted.
    pub unit: Option<Arc<str>>,
    /// In place of the task's; see `Tolerance::at`.
    pub tolerance: Option<Arc<OwnTolerance>>,
}

impl Key {
    pub const fn new(name: &'static str, title: Phrase, response: Response) -> Self {
        Self {
            name: Cow::Borrowed(name),
            title: title.message(),
            response,
            weight: Number::ONE,
            is_position: false,
            row: None,
            filler: None,
            is_own: false,
            is_angle: false,
            in_radians: false,
            unit: None,
            tolerance: None,
        }
    }

    pub const fn scored(name: &'static str, title: Phrase, sort: Sort) -> Self {
        Self::new(name, title, Response::Value(sort))
    }

    pub const fn working(name: &'static str, title: Phrase, sort: Sort) -> Self {
        Self::scored(name, title, sort).weighing(0)
    }

    /// A key that a teacher wrote.
    pub fn own(name: &str, title: &str, sort: Sort) -> Self {
        let (name, title) = (Cow::Owned(name.into()), Message::verbatim(title));
        Self { name, title, is_own: true, ..Self::scored("", Phrase(""), sort) }
    }

    /// For a key whose sort depends on the givens.
    pub fn of_sort(self, sort: impl Into<Sort>) -> Self {
        Self { response: Response::Value(sort.into()), ..self }
    }

    pub const fn weighing(mut self, weight: i64) -> Self {
        self.weight = Number::of_whole(weight);
        self
    }

    pub const fn position(mut self) -> Self {
        self.is_position = true;
        self
    }

    pub const fn with_filler(mut self, filler: &'static str) -> Self {
        self.filler = Some(filler);
        self
    }

    /// A key that is asked once for each tick or step, as `name_1`, `name_2` and so on.
    pub const fn per(mut self, row: Repetition) -> Self {
        self.row = Some((row, 0));
        self
    }

    pub fn numbered(self, number: usize) -> Self {
        let row = self.row.map(|(word, _)| (word, number));
        Self { name: format!("{}_{number}", self.name).into(), row, ..self }
    }

    /// The name without its number.
    pub fn stem(&self) -> &str {
        match self.name.rsplit_once('_') {
            Some((stem, _)) if self.row.is_some_and(|(_, number)| number > 0) => stem,
            _ => &self.name,
        }
    }

    /// `None` for what a teacher marks.
    pub fn sort(&self) -> Option<&Sort> {
        if let Response::Value(sort) = &self.response { Some(sort) } else { None }
    }

    pub fn is_prose(&self) -> bool {
        matches!(self.response, Response::Prose)
    }

    pub fn is_mark(&self) -> bool {
        matches!(self.response, Response::Mark)
    }

    /// Whether its answer may be written as a calculation.
    pub fn is_numeric(&self) -> bool {
        self.sort().is_some_and(|sort| sort.is_numeric())
    }

    /// Whether the tolerance applies to its answer.
    pub fn holds_numbers(&self) -> bool {
        self.sort().is_some_and(|sort| sort.holds_numbers())
    }

    /// How to write its answer.
    pub fn form(&self) -> Message {
        match &self.response {
            Response::Value(sort) => sort.form(),
            Response::Prose => message!("form_prose"),
            Response::Mark => message!("form_mark"),
        }
    }

    /// `None` for what a student does not fill in.
    pub fn control(&self) -> Option<Control> {
        match &self.response {
            Response::Value(sort) => Some(sort.control()),
            Response::Prose => Some(Control::Prose),
            Response::Mark => None,
        }
    }

    /// An answer to it, as it stands in a table or a sentence.
    pub fn shown(&self, value: &Value, places: u32, language: Language) -> Inline {
        match self.sort() {
            Some(sort) if value.is_defined() => sort.shown(value, places, language),
            _ => Inline::Math(Math::result(value, places)),
        }
    }

    pub fn is_working(&self) -> bool {
        self.weight.is_zero()
    }

    pub fn is_filler(&self, value: &Value) -> bool {
        self.filler.is_some() && self.filler == value.words()
    }

    /// The title, with the tick or step if there is one.
    pub fn label(&self) -> Message {
        let title = self.title.clone();
        match self.row {
            Some((Repetition::Tick, number)) => {
                message!("key_at_tick", title = title, number = number)
            }
            Some((Repetition::Step, number)) => {
                message!("key_at_step", title = title, number = number)
            }
            None => title,
        }
    }
}
