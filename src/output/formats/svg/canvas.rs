//! The shapes that a figure is drawn with.

use maud::{Markup, PreEscaped, html};

use super::geometry::{Point, Rect, left_of, px, towards, unit};
use super::label::Label;
use super::pen::{Head, Marker, Stroke};
use crate::output::formats::text::one_line;

pub const INK: &str = "#1f2328";
pub const FAINT_INK: &str = "#57606a";

fn listed(points: &[Point]) -> String {
    let mut pairs: Vec<String> =
        points.iter().map(|p| format!("{},{}", px(p.x), px(p.y))).collect();
    pairs.dedup();
    pairs.join(" ")
}

pub struct Canvas {
    pub body: String,
    pub view: Rect,
}

impl Canvas {
    pub fn new(size: Point) -> Self {
        Self { body: String::new(), view: Rect { low: Point::zeros(), high: size } }
    }

    fn add(&mut self, element: Markup) {
        self.body.push_str(&element.0);
        self.body.push('\n');
    }

    /// What `draw` draws, as a group that a page can make clickable. Its last child is the unseen
    /// `area` that takes the click.
    pub fn node(&mut self, name: &str, area: Rect, draw: impl FnOnce(&mut Self)) {
        let mut inner = Self { body: String::new(), view: self.view };
        draw(&mut inner);
        inner.rect(area, 0.0, "transparent", "none");
        self.add(html! { g data-node=(one_line(name)) { (PreEscaped(inner.body)) } });
    }

    pub fn line(&mut self, points: &[Point], stroke: Stroke) {
        self.add(html! {
            polyline points=(listed(points)) fill="none" stroke=(stroke.colour)
                stroke-width=(stroke.width) stroke-dasharray=[stroke.dash] {}
        });
    }

    pub fn tint(&mut self, outline: &[Point], colour: &str) {
        self.add(html! { polygon points=(listed(outline)) fill=(colour) fill-opacity="0.07" {} });
    }

    pub fn rect(&mut self, rect: Rect, rounding: f64, fill: &str, edge: &str) {
        let size = rect.size();
        self.add(html! {
            rect x=(px(rect.low.x)) y=(px(rect.low.y)) width=(px(size.x)) height=(px(size.y))
                rx=[(rounding > 0.0).then_some(rounding)] fill=(fill) stroke=(edge) {}
        });
    }

    pub fn polygon(&mut self, corners: &[Point], fill: &str, edge: &str, width: f64) {
        self.add(html! {
            polygon points=(listed(corners)) fill=(fill) stroke=(edge) stroke-width=(width) {}
        });
    }

    pub fn circle(&mut self, at: Point, radius: f64, fill: &str, edge: &str) {
        self.add(html! {
            circle cx=(px(at.x)) cy=(px(at.y)) r=(px(radius)) fill=(fill) stroke=(edge) {}
        });
    }

    /// A white edge parts a marker from whatever lies under it.
    pub fn marker(&mut self, at: Point, radius: f64, marker: Marker, colour: &str) {
        let (corners, first, reach) = match marker {
            Marker::Disc => return self.circle(at, radius, colour, "#fff"),
            Marker::Ring => return self.circle(at, radius * 0.8, "#fff", colour),
            Marker::Square => (4, 45.0, 1.3),
            Marker::Diamond => (4, 0.0, 1.35),
            Marker::Triangle => (3, 90.0, 1.45),
        };
        let corner =
            |k| at + towards(first + 360.0 * f64::from(k) / f64::from(corners)) * radius * reach;
        self.polygon(&(0..corners).map(corner).collect::<Vec<_>>(), colour, "#fff", 1.0);
    }

    pub fn head(&mut self, tip: Point, along: Point, length: f64, head: Head, stroke: Stroke) {
        let (base, side) = (tip - along * length, left_of(along) * length * 0.42);
        let corners = [base + side, tip, base - side];
        match head {
            Head::Open => self.line(&corners, Stroke { dash: None, ..stroke }),
            Head::Filled => self.polygon(&corners, stroke.colour, "#fff", 0.6),
            Head::Hollow => self.polygon(&corners, "#fff", stroke.colour, 1.4),
        }
    }

    /// The line with a head at its last point.
    pub fn arrow(&mut self, points: &[Point], length: f64, head: Head, stroke: Stroke) {
        let Some(&tip) = points.last() else { return };
        let neck = points.iter().rposition(|p| (p - tip).norm() >= length).unwrap_or(0);
        let along = unit(tip - points[neck]);
        // A thick shaft would blunt a closed head.
        let end = if head == Head::Open { tip } else { tip - along * length * 0.8 };
        self.line(&[&points[..=neck], &[end]].concat(), stroke);
        self.head(tip, along, length, head, stroke);
    }

    pub fn label(&mut self, label: &Label, centre: Point, colour: &str) {
        self.add(label.markup(centre, colour));
    }

    /// The label, rising at 45° to end at `end`.
    pub fn slanted(&mut self, label: &Label, end: Point, colour: &str) {
        let centre = end - Point::x() * label.size().x / 2.0;
        self.add(html! {
            g transform={ "rotate(-45 " (px(end.x)) " " (px(end.y)) ")" } {
                (label.markup(centre, colour))
            }
        });
    }
}
