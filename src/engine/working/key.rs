//! The name under which a step is asked for, and what kind of answer it takes.

use std::borrow::Cow;
use std::sync::Arc;

use num_traits::Zero;

use crate::engine::math::{Number, Value};

use crate::base::message::{Message, Phrase, message, one_of};

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Number,
    Vector,
    /// A vector in space.
    Vector3,
    /// The centre or mean of some boids, of which there may be none.
    VectorOrNone,
    Set,
    Choice(&'static [&'static str]),
    /// One of the states or choices that the sheet names. With no names, any word is read as it stands.
    State(Vec<String>),
    Prose,
    /// Entered by the teacher, and not in the answer file.
    Mark,
}

impl Shape {
    pub const YES_OR_NO: Self = Self::Choice(&["yes", "no"]);

    pub fn options(&self) -> Vec<&str> {
        match self {
            Self::Choice(options) => options.to_vec(),
            Self::State(states) => states.iter().map(String::as_str).collect(),
            _ => Vec::new(),
        }
    }

    /// One of the options as a text shows it.
    pub fn words_for(&self, option: &str) -> Message {
        match self {
            Self::Choice(_) => choice_words(option),
            _ => Message::verbatim(option),
        }
    }

    /// How many numbers make up an answer.
    pub fn dimensions(&self) -> usize {
        match self {
            Self::Number => 1,
            Self::Vector | Self::VectorOrNone => 2,
            Self::Vector3 => 3,
            _ => 0,
        }
    }

    pub fn of_dimensions(dimensions: usize) -> Option<Self> {
        [Self::Number, Self::Vector, Self::Vector3]
            .into_iter()
            .find(|shape| shape.dimensions() == dimensions)
    }

    pub fn is_numeric(&self) -> bool {
        self.dimensions() > 0
    }

    /// How to write an answer of this shape.
    pub fn form(&self) -> Message {
        match self {
            Self::Number => message!("form_number"),
            Self::Vector => message!("form_vector"),
            Self::Vector3 => message!("form_vector3"),
            Self::VectorOrNone => message!("form_vector_or_none"),
            Self::Set => message!("form_set"),
            Self::State(states) if states.is_empty() => message!("form_state"),
            Self::Choice(_) | Self::State(_) => {
                let option = |option| message!("form_option", option = self.words_for(option));
                one_of(self.options().into_iter().map(option))
            }
            Self::Prose => message!("form_prose"),
            Self::Mark => message!("form_mark"),
        }
    }
}

/// What a key that repeats is asked once for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    Tick,
    Step,
}

impl Row {
    pub fn title(self) -> Message {
        match self {
            Self::Tick => message!("row_tick"),
            Self::Step => message!("row_step"),
        }
    }
}

/// What a choice of a built-in kind is called in a text. Files and JSON know it by `id`.
pub fn choice_words(id: &str) -> Message {
    match id {
        "left" => message!("choice_left"),
        "right" => message!("choice_right"),
        "straight" => message!("choice_straight"),
        "kinematic" => message!("choice_kinematic"),
        "dynamic" => message!("choice_dynamic"),
        "yes" => message!("choice_yes"),
        "no" => message!("choice_no"),
        name => Message::verbatim(name),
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
    pub shape: Shape,
    /// Its share of the points, unless the sheet says otherwise; 0 marks it as working.
    pub weight: Number,
    /// A position has no length to be relative to, and its zero is a place like any other.
    pub is_position: bool,
    /// For a key that repeats, what it is asked once for, and the number of that.
    pub row: Option<(Row, usize)>,
    /// A choice that says nothing about the step before it.
    pub filler: Option<&'static str>,
    /// Printed after a value, and never converted.
    pub unit: Option<Arc<str>>,
    /// In place of the task's; see `Tolerance::at`.
    pub tolerance: Option<Arc<OwnTolerance>>,
}

impl Key {
    pub const fn scored(name: &'static str, title: Phrase, shape: Shape) -> Self {
        Self {
            name: Cow::Borrowed(name),
            title: title.message(),
            shape,
            weight: Number::ONE,
            is_position: false,
            row: None,
            filler: None,
            unit: None,
            tolerance: None,
        }
    }

    pub const fn working(name: &'static str, title: Phrase, shape: Shape) -> Self {
        Self::scored(name, title, shape).weighing(0)
    }

    /// A key that a teacher wrote.
    pub fn own(name: &str, title: &str, shape: Shape) -> Self {
        let (name, title) = (Cow::Owned(name.into()), Message::verbatim(title));
        Self { name, title, ..Self::scored("", Phrase(""), shape) }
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
    pub const fn per(mut self, row: Row) -> Self {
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
            Some((Row::Tick, number)) => message!("key_at_tick", title = title, number = number),
            Some((Row::Step, number)) => message!("key_at_step", title = title, number = number),
            None => title,
        }
    }
}
