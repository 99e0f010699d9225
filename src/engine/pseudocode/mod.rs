//! Reads steering pseudo-code and finds out what it does.
//!
//! The code is run in many small situations, and judged by what it returns in them. So the names of
//! its functions, its comments, its dead code and its way of putting things cannot mislead. Every
//! value remembers the statements that it came from, and those become the evidence.

mod behaviour;
mod classes;
mod draw;
mod ideas;
mod movement;
mod parse;
mod probe;
mod roles;
mod run;
mod syntax;
#[cfg(test)]
mod tests;
mod vocabulary;

pub use classes::{Behaviour, Movement};
pub use draw::draw;

use std::cell::Cell;
use std::cmp::Ordering;

use crate::base::message::{Message, message};
use probe::Probe;
use roles::{Readings, Roles};
use run::Conventions;
use syntax::Program;
use vocabulary::{Limit, limit};

/// A line of the code, and what it shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Clue {
    /// Counted from 1.
    pub line: usize,
    /// A full sentence without the line number; code is in `backticks`.
    pub says: Message,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Conclusion<T> {
    pub answer: T,
    pub evidence: Vec<Clue>,
}

/// Why the code gives no answer, and what its author can do.
#[derive(Clone, Debug, PartialEq)]
pub struct Undecided {
    pub line: usize,
    pub message: Message,
    pub hint: Message,
}

impl Undecided {
    fn new(line: usize, message: Message, hint: Message) -> Self {
        Self { line, message, hint }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    pub movement: Result<Conclusion<Movement>, Undecided>,
    pub behaviour: Result<Conclusion<Behaviour>, Undecided>,
}

impl Analysis {
    fn refusal(fault: Undecided) -> Self {
        Self { movement: Err(fault.clone()), behaviour: Err(fault) }
    }

    fn behaviour(&self) -> Option<Behaviour> {
        self.behaviour.as_ref().ok().map(|found| found.answer)
    }

    /// Whether the code predicts, so that it has no other reading with the two exchanged.
    ///
    /// Seek as `desired - velocity` is the exception: exchanged, it is an evade.
    fn surely_predicts(&self, program: &Program) -> bool {
        let is_kinematic = self.movement.as_ref().is_ok_and(|it| it.answer == Movement::Kinematic);
        let has_top_speed = program.words.iter().any(|it| matches!(limit(it), Some(Limit::Speed)));
        match self.behaviour() {
            Some(Behaviour::Pursue) => true,
            Some(Behaviour::Evade) => is_kinematic || !has_top_speed,
            _ => false,
        }
    }

    /// How much of the code this explains. A prediction explains more than a seek or a flee,
    /// which leaves the velocity in the code without a purpose.
    fn completeness(&self, program: &Program) -> (bool, bool, bool) {
        (self.behaviour.is_ok(), self.movement.is_ok(), self.surely_predicts(program))
    }
}

pub fn analyse(code: &str) -> Analysis {
    let program = match parse::program(code) {
        Ok(program) => program,
        Err(fault) => return Analysis::refusal(fault),
    };
    let steps = Cell::new(0);
    let with_roles = |roles: &Roles| {
        first_decided(Conventions::plausible(&program).into_iter().map(|conventions| {
            let probe = Probe::new(code, &program, conventions, roles, &steps);
            Analysis { movement: movement::decide(&probe), behaviour: behaviour::decide(&probe) }
        }))
    };
    match roles::readings(&program) {
        Readings::InOrder(readings) => first_decided(readings.iter().map(with_roles)),
        Readings::Either { readings, names: [first, second], is_disputed, is_hunt } => {
            let [usual, swapped] = readings.each_ref().map(with_roles);
            if !is_disputed && bears_out_the_order(&program, &usual, &swapped) {
                return usual;
            }
            let order = usual.completeness(&program).cmp(&swapped.completeness(&program));
            // In `flee(hunter, prey)` it may be the prey that steers.
            let is_named_for = |found: Behaviour| roles::is_named(&program, found.name());
            let hunter_steers = is_hunt && !swapped.behaviour().is_some_and(is_named_for);
            match order {
                Ordering::Greater if is_disputed => usual,
                Ordering::Less if is_disputed => swapped,
                Ordering::Equal if hunter_steers || usual.behaviour() == swapped.behaviour() => {
                    usual
                }
                _ => {
                    let message = message!("code_unclear_roles", first = first, second = second);
                    let hint = message!("code_name_the_target");
                    let fault = Undecided::new(program.entry.site.line, message, hint);
                    Analysis { behaviour: Err(fault), ..usual }
                }
            }
        }
    }
}

/// Whether the reading with the agent first needs no help from the names of the parameters.
fn bears_out_the_order(program: &Program, usual: &Analysis, swapped: &Analysis) -> bool {
    match usual.behaviour() {
        Some(found @ (Behaviour::Seek | Behaviour::Flee | Behaviour::Evade)) => {
            usual.surely_predicts(program)
                || roles::is_named(program, found.name())
                || (usual.movement.is_ok() && swapped.movement.is_err())
        }
        _ => true,
    }
}

/// The first analysis that finds a behaviour, or else the first of all.
fn first_decided(mut analyses: impl Iterator<Item = Analysis>) -> Analysis {
    let usual = analyses.next().expect("there is always a usual reading");
    if usual.behaviour.is_ok() {
        return usual;
    }
    analyses.find(|analysis| analysis.behaviour.is_ok()).unwrap_or(usual)
}
