//! Text that reaches no key puts the blank keys that it might answer before the teacher.

use std::collections::{BTreeMap, HashSet};

use super::{Binder, Presence};
use crate::base::diagnostic::{Diagnostic, Span, excerpt};
use crate::base::message::message;

use crate::engine::working::Shape;
use crate::marking::answers::outline::Slot;

use crate::marking::answers::value::Read;

/// So many texts are shown beside one key, each up to so many characters.
const MOST_SHOWN: usize = 8;
const LONGEST_VALUE: usize = 200;
const LONGEST_PROSE: usize = 4000;

/// Which keys a text might answer. A key shows the texts of the first of these that reaches it.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    Key(Slot),
    /// The key of this name in every task, where the file has no more than this for it.
    Named(String, Presence),
    /// The keys of a task, and of those after it whose headers are missing. With no task, all keys.
    Task(Option<usize>),
    /// Those of them whose lines are missing.
    MissingLines(Option<usize>),
}

#[derive(Default)]
pub struct Strays {
    texts: BTreeMap<Reach, Vec<Span>>,
    /// Those that are reported only if they turn out to reach a blank key.
    suspects: HashSet<Span>,
}

impl Strays {
    pub fn suspect(&mut self, reach: Reach, text: Span) {
        self.suspects.insert(text.clone());
        self.add(reach, text);
    }

    pub fn add(&mut self, reach: Reach, text: Span) {
        let texts = self.texts.entry(reach).or_default();
        if texts.len() < MOST_SHOWN && !texts.contains(&text) {
            texts.push(text);
        }
    }
}

impl Binder<'_> {
    pub(super) fn stray(&mut self, span: Span) {
        let text = &self.file[span.clone()];
        if !text.contains(|c: char| c.is_alphanumeric() || "∅{".contains(c)) {
            let repair = message!("decoration_ignored", text = excerpt(text));
            return self.report(|| Diagnostic::repair(repair).at(span));
        }
        self.strays.add(self.reach_from_here(), span.clone());
        // In `13.1: (1, 2)` the student says which task it is for.
        for line in text.lines().take(MOST_SHOWN) {
            if let Some(task) =
                line.split_once([':', ')']).and_then(|(start, _)| self.outline.task(start))
            {
                self.strays.add(Reach::Task(Some(task)), span.clone());
            }
        }
        self.afterthought(self.section.latest, span.clone());
        if let Some(above) = self.bound_above(&span) {
            let above = &mut self.bound[above];
            let goes_on = match self.outline.key(above.slot).shape {
                Shape::Prose => !above.entry.repairs.is_empty(),
                _ => continues_calculation(text),
            };
            if goes_on && !above.entry.text.is_empty() {
                above.entry.text.extend(["\n", text]);
                above.goes_on = true;
            }
            self.strays.add(Reach::Key(above.slot), span.clone());
        }

        self.report(|| {
            let problem = message!("stray_text", text = excerpt(text));
            Diagnostic::error(problem).at(span).hint(message!("stray_text_fix"))
        });
    }

    /// What follows the template's last line may be meant for any task.
    fn reach_from_here(&self) -> Reach {
        Reach::Task(self.section.task.filter(|_| !self.is_past_the_end))
    }

    /// Numbers below an answer may be meant to correct it.
    pub(super) fn afterthought(&mut self, above: Option<Slot>, text: Span) {
        let has_digit = self.file[text.clone()].contains(|c: char| c.is_ascii_digit());
        if let Some(slot) =
            above.filter(|&slot| has_digit && self.outline.key(slot).shape.is_numeric())
        {
            self.afterthoughts.entry(slot).or_insert(text);
        }
    }

    /// Puts the texts beside each key that they reach and that is still blank.
    pub(super) fn hold_blanks(&mut self) {
        for (reach, texts) in std::mem::take(&mut self.strays.texts) {
            let mut holds_any = false;
            let [as_value, as_prose] =
                [LONGEST_VALUE, LONGEST_PROSE].map(|most| self.shown(&texts, most));
            for slot in self.reached(&reach) {
                let answer = &mut self.answers.tasks[slot.task][slot.at];
                if answer.is_blank() {
                    let is_prose = self.outline.key(slot).shape == Shape::Prose;
                    answer.typed.clone_from(if is_prose { &as_prose } else { &as_value });
                    answer.read = Read::Stray;
                    holds_any = true;
                }
            }
            for text in texts {
                if holds_any && self.strays.suspects.remove(&text) {
                    self.answers.has_values = true;
                    let problem =
                        message!("answer_out_of_place", text = excerpt(&self.file[text.clone()]));
                    self.report(|| {
                        Diagnostic::error(problem)
                            .at(text)
                            .hint(message!("answer_out_of_place_fix"))
                    });
                }
            }
        }
        for (slot, text) in std::mem::take(&mut self.afterthoughts) {
            self.answers.tasks[slot.task][slot.at].afterthought =
                Some(excerpt(&self.file[text]).into());
        }
    }

    fn shown(&self, texts: &[Span], most: usize) -> String {
        let cut = |span: &Span| {
            let text = self.file[span.clone()].trim();
            text.char_indices()
                .nth(most)
                .map_or_else(|| text.into(), |(at, _)| format!("{}…", &text[..at]))
        };
        texts.iter().map(cut).collect::<Vec<String>>().join("\n")
    }

    fn reached(&self, reach: &Reach) -> Vec<Slot> {
        let (mut slots, most) = match reach {
            Reach::Key(slot) => return vec![*slot],
            Reach::Named(name, most) => (self.outline.slots(name).to_vec(), *most),
            Reach::Task(task) => (self.slots_under(*task), Presence::Blank),
            Reach::MissingLines(task) => (self.slots_under(*task), Presence::NoLine),
        };
        slots.retain(|&slot| self.presence(slot) <= most);
        slots
    }

    fn slots_under(&self, header: Option<usize>) -> Vec<Slot> {
        let mut tasks = 0..self.outline.tasks.len();
        if let Some(first) = header {
            let next_header = (first + 1..tasks.end).find(|&task| self.has_header[task]);
            tasks = first..next_header.unwrap_or(tasks.end);
        }
        let slots = |task: usize| (0..self.presence[task].len()).map(move |at| Slot { task, at });
        tasks.flat_map(slots).collect()
    }
}

fn continues_calculation(line: &str) -> bool {
    let after_sign = line.strip_prefix(['+', '-', '−', '*', '·', '/', '=', '≈', '→']);
    let is_wordy = |c: char| c.is_alphabetic() || c == '"';
    after_sign.is_some_and(|rest| !rest.replace("sqrt", "").contains(is_wordy))
}
