//! A search for a path through a graph or a grid, traced by hand.

mod board;
mod draw;
mod estimates;
mod graph;
mod lawful;
mod mistakes;
mod read;
mod replay;
mod results;
mod run;
mod stages;
mod task;

use std::sync::Arc;

use super::given::{Ask, Declaration, Flag, FlagCount, FlagForm, Given};
use super::{Kind, read as values};
use crate::base::message::{message, phrase};
use crate::base::toml_tree::{Field, Fields, Toml, each};
use crate::engine::math::Number;
use estimates::Metric;
use graph::{DIRECTIONS, Graph, Neighbours};
use run::{Algorithm, Search, Stop, Ties};
use task::{ADMISSIBLE, CONSISTENT, SearchTask};

const ALGORITHMS: [(&str, Algorithm); 5] = [
    ("bfs", Algorithm::BreadthFirst),
    ("dfs", Algorithm::DepthFirst),
    ("dijkstra", Algorithm::Dijkstra),
    ("greedy", Algorithm::Greedy),
    ("astar", Algorithm::AStar),
];
const TIE_RULES: [(&str, Ties); 4] = [
    ("any", Ties::Any),
    ("alphabetical", Ties::Alphabetical),
    ("oldest", Ties::Oldest),
    ("newest", Ties::Newest),
];
const STOP_RULES: [(&str, Stop); 3] =
    [("taken", Stop::Taken), ("seen", Stop::Seen), ("empty", Stop::Empty)];

const ALGORITHM: Given<Algorithm> = Given::new(
    "algorithm",
    "\"astar\"",
    |field| values::choice(field, &ALGORITHMS),
    &[Flag::new("NAME", "bfs, dfs, dijkstra, greedy or astar")],
);
const EDGES: Declaration = Declaration::new(
    "edges",
    "[[\"S\", \"A\", 2], [\"A\", \"G\", 7]]",
    &[Flag::new("FROM,TO[,COST]", "an edge; give one option for each")
        .named("edge")
        .filling(&[("from", 1), ("to", 1), ("cost", 1)])
        .repeated(FlagCount::OnceOrMore)],
);
const DIRECTED: Given<bool> = Given::new(
    "directed",
    "true",
    |field| field.flag(),
    &[Flag::new("BOOL", "whether edges lead one way only").form(FlagForm::Toml)],
);
const START: Declaration =
    Declaration::new("start", "\"S\"", &[Flag::new("NODE", "where the search starts")]);
const GOAL: Declaration =
    Declaration::new("goal", "\"G\"", &[Flag::new("NODE", "what it looks for")]);
const POSITIONS: Declaration = Declaration::new(
    "positions",
    "{ S = [0, 0], G = [4, 1] }",
    &[Flag::new("TABLE", "such as '{ S = [0, 0], G = [4, 1] }'").form(FlagForm::Toml)],
);
const GRID: Declaration = Declaration::new(
    "grid",
    "[\"S.#\", \"..G\"]",
    &[Flag::new("FILE", "lines of . # S G and digits, in place of edges").form(FlagForm::File)],
);
const MOVES: Declaration = Declaration::new("moves", "8", &[Flag::new("N", "on a grid, 4 or 8")]);
const DIAGONAL: Given<Number> = Given::new(
    "diagonal",
    "1.4",
    values::positive,
    &[Flag::new("N", "the cost of a diagonal move")],
);
const HEURISTIC: Declaration = Declaration::new(
    "heuristic",
    "{ S = 6, A = 5, G = 0 }",
    &[Flag::new("H", "such as '{ S = 6, G = 0 }', or manhattan, euclidean, octile or chebyshev")
        .form(FlagForm::Toml)],
);
const TIES: Given<Ties> = Given::new(
    "ties",
    "\"alphabetical\"",
    |field| values::choice(field, &TIE_RULES),
    &[Flag::new("RULE", "any, alphabetical, oldest or newest")],
);
const NEIGHBOURS: Given<Neighbours> = Given::new(
    "neighbours",
    "\"listed\"",
    neighbours,
    &[Flag::new("ORDER", "alphabetical, listed, or a list of up, down, left and right")
        .form(FlagForm::Toml)],
);
const STOP: Given<Stop> = Given::new(
    "stop",
    "\"seen\"",
    |field| values::choice(field, &STOP_RULES),
    &[Flag::new("WHEN", "when the goal is taken or seen, or the open list is empty")],
);
const REOPEN: Given<bool> = Given::new(
    "reopen",
    "false",
    |field| field.flag(),
    &[Flag::new("BOOL", "whether A* opens a closed node again").form(FlagForm::Toml)],
);

pub const KIND: Kind = Kind {
    name: "search",
    title: phrase!("kind_search"),
    keys: &[],
    givens: &[
        ALGORITHM.declared,
        EDGES,
        DIRECTED.declared,
        START,
        GOAL,
        POSITIONS,
        GRID,
        MOVES,
        DIAGONAL.declared,
        HEURISTIC,
        TIES.declared,
        NEIGHBOURS.declared,
        STOP.declared,
        REOPEN.declared,
    ],
    read: |fields| Some(Box::new(task(fields)?)),
};

