//! Points as the text of a grade cell.

use super::delivery::{Delivery, Recipient, shown};
use crate::base::diagnostic::Error;
use crate::base::message::{Message, message};
use crate::class::table::{CsvRow, NewCells, Table};
use crate::engine::math::Number;

/// The file to upload, and what the teacher should know about it.
#[derive(Default)]
pub struct Filled {
    pub bytes: Vec<u8>,
    /// How many rows got a grade.
    pub grades: usize,
    /// `Ada Example (4711): 3 → 4`, for each grade that was there and is now another.
    pub replaced: Vec<String>,
    pub notes: Vec<Message>,
}

pub(super) struct Maximum {
    pub value: f64,
    /// The file's decimal mark is a comma.
    pub comma: bool,
    /// The platform takes no grade above it.
    pub binding: bool,
}

impl Maximum {
    pub fn read(table: &Table, row: &CsvRow, column: usize, binding: bool) -> Result<Self, Error> {
        let text = row.get(column);
        let Some(value) = number(text).filter(|value| *value > 0.0) else {
            let problem = message!("maximum_is_no_number", text = text);
            return Err(table.error(row, problem, message!("maximum_is_no_number_hint")));
        };
        Ok(Self { value, comma: text.rfind(',') > text.rfind('.'), binding })
    }
}

/// The last point or comma is the decimal mark.
fn number(text: &str) -> Option<f64> {
    let (whole, decimals) = text.rsplit_once(['.', ',']).unwrap_or((text, ""));
    let value: f64 = format!("{}.{decimals}", whole.replace(['.', ','], "")).parse().ok()?;
    value.is_finite().then_some(value)
}

/// A table that is being filled in.
pub(super) struct Filling<'a> {
    table: &'a Table,
    pub out_of: Number,
    cells: NewCells,
    filled: Filled,
}

impl<'a> Filling<'a> {
    pub fn new(table: &'a Table, delivery: &Delivery<'_>) -> Self {
        let out_of = delivery.class.grader.sheet.max_points();
        Self { table, out_of, cells: NewCells::new(), filled: Filled::default() }
    }

    /// Points as a grade out of `maximum`, noting any change.
    pub fn scaled(&mut self, recipient: &Recipient<'_>, maximum: &Maximum) -> String {
        let (mut grade, out_of) = (recipient.submission.points().to_f64(), self.out_of.to_f64());
        if out_of > 0.0 && (out_of - maximum.value).abs() > 1e-9 {
            grade *= maximum.value / out_of;
            self.note(message!("points_scaled", from = self.out_of.points(), to = maximum.value));
        }
        // The nudge rounds a half up although its binary form may lie just below.
        let mut grade = (grade * 100.0 + 1e-7).round() / 100.0 + 0.0;
        if maximum.binding && grade > maximum.value {
            let id = &recipient.submission.id;
            self.note(message!("grade_capped", id = id, grade = grade, most = maximum.value));
            grade = maximum.value;
        }
        grade.to_string().replace('.', if maximum.comma { "," } else { "." })
    }

    pub fn set_grade(&mut self, recipient: &Recipient<'_>, column: usize, grade: String) {
        let old = self.table.rows[recipient.person.row].get(column);
        let is_same = old == grade || number(old).is_some_and(|old| number(&grade) == Some(old));
        if !old.is_empty() && !is_same {
            self.filled.replaced.push(format!("{}: {old} → {grade}", shown(recipient.person)));
        }
        self.filled.grades += 1;
        self.set(recipient, column, grade);
    }

    pub fn set(&mut self, recipient: &Recipient<'_>, column: usize, text: String) {
        self.cells.entry(recipient.person.row).or_default().push((column, text));
    }

    pub fn note(&mut self, note: Message) {
        if !self.filled.notes.contains(&note) {
            self.filled.notes.push(note);
        }
    }

    pub fn finish(self) -> Filled {
        Filled { bytes: self.table.changed(self.cells), ..self.filled }
    }
}
