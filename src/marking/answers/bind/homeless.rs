//! Entries that are no key of the task above them.

use std::collections::HashMap;

use super::stray::Reach;
use super::{Binder, Presence, Section};
use crate::base::diagnostic::{Diagnostic, excerpt};
use crate::base::message::message;
use crate::base::names::{nearest, suggestion};
use crate::engine::sheet::HEADER_FIELDS;
use crate::marking::answers::outline::Slot;
use crate::marking::answers::scan::Entry;

/// A name that is this few edits from one key alone is taken to be meant for that one.
const TYPO_EDITS: usize = 2;

impl Binder<'_> {
    pub(super) fn rehome_all(&mut self) {
        let homeless = std::mem::take(&mut self.homeless);
        // Decided before any is bound, so that two entries of one name fare alike.
        let mut homes: HashMap<String, Option<Slot>> = HashMap::new();
        for (_, entry) in &homeless {
            homes.entry(entry.name.clone()).or_insert_with(|| self.home(&entry.name));
        }
        for (section, entry) in homeless {
            match homes[&entry.name] {
                Some(slot) => self.rehome(slot, entry),
                None if self.outline.slots(&entry.name).is_empty() => {
                    self.unknown(&section, &entry)
                }
                None if entry.text.is_empty() => {}
                None => self.misplaced(&section, &entry),
            }
        }
    }

    /// The only key that a name can be meant for: no other task asks for it, or each other task
    /// has its answer and this one lacks the line.
    fn home(&self, name: &str) -> Option<Slot> {
        let slots = self.outline.slots(name);
        if let [only] = *slots {
            return Some(only);
        }
        let mut open = slots.iter().filter(|&&slot| self.presence(slot) != Presence::Filled);
        match (open.next(), open.next()) {
            (Some(&only), None) if self.presence(only) == Presence::NoLine => Some(only),
            _ => None,
        }
    }

    fn rehome(&mut self, slot: Slot, entry: Entry) {
        let (key, task) = (&*self.outline.key(slot).name, &self.outline.tasks[slot.task].id);
        self.report(|| {
            let (repair, fix) = if task.is_empty() {
                (message!("key_without_header", key = key), message!("key_without_header_fix"))
            } else {
                (
                    message!("key_moved", key = key, task = task),
                    message!("key_moved_fix", task = task),
                )
            };
            Diagnostic::repair(repair).hint(fix).at(entry.name_span.clone())
        });
        self.bind(slot, entry);
    }

    fn misplaced(&mut self, section: &Section, entry: &Entry) {
        let lines = entry.lines();
        self.answers.has_values = true;
        self.strays.add(Reach::Named(entry.name.clone(), Presence::Blank), lines.clone());
        if section.task.is_some() {
            self.strays.add(Reach::Task(section.task), lines);
        }
        self.report(|| {
            let (key, text, task) = (excerpt(&entry.name), excerpt(&entry.text), &section.name);
            let problem = match section.task {
                Some(_) => message!("key_of_other_task", key = key, text = text, task = task),
                None if task.is_empty() => message!("key_under_no_task", key = key, text = text),
                None => message!("key_under_unknown_task", key = key, text = text, task = task),
            };
            Diagnostic::error(problem)
                .at(entry.name_span.clone())
                .hint(message!("key_misplaced_fix"))
        });
    }

    fn unknown(&mut self, section: &Section, entry: &Entry) {
        if !entry.text.is_empty() {
            // The search is slow, so a file with hundreds of problems goes without.
            let meant = section.task.filter(|_| self.lists_more());
            let meant = meant.and_then(|task| self.mistyped(task, &entry.name));
            if meant.is_none() {
                self.afterthought(section.latest, entry.lines());
            }
            let reach = meant.map_or(Reach::Task(section.task), Reach::Key);
            self.strays.add(reach, entry.lines());
        }
        let outline = self.outline;
        self.report(|| {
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
                text => Diagnostic::error(unknown)
                    .hint(message!("unknown_key_value", text = excerpt(text))),
            };
            problem.at(entry.name_span.clone()).hint(hint)
        });
    }

    /// The one key that a name is a typo of, if that has no answer.
    fn mistyped(&self, task: usize, name: &str) -> Option<Slot> {
        let keys = &self.outline.tasks[task].keys;
        let is_near = |&at: &usize| {
            let key = &keys[at].name;
            key.len() > 2 * TYPO_EDITS && strsim::osa_distance(key, name) <= TYPO_EDITS
        };
        let near: Vec<usize> = (0..keys.len()).filter(is_near).collect();
        let [at] = near[..] else { return None };
        Some(Slot { task, at }).filter(|&slot| self.presence(slot) != Presence::Filled)
    }
}
