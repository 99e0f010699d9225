//! Canvas's gradebook export.

use std::path::Path;

use super::{Filled, Graded, Maximum};
use crate::base::diagnostic::Error;
use crate::base::names::listed;
use crate::class::matching::{Candidate, key};
use crate::class::table::Table;
use crate::class::{Person, Platform};

/// `column` names the assignment, and is needed if there are several. `out_of` is the sheet's total.
pub fn fill(
    path: &Path,
    column: Option<&str>,
    all: &[Graded],
    out_of: f64,
) -> Result<Filled, Error> {
    let mut table = Table::load(path, &["ID"])?;
    let (id, name) = (table.require(&["ID"])?, table.column(&["Student"]).unwrap_or(0));
    let column = assignment(&table, column)?;
    let other_ids = ["SIS User ID", "SIS Login ID"].map(|heading| table.column(&[heading]));

    // Rows without an id hold settings. The last above the students is `Points Possible`.
    let settings = table.rows.iter().take_while(|row| row.get(id).is_empty());
    let possible = settings.filter(|row| !row.get(name).is_empty()).last();
    let maximum = match possible.filter(|row| !matches!(&*key(row.get(column)), "" | "." | "..")) {
        Some(row) => Maximum::read(&table, row, column, false)?,
        None => Maximum { value: out_of, comma: false, binding: false },
    };
    let students = table.rows.iter().enumerate().filter(|(_, row)| !row.get(id).is_empty());
    let (rows, people): (Vec<usize>, Vec<Candidate>) = students
        .map(|(at, row)| {
            let person =
                Person { id: row.get(id).into(), name: row.get(name).into(), ..Person::default() };
            let other_ids = other_ids.iter().map(|&column| row.get(column).into()).collect();
            (at, Candidate { person, other_ids, alias: String::new() })
        })
        .unzip();
    let mut filled = Filled::matched(&rows, &people, Platform::Canvas, all);
    let recipients = std::mem::take(&mut filled.recipients);
    for recipient in &recipients {
        let grade = filled.grade(&all[recipient.submission], out_of, &maximum);
        table.rows[recipient.row].set(column, grade);
    }
    Ok(Filled { bytes: table.to_bytes(), recipients, ..filled })
}

/// An assignment is headed by its title and number, `Exercise 13 (5678)`.
fn assignment(table: &Table, wanted: Option<&str>) -> Result<usize, Error> {
    let heading = |column: usize| table.header.get(column);
    let title = |column: usize| {
        let (title, number) = heading(column).strip_suffix(')')?.rsplit_once('(')?;
        number.parse::<u64>().is_ok().then_some(title)
    };
    let columns = || 0..table.header.cells.len();
    let fits = |&column: &usize| match wanted.map(key) {
        Some(name) => key(heading(column)) == name || title(column).map(key) == Some(name),
        None => title(column).is_some(),
    };
    let message = match (&columns().filter(fits).collect::<Vec<_>>()[..], wanted) {
        ([only], _) => return Ok(*only),
        ([], Some(name)) => format!("no column is headed `{name}`"),
        ([], None) => "no column is headed like an assignment".into(),
        _ => "more than one assignment could be meant".into(),
    };
    let known = columns().filter(|&c| title(c).is_some()).map(|c| format!("`{}`", heading(c)));
    let hint = format!("name the column with --column {}", listed(known, "or"));
    Err(table.error(&table.header, &message, hint.trim_end()))
}
