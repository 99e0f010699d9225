//! A set of boid numbers.

use super::chain::Chain;
use super::reading::{Reading, Unreadable};
use super::tidy;
use crate::base::diagnostic::excerpt;
use crate::base::message::{Language, message};
use crate::engine::math::Value;

const FILLERS: [&str; 9] = ["boid", "boids", "b", "and", "und", "only", "nur", "no", "nr"];
const EMPTY: [&str; 15] = [
    "none",
    "empty",
    "emptyset",
    "varnothing",
    "nobody",
    "nothing",
    "null",
    "keine",
    "keiner",
    "kein",
    "niemand",
    "leer",
    "leere",
    "∅",
    "ø",
];
const EMPTY_OF: [&str; 7] =
    ["set", "menge", "neighbours", "neighbors", "neighbour", "neighbor", "nachbarn"];

pub fn read_set(text: &str) -> Result<Reading, Unreadable> {
    let mut notes = Vec::new();
    let text = tidy::tidy(text, &mut notes)?.to_lowercase();
    let list = Chain::split(&text)?.last;
    let parts = list.split(|c: char| c.is_whitespace() || ",;|&()[]{}<>\"'\\#".contains(c));
    let (mut members, mut says_empty, mut says_no) = (Vec::new(), false, false);
    for part in parts.filter(|part| !part.is_empty()) {
        let digits = part.trim_start_matches("boid").trim_start_matches(['b', '_']);
        if let Some(number) = digits.parse::<u32>().ok().filter(|_| !digits.starts_with('+')) {
            members.push(number);
        } else if EMPTY.contains(&part) || is_printed_none(part) || list.trim() == "-" {
            says_empty = true;
        } else if FILLERS.contains(&part) || EMPTY_OF.contains(&part) {
            says_no |= part == "no";
        } else {
            return Err(Unreadable::new(message!("typed_not_a_boid", text = excerpt(part))));
        }
    }
    let only_brackets = list.contains(['(', '[', '{']) && !list.contains(char::is_alphanumeric);
    // In `{1, 2, 5} (3)` the last number is a count.
    let has_aside = list.contains('(') && list.contains(['[', '{']) && !members.is_empty();
    if has_aside || members.is_empty() != (says_empty || says_no || only_brackets) {
        return Err(Unreadable::new(message!("typed_not_a_set")));
    }
    members.sort_unstable();
    members.dedup();
    Ok(Reading { notes, ..Reading::of(Value::Set(members.into())) })
}

fn is_printed_none(word: &str) -> bool {
    Language::all().any(|language| message!("value_none").worded(language).to_lowercase() == word)
}
