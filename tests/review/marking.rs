//! Which answers a decision marks, and what `grade` then makes of it.

use std::fs;

use super::client::{Class, EXPLANATION, PROGRAM, SEEK};

#[test]
fn one_decision_marks_equal_answers_and_undo_takes_it_back() {
    let class = Class::explaining(&["It predicts.", "It is fast.", "it  predicts."]);
    let review = class.review();
    let view = review.view(0, EXPLANATION, false);
    assert!(view.html.contains("It <mark>predicts</mark>."));
    let receipt = review.post("decide", &view.decision(Some("0,5"), "How?")).saved();
    assert_eq!(class.marked("explanation"), [Some(0.5), None, Some(0.5)]);
    assert!(class.graded("explanation")[2]["feedback"].as_str().unwrap().ends_with("How?"));
    assert_eq!(receipt["next"], "answer?submission=1&task=0&key=0");
    review.undo(&receipt).saved();
    assert_eq!(class.marked("explanation"), [None, None, None]);
}

#[test]
fn an_answer_that_was_marked_alone_keeps_its_mark() {
    let class = Class::explaining(&["It predicts."; 3]);
    let review = class.review();
    review.decide(&review.view(1, EXPLANATION, true), "0").saved();
    review.mark(0, EXPLANATION, "1").saved();
    assert_eq!(class.marked("explanation"), [Some(1.0), Some(0.0), Some(1.0)]);
}

#[test]
fn manual_tasks_and_held_rows_are_never_grouped() {
    let class = Class::of(&["%PDF-1.7", "%PDF-1.7"]);
    let review = class.review();
    review.mark(0, PROGRAM, "2").saved();
    review.mark(0, EXPLANATION, "1").saved();
    assert_eq!(class.marked("mark"), [Some(2.0), None]);
    assert_eq!(class.marked("explanation"), [Some(1.0), None]);
}

#[test]
fn a_value_is_grouped_only_with_the_same_working() {
    let file = |direction| format!("[B]\ndirection = {direction}\nseek_kinematic = [14, 18]\n");
    let class = Class::of(&["[7, 9]", "[7, 9.001]", "[7, 9]"].map(file));
    let review = class.review();
    assert!(review.view(0, SEEK, false).html.contains("value=\"1/6\""));
    review.mark(0, SEEK, "0").saved();
    assert_eq!(class.marked("seek_kinematic"), [Some(0.0), None, Some(0.0)]);
}

#[test]
fn teams_with_their_own_numbers_are_not_grouped() {
    let class = Class::of(&["[B]\nseek_kinematic = \"towards it\"\n"; 2]);
    let sheet = fs::read_to_string(class.path("quiz.toml")).unwrap();
    class.write("quiz.toml", &sheet.replace("max_speed", "vary = true\nmax_speed"));
    class.write("roster.csv", "id\ns000\ns001\n");
    let mut issue =
        class.steersheet(&["issue", "quiz.toml", "--roster", "roster.csv", "--out", "issued"]);
    let issued = issue.output().unwrap();
    assert!(issued.status.success(), "{}", String::from_utf8_lossy(&issued.stderr));
    assert_eq!(class.graded("seek_kinematic")[1]["verdict"], "unreadable");
    class.review().mark(0, SEEK, "0").saved();
    assert_eq!(class.marked("seek_kinematic"), [Some(0.0), None]);
}

#[test]
fn an_automatic_mark_is_overridden_exactly_and_restored() {
    let class = Class::of(&["[B]\nseek_kinematic = [1.2, -1.6]\n"; 2]);
    let review = class.review();
    review.decide(&review.view(1, SEEK, true), "1/6").saved();
    assert!(class.marks().contains("points = \"1/6\"\nout_of = \"1/3\"\n"), "{}", class.marks());
    assert_eq!(class.marked("seek_kinematic"), [None, Some(1.0 / 6.0)]);
    review.post("decide", &review.view(1, SEEK, true).decision(None, "")).saved();
    assert_eq!(class.graded("seek_kinematic")[1]["verdict"], "correct");
}

#[test]
fn points_outside_the_range_are_refused() {
    let class = Class::explaining(&["It predicts."]);
    let review = class.review();
    for points in ["1.01", "-0.5", "", "half", "1/0", "1e999"] {
        let reply = review.mark(0, EXPLANATION, points);
        assert_eq!(reply.status, 422, "{points}");
        assert!(reply.body.ends_with("Give points from 0 to 1."), "{}", reply.body);
    }
    assert_eq!(class.marks(), "");
}

#[test]
fn any_text_reads_back_from_the_marks_file() {
    let class = Class::explaining(&[r#"''' \"\"\" \\ # \n[[mark]] \u0007 \u2028 ü"#]);
    let review = class.review();
    let comment = "a \"b\" \\ '''\r\n[[adjust]] \u{0}\u{85}\u{2028} c";
    review.post("decide", &review.view(0, EXPLANATION, false).decision(Some("1"), comment)).saved();
    assert_eq!(class.marked("explanation"), [Some(1.0)]);
    let marks: toml::Table = class.marks().parse().unwrap();
    assert_eq!(marks["mark"][0]["comment"].as_str(), Some(comment));
}

#[test]
fn a_changed_answer_comes_back_and_its_stale_mark_is_replaced() {
    let class = Class::explaining(&["It is fast."]);
    class.review().mark(0, EXPLANATION, "0").saved();
    class.write("class/s000.toml", "[A]\nexplanation = \"It predicts.\"\n");
    let review = class.review();
    assert!(review.get("").body.contains("for the answer “It is fast.”"));
    review.mark(0, EXPLANATION, "1").saved();
    assert_eq!(class.marked("explanation"), [Some(1.0)]);
    assert_eq!(class.marks().matches("[[mark]]").count(), 1);
}

#[test]
fn a_second_marker_who_still_disagrees_is_named() {
    let class = Class::explaining(&["It predicts."]);
    class.review_with(&["--marks", "second.toml"]).mark(0, EXPLANATION, "0.5").saved();
    let second = fs::read(class.path("second.toml")).unwrap();
    let review = class.review_with(&["--marks", "first.toml", "--marks", "second.toml"]);
    let receipt = review.mark(0, EXPLANATION, "1").saved();
    assert!(receipt["message"].as_str().unwrap().contains("But second.toml gives 0.5"));
    assert!(review.get("").body.contains("These marks disagree."));
    assert_eq!(review.mark(0, EXPLANATION, "0.5").saved()["warning"], false);
    assert_eq!(fs::read(class.path("second.toml")).unwrap(), second);
}

#[test]
fn all_is_done_when_grade_has_no_points_pending() {
    let class = Class::of(&["[B]\ndirection = \"down\"\nseek_kinematic = \"there\"\n"]);
    let review = class.review();
    review.mark(0, PROGRAM, "2").saved();
    assert!(!review.get("").body.contains("All done"));
    assert_eq!(review.mark(0, SEEK, "0").saved()["next"], "./");
    assert!(review.get("").body.contains("All done"));
    let mut grade = class.steersheet(&["grade", "quiz.toml", "class", "--format", "json"]);
    let results: serde_json::Value =
        serde_json::from_slice(&grade.output().unwrap().stdout).unwrap();
    assert_eq!(results["submissions"][0]["pending"], 0);
}

#[test]
fn blank_keys_beside_stray_text_are_never_grouped() {
    let class = Class::of(&["[B]\nseek_kinematic = \"\"\n(1.2, -1.6)\n"; 2]);
    class.review().mark(0, SEEK, "0").saved();
    assert_eq!(class.marked("seek_kinematic"), [Some(0.0), None]);
}
