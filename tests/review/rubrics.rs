//! Marking by items, whole tasks and adjustments, through the page's requests.

use serde_json::{Value, json};

use super::client::{Class, EXPLANATION, PROGRAM, Review, SEEK, View};

/// A decision that ticks the items at these positions.
fn ticking(view: &View, positions: &[usize]) -> Value {
    let items = view.items();
    let mut decision = view.decision(Some(""), "");
    decision["items"] = positions.iter().map(|&at| items[at].clone()).collect();
    decision
}

/// Adds an item, or changes or removes the one that is given.
fn item(old: &Value, (task, key): (usize, usize), says: &str, points: Option<&str>) -> Value {
    json!({
        "place": { "submission": 0, "task": task, "key": key }, "alone": false,
        "id": old["id"], "seen": old["seen"].as_str().unwrap_or(""), "says": says, "points": points,
    })
}

fn items(review: &Review) -> Vec<Value> {
    review.view(0, EXPLANATION, false).items()
}

#[test]
fn ticks_and_items_are_written_where_a_person_can_read_them() {
    let class = Class::explaining(&["It predicts."]);
    let review = class.review();
    review.post("decide", &ticking(&review.view(0, EXPLANATION, false), &[0])).saved();
    let new = item(&Value::Null, EXPLANATION, "Say what is predicted.", Some("-1/3"));
    review.post("item", &new).saved();
    review.post("decide", &ticking(&review.view(0, EXPLANATION, false), &[0, 1])).saved();
    let expected = r#"format = 1
sheet = "quiz"

[[rubric]]
task = "A"
key = "explanation"
id = "predicts"
idea = "predicts"

[[rubric]]
task = "A"
key = "explanation"
id = "say-what-predicted"
says = "Say what is predicted."
points = "-1/3"

[[mark]]
submission = "s000"
task = "A"
key = "explanation"
items = ["predicts", "say-what-predicted"]
out_of = 1
answer = "It predicts."
"#;
    assert_eq!(class.marks(), expected);
    let graded = &class.graded("explanation")[0];
    assert_eq!(graded["points"], 2.0 / 3.0);
    assert_eq!(graded["items"][1]["id"], "say-what-predicted");
}

#[test]
fn a_manual_task_is_marked_by_deductions() {
    let class = Class::explaining(&["One."]);
    let review = class.review();
    review.post("item", &item(&Value::Null, PROGRAM, "No tests.", Some("-0.5"))).saved();
    review.post("decide", &ticking(&review.view(0, PROGRAM, false), &[0, 1])).saved();
    assert_eq!(class.marked("mark"), [Some(1.5)]);
}

#[test]
fn an_item_that_changed_meanwhile_or_is_in_use_stops_the_save() {
    let class = Class::explaining(&["One.", "Two."]);
    let review = class.review();
    review.post("item", &item(&Value::Null, EXPLANATION, "Clear.", Some("0.5"))).saved();
    let (before, old) = (review.view(0, EXPLANATION, false), items(&review)[1].clone());
    review.post("item", &item(&old, EXPLANATION, "Clear.", Some("0.25"))).saved();
    assert_eq!(review.post("decide", &ticking(&before, &[1])).status, 409);
    assert_eq!(review.post("item", &item(&old, EXPLANATION, "Clear.", Some("1"))).status, 409);

    let receipt =
        review.post("decide", &ticking(&review.view(0, EXPLANATION, false), &[1])).saved();
    let removal = item(&items(&review)[1], EXPLANATION, "Clear.", None);
    assert!(review.post("item", &removal).body.contains("1 answer has this item"));
    review.undo(&receipt).saved();
    review.post("item", &removal).saved();
    assert_eq!(items(&review).len(), 1);
}

#[test]
fn a_second_marker_ticks_the_items_of_the_first() {
    let class = Class::explaining(&["One.", "Two."]);
    let first = class.review_with(&["--marks", "first.toml"]);
    first.post("item", &item(&Value::Null, EXPLANATION, "Clear.", Some("0.5"))).saved();
    first.post("decide", &ticking(&first.view(0, EXPLANATION, false), &[1])).saved();
    let both = ["--marks", "second.toml", "--marks", "first.toml"];
    let second = class.review_with(&both);
    second.post("decide", &ticking(&second.view(1, EXPLANATION, false), &[1])).saved();
    first.post("item", &item(&items(&first)[1], EXPLANATION, "Clear.", Some("0.75"))).saved();
    assert_eq!(class.totals(&both), [[0.75, 2.0]; 2]);

    let dispute = second.post("item", &item(&items(&second)[1], EXPLANATION, "Clear.", Some("1")));
    assert_eq!(dispute.saved()["warning"], true);
    assert_eq!(class.totals(&both), [[0.0, 3.0]; 2]);
}

