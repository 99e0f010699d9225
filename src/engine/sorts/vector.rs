//! A vector of two, three or four numbers.

use serde::{Deserialize, Serialize};

use super::names::says_none;
use super::{AnswerSort, Control, Margin};
use crate::base::message::{Message, message};
use crate::engine::math::Value;
use crate::engine::math::typed::{self, Reading, Setting, Unreadable, Wanted};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Vector {
    pub size: usize,
    /// Whether there may be none, as there is no centre of no boids.
    pub or_none: bool,
}

impl Vector {
    fn wanted(&self) -> Wanted {
        match self.size {
            2 => Wanted::Vector,
            3 => Wanted::Vector3,
            _ => Wanted::Vector4,
        }
    }
}

impl AnswerSort for Vector {
    fn form(&self) -> Message {
        match self.wanted() {
            _ if self.or_none => message!("form_vector_or_none"),
            Wanted::Vector => message!("form_vector"),
            Wanted::Vector3 => message!("form_vector3"),
            _ => message!("form_vector4"),
        }
    }

    fn read(&self, typed: &str, setting: Setting<'_>) -> Result<Reading, Unreadable> {
        if self.or_none && says_none(typed) {
            return Ok(Reading::of(Value::None));
        }
        typed::read_in(typed, self.wanted(), setting)
    }

    fn accepts(&self, right: &Value, answer: &Value, margin: &Margin) -> bool {
        matches!((right, answer), (Value::None, Value::None)) || margin.covers(right, answer)
    }

    fn control(&self) -> Control {
        Control::Numbers { labels: self.wanted().labels(), or_none: self.or_none }
    }

    fn is_numeric(&self) -> bool {
        true
    }
}
