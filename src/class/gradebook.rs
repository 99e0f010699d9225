//! The rows of the gradebook: one for each submission, or with a roster for each person.

use rayon::prelude::*;

use super::copies;
use super::grading::Class;
use super::matching::{self, Credit, Directory};
use super::roster::{Person, Roster, status_notes};
use super::spreadsheet::Cell;
use crate::base::message::{Message, all_of, code, message};
use crate::engine::math::Number;
use crate::marking::grade::{Adjustment, Marks, Submission, adjusted_total};

const TOTALS: [&str; 3] = ["id", "points", "pending"];
const ADJUSTMENT: &str = "adjustment";
const MEMBERS: &str = "members";
const FROM_ROSTER: [&str; 5] = ["name", "email", "team", "submission", "status"];

pub struct Gradebook<'a> {
    pub class: &'a Class,
    /// The roster's people in its order, then each submission that reached none of them.
    pub rows: Vec<GradebookRow<'a>>,
    /// Faults of the roster, and doubts about whose a submission is.
    pub notes: Vec<Message>,
    pub copies: Vec<copies::Alike<'a>>,
}

pub enum GradebookRow<'a> {
    /// With a copy of the submission that has the person's own adjustments, if they have any.
    Credited(&'a Person, &'a Submission, Option<Box<Submission>>),
    /// With the person's own adjustments.
    Missing(&'a Person, Vec<Adjustment>),
    /// More than one submission could be theirs, or one could be someone else's.
    InDoubt(&'a Person),
    Unclaimed(&'a Submission),
}

impl GradebookRow<'_> {
    pub fn person(&self) -> Option<&Person> {
        match self {
            Self::Credited(person, ..) | Self::Missing(person, _) | Self::InDoubt(person) => {
                Some(person)
            }
            Self::Unclaimed(_) => None,
        }
    }

    pub fn submission(&self) -> Option<&Submission> {
        match self {
            Self::Credited(_, submission, own) => Some(own.as_deref().unwrap_or(submission)),
            Self::Unclaimed(submission) => Some(submission),
            Self::Missing(..) | Self::InDoubt(_) => None,
        }
    }

    pub fn id(&self) -> &str {
        match self {
            Self::Credited(person, ..) | Self::Missing(person, _) | Self::InDoubt(person) => {
                &person.id
            }
            Self::Unclaimed(submission) => &submission.id,
        }
    }

    /// Its name in CSV and JSON.
    pub fn status(&self) -> &'static str {
        match self {
            Self::Credited(..) => "handed in",
            Self::Missing(..) => "nothing handed in",
            Self::InDoubt(_) => "in doubt",
            Self::Unclaimed(_) => "not matched",
        }
    }

    /// Points and pending points. A person in doubt has neither, so that no 0 is passed on.
    pub fn totals(&self) -> Option<[Number; 2]> {
        match self {
            Self::Missing(_, own) => Some([adjusted_total(Number::ZERO, own), Number::ZERO]),
            _ => self.submission().map(|graded| [graded.points(), graded.pending()]),
        }
    }

    /// The sum of its penalties and bonuses, if it has any.
    pub fn adjustment(&self) -> Option<Number> {
        let (adjustments, earned) = match (self, self.submission()) {
            (Self::Missing(_, own), _) => (own, Number::ZERO),
            (_, Some(graded)) if !graded.adjustments.is_empty() => {
                (&graded.adjustments, graded.earned())
            }
            _ => return None,
        };
        adjustments.iter().filter_map(|each| each.amount(earned)).reduce(|sum, next| sum + next)
    }
}

