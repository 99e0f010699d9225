//! Runs the files in `cases/`; see the README there.

use serde_json::Value;
use steersheet::Sheet;

use super::{SEEK_FLEE, answer, errors, graded, json, sheet, sheet_text};

fn toml(value: &Value) -> String {
    match value {
        Value::Object(_) => format!("{{ {} }}", fields(value).join(", ")),
        Value::Array(items) => {
            format!("[{}]", items.iter().map(toml).collect::<Vec<_>>().join(", "))
        }
        plain => plain.to_string(),
    }
}

fn fields(table: &Value) -> Vec<String> {
    table
        .as_object()
        .unwrap()
        .iter()
        .map(|(name, value)| format!("{} = {}", Value::from(&**name), toml(value)))
        .collect()
}

fn same(got: &Value, wanted: &Value, within: f64) -> bool {
    match (got, wanted) {
        (Value::Array(got), Value::Array(wanted)) => {
            got.len() == wanted.len() && got.iter().zip(wanted).all(|(g, w)| same(g, w, within))
        }
        (_, Value::Object(_)) if wanted["any"].is_array() => {
            wanted["any"].as_array().unwrap().iter().any(|option| same(got, option, within))
        }
        (Value::Number(got), Value::Object(_)) if wanted["between"].is_array() => {
            let [least, most] = [0, 1].map(|end| wanted["between"][end].as_f64().unwrap());
            got.as_f64().is_some_and(|got| least < got && got < most)
        }
        (Value::Object(got), Value::Object(wanted)) => {
            got.len() == wanted.len()
                && wanted
                    .iter()
                    .all(|(name, entry)| got.get(name).is_some_and(|it| same(it, entry, within)))
        }
        (Value::Number(got), Value::Number(wanted)) => {
            (got.as_f64().unwrap() - wanted.as_f64().unwrap()).abs() <= within
        }
        _ => got == wanted,
    }
}

fn refusal(task: &str) -> Option<String> {
    errors(task).first().map(|problem| problem.code.to_string())
}

fn check(case: &Value) {
    let id = &case["id"];
    let task = case.get("task").map_or(SEEK_FLEE.into(), |task| {
        fields(task).join("\n") + if task.get("points").is_none() { "\npoints = 1" } else { "" }
    });
    let Some(expected) = case["expect"].as_object() else {
        let wanted = case["code"].as_str().unwrap_or_else(|| panic!("{id} names no code"));
        return assert_eq!(refusal(&task).as_deref(), Some(wanted), "{id}");
    };
    if case["or_refused"] == true && refusal(&task).as_deref() == Some("result_in_doubt") {
        return;
    }
    if let Some(answers) = case["answers"].as_str() {
        let submission = graded(&sheet(&task), format!("[T]\n{answers}\n"));
        for (key, wanted) in expected {
            let got = answer(&submission, key);
            assert!(
                wanted.as_object().unwrap().iter().all(|(field, value)| same(
                    &got[field],
                    value,
                    1e-6
                )),
                "{id}: {got}"
            );
        }
        return;
    }
    let solution = json(sheet(&task).solve());
    for (key, wanted) in expected {
        let step = solution["tasks"][0]["steps"]
            .as_array()
            .unwrap()
            .iter()
            .find(|step| step["key"] == *key)
            .unwrap();
        assert!(
            same(&step["value"], wanted, case["within"].as_f64().unwrap_or(1e-8)),
            "{id}: {step} is not {wanted}"
        );
    }
}

macro_rules! files {
    ($($name:ident $file:literal $count:literal,)*) => {$(
        #[test]
        fn $name() {
            let lines = include_str!(concat!("cases/", $file, ".jsonl")).lines();
            assert_eq!(lines.map(|line| check(&serde_json::from_str(line).unwrap())).count(), $count);
        }
    )*};
}

files! {
    answer_forms "answer-forms" 70,
    classify "classify" 11,
    fair "fair" 26,
    formula "formula" 26,
    game_tree "game-tree" 32,
    marking "marking" 40,
    marking_of_other_kinds "marking-kinds" 7,
    each_mistake_is_recognised "mistakes" 32,
    other_courses_rules "other-rules" 21,
    prose "prose" 6,
    real_answers "real-answers" 24,
    search "search" 57,
    structured "structured" 41,
    reference_arrive "reference/arrive" 52,
    reference_flocking "reference/flocking" 117,
    reference_intercept "reference/intercept" 30,
    reference_pursue_evade "reference/pursue_evade" 60,
    reference_seek_flee "reference/seek_flee" 104,
    reference_state_machine "reference/state_machine" 25,
    reference_trajectory "reference/trajectory" 29,
}

