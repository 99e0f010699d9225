//! Drawing problems to practise on, which give away no answer to the sheet or to a team's variant.
//!
//! A hash of a problem says whether it is for practice or for teams. So the two never meet,
//! whichever is drawn first and from whatever seed.

use std::collections::HashSet;

use super::{draw, mixed};
use crate::base::diagnostic::{Diagnostic, Severity};
use crate::base::message::{Message, message};
use crate::base::toml_tree::{Node, Toml};
use crate::engine::kinds::Dice;
use crate::engine::kinds::dice::table;
use crate::engine::math::{Number, Value};
use crate::engine::sheet::{Sheet, Task, Variant};
use crate::engine::working::Method;

/// After so many draws in a row that are taken, a task has no new numbers left.
const MOST_REPEATS: usize = 100;
/// One in so many problems is for practice. Pages that are handed out rely on this, and on `gist`.
const ONE_IN: u64 = 3;

pub struct Practice {
    /// The problems for each task that has any.
    pub drills: Vec<Vec<Task>>,
    /// Why a task has fewer than were asked for.
    pub warnings: Vec<Diagnostic>,
}

/// Up to `count` different problems for each task that can vary, whether or not the sheet lets it.
pub fn practice(sheet: &Sheet, issued: &[Variant], count: usize, seed: u64) -> Practice {
    let set_tasks = issued.iter().flat_map(|variant| &variant.sheet.tasks).chain(&sheet.tasks);
    let mut taken: HashSet<String> = set_tasks.map(|task| gist(task)).collect();
    let mut practice = Practice { drills: Vec::new(), warnings: Vec::new() };
    for task in &sheet.tasks {
        let Some(pattern) = varying(task) else { continue };
        let mut dice = Dice::new(mixed(seed, &[&sheet.id, &task.id, "practice"]));
        let mut problems = Vec::new();
        while problems.len() < count {
            let mut drawn = fresh(&pattern, &mut dice, &mut taken, is_for_practice);
            // A sheet that issues nothing can spare the teams' share.
            if !sheet.varies() && matches!(drawn, Ok(None)) {
                drawn = fresh(&pattern, &mut dice, &mut taken, |_| true);
            }
            match drawn {
                Ok(Some(problem)) => problems.push(for_practice(problem, task)),
                Ok(None) => {
                    let few = message!("practice_few", task = &task.id, count = problems.len());
                    practice.warnings.push(Diagnostic::warning(few).at(task.span.clone()));
                    break;
                }
                Err(failure) => {
                    practice.warnings.push(Diagnostic { severity: Severity::Warning, ..failure });
                    break;
                }
            }
        }
        if !problems.is_empty() {
            practice.drills.push(problems);
        }
    }
    practice
}

pub fn is_for_practice(problem: &Task) -> bool {
    mixed(0, &[&gist(problem)]).is_multiple_of(ONE_IN)
}

/// New givens that no practice page holds, if the task has any such.
pub(super) fn draw_for_team(task: &Task, dice: &mut Dice) -> Result<Task, Diagnostic> {
    let apart = fresh(task, dice, &mut HashSet::new(), |drawn| !is_for_practice(drawn))?;
    apart.map_or_else(|| draw(task, dice), Ok)
}

/// The task as if it had `vary = true`; `None` if a sheet may not say that of it.
fn varying(task: &Task) -> Option<Task> {
    let vary = table([("vary", Node { span: 0..0, item: Toml::Flag(true) })]);
    task.with_givens(&task.givens().merged(&vary)).ok()
}

fn fresh(
    task: &Task,
    dice: &mut Dice,
    taken: &mut HashSet<String>,
    is_wanted: fn(&Task) -> bool,
) -> Result<Option<Task>, Diagnostic> {
    for _ in 0..MOST_REPEATS {
        let drawn = draw(task, dice)?;
        if is_wanted(&drawn) && taken.insert(gist(&drawn)) {
            return Ok(Some(drawn));
        }
    }
    Ok(None)
}

/// What makes a problem the same as another. Where there is more to work out than choices, it is
/// the results, so that other names, or a given that no step uses, do not make a problem new.
fn gist(task: &Task) -> String {
    let mut results = Vec::new();
    for (_, _, step) in task.main().working.keyed() {
        results.extend(step.value.numbers().iter().map(|number| number.decimal(6)));
        if let Value::List(items) | Value::Set(items) = &step.value {
            results.extend(items.iter().filter_map(Value::words).map(String::from));
        }
    }
    if results.is_empty() { task.givens().to_string() } else { results.join(" ") }
}

/// The problem without what is about marks, or about the numbers of the `original`.
fn for_practice(mut problem: Task, original: &Task) -> Task {
    problem.full_marks = false;
    problem.rules.without_working = Number::ONE;
    problem.scenes.clear();
    // A kind that declares no givens has no question but the teacher's, which goes with their `draw`.
    if !original.vary && !original.kind.givens.is_empty() {
        problem.title = Message::from(problem.kind.title);
        problem.text.clear();
        for step in &mut problem.printings[0].working.steps {
            if let Method::Prose(ideas) = &mut step.method {
                ideas.clear();
            }
        }
    }
    problem
}
