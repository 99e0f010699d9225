//! Heuristics: those that have a name, and whether one is admissible and consistent.

use std::sync::Arc;

use super::graph::{Edge, Form, Graph};
use super::run::{Algorithm, Search, Stop, Ties};
use crate::base::message::{Message, message};
use crate::engine::document::{Math, PLACES};
use crate::engine::math::{Number, Vector, length};

#[derive(Clone, Copy, PartialEq)]
pub enum Metric {
    Manhattan,
    Euclidean,
    Octile,
    Chebyshev,
}

impl Metric {
    pub const NAMED: [(&'static str, Self); 4] = [
        ("manhattan", Self::Manhattan),
        ("euclidean", Self::Euclidean),
        ("octile", Self::Octile),
        ("chebyshev", Self::Chebyshev),
    ];

    /// For each node; `None` if the graph has no positions.
    pub fn estimates(self, graph: &Graph) -> Option<Arc<[Number]>> {
        let positions = graph.positions.as_ref()?;
        let estimate = |position: &Vector| {
            let gap = positions[graph.goal] - position;
            let (long, short) = (gap.x.abs().max(gap.y.abs()), gap.x.abs().min(gap.y.abs()));
            match self {
                Self::Manhattan => long + short,
                Self::Euclidean => length(&gap),
                Self::Octile => long + (diagonal_of(graph) - Number::ONE) * short,
                Self::Chebyshev => long,
            }
        };
        Some(positions.iter().map(estimate).collect())
    }

    pub fn convention(self, graph: &Graph) -> Message {
        match self {
            Self::Manhattan => message!("search_manhattan"),
            Self::Euclidean => message!("search_euclidean"),
            Self::Octile => message!("search_octile", diagonal = Math::given(diagonal_of(graph))),
            Self::Chebyshev => message!("search_chebyshev"),
        }
    }
}

fn diagonal_of(graph: &Graph) -> Number {
    match graph.form {
        Form::Grid { diagonal: Some(diagonal), .. } => diagonal,
        _ => Number::from(2).sqrt(),
    }
}

/// The cost of the cheapest way from each node to the goal, if it has one.
pub fn costs_to_goal(graph: &Graph) -> Vec<Option<Number>> {
    let search = Search {
        graph: graph.reversed().into(),
        estimates: [].into(),
        algorithm: Algorithm::Dijkstra,
        ties: Ties::Oldest,
        stop: Stop::Empty,
        reopens: false,
        flaw: None,
    };
    search.solved().ways.iter().map(|way| way.as_ref().map(|way| way.g)).collect()
}

impl Search {
    /// A node whose estimate is too high, with the true cost from there.
    pub fn overestimated(&self) -> Option<(usize, Number)> {
        let costs = costs_to_goal(&self.graph).into_iter().enumerate();
        costs
            .filter_map(|(node, cost)| Some((node, cost?)))
            .find(|&(node, cost)| self.estimates[node] > cost)
    }

    /// An edge along which the estimate falls by more than its cost, with the node that it leaves.
    pub fn inconsistent_edge(&self) -> Option<(usize, &Edge)> {
        let h = &self.estimates;
        self.graph.all_edges().find(|&(from, edge)| h[from] > edge.cost + h[edge.to])
    }

    pub fn is_consistent(&self) -> bool {
        self.estimates[self.graph.goal] == Number::ZERO && self.inconsistent_edge().is_none()
    }

    pub fn why_admissible(&self) -> Message {
        let Some((node, cost)) = self.overestimated() else {
            return message!("search_is_admissible");
        };
        let (name, estimate) = (self.graph.name(node), shown(self.estimates[node]));
        message!("search_overestimates", name = name, estimate = estimate, cost = shown(cost))
    }

    pub fn why_consistent(&self) -> Message {
        let (h, graph) = (&self.estimates, &self.graph);
        match self.inconsistent_edge() {
            Some((from, edge)) => message!(
                "search_inconsistent",
                from = graph.name(from),
                to = graph.name(edge.to),
                before = shown(h[from]),
                after = shown(h[edge.to]),
                cost = shown(edge.cost),
            ),
            None if self.is_consistent() => message!("search_is_consistent"),
            None => message!("search_goal_not_zero"),
        }
    }
}

pub fn shown(number: Number) -> Math {
    Math::handy(&number.into(), PLACES).1
}