#[test]
fn a_mark_for_the_whole_task_replaces_those_for_its_keys_until_it_is_undone() {
    let class = Class::of(&["[B]\nseek_kinematic = \"there\"\nflee_kinematic = [-1.2, 1.6]\n"]);
    let review = class.review();
    review.mark(0, SEEK, "1/6").saved();
    let (keyed_view, before) = (review.view(0, SEEK, false), class.totals(&[]));
    let receipt = review.decide(&review.whole_task(0, SEEK.0), "0.9").saved();
    assert_eq!(class.totals(&[]), [[0.9, 2.0]]);
    assert_eq!(class.marks().matches("[[mark]]").count(), 1);
    assert_eq!(review.decide(&keyed_view, "0").status, 409);
    review.undo(&receipt).saved();
    assert_eq!(class.totals(&[]), before);
}

#[test]
fn like_answers_come_one_after_another() {
    let class = Class::explaining(&[
        "It runs faster than seek does.",
        "It predicts the place of the target.",
        "Pursue turns much more smoothly.",
        "It just runs faster than seek.",
        "It predicts where it goes.",
    ]);
    let page = class.review().get("").body;
    let ids = page.split("<span class=\"who\">").skip(1).map(|rest| &rest[..4]);
    assert_eq!(ids.collect::<Vec<_>>(), ["s001", "s004", "s000", "s003", "s002"]);
}

#[test]
fn a_students_file_is_sent_as_what_its_bytes_are_and_never_as_a_page() {
    let class = Class::of(&[""; 0]);
    std::fs::create_dir(class.path("class/ada")).unwrap();
    class.write("class/ada/a.pdf", "%PDF-1.7\n");
    class.write("class/ada/b.png", "<script>alert(1)</script>");
    class.write("class/ada/c.svg", "<svg xmlns='http://www.w3.org/2000/svg'></svg>");
    #[cfg(unix)]
    std::os::unix::fs::symlink(class.path("quiz.toml"), class.path("class/ada/d.txt")).unwrap();
    let review = class.review();
    for (number, kind) in ["application/pdf", "text/plain", "text/plain"].into_iter().enumerate() {
        let head = review.get(&format!("file?submission=0&number={number}")).head;
        assert!(
            head.contains(&format!("content-type: {kind}")) && head.contains("nosniff"),
            "{head}"
        );
    }
    assert_eq!(review.get("file?submission=0&number=3").status, 404);
    assert_eq!(review.get("file?submission=1&number=0").status, 404);
}

#[test]
fn the_page_shows_a_members_adjustment_under_any_name_that_counts() {
    let class = Class::of(&["[B]\nseek_kinematic = [1.2, -1.6]\n"]);
    class.write("roster.csv", "id,name,email,team\n1,Ada Example,ada@example.org,s000\n");
    class.write_marks("[[adjust]]\nperson = \"ada@example.org\"\npoints = 1\n");
    let page = class.review_with(&["--roster", "roster.csv"]).get("submission?number=0").body;
    assert!(
        page.contains("Only Ada Example, who has 1.33 points") && !page.contains("Warnings about")
    );
    assert!(class.review().get("").body.contains("is not applied without --roster"));
}

#[test]
fn undo_leaves_no_tick_on_an_item_that_is_gone() {
    let class = Class::explaining(&["One.", "Two."]);
    let (review, other) = (class.review(), class.review());
    let new = item(&Value::Null, EXPLANATION, "Clear.", Some("0.5"));
    let added = review.post("item", &new).saved();
    other.post("decide", &ticking(&other.view(1, EXPLANATION, false), &[1])).saved();
    assert_eq!(review.undo(&added).status, 409);
    assert_eq!(class.marked("explanation"), [None, Some(0.5)]);

    // Nor does a mark come back whose item has been removed since.
    let unticked = other.mark(1, EXPLANATION, "1").saved();
    review.undo(&added).saved();
    assert_eq!(other.undo(&unticked).status, 409);
    assert_eq!(class.marked("explanation"), [None, Some(1.0)]);
}
