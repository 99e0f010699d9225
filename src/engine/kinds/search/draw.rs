//! New costs and estimates, or a new grid, that take as much work as the sheet's own.

use std::sync::Arc;

use super::estimates::costs_to_goal;
use super::graph::{Form, Graph};
use super::replay::Replay;
use super::run::Search;
use super::task::SearchTask;
use crate::base::toml_tree::Node;
use crate::engine::document::diagram::Ground;
use crate::engine::kinds::dice::{self, Dice};
use crate::engine::kinds::kind::Givens;
use crate::engine::math::Number;
use crate::engine::working::Misconception;

/// A draw tries graphs until they have about so many nodes in all.
const MOST_EFFORT: usize = 300_000;
/// By so many nodes may the order be longer or shorter than the sheet's.
const LEEWAY: usize = 2;

/// What a draw keeps of the sheet's own search.
struct Character {
    length: usize,
    has_path: bool,
    is_admissible: bool,
    is_consistent: bool,
    shown: Vec<Misconception>,
}

impl SearchTask {
    /// A grid must have something to move, and a graph must have costs.
    pub fn has_anything_to_draw(&self) -> bool {
        match &self.search.graph.form {
            Form::Edges { listed, .. } => listed.iter().any(|&(_, _, cost)| cost != Number::ONE),
            Form::Grid { rows, .. } => {
                self.has_no_table() && rows.iter().flatten().any(|&cell| cell != Ground::Free)
            }
        }
    }

    fn has_no_table(&self) -> bool {
        self.metric.is_some() || !self.has_estimates
    }

    pub fn drawn(&self, dice: &mut Dice) -> Option<Node> {
        let own = &self.search;
        let run = own.solved();
        let wanted = Character {
            length: run.taken.len(),
            has_path: run.path().is_some(),
            is_admissible: own.overestimated().is_none(),
            is_consistent: own.is_consistent(),
            shown: self
                .misconceptions()
                .into_iter()
                .filter(|&mistake| shows(own, mistake))
                .collect(),
        };
        let tries = MOST_EFFORT / own.graph.size();
        // The less is changed, the likelier a draw is to be like the sheet.
        let mut candidates = (0..tries)
            .map(|tried| self.candidate(&wanted, if tried < tries / 20 { 90 } else { 40 }, dice));
        candidates.find(|search| is_like(search, &wanted)).map(|search| self.givens_of(&search))
    }

    /// About so many `percent` of the costs or of the cells that are not plain are changed.
    fn candidate(&self, wanted: &Character, percent: i64, dice: &mut Dice) -> Search {
        let own = &self.search.graph;
        let graph = match own.form.clone() {
            Form::Edges { mut listed, directed } => {
                let unit = unit_of(listed.iter().map(|edge| edge.2));
                let [least, most] = [Number::min, Number::max].map(|pick| {
                    let extreme = listed.iter().map(|edge| edge.2).reduce(pick).unwrap_or(unit);
                    units_in(extreme, unit)
                });
                for (_, _, cost) in &mut listed {
                    if dice.between(1, 100) <= percent {
                        // A cost that falls could fall below a distance that is its estimate.
                        let least =
                            if self.metric.is_some() { units_in(*cost, unit) + 1 } else { least };
                        *cost = unit * dice.between(least, most.max(least + 3)).into();
                    }
                }
                let form = Form::Edges { listed, directed };
                Graph::of_edges(
                    own.names.clone(),
                    form,
                    [own.start, own.goal],
                    own.positions.clone(),
                    &self.neighbours,
                )
            }
            Form::Grid { mut rows, diagonal } => {
                let mut ends = [own.start, own.goal].map(|node| own.cell_of(node));
                let width = rows[0].len();
                let cells =
                    (0..rows.len()).flat_map(|row| (0..width).map(move |column| [column, row]));
                let cells: Vec<[usize; 2]> = cells.filter(|cell| !ends.contains(cell)).collect();
                for &[column, row] in &cells {
                    if rows[row][column] != Ground::Free && dice.between(1, 100) <= percent {
                        let [to_column, to_row] = dice.pick(&cells);
                        (rows[row][column], rows[to_row][to_column]) =
                            (rows[to_row][to_column], rows[row][column]);
                    }
                }
                for at in 0..ends.len() {
                    let cell @ [column, row] = dice.pick(&cells);
                    let is_free = rows[row][column] == Ground::Free && !ends.contains(&cell);
                    if is_free && dice.between(1, 100) <= percent {
                        ends[at] = cell;
                    }
                }
                Graph::of_grid(rows, ends, diagonal, &self.neighbours)
            }
        };
        let estimates = match self.metric.and_then(|metric| metric.estimates(&graph)) {
            Some(estimates) => estimates,
            None if self.has_estimates => self.drawn_estimates(&graph, wanted, dice),
            None => vec![Number::ZERO; graph.size()].into(),
        };
        Search { graph: graph.into(), estimates, ..self.search.clone() }
    }

