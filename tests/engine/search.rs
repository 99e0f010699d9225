//! Searches, against a graph library and a second, plain implementation.

use std::collections::BTreeMap;

use proptest::prelude::*;
use serde_json::{Value, json};
use steersheet::Sheet;

use super::{answer, errors, graded, json, seeded, sheet};

const NAMES: [&str; 8] = ["S", "A", "B", "C", "D", "E", "F", "G"];
const GOAL: usize = 7;

#[derive(Clone, Debug)]
struct Problem {
    algorithm: &'static str,
    edges: BTreeMap<(usize, usize), i64>,
    estimates: [i64; 8],
}

/// Small costs, so that much ties. A chain through all nodes makes each of them known.
fn problems() -> impl Strategy<Value = Problem> {
    let extra = prop::collection::vec((0..8_usize, 0..8_usize, 1..4_i64), 4..12);
    let algorithms = prop::sample::select(vec!["dijkstra", "greedy", "astar"]);
    (algorithms, extra, prop::array::uniform8(0..4_i64)).prop_map(
        |(algorithm, extra, mut estimates)| {
            let chain = (0..GOAL).map(|from| (from, from + 1, 3));
            let edges = chain.chain(extra).filter(|(from, to, _)| from != to);
            let edges = edges.map(|(from, to, cost)| ((from, to), cost)).collect();
            estimates[GOAL] = 0;
            Problem { algorithm, edges, estimates }
        },
    )
}

/// The nodes that could be taken, the one that was, and the line of a trace.
struct Round {
    lawful: Vec<usize>,
    open: Vec<usize>,
    taken: usize,
    line: String,
}

impl Problem {
    fn sheet(&self) -> Sheet {
        let edge =
            |(&(from, to), cost): (&(usize, usize), &i64)| json!([NAMES[from], NAMES[to], cost]);
        let estimates = NAMES.iter().zip(self.estimates).map(|(name, h)| format!("{name} = {h}"));
        sheet(&format!(
            "kind = 'search'\npoints = 7\nalgorithm = '{}'\ndirected = true\nedges = {}
            start = 'S'\ngoal = 'G'\nheuristic = {{ {} }}
            ask = ['order', 'path', 'cost', 'trace', 'g']",
            self.algorithm,
            Value::from_iter(self.edges.iter().map(edge)),
            Vec::from_iter(estimates).join(", "),
        ))
    }

    /// The rounds of a run that breaks its ties by `luck`, and the answers that it gives.
    fn run(&self, luck: &[usize]) -> (Vec<Round>, [String; 5]) {
        let (mut g, mut parent) = (BTreeMap::from([(0, 0)]), BTreeMap::new());
        let (mut open, mut rounds) = (vec![0], Vec::<Round>::new());
        while rounds.last().is_none_or(|round| round.taken != GOAL) {
            let rank = |g: &BTreeMap<usize, i64>, node: usize| match self.algorithm {
                "dijkstra" => g[&node],
                "greedy" => self.estimates[node],
                _ => g[&node] + self.estimates[node],
            };
            let least = open.iter().map(|&node| rank(&g, node)).min().unwrap();
            let lawful: Vec<usize> =
                open.iter().copied().filter(|&node| rank(&g, node) == least).collect();
            let (taken, before) =
                (lawful[luck[rounds.len() % luck.len()] % lawful.len()], open.clone());
            open.retain(|&node| node != taken);
            for (&(_, to), cost) in
                self.edges.iter().filter(|(ends, _)| ends.0 == taken && taken != GOAL)
            {
                let may_change = open.contains(&to) || self.algorithm == "astar";
                if g.get(&to).is_none_or(|&known| may_change && g[&taken] + cost < known) {
                    g.insert(to, g[&taken] + cost);
                    parent.insert(to, taken);
                    open.extend((!open.contains(&to)).then_some(to));
                }
            }
            let entries = open.iter().map(|&node| format!("{} = {}", NAMES[node], rank(&g, node)));
            let line = format!("{}: {}", NAMES[taken], Vec::from_iter(entries).join(", "));
            rounds.push(Round { lawful, open: before, taken, line });
        }
        let mut path =
            Vec::from_iter(std::iter::successors(Some(GOAL), |node| parent.get(node).copied()));
        path.reverse();
        let cost: i64 = path.windows(2).map(|pair| self.edges[&(pair[0], pair[1])]).sum();
        let costs = g.iter().map(|(&node, g)| format!("{} = {g}", NAMES[node]));
        let lines = Vec::from_iter(rounds.iter().map(|round| &*round.line)).join("\n");
        let answers = [
            order(rounds.iter().map(|round| round.taken)),
            format!("path = '{}'", Vec::from_iter(path.iter().map(|&node| NAMES[node])).join("-")),
            format!("cost = {cost}"),
            format!("trace = '''\n{lines}'''"),
            format!("g = '{}'", Vec::from_iter(costs).join(", ")),
        ];
        (rounds, answers)
    }
}

