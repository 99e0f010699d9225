//! Nothing that a student wrote is lost: it is marked, or a teacher sees it.

use std::rc::Rc;

use proptest::prelude::*;
use serde_json::Value;
use steersheet::Sheet;

use super::recovery::{damaged, noise};
use super::{SEEK_FLEE, answer, graded, json, seeded, sheet};

/// The template of a sheet, with the right answer to every key.
pub fn right_file(sheet: &Sheet) -> String {
    let solution = json(sheet.solve());
    let mut steps = solution["tasks"]
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|task| task["steps"].as_array().unwrap());
    let mut lines: Vec<String> = sheet.template().lines().map(String::from).collect();
    for line in &mut lines {
        let Some(key) = line.strip_suffix(" = \"\"") else { continue };
        let value = &steps.find(|step| step["key"] == key).unwrap()["value"];
        *line = format!(
            "{key} = {}",
            if value.is_null() { "\"none\"".into() } else { value.to_string().replace(',', ", ") }
        );
    }
    lines.join("\n")
}

/// The points that a file can still come to.
fn total(sheet: &Sheet, answers: String) -> f64 {
    let graded = sheet.grade("team", answers.as_bytes());
    graded.points() + graded.pending()
}

fn with_verdict<'a>(submission: &'a Value, verdict: &str) -> Vec<&'a str> {
    let answers = submission["answers"].as_array().unwrap().iter();
    answers
        .filter(|answer| answer["verdict"] == verdict)
        .map(|answer| answer["key"].as_str().unwrap())
        .collect()
}

#[test]
fn text_that_reaches_no_key_is_shown_beside_the_blank_ones() {
    let sheet = sheet(SEEK_FLEE);
    for (lines, shown) in [
        ("seek_dynamic = \"\"\n(0.3, -0.4)", "(0.3, -0.4)"),
        ("seek_dynamic = \"\"\n\nIt is (0.3, -0.4).", "It is (0.3, -0.4)."),
        ("seek_dynamic = \"\" # (0.3, -0.4)", "# (0.3, -0.4)"),
        ("seak_dynamic = [0.3, -0.4]", "seak_dynamic = [0.3, -0.4]"),
        ("acceleration = [0.3, -0.4]", "acceleration = [0.3, -0.4]"),
    ] {
        let submission = graded(&sheet, format!("[T]\nseek_kinematic = [1.2, -1.6]\n{lines}"));
        let held = answer(&submission, "seek_dynamic");
        assert_eq!((&held["verdict"], &held["typed"]), (&"needs_review".into(), &shown.into()));
        assert_eq!(submission["points"], 0.5);
    }
}

#[test]
fn stray_text_reaches_only_what_it_might_answer() {
    let sheet = Sheet::load("exercise13").unwrap();
    let held = |from: &str, to: &str| {
        let submission = graded(&sheet, sheet.template().replace(from, to));
        with_verdict(&submission, "needs_review").join(" ")
    };
    assert_eq!(held("seek_dynamic = \"\"", "seak_dynamic = [1, 2]"), "seek_dynamic");
    assert_eq!(
        held("[T13.3]", "[T13.3]\nIt wanders."),
        "movement movement_reason behaviour behaviour_reason"
    );
    assert_eq!(held("[T13.3]", "-----\n[T13.3]\n# It wanders."), "");
    assert_eq!(held("distance = \"\"", "distance = \"\" # to do"), "");
    assert_eq!(held("[T13.1]", "Our answer is 5.\n[T13.1]").split(' ').count(), 12);
}

#[test]
fn a_value_that_goes_on_below_its_line_is_not_marked_by_its_start() {
    let submission = graded(&sheet(SEEK_FLEE), "[T]\nseek_kinematic = (3, -4)\n  / 5 * 2");
    assert_eq!(answer(&submission, "seek_kinematic")["verdict"], "unreadable");
}

#[test]
fn a_key_that_prose_swallowed_is_not_blank() {
    let sheet = Sheet::load("exercise13").unwrap();
    let submission = graded(&sheet, "[T13.3]\nmovement_reason = It is so.\nbehavour = wander");
    assert_eq!(answer(&submission, "behaviour")["verdict"], "needs_review");
}

