//! Entries that are no key of the task above them. They wait until the others are placed.

use std::collections::HashMap;

use super::placed::{Placed, Presence, Section};
use super::problems::ProblemList;
use super::strays::{Reach, Strays};
use crate::base::diagnostic::{Diagnostic, excerpt};
use crate::base::message::message;
use crate::base::names::{nearest, suggestion};
use crate::engine::sheet::HEADER_FIELDS;
use crate::marking::answers::outline::{Outline, Slot};
use crate::marking::answers::scan::Entry;

/// A name that is this few edits from one key alone is taken to be meant for that one.
const TYPO_EDITS: usize = 2;

/// Places each entry that only one key fits, and makes stray text of the rest.
pub fn settle(
    mut entries: Vec<(Section, Entry)>,
    placed: &mut Placed,
    strays: &mut Strays,
    problems: &mut ProblemList,
) {
    let outline = placed.outline;
    entries.dedup_by(|(section, next), (of, last)| section.task == of.task && last.joins(next));
    // Decided before any is placed, so that two entries of one name fare alike.
    let mut fits = HashMap::new();
    for (_, Entry { name, .. }) in &entries {
        fits.entry(name.clone()).or_insert_with(|| only_fit(name, placed));
    }
    for (section, entry) in entries {
        let is_known = !outline.slots(&entry.name).is_empty();
        if let Some(slot) = fits[&entry.name] {
            problems.report(|| moved(slot, &entry, outline));
            placed.add(slot, entry);
            continue;
        } else if !is_known {
            problems.report(|| unknown(&section, &entry, outline));
        }
        if entry.text.is_empty() {
            continue;
        }
        let reach = if is_known {
            problems.report(|| misplaced(&section, &entry));
            if section.task.is_some() {
                strays.may_answer(Reach::Task(section.task), entry.lines());
            }
            Reach::Named(entry.name.clone())
        } else if let Some(task) = section.task.filter(|_| !problems.is_full())
            && let Some(slot) = typo_of(&entry.name, task, placed)
        {
            Reach::Key(slot)
        } else {
            strays.stands_below(section.latest, entry.lines(), outline);
            Reach::Task(section.task)
        };
        if section.is_past_the_end {
            strays.may_correct(reach.clone(), entry.lines());
        }
        strays.may_answer(reach, entry.lines());
    }
}

/// No other task asks for the name, or each other task has its answer and this one lacks the line.
fn only_fit(name: &str, placed: &Placed) -> Option<Slot> {
    let slots = placed.outline.slots(name);
    let mut open = slots.iter().filter(|&&slot| placed.presence(slot) != Presence::Filled);
    match (slots, open.next(), open.next()) {
        (&[only], ..) => Some(only),
        (_, Some(&only), None) if placed.presence(only) == Presence::NoLine => Some(only),
        _ => None,
    }
}

/// The one key of the task that a name is a typo of, if that has no answer. The search is slow,
/// so a file with hundreds of problems goes without.
fn typo_of(name: &str, task: usize, placed: &Placed) -> Option<Slot> {
    let keys = placed.outline.tasks[task].keys.iter().enumerate();
    let mut near = keys.filter(|(_, key)| {
        key.name.len() > 2 * TYPO_EDITS && strsim::osa_distance(&key.name, name) <= TYPO_EDITS
    });
    let (Some((at, _)), None) = (near.next(), near.next()) else { return None };
    Some(Slot { task, at }).filter(|&slot| placed.presence(slot) != Presence::Filled)
}

fn moved(slot: Slot, entry: &Entry, outline: &Outline) -> Diagnostic {
    let (key, task) = (&*outline.key(slot).name, &outline.tasks[slot.task].id);
    let (repair, fix) = if task.is_empty() {
        (message!("key_without_header", key = key), message!("key_without_header_fix"))
    } else {
        (message!("key_moved", key = key, task = task), message!("key_moved_fix", task = task))
    };
    Diagnostic::repair(repair).hint(fix).at(entry.name_span.clone())
}

fn misplaced(section: &Section, entry: &Entry) -> Diagnostic {
    let (key, text, task) = (excerpt(&entry.name), excerpt(&entry.text), &section.name);
    let problem = match section.task {
        Some(_) => message!("key_of_other_task", key = key, text = text, task = task),
        None if task.is_empty() => message!("key_under_no_task", key = key, text = text),
        None => message!("key_under_unknown_task", key = key, text = text, task = task),
    };
    Diagnostic::error(problem).at(entry.name_span.clone()).hint(message!("key_misplaced_fix"))
}

fn unknown(section: &Section, entry: &Entry, outline: &Outline) -> Diagnostic {
    let keys = section.task.map_or(&[][..], |task| &outline.tasks[task].keys);
    let names = || keys.iter().map(|key| &*key.name);
    let hint = match nearest(&entry.name, names().chain(HEADER_FIELDS)) {
        Some(near) => message!("did_you_mean", name = near),
        None if keys.is_empty() => message!("unknown_key_fix"),
        None => suggestion(&entry.name, names()),
    };
    let unknown = message!("unknown_key", key = excerpt(&entry.name));
    let problem = match entry.text.as_str() {
        "" => Diagnostic::repair(unknown),
        text => {
            Diagnostic::error(unknown).hint(message!("unknown_key_value", text = excerpt(text)))
        }
    };
    problem.at(entry.name_span.clone()).hint(hint)
}
