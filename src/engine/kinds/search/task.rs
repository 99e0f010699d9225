//! A search as a task: its steps, and the conventions that its worksheet states.

use std::sync::Arc;

use super::estimates::Metric;
use super::graph::{Form, Neighbours};
use super::results::{Finding, SearchStep, Solved};
use super::run::{Algorithm, Search, Stop, Ties};
use crate::base::diagnostic::Diagnostic;
use crate::base::message::{Language, Message, all_of, message, phrase};
use crate::base::toml_tree::Node;
use crate::engine::document::{Block, Figure, Inline, Math, Table, sentence};
use crate::engine::kinds::given::Ask;
use crate::engine::kinds::{Dice, Givens};
use crate::engine::math::Number;
use crate::engine::sorts::{self, Sequence, Sort, Trace};
use crate::engine::working::{Key, Method, Misconception, OwnTolerance, Step, Tolerance, Working};

// Where a key's sort is a number here, it gets its true one with the graph's names.
const ORDER: Key = Key::scored("order", phrase!("key_order"), Sort::NUMBER).weighing(2);
const PATH: Key = Key::scored("path", phrase!("key_path"), Sort::NUMBER);
const COST: Key = Key::scored("cost", phrase!("key_cost"), Sort::NUMBER);
const TRACE: Key = Key::scored("trace", phrase!("key_trace"), Sort::NUMBER).weighing(2);
const COSTS: Key = Key::scored("g", phrase!("key_costs"), Sort::NUMBER);
pub const ADMISSIBLE: Key = Key::scored("admissible", phrase!("key_admissible"), Sort::YES_OR_NO);
pub const CONSISTENT: Key = Key::scored("consistent", phrase!("key_consistent"), Sort::YES_OR_NO);

pub struct SearchTask {
    pub search: Search,
    pub neighbours: Neighbours,
    /// Whether the sheet gives a heuristic, and its name if it has one.
    pub has_estimates: bool,
    pub metric: Option<Metric>,
    pub ask: Ask,
    pub varies: bool,
}

impl SearchTask {
    /// A key for sums of costs, and perhaps of estimates, which must be exact if those are whole.
    fn key_of_sums(&self, key: Key, with_estimates: bool) -> Key {
        let exact = OwnTolerance { absolute: Some(Number::ZERO), relative: Some(Number::ZERO) };
        let are_whole = self.search.has_whole_sums(with_estimates);
        Key { tolerance: are_whole.then(|| Arc::new(exact)), ..key }
    }

    fn why_cost(&self) -> Message {
        let graph = &self.search.graph;
        let costs = self.search.solved().path().and_then(|path| graph.costs_along(&path, false));
        let sum =
            costs.into_iter().flatten().map(Math::given).reduce(|a, b| Math::between(a, '+', b));
        sum.map_or(message!("search_why_no_cost"), |sum| message!("search_why_cost", sum = sum))
    }

    /// Whether the marks depend on the order in which nodes join the open list.
    fn heeds_joining(&self) -> bool {
        !self.search.algorithm.ranks() || matches!(self.search.ties, Ties::Oldest | Ties::Newest)
    }

    fn rules_of_the_map(&self) -> Vec<Message> {
        let graph = &self.search.graph;
        let mut rules = match &graph.form {
            Form::Edges { listed, directed } => {
                let has_costs = listed.iter().any(|&(_, _, cost)| cost != Number::ONE);
                let ways = if *directed {
                    message!("search_directed")
                } else {
                    message!("search_undirected")
                };
                [ways]
                    .into_iter()
                    .chain((!has_costs).then(|| message!("search_unit_costs")))
                    .collect()
            }
            Form::Grid { diagonal: None, .. } => {
                vec![message!("search_grid"), message!("search_four_moves")]
            }
            Form::Grid { diagonal: Some(diagonal), .. } => {
                vec![
                    message!("search_grid"),
                    message!("search_eight_moves", diagonal = Math::given(*diagonal)),
                ]
            }
        };
        rules.extend(
            self.metric.filter(|_| self.uses_estimates()).map(|metric| metric.convention(graph)),
        );
        rules
    }

