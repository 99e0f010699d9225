//! The fields that every task has, whatever its kind.

use crate::base::message::message;
use crate::base::toml_tree::Field;
use crate::engine::kinds::RECIPE_FIELDS;

const LONGEST_ID: usize = 80;

/// The fields of a task that are not givens.
const COMMON: &[&str] = &[
    "id",
    "kind",
    "points",
    "title",
    "text",
    "ask",
    "weights",
    "also_accept",
    "full_marks",
    "vary",
    "scene",
    "tolerance",
    "follow_through",
    "without_working",
    "near_miss",
    "figure",
];

pub fn is_common(field: &str) -> bool {
    COMMON.contains(&field) || RECIPE_FIELDS.contains(&field)
}

pub fn read_id(field: Field<'_>) -> Option<&str> {
    let id = field.words()?;
    if id.chars().any(char::is_control) || id.chars().count() > LONGEST_ID {
        return field.refuse(message!("bad_id"), message!("bad_id_hint"));
    }
    Some(id)
}
