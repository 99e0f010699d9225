//! Changing the marks file in a way that can be taken back.

use serde::Deserialize;

use super::outcome::{Receipt, Refusal};
use crate::base::message::{Message, message};
use crate::marking::grade::{MarksFile, Record, Selection};
use crate::web::review::desk::Desk;

/// One selection's tables, before and after.
pub struct Edit {
    selection: Selection,
    before: Vec<Record>,
    after: Vec<Record>,
}

impl Edit {
    pub fn make(file: &mut MarksFile, selection: Selection, records: &[Record]) -> Self {
        let before = file.records(&selection);
        file.replace(&selection, records);
        Self { after: file.records(&selection), before, selection }
    }
}

pub struct Change {
    pub edits: Vec<Edit>,
    /// Such as "the decision for team03 (T13.2 explanation)".
    pub name: Message,
    /// The view that it was made on.
    pub view: String,
}

/// The changes of this run, each until it is undone.
#[derive(Default)]
pub struct History(Vec<Option<Change>>);

impl History {
    /// Returns the number by which to undo it.
    pub fn add(&mut self, change: Change) -> usize {
        self.0.push(Some(change));
        self.0.len() - 1
    }
}

#[derive(Deserialize)]
pub struct Undo {
    number: usize,
}

pub fn undo(desk: &mut Desk, history: &mut History, request: Undo) -> Result<Receipt, Refusal> {
    let Some(Some(change)) = history.0.get(request.number) else { return Err(Refusal::Unknown) };
    let (lock, mut file) = desk.open_file()?;
    for Edit { selection, before, after } in &change.edits {
        if file.records(selection) != *after {
            return Err(Refusal::Outdated(message!("undo_outdated", change = &change.name)));
        }
        file.replace(selection, before);
    }
    if desk.would_lose_an_item(&file)? {
        return Err(Refusal::Outdated(message!("undo_loses_item", change = &change.name)));
    }
    desk.save(lock, file)?;
    let receipt =
        Receipt::new(&message!("undone", change = &change.name), change.view.clone(), None);
    history.0[request.number] = None;
    Ok(receipt)
}
