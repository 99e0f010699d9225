//! Answers that are nearly right or miscopied, and what counts as working.

use serde_json::{Value, json};

use super::{SEEK_FLEE, answer, graded, sheet};

/// Seek is 3/13 · (−5, 12) ≈ (−1.154, 2.769), and each of the four outputs is worth one point.
const THIRTEEN: &str = r#"kind = "seek_flee"
points = 4
agent = { position = [2, 1] }
target = { position = [-3, 13] }
max_speed = 3
max_acceleration = 0.8"#;

fn marked(task: &str, rules: &str, lines: &str, key: &str) -> Value {
    let submission = graded(&sheet(&format!("{task}\n{rules}")), format!("[T]\n{lines}"));
    let answer = answer(&submission, key);
    json!([answer["verdict"], answer["mistake"], answer["points"], answer["suggested"]])
}

#[test]
fn the_sheet_says_what_a_near_miss_earns() {
    let seek = |rules| marked(THIRTEEN, rules, "seek_kinematic = [-1.2, 2.8]", "seek_kinematic");
    assert_eq!(seek(""), json!(["wrong", "nearly", 0, null]));
    assert_eq!(seek("near_miss = 0.75"), json!(["near_miss", "nearly", 0.75, null]));
    assert_eq!(seek("near_miss = \"review\""), json!(["needs_review", "nearly", 0, 1]));
    assert_eq!(
        seek("near_miss = 1\nwithout_working = 0.5"),
        json!(["near_miss", "nearly", 0.5, null])
    );
}

#[test]
fn right_rounding_is_near_however_tight_the_tolerance() {
    let rules = "tolerance = { absolute = 0.0001, relative = 0 }";
    let mistake = |value: &str| {
        marked(THIRTEEN, rules, &format!("seek_kinematic = {value}"), "seek_kinematic")[1].take()
    };
    assert_eq!(mistake("[-1.2, 2.8]"), "nearly");
    assert_eq!(mistake("\"(-1,15; 2,8)\""), "nearly");
    assert_eq!(mistake("[-1.1, 2.7]"), Value::Null);
    assert_eq!(mistake("[-1, 3]"), Value::Null);
}

#[test]
fn a_zero_or_a_changed_decision_is_never_near() {
    let slow = THIRTEEN.replace("0.8", "0.03");
    assert_eq!(marked(&slow, "", "seek_dynamic = [0.0, 0.0]", "seek_dynamic")[1], Value::Null);
    let intercept = "kind = \"intercept\"\npoints = 1\nepsilon = 0.1\n\
        agent = { position = [0, 0], heading_deg = 0 }\ntarget = { position = [2, 0.11] }";
    assert_eq!(marked(intercept, "", "local = [2, 0.14]", "local")[1], "nearly");
    assert_eq!(marked(intercept, "", "local = [2, 0.09]", "local")[1], Value::Null);
}

#[test]
fn a_right_calculation_with_a_wrong_result_is_miscopied() {
    let mistake = |value: &str| {
        marked(THIRTEEN, "", &format!("seek_kinematic = \"{value}\""), "seek_kinematic")[1].take()
    };
    assert_eq!(mistake("3/13 * (-5, 12) = (-1.154, 7.269)"), "miscopied");
    assert_eq!(mistake("(-15/13 = -1.514, 36/13 = 2.769)"), "miscopied");
    assert_eq!(mistake("3/12 * (-5, 12) = (-1.154, 7.269)"), Value::Null);
}

#[test]
fn a_near_miss_passes_its_share_on_and_a_slip_does_not() {
    let flee = |lines| marked(THIRTEEN, "near_miss = 0.75", lines, "flee_kinematic");
    let exact = "seek_kinematic = [-1.2, 2.8]\nflee_kinematic = \"-seek_kinematic\"";
    assert_eq!(flee(exact), json!(["follow_through", null, 0.75, null]));
    let near = "distance = 13\nseek_kinematic = [7, 7]\nflee_kinematic = [-7.1, -7]";
    assert_eq!(flee(near), json!(["near_miss", "nearly", 0.5, null]));
}

#[test]
fn no_mistake_is_offered_in_a_step_that_is_correct() {
    let feedback = |lines: &str| {
        let submission =
            graded(&sheet(SEEK_FLEE), format!("[T]\n{lines}\nseek_kinematic = [6, -8]"));
        answer(&submission, "seek_kinematic")["mistake"].clone()
    };
    assert_eq!(feedback("difference = [3, -4]"), "not_normalised");
    assert_eq!(feedback("direction = [0.6, -0.8]"), Value::Null);
}

#[test]
fn the_worked_example_of_the_manual_holds() {
    let seek = |lines| marked(THIRTEEN, "near_miss = \"review\"", lines, "seek_kinematic");
    let rounded = "direction = [-0.39, 0.91]\nseek_kinematic = [-1.17, 2.73]";
    assert_eq!(seek(rounded), json!(["correct", null, 1, null]));
    assert_eq!(seek("seek_kinematic = [-1.17, 2.73]"), json!(["needs_review", "nearly", 0, 1]));
    let slipped = "difference = [-5, 12]\ndistance = 15\nseek_kinematic = [-1, 2.4]";
    assert_eq!(seek(slipped), json!(["follow_through", null, 0.5, null]));
    assert_eq!(seek("seek_kinematic = [-1, 2.4]"), json!(["wrong", null, 0, null]));
    assert_eq!(seek("seek_kinematic = [-1, 3]"), json!(["wrong", null, 0, null]));
}

#[test]
fn a_mistake_may_be_made_in_one_result_and_not_in_another() {
    let lines = "seek_kinematic = [1.2, -1.6]\nflee_kinematic = \"2 * (-3, 4)\"";
    assert_eq!(marked(SEEK_FLEE, "", lines, "flee_kinematic")[1], "not_normalised");
}
