//! Graphs, grids and game trees, as what they show. They know no algorithm and no layout.
//!
//! An empty label, note or value is not shown. Their numbers are already in the reader's language.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    #[default]
    Plain,
    Start,
    Goal,
}

#[derive(Clone, Debug, Default)]
pub struct Graph {
    pub nodes: Vec<GraphNode>,
    pub edges: Vec<GraphEdge>,
    pub directed: bool,
}

#[derive(Clone, Debug, Default)]
pub struct GraphNode {
    pub name: String,
    /// In any unit, with y up. Positions count only if every node has one.
    pub position: Option<[f64; 2]>,
    /// Such as `h = 6`.
    pub note: String,
    pub role: Role,
}

/// Its ends are indices into the graph's nodes.
#[derive(Clone, Debug, Default)]
pub struct GraphEdge {
    pub from: usize,
    pub to: usize,
    pub label: String,
    pub highlighted: bool,
}

impl Graph {
    /// Such as `S → A: 2`.
    pub fn edge_in_words(&self, edge: &GraphEdge) -> String {
        let [from, to] = [edge.from, edge.to].map(|end| &self.nodes[end].name);
        let sign = if self.directed { '→' } else { '–' };
        let colon = if edge.label.is_empty() { "" } else { ": " };
        format!("{from} {sign} {to}{colon}{}", edge.label)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Grid {
    /// From the top, and all of one length.
    pub rows: Vec<Vec<GridCell>>,
    /// The column and the row of each cell on it, counted from 0.
    pub path: Vec<[usize; 2]>,
}

#[derive(Clone, Debug, Default)]
pub struct GridCell {
    pub ground: Ground,
    pub role: Role,
    /// A few characters, such as the round in which it was taken.
    pub note: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ground {
    #[default]
    Free,
    Wall,
    Cost(u8),
}

impl GridCell {
    /// As a teacher writes it.
    pub fn sign(&self) -> String {
        match (self.role, self.ground) {
            (Role::Start, _) => "S".into(),
            (Role::Goal, _) => "G".into(),
            (_, Ground::Free) => ".".into(),
            (_, Ground::Wall) => "#".into(),
            (_, Ground::Cost(cost)) => cost.to_string(),
        }
    }
}

impl Grid {
    /// Each with its column and row.
    pub fn cells(&self) -> impl Iterator<Item = ([usize; 2], &GridCell)> {
        self.rows.iter().enumerate().flat_map(|(row, cells)| {
            cells.iter().enumerate().map(move |(column, cell)| ([column, row], cell))
        })
    }

    /// The letter of one of the 26 columns.
    pub fn letter(column: usize) -> char {
        ('a'..='z').nth(column).unwrap_or('?')
    }

    /// As in a spreadsheet: `a1` is at the top left.
    pub fn cell_name([column, row]: [usize; 2]) -> String {
        format!("{}{}", Self::letter(column), row + 1)
    }
}

/// A node, with all that lies below it.
#[derive(Clone, Debug, Default)]
pub struct GameTree {
    pub name: String,
    pub mover: Mover,
    pub value: String,
    /// Such as `α = 3, β = ∞`.
    pub note: String,
    /// The one that leads to this node.
    pub branch: Branch,
    pub children: Vec<GameTree>,
}

/// Who moves at a node.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mover {
    Max,
    Min,
    #[default]
    Leaf,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Branch {
    #[default]
    Plain,
    Best,
    /// It is struck out, and all below it is greyed.
    Cut,
}