impl<'a> Gradebook<'a> {
    pub fn of(class: &'a Class) -> Self {
        let submissions = &class.submissions;
        let copies = copies::find(submissions);
        let Some(roster) = &class.roster else {
            let rows = submissions.iter().map(GradebookRow::Unclaimed).collect();
            return Self { class, rows, notes: Vec::new(), copies };
        };
        let matching = matching::by_roster(&Directory::of(roster), &class.identities());
        let adjustments = own_adjustments(roster, &class.grader.marks);
        let mut rows = Vec::new();
        for ((person, credit), own) in roster.people.iter().zip(&matching.credits).zip(adjustments)
        {
            rows.push(match *credit {
                Credit::For(at, _) => {
                    let own = (!own.is_empty()).then(|| Box::new(submissions[at].adjusted(&own)));
                    GradebookRow::Credited(person, &submissions[at], own)
                }
                Credit::Nothing => GradebookRow::Missing(person, own),
                Credit::InDoubt => GradebookRow::InDoubt(person),
            });
        }
        rows.extend(matching.unmatched.iter().map(|&at| GradebookRow::Unclaimed(&submissions[at])));

        let mut notes = roster.faults(class.grader.sheet.team_size);
        notes.extend_from_slice(&matching.notes);
        if !matching.unmatched.is_empty() {
            let ids = all_of(matching.unmatched.iter().map(|&at| code(&submissions[at].id)));
            notes.push(message!("matched_to_nobody", ids = ids));
        }
        notes.extend(status_notes(matching.credited().map(|(person, ..)| &roster.people[person])));
        Self { class, rows, notes, copies }
    }

    /// Those who handed in nothing, as `id (name)`.
    pub fn missing(&self) -> Vec<String> {
        let shown = |row: &GradebookRow<'_>| match row {
            GradebookRow::Missing(Person { id, name, .. }, _) if name.is_empty() => {
                Some(id.clone())
            }
            GradebookRow::Missing(Person { id, name, .. }, _) => Some(format!("{id} ({name})")),
            _ => None,
        };
        self.rows.iter().filter_map(shown).collect()
    }

    /// The header and the rows, for a spreadsheet.
    pub fn cells(&self) -> Vec<Vec<Cell>> {
        let Class { grader, roster, .. } = self.class;
        let any_adjusted = self.rows.iter().any(|row| row.adjustment().is_some());
        let text = |text: &str| Cell::Text(text.into());
        let number = |points: Option<Number>| {
            points.map_or(Cell::Empty, |points| Cell::Number(points.rounded(2).to_f64()))
        };

        let mut header: Vec<Cell> = TOTALS.map(text).into();
        header.extend(grader.sheet.tasks.iter().map(|task| Cell::Text(heading(&task.id))));
        header.extend(any_adjusted.then(|| text(ADJUSTMENT)));
        let about: &[&str] = if roster.is_some() { &FROM_ROSTER } else { &[MEMBERS] };
        header.extend(about.iter().copied().map(text));

        let width = header.len();
        let rows = self.rows.par_iter().map(|row| {
            let (graded, totals) = (row.submission(), row.totals());
            let mut cells = Vec::with_capacity(width);
            cells.push(text(row.id()));
            cells.extend([0, 1].map(|at| number(totals.map(|totals| totals[at]))));
            let tasks = 0..grader.sheet.tasks.len();
            cells.extend(tasks.map(|at| number(graded.map(|graded| graded.tasks[at].points()))));
            cells.extend(any_adjusted.then(|| number(row.adjustment())));
            let members = graded.map(|graded| graded.members.join(", ")).unwrap_or_default();
            if roster.is_none() {
                cells.push(Cell::Text(members));
                return cells;
            }
            let stranger = Person { name: members, ..Person::default() };
            let Person { name, email, teams, .. } = row.person().unwrap_or(&stranger);
            let id = graded.map_or("", |graded| &graded.id);
            cells.extend([name, email, &all_of(teams).english(), id, row.status()].map(text));
            cells
        });
        rayon::iter::once(header).chain(rows).collect()
    }
}

/// For each person, the adjustments that are theirs alone.
pub(super) fn own_adjustments(roster: &Roster, marks: &Marks) -> Vec<Vec<Adjustment>> {
    let own = |ids: Vec<&str>| ids.iter().flat_map(|id| marks.for_person(id)).cloned().collect();
    roster.handles().into_iter().map(own).collect()
}

/// A task called `points` must not be taken for the total.
fn heading(task: &str) -> String {
    let mut fixed = TOTALS.iter().chain(&FROM_ROSTER).chain(&[ADJUSTMENT, MEMBERS]);
    let is_taken = fixed.any(|name| task.eq_ignore_ascii_case(name));
    if is_taken { format!("task {task}") } else { task.into() }
}
