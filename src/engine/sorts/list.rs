//! A list of numbers, each with a tolerance of its own.

use serde::{Deserialize, Serialize};

use super::names::says_none;
use super::{AnswerSort, Control, Likeness, Margin};
use crate::base::message::{Message, message};
use crate::engine::math::Value;
use crate::engine::math::typed::{self, Reading, Setting, Unreadable};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NumberList {
    /// `None` where the length is part of the answer.
    pub length: Option<usize>,
}

impl AnswerSort for NumberList {
    fn form(&self) -> Message {
        message!("form_list")
    }

    fn read(&self, typed: &str, setting: Setting<'_>) -> Result<Reading, Unreadable> {
        if self.may_be_empty() && says_none(typed) {
            return Ok(Reading::of(Value::list([])));
        }
        typed::read_row(&typed::result_of(typed)?, self.length, setting)
    }

    fn accepts(&self, right: &Value, answer: &Value, margin: &Margin) -> bool {
        margin.entries_off(right, answer) == Some(0)
    }

    /// One wrong number of two is half the answer, and no slip.
    fn likeness(&self, right: &Value, answer: &Value, margin: &Margin) -> Option<Likeness> {
        let is_slip = right.items().len() > 2 && margin.entries_off(right, answer) == Some(1);
        is_slip.then_some(Likeness::OneEntry)
    }

    fn control(&self) -> Control {
        Control::List
    }

    fn holds_numbers(&self) -> bool {
        true
    }

    fn may_be_empty(&self) -> bool {
        self.length.is_none()
    }
}
