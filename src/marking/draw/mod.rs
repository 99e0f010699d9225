//! Drawing givens that `verify` finds no weakness in.

mod practice;
#[cfg(test)]
mod tests;

pub use practice::{is_for_practice, practice};

use std::collections::HashSet;
use std::hash::Hasher;
use std::sync::Arc;

use crate::base::diagnostic::{Diagnostic, Error, Severity};
use crate::base::message::message;
use crate::base::names::fold;
use crate::engine::kinds::Dice;
use crate::engine::sheet::{Sheet, Task, VariantLabel, Variants};
use crate::marking::verify::weak_numbers;

const MOST_DRAWS: usize = 400;
/// No vowels, so no words; and no letter that looks like a digit.
const CODE_LETTERS: &[u8] = b"CDFHJKMNPRTVWX34679";
const CODE_LENGTH: usize = 6;

/// Adds new numbers for each of these teams, different from all that have been issued.
pub fn issue(
    sheet: &Sheet,
    variants: &mut Variants,
    teams: &[&str],
    seed: u64,
) -> Result<(), Error> {
    let fail = |problem| Error::in_file(&sheet.file, vec![problem]);
    let mut taken: HashSet<String> = variants
        .all
        .iter()
        .map(|variant| numbers(&variant.sheet))
        .chain([numbers(sheet)])
        .collect();
    let mut codes: HashSet<String> =
        variants.all.iter().map(|variant| fold(&variant.label.code)).collect();
    for &team in teams {
        let mut dice = Dice::new(mixed(seed, &[&sheet.id, team]));
        let mut drawn = None;
        for attempt in 0..2 * MOST_DRAWS {
            // What is kept for practice is issued only when nothing else is left.
            let draw = if attempt < MOST_DRAWS { practice::draw_for_team } else { draw };
            let tasks = sheet.tasks.iter().map(|task| {
                if task.vary { draw(task, &mut dice).map(Arc::new) } else { Ok(task.clone()) }
            });
            let own =
                Sheet { tasks: tasks.collect::<Result<_, _>>().map_err(fail)?, ..sheet.clone() };
            if taken.insert(numbers(&own)) {
                drawn = Some(own);
                break;
            }
        }
        let own = drawn.ok_or_else(|| {
            let problem = message!("no_new_numbers", teams = variants.all.len());
            fail(Diagnostic::error(problem).hint(message!("no_new_numbers_fix")))
        })?;
        let mut code = String::new();
        while code.is_empty() || !codes.insert(fold(&code)) {
            code = (0..CODE_LENGTH).map(|_| char::from(dice.pick(CODE_LETTERS))).collect();
        }
        variants.add(VariantLabel { id: team.into(), code }, own);
    }
    Ok(())
}

/// A warning for each task that is to vary, but for which no sound numbers are found.
pub fn obstacles(sheet: &Sheet) -> Vec<Diagnostic> {
    let failures = sheet
        .tasks
        .iter()
        .filter(|task| task.vary)
        .filter_map(|task| draw(task, &mut Dice::new(0)).err());
    failures.map(|failure| Diagnostic { severity: Severity::Warning, ..failure }).collect()
}

/// The task with new givens that have no weakness.
pub fn draw(task: &Task, dice: &mut Dice) -> Result<Task, Diagnostic> {
    let (givens, mut obstacle) = (task.givens(), message!("nothing_to_draw"));
    let tolerated =
        if task.main().givens.keeps_weaknesses() { weak_numbers(task) } else { Vec::new() };
    for _ in 0..MOST_DRAWS {
        let Some(changes) = task.main().givens.draw(dice) else { break };
        match task.with_givens(&givens.merged(&changes)) {
            Ok(drawn) => {
                let unmet = drawn.main().givens.unmet_condition(&drawn.main().working);
                let doubt = || drawn.doubts().first().map(Diagnostic::sentence);
                let weakness =
                    || weak_numbers(&drawn).into_iter().rfind(|it| !tolerated.contains(it));
                let Some(weakness) = unmet.or_else(doubt).or_else(weakness) else {
                    return Ok(drawn);
                };
                obstacle = weakness;
            }
            Err(problems) => obstacle = problems.first().map_or(obstacle, Diagnostic::sentence),
        }
    }
    let problem = message!("no_sound_numbers", task = &task.id, obstacle = obstacle);
    Err(Diagnostic::error(problem).at(task.span.clone()).hint(message!("no_sound_numbers_fix")))
}

fn numbers(sheet: &Sheet) -> String {
    sheet.tasks.iter().filter(|task| task.vary).map(|task| task.givens().to_string()).collect()
}

/// FNV-1a, so that a team's draw does not depend on who else is on the roster.
fn mixed(seed: u64, words: &[&str]) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(&seed.to_le_bytes());
    for word in words {
        hasher.write(word.as_bytes());
        hasher.write(&[0xff]);
    }
    hasher.finish()
}
