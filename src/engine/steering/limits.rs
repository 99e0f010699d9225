//! What an agent can do, and the rules on which courses differ.

use crate::engine::math::{Formula, Number};

/// A limit that the behaviour does not use may be anything.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub max_speed: Number,
    pub max_acceleration: Number,
    pub rule: SteeringRule,
    pub prediction: Prediction,
    pub radius: Number,
    pub slow_radius: Number,
    pub time_to_target: Number,
    pub inside_radius: InsideRadius,
}

/// How dynamic seek, flee, pursue and evade accelerate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SteeringRule {
    /// Along the line to the target, as strongly as is allowed.
    Direct,
    /// By the gap between the wanted velocity and the current one.
    Reynolds,
}

/// The speed at which pursue reckons its time to the target.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prediction {
    MaxSpeed,
    CurrentSpeed { max_prediction: Number },
}

/// What dynamic arrive does once it has arrived.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InsideRadius {
    /// The output is zero.
    Coast,
    /// The wanted velocity is zero.
    Brake,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            max_speed: Number::ZERO,
            max_acceleration: Number::ZERO,
            rule: SteeringRule::Direct,
            prediction: Prediction::MaxSpeed,
            radius: Number::ZERO,
            slow_radius: Number::ZERO,
            time_to_target: Number::ZERO,
            inside_radius: InsideRadius::Coast,
        }
    }
}

impl Prediction {
    pub fn cap(self) -> Option<Formula> {
        match self {
            Self::MaxSpeed => None,
            Self::CurrentSpeed { max_prediction } => Some(Formula::given("T_max", max_prediction)),
        }
    }
}
