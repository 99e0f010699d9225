//! Graphs, grids and game trees, judged by the SVG that is written.

use std::collections::BTreeSet;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::geometry::{Point, Rect, nearest_on};
use super::svg;
use crate::base::message::Language;
use crate::engine::document::diagram::{
    Branch, GameTree, Graph, GraphEdge, GraphNode, Grid, GridCell, Ground, Mover, Role,
};
use crate::engine::document::{Document, Drawing, Figure};
use crate::output::formats::terminal;
use crate::output::formats::text::ems;

fn figure(drawing: Drawing) -> Figure {
    Figure { caption: String::new(), alt: String::new(), drawing }
}

fn letters(number: usize) -> String {
    let last = char::from(b'A' + (number % 26) as u8);
    if number < 26 { last.into() } else { format!("{}{last}", letters(number / 26 - 1)) }
}

/// Each edge joins nodes that are at most `reach` apart in their order.
fn graph(rng: &mut ChaCha8Rng, count: usize, edges: usize, reach: usize) -> Graph {
    let (is_long, has_notes) = (rng.random_bool(0.25), rng.random_bool(0.6));
    let node = |at| GraphNode {
        name: letters(at) + if is_long { ["hausen", " am See", "ow"][at % 3] } else { "" },
        note: if has_notes { format!("h = {}", count - 1 - at) } else { String::new() },
        ..GraphNode::default()
    };
    let mut nodes: Vec<GraphNode> = (0..count).map(node).collect();
    (nodes[count - 1].role, nodes[0].role) = (Role::Goal, Role::Start);
    let directed = rng.random_bool(0.4);
    let mut ends = BTreeSet::new();
    for at in (1..count).cycle().take(edges) {
        let other = rng.random_range(at.saturating_sub(reach)..at);
        ends.insert(if directed && rng.random_bool(0.2) { (at, other) } else { (other, at) });
    }
    let edge = |(from, to)| {
        let label = rng.random_range(1..20).to_string();
        GraphEdge { from, to, label, highlighted: rng.random_bool(0.2) }
    };
    Graph { nodes, edges: ends.into_iter().map(edge).collect(), directed }
}

fn grid(rng: &mut ChaCha8Rng, [columns, rows]: [usize; 2]) -> Grid {
    let mut cell = |at: usize| {
        let ground = match rng.random_range(0..10) {
            0 | 1 => Ground::Wall,
            cost @ (3 | 5) => Ground::Cost(cost),
            _ => Ground::Free,
        };
        let has_note = ground != Ground::Wall && rng.random_bool(0.6);
        let note = if has_note { at.to_string() } else { String::new() };
        GridCell { ground, note, role: Role::Plain }
    };
    let mut row = |row: usize| (0..columns).map(|column| cell(row * columns + column)).collect();
    let mut grid = Grid { rows: (0..rows).map(&mut row).collect(), path: Vec::new() };
    grid.path = (0..columns).map(|column| [column, column.min(rows - 1)]).collect();
    for &[column, row] in &grid.path {
        grid.rows[row][column].ground = Ground::Free;
    }
    grid.rows[0][0].role = Role::Start;
    grid.rows[columns.min(rows) - 1][columns - 1].role = Role::Goal;
    grid
}

/// `forks` are the most children at each depth. In a `ragged` tree a node may have fewer.
fn tree(rng: &mut ChaCha8Rng, forks: &[usize], ragged: bool, named: &mut usize) -> GameTree {
    let name = letters(*named);
    *named += 1;
    let value = rng.random_range(-12..20).to_string();
    let branch = if *named > 2 && rng.random_bool(0.12) { Branch::Cut } else { Branch::Plain };
    let most = forks.first().copied().unwrap_or(0);
    let count = if ragged && *named > 1 { rng.random_range(0..=most) } else { most };
    let mut children: Vec<_> = (0..count).map(|_| tree(rng, &forks[1..], ragged, named)).collect();
    if let Some(first) = children.first_mut().filter(|_| name == "A") {
        first.branch = Branch::Best;
    }
    let (mover, note) = match count {
        0 => (Mover::Leaf, String::new()),
        _ => ([Mover::Min, Mover::Max][forks.len() % 2], format!("α = {value}, β = ∞")),
    };
    GameTree { name, mover, value, note, branch, children }
}

/// What a reader finds in a figure.
struct Seen {
    view: Rect,
    texts: Vec<(String, Rect)>,
    /// The name of each node, and the area in which a click means it.
    nodes: Vec<(String, Rect)>,
    lines: Vec<Vec<Point>>,
}

