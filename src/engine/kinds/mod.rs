//! The kinds of task. Each has its givens, steps, mistakes, figure and way of drawing a variant.

mod arrive;
mod classify;
mod dice;
mod explain;
mod flocking;
mod intercept;
mod manual;
mod pursue_evade;
pub mod read;
mod scene;
mod seek_flee;
mod shared;
mod state_machine;
mod trajectory;

pub use dice::Dice;
pub use scene::Scene;

use crate::base::names::fold;
use crate::base::toml_tree::Fields;
use crate::engine::document::{Block, Figure};
use crate::engine::working::{Key, Misconception, Tolerance, Working};

pub static KINDS: &[Kind] = &[
    seek_flee::KIND,
    intercept::KIND,
    pursue_evade::KIND,
    arrive::KIND,
    flocking::KIND,
    state_machine::KIND,
    trajectory::KIND,
    classify::KIND,
    explain::KIND,
    manual::KIND,
];

pub struct Kind {
    pub name: &'static str,
    /// The title of a task that has none of its own.
    pub title: &'static str,
    /// Every key that a task of this kind can have.
    pub keys: &'static [Key],
    pub read: fn(&Fields<'_>) -> Option<Box<dyn Givens>>,
}

/// The givens of one task.
pub trait Givens: Send + Sync {
    /// The steps, the right way or with one misconception.
    fn work(&self, misconception: Option<Misconception>) -> Working;

    /// The situation, for worksheet and solution. It holds nothing that is computed.
    fn question(&self) -> Vec<Block> {
        Vec::new()
    }

    /// What marks depend on beyond the givens, a sentence each.
    fn conventions(&self) -> Vec<String> {
        Vec::new()
    }

    /// The misconceptions that apply to these givens. Where several fit, the first names the mistake.
    fn misconceptions(&self) -> Vec<Misconception> {
        Vec::new()
    }

    /// Without a `solution`, only the givens are drawn.
    fn figures(&self, _solution: Option<&Working>) -> Vec<Figure> {
        Vec::new()
    }

    /// New givens, as lines of TOML to lay over these; `None` if the kind has nothing to vary.
    fn draw(&self, _dice: &mut Dice) -> Option<String> {
        None
    }

    /// Why these numbers make a poor task, in ways that only the kind can see.
    fn weaknesses(&self, _solution: &Working, _tolerance: &Tolerance) -> Vec<String> {
        Vec::new()
    }
}

pub fn find(name: &str) -> Option<&'static Kind> {
    KINDS.iter().find(|kind| kind.name == name)
}

/// Every key of every kind; one that repeats is listed without its number.
pub fn all_keys() -> impl Iterator<Item = &'static Key> {
    KINDS.iter().flat_map(|kind| kind.keys)
}

/// The key that a name stands for in any spelling. A name has one shape in every kind.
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
    fn a_name_has_one_shape_in_every_kind() {
        for key in all_keys() {
            assert!(
                all_keys().all(|other| other.name != key.name || other.shape == key.shape),
                "{}",
                key.name
            );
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
