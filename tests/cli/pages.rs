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

/// One task whose answer is 111 times a number from 1 to 12. The sheet's own is 1.
fn twelve_problems(teams: usize) -> TempDir {
    let sheet = "format = 1\nid = 'few'\ntitle = 'Few'\n[[task]]\nid = 'T'\nkind = 'formula'
        points = 1\nvary = true\ngivens = { a = 1 }\ndraw = { a = { from = 1, to = 12 } }
        step = [{ key = 'b', formula = 'a * 111' }]";
    let roster: String = (0..teams).map(|team| format!("t{team}\n")).collect();
    folder(&[("week.toml", sheet), ("roster.csv", &format!("id\n{roster}"))])
}

/// The answers that a new practice page solves.
fn practised(folder: &TempDir) -> HashSet<i64> {
    let page = run(folder, "practice week.toml -o -").out;
    (2..=12).map(|a| a * 111).filter(|b| page.contains(&format!("<mn>{b}</mn>"))).collect()
}

fn issued(folder: &TempDir, teams: usize) -> HashSet<i64> {
    let answer = |team| {
        let solution = json(folder, &format!("solve week.toml --variant t{team}"));
        solution["tasks"][0]["steps"][0]["value"].as_i64().unwrap()
    };
    (0..teams).map(answer).collect()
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
fn no_team_gets_numbers_to_practise_on_while_others_are_left() {
    let early = practised(&twelve_problems(1));
    assert!((2..=6).contains(&early.len()), "{early:?}");
    let others = 11 - early.len();

    let folder = twelve_problems(others);
    assert_eq!(run(&folder, ISSUE).err, "");
    assert!(issued(&folder, others).is_disjoint(&early));
    assert_eq!(practised(&folder), early);

    let folder = twelve_problems(others + 1);
    let ran = run(&folder, ISSUE);
    assert!(ran.code == 0 && ran.err.contains(&format!("so t{others} got some")), "{}", ran.err);
    assert_eq!(practised(&folder), &early - &issued(&folder, others + 1));
    assert_eq!(practised(&folder).len(), early.len() - 1);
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
