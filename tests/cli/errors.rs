//! Bad input gets its place, cause and remedy, and no file is lost.

use std::process::Stdio;

use insta::assert_snapshot;

use super::{ROOT, command, folder, out, read, run};

#[test]
fn each_bad_sheet() {
    let bad = format!("{ROOT}/tests/cli/bad-sheets");
    let names: Vec<String> = std::fs::read_dir(&bad)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    assert!(!names.is_empty());
    for name in names {
        let ran = run(&bad, &format!("solve {name}"));
        assert_eq!((ran.code, ran.out.as_str()), (1, ""), "{name}");
        assert_eq!(run(&bad, &format!("verify {name}")).code, 1, "{name}");
        assert_snapshot!(name.trim_end_matches(".toml"), ran.err);
    }
}

#[test]
fn bad_arguments() {
    let folder = folder(&[("scan.pdf", "%PDF-1.7")]);
    let mut transcript = String::new();
    for (arguments, code) in [
        ("solve missing.toml", 1),
        ("solve exercise31", 1),
        ("solve exercise13 --task T13.4", 1),
        ("solve scan.pdf", 1),
        ("solve moon -o nowhere/moon.txt", 1),
        ("solve moon --variant team01", 1),
        ("solve moon --format csv", 2),
        ("grade moon missing", 1),
        ("check scan.pdf", 1),
        ("calc intercept --agent 0,0 --max-speed 2", 2),
        ("calc seek_flee --agent 5 --target 8,2 --max-speed -2 --max-acceleration x", 1),
    ] {
        let ran = run(&folder, arguments);
        assert_eq!((ran.code, ran.out.as_str()), (code, ""), "{arguments}");
        transcript += &format!("$ steersheet {arguments}\n{}\n", ran.err);
    }
    assert_snapshot!(transcript);
}

#[test]
fn no_output_replaces_an_input_or_filled_in_answers() {
    let answers = "[T13.1]\ndistance = 5\n";
    let folder = folder(&[("class/ada.toml", answers), ("mine.marks.toml", "format = 1\n")]);
    out(&folder, "new mine.toml");
    let sheet = read(&folder, "mine.toml");
    for arguments in [
        "new mine.toml",
        "solve mine.toml -o ./mine.toml",
        "template mine.toml --force -o mine.toml",
        "worksheet mine.toml -o mine.marks.toml",
        "template mine.toml -o class/ada.toml",
        "grade mine.toml class -o class/ada.toml",
        "check class/ada.toml -o class/../class/ada.toml",
    ] {
        assert_eq!(run(&folder, arguments).code, 1, "{arguments}");
    }
    assert_eq!(
        [
            read(&folder, "mine.toml"),
            read(&folder, "class/ada.toml"),
            read(&folder, "mine.marks.toml")
        ],
        [&sheet, answers, "format = 1\n"]
    );
}

#[test]
fn a_new_sheet_has_its_own_id_and_verifies_like_the_built_in_one() {
    let listed = super::json(ROOT, "list");
    for sheet in listed["sheets"].as_array().unwrap() {
        let (folder, name) = (folder(&[]), sheet["id"].as_str().unwrap());
        out(&folder, &format!("new week3.toml --from {name}"));
        let report = super::json(&folder, "verify week3.toml");
        assert_eq!((&report["sheet"], &report["errors"]), (&"week3".into(), &0.into()), "{name}");
        assert_eq!(report["warnings"], super::json(ROOT, &format!("verify {name}"))["warnings"]);
        assert!(read(&folder, "week3.toml").contains("\nnear_miss = \"review\""), "{name}");
    }
}

#[test]
fn a_copy_of_a_copy_has_one_guide_and_leaves_near_misses_to_a_person() {
    let folder = folder(&[("old.toml", &read(ROOT, "tests/cli/fixtures/week.toml"))]);
    out(&folder, "new first.toml --from old.toml");
    out(&folder, "new second.toml --from first.toml");
    let first = read(&folder, "first.toml");
    assert!(first.contains("\nid = \"first\"\nnear_miss = \"review\"\n"), "{first}");
    assert_eq!(read(&folder, "second.toml"), first.replace("\"first\"", "\"second\""));
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let long = "calc trajectory --agent 0,0 --acceleration 0,1 --max-speed 9 --dt 0.1 --steps 1000 --format json";
    let mut child =
        command(ROOT, long).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn completions_know_the_commands() {
    assert!(out(ROOT, "completions bash").contains("worksheet"));
}
