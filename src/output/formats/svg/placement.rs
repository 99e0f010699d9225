//! Finding a free place for each label, on a coarse map of what is already drawn.

use super::canvas::{Canvas, FAINT_INK};
use super::geometry::{Point, Rect, left_of, towards, unit};
use super::label::Label;
use super::pen::Stroke;

/// The side of a cell of the map, in pixels.
const CELL: f64 = 2.0;
/// The distances from its mark at which a label is tried.
const GAPS: [f64; 9] = [0.0, 3.0, 7.0, 18.0, 28.0, 42.0, 60.0, 85.0, 120.0];
/// From this distance on, a line leads from the label to its mark.
const LED: f64 = 18.0;
const DIRECTIONS: u32 = 24;

/// What a cell holds, from the least to the most important to keep clear.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub enum Cover {
    #[default]
    Nothing,
    Axis,
    Line,
    Solid,
}

/// A place on a mark that its label may stand next to.
#[derive(Clone, Copy)]
pub struct Anchor {
    pub at: Point,
    /// The side on which the label looks best.
    pub side: Point,
    /// How far the mark itself reaches from `at`.
    pub clearance: f64,
}

/// A label that wants a place. `mark` numbers its mark, and the best anchor comes first.
pub struct LabelRequest {
    pub element: usize,
    pub label: Label,
    pub colour: &'static str,
    pub anchors: Vec<Anchor>,
}

pub struct Map {
    area: Rect,
    columns: usize,
    /// The cover of each cell, and whose it is if it is one mark's alone.
    cells: Vec<(Cover, Option<usize>)>,
}

impl Map {
    /// Labels stay inside `area`.
    pub fn new(area: Rect) -> Self {
        let count = area.size().map(|length| (length / CELL) as usize + 1);
        Self { area, columns: count.x, cells: vec![Default::default(); count.x * count.y] }
    }

    fn indices(&self, rect: Rect) -> impl Iterator<Item = usize> + use<> {
        let cell = |at| (self.area.nearest(at) - self.area.low).map(|v| (v / CELL) as usize);
        let (low, high, columns) = (cell(rect.low), cell(rect.high), self.columns);
        (low.y..=high.y).flat_map(move |row| row * columns + low.x..=row * columns + high.x)
    }

    pub fn cover(&mut self, rect: Rect, cover: Cover, element: Option<usize>) {
        for index in self.indices(rect) {
            let (old, owner) = self.cells[index];
            let alone = old <= Cover::Axis || owner == element;
            self.cells[index] = (if cover > old { cover } else { old }, element.filter(|_| alone));
        }
    }

    pub fn cover_spot(&mut self, at: Point, radius: f64, element: usize) {
        self.cover(Rect::about(at, Point::repeat(2.0 * radius)), Cover::Solid, Some(element));
    }

    pub fn cover_line(&mut self, points: &[Point], cover: Cover, element: Option<usize>) {
        for at in points.windows(2).flat_map(|ends| steps(ends[0], ends[1])) {
            self.cover(Rect::about(at, Point::repeat(CELL)), cover, element);
        }
    }

    /// Draws the label where it hides nothing, or failing that hides only lines, and returns its
    /// box. In a crowd that leaves no such place, it is left out.
    pub fn place(&mut self, canvas: &mut Canvas, request: &LabelRequest) -> Option<Rect> {
        if request.label.is_empty() {
            return None;
        }
        let clear = self.best(request, Cover::Axis);
        let (rect, leader) = clear.or_else(|| self.best(request, Cover::Line))?;
        if self.indices(rect).any(|index| self.cells[index].0 != Cover::Nothing) {
            canvas.rect(rect, 0.0, "#fff", "none");
        }
        if let Some(leader) = leader {
            canvas.line(&leader, Stroke::solid(FAINT_INK, 0.6));
            self.cover_line(&leader, Cover::Line, None);
        }
        canvas.label(&request.label, rect.centre(), request.colour);
        self.cover(rect.grown(1.0), Cover::Solid, None);
        Some(rect)
    }

