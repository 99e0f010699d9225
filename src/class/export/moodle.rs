//! Moodle's offline grading worksheet, and its zip of feedback files.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{Cursor, Write};
use std::path::Path;

use zip::write::SimpleFileOptions;

use super::delivery::{Delivery, shown};
use super::grade::{Filled, Filling, Maximum};
use crate::base::diagnostic::{Diagnostic, Error};
use crate::base::files::cannot_write;
use crate::base::message::{Message, all_of, code, message};
use crate::class::origin::{ALIASES, Origin, Platform};
use crate::class::roster::{Layout, MAXIMUM, NAME, Roster, SCALE, TEAM, status_notes};
use crate::class::spelling::{caseless, in_moodle};
use crate::class::spreadsheet::inert;
use crate::class::table::Table;
use crate::engine::math::Number;
use crate::marking::grade::Submission;

/// Headings that the teacher names, for a site in neither English nor German.
#[derive(Clone, Debug, Default)]
pub struct Headings {
    pub identifier: Option<String>,
    pub name: Option<String>,
    pub group: Option<String>,
    pub grade: Option<String>,
    pub maximum: Option<String>,
    pub feedback: Option<String>,
}

/// An item of a scale, and the fewest points that earn it.
pub type Threshold = (String, Number);

pub struct Worksheet {
    pub people: Roster,
    table: Table,
    layout: Layout,
    grade: usize,
    grading: Grading,
    feedback: Option<usize>,
}

enum Grading {
    /// With the column of the maximum.
    Points(usize),
    /// The first is for all who reach no other.
    Scale(Vec<Threshold>),
}

/// The folders of the feedback zip, each with the place of its submission in the class.
pub type Folders = BTreeMap<String, usize>;

impl Worksheet {
    pub fn load(path: &Path, headings: &Headings, scale: &[Threshold]) -> Result<Self, Error> {
        let ids = headings.identifier.as_deref().map_or(vec!["Identifier", "ID"], |own| vec![own]);
        let table = Table::load(path, &ids).map_err(|error| with_flag(error, "identifier"))?;
        let required = |named: &Option<String>, usual: &[&str], flag| match named {
            Some(heading) => table.require(&[heading]),
            None => table.require(usual).map_err(|error| with_flag(error, flag)),
        };
        let optional = |named: &Option<String>, usual: &[&str]| match named {
            Some(heading) => table.require(&[heading]).map(Some),
            None => Ok(table.column(usual)),
        };
        let grade = required(&headings.grade, &["Grade", "Bewertung"], "grade")?;
        let layout = Layout {
            platform: Some(Platform::Moodle),
            id: table.require(&ids)?,
            name: optional(&headings.name, NAME)?,
            team: optional(&headings.group, TEAM)?,
        };
        let people = Roster::read(&table, &layout)?;
        let grading = if scale.is_empty() && table.column(SCALE).is_none() {
            Grading::Points(required(&headings.maximum, MAXIMUM, "maximum")?)
        } else {
            let column = required(&headings.maximum, SCALE, "maximum")?;
            Grading::Scale(thresholds(&table, people.people[0].row, column, scale)?)
        };
        let comments = ["Feedback comments", "Feedback als Kommentar"];
        let feedback = optional(&headings.feedback, &comments)?;
        Ok(Self { people, table, layout, grade, grading, feedback })
    }

    /// `comment` gives plain text.
    pub fn fill(
        &self,
        delivery: &Delivery<'_>,
        comment: impl Fn(&Submission) -> String,
    ) -> Result<Filled, Error> {
        let table = &self.table;
        let changeable = table.column(&["Grade can be changed", "Bewertung kann geändert werden"]);
        let mut filling = Filling::new(table, delivery);
        for recipient in &delivery.recipients {
            let row = &table.rows[recipient.person.row];
            let grade = match &self.grading {
                Grading::Points(column) => {
                    filling.scaled(recipient, &Maximum::read(table, row, *column, true)?)
                }
                Grading::Scale(items) => {
                    let points = recipient.submission.points().rounded(2);
                    items.iter().rfind(|(_, from)| *from <= points).unwrap_or(&items[0]).0.clone()
                }
            };
            filling.set_grade(recipient, self.grade, grade);
            if let Some(column) = self.feedback {
                // Moodle shows the comment as HTML.
                let escaped = maud::html! { (inert(&comment(&recipient.submission))) };
                filling.set(recipient, column, escaped.into_string().replace('\n', "<br>"));
            }
            if matches!(&*caseless(row.get(changeable)), "no" | "nein") {
                filling.note(message!("moodle_locked", person = shown(recipient.person)));
            }
        }
        for note in status_notes(delivery.recipients.iter().map(|recipient| recipient.person)) {
            filling.note(note);
        }
        if self.lacks_names(delivery) {
            filling.note(message!("moodle_no_names"));
        }
        if self.feedback.is_none() {
            filling.note(message!("moodle_no_comments"));
        }
        Ok(filling.finish())
    }

