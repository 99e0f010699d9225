//! The name under which a step is asked for, and what kind of answer it takes.

use std::borrow::Cow;

use crate::math::Value;
use crate::source::names::listed;
use crate::source::quoted;

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Number,
    Vector,
    /// The centre or mean of some boids, of which there may be none.
    VectorOrNone,
    Set,
    Choice(&'static [&'static str]),
    /// One of the states that the sheet names. With no names, any word is read as it stands.
    State(Vec<String>),
    Prose,
    /// Entered by the teacher, and not in the answer file.
    Mark,
}

impl Shape {
    pub fn options(&self) -> Vec<&str> {
        match self {
            Self::Choice(options) => options.to_vec(),
            Self::State(states) => states.iter().map(String::as_str).collect(),
            _ => Vec::new(),
        }
    }

    pub fn is_numeric(&self) -> bool {
        matches!(self, Self::Number | Self::Vector | Self::VectorOrNone)
    }

    /// How to write an answer of this shape.
    pub fn form(&self) -> String {
        match self {
            Self::Number => "one number".into(),
            Self::Vector => "a vector, as \"(x, y)\"".into(),
            Self::VectorOrNone => "a vector, as \"(x, y)\", or \"none\"".into(),
            Self::Set => "boid numbers, as \"{i, j}\", or \"none\"".into(),
            Self::State(states) if states.is_empty() => "the name of a state".into(),
            Self::Choice(_) | Self::State(_) => {
                listed(self.options().into_iter().map(quoted), "or")
            }
            Self::Prose => "a few sentences".into(),
            Self::Mark => "nothing".into(),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Key {
    pub name: Cow<'static, str>,
    pub title: &'static str,
    pub shape: Shape,
    /// Its share of the points, unless the sheet says otherwise; 0 marks it as working.
    pub weight: i64,
    /// A position has no length to be relative to, and its zero is a place like any other.
    pub is_position: bool,
    /// The tick or step, for a key that repeats, and the word for one of them.
    pub row: Option<(&'static str, usize)>,
    /// A choice that says nothing about the step before it.
    pub filler: Option<&'static str>,
}

impl Key {
    pub const fn scored(name: &'static str, title: &'static str, shape: Shape) -> Self {
        Self {
            name: Cow::Borrowed(name),
            title,
            shape,
            weight: 1,
            is_position: false,
            row: None,
            filler: None,
        }
    }

    pub const fn working(name: &'static str, title: &'static str, shape: Shape) -> Self {
        Self::scored(name, title, shape).weighing(0)
    }

    pub const fn weighing(mut self, weight: i64) -> Self {
        self.weight = weight;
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
    pub const fn per(mut self, row: &'static str) -> Self {
        self.row = Some((row, 0));
        self
    }

    pub fn numbered(self, number: usize) -> Self {
        let row = self.row.map(|(word, _)| (word, number));
        Self { name: format!("{}_{number}", self.name).into(), row, ..self }
    }

    /// The name without its number.
    pub fn stem(&self) -> &str {
        self.name.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end_matches('_')
    }

    pub fn is_working(&self) -> bool {
        self.weight == 0
    }

    pub fn is_filler(&self, value: &Value) -> bool {
        self.filler.is_some() && self.filler == value.words()
    }

    /// The title, with the tick or step if there is one.
    pub fn label(&self) -> String {
        match self.row {
            Some((word, number)) => format!("{}, {} {number}", self.title, word.to_lowercase()),
            None => self.title.into(),
        }
    }
}
