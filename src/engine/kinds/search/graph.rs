//! What is searched: nodes, the edges between them, and estimates of the way that is left.

use std::cmp::Ordering;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::engine::document::diagram::{Grid, Ground};
use crate::engine::math::{Number, Value, Vector, vector};
use crate::engine::sorts::Names;

/// A node is its place in `names`, which are in alphabetical order.
#[derive(Clone)]
pub struct Graph {
    pub names: Names,
    /// For each node, its edges in the order in which their ends join the open list.
    pub edges: Vec<Vec<Edge>>,
    pub start: usize,
    pub goal: usize,
    /// With y up.
    pub positions: Option<Vec<Vector>>,
    pub form: Form,
}

#[derive(Clone, Copy)]
pub struct Edge {
    pub to: usize,
    pub cost: Number,
    /// A diagonal move past a wall, which only a faulty search makes.
    pub cuts_corner: bool,
}

/// How the sheet gives the graph.
#[derive(Clone)]
pub enum Form {
    Edges {
        listed: Vec<(usize, usize, Number)>,
        directed: bool,
    },
    /// Its rows from the top, and the cost of a diagonal move if there are any.
    Grid {
        rows: Vec<Vec<Ground>>,
        diagonal: Option<Number>,
    },
}

/// In which order a node's neighbours join the open list.
#[derive(Clone, PartialEq)]
pub enum Neighbours {
    Alphabetical,
    Listed,
    /// Places in `DIRECTIONS`.
    Directions(Vec<usize>),
}

/// Each with its step in columns and rows.
pub const DIRECTIONS: [(&str, [i64; 2]); 4] =
    [("up", [0, -1]), ("down", [0, 1]), ("left", [-1, 0]), ("right", [1, 0])];

/// Letter case and accents do not count, and `a2` comes before `a10`.
pub fn alphabetically(a: &str, b: &str) -> Ordering {
    let runs = |name: &str| {
        let letters: Vec<char> =
            name.to_lowercase().nfd().filter(|&c| !is_combining_mark(c)).collect();
        let runs = letters.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
        // A longer number is a larger one.
        let key = |run: &[char]| {
            (if run[0].is_ascii_digit() { '0' } else { run[0] }, run.len(), run.to_vec())
        };
        runs.map(key).collect::<Vec<_>>()
    };
    runs(a).cmp(&runs(b)).then_with(|| a.cmp(b))
}

impl Graph {
    pub fn of_edges(
        names: Names,
        form: Form,
        [start, goal]: [usize; 2],
        positions: Option<Vec<Vector>>,
        order: &Neighbours,
    ) -> Self {
        let mut edges = vec![Vec::new(); names.all().len()];
        if let Form::Edges { listed, directed } = &form {
            for &(from, to, cost) in listed {
                edges[from].push(Edge { to, cost, cuts_corner: false });
                edges[to].extend((!directed).then_some(Edge {
                    to: from,
                    cost,
                    cuts_corner: false,
                }));
            }
        }
        Self { names, edges, start, goal, positions, form }.ordered(order)
    }

