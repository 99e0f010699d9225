//! The one difference between answers that the review knows: whether they are in words.

use crate::engine::working::{Idea, Method};
use crate::marking::grade::Line;

/// What an answer in words is searched for. `None` for any other answer.
pub fn ideas<'a>(line: &Line<'a>) -> Option<&'a [Idea]> {
    match &line.printing.step(line.asked).method {
        Method::Prose(ideas) => Some(ideas),
        _ => None,
    }
}
