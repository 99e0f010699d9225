//! A game tree, from its root downwards. A node narrows upwards for MAX, and downwards for MIN.

use super::PAGE;
use super::canvas::{Canvas, FAINT_INK, INK};
use super::geometry::{FINGER, Point, Rect, left_of, unit};
use super::label::Label;
use super::pen::{HIGHLIGHT, LINE, Stroke};
use super::stack::Stack;
use crate::engine::document::diagram::{Branch, GameTree, Mover};

/// Many leaves stand closer than a finger is wide, so that they can be read on one page.
const NARROWEST: f64 = 26.0;
/// How much narrower a node is at one end, on either side.
const TAPER: f64 = 7.0;
const GREYED: &str = "#757e89";
const UNVISITED: Stroke = Stroke { colour: "#9aa3ad", width: 1.1, dash: Some("3 3") };
const STRIKE: Stroke = Stroke::solid("#b42318", 2.2);

/// A node with its measures.
struct Measured<'a> {
    node: &'a GameTree,
    is_greyed: bool,
    /// The text within its shape, and below that.
    within: Stack,
    below: Stack,
    shape: Point,
    /// The room that it takes with all below it, and how far into that its own middle is.
    width: f64,
    middle: f64,
    children: Vec<Self>,
}

/// The nodes of one depth.
#[derive(Clone, Default)]
struct Level {
    top: f64,
    height: f64,
    /// How far to the side its branches reach.
    spread: f64,
    movers: Vec<Mover>,
}

pub fn draw(tree: &GameTree) -> Canvas {
    let pitch = ((PAGE - 50.0) / leaves(tree) as f64 - 3.0).clamp(NARROWEST, FINGER);
    let root = Measured::new(tree, false, pitch);
    let mut levels = Vec::new();
    root.enter(0, &mut levels);
    let (mut top, mut bottom) = (0.0, 0.0);
    for level in &mut levels {
        (level.top, bottom) = (top, top + level.height);
        top = bottom + (level.spread / 5.0).clamp(40.0, 120.0);
    }
    let mut canvas = Canvas::new(Point::new(root.width, bottom));
    canvas.view = canvas.view.grown(8.0);
    for level in &levels {
        let player = match level.movers[..] {
            [Mover::Max] => "MAX",
            [Mover::Min] => "MIN",
            _ => continue,
        };
        canvas.label(&Label::small(player), Point::new(-19.0, level.top + 16.0), FAINT_INK);
        canvas.view.low.x = -38.0;
    }
    root.draw(&mut canvas, 0.0, &levels);
    canvas
}

fn leaves(tree: &GameTree) -> usize {
    tree.children.iter().map(leaves).sum::<usize>().max(1)
}

impl<'a> Measured<'a> {
    fn new(node: &'a GameTree, is_below_cut: bool, pitch: f64) -> Self {
        let is_greyed = is_below_cut || node.branch == Branch::Cut;
        let [ink, faint] = if is_greyed { [GREYED; 2] } else { [INK, FAINT_INK] };
        let (within, below) = (Stack::default(), Stack::default());
        let (within, below, padding) = match (node.mover, node.value.as_str()) {
            (Mover::Leaf, value) => {
                (within.with(value, ink), below.with_note(&node.name, faint), 7.0)
            }
            (_, "") => (within.with(&node.name, ink), below, 8.0 + 2.0 * TAPER),
            (_, value) => {
                (within.with_note(&node.name, faint).with(value, ink), below, 8.0 + 2.0 * TAPER)
            }
        };
        let below = below.with_note(&node.note, if is_greyed { GREYED } else { HIGHLIGHT.colour });
        let least = if node.mover == Mover::Leaf { [22.0, 24.0] } else { [40.0, 32.0] };
        let shape = (within.size() + Point::new(padding, 4.0)).sup(&least.into());
        let own = (shape.x.max(below.size().x + 4.0) + 3.0).max(pitch);

        let children: Vec<Self> =
            node.children.iter().map(|child| Self::new(child, is_greyed, pitch)).collect();
        let row: f64 = children.iter().map(|child| child.width).sum();
        // A little room parts the children of one node from those of the next.
        let width = own.max(row + if children.len() > 1 { 6.0 } else { 0.0 });
        let lean = match (children.first(), children.last()) {
            (Some(first), Some(last)) => (first.middle - (last.width - last.middle)) / 2.0,
            _ => 0.0,
        };
        let middle = (width / 2.0 + lean).max(own / 2.0).min(width - own / 2.0);
        Self { node, is_greyed, within, below, shape, width, middle, children }
    }

