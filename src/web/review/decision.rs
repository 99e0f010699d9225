//! Giving a mark, and taking it back.

use serde::{Deserialize, Serialize};

use super::desk::{Desk, Place};
use super::queue::{Queue, is_markable};
use super::submissions;
use crate::base::diagnostic::{Error, excerpt};
use crate::engine::math::{Number, typed};
use crate::marking::grade::{Mark, Record, Worth, exact_points};

#[derive(Deserialize)]
pub struct Decision {
    place: Place,
    /// Whether equal answers of others are left out.
    alone: bool,
    /// The fingerprint of what was on the page.
    seen: String,
    /// As typed. `None` removes the mark.
    points: Option<String>,
    comment: String,
}

#[derive(Serialize)]
pub struct Receipt {
    message: String,
    /// Whether the message is more than a confirmation.
    warning: bool,
    /// The view to go on with.
    next: String,
    /// The number by which to undo it.
    undo: Option<usize>,
}

pub enum Refusal {
    Unknown,
    Invalid(String),
    /// Someone else has marked the answer meanwhile.
    Outdated(String),
    File(Error),
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self::File(error)
    }
}

#[derive(Clone)]
pub struct Change {
    places: Vec<Place>,
    alone: bool,
    /// For each place, the marks that it had in the file.
    before: Vec<Vec<Record>>,
    /// The fingerprint of the places afterwards.
    after: String,
}

pub fn decide(desk: &mut Desk, decision: &Decision) -> Result<Receipt, Refusal> {
    let Decision { place, alone, .. } = *decision;
    if !desk.has(place) {
        return Err(Refusal::Unknown);
    }
    let line = desk.line(place);
    if !is_markable(&line) {
        return Err(Refusal::Invalid("No mark for this answer would change any points.".into()));
    }
    let most = line.asked.points;
    let points = decision.points.as_deref().map(|text| read_points(text, most)).transpose()?;

    let lock = desk.lock()?;
    let queue = Queue::of(desk);
    let places = queue.marked_with(place, alone);
    if desk.fingerprint(&places) != decision.seen {
        let why = "Not saved: this was marked elsewhere after you opened it. \
            Here it is as it stands now; decide again if you disagree.";
        return Err(Refusal::Outdated(why.into()));
    }
    let before = desk.save(&lock, |desk, file| {
        let mark = |&place: &Place| {
            let (target, answer) = (desk.target(place), &desk.line(place).marked.answer.typed);
            let entry = |points| {
                let mut record = target.selection().record();
                record.set_points("points", points);
                record.set_points("out_of", most);
                record.set_text("answer", answer);
                if !decision.comment.trim().is_empty() {
                    record.set_text("comment", decision.comment.trim());
                }
                record
            };
            let before = file.records(&target.selection());
            file.replace(&target.selection(), points.map(entry).as_slice());
            before
        };
        places.iter().map(mark).collect()
    })?;

    let who = describe(desk, &places);
    let mut receipt = Receipt {
        message: match points {
            Some(points) => format!("Saved {} for {who}.", out_of(points, most)),
            None => format!("Removed the mark for {who}."),
        },
        warning: false,
        next: place.link(alone),
        undo: Some(desk.history.len()),
    };
    if let Some(dispute) = points.and_then(|points| dispute(desk, place, points)) {
        (receipt.message, receipt.warning) = (receipt.message + &dispute, true);
    } else if alone {
        receipt.next = submissions::link_to_row(place);
    } else if points.is_some() {
        let next = queue.pending_from(place).into_iter().find(|next| !places.contains(next));
        receipt.next = next.map_or("./".into(), |next| next.link(false));
    }
    let after = desk.fingerprint(&places);
    desk.history.push(Some(Change { places, alone, before, after }));
    Ok(receipt)
}

pub fn undo(desk: &mut Desk, number: usize) -> Result<Receipt, Refusal> {
    let lock = desk.lock()?;
    let change = desk.history.get(number).cloned().flatten().ok_or(Refusal::Unknown)?;
    let who = describe(desk, &change.places);
    if desk.fingerprint(&change.places) != change.after {
        let why = format!("Not undone: the mark for {who} has been changed elsewhere since.");
        return Err(Refusal::Outdated(why));
    }
    let next = change.places[0].link(change.alone);
    desk.save(&lock, |desk, file| {
        for (&place, before) in change.places.iter().zip(&change.before) {
            file.replace(&desk.target(place).selection(), before);
        }
    })?;
    desk.history[number] = None;
    Ok(Receipt {
        message: format!("Undid the decision for {who}."),
        warning: false,
        next,
        undo: None,
    })
}

/// `0.5 of 1`, or `1/3 of 2/3`.
pub fn out_of(points: Number, most: Number) -> String {
    format!("{} of {}", exact_points(points), exact_points(most))
}

fn read_points(text: &str, most: Number) -> Result<Number, Refusal> {
    let refuse = |why: String| {
        let most = exact_points(most);
        Refusal::Invalid(format!("Not saved: {why}. Give points from 0 to {most}."))
    };
    let shown = excerpt(text);
    match typed::read_strictly(&text.replace(',', ".")) {
        _ if shown.is_empty() => Err(refuse("there are no points yet".into())),
        Err(_) => Err(refuse(format!("“{shown}” is not a number such as 0.5 or 1/3"))),
        Ok(points) if points < Number::ZERO => Err(refuse(format!("{shown} is below 0"))),
        Ok(points) => Mark::counted(points, most)
            .ok_or_else(|| refuse(format!("{shown} is more than this answer is worth"))),
    }
}

/// `team03 and 4 others (T13.2 explanation)`.
fn describe(desk: &Desk, places: &[Place]) -> String {
    let target = desk.target(places[0]);
    let others = match places.len() - 1 {
        0 => String::new(),
        1 => " and 1 other".into(),
        others => format!(" and {others} others"),
    };
    format!("{}{others} ({} {})", excerpt(target.submission), target.task, target.key)
}

/// What to add if a second marker's file gives other points.
fn dispute(desk: &Desk, place: Place, points: Number) -> Option<String> {
    let typed = &desk.line(place).marked.answer.typed;
    let (other, given) = desk.marks(place).iter().find_map(|mark| match mark.worth {
        Worth::Points(given) if mark.fits(typed) && given != points => Some((mark, given)),
        _ => None,
    })?;
    Some(format!(
        " But {} gives {}, so this stays pending until the two files agree.",
        desk.file_of(other),
        exact_points(given)
    ))
}
