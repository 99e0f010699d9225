//! A student's own run, replayed round by round: as an `order` of nodes, or as a `trace`.

use super::run::{Algorithm, Run, Search, Stop, Way};
use crate::base::message::{Message, all_of, message, one_of};
use crate::engine::document::{Math, PLACES};
use crate::engine::math::{Number, Value};
use crate::engine::sorts::{Margin, Round, Shares};
use crate::engine::working::{Examiner, Stage};

/// Feedback names at most so many of the nodes that were taken before a wrong round.
const MOST_RECALLED: usize = 4;

/// Judges an order or a trace.
pub struct Replayer {
    pub search: Search,
    /// How many picks or rounds the solution has.
    pub length: usize,
}

/// What came of a replay.
pub struct Replay<'a> {
    pub run: Run<'a>,
    /// The rounds before the first wrong one, and the lawful ones after it.
    right: usize,
    following: usize,
    /// How many rounds the student gave, and one more if the search is not over with them.
    rounds: usize,
    /// What is to be said of the first wrong round, or of stopping early.
    fault: Option<Fault<'a>>,
}

/// Each holds the run as it was before the round.
enum Fault<'a> {
    WrongPick(Run<'a>, usize),
    /// Here the run is as it should have been after the round.
    WrongList(Run<'a>),
    Unfinished(Run<'a>),
}

impl<'a> Replay<'a> {
    fn new(search: &'a Search) -> Self {
        Self { run: search.start(), right: 0, following: 0, rounds: 0, fault: None }
    }

    /// A student may leave out the start and the goal, or add a goal that is only seen.
    pub fn of_order(search: &'a Search, order: &[usize]) -> Self {
        let (mut replay, graph) = (Self::new(search), &search.graph);
        replay.run.take(graph.start);
        let mut picks = order.strip_prefix(&[graph.start]).unwrap_or(order);
        if search.stop == Stop::Seen {
            picks = picks.strip_suffix(&[graph.goal]).unwrap_or(picks);
        }
        replay.rounds = picks.len();
        let omits_goal = !picks.contains(&graph.goal);
        for &node in picks {
            if omits_goal && search.stop == Stop::Empty && replay.pass_goal(Some(node)) {
                replay.count_extra_round();
            }
            let Some(is_lawful) = replay.pick(node) else { return replay };
            replay.count(is_lawful);
        }
        if omits_goal && replay.pass_goal(None) {
            replay.count_extra_round();
        }
        replay.finished()
    }

    /// The goal's own line is optional, and its open list counts only if the search goes on.
    pub fn of_trace(search: &'a Search, trace: &Value, margin: &Margin) -> Self {
        let (mut replay, graph) = (Self::new(search), &search.graph);
        let with_node =
            |round: Round<'_>| Some((graph.names.place_of(round.taken)?, round.open.clone()));
        let mut rounds: Vec<(usize, Value)> =
            Round::all(trace).into_iter().filter_map(with_node).collect();
        let last = rounds.pop_if(|(node, _)| *node == graph.goal && search.stop != Stop::Empty);
        replay.rounds = rounds.len();
        if rounds.first().is_some_and(|&(node, _)| node != graph.start) {
            replay.fault = Some(Fault::WrongPick(replay.run.clone(), rounds[0].0));
            replay.run.take(graph.start);
        }
        let omits_goal = rounds.iter().all(|&(node, _)| node != graph.goal);
        for (node, open) in &rounds {
            if omits_goal && search.stop == Stop::Empty {
                replay.pass_goal(Some(*node));
            }
            let before = replay.run.ways.clone();
            let Some(is_lawful) = replay.pick(*node) else { return replay };
            let has_right_list = replay.go_on_from(open, &before, margin);
            replay.count(is_lawful && has_right_list);
        }
        if !replay.pass_goal(None) && last.is_some() && !replay.run.is_over() {
            replay.fault.get_or_insert_with(|| Fault::WrongPick(replay.run.clone(), graph.goal));
        }
        replay.finished()
    }

    pub fn is_lawful(&self) -> bool {
        self.fault.is_none()
    }

    /// Takes a goal that the student left out, if it may be taken and their `next` node may not.
    fn pass_goal(&mut self, next: Option<usize>) -> bool {
        let (choices, goal) = (self.run.choices(), self.run.search.graph.goal);
        let is_due = choices.contains(&goal) && next.is_none_or(|next| !choices.contains(&next));
        if is_due {
            self.run.take(goal);
        }
        is_due
    }

    /// Whether the node may be taken; `None` if it cannot be, which ends the replay.
    fn pick(&mut self, node: usize) -> Option<bool> {
        let is_lawful = self.run.choices().contains(&node);
        if !is_lawful {
            self.fault.get_or_insert_with(|| Fault::WrongPick(self.run.clone(), node));
        }
        if self.run.is_over() || !self.run.open.contains(&node) {
            return None;
        }
        self.run.take(node);
        Some(is_lawful)
    }

    /// Whether the student's open list is the run's. If it is not, the run takes it over.
    /// A node that they left as it was `before` the round keeps its parent.
    fn go_on_from(&mut self, listed: &Value, before: &[Option<Way>], margin: &Margin) -> bool {
        let (right, search) = (self.run.open_list(), self.run.search);
        let is_right = |name: &str| match (listed.entry(name), right.entry(name)) {
            (Some(given), Some(wanted)) => margin.covers(wanted, given),
            _ => right.items().contains(&name.into()),
        };
        let names = listed.members().unwrap_or_default();
        let names: Vec<&str> = names.iter().filter_map(Value::words).collect();
        if names.len() == self.run.open.len() && names.iter().all(|name| is_right(name)) {
            return true;
        }
        self.fault.get_or_insert_with(|| Fault::WrongList(self.run.clone()));
        for node in std::mem::take(&mut self.run.open) {
            if names.contains(&search.graph.name(node)) {
                self.run.open.push(node);
            } else if !self.run.taken.contains(&node) {
                self.run.ways[node] = None;
            }
        }
        for name in names.into_iter().filter(|name| !is_right(name)) {
            let Some(node) = search.graph.names.place_of(name) else { continue };
            let rank = listed.entry(name).and_then(Value::number).unwrap_or(Number::ZERO);
            self.run.overrule(node, rank);
            if let Some(kept) = before[node].as_ref().filter(|way| way.rank == rank) {
                self.run.ways[node] = Some(kept.clone());
            }
        }
        false
    }

    fn count(&mut self, is_lawful: bool) {
        let counted = if self.fault.is_none() { &mut self.right } else { &mut self.following };
        *counted += usize::from(is_lawful);
    }

    fn count_extra_round(&mut self) {
        self.rounds += 1;
        self.count(true);
    }

    fn finished(mut self) -> Self {
        if !self.run.is_over() {
            self.rounds += 1;
            self.fault.get_or_insert_with(|| Fault::Unfinished(self.run.clone()));
        }
        self
    }
}

impl Run<'_> {
    /// Puts a node on the open list with the number that a student gives it.
    fn overrule(&mut self, node: usize, rank: Number) {
        let g = match self.search.algorithm {
            Algorithm::AStar => rank - self.search.estimates[node],
            Algorithm::Dijkstra => rank,
            _ => self.ways[node].as_ref().map_or(Number::ZERO, |way| way.g),
        };
        if !self.open.contains(&node) {
            let parents = self.ways[node].take().map(|way| way.parents);
            self.join(node, g, parents.unwrap_or_default());
        }
        if let Some(way) = &mut self.ways[node] {
            (way.g, way.rank) = (g, rank);
        }
    }

    /// As a line of a trace has it.
    pub fn open_list(&self) -> Value {
        let (mut open, names) = (self.open.clone(), &self.search.graph.names);
        open.sort_unstable();
        if !self.search.algorithm.ranks() {
            return Value::Set(open.into_iter().map(|node| names.value(node)).collect());
        }
        let entry = |node: usize| (names.all()[node].clone(), self.way(node).rank.into());
        Value::Table(open.into_iter().map(entry).collect())
    }

    /// The open nodes, those that come first in front, and each with the number that ranks it.
    pub fn open_nodes(&self) -> Message {
        let described = |node: usize| {
            let name = self.search.graph.name(node);
            let Some(letter) = self.search.algorithm.letter() else {
                return Message::verbatim(name);
            };
            let (relation, rank) = Math::decimal(&self.way(node).rank.into(), PLACES);
            let rank = Math::between(Math::Name(letter.into()), relation.sign(), rank);
            message!("search_ranked_node", name = name, rank = rank)
        };
        all_of(self.open_in_order().into_iter().map(described))
    }

    fn recalled(&self) -> Message {
        let names = self.taken.iter().map(|&node| self.search.graph.name(node));
        match names.clone().next_back() {
            Some(last) if self.taken.len() > MOST_RECALLED => {
                message!("search_round_of", round = self.taken.len(), name = last)
            }
            _ => all_of(names),
        }
    }

    /// Which nodes may be taken next, and why.
    pub fn why_next(&self) -> Message {
        let graph = &self.search.graph;
        let next = one_of(self.choices().into_iter().map(|node| graph.name(node)));
        let (taken, open, count) = (self.recalled(), self.open_nodes(), self.open.len());
        match self.taken[..] {
            [] => message!("search_starts_with", name = graph.name(graph.start)),
            _ if self.is_over() => message!("search_was_over", taken = taken),
            _ => {
                message!("search_why_next", taken = taken, count = count, open = open, next = next)
            }
        }
    }
}

impl Fault<'_> {
    fn said(&self) -> Option<Message> {
        Message::in_a_row(match self {
            Self::WrongPick(run, node) => {
                vec![
                    run.why_next(),
                    message!("search_you_took", name = run.search.graph.name(*node)),
                ]
            }
            Self::Unfinished(run) => vec![run.why_next(), message!("search_you_stopped")],
            Self::WrongList(run) => {
                let (taken, open, count) = (run.recalled(), run.open_nodes(), run.open.len());
                vec![message!("search_wrong_list", taken = taken, count = count, open = open)]
            }
        })
    }
}

impl Replayer {
    fn replay(&self, answer: &Value, margin: &Margin) -> Replay<'_> {
        match self.search.graph.nodes(answer) {
            Some(order) => Replay::of_order(&self.search, &order),
            None => Replay::of_trace(&self.search, answer, margin),
        }
    }
}

impl Examiner for Replayer {
    fn stages(&self, with_lists: bool) -> Vec<Stage> {
        self.search.stages(with_lists)
    }

    fn accepts(&self, answer: &Value, margin: &Margin) -> bool {
        matches!(answer, Value::List(items) if !items.is_empty())
            && self.replay(answer, margin).is_lawful()
    }

    fn shares(&self, answer: &Value, margin: &Margin) -> Option<Shares> {
        let Replay { right, following, rounds, fault, .. } = self.replay(answer, margin);
        let faults = fault.and_then(|fault| fault.said());
        Some(Shares::counted(right, following, rounds.max(self.length), faults))
    }
}
