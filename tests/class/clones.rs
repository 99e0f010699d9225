//! Work that is handed in as a Git clone.

use super::*;

const PUNCTUAL: &str = "2027-01-20T12:00:00Z";
const LATE: &str = "2027-02-05T12:00:00Z";
const BLANK: &str = "[A]\nseek_kinematic = \"\"\n";
const WRONG: &str = "[A]\nseek_kinematic = [1.2, -1.6]\nflee_kinematic = [9, 9]\n";
const PDF: &str = "%PDF-1.4\n";

/// The class is Ada's clone.
impl Desk {
    fn with_clone(name: &str, text: &str) -> Self {
        let desk = Self::with(&[("class/ada/README.md", "Hello")]);
        desk.git("init -b main");
        desk.commit(PUNCTUAL, name, text);
        desk
    }

    fn git_on(&self, written: &str, committed: &str, arguments: &str) {
        let mut git = Command::new("git");
        for (name, _) in std::env::vars().filter(|(name, _)| name.starts_with("GIT_")) {
            git.env_remove(name);
        }
        git.envs([("GIT_CONFIG_GLOBAL", "/dev/null"), ("GIT_CONFIG_NOSYSTEM", "1")]);
        git.envs([("GIT_AUTHOR_DATE", written), ("GIT_COMMITTER_DATE", committed)]);
        git.args(["-c", "user.name=Ada", "-c", "user.email=ada@example.org"]);
        let output = git.args(arguments.split(' ')).current_dir(self.path("class/ada")).output();
        assert!(output.unwrap().status.success(), "{arguments}");
    }

    fn git(&self, arguments: &str) {
        self.git_on(PUNCTUAL, PUNCTUAL, arguments);
    }

    fn commit(&self, date: &str, name: &str, text: &str) {
        self.write(&format!("class/ada/{name}"), text);
        self.git("add .");
        self.git_on(date, date, "commit -m Work");
    }

    fn commit_aside(&self, date: &str, name: &str, text: &str) {
        self.git("switch -c theory");
        self.commit(date, name, text);
        self.git("switch main");
    }
}

#[test]
fn a_branch_is_read_as_it_was_when_due_or_extended() {
    let desk = Desk::with_clone("README.md", "Start");
    desk.git("switch -c theory");
    desk.commit(PUNCTUAL, "answers.toml", HALF);
    desk.commit(LATE, "answers.toml", RIGHT);
    desk.git("switch main");

    let ada = &desk.json("class --branch theory")["submissions"][0];
    assert_eq!(ada["points"], 1);
    assert_says(&ada["problems"].to_string(), &["1 late commit"]);
    assert_eq!(desk.totals("class --branch other"), ["ada,0,3"]);
    desk.write("week.marks.toml", "[[adjust]]\nsubmission = \"ada\"\ndue = 2027-02-06T00:00:00Z\n");
    assert_eq!(desk.totals("class --branch theory"), ["ada,2,0"]);
    assert_eq!(desk.names_in("class/ada"), [".git", "README.md"]);
}

#[test]
fn late_commits_that_may_hold_punctual_answers_hold_the_row() {
    for (first, changed, written, row) in [
        (HALF, "answers.toml", PUNCTUAL, "ada,0,3"),
        (BLANK, "answers.toml", LATE, "ada,0,3"),
        (BLANK, "mine.toml", LATE, "ada,0,3"),
        (HALF, "answers.toml", LATE, "ada,1,0"),
        (HALF, "main.rs", PUNCTUAL, "ada,1,0"),
    ] {
        let desk = Desk::with_clone("answers.toml", first);
        desk.write(&format!("class/ada/{changed}"), RIGHT);
        desk.git("add .");
        desk.git_on(written, LATE, "commit -m Work");
        assert_eq!(desk.totals("class"), [row], "{changed}, written {written}");
    }
}

#[test]
fn answers_that_are_only_on_another_branch_hold_the_row() {
    for (name, text) in [("answers.toml", BLANK), ("main.rs", "")] {
        let desk = Desk::with_clone(name, text);
        desk.commit_aside(PUNCTUAL, "answers.toml", RIGHT);
        desk.git("clone . ../../fetched/ada");
        desk.git("clone --bare . ../../bare/ada.git");
        for class in ["class", "class --branch main", "fetched", "bare"] {
            assert_eq!(desk.totals(class), ["ada,0,3"], "{class}");
        }
        let said = desk.run("grade week.toml fetched --format csv").err;
        assert_says(&said, &["ada: held", "ada@origin/theory/answers.toml"]);
        assert_eq!(desk.totals("fetched --branch theory"), ["ada,2,0"]);
    }
}

#[test]
fn other_work_on_another_branch_leaves_what_it_may_improve_to_a_person() {
    let last_week = "sheet = \"last\"\n[A]\nseek_kinematic = [9, 9]\n";
    for (main, date, name, text, row) in [
        (WRONG, PUNCTUAL, "answers.toml", RIGHT, "ada,1,2"),
        (BLANK, PUNCTUAL, "theory.pdf", PDF, "ada,0,3"),
        (HALF, PUNCTUAL, "theory.pdf", PDF, "ada,1,2"),
        (WRONG, LATE, "answers.toml", RIGHT, "ada,1,0"),
        (BLANK, PUNCTUAL, "last.toml", last_week, "ada,0,0"),
        (BLANK, PUNCTUAL, "main.rs", "", "ada,0,0"),
    ] {
        let desk = Desk::with_clone("answers.toml", main);
        desk.commit_aside(date, name, text);
        assert_eq!(desk.totals("class"), [row], "{name} at {date}");
    }
}

#[test]
fn a_branch_that_only_has_an_earlier_draft_raises_no_doubt() {
    let desk = Desk::with_clone("answers.toml", HALF);
    desk.commit_aside(PUNCTUAL, "main.rs", "");
    desk.commit(PUNCTUAL, "answers.toml", WRONG);
    assert_eq!(desk.totals("class"), ["ada,1,0"]);
}

#[test]
fn a_document_in_a_clone_is_unread_work_and_an_asset_is_not() {
    for (name, text, row) in [
        ("theory.pdf", PDF, "ada,1,2"),
        ("docs/theory.pdf", PDF, "ada,1,2"),
        ("docs/photo.jpg", "\0\0\0\0", "ada,1,2"),
        ("Aufgabe2.txt", "It looks ahead.", "ada,1,2"),
        ("assets/moon.png", "\0\0\0\0", "ada,1,0"),
        ("assets/credits.txt", "Drawn by Ada.", "ada,1,0"),
    ] {
        let desk = Desk::with_clone("answers.toml", HALF);
        desk.commit(PUNCTUAL, name, text);
        for class in ["class", "class --branch main"] {
            assert_eq!(desk.totals(class), [row], "{name} in {class}");
        }
    }
    assert_eq!(Desk::with_clone("theory.pdf", PDF).totals("class"), ["ada,0,3"]);
}
