//! A quaternion, as (w, x, y, z).

use serde::{Deserialize, Serialize};

use super::{AnswerSort, Control, Likeness, Margin};
use crate::base::message::{Message, message};
use crate::engine::math::Value;
use crate::engine::math::typed::{self, Reading, Setting, Unreadable, Wanted};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Quaternion;

impl AnswerSort for Quaternion {
    fn form(&self) -> Message {
        message!("form_quaternion")
    }

    fn read(&self, typed: &str, setting: Setting<'_>) -> Result<Reading, Unreadable> {
        typed::read_in(typed, Wanted::Quaternion, setting)
    }

    fn accepts(&self, right: &Value, answer: &Value, margin: &Margin) -> bool {
        margin.covers(right, answer)
    }

    /// A quaternion and its negative are the same rotation.
    fn likeness(&self, right: &Value, answer: &Value, margin: &Margin) -> Option<Likeness> {
        margin.covers(&right.negated(), answer).then_some(Likeness::Equivalent)
    }

    fn control(&self) -> Control {
        Control::Numbers { labels: Wanted::Quaternion.labels(), or_none: false }
    }

    fn is_numeric(&self) -> bool {
        true
    }
}
