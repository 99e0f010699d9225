//! Points and boxes in pixels, with y down.

pub type Point = nalgebra::Vector2<f64>;

/// The side of a square that a finger hits.
pub const FINGER: f64 = 44.0;

/// The unit vector at this angle, counter-clockwise as the reader sees it.
pub fn towards(degrees: f64) -> Point {
    let (sin, cos) = degrees.to_radians().sin_cos();
    Point::new(cos, -sin)
}

pub fn unit(vector: Point) -> Point {
    vector.try_normalize(1e-9).unwrap_or(Point::x())
}

/// A quarter turn to the reader's left.
pub fn left_of(vector: Point) -> Point {
    Point::new(vector.y, -vector.x)
}

/// The point of a straight line that is nearest to another.
pub fn nearest_on([from, to]: [Point; 2], other: Point) -> Point {
    let along = unit(to - from);
    from + along * (other - from).dot(&along).max(0.0).min((to - from).norm())
}

pub fn bezier(controls: &[Point], share: f64) -> Point {
    match controls {
        [only] => *only,
        _ => bezier(&controls[..controls.len() - 1], share)
            .lerp(&bezier(&controls[1..], share), share),
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Rect {
    pub low: Point,
    pub high: Point,
}

impl Rect {
    pub fn about(centre: Point, size: Point) -> Self {
        Self { low: centre - size / 2.0, high: centre + size / 2.0 }
    }

    pub fn around(points: impl IntoIterator<Item = Point>) -> Option<Self> {
        points.into_iter().map(|at| Self { low: at, high: at }).reduce(Self::with)
    }

    pub fn with(self, other: Self) -> Self {
        Self { low: self.low.inf(&other.low), high: self.high.sup(&other.high) }
    }

    pub fn grown(self, by: f64) -> Self {
        Self { low: self.low.add_scalar(-by), high: self.high.add_scalar(by) }
    }

    pub fn size(self) -> Point {
        self.high - self.low
    }

    pub fn centre(self) -> Point {
        (self.low + self.high) / 2.0
    }

    pub fn nearest(self, to: Point) -> Point {
        to.sup(&self.low).inf(&self.high)
    }

    pub fn at_least_a_finger(self) -> Self {
        Self::about(self.centre(), self.size().sup(&Point::repeat(FINGER)))
    }

    pub fn meets(self, other: Self) -> bool {
        self.low < other.high && other.low < self.high
    }

    pub fn holds(self, point: Point) -> bool {
        self.nearest(point) == point
    }
}

/// A coordinate to a tenth of a pixel, and never `-0`.
pub fn px(value: f64) -> f64 {
    (value * 10.0).round() / 10.0 + 0.0
}
