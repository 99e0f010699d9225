//! A game tree as a task: its steps, and the conventions that its worksheet states.

use std::sync::Arc;

use super::game::Game;
use super::results::{Finding, TreeStep};
use super::tree::ROOT;
use crate::base::message::{Language, Message, message, phrase};
use crate::base::toml_tree::Node;
use crate::engine::document::{Block, Figure, Math, sentence};
use crate::engine::kinds::given::Ask;
use crate::engine::kinds::{Dice, Givens};
use crate::engine::math::Number;
use crate::engine::sorts::{Choice, Names, Set, Sort, Table};
use crate::engine::working::{Key, Misconception, OwnTolerance, Step, Tolerance, Working};

// All but `value` get their true sort with the tree's names.
const VALUES: Key = Key::scored("values", phrase!("key_values"), Sort::NUMBER).weighing(3);
const VALUE: Key = Key::scored("value", phrase!("key_root_value"), Sort::NUMBER);
const MOVE: Key = Key::scored("move", phrase!("key_best_move"), Sort::NUMBER);
const PRUNED: Key = Key::scored("pruned", phrase!("key_pruned"), Sort::NUMBER).weighing(2);
const ALPHA: Key = Key::scored("alpha", phrase!("key_alpha"), Sort::NUMBER);
const BETA: Key = Key::scored("beta", phrase!("key_beta"), Sort::NUMBER);
const RETURNED: Key = Key::scored("returned", phrase!("key_returned"), Sort::NUMBER);

pub struct TreeTask {
    pub game: Game,
    /// Whether it is alpha-beta.
    pub prunes: bool,
    pub ask: Ask,
}

impl TreeTask {
    /// Values are copied from the leaves, so they must be exact unless a leaf invites rounding.
    fn is_exact(&self) -> bool {
        self.game.tree.numbers().all(|number| number.rounded(2) == number)
    }

    fn key_of_numbers(&self, key: Key) -> Key {
        let exact = OwnTolerance { absolute: Some(Number::ZERO), relative: Some(Number::ZERO) };
        Key { tolerance: self.is_exact().then(|| Arc::new(exact)), ..key }
    }

    /// Its names are those of all inner nodes, so as not to tell which are visited.
    fn key_of_table(&self, key: Key) -> Key {
        let tree = &self.game.tree;
        let names = Names::new(tree.inner_nodes().map(|node| tree.name(node)));
        self.key_of_numbers(key.of_sort(Table::new(names)))
    }

    fn key_of_move(&self) -> Key {
        let tree = &self.game.tree;
        MOVE.of_sort(Choice::Own(Names::new(tree.children(ROOT).map(|child| tree.name(child)))))
    }

    fn key_of_pruned(&self) -> Key {
        let tree = &self.game.tree;
        let groups = tree.inner_nodes().map(|node| (node, tree.leaves_below(node))).collect();
        PRUNED.of_sort(Set { names: tree.names.clone(), groups })
    }

    fn asks_windows(&self) -> bool {
        self.prunes && (self.ask.names(&ALPHA) || self.ask.names(&BETA))
    }

    /// Whether any answer depends on where the search cuts.
    fn heeds_cuts(&self) -> bool {
        self.prunes && self.ask.includes_any(&[PRUNED, ALPHA, BETA, RETURNED])
    }
}

