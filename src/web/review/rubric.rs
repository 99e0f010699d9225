//! A rubric as the page shows it.

use super::desk::{Desk, fingerprint};
use super::subject::Subject;
use crate::marking::grade::{Offer, RubricItem, Selection, exact_points};

/// Empty for a whole task, and for an answer that is computed.
pub fn offers(desk: &Desk, subject: Subject) -> Vec<Offer> {
    match desk.line(subject) {
        Some(line) => desk.all_marks().rubric(&line).offers(),
        None => Vec::new(),
    }
}

/// How many answers to this question have the item.
pub fn uses(desk: &Desk, subject: Subject, id: &str) -> usize {
    let has_it = |&submission: &usize| {
        let marks = desk.marks(Subject { submission, ..subject });
        marks.iter().any(|mark| mark.item_ids().iter().any(|ticked| ticked == id))
    };
    (0..desk.submissions().len()).filter(has_it).count()
}

pub fn item_fingerprint(item: &RubricItem) -> String {
    fingerprint((item.says.english(), exact_points(item.points)))
}

/// The `[[rubric]]` table of an item.
pub fn item_selection(desk: &Desk, subject: Subject, id: &str) -> Selection {
    let key = desk.line(subject).map_or("", |line| &*line.asked.key.name);
    Selection::item(&desk.task(subject).0.id, key, id)
}
