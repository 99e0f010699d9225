//! Several numbers in a row, of a list or a matrix. Each is read by the grammar for one number.

use super::chain::{Chain, unbracketed};
use super::reading::{Reading, Setting, Unreadable, Wanted};
use super::{ambiguous, read_in, tidy};
use crate::base::message::message;
use crate::engine::math::Value;

/// What follows the last `=` of a text, without comments and decoration.
pub fn result_of(text: &str) -> Result<String, Unreadable> {
    const LONGEST: usize = 20_000;
    if text.len() > LONGEST {
        return Err(Unreadable::new(message!("typed_far_too_long")));
    }
    Ok(Chain::split(&tidy::tidy(text, &mut Vec::new()))?.last.trim().into())
}

/// Without a pair of brackets that holds all of it.
pub fn unwrapped(text: &str) -> &str {
    let text = text.trim();
    let inner =
        text.strip_prefix(['(', '[', '{']).and_then(|rest| rest.strip_suffix([')', ']', '}']));
    let closes_last = unbracketed(text).next().is_some_and(|(at, _)| at + 1 == text.len());
    inner.filter(|_| closes_last).map_or(text, str::trim)
}

/// The parts of a text that is nothing but filled brackets, such as `[1, 0], [0, 1]`.
pub fn bracketed_parts(text: &str) -> Option<Vec<&str>> {
    let (mut parts, mut start) = (Vec::new(), 0);
    for (at, c) in unbracketed(text) {
        if at > start {
            parts.push(&text[start..=at]);
        } else if !c.is_whitespace() && !",;".contains(c) {
            return None;
        }
        start = at + c.len_utf8();
    }
    (start == text.len() && !parts.is_empty()).then_some(parts)
}

/// A list of numbers, of this length if one is asked for. Every way of parting the text is tried.
pub fn read_row(
    text: &str,
    length: Option<usize>,
    setting: Setting<'_>,
) -> Result<Reading, Unreadable> {
    let (mut readings, mut failure) = (Vec::<Reading>::new(), None);
    for parts in partings(unwrapped(text)) {
        let numbers = parts.iter().map(|part| read_in(part, Wanted::Number, setting));
        match (numbers.collect::<Result<Vec<_>, _>>(), length) {
            (Err(why), _) => failure = failure.or(Some(why)),
            (Ok(numbers), Some(wanted)) if numbers.len() != wanted => {
                let why = message!("typed_number_count", given = numbers.len(), wanted = wanted);
                failure = Some(Unreadable::new(why));
            }
            (Ok(numbers), _) => {
                let list = Value::list(numbers.iter().map(|number| number.value.clone()));
                if readings.iter().all(|reading| reading.value != list) {
                    readings.push(Reading::of_parts(list, &numbers));
                }
            }
        }
    }
    if readings.len() > 1 {
        return Err(ambiguous(&readings));
    }
    readings.pop().ok_or_else(|| failure.unwrap_or(Unreadable::new(message!("typed_no_value"))))
}

fn partings(text: &str) -> Vec<Vec<&str>> {
    let is_digit = |c: char| c.is_ascii_digit();
    let is_comma = |at: usize| text[at..].starts_with(',');
    let is_plain_comma = |at: usize| {
        is_comma(at) && !(text[..at].ends_with(is_digit) && text[at + 1..].starts_with(is_digit))
    };
    // A space parts two numbers unless a sign on one side of it joins them. `1 -2` is two.
    let is_gap = |at: usize| {
        let after = text[at..].trim_start();
        let unsigned = after.strip_prefix(['-', '+']).unwrap_or(after);
        text[at..].starts_with(char::is_whitespace)
            && !text[..at].trim_end().ends_with(['+', '-', '*', '/', '^'])
            && !unsigned.starts_with([' ', '*', '/', '^'])
    };
    let parted = |parts_here: &dyn Fn(usize) -> bool| {
        let (mut parts, mut start) = (Vec::new(), 0);
        for (at, c) in unbracketed(text).filter(|&(at, _)| parts_here(at)) {
            parts.push(text[start..at].trim());
            start = at + c.len_utf8();
        }
        parts.push(text[start..].trim());
        parts.retain(|part| !part.is_empty());
        parts
    };
    let has = |test: &dyn Fn(usize) -> bool| unbracketed(text).any(|(at, _)| test(at));
    let is_bar = |at: usize| text[at..].starts_with([';', '&', '|']);
    if has(&is_bar) {
        vec![parted(&is_bar)]
    } else if has(&is_plain_comma) {
        vec![parted(&is_comma), parted(&is_plain_comma)]
    } else if has(&is_gap) {
        vec![parted(&is_gap)]
    } else {
        vec![parted(&is_comma), vec![text]]
    }
}
