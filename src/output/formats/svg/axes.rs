//! Axes of equal scale, with their ticks and grid.

use super::canvas::{Canvas, FAINT_INK, INK};
use super::geometry::{Point, Rect};
use super::label::Label;
use super::pen::Stroke;
use super::placement::{Cover, Map};
use crate::base::message::Language;

pub const GRID: Stroke = Stroke::solid("#e6e9ed", 0.8);
pub const AXIS: Stroke = Stroke::solid("#a8b0b9", 1.0);
/// The room above a plot for the name of its y axis, and below for the ticks and name of x.
pub const ABOVE: f64 = 20.0;
pub const BELOW: f64 = 36.0;
const RIGHT: f64 = 10.0;

/// The map from a task's units to pixels.
pub struct Axes {
    pub plot: Rect,
    pub size: Point,
    centre: Point,
    scale: f64,
    step: f64,
    language: Language,
}

impl Axes {
    /// Axes that show `bounds` as large as a figure between these sizes can.
    pub fn fit(bounds: Rect, least: Point, most: Point, language: Language) -> Self {
        let first = Self::with_margin(bounds, least, most, 28.0, language);
        let widest = first.ticks(1).iter().map(|(_, text)| text.size().x).fold(0.0, f64::max);
        Self::with_margin(bounds, least, most, (widest + 12.0).max(28.0), language)
    }

    fn with_margin(bounds: Rect, least: Point, most: Point, left: f64, language: Language) -> Self {
        let (centre, margins) = (bounds.centre(), Point::new(left + RIGHT, ABOVE + BELOW));
        // Marks that differ by no more than rounding does are at one place.
        let blur = (centre.amax() * 1e-9).max(1e-150);
        let span = match bounds.size() {
            span if span.max() > blur => span,
            _ => Point::repeat((centre.amax() * 1e-3).max(2.0)),
        };
        // Labels need room round the outermost marks.
        let padding = Point::new(0.2 * most.x, 0.16 * most.y);
        let room = (most - margins - padding).sup(&Point::repeat(20.0));
        let scale = room.component_div(&span).min();
        let size = (span * scale + padding + margins).sup(&least).inf(&most).map(f64::round);
        let plot = Rect { low: Point::new(left, ABOVE), high: size - Point::new(RIGHT, BELOW) };
        Self { plot, size, centre, scale, step: round_step(24.0 / scale), language }
    }

    pub fn pixel(&self, at: Point) -> Point {
        let offset = (at - self.centre) * self.scale;
        self.plot.centre() + Point::new(offset.x, -offset.y)
    }

    /// The multiples of the step that lie on axis 0 (x) or 1 (y), each with its number.
    fn ticks(&self, axis: usize) -> Vec<(i64, Label)> {
        let reach = (self.plot.size()[axis] / 2.0 - 1.0) / self.scale;
        let [low, high] = [-reach, reach].map(|end| (self.centre[axis] + end) / self.step);
        let multiples = low.ceil() as i64..=high.floor() as i64;
        let text = |k: i64| self.language.decimal(&number(k as f64 * self.step, self.step));
        multiples.map(|k| (k, Label::small(&text(k)))).collect()
    }

    pub fn draw(&self, canvas: &mut Canvas, map: &mut Map, names: [&str; 2]) {
        for axis in [0, 1] {
            let ticks = self.ticks(axis);
            let longest = ticks.iter().map(|(_, text)| text.size()[axis]).fold(0.0, f64::max);
            let every = ((longest + 6.0) / (self.step * self.scale)).ceil().max(1.0) as i64;
            for (multiple, text) in ticks {
                let (mut from, mut to) = (self.plot.low, self.plot.high);
                from[axis] = self.pixel(Point::repeat(multiple as f64 * self.step))[axis];
                to[axis] = from[axis];
                canvas.line(&[from, to], if multiple == 0 { AXIS } else { GRID });
                if multiple == 0 {
                    map.cover_line(&[from, to], Cover::Axis, None);
                }
                let centre = match axis {
                    0 => to + Point::new(0.0, 10.0),
                    _ => from - Point::new(5.0 + text.size().x / 2.0, 0.0),
                };
                let rect = Rect::about(centre, text.size());
                let whole = canvas.view.holds(rect.low) && canvas.view.holds(rect.high);
                if multiple % every == 0 && whole {
                    canvas.label(&text, centre, FAINT_INK);
                }
            }
        }
        canvas.rect(self.plot, 0.0, "none", AXIS.colour);
        name(canvas, self.plot, names);
    }
}

/// Writes the name of x at the foot of the canvas, and that of y over its scale.
pub fn name(canvas: &mut Canvas, plot: Rect, names: [&str; 2]) {
    let [x, y] = names.map(|name| Label::new(name, f64::INFINITY));
    canvas.label(&x, Point::new(plot.centre().x, canvas.view.high.y - 9.0), INK);
    let half = y.size().x / 2.0;
    canvas.label(&y, Point::new((plot.low.x - 9.0).max(half + 2.0), 8.0), INK);
}

/// The least of 1, 2 and 5 times a power of ten that is at least `least`.
pub fn round_step(least: f64) -> f64 {
    let power = 10f64.powf(least.log10().floor());
    [1.0, 2.0, 5.0].into_iter().map(|k| k * power).find(|&s| s >= least).unwrap_or(10.0 * power)
}

/// A multiple of `step`, with just the digits that tell it from the next.
fn number(value: f64, step: f64) -> String {
    let order = |of: f64| (of.abs().log10() + 1e-12).floor();
    let text = if value == 0.0 {
        "0".into()
    } else if !(1e-5..1e6).contains(&step) {
        format!("{value:.*e}", (order(value) - order(step)) as usize)
    } else {
        format!("{value:.*}", -order(step) as usize)
    };
    text.replace('-', "−")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_show_no_rounding_error() {
        assert_eq!(number(3.0 * 0.1, 0.1), "0.3");
        assert_eq!(number(-0.0, 0.5), "0");
        assert_eq!(number(-40.0, 20.0), "−40");
        assert_eq!(number(1.5e12, 5e11), "1.5e12");
        assert_eq!(number(4e-9, 2e-9), "4e−9");
    }

    #[test]
    fn both_axes_have_one_scale() {
        let bounds = Rect { low: Point::new(-50.0, 1.0), high: Point::new(70.0, 2.0) };
        let axes = Axes::fit(
            bounds,
            Point::new(300.0, 200.0),
            Point::new(480.0, 340.0),
            Language::default(),
        );
        let diagonal = axes.pixel(Point::new(3.0, 3.0)) - axes.pixel(Point::zeros());
        assert!(diagonal.x > 0.0 && (diagonal.x + diagonal.y).abs() < 1e-9);
        assert!(
            axes.plot.holds(axes.pixel(bounds.low)) && axes.plot.holds(axes.pixel(bounds.high))
        );
    }
}