#[test]
fn a_worksheets_label_is_read_as_its_key() {
    let sheet = Sheet::load("pursuit").unwrap();
    for label in ["Predicted position:", "predicted position (working) =", "- Predicted position:"]
    {
        let submission = graded(&sheet, format!("[P1]\n{label} (8, 4)"));
        assert_eq!(answer(&submission, "predicted")["value"], serde_json::json!([8, 4]), "{label}");
    }
    let submission = graded(&sheet, "[P3]\nPosition, step 2: (8, 4)");
    assert_eq!(answer(&submission, "position_2")["value"], serde_json::json!([8, 4]));
}

#[test]
fn a_lost_header_costs_nothing_for_good() {
    for name in ["interception", "flocking", "pursuit", "exercise13", "moon"] {
        let sheet = Sheet::load(name).unwrap();
        let right = right_file(&sheet);
        for header in right.lines().filter(|line| line.starts_with('[')) {
            for broken in ["", "## Next", "Aufgabe", "[Ix]", "=oops"] {
                let lost = sheet.max_points() - total(&sheet, right.replace(header, broken));
                assert!(lost < 0.011, "{name} {header} {broken}");
            }
        }
    }
}

#[test]
fn the_keys_of_the_one_task_without_a_header_are_marked() {
    let sheet = Sheet::load("flocking").unwrap();
    let submission = graded(&sheet, right_file(&sheet).replace("[F1]", ""));
    assert_eq!(submission["points"], sheet.max_points());
}

#[test]
fn an_answer_below_a_lost_header_is_not_given_to_the_task_above() {
    let sheet = Sheet::load("interception").unwrap();
    let submission = graded(&sheet, "[I1]\nturn = \"\"\n\nturn = \"left\"\n[I3]\nturn = \"\"");
    let turns =
        submission["answers"].as_array().unwrap().iter().filter(|answer| answer["key"] == "turn");
    let verdicts: Vec<&Value> = turns.take(3).map(|answer| &answer["verdict"]).collect();
    assert_eq!(verdicts, ["needs_review", "needs_review", "blank"]);
}

thread_local! {
    static RIGHT: Vec<(Rc<Sheet>, String)> = ["exercise13", "interception", "flocking", "pursuit", "moon"]
        .map(|name| Rc::new(Sheet::load(name).unwrap()))
        .map(|sheet| (sheet.clone(), right_file(&sheet)))
        .into();
}

proptest! {
    #![proptest_config(seeded(800))]

    #[test]
    fn one_damaged_line_costs_its_own_answer_at_most(
        which: prop::sample::Index,
        line: prop::sample::Index,
        at: prop::sample::Index,
        cut in 0..12_usize,
        noise in noise(),
        is_deleted in prop::bool::weighted(0.1),
    ) {
        let (sheet, right) = RIGHT.with(|all| which.get(all).clone());
        let mut lines: Vec<String> = right.lines().filter(|line| !line.is_empty()).map(String::from).collect();
        let line = line.index(lines.len());
        // Blanking the line's own answer costs just what that answer is worth.
        let mut blanked = lines.clone();
        if let Some((key, _)) = lines[line].split_once(" = ") {
            blanked[line] = format!("{key} = \"\"");
        }
        lines[line] = if is_deleted { String::new() } else { damaged(&lines[line], at, cut, &noise) };
        let least = total(&sheet, blanked.join("\n"));
        prop_assert!(total(&sheet, lines.join("\n")) >= least - 0.011, "{}", lines[line]);
    }
}

