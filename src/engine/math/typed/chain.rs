//! What equals signs mean: a chain of steps, or components by name.

use super::reading::Unreadable;
use crate::base::diagnostic::Span;
use crate::base::message::message;

/// `a = b ≈ c`, of which the last part counts.
pub struct Chain<'a> {
    pub earlier: Vec<&'a str>,
    pub last: &'a str,
}

impl<'a> Chain<'a> {
    pub fn split(text: &'a str) -> Result<Self, Unreadable> {
        let mut earlier = Vec::new();
        let mut rest = text;
        while let Some((at, sign)) = first_relation(rest) {
            let part = rest[..at].trim();
            if part.ends_with(['!', '<']) || (part.ends_with('>') && !part.contains('<')) {
                return Err(Unreadable::new(message!("typed_comparison")));
            }
            earlier.push(part);
            rest = &rest[at + sign.len()..];
        }
        if !earlier.is_empty() && rest.trim().is_empty() {
            return Err(
                Unreadable::new(message!("typed_open_chain")).fix(message!("typed_open_chain_fix"))
            );
        }
        // In `(1, 2) or v = (3, 4)`, the first value is an answer of its own and no step.
        let offers_choice =
            |part: &&str| part.split_whitespace().any(|word| matches!(word, "or" | "oder"));
        if earlier.iter().any(offers_choice) {
            return Err(Unreadable::new(message!("typed_several")).fix(message!("typed_give_one")));
        }
        Ok(Self { earlier, last: rest })
    }
}

/// Each character that is outside all brackets, with its place.
pub fn unbracketed(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut open = 0;
    text.char_indices().filter(move |&(_, c)| {
        open += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
        open == 0
    })
}

/// The first few beginnings of a text that a word or a punctuation mark follows.
pub fn before_remarks(text: &str) -> impl Iterator<Item = &str> {
    let starts_remark = |&(at, c): &(usize, char)| {
        let after_gap = text[..at].ends_with([' ', '\n', ')', ']']);
        c == ';'
            || (c == ',' && text[at + 1..].starts_with(|c: char| !c.is_ascii_digit()))
            || (after_gap && (c.is_alphabetic() || c == '|'))
    };
    unbracketed(text)
        .filter(starts_remark)
        .take(4)
        .map(|(at, _)| text[..at].trim_end().trim_end_matches('.'))
}

/// Whether text in symbols, such as `B - A`, is working, as a name such as `seek-kinematic` is not.
pub fn is_formula(text: &str) -> bool {
    let is_word =
        |piece: &str| piece.trim().len() > 2 && piece.trim().chars().all(char::is_alphabetic);
    text.contains(['+', '*', '/', '^', '√', '\\'])
        || (text.contains('-') && (text.contains(" - ") || !text.split('-').all(is_word)))
}

/// The text of each of a vector's components, if they are worked or named one by one.
pub fn components<'a>(text: &'a str, labels: &[&str]) -> Option<Vec<&'a str>> {
    if labels.len() == 1 {
        return None;
    }
    named_components(text, labels).or_else(|| chained_components(text, labels.len()))
}

/// The chains of `(6/5 = 1.2, -8/5 = -1.6)`.
fn chained_components(text: &str, count: usize) -> Option<Vec<&str>> {
    let text = text.trim();
    let inner = text.strip_prefix(['(', '['])?.strip_suffix([')', ']'])?;
    first_relation(inner)?;
    let (first_closer, _) = unbracketed(text).next()?;
    let (mut parts, mut start) = (Vec::new(), 0);
    for (at, c) in unbracketed(inner) {
        if c == ';' || (c == ',' && inner[at + 1..].starts_with([' ', '-'])) {
            parts.push(&inner[start..at]);
            start = at + 1;
        }
    }
    parts.push(&inner[start..]);
    (first_closer + 1 == text.len() && parts.len() == count).then_some(parts)
}

fn first_relation(text: &str) -> Option<(usize, &'static str)> {
    const SIGNS: [&str; 7] = ["=>", "->", "=", "≈", "~", "→", "⇒"];
    let starts = text.match_indices(['=', '-', '≈', '~', '→', '⇒']);
    starts
        .filter_map(|(at, _)| {
            Some((at, SIGNS.into_iter().find(|sign| text[at..].starts_with(sign))?))
        })
        .next()
}

/// The values of `x = 1, y = 2`, `{ "y": 2, "x": 1 }` or `v = (v_x = 1; v_y = 2)`, in order.
fn named_components<'a>(text: &'a str, letters: &[&str]) -> Option<Vec<&'a str>> {
    let mut labels = Vec::new();
    for (axis, letter) in letters.concat().chars().enumerate() {
        labels.push((label(text, letter)?, axis));
    }

    labels.sort_by_key(|(label, _)| label.start);
    let before = text[..labels[0].0.start].rsplit(['=', '≈']).next()?.trim();
    let opener = before.trim_start_matches(char::is_alphabetic).trim_start_matches(['2', '3']);
    let is_bracketed = matches!(opener.trim(), "(" | "[" | "{" | "<")
        && !before.starts_with(|c: char| c.is_ascii_digit());
    // A factor in front would be lost.
    if !is_bracketed && !before.is_empty() {
        return None;
    }
    let mut parts = vec![""; letters.len()];
    for (at, (label, axis)) in labels.iter().enumerate() {
        let part = match labels.get(at + 1) {
            Some((next, _)) => text.get(label.end..next.start)?.trim(),
            None if is_bracketed => without_unopened_closer(text[label.end..].trim()),
            None => text[label.end..].trim(),
        };
        let part = part.strip_suffix("and").or(part.strip_suffix("und")).unwrap_or(part);
        parts[*axis] = part.trim_end().trim_end_matches([',', ';', '|']);
    }
    Some(parts)
}

fn without_unopened_closer(text: &str) -> &str {
    let unopened =
        text.matches([')', ']', '}', '>']).count() > text.matches(['(', '[', '{', '<']).count();
    text.strip_suffix([')', ']', '}', '>']).filter(|_| unopened).unwrap_or(text)
}

/// Where the first `x =` or its like stands.
fn label(text: &str, letter: char) -> Option<Span> {
    text.match_indices([letter, letter.to_ascii_uppercase()]).find_map(|(at, _)| {
        let after = text[at + 1..].trim_start_matches(['\'', '"', ' ']);
        let value = after.strip_prefix(['=', ':', '≈'])?;
        let before =
            text[..at].trim_end_matches(|c: char| c.is_alphabetic() || c == '_' || c == '.');
        let stem = &text[before.len()..at];
        let is_name = stem.chars().count() <= 1 || stem.ends_with(['_', '.']);
        let start = before.strip_suffix('"').unwrap_or(before).len();
        is_name.then(|| start..text.len() - value.len())
    })
}
