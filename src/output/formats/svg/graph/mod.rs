//! A graph: each node holds its name and note, and an edge's label stands at it.

mod labels;
mod layout;
mod route;

use super::PAGE;
use super::canvas::{Canvas, INK};
use super::geometry::{Point, Rect, towards};
use super::label::Label;
use super::pen::{HIGHLIGHT, Head, LINE, Stroke, fill_of};
use super::stack::Stack;
use crate::engine::document::diagram::{Graph, GraphEdge, GraphNode, Role};

/// Among more edges than these, neither a label nor a detour finds room.
const MOST_LABELLED: usize = 300;
const START_ARROW: f64 = 22.0;
/// The goal has a second ring, so far within the first.
const RING: f64 = 3.0;

pub fn draw(graph: &Graph) -> Canvas {
    let mut canvas = Canvas::new(Point::repeat(1.0));
    if graph.nodes.is_empty() {
        return canvas;
    }
    let text = |node: &GraphNode| Stack::default().with(&node.name, INK).with_note(&node.note, INK);
    let texts: Vec<Stack> = graph.nodes.iter().map(text).collect();
    let nodes = layout::boxes(graph, &node_sizes(&texts));
    let has_room = graph.edges.len() <= MOST_LABELLED;
    let lines = route::lines(&graph.edges, &nodes, has_room);

    // What no label may cover.
    let mut solids = nodes.clone();
    for (edge, line) in graph.edges.iter().zip(&lines) {
        let stroke = if edge.highlighted { HIGHLIGHT } else { LINE };
        if graph.directed {
            canvas.arrow(line, 8.5 + stroke.width, Head::Filled, stroke);
            solids.extend(line.last().map(|&tip| Rect::about(tip, Point::repeat(18.0))));
        } else {
            canvas.line(line, stroke);
        }
    }
    for ((node, text), &rect) in graph.nodes.iter().zip(&texts).zip(&nodes) {
        if node.role == Role::Start {
            let arrow = start_arrow(rect, &nodes, &lines);
            canvas.arrow(&arrow, 10.0, Head::Open, Stroke { width: 2.0, ..LINE });
            solids.extend(Rect::around(arrow).map(|room| room.grown(4.0)));
        }
        canvas.node(&node.name, rect.at_least_a_finger(), |canvas| {
            canvas.rect(rect, route::rounding(rect), fill_of(node.role), INK);
            if node.role == Role::Goal {
                canvas.rect(rect.grown(-RING), route::rounding(rect) - RING, "none", INK);
            }
            text.draw(canvas, rect.centre());
        });
    }

    let labels: Vec<Label> = graph.edges.iter().map(|it| Label::new(&it.label, 110.0)).collect();
    let sizes: Vec<Point> = labels.iter().map(Label::size).collect();
    let places = if has_room { labels::places(&sizes, &lines, &solids) } else { Vec::new() };
    let mut unlabelled = Vec::new();
    for (at, (edge, label)) in graph.edges.iter().zip(&labels).enumerate() {
        if let Some(&Some(rect)) = places.get(at) {
            canvas.rect(rect, 4.0, "#fff", "none");
            canvas.label(label, rect.centre(), INK);
            solids.push(rect);
        } else if !label.is_empty() {
            unlabelled.push(edge);
        }
    }
    let all = solids.into_iter().chain(Rect::around(lines.concat())).fold(nodes[0], Rect::with);
    canvas.view = list_below(&mut canvas, graph, &unlabelled, all).grown(8.0);
    canvas
}

/// Circles of one size if all names are short, and otherwise boxes with round ends.
fn node_sizes(texts: &[Stack]) -> Vec<Point> {
    let padded = |text: &Stack| text.size() + Point::new(16.0, 9.0);
    let diameter = texts.iter().map(|text| padded(text).max() - 2.0).fold(34.0, f64::max);
    let size = |text| match diameter <= 48.0 {
        true => Point::repeat(diameter),
        false => padded(text).sup(&Point::new(44.0, 28.0)),
    };
    texts.iter().map(size).collect()
}

/// An arrow into the start, from the left or else from where there is most room.
fn start_arrow(start: Rect, nodes: &[Rect], lines: &[Vec<Point>]) -> [Point; 2] {
    let arrow = |turn: i32| {
        let side = towards(180.0 + 22.5 * f64::from(turn));
        let ray = |share: f64| start.centre() + side * start.size().max() * share;
        let tip = ray(route::exit(start, ray));
        [tip + side * START_ARROW, tip]
    };
    let room = |[tail, _]: &[Point; 2]| {
        let to_nodes = nodes.iter().map(|&node| route::distance(node, *tail));
        to_nodes.chain(lines.iter().flatten().map(|at| (at - tail).norm())).fold(18.0, f64::min)
    };
    // Of equals, `max_by` takes the last.
    let arrows = (0..=8).rev().flat_map(|turn| [arrow(turn), arrow(-turn)]);
    arrows.max_by(|a, b| room(a).total_cmp(&room(b))).unwrap_or(arrow(0))
}

/// No label is left out: those that a crowd has no room for are listed. Returns all that is used.
fn list_below(canvas: &mut Canvas, graph: &Graph, edges: &[&GraphEdge], picture: Rect) -> Rect {
    let (mut used, mut next) = (picture, Point::new(picture.low.x, picture.high.y + 16.0));
    for edge in edges {
        let label = Label::small(&graph.edge_in_words(edge));
        if next.x + label.size().x > picture.low.x + picture.size().x.max(PAGE) {
            next = Point::new(picture.low.x, next.y + 16.0);
        }
        let rect = Rect { low: next, high: next + label.size() };
        canvas.label(&label, rect.centre(), INK);
        used = used.with(rect);
        next.x = rect.high.x + 18.0;
    }
    used
}
