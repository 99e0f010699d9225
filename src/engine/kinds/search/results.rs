//! What a search comes to: its order, its path and that path's cost, and the cost of each node.

use std::sync::Arc;

use super::lawful::Ending;
use super::replay::{Replay, Replayer};
use super::run::{Flaw, Run, Search, Stop};
use crate::engine::math::{Number, Value};
use crate::engine::sorts::{Margin, Round};
use crate::engine::working::{Examiner, Listing, Outcome, Procedure};

#[derive(Clone, Copy, PartialEq)]
pub enum Finding {
    Order,
    Path,
    Cost,
    Trace,
    Costs,
}

/// A search with what the solution's run gives.
pub struct Solved {
    pub search: Search,
    /// Whether every lawful run ends with a cheapest path.
    is_optimal: bool,
    order: Value,
    /// What the first steps hold: the order, the trace, or both. The path is the next step.
    runs: Vec<Value>,
    path: Value,
}

/// One result of a search, as a step.
pub struct SearchStep(pub Arc<Solved>, pub Finding);

impl Solved {
    pub fn new(search: Search, is_optimal: bool, first: &[Finding]) -> Arc<Self> {
        let run = search.solved();
        let (order, path) = (search.graph.named(&run.taken), path_of(&run));
        let run = |finding: &Finding| match finding {
            Finding::Trace => trace_of(&search, &order),
            _ => order.clone(),
        };
        let runs = first.iter().map(run).collect();
        Arc::new(Self { search, is_optimal, order, runs, path })
    }

    fn cost_of(&self, path: &Value) -> Value {
        let Search { graph, flaw, .. } = &self.search;
        let costs = graph
            .nodes(path)
            .and_then(|path| graph.costs_along(&path, *flaw == Some(Flaw::CornerCut)));
        match costs {
            Some(costs) => costs.into_iter().sum::<Number>().into(),
            None if *path == Value::None => Number::INFINITY.into(),
            None => Value::Undefined,
        }
    }

    /// A student's order and trace, where they are not the solution's.
    fn own_runs(&self, earlier: &dyn Fn(usize) -> Value) -> Vec<Value> {
        let given = (0..self.runs.len()).map(earlier).zip(&self.runs);
        given.filter(|(own, solved)| own != *solved).map(|(own, _)| own).collect()
    }

    /// The end of each order or trace. If it has seen the goal, that may be left out.
    fn replays(&self, runs: &[Value]) -> impl DoubleEndedIterator<Item = Run<'_>> {
        let exact = Margin { absolute: Number::ZERO, relative: Number::ZERO };
        runs.iter().filter_map(move |run| match self.search.graph.nodes(run) {
            Some(order) => Some(Replay::of_order(&self.search, &order).run),
            None if run.items().is_empty() => None,
            None => Some(Replay::of_trace(&self.search, run, &exact).run),
        })
    }
}

fn trace_of(search: &Search, order: &Value) -> Value {
    let (mut run, mut rounds) = (search.start(), Vec::new());
    for node in search.graph.nodes(order).unwrap_or_default() {
        run.take(node);
        if node != search.graph.goal || search.stop == Stop::Empty || rounds.is_empty() {
            rounds.push(Round { taken: search.graph.name(node), open: &run.open_list() }.value());
        }
    }
    Value::list(rounds)
}

fn path_of(run: &Run<'_>) -> Value {
    run.path().map_or(Value::None, |path| run.search.graph.named(&path))
}

/// The cheapest known cost of each node that has been reached.
fn costs_of(run: &Run<'_>) -> Value {
    let ways = run.search.graph.names.all().iter().zip(&run.ways);
    Value::Table(
        ways.filter_map(|(name, way)| Some((name.clone(), way.as_ref()?.g.into()))).collect(),
    )
}

impl Procedure for SearchStep {
    fn inputs(&self) -> Vec<usize> {
        let runs = self.0.runs.len();
        match self.1 {
            Finding::Order | Finding::Trace => Vec::new(),
            Finding::Path | Finding::Costs => (0..runs).collect(),
            Finding::Cost => (0..=runs).collect(),
        }
    }

    fn work(&self, earlier: &dyn Fn(usize) -> Value) -> Outcome {
        let Self(solved, result) = self;
        let replayer = |length| Replayer { search: solved.search.clone(), length };
        let any_run = || AnyRun(solved.clone(), *result);
        match result {
            Finding::Order => {
                Outcome::examined(solved.order.clone(), replayer(solved.order.items().len() - 1))
            }
            Finding::Trace => {
                let trace = trace_of(&solved.search, &solved.order);
                Outcome::examined(trace.clone(), replayer(trace.items().len()))
            }
            Finding::Path => {
                let own = solved.own_runs(earlier);
                let mut paths = solved.replays(&own).map(|run| path_of(&run));
                match paths.find(|path| *path != Value::None) {
                    Some(path) => Outcome::examined(path, OwnRuns(solved.clone(), own.clone())),
                    None if own.is_empty() => Outcome::examined(solved.path.clone(), any_run()),
                    None => Value::Undefined.into(),
                }
            }
            Finding::Cost => {
                let (path, mut own) = (earlier(solved.runs.len()), solved.own_runs(earlier));
                // Only a trace has costs of its own, from which that of the goal may be read off.
                own.retain(|run| solved.search.graph.nodes(run).is_none());
                if path == solved.path && own.is_empty() && !solved.is_optimal {
                    return Outcome::examined(solved.cost_of(&path), any_run());
                }
                let of_path = solved.cost_of(&solved.search.graph.restated(&path).unwrap_or(path));
                let goal = solved.search.graph.goal;
                let read_off =
                    solved.replays(&own).filter_map(|run| Some(run.ways[goal].as_ref()?.g.into()));
                Outcome::any_of([of_path].into_iter().chain(read_off).filter(Value::is_defined))
            }
            Finding::Costs => match &solved.own_runs(earlier)[..] {
                [] => Outcome::examined(costs_of(&solved.search.solved()), any_run()),
                own => Outcome::any_of(solved.replays(own).rev().map(|run| costs_of(&run))),
            },
        }
    }
}

