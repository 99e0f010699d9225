//! `<stem>.marks.toml`: a teacher's decisions, which win over any verdict.

mod apply;
mod file;
mod lock;
mod mark;
mod read;
mod rubric;

pub use file::{MarksFile, Record, Selection, exact_points};
pub use lock::MarksLock;
pub use mark::{Mark, Worth};
pub use read::percentage;
pub use rubric::Offer;

use std::collections::{BTreeMap, HashSet};

use crate::base::diagnostic::excerpt;
use crate::base::message::{Message, message};
use crate::base::names::nearest;
use crate::engine::sheet::Sheet;
use crate::marking::grade::{Adjustment, Line};
use rubric::{Definition, Rubric};

/// Looking for a similar id takes a search of the class, so only the first few get one.
const MOST_SUGGESTIONS: usize = 20;

#[derive(Debug, Default)]
pub struct Marks {
    /// The files that were read.
    pub files: Vec<String>,
    by_submission: BTreeMap<String, Decisions>,
    /// By roster id. A person has adjustments only.
    by_person: BTreeMap<String, Decisions>,
    definitions: Vec<Definition>,
    /// About an empty file, a task or key that the sheet does not have, and an outsize adjustment.
    warnings: Vec<Message>,
}

#[derive(Debug, Default)]
struct Decisions {
    /// By the task's position and the key's. No key stands for the whole task.
    marks: BTreeMap<(usize, Option<usize>), Vec<Mark>>,
    adjustments: Vec<Adjustment>,
    /// The file and line of the first of them.
    written_at: String,
}

impl Marks {
    /// Every mark for one answer, or with no key for a whole task, whether it applies or not.
    pub fn of(&self, submission: &str, task: usize, key: Option<usize>) -> &[Mark] {
        let decisions = self.by_submission.get(submission);
        decisions.and_then(|decisions| decisions.marks.get(&(task, key))).map_or(&[], Vec::as_slice)
    }

    /// The adjustments for one member of a team, to be given to `Submission::adjusted`.
    pub fn for_person(&self, id: &str) -> &[Adjustment] {
        self.by_person.get(id).map_or(&[], |decisions| &decisions.adjustments)
    }

    /// The submission ids that the files name.
    pub fn submissions(&self) -> impl Iterator<Item = &str> {
        self.by_submission.keys().map(String::as_str)
    }

    /// The items by which this answer can be marked.
    pub fn rubric(&self, line: &Line<'_>) -> Rubric<'_> {
        Rubric::new(&self.definitions, line)
    }

    /// The ids that marks have ticked and no `[[rubric]]` table has, each with its task and key.
    pub fn undefined_items(&self, sheet: &Sheet) -> HashSet<(usize, Option<usize>, &str)> {
        let mut ticked = HashSet::new();
        for (&(task, key), marks) in self.by_submission.values().flat_map(|each| &each.marks) {
            ticked.extend(marks.iter().flat_map(Mark::item_ids).map(|id| (task, key, id.as_str())));
        }
        ticked.retain(|&(task, key, id)| {
            !self.definitions.iter().any(|item| {
                item.task == sheet.tasks[task].id && Some(item.key) == key && item.id == id
            })
        });
        ticked
    }

    /// Each submission with a later due date, and the latest that it has.
    pub fn extensions(&self) -> Vec<(String, jiff::Timestamp)> {
        let mut extensions = Vec::new();
        for (id, decisions) in &self.by_submission {
            if let Some(latest) = decisions.adjustments.iter().filter_map(|each| each.due).max() {
                extensions.push((id.clone(), latest));
            }
        }
        extensions
    }

    /// A warning about each decision that applies to none of these submissions.
    pub fn unmatched(&self, ids: &[&str]) -> Vec<Message> {
        let absent = absent(&self.by_submission, ids, |place, id| {
            message!("marks_match_no_submission", place = place, id = id)
        });
        [self.warnings.clone(), absent].concat()
    }

    /// A warning about each adjustment for a person who is not among the roster's ids.
    pub fn unmatched_people(&self, roster: Option<&[&str]>) -> Vec<Message> {
        absent(&self.by_person, roster.unwrap_or_default(), |place, id| match roster {
            Some(_) => message!("marks_match_no_person", place = place, id = id),
            None => message!("marks_need_roster", place = place, id = id),
        })
    }
}

fn absent(
    decided: &BTreeMap<String, Decisions>,
    ids: &[&str],
    warn: impl Fn(&str, String) -> Message,
) -> Vec<Message> {
    let mut warnings = Vec::new();
    if decided.is_empty() {
        return warnings;
    }
    let present: HashSet<&str> = ids.iter().copied().collect();
    for (id, decisions) in decided.iter().filter(|(id, _)| !present.contains(id.as_str())) {
        let mut warning = warn(&decisions.written_at, excerpt(id));
        if warnings.len() < MOST_SUGGESTIONS
            && let Some(near) = nearest(id, ids.iter().copied())
        {
            let hint = message!("did_you_mean", name = near);
            warning = message!("problem_with_hint", problem = warning, hint = hint);
        }
        warnings.push(warning);
    }
    warnings
}
