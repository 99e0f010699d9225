//! Game trees from the command line: the built-in sheet, its variants, and `calc`.

use insta::assert_snapshot;
use serde_json::Value;

use super::{ROOT, folder, json, out, read, run};

fn value<'a>(task: &'a Value, key: &str) -> &'a Value {
    &task["steps"].as_array().unwrap().iter().find(|step| step["key"] == key).unwrap()["value"]
}

#[test]
fn the_built_in_sheet_tells_each_cut() {
    assert_snapshot!("solve", out(ROOT, "solve game-trees"));
    assert_snapshot!("worksheet", out(ROOT, "worksheet game-trees --task G3"));
}

#[test]
fn variants_keep_the_shape_and_prune_about_as_much() {
    let sheet = read(ROOT, "exercises/game-trees.toml").replace("\nkind", "\nvary = true\nkind");
    let folder = folder(&[("s.toml", &sheet), ("roster.csv", "id\na\nb\nc\nd\n")]);
    let ran = run(&folder, "verify s.toml");
    assert_eq!((ran.code, ran.err.as_str()), (0, ""));

    out(&folder, "issue s.toml --roster roster.csv --out issued --format text");
    let shapes = |text: &str| -> std::collections::BTreeSet<String> {
        let trees = text.lines().filter(|line| line.starts_with("tree"));
        trees.map(|line| line.replace(|sign| !"[],".contains(sign), "")).collect()
    };
    assert_eq!(shapes(&read(&folder, "s.variants.toml")), shapes(&sheet));
    for team in ["a", "b", "c", "d"] {
        let solution = json(&folder, &format!("solve s.toml --variant {team}"));
        let pruned = value(&solution["tasks"][1], "pruned").as_array().unwrap();
        assert!((3..=7).contains(&pruned.len()), "{pruned:?}");
    }
}

#[test]
fn calc_works_a_tree() {
    let tree = "--tree [[1,8],[9,2],[3,5]] --root min --from right";
    let solution = json(ROOT, &format!("calc game_tree --algorithm alphabeta {tree}"));
    let task = &solution["tasks"][0];
    assert_eq!((value(task, "value").as_f64(), value(task, "move")), (Some(5.0), &"D".into()));
    assert_eq!(value(task, "pruned"), &serde_json::json!(["E"]));
}
