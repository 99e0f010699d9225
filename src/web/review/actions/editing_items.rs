//! Adding an item to a rubric, changing one, or removing one.

use serde::Deserialize;

use super::history::{Change, Edit, History};
use super::outcome::{Receipt, Refusal, typed_points};
use crate::base::diagnostic::excerpt;
use crate::base::message::message;
use crate::engine::math::Number;
use crate::marking::grade::{Mark, MarksFile, Offer, Record, Selection, exact_points};
use crate::web::review::desk::Desk;
use crate::web::review::rubric::{item_fingerprint, item_selection, offers, uses};
use crate::web::review::subject::Subject;

#[derive(Deserialize)]
pub struct ItemEdit {
    /// The answer on whose view this is asked.
    #[serde(rename = "place")]
    subject: Subject,
    alone: bool,
    /// `None` adds an item.
    id: Option<String>,
    /// The fingerprint of that item as it was on the page.
    #[serde(default)]
    seen: String,
    says: String,
    /// As typed. `None` removes the item.
    points: Option<String>,
}

pub fn edit_item(
    desk: &mut Desk,
    history: &mut History,
    edit: ItemEdit,
) -> Result<Receipt, Refusal> {
    let (subject, says) = (edit.subject, edit.says.trim());
    let (lock, mut file) = desk.open_file()?;
    if !desk.has(subject) || offers(desk, subject).is_empty() {
        return Err(Refusal::Unknown);
    }
    let line = desk.line(subject).ok_or(Refusal::Unknown)?;
    let old = offers(desk, subject).into_iter().find(|old| Some(&old.item.id) == edit.id.as_ref());
    if edit.id.is_some() && old.as_ref().is_none_or(|old| item_fingerprint(&old.item) != edit.seen)
    {
        return Err(Refusal::Outdated(message!("item_changed_elsewhere")));
    }
    let id = edit.id.clone().unwrap_or_else(|| desk.all_marks().rubric(&line).new_id(says));
    let (selection, count) = (item_selection(desk, subject, &id), uses(desk, subject, &id));

    let (records, done) = match &edit.points {
        None if count > 0 => return Err(Refusal::Invalid(message!("item_in_use", count = count))),
        None if file.records(&selection).is_empty() => return Err(Refusal::Unknown),
        None => (Vec::new(), message!("item_removed")),
        Some(_) if says.is_empty() => {
            return Err(Refusal::Invalid(message!("item_needs_sentence")));
        }
        Some(points) => {
            let points = read_points(points, line.asked.points)?;
            let record = record(desk, &mut file, &selection, old.as_ref(), says, points);
            (vec![record], message!("item_saved", count = count))
        }
    };
    let edits = vec![Edit::make(&mut file, selection, &records)];
    desk.save(lock, file)?;

    let view = subject.link(edit.alone);
    let name = message!("change_item", says = excerpt(says));
    let undo = Some(history.add(Change { edits, name, view: view.clone() }));
    let line = desk.line(subject).ok_or(Refusal::Unknown)?;
    if desk.all_marks().rubric(&line).is_disputed(&id) {
        let warning = message!("item_saved_but_disputed");
        return Ok(Receipt { warning: true, ..Receipt::new(&warning, view, undo) });
    }
    Ok(Receipt { item: old.is_none().then_some(id), ..Receipt::new(&done, view, undo) })
}

fn read_points(text: &str, most: Number) -> Result<Number, Refusal> {
    let why = match typed_points(text) {
        Err(why) => why,
        Ok(points) => match Mark::counted(points.abs(), most) {
            Some(size) if points < Number::ZERO => return Ok(Number::ZERO - size),
            Some(size) => return Ok(size),
            None => message!("points_too_many", text = excerpt(text)),
        },
    };
    Err(Refusal::Invalid(message!("item_points_refused", why = why, most = exact_points(most))))
}

/// What the teacher leaves as it is in an idea goes on following the sheet.
fn record(
    desk: &Desk,
    file: &mut MarksFile,
    selection: &Selection,
    old: Option<&Offer>,
    says: &str,
    points: Number,
) -> Record {
    let mut record = file.records(selection).pop().unwrap_or_else(|| selection.record());
    let mut unchanged = (false, false);
    if let Some(Offer { idea: Some(idea), item, .. }) = old {
        record.set_text("idea", idea);
        unchanged = (item.says.worded(desk.sheet().language) == says, item.points == points);
    }
    if !unchanged.0 {
        record.set_text("says", says);
    }
    if !unchanged.1 {
        record.set_points("points", points);
    }
    record
}
