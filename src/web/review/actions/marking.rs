//! Giving a mark, or removing one.

use serde::Deserialize;

use super::history::{Change, Edit, History};
use super::outcome::{Receipt, Refusal, typed_points};
use crate::base::diagnostic::excerpt;
use crate::base::message::{Message, message};
use crate::engine::math::Number;
use crate::marking::grade::{Mark, MarksFile, Record, Worth, exact_points};
use crate::web::review::desk::Desk;
use crate::web::review::queue::Queue;
use crate::web::review::rubric::{item_fingerprint, item_selection, offers};
use crate::web::review::subject::Subject;

#[derive(Deserialize)]
pub struct Decision {
    #[serde(rename = "place")]
    subject: Subject,
    /// Whether equal answers of others are left out.
    alone: bool,
    /// The fingerprint of the marks that were on the page.
    seen: String,
    /// As typed. `None` removes the mark.
    points: Option<String>,
    /// If there are any, they give the points.
    #[serde(default)]
    items: Vec<Tick>,
    comment: String,
}

#[derive(Deserialize)]
struct Tick {
    id: String,
    /// The fingerprint of the item as it was on the page.
    seen: String,
}

pub fn decide(
    desk: &mut Desk,
    history: &mut History,
    decision: Decision,
) -> Result<Receipt, Refusal> {
    let Decision { subject, alone, .. } = decision;
    if !desk.has(subject) {
        return Err(Refusal::Unknown);
    }
    if !desk.is_markable(subject) {
        return Err(Refusal::Invalid(message!("not_markable")));
    }
    let (lock, mut file) = desk.open_file()?;
    let queue = Queue::of(desk);
    let subjects = queue.marked_with(subject, alone);
    let is_covered = subject.key.is_some() && desk.has_whole_mark(subject);
    if is_covered || desk.marks_fingerprint(&subjects) != decision.seen {
        return Err(Refusal::Outdated(message!("marked_elsewhere")));
    }
    let worth = match &decision.points {
        None => None,
        Some(text) if decision.items.is_empty() => {
            Some(Worth::Points(read_points(text, desk.most(subject))?))
        }
        Some(_) => Some(Worth::Items(take_items(desk, &mut file, subject, &decision.items)?)),
    };
    let mut edits = Vec::new();
    for &each in &subjects {
        let selection = desk.selection(each);
        let records = match &worth {
            Some(worth) => vec![record(desk, each, worth, decision.comment.trim())],
            None if each.key.is_some() => Vec::new(),
            // Without the mark for a whole task, those for its keys apply again.
            None => file.records(&selection).into_iter().filter(|mark| mark.has("key")).collect(),
        };
        edits.push(Edit::make(&mut file, selection, &records));
    }
    desk.save(lock, file)?;

    let (whom, view) = (desk.describe(&subjects), subject.link(alone));
    let name = message!("change_mark", whom = &whom);
    let undo = Some(history.add(Change { edits, name, view: view.clone() }));
    if worth.is_none() {
        let next = if alone { subject.link_to_row() } else { view };
        return Ok(Receipt::new(&message!("mark_removed", whom = whom), next, undo));
    }
    if let Some(why) =
        desk.all_marks().obstacle(desk.submission(subject), subject.task, subject.key)
    {
        let warning = dispute(desk, subject, whom, why);
        return Ok(Receipt { warning: true, ..Receipt::new(&warning, view, undo) });
    }
    let next = match queue.pending_from(subject).into_iter().find(|next| !subjects.contains(next)) {
        _ if alone => subject.link_to_row(),
        Some(next) => next.link(false),
        None => "./".into(),
    };
    let (points, most) = (exact_points(desk.points(subject)), exact_points(desk.most(subject)));
    Ok(Receipt::new(&message!("mark_saved", points = points, most = most, whom = whom), next, undo))
}

fn read_points(text: &str, most: Number) -> Result<Number, Refusal> {
    let why = match typed_points(text) {
        Err(why) => why,
        Ok(points) if points < Number::ZERO => message!("points_negative", text = excerpt(text)),
        Ok(points) => match Mark::counted(points, most) {
            Some(points) => return Ok(points),
            None => message!("points_too_many", text = excerpt(text)),
        },
    };
    Err(Refusal::Invalid(message!("points_refused", why = why, most = exact_points(most))))
}

/// The ids of the ticked items. An idea gets its `[[rubric]]` table when it is first ticked.
fn take_items(
    desk: &Desk,
    file: &mut MarksFile,
    subject: Subject,
    ticks: &[Tick],
) -> Result<Vec<String>, Refusal> {
    let offers = offers(desk, subject);
    let mut ids = Vec::new();
    for Tick { id, seen } in ticks {
        let offer = offers.iter().find(|offer| offer.item.id == *id);
        let Some(offer) = offer.filter(|offer| item_fingerprint(&offer.item) == *seen) else {
            return Err(Refusal::Outdated(message!("item_changed_elsewhere")));
        };
        if let (false, Some(idea)) = (offer.is_written, &offer.idea) {
            let selection = item_selection(desk, subject, id);
            let mut record = selection.record();
            record.set_text("idea", idea);
            file.replace(&selection, &[record]);
        }
        ids.push(id.clone());
    }
    Ok(ids)
}

fn record(desk: &Desk, subject: Subject, worth: &Worth, comment: &str) -> Record {
    let mut record = desk.selection(subject).record();
    match worth {
        Worth::Points(points) => record.set_points("points", *points),
        Worth::Items(ids) => record.set_texts("items", ids),
    }
    record.set_points("out_of", desk.most(subject));
    record.set_text("answer", &desk.typed(subject));
    if !comment.is_empty() {
        record.set_text("comment", comment);
    }
    record
}

/// Says that a mark was saved and yet does not count, naming a second marker's points if it can.
fn dispute(desk: &Desk, subject: Subject, whom: Message, why: Message) -> Message {
    let mut others =
        desk.marks(subject).iter().filter(|mark| mark.file > 0 && desk.fits(subject, mark));
    match (others.next(), others.next()) {
        (Some(&Mark { worth: Worth::Points(points), file, .. }), None) => message!(
            "mark_saved_but_disputed",
            whom = whom,
            file = desk.file_name(file),
            points = exact_points(points)
        ),
        _ => message!("mark_saved_but_pending", whom = whom, why = why),
    }
}
