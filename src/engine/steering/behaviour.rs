//! The behaviours that can drive an agent, each as a few steps that end in its output.

use super::arrive::{Approach, Arrival};
use super::body::Mover;
use super::limits::{Limits, SteeringRule};
use super::pursue::{Forecast, is_behind, lead};
use super::rules::{clip, look_ahead, seek};
use crate::base::message::{Message, Phrase, message, phrase};
use crate::engine::math::{Formula, Symbol};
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

    /// The title as it stands inside a sentence or beside an arrow.
    pub const fn label(self) -> Phrase {
        match self {
            Self::SeekKinematic => phrase!("label_seek_kinematic"),
            Self::FleeKinematic => phrase!("label_flee_kinematic"),
            Self::SeekDynamic => phrase!("label_seek_dynamic"),
            Self::FleeDynamic => phrase!("label_flee_dynamic"),
            Self::Pursue => phrase!("label_pursue"),
            Self::Evade => phrase!("label_evade"),
            Self::ArriveKinematic => phrase!("label_arrive_kinematic"),
            Self::ArriveDynamic => phrase!("label_arrive_dynamic"),
        }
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

    /// Whether the output depends on the [`SteeringRule`].
    pub fn follows_steering_rule(self) -> bool {
        !self.is_kinematic() && !self.arrives()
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
        let mut asides = Asides { working, n };
        let offset = asides.add("d", &target.position - &agent.position, message!("why_offset"));
        if self.arrives() {
            let approach = Approach::new(&offset, &offset.length(), &agent.velocity, *limits);
            let note = |stage, formula| asides.of_arrival(stage, formula);
            return if self.is_kinematic() {
                approach.kinematic(note)
            } else {
                approach.dynamic(note)
            };
        }
        let aim =
            if self.predicts() { asides.lead(agent, target, &offset, limits) } else { offset };
        let along = |length| if self.flees() { -seek(&aim, length) } else { seek(&aim, length) };
        let max_speed = Formula::given("v_max", limits.max_speed);
        let max_acceleration = Formula::given("a_max", limits.max_acceleration);
        if self.is_kinematic() {
            return along(&max_speed);
        }
        if limits.rule == SteeringRule::Direct {
            return along(&max_acceleration);
        }
        let wanted = asides.add("u", along(&max_speed), message!("why_wanted_velocity"));
        let gap = asides.add("Δv", wanted - &agent.velocity, message!("why_velocity_gap"));
        clip(&gap, &max_acceleration)
    }
}

/// Writes down what leads to the output of time step `n`.
struct Asides<'a> {
    working: &'a mut Working,
    n: usize,
}

impl Asides<'_> {
    fn add(&mut self, name: &str, formula: Formula, why: Message) -> Formula {
        self.working.add(Step::new(Symbol::new(name, self.n), formula).why(why))
    }

    fn of_arrival(&mut self, stage: Arrival, formula: Formula) -> Formula {
        match stage {
            Arrival::Covering => self.add("w", formula, message!("why_step_covering")),
            Arrival::Speed => formula,
            Arrival::Velocity => self.add("u", formula, message!("why_step_slowing")),
            Arrival::Acceleration => self.add("w", formula, message!("why_step_reaching")),
        }
    }

    fn lead(
        &mut self,
        agent: &Mover,
        target: &Mover,
        offset: &Formula,
        limits: &Limits,
    ) -> Formula {
        let cap = limits.prediction.cap();
        let speed = match cap {
            Some(_) => agent.velocity.length(),
            None => Formula::given("v_max", limits.max_speed),
        };
        let time = look_ahead(&offset.length(), &speed, cap.as_ref());
        let aim = lead(agent, target, time, |stage, formula| match stage {
            Forecast::Time => self.add("T", formula, message!("why_step_time")),
            Forecast::Position => formula,
            Forecast::Offset => self.add("e", formula, message!("why_step_lead")),
        });
        let vectors = [&aim, offset].map(|formula| self.working.value(formula).vector());
        if let [Some(aim), Some(offset)] = vectors
            && is_behind(&aim, &offset)
            && let Some(step) = self.working.steps.last_mut()
        {
            step.remark = Some(message!("remark_step_behind"));
        }
        aim
    }
}
