//! What the code is given for one run, and what comes back.

use super::value::{Trace, Vector};
use crate::engine::pseudocode::syntax::{Program, Site};

#[derive(Clone, Copy, Debug)]
pub struct CharacterState {
    pub position: Vector,
    pub velocity: Vector,
    /// In radians.
    pub orientation: f64,
}

#[derive(Clone, Copy, Debug)]
pub struct Situation {
    pub agent: CharacterState,
    pub target: CharacterState,
    pub max_speed: f64,
    pub max_acceleration: f64,
    /// The first random number, from 0 to 1; the others follow from it.
    pub luck: f64,
    /// The sign of every name outside the vocabulary.
    pub guess: f64,
}

#[derive(Clone, Debug)]
pub struct Output {
    pub linear: Vector,
    /// The rotation in a result object, or 0.
    pub angular: f64,
    pub trace: Trace,
    /// The `return` that was reached.
    pub site: Site,
}

/// What code leaves unsaid. The default is the course's own.
#[derive(Clone, Copy, Debug, Default)]
pub struct Conventions {
    /// Characters move in the x-z plane, as in Unity.
    pub on_ground: bool,
    pub degrees: bool,
    /// `target` points at the behaviour's own `internal_target`, as in the course's wander.
    pub internal_target: bool,
    /// `heading` is a unit vector, not an angle.
    pub heading_vector: bool,
}

impl Conventions {
    /// The readings that the words of the program make plausible, the usual one first.
    pub fn plausible(program: &Program) -> Vec<Self> {
        let uses = |words: &[&str]| words.iter().any(|word| program.words.contains(*word));
        let choices = |plausible: bool| [false, true].into_iter().take(1 + usize::from(plausible));
        let angles = ["angle", "atan2", "rotate", "orientation"];
        let angles = program.words.iter().any(|word| angles.iter().any(|part| word.contains(part)));
        let mut all = Vec::new();
        for internal_target in choices(uses(&["internaltarget"])) {
            for on_ground in choices(uses(&["vector3", "vec3", "z"])) {
                for heading_vector in choices(uses(&["heading"])) {
                    let reading =
                        |degrees| Self { on_ground, degrees, internal_target, heading_vector };
                    all.extend(choices(angles).map(reading));
                }
            }
        }
        all
    }

    /// The unit vector at `radians` in the plane of movement.
    pub fn heading(self, radians: f64) -> Vector {
        let (sin, cos) = radians.sin_cos();
        if self.on_ground { Vector::new(cos, 0.0, sin) } else { Vector::new(cos, sin, 0.0) }
    }

    pub fn bearing(self, vector: Vector) -> f64 {
        if self.on_ground { vector.z } else { vector.y }.atan2(vector.x)
    }

    /// The code's unit of angle, in radians.
    pub fn angle_unit(self) -> f64 {
        if self.degrees { 1f64.to_radians() } else { 1.0 }
    }
}
