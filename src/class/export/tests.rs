use std::io::Cursor;

use super::*;
use crate::class::{Account, Lms};

fn file(text: &str) -> tempfile::NamedTempFile {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    file
}

fn graded(platform: Platform, name: &str, number: &str, points: f64) -> Graded {
    let accounts = vec![Account { name: name.into(), number: number.into() }];
    let lms = Some(Lms { platform, accounts, team: None, late: false });
    let who = Identity { id: format!("{name}_{number}"), lms, ..Identity::default() };
    Graded { who, points, pending: false, feedback: "a < b".into() }
}

#[test]
fn a_group_id_never_reaches_the_participant_with_that_number() {
    let worksheet = |grade: &str, comment: &str| {
        format!(
            "\u{feff}ID,\"Vollständiger Name\",Gruppe,Bewertung,Bestwertung,Feedback als Kommentar\n\
             Teilnehmer/in1,Ada A,Team 7,{grade},\"10,00\",{comment}\n\
             Teilnehmer/in2,Bob B,Team 7,{grade},\"10,00\",{comment}\n\
             Teilnehmer/in93,\"Cy C\",Team 8,,\"10,00\",keep\n\
             Teilnehmer/in4,Di D,,,\"10,00\",keep\n"
        )
    };
    let all = [
        graded(Platform::Moodle, "Team 7", "93", 3.75),
        Graded { pending: true, ..graded(Platform::Moodle, "Di D", "4", 1.0) },
        graded(Platform::Moodle, "Ed E", "5", 1.0),
    ];
    let columns = moodle::Columns::default();
    let filled = moodle::fill(file(&worksheet("", "")).path(), &columns, &all, 5.0).unwrap();
    assert_eq!(str::from_utf8(&filled.bytes).unwrap(), worksheet("\"7,5\"", "\"a &lt; b\""));
    assert_eq!(filled.pending, ["Di D_4"]);
    assert_eq!(filled.unmatched_rows, ["Cy C (93)"]);
    assert_eq!(filled.unmatched_submissions, ["Ed E_5"]);
    assert!(filled.notes[0].contains("scaled to 10"));

    let zip = moodle::feedback_zip(&filled.recipients, "feedback.pdf", |_| Ok(vec![1])).unwrap();
    let zip = zip::ZipArchive::new(Cursor::new(zip)).unwrap();
    let names: Vec<_> = zip.file_names().map(Result::unwrap).collect();
    let expected =
        ["Ada A_1", "Bob B_2"].map(|n| format!("{n}_assignsubmission_file_/feedback.pdf"));
    assert_eq!(names, expected);
}

#[test]
fn blind_marking_matches_by_number_and_a_bonus_is_capped() {
    let worksheet = file("Identifier,Grade,Maximum Grade\nParticipant 7,,5.00\n");
    let all = [graded(Platform::Moodle, "Participant", "7", 6.0)];
    let filled = moodle::fill(worksheet.path(), &Default::default(), &all, 5.0).unwrap();
    assert!(filled.bytes.ends_with(b"Participant 7,5,5.00\n"));
}

#[test]
fn canvas_is_filled_in_by_id() {
    let gradebook = |grade: &str| {
        format!(
            "Student,ID,Exercise 12 (1),Exercise 13 (2)\n    Points Possible,,3,5.00\n\
             \"Example, Ada\",1234,2,{grade}\n\"Example, Ada\",1235,1,\n"
        )
    };
    let (blank, all) =
        (file(&gradebook("")), [graded(Platform::Canvas, "exampleada", "1234", 4.5)]);
    let filled = canvas::fill(blank.path(), Some("exercise 13"), &all, 5.0).unwrap();
    assert_eq!(filled.bytes, gradebook("4.5").as_bytes());
    assert!(
        canvas::fill(blank.path(), None, &all, 5.0).unwrap_err().to_string().contains("--column")
    );
}
