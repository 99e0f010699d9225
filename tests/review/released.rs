//! A marks file with rubrics, as the first release's page wrote it. It is never regenerated.

use serde_json::{Value, json};

use crate::support::program::{self, ROOT};

#[test]
fn a_released_marks_file_with_rubrics_opens_whole() {
    let release = format!("{ROOT}/tests/cli/fixtures/release-0.1");
    let command = "grade sheet.toml class --roster roster.csv --marks rubrics.marks.toml";
    let results = program::json(&release, command);
    let mut marked = Vec::new();
    for submission in results["submissions"].as_array().unwrap() {
        for answer in submission["answers"].as_array().unwrap() {
            if answer["verdict"] == "marked" {
                let items = answer["items"].as_array().into_iter().flatten();
                let items: Vec<&Value> = items.map(|item| &item["says"]).collect();
                marked.push(json!([answer["key"], answer["points"], items, answer["comment"]]));
            }
        }
    }
    let full = "Full points, before any deductions";
    let predicts = ["mentions the prediction", "Say what is “predicted”."];
    let expected = json!([
        ["distance", 0, [], "From the paper copy."],
        ["time", 0, [], null],
        ["predicted", 0, [], null],
        ["pursue", 0.75, [], null],
        ["evade", 0.75, [], null],
        ["explanation", 0, [], null],
        ["mark", 3, [full], null],
        ["explanation", 2.0 / 3.0, predicts, "Nearly.\nSee the slides."],
        ["movement_reason", 0.25, ["Names the output."], null],
        ["behaviour_reason", 0.5, ["says that the agent steers away from the target"], null],
        ["mark", 2.5, [full, "It overshoots."], null],
    ]);
    assert_eq!(json!(marked), expected);

    assert_eq!(results["submissions"][0]["adjustments"][0]["percent"], -20);
    let points = |at: usize| results["roster"]["people"][at]["points"].as_f64().unwrap();
    assert_eq!(points(1) - points(0), 0.5);
}
