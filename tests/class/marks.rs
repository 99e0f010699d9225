use super::*;

fn mark(points: &str) -> String {
    format!(
        "[[mark]]\nsubmission = \"ada\"\ntask = \"B\"\nkey = \"explanation\"\npoints = {points}\n\
         answer = \"It looks ahead.\"\ncomment = \"Ahead of what?\"\n"
    )
}

fn desk() -> Desk {
    Desk::with(&[("class/ada.toml", WORDY), ("class/bob.toml", HALF)])
}

#[test]
fn a_regrade_applies_the_marks_and_says_whose_points_changed() {
    let desk = desk();
    desk.run("grade week.toml class --out out");
    desk.write("week.marks.toml", mark("0.5"));
    let again = desk.run("grade week.toml class --out out").err;
    assert_says(&again, &["week.marks.toml", "ada: 1 → 1.5"]);
    assert!(!again.contains("bob"));
    assert_says(&desk.read("out/feedback/ada.html"), &["1.5 of 3", "Ahead of what?"]);
    assert_eq!(desk.read("week.marks.toml"), mark("0.5"));
    assert_says(&desk.run("grade week.toml class --out out").err, &["Nobody's points changed"]);
}

#[test]
fn a_mark_for_another_text_is_not_applied() {
    let desk = desk();
    desk.write("week.marks.toml", mark("1"));
    desk.write("class/ada.toml", WORDY.replace("ahead", "back"));
    assert_eq!(desk.totals("class")[0], "ada,1,1");
    assert_says(&desk.run("grade week.toml class/ada.toml").err, &["the answer has changed"]);
}

#[test]
fn two_markers_must_agree() {
    let desk = desk();
    desk.write("one.toml", mark("1"));
    for (second, row) in [("1", "ada,2,0"), ("0.5", "ada,1,1")] {
        desk.write("two.toml", mark(second));
        assert_eq!(desk.totals("class --marks one.toml --marks two.toml")[0], row);
    }
}

#[test]
fn marks_that_cannot_be_used_stop_the_run_before_anything_is_written() {
    let desk = desk();
    assert_says(&desk.refusal("grade week.toml class --marks absent.toml"), &["no such file"]);
    for (marks, cause) in [(mark("1.5"), "more than the 1 point"), (mark("["), "week.marks.toml")] {
        desk.write("week.marks.toml", &marks);
        assert_says(&desk.refusal("grade week.toml class --out out"), &[cause]);
        assert_eq!(desk.read("week.marks.toml"), marks);
        assert!(!desk.path("out").exists());
    }
}

#[test]
fn marks_for_nobody_are_reported() {
    let desk = desk();
    desk.write("week.marks.toml", mark("1").replace("\"ada\"", "\"adda\""));
    assert_says(&desk.run("grade week.toml class").err, &["`adda` match no submission"]);
}

#[test]
fn an_adjustment_has_its_own_column_and_takes_nobody_below_zero() {
    let desk = desk();
    let adjust = |id, points| format!("[[adjust]]\nsubmission = \"{id}\"\npoints = {points}\n");
    desk.write("week.marks.toml", adjust("ada", 0.25) + &adjust("bob", -2.0));
    assert_eq!(
        desk.run("grade week.toml class --format csv").out,
        "id,points,pending,A,B,adjustment,members\nada,1.25,1,1,0,0.25,\nbob,0,0,1,0,-2,\n"
    );
}
