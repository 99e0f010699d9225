//! What an earlier run left in the output folder, and how this run differs from it.

use std::collections::{HashMap, HashSet};
use std::io::BufReader;
use std::path::Path;

use serde::Deserialize;

use super::gradebook::Gradebook;
use super::spreadsheet::inert;
use super::table::Table;
use crate::base::diagnostic::{Diagnostic, Error};
use crate::base::files::open;
use crate::base::message::message;
use crate::engine::math::Number;

/// The part of `results.json` that a later run needs.
#[derive(Deserialize)]
struct Results {
    sheet: String,
    submissions: Vec<Total>,
}

#[derive(Deserialize)]
struct Total {
    id: String,
    points: f64,
}

#[derive(Default)]
pub struct Earlier {
    pub sheet: Option<String>,
    /// In the order that gave their feedback files their names.
    pub submissions: Vec<String>,
    /// The id as a CSV file shows it, and the points, of each gradebook row and each submission.
    rows: Vec<(String, Option<f64>)>,
}

#[derive(Default)]
pub struct Changes {
    /// `team07: 3 → 4`
    pub changed: Vec<String>,
    pub added: Vec<String>,
    pub dropped: Vec<String>,
}

impl Earlier {
    /// The gradebook is read as well as the results, since a teacher may have added rows to it.
    pub fn read_gradebook(&mut self, path: &Path) -> Result<(), Error> {
        let table = Table::load(path, &["id"])?;
        let (id, points) = (table.require(&["id"])?, table.require(&["points"])?);
        let rows = table.rows.iter();
        let number = |text: &str| text.replace(',', ".").parse().ok();
        self.rows.extend(rows.map(|row| (shown(row.get(id)), number(row.get(points)))));
        Ok(())
    }

    pub fn read_results(&mut self, path: &Path) -> Result<(), Error> {
        let failed = |problem| Error::about(path.display(), problem);
        let file = open(path).map_err(failed)?;
        let results: Results = serde_json::from_reader(BufReader::new(file)).map_err(|error| {
            failed(Diagnostic::error(message!("not_results", why = error.to_string())))
        })?;
        let known: HashSet<String> = self.rows.iter().map(|(id, _)| id.clone()).collect();
        let rows = results.submissions.iter().map(|total| (shown(&total.id), Some(total.points)));
        self.rows.extend(rows.filter(|(id, _)| !known.contains(id)));
        self.submissions = results.submissions.into_iter().map(|total| total.id).collect();
        self.sheet = Some(results.sheet);
        Ok(())
    }

    pub fn compare(&self, gradebook: &Gradebook<'_>) -> Changes {
        // A person in doubt may share an id with a submission.
        let mut now: HashMap<String, Vec<Option<Number>>> = HashMap::new();
        for row in &gradebook.rows {
            let points = row.totals().map(|[points, _]| points);
            now.entry(shown(row.id())).or_default().push(points);
        }
        let submissions = &gradebook.class.submissions;
        let mut present = HashSet::new();
        for (submission, hand_in) in submissions.iter().zip(&gradebook.class.hand_ins) {
            for id in hand_in.former_ids.iter().chain([&submission.id]) {
                now.entry(shown(id)).or_default().push(Some(submission.points()));
                present.insert(id);
            }
        }
        let mut changes = Changes::default();
        let text = |points: Option<Number>| points.map_or("none".into(), Number::points);
        for (id, before) in &self.rows {
            // The nudge rounds a half up although its binary form may lie just below.
            let before = text(before.map(|points| Number::approximate(points + 1e-9)));
            match now.get(id) {
                None => changes.dropped.push(id.clone()),
                Some(all) if all.iter().any(|&points| text(points) == before) => {}
                Some(all) => changes.changed.push(format!("{id}: {before} → {}", text(all[0]))),
            }
        }
        // The row of a person whose submission has gone is still there, with the marks lost.
        let gone = self.submissions.iter().filter(|id| !present.contains(id)).map(|id| shown(id));
        changes.dropped.extend(gone);
        changes.dropped.sort();
        changes.dropped.dedup();
        if !self.submissions.is_empty() {
            let known: HashSet<&String> = self.submissions.iter().collect();
            let ids = submissions.iter().map(|each| &each.id);
            changes.added = ids.filter(|id| !known.contains(id)).cloned().collect();
        }
        changes
    }
}

fn shown(id: &str) -> String {
    inert(id).trim().into()
}
