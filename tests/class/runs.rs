//! Runs that meet, and runs that were killed.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};

use super::*;

/// Starts a command, and returns when it says that it is waiting for a lock.
fn waiting(desk: &Desk, arguments: &str) -> Child {
    let mut command = desk.command(arguments);
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let mut said = BufReader::new(child.stderr.as_mut().unwrap()).lines();
    assert!(said.any(|line| line.unwrap().starts_with("Waiting for another run")));
    child
}

fn locked(desk: &Desk, name: &str) -> fs::File {
    desk.write(name, "");
    let file = fs::File::open(desk.path(name)).unwrap();
    file.lock().unwrap();
    file
}

#[test]
fn two_issues_at_once_keep_the_numbers_of_both() {
    let desk = Desk::with(&[("one.csv", "id\nada\n"), ("two.csv", "id\nbob\n")]);
    desk.write("week.toml", SHEET.replace("points = 2", "points = 2\nvary = true"));
    desk.write(".steersheet-killed", "half");
    let lock = locked(&desk, ".week.variants.toml.lock");
    let issue = |roster| format!("issue week.toml --roster {roster} --out out --format text");
    let runs = ["one.csv", "two.csv"].map(|roster| waiting(&desk, &issue(roster)));
    drop(lock);
    for mut run in runs {
        assert!(run.wait().unwrap().success());
    }
    assert_says(&desk.read("week.variants.toml"), &["id = \"ada\"", "id = \"bob\""]);
    assert_eq!(desk.names_in(""), ["one.csv", "out", "two.csv", "week.toml", "week.variants.toml"]);
}

const GRADE: &str = "grade week.toml class --out out";

#[test]
fn two_gradings_at_once_leave_the_folder_of_one() {
    let desk = Desk::with(&[("class/ada.toml", RIGHT), ("other/bob.toml", HALF)]);
    let lock = locked(&desk, "out/.steersheet.lock");
    let runs = [GRADE, &GRADE.replace("class", "other")];
    let runs = runs.map(|run| waiting(&desk, &format!("{run} --force")));
    drop(lock);
    for mut run in runs {
        assert!(run.wait().unwrap().success());
    }
    let id = desk.column("out/gradebook.csv", "id").concat();
    assert_eq!(desk.names_in("out/feedback"), [format!("{id}.html")]);
    assert_says(&desk.read("out/results.json"), &[&format!("\"id\": \"{id}\"")]);
}

#[test]
fn the_run_after_a_kill_finishes_the_job_and_clears_the_drafts() {
    let desk = Desk::with(&[
        ("class/ada.toml", RIGHT),
        ("class/out/.steersheet.lock", ""),
        ("class/out/gradebook.csv", "id,points\nada,2\n"),
        ("class/out/.steersheet-AbC123", "half"),
        ("class/out/feedback/.steersheet-DeF456", "half"),
    ]);
    assert_eq!(desk.totals("class --out class/out"), ["ada,2,0"]);
    let all = ["feedback", "gradebook.csv", "gradebook.xlsx", "report.html", "results.json"];
    assert_eq!(desk.names_in("class/out"), all);
    assert_eq!(desk.names_in("class/out/feedback"), ["ada.html"]);
}

#[test]
fn the_gradebook_is_written_even_if_feedback_cannot_be() {
    let desk = Desk::with(&[("class/ada.toml", RIGHT), ("out/feedback/ada.html/in the way", "")]);
    assert_says(&desk.refusal(GRADE), &["ada.html"]);
    assert_eq!(desk.column("out/gradebook.csv", "points"), ["2"]);
}
