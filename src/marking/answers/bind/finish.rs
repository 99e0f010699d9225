//! Reading the values, once every entry has its key.

use super::stray::Reach;
use super::{Binder, Bound, Presence};
use crate::base::diagnostic::Diagnostic;
use crate::base::message::message;
use crate::engine::math::Value;
use crate::engine::math::typed::{Setting, Unreadable, plain_characters};
use crate::engine::working::Shape;
use crate::marking::answers::answer_file::AnswerFile;
use crate::marking::answers::outline::Slot;
use crate::marking::answers::value::{self, Read};

impl Binder<'_> {
    pub(super) fn finish(mut self) -> AnswerFile {
        self.end_components();
        self.rehome_all();
        // In the order of the sheet, since an answer may use earlier ones.
        let mut bound = std::mem::take(&mut self.bound);
        bound.sort_by_key(|bound| (bound.slot, bound.entry.name_span.start));
        for entries in bound.chunk_by_mut(|a, b| a.slot == b.slot) {
            self.read_entries(entries);
        }
        self.hold_blanks();
        self.find_commented_working();
        self.answers.problems.sort_by_key(|problem| problem.span.as_ref().map(|span| span.start));
        if self.unlisted > 0 {
            let more = message!("more_problems", count = self.unlisted);
            let problem =
                if self.lists_more() { value::note(more) } else { Diagnostic::error(more) };
            self.answers.problems.push(problem.hint(message!("more_problems_fix")));
        }
        self.answers
    }

    /// All the entries of one key.
    fn read_entries(&mut self, entries: &mut [Bound]) {
        let slot = entries[0].slot;
        let key = self.outline.key(slot);
        // A key that comes again may belong to a task whose header was lost.
        let is_lacking = |&other: &Slot| self.presence(other) == Presence::NoLine;
        let may_be_anothers =
            entries.len() > 1 && self.outline.slots(&key.name).iter().any(is_lacking);
        for (count, bound) in entries.iter_mut().enumerate() {
            // Nothing is read that cannot change the outcome, or a file of repeats would be slow.
            let so_far = &self.answers.tasks[slot.task][slot.at];
            let is_settled =
                matches!(so_far.read, Read::Conflict(_)) || so_far.typed == bound.entry.text;
            let read = if is_settled { so_far.read.clone() } else { self.read_value(bound) };
            let entry = &mut bound.entry;
            let answer = &mut self.answers.tasks[slot.task][slot.at];
            let is_doubtful =
                count > 0 && may_be_anothers && !value::is_blank(&entry.text, &key.shape);
            if is_doubtful {
                let lines = entry.lines();
                self.strays
                    .add(Reach::Named(key.name.to_string(), Presence::NoLine), lines.clone());
                self.strays.add(Reach::Key(slot), lines);
            }
            if !(is_doubtful && answer.is_blank()) {
                answer.add(std::mem::take(&mut entry.text), entry.span.clone(), read);
            }
            if count > 0 && !matches!(answer.read, Read::Conflict(_)) {
                let problem = if is_doubtful {
                    Diagnostic::error(message!("key_again", key = &*key.name))
                        .hint(message!("key_misplaced_fix"))
                } else {
                    Diagnostic::repair(message!("key_twice", key = &*key.name))
                        .hint(message!("key_twice_fix"))
                };
                self.report(|| problem.at(entry.name_span.clone()));
            }
        }
        for problem in
            self.answers.tasks[slot.task][slot.at].problems(key, &mut self.has_told_of_commas)
        {
            self.report(|| problem);
        }
    }

    fn read_value(&self, Bound { slot, entry, goes_on }: &Bound) -> Read {
        let key = self.outline.key(*slot);
        if *goes_on && key.shape != Shape::Prose {
            let why =
                Unreadable::new(message!("answer_goes_on")).fix(message!("answer_goes_on_fix"));
            return Read::Unreadable(why);
        }
        if entry.is_cut_off && key.shape.is_numeric() {
            return Read::Unreadable(
                Unreadable::new(message!("answer_cut_off")).fix(message!("answer_goes_on_fix")),
            );
        }
        let earlier = |name: &str| {
            let cited = self.outline.cited(slot.task, name).filter(|cited| cited.at < slot.at)?;
            Some(
                self.answers.tasks[slot.task][cited.at]
                    .value()
                    .cloned()
                    .unwrap_or(Value::Undefined),
            )
        };
        let unit = key.unit.as_deref().map(plain_characters);
        value::read(&entry.text, &key.shape, Setting { unit: unit.as_deref(), earlier: &earlier })
    }
}
