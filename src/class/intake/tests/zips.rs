use rayon::prelude::*;

use super::*;
use crate::class::origin::{Account, Origin};

/// The same rows must come from the zip, from the zip with a wrapping folder, and unpacked.
#[track_caller]
fn assert_layout(files: &[(&str, &str)], expected: &[&str]) -> Found {
    let names: Vec<String> = files.iter().map(|(name, _)| format!("class/{name}")).collect();
    let wrapped: Vec<_> = names.iter().zip(files).map(|(name, f)| (name.as_str(), f.1)).collect();
    let zips = folder(&[("flat.zip", zipped(files)), ("wrapped.zip", zipped(&wrapped))]);
    assert_eq!(rows(&found(folder(files).path(), &[""])), expected);
    assert_eq!(rows(&found(zips.path(), &["wrapped.zip"])), expected);
    let class = found(zips.path(), &["flat.zip"]);
    assert_eq!(rows(&class), expected);
    class
}

fn class_of(zip: Vec<u8>) -> Found {
    found(folder(&[("class.zip", zip)]).path(), &["class.zip"])
}

fn replace_bytes(bytes: &mut [u8], old: &[u8], new: &[u8]) {
    while let Some(at) = bytes.windows(old.len()).position(|window| window == old) {
        bytes[at..at + old.len()].copy_from_slice(new);
    }
}

#[test]
fn plain_zip() {
    let files =
        [("ada.toml", "x = 1"), ("bob/answers.toml", "x = 2"), ("__MACOSX/._ada.toml", "x = 9")];
    assert_layout(&files, &["ada: 1", "bob: 2"]);
}

#[test]
fn moodle_for_individuals() {
    for joint in ["file_", "file_/", "file/"] {
        let name = |who: &str, file: &str| format!("{who}_assignsubmission_{joint}{file}");
        let files = [
            (&*name("Ada Example_4711", "answers.toml"), "x = 1"),
            (&*name("Ada Example_4711", "my_notes.md"), "Hello"),
            (&*name("Anna-Lena B_12", "answers.toml"), "x = 2"),
            (&*name("Anna-Maria C_13", "answers.toml"), "x = 2"),
            (&*name("Participant_14", "answers.toml"), "x = 3"),
            ("Typist_15_assignsubmission_onlinetext_/onlinetext.html", "<p>x = 4</p>"),
        ];
        let expected = [
            "Ada Example_4711: 1",
            "Anna-Lena B_12: 2",
            "Anna-Maria C_13: 2",
            "Participant_14: 3",
            "Typist_15: 4",
        ];
        let accounts = vec![Account { name: "Ada Example".into(), number: "4711".into() }];
        let origin = assert_layout(&files, &expected).hand_ins.remove(0).origin;
        assert_eq!(origin, Origin::Moodle { accounts, group: None });
    }
}

#[test]
fn moodle_for_teams() {
    let files = [
        ("Team 7-Ada Example_1_assignsubmission_file_/answers.toml", "x = 1"),
        ("Team 7-Jo-Ann Sample_2_assignsubmission_file_/answers.toml", "x = 1"),
        ("Team 8-Bob_3_assignsubmission_file_/answers.toml", "x = 1"),
        ("Team 8-Cy_4_assignsubmission_file_/answers.toml", "x = 2"),
        ("Team 9_93_assignsubmission_file/answers.toml", "x = 3"),
    ];
    let expected = ["Team 7-Ada Example_1: 1", "Team 8-Bob_3: 1", "Team 8-Cy_4: 2", "Team 9_93: 3"];
    let class = assert_layout(&files, &expected);
    for (hand_in, (name, copies)) in class.hand_ins.iter().zip([("Team 7", 2), ("Team 8", 1)]) {
        let Origin::Moodle { accounts, group } = &hand_in.origin else { panic!("not Moodle's") };
        assert_eq!((group.as_deref(), accounts.len()), (Some(name), copies));
    }
    assert!(class.notes[0].english().contains("`Team 8` differ"));
}

