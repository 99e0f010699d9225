//! A search as a lecturer shows it: the table of its rounds, and its figure.

use super::graph::Form;
use super::run::{Algorithm, Run, Search};
use crate::base::message::{Language, Message, message};
use crate::engine::document::diagram::{self, GraphEdge, GraphNode, Grid, GridCell, Role};
use crate::engine::document::{Drawing, Figure, Math};
use crate::engine::math::{Number, xy};
use crate::engine::working::Evidence;

/// A longer list of nodes ends in an ellipsis.
const MOST_LISTED: usize = 14;
/// Of the numbers in the table.
const PLACES: u32 = 2;

impl Algorithm {
    /// That of the number by which its open list is sorted.
    pub fn letter(self) -> Option<&'static str> {
        match self {
            Self::BreadthFirst | Self::DepthFirst => None,
            Self::Dijkstra => Some("g"),
            Self::Greedy => Some("h"),
            Self::AStar => Some("f"),
        }
    }
}

fn listed(items: impl IntoIterator<Item = Message>) -> Message {
    let mut items: Vec<Message> = items.into_iter().take(MOST_LISTED + 1).collect();
    if let Some(beyond) = items.get_mut(MOST_LISTED) {
        *beyond = Message::verbatim("…");
    }
    let joined = |first, next| message!("search_entries", first = first, next = next);
    items.into_iter().reduce(joined).unwrap_or(Message::verbatim("–"))
}

impl Run<'_> {
    /// The node that the solution would take next comes first.
    pub fn open_in_order(&self) -> Vec<usize> {
        let (mut open, next) = (self.open.clone(), self.choices());
        match self.search.algorithm {
            Algorithm::BreadthFirst => {}
            Algorithm::DepthFirst => open.reverse(),
            _ => {
                open.sort_by_key(|node| (!next.contains(node), *node));
                // Ranks that are equal but for rounding stay in that order.
                open.sort_by_key(|&node| (self.way(node).rank.to_f64() * 1e9).round() as i128);
            }
        }
        open
    }

    /// Such as `B 4+3=7 (S)`.
    fn entry(&self, node: usize) -> Message {
        let (way, graph) = (self.way(node), &self.search.graph);
        let [g, h, rank] =
            [way.g, self.search.estimates[node], way.rank].map(|it| it.rounded(PLACES));
        let name = graph.name(node);
        let ranked = match self.search.algorithm {
            Algorithm::BreadthFirst | Algorithm::DepthFirst => Message::verbatim(name),
            Algorithm::Dijkstra | Algorithm::Greedy => {
                message!("search_entry", name = name, rank = rank)
            }
            Algorithm::AStar => {
                message!("search_entry_with_sum", name = name, g = g, h = h, f = rank)
            }
        };
        match way.parents.first() {
            Some(&parent) => {
                message!("search_entry_from", entry = ranked, parent = graph.name(parent))
            }
            None => ranked,
        }
    }
}

impl Search {
    /// A row for each round of the solution.
    pub fn table(&self) -> Evidence {
        let (mut run, mut rows, mut any_is_replaced) = (self.start(), Vec::new(), false);
        let mut closed = Vec::new();
        while let Some(&node) = run.choices().first() {
            let neighbours = self.graph.edges[node].iter().map(|edge| edge.to);
            let known =
                neighbours.filter_map(|to| Some((to, run.ways[to].as_ref()?.g, run.entry(to))));
            let known: Vec<(usize, Number, Message)> = known.collect();
            run.take(node);
            let replaced = known
                .into_iter()
                .filter(|(to, g, _)| self.algorithm.ranks() && run.way(*to).g != *g);
            let replaced = Vec::from_iter(replaced.map(|(_, _, old)| old));
            any_is_replaced |= !replaced.is_empty();
            closed.retain(|node| !run.open.contains(node));
            closed.push(node);
            let earlier = closed.len().saturating_sub(MOST_LISTED);
            let names = closed[earlier..].iter().map(|&node| self.graph.name(node));
            let names: Vec<&str> = (earlier > 0).then_some("…").into_iter().chain(names).collect();
            rows.push(vec![
                Message::verbatim(run.taken.len().to_string()),
                run.entry(node),
                listed(run.open_in_order().into_iter().map(|node| run.entry(node))),
                Message::verbatim(names.join(", ")),
                listed(replaced),
            ]);
        }
        let mut titles = vec![
            message!("search_column_round"),
            message!("search_column_taken"),
            message!("search_column_open"),
            message!("search_column_closed"),
            message!("search_column_replaced"),
        ];
        if !any_is_replaced {
            titles.pop();
            rows.iter_mut().for_each(|row| row.truncate(titles.len()));
        }
        Evidence::Table { titles, rows }
    }

