//! Reads steering pseudo-code and finds out what it does.
//!
//! The code is run in many small scenes, and judged by what it returns in them. So its names, its
//! comments, its dead code and its way of putting things cannot mislead. Every value remembers the
//! statements that it came from, and those become the evidence.

mod behaviour;
mod classes;
mod draw;
mod ideas;
mod movement;
mod parse;
mod probe;
mod run;
mod syntax;
#[cfg(test)]
mod tests;

pub use classes::{Behaviour, Movement};
pub use draw::draw;

use std::cell::Cell;

use probe::Probe;
use run::Conventions;

/// A line of the code, and what it shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Evidence {
    /// Counted from 1.
    pub line: usize,
    /// A full sentence without the line number; code is in `backticks`.
    pub says: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Finding<T> {
    pub answer: T,
    pub evidence: Vec<Evidence>,
}

/// Why the code gives no answer, and what its author can do.
#[derive(Clone, Debug, PartialEq)]
pub struct Undecided {
    pub line: usize,
    pub message: String,
    pub hint: String,
}

impl Undecided {
    fn new(line: usize, message: impl Into<String>, hint: impl Into<String>) -> Self {
        Self { line, message: message.into(), hint: hint.into() }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    pub movement: Result<Finding<Movement>, Undecided>,
    pub behaviour: Result<Finding<Behaviour>, Undecided>,
}

pub fn analyse(code: &str) -> Analysis {
    let program = match parse::program(code) {
        Ok(program) => program,
        Err(fault) => return Analysis { movement: Err(fault.clone()), behaviour: Err(fault) },
    };
    let steps = Cell::new(0);
    let under = |conventions| {
        let probe = Probe::new(code, &program, conventions, &steps);
        Analysis { movement: movement::decide(&probe), behaviour: behaviour::decide(&probe) }
    };
    let usual = under(Conventions::default());
    if usual.behaviour.is_ok() {
        return usual;
    }
    let mut others = Conventions::alternatives(&program).into_iter().map(under);
    others.find(|analysis| analysis.behaviour.is_ok()).unwrap_or(usual)
}