    /// Its nodes are the cells that are no walls, column by column.
    pub fn of_grid(
        rows: Vec<Vec<Ground>>,
        ends: [[usize; 2]; 2],
        diagonal: Option<Number>,
        order: &Neighbours,
    ) -> Self {
        const DIAGONALS: [[i64; 2]; 4] = [[-1, -1], [1, -1], [-1, 1], [1, 1]];
        let columns =
            (0..rows[0].len()).flat_map(|column| (0..rows.len()).map(move |row| [column, row]));
        let cells: Vec<[usize; 2]> =
            columns.filter(|&[column, row]| rows[row][column] != Ground::Wall).collect();
        let beside = |[column, row]: [usize; 2], [right, down]: [i64; 2]| {
            let cell = [
                column.checked_add_signed(right as isize)?,
                row.checked_add_signed(down as isize)?,
            ];
            cells.binary_search(&cell).ok()
        };
        let straight = match order {
            Neighbours::Directions(places) => places.iter().map(|&at| DIRECTIONS[at].1).collect(),
            _ => Vec::from(DIRECTIONS.map(|(_, step)| step)),
        };
        let mut moves: Vec<([i64; 2], Number)> =
            straight.into_iter().map(|step| (step, Number::ONE)).collect();
        moves.extend(diagonal.into_iter().flat_map(|factor| DIAGONALS.map(|step| (step, factor))));
        let edge = |cell, &([right, down], factor): &([i64; 2], Number)| {
            let to = beside(cell, [right, down])?;
            let [column, row] = cells[to];
            let cost = if let Ground::Cost(cost) = rows[row][column] { i64::from(cost) } else { 1 };
            let cuts_corner = beside(cell, [right, 0]).and(beside(cell, [0, down])).is_none();
            Some(Edge { to, cost: factor * cost.into(), cuts_corner })
        };
        let edges = cells
            .iter()
            .map(|&cell| moves.iter().filter_map(|step| edge(cell, step)).collect())
            .collect();
        let [start, goal] = ends.map(|cell| cells.binary_search(&cell).unwrap_or(0));
        let positions =
            cells.iter().map(|&[column, row]| vector(column as i64, -(row as i64))).collect();
        let names = Names::new(cells.iter().map(|&cell| Grid::cell_name(cell)));
        Self {
            names,
            edges,
            start,
            goal,
            positions: Some(positions),
            form: Form::Grid { rows, diagonal },
        }
        .ordered(order)
    }

    fn ordered(mut self, order: &Neighbours) -> Self {
        if *order == Neighbours::Alphabetical {
            self.edges.iter_mut().for_each(|edges| edges.sort_by_key(|edge| edge.to));
        }
        self
    }

    pub fn size(&self) -> usize {
        self.edges.len()
    }

    pub fn name(&self, node: usize) -> &str {
        &self.names.all()[node]
    }

    /// The column and the row of a node of a grid.
    pub fn cell_of(&self, node: usize) -> [usize; 2] {
        let position = self.positions.as_ref().map_or_else(Vector::zeros, |all| all[node]);
        [position.x, -position.y].map(|place| place.to_f64() as usize)
    }

    pub fn named(&self, nodes: &[usize]) -> Value {
        Value::list(nodes.iter().map(|&node| self.names.value(node)))
    }

    /// The nodes of a sequence of names.
    pub fn nodes(&self, names: &Value) -> Option<Vec<usize>> {
        let Value::List(names) = names else { return None };
        names.iter().map(|name| self.names.place_of(name.words()?)).collect()
    }

    /// A path from start to goal, for one that is backwards, edge by edge or without its ends.
    pub fn restated(&self, path: &Value) -> Option<Value> {
        let mut nodes = self.nodes(path)?;
        if nodes.first() == Some(&self.goal) || nodes.last() == Some(&self.start) {
            nodes.reverse();
        }
        let mut nodes = [vec![self.start], nodes, vec![self.goal]].concat();
        nodes.dedup();
        Some(self.named(&nodes))
    }

    /// Each edge that a search may use, with the node that it leaves.
    pub fn all_edges(&self) -> impl Iterator<Item = (usize, &Edge)> {
        let all = self.edges.iter().enumerate();
        let all = all.flat_map(|(from, edges)| edges.iter().map(move |edge| (from, edge)));
        all.filter(|(_, edge)| !edge.cuts_corner)
    }

    /// The cost of each edge of a path; `None` unless it runs along edges from start to goal.
    pub fn costs_along(&self, path: &[usize], cutting_corners: bool) -> Option<Vec<Number>> {
        if path.first() != Some(&self.start) || path.last() != Some(&self.goal) {
            return None;
        }
        let cost = |pair: &[usize]| {
            let usable =
                self.edges[pair[0]].iter().filter(|edge| cutting_corners || !edge.cuts_corner);
            usable.filter(|edge| edge.to == pair[1]).map(|edge| edge.cost).reduce(Number::min)
        };
        path.windows(2).map(cost).collect()
    }

    /// The same graph with each edge the other way round, to be searched from the goal.
    pub fn reversed(&self) -> Self {
        let mut edges = vec![Vec::new(); self.size()];
        for (from, edge) in self.all_edges() {
            edges[edge.to].push(Edge { to: from, ..*edge });
        }
        Self { edges, start: self.goal, goal: self.start, ..self.clone() }
    }
}
