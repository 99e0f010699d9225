//! New leaves for a tree, which take as much work as the sheet's own.

use std::iter::repeat_n;

use super::game::Game;
use super::tree::{ROOT, Tree};
use crate::base::toml_tree::Node;
use crate::engine::kinds::dice::{self, Dice};
use crate::engine::math::Number;
use crate::engine::working::Misconception;

/// The percentages of leaves that are changed. The fewer, the likelier a draw is like the sheet.
const CHANGED: [i64; 4] = [100, 40, 15, 4];
/// With each percentage, trees are tried until they have about so many nodes in all.
const EFFORT: usize = 50_000;
/// Leaves are drawn from at least so many numbers.
const FEWEST_NUMBERS: i64 = 7;

impl Game {
    /// No leaves are cut more than those that are all equal.
    pub fn has_room_for_a_cut(&self) -> bool {
        let level = self.on(self.tree.with_numbers(|_| Number::ZERO));
        !Self { is_strict: false, ..level }.pruned().is_empty()
    }

    pub fn drawn(&self, prunes: bool, mistakes: &[Misconception], dice: &mut Dice) -> Option<Node> {
        let (pruned, best_moves) = (self.pruned(), self.count_of_best_moves());
        let changes_cuts =
            |game: &Self, mistake| game.with(Some(mistake)).pruned() != game.pruned();
        let shown = Vec::from_iter(mistakes.iter().filter(|&&it| changes_cuts(self, it)));
        let cuts_alike = |game: &Self| {
            let count = game.pruned().len();
            count > 0
                && count.abs_diff(pruned.len()) <= (pruned.len() / 5).max(2)
                && shown.iter().all(|&&mistake| changes_cuts(game, mistake))
        };
        let tries = EFFORT / self.tree.nodes.len();
        let percentages = CHANGED.into_iter().flat_map(|percent| repeat_n(percent, tries));
        let game = percentages
            .map(|percent| self.candidate(percent, dice))
            .filter(|game| game.count_of_best_moves() <= best_moves)
            .find(|game| !prunes || cuts_alike(game))?;
        Some(dice::table([("tree", game.tree.written(ROOT))]))
    }

    fn on(&self, tree: Tree) -> Self {
        Self { tree: tree.into(), ..self.clone() }
    }

    fn count_of_best_moves(&self) -> usize {
        self.best_moves(&self.minimax(|_| None)).len()
    }

    /// Its leaves lie in the range of the sheet's, and are whole if those are, or else tenths.
    fn candidate(&self, percent: i64, dice: &mut Dice) -> Self {
        let are_whole = self.tree.numbers().all(|number| number.whole().is_some());
        let unit = if are_whole { Number::ONE } else { Number::ratio(1, 10) };
        let units = || self.tree.numbers().map(|it| (it / unit).to_f64().clamp(-1e12, 1e12) as i64);
        let least = units().min().unwrap_or_default();
        let most = units().fold(least + FEWEST_NUMBERS - 1, i64::max);
        self.on(self.tree.with_numbers(|own| match dice.between(1, 100) <= percent {
            true => unit * dice.between(least, most).into(),
            false => own,
        }))
    }
}
