//! The text within a node: its name, and whatever else stands below that.

use super::canvas::Canvas;
use super::geometry::Point;
use super::label::Label;

/// Labels, one above the other, each with its colour.
#[derive(Default)]
pub struct Stack(Vec<(Label, &'static str)>);

impl Stack {
    pub fn with(mut self, text: &str, colour: &'static str) -> Self {
        self.0.push((Label::new(text, 110.0), colour));
        self
    }

    /// In small type, with a line for each part between commas, as for `α = 3, β = ∞`.
    pub fn with_note(mut self, text: &str, colour: &'static str) -> Self {
        let parts = text.split(", ").flat_map(|part| part.split("; "));
        self.0.extend(parts.filter(|part| !part.is_empty()).map(|it| (Label::small(it), colour)));
        self
    }

    pub fn size(&self) -> Point {
        let sizes = self.0.iter().map(|(label, _)| label.size());
        sizes.fold(Point::zeros(), |all, one| Point::new(all.x.max(one.x), all.y + one.y))
    }

    pub fn draw(&self, canvas: &mut Canvas, centre: Point) {
        let mut top = centre.y - self.size().y / 2.0;
        for (label, colour) in self.0.iter().filter(|(label, _)| !label.is_empty()) {
            canvas.label(label, Point::new(centre.x, top + label.size().y / 2.0), colour);
            top += label.size().y;
        }
    }
}
