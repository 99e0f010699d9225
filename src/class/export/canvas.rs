//! Canvas's gradebook export.

use std::path::Path;

use super::delivery::{Delivery, shown};
use super::grade::{Filled, Filling, Maximum};
use crate::base::diagnostic::Error;
use crate::base::message::{code, message, one_of};
use crate::class::origin::{Origin, Platform};
use crate::class::roster::{Layout, Roster};
use crate::class::spelling::loose;
use crate::class::table::{CsvRow, Table};

pub struct Download {
    pub people: Roster,
    table: Table,
    /// The assignment's.
    column: usize,
    maximum: Option<Maximum>,
}

impl Download {
    /// `column` names the assignment, and is needed if there are several.
    pub fn load(path: &Path, column: Option<&str>) -> Result<Self, Error> {
        let table = Table::load(path, &["ID"])?;
        let (id, name) = (table.require(&["ID"])?, table.column(&["Student"]).unwrap_or(0));
        // Rows without an id hold settings. The last above the students is `Points Possible`.
        let settings = table.rows.iter().take_while(|row| row.get(id).is_empty());
        let possible = settings.filter(|row| !row.get(name).is_empty()).last();
        let column = assignment(&table, possible, column)?;
        let maximum = match possible {
            Some(row) if row.get(column).contains(|c: char| !"0.,".contains(c)) => {
                Some(Maximum::read(&table, row, column, false)?)
            }
            _ => None,
        };
        let layout = Layout { platform: Some(Platform::Canvas), id, name: Some(name), team: None };
        Ok(Self { people: Roster::read(&table, &layout)?, table, column, maximum })
    }

    pub fn fill(&self, delivery: &Delivery<'_>) -> Filled {
        let mut filling = Filling::new(&self.table, delivery);
        let unscaled = Maximum { value: filling.out_of.to_f64(), comma: false, binding: false };
        for recipient in &delivery.recipients {
            let old = self.table.rows[recipient.person.row].get(self.column);
            if ["EX", "Excused"].iter().any(|excused| old.eq_ignore_ascii_case(excused)) {
                filling.note(message!("canvas_excused", person = shown(recipient.person)));
                continue;
            }
            if old.eq_ignore_ascii_case("N/A") {
                filling.note(message!("canvas_not_assigned", person = shown(recipient.person)));
                continue;
            }
            let grade = filling.scaled(recipient, self.maximum.as_ref().unwrap_or(&unscaled));
            filling.set_grade(recipient, self.column, grade);
        }
        let mut origins = delivery.class.hand_ins.iter().map(|hand_in| &hand_in.origin);
        if origins.any(|it| matches!(it, Origin::Canvas { readings, .. } if readings.is_empty())) {
            filling.note(message!("canvas_anonymous"));
        }
        filling.finish()
    }
}

/// An assignment is headed by its title and number, `Exercise 13 (5678)`. So may a total be,
/// `Current Score (2027)`, but that has `(read only)` for its `possible` points.
fn assignment(
    table: &Table,
    possible: Option<&CsvRow>,
    wanted: Option<&str>,
) -> Result<usize, Error> {
    let heading = |column: usize| table.header.get(column);
    let title = |column: usize| {
        let (title, number) = heading(column).strip_suffix(')')?.rsplit_once('(')?;
        number.parse::<u64>().is_ok().then_some(title)
    };
    let is_total = |column: usize| possible.is_some_and(|row| row.get(column).starts_with('('));
    let columns = || (0..table.header.cells.len()).filter(|&column| !is_total(column));
    let fits = |&column: &usize| match wanted.map(loose) {
        Some(name) => loose(heading(column)) == name || title(column).map(loose) == Some(name),
        None => title(column).is_some(),
    };
    let problem = match (&columns().filter(fits).collect::<Vec<_>>()[..], wanted) {
        ([only], _) => return Ok(*only),
        ([], Some(name)) => message!("canvas_no_such_assignment", heading = name),
        ([], None) => message!("canvas_no_assignment"),
        _ => message!("canvas_several_assignments"),
    };
    let known = columns().filter(|&at| title(at).is_some()).map(|at| code(heading(at)));
    Err(table.error(&table.header, problem, message!("canvas_name_column", names = one_of(known))))
}