#[test]
fn an_answer_in_a_comment_or_on_a_joined_line_is_not_lost() {
    let sheet = Sheet::load("exercise13").unwrap();
    let right = right_file(&sheet);
    let without_comments: Vec<&str> = right.lines().filter(|line| !line.starts_with('#')).collect();
    let blank = sheet.template();
    for damaged in [
        right.replace("\nseek_kinematic", " seek_kinematic"),
        right.replace("\nexplanation", "\n# explanation"),
        right.replace('\n', " "),
        right.replace('\n', "\n# "),
        without_comments.join(" "),
        right.replace("[1.2, -1.6]", "\"\"\n# (1.2, -1.6)"),
        right.replace("explanation = ", "explanation = \"\" # "),
        format!("{blank}\nOur answers: (1.2, -1.6), and so on."),
        "\0".repeat(600),
    ] {
        assert_eq!(total(&sheet, damaged.clone()), 5.0, "{damaged}");
    }
}

#[test]
fn no_blank_template_holds_anything() {
    for name in
        ["exercise13", "exercise13-de", "pursuit", "flocking", "moon", "projectile", "euler"]
    {
        let sheet = Sheet::load(name).unwrap();
        assert_eq!(total(&sheet, sheet.template()), 0.0, "{name}");
    }
}

#[test]
fn a_wrong_answer_that_may_be_corrected_or_cut_off_is_not_final() {
    let verdict = |lines: &str| {
        answer(
            &graded(&sheet(SEEK_FLEE), format!("[T]\nseek_kinematic = {lines}")),
            "seek_kinematic",
        )["verdict"]
            .clone()
    };
    assert_eq!(verdict("[3, -4]\n\nscaled: (1.2, -1.6)"), "needs_review");
    assert_eq!(verdict("[3, -4]\nseek_kinematic_mended = [1.2, -1.6]"), "needs_review");
    assert_eq!(verdict("[3, -4]\nNot sure."), "wrong");
    assert_eq!(verdict("[1.2, -1.6]\nscaled by 2"), "correct");
    assert_eq!(verdict("\"(1.2, -1."), "unreadable");
}

#[test]
fn a_sign_in_a_members_name_holds_nothing() {
    assert_eq!(total(&sheet(SEEK_FLEE), "members = [\"a=b\"] # n = 1\n[T]\n".into()), 0.0);
}

/// Two tasks that both ask for `side`, with these answers and then `tail` below the last line.
fn verdicts_with_tail(answers: [&str; 3], tail: &str) -> String {
    let side = r#"{ key = "side", answer = "left", choices = ["left", "right"] }"#;
    let task = |steps: String| format!("kind = \"formula\"\npoints = 1\nstep = [{steps}]\n");
    let first = task(format!("{{ key = \"distance\", answer = 5 }}, {side}"));
    let sheet = sheet(&format!("{first}[[task]]\nid = \"U\"\n{}", task(side.into())));
    let fill =
        |file: String, typed: &&str| file.replacen(" = \"\"\n", &format!(" = {typed} \n"), 1);
    let submission = graded(&sheet, answers.iter().fold(sheet.template(), fill) + tail);
    let answers = submission["answers"].as_array().unwrap().iter();
    answers.map(|answer| answer["verdict"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
}

#[test]
fn an_entry_below_the_last_line_may_be_meant_for_any_task() {
    let (blank, left, right) = ("''", "'left'", "'right'");
    for (answers, tail, verdicts) in [
        ([blank, blank, left], "result = 5", "needs_review needs_review correct"),
        (["4", left, left], "distnce = 5", "needs_review correct correct"),
        (["4", left, left], "It is 5 after all.", "needs_review correct correct"),
        (["5", right, left], "seite = 'left'", "correct needs_review correct"),
        (["4", blank, blank], "side = 'right'", "wrong needs_review needs_review"),
        (["5", right, left], "side = 'left'", "correct needs_review correct"),
        (["5", blank, left], "# side = 'left'", "correct needs_review correct"),
        ([blank, left, "('left',"], "distance: 5", "correct correct correct"),
        ([blank, left, "(left,"], "result = 5)", "needs_review correct correct"),
        ([blank, blank, left], "distance = 5", "correct blank correct"),
        (["4", blank, blank], "[U]\nside = 'left'", "wrong blank correct"),
        (["4", right, left], "Thank you!", "wrong wrong correct"),
    ] {
        assert_eq!(verdicts_with_tail(answers, tail), verdicts, "{tail}");
    }
}