    /// Whether a submission may have found no row for want of a column. In blind marking there
    /// are no names to be had, and a group is found by the column of groups.
    fn lacks_names(&self, delivery: &Delivery<'_>) -> bool {
        let has_name = |id: &&str| !ALIASES.iter().any(|alias| id.starts_with(alias));
        self.layout.name.or(self.layout.team).is_none()
            && delivery.unmatched_submissions.iter().any(has_name)
    }

    /// Moodle reads a folder's number as a group's in a group assignment, and as a participant's in
    /// any other. The download's own numbers are right for both; the worksheet's only for the second.
    /// The message names the submissions that can have no folder.
    pub fn folders(&self, delivery: &Delivery<'_>) -> (Folders, Option<Message>) {
        let (mut folders, mut left_out) = (Folders::new(), BTreeSet::new());
        for recipient in &delivery.recipients {
            let (at, person) = (recipient.at, recipient.person);
            let hand_in = &delivery.class.hand_ins[at];
            let accounts = match &hand_in.origin {
                Origin::Moodle { accounts, .. } => &accounts[..],
                _ => &[],
            };
            let is_individual =
                self.layout.team.is_none() && (accounts.is_empty() || delivery.is_personal[at]);
            let (name, number) = match accounts {
                _ if recipient.is_holder || is_individual => (&person.name, &person.number),
                [group] if !group.number.is_empty() && !delivery.is_personal[at] => {
                    (&group.name, &group.number)
                }
                _ => {
                    left_out.insert(shown(person));
                    continue;
                }
            };
            let name = if name.is_empty() { "Participant".into() } else { in_moodle(name) };
            folders.insert(format!("{name}_{number}_assignsubmission_file_"), at);
        }
        let people = left_out.into_iter().collect::<Vec<_>>().join(", ");
        (folders, (!people.is_empty()).then(|| message!("moodle_no_folder", people = people)))
    }
}

/// The scale's items with the points that the teacher gave them, in the order of those points.
fn thresholds(
    table: &Table,
    row: usize,
    column: usize,
    given: &[Threshold],
) -> Result<Vec<Threshold>, Error> {
    let row = &table.rows[row];
    // Moodle parts the items by line breaks, which its CSV writer turns into three spaces.
    let items = row.get(column).lines().flat_map(|line| line.split("  ")).map(str::trim);
    let items: Vec<&str> = items.filter(|item| !item.is_empty()).collect();
    let refuse = |problem| {
        let best = items.last().copied().unwrap_or_default();
        table.error(row, problem, message!("moodle_scale_hint", item = best))
    };
    let listed = all_of(items.iter().map(code));
    let (Some(lowest), [_, ..]) = (items.first(), given) else {
        return Err(refuse(message!("moodle_scale", items = listed)));
    };
    let mut thresholds = vec![((*lowest).to_owned(), Number::ZERO)];
    for (name, from) in given {
        let Some(item) = items.iter().find(|item| caseless(item) == caseless(name)) else {
            return Err(refuse(message!("moodle_scale_lacks", item = name, items = listed)));
        };
        thresholds.push(((*item).to_owned(), *from));
    }
    thresholds.sort_by(|a, b| a.1.to_f64().total_cmp(&b.1.to_f64()));
    Ok(thresholds)
}

/// Says how to name a column that was not found.
fn with_flag(error: Error, flag: &str) -> Error {
    let mut problems = error.diagnostics().to_vec();
    for problem in problems.iter_mut().filter(|problem| problem.message.id() == "no_column") {
        problem.hints.push(message!("moodle_name_column", flag = flag));
    }
    Error::in_file(error.file(), problems)
}

/// Each folder holds `file_name`, with what `feedback` makes of its submission.
pub fn feedback_zip(
    folders: &Folders,
    file_name: &str,
    mut feedback: impl FnMut(usize) -> Result<Vec<u8>, Error>,
) -> Result<Vec<u8>, Error> {
    let failed = |error: std::io::Error| -> Diagnostic { cannot_write(&error) };
    let options = SimpleFileOptions::default().last_modified_time(zip::DateTime::default());
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (folder, &at) in folders {
        let path = format!("{folder}/{file_name}");
        zip.start_file(path, options).map_err(|error| failed(error.into()))?;
        zip.write_all(&feedback(at)?).map_err(failed)?;
    }
    Ok(zip.finish().map_err(|error| failed(error.into()))?.into_inner())
}
