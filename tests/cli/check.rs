//! `check` shows how answers are read, and nothing about whether they are right.

use insta_cmd::assert_cmd_snapshot;

use super::{ROOT, command, folder, json, out, read, run, write};

#[test]
fn problems_are_shown_on_their_lines() {
    assert_cmd_snapshot!(command(
        format!("{ROOT}/exercises/sample-class"),
        "check team08.toml --sheet exercise13"
    ));
}

#[test]
fn a_right_and_a_wrong_answer_look_alike() {
    let folder = folder(&[]);
    let checked = |distance: &str, turn: &str| {
        write(
            &folder,
            "a.toml",
            format!("[T13.1]\ndistance = {distance}\n[T13.3]\nbehaviour = \"{turn}\""),
        );
        let ran = run(&folder, "check a.toml --sheet exercise13");
        (ran.code, ran.out.replace(distance, "N").replace(turn, "WORD"), ran.err)
    };
    assert_eq!(checked("5.001", "wander"), checked("7.001", "pursue"));
}

#[test]
fn the_blank_template_serves_as_the_sheet() {
    let folder = folder(&[(
        "a.toml",
        "members = [\"Ada\"]\n[M1]\nstate_1 = \"wandr\"\nstate_2 = \"Orbit\"\nstate_9 = \"Follow\"\n[M7]\n",
    )]);
    out(&folder, "template moon -o blank.toml");
    let [by_template, by_sheet] =
        ["blank.toml", "moon"].map(|sheet| run(&folder, &format!("check a.toml --sheet {sheet}")));
    assert_eq!(
        (by_template.code, &by_template.out, &by_template.err),
        (1, &by_sheet.out, &by_sheet.err)
    );
    for part in [
        "read as `Wander`",
        "cannot read `state_2 = Orbit`",
        "unknown key `state_9`",
        "unknown task `M7`",
    ] {
        assert!(by_sheet.err.contains(part), "{part}: {}", by_sheet.err);
    }
}

#[test]
fn with_no_sheet_each_key_is_read_for_its_shape() {
    let folder = folder(&[(
        "a.toml",
        "[X]\ndistance = 1,5\npredicted = 1,5\ncohesion_neighbours = 1,5\nposition_7 = \"\"",
    )]);
    let values: Vec<_> = json(&folder, "check a.toml")["answers"]
        .as_array()
        .unwrap()
        .iter()
        .map(|answer| answer["value"].to_string())
        .collect();
    assert_eq!(values, ["1.5", "[1,5]", "[1,5]", "null"]);
    assert!(run(&folder, "check a.toml").err.contains("blank in task X: `position_7`"));
}

#[test]
fn a_file_without_answers_does_not_pass() {
    let folder = folder(&[("a.toml", "[T13.1]\nSee the PDF.")]);
    let ran = run(&folder, "check a.toml");
    assert!(ran.code == 1 && ran.err.contains("holds no answers"), "{}", ran.err);
}

#[test]
fn any_task_id_survives_the_template() {
    let ids = [
        "1",
        "1.1",
        "11",
        "T1.11",
        "T11.1",
        "Aufgabe 2 (b)",
        "a]b # \\\"c\\\"",
        "задача",
        "x = y",
        "-",
        "1, 2",
    ];
    let task = |id: &&str| {
        format!(
            "[[task]]\nid = \"{id}\"\nkind = \"intercept\"\npoints = 1\nagent = {{ position = [0, 0], heading_deg = 30 }}\ntarget = {{ position = [2, 1] }}\n"
        )
    };
    let folder = folder(&[(
        "s.toml",
        &format!(
            "format = 1\nid = \"s\"\ntitle = \"S\"\n{}",
            ids.iter().map(task).collect::<String>()
        ),
    )]);
    out(&folder, "verify s.toml");
    out(&folder, "template s.toml -o blank.toml");
    write(
        &folder,
        "a.toml",
        read(&folder, "blank.toml").replace("\nturn = \"\"", "\nturn = \"right\""),
    );
    assert_eq!(json(&folder, "grade s.toml a.toml")["submissions"][0]["points"], 2.75);
    assert_eq!(
        json(&folder, "check a.toml --sheet blank.toml")["answers"].as_array().unwrap().len(),
        4 * ids.len()
    );
}

#[test]
fn a_comment_changes_no_choice() {
    let folder = folder(&[]);
    let filled = out(&folder, "template moon")
        .replace("state_3 = \"\"", "# \"Orbit\"?\nstate_3 = \"follow\"");
    write(&folder, "a.toml", filled.replace("sheet = \"moon\"", ""));
    let answers = json(&folder, "check a.toml")["answers"].take();
    assert_eq!(
        answers.as_array().unwrap().iter().find(|row| row["key"] == "state_3").unwrap()["value"],
        "Follow"
    );
}

#[test]
fn stray_text_fails_the_check() {
    let folder = folder(&[("a.toml", "[T13.1]\ndistance = \"\"\n5\n")]);
    let ran = run(&folder, "check a.toml --format json");
    let report: serde_json::Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!((ran.code, &report["answers"][0]["status"]), (1, &"stray".into()));
    assert_eq!(report["problems"][0]["code"], "stray_text");
}

#[test]
fn lost_working_is_told_to_student_and_teacher() {
    let sheet =
        crate::engine::sheet_text(&format!("{}\nwithout_working = 0.5", crate::engine::SEEK_FLEE));
    let folder = folder(&[("s.toml", &sheet)]);
    let blank = out(&folder, "template s.toml");
    let outcome = |lines: &str| {
        write(&folder, "a.toml", blank.replace("seek_kinematic = \"\"", lines));
        let problems =
            json(&folder, "grade s.toml a.toml")["submissions"][0]["problem_codes"].to_string();
        (
            run(&folder, "check a.toml").err.contains("shows no working"),
            problems.contains("working_in_comment"),
        )
    };
    assert_eq!(outcome("seek_kinematic = \"2/5 * (3, -4)\""), (false, false));
    assert_eq!(outcome("# Sure about 1 of them.\nseek_kinematic = [1.2, -1.6]"), (true, false));
    assert_eq!(outcome("# so: 2/5 * (3, -4)\nseek_kinematic = [1.2, -1.6]"), (true, true));
    assert_eq!(outcome("seek_kinematic = [1.2, -1.6] # d = (3, -4), scaled"), (true, true));
}

#[test]
fn check_speaks_the_language_of_the_template() {
    let folder = folder(&[]);
    let blank = out(&folder, "template exercise13 --language de");
    write(&folder, "a.toml", blank.replace("difference = \"\"", "difference = \"(1,5; 2)\""));
    let ran = run(&folder, "check a.toml");
    assert!(
        ran.out.contains("Gelesen als") && ran.err.contains("leer in Aufgabe T13.1"),
        "{}",
        ran.err
    );
    assert!(out(&folder, "check a.toml --language en").contains("(1.5, 2)"));
}
