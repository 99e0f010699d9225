//! One time step of an agent under any behaviour, intercept and wander included.

use nalgebra::Vector2;

use super::simulation::floats;
use super::{Behaviour, Limits, Motion, Mover, Order, State, Steering, turning, wander};
use crate::base::message::{Message, message};
use crate::engine::math::{Formula, Number};
use crate::engine::working::Working;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Steer(Behaviour),
    Intercept,
    Wander,
}

impl Mode {
    pub fn all() -> impl Iterator<Item = Self> {
        Behaviour::ALL.map(Self::Steer).into_iter().chain([Self::Intercept, Self::Wander])
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Steer(behaviour) => behaviour.name(),
            Self::Intercept => "intercept",
            Self::Wander => "wander",
        }
    }

    pub fn title(self) -> Message {
        match self {
            Self::Steer(behaviour) => behaviour.title().message(),
            Self::Intercept => message!("mode_intercept"),
            Self::Wander => message!("mode_wander"),
        }
    }

    /// Whether this is a behaviour with an output, and `test` holds of it.
    pub fn steers(self, test: impl Fn(Behaviour) -> bool) -> bool {
        matches!(self, Self::Steer(behaviour) if test(behaviour))
    }

    pub fn accelerates(self) -> bool {
        self.steers(|behaviour| !behaviour.is_kinematic())
    }
}

/// A setting that the mode does not use may be anything.
#[derive(Clone, Copy, Debug)]
pub struct Pilot {
    pub mode: Mode,
    pub limits: Limits,
    pub dt: Number,
    /// In degrees a second.
    pub turn_rate: Number,
    pub epsilon: Number,
    pub seed: u64,
}

/// What a time step comes to, and how.
pub struct Move {
    pub working: Working,
    pub state: State,
    /// From 0 up to 360.
    pub heading_deg: f64,
    /// An acceleration if the mode accelerates, and otherwise the new velocity.
    pub output: Vector2<f64>,
    /// Where pursue and evade expect the target.
    pub predicted: Option<Vector2<f64>>,
    /// Which way intercept turns.
    pub turn: Option<String>,
}

impl Pilot {
    /// The move after `step` earlier ones; `None` if its numbers grow past what a float holds.
    pub fn work(&self, step: u64, agent: &Mover, heading: Number, target: &Mover) -> Option<Move> {
        let mut working = Working::default();
        let (theta, dt) = (Formula::given("θ_0", heading), Formula::given("Δt", self.dt));
        let (new_heading, turn) = match self.mode {
            Mode::Steer(behaviour) => return self.steer(behaviour, agent, heading, target),
            Mode::Intercept => {
                let side =
                    turning::intercept(agent, &theta, target, &Formula::given("ε", self.epsilon));
                let rate = Formula::given("ω", self.turn_rate);
                let turn = working.value(&side).words().map(String::from);
                (turning::turned(&mut working, &theta, &side, &rate, &dt), turn)
            }
            Mode::Wander => {
                (wander::wandered(&mut working, &theta, wander::swerve(self.seed, step)), None)
            }
        };
        let speed = Formula::given("v_max", self.limits.max_speed);
        let next = turning::straight_on(&mut working, &agent.position, &new_heading, &speed, &dt);
        let state = State::worked_out(&working, &next)?;
        let heading_deg = working.value(&new_heading).number()?.to_f64().rem_euclid(360.0);
        Some(Move { working, state, heading_deg, output: state.velocity, predicted: None, turn })
    }

    fn steer(
        &self,
        behaviour: Behaviour,
        agent: &Mover,
        heading: Number,
        target: &Mover,
    ) -> Option<Move> {
        let steering = Steering::Behaviour(behaviour);
        let motion = Motion::new(steering, self.limits, self.dt, Number::ONE, Order::PositionFirst);
        let mut working = Working::default();
        let next = motion.advance(&mut working, 1, agent, target, None);
        let state = State::worked_out(&working, &next)?;
        let aside =
            |name: &str| floats(&working.steps.iter().find(|step| step.symbol.name == name)?.value);
        let output = if behaviour.is_kinematic() { state.velocity } else { aside("a")? };
        let predicted = aside("e").zip(floats(&working.value(&agent.position)));
        Some(Move {
            working,
            state,
            heading_deg: state.heading_deg().unwrap_or(heading.to_f64()),
            output,
            predicted: predicted.map(|(offset, from)| from + offset),
            turn: None,
        })
    }
}
