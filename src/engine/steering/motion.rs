//! One time step: from steering to the next position and velocity.

use super::{Behaviour, Limits, Mover, clip, moved};
use crate::engine::math::{Formula, Number, Symbol, Vector};
use crate::engine::working::{Key, Step, Working};

#[derive(Clone, Copy, Debug)]
pub enum Steering {
    Behaviour(Behaviour),
    Acceleration(Vector),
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
    /// Off only to work a trajectory as a student does who forgets the limit.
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
        let position = |velocity: &Formula, why: &str| Step {
            key: position_key.clone(),
            ..Step::new(Symbol::new("p", n), moved(&agent.position, velocity, &dt)).why(why)
        };
        let early = (self.order == Order::PositionFirst).then(|| {
            working.add(position(&agent.velocity, "The agent first moves by its old velocity."))
        });
        let velocity =
            Step { key: velocity_key, ..self.new_velocity(working, n, agent, target, &dt) };
        let velocity = working.add(velocity);
        let position = early.unwrap_or_else(|| {
            working.add(position(&velocity, "The agent moves by its new velocity."))
        });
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
                    return Step::new(symbol, output)
                        .why("The output of a kinematic behaviour is the new velocity.");
                }
                working.add(
                    Step::new(Symbol::new("a", n), output)
                        .why("The output of a dynamic behaviour is an acceleration."),
                )
            }
        };
        let kept = if self.drag == Number::ONE {
            agent.velocity.clone()
        } else {
            Formula::given("drag", self.drag).pow(dt) * &agent.velocity
        };
        let free = Step::new(Symbol::new("v′", n), kept + dt * acceleration);
        let free =
            working.add(free.why("The acceleration acts on the velocity for one time step."));
        let limited = if self.limits_speed {
            clip(&free, &Formula::given("v_max", self.limits.max_speed))
        } else {
            free
        };
        Step::new(symbol, limited).why("A velocity above the top speed is shortened to it.")
    }
}
