//! Figures as geometry. Scale, label placement and style are the renderer's.

use super::diagram::{GameTree, Graph, Grid};

/// A point in the task's own units, with y up.
pub type Xy = [f64; 2];

#[derive(Clone, Debug)]
pub struct Figure {
    pub caption: String,
    /// What the figure shows, for a reader who cannot see it.
    pub alt: String,
    pub drawing: Drawing,
}

#[derive(Clone, Debug)]
pub enum Drawing {
    /// Marks on axes of equal scale, which are named by `axes`.
    Plane {
        axes: [String; 2],
        elements: Vec<Element>,
    },
    /// `start` and the ends of each edge are indices into `states`.
    States {
        states: Vec<String>,
        start: usize,
        edges: Vec<Edge>,
    },
    /// A histogram: a label and a count for each bar.
    Bars {
        axes: [&'static str; 2],
        bars: Vec<(String, usize)>,
    },
    Graph(Graph),
    Grid(Grid),
    GameTree(GameTree),
}

#[derive(Clone, Debug)]
pub struct Edge {
    pub from: usize,
    pub to: usize,
    pub label: String,
}

/// An empty label is not drawn.
#[derive(Clone, Debug)]
pub enum Element {
    Point {
        at: Xy,
        label: String,
        pen: Pen,
    },
    Arrow {
        from: Xy,
        to: Xy,
        label: String,
        pen: Pen,
    },
    /// A line through the points; with `dots`, each point is marked and without, the direction.
    Path {
        points: Vec<Xy>,
        dots: bool,
        label: String,
        pen: Pen,
    },
    /// The part of a disc within `half_angle_deg` of `heading_deg`; 180 is the whole disc.
    Sector {
        centre: Xy,
        radius: f64,
        heading_deg: f64,
        half_angle_deg: f64,
        label: String,
        pen: Pen,
    },
    /// A curved arrow about `centre`, counter-clockwise if `to_deg` is the greater.
    Turn {
        centre: Xy,
        radius: f64,
        from_deg: f64,
        to_deg: f64,
        label: String,
        pen: Pen,
    },
}

/// What a mark means. Each differs in dash or marker as well as in colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pen {
    Agent,
    Target,
    /// What the task asks for.
    Result,
    /// A second result, such as flee beside seek.
    Opposite,
    /// A construction line, or something that plays no part.
    Guide,
}

impl Element {
    pub fn point(at: Xy, label: impl Into<String>, pen: Pen) -> Self {
        Self::Point { at, label: label.into(), pen }
    }

    /// The arrow `vector`, drawn from `from`.
    pub fn arrow(from: Xy, vector: Xy, label: impl Into<String>, pen: Pen) -> Self {
        let to = [from[0] + vector[0], from[1] + vector[1]];
        Self::Arrow { from, to, label: label.into(), pen }
    }

    pub fn line(from: Xy, to: Xy, label: impl Into<String>, pen: Pen) -> Self {
        Self::Path { points: vec![from, to], dots: false, label: label.into(), pen }
    }
}

impl Figure {
    /// A plot can be drawn at any size, and so can share a line.
    pub fn is_plot(&self) -> bool {
        matches!(self.drawing, Drawing::Plane { .. })
    }

    /// A diagram holds givens, which must stay large enough to read and to click.
    pub fn is_diagram(&self) -> bool {
        matches!(self.drawing, Drawing::Graph(_) | Drawing::Grid(_) | Drawing::GameTree(_))
    }

    pub fn plane(
        caption: impl Into<String>,
        alt: impl Into<String>,
        elements: Vec<Element>,
    ) -> Self {
        let drawing = Drawing::Plane { axes: ["x", "y"].map(String::from), elements };
        Self { caption: caption.into(), alt: alt.into(), drawing }
    }
}
