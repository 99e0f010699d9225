//! The engine and the grader, through the library's public interface.

mod cases;
mod fairness;
mod formula_sheets;
mod formulas;
mod game_tree;
mod kinds;
mod library;
mod limits;
mod marking;
mod near_misses;
mod recovery;
mod search;
mod stray;

use serde_json::Value;
use steersheet::{Format, Report, Sheet};

pub const SEEK_FLEE: &str = r#"kind = "seek_flee"
points = 2
agent = { position = [5, 6], velocity = [3, 3] }
target = { position = [8, 2], velocity = [3, 4] }
max_speed = 2
max_acceleration = 0.5"#;

pub fn sheet_text(task: &str) -> String {
    format!("format = 1\nid = \"cases\"\ntitle = \"Cases\"\n[[task]]\nid = \"T\"\n{task}\n")
}

pub fn sheet(task: &str) -> Sheet {
    Sheet::parse(&sheet_text(task)).unwrap_or_else(|error| panic!("{error}"))
}

pub fn json(report: Report) -> Value {
    serde_json::from_slice(&report.render(Format::Json).unwrap()).unwrap()
}

/// The submission in the JSON of grading these bytes.
pub fn graded(sheet: &Sheet, answers: impl AsRef<[u8]>) -> Value {
    json(sheet.grade("team", answers.as_ref()).feedback())["submissions"][0].take()
}

pub fn answer<'a>(submission: &'a Value, key: &str) -> &'a Value {
    submission["answers"].as_array().unwrap().iter().find(|answer| answer["key"] == key).unwrap()
}

pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(13);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}

/// The errors that `verify` reports for a task.
fn errors(task: &str) -> Vec<steersheet::Problem> {
    let mut problems =
        Sheet::parse(&sheet_text(task)).map_or_else(|it| it.problems(), |it| it.verify());
    problems.retain(|problem| problem.severity == steersheet::Severity::Error);
    problems
}

/// All that is said of a task that does not load, or else why its answers cannot be vouched for.
fn refusal(task: &str) -> String {
    let doubt =
        || errors(task).first().unwrap_or_else(|| panic!("accepted: {task}")).message.clone();
    Sheet::parse(&sheet_text(task)).map_or_else(|error| error.to_string(), |_| doubt())
}
