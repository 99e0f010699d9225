//! Generated classes with awkward names: nobody gets a mark or a feedback file that is not theirs.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;

const SEEDS: u64 = 6;
const PEOPLE: usize = 36;
const FIRST: [&str; 7] = ["Max", "Anna-Lena", "Lena", "Seán", "小明", "Team", "Paul"];
const LAST: [&str; 6] = ["Muster", "O'Test", "OTest", "Müller-Lüdenscheidt", "Max", "1"];
const GROUPS: [&str; 18] = [
    "Team 1",
    "Team 1-B",
    "Team 1-B Nord",
    "Team 01",
    "team1",
    "Team_2",
    "Team 2",
    "Tut 3-A",
    "Tut 3-B",
    "Ada & Co",
    "Ada Co",
    "Q&A 3",
    "Max Muster",
    "7",
    "Team 7",
    "Anna",
    "<b>",
    "Übung 1-B",
];
const LOGINS: [&str; 9] = ["j.ota", "jo.ta", "jota", "Jota", "7", "07", "a-b", "ab", "team1"];

/// Each key is worth twice the one before, so a total says whose answers it comes from.
const ANSWERS: [(&str, &str); 6] = [
    ("difference", "[3, -4]"),
    ("distance", "5"),
    ("direction", "[0.6, -0.8]"),
    ("seek_kinematic", "[1.2, -1.6]"),
    ("flee_kinematic", "[-1.2, 1.6]"),
    ("seek_dynamic", "[0.3, -0.4]"),
];
const BINARY_SHEET: &str = r#"format = 1
id = "week"
title = "Week"
[[task]]
id = "A"
kind = "seek_flee"
points = 63
agent = { position = [5, 6] }
target = { position = [8, 2] }
max_speed = 2
max_acceleration = 0.5
ask = ["difference", "distance", "direction", "seek_kinematic", "flee_kinematic", "seek_dynamic"]
weights = { difference = 1, distance = 2, direction = 4, seek_kinematic = 8, flee_kinematic = 16, seek_dynamic = 32 }
"#;

fn worth(points: usize) -> String {
    let given = ANSWERS.iter().enumerate().filter(|(bit, _)| points >> bit & 1 == 1);
    given.fold("[A]\n".into(), |text, (_, (key, value))| format!("{text}{key} = {value}\n"))
}

struct Student {
    /// Participants and groups are both numbered from 1.
    number: usize,
    name: String,
    login: String,
    group: usize,
}

impl Student {
    fn group_name(&self) -> &str {
        GROUPS[self.group - 1]
    }
}

/// The students, and which numbers hand in.
fn class(seed: u64) -> (Desk, Vec<Student>, Vec<bool>) {
    let mut dice = ChaCha8Rng::seed_from_u64(seed);
    let mut students = Vec::new();
    for at in 0..PEOPLE {
        let name =
            format!("{} {}", FIRST.choose(&mut dice).unwrap(), LAST.choose(&mut dice).unwrap());
        let login = LOGINS.get(at).map_or(format!("s{at}"), |login| (*login).into());
        students.push(Student {
            number: 0,
            name,
            login,
            group: dice.random_range(1..=GROUPS.len()),
        });
    }
    students.shuffle(&mut dice);
    for (student, number) in students.iter_mut().zip(1..) {
        student.number = number;
    }
    let hands_in = (0..=PEOPLE).map(|_| dice.random_bool(0.7)).collect();
    (Desk::with(&[("week.toml", BINARY_SHEET)]), students, hands_in)
}

fn in_download(name: &str) -> String {
    let escaped = name.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    escaped.replace(['&', '\''], "").replace('_', " ")
}

fn write_table(desk: &Desk, name: &str, header: &str, rows: impl Iterator<Item = String>) {
    desk.write(name, rows.fold(format!("{header}\n"), |text, row| text + &row + "\n"));
}

/// `own` is each student's points, if they have any. Gives the number of those who got theirs.
#[track_caller]
fn assert_no_stray_marks(given: &[String], own: &[Option<usize>], seed: u64) -> usize {
    assert!(given.len() >= own.len());
    let mut reached = 0;
    for (given, own) in given.iter().zip(own) {
        let is_own = *given == own.unwrap_or(0).to_string();
        assert!(is_own || given.is_empty(), "seed {seed}: {given} for {own:?}");
        reached += usize::from(is_own && own.is_some());
    }
    reached
}

#[derive(Clone, Copy, PartialEq)]
enum Layout {
    Individual,
    Groups,
    CopyForEachMember,
}