fn order(nodes: impl Iterator<Item = usize>) -> String {
    format!("order = '{}'", Vec::from_iter(nodes.map(|node| NAMES[node])).join(" "))
}

fn marked(sheet: &Sheet, lines: &str, key: &str) -> Value {
    answer(&graded(sheet, format!("[T]\n{lines}\n")), key).clone()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_lawful_run_gets_full_marks_and_an_unlawful_pick_never_does(
        problem in problems(),
        luck in prop::collection::vec(0..6_usize, 9),
    ) {
        let (sheet, (rounds, answers)) = (problem.sheet(), problem.run(&luck));
        prop_assert_eq!(&graded(&sheet, format!("[T]\n{}\n", answers.join("\n")))["points"], 7);
        for line in &answers {
            let key = line.split(' ').next().unwrap();
            prop_assert_eq!(&marked(&sheet, line, key)["verdict"], "correct", "{} alone", line);
        }
        for (at, round) in rounds.iter().enumerate() {
            for &other in round.open.iter().filter(|node| !round.lawful.contains(node)) {
                let mut picks: Vec<usize> = rounds.iter().map(|round| round.taken).collect();
                picks[at] = other;
                let line = order(picks.into_iter());
                let points = marked(&sheet, &line, "order")["points"].as_f64();
                prop_assert!(points < Some(2.0), "{}", line);
            }
        }
    }

    #[test]
    fn costs_agree_with_a_graph_library(problem in problems()) {
        let next = |node: &usize| {
            let edges = problem.edges.iter().filter(|(ends, _)| ends.0 == *node);
            Vec::from_iter(edges.map(|(ends, &cost)| (ends.1, cost)))
        };
        let cheapest = |from| {
            pathfinding::prelude::dijkstra(&from, next, |&node| node == GOAL).unwrap().1
        };
        let is_admissible = (0..GOAL).all(|node| problem.estimates[node] <= cheapest(node));
        let steps = json(problem.sheet().solve())["tasks"][0]["steps"].take();
        let found = steps[3]["value"].as_i64().unwrap();
        let is_optimal = problem.algorithm == "dijkstra"
            || (problem.algorithm == "astar" && is_admissible);
        prop_assert!(found == cheapest(0) || (found > cheapest(0) && !is_optimal));
    }
}

const SMALL: &str = "kind = 'search'\npoints = 4\nalgorithm = 'astar'\nstart = 'S'\ngoal = 'G'\n\
    edges = [['S', 'A', 2], ['S', 'B', 4], ['A', 'G', 7], ['B', 'G', 3]]\n\
    heuristic = { S = 6, A = 4, B = 3, G = 0 }\n";

#[test]
fn feedback_names_the_first_wrong_round_with_the_students_own_open_list() {
    let lines = "order = 'S, A, G'\npath = 'S, A, G'\ncost = 9";
    let [order, path, cost] =
        ["order", "path", "cost"].map(|key| marked(&sheet(SMALL), lines, key));
    let told = "After S and A, the open nodes were B (f = 7) and G (f = 9), so B was next. \
        You took G.";
    assert!(order["feedback"].as_str().unwrap().contains(told), "{order}");
    assert_eq!([&order["verdict"], &order["mistake"]], ["partly", "stopped_at_sight"]);
    assert!((order["points"].as_f64().unwrap() - 2.0 / 3.0).abs() < 1e-9);
    assert_eq!([&path["verdict"], &cost["verdict"]], ["follow_through"; 2]);

    let credited = sheet(&format!("{SMALL}credit = {{ stopped_at_sight = 0.75 }}"));
    assert_eq!(marked(&credited, lines, "order")["points"], 1.5);
}

