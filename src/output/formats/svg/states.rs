//! A state machine: the states on a ring, joined by arrows.

use std::collections::HashMap;

use nalgebra::Rotation2;

use super::PAGE;
use super::canvas::{Canvas, INK};
use super::geometry::{Point, Rect, bezier, left_of, towards, unit};
use super::label::Label;
use super::pen::{Head, LINE};
use super::placement::{Anchor, Cover, LabelRequest, Map, along, flanks};
use crate::engine::document::Edge;

/// How far apart the middles of two arrows between the same states are.
const LANE: f64 = 34.0;
/// Loops and labels may reach this far outside the states.
const MARGIN: f64 = 110.0;

pub fn draw(states: &[String], start: usize, edges: &[Edge]) -> Canvas {
    let names: Vec<Label> = states.iter().map(|name| Label::new(name, 96.0)).collect();
    let place = |(at, name): (usize, &Label)| {
        let size = (name.size() + Point::new(22.0, 16.0)).sup(&Point::new(54.0, 31.0));
        Rect::about(seat(at, states.len()), size)
    };
    let boxes: Vec<Rect> = names.iter().enumerate().map(place).collect();
    let mut canvas = Canvas::new(Point::repeat(1.0));
    let Some(mut used) = boxes.iter().copied().reduce(Rect::with) else { return canvas };
    let mut map = Map::new(used.grown(MARGIN));

    let edges: Vec<&Edge> = edges.iter().filter(|e| e.from.max(e.to) < boxes.len()).collect();
    let mut requests = Vec::new();
    for (element, (edge, (route, anchors))) in edges.iter().zip(routes(&edges, &boxes)).enumerate()
    {
        canvas.arrow(&route, 10.0, Head::Filled, LINE);
        map.cover_line(&route, Cover::Line, Some(element));
        map.cover_spot(along(&route, 1.0).0, 7.0, element);
        used = Rect::around(route).map_or(used, |rect| rect.with(used));
        let label = Label::new(&edge.label, if boxes.len() > 4 { 110.0 } else { 160.0 });
        requests.push(LabelRequest { element, label, colour: INK, anchors });
    }
    if let Some(&first) = boxes.get(start) {
        // The start arrow comes in at a slant, clear of the state's loops.
        let slant = match boxes.len() {
            ..=2 => 0.0,
            3 | 4 => -62.0,
            _ => -32.0,
        };
        let side = turned(outward(first), slant);
        let tip = rim(first, side);
        let dot = tip + side * 28.0;
        canvas.arrow(&[dot, tip], 10.0, Head::Filled, LINE);
        canvas.circle(dot, 4.0, LINE.colour, "none");
        let rect = Rect { low: dot.inf(&tip), high: dot.sup(&tip) }.grown(5.0);
        map.cover(rect, Cover::Solid, None);
        used = used.with(rect);
    }
    for (rect, name) in boxes.iter().zip(&names) {
        canvas.rect(*rect, 12.0, "#eef2fb", "#1a48c4");
        canvas.label(name, rect.centre(), INK);
        map.cover(rect.grown(1.0), Cover::Solid, None);
    }
    for request in &requests {
        used = map.place(&mut canvas, request).map_or(used, |rect| rect.with(used));
    }
    canvas.view = used.grown(8.0);
    canvas
}

/// The centre of a state. They go clockwise round the origin, from the left.
fn seat(index: usize, count: usize) -> Point {
    let (first, radii) = match count {
        0 | 1 => return Point::zeros(),
        2 => (180.0, Point::new(135.0, 0.0)),
        3 => (150.0, Point::new(175.0, 115.0)),
        4 => (135.0, Point::new(215.0, 130.0)),
        _ => {
            let height = 26.0 * count as f64;
            (180.0, Point::new((PAGE / 2.0 - 80.0).max(0.95 * height), height.max(160.0)))
        }
    };
    towards(first - 360.0 * index as f64 / count as f64).component_mul(&radii)
}