    fn height(&self) -> f64 {
        let below = self.below.size().y;
        self.shape.y + if below > 0.0 { below + 4.0 } else { 0.0 }
    }

    fn enter(&self, depth: usize, levels: &mut Vec<Level>) {
        levels.resize(levels.len().max(depth + 1), Level::default());
        let level = &mut levels[depth];
        level.height = level.height.max(self.height());
        if let Some(first) = self.children.first() {
            level.spread = level.spread.max(self.middle - first.middle);
        }
        if self.node.mover != Mover::Leaf && !level.movers.contains(&self.node.mover) {
            level.movers.push(self.node.mover);
        }
        for child in &self.children {
            child.enter(depth + 1, levels);
        }
    }

    /// `levels` start with its own.
    fn draw(&self, canvas: &mut Canvas, left: f64, levels: &[Level]) {
        let top = Point::new(left + self.middle, levels[0].top);
        let row: f64 = self.children.iter().map(|child| child.width).sum();
        let mut next = left + (self.width - row) / 2.0;
        for child in &self.children {
            let end = Point::new(next + child.middle, levels[1].top);
            child.draw_branch(canvas, top + Point::y() * self.height(), end);
            child.draw(canvas, next, &levels[1..]);
            next += child.width;
        }
        let size = Point::new(self.width.min(self.shape.x.max(FINGER)), self.height().max(FINGER));
        let area = Rect::about(top + Point::y() * self.height() / 2.0, size);
        canvas.node(&self.node.name, area, |canvas| self.draw_node(canvas, top));
    }

    fn draw_node(&self, canvas: &mut Canvas, top: Point) {
        let (above, below, fill) = match self.node.mover {
            Mover::Max => (TAPER, 0.0, "#eef2fb"),
            Mover::Min => (0.0, TAPER, "#fbeee6"),
            Mover::Leaf => (0.0, 0.0, "#fff"),
        };
        let (fill, rim) = if self.is_greyed { ("#f3f4f6", UNVISITED.colour) } else { (fill, INK) };
        let (half, height) = (self.shape.x / 2.0, self.shape.y);
        let corners = [
            (above - half, 0.0),
            (half - above, 0.0),
            (half - below, height),
            (below - half, height),
        ];
        // A frame around the note joins the node to its branches.
        if self.node.mover != Mover::Leaf && self.height() > height {
            let half = self.below.size().x / 2.0 + 2.0;
            let (low, high) = (Point::new(-half, height), Point::new(half, self.height()));
            canvas.rect(Rect { low: top + low, high: top + high }, 3.0, "#fff", UNVISITED.colour);
        }
        canvas.polygon(&corners.map(|(x, y)| top + Point::new(x, y)), fill, rim, 1.0);
        self.within.draw(canvas, top + Point::y() * height / 2.0);
        self.below.draw(canvas, top + Point::y() * f64::midpoint(height, self.height()));
    }

    fn draw_branch(&self, canvas: &mut Canvas, from: Point, to: Point) {
        let stroke = match self.node.branch {
            _ if self.is_greyed => UNVISITED,
            Branch::Best => HIGHLIGHT,
            _ => LINE,
        };
        canvas.line(&[from, to], stroke);
        if self.node.branch == Branch::Cut {
            let along = unit(to - from);
            for at in [-2.5, 2.5].map(|step| from.lerp(&to, 0.7) + along * step) {
                canvas.line(&[at + left_of(along) * 6.0, at - left_of(along) * 6.0], STRIKE);
            }
        }
    }
}
