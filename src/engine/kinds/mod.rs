//! The kinds of task. Each has its givens, steps, mistakes, figure and way of drawing a variant.

mod arrive;
mod classify;
mod common_givens;
pub mod dice;
mod explain;
mod flocking;
mod formula;
mod game_tree;
mod given;
mod intercept;
mod kind;
mod manual;
mod picture;
mod pursue_evade;
mod question;
pub mod read;
mod scene;
mod search;
mod seek_flee;
mod shared;
mod state_machine;
mod trajectory;

pub use dice::Dice;
pub use formula::RECIPE_FIELDS;
pub use given::{Declaration, Flag, FlagCount, FlagForm};
pub use kind::{Givens, Kind};
pub use scene::Scene;

use crate::base::names::fold;
use crate::engine::working::Key;

pub static KINDS: &[Kind] = &[
    seek_flee::KIND,
    intercept::KIND,
    pursue_evade::KIND,
    arrive::KIND,
    flocking::KIND,
    state_machine::KIND,
    trajectory::KIND,
    search::KIND,
    game_tree::KIND,
    formula::KIND,
    classify::KIND,
    explain::KIND,
    manual::KIND,
];

pub fn find(name: &str) -> Option<&'static Kind> {
    KINDS.iter().find(|kind| kind.name == name)
}

/// Every key of every kind; one that repeats is listed without its number.
pub fn all_keys() -> impl Iterator<Item = &'static Key> {
    KINDS.iter().flat_map(|kind| kind.keys)
}

/// The key that a name stands for in any spelling. A name has one sort in every kind.
pub fn key_named(name: &str) -> Option<Key> {
    use std::collections::HashMap;
    static BY_STEM: std::sync::LazyLock<HashMap<(String, bool), &'static Key>> =
        std::sync::LazyLock::new(|| {
            all_keys().map(|key| ((fold(&key.name), key.row.is_some()), key)).collect()
        });
    let mut stem = fold(name);
    let number = stem.split_off(stem.trim_end_matches(|c: char| c.is_ascii_digit()).len());
    let key = (*BY_STEM.get(&(stem, !number.is_empty()))?).clone();
    if number.is_empty() { Some(key) } else { Some(key.numbered(number.parse().ok()?)) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_has_one_sort_in_every_kind() {
        for key in all_keys() {
            assert!(
                all_keys().all(|other| other.name != key.name || other.response == key.response),
                "{}",
                key.name
            );
        }
    }

    #[test]
    fn a_kind_reads_every_given_that_it_declares() {
        use crate::base::toml_tree::{Field, Problems};
        for kind in KINDS {
            let task = dice::table(kind.givens.iter().map(|given| (given.name, dice::text("?"))));
            let problems = Problems::default();
            Field::root(&task, &problems).table(kind.read);
            for problem in problems.into_sorted() {
                assert_ne!(problem.message.id(), "unknown_field", "{}: {problem:?}", kind.name);
            }
        }
    }

    #[test]
    fn keys_are_found_in_any_spelling() {
        let name = |typed: &str| key_named(typed).map(|key| key.name.into_owned());
        assert_eq!(name("Cohesion Center").as_deref(), Some("cohesion_centre"));
        assert_eq!(name("position12").as_deref(), Some("position_12"));
        assert_eq!((name("position"), name("turn_1")), (None, None));
    }
}
