//! The library's types say what the commands' JSON says.

use serde_json::{Value, json};
use steersheet::{Problem, Severity, Sheet, Status, Verdict};

use crate::support::program::{ROOT, folder, read, run};

fn fixtures() -> String {
    format!("{ROOT}/tests/cli/fixtures/release-0.1")
}

fn stored_sheet() -> Sheet {
    Sheet::load(format!("{}/sheet.toml", fixtures())).unwrap()
}

fn json_of(command: &str) -> Value {
    serde_json::from_str(&run(fixtures(), &format!("{command} --format json")).out).unwrap()
}

#[track_caller]
fn assert_same(problems: &[Problem], listed: &Value) {
    let typed = problems.iter().map(|it| json!([it.code, it.line, it.message, it.hints]));
    let listed = listed.as_array().unwrap().iter();
    let listed = listed.map(|it| json!([it["code"], it["line"], it["message"], it["hints"]]));
    assert!(!problems.is_empty());
    assert_eq!(typed.collect::<Vec<_>>(), listed.collect::<Vec<_>>());
}

#[test]
fn grading_with_marks_and_variants_agrees_with_the_command() {
    let sheet = stored_sheet().with_marks(format!("{}/sheet.marks.toml", fixtures())).unwrap();
    let graded = sheet.grade("blue", read(fixtures(), "class/blue.toml").as_bytes());
    let row = json_of("grade sheet.toml class")["submissions"][0].take();
    assert_eq!((graded.points(), graded.pending()), (4.0 / 3.0, 4.5));
    assert_eq!(graded.members(), ["Cy Placeholder"]);
    let codes: Vec<_> = graded.problems().iter().map(|problem| problem.code).collect();
    assert_eq!(json!(codes), row["problem_codes"]);
    assert_eq!(graded.answers().len(), 18);
    for (marked, listed) in graded.answers().iter().zip(row["answers"].as_array().unwrap()) {
        let typed = json!([marked.answer.key, marked.verdict.name(), marked.mistake]);
        assert_eq!(typed, json!([listed["key"], listed["verdict"], listed["mistake"]]));
        assert_eq!(Some(marked.points), listed["points"].as_f64());
    }
    let by_hand = graded.answers().into_iter().find(|it| it.verdict == Verdict::Marked).unwrap();
    assert_eq!(by_hand.comment.as_deref(), Some("It is not about speed."));
    assert!(format!("{sheet:?} {graded:?} {:?}", graded.feedback()).contains("FollowThrough"));
}

#[test]
fn check_and_verify_agree_with_the_commands() {
    let sheet = stored_sheet();
    assert_same(&sheet.verify(), &json_of("verify sheet.toml")["problems"]);
    let checked = sheet.check("blue.toml", read(fixtures(), "class/blue.toml").as_bytes());
    assert_same(
        &checked.problems,
        &json_of("check class/blue.toml --sheet sheet.toml")["problems"],
    );
    let status = |key: &str| &checked.answers.iter().find(|it| it.key == key).unwrap().status;
    assert_eq!([status("evade"), status("turn")], [&Status::Unreadable, &Status::Blank]);
    assert!(checked.has_errors());
}

#[test]
fn a_faulty_marks_file_is_an_error_with_a_line() {
    let error = stored_sheet().with_marks_text("format = 1\nsheet = \"stored\"\nmarc = 1");
    let [problem] = &error.unwrap_err().problems()[..] else { panic!("one fault, one problem") };
    assert_eq!((problem.severity, problem.code), (Severity::Error, "unknown_field"));
    assert!(problem.to_string().starts_with("marks:3: unknown field `marc`"), "{problem}");
}

#[test]
fn a_file_that_is_no_text_is_named_in_the_language_of_the_sheet() {
    let german = format!("language = \"de\"\n{}", super::sheet_text(super::SEEK_FLEE));
    let checked = Sheet::parse(&german).unwrap().check("scan.pdf", b"%PDF-1.7");
    let said = "das ist kein reiner Text, sondern eine PDF-Datei";
    assert_eq!((checked.problems[0].code, &*checked.problems[0].message), ("not_plain_text", said));

    let folder = folder(&[("scan.pdf", "%PDF-1.7"), ("blatt.toml", &german)]);
    for options in ["--sheet blatt.toml", "--language de"] {
        let ran = run(&folder, &format!("check scan.pdf {options}"));
        assert!(ran.code == 1 && ran.err.contains(said), "{}", ran.err);
    }
}
