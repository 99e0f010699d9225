//! A moment written as a sheet, so that it is checked and worked by the code behind `solve`.

use std::cell::Cell;
use std::sync::Arc;

use nalgebra::Vector2;
use serde::Serialize;

use super::Problem;
use crate::base::diagnostic::File;
use crate::engine::document::Block;
use crate::engine::math::{Number, Vector, xy};
use crate::engine::sheet::{FORMAT, Sheet, Task};
use crate::engine::steering::{Body, State};
use crate::marking::verify::verify;
use crate::output::formats::html_fragment;
use crate::output::reports;

/// A number with no more decimals than this was probably typed, and is left as it is.
const MOST_PLACES: u32 = 6;

/// Cuts the simulation's floats down to decimals that a person can work with.
pub struct Rounding {
    places: u32,
    changed: Cell<bool>,
}

impl Rounding {
    /// The coarsest that is `faithful`, since near a threshold rounding can change a decision.
    pub fn coarsest(faithful: impl Fn(&Self) -> bool) -> Self {
        let to = |places| Self { places, changed: Cell::new(false) };
        to((2..MOST_PLACES).find(|&places| faithful(&to(places))).unwrap_or(MOST_PLACES))
    }

    pub fn number(&self, float: f64) -> Number {
        let typed = Number::approximate(float).rounded(MOST_PLACES);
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
        self.changed.get().then(|| {
            Block::remark(format!(
                "The numbers of this moment are rounded to {} decimals for these steps and for the saved task. The simulation goes on from the unrounded ones.",
                self.places
            ))
        })
    }
}

/// Whether an output from rounded numbers would pass for the true one in the picture.
pub fn alike(rounded: Vector2<f64>, unrounded: Vector2<f64>) -> bool {
    (rounded - unrounded).norm() <= 0.01 + 0.02 * unrounded.norm()
}

pub fn written(number: Number) -> String {
    number.decimal(18)
}

pub fn pair(vector: &Vector) -> String {
    let [x, y] = xy(vector);
    format!("[{x}, {y}]")
}

/// The fields of a body's inline table.
pub fn placed(body: &Body) -> String {
    format!("position = {}, velocity = {}", pair(&body.position), pair(&body.velocity))
}

/// A sheet that has passed `verify`.
pub struct Saved {
    pub sheet: Arc<Sheet>,
    warnings: Vec<String>,
}

#[derive(Serialize)]
pub struct Worked {
    pub html: String,
    pub toml: String,
    /// Why these numbers would make a weak task to mark.
    pub warnings: Vec<String>,
}

impl Saved {
    /// Each of `tasks` is a kind and its givens.
    pub fn new(title: &str, tasks: &[(&str, String)]) -> Result<Self, Problem> {
        let mut text = format!("format = {FORMAT}\nid = \"explore\"\ntitle = \"{title}\"\n");
        for (n, (kind, givens)) in (1..).zip(tasks) {
            text +=
                &format!("\n[[task]]\nid = \"T{n}\"\nkind = \"{kind}\"\npoints = 2\n{givens}\n");
        }
        let found = verify(File::new("", text), None);
        let said: Vec<String> =
            found.problems.iter().map(|problem| problem.sentence().english()).collect();
        match found.sheet.clone().filter(|_| found.errors() == 0) {
            Some(sheet) => Ok(Self { sheet, warnings: said }),
            None => Err(Problem::new(format!("This moment makes no task: {}.", said.join(". ")))),
        }
    }

    pub fn with_steps(self, steps: &[Block]) -> Worked {
        let toml = self.sheet.file.text.clone();
        Worked { html: html_fragment(steps, self.sheet.language), toml, warnings: self.warnings }
    }
}

/// The worked solution without its figures, since the page has the scene itself beside it.
pub fn solution(task: &Task) -> impl Iterator<Item = Block> + use<> {
    let blocks = reports::calculation(task, Default::default()).blocks;
    blocks.into_iter().filter(|block| !matches!(block, Block::Figures(_)))
}
