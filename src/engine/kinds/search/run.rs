//! The search itself. The solution, the replay of a student's run and the faulty runs all use it.

use std::sync::Arc;

use super::graph::{Edge, Graph};
use crate::engine::math::Number;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Algorithm {
    BreadthFirst,
    DepthFirst,
    Dijkstra,
    Greedy,
    AStar,
}

/// Which of several equally good nodes is taken.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ties {
    Any,
    Alphabetical,
    Oldest,
    Newest,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    /// When the goal is taken from the open list.
    Taken,
    Seen,
    /// When the open list is empty.
    Empty,
}

/// What only a faulty search does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flaw {
    EdgesCounted,
    LastEdgeOnly,
    HeuristicAddedUp,
    NoUpdate,
    NewestFirst,
    CornerCut,
}

#[derive(Clone)]
pub struct Search {
    pub graph: Arc<Graph>,
    /// For each node; all zero if the task gives none.
    pub estimates: Arc<[Number]>,
    pub algorithm: Algorithm,
    pub ties: Ties,
    pub stop: Stop,
    /// Whether a cheaper way to a closed node opens it again.
    pub reopens: bool,
    pub flaw: Option<Flaw>,
}

/// The best way that is known to a node.
#[derive(Clone)]
pub struct Way {
    pub g: Number,
    /// By what the open list is sorted: g, h or f. A queue or a stack has no number.
    pub rank: Number,
    /// The first is kept by the solution. The others are as cheap.
    pub parents: Vec<usize>,
    /// How many nodes had joined the open list before this one.
    pub joined: usize,
}

/// A search between two rounds.
#[derive(Clone)]
pub struct Run<'a> {
    pub search: &'a Search,
    pub ways: Vec<Option<Way>>,
    pub open: Vec<usize>,
    /// In their order. A node that is opened again comes again.
    pub taken: Vec<usize>,
    joined: usize,
}

impl Algorithm {
    /// Whether its open list is sorted by a number, and is no queue or stack.
    pub fn ranks(self) -> bool {
        !matches!(self, Self::BreadthFirst | Self::DepthFirst)
    }

    pub fn is_informed(self) -> bool {
        matches!(self, Self::Greedy | Self::AStar)
    }
}

impl Search {
    /// Only the start is open.
    pub fn start(&self) -> Run<'_> {
        let ways = vec![None; self.graph.size()];
        let mut run = Run { search: self, ways, open: Vec::new(), taken: Vec::new(), joined: 0 };
        run.join(self.graph.start, Number::ZERO, Vec::new());
        run
    }

    /// The run of the solution, which breaks any tie that is left alphabetically.
    pub fn solved(&self) -> Run<'_> {
        let mut run = self.start();
        while let Some(&node) = run.choices().first() {
            run.take(node);
        }
        run
    }

    pub fn rank(&self, node: usize, g: Number) -> Number {
        match self.algorithm {
            Algorithm::BreadthFirst | Algorithm::DepthFirst => Number::ZERO,
            Algorithm::Dijkstra => g,
            Algorithm::Greedy => self.estimates[node],
            Algorithm::AStar => g + self.estimates[node],
        }
    }
}