    /// How to read the table.
    pub fn legend(&self) -> Message {
        let legend = match self.algorithm {
            Algorithm::BreadthFirst => message!("search_legend_queue"),
            Algorithm::DepthFirst => message!("search_legend_stack"),
            Algorithm::Dijkstra | Algorithm::Greedy => {
                message!(
                    "search_legend_ranked",
                    letter = self.algorithm.letter().unwrap_or_default()
                )
            }
            Algorithm::AStar => message!("search_legend_astar"),
        };
        match !self.algorithm.ranks() || self.has_whole_sums(self.algorithm.is_informed()) {
            true => legend,
            false => message!("search_legend_rounded", legend = legend),
        }
    }

    /// Whether all costs are whole numbers, and the estimates too if they count.
    pub fn has_whole_sums(&self, with_estimates: bool) -> bool {
        let costs = self.graph.all_edges().map(|(_, edge)| edge.cost);
        let estimates = self.estimates.iter().copied().filter(|_| with_estimates);
        costs.chain(estimates).all(|number| number.whole().is_some())
    }

    /// The solution's has the path, and in a grid the round in which each cell is taken.
    pub fn figure(&self, is_solved: bool, with_estimates: bool, language: Language) -> Figure {
        let (graph, run) = (&self.graph, is_solved.then(|| self.solved()));
        let path = run.as_ref().and_then(Run::path).unwrap_or_default();
        let role = |node| match node {
            _ if node == graph.start => Role::Start,
            _ if node == graph.goal => Role::Goal,
            _ => Role::Plain,
        };
        let text = |number: Number| Math::given(number).line(language);
        let (drawing, caption) = match &graph.form {
            Form::Edges { listed, directed } => {
                let node = |at: usize| GraphNode {
                    name: graph.name(at).into(),
                    position: graph.positions.as_ref().map(|all| xy(&all[at])),
                    note: if with_estimates {
                        format!("h = {}", text(self.estimates[at]))
                    } else {
                        String::new()
                    },
                    role: role(at),
                };
                let has_costs = listed.iter().any(|&(_, _, cost)| cost != Number::ONE);
                let edge = |&(from, to, cost): &(usize, usize, Number)| GraphEdge {
                    from,
                    to,
                    label: if has_costs { text(cost) } else { String::new() },
                    highlighted: path
                        .windows(2)
                        .any(|pair| pair == [from, to] || (!directed && pair == [to, from])),
                };
                let (nodes, edges) =
                    ((0..graph.size()).map(node).collect(), listed.iter().map(edge).collect());
                let caption = if path.is_empty() {
                    message!("search_caption_graph")
                } else {
                    message!("search_caption_path")
                };
                (Drawing::Graph(diagram::Graph { nodes, edges, directed: *directed }), caption)
            }
            Form::Grid { rows, .. } => {
                let node_at = |cell| graph.names.place_of(&Grid::cell_name(cell));
                let round = |node| run.as_ref()?.taken.iter().rposition(|&taken| taken == node);
                let cell = |column: usize, row: usize| GridCell {
                    ground: rows[row][column],
                    role: node_at([column, row]).map_or(Role::Plain, role),
                    note: node_at([column, row])
                        .and_then(round)
                        .map_or(String::new(), |at| (at + 1).to_string()),
                };
                let cells = (0..rows.len())
                    .map(|row| (0..rows[row].len()).map(|column| cell(column, row)).collect());
                let path = path.iter().map(|&node| graph.cell_of(node)).collect();
                let caption = if is_solved {
                    message!("search_caption_rounds")
                } else {
                    message!("search_caption_grid")
                };
                (Drawing::Grid(Grid { rows: cells.collect(), path }), caption)
            }
        };
        let (start, goal) = (graph.name(graph.start), graph.name(graph.goal));
        let alt = message!("search_alt", count = graph.size(), start = start, goal = goal);
        Figure { caption: caption.worded(language), alt: alt.worded(language), drawing }
    }
}