fn check_moodle(layout: Layout, seed: u64) {
    let (desk, students, hands_in) = class(seed);
    let owner = |s: &Student| if layout == Layout::Individual { s.number } else { s.group };
    let own: Vec<_> = students.iter().map(|s| hands_in[owner(s)].then_some(owner(s))).collect();
    for student in students.iter().filter(|student| hands_in[owner(student)]) {
        let (name, group) = (in_download(&student.name), in_download(student.group_name()));
        let folder = match layout {
            Layout::Individual => format!("{name}_{}_assignsubmission_file", student.number),
            Layout::Groups => format!("{group}_{}_assignsubmission_file", student.group),
            _ => format!("{group}-{name}_{}_assignsubmission_file_", student.number),
        };
        desk.write(&format!("class/{folder}/answers.toml"), worth(owner(student)));
    }
    let heading = if layout == Layout::Individual { "Remark" } else { "Group" };
    let row = |s: &Student| format!("Participant {},{},{},,63", s.number, s.name, s.group_name());
    let header = format!("Identifier,Full name,{heading},Grade,Maximum Grade");
    write_table(&desk, "in.csv", &header, students.iter().map(row));
    let row = |s: &Student| format!("x{},{},{}", s.login, s.name, s.group_name());
    write_table(&desk, "roster.csv", &format!("id,name,{heading}"), students.iter().map(row));

    desk.run(
        "export moodle week.toml class --worksheet in.csv -o up.csv --feedback-zip back.zip --feedback html",
    );
    let reached = assert_no_stray_marks(&desk.column("up.csv", "Grade"), &own, seed);
    // Only groups whose names the download cannot tell apart, or that are named after a person, may go without.
    let is_clear =
        |s: &Student| !["Team_2", "Team 2", "Team 1", "Max Muster"].contains(&s.group_name());
    let due =
        students.iter().filter(|s| hands_in[owner(s)] && (layout != Layout::Groups || is_clear(s)));
    assert!(reached >= due.count(), "seed {seed}");

    // Moodle goes by the folder's number alone.
    for path in zip_names(desk.path("back.zip")) {
        let number: usize = path.split('_').nth(1).unwrap().parse().unwrap();
        let points = if layout == Layout::Groups { number } else { owner(&students[number - 1]) };
        assert!(hands_in[points], "seed {seed}: {path}");
        assert_says(&zip_entry(desk.path("back.zip"), &path), &[&format!("{points} of 63 points")]);
    }
    desk.run("grade week.toml class --roster in.csv -o book.csv");
    assert_eq!(assert_no_stray_marks(&desk.column("book.csv", "points"), &own, seed), reached);
    desk.run("grade week.toml class --roster roster.csv -o book.csv");
    assert_no_stray_marks(&desk.column("book.csv", "points"), &own, seed);
}

#[test]
fn in_moodle_with_individuals() {
    (0..SEEDS).for_each(|seed| check_moodle(Layout::Individual, seed));
}

#[test]
fn in_moodle_with_groups() {
    (0..SEEDS).for_each(|seed| check_moodle(Layout::Groups, seed));
}

#[test]
fn in_older_moodle_with_groups() {
    (0..SEEDS).for_each(|seed| check_moodle(Layout::CopyForEachMember, seed));
}

#[test]
fn in_canvas_with_groups() {
    for seed in 0..SEEDS {
        let (desk, students, hands_in) = class(seed);
        let mut own = vec![None; PEOPLE];
        for group in (1..=GROUPS.len()).filter(|&group| hands_in[group]) {
            let Some(sender) = students.iter().find(|student| student.group == group) else {
                continue;
            };
            let name = GROUPS[group - 1].to_lowercase().replace([' ', '<', '>'], "_");
            desk.write(
                &format!("class/{name}_{}_{}_a.toml", sender.number, 900 + group),
                worth(group),
            );
            own[sender.number - 1] = Some(group);
        }
        let row = |s: &Student| format!("{},{},,", s.name, s.number);
        write_table(&desk, "in.csv", "Student,ID,SIS Login ID,Week (1)", students.iter().map(row));
        desk.run("export canvas week.toml class --gradebook in.csv -o up.csv");
        let reached = assert_no_stray_marks(&desk.column("up.csv", "Week (1)"), &own, seed);
        assert!(reached + 1 >= own.iter().flatten().count(), "seed {seed}");
    }
}

#[test]
fn in_files_named_by_id() {
    for seed in 0..SEEDS {
        let (desk, students, hands_in) = class(seed);
        let own: Vec<_> = students.iter().map(|s| hands_in[s.number].then_some(s.number)).collect();
        let handed_in = students.iter().filter(|student| hands_in[student.number]);
        let files: Vec<_> =
            handed_in.map(|s| (format!("{}.toml", s.login), worth(s.number))).collect();
        let files: Vec<_> = files.iter().map(|(name, text)| (name.as_str(), text)).collect();
        desk.write("class.zip", zipped(&files));
        let row = |student: &Student| format!("{},{}", student.login, student.name);
        write_table(&desk, "roster.csv", "id,name", students.iter().map(row));
        desk.run("grade week.toml class.zip --roster roster.csv -o book.csv");
        assert_eq!(
            assert_no_stray_marks(&desk.column("book.csv", "points"), &own, seed),
            files.len()
        );
    }
}
