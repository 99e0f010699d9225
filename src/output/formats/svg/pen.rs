//! How each pen draws. No two differ by colour alone.

use crate::engine::document::Pen;
use crate::engine::document::diagram::Role;

/// An edge between two nodes, and one that stands out.
pub const LINE: Stroke = Stroke::solid("#3d444d", 1.3);
pub const HIGHLIGHT: Stroke = Stroke::solid("#1a48c4", 3.6);

/// It only repeats what an arrow, a ring or a letter says.
pub fn fill_of(role: Role) -> &'static str {
    match role {
        Role::Plain => "#f6f8fa",
        Role::Start => "#d9f0e1",
        Role::Goal => "#fdeec0",
    }
}

#[derive(Clone, Copy)]
pub struct Stroke {
    pub colour: &'static str,
    pub width: f64,
    pub dash: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Marker {
    Disc,
    Square,
    Diamond,
    Triangle,
    Ring,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Head {
    Open,
    Filled,
    Hollow,
}

#[derive(Clone, Copy)]
pub struct Look {
    pub stroke: Stroke,
    pub marker: Marker,
    pub head: Head,
}

impl Stroke {
    pub const fn solid(colour: &'static str, width: f64) -> Self {
        Self { colour, width, dash: None }
    }
}

impl From<Pen> for Look {
    fn from(pen: Pen) -> Self {
        let (colour, width, dash, marker, head) = match pen {
            Pen::Agent => ("#b93a0b", 1.5, None, Marker::Disc, Head::Open),
            Pen::Target => ("#0b7266", 1.5, Some("6 3"), Marker::Square, Head::Open),
            Pen::Result => ("#1a48c4", 2.6, None, Marker::Diamond, Head::Filled),
            Pen::Opposite => ("#86279e", 2.0, Some("8 2 2 2"), Marker::Triangle, Head::Hollow),
            Pen::Guide => ("#656d76", 1.1, Some("2 3"), Marker::Ring, Head::Open),
        };
        Self { stroke: Stroke { colour, width, dash }, marker, head }
    }
}
