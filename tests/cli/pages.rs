//! The source of the pages for students. tests/browser uses them.

use std::collections::HashSet;

use tempfile::TempDir;

use super::{ROOT, folder, json, out, read, run, write};

const ISSUE: &str = "issue week.toml --roster roster.csv --out class --format html";

/// Exercise 13 with its first and last task varying, and a roster of so many teams.
fn course(teams: usize) -> TempDir {
    let sheet = read(ROOT, "exercises/exercise13.toml")
        .replace("kind = \"seek_flee\"", "kind = \"seek_flee\"\nvary = true")
        .replace("kind = \"classify\"", "kind = \"classify\"\nvary = true");
    let people = (1..=teams).map(|n| format!("s{n:07},Madeup Person{n},crew{n}\n"));
    let roster = format!("id,name,team\n{}", people.collect::<String>());
    folder(&[("week.toml", &sheet), ("roster.csv", &roster)])
}

/// One task whose answer is 111 times a number from 1 to 6. The sheet's own is 1.
fn six_problems() -> TempDir {
    let sheet = "format = 1\nid = 'six'\ntitle = 'Six'\n[[task]]\nid = 'T'\nkind = 'formula'
        points = 1\nvary = true\ngivens = { a = 1 }\ndraw = { a = { from = 1, to = 6 } }
        step = [{ key = 'b', formula = 'a * 111' }]";
    folder(&[("week.toml", sheet), ("roster.csv", "id\nred\nblue\n")])
}

#[test]
fn the_answer_page_is_the_same_whatever_the_answers_are() {
    let page = |formula: &str, choice: &str, model: &str| {
        let sheet = format!(
            "format = 1\nid = 's'\ntitle = 's'\n[[task]]\nid = 'F'\nkind = 'formula'\npoints = 1
            givens = {{ a = 3 }}\nstep = [{{ key = 'b', formula = '{formula}' }},
            {{ key = 'c', choices = ['up', 'down'], answer = '{choice}' }}]
            [[task]]\nid = 'E'\nkind = 'explain'\npoints = 1\ntext = 'Why?'\nmodel = '{model}'
            ideas = [{{ says = '{model}', phrases = ['{model}'] }}]"
        );
        let folder = folder(&[("s.toml", &sheet)]);
        out(&folder, "template s.toml --format html")
    };
    assert_eq!(page("a + 1", "up", "It predicts."), page("a * a", "down", "It waits."));
}

#[test]
fn a_file_that_the_first_answer_page_saved_is_graded_whole() {
    let stored = format!("{ROOT}/tests/cli/fixtures/page-0.1");
    let graded = json(&stored, "grade sheet.toml answers.toml --accept-suggestions=all");
    let submission = &graded["submissions"][0];
    assert_eq!(submission["points"].as_f64(), Some(5.0));
    assert_eq!(submission["members"][1], "Jörg \"Jo\" Beispiel");
    assert_eq!(submission["problems"], serde_json::json!([]));
}

#[test]
fn the_page_of_300_teams_is_small_and_names_nobody() {
    let folder = course(300);
    assert!(out(&folder, ISSUE).contains("index.html"));
    let page = read(&folder, "class/index.html");
    assert!(page.len() < 5_000_000, "{} bytes", page.len());
    for secret in ["crew1", "Madeup", "s0000001", "Seek and flee steer by", "Worked solution"] {
        assert!(!page.contains(secret), "{secret}");
    }
}

#[test]
fn an_index_of_the_teachers_own_is_not_written_over() {
    let folder = course(2);
    write(&folder, "class/index.html", "<h1>My course</h1>");
    let refused = run(&folder, ISSUE);
    assert!(refused.code == 1 && refused.err.contains("would be lost"), "{}", refused.err);
    assert_eq!(read(&folder, "class/index.html"), "<h1>My course</h1>");

    std::fs::remove_file(folder.path().join("class/index.html")).unwrap();
    out(&folder, ISSUE);
    let first = read(&folder, "class/index.html");
    out(&folder, ISSUE);
    assert_eq!(read(&folder, "class/index.html"), first);
    out(&folder, &format!("{ISSUE} --reissue crew2"));
    assert_ne!(read(&folder, "class/index.html"), first);
}

#[test]
fn practice_leaves_out_the_numbers_of_the_sheet_and_of_every_team() {
    let folder = six_problems();
    let early = run(&folder, "practice week.toml -o practice.html");
    assert!(early.err.contains("run `steersheet issue` first"), "{}", early.err);

    out(&folder, ISSUE);
    let mut set: HashSet<i64> = HashSet::from([111]);
    for team in ["red", "blue"] {
        let solution = json(&folder, &format!("solve week.toml --variant {team}"));
        set.insert(solution["tasks"][0]["steps"][0]["value"].as_i64().unwrap());
    }
    let ran = run(&folder, "practice week.toml -o practice.html");
    assert!(ran.code == 0 && ran.err.contains("only 3 problems"), "{}", ran.err);
    let page = read(&folder, "practice.html");
    for answer in (2..=6).map(|a| a * 111) {
        assert_eq!(
            page.contains(&format!("<mn>{answer}</mn>")),
            !set.contains(&answer),
            "{answer}"
        );
    }
    assert_eq!(page.matches("data-outcome=\"correct\"").count(), 3);
}

#[test]
fn practice_is_drawn_from_its_seed() {
    let page = |seed| out(ROOT, &format!("practice interception -o - --count 1 --seed {seed}"));
    assert_eq!(page(1), page(1));
    assert_ne!(page(1), page(2));
}

#[test]
fn practice_keeps_only_the_words_that_fit_other_numbers() {
    let page = |sheet| out(ROOT, &format!("practice {sheet} -o - --count 1"));
    assert!(!page("interception").contains("Facing up"));
    assert!(page("tests/browser/space.toml").contains("heads for a beacon"));
}

#[test]
fn a_stated_answer_is_never_kept_for_other_code() {
    let sheet =
        "format = 1\nid = 's'\ntitle = 's'\n[[task]]\nid = 'C'\nkind = 'classify'\npoints = 1
        code = 'mystery()'\nmovement = 'dynamic'\nbehaviour = 'seek'";
    let folder = folder(&[("s.toml", sheet)]);
    let ran = run(&folder, "practice s.toml -o practice.html");
    assert!(ran.code == 1 && ran.err.contains("no task has other numbers"), "{}", ran.err);
}