/// The lecturer's own results: 2/5 · (3, −4) and 1/10 · (3, −4), and their negatives.
#[test]
fn exercise_13_has_the_lecturers_numbers() {
    let solution = json(Sheet::load("exercise13").unwrap().solve());
    let steps = |task: usize| solution["tasks"][task]["steps"].as_array().unwrap();
    let exact: Vec<_> = steps(0).iter().map(|step| step["exact"].as_str().unwrap()).collect();
    assert_eq!(
        exact,
        [
            "(3, -4)",
            "5",
            "(3/5, -4/5)",
            "(6/5, -8/5)",
            "(-6/5, 8/5)",
            "(3/10, -2/5)",
            "(-3/10, 2/5)"
        ]
    );
    assert_eq!(steps(0)[3]["value"], serde_json::json!([1.2, -1.6]));
    assert_eq!([&steps(2)[0]["value"], &steps(2)[2]["value"]], ["kinematic", "wander"]);
}

#[test]
fn the_interception_sheet_has_every_case() {
    let solution = json(Sheet::load("interception").unwrap().solve());
    let turns: Vec<_> = solution["tasks"]
        .as_array()
        .unwrap()
        .iter()
        .map(|task| task["steps"][2]["value"].as_str().unwrap())
        .collect();
    assert_eq!(turns, ["left", "right", "straight", "straight", "straight", "left"]);
}

#[test]
fn boundaries_are_decided_exactly() {
    let value = |task: &str, step: usize| {
        json(sheet(&format!("points = 1\n{task}")).solve())["tasks"][0]["steps"][step]["value"]
            .take()
    };
    let intercept = |target: &str| {
        format!(
            "kind = \"intercept\"\nagent = {{ position = [0, 0], heading_deg = 30 }}\ntarget = {{ position = {target} }}\nepsilon = 0.1"
        )
    };
    // y′ = −x/2 + y·√3/2 is exactly 0.1 for the first, and a little more for the second.
    assert_eq!(value(&intercept("[\"3 - 0.2\", \"sqrt(3)\"]"), 2), "straight");
    assert_eq!(value(&intercept("[2.79999999999, \"sqrt(3)\"]"), 2), "left");
    let flock = "kind = \"flocking\"\nagent = { position = [0.1, 0.2], heading_deg = 45 }\nmax_acceleration = 1\n\
        boids = [{ position = [0.4, 0.6] }, { position = [0.4, -0.1] }, { position = [0.4, 0.60000001] }, { position = [0.1, 0.2] }]\n\
        cohesion = { radius = 0.5, min_dot = 0 }";
    assert_eq!(value(flock, 0), serde_json::json!([1, 2, 4]));
}

#[test]
fn misspelt_states_are_refused_and_unusual_machines_are_not() {
    let loads = |start: &str, ways: &[(&str, &str)]| {
        let ways: Vec<_> = ways
            .iter()
            .map(|(from, to)| {
                format!("{{ from = \"{from}\", to = \"{to}\", when = \"distance < 1\" }}")
            })
            .collect();
        let task = format!(
            "kind = \"state_machine\"\npoints = 1\nstart = \"{start}\"\ntransitions = [{}]\nticks = [{{ distance = 0 }}]",
            ways.join(", ")
        );
        Sheet::parse(&sheet_text(&task)).is_ok()
    };
    assert!(!loads("Idle", &[("Wander", "Follow")]));
    assert!(!loads("Wander", &[("Wander", "Follow"), ("Chase", "Wander")]));
    assert!(!loads("Wander", &[("Wander", "Follow"), ("Follow", "Wandr")]));
    assert!(!loads("Wander", &[("Wander", "Follow"), ("Follow", "wander"), ("wander", "Follow")]));
    assert!(loads("Follow", &[("Wander", "Follow")]));
    assert!(loads("StateA", &[("StateA", "StateB"), ("StateA", "State2"), ("State2", "State3")]));
}
