//! A remark is no answer. But an answer or its working may have ended up in a comment.

use super::stray::Reach;
use super::{Binder, Presence};
use crate::base::diagnostic::Span;
use crate::engine::math::typed::{self, Setting, Wanted};
use crate::engine::working::Shape;
use crate::marking::answers::outline::{Outline, Slot};
use crate::marking::answers::quotes::{is_quote, outside_strings};
use crate::marking::answers::scan::{Entry, looks_like_value};
use crate::marking::answers::value::{self, Read, shows_working};

/// So many comments of a task are searched for a calculation.
const MOST_COMMENTS: usize = 50;
/// A shorter comment after empty prose is a note such as "to do".
const FEWEST_WORDS: usize = 5;

impl Binder<'_> {
    /// A comment on a line of its own.
    pub(super) fn comment(&mut self, span: Span) {
        if Outline::is_comment(&self.file[span.clone()]) {
            self.is_past_the_end = true;
            return;
        }
        if let Some(above) = self.bound_above(&span).map(|above| self.bound[above].slot)
            && self.presence(above) == Presence::Blank
            && self.outline.key(above).shape.is_numeric()
        {
            self.could_answer(above, span.clone());
        }
        self.any_comment(span);
    }

    /// A comment after a value, as in `distance = "" # 5`.
    pub(super) fn trailing_comment(&mut self, slot: Slot, entry: &Entry, is_blank: bool) {
        let line = &self.file[entry.span.clone()];
        if !line.bytes().any(|byte| byte == b'#') {
            return;
        }
        let Some((at, _)) = outside_strings(line).find(|&(_, c)| c == '#') else { return };
        let comment = entry.span.start + at..entry.span.end;
        if is_blank {
            self.could_answer(slot, comment.clone());
        }
        self.any_comment(comment);
    }

    fn could_answer(&mut self, slot: Slot, comment: Span) {
        let text = self.file[comment.clone()].trim_start_matches(['#', '/']);
        let is_answer = match &self.outline.key(slot).shape {
            Shape::Prose => text.split_whitespace().count() >= FEWEST_WORDS,
            shape => matches!(value::read(text, shape, Setting::NONE), Read::Value(_)),
        };
        if is_answer {
            self.strays.suspect(Reach::Key(slot), comment);
        }
    }

    fn any_comment(&mut self, span: Span) {
        for (at, _) in self.file[span.clone()].bytes().enumerate().filter(|&(_, byte)| byte == b'=')
        {
            self.commented_entry(span.start..span.start + at, span.start + at + 1..span.end);
        }
        if let Some(task) = self.section.task.filter(|&task| self.outline.tasks[task].wants_working)
        {
            self.comments.push((task, span));
        }
    }

    /// `key = value` within a comment, as when a line break was deleted.
    fn commented_entry(&mut self, before: Span, after: Span) {
        let words = self.file[before.clone()].trim_end();
        let start = words.trim_end_matches(|c: char| c.is_alphanumeric() || c == '_').len();
        let (name, value) = (&words[start..], self.file[after.clone()].trim_start());
        if !looks_like_value(value) || value.starts_with("\"\" ") || matches!(value, "\"\"" | "[]")
        {
            return;
        }
        let own = self.section.task.and_then(|task| self.outline.exact_slot(task, name));
        // A teacher's title may say `t = 2`, but then the key has its own line too.
        let most = if value.starts_with(is_quote) { Presence::Blank } else { Presence::NoLine };
        let reach = match own {
            Some(slot) if most == Presence::Blank => Reach::Key(slot),
            _ if self.outline.has_key(name) => Reach::Named(name.into(), most),
            _ => return,
        };
        self.strays.suspect(reach, before.start + start..after.end);
    }

    pub(super) fn find_commented_working(&mut self) {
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
