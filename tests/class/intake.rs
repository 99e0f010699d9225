use super::*;

#[test]
fn every_layout_of_a_download_gives_each_submission_a_row() {
    let moodle = ["Ada A_1,2,0", "Bob B_2,1,0"];
    let layouts = [
        (["ada.toml", "bob/answers.toml.txt"], ["ada,2,0", "bob,1,0"]),
        (["week 3/ada/answers.toml", "week 3/bob/x/y.toml"], ["ada,2,0", "bob,1,0"]),
        (["Ada A_1_assignsubmission_file_a.toml", "Bob B_2_assignsubmission_file_a.toml"], moodle),
        (
            ["Ada A_1_assignsubmission_file_/a.toml", "Bob B_2_assignsubmission_file_/a.toml"],
            moodle,
        ),
        (["Ada A_1_assignsubmission_file/a.toml", "Bob B_2_assignsubmission_file/a.toml"], moodle),
        (
            ["Participant_1_assignsubmission_file/a", "Participant_2_assignsubmission_file/a"],
            ["Participant_1,2,0", "Participant_2,1,0"],
        ),
        (
            ["Team 7_93_assignsubmission_file/a.toml", "Team 8_94_assignsubmission_file/a.toml"],
            ["Team 7_93,2,0", "Team 8_94,1,0"],
        ),
        (
            ["aada_12_987_answers.toml", "bbob_LATE_13_988_answers-1.toml"],
            ["aada_12,2,0", "bbob_13,1,0"],
        ),
    ];
    let desk = Desk::with(&[]);
    for ([first, second], rows) in layouts {
        desk.write("all.zip", zipped(&[(first, RIGHT), (second, HALF), ("__MACOSX/._a", "\0")]));
        assert_eq!(desk.totals("all.zip"), rows, "{first}");
    }
}

#[test]
fn a_teams_copies_of_its_own_zip_are_marked_once() {
    let own = zipped(&[("game/Cargo.toml", "[package]"), ("game/theory/answers.toml", RIGHT)]);
    let copies = [
        ("Team 7-Ada A_1_assignsubmission_file_/game.zip", &own),
        ("Team 7-Bob B_2_assignsubmission_file_/game.zip", &own),
    ];
    let desk = Desk::with(&[]);
    desk.write("all.zip", zipped(&copies));
    assert_eq!(desk.totals("all.zip"), ["Team 7-Ada A_1,2,0"]);
}

#[test]
fn a_corrupt_entry_holds_its_row_and_no_other() {
    let mut zip = zipped(&[("ada.toml", RIGHT), ("bob.toml", HALF)]);
    let digit = zip.windows(4).position(|part| part == b"-1.6").unwrap() + 3;
    zip[digit] = b'7';
    let desk = Desk::with(&[]);
    desk.write("all.zip", zip);
    assert_eq!(desk.totals("all.zip"), ["ada,0,3", "bob,1,0"]);
    assert_says(&desk.run("grade week.toml all.zip --format csv").err, &["ada: held"]);
}

#[test]
fn the_answer_file_is_found_among_a_projects_other_files() {
    let headerless = "seek_kinematic = [1.2, -1.6]\nflee_kinematic = [-1.2, 1.6]\n";
    let blank = "sheet = \"week\"\n[A]\nseek_kinematic = \"\"\n";
    let last_week = "sheet = \"last\"\n[A]\nseek_kinematic = [9, 9]\n";
    let answer_files = [
        ("theory/mine.toml", RIGHT),
        ("notes.md", RIGHT),
        ("theory/answers.toml", headerless),
        ("my answers.txt", headerless),
        ("mine.toml", headerless),
    ];
    for (name, answers) in answer_files {
        let desk = Desk::with(&[
            ("class/ada/src/steer.py", "distance = 7\n"),
            ("class/ada/src/make.py", "text = '''\n[A]\ndistance = 8\n'''\n"),
            ("class/ada/handout/week.toml", SHEET),
            ("class/ada/handout/template.toml", blank),
            ("class/ada/last/answers.toml", last_week),
            ("class/ada/first/answers.toml", "sheet = \"first\"\n[Z]\ndistance = 1\n"),
            ("class/ada/settings.toml", "width = 640\n"),
            (&format!("class/ada/{name}"), answers),
        ]);
        assert_eq!(desk.totals("class"), ["ada,2,0"], "{name}");
        assert_eq!(desk.totals("class/ada"), ["ada,2,0"], "{name}");
        // Only a person can tell a logo from a photo of the missing explanation.
        desk.write("class/ada/logo.png", b"\x89PNG");
        assert_eq!(desk.totals("class"), ["ada,2,1"], "{name}");
    }
}