impl Givens for TreeTask {
    fn work(&self, misconception: Option<Misconception>) -> Working {
        let game = self.game.with(misconception);
        let step =
            |key, finding, values| Step::by(key, TreeStep { game: game.clone(), finding, values });

        let mut w = Working::default();
        let values = (!self.prunes || self.ask.names(&VALUES)).then_some(0);
        if values.is_some() {
            w.add(step(self.key_of_table(VALUES), Finding::Values, None).why(game.why_values()));
        }
        if self.prunes || self.ask.names(&VALUE) {
            let value = step(self.key_of_numbers(VALUE), Finding::Value, values);
            w.add(value.why(message!("game_tree_why_value")));
        }
        // A wrong pick among a few moves is no sign of a mistake that other answers would show.
        let has_more = self.ask.includes_any(&[VALUES, VALUE, PRUNED, ALPHA, BETA, RETURNED]);
        let mover = if has_more { &self.game } else { &game };
        let best = TreeStep { game: mover.clone(), finding: Finding::Move, values };
        w.add(Step::by(self.key_of_move(), best).why(message!("game_tree_why_move")));
        if !self.prunes {
            return w;
        }
        w.add(step(self.key_of_pruned(), Finding::Pruned, None));
        for (key, finding, why) in [
            (ALPHA, Finding::Alpha, game.why_window()),
            (BETA, Finding::Beta, game.why_window()),
            (RETURNED, Finding::Returned, message!("game_tree_why_returned")),
        ] {
            if self.ask.names(&key) {
                w.add(step(self.key_of_table(key), finding, None).why(why));
            }
        }
        // The cuts are told with `pruned`, or else with the last answer that is asked for.
        let is_asked = |step: &&mut Step| step.key.as_ref().is_some_and(|it| self.ask.includes(it));
        let is_pruned =
            |step: &&mut Step| step.key.as_ref().is_some_and(|it| it.name == PRUNED.name);
        let teller = w.steps.iter_mut().filter(is_asked).max_by_key(is_pruned);
        if let Some(step) = teller.filter(|_| misconception.is_none()) {
            step.evidence = Some(game.cuts_told());
        }
        w
    }

    fn question(&self, language: Language) -> Vec<Block> {
        let how = match self.prunes {
            true => message!("game_tree_by_alphabeta"),
            false => message!("game_tree_by_minimax"),
        };
        let player = if self.game.max_starts { "MAX" } else { "MIN" };
        let root = self.game.tree.name(ROOT);
        let what = message!("game_tree_question", how = how, player = player, root = root);
        vec![Block::Paragraph(sentence(&what, language))]
    }

    fn conventions(&self) -> Vec<Message> {
        let Game { is_negamax, is_strict, from_right, .. } = self.game;
        let (cuts, returns) = (self.heeds_cuts(), self.prunes && self.ask.names(&RETURNED));
        let rules = [
            (!is_negamax, message!("game_tree_view_of_max")),
            (is_negamax, message!("game_tree_negamax")),
            (cuts && !from_right, message!("game_tree_from_left")),
            (cuts && from_right, message!("game_tree_from_right")),
            (cuts && !is_strict, message!("game_tree_cut_equal")),
            (cuts && is_strict, message!("game_tree_cut_strict")),
            (self.prunes && self.ask.includes(&PRUNED), message!("game_tree_groups")),
            (self.asks_windows(), message!("game_tree_first_window")),
            (self.asks_windows() || returns, message!("game_tree_only_visited")),
            (returns && !is_strict, message!("game_tree_soft_or_hard")),
        ];
        rules.into_iter().filter_map(|(holds, rule)| holds.then_some(rule)).collect()
    }

    fn misconceptions(&self) -> Vec<Misconception> {
        self.game.misconceptions(self.heeds_cuts(), self.asks_windows())
    }

    fn figures(&self, solution: Option<&Working>, language: Language) -> Vec<Figure> {
        vec![self.game.figure(solution.is_some(), self.prunes, language)]
    }

    fn draw(&self, dice: &mut Dice) -> Option<Node> {
        self.can_vary().then(|| self.game.drawn(self.prunes, &self.misconceptions(), dice))?
    }

    fn can_vary(&self) -> bool {
        !self.prunes || self.game.has_room_for_a_cut()
    }

    fn keeps_weaknesses(&self) -> bool {
        true
    }

    fn weaknesses(&self, _: &Working, tolerance: &Tolerance) -> Vec<Message> {
        let (tree, margin) = (&self.game.tree, tolerance.margin(1, &self.key_of_numbers(VALUE)));
        let mut numbers: Vec<Number> = tree.numbers().collect();
        numbers.sort_by(|a, b| a.to_f64().total_cmp(&b.to_f64()));
        numbers.dedup();
        let close = numbers.windows(2).find(|pair| margin.covers(&pair[0].into(), &pair[1].into()));
        let said = |pair: &[Number]| {
            message!("game_tree_close_leaves", a = Math::given(pair[0]), b = Math::given(pair[1]))
        };
        close.map(said).into_iter().collect()
    }
}
