//! One time step: from steering to the next position and velocity.

use super::behaviour::Behaviour;
use super::body::Mover;
use super::limits::Limits;
use super::rules::{clip, moved};
use crate::base::message::{Message, message, phrase};
use crate::engine::math::{Formula, Number, Symbol, Vector};
use crate::engine::working::{Key, Step, Working};

#[derive(Clone, Copy, Debug)]
pub enum Steering {
    Behaviour(Behaviour),
    Acceleration(Vector),
}

impl Steering {
    pub fn behaviour(self) -> Option<Behaviour> {
        if let Self::Behaviour(behaviour) = self { Some(behaviour) } else { None }
    }
}

/// Whether the agent moves by its old velocity or by its new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    PositionFirst,
    VelocityFirst,
}

#[derive(Clone, Copy, Debug)]
pub struct Motion {
    pub steering: Steering,
    pub limits: Limits,
    pub dt: Number,
    /// The share of its velocity that the agent keeps over one unit of time.
    pub drag: Number,
    pub order: Order,
    /// Off where there is no top speed, and to work as a student does who forgets it.
    pub limits_speed: bool,
}

impl Motion {
    /// A kinematic agent moves by its new velocity, whatever `order` says.
    pub fn new(steering: Steering, limits: Limits, dt: Number, drag: Number, order: Order) -> Self {
        let motion = Self { steering, limits, dt, drag, order, limits_speed: true };
        if motion.is_kinematic() { Self { order: Order::VelocityFirst, ..motion } } else { motion }
    }

    pub fn is_kinematic(&self) -> bool {
        matches!(self.steering, Steering::Behaviour(behaviour) if behaviour.is_kinematic())
    }

    /// Adds step `n` to `working`, under the keys for position and velocity if there are any.
    pub fn advance(
        &self,
        working: &mut Working,
        n: usize,
        agent: &Mover,
        target: &Mover,
        keys: Option<[Key; 2]>,
    ) -> Mover {
        let [position_key, velocity_key] = keys.map_or([None, None], |keys| keys.map(Some));
        let dt = Formula::given("Δt", self.dt);
        let position = |velocity: &Formula, why: Message| Step {
            key: position_key.clone(),
            ..Step::new(Symbol::new("p", n), moved(&agent.position, velocity, &dt)).why(why)
        };
        let early = (self.order == Order::PositionFirst)
            .then(|| working.add(position(&agent.velocity, message!("why_old_velocity"))));
        let velocity =
            Step { key: velocity_key, ..self.new_velocity(working, n, agent, target, &dt) };
        let velocity = working.add(velocity);
        let position =
            early.unwrap_or_else(|| working.add(position(&velocity, message!("why_new_velocity"))));
        Mover { position, velocity }
    }

    fn new_velocity(
        &self,
        working: &mut Working,
        n: usize,
        agent: &Mover,
        target: &Mover,
        dt: &Formula,
    ) -> Step {
        let symbol = Symbol::new("v", n);
        let acceleration = match self.steering {
            Steering::Acceleration(constant) => Formula::given("a", constant),
            Steering::Behaviour(behaviour) => {
                let output = behaviour.output(working, n, agent, target, &self.limits);
                if behaviour.is_kinematic() {
                    return Step::new(symbol, output).why(message!("why_output_is_velocity"));
                }
                working.add(
                    Step::new(Symbol::new("a", n), output)
                        .why(message!("why_output_is_acceleration")),
                )
            }
        };
        let kept = if self.drag == Number::ONE {
            agent.velocity.clone()
        } else {
            Formula::given(phrase!("symbol_drag"), self.drag).pow(dt) * &agent.velocity
        };
        let (free, why) = (kept + dt * acceleration, message!("why_accelerated"));
        if !self.limits_speed {
            return Step::new(symbol, free).why(why);
        }
        let free = working.add(Step::new(Symbol::new("v′", n), free).why(why));
        let limited = clip(&free, &Formula::given("v_max", self.limits.max_speed));
        Step::new(symbol, limited).why(message!("why_speed_limited"))
    }
}
