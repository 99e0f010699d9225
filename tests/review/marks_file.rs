//! What `grade` makes of a marks file that is written by hand.

use super::client::Class;

const RIGHT: &str = "[B]\nseek_kinematic = [1.2, -1.6]\nflee_kinematic = [-1.2, 1.6]\n\
    seek_dynamic = [0.3, -0.4]\n";

const RUBRIC: &str = r#"
[[rubric]]
task = "A"
key = "explanation"
id = "predicts"
idea = "predicts"

[[rubric]]
task = "A"
key = "explanation"
id = "vague"
says = "Say what is predicted."
points = -0.25
"#;

fn mark(submission: &str, task: &str, rest: &str) -> String {
    format!("[[mark]]\nsubmission = \"{submission}\"\ntask = \"{task}\"\n{rest}\n")
}

fn ticked(submission: &str, items: &str) -> String {
    mark(submission, "A", &format!("key = \"explanation\"\nitems = {items}"))
}

fn adjust(points: &str) -> String {
    format!("[[adjust]]\nsubmission = \"s000\"\npoints = {points}\n")
}

#[test]
fn one_mark_for_each_task_settles_a_photograph() {
    let class = Class::of(&["%PDF-1.7"]);
    assert_eq!(class.totals(&[]), [[0.0, 4.0]]);
    let marks = [("A", "points = 1"), ("B", "points = 0.75"), ("C", "points = 0.5")];
    class.write_marks(&marks.map(|(task, points)| mark("s000", task, points)).concat());
    assert_eq!(class.totals(&[]), [[2.25, 0.0]]);
    assert_eq!(class.marked("direction"), [Some(0.0)]);
    assert_eq!(class.marked("seek_dynamic"), [Some(0.25)]);
}

#[test]
fn a_mark_for_a_task_is_not_applied_beside_one_for_its_key_or_for_other_answers() {
    let class = Class::of(&[RIGHT]);
    let whole = mark("s000", "B", "points = 0.5");
    let keyed = mark("s000", "B", "key = \"seek_dynamic\"\npoints = 0");
    for (marks, why) in [
        (whole.clone() + &keyed, "also has marks for single keys"),
        (whole.clone() + "answer = \"\"", "the answer has changed"),
        (whole + "out_of = 2", "worth other points"),
    ] {
        class.write_marks(&marks);
        assert_eq!(class.totals(&[]), [[0.0, 3.0]]);
        assert!(class.results(&[])[0]["problems"].to_string().contains(why), "{why}");
    }
}

#[test]
fn a_percentage_is_of_the_points_earned_on_every_run() {
    let class = Class::of(&[RIGHT]);
    for penalty in ["\"-20%\"", "\"−20 %\"", "\"-20,0%\""] {
        class.write_marks(&adjust(penalty));
        assert_eq!(class.totals(&[]), [[0.8, 1.6]]);
    }
    class.write_marks(&(adjust("1") + &adjust("\"-20%\"") + &mark("s000", "C", "points = 2")));
    assert_eq!(class.totals(&[]), [[3.4, 0.0]]);
    assert_eq!(class.results(&[])[0]["adjustments"][1]["points"], -0.6);
}

