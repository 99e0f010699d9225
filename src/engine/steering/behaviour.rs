//! The behaviours that can drive an agent, each as a few steps that end in its output.

use super::{Mover, arrival_speed, clip, direction, look_ahead, moved, seek, until_arrived};
use crate::base::message::{Phrase, phrase};
use crate::engine::math::{Formula, Number, Symbol};
use crate::engine::working::{Step, Working};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Behaviour {
    SeekKinematic,
    FleeKinematic,
    SeekDynamic,
    FleeDynamic,
    Pursue,
    Evade,
    ArriveKinematic,
    ArriveDynamic,
}

/// The speed at which pursue reckons its time to the target.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prediction {
    MaxSpeed,
    CurrentSpeed { max_prediction: Number },
}

/// A limit that the behaviour does not use may be anything.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub max_speed: Number,
    pub max_acceleration: Number,
    pub prediction: Prediction,
    pub radius: Number,
    pub slow_radius: Number,
    pub time_to_target: Number,
}

impl Prediction {
    pub fn cap(self) -> Option<Formula> {
        match self {
            Self::MaxSpeed => None,
            Self::CurrentSpeed { max_prediction } => Some(Formula::given("T_max", max_prediction)),
        }
    }
}

impl Behaviour {
    pub const ALL: [Self; 8] = [
        Self::SeekKinematic,
        Self::FleeKinematic,
        Self::SeekDynamic,
        Self::FleeDynamic,
        Self::Pursue,
        Self::Evade,
        Self::ArriveKinematic,
        Self::ArriveDynamic,
    ];

    /// The name in a sheet, which is also the key that asks for this output.
    pub const fn name(self) -> &'static str {
        self.names().0
    }

    pub const fn title(self) -> Phrase {
        self.names().1
    }

    const fn names(self) -> (&'static str, Phrase) {
        match self {
            Self::SeekKinematic => ("seek_kinematic", phrase!("key_seek_kinematic")),
            Self::FleeKinematic => ("flee_kinematic", phrase!("key_flee_kinematic")),
            Self::SeekDynamic => ("seek_dynamic", phrase!("key_seek_dynamic")),
            Self::FleeDynamic => ("flee_dynamic", phrase!("key_flee_dynamic")),
            Self::Pursue => ("pursue", phrase!("key_pursue")),
            Self::Evade => ("evade", phrase!("key_evade")),
            Self::ArriveKinematic => ("arrive_kinematic", phrase!("key_arrive_kinematic")),
            Self::ArriveDynamic => ("arrive_dynamic", phrase!("key_arrive_dynamic")),
        }
    }

    /// Whether the output is a velocity, and not an acceleration.
    pub fn is_kinematic(self) -> bool {
        matches!(self, Self::SeekKinematic | Self::FleeKinematic | Self::ArriveKinematic)
    }

    pub fn flees(self) -> bool {
        matches!(self, Self::FleeKinematic | Self::FleeDynamic | Self::Evade)
    }

    pub fn predicts(self) -> bool {
        matches!(self, Self::Pursue | Self::Evade)
    }

    pub fn arrives(self) -> bool {
        matches!(self, Self::ArriveKinematic | Self::ArriveDynamic)
    }

    /// The output's formula. What leads to it is added to `working` as asides of step `n`.
    pub fn output(
        self,
        working: &mut Working,
        n: usize,
        agent: &Mover,
        target: &Mover,
        limits: &Limits,
    ) -> Formula {
        let mut aside = |name: &str, formula: Formula, why: &str| {
            working.add(Step::new(Symbol::new(name, n), formula).why(why))
        };
        let max_speed = Formula::given("v_max", limits.max_speed);
        let limit = if self.is_kinematic() {
            max_speed.clone()
        } else {
            Formula::given("a_max", limits.max_acceleration)
        };
        let mut offset = aside(
            "d",
            &target.position - &agent.position,
            "Steering starts from the offset to the target before the step.",
        );
        let distance = offset.length();
        if self.arrives() {
            let time = Formula::given("t_target", limits.time_to_target);
            let wanted = if self.is_kinematic() {
                aside(
                    "w",
                    &offset / time,
                    "This velocity would cover the offset in the time to target.",
                )
            } else {
                let speed = arrival_speed(
                    &distance,
                    &max_speed,
                    &Formula::given("r_slow", limits.slow_radius),
                );
                let velocity = aside(
                    "u",
                    direction(&offset, &distance) * speed,
                    "The wanted velocity shrinks inside the slow radius.",
                );
                aside(
                    "w",
                    (velocity - &agent.velocity) / time,
                    "This acceleration would reach it in the time to target.",
                )
            };
            return until_arrived(
                clip(&wanted, &limit),
                &distance,
                &Formula::given("r", limits.radius),
            );
        }
        if self.predicts() {
            let cap = limits.prediction.cap();
            let speed = if cap.is_some() { agent.velocity.length() } else { max_speed };
            let time = aside(
                "T",
                look_ahead(&distance, &speed, cap.as_ref()),
                "The agent looks as far ahead as it would take to get there.",
            );
            let predicted = moved(&target.position, &target.velocity, &time);
            offset = aside(
                "e",
                predicted - &agent.position,
                "It steers by the offset to where the target will be by then.",
            );
        }
        if self.flees() { -seek(&offset, &limit) } else { seek(&offset, &limit) }
    }
}