fn seen(drawing: Drawing) -> Seen {
    let markup = svg(&figure(drawing), 1, Language::english()).markup.0;
    assert!(!markup.contains("NaN") && !markup.contains("inf"), "{markup}");
    let xml = roxmltree::Document::parse(&markup).unwrap();
    let tagged = |tag| xml.descendants().filter(move |node| node.has_tag_name(tag));
    let number = |node: roxmltree::Node, name| node.attribute(name).map(|it| it.parse().unwrap());
    let pair = |node: roxmltree::Node, [x, y]: [&'static str; 2]| {
        Point::new(number(node, x).unwrap(), number(node, y).unwrap())
    };
    let rect = |node: roxmltree::Node| {
        let low = pair(node, ["x", "y"]);
        Rect { low, high: low + pair(node, ["width", "height"]) }
    };
    let text = |node: roxmltree::Node| {
        let (text, size) = (node.text().unwrap(), number(node, "font-size").unwrap_or(13.0));
        let centre = pair(node, ["x", "y"]) - Point::y() * 0.3 * size;
        (text.to_owned(), Rect::about(centre, Point::new(ems(text), 1.0) * size))
    };
    let node = |group: roxmltree::Node| {
        (group.attribute("data-node").unwrap().into(), rect(group.last_element_child().unwrap()))
    };
    let line = |line: roxmltree::Node| {
        let points = line.attribute("points").unwrap().split(' ');
        points.map(|at| Point::from_iterator(at.split(',').map(|it| it.parse().unwrap()))).collect()
    };
    Seen {
        view: rect(tagged("rect").next().unwrap()),
        texts: tagged("text").map(text).collect(),
        nodes: tagged("g").map(node).collect(),
        lines: tagged("polyline").map(line).collect(),
    }
}

impl Seen {
    fn assert_tidy(&self, nodes: usize) {
        assert_eq!(self.nodes.len(), nodes);
        for boxes in [&self.texts, &self.nodes] {
            for (at, (name, rect)) in boxes.iter().enumerate() {
                assert!(self.view.grown(3.0).holds(rect.low), "{name}");
                assert!(self.view.grown(3.0).holds(rect.high), "{name}");
                let other = boxes[..at].iter().find(|(_, other)| other.meets(rect.grown(-0.2)));
                assert!(other.is_none(), "{name} at {rect:?} covers {other:?}");
            }
        }
        assert!(self.nodes.iter().all(|(_, area)| area.size().min() >= 24.0));
    }

    fn assert_every_edge_has_its_label(&self, graph: &Graph) {
        let is_label = |text: &str| text.rsplit(": ").next().unwrap().parse::<u32>().is_ok();
        assert_eq!(self.texts.iter().filter(|(text, _)| is_label(text)).count(), graph.edges.len());
    }
}

#[test]
fn no_label_of_a_graph_covers_another_or_is_left_out() {
    for seed in 0..40 {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let count = rng.random_range(1..=20);
        let mut graph = graph(&mut rng, count, 2 * count, 4);
        // On so few spots, nodes often coincide or stand in a line.
        for node in graph.nodes.iter_mut().filter(|_| seed % 2 == 0) {
            node.position = Some([(); 2].map(|()| f64::from(rng.random_range(0..5))));
        }
        let seen = seen(Drawing::Graph(graph.clone()));
        seen.assert_tidy(count);
        seen.assert_every_edge_has_its_label(&graph);
    }
}

#[test]
fn a_label_is_nearer_to_its_own_edge_than_to_any_other() {
    for seed in 0..20 {
        let mut graph = graph(&mut ChaCha8Rng::seed_from_u64(seed), 9, 18, 4);
        for (at, edge) in graph.edges.iter_mut().enumerate() {
            edge.label = at.to_string();
        }
        let Seen { texts, lines, .. } = seen(Drawing::Graph(graph.clone()));
        for own in 0..graph.edges.len() {
            let at = texts.iter().find(|(text, _)| *text == own.to_string()).unwrap().1.centre();
            let away = |edge: &usize| {
                let legs = lines[*edge].windows(2).map(|ends| [ends[0], ends[1]]);
                legs.map(|leg| (nearest_on(leg, at) - at).norm()).fold(f64::MAX, f64::min)
            };
            let nearest = (0..graph.edges.len()).min_by(|a, b| away(a).total_cmp(&away(b)));
            assert_eq!(nearest, Some(own), "{seed}");
        }
    }
}

