//! The named mistakes, each of which is a whole run of a faulty search.

use super::graph::Form;
use super::run::{Algorithm, Flaw, Search, Stop};
use crate::base::message::{Phrase, phrase};
use crate::engine::kinds::shared::applying;
use crate::engine::working::Misconception;

const fn mistake(id: &'static str, says: Phrase) -> Misconception {
    Misconception::new(id, says).about(&["order", "trace"])
}

const HEURISTIC_IGNORED: Misconception =
    mistake("heuristic_ignored", phrase!("search_heuristic_ignored"));
const COST_IGNORED: Misconception = mistake("cost_ignored", phrase!("search_cost_ignored"));
const LAST_EDGE_ONLY: Misconception = mistake("last_edge_only", phrase!("search_last_edge_only"));
const HEURISTIC_ADDED_UP: Misconception =
    mistake("heuristic_added_up", phrase!("search_heuristic_added_up"));
const STOPPED_AT_SIGHT: Misconception =
    mistake("stopped_at_sight", phrase!("search_stopped_at_sight"));
const NO_UPDATE: Misconception = mistake("no_update", phrase!("search_no_update"));
const NOT_REOPENED: Misconception = mistake("not_reopened", phrase!("search_not_reopened"));
const STACK_FOR_QUEUE: Misconception =
    mistake("stack_for_queue", phrase!("search_stack_for_queue"));
const NEWEST_FIRST: Misconception = STACK_FOR_QUEUE.other_form(STACK_FOR_QUEUE.says);
const CORNER_CUT: Misconception = mistake("corner_cut", phrase!("search_corner_cut"));

impl Search {
    /// Those that could show with other costs and estimates.
    pub fn misconceptions(&self) -> Vec<Misconception> {
        use Algorithm::{AStar, BreadthFirst, Dijkstra};
        let (algorithm, graph) = (self.algorithm, &self.graph);
        let first_cost = graph.all_edges().next().map(|(_, edge)| edge.cost);
        let costs_differ = graph.all_edges().any(|(_, edge)| Some(edge.cost) != first_cost);
        // With four moves, every way into a cell costs the same, so the first one is the cheapest.
        let may_find_better =
            costs_differ && !matches!(graph.form, Form::Grid { diagonal: None, .. });
        // On a grid, the estimate of a cell beside the goal is exact, so A* may take the goal next.
        let is_grid = matches!(graph.form, Form::Grid { .. });
        let may_pass_goal =
            matches!(algorithm, BreadthFirst | Dijkstra) || (algorithm == AStar && !is_grid);
        let has_corner = graph.edges.iter().flatten().any(|edge| edge.cuts_corner);
        applying([
            (HEURISTIC_IGNORED, algorithm.is_informed()),
            (COST_IGNORED, algorithm == AStar || (algorithm == Dijkstra && costs_differ)),
            (STOPPED_AT_SIGHT, self.stop == Stop::Taken && may_pass_goal),
            (NO_UPDATE, matches!(algorithm, Dijkstra | AStar) && may_find_better),
            (NOT_REOPENED, self.reopens && self.inconsistent_edge().is_some()),
            (CORNER_CUT, has_corner),
            (LAST_EDGE_ONLY, algorithm == AStar || (algorithm == Dijkstra && costs_differ)),
            (HEURISTIC_ADDED_UP, algorithm == AStar),
            (STACK_FOR_QUEUE, algorithm == BreadthFirst),
            (NEWEST_FIRST, algorithm == BreadthFirst),
        ])
    }

    /// The search of someone who makes this mistake.
    pub fn with(&self, misconception: Option<Misconception>) -> Self {
        let own = self.clone();
        let flawed = |flaw| Self { flaw: Some(flaw), reopens: false, ..self.clone() };
        match misconception {
            Some(HEURISTIC_IGNORED) => Self { algorithm: Algorithm::Dijkstra, ..own },
            Some(COST_IGNORED) if self.algorithm == Algorithm::Dijkstra => {
                flawed(Flaw::EdgesCounted)
            }
            Some(COST_IGNORED) => Self { algorithm: Algorithm::Greedy, reopens: false, ..own },
            Some(LAST_EDGE_ONLY) => flawed(Flaw::LastEdgeOnly),
            Some(HEURISTIC_ADDED_UP) => flawed(Flaw::HeuristicAddedUp),
            Some(STOPPED_AT_SIGHT) => Self { stop: Stop::Seen, ..own },
            Some(NO_UPDATE) => flawed(Flaw::NoUpdate),
            Some(NOT_REOPENED) => Self { reopens: false, ..own },
            Some(STACK_FOR_QUEUE) => Self { algorithm: Algorithm::DepthFirst, ..own },
            Some(NEWEST_FIRST) => flawed(Flaw::NewestFirst),
            Some(CORNER_CUT) => Self { flaw: Some(Flaw::CornerCut), ..own },
            _ => own,
        }
    }
}