#[test]
fn the_start_and_the_goal_may_be_left_out_or_added() {
    for (stop, orders) in [
        ("taken", ["S A B G", "A B", "A B G", "S A B"]),
        ("seen", ["S A", "A", "S A G", "A G"]),
        ("empty", ["S A B G", "A B", "A B G", "S A B"]),
    ] {
        let sheet = sheet(&format!("{SMALL}stop = '{stop}'"));
        for order in orders {
            assert_eq!(
                marked(&sheet, &format!("order = '{order}'"), "order")["verdict"],
                "correct"
            );
        }
        for order in ["S", "G", "none", "S A B G A"] {
            let points = marked(&sheet, &format!("order = '{order}'"), "order")["points"].as_f64();
            assert!(points < Some(2.0), "{stop}: {order}");
        }
    }
}

#[test]
fn a_goal_that_cannot_be_reached_is_a_fair_task() {
    let task = "kind = 'search'\npoints = 4\nalgorithm = 'bfs'\ngrid = ['S.#.', '..#G']";
    let steps = json(sheet(task).solve())["tasks"][0]["steps"].take();
    assert_eq!([&steps[1]["value"], &steps[2]["value"]], [&Value::Null, &json!("inf")]);
    let lines = "[T]\norder = 'a1 a2 b1 b2'\npath = 'none'\ncost = '∞'";
    assert_eq!(graded(&sheet(task), lines)["points"], 4);
    assert!(errors(task).is_empty());
}

#[test]
fn a_grid_in_which_everything_ties_is_marked() {
    let mut rows = vec![".".repeat(26); 26];
    (rows[0], rows[25]) = (format!("S{}", ".".repeat(25)), format!("{}G", ".".repeat(25)));
    let top = ('a'..='z').map(|column| format!("{column}1"));
    let edge: Vec<String> = top.chain((2..=26).map(|row| format!("z{row}"))).collect();
    let detour = [&["a1".into(), "a2".into(), "b2".into()], &edge[1..]].concat();
    for algorithm in ["dijkstra", "astar"] {
        let sheet = sheet(&format!(
            "kind = 'search'\npoints = 4\nalgorithm = '{algorithm}'\nheuristic = 'manhattan'
            grid = {}",
            json!(rows)
        ));
        let verdict = |key: &str, cells: &[String]| {
            marked(&sheet, &format!("{key} = '{}'", cells.join(" ")), key)["verdict"].take()
        };
        assert_eq!([verdict("path", &edge), verdict("path", &detour)], ["correct", "wrong"]);
        assert_eq!(
            verdict("order", &edge),
            if algorithm == "astar" { "correct" } else { "partly" }
        );
    }
}

#[test]
fn a_path_follows_through_from_the_own_trace() {
    let sheet = sheet(&format!("{SMALL}ask = ['trace', 'path']"));
    let verdict = |trace: &str| {
        marked(&sheet, &format!("trace = '{trace}'\npath = 'S A G'"), "path")["verdict"].take()
    };
    assert_eq!(verdict("S: A=6, B=7 | A: B=7, G=9 | B: G=9"), "follow_through");
    assert_eq!(verdict("S: A=6, B=7 | A: B=7, G=9 | B: G=7"), "wrong");
}

#[test]
fn a_table_is_read_in_each_of_tomls_ways() {
    let sheet = sheet(&format!("{SMALL}ask = ['g']"));
    for lines in [
        "g = { S = 0, A = 2, B = 4, G = 7 }",
        "g.S = 0\ng.A = 2\ng.B = 4\ng.G = 7",
        "[T.g]\nS = 0\nA = 2\nB = '2 + 2'\nG = 7",
    ] {
        assert_eq!(marked(&sheet, lines, "g")["verdict"], "correct", "{lines}");
    }
}

