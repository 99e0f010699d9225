//! Where entries stand, and what the file has for each key.

use crate::marking::answers::outline::{Outline, Slot};
use crate::marking::answers::scan::Entry;
use crate::marking::answers::value::is_blank;

/// What stands under one header.
#[derive(Clone, Default)]
pub struct Section {
    pub name: String,
    pub task: Option<usize>,
    /// The key of its latest entry.
    pub latest: Option<Slot>,
    pub is_past_the_end: bool,
}

impl Section {
    /// What follows the template's last line is in no task, and may be meant for any.
    pub fn end(&mut self) {
        *self = Self { latest: self.latest, is_past_the_end: true, ..Self::default() };
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Presence {
    NoLine,
    Blank,
    Filled,
}

pub struct PlacedEntry {
    pub slot: Slot,
    pub entry: Entry,
    /// Whether the next line seems to belong to its value.
    pub goes_on: bool,
}

pub struct Placed<'a> {
    pub outline: &'a Outline,
    pub entries: Vec<PlacedEntry>,
    pub has_header: Vec<bool>,
    presence: Vec<Vec<Presence>>,
}

impl<'a> Placed<'a> {
    pub fn new(outline: &'a Outline) -> Self {
        let counts = || outline.tasks.iter().map(|task| task.keys.len());
        Self {
            outline,
            entries: Vec::with_capacity(counts().sum()),
            has_header: vec![false; outline.tasks.len()],
            presence: counts().map(|count| vec![Presence::NoLine; count]).collect(),
        }
    }

    pub fn add(&mut self, slot: Slot, entry: Entry) {
        let is_blank = is_blank(&entry.text, self.outline.key(slot));
        let presence = if is_blank { Presence::Blank } else { Presence::Filled };
        self.presence[slot.task][slot.at] = presence.max(self.presence(slot));
        self.entries.push(PlacedEntry { slot, entry, goes_on: false });
    }

    pub fn presence(&self, slot: Slot) -> Presence {
        self.presence[slot.task][slot.at]
    }

    /// The last entry, if it ends on the line above the one whose text starts here.
    pub fn above(&mut self, file: &str, start: usize) -> Option<&mut PlacedEntry> {
        let last = self.entries.last_mut()?;
        let gap = file.get(last.entry.end + 1..start)?;
        gap.chars().all(|c| c == ' ' || c == '\t').then_some(last)
    }

    /// The keys of a task, and of those after it whose headers are missing. With no task, all keys.
    pub fn slots_under(&self, header: Option<usize>) -> Vec<Slot> {
        let mut tasks = 0..self.outline.tasks.len();
        if let Some(first) = header {
            let next_header = (first + 1..tasks.end).find(|&task| self.has_header[task]);
            tasks = first..next_header.unwrap_or(tasks.end);
        }
        let slots = |task: usize| (0..self.presence[task].len()).map(move |at| Slot { task, at });
        tasks.flat_map(slots).collect()
    }
}
