//! Entries that stand under no task that asks for them.

use super::{Binder, Section};
use crate::base::diagnostic::{Diagnostic, excerpt};
use crate::engine::math::typed::Unreadable;
use crate::engine::working::Key;
use crate::marking::answers::scan::Entry;
use crate::marking::answers::{Answer, Read};

/// A task, and a key's place in it.
type Place = (usize, usize);

impl Binder<'_> {
    pub(super) fn rehome(&mut self, section: &Section, key: Key, mut entry: Entry) {
        let places = self.outline.places(&key.name);
        if let Some((place, why)) = self.home(section, places) {
            let problem = match self.outline.tasks[place.0].id.as_str() {
                "" => Diagnostic::warning(format!("`{}` stands under no task header", key.name))
                    .hint("keep the headers of the template"),
                id => Diagnostic::warning(format!(
                    "`{}` is read as part of task {id}, {why}",
                    key.name
                ))
                .hint(format!("put it under `[{id}]`")),
            };
            self.report(|_| problem.at(entry.key_span.clone()));
            self.place(place, entry);
        } else if places.is_empty() || section.task.is_some() {
            entry.known = Some(key);
            self.unknown_key(&entry, section.task);
        } else if !entry.text.is_empty() {
            let under = if section.name.is_empty() {
                "no task".into()
            } else {
                format!("the unknown task `{}`", section.name)
            };
            let message = format!(
                "`{} = {}` stands under {under} and is not marked",
                key.name,
                excerpt(&entry.text)
            );
            self.report(|_| {
                Diagnostic::error(message)
                    .at(entry.key_span.clone())
                    .hint("put it under the header of its task")
            });
            self.leave_pending(places, &entry, &under);
        }
    }

    /// The one place that an entry can be meant for, and why.
    fn home(&self, section: &Section, places: &[Place]) -> Option<(Place, &'static str)> {
        let answer = |(task, at): Place| &self.answers.tasks[task][at];
        if let [only] = *places {
            return (!self.has_header[only.0] || answer(only).is_blank())
                .then_some((only, "the only one that asks for it"));
        } else if section.task.is_some() {
            return None;
        }
        let previous = section.after.checked_sub(1).map(|at| self.headers[at]);
        let next = self.headers.get(section.after).copied().unwrap_or(self.has_header.len());
        let first = previous.map_or(0, |previous| previous + 1);
        let place_in = |task: usize| places.iter().copied().find(|place| place.0 == task);
        if next == first + 1 && !self.has_header[first] {
            return Some((place_in(first)?, "whose header is missing at this point"));
        }
        let continued = place_in(previous.filter(|_| next == first && section.unclosed)?)?;
        answer(continued).span.is_none().then_some((continued, "whose header is the last above it"))
    }

    /// It may be the answer to any task that has no header, so none of those is simply blank.
    fn leave_pending(&mut self, places: &[Place], entry: &Entry, under: &str) {
        for &(task, at) in places.iter().filter(|place| !self.has_header[place.0]) {
            let answer = &mut self.answers.tasks[task][at];
            if answer.is_blank() {
                let doubt = Unreadable::new(format!(
                    "it stands under {under}, and may or may not be meant for this one"
                ));
                *answer =
                    Answer { typed: entry.text.clone(), span: None, read: Read::Unreadable(doubt) };
            }
        }
    }
}
