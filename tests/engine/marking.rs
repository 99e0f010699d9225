//! Marking rules that the case files leave out.

use serde_json::json;
use steersheet::Sheet;

use super::{SEEK_FLEE, answer, graded, sheet};

const RIGHT: &str = "[T]\nseek_kinematic = [1.2, -1.6]\nflee_kinematic = [-1.2, 1.6]\nseek_dynamic = [0.3, -0.4]\nflee_dynamic = [-0.3, 0.4]";

fn with(more: &str) -> Sheet {
    sheet(&format!("{SEEK_FLEE}\n{more}"))
}

#[test]
fn thirds_add_up_exactly() {
    let sheet = with("ask = [\"seek_kinematic\", \"flee_kinematic\", \"seek_dynamic\"]");
    assert_eq!(graded(&sheet, RIGHT)["points"], json!(2));
}

#[test]
fn weights_override_only_the_keys_they_name() {
    let submission = graded(
        &with("weights = { distance = 4 }"),
        "[T]\ndistance = 5\nseek_dynamic = [0.3, -0.4]",
    );
    assert_eq!(
        (&answer(&submission, "distance")["points"], &submission["points"]),
        (&json!(1), &json!(1.25))
    );
}

#[test]
fn full_marks_leaves_nothing_pending() {
    let submission = graded(&with("full_marks = true"), "[T]\nseek_kinematic = \"no idea\"");
    assert_eq!((&submission["points"], &submission["pending"]), (&json!(2), &json!(0)));
}

#[test]
fn a_task_is_marked_against_one_version_of_its_givens() {
    let sheet = with("also_accept = [{ max_speed = 5, max_acceleration = 10 }]");
    assert_eq!(sheet.grade("", b"[T]\nseek_kinematic = [3, -4]\nflee_kinematic = [-3, 4]\nseek_dynamic = [0.3, -0.4]").points(), 1.0);
    assert_eq!(sheet.grade("", RIGHT.as_bytes()).points(), 2.0);
}

#[test]
fn a_plain_fraction_is_no_working_and_a_slip_never_outscores_the_right_answer() {
    let sheet = with("without_working = 0.25");
    assert_eq!(sheet.grade("", b"[T]\nseek_kinematic = \"(6/5, -8/5)\"").points(), 0.125);
    assert_eq!(
        sheet.grade("", b"[T]\nseek_kinematic = [6, -8]\nflee_kinematic = [-6, 8]").points(),
        0.125
    );
}

#[test]
fn without_working_spares_a_task_with_nothing_to_calculate() {
    let sheet = sheet(
        "kind = \"classify\"\npoints = 2\nwithout_working = 0\ncode = \"vec2 f(character c, character t) { return normalize(t.position - c.position) * maxSpeed }\"",
    );
    assert_eq!(
        sheet.grade("", b"[T]\nmovement = \"kinematic\"\nbehaviour = \"seek\"").points(),
        1.0
    );
}

#[test]
fn a_slip_at_step_two_costs_that_step() {
    let sheet = sheet(
        "kind = \"trajectory\"\npoints = 6\nagent = { position = [0, 0], velocity = [1, 0] }\nacceleration = [0, 2]\nmax_speed = 10\ndt = 1\nsteps = 3",
    );
    let answers = "[T]\nposition_1 = [1, 0]\nvelocity_1 = [1, 2]\nposition_2 = [2, 7]\nvelocity_2 = [1, 4]\nposition_3 = [3, 11]\nvelocity_3 = [1, 6]";
    let submission = graded(&sheet, answers);
    let verdicts: Vec<_> = submission["answers"]
        .as_array()
        .unwrap()
        .iter()
        .map(|answer| answer["verdict"].as_str().unwrap())
        .collect();
    assert_eq!(verdicts, ["correct", "correct", "wrong", "correct", "follow_through", "correct"]);
    assert_eq!(submission["points"], json!(4.5));
}

#[test]
fn dynamic_arrive_follows_through_from_a_slip_in_the_distance() {
    let sheet = sheet(
        "kind = \"arrive\"\npoints = 2\nagent = { position = [0, 0] }\ntarget = { position = [3, 4] }\nmax_speed = 2\nmax_acceleration = 5\nradius = 1\nslow_radius = 10\ntime_to_target = 1",
    );
    let submission =
        graded(&sheet, "[T]\ndifference = [3, 4]\ndistance = 7\narrive_dynamic = [0.84, 1.12]");
    assert_eq!(answer(&submission, "arrive_dynamic")["verdict"], "follow_through");
}

#[test]
fn an_explanation_that_swaps_seek_and_pursue_is_not_suggested_full_marks() {
    let sheet = Sheet::load("exercise13").unwrap();
    let suggested = |text: &str| {
        answer(&graded(&sheet, format!("[T13.2]\nexplanation = \"{text}\"")), "explanation")["suggested"].as_f64().unwrap()
    };
    assert_eq!(suggested("Pursue predicts the position from the velocity."), 1.0);
    assert!(suggested("Seek predicts the position from the velocity.") < 0.5);
}

#[test]
fn claiming_no_neighbours_earns_nothing() {
    let sheet = sheet(
        "kind = \"flocking\"\npoints = 1\nagent = { position = [0, 0], heading_deg = 0 }\nboids = [{ position = [3, 4] }]\nmax_acceleration = 2\ncohesion = { radius = 5 }",
    );
    let graded = sheet
        .grade("", b"[T]\ncohesion_neighbours = []\ncohesion_centre = \"none\"\ncohesion = [0, 0]");
    assert_eq!((graded.points(), graded.pending()), (0.0, 0.0));
}

#[test]
fn what_cannot_be_read_at_all_is_pending() {
    for (bytes, why) in [
        (&b"%PDF-1.7"[..], "PDF"),
        (b"format = 2\n[T]\nseek_kinematic = [1.2, -1.6]", "format 2"),
        (b"variant = \"X\"\n[T]\ndistance = 5", "variants"),
    ] {
        let submission = graded(&with(""), bytes);
        assert_eq!((&submission["points"], &submission["pending"]), (&json!(0), &json!(2)));
        assert!(submission["problems"].to_string().contains(why), "{submission}");
    }
}

#[test]
fn every_built_in_template_is_toml_and_earns_nothing() {
    for name in ["exercise13", "exercise13-full", "interception", "pursuit", "flocking", "moon"] {
        let sheet = Sheet::load(name).unwrap();
        assert!(sheet.template().parse::<toml::Table>().is_ok());
        let submission = graded(&sheet, sheet.template());
        let manual = if name == "exercise13-full" { 5 } else { 0 };
        assert_eq!(
            (&submission["points"], &submission["pending"], &submission["problems"]),
            (&json!(0), &json!(manual), &json!([]))
        );
    }
}
