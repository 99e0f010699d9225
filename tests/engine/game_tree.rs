//! Game trees, against a second implementation and against trees that were worked by hand.

use proptest::prelude::*;
use serde_json::{Map, Value, json};

use super::{answer, errors, graded, json, seeded, sheet};

/// Y falls to the bound of A, three levels above its parent, and O to α = β.
const DEEP: &str = "[[[[6, 8], [4, 9]], [[7, 9], [2, 5]]], [[[3, 9], [8, 7]], [[7, 9], [1, 8]]]]";
const SMALL: &str = "[[4, 9, 6], [3, 8, 1], [7, 5, 2]]";
const TABLES: &str = r#"ask = ["values", "value", "move", "pruned", "alpha", "beta", "returned"]"#;

fn task(algorithm: &str, tree: &str, more: &str) -> String {
    format!("kind = \"game_tree\"\npoints = 4\nalgorithm = \"{algorithm}\"\ntree = {tree}\n{more}")
}

fn solved(task: &str) -> Map<String, Value> {
    let solution = json(sheet(task).solve());
    let entry = |step: &Value| (step["key"].as_str().unwrap().into(), step["value"].clone());
    solution["tasks"][0]["steps"].as_array().unwrap().iter().map(entry).collect()
}

fn marked(task: &str, answers: &str, key: &str) -> Value {
    answer(&graded(&sheet(task), format!("[T]\n{answers}\n")), key).clone()
}

fn judged(task: &str, key: &str, typed: &str) -> Value {
    marked(task, &format!("{key} = \"{typed}\""), key)
}

/// Knows nothing of windows: a node's bounds are read off the exact values of the earlier
/// siblings of all nodes on the way to it.
struct Oracle<'a> {
    /// Level by level, each with its parent.
    nodes: Vec<(&'a Value, Option<usize>)>,
    max_starts: bool,
    negamax: bool,
    strict: bool,
    from_right: bool,
}

impl Oracle<'_> {
    fn name(node: usize) -> String {
        let letter = |at: usize| char::from(b'A' + at as u8).to_string();
        if node < 26 { letter(node) } else { letter(node / 26 - 1) + &letter(node % 26) }
    }

    fn children(&self, node: usize) -> Vec<usize> {
        (0..self.nodes.len()).filter(|&child| self.nodes[child].1 == Some(node)).collect()
    }

    fn is_max(&self, node: usize) -> bool {
        self.nodes[node].1.map_or(self.max_starts, |parent| !self.is_max(parent))
    }

    fn sign(&self, node: usize) -> f64 {
        if self.negamax && !self.is_max(node) { -1.0 } else { 1.0 }
    }

    /// From the view of MAX.
    fn value(&self, node: usize) -> f64 {
        let values = self.children(node).into_iter().map(|child| self.value(child));
        let best = values.reduce(if self.is_max(node) { f64::max } else { f64::min });
        best.unwrap_or_else(|| self.sign(node) * self.nodes[node].0.as_f64().unwrap())
    }

    fn bounds(&self, node: usize) -> (f64, f64) {
        let Some(parent) = self.nodes[node].1 else { return (-f64::INFINITY, f64::INFINITY) };
        let is_earlier = |&other: &usize| if self.from_right { other > node } else { other < node };
        let earlier = self.children(parent).into_iter().filter(is_earlier).map(|it| self.value(it));
        match self.bounds(parent) {
            (alpha, beta) if self.is_max(parent) => (earlier.fold(alpha, f64::max), beta),
            (alpha, beta) => (alpha, earlier.fold(beta, f64::min)),
        }
    }

    fn is_visited(&self, node: usize) -> bool {
        let (alpha, beta) = self.bounds(node);
        alpha < beta || (self.strict && alpha == beta)
    }

    fn written_bounds(&self, node: usize) -> (f64, f64) {
        let (alpha, beta) = self.bounds(node);
        if self.sign(node) > 0.0 { (alpha, beta) } else { (-beta, -alpha) }
    }

    fn table(&self, only_visited: bool, entry: impl Fn(usize) -> f64) -> String {
        let inner = (0..self.nodes.len()).filter(|&node| self.nodes[node].0.is_array());
        let listed = inner.filter(|&node| !only_visited || self.is_visited(node));
        let entries = listed.map(|node| format!("{} = {}", Self::name(node), entry(node) + 0.0));
        entries.collect::<Vec<_>>().join("; ")
    }
}