impl Run<'_> {
    /// Of a node that has been reached.
    pub fn way(&self, node: usize) -> &Way {
        self.ways[node].as_ref().expect("every open or taken node has a way")
    }

    pub fn is_over(&self) -> bool {
        let goal = self.search.graph.goal;
        let has_arrived = match self.search.stop {
            Stop::Taken => self.taken.last() == Some(&goal),
            Stop::Seen => self.ways[goal].is_some() && !self.taken.is_empty(),
            Stop::Empty => false,
        };
        has_arrived || self.open.is_empty() || self.is_endless()
    }

    /// With estimates that are far from consistent, A* can take a node ever so often.
    pub fn is_endless(&self) -> bool {
        self.taken.len() >= 2000
    }

    /// The nodes that may be taken next, in alphabetical order.
    pub fn choices(&self) -> Vec<usize> {
        let Search { algorithm, ties, flaw, .. } = *self.search;
        let ranks = self.open.iter().map(|&node| &self.way(node).rank);
        let Some(least) =
            ranks.reduce(|a, b| if b < a { b } else { a }).filter(|_| !self.is_over())
        else {
            return Vec::new();
        };
        let best = self.open.iter().copied().filter(|&node| self.way(node).rank == *least);
        let joined = |node: &usize| self.way(*node).joined;
        let ties = match algorithm {
            Algorithm::BreadthFirst if flaw != Some(Flaw::NewestFirst) => Ties::Oldest,
            Algorithm::BreadthFirst | Algorithm::DepthFirst => Ties::Newest,
            _ => ties,
        };
        let mut choices = match ties {
            Ties::Any => Vec::from_iter(best),
            Ties::Alphabetical => Vec::from_iter(best.min()),
            Ties::Oldest => Vec::from_iter(best.min_by_key(joined)),
            Ties::Newest => Vec::from_iter(best.max_by_key(joined)),
        };
        choices.sort_unstable();
        choices
    }

    /// One round: an open node is closed, and its neighbours are looked at.
    pub fn take(&mut self, node: usize) {
        let search = self.search;
        self.open.retain(|&other| other != node);
        self.taken.push(node);
        if node == search.graph.goal && search.stop != Stop::Empty {
            return;
        }
        let edges = search.graph.edges[node].iter();
        let edges = edges.filter(|edge| !edge.cuts_corner || search.flaw == Some(Flaw::CornerCut));
        if search.algorithm == Algorithm::DepthFirst {
            // The first neighbour is to lie on top of the stack.
            edges.rev().for_each(|edge| self.follow(node, edge));
        } else {
            edges.for_each(|edge| self.follow(node, edge));
        }
    }

    fn follow(&mut self, from: usize, &Edge { to, cost, .. }: &Edge) {
        let search = self.search;
        let g = match search.flaw {
            Some(Flaw::EdgesCounted) => self.way(from).g + Number::ONE,
            Some(Flaw::LastEdgeOnly) => cost,
            Some(Flaw::HeuristicAddedUp) => self.way(from).rank + cost,
            _ => self.way(from).g + cost,
        };
        let is_open = self.open.contains(&to);
        let Some(known) = &mut self.ways[to] else { return self.join(to, g, vec![from]) };
        match search.algorithm {
            Algorithm::BreadthFirst => {}
            Algorithm::DepthFirst if is_open => self.join(to, g, vec![from]),
            Algorithm::DepthFirst => {}
            _ if search.flaw == Some(Flaw::NoUpdate) || g > known.g => {}
            _ if g == known.g => {
                known.parents.extend((is_open && !known.parents.contains(&from)).then_some(from))
            }
            _ if is_open => {
                (known.g, known.rank, known.parents) = (g, search.rank(to, g), vec![from])
            }
            _ if search.reopens => self.join(to, g, vec![from]),
            _ => {}
        }
    }

    /// Puts a node at the end of the open list.
    pub fn join(&mut self, node: usize, g: Number, parents: Vec<usize>) {
        self.open.retain(|&other| other != node);
        self.open.push(node);
        self.ways[node] =
            Some(Way { g, rank: self.search.rank(node, g), parents, joined: self.joined });
        self.joined += 1;
    }

    /// The path to the goal that the solution would give, if the goal has been reached.
    pub fn path(&self) -> Option<Vec<usize>> {
        let graph = &self.search.graph;
        self.ways[graph.goal].as_ref()?;
        let back = std::iter::successors(Some(graph.goal), |&node| {
            self.way(node).parents.first().copied()
        });
        let mut path: Vec<usize> = back.take(graph.size()).collect();
        path.reverse();
        (path[0] == graph.start).then_some(path)
    }

    /// Whether it may give this path, by keeping either of two equally cheap ways.
    pub fn gives(&self, path: &[usize]) -> bool {
        let leads = |pair: &[usize]| {
            self.ways[pair[1]].as_ref().is_some_and(|way| way.parents.contains(&pair[0]))
        };
        let graph = &self.search.graph;
        path.first() == Some(&graph.start)
            && path.last() == Some(&graph.goal)
            && path.windows(2).all(leads)
    }
}
