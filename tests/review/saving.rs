//! Nothing in the marks file is lost: to a hand edit, another reviewer or a kill.

use std::{fs, thread};

use super::client::{Class, EXPLANATION, PROGRAM};

const BY_HAND: &str = r#"# Agreed at the meeting.
format = 1
sheet = 'quiz'

# Generous.
[[mark]]
submission = 's000'
task       = 'a'
key        = 'explanation'
points     = 0.50  # was 1

[[adjust]]
submission = "s001"
points = -1
reason = "Late"
# Ask about the extension.
"#;

#[test]
fn hand_edits_made_meanwhile_are_kept() {
    let class = Class::explaining(&["One.", "Two."]);
    let review = class.review();
    let view = review.view(1, EXPLANATION, false);
    class.write_marks(BY_HAND);
    review.decide(&view, "1").saved();
    let added = "\n[[mark]]\nsubmission = \"s001\"\ntask = \"A\"\nkey = \"explanation\"\n\
        points = 1\nout_of = 1\nanswer = \"Two.\"\n";
    assert_eq!(class.marks(), BY_HAND.to_owned() + added);
}

#[test]
fn undo_restores_a_mark_as_it_was_written() {
    let class = Class::explaining(&["One.", "Two."]);
    class.write_marks(BY_HAND);
    let review = class.review();
    let receipt = review.mark(0, EXPLANATION, "0").saved();
    assert!(class.marks().contains("points     = 0  # was 1\n"), "{}", class.marks());
    review.undo(&receipt).saved();
    assert_eq!(class.marks(), BY_HAND);
}

#[test]
fn comments_outlive_the_marks_that_they_were_on() {
    let fields = r#"submission = "s000", task = "A", key = "explanation""#;
    let inline = format!(
        "# c1\nmark = [ # c2\n{{ {fields}, points = 0 }}, # c3\n# c4\n\
         {{ {fields}, # c5\n points = 1 }},\n# c6\n] # c7\n"
    );
    let fields = fields.replace(", ", "\n");
    let tables = format!(
        "# c1\n[[mark]]\n{fields}\npoints = 0\n# c2\nby = \"AB\" # c3\n\
         # c4\n[[mark]] # c5\n{fields}\npoints = 1 # c6\n# c7"
    );
    for text in [inline, tables] {
        let class = Class::explaining(&["One."]);
        class.write_marks(&text);
        let review = class.review();
        for points in [Some("0.5"), None] {
            review.post("decide", &review.view(0, EXPLANATION, false).decision(points, "")).saved();
            assert_eq!(class.marked("explanation"), [points.map(|_| 0.5)]);
            let marks = class.marks();
            assert!((1..=7).all(|n| marks.matches(&format!("# c{n}")).count() == 1), "{marks}");
        }
    }
}

#[test]
fn an_unreadable_marks_file_stops_the_run_or_the_save_untouched() {
    let class = Class::explaining(&["One.", "Two."]);
    let review = class.review();
    let view = review.view(1, EXPLANATION, false);
    for broken in [BY_HAND.replace("'a'", "'a"), BY_HAND.replace("0.50", "5")] {
        class.write_marks(&broken);
        assert!(class.refusal(&[]).contains("quiz.marks.toml:"));
        let reply = review.decide(&view, "1");
        assert_eq!(reply.status, 503);
        assert!(reply.body.contains("quiz.marks.toml:"), "{}", reply.body);
        assert_eq!(class.marks(), broken);
    }
    class.write_marks(BY_HAND);
    review.decide(&view, "1").saved();
}

#[test]
fn a_folder_that_is_missing_stops_the_run() {
    let said = Class::explaining(&["One."]).refusal(&["--marks", "nowhere/marks.toml"]);
    assert!(said.contains("cannot save marks there"), "{said}");
}

#[test]
fn a_decision_or_undo_on_an_outdated_view_is_refused() {
    let class = Class::explaining(&["One.", "One."]);
    let (first, second) = (class.review(), class.review());
    let (other_tab, other_process) =
        (first.view(0, EXPLANATION, false), second.view(0, EXPLANATION, false));
    let receipt = first.decide(&first.view(1, EXPLANATION, true), "1").saved();
    assert_eq!(first.decide(&other_tab, "0").status, 409);
    assert_eq!(second.decide(&other_process, "0").status, 409);
    assert_eq!(class.marked("explanation"), [None, Some(1.0)]);
    second.mark(1, EXPLANATION, "0.5").saved();
    assert_eq!(first.undo(&receipt).status, 409);
    assert_eq!(class.marked("explanation"), [None, Some(0.5)]);
}

#[test]
fn reviewers_who_save_at_once_lose_nothing() {
    let class = Class::explaining(&["One."; 30]);
    thread::scope(|scope| {
        for (turn, points) in ["0", "1", "2"].into_iter().enumerate() {
            let review = class.review();
            scope.spawn(move || {
                for submission in (turn..30).step_by(3) {
                    review.mark(submission, PROGRAM, points).saved();
                }
            });
        }
    });
    assert_eq!(class.marked("mark"), [Some(0.0), Some(1.0), Some(2.0)].repeat(10));
}

#[test]
fn a_kill_during_a_save_leaves_all_of_the_decision_or_none() {
    const EQUAL: usize = 40;
    let class = Class::explaining(&["One."; EQUAL]);
    // Megabytes to write, so that the kill comes while they are being written.
    let comment = "Well put. ".repeat(5000);
    for points in ["1", "0.5", "0.25"] {
        class.write_marks("# Begun.\n");
        class.review().mark(0, EXPLANATION, "0").saved();
        let mut review = class.review();
        let decision = review.view(0, EXPLANATION, false).decision(Some(points), &comment);
        let on_disk = || {
            let files = fs::read_dir(class.path("")).unwrap().count();
            (files, fs::metadata(class.path("quiz.marks.toml")).unwrap().len())
        };
        let before = on_disk();
        let request = format!("POST {}decide", review.base);
        let waiting = review.send(&request, &review.own_host(), &decision.to_string());
        waiting.set_nonblocking(true).unwrap();
        while on_disk() == before && waiting.peek(&mut [0]).is_err() {
            thread::yield_now();
        }
        review.process.kill().unwrap();
        review.process.wait().unwrap();
        assert_ne!(on_disk(), before, "the save never began");

        let marked = class.marked("explanation");
        assert!(marked == [Some(0.0); EQUAL] || marked == [points.parse().ok(); EQUAL]);
        assert!(class.marks().contains("# Begun."));
    }
    // The lock died with its process.
    class.review().mark(0, PROGRAM, "2").saved();
}

#[test]
fn marks_kept_among_the_submissions_are_no_submission() {
    let class = Class::explaining(&["One."]);
    let options = ["--marks", "class/marks.toml"];
    class.review_with(&options).mark(0, EXPLANATION, "1").saved();
    assert_eq!(class.review_with(&options).get("submission?number=1").status, 404);
}
