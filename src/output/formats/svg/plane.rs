//! Points, arrows, paths and sectors on axes.

use std::collections::HashMap;

use super::axes::Axes;
use super::canvas::Canvas;
use super::geometry::{Point, Rect, left_of, towards, unit};
use super::label::Label;
use super::pen::{Head, Look, Stroke};
use super::placement::{Anchor, Cover, LabelRequest, Map, along, flanks};
use crate::base::message::Language;
use crate::engine::document::{Element, Pen};

/// The square of a coordinate beyond this is not a number that we can compute with.
const FARTHEST: f64 = 1e150;
const POINT: f64 = 4.6;
const HEAD: f64 = 10.0;
/// A shorter arrow would vanish under the point that it starts from, so it is drawn this long.
const SHORTEST_ARROW: f64 = 11.0;

/// In the order of drawing, so that the smaller lies on top.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Layer {
    Region,
    Line,
    Path,
    Dots,
    Turn,
    Arrow,
    Point,
}

/// A mark as a list of points.
struct Polyline<'a> {
    form: Layer,
    points: Vec<Point>,
    label: &'a str,
    look: Look,
}

pub fn draw(
    names: [&str; 2],
    elements: &[Element],
    least: Point,
    most: Point,
    language: Language,
) -> Canvas {
    let mut shapes: Vec<Polyline> = elements.iter().filter_map(shape).collect();
    let bounds = Rect::around(shapes.iter().flat_map(|shape| shape.points.iter().copied()));
    let axes = Axes::fit(
        bounds.unwrap_or(Rect::about(Point::zeros(), Point::zeros())),
        least,
        most,
        language,
    );
    for point in shapes.iter_mut().flat_map(|shape| &mut shape.points) {
        *point = axes.pixel(*point);
    }
    // Of two arrows along one line, the longer goes underneath.
    let reach = |s: &Polyline| {
        if s.form == Layer::Arrow { (s.points[1] - s.points[0]).norm() } else { 0.0 }
    };
    shapes.sort_by(|a, b| a.form.cmp(&b.form).then(reach(b).total_cmp(&reach(a))));

    let mut plot = Plot {
        canvas: Canvas::new(axes.size),
        map: Map::new(axes.plot.grown(-2.0)),
        piles: HashMap::new(),
    };
    axes.draw(&mut plot.canvas, &mut plot.map, names);
    for shape in shapes.iter().filter(|shape| shape.form == Layer::Point) {
        *plot.piles.entry(pile(shape.points[0])).or_default() += 1;
    }
    let mut requests = Vec::new();
    for (element, shape) in shapes.iter().enumerate() {
        let label = Label::new(shape.label, (0.4 * axes.plot.size().x).max(80.0));
        let anchors = plot.shape(element, shape);
        requests.push(LabelRequest { element, label, colour: shape.look.stroke.colour, anchors });
    }
    // A point's label has the fewest places to go to, so it chooses first.
    requests.sort_by_key(|request| std::cmp::Reverse(shapes[request.element].form));
    for request in &requests {
        plot.map.place(&mut plot.canvas, request);
    }
    plot.canvas
}

/// None if no part of the mark is at a finite place.
fn shape(element: &Element) -> Option<Polyline<'_>> {
    let (form, mut points, label, pen): (_, Vec<Point>, _, _) = match element {
        Element::Point { at, label, pen } => (Layer::Point, vec![(*at).into()], label, pen),
        Element::Arrow { from, to, label, pen } => {
            (Layer::Arrow, vec![(*from).into(), (*to).into()], label, pen)
        }
        Element::Path { points, dots, label, pen } => {
            let form = match (dots, points.len(), pen) {
                (true, ..) => Layer::Dots,
                (_, 2, Pen::Guide) => Layer::Line,
                _ => Layer::Path,
            };
            (form, points.iter().map(|&at| at.into()).collect(), label, pen)
        }
        Element::Sector { centre, radius, heading_deg, half_angle_deg, label, pen } => {
            let (centre, half) = (Point::from(*centre), half_angle_deg.clamp(0.0, 180.0));
            let rim = arc(centre, *radius, heading_deg - half, 2.0 * half);
            let apex = if half < 180.0 { vec![centre] } else { Vec::new() };
            (Layer::Region, [&apex[..], &rim, &apex].concat(), label, pen)
        }
        Element::Turn { centre, radius, from_deg, to_deg, label, pen } => {
            let sweep = (to_deg - from_deg).clamp(-360.0, 360.0);
            (Layer::Turn, arc((*centre).into(), *radius, *from_deg, sweep), label, pen)
        }
    };
    points.retain(|at| at.iter().all(|part| part.abs() < FARTHEST));
    let needed = if form == Layer::Arrow { 2 } else { 1 };
    (points.len() >= needed).then(|| Polyline { form, points, label, look: Look::from(*pen) })
}

/// In the task's units, where y is up.
fn arc(centre: Point, radius: f64, from: f64, sweep: f64) -> Vec<Point> {
    let steps = (sweep.abs() / 4.0).ceil().max(1.0);
    let point = |step| centre + towards(-(from + sweep * f64::from(step) / steps)) * radius;
    (0..=steps as u32).map(point).collect()
}

