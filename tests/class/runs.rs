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
