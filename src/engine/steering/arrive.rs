//! Arrive, put together from the rules.
//!
//! Each stage passes through `note`, which may write it down as a step and returns what stands
//! for it.

use super::limits::{InsideRadius, Limits};
use super::rules::{arrival_speed, clip, seek, until_arrived};
use crate::engine::math::Comparison::Less;
use crate::engine::math::Formula;

/// The stages on the way to an output.
#[derive(Clone, Copy)]
pub enum Arrival {
    /// The velocity that would cover the offset in the time to target.
    Covering,
    Speed,
    Velocity,
    Acceleration,
}

/// An agent on its way to a target.
pub struct Approach {
    offset: Formula,
    distance: Formula,
    pub velocity: Formula,
    pub limits: Limits,
    /// Off only to work as a student does who forgets the limit.
    pub limits_output: bool,
}

impl Approach {
    pub fn new(offset: &Formula, distance: &Formula, velocity: &Formula, limits: Limits) -> Self {
        let (offset, distance, velocity) = (offset.clone(), distance.clone(), velocity.clone());
        Self { offset, distance, velocity, limits, limits_output: true }
    }

    pub fn kinematic(&self, mut note: impl FnMut(Arrival, Formula) -> Formula) -> Formula {
        let wanted = note(Arrival::Covering, &self.offset / self.time());
        until_arrived(self.limited(wanted, &self.max_speed()), &self.distance, &self.radius())
    }

    pub fn dynamic(&self, mut note: impl FnMut(Arrival, Formula) -> Formula) -> Formula {
        let brakes = self.limits.inside_radius == InsideRadius::Brake;
        let slow_radius = Formula::given("R", self.limits.slow_radius);
        let max_acceleration = Formula::given("a_max", self.limits.max_acceleration);

        let mut speed = arrival_speed(&self.distance, &self.max_speed(), &slow_radius);
        if brakes {
            let arrived = self.distance.is(Less, &self.radius());
            speed = Formula::cases(vec![arrived.then(Formula::literal(0))], speed);
        }
        let speed = note(Arrival::Speed, speed);
        let velocity = note(Arrival::Velocity, seek(&self.offset, &speed));
        let wanted = note(Arrival::Acceleration, (velocity - &self.velocity) / self.time());
        let output = self.limited(wanted, &max_acceleration);
        if brakes { output } else { until_arrived(output, &self.distance, &self.radius()) }
    }

    fn limited(&self, wanted: Formula, limit: &Formula) -> Formula {
        if self.limits_output { clip(&wanted, limit) } else { wanted }
    }

    fn max_speed(&self) -> Formula {
        Formula::given("v_max", self.limits.max_speed)
    }

    fn radius(&self) -> Formula {
        Formula::given("r", self.limits.radius)
    }

    fn time(&self) -> Formula {
        Formula::given("τ", self.limits.time_to_target)
    }
}