#[test]
fn the_largest_graph_is_drawn_whole() {
    let graph = graph(&mut ChaCha8Rng::seed_from_u64(1), 200, 2100, 200);
    assert!(graph.edges.len() > 1800);
    let seen = seen(Drawing::Graph(graph.clone()));
    seen.assert_tidy(200);
    seen.assert_every_edge_has_its_label(&graph);
}

#[test]
fn a_layout_is_the_same_each_time_and_whatever_the_edges_say() {
    let mut graph = graph(&mut ChaCha8Rng::seed_from_u64(2), 9, 16, 4);
    let places = |graph: &Graph| format!("{:?}", seen(Drawing::Graph(graph.clone())).nodes);
    let first = places(&graph);
    for edge in &mut graph.edges {
        (edge.label, edge.highlighted) = ("123".into(), !edge.highlighted);
    }
    assert_eq!(places(&graph), first);
}

fn placed(positions: &[[f64; 2]], ends: &[(usize, usize)]) -> Graph {
    let node =
        |(at, &xy)| GraphNode { name: letters(at), position: Some(xy), ..GraphNode::default() };
    let edge = |&(from, to)| GraphEdge { from, to, label: "1".into(), highlighted: false };
    let nodes = positions.iter().enumerate().map(node).collect();
    Graph { nodes, edges: ends.iter().map(edge).collect(), directed: true }
}

#[test]
fn edges_keep_apart_and_pass_by_a_node_in_their_way() {
    let graph =
        placed(&[[0.0, 0.0], [1.0, 0.0], [2.0, 0.0], [0.0, 1.0]], &[(0, 3), (3, 0), (0, 2)]);
    let Seen { nodes, lines, .. } = seen(Drawing::Graph(graph));
    let centre = |at: usize| nodes[at].1.centre();
    assert!(centre(0).x < centre(1).x && centre(3).y < centre(0).y);
    let middle = |line: &Vec<Point>| line[line.len() / 2];
    assert!((middle(&lines[0]).x - middle(&lines[1]).x).abs() > 15.0);
    assert!(lines[0][0].y > lines[1][0].y);
    assert!(lines[2].iter().all(|at| (at - centre(1)).norm() > 22.0));
}

#[test]
fn odd_positions_loops_and_names_are_drawn() {
    for far in [0.0, 1e-300, 1e300, f64::MAX, f64::NAN] {
        let mut graph = placed(&[[-far, 0.0], [far, 0.0], [far, 0.0]], &[(0, 0), (0, 1), (0, 1)]);
        graph.nodes[2].name = "\"><b> & 李".into();
        let seen = seen(Drawing::Graph(graph.clone()));
        seen.assert_tidy(3);
        seen.assert_every_edge_has_its_label(&graph);
        assert_eq!(seen.nodes[2].0, graph.nodes[2].name);
    }
    seen(Drawing::Graph(Graph::default())).assert_tidy(0);
}

#[test]
fn no_label_of_a_grid_or_a_tree_covers_another() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    for size in [[1, 1], [7, 5], [3, 14], [26, 26]] {
        let seen = seen(Drawing::Grid(grid(&mut rng, size)));
        seen.assert_tidy(size[0] * size[1]);
        assert_eq!(seen.nodes.last().unwrap().0, Grid::cell_name(size.map(|count| count - 1)));
    }
    let shapes: [&[usize]; 6] = [&[], &[3, 2, 5], &[2; 7], &[3; 5], &[499], &[1; 499]];
    for (forks, ragged) in shapes.into_iter().flat_map(|it| [false, true, true].map(|r| (it, r))) {
        let mut count = 0;
        let tree = tree(&mut rng, forks, ragged, &mut count);
        seen(Drawing::GameTree(tree)).assert_tidy(count);
    }
}

#[test]
fn each_diagram_has_a_form_in_text() {
    let mut rng = ChaCha8Rng::seed_from_u64(5);
    let drawings = [
        Drawing::Graph(graph(&mut rng, 4, 6, 3)),
        Drawing::Grid(grid(&mut rng, [5, 3])),
        Drawing::GameTree(tree(&mut rng, &[2, 2, 2], false, &mut 0)),
    ];
    let blocks = drawings.into_iter().flat_map(|it| figure(it).as_blocks(Language::english()));
    let document = Document { blocks: blocks.collect(), ..Document::default() };
    insta::assert_snapshot!("diagrams", terminal(&document, 80, false));
}