#[test]
fn a_heuristic_is_judged_by_its_nodes_and_edges() {
    let judged = |from: &str, to: &str| {
        let task = format!("{}ask = ['admissible', 'consistent']", SMALL.replace(from, to));
        let steps = json(sheet(&task).solve())["tasks"][0]["steps"].take();
        [0, 1].map(|at| steps[at]["value"].clone())
    };
    assert_eq!(judged("A = 4", "A = 4"), ["yes", "yes"]);
    assert_eq!(judged("A = 4", "A = 1"), ["yes", "no"]);
    assert_eq!(judged("B = 3", "B = 4"), ["no", "no"]);
}

#[test]
fn bad_input_is_refused_with_its_place() {
    let bfs = "kind = 'search'\npoints = 1\nalgorithm = 'bfs'\n";
    let grid = |lines: &str| format!("{bfs}grid = '''\n{lines}'''");
    let chain = Value::from_iter((0..201).map(|at| json!([at, at + 1])));
    let estimates = "{ S = 6, A = 4, B = 3, G = 0 }";
    for (task, code, line) in [
        (SMALL.replace("goal = 'G'", "goal = 'Z'"), "search_unknown_node", "goal"),
        (SMALL.replace(", B = 3", ""), "search_node_left_out", "heuristic"),
        (SMALL.replace("G = 0", "G = 0, Q = 1"), "search_unknown_node", "heuristic"),
        (SMALL.replace("'A', 2", "'A', -2"), "number_not_allowed", "edges"),
        (SMALL.replace("['A', 'G', 7]", "['A', 'S', 7]"), "search_edge_twice", "edges"),
        (SMALL.replace(estimates, "'octile'"), "search_no_positions", "heuristic"),
        (format!("{SMALL}moves = 8"), "search_does_not_apply", "moves"),
        (grid("S..\n.#\n..G"), "search_ragged", ".#"),
        (grid("S.x\n..G"), "search_bad_cell", "S.x"),
        (grid("S..\n..."), "search_grid_ends", "grid"),
        (grid(&format!("S{}G", ".".repeat(25))), "search_grid_size", "S."),
        (format!("{bfs}start = 0\ngoal = 9\nedges = {chain}"), "search_node_count", "edges"),
    ] {
        let (error, text) = (errors(&task).remove(0), super::sheet_text(&task));
        let at = text.lines().nth(error.line.unwrap() - 1).unwrap();
        assert!(error.code == code && at.starts_with(line), "{error:?} at {at}");
    }
}

#[test]
fn the_exact_form_of_each_result_can_be_typed_back() {
    let sheet = sheet(&format!("{SMALL}ask = ['order', 'path', 'trace', 'g']"));
    for step in json(sheet.solve())["tasks"][0]["steps"].as_array().unwrap() {
        let key = step["key"].as_str().unwrap();
        let line = format!("{key} = {}", step["exact"]);
        assert_eq!(marked(&sheet, &line, key)["verdict"], "correct", "{line}");
    }
}

#[test]
fn a_path_in_another_notation_goes_to_a_teacher() {
    let sheet = sheet(SMALL);
    for path in ["G, B, S", "S-B, B-G", "B, G", "B"] {
        let marked = marked(&sheet, &format!("path = '{path}'"), "path");
        assert_eq!(marked["verdict"], "needs_review", "{path}");
        assert_eq!(marked["suggested"], marked["max_points"]);
    }
    assert_eq!(marked(&sheet, "path = 'G, A, S'", "path")["verdict"], "wrong");
    let after_a_slip = "order = 'S, A, G'\npath = 'G, A, S'\ncost = 9";
    assert_eq!(marked(&sheet, after_a_slip, "path")["suggested"], 0.5);
    assert_eq!(marked(&sheet, after_a_slip, "cost")["verdict"], "follow_through");
}

#[test]
fn a_node_at_infinity_has_not_been_reached() {
    let task = SMALL.replace("['B', 'G', 3]", "['B', 'G', 3], ['G', 'Z', 1]");
    let sheet = sheet(&format!("{}ask = ['trace', 'g']", task.replace("G = 0", "G = 0, Z = 1")));
    let verdict = |key, typed| marked(&sheet, &format!("{key} = '{typed}'"), key)["verdict"].take();
    assert_eq!(verdict("trace", "S: A = 6, B = 7, G = ∞ | A: B = 7, G = 9 | B: G = 7"), "correct");
    assert_eq!(verdict("g", "S = 0, A = 2, B = 4, G = 7, Z = inf"), "correct");
    assert_eq!(verdict("g", "S = 0, A = 2, B = 4, G = inf"), "partly");
}

