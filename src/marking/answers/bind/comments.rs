//! A remark is no answer. But an answer or its working may have ended up in a comment.

use super::placed::{Placed, PlacedEntry};
use super::strays::{Reach, Strays};
use crate::base::diagnostic::Span;
use crate::engine::math::typed::{self, Wanted};
use crate::engine::working::Key;
use crate::marking::answers::outline::{Outline, Takes};
use crate::marking::answers::quotes::{is_quote, outside_strings};
use crate::marking::answers::scan::{Entry, is_comment, looks_like_value};
use crate::marking::answers::value::{self, Answer, Read, shows_working};

/// So many comments of a task are searched for a calculation.
const MOST_COMMENTS: usize = 50;
/// A shorter comment after empty prose is a note such as "to do".
const FEWEST_WORDS: usize = 5;

/// A comment, and the task in which it stands.
pub type Comment = (Option<usize>, Span);

/// As in `distance = "" # 5`.
pub fn after_value(file: &str, entry: &Entry) -> Option<Span> {
    let line = Some(&file[entry.span.clone()]).filter(|line| line.contains('#'))?;
    let (at, _) = outside_strings(line).find(|&(_, c)| c == '#')?;
    Some(entry.span.start + at..entry.span.end)
}

/// Finds comments that would do as the value of the blank key beside or above them.
pub fn find_values(file: &str, placed: &Placed, strays: &mut Strays) {
    for PlacedEntry { slot, entry, .. } in &placed.entries {
        let key = placed.outline.key(*slot);
        if value::is_blank(&entry.text, key) {
            let next_line = file[entry.end..].split('\n').nth(1).unwrap_or_default();
            let below = (is_comment(next_line.trim_start()) && Takes::of(key) == Takes::Numbers)
                .then(|| entry.end + 1..entry.end + 1 + next_line.len());
            let comments = after_value(file, entry).into_iter().chain(below);
            for comment in comments.filter(|comment| is_value(&file[comment.clone()], key)) {
                strays.suspect(Reach::Key(*slot), comment);
            }
        }
    }
}

fn is_value(comment: &str, key: &Key) -> bool {
    let text = comment.trim_start().trim_start_matches(['#', '/']);
    match Takes::of(key) {
        Takes::Prose => text.split_whitespace().count() >= FEWEST_WORDS,
        _ => matches!(value::read(text, key, &|_| None), Read::Value(_)),
    }
}

/// Finds each `key = value` within a comment, as when a line break was deleted.
pub fn find_entries(file: &str, (task, comment): &Comment, outline: &Outline, strays: &mut Strays) {
    let text = &file[comment.clone()];
    for (at, _) in text.match_indices('=') {
        let (before, value) = (text[..at].trim_end(), text[at + 1..].trim_start());
        let start = before.trim_end_matches(|c: char| c.is_alphanumeric() || c == '_').len();
        let name = &before[start..];
        let is_blank = value.starts_with("\"\" ") || matches!(value, "\"\"" | "[]");
        if !is_blank && looks_like_value(value) && outline.has_key(name) {
            let reach = match task.and_then(|task| outline.exact_slot(task, name)) {
                // A teacher's title may say `t = 2`, but then the key has its own line too.
                _ if !value.starts_with(is_quote) => Reach::MissingNamed(name.into()),
                Some(slot) => Reach::Key(slot),
                None => Reach::Named(name.into()),
            };
            strays.suspect(reach, comment.start + start..comment.end);
        }
    }
}

/// A calculation in a comment, for each task that would lose points for showing no working.
pub fn find_working(
    file: &str,
    comments: &[Comment],
    outline: &Outline,
    answers: &[Vec<Answer>],
) -> Vec<(usize, Span)> {
    let has_digit = |span: &&Span| file[(*span).clone()].contains(|c: char| c.is_ascii_digit());
    let mut found = Vec::new();
    for (at, (task, answers)) in outline.tasks.iter().zip(answers).enumerate() {
        if task.wants_working && !shows_working(task.keys.iter().zip(answers)) {
            let own = comments.iter().filter(|(task, _)| *task == Some(at)).map(|(_, span)| span);
            let mut searched = own.filter(has_digit).take(MOST_COMMENTS);
            let first = searched.find(|&span| is_calculation(&file[span.clone()]));
            found.extend(first.map(|span| (at, span.clone())));
        }
    }
    found
}

/// Whether a comment, after any words that lead into it, works something out.
fn is_calculation(comment: &str) -> bool {
    let after_label = comment.rsplit_once(": ").map_or(comment, |(_, rest)| rest);
    let text = after_label.trim_start_matches(['#', '/', ' ']);
    let shows_steps = |text: &str| {
        let readings = [Wanted::Number, Wanted::Vector, Wanted::Vector3]
            .map(|wanted| typed::read(text, wanted));
        readings.iter().flatten().any(|reading| reading.calculation || text.contains('='))
    };
    // `d = (3, -4), |d| = 5, then scaled` has no one value, but its first step has.
    let first_step =
        text.split_once('=').and_then(|(_, result)| result.split_inclusive([')', ';']).next());
    shows_steps(text)
        || shows_steps(text.trim_start_matches(|c: char| c.is_alphabetic() || c == ' '))
        || first_step.is_some_and(|result| shows_steps(&format!("={result}")))
}