/// Points with the same key would hide each other.
fn pile(at: Point) -> [i64; 2] {
    [at.x, at.y].map(|part| (part / 2.0).round() as i64)
}

struct Plot {
    canvas: Canvas,
    map: Map,
    /// How many points are still to be drawn at each place.
    piles: HashMap<[i64; 2], u32>,
}

impl Plot {
    /// Draws the shape, and returns where its label may go.
    fn shape(&mut self, element: usize, shape: &Polyline) -> Vec<Anchor> {
        let Polyline { form, ref points, look, .. } = *shape;
        self.map.cover_line(points, Cover::Line, Some(element));
        let still = points.iter().all(|at| (at - points[0]).norm() < 1e-6);
        match form {
            Layer::Point => self.point(element, points[0], look),
            _ if still => self.nought(element, points[0], look),
            Layer::Region => {
                self.canvas.tint(points, look.stroke.colour);
                self.canvas.line(points, Stroke { width: 1.1, ..look.stroke });
                flanks(points, 1.0)
            }
            Layer::Line => {
                self.canvas.line(points, look.stroke);
                flanks(points, -1.0)
            }
            Layer::Path => self.path(element, points, look),
            Layer::Dots => self.dots(element, points, look),
            Layer::Turn => self.turn(element, points, look),
            Layer::Arrow => self.arrow(element, points[0], points[1], look),
        }
    }

    /// Points at one place nest, the first outermost.
    fn point(&mut self, element: usize, at: Point, look: Look) -> Vec<Anchor> {
        let above = self.piles.entry(pile(at)).or_insert(1);
        *above -= 1;
        let radius = POINT + 3.0 * f64::from((*above).min(2));
        self.canvas.marker(at, radius, look.marker, look.stroke.colour);
        self.map.cover_spot(at, radius, element);
        vec![Anchor { at, side: towards(120.0), clearance: radius + 3.5 }]
    }

    /// What has no length is a ring round its place.
    fn nought(&mut self, element: usize, at: Point, look: Look) -> Vec<Anchor> {
        self.canvas.circle(at, 9.0, "none", look.stroke.colour);
        self.map.cover_spot(at, 9.0, element);
        vec![Anchor { at, side: towards(-45.0), clearance: 13.0 }]
    }

    fn arrow(&mut self, element: usize, from: Point, to: Point, look: Look) -> Vec<Anchor> {
        let (direction, length) = (unit(to - from), (to - from).norm().max(SHORTEST_ARROW));
        let (tip, head) = (from + direction * length, HEAD.min(length - POINT));
        self.canvas.arrow(&[from, tip], head, look.head, look.stroke);
        let neck = tip - direction * head / 2.0;
        self.map.cover_spot(neck, head / 2.0, element);
        let mut anchors = vec![Anchor { at: neck, side: direction, clearance: head / 2.0 + 4.0 }];
        let shaft =
            |share| Anchor { at: from.lerp(&tip, share), side: left_of(direction), clearance: 5.0 };
        anchors.extend([0.75, 0.6, 0.5].map(shaft));
        anchors
    }

    fn turn(&mut self, element: usize, points: &[Point], look: Look) -> Vec<Anchor> {
        let length: f64 = points.windows(2).map(|ends| (ends[1] - ends[0]).norm()).sum();
        let stroke = Stroke { width: look.stroke.width.min(1.8), ..look.stroke };
        self.canvas.arrow(points, (0.7 * length).clamp(4.0, HEAD - 1.0), look.head, stroke);
        self.map.cover_spot(points[points.len() - 1], 4.0, element);
        let bend = along(points, 0.45).1.perp(&along(points, 0.55).1);
        flanks(points, -bend.signum())
    }

    fn path(&mut self, element: usize, points: &[Point], look: Look) -> Vec<Anchor> {
        self.canvas.line(points, look.stroke);
        let length: f64 = points.windows(2).map(|ends| (ends[1] - ends[0]).norm()).sum();
        let midway = (points.len() > 2 && length > 8.0 * HEAD).then_some(0.5);
        for share in midway.into_iter().chain([1.0]) {
            let (tip, direction) = along(points, share);
            let head = if look.head == Head::Open { HEAD - 2.0 } else { HEAD };
            self.canvas.head(tip, direction, head, look.head, look.stroke);
            self.map.cover_spot(tip - direction * head / 2.0, head / 2.0, element);
        }
        trailing(points)
    }

    fn dots(&mut self, element: usize, points: &[Point], look: Look) -> Vec<Anchor> {
        self.canvas.line(points, Stroke { width: look.stroke.width.min(1.2), ..look.stroke });
        let mut apart = points.to_vec();
        apart.dedup_by(|next, last| (*next - *last).norm() < 5.0);
        for at in apart {
            self.canvas.marker(at, 3.0, look.marker, look.stroke.colour);
            self.map.cover_spot(at, 3.0, element);
        }
        trailing(points)
    }
}

/// Anchors at the end of a path, and then along it.
fn trailing(points: &[Point]) -> Vec<Anchor> {
    let (at, side) = along(points, 1.0);
    [vec![Anchor { at, side, clearance: 7.0 }], flanks(points, -1.0)].concat()
}
