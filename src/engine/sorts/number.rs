//! One number, which may be infinite.

use serde::{Deserialize, Serialize};

use super::{AnswerSort, Control, Margin};
use crate::base::message::{Message, message};
use crate::engine::math::Value;
use crate::engine::math::typed::{self, Reading, Setting, Unreadable, Wanted};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scalar;

impl AnswerSort for Scalar {
    fn form(&self) -> Message {
        message!("form_number")
    }

    fn read(&self, typed: &str, setting: Setting<'_>) -> Result<Reading, Unreadable> {
        typed::read_in(typed, Wanted::Number, setting)
    }

    fn accepts(&self, right: &Value, answer: &Value, margin: &Margin) -> bool {
        margin.covers(right, answer)
    }

    fn control(&self) -> Control {
        Control::Numbers { labels: &[""], or_none: false }
    }

    fn is_numeric(&self) -> bool {
        true
    }
}