fn outward(state: Rect) -> Point {
    state.centre().try_normalize(1e-9).unwrap_or(-Point::x())
}

/// Turned to the left on the page, whose y axis points down.
fn turned(direction: Point, degrees: f64) -> Point {
    Rotation2::new(-degrees.to_radians()) * direction
}

/// Where a ray from the centre of a box leaves it.
fn rim(rect: Rect, direction: Point) -> Point {
    rect.centre() + direction * (rect.size() / 2.0).component_div(&direction.abs()).min()
}

/// The line of each edge and the places for its label. Edges that share their ends fan out.
fn routes(edges: &[&Edge], boxes: &[Rect]) -> Vec<(Vec<Point>, Vec<Anchor>)> {
    let ends = |edge: &Edge| (edge.from.min(edge.to), edge.from.max(edge.to));
    let mut bundles: HashMap<_, Vec<usize>> = HashMap::new();
    for (index, edge) in edges.iter().enumerate() {
        bundles.entry(ends(edge)).or_default().push(index);
    }
    let route = |(index, edge): (usize, &&Edge)| {
        let bundle = &bundles[&ends(edge)];
        let lane = bundle.partition_point(|&other| other < index) as f64;
        let lane = (bundle.len() - 1) as f64 / 2.0 - lane;
        if edge.from == edge.to {
            let state = boxes[edge.from];
            let base = if boxes.len() > 2 { turned(outward(state), 15.0) } else { -Point::y() };
            return self_loop(state, turned(base, lane * (240.0 / bundle.len() as f64).min(75.0)));
        }
        let (low, high) = ends(edge);
        // Inner lanes of a bundle need room for their labels.
        let bend = lane * if bundle.len() > 2 { 1.3 * LANE } else { LANE };
        let mut line = join(boxes, low, high, bend);
        let anchors = flanks(&line, if bend < 0.0 { 1.0 } else { -1.0 });
        if edge.from == high {
            line.reverse();
        }
        (line, anchors)
    };
    edges.iter().enumerate().map(route).collect()
}

/// A curve from one box to another, bent to its left, and further if a third is in the way.
fn join(boxes: &[Rect], from: usize, to: usize, bend: f64) -> Vec<Point> {
    let (start, end) = (boxes[from].centre(), boxes[to].centre());
    let curve = |detour: f64| -> Vec<Point> {
        let middle = (start + end) / 2.0;
        let pull = middle + 2.0 * (left_of(unit(end - start)) * bend - unit(middle) * detour);
        let points = (0..=160).map(|step| bezier(&[start, pull, end], f64::from(step) / 160.0));
        points.filter(|&at| !boxes[from].holds(at) && !boxes[to].holds(at)).collect()
    };
    let others = || boxes.iter().enumerate().filter(|&(at, _)| at != from && at != to);
    let clear = |line: &Vec<Point>| {
        others().all(|(_, rect)| line.iter().all(|&at| !rect.grown(8.0).holds(at)))
    };
    let line = [0.0, 20.0, 40.0, 60.0].into_iter().map(curve).find(clear);
    let line = line.unwrap_or_else(|| curve(0.0));
    line.iter().step_by(4).chain(line.last()).copied().collect()
}

fn self_loop(state: Rect, side: Point) -> (Vec<Point>, Vec<Anchor>) {
    let (foot, wide) = (rim(state, side) - side * 8.0, left_of(side));
    let far = foot + side * 58.0;
    let controls = [foot + wide * 5.0, far + wide * 38.0, far - wide * 38.0, foot - wide * 5.0];
    let points = (0..=60).map(|step| bezier(&controls, f64::from(step) / 60.0));
    let line = points.filter(|&at| !state.holds(at)).collect();
    (line, vec![Anchor { at: bezier(&controls, 0.5), side, clearance: 5.0 }])
}
