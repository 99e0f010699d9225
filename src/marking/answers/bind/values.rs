//! Reading the values, once every entry has its key.

use super::placed::{Placed, PlacedEntry, Presence};
use super::problems::ProblemList;
use super::strays::{Reach, Strays};
use crate::base::diagnostic::{Diagnostic, excerpt};
use crate::base::message::message;
use crate::engine::math::Value;
use crate::engine::math::typed::Unreadable;
use crate::engine::working::Key;
use crate::marking::answers::outline::{Outline, Slot, Takes};
use crate::marking::answers::value::{self, Answer, Read};

/// For each task, an answer for each of its keys.
pub fn read_all(
    placed: &mut Placed,
    strays: &mut Strays,
    problems: &mut ProblemList,
) -> Vec<Vec<Answer>> {
    let outline = placed.outline;
    let mut answers: Vec<_> =
        outline.tasks.iter().map(|task| vec![Answer::default(); task.keys.len()]).collect();
    let mut has_told_of_commas = false;
    // In the order of the sheet, since an answer may use earlier ones.
    let mut entries = std::mem::take(&mut placed.entries);
    entries.sort_by_key(|placed| (placed.slot, placed.entry.name_span.start));
    entries.dedup_by(|next, last| last.slot == next.slot && last.entry.joins(&next.entry));
    for entries in entries.chunk_by_mut(|a, b| a.slot == b.slot) {
        let (slot, key) = (entries[0].slot, outline.key(entries[0].slot));
        let (earlier, later) = answers[slot.task].split_at_mut(slot.at);
        let answer = &mut later[0];
        // A key that comes again may belong to a task whose header was lost.
        let lacks_line = |&other: &Slot| placed.presence(other) == Presence::NoLine;
        let may_be_anothers = entries.len() > 1 && outline.slots(&key.name).iter().any(lacks_line);
        for (count, next) in entries.iter_mut().enumerate() {
            report_repairs(next, key, problems);
            // Nothing is read that cannot change the outcome, or a file of repeats would be slow.
            let is_settled =
                matches!(answer.read, Read::Conflict(_)) || answer.typed == next.entry.text;
            let read = if is_settled { answer.read.clone() } else { read(next, earlier, outline) };
            let entry = &mut next.entry;
            let is_doubtful = count > 0 && may_be_anothers && !value::is_blank(&entry.text, key);
            if is_doubtful {
                strays.may_answer(Reach::MissingNamed(key.name.to_string()), entry.lines());
                strays.may_answer(Reach::Key(slot), entry.lines());
            }
            if !(is_doubtful && answer.is_blank()) {
                answer.add(std::mem::take(&mut entry.text), entry.span.clone(), read);
            }
            if count > 0 && !matches!(answer.read, Read::Conflict(_)) {
                problems.report(|| repeated(key, is_doubtful).at(entry.name_span.clone()));
            }
        }
        for problem in answer.problems(key, &mut has_told_of_commas) {
            problems.report(|| problem);
        }
    }
    answers
}

/// `earlier` are the answers to the keys before this one in its task.
fn read(placed: &PlacedEntry, earlier: &[Answer], outline: &Outline) -> Read {
    let key = outline.key(placed.slot);
    let unreadable =
        |why| Read::Unreadable(Unreadable::new(why).fix(message!("answer_goes_on_fix")));
    if placed.goes_on && Takes::of(key) != Takes::Prose {
        return unreadable(message!("answer_goes_on"));
    } else if placed.entry.is_cut_off && Takes::of(key) == Takes::Numbers {
        return unreadable(message!("answer_cut_off"));
    }
    let earlier = |name: &str| {
        let cited = earlier.get(outline.cited(placed.slot.task, name)?.at)?;
        Some(cited.value().cloned().unwrap_or(Value::Undefined))
    };
    value::read(&placed.entry.text, key, &earlier)
}

fn report_repairs(placed: &PlacedEntry, key: &Key, problems: &mut ProblemList) {
    let entry = &placed.entry;
    if entry.name != key.name {
        let repair = message!("key_mended", typed = excerpt(&entry.name), key = &*key.name);
        problems.report(|| Diagnostic::repair(repair).at(entry.name_span.clone()));
    }
    for repair in entry.repaired() {
        problems.report(|| repair);
    }
    let is_bare = !entry.quoted && entry.repairs.is_empty() && Takes::of(key) != Takes::Prose;
    if is_bare && !placed.goes_on && !is_toml(&entry.text) {
        problems.report(|| value::note(message!("value_without_quotes")).at(entry.span.clone()));
    }
}

fn repeated(key: &Key, may_be_anothers: bool) -> Diagnostic {
    let key = &*key.name;
    if may_be_anothers {
        Diagnostic::error(message!("key_again", key = key)).hint(message!("key_misplaced_fix"))
    } else {
        Diagnostic::repair(message!("key_twice", key = key)).hint(message!("key_twice_fix"))
    }
}

/// Whether text outside quotes is what TOML allows there, closely enough to spare it a note.
fn is_toml(text: &str) -> bool {
    let is_numeric = |byte: u8| {
        byte.is_ascii_digit()
            || matches!(byte, b',' | b'.' | b'+' | b'-' | b'[' | b']' | b'e' | b'E' | b'_')
            || matches!(byte, b' ' | b'\n' | b'\t')
    };
    let plain_list =
        text.starts_with('[') && (text.bytes().all(is_numeric) || text.contains(['"', '\'']));
    text.is_empty()
        || plain_list
        || text.starts_with('{') && text.contains('=')
        || text.parse::<f64>().is_ok()
        || matches!(text, "true" | "false")
}