    fn best(&self, request: &LabelRequest, hides: Cover) -> Option<(Rect, Option<[Point; 2]>)> {
        let size = request.label.size();
        let (mut least, mut best) = (f64::INFINITY, None);
        for gap in GAPS {
            for (rank, anchor) in request.anchors.iter().enumerate() {
                for turn in 0..DIRECTIONS {
                    let side = towards(360.0 * f64::from(turn) / f64::from(DIRECTIONS));
                    let cost = 1.5 * gap + 2.5 * rank as f64 + 4.0 * (1.0 - side.dot(&anchor.side));
                    if cost >= least {
                        continue;
                    }
                    let rect = beside(anchor.at, side, anchor.clearance + gap, size);
                    let inside = self.area.holds(rect.low) && self.area.holds(rect.high);
                    if !inside || self.indices(rect).any(|index| self.cells[index].0 > hides) {
                        continue;
                    }
                    let end = rect.grown(1.0).nearest(anchor.at);
                    let start = anchor.at + unit(end - anchor.at) * (anchor.clearance - 3.0);
                    let leader = (gap >= LED).then_some([start, end]);
                    let cost = cost + self.doubt(request.element, rect, leader);
                    if cost < least {
                        (least, best) = (cost, Some((rect, leader)));
                    }
                }
            }
        }
        best
    }

    /// How likely a label here is to be taken for another mark's, or to look untidy.
    fn doubt(&self, element: usize, rect: Rect, leader: Option<[Point; 2]>) -> f64 {
        let foreign = |rect: Rect, least: Cover| {
            self.indices(rect)
                .map(|i| self.cells[i])
                .any(|(c, of)| c >= least && of != Some(element))
        };
        let path = leader.into_iter().flat_map(|[from, to]| steps(from, to));
        let crossed = path.filter(|&at| foreign(Rect { low: at, high: at }, Cover::Solid)).count();
        let near = [(0.0, Cover::Axis, 16.0), (3.0, Cover::Line, 8.0), (8.0, Cover::Line, 6.0)];
        let near = near.into_iter().filter(|&(by, least, _)| foreign(rect.grown(by), least));
        near.map(|(.., cost)| cost).sum::<f64>() + 6.0 * crossed as f64
    }
}

/// A box of this size whose edge is `gap` from `at`, towards `side`.
fn beside(at: Point, side: Point, gap: f64, size: Point) -> Rect {
    let shift = side.map(|part| (2.0 * part).clamp(-1.0, 1.0)).component_mul(&size) / 2.0;
    Rect::about(at + side * gap + shift, size)
}

/// Points of a line, no more than a cell apart.
fn steps(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let count = ((to - from).norm() / CELL).ceil().max(1.0);
    (0..=count as usize).map(move |step| from.lerp(&to, step as f64 / count))
}

/// The point at this share of a line's length, and the line's direction there.
pub fn along(points: &[Point], share: f64) -> (Point, Point) {
    let legs = || points.windows(2).map(|ends| (ends[0], ends[1] - ends[0]));
    let mut left = share * legs().map(|(_, leg)| leg.norm()).sum::<f64>();
    let mut found = (points.first().copied().unwrap_or_default(), Point::x());
    for (start, leg) in legs().filter(|(_, leg)| leg.norm() > 0.0) {
        found = (start + unit(leg) * left.min(leg.norm()), unit(leg));
        left -= leg.norm();
        if left <= 0.0 {
            break;
        }
    }
    found
}

/// Anchors on a line, from its middle outwards, for a label on its right (1) or left (−1).
pub fn flanks(points: &[Point], hand: f64) -> Vec<Anchor> {
    let anchor = |share| {
        let (at, direction) = along(points, share);
        Anchor { at, side: left_of(direction) * -hand, clearance: 5.0 }
    };
    [0.5, 0.6, 0.4, 0.7, 0.3, 0.8, 0.2].map(anchor).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_of_one_place_keep_clear_of_each_other_and_of_a_line() {
        let mut canvas = Canvas::new(Point::new(300.0, 200.0));
        let (area, at) = (canvas.view, Point::new(290.0, 100.0));
        let mut map = Map::new(area);
        map.cover_line(&[Point::new(0.0, at.y), at], Cover::Line, None);
        let mut placed: Vec<Rect> = Vec::new();
        for element in 0..8 {
            let anchors = vec![Anchor { at, side: Point::x(), clearance: 8.0 }];
            let label = Label::new("neighbour", 100.0);
            let rect = map
                .place(&mut canvas, &LabelRequest { element, label, colour: "", anchors })
                .unwrap();
            assert!(area.holds(rect.low) && area.holds(rect.high));
            assert!(rect.high.y < at.y || rect.low.y > at.y);
            assert!(placed.iter().all(|other| !other.holds(rect.nearest(other.centre()))));
            placed.push(rect);
        }
    }
}
