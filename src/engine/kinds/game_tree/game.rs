//! Minimax and alpha-beta. Both are worked in the negamax form, from the view of whoever moves,
//! and give their numbers as the task writes them.

use std::sync::Arc;

use super::tree::{ROOT, Tree};
use crate::engine::math::Number;

#[derive(Clone)]
pub struct Game {
    pub tree: Arc<Tree>,
    pub max_starts: bool,
    pub is_negamax: bool,
    /// Whether α = β is not yet a cut.
    pub is_strict: bool,
    pub from_right: bool,
    /// Whether a node keeps what it returns within its window.
    pub fails_hard: bool,
    pub flaw: Option<Flaw>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Flaw {
    PlayersSwapped,
    ParentBoundOnly,
    SignNotFlipped,
}

#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: Number,
    pub beta: Number,
}

/// What alpha-beta did.
pub struct Run {
    /// One for each node; `None` if it is never looked at.
    pub visits: Vec<Option<Visit>>,
    pub cuts: Vec<Cut>,
}

#[derive(Clone, Copy)]
pub struct Visit {
    pub entered: Window,
    pub returned: Number,
}

pub struct Cut {
    pub node: usize,
    /// The last child that is looked at, and the window after it.
    pub after: usize,
    pub window: Window,
    pub skipped: Vec<usize>,
}

impl Window {
    fn open() -> Self {
        Self { alpha: -Number::INFINITY, beta: Number::INFINITY }
    }

    /// As the other player sees it.
    fn flipped(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }

    pub fn clamp(self, value: Number) -> Number {
        value.max(self.alpha).min(self.beta)
    }
}

impl Game {
    pub fn max_moves_at(&self, node: usize) -> bool {
        self.tree.nodes[node].depth.is_multiple_of(2) == self.max_starts
    }

    /// Whether the player at a node wants its number high.
    fn maximises(&self, node: usize) -> bool {
        (self.is_negamax || self.max_moves_at(node)) != (self.flaw == Some(Flaw::PlayersSwapped))
    }

    /// Turns a node's number into its worth to the player there, and back.
    fn viewed(&self, node: usize, value: Number) -> Number {
        if self.maximises(node) { value } else { -value }
    }

    /// What one player gains, the other loses.
    fn for_opponent(&self, worth: Number) -> Number {
        if self.flaw == Some(Flaw::SignNotFlipped) { worth } else { -worth }
    }

    fn moves(&self, node: usize) -> Vec<usize> {
        let children = self.tree.children(node);
        if self.from_right { children.rev().collect() } else { children.collect() }
    }

    /// The worth of moving to a child, to the player who moves.
    fn score(&self, child: usize, values: &[Number]) -> Number {
        self.for_opponent(self.viewed(child, values[child]))
    }

    /// A node's value by those of its children.
    pub fn backed_up(&self, node: usize, values: &[Number]) -> Number {
        let scores = self.tree.children(node).map(|child| self.score(child, values));
        self.viewed(node, scores.fold(-Number::INFINITY, Number::max))
    }

    /// The value of each node, from the leaves up. One that is `given` is taken as it is.
    pub fn minimax(&self, given: impl Fn(usize) -> Option<Number>) -> Vec<Number> {
        let mut values = vec![Number::ZERO; self.tree.nodes.len()];
        for (node, position) in self.tree.nodes.iter().enumerate().rev() {
            let known = position.number.or_else(|| given(node));
            values[node] = known.unwrap_or_else(|| self.backed_up(node, &values));
        }
        values
    }

    /// The first is the one that a search finds.
    pub fn best_moves(&self, values: &[Number]) -> Vec<usize> {
        let best = self.viewed(ROOT, self.backed_up(ROOT, values));
        self.moves(ROOT).into_iter().filter(|&child| self.score(child, values) == best).collect()
    }

    pub fn alpha_beta(&self) -> Run {
        let mut run = Run { visits: vec![None; self.tree.nodes.len()], cuts: Vec::new() };
        self.visit(ROOT, Window::open(), &mut run);
        run
    }

    fn visit(&self, node: usize, window: Window, run: &mut Run) -> Number {
        let worth = match self.tree.nodes[node].number {
            Some(number) => self.viewed(node, number),
            None if self.fails_hard => window.clamp(self.try_moves(node, window, run)),
            None => self.try_moves(node, window, run),
        };
        let (entered, returned) = (self.written(node, window), self.viewed(node, worth));
        run.visits[node] = Some(Visit { entered, returned });
        worth
    }

    fn try_moves(&self, node: usize, mut window: Window, run: &mut Run) -> Number {
        let mut best = -Number::INFINITY;
        let mut moves = self.moves(node).into_iter();
        while let Some(child) = moves.next() {
            let passed = match self.flaw {
                Some(Flaw::ParentBoundOnly) => Window { alpha: best, ..Window::open() },
                _ => window,
            };
            best = best.max(self.for_opponent(self.visit(child, passed.flipped(), run)));
            window.alpha = window.alpha.max(best);
            if self.is_closed(window) && moves.len() > 0 {
                let window = self.written(node, window);
                run.cuts.push(Cut { node, after: child, window, skipped: moves.collect() });
                break;
            }
        }
        best
    }

    fn is_closed(&self, Window { alpha, beta }: Window) -> bool {
        if self.is_strict { alpha > beta } else { alpha >= beta }
    }

    fn written(&self, node: usize, window: Window) -> Window {
        if self.maximises(node) { window } else { window.flipped() }
    }

    /// The leaves that alpha-beta never looks at.
    pub fn pruned(&self) -> Vec<usize> {
        let (visits, nodes) = (self.alpha_beta().visits, &self.tree.nodes);
        (0..nodes.len()).filter(|&at| nodes[at].number.is_some() && visits[at].is_none()).collect()
    }
}