    fn rules_of_the_search(&self) -> Vec<Message> {
        let Search { algorithm, ties, stop, reopens, .. } = self.search;
        let mut rules = vec![match algorithm {
            Algorithm::BreadthFirst => message!("search_rule_bfs"),
            Algorithm::DepthFirst => message!("search_rule_dfs"),
            _ => message!("search_rule_replaces"),
        }];
        // To say this only where it matters would tell whether the heuristic is consistent.
        let may_be_inconsistent =
            || self.ask.names(&CONSISTENT) || self.search.inconsistent_edge().is_some();
        if algorithm == Algorithm::Greedy
            || (algorithm == Algorithm::AStar && may_be_inconsistent())
        {
            rules.push(if reopens {
                message!("search_reopens")
            } else {
                message!("search_never_reopens")
            });
        }
        rules.extend(algorithm.ranks().then(|| match ties {
            Ties::Any => message!("search_ties_any"),
            Ties::Alphabetical => message!("search_ties_alphabetical"),
            Ties::Oldest => message!("search_ties_oldest"),
            Ties::Newest => message!("search_ties_newest"),
        }));
        rules.extend(self.heeds_joining().then(|| self.order_of_neighbours()));
        rules.push(match stop {
            Stop::Taken => message!("search_stop_taken"),
            Stop::Seen => message!("search_stop_seen"),
            Stop::Empty => message!("search_stop_empty"),
        });
        let letter = algorithm.letter().filter(|_| self.ask.names(&TRACE));
        rules.extend(letter.map(|letter| message!("search_trace_ranks", letter = letter)));
        rules
    }

    fn order_of_neighbours(&self) -> Message {
        let directions = [
            phrase!("search_up"),
            phrase!("search_down"),
            phrase!("choice_left"),
            phrase!("choice_right"),
        ];
        match &self.neighbours {
            Neighbours::Alphabetical => message!("search_neighbours_alphabetical"),
            Neighbours::Listed => message!("search_neighbours_listed"),
            Neighbours::Directions(places) => {
                message!(
                    "search_neighbours_by",
                    order = all_of(places.iter().map(|&at| directions[at]))
                )
            }
        }
    }

    /// A task may ask only about its heuristic.
    fn asks_for_a_run(&self) -> bool {
        self.ask.includes_any(&[ORDER, PATH, COST, TRACE, COSTS])
    }

    fn uses_estimates(&self) -> bool {
        self.search.algorithm.is_informed()
            || self.ask.names(&ADMISSIBLE)
            || self.ask.names(&CONSISTENT)
    }

    /// What the figure cannot show: the order of neighbours, positions, and a grid's own estimates.
    fn table_of_nodes(&self, language: Language) -> Option<Block> {
        let Search { graph, estimates, .. } = &self.search;
        let is_grid = matches!(graph.form, Form::Grid { .. });
        let titles = [
            message!("search_column_node"),
            message!("search_column_neighbours"),
            message!("column_position"),
            Message::verbatim("h"),
        ];
        let mut table = Table::new(titles.map(|title| title.worded(language)));
        for node in 0..graph.size() {
            let neighbours = graph.edges[node].iter().map(|edge| graph.name(edge.to));
            let cells = [
                Some(Inline::text(graph.name(node))),
                (self.neighbours == Neighbours::Listed && self.heeds_joining())
                    .then(|| Inline::text(neighbours.collect::<Vec<_>>().join(", "))),
                graph
                    .positions
                    .as_ref()
                    .filter(|_| !is_grid && self.metric.is_some() && self.uses_estimates())
                    .map(|all| Inline::Math(Math::given(all[node]))),
                (is_grid && self.metric.is_none() && self.uses_estimates())
                    .then(|| Inline::Math(Math::given(estimates[node]))),
            ];
            table.rows.push(cells.into_iter().map(Vec::from_iter).collect());
        }
        Some(table.without_empty_columns())
            .filter(|table| table.columns.len() > 1)
            .map(Block::Table)
    }
}

