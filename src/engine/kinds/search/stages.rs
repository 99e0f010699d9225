//! All lawful runs, worked out beforehand for a page that cannot search.

use std::collections::{HashMap, VecDeque};

use super::run::{Run, Search, Stop};
use crate::base::message::{Message, message, one_of};
use crate::engine::math::Value;
use crate::engine::working::{Listing, Stage};

/// More than the solution's run has rounds on the largest grid.
const MOST_STATES: usize = 1000;
/// Of the paths, costs or tables that runs end with.
const MOST_RESULTS: usize = 200;

/// A state of a search, with the place of the state after each lawful pick, if that is known.
struct State<'a> {
    run: Run<'a>,
    next: Vec<(usize, Option<usize>)>,
}

impl Search {
    /// Each once, from the start. The fewer ties are broken unlike the solution, the earlier.
    fn states(&self) -> Vec<State<'_>> {
        let mut states = vec![State::of(self.start())];
        let mut places = HashMap::new();
        // A state, and the number of a pick there.
        let mut untried = VecDeque::from([(0, 0)]);
        while let Some((from, pick)) = untried.pop_front() {
            let mut run = states[from].run.clone();
            run.take(states[from].next[pick].0);
            let state = run.state();
            if !places.contains_key(&state) && states.len() < MOST_STATES {
                let (place, new) = (states.len(), State::of(run));
                untried.extend((1..new.next.len()).map(|pick| (place, pick)));
                if !new.next.is_empty() {
                    untried.push_front((place, 0));
                }
                places.insert(state, place);
                states.push(new);
            }
            states[from].next[pick].1 = places.get(&state).copied();
        }
        states
    }

    /// Those of an order, or `with_lists` of a trace. As in a replay, the goal may be left out or
    /// added, and an order needs no start.
    pub fn stages(&self, with_lists: bool) -> Vec<Stage> {
        let (states, graph) = (self.states(), &self.graph);
        let name = |node: usize| graph.names.all()[node].clone();
        let past_the_end = states.len();
        let takes_extra_goal = self.stop == Stop::Seen || (with_lists && self.stop == Stop::Taken);
        let stage = |State { run, next }: &State<'_>| {
            let ended_at_goal = run.taken.last() == Some(&graph.goal) && self.stop != Stop::Empty;
            let may_be_left_out = |&node: &usize| {
                node == graph.goal || (node == graph.start && run.taken.is_empty() && !with_lists)
            };
            let extra_goal = (takes_extra_goal && run.is_over() && !ended_at_goal)
                .then_some((graph.goal, Some(past_the_end)));
            Stage {
                next: next.iter().chain(&extra_goal).map(|&(node, to)| (name(node), to)).collect(),
                optional: next.iter().map(|&(node, _)| node).find(may_be_left_out).map(name),
                why: run.why_these(),
                list: (with_lists && !ended_at_goal).then(|| run.open_list()),
                is_end: run.is_over(),
            }
        };
        let why = message!("search_already_over");
        let last = Stage { next: Vec::new(), optional: None, why, list: None, is_end: true };
        states.iter().map(stage).chain([last]).collect()
    }

    /// The results of all lawful runs, where `of` gives those of one.
    pub fn listing(&self, of: impl Fn(&Run<'_>) -> Listing) -> Listing {
        let states = self.states();
        let is_complete = states.iter().flat_map(|it| &it.next).all(|(_, to)| to.is_some());
        let mut all = Listing { values: Vec::new(), is_complete };
        for Listing { values, is_complete } in
            states.iter().filter(|state| state.next.is_empty()).map(|state| of(&state.run))
        {
            all.is_complete &= is_complete;
            for value in values {
                if all.values.contains(&value) {
                    continue;
                } else if all.values.len() == MOST_RESULTS {
                    return Listing { is_complete: false, ..all };
                }
                all.values.push(value);
            }
        }
        all
    }
}

impl<'a> State<'a> {
    fn of(run: Run<'a>) -> Self {
        Self { next: run.choices().into_iter().map(|node| (node, None)).collect(), run }
    }
}

impl Run<'_> {
    /// Says nothing of the picks so far, since several orders of them lead to one state.
    fn why_these(&self) -> Message {
        let next = one_of(self.choices().into_iter().map(|node| self.search.graph.name(node)));
        match self.open.len() {
            _ if self.taken.is_empty() => self.why_next(),
            _ if self.is_over() => message!("search_already_over"),
            1 => message!("search_only_open", open = self.open_nodes()),
            _ => message!("search_were_open", open = self.open_nodes(), next = next),
        }
    }

    /// Each path that it gives, by keeping either of two equally cheap ways.
    pub fn paths(&self) -> Listing {
        let graph = &self.search.graph;
        if self.ways[graph.goal].is_none() {
            return Listing::of(Value::None);
        }
        let (mut values, mut tails) = (Vec::new(), vec![vec![graph.goal]]);
        for _ in 0..MOST_RESULTS * graph.size() {
            let Some(tail) = tails.pop_if(|_| values.len() < MOST_RESULTS) else { break };
            if tail[0] == graph.start {
                values.push(graph.named(&tail));
            }
            let parents = self.way(tail[0]).parents.iter().filter(|parent| !tail.contains(parent));
            tails.extend(parents.map(|&parent| [&[parent], &tail[..]].concat()));
        }
        Listing { values, is_complete: tails.is_empty() }
    }
}
