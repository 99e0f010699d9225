//! Sets up situations for a program, and words what they show.

use std::cell::Cell;

use super::roles::Roles;
use super::run::{self, CharacterState, Conventions, Output, Situation, Source, Vector};
use super::syntax::{Program, Site};
use super::{Clue, Undecided};
use crate::base::message::{Message, message};

/// How many distances are tried. They grow by a third each, from 0.11 to about 35,000.
pub const RUNGS: usize = 45;
/// Stopping nearer than this is a guard against dividing by zero.
pub const NEAREST: f64 = 0.11;
/// Code may divide by the agent's speed, so an agent at rest still creeps.
const CREEP: f64 = 1e-8;

pub fn distance(rung: usize) -> f64 {
    NEAREST * (4.0f64 / 3.0).powf(rung as f64)
}

pub struct Probe<'a> {
    code: &'a str,
    program: &'a Program,
    conventions: Conventions,
    roles: &'a Roles,
    steps: &'a Cell<usize>,
}

/// A situation, with the unit vectors towards the target and across that line.
#[derive(Clone, Copy)]
pub struct Setup {
    pub situation: Situation,
    pub towards: Vector,
    pub across: Vector,
}

impl<'a> Probe<'a> {
    pub fn new(
        code: &'a str,
        program: &'a Program,
        conventions: Conventions,
        roles: &'a Roles,
        steps: &'a Cell<usize>,
    ) -> Self {
        Self { code, program, conventions, roles, steps }
    }

    /// Both characters at rest. Place, bearing and headings change with the rung, so that code
    /// which treats some of them differently shows it.
    pub fn setup(&self, rung: usize) -> Setup {
        self.posed(rung, rung)
    }

    /// The distance of `rung`, with everything else as at the rung `pose`.
    pub fn posed(&self, rung: usize, pose: usize) -> Setup {
        let n = pose as f64;
        let heading = |radians| self.conventions.heading(radians);
        let bearing = 0.4 + 2.4 * n;
        let (towards, across) = (heading(bearing), heading(bearing + std::f64::consts::FRAC_PI_2));
        let position = heading(1.0 + 1.7 * n) * [3.0, 40.0, 2500.0][pose % 3];
        let agent = CharacterState {
            position,
            velocity: across * CREEP,
            orientation: (0.3 + 1.1 * n) % 6.0,
        };
        let target = CharacterState {
            position: position + towards * distance(rung),
            velocity: Vector::zeros(),
            orientation: (2.0 + 0.7 * n) % 6.0,
        };
        let situation = Situation {
            agent,
            target,
            max_speed: 7.0,
            max_acceleration: 3.0,
            luck: 0.6,
            guess: 1.0,
        };
        Setup { situation, towards, across }
    }

    pub fn bearing(&self, vector: Vector) -> f64 {
        self.conventions.bearing(vector)
    }

    pub fn run(&self, situation: &Situation) -> Result<Output, Undecided> {
        run::run(self.program, situation, self.conventions, self.roles, self.steps)
    }

    /// What `says` makes of the statement by which `source` entered the output.
    pub fn clue(&self, output: &Output, source: Source, says: impl Fn(String) -> Message) -> Clue {
        let site = output.site_of(source);
        let words: Vec<_> = self.code[site.start..site.end].split_whitespace().collect();
        Clue { line: site.line, says: says(words.join(" ").replace('`', "'")) }
    }

    /// Says so if the output rests on a behaviour that the code does not show.
    pub fn assumption(&self, output: &Output) -> Option<Clue> {
        let says = |code| message!("clue_textbook", code = code);
        output.trace.has(Source::Textbook).then(|| self.clue(output, Source::Textbook, says))
    }
}

impl Output {
    /// Where `source` entered this output, or else where the output was returned.
    pub fn site_of(&self, source: Source) -> Site {
        self.trace.get(source).map_or(self.site, |influence| influence.site)
    }
}
