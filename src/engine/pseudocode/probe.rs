//! Sets up scenes for a program, and words what they show.

use std::cell::Cell;

use super::run::{self, Body, Conventions, Output, Scene, Source, Vector};
use super::syntax::{Program, Site};
use super::{Evidence, Undecided};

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
    steps: &'a Cell<usize>,
}

/// A scene, with the unit vectors towards the target and across that line.
#[derive(Clone, Copy)]
pub struct Setup {
    pub scene: Scene,
    pub towards: Vector,
    pub across: Vector,
}

impl<'a> Probe<'a> {
    pub fn new(
        code: &'a str,
        program: &'a Program,
        conventions: Conventions,
        steps: &'a Cell<usize>,
    ) -> Self {
        Self { code, program, conventions, steps }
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
        let agent = Body { position, velocity: across * CREEP, orientation: (0.3 + 1.1 * n) % 6.0 };
        let target = Body {
            position: position + towards * distance(rung),
            velocity: Vector::zeros(),
            orientation: (2.0 + 0.7 * n) % 6.0,
        };
        let scene =
            Scene { agent, target, max_speed: 7.0, max_acceleration: 3.0, luck: 0.6, guess: 1.0 };
        Setup { scene, towards, across }
    }

    pub fn bearing(&self, vector: Vector) -> f64 {
        self.conventions.bearing(vector)
    }

    pub fn run(&self, scene: &Scene) -> Result<Output, Undecided> {
        run::run(self.program, scene, self.conventions, self.steps)
    }

    /// The statement at `site`, followed by `says`.
    pub fn evidence(&self, site: Site, says: &str) -> Evidence {
        let words: Vec<_> = self.code[site.start..site.end].split_whitespace().collect();
        Evidence {
            line: site.line,
            says: format!("`{}` {says}.", words.join(" ").replace('`', "'")),
        }
    }
}

impl Output {
    /// Where `source` entered this output, or else where the output was returned.
    pub fn site_of(&self, source: Source) -> Site {
        self.trace.get(source).map_or(self.site, |mark| mark.site)
    }
}