/// Accepts each path that a student's own order or trace may give.
struct OwnRuns(Arc<Solved>, Vec<Value>);

impl Examiner for OwnRuns {
    fn accepts(&self, answer: &Value, _: &Margin) -> bool {
        let Self(solved, own) = self;
        let path = solved.search.graph.nodes(answer);
        path.is_some_and(|path| solved.replays(own).any(|run| run.gives(&path)))
    }
}

/// Accepts what any lawful run ends with.
struct AnyRun(Arc<Solved>, Finding);

impl AnyRun {
    fn can_give(&self, answer: &Value, margin: &Margin) -> Option<bool> {
        let Self(solved, result) = self;
        let search = &solved.search;
        match result {
            Finding::Cost => search.can_end(&WithCost { solved, cost: answer, margin }),
            Finding::Costs => search.can_end(&WithCosts { search, costs: answer, margin }),
            _ if *answer == solved.path => Some(true),
            _ if solved.is_optimal && solved.cost_of(answer) != solved.cost_of(&solved.path) => {
                Some(false)
            }
            _ => WithPath::new(search, answer).map_or(Some(false), |path| search.can_end(&path)),
        }
    }
}

impl Examiner for AnyRun {
    fn listing(&self) -> Listing {
        let Self(solved, result) = self;
        solved.search.listing(|run| match result {
            // Ways that a faulty search takes for equally cheap may differ in their true cost.
            Finding::Cost => {
                let Listing { values, is_complete } = run.paths();
                let costs = values.iter().map(|path| solved.cost_of(path));
                let exact = Margin { absolute: Number::ZERO, relative: Number::ZERO };
                let own = solved.cost_of(&path_of(run));
                let others = costs.filter(|cost| *cost != own && self.accepts(cost, &exact));
                Listing { values: others.chain([own.clone()]).collect(), is_complete }
            }
            Finding::Costs => Listing::of(costs_of(run)),
            _ => run.paths(),
        })
    }

    fn accepts(&self, answer: &Value, margin: &Margin) -> bool {
        self.can_give(answer, margin) == Some(true)
    }

    fn restated(&self, answer: &Value) -> Option<Value> {
        self.0.search.graph.restated(answer)
    }

    fn is_unsure_of(&self, answer: &Value, margin: &Margin) -> bool {
        self.can_give(answer, margin).is_none()
    }
}

struct WithPath {
    nodes: Vec<usize>,
    /// Of the way to each of them along the path, if a search can only lower those that it knows.
    costs: Vec<Number>,
}

impl WithPath {
    fn new(search: &Search, path: &Value) -> Option<Self> {
        let nodes = search.graph.nodes(path)?;
        let edges = search.graph.costs_along(&nodes, search.flaw == Some(Flaw::CornerCut))?;
        let mut costs = vec![Number::ZERO];
        for cost in edges {
            costs.push(costs[costs.len() - 1] + cost);
        }
        let only_lowers = search.algorithm.ranks() && search.flaw.is_none();
        Some(Self { nodes, costs: if only_lowers { costs } else { Vec::new() } })
    }
}

impl Ending for WithPath {
    fn is_met_by(&self, run: &Run<'_>) -> bool {
        run.gives(&self.nodes)
    }

    fn is_lost(&self, run: &Run<'_>) -> bool {
        let is_undercut = |(&node, cost): (&usize, &Number)| {
            run.ways[node].as_ref().is_some_and(|way| way.g < *cost)
        };
        self.nodes.iter().zip(&self.costs).any(is_undercut)
    }

    fn reluctance(&self, node: usize) -> usize {
        self.nodes.iter().position(|&own| own == node).unwrap_or(usize::MAX)
    }
}

struct WithCost<'a> {
    solved: &'a Solved,
    cost: &'a Value,
    margin: &'a Margin,
}

impl Ending for WithCost<'_> {
    fn is_met_by(&self, run: &Run<'_>) -> bool {
        self.margin.covers(&self.solved.cost_of(&path_of(run)), self.cost)
    }
}

struct WithCosts<'a> {
    search: &'a Search,
    costs: &'a Value,
    margin: &'a Margin,
}

impl WithCosts<'_> {
    /// For each node that a run has reached, its cost there and in the answer.
    fn pairs<'r>(&'r self, run: &'r Run<'_>) -> impl Iterator<Item = (Value, Option<&'r Value>)> {
        let ways = self.search.graph.names.all().iter().zip(&run.ways);
        ways.filter_map(|(name, way)| Some((way.as_ref()?.g.into(), self.costs.entry(name))))
    }
}

impl Ending for WithCosts<'_> {
    fn is_met_by(&self, run: &Run<'_>) -> bool {
        let is_met = |(known, given): (Value, Option<&Value>)| {
            given.is_some_and(|it| self.margin.covers(&known, it))
        };
        self.pairs(run).count() == self.costs.entries().len() && self.pairs(run).all(is_met)
    }

    fn is_lost(&self, run: &Run<'_>) -> bool {
        self.pairs(run).any(|(known, given)| match given {
            Some(given) => {
                self.search.algorithm.ranks()
                    && known.number() < given.number()
                    && !self.margin.covers(&known, given)
            }
            None => true,
        })
    }

    /// The goal ends a run, so all else that does no harm is taken first.
    fn reluctance(&self, node: usize) -> usize {
        usize::from(node == self.search.graph.goal)
    }
}
