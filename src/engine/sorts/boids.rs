//! A set of boids, by their numbers. It is right or wrong as a whole.

use serde::{Deserialize, Serialize};

use super::names::says_none;
use super::{AnswerSort, Control, Margin};
use crate::base::diagnostic::excerpt;
use crate::base::message::{Message, message};
use crate::engine::math::Value;
use crate::engine::math::typed::{self, Reading, Setting, Unreadable};

#[rustfmt::skip]
const FILLERS: [&str; 16] = [
    "boid", "boids", "b", "and", "und", "only", "nur", "no", "nr", "set", "menge", "neighbours",
    "neighbors", "neighbour", "neighbor", "nachbarn",
];

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Boids {
    /// How many a page offers. An answer is read without it.
    #[serde(skip)]
    pub count: usize,
}

impl PartialEq for Boids {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl AnswerSort for Boids {
    fn form(&self) -> Message {
        message!("form_set")
    }

    fn read(&self, typed: &str, _: Setting<'_>) -> Result<Reading, Unreadable> {
        let list = typed::result_of(typed)?.to_lowercase();
        if says_none(&list) {
            return Ok(Reading::of(Value::Set([].into())));
        }
        let parts = list.split(|c: char| c.is_whitespace() || ",;|&()[]{}<>\"'\\#".contains(c));
        let mut members: Vec<u32> = Vec::new();
        for part in parts.filter(|part| !part.is_empty() && !FILLERS.contains(part)) {
            let digits = part.trim_start_matches("boid").trim_start_matches(['b', '_']);
            let number = digits.parse().ok().filter(|_| !digits.starts_with('+'));
            let not_a_boid = || Unreadable::new(message!("typed_not_a_boid", text = excerpt(part)));
            members.push(number.ok_or_else(not_a_boid)?);
        }
        // In `{1, 2, 5} (3)` the last number is a count.
        if members.is_empty() || (list.contains('(') && list.contains(['[', '{'])) {
            return Err(Unreadable::new(message!("typed_not_a_set")));
        }
        members.sort_unstable();
        members.dedup();
        Ok(Reading::of(Value::Set(members.into_iter().map(|n| i64::from(n).into()).collect())))
    }

    fn accepts(&self, right: &Value, answer: &Value, _: &Margin) -> bool {
        right == answer
    }

    fn control(&self) -> Control {
        let option = |number: usize| (number.to_string(), Message::verbatim(number.to_string()));
        Control::Members((1..=self.count).map(option).collect())
    }

    fn may_be_empty(&self) -> bool {
        true
    }
}
