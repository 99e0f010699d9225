use std::process::Command;

use jiff::Timestamp;

use super::*;

fn git_on(day: u8, folder: &Path, arguments: &str) {
    let date = format!("2027-01-{day:02}T12:00:00Z");
    let output = Command::new("git")
        .current_dir(folder)
        .env_clear()
        .envs(std::env::vars().filter(|(name, _)| !name.starts_with("GIT_")))
        .envs([("GIT_CONFIG_GLOBAL", "/dev/null"), ("GIT_CONFIG_NOSYSTEM", "1")])
        .envs([("GIT_COMMITTER_DATE", &date), ("GIT_AUTHOR_DATE", &date)])
        .args(["-c", "user.name=Ada", "-c", "user.email=ada@example.org"])
        .args(arguments.split(' '))
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
}

fn git(folder: &Path, arguments: &str) {
    git_on(1, folder, arguments);
}

fn commit(clone: &Path, day: u8, text: &str) {
    fs::write(clone.join("answers.toml"), text).unwrap();
    git(clone, "add .");
    git_on(day, clone, "commit -m Answer");
}

/// `ada` has the template on `main`, checked out, and on `work` the answers 10 and 20, committed
/// on those days.
fn class() -> TempDir {
    let root = folder(&[("ada/README.md", "Hello")]);
    let clone = root.path().join("ada");
    git(&clone, "init -b main");
    commit(&clone, 1, BLANK);
    git(&clone, "switch -c work");
    commit(&clone, 10, "x = 10");
    commit(&clone, 20, "x = 20");
    git(&clone, "switch main");
    root
}

fn noon(day: u8) -> Timestamp {
    format!("2027-01-{day:02}T12:00:00Z").parse().unwrap()
}

fn on(branch: &str) -> Intake {
    Intake { branch: Some(branch.into()), ..Intake::default() }
}

fn only(path: PathBuf, intake: &Intake) -> HandIn {
    let mut class = find(&[path], intake).unwrap();
    assert_eq!(class.hand_ins.len(), 1);
    class.hand_ins.remove(0)
}

#[track_caller]
fn assert_reads(hand_in: &HandIn, answer: &str) -> String {
    let opened = hand_in.open(read);
    assert_eq!(opened.content, Content::Answers(answer.into()));
    opened.problems.iter().map(Message::english).collect()
}

#[test]
fn a_branch_is_read_without_checking_it_out() {
    let root = class();
    assert_reads(&only(root.path().into(), &on("work")), "20");
    assert_held(&only(root.path().join("ada"), &Intake::default()), "ada@work/answers.toml");
    assert_held(&only(root.path().into(), &on("wrok")), "the nearest is `work`");
    assert_held(&only(root.path().into(), &on("--all")), "no branch `--all`");
}

#[test]
fn the_last_commit_by_the_due_date_counts() {
    let root = class();
    let mut intake = Intake { due: Some(noon(10)), ..on("work") };
    let problems = assert_reads(&only(root.path().into(), &intake), "10");
    assert!(problems.contains("1 late commit") && problems.contains("2027-01-20"));

    git(&root.path().join("ada"), "replace work~1 work");
    assert_reads(&only(root.path().into(), &intake), "10");

    intake.extensions.push(("ada".into(), noon(21)));
    assert_eq!(assert_reads(&only(root.path().into(), &intake), "20"), "");

    let intake = Intake { due: Some(Timestamp::UNIX_EPOCH), ..on("work") };
    assert_held(&only(root.path().into(), &intake), "every commit is later");
}

#[test]
fn the_due_date_applies_to_what_is_checked_out_too() {
    let root = class();
    git(&root.path().join("ada"), "switch work");
    let intake = Intake { due: Some(noon(15)), ..Intake::default() };
    assert_reads(&only(root.path().into(), &intake), "10");
}

#[test]
fn remote_and_local_branches_are_compared() {
    let root = class();
    git(root.path(), "clone ada copy");
    let copy = root.path().join("copy");
    assert_reads(&only(copy.clone(), &on("work")), "20");

    git(&copy, "switch -c work origin/work~1");
    let problems = assert_reads(&only(copy.clone(), &on("work")), "20");
    assert!(problems.contains("differ; read `origin/work`"));

    commit(&copy, 11, "x = 11");
    assert_held(&only(copy.clone(), &on("work")), "commits of its own");
    assert_reads(&only(copy, &on("heads/work")), "11");

    git(root.path(), "clone --bare ada bare.git");
    let bare = only(root.path().join("bare.git"), &on("work"));
    assert_eq!(bare.id, "bare");
    assert_reads(&bare, "20");
}

/// `main` has the late commit 21 on the template, and merges `work` as it was on day 10.
fn merged_late(before: impl Fn(&Path)) -> (TempDir, HandIn) {
    let root = class();
    let clone = root.path().join("ada");
    before(&clone);
    fs::write(clone.join("README.md"), "Late").unwrap();
    git_on(21, &clone, "commit -am Late");
    git_on(22, &clone, "merge --no-edit work~1");
    let hand_in = only(root.path().into(), &Intake { due: Some(noon(15)), ..Intake::default() });
    (root, hand_in)
}

#[test]
fn punctual_work_is_found_behind_a_late_merge() {
    assert!(assert_reads(&merged_late(|_| ()).1, "10").contains("2 late commits"));
    let both_punctual = merged_late(|clone| git_on(11, clone, "commit --allow-empty -m Other"));
    assert_held(&both_punctual.1, "merged only after it");
}

#[test]
fn late_answers_are_held_after_a_blank_template_or_a_rebase() {
    let root = class();
    let clone = root.path().join("ada");
    let intake = Intake { due: Some(noon(5)), ..on("work") };
    assert_held(&only(root.path().into(), &intake), "only after the due date");
    git_on(21, &clone, "rebase --force-rebase main work");
    assert_held(&only(root.path().into(), &Intake { due: Some(noon(15)), ..intake }), "rebase");
}

#[test]
fn a_zipped_clone_with_several_branches_is_unread_work() {
    let unread = |refs: &[(&str, &str)]| -> Vec<String> {
        let own = [("answers.toml", BLANK), (".git/refs/heads/main", "a1")];
        let root = folder(&[("class/ada.zip", zipped(&[&own, refs].concat()))]);
        let opened = only(root.path().join("class"), &Intake::default()).open(read);
        opened.unread_work.into_iter().map(|work| work.path).collect()
    };
    assert_eq!(unread(&[(".git/refs/heads/week/3", "b2")]), ["ada.zip/.git"]);
    assert_eq!(unread(&[(".git/packed-refs", "b2 refs/remotes/origin/work\n")]), ["ada.zip/.git"]);
    let upstream = [
        (".git/packed-refs", "b2 refs/remotes/origin/main\nb2 refs/tags/start\n"),
        (".git/refs/remotes/origin/HEAD", "ref: refs/remotes/origin/main"),
    ];
    assert!(unread(&upstream).is_empty());
}
