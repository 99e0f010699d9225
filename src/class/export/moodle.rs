//! Moodle's offline grading worksheet, and its zip of feedback files.

use std::io::{Cursor, Write};
use std::path::Path;

use zip::write::SimpleFileOptions;

use super::{Filled, Graded, Maximum, Recipient};
use crate::base::diagnostic::{Diagnostic, Error};
use crate::base::files::io_problem;
use crate::class::matching::{Candidate, key};
use crate::class::roster::{EMAIL, NAME, TEAM};
use crate::class::spreadsheet::inert;
use crate::class::table::Table;
use crate::class::{Person, Platform};

/// Headings that the teacher names, for a site in neither English nor German.
#[derive(Clone, Debug, Default)]
pub struct Columns {
    pub identifier: Option<String>,
    pub name: Option<String>,
    pub group: Option<String>,
    pub grade: Option<String>,
    pub maximum: Option<String>,
    pub feedback: Option<String>,
}

/// `out_of` is the sheet's total.
pub fn fill(path: &Path, columns: &Columns, all: &[Graded], out_of: f64) -> Result<Filled, Error> {
    let identifiers = columns.identifier.as_deref().map_or(vec!["Identifier", "ID"], |h| vec![h]);
    let mut table = Table::load(path, &identifiers).map_err(|e| with_flag(e, "identifier"))?;
    let required = |named: &Option<String>, usual: &[&str], flag| match named {
        Some(heading) => table.require(&[heading]),
        None => table.require(usual).map_err(|error| with_flag(error, flag)),
    };
    let optional = |named: &Option<String>, usual: &[&str]| match named {
        Some(heading) => table.require(&[heading]).map(Some),
        None => Ok(table.column(usual)),
    };
    let identifier = table.require(&identifiers)?;
    let grade = required(&columns.grade, &["Grade", "Bewertung"], "grade")?;
    let maximum = required(&columns.maximum, &["Maximum Grade", "Bestwertung"], "maximum")?;
    let feedback = optional(&columns.feedback, &["Feedback comments", "Feedback als Kommentar"])?;
    let (name, group) = (optional(&columns.name, NAME)?, optional(&columns.group, TEAM)?);
    let changeable = table.column(&["Grade can be changed", "Bewertung kann geändert werden"]);
    let email = table.column(EMAIL);
    let other_ids = ["ID number", "ID-Nummer", "Matrikelnummer", "Username", "Anmeldename"];
    let other_ids = other_ids.map(|heading| table.column(&[heading]));

    let people = table.rows.iter().map(|row| {
        let alias = row.get(identifier).trim_end_matches(|c: char| c.is_ascii_digit());
        let person = Person {
            id: row.get(identifier)[alias.len()..].into(),
            name: row.get(name).into(),
            email: row.get(email).into(),
            teams: vec![row.get(group).into()],
        };
        let other_ids = other_ids.iter().map(|&column| row.get(column).into()).collect();
        Candidate { person, other_ids, alias: alias.trim().into() }
    });
    let rows: Vec<usize> = (0..table.rows.len()).collect();
    let mut filled = Filled::matched(&rows, &people.collect::<Vec<_>>(), Platform::Moodle, all);
    let recipients = std::mem::take(&mut filled.recipients);
    for recipient in &recipients {
        let graded = &all[recipient.submission];
        let maximum = Maximum::read(&table, &table.rows[recipient.row], maximum, true)?;
        let row = &mut table.rows[recipient.row];
        row.set(grade, filled.grade(graded, out_of, &maximum));
        if let Some(column) = feedback.filter(|_| !graded.feedback.is_empty()) {
            // Moodle shows the comment as HTML.
            let escaped = maud::html! { (inert(&graded.feedback)) }.into_string();
            row.set(column, escaped.replace('\n', "<br>"));
        }
        if matches!(&*key(row.get(changeable)), "no" | "nein") {
            filled.note(format!("Moodle has locked the grade of {}", recipient.name));
        }
    }
    if name.is_none() && !filled.unmatched_submissions.is_empty() {
        let note = "a number counts only with its name, and no column of names was found; \
                    give its heading with --name-column";
        filled.note(note.into());
    }
    if feedback.is_none() {
        filled.note("the worksheet has no column for feedback comments, so none were added".into());
    }
    filled.note(
        "to upload this file a second time, allow Moodle to update records that were modified \
         more recently; otherwise it skips them"
            .into(),
    );
    Ok(Filled { bytes: table.to_bytes(), recipients, ..filled })
}

/// Says how to name a column that was not found.
fn with_flag(error: Error, flag: &str) -> Error {
    let advised = |problem: &Diagnostic| match problem.message.english().starts_with("no column") {
        true => problem.clone().hint(format!("give its heading with --{flag}-column")),
        false => problem.clone(),
    };
    Error::in_file(error.file(), error.diagnostics().iter().map(advised).collect())
}

/// A folder for each recipient, holding `file_name` with what `feedback` makes of a submission.
pub fn feedback_zip(
    recipients: &[Recipient],
    file_name: &str,
    mut feedback: impl FnMut(usize) -> Result<Vec<u8>, Error>,
) -> Result<Vec<u8>, Error> {
    let failed = |error: std::io::Error| -> Diagnostic { io_problem("make the zip", &error) };
    let options = SimpleFileOptions::default().last_modified_time(zip::DateTime::default());
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for Recipient { submission, name, number, .. } in recipients {
        // Moodle splits the folder's name at underscores.
        let name = name.replace('_', " ");
        let name = name.replace(|c: char| c.is_control() || "/\\:*?\"<>|".contains(c), "");
        let path = format!("{name}_{number}_assignsubmission_file_/{file_name}");
        zip.start_file(path, options).map_err(|error| failed(error.into()))?;
        zip.write_all(&feedback(*submission)?).map_err(failed)?;
    }
    Ok(zip.finish().map_err(|error| failed(error.into()))?.into_inner())
}
