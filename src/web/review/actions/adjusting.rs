//! Penalties, bonuses and extensions.

use serde::Deserialize;

use super::history::{Change, Edit, History};
use super::outcome::{Receipt, Refusal, typed_points};
use crate::base::diagnostic::excerpt;
use crate::base::message::{Message, message};
use crate::engine::math::Number;
use crate::marking::grade::{Record, Selection, exact_points, percentage};
use crate::web::review::desk::Desk;
use crate::web::review::subject::link_to_submission;

#[derive(Deserialize)]
pub struct Adjusting {
    submission: usize,
    /// What the marks file calls the one member whom it is for.
    person: Option<String>,
    /// The fingerprint of the adjustments that were on the page.
    seen: String,
    /// Which of theirs in the first marks file to remove. Without it, one is added.
    remove: Option<usize>,
    #[serde(default)]
    points: String,
    #[serde(default)]
    due: String,
    #[serde(default)]
    reason: String,
}

pub fn adjust(
    desk: &mut Desk,
    history: &mut History,
    asked: Adjusting,
) -> Result<Receipt, Refusal> {
    let id = &desk.submissions().get(asked.submission).ok_or(Refusal::Unknown)?.id;
    let (selection, whom) = match &asked.person {
        None => (Selection::adjustments_of_submission(id), excerpt(id)),
        Some(id) => {
            let mut members = desk.members(asked.submission).iter();
            let member =
                members.find(|member| member.handles.contains(id)).ok_or(Refusal::Unknown)?;
            (Selection::adjustments_of_person(id), excerpt(&member.name))
        }
    };
    let (lock, mut file) = desk.open_file()?;
    if desk.adjustments_fingerprint(asked.submission) != asked.seen {
        return Err(Refusal::Outdated(message!("adjusted_elsewhere")));
    }
    let mut records = file.records(&selection);
    let done = match asked.remove {
        Some(at) if at >= records.len() => return Err(Refusal::Unknown),
        Some(at) => {
            records.remove(at);
            message!("adjustment_removed", whom = &whom)
        }
        None => {
            let most = desk.sheet().max_points();
            records.push(record(&selection, &asked, most).map_err(Refusal::Invalid)?);
            match asked.due.trim() {
                "" => message!("adjustment_saved", whom = &whom),
                _ => message!("extension_saved", whom = &whom),
            }
        }
    };
    let edits = vec![Edit::make(&mut file, selection, &records)];
    desk.save(lock, file)?;

    let view = link_to_submission(asked.submission);
    let name = message!("change_adjustment", whom = whom);
    let undo = history.add(Change { edits, name, view: view.clone() });
    Ok(Receipt::new(&done, view, Some(undo)))
}

fn record(selection: &Selection, asked: &Adjusting, most: Number) -> Result<Record, Message> {
    let [points, due, reason] = [&asked.points, &asked.due, &asked.reason].map(|text| text.trim());
    let mut record = selection.record();
    if points.is_empty() && due.is_empty() {
        return Err(message!("adjustment_missing"));
    }
    // "20%" for a late penalty would be a bonus.
    if !points.is_empty() && !points.starts_with(['+', '-', '−']) {
        return Err(message!("adjustment_needs_sign"));
    }
    if points.contains('%') {
        let share = percentage(points).ok_or(message!("adjustment_bad_share"))?;
        record.set_text("points", &format!("{}%", exact_points(share * Number::from(100))));
    } else if !points.is_empty() {
        record.set_points("points", plain_points(points, most)?);
    }
    if !due.is_empty() {
        if asked.person.is_some() {
            return Err(message!("extension_for_person"));
        }
        due.parse::<jiff::Timestamp>().map_err(|_| message!("extension_bad_date"))?;
        record.set_bare("due", due);
    }
    if !reason.is_empty() {
        record.set_text("reason", reason);
    }
    Ok(record)
}

/// More than the whole sheet is worth is likelier a percentage, unless the teacher says "points".
fn plain_points(text: &str, most: Number) -> Result<Number, Message> {
    if let Some(number) = text.strip_suffix(&message!("adjustment_unit").english()) {
        return typed_points(number);
    }
    let points = typed_points(text)?;
    if points.abs() > most {
        return Err(message!("adjustment_outsize", text = excerpt(text), most = most.in_points()));
    }
    Ok(points)
}