fn trees() -> impl Strategy<Value = Value> {
    let lists = |node| prop::collection::vec(node, 1..4).prop_map(Value::Array);
    lists((-4..5).prop_map(Value::from).prop_recursive(4, 40, 3, lists).boxed())
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn marks_agree_with_a_second_implementation(tree in trees(), rules in any::<[bool; 4]>()) {
        let [max_starts, negamax, strict, from_right] = rules;
        let mut nodes = vec![(&tree, None)];
        for at in 0.. {
            let Some(&(node, _)) = nodes.get(at) else { break };
            nodes.extend(node.as_array().into_iter().flatten().map(|child| (child, Some(at))));
        }
        let oracle = Oracle { nodes, max_starts, negamax, strict, from_right };
        let task = task("alphabeta", &tree.to_string(), &format!(
            "{TABLES}\nnegamax = {negamax}\nroot = {:?}\ncut = {:?}\nfrom = {:?}",
            if max_starts { "max" } else { "min" },
            if strict { "strict" } else { "equal" },
            if from_right { "right" } else { "left" },
        ));

        let value = |node| oracle.sign(node) * oracle.value(node) + 0.0;
        let bounds = |node| oracle.written_bounds(node);
        let leaves = (0..oracle.nodes.len()).filter(|&node| oracle.nodes[node].0.is_number());
        let pruned = Vec::from_iter(leaves.filter(|&it| !oracle.is_visited(it)).map(Oracle::name));
        prop_assert_eq!(&solved(&task)["pruned"], &json!(pruned));
        let answers = [
            ("values", oracle.table(false, value)),
            ("value", value(0).to_string()),
            ("alpha", oracle.table(true, |node| bounds(node).0)),
            ("beta", oracle.table(true, |node| bounds(node).1)),
            ("returned", oracle.table(true, |it| value(it).clamp(bounds(it).0, bounds(it).1))),
        ];
        for (key, typed) in answers {
            prop_assert_eq!(&judged(&task, key, &typed)["verdict"], "correct", "{} {}", key, typed);
        }
        for child in oracle.children(0) {
            let is_correct = judged(&task, "move", &Oracle::name(child))["verdict"] == "correct";
            prop_assert_eq!(is_correct, oracle.value(child) == oracle.value(0));
        }
    }
}

#[test]
fn a_node_fails_soft_or_hard_throughout() {
    let task = task("alphabeta", SMALL, "ask = [\"returned\"]");
    assert_eq!(solved(&task)["returned"], json!({ "A": 4, "B": 4, "C": 3, "D": 2 }));
    let verdict = |typed| judged(&task, "returned", typed)["verdict"].take();
    assert_eq!(verdict("A = 4, B = 4, C = 4, D = 4"), "correct");
    assert_eq!(verdict("A = 4, B = 4, C = 3, D = 4"), "partly");
}

#[test]
fn values_and_the_move_follow_through() {
    let task = task("minimax", SMALL, "follow_through = 0.5");
    let answers = "values = \"A = 5, B = 4, C = 1, D = 5\"\nmove = \"D\"";
    // B and C are right, and A follows from the slip at D: (2 + 1/2) / 4 of 3 points.
    assert!((marked(&task, answers, "values")["points"].as_f64().unwrap() - 1.875).abs() < 0.01);
    assert_eq!(marked(&task, answers, "move")["verdict"], "follow_through");
    assert_eq!(marked(&task, &answers.replace("\"D\"", "\"C\""), "move")["verdict"], "wrong");
}

#[test]
fn nothing_follows_from_one_number_throughout() {
    let answers = "values = \"A = 0, B = 0, C = 0, D = 0\"\nmove = \"D\"";
    for key in ["values", "move"] {
        assert_eq!(marked(&task("minimax", SMALL, ""), answers, key)["verdict"], "wrong");
    }
}

