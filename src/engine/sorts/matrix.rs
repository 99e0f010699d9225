//! A matrix, each of whose entries has a tolerance of its own.

use serde::{Deserialize, Serialize};

use super::{AnswerSort, Control, Likeness, Margin};
use crate::base::message::{Message, message};
use crate::engine::math::Value;
use crate::engine::math::typed::{self, Reading, Setting, Unreadable};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Matrix {
    pub rows: usize,
    pub columns: usize,
}

impl AnswerSort for Matrix {
    fn form(&self) -> Message {
        message!("form_matrix", rows = self.rows, columns = self.columns)
    }

    /// It is read in the size of its transpose too, so that this mistake gets its name.
    fn read(&self, typed: &str, setting: Setting<'_>) -> Result<Reading, Unreadable> {
        let text = typed::result_of(typed)?;
        let rows = rows_of(&text);
        let columns = match rows.len() {
            count if count == self.rows => self.columns,
            count if count == self.columns => self.rows,
            count => {
                let why = message!("typed_row_count", given = count, wanted = self.rows);
                return Err(Unreadable::new(why));
            }
        };
        let rows = rows.iter().map(|row| typed::read_row(row, Some(columns), setting));
        let rows: Vec<Reading> = rows.collect::<Result<_, _>>()?;
        let matrix = Value::of_rows(&Vec::from_iter(rows.iter().map(|row| row.value.numbers())));
        if !matrix.is_defined() {
            return Err(Unreadable::new(message!("typed_no_value")));
        }
        Ok(Reading::of_parts(matrix, &rows))
    }

    fn accepts(&self, right: &Value, answer: &Value, margin: &Margin) -> bool {
        margin.entries_off(right, answer) == Some(0)
    }

    fn likeness(&self, right: &Value, answer: &Value, margin: &Margin) -> Option<Likeness> {
        let Value::Matrix(matrix) = right else { return None };
        if self.accepts(&matrix.transpose().into(), answer, margin) {
            return Some(Likeness::Transposed);
        }
        (margin.entries_off(right, answer) == Some(1)).then_some(Likeness::OneEntry)
    }

    fn control(&self) -> Control {
        Control::Matrix { rows: self.rows, columns: self.columns }
    }

    fn holds_numbers(&self) -> bool {
        true
    }
}

/// Rows are parted by TeX's `\\`; or each has its own brackets; or its own line; or else by `;`.
fn rows_of(text: &str) -> Vec<&str> {
    let text = without_environment(text);
    let inner = typed::unwrapped(text);
    let rows: Vec<&str> = if inner.contains("\\\\") {
        inner.split("\\\\").collect()
    } else if let Some(groups) = typed::bracketed_parts(inner) {
        groups
    } else {
        inner.split(if inner.trim().contains('\n') { '\n' } else { ';' }).collect()
    };
    let bare = rows.into_iter().map(|row| row.trim_matches(|c: char| " \n\t|,;".contains(c)));
    bare.filter(|row| !row.is_empty()).collect()
}

/// What lies between `\begin{pmatrix}` and `\end{pmatrix}`, or else all.
fn without_environment(text: &str) -> &str {
    let inside = || {
        let (name, rest) = text.trim().strip_prefix("\\begin{")?.split_once('}')?;
        let (inside, end) = rest.rsplit_once("\\end{")?;
        (name.ends_with("matrix") && end.strip_suffix('}') == Some(name)).then_some(inside)
    };
    inside().unwrap_or(text)
}