#[test]
fn canvas() {
    let files = [
        ("exampleada_1234_98765_answers.toml", "x = 1"),
        ("exampleada_1234_98766_main.rs", "fn main() {}"),
        ("samplebob_LATE_77_98767_answers-1.toml", "x = 2"),
        ("team_07_2027_final.toml", "x = 3"),
    ];
    let expected = ["exampleada_1234: 1", "samplebob_77: 2", "team_07_2027_final: 3"];
    let class = assert_layout(&files, &expected);
    assert!(class.hand_ins[1].open(read).problems[0].english().contains("late"));
}

#[test]
fn a_students_own_zip_is_read_in_place() {
    let own = zipped(&[("project\\answers.toml", "x = 1"), ("project/password/a.rs", "")]);
    let class = class_of(zipped(&[("Ada_1_assignsubmission_file/work.zip", &own)]));
    assert_eq!(rows(&class), ["Ada_1: 1"]);
    let flat = zipped(&[("answers.toml", "x = 2")]);
    let root = folder(&[("ada.zip", own), ("bob.zip", flat)]);
    assert_eq!(rows(&found(root.path(), &["ada.zip", "bob.zip"])), ["ada: 1", "bob: 2"]);
    assert_eq!(rows(&found(root.path(), &["bob.zip"])), ["bob: 2"]);
}

#[test]
fn damage_costs_only_its_own_row() {
    let files = [("ada.toml", "x = 1"), ("bob.toml", "x = 2222"), ("cy.zip", "PK\x03\x04 cut")];
    let mut zip = zip_with(zip::CompressionMethod::Stored, &files);
    replace_bytes(&mut zip, b"2222", b"3333");
    let class = class_of(zip.clone());
    assert_eq!(rows(&class), ["ada: 1", "bob: held", "cy: held"]);
    assert_held(&class.hand_ins[1], "damaged");
    let root = folder(&[("cut.zip", &zip[..60])]);
    let error = find(&[root.path().join("cut.zip")], &Intake::default()).err().unwrap();
    assert!(error.to_string().contains("damaged"));
}

#[test]
fn odd_names_lose_nobody() {
    let files =
        [("J?rg.toml", "x = 1"), ("../../up.toml", "x = 2"), ("tw1n", "x = 3"), ("tw2n", "x = 4")];
    let mut zip = zipped(&files);
    replace_bytes(&mut zip, b"J?rg", b"J\x94rg");
    replace_bytes(&mut zip, b"tw2n", b"tw1n");
    assert_eq!(rows(&class_of(zip)), ["Jörg: 1", "tw1n: held", "up: 2"]);
}

#[test]
fn bombs_are_refused() {
    let nested = (0..5).fold(zipped(&[("a.toml", "x = 1")]), |zip, _| zipped(&[("in.zip", zip)]));
    let class = class_of(zipped(&[("deep.zip", nested), ("wide.toml", vec![b' '; 3 << 20])]));
    assert_held(&class.hand_ins[0], "levels of zips");
    assert_held(&class.hand_ins[1], "1 MiB");
}

#[test]
fn many_threads_read_one_zip() {
    let files: Vec<_> = (0..300).map(|n| (format!("{n}.toml"), format!("x = {n}"))).collect();
    let files: Vec<_> = files.iter().map(|(name, text)| (name.as_str(), text)).collect();
    let class = class_of(zipped(&files));
    let own = |h: &&HandIn| h.open(read).content == Content::Answers(h.id.clone());
    assert_eq!(class.hand_ins.par_iter().filter(own).count(), 300);
}

/// A deflated stream with no long repeats is the same in Deflate64, so only the method is changed.
#[test]
fn deflate64_is_read() {
    let mut zip = zipped(&[("ada.toml", "x = 1"), ("bob.toml", "x = 2")]);
    for (header, method) in [(b"PK\x03\x04", 8), (b"PK\x01\x02", 10)] {
        for at in 0..zip.len() {
            if zip[at..].starts_with(header) {
                assert_eq!(std::mem::replace(&mut zip[at + method], 9), 8);
            }
        }
    }
    assert_eq!(rows(&class_of(zip)), ["ada: 1", "bob: 2"]);
}
