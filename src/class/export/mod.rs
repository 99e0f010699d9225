//! Filling in the file that a teacher downloaded from Moodle or Canvas.
//!
//! Rows with points pending are never changed. Refusing to export while there are any, which
//! [`Filled::pending`] shows, is for the caller.

pub mod canvas;
pub mod moodle;
#[cfg(test)]
mod tests;

use super::matching::{Candidate, assign};
use super::table::{Row, Table};
use super::{Identity, Platform};
use crate::base::diagnostic::Error;

#[derive(Clone, Debug, Default)]
pub struct Graded {
    pub who: Identity,
    /// Not rounded.
    pub points: f64,
    pub pending: bool,
    /// Plain text for Moodle's comment; empty leaves the comment as it is.
    pub feedback: String,
}

#[derive(Debug, Default)]
pub struct Filled {
    /// The file to upload.
    pub bytes: Vec<u8>,
    /// The rows that got a grade.
    pub recipients: Vec<Recipient>,
    /// Ids of submissions with points pending, whose rows are untouched.
    pub pending: Vec<String>,
    /// Ids of submissions that no row was found for.
    pub unmatched_submissions: Vec<String>,
    /// People in the file that no submission was found for; their rows are untouched.
    pub unmatched_rows: Vec<String>,
    pub notes: Vec<String>,
}

#[derive(Debug)]
pub struct Recipient {
    /// An index into the graded submissions.
    pub submission: usize,
    pub name: String,
    /// The person's number in the platform's file, never a group's.
    pub number: String,
    row: usize,
}

impl Filled {
    /// `people` stand in the table's `rows`. No grade is entered yet.
    fn matched(rows: &[usize], people: &[Candidate], platform: Platform, all: &[Graded]) -> Self {
        let identities: Vec<Identity> = all.iter().map(|graded| graded.who.clone()).collect();
        let matching = assign(people, Some(platform), &identities);
        let mut filled = Self {
            pending: all.iter().filter(|g| g.pending).map(|g| g.who.id.clone()).collect(),
            unmatched_submissions: matching
                .unmatched
                .iter()
                .map(|&s| all[s].who.id.clone())
                .collect(),
            notes: matching.notes,
            ..Self::default()
        };
        for ((&row, candidate), submission) in rows.iter().zip(people).zip(matching.submission_of) {
            let Candidate { person, alias, .. } = candidate;
            let name = if person.name.is_empty() { alias } else { &person.name }.clone();
            let number = person.id.clone();
            match submission {
                None => filled.unmatched_rows.push(format!("{name} ({number})")),
                Some(at) if all[at].pending => {}
                Some(submission) => {
                    filled.recipients.push(Recipient { submission, name, number, row })
                }
            }
        }
        filled
    }

    /// Points as a grade out of `maximum`, noting any change.
    fn grade(&mut self, graded: &Graded, out_of: f64, maximum: &Maximum) -> String {
        let mut grade = graded.points;
        if out_of > 0.0 && (out_of - maximum.value).abs() > 1e-9 {
            grade *= maximum.value / out_of;
            self.note(format!("points out of {out_of} were scaled to {}", maximum.value));
        }
        // The nudge rounds a half up although its binary form may lie just below.
        let mut grade = (grade * 100.0 + 1e-7).round() / 100.0 + 0.0;
        if maximum.binding && !(0.0..=maximum.value).contains(&grade) {
            let allowed = grade.clamp(0.0, maximum.value);
            self.note(format!(
                "`{}` has {grade}, but only {allowed} can be entered",
                graded.who.id
            ));
            grade = allowed;
        }
        grade.to_string().replace('.', if maximum.comma { "," } else { "." })
    }

    fn note(&mut self, note: String) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }
}

struct Maximum {
    value: f64,
    /// The file's decimal mark is a comma.
    comma: bool,
    /// The platform takes no grade above it or below zero.
    binding: bool,
}

impl Maximum {
    fn read(table: &Table, row: &Row, column: usize, binding: bool) -> Result<Self, Error> {
        let text = row.get(column);
        let (whole, decimals) = text.rsplit_once(['.', ',']).unwrap_or((text, "0"));
        let comma = text[whole.len()..].starts_with(',');
        let value = format!("{}.{decimals}", whole.replace(['.', ','], "")).parse::<f64>().ok();
        let value = value.filter(|value| value.is_finite() && *value > 0.0).ok_or_else(|| {
            let hint = "set the assignment to be graded in points, and download the file again";
            table.error(row, &format!("the maximum grade `{text}` is not a positive number"), hint)
        })?;
        Ok(Self { value, comma, binding })
    }
}
