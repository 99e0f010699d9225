//! What the first release wrote still opens whole, and its JSON still has every field.
//!
//! That release wrote the variants file, the templates in `class`, the gradebook and the JSON, from
//! the sheet and the marks beside them. They must never be regenerated. The students are invented.

use std::path::Path;

use serde_json::Value;

use super::{ROOT, read, run};
use crate::support::program::exits;

/// Each file in `json`, and the command that wrote it.
const COMMANDS: [(&str, &str); 8] = [
    ("calc", "calc seek_flee --agent 5,6 --target 8,2 --max-speed 2 --max-acceleration 0.5"),
    ("check", "check class/blue.toml --sheet sheet.toml"),
    ("grade", "grade sheet.toml class --roster roster.csv"),
    ("list", "list"),
    ("solve", "solve sheet.toml --variant red"),
    ("template", "template sheet.toml --variant red"),
    ("verify", "verify sheet.toml"),
    ("worksheet", "worksheet sheet.toml --variant red"),
];

/// Sentences may be reworded, and these lists may grow. Only their shape is promised.
const SHAPE_ONLY: [&str; 7] =
    ["problems", "warnings", "feedback", "conventions", "form", "template", "sheets"];

fn release() -> String {
    format!("{ROOT}/tests/cli/fixtures/release-0.1")
}

/// Adds the paths at which `now` lacks something of `then`.
fn compare(then: &Value, now: &Value, path: &str, shape_only: bool, faults: &mut Vec<String>) {
    match (then, now) {
        (Value::Object(then), Value::Object(now)) => {
            for (name, value) in then {
                let path = format!("{path}.{name}");
                let shape_only = shape_only || SHAPE_ONLY.contains(&name.as_str());
                match now.get(name) {
                    Some(found) => compare(value, found, &path, shape_only, faults),
                    None => faults.push(format!("{path} is gone")),
                }
            }
        }
        (Value::Array(then), Value::Array(now))
            if then.len() == now.len() || (shape_only && !now.is_empty()) =>
        {
            for (at, (then, now)) in then.iter().zip(now).enumerate() {
                compare(then, now, &format!("{path}[{at}]"), shape_only, faults);
            }
        }
        (Value::String(_), Value::String(_)) | (Value::Number(_), Value::Number(_))
            if shape_only => {}
        _ if then == now => {}
        _ => faults.push(format!("{path} was {then}, and is {now}")),
    }
}

#[test]
fn every_released_json_field_keeps_its_value() {
    let mut faults = Vec::new();
    for (name, command) in COMMANDS {
        let then = serde_json::from_str(&read(release(), &format!("json/{name}.json"))).unwrap();
        let ran = run(release(), &format!("{command} --format json"));
        let now = serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{name}: {}", ran.err));
        compare(&then, &now, name, false, &mut faults);
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_lost_field_or_a_changed_value_is_noticed() {
    let then = serde_json::json!({ "points": 1, "id": "a", "problems": [{ "line": 2 }] });
    let now = serde_json::json!({ "points": 2, "added": 0, "problems": [{}] });
    let mut faults = Vec::new();
    compare(&then, &now, "", false, &mut faults);
    assert_eq!(faults, [".points was 1, and is 2", ".id is gone", ".problems[0].line is gone"]);
}

#[test]
fn grading_again_into_a_released_folder_keeps_the_gradebook() {
    let out = tempfile::tempdir().unwrap();
    for (from, to) in [("json/grade.json", "results.json"), ("gradebook.csv", "gradebook.csv")] {
        std::fs::copy(Path::new(&release()).join(from), out.path().join(to)).unwrap();
    }
    let mut grade = super::command(release(), "grade sheet.toml class --roster roster.csv --out");
    let output = grade.arg(out.path()).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let (then, now) = (read(release(), "gradebook.csv"), read(&out, "gradebook.csv"));
    assert_eq!(then.lines().count(), now.lines().count());
    for (then, now) in then.lines().zip(now.lines()) {
        assert!(now.starts_with(then), "{then}\n{now}");
    }
}

#[test]
fn a_released_answer_file_is_checked_without_its_sheet() {
    let ran = exits(0, release(), "check class/red.toml --format json");
    let checked: Value = serde_json::from_str(&ran.out).unwrap();
    let answers = checked["answers"].as_array().unwrap();
    let count = |status: &str| answers.iter().filter(|answer| answer["status"] == status).count();
    assert_eq!((count("read"), count("blank"), answers.len()), (14, 3, 17));
}
