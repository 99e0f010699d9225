//! A game tree as a lecturer shows it: its figure, and a sentence for each cut.

use super::game::{Cut, Game, Run, Visit, Window};
use super::tree::ROOT;
use crate::base::message::{Language, Message, all_of, message};
use crate::engine::document::diagram::{Branch, GameTree, Mover};
use crate::engine::document::{Drawing, Figure, Math};
use crate::engine::math::Number;
use crate::engine::working::Evidence;

impl Game {
    pub fn why_values(&self) -> Message {
        match self.is_negamax {
            true => message!("game_tree_why_negamax"),
            false => message!("game_tree_why_values"),
        }
    }

    pub fn why_window(&self) -> Message {
        match self.is_negamax {
            true => message!("game_tree_why_negated_window"),
            false => message!("game_tree_why_window"),
        }
    }

    pub fn cuts_told(&self) -> Evidence {
        let told = |Cut { node, after, window, skipped }: Cut| {
            message!(
                "game_tree_cut",
                node = self.tree.name(node),
                after = self.tree.name(after),
                alpha = Math::given(window.alpha),
                beta = Math::given(window.beta),
                sign = if self.is_strict { ">" } else { "≥" },
                skipped = all_of(skipped.iter().map(|&child| self.tree.name(child)))
            )
        };
        let mut lines: Vec<Message> = self.alpha_beta().cuts.into_iter().map(told).collect();
        if lines.is_empty() {
            lines.push(message!("game_tree_no_cut"));
        }
        Evidence::Lines(lines)
    }

    pub fn figure(&self, is_solved: bool, prunes: bool, language: Language) -> Figure {
        let values = is_solved.then(|| self.minimax(|_| None));
        let best = values.as_ref().and_then(|values| self.best_moves(values).first().copied());
        let run = (is_solved && prunes).then(|| self.alpha_beta());
        let caption = match (is_solved, prunes) {
            (false, _) => message!("game_tree_caption"),
            (true, false) => message!("game_tree_caption_values"),
            (true, true) => message!("game_tree_caption_cuts"),
        };
        let alt = message!("game_tree_alt", count = self.tree.numbers().count());
        let drawing =
            Drawing::GameTree(Board { game: self, values, best, run, language }.node(ROOT));
        Figure { caption: caption.worded(language), alt: alt.worded(language), drawing }
    }
}

/// What is written into the tree.
struct Board<'a> {
    game: &'a Game,
    values: Option<Vec<Number>>,
    best: Option<usize>,
    run: Option<Run>,
    language: Language,
}

impl Board<'_> {
    fn node(&self, node: usize) -> GameTree {
        let tree = &self.game.tree;
        let player = if self.game.max_moves_at(node) { Mover::Max } else { Mover::Min };
        let (mover, (value, note)) = match (tree.nodes[node].number, &self.run, &self.values) {
            (Some(number), ..) => (Mover::Leaf, (self.text(number), String::new())),
            (_, Some(run), _) => (player, self.visit(node, run).unwrap_or_default()),
            (_, _, Some(values)) => (player, (self.text(values[node]), String::new())),
            _ => (player, Default::default()),
        };
        let mut cuts = self.run.iter().flat_map(|run| &run.cuts);
        let branch = match node {
            _ if self.best == Some(node) => Branch::Best,
            _ if cuts.any(|cut| cut.skipped.contains(&node)) => Branch::Cut,
            _ => Branch::Plain,
        };
        let children = tree.children(node).map(|child| self.node(child)).collect();
        GameTree { name: tree.name(node).into(), mover, value, note, branch, children }
    }

    /// What a node returns, and its window. Above a cut, a value outside it is only a bound.
    fn visit(&self, node: usize, run: &Run) -> Option<(String, String)> {
        let Visit { entered: Window { alpha, beta }, returned } = run.visits[node]?;
        let mut leaves = self.game.tree.leaves_below(node).into_iter();
        let is_whole = leaves.all(|leaf| run.visits[leaf].is_some());
        let is_exact_at_edge = self.game.is_strict && (returned == alpha || returned == beta);
        let bound = match returned {
            _ if is_whole || is_exact_at_edge => "",
            _ if returned <= alpha => "≤ ",
            _ if returned >= beta => "≥ ",
            _ => "",
        };
        let window = format!("α = {}, β = {}", self.text(alpha), self.text(beta));
        Some((format!("{bound}{}", self.text(returned)), window))
    }

    fn text(&self, number: Number) -> String {
        Math::given(number).line(self.language)
    }
}
