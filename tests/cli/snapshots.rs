//! What people read. The numbers in it are asserted on their own in `tests/engine`.

use insta::assert_snapshot;

use super::{ROOT, SHEETS, folder, out, read};

fn within_80_columns(text: String) -> String {
    assert_eq!(
        text.lines().filter(|line| !line.starts_with("# outline: ")).find(|line| line
            .chars()
            .count()
            > 80
            || line.contains('\u{1b}')),
        None
    );
    text
}

#[test]
fn built_in_sheets_need_no_files() {
    let elsewhere = folder(&[]);
    for sheet in SHEETS {
        for command in ["solve", "worksheet", "template"] {
            assert_snapshot!(
                format!("{sheet}-{command}"),
                within_80_columns(out(&elsewhere, &format!("{command} {sheet}")))
            );
        }
    }
    assert_snapshot!("list", out(&elsewhere, "list"));
}

#[test]
fn the_sample_class() {
    assert_snapshot!(
        "class",
        within_80_columns(out(ROOT, "grade exercise13 exercises/sample-class"))
    );
    for team in 1..=8 {
        let feedback =
            out(ROOT, &format!("grade exercise13 exercises/sample-class/team0{team}.toml"));
        assert_snapshot!(format!("team0{team}"), within_80_columns(feedback));
    }
}

#[test]
fn the_sample_class_has_the_points_that_the_rules_give() {
    let grades = super::json(ROOT, "grade exercise13 exercises/sample-class");
    let column = |name: &str| {
        grades["submissions"]
            .as_array()
            .unwrap()
            .iter()
            .map(|row| row[name].as_f64().unwrap())
            .collect::<Vec<_>>()
    };
    assert_eq!(column("points"), [3.0, 2.0, 1.0, 1.5, 2.0, 2.0, 3.0, 0.5]);
    assert_eq!(column("pending"), [2.0, 2.0, 2.0, 2.0, 1.0, 1.0, 2.0, 2.5]);
}

#[test]
fn markdown_with_its_figures_and_html() {
    let folder = folder(&[]);
    out(&folder, "solve interception --task I1 -o turn.md");
    assert_snapshot!("markdown", read(&folder, "turn.md"));
    assert_snapshot!("svg", read(&folder, "turn-2.svg"));
    let html = out(&folder, "worksheet moon --format html");
    assert_snapshot!("html", html[html.find("<body").unwrap()..]);
}

#[test]
fn calc_says_why_a_case_is_special() {
    assert_snapshot!(
        "calc-same-position",
        out(
            ROOT,
            "calc seek_flee --agent -1,1/2 --target -1,0.5 --max-speed 2 --max-acceleration 1"
        )
    );
}

#[test]
fn calc_works_every_computed_kind() {
    for (arguments, last) in [
        ("seek-flee --agent 5,6 --target 8,2 --max-speed 2 --max-acceleration 1/2", "(-3/10, 2/5)"),
        ("intercept --agent 0,0 --heading -90 --target 2,1", "right"),
        (
            "pursue_evade --agent 0,0 --target 3,4 --target-velocity -3,0 --max-speed 5 --max-acceleration 2",
            "(0, -2)",
        ),
        ("arrive --agent 0,0 --target 3,4 --max-speed 9 --radius 1 --time-to-target 2", "(3/2, 2)"),
        (
            "flocking --agent 0,0 --heading 0 --boid 3,4,0,1 --boid -1,0 --max-acceleration 2 --alignment 5,0",
            "(0, 1)",
        ),
        ("state_machine --start A --transition A,B,distance<1 --distance 1 --distance 0.9", "B"),
        (
            "trajectory --agent 0,0 --agent-velocity 1,0 --acceleration 0,-2 --max-speed 9 --dt 1 --steps 2",
            "(1, -4)",
        ),
    ] {
        let solution = super::json(ROOT, &format!("calc {arguments}"));
        assert_eq!(
            solution["tasks"][0]["steps"].as_array().unwrap().last().unwrap()["exact"],
            last,
            "{arguments}"
        );
    }
}
