//! Reading the values, once every entry has its key.

use super::stray::Reach;
use super::{Binder, Bound, Presence};
use crate::base::diagnostic::{Diagnostic, Span};
use crate::base::message::message;
use crate::engine::math::Value;
use crate::engine::math::typed::{self, Setting, Unreadable, Wanted, plain_characters};
use crate::engine::working::Shape;
use crate::marking::answers::answer_file::AnswerFile;
use crate::marking::answers::outline::Slot;
use crate::marking::answers::value::{self, Read, shows_working};

/// So many comments of a task are searched for a calculation.
const MOST_COMMENTS: usize = 50;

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
            let problem = Diagnostic::error(message!("more_problems", count = self.unlisted));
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
                let lines = entry.name_span.start..entry.end;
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
        for problem in self.answers.tasks[slot.task][slot.at].problems(key) {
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

    fn find_commented_working(&mut self) {
        self.comments.sort_by_key(|(task, _)| *task);
        for comments in self.comments.chunk_by(|a, b| a.0 == b.0) {
            let task = comments[0].0;
            if !shows_working(self.outline.tasks[task].keys.iter().zip(&self.answers.tasks[task])) {
                let has_digit =
                    |span: &Span| self.file[span.clone()].contains(|c: char| c.is_ascii_digit());
                let with_digits = comments.iter().filter(|(_, span)| has_digit(span));
                let found = with_digits
                    .take(MOST_COMMENTS)
                    .find(|(_, span)| is_calculation(&self.file[span.clone()]));
                self.answers.commented_working.extend(found.cloned());
            }
        }
    }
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
