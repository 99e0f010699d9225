//! What feedback and the report say of a mark, an answer and a mistake.

use tempfile::TempDir;

use super::{folder, out, read, write};

const SHEET: &str = "format = 1\nid = 's'\ntitle = 's'\n[[task]]\nid = 'T'\nkind = 'seek_flee'
    points = 2\nask = ['distance', 'seek_kinematic']\nmax_speed = 2\nmax_acceleration = 0.5
    agent = { position = [5, 6] }\ntarget = { position = [8, 2] }";

fn handed_in(name: &str, content: &[u8]) -> TempDir {
    let folder = folder(&[("s.toml", SHEET)]);
    write(&folder, &format!("class/{name}"), content);
    folder
}

/// On one line, after the teacher gave the scored key these points.
fn feedback(folder: &TempDir, points: Option<u8>) -> String {
    if let Some(points) = points {
        let mark = "format = 1\nsheet = 's'\n[[mark]]\nsubmission = 'ada'\ntask = 'T'";
        write(folder, "s.marks.toml", format!("{mark}\nkey = 'seek_kinematic'\npoints = {points}"));
    }
    out(folder, "grade s.toml class").split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn full_points_end_all_talk_of_what_went_wrong() {
    let cases: [(&str, &[u8], &str); 3] = [
        ("ada.toml", b"[T]\ndistance = '25'\nseek_kinematic = '(9, 9)'", "first step that"),
        ("ada.toml", b"[T]\ndistance = '5'\nmy result is (1.2, -1.6)", "is not marked"),
        ("ada.jpg", b"\xff\xd8\xff\xe0\0\x10JFIF\0\x01\x01\0\0\x01\0\x01\0\0", "text editor"),
    ];
    for (name, content, phrase) in cases {
        let folder = handed_in(name, content);
        let before = feedback(&folder, None);
        assert!(before.contains(phrase), "{before}");
        let after = feedback(&folder, Some(2));
        assert!(after.contains("2 of 2 points"), "{after}");
        assert!(!after.contains(phrase) && !after.contains("not marked"), "{after}");
    }
}

#[test]
fn an_unreadable_answer_that_lost_points_keeps_its_reason() {
    let folder = handed_in("ada.toml", b"[T]\nseek_kinematic = '(1.2, oops)'");
    let said = feedback(&folder, Some(1));
    assert!(said.contains("`oops` is not a number"), "{said}");
    assert!(!said.contains("first step that"), "{said}");
}

#[test]
fn a_vector_from_the_answer_page_is_shown_once() {
    let folder = handed_in("ada.toml", b"[T]\nseek_kinematic = '(1.2; -1.6)'");
    for (language, shown) in [("en", "(1.2, −1.6)"), ("de", "(1,2; −1,6)")] {
        let said = out(&folder, &format!("grade s.toml class --language {language}"));
        assert!(said.contains(shown) && !said.contains("(1.2; -1.6)"), "{said}");
    }
}

#[test]
fn the_report_names_each_step_at_which_a_mistake_first_shows() {
    let folder = folder(&[
        ("class/ada.toml", "[T13.1]\ndifference = '(-3, 4)'\ndirection = '(-0.6, 0.8)'"),
        ("class/bo.toml", "[T13.1]\ndirection = '(-0.6, 0.8)'"),
    ]);
    out(&folder, "grade exercise13 class --out out");
    let report = read(&folder, "out/report.html");
    assert!(report.contains("at Difference and Unit direction, made by 2 submissions"), "{report}");
}
