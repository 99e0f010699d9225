//! A game tree, worked by hand with minimax or alpha-beta.

mod board;
mod draw;
mod game;
mod mistakes;
mod results;
mod task;
mod tree;

use super::given::{Ask, Declaration, Flag, FlagForm, Given};
use super::{Kind, read};
use crate::base::message::phrase;
use crate::base::toml_tree::Fields;
use game::Game;
use task::TreeTask;
use tree::Tree;

const PRUNES: Given<bool> = Given::new(
    "algorithm",
    "\"alphabeta\"",
    |field| read::choice(field, &[("minimax", false), ("alphabeta", true)]),
    &[Flag::new("NAME", "minimax or alphabeta")],
);
const TREE: Declaration = Declaration::new(
    "tree",
    "[[4, 9], [3, 8]]",
    &[Flag::new("LISTS", "such as '[[4, 9], [3, 8]]'").form(FlagForm::Toml)],
);
const NAMES: Declaration = Declaration::new(
    "names",
    "[\"R\", \"a\", \"b\"]",
    &[Flag::new("LIST", "of all nodes, level by level, such as '[\"R\", \"a\", \"b\"]'")
        .form(FlagForm::Toml)],
);
const MAX_STARTS: Given<bool> = Given::new(
    "root",
    "\"min\"",
    |field| read::choice(field, &[("max", true), ("min", false)]),
    &[Flag::new("PLAYER", "who moves first, max or min")],
);
const IS_NEGAMAX: Given<bool> = Given::new(
    "negamax",
    "true",
    |field| field.flag(),
    &[Flag::new("BOOL", "whether each value is from the view of the player who moves there")
        .form(FlagForm::Toml)],
);
const IS_STRICT: Given<bool> = Given::new(
    "cut",
    "\"strict\"",
    |field| read::choice(field, &[("equal", false), ("strict", true)]),
    &[Flag::new("RULE", "equal cuts when alpha >= beta, strict only when alpha > beta")],
);
const FROM_RIGHT: Given<bool> = Given::new(
    "from",
    "\"right\"",
    |field| read::choice(field, &[("left", false), ("right", true)]),
    &[Flag::new("SIDE", "whether children are looked at from the left or the right")],
);

pub const KIND: Kind = Kind {
    name: "game_tree",
    title: phrase!("kind_game_tree"),
    keys: &[],
    givens: &[
        PRUNES.declared,
        TREE,
        NAMES,
        MAX_STARTS.declared,
        IS_NEGAMAX.declared,
        IS_STRICT.declared,
        FROM_RIGHT.declared,
    ],
    read: |fields| Some(Box::new(task(fields)?)),
};

fn task(fields: &Fields<'_>) -> Option<TreeTask> {
    let (prunes, names) = (PRUNES.required(fields), fields.optional(NAMES.name));
    let tree = TREE.field(fields).and_then(|lists| Tree::read(lists, names));
    let (max_starts, is_negamax) = (MAX_STARTS.or(true, fields), IS_NEGAMAX.or(false, fields));
    let (is_strict, from_right) = (IS_STRICT.or(false, fields), FROM_RIGHT.or(false, fields));
    let ask = Ask::read(fields);
    let game = Game {
        tree: tree?.into(),
        max_starts: max_starts?,
        is_negamax: is_negamax?,
        is_strict: is_strict?,
        from_right: from_right?,
        fails_hard: false,
        flaw: None,
    };
    Some(TreeTask { game, prunes: prunes?, ask })
}