#[test]
fn large_values_must_be_exact() {
    let task = task("alphabeta", "[[1000, 1002], [999, 1001]]", "");
    assert_eq!(judged(&task, "value", "1000")["verdict"], "correct");
    assert_eq!(judged(&task, "value", "999")["verdict"], "wrong");
}

#[test]
fn an_inner_node_stands_for_its_leaves() {
    let task = task("alphabeta", DEEP, "");
    assert_eq!(solved(&task)["pruned"], json!(["S", "V", "W", "Y", "AD", "AE"]));
    assert_eq!(judged(&task, "pruned", "S, K, Y, O")["verdict"], "correct");
    assert_eq!(judged(&task, "pruned", "A")["verdict"], "wrong");
}

#[test]
fn edges_and_ranges_are_not_taken_for_names() {
    let verdict = |typed| judged(&task("alphabeta", DEEP, ""), "pruned", typed)["verdict"].take();
    assert_eq!(verdict("S-V-W-Y-AD-AE"), "correct");
    for typed in ["I-S, E-K, L-Y, G-O", "S, V-W, Y, AD-AE", "I -> S", "V-Y"] {
        assert_eq!(verdict(typed), "unreadable", "{typed}");
    }
}

#[test]
fn mistakes_are_named() {
    let mistake = |task: String, key, typed| judged(&task, key, typed)["mistake"].take();
    assert_eq!(mistake(task("alphabeta", DEEP, ""), "pruned", "S, K, O"), "parent_bound_only");
    let negamax = || task("minimax", "[[[3, -2], [-4, 5]], [1, 2]]", "negamax = true");
    assert_eq!(mistake(negamax(), "values", "A=5; B=5; C=2; D=3; E=5"), "sign_not_flipped");
    assert_eq!(mistake(negamax(), "values", "A=3; B=3; C=1; D=3; E=5"), "sign_not_flipped");
    let swapped = "A = 7, B = 9, C = 8, D = 7";
    assert_eq!(mistake(task("minimax", SMALL, ""), "values", swapped), "players_swapped");
    assert_eq!(mistake(task("minimax", SMALL, ""), "move", "D"), Value::Null);
    assert_eq!(mistake(task("minimax", SMALL, "ask = [\"move\"]"), "move", "D"), "players_swapped");
}

#[test]
fn nodes_may_have_the_teachers_names() {
    let task = task("alphabeta", "[5, [3, 8]]", r#"names = ["now", "hold", "go on", "x", 7]"#);
    let solution = solved(&task);
    assert_eq!((&solution["move"], &solution["pruned"]), (&json!("hold"), &json!(["7"])));
}

#[test]
fn only_the_conventions_that_matter_are_stated() {
    let says = |algorithm, more, words| {
        let worksheet = json(sheet(&task(algorithm, SMALL, more)).worksheet());
        worksheet["tasks"][0]["conventions"].to_string().contains(words)
    };
    assert!(says("alphabeta", "", "α ≥ β") && says("alphabeta", "", "left to right"));
    assert!(says("alphabeta", "cut = \"strict\"", "α > β"));
    assert!(!says("alphabeta", "", "fail-") && says("alphabeta", TABLES, "fail-hard"));
    assert!(!says("alphabeta", "ask = [\"value\", \"move\"]", "α") && !says("minimax", "", "left"));
}

#[test]
fn bad_trees_are_refused() {
    let leaves = |count| format!("[{}]", "1, ".repeat(count));
    assert_eq!(solved(&task("alphabeta", &leaves(499), ""))["value"], 1.0);
    for (tree, more, code) in [
        (&*leaves(500), "", "game_tree_size"),
        ("[]", "", "game_tree_empty"),
        ("[[1, 2], []]", "", "game_tree_empty"),
        ("[[1, \"many\"]]", "", "given_not_a_number"),
        ("[1, 2]", r#"names = ["R", "a"]"#, "game_tree_name_count"),
        ("[1, 2]", r#"names = ["R", "a", "a"]"#, "game_tree_name_twice"),
        ("[1, 2]", r#"names = ["R", "a", "b, c"]"#, "search_bad_name"),
        ("[1, 2]", r#"ask = ["pruned"]"#, "task_has_no_key"),
    ] {
        assert_eq!(errors(&task("minimax", tree, more))[0].code.to_string(), code);
    }
}
