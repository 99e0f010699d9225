//! Cuts the simulation's floats down to decimals that a person can work with.

use std::cell::Cell;

use nalgebra::Vector2;

use crate::base::message::message;
use crate::engine::document::Block;
use crate::engine::math::{Number, Vector};
use crate::engine::steering::{Body, State};
use crate::engine::working::Tolerance;

/// A number with no more decimals than this was probably typed, and is left as it is.
const TYPED_PLACES: u32 = 6;
const FEWEST_PLACES: u32 = 2;
const MOST_PLACES: u32 = 12;

pub struct Rounding {
    places: u32,
    changed: Cell<bool>,
}

impl Rounding {
    /// The coarsest that is `faithful`, since rounding can shift a result or change a decision.
    pub fn coarsest(faithful: impl Fn(&Self) -> bool) -> Self {
        let to = |places| Self { places, changed: Cell::new(false) };
        let places = (FEWEST_PLACES..MOST_PLACES).find(|&places| faithful(&to(places)));
        to(places.unwrap_or(MOST_PLACES))
    }

    pub fn number(&self, float: f64) -> Number {
        let typed = Number::approximate(float).rounded(TYPED_PLACES);
        if (typed.to_f64() - float).abs() < 1e-11 {
            return typed;
        }
        self.changed.set(true);
        Number::approximate(float).rounded(self.places)
    }

    pub fn body(&self, name: &str, state: &State) -> Body {
        let [position, velocity] = [state.position, state.velocity].map(|v| self.vector(v));
        Body { name: name.into(), position, velocity }
    }

    pub fn vector(&self, floats: Vector2<f64>) -> Vector {
        floats.map(|float| self.number(float))
    }

    /// What a reader must know about the numbers that went through this.
    pub fn remark(&self) -> Option<Block> {
        let remark = message!("explore_rounded", places = self.places);
        self.changed.get().then(|| Block::remark(remark.english()))
    }
}

/// Whether a result from rounded numbers is so near the true one that either, cut to three
/// decimals, is marked right against the other.
pub fn alike(rounded: f64, unrounded: f64) -> bool {
    (rounded - unrounded).abs() <= Tolerance::default().absolute.to_f64() / 2.0
}

pub fn all_alike(rounded: Vector2<f64>, unrounded: Vector2<f64>) -> bool {
    alike(rounded.x, unrounded.x) && alike(rounded.y, unrounded.y)
}
