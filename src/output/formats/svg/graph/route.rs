//! The lines of a graph's edges.

use std::collections::BTreeMap;

use crate::engine::document::diagram::GraphEdge;
use crate::output::formats::svg::geometry::{Point, Rect, bezier, left_of, towards, unit};

/// How far apart the middles of two edges between the same nodes are.
const LANE: f64 = 24.0;
/// How far an edge may bend to pass a node that is in its way.
const DETOURS: [f64; 11] = [0.0, 14.0, -14.0, 28.0, -28.0, 44.0, -44.0, 62.0, -62.0, 85.0, -85.0];
/// The room that an edge likes to leave a node.
const CLEARANCE: f64 = 10.0;
const STEPS: u32 = 16;

/// A node's box is drawn with corners of this radius, so that a square is a circle.
pub fn rounding(node: Rect) -> f64 {
    (node.size().min() / 2.0).min(24.0)
}

/// Negative within the node.
pub fn distance(node: Rect, at: Point) -> f64 {
    (node.grown(-rounding(node)).nearest(at) - at).norm() - rounding(node)
}

/// Where a curve that starts within a node leaves it, as a share of the curve.
pub fn exit(node: Rect, curve: impl Fn(f64) -> Point) -> f64 {
    let (mut within, mut outside) = (0.0, 1.0);
    for _ in 0..12 {
        let middle = f64::midpoint(within, outside);
        *if distance(node, curve(middle)) < 0.0 { &mut within } else { &mut outside } = middle;
    }
    outside
}

/// The line of each edge. Edges that share their ends fan out.
pub fn lines(edges: &[GraphEdge], nodes: &[Rect], may_detour: bool) -> Vec<Vec<Point>> {
    let mut bundles: BTreeMap<_, Vec<usize>> = BTreeMap::new();
    for (at, edge) in edges.iter().enumerate() {
        bundles.entry([edge.from.min(edge.to), edge.from.max(edge.to)]).or_default().push(at);
    }
    let mut lines = vec![Vec::new(); edges.len()];
    for ([low, high], bundle) in bundles {
        let with_detour = |detour: f64| -> Vec<Vec<Point>> {
            let lanes = (0..bundle.len()).map(|at| at as f64 - (bundle.len() - 1) as f64 / 2.0);
            let line = |lane: f64| match low == high {
                true => self_loop(nodes[low], towards(90.0 + 75.0 * lane + 2.0 * detour)),
                false => join(nodes[low], nodes[high], detour + LANE * lane),
            };
            lanes.map(line).collect()
        };
        let room = |lines: &[Vec<Point>]| {
            let others = (0..nodes.len()).filter(|&other| other != low && other != high);
            let to_node =
                |other: usize| lines.iter().flatten().map(move |&at| distance(nodes[other], at));
            others.flat_map(to_node).fold(CLEARANCE, f64::min)
        };
        let mut best = with_detour(0.0);
        if may_detour && room(&best) < CLEARANCE {
            // Of equals, `max_by` takes the last.
            let detours = DETOURS.into_iter().rev().map(with_detour);
            best = detours.max_by(|a, b| room(a).total_cmp(&room(b))).unwrap_or(best);
        }
        for (edge, mut line) in bundle.iter().copied().zip(best) {
            if edges[edge].from == high {
                line.reverse();
            }
            lines[edge] = line;
        }
    }
    lines
}

/// Bent to its left.
fn join(from: Rect, to: Rect, bend: f64) -> Vec<Point> {
    let (start, end) = (from.centre(), to.centre());
    let pull = (start + end) / 2.0 + 2.0 * bend * left_of(unit(end - start));
    between(from, to, &[start, pull, end])
}

fn self_loop(node: Rect, side: Point) -> Vec<Point> {
    let far = node.centre() + side * (side.abs().dot(&node.size()) / 2.0 + 42.0);
    let wide = left_of(side) * 42.0;
    between(node, node, &[node.centre(), far + wide, far - wide, node.centre()])
}

/// The part of a curve from the rim of one node to that of another.
fn between(from: Rect, to: Rect, controls: &[Point]) -> Vec<Point> {
    let curve = |share| bezier(controls, share);
    let (first, last) = (exit(from, curve), 1.0 - exit(to, |share| curve(1.0 - share)));
    let share = |step| first + (last - first) * f64::from(step) / f64::from(STEPS);
    (0..=STEPS).map(share).map(curve).collect()
}
