//! The rows of the gradebook: one for each submission, or with a roster for each person.

use rayon::prelude::*;

use super::spreadsheet::Cell;
use super::{Class, Identity, Person};
use crate::base::names::listed;
use crate::engine::math::Number;
use crate::marking::grade::Submission;

const TOTALS: [&str; 3] = ["id", "points", "pending"];
const ADJUSTMENT: &str = "adjustment";
const MEMBERS: &str = "members";
const FROM_ROSTER: [&str; 5] = ["name", "email", "team", "submission", "status"];

pub struct Gradebook<'a> {
    pub class: &'a Class,
    /// The roster's people in its order, then each submission that reached none of them.
    pub rows: Vec<Row<'a>>,
    /// Faults of the roster, and doubts about whose a submission is.
    pub notes: Vec<String>,
}

#[derive(Clone, Copy)]
pub enum Row<'a> {
    /// With the index of the person's submission.
    Credited(&'a Person, usize),
    Missing(&'a Person),
    /// More than one submission could be theirs, or one could be someone else's.
    InDoubt(&'a Person),
    Unclaimed(usize),
}

impl<'a> Row<'a> {
    pub fn person(self) -> Option<&'a Person> {
        match self {
            Self::Credited(person, _) | Self::Missing(person) | Self::InDoubt(person) => {
                Some(person)
            }
            Self::Unclaimed(_) => None,
        }
    }

    pub fn status(self) -> &'static str {
        match self {
            Self::Credited(..) => "handed in",
            Self::Missing(_) => "nothing handed in",
            Self::InDoubt(_) => "in doubt",
            Self::Unclaimed(_) => "not matched",
        }
    }
}

impl<'a> Gradebook<'a> {
    pub fn of(class: &'a Class) -> Self {
        let Some(roster) = &class.roster else {
            let rows = (0..class.submissions.len()).map(Row::Unclaimed).collect();
            return Self { class, rows, notes: Vec::new() };
        };
        let matching = roster.assign(&class.identities());
        let people = roster.people.iter().zip(&matching.submission_of).enumerate();
        let people = people.map(|(at, (person, submission))| match submission {
            Some(submission) => Row::Credited(person, *submission),
            None if matching.missing.binary_search(&at).is_ok() => Row::Missing(person),
            None => Row::InDoubt(person),
        });
        let rows = people.chain(matching.unmatched.iter().copied().map(Row::Unclaimed)).collect();
        let ids = matching.unmatched.iter().map(|&at| format!("`{}`", class.submissions[at].id));
        let unmatched = (!matching.unmatched.is_empty())
            .then(|| format!("matched to nobody on the roster: {}", listed(ids, "and")));
        let faults = roster.faults(class.grader.sheet.team_size);
        let notes = faults.into_iter().chain(matching.notes).chain(unmatched).collect();
        Self { class, rows, notes }
    }

    pub fn submission(&self, row: Row<'a>) -> Option<&'a Submission> {
        match row {
            Row::Credited(_, at) | Row::Unclaimed(at) => Some(&self.class.submissions[at]),
            Row::Missing(_) | Row::InDoubt(_) => None,
        }
    }

    pub fn id(&self, row: Row<'a>) -> &'a str {
        match row {
            Row::Credited(person, _) | Row::Missing(person) | Row::InDoubt(person) => &person.id,
            Row::Unclaimed(at) => &self.class.submissions[at].id,
        }
    }

    /// Points and pending points. A person in doubt has neither, so that no 0 is passed on.
    pub fn totals(&self, row: Row<'a>) -> Option<[Number; 2]> {
        match row {
            Row::Missing(_) => Some([Number::ZERO; 2]),
            _ => self.submission(row).map(|graded| [graded.points(), graded.pending()]),
        }
    }

    /// Those who handed in nothing, as `id (name)`.
    pub fn missing(&self) -> Vec<String> {
        let missing = self.rows.iter().filter(|row| matches!(row, Row::Missing(_)));
        let shown = |Person { id, name, .. }: &Person| match name.as_str() {
            "" => id.clone(),
            name => format!("{id} ({name})"),
        };
        missing.filter_map(|row| row.person()).map(shown).collect()
    }

    /// Who each submission is by, with the people whom the roster gives it.
    pub fn identities(&self) -> Vec<Identity> {
        let mut identities = self.class.identities();
        for row in &self.rows {
            if let Row::Credited(person, at) = *row {
                identities[at].people.push(person.clone());
            }
        }
        identities
    }

    /// The header and the rows, for a spreadsheet.
    pub fn cells(&self) -> Vec<Vec<Cell>> {
        let Class { grader, submissions, roster, .. } = self.class;
        let adjusted = submissions.iter().any(|graded| adjustment(graded).is_some());
        let text = |text: &str| Cell::Text(text.into());
        let number = |points: Option<Number>| {
            points.map_or(Cell::Empty, |points| Cell::Number(points.rounded(2).to_f64()))
        };

        let mut header: Vec<Cell> = TOTALS.map(text).into();
        header.extend(grader.sheet.tasks.iter().map(|task| Cell::Text(heading(&task.id))));
        header.extend(adjusted.then(|| text(ADJUSTMENT)));
        let about: &[&str] = if roster.is_some() { &FROM_ROSTER } else { &[MEMBERS] };
        header.extend(about.iter().copied().map(text));

        let width = header.len();
        let rows = self.rows.par_iter().map(|&row| {
            let (graded, totals) = (self.submission(row), self.totals(row));
            let mut cells = Vec::with_capacity(width);
            cells.push(text(self.id(row)));
            cells.extend([0, 1].map(|at| number(totals.map(|totals| totals[at]))));
            let tasks = 0..grader.sheet.tasks.len();
            cells.extend(tasks.map(|at| number(graded.map(|graded| graded.tasks[at].points()))));
            cells.extend(adjusted.then(|| number(graded.and_then(adjustment))));
            let members = graded.map(|graded| graded.members.join(", ")).unwrap_or_default();
            if roster.is_none() {
                cells.push(Cell::Text(members));
                return cells;
            }
            let stranger = Person { name: members, ..Person::default() };
            let Person { name, email, teams, .. } = row.person().unwrap_or(&stranger);
            let id = graded.map_or("", |graded| &graded.id);
            cells.extend([name, email, &listed(teams, "and"), id, row.status()].map(text));
            cells
        });
        rayon::iter::once(header).chain(rows).collect()
    }
}

/// The sum of a submission's penalties and bonuses, if it has any.
pub fn adjustment(submission: &Submission) -> Option<Number> {
    submission.adjustments.iter().filter_map(|each| each.points).reduce(|sum, next| sum + next)
}

/// A task called `points` must not be taken for the total.
fn heading(task: &str) -> String {
    let mut fixed = TOTALS.iter().chain(&FROM_ROSTER).chain(&[ADJUSTMENT, MEMBERS]);
    let is_taken = fixed.any(|name| task.eq_ignore_ascii_case(name));
    if is_taken { format!("task {task}") } else { task.into() }
}