proptest! {
    #![proptest_config(seeded(300))]

    /// Its lines may list any node, closed ones too, and drop any. It takes a node that it lists.
    #[test]
    fn any_trace_is_marked(
        problem in problems(),
        lines in prop::collection::vec(
            (0..8_usize, prop::collection::btree_map(0..8_usize, 0..12_u8, 1..5)),
            1..9,
        ),
    ) {
        let (sheet, mut taken, mut trace) = (problem.sheet(), 0, Vec::new());
        for (pick, open) in &lines {
            let entries = open.iter().map(|(&node, rank)| format!("{} = {rank}", NAMES[node]));
            trace.push(format!("{}: {}", NAMES[taken], Vec::from_iter(entries).join(", ")));
            taken = *open.keys().nth(pick % open.len()).unwrap();
        }
        let rest = "path = 'S, A, G'\ncost = 5\ng = 'S = 0'";
        let marked = marked(&sheet, &format!("trace = '{}'\n{rest}", trace.join(" | ")), "trace");
        prop_assert!(marked["points"].as_f64() <= marked["max_points"].as_f64());
        prop_assert!(sheet.verify().iter().all(|it| it.severity != steersheet::Severity::Error));
    }
}

#[test]
fn the_costs_follow_through_from_the_own_trace() {
    let sheet = sheet(&format!("{SMALL}ask = ['order', 'trace', 'path', 'cost', 'g']"));
    let lines = "order = 'S, A, B, G'\ntrace = 'S: A = 6, B = 7 | A: B = 7, G = 9 | B: G = 8'
        path = 'S, B, G'\ncost = 8\ng = 'S = 0, A = 2, B = 4, G = 8'";
    let verdicts = ["path", "cost", "g"].map(|key| marked(&sheet, lines, key)["verdict"].take());
    assert_eq!(verdicts, ["correct", "follow_through", "follow_through"]);
    assert_eq!(marked(&sheet, "path = 'S, B, G'\ncost = 8", "cost")["verdict"], "wrong");
}

#[test]
fn a_table_in_another_layout_is_never_a_final_mark() {
    let sheet = sheet(&format!("{SMALL}ask = ['trace', 'g']"));
    for (key, typed, verdict) in [
        ("trace", "S: S = 6 | A: A = 6, B = 7 | B: B = 7, G = 9", "unreadable"),
        ("trace", "S: A(2,6), B(4,7) | A: B(4,7), G(9,9)", "unreadable"),
        ("trace", "S: A = 2/6, B = 4/7 | A: B = 4/7, G = 9/9", "unreadable"),
        ("g", "S=A=B=4, G=7", "unreadable"),
        ("g", "A = 2, B = 4, G = 7", "needs_review"),
    ] {
        assert_eq!(marked(&sheet, &format!("{key} = '{typed}'"), key)["verdict"], verdict);
    }
}

fn text_of(report: steersheet::Report) -> String {
    let text = String::from_utf8(report.render(steersheet::Format::Markdown).unwrap()).unwrap();
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn a_node_that_is_opened_again_is_closed_once() {
    let edges = "['B', 'G', 9], ['A', 'B', 1]";
    let task = SMALL.replace("['B', 'G', 3]", edges).replace("B = 3", "B = 0");
    let solution = text_of(sheet(&task).solve());
    assert!(solution.contains("| S, A, B, G |"), "{solution}");
}

#[test]
fn a_worksheet_holds_all_that_the_answer_depends_on() {
    assert!(text_of(sheet(&format!("{SMALL}figure = false")).worksheet()).contains("h = 6"));
    let greedy = text_of(sheet(&SMALL.replace("astar", "greedy")).worksheet());
    assert!(greedy.contains("never opened again"));
    let fixed_order = sheet(&format!("{}vary = true", SMALL.replace("astar", "bfs"))).verify();
    assert!(fixed_order.iter().any(|problem| problem.message.contains("the same order")));
}