#[test]
fn a_mark_by_items_follows_the_items_and_stays_within_the_points() {
    let class = Class::explaining(&["One.", "Two.", "Three."]);
    let marks = ticked("s000", r#"["predicts", "vague", "vague"]"#)
        + &ticked("s001", r#"["vague"]"#)
        + &ticked("s002", r#"["predicts"]"#);
    class.write_marks(&(RUBRIC.to_owned() + &marks));
    assert_eq!(class.marked("explanation"), [Some(0.75), Some(0.0), Some(1.0)]);
    class.write_marks(&(RUBRIC.replace("-0.25", "0.5") + &marks));
    assert_eq!(class.marked("explanation"), [Some(1.0), Some(0.5), Some(1.0)]);
}

#[test]
fn an_item_that_is_missing_or_disputed_leaves_the_answer_pending() {
    let class = Class::explaining(&["One."]);
    let mark = ticked("s000", r#"["predicts", "vague"]"#);
    class.write("other.toml", &RUBRIC.replace("-0.25", "-0.5"));
    let both = ["--marks", "quiz.marks.toml", "--marks", "other.toml"];
    for (rubric, options, why) in [
        (RUBRIC.replace("\"vague\"", "\"wooly\""), &[][..], "has the id `vague`"),
        (RUBRIC.replace("idea = \"predicts", "idea = \"guesses"), &[], "no longer has"),
        (RUBRIC.to_owned(), &both, "disagree about the rubric item `vague`"),
    ] {
        class.write_marks(&(rubric + &mark));
        assert_eq!(class.totals(options), [[0.0, 3.0]]);
        assert!(class.results(options)[0]["problems"].to_string().contains(why), "{why}");
    }
}

#[test]
fn what_could_be_meant_in_two_ways_is_refused() {
    let class = Class::explaining(&["One."]);
    for (marks, why) in [
        (ticked("s000", "[]") + "points = 1", "both `points` and `items`"),
        (mark("s000", "B", "points = 1.5"), "more than the 1 point that task B"),
        (mark("s000", "B", "key = \"direction\"\nitems = []"), "has no rubric"),
        (RUBRIC.repeat(2), "already has an item"),
        (adjust("\"-120%\""), "not a percentage"),
        (adjust("-1") + "person = \"ada\"", "both a `submission` and a `person`"),
        ("[[adjust]]\nperson = \"ada\"\ndue = 2027-02-01T12:00:00Z".into(), "deadline belongs"),
    ] {
        class.write_marks(&marks);
        let said = class.refusal(&[]);
        assert!(said.contains(why) && said.contains("quiz.marks.toml:"), "{said}");
    }
}

#[test]
fn a_list_of_keywords_gets_no_full_suggestion() {
    let class = Class::explaining(&[
        "predict velocity future position",
        "predict, speed of the target, future, ahead",
        "predict ahead the other one",
        "Pursue predicts the position, unlike seek.",
    ]);
    let sheet = std::fs::read_to_string(class.path("quiz.toml")).unwrap();
    class.write("quiz.toml", &sheet.replace("[\"predict\"]", "[\"predict\", \"the other one\"]"));
    let suggested = class.graded("explanation").into_iter().map(|each| each["suggested"].as_f64());
    assert_eq!(suggested.collect::<Vec<_>>(), [0.5, 0.5, 0.5, 1.0].map(Some));
}

#[test]
fn a_mark_for_a_blank_key_still_applies_beside_stray_text() {
    let class = Class::of(&["[B]\nseek_kinematic = \"\"\n(1.2, -1.6)\n"]);
    assert_eq!(class.graded("seek_kinematic")[0]["verdict"], "needs_review");
    class.write_marks(&mark("s000", "B", "key = \"seek_kinematic\"\npoints = 0.25\nanswer = \"\""));
    assert_eq!(class.marked("seek_kinematic"), [Some(0.25)]);
}

#[test]
fn an_empty_marks_file_is_warned_of() {
    let class = Class::of(&[RIGHT]);
    class.write_marks("");
    let said = class.steersheet(&["grade", "quiz.toml", "class"]).output().unwrap().stderr;
    assert!(String::from_utf8_lossy(&said).contains("quiz.marks.toml is empty"));
}

#[test]
fn an_adjustment_of_more_than_the_sheet_is_worth_applies_with_a_warning() {
    let class = Class::of(&[RIGHT]);
    for (points, is_outsize) in [("-20", true), ("-4", false)] {
        class.write_marks(&adjust(points));
        let said = class.steersheet(&["grade", "quiz.toml", "class"]).output().unwrap().stderr;
        let said = String::from_utf8_lossy(&said);
        assert_eq!(said.contains("quiz.marks.toml:1: this adjustment"), is_outsize, "{said}");
        assert_eq!(class.totals(&[])[0][0], 0.0);
    }
}
