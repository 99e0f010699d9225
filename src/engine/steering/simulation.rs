//! Many time steps, by the formulas of a worked trajectory but in floats.

use nalgebra::Vector2;

use super::{Body, Motion, Mover};
use crate::engine::math::{Formula, Number, Value, xy};
use crate::engine::working::Working;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct State {
    pub position: Vector2<f64>,
    pub velocity: Vector2<f64>,
}

impl State {
    pub fn of(body: &Body) -> Self {
        Self { position: xy(&body.position).into(), velocity: xy(&body.velocity).into() }
    }

    pub fn mover(&self) -> Mover {
        let literal = |vector: &Vector2<f64>| Formula::literal(vector.map(Number::approximate));
        Mover { position: literal(&self.position), velocity: literal(&self.velocity) }
    }

    /// One step later; `None` if the numbers have grown past what a float holds.
    pub fn steered(&self, motion: &Motion, target: &Self) -> Option<Self> {
        let mut working = Working::default();
        let next = motion.advance(&mut working, 1, &self.mover(), &target.mover(), None);
        Self::worked_out(&working, &next)
    }

    pub(super) fn worked_out(working: &Working, mover: &Mover) -> Option<Self> {
        let float = |formula: &Formula| floats(&working.value(formula));
        Some(Self { position: float(&mover.position)?, velocity: float(&mover.velocity)? })
    }

    /// The direction of travel, from 0 up to 360; `None` at rest.
    pub fn heading_deg(&self) -> Option<f64> {
        let [x, y] = self.velocity.into();
        (x != 0.0 || y != 0.0).then(|| y.atan2(x).to_degrees().rem_euclid(360.0))
    }

    pub fn coasted(&self, dt: f64) -> Self {
        Self { position: self.position + self.velocity * dt, ..*self }
    }
}

pub(super) fn floats(value: &Value) -> Option<Vector2<f64>> {
    value.vector().map(|vector| xy(&vector).into())
}

/// The paths of an agent and of a target that keeps its velocity.
#[derive(Clone, Debug)]
pub struct Chase {
    pub agent: Vec<[f64; 2]>,
    pub target: Vec<[f64; 2]>,
    /// When the agent first came within reach; the paths end there.
    pub reached: Option<f64>,
    pub last_distance: f64,
}

impl Chase {
    pub fn run(
        motion: &Motion,
        agent: &Body,
        target: &Body,
        steps: usize,
        reach: Option<f64>,
    ) -> Self {
        let dt = motion.dt.to_f64();
        let (mut agent, mut target) = (State::of(agent), State::of(target));
        let mut chase =
            Self { agent: Vec::new(), target: Vec::new(), reached: None, last_distance: 0.0 };
        for step in 0..=steps {
            chase.agent.push(agent.position.into());
            chase.target.push(target.position.into());
            chase.last_distance = (target.position - agent.position).norm();
            if reach.is_some_and(|reach| chase.last_distance <= reach) {
                chase.reached = Some(step as f64 * dt);
                break;
            }
            let Some(next) = agent.steered(motion, &target) else { break };
            (agent, target) = (next, target.coasted(dt));
        }
        chase
    }
}
