//! Text that reaches no key puts the keys that it might answer or correct before the teacher.

use std::collections::{BTreeMap, HashSet};

use super::placed::{Placed, Presence};
use super::problems::ProblemList;
use crate::base::diagnostic::{Diagnostic, Span, excerpt};
use crate::base::message::message;
use crate::marking::answers::answer_file::AnswerFile;
use crate::marking::answers::outline::{Outline, Slot, Takes};
use crate::marking::answers::value::Read;

/// So many texts are shown beside one key, each up to so many characters.
pub const MOST_SHOWN: usize = 8;
const LONGEST_VALUE: usize = 200;
const LONGEST_PROSE: usize = 4000;

/// The keys that a text might be meant for. A key shows the texts of the first that reaches it.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    Key(Slot),
    /// The key of this name, in each task that lacks its line.
    MissingNamed(String),
    /// The key of this name in every task.
    Named(String),
    /// The keys under a task's header. With no task, all keys.
    Task(Option<usize>),
    /// Those of them whose lines are missing.
    MissingLines(Option<usize>),
}

impl Reach {
    fn slots(&self, placed: &Placed<'_>) -> Vec<Slot> {
        let mut slots = match self {
            Self::Key(slot) => vec![*slot],
            Self::Named(name) | Self::MissingNamed(name) => placed.outline.slots(name).to_vec(),
            Self::Task(task) | Self::MissingLines(task) => placed.slots_under(*task),
        };
        if matches!(self, Self::MissingNamed(_) | Self::MissingLines(_)) {
            slots.retain(|&slot| placed.presence(slot) == Presence::NoLine);
        }
        slots
    }
}

#[derive(Default)]
pub struct Strays<'a> {
    file: &'a str,
    /// They hold the blank keys that they reach.
    texts: BTreeMap<Reach, Vec<Span>>,
    /// Those of them that are reported only if they turn out to reach a blank key.
    suspects: HashSet<Span>,
    /// They hold the wrong answers that they reach.
    corrections: BTreeMap<Reach, Span>,
}

impl<'a> Strays<'a> {
    pub fn new(file: &'a str) -> Self {
        Self { file, ..Self::default() }
    }

    pub fn may_answer(&mut self, reach: Reach, text: Span) {
        let texts = self.texts.entry(reach).or_default();
        if texts.len() < MOST_SHOWN && !texts.contains(&text) {
            texts.push(text);
        }
    }

    pub fn suspect(&mut self, reach: Reach, text: Span) {
        self.suspects.insert(text.clone());
        self.may_answer(reach, text);
    }

    pub fn may_correct(&mut self, reach: Reach, text: Span) {
        self.corrections.entry(reach).or_insert(text);
    }

    /// Text below an answer may correct it, or be its further lines.
    pub fn stands_below(&mut self, answer: Option<Slot>, text: Span, outline: &Outline) {
        let Some(slot) = answer else { return };
        let is_telling = |c: char| match Takes::of(outline.key(slot)) {
            Takes::Numbers => c.is_ascii_digit(),
            Takes::Other => c.is_ascii_digit() || c == ':',
            Takes::Prose => false,
        };
        if self.file[text.clone()].contains(is_telling) {
            self.may_correct(Reach::Key(slot), text);
        }
    }

    pub fn put_beside(mut self, to: &mut AnswerFile, placed: &Placed, problems: &mut ProblemList) {
        for (reach, texts) in &self.texts {
            let mut blanks = reach.slots(placed);
            blanks.retain(|slot| to.tasks[slot.task][slot.at].is_blank());
            if blanks.is_empty() {
                continue;
            }
            to.has_values |= matches!(reach, Reach::Named(_));
            for slot in blanks {
                let is_prose = Takes::of(placed.outline.key(slot)) == Takes::Prose;
                let most = if is_prose { LONGEST_PROSE } else { LONGEST_VALUE };
                let shown = texts.iter().map(|text| shortened(&self.file[text.clone()], most));
                let answer = &mut to.tasks[slot.task][slot.at];
                (answer.typed, answer.read) = (shown.collect::<Vec<_>>().join("\n"), Read::Stray);
            }
            for span in texts.iter().filter_map(|text| self.suspects.take(text)) {
                to.has_values = true;
                let text = excerpt(&self.file[span.clone()]);
                let problem = Diagnostic::error(message!("answer_out_of_place", text = text));
                problems.report(|| problem.at(span).hint(message!("answer_out_of_place_fix")));
            }
        }
        for (reach, text) in self.corrections {
            let text = excerpt(&self.file[text]);
            for slot in reach.slots(placed) {
                to.tasks[slot.task][slot.at].afterthought.get_or_insert(text.as_str().into());
            }
        }
    }
}

fn shortened(text: &str, most: usize) -> String {
    let text = text.trim();
    text.char_indices().nth(most).map_or_else(|| text.into(), |(at, _)| format!("{}…", &text[..at]))
}