impl Givens for SearchTask {
    fn work(&self, misconception: Option<Misconception>) -> Working {
        let (search, is_shown) = (self.search.with(misconception), misconception.is_none());
        let (names, algorithm) = (search.graph.names.clone(), self.search.algorithm);
        let is_optimal = search.flaw.is_none()
            && search.stop != Stop::Seen
            && (search.algorithm == Algorithm::Dijkstra
                || (search.algorithm == Algorithm::AStar && search.is_consistent()));
        // The later steps follow through from these.
        let first: &[Finding] = match (self.ask.names(&ORDER), self.ask.names(&TRACE)) {
            (_, false) => &[Finding::Order],
            (false, true) => &[Finding::Trace],
            (true, true) => &[Finding::Order, Finding::Trace],
        };
        let solved = Solved::new(search, is_optimal, first);
        let step = |key, finding| Step::by(key, SearchStep(solved.clone(), finding));
        let sequence = |or_none| Sequence { names: names.clone(), or_none };
        let run = |finding| match finding {
            Finding::Trace => {
                let sort = Trace { names: names.clone(), with_numbers: algorithm.ranks() };
                step(self.key_of_sums(TRACE.of_sort(sort), algorithm.is_informed()), finding)
            }
            _ => step(ORDER.of_sort(sequence(false)), finding),
        };

        let mut w = Working::default();
        let table = is_shown.then(|| self.search.table());
        w.add(run(first[0]).why(self.search.legend()).evidence(table));
        for &finding in &first[1..] {
            w.add(run(finding));
        }
        w.add(step(PATH.of_sort(sequence(true)), Finding::Path).why(message!("search_why_path")));
        let cost = step(self.key_of_sums(COST, false), Finding::Cost);
        w.add(if is_shown { cost.why(self.why_cost()) } else { cost });
        if self.ask.names(&COSTS) {
            w.add(step(
                self.key_of_sums(COSTS.of_sort(sorts::Table::of_costs(names)), false),
                Finding::Costs,
            ));
        }
        let stated =
            |key, holds: bool, why| Step::given(key, Method::Stated, holds.into()).why(why);
        if self.ask.names(&ADMISSIBLE) {
            w.add(stated(
                ADMISSIBLE,
                self.search.overestimated().is_none(),
                self.search.why_admissible(),
            ));
        }
        if self.ask.names(&CONSISTENT) {
            w.add(stated(CONSISTENT, self.search.is_consistent(), self.search.why_consistent()));
        }
        w
    }

    fn question(&self, language: Language) -> Vec<Block> {
        let graph = &self.search.graph;
        let how = match self.search.algorithm {
            Algorithm::BreadthFirst => message!("search_by_bfs"),
            Algorithm::DepthFirst => message!("search_by_dfs"),
            Algorithm::Dijkstra => message!("search_by_dijkstra"),
            Algorithm::Greedy => message!("search_by_greedy"),
            Algorithm::AStar => message!("search_by_astar"),
        };
        let (start, goal) = (graph.name(graph.start), graph.name(graph.goal));
        let what = match self.asks_for_a_run() {
            true => message!("search_question", how = how, start = start, goal = goal),
            false => message!("search_ends", start = start, goal = goal),
        };
        [Block::Paragraph(sentence(&what, language))]
            .into_iter()
            .chain(self.table_of_nodes(language))
            .collect()
    }

    fn conventions(&self) -> Vec<Message> {
        let mut rules = self.rules_of_the_map();
        if self.asks_for_a_run() {
            rules.extend(self.rules_of_the_search());
        }
        rules
    }

    fn misconceptions(&self) -> Vec<Misconception> {
        self.search.misconceptions()
    }

    fn figures(&self, solution: Option<&Working>, language: Language) -> Vec<Figure> {
        vec![self.search.figure(
            solution.is_some() && self.asks_for_a_run(),
            self.uses_estimates() && self.metric.is_none(),
            language,
        )]
    }

    fn draw(&self, dice: &mut Dice) -> Option<Node> {
        self.can_vary().then(|| self.drawn(dice))?
    }

    fn can_vary(&self) -> bool {
        self.has_anything_to_draw()
    }

    fn warnings(&self, _: &Working, _: &Tolerance) -> Vec<Diagnostic> {
        let has_fixed_order =
            !self.search.algorithm.ranks() && matches!(self.search.graph.form, Form::Edges { .. });
        let warning = Diagnostic::warning(message!("search_order_never_varies"))
            .hint(message!("search_order_never_varies_fix"));
        Vec::from_iter((self.varies && has_fixed_order).then_some(warning))
    }

    fn keeps_weaknesses(&self) -> bool {
        true
    }
}
