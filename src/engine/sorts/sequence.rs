//! Names in an order. It is right or wrong as a whole, unless its step has an examiner.

use serde::{Deserialize, Serialize};

use super::{AnswerSort, Control, Margin, Names};
use crate::base::message::{Language, Message, message};
use crate::engine::document::Inline;
use crate::engine::math::Value;
use crate::engine::math::typed::{Reading, Setting, Unreadable};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sequence {
    pub names: Names,
    /// Whether "none" says that there is no such sequence, and not that it is empty.
    pub or_none: bool,
}

impl AnswerSort for Sequence {
    fn form(&self) -> Message {
        match (self.names.is_lettered(), self.or_none) {
            (true, _) => message!("form_sequence_of_letters"),
            (false, true) => message!("form_sequence_or_none"),
            (false, false) => message!("form_sequence"),
        }
    }

    fn read(&self, typed: &str, _: Setting<'_>) -> Result<Reading, Unreadable> {
        if self.names.are_none(typed) {
            return Ok(Reading::of(if self.or_none { Value::None } else { Value::list([]) }));
        }
        let places = self.names.read(typed)?;
        Ok(Reading::of(Value::list(places.into_iter().map(|place| self.names.value(place)))))
    }

    fn accepts(&self, right: &Value, answer: &Value, _: &Margin) -> bool {
        right == answer
    }

    fn control(&self) -> Control {
        Control::Sequence { options: self.names.options(), or_none: self.or_none }
    }

    fn shown(&self, value: &Value, _places: u32, language: Language) -> Inline {
        Inline::text(self.names.listed(value, language))
    }

    fn typed(&self, value: &Value) -> String {
        self.names.listed(value, Language::english())
    }

    fn may_be_empty(&self) -> bool {
        true
    }

    fn names(&self) -> Option<&Names> {
        Some(&self.names)
    }
}