    /// The true costs in a graph with cheaper edges are consistent. Others are scattered.
    fn drawn_estimates(&self, graph: &Graph, wanted: &Character, dice: &mut Dice) -> Arc<[Number]> {
        let unit = unit_of(graph.all_edges().map(|(_, edge)| edge.cost));
        let mut scattered = |number: Number, top: i64| {
            let units = units_in(number, unit);
            unit * dice.between(units / 3, units * top / 100).into()
        };
        let mut cheaper = graph.clone();
        if wanted.is_consistent {
            cheaper
                .edges
                .iter_mut()
                .flatten()
                .for_each(|edge| edge.cost = scattered(edge.cost, 100));
        }
        let costs = costs_to_goal(&cheaper);
        let highest = costs.iter().flatten().copied().fold(Number::ZERO, Number::max);
        let estimate = |cost: &Option<Number>| match cost.unwrap_or(highest) {
            cost if wanted.is_consistent => cost,
            cost => scattered(cost, if wanted.is_admissible { 100 } else { 140 }),
        };
        costs.iter().map(estimate).collect()
    }

    fn givens_of(&self, Search { graph, estimates, .. }: &Search) -> Node {
        let edge = |&(from, to, cost): &(usize, usize, Number)| {
            dice::list([
                dice::text(graph.name(from)),
                dice::text(graph.name(to)),
                dice::number(cost),
            ])
        };
        let mut givens = vec![match &graph.form {
            Form::Edges { listed, .. } => ("edges", dice::list(listed.iter().map(edge))),
            Form::Grid { rows, .. } => {
                ("grid", dice::list(lines_of(graph, rows).into_iter().map(dice::text)))
            }
        }];
        if !self.has_no_table() {
            let entry = |node: usize| (graph.name(node), dice::number(estimates[node]));
            givens.push(("heuristic", dice::table((0..graph.size()).map(entry))));
        }
        dice::table(givens)
    }
}

fn lines_of(graph: &Graph, rows: &[Vec<Ground>]) -> Vec<String> {
    let sign = |cell: &Ground| match *cell {
        Ground::Free => '.',
        Ground::Wall => '#',
        Ground::Cost(cost) => char::from(b'0' + cost),
    };
    let mut lines: Vec<Vec<char>> = rows.iter().map(|row| row.iter().map(sign).collect()).collect();
    for (node, letter) in [(graph.start, 'S'), (graph.goal, 'G')] {
        let [column, row] = graph.cell_of(node);
        lines[row][column] = letter;
    }
    lines.into_iter().map(String::from_iter).collect()
}

/// 1 for whole costs, and else a tenth.
fn unit_of(mut costs: impl Iterator<Item = Number>) -> Number {
    if costs.all(|cost| cost.whole().is_some()) { Number::ONE } else { Number::ratio(1, 10) }
}

fn units_in(number: Number, unit: Number) -> i64 {
    (number / unit).floor().to_f64().min(1e12) as i64
}

/// Whether a mistake gives an order that is unlawful, or else a path of another cost.
fn shows(search: &Search, mistake: Misconception) -> bool {
    let faulty = search.with(Some(mistake));
    let run = faulty.solved();
    let cost = |path: Option<Vec<usize>>| {
        Some(search.graph.costs_along(&path?, true)?.into_iter().sum::<Number>())
    };
    !Replay::of_order(search, &run.taken).is_lawful()
        || cost(run.path()) != cost(search.solved().path())
}

fn is_like(search: &Search, wanted: &Character) -> bool {
    let run = search.solved();
    run.taken.len().abs_diff(wanted.length) <= LEEWAY
        && run.path().is_some() == wanted.has_path
        && search.is_consistent() == wanted.is_consistent
        && (wanted.is_consistent || search.overestimated().is_none() == wanted.is_admissible)
        && wanted.shown.iter().all(|&mistake| shows(search, mistake))
}