fn task(fields: &Fields<'_>) -> Option<SearchTask> {
    let (algorithm, ask) = (ALGORITHM.required(fields), Ask::read(fields));
    let (ties, stop) = (TIES.or(Ties::Any, fields), STOP.or(Stop::Taken, fields));
    let (neighbours, reopens) =
        (NEIGHBOURS.or(Neighbours::Alphabetical, fields), REOPEN.or(true, fields));
    let needs_estimates = algorithm.is_some_and(Algorithm::is_informed)
        || ask.names(&ADMISSIBLE)
        || ask.names(&CONSISTENT);
    let heuristic =
        if needs_estimates { HEURISTIC.field(fields) } else { fields.optional(HEURISTIC.name) };

    let order = neighbours.as_ref().unwrap_or(&Neighbours::Alphabetical);
    let graph = match fields.optional(GRID.name) {
        Some(grid) => graph_of_grid(grid, fields, order),
        None => graph_of_edges(fields, order),
    }?;
    let (metric, estimates) = match heuristic {
        Some(field) => estimates(field, &graph)?,
        None if needs_estimates => return None,
        None => (None, vec![Number::ZERO; graph.size()].into()),
    };
    let (algorithm, graph) = (algorithm?, graph.into());
    let reopens = reopens? && algorithm == Algorithm::AStar;
    let search =
        Search { graph, estimates, algorithm, ties: ties?, stop: stop?, reopens, flaw: None };
    if search.solved().is_endless() {
        return fields.table.refuse(message!("search_endless"), message!("search_endless_fix"));
    }
    Some(SearchTask {
        search,
        neighbours: neighbours?,
        has_estimates: heuristic.is_some(),
        metric,
        ask,
        varies: values::vary(fields).is_some(),
    })
}

fn neighbours(field: Field<'_>) -> Option<Neighbours> {
    if !matches!(field.node.item, Toml::List(_)) {
        let is_listed = values::choice(field, &[("alphabetical", false), ("listed", true)])?;
        return Some(if is_listed { Neighbours::Listed } else { Neighbours::Alphabetical });
    }
    let named = Vec::from_iter(DIRECTIONS.iter().map(|&(name, _)| name).zip(0..));
    let places = field.list(|direction| values::choice(direction, &named))?;
    if places.len() != DIRECTIONS.len() || (0..DIRECTIONS.len()).any(|at| !places.contains(&at)) {
        let example =
            message!("write_it_like", example = "[\"up\", \"down\", \"left\", \"right\"]");
        return field.refuse(message!("search_directions"), example);
    }
    Some(Neighbours::Directions(places))
}

/// What was read, unless the task has one of these fields, which the `other` one rules out.
fn without<T>(
    graph: Option<T>,
    names: &[&'static str],
    other: &str,
    fields: &Fields<'_>,
) -> Option<T> {
    let refuse = |field: Field<'_>| {
        field.refuse::<()>(
            message!("search_does_not_apply", field = field.name, other = other),
            message!("remove_it"),
        )
    };
    each(names.iter().filter_map(|name| fields.optional(name)), refuse).and(graph)
}

fn graph_of_grid(grid: Field<'_>, fields: &Fields<'_>, order: &Neighbours) -> Option<Graph> {
    let has_diagonals =
        fields.or(MOVES.name, false, |field| match values::number(field)?.whole() {
            Some(moves @ (4 | 8)) => Some(moves == 8),
            _ => field.refuse(message!("search_moves"), message!("write_it_like", example = "8")),
        });
    let diagonal = DIAGONAL.or(Number::from(2).sqrt(), fields);
    let of_edges = [EDGES.name, DIRECTED.declared.name, START.name, GOAL.name, POSITIONS.name];
    let (rows, ends) = without(read::grid(grid), &of_edges, "grid", fields)?;
    let graph = Some(Graph::of_grid(rows, ends, has_diagonals?.then_some(diagonal?), order));
    match (order, has_diagonals?) {
        (Neighbours::Listed, _) => without(graph, &[NEIGHBOURS.declared.name], "grid", fields),
        (Neighbours::Directions(_), true) => {
            without(graph, &[NEIGHBOURS.declared.name], "moves = 8", fields)
        }
        _ => graph,
    }
}

fn graph_of_edges(fields: &Fields<'_>, order: &Neighbours) -> Option<Graph> {
    let (list, start, goal) = (EDGES.field(fields), START.field(fields), GOAL.field(fields));
    let (directed, positions) = (DIRECTED.or(false, fields), fields.optional(POSITIONS.name));
    let mut of_grids = vec![MOVES.name, DIAGONAL.declared.name];
    of_grids.extend(matches!(order, Neighbours::Directions(_)).then_some(NEIGHBOURS.declared.name));
    let edges = without(list.and_then(read::edges), &of_grids, "edges", fields)?;

    // A goal without edges is no misprint if it has a position or an estimate.
    let tables = [positions, fields.optional(HEURISTIC.name)];
    let is_known =
        |name: &&str| tables.iter().flatten().any(|table| table.node.get(name).is_some());
    let names = read::names_in(list?, &edges, goal.and_then(values::node_name).filter(is_known))?;
    let form = read::edge_list(&edges, &names, directed?);
    let [from, to] = [start, goal].map(|field| read::node(field?, &names));
    let positions = positions
        .map_or(Some(None), |table| read::for_each_node(table, &names, values::point).map(Some));
    if from? == to? {
        return goal?
            .refuse(message!("search_goal_is_start"), message!("search_goal_is_start_fix"));
    }
    Some(Graph::of_edges(names, form?, [from?, to?], positions?, order))
}

fn estimates(field: Field<'_>, graph: &Graph) -> Option<(Option<Metric>, Arc<[Number]>)> {
    if !matches!(field.node.item, Toml::Text(_)) {
        return Some((
            None,
            read::for_each_node(field, &graph.names, values::not_negative)?.into(),
        ));
    }
    let metric = values::choice(field, &Metric::NAMED)?;
    let estimates = metric.estimates(graph);
    Some((
        Some(metric),
        estimates.or_else(|| {
            field.refuse(message!("search_no_positions"), message!("search_no_positions_fix"))
        })?,
    ))
}
