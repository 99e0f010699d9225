//! The named mistakes, each of which is a whole run by other rules.

use super::game::{Flaw, Game};
use crate::base::message::phrase;
use crate::engine::kinds::shared::applying;
use crate::engine::working::Misconception;

const PLAYERS_SWAPPED: Misconception =
    Misconception::new("players_swapped", phrase!("game_tree_players_swapped"));
const OTHER_CUT_RULE: Misconception =
    Misconception::new("other_cut_rule", phrase!("game_tree_no_cut_at_equal")).about(&["pruned"]);
const CUT_AT_EQUAL: Misconception = OTHER_CUT_RULE.other_form(phrase!("game_tree_cut_at_equal"));
const WRONG_DIRECTION: Misconception =
    Misconception::new("wrong_direction", phrase!("game_tree_wrong_direction"))
        .about(&["pruned", "alpha", "beta"]);
const PARENT_BOUND_ONLY: Misconception =
    Misconception::new("parent_bound_only", phrase!("game_tree_parent_bound_only"))
        .about(&["pruned", "alpha", "beta"]);
const SIGN_NOT_FLIPPED: Misconception =
    Misconception::new("sign_not_flipped", phrase!("game_tree_sign_not_flipped"));
const PLAIN_MINIMAX: Misconception =
    SIGN_NOT_FLIPPED.other_form(phrase!("game_tree_plain_minimax"));

impl Game {
    /// Those that could show with other leaves, where the cuts or the windows are asked for.
    pub fn misconceptions(&self, with_cuts: bool, with_windows: bool) -> Vec<Misconception> {
        let nodes = &self.tree.nodes;
        let height = nodes.last().map_or(0, |leaf| leaf.depth);
        // A bound from above the parent reaches the third level, and can first cut on the fourth.
        let has_deep_bounds = height > if with_windows { 2 } else { 3 };
        let has_opponents_leaf = nodes.iter().any(|it| it.number.is_some() && it.depth % 2 == 1);
        applying([
            (OTHER_CUT_RULE, with_cuts && !self.is_strict),
            (CUT_AT_EQUAL, with_cuts && self.is_strict),
            (PARENT_BOUND_ONLY, with_cuts && has_deep_bounds),
            (WRONG_DIRECTION, with_cuts),
            (SIGN_NOT_FLIPPED, self.is_negamax),
            (PLAIN_MINIMAX, self.is_negamax && has_opponents_leaf),
            (PLAYERS_SWAPPED, true),
        ])
    }

    /// The game as someone plays it who makes this mistake.
    pub fn with(&self, misconception: Option<Misconception>) -> Self {
        let own = self.clone();
        match misconception {
            Some(PLAYERS_SWAPPED) => Self { flaw: Some(Flaw::PlayersSwapped), ..own },
            Some(OTHER_CUT_RULE | CUT_AT_EQUAL) => Self { is_strict: !own.is_strict, ..own },
            Some(WRONG_DIRECTION) => Self { from_right: !own.from_right, ..own },
            Some(PARENT_BOUND_ONLY) => Self { flaw: Some(Flaw::ParentBoundOnly), ..own },
            Some(SIGN_NOT_FLIPPED) => Self { flaw: Some(Flaw::SignNotFlipped), ..own },
            Some(PLAIN_MINIMAX) => Self { is_negamax: false, max_starts: true, ..own },
            _ => own,
        }
    }
}
