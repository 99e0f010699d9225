//! Issuing variants, and grading against them.

use serde_json::Value;
use tempfile::TempDir;

use super::{ROOT, folder, json, out, read, run, write};

const ISSUE: &str = "issue week.toml --roster roster.csv --out class --format markdown";

fn issued() -> TempDir {
    let sheet = read(ROOT, "tests/cli/fixtures/week.toml");
    let folder = folder(&[
        ("week.toml", &sheet),
        ("roster.csv", "id,name,team\n1,Ada Example,red\n2,Bo Sample,red\n3,Cy Madeup,blue\n"),
    ]);
    out(&folder, ISSUE);
    folder
}

/// The right answers to a team's numbers, under this header.
fn answers(folder: &TempDir, team: &str, header: &str) -> String {
    let mut text = format!("{header}\n");
    for task in
        json(folder, &format!("solve week.toml --variant {team}"))["tasks"].as_array().unwrap()
    {
        text += &format!("[{}]\n", task["id"]);
        let computed = task["steps"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|step| !step["key"].as_str().unwrap().ends_with("reason"));
        computed.for_each(|step| {
            text += &format!(
                "{} = {}\n",
                step["key"],
                step["value"].to_string().replace("null", "\"none\"")
            )
        });
    }
    text
}

fn variant_line(folder: &TempDir, team: &str) -> String {
    read(folder, &format!("class/{team}/answers.toml"))
        .lines()
        .find(|line| line.starts_with("variant"))
        .unwrap()
        .into()
}

fn row(folder: &TempDir, id: &str) -> Value {
    json(folder, "grade week.toml in")["submissions"]
        .as_array()
        .unwrap()
        .iter()
        .find(|row| row["id"] == id)
        .unwrap()
        .clone()
}

#[test]
fn issued_numbers_stay_whatever_the_roster_and_seed() {
    let folder = issued();
    let (stored, worksheet) =
        (read(&folder, "week.variants.toml"), read(&folder, "class/red/worksheet.md"));
    assert_ne!(worksheet, read(&folder, "class/blue/worksheet.md"));
    write(&folder, "class/blue/answers.toml", "[A]\ndistance = 5\n");
    write(&folder, "roster.csv", "id,team\n4,green\n3,blue\n1,red\n");
    out(&folder, &format!("{ISSUE} --seed 7"));
    assert!(
        read(&folder, "week.variants.toml")
            .strip_prefix(&stored)
            .unwrap()
            .contains("id = \"green\"")
    );
    assert_eq!(read(&folder, "class/red/worksheet.md"), worksheet);
    assert_eq!(read(&folder, "class/blue/answers.toml"), "[A]\ndistance = 5\n");
}

#[test]
fn numbers_are_found_by_code_then_by_id_and_never_guessed() {
    let folder = issued();
    write(
        &folder,
        "in/by-code.toml",
        answers(&folder, "red", &variant_line(&folder, "red").to_lowercase()),
    );
    write(&folder, "in/blue.toml", answers(&folder, "blue", ""));
    write(&folder, "in/stranger.toml", answers(&folder, "red", ""));
    write(&folder, "in/red.toml", answers(&folder, "red", "variant = \"NOSUCH\""));
    for (id, points, pending) in
        [("by-code", 8, 0), ("blue", 8, 0), ("stranger", 0, 9), ("red", 0, 9)]
    {
        let row = row(&folder, id);
        assert_eq!((&row["points"], &row["pending"]), (&points.into(), &pending.into()), "{id}");
    }
}

#[test]
fn shared_variants_and_borrowed_answers_are_facts_for_the_teacher_only() {
    let folder = issued();
    let (red, blue) = (variant_line(&folder, "red"), variant_line(&folder, "blue"));
    write(&folder, "in/red.toml", answers(&folder, "red", &red));
    write(&folder, "in/twin.toml", answers(&folder, "red", &red));
    write(&folder, "in/blue.toml", answers(&folder, "red", &blue));
    let twin = row(&folder, "twin");
    assert!(twin["points"] == 8 && twin["problems"].to_string().contains("also used by red"));
    assert!(row(&folder, "blue")["problems"].to_string().contains("right for the numbers of red"));
    assert!(!out(&folder, "grade week.toml in/blue.toml").contains("numbers of red"));
}

#[test]
fn a_reissued_team_is_graded_by_whichever_code_it_hands_in() {
    let folder = issued();
    let old = variant_line(&folder, "red");
    write(&folder, "in/old.toml", answers(&folder, "red", &old));
    out(&folder, &format!("{ISSUE} --reissue red"));
    assert_ne!(variant_line(&folder, "red"), old);
    write(&folder, "in/new.toml", answers(&folder, "red", &variant_line(&folder, "red")));
    write(&folder, "in/red.toml", answers(&folder, "red", ""));
    assert_eq!(["old", "new", "red"].map(|id| row(&folder, id)["points"].take()), [8, 8, 0]);
}

#[test]
fn changed_givens_are_explained_and_changed_wording_is_fine() {
    let folder = issued();
    write(&folder, "in/red.toml", answers(&folder, "red", ""));
    let sheet = read(&folder, "week.toml");
    write(
        &folder,
        "week.toml",
        sheet.replace("title = \"", "title = \"New: ").replacen(
            "max_speed = 2",
            "max_speed = \"4/2\"",
            1,
        ),
    );
    assert_eq!(row(&folder, "red")["points"], 8);
    for (changed, why) in [
        (sheet.replacen("max_speed = 2", "max_speed = 3", 1), "`max_speed` of task A changed"),
        (sheet.replacen("vary = true", "", 1), "no such task now"),
    ] {
        write(&folder, "week.toml", &changed);
        for command in ["grade week.toml in", "verify week.toml", ISSUE] {
            let ran = run(&folder, command);
            assert!(ran.code == 1 && ran.err.contains(why), "{command}: {}", ran.err);
        }
    }
}

/// The fixture is a file of format 1 as it was issued. It must never be regenerated.
#[test]
fn a_stored_variants_file_grades_the_same() {
    let row = json(format!("{ROOT}/tests/cli/fixtures"), "grade week.toml red.toml")["submissions"]
        [0]
    .take();
    let verdicts: Vec<_> = row["answers"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|answer| answer["verdict"] != "blank")
        .map(|answer| answer["verdict"].as_str().unwrap())
        .collect();
    assert_eq!(verdicts, [["correct"; 8].as_slice(), &["wrong"]].concat());
}
