//! A task whose steps a teacher writes as formulas.
//!
//! `read` checks the sheet's text against the `language`, and `recipe` turns the written steps
//! into the same `Working` that every other kind gives.

mod defined;
mod draw;
mod language;
mod mistake;
mod plot;
mod read;
mod recipe;
mod step;
mod task;
#[cfg(test)]
mod tests;
mod text;
mod typed;
mod values;
mod warnings;

use super::kind::Kind;
use crate::base::message::phrase;

pub const KIND: Kind = Kind {
    name: "formula",
    title: phrase!("kind_formula"),
    keys: &[],
    givens: &[],
    read: |fields| Some(Box::new(read::task(fields)?)),
};

/// The fields that say how a task is worked. They are no givens: no variant stores them, no
/// worksheet shows them, and a teacher may mend them after variants were issued.
pub const RECIPE_FIELDS: [&str; 9] =
    ["step", "repeat", "mistake", "plot", "axes", "draw", "require", "angles", "vectors"];
