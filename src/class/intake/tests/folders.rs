use super::*;

#[test]
fn every_child_gets_a_row_or_a_mention() {
    let root = folder(&[
        ("ada.toml", "x = 1"),
        ("bob.toml.txt", "x = 2"),
        ("cy/deep/down/mine.txt", "x = 3"),
        ("cy/answers.toml", BLANK),
        ("cy/Cargo.toml", "x = 9"),
        ("cy/target/answers.toml", "x = 9"),
        ("cy/answers.toml~", "x = 9"),
        ("di.v2/src/main.rs", "fn main() {}"),
        ("ed.pdf", "%PDF-1.7"),
        ("flo.txt", "one"),
        ("Jo\u{308}rg.toml", "x = 4"),
        ("README.md", "Hello"),
        ("week.marks.toml", "x = 9"),
        ("sheet.toml", "x = 9"),
        ("._ada.toml", "\0"),
    ]);
    let not_submissions = vec![root.path().join("cy/../sheet.toml")];
    let class = find(&[root.path().into()], &Intake { not_submissions, ..Intake::default() });
    let class = class.unwrap();
    let expected =
        ["Jörg: 4", "ada: 1", "bob: 2", "cy: 3", "di.v2: nothing", "ed: held", "flo: other one"];
    assert_eq!(rows(&class), expected);
    for skipped in ["README.md", "week.marks.toml", "sheet.toml"] {
        assert!(class.notes[0].english().contains(skipped));
    }
    assert!(class.hand_ins[3].open(read).source.ends_with("mine.txt"));
}

#[test]
fn a_lone_answer_file_is_named_after_its_folder() {
    let root = folder(&[
        ("team07/answers.toml", "x = 1"),
        ("team07/src/main.rs", ""),
        ("team08/answers.toml.txt", "x = 2"),
    ]);
    for path in ["team07", "team07/answers.toml", "team07/src/.."] {
        assert_eq!(rows(&found(root.path(), &[path])), ["team07: 1"]);
    }
    let both = found(root.path(), &["team08/answers.toml.txt", "team07", "team07/"]);
    assert_eq!(rows(&both), ["team07: 1", "team08: 2"]);
}

#[test]
fn a_template_beside_the_submissions_does_not_hide_them() {
    let root = folder(&[("answers.toml", BLANK), ("ada/answers.toml", "x = 1")]);
    assert_eq!(rows(&found(root.path(), &[""])), ["ada: 1", "answers: blank"]);
}

#[test]
fn doubt_about_which_file_counts_holds_the_row() {
    let root = folder(&[
        ("copies/a.toml", "x = 1\n"),
        ("copies/b.toml", "x = 1\r\n"),
        ("copies/working.pdf", "%PDF-1.7"),
        ("only_backup/answers.toml", BLANK),
        ("only_backup/answers.toml.bak", "x = 1"),
        ("scan/answers.toml", BLANK),
        ("scan/scan.pdf", "%PDF-1.7"),
        ("two/a.toml", "x = 1"),
        ("two/b.toml", "x = 2"),
        ("wordy/answers.toml", BLANK),
        ("wordy/my answers.txt", "one"),
    ]);
    let class = found(root.path(), &[""]);
    assert_eq!(rows(&class)[0], "copies: 1");
    assert!(class.hand_ins[0].open(read).problems[0].english().contains("working.pdf"));
    let causes = ["backup", "PDF", "b.toml", "my answers.txt"];
    class.hand_ins[1..].iter().zip(causes).for_each(|(hand_in, cause)| assert_held(hand_in, cause));
}

#[test]
fn two_with_one_id_are_both_kept_in_any_order() {
    let root =
        folder(&[("a/ada.toml", "x = 1"), ("b/ada.toml", "x = 2"), ("b/ada (2).toml", "x = 3")]);
    for paths in [["a", "b"], ["b", "a"]] {
        let class = found(root.path(), &paths);
        assert_eq!(rows(&class), ["ada: 1", "ada (2): 3", "ada (3): 2"]);
        assert!(class.notes[0].english().contains("duplicate id `ada`"));
    }
}

#[test]
fn a_file_over_the_limit_costs_only_its_own_row() {
    let root = folder(&[("ada.toml", "x = 1".into()), ("big.toml", "#".repeat((1 << 20) + 1))]);
    let class = found(root.path(), &[""]);
    assert_eq!(rows(&class)[0], "ada: 1");
    assert_held(&class.hand_ins[1], "1 MiB");
}

#[test]
fn an_empty_or_missing_class_is_an_error() {
    let root = folder(&[("README", "")]);
    for (path, cause) in [("", "no submissions"), ("absent", "no such file")] {
        let error = find(&[root.path().join(path)], &Intake::default()).err().unwrap();
        assert!(error.to_string().contains(cause));
    }
}

#[cfg(unix)]
#[test]
fn links_and_pipes_are_reported_and_not_opened() {
    let root = folder(&[("key.toml", "x = 1"), ("class/ada.toml", "x = 2")]);
    std::os::unix::fs::symlink("../key.toml", root.path().join("class/link.toml")).unwrap();
    let pipe = root.path().join("class/pipe.toml");
    assert!(std::process::Command::new("mkfifo").arg(pipe).status().unwrap().success());
    for paths in [&["class"][..], &["class/ada.toml", "class/link.toml", "class/pipe.toml"]] {
        let class = found(root.path(), paths);
        assert_held(&class.hand_ins[1], "link");
        assert_held(&class.hand_ins[2], "pipe or device");
    }
}

#[test]
fn lfs_pointers_and_other_archives_are_held() {
    let pointer = "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 9\n";
    let root = folder(&[("ada/answers.toml", pointer), ("bob.7z", "7z"), ("cy/work.tar.gz", "")]);
    let class = found(root.path(), &[""]);
    for (hand_in, cause) in class.hand_ins.iter().zip(["Git LFS", "unpack it", "unpack it"]) {
        assert_held(hand_in, cause);
    }
    let error = find(&[root.path().join("bob.7z")], &Intake::default()).err().unwrap();
    assert!(error.to_string().contains("unpack it"));
}

#[test]
fn long_texts_are_parsed_only_if_there_is_no_answer_file() {
    let long = format!("x = 7{}", " ".repeat(100_000));
    let root = folder(&[("ada/a.log", &*long), ("ada/z.toml", "x = 1"), ("bob/a.log", &long)]);
    let class = found(root.path(), &[""]);
    assert_eq!(rows(&class), ["ada: 1", "bob: 7"]);
    class.hand_ins[0].open(|text| {
        assert_eq!(text, "x = 1");
        read(text)
    });
}