#[test]
fn answers_without_a_header_are_graded_or_held_but_never_passed_over() {
    let headerless = "seek_kinematic = [1.2, -1.6]\n";
    let desk = Desk::with(&[
        ("class/alone/solution.txt", headerless),
        ("class/beside_blank/solution.txt", headerless),
        ("class/beside_blank/answers.toml", "[A]\ndistance = \"\"\n"),
        ("class/beside_filled/answers.toml", headerless),
        ("class/beside_filled/README.md", "[A]\ndistance = 1\n"),
        ("class/beside_prose/answers.toml", "It is 1.2 and then -1.6\n"),
        ("class/beside_prose/notes.txt", headerless),
        ("class/only_code/steer.py", "distance = 5\n"),
    ]);
    let rows =
        ["alone,1,0", "beside_blank,0,3", "beside_filled,0,3", "beside_prose,0,3", "only_code,0,0"];
    assert_eq!(desk.totals("class"), rows);
}

#[test]
fn a_games_settings_do_not_rival_the_answer_file() {
    let desk = Desk::with(&[("c/ada/answers.toml", RIGHT), ("c/ada/camera.toml", "distance = 9")]);
    let ada = &desk.json("c")["submissions"][0];
    assert_eq!(ada["points"], 2);
    assert_says(&ada["problems"].to_string(), &["not graded", "camera.toml"]);
}

#[test]
fn a_class_of_nobody_is_an_error() {
    let desk = Desk::with(&[("class/.DS_Store", "")]);
    assert_says(&desk.refusal("grade week.toml class"), &["class", "no submissions"]);
}

#[test]
fn what_costs_marks_is_listed_before_repairs_are_counted() {
    let desk = Desk::with(&[
        ("class/ada.toml", "[A]\nseek_kinematic: (1.2, -1.6)\n"),
        ("class/bob.toml", "[A]\nspeed = 2\nmy answer is on paper\n"),
        ("class/cy.pdf", "%PDF-1.7"),
    ]);
    let table = desk.run("grade week.toml class").out;
    let places = ["cy: ", "bob: line 2", "bob: line 3", "ada (1)"].map(|part| table.find(part));
    assert!(places[0].is_some() && places.is_sorted(), "{table}");
    assert!(!table.contains("is read as"));
    assert_says(&desk.json("class")["submissions"][0]["problems"].to_string(), &["is read as"]);
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let desk = Desk::with(&[]);
    for at in 0..60 {
        let answers = [RIGHT, HALF, WORDY][at % 3];
        desk.write(
            &format!("class/s{at}.toml"),
            format!("members = [\"M {}\"]\n{answers}", at / 2),
        );
    }
    for format in ["csv", "json", "text"] {
        let outputs = ["1", "7"].map(|threads| {
            let mut command = desk.command(&format!("grade week.toml class --format {format}"));
            command.env("RAYON_NUM_THREADS", threads).output().unwrap()
        });
        assert!(outputs[0].status.success() && outputs[0] == outputs[1], "{format}");
    }
}

#[test]
fn blank_keys_are_pending_beside_unread_work() {
    let beside = |name: &str, text: &str| {
        Desk::with(&[("class/ada/answers.toml", HALF), (&format!("class/ada/{name}"), text)])
    };
    let (prose, pdf) = ("It looks ahead.", "%PDF-1.4\n");
    for (name, text) in [("Aufgabe2.txt", prose), ("scan.pdf", pdf), ("onlinetext.html", prose)] {
        let desk = beside(name, text);
        assert_eq!(desk.totals("class"), ["ada,1,2"], "{name}");
        assert_says(&desk.json("class").to_string(), &[&format!("may be in ada/{name}")]);
    }
    for name in ["README.md", "main.py", "run.log", "log1.txt", "CMakeLists.txt", ".DS_Store"] {
        assert_eq!(beside(name, prose).totals("class"), ["ada,1,0"], "{name}");
    }
    for text in ["", "[A]\nseek_kinematic = \"\"\n", &prose.repeat(5000)] {
        assert_eq!(beside("other.txt", text).totals("class"), ["ada,1,0"]);
    }

    let on_paper =
        format!("{SHEET}[[task]]\nid = \"C\"\nkind = \"manual\"\npoints = 4\ntext = \"Draw.\"\n");
    for (name, text, row) in [("scan.pdf", pdf, "ada,1,4"), ("B.txt", prose, "ada,1,6")] {
        let desk = beside(name, text);
        desk.write("week.toml", &on_paper);
        assert_eq!(desk.totals("class"), [row]);
    }
}
