//! An agent's position and velocity over several time steps.

use super::arrive::ARRIVAL_RULE;
use super::dice::{self, Dice};
use super::pursue_evade::prediction_rule;
use super::shared::{self, said};
use super::{Givens, Kind, read};
use crate::base::message::phrase;
use crate::engine::document::{Block, Element, Figure, Pen};
use crate::engine::math::{Formula, Number, Symbol, Value, Vector, length, xy};
use crate::engine::steering::{self, Body, Motion, Mover, Order, Steering};
use crate::engine::working::Row;
use crate::engine::working::{Key, Misconception, Shape, Step, Tolerance, Working};

const POSITION: Key =
    Key::scored("position", phrase!("key_position"), Shape::Vector).position().per(Row::Step);
const VELOCITY: Key =
    Key::scored("velocity", phrase!("key_velocity"), Shape::Vector).per(Row::Step);

const OTHER_ORDER: Misconception =
    Misconception::new("other_order", phrase!("trajectory_mistake_other_order"));
const NO_SPEED_LIMIT: Misconception =
    Misconception::new("no_speed_limit", phrase!("trajectory_mistake_no_speed_limit"));

pub const KIND: Kind = Kind {
    name: "trajectory",
    title: "Trajectory",
    keys: &[POSITION, VELOCITY],
    read: |fields| {
        let steering = match (fields.optional("behaviour"), fields.optional("acceleration")) {
            (Some(behaviour), None) => read::behaviour(behaviour).map(Steering::Behaviour),
            (None, Some(constant)) => read::point(constant).map(Steering::Acceleration),
            _ => fields.table.refuse(
                "a trajectory needs either a `behaviour` or a constant `acceleration`",
                "give one of them, such as behaviour = \"seek_dynamic\" or acceleration = [0, -1]",
            ),
        };
        let (behaviours, target) = match steering {
            Some(Steering::Behaviour(behaviour)) => {
                (vec![behaviour], read::target(fields).map(Some))
            }
            _ => (Vec::new(), fields.maybe("target", |field| read::body(field, "B")).map(|_| None)),
        };
        let (agent, limits, order) =
            (read::agent(fields), read::limits(fields, &behaviours), read::order(fields));
        let dt = fields.required("dt", "0.5").and_then(read::positive);
        let steps = fields.required("steps", "3").and_then(read::count);
        let drag = fields.or("drag", Number::ONE, read::not_negative);
        let motion = Motion::new(steering?, limits?, dt?, drag?, order?);
        Some(Box::new(Trajectory { agent: agent?, target: target?, motion, steps: steps? }))
    },
};

struct Trajectory {
    agent: Body,
    /// Absent under a constant acceleration.
    target: Option<Body>,
    motion: Motion,
    steps: usize,
}

impl Trajectory {
    fn all(solution: &Working, key: &Key) -> Vec<Vector> {
        solution
            .keyed()
            .filter(|(_, other, _)| other.stem() == key.name)
            .filter_map(|(_, _, step)| step.value.vector())
            .collect()
    }

    fn path(&self, solution: &Working) -> Vec<Vector> {
        [vec![self.agent.position], Self::all(solution, &POSITION)].concat()
    }
}

impl Givens for Trajectory {
    fn work(&self, misconception: Option<Misconception>) -> Working {
        let mut motion = self.motion;
        motion.limits_speed = misconception != Some(NO_SPEED_LIMIT);
        if misconception == Some(OTHER_ORDER) {
            motion.order = if motion.order == Order::PositionFirst {
                Order::VelocityFirst
            } else {
                Order::PositionFirst
            };
        }
        let start = self.target.as_ref().unwrap_or(&self.agent).mover();
        let mut agent = Mover {
            position: Formula::given("p_0", self.agent.position),
            velocity: Formula::given("v_0", self.agent.velocity),
        };
        let mut w = Working::default();
        for n in 1..=self.steps {
            let first_of_step = w.steps.len();
            let mut target = start.clone();
            if let Some(body) = self.target.as_ref().filter(|body| n > 1 && body.is_moving()) {
                let elapsed = Formula::given("t", motion.dt * Number::from(n as i64 - 1));
                let position = steering::moved(&start.position, &start.velocity, &elapsed);
                target.position = w.add(
                    Step::new(Symbol::new(&body.name, n - 1), position)
                        .why("The target has moved on at its own velocity."),
                );
            }
            agent = motion.advance(
                &mut w,
                n,
                &agent,
                &target,
                Some([POSITION.numbered(n), VELOCITY.numbered(n)]),
            );
            w.steps[first_of_step..].iter_mut().for_each(|step| step.folded = n > 1);
        }
        w
    }

    fn question(&self) -> Vec<Block> {
        let Self { agent, motion, .. } = self;
        let (how, mut settings) = match (motion.steering, &self.target) {
            (Steering::Behaviour(behaviour), Some(target)) => (
                format!(
                    "{} with {} as its target",
                    behaviour.title().message().english().to_lowercase(),
                    target.name
                ),
                shared::limits_of(behaviour, &motion.limits),
            ),
            (Steering::Acceleration(constant), _) => (
                format!("the constant acceleration a = {}", said(constant)),
                vec![("top speed", "v_max", motion.limits.max_speed)],
            ),
            (Steering::Behaviour(_), None) => return Vec::new(),
        };
        settings.push(("time step", "Δt", motion.dt));
        let lead = format!("{} moves under {how}. It has", agent.name);
        vec![
            shared::settings(lead, &settings),
            shared::bodies("At the start", [agent].into_iter().chain(&self.target)),
        ]
    }

    fn conventions(&self) -> Vec<String> {
        let motion = &self.motion;
        let kept = if motion.drag == Number::ONE {
            String::new()
        } else {
            format!(" times drag^Δt, with drag = {},", said(motion.drag))
        };
        let by = if motion.order == Order::PositionFirst { "old" } else { "new" };
        let mut rules = vec![match motion.is_kinematic() {
            true => {
                "In each step the output is the new velocity, and the agent moves by it.".into()
            }
            false => format!(
                "In each step the agent moves by its {by} velocity. The new velocity is the old one{kept} plus acceleration · Δt, shortened to the top speed."
            ),
        }];
        if let Steering::Behaviour(behaviour) = motion.steering {
            rules.push(
                "Steering comes from the state before the step. The target keeps its velocity."
                    .into(),
            );
            rules.extend(
                behaviour.predicts().then(|| prediction_rule(motion.limits.prediction).into()),
            );
            rules.extend(behaviour.arrives().then(|| ARRIVAL_RULE.into()));
        }
        rules
    }

    fn misconceptions(&self) -> Vec<Misconception> {
        let too_fast = || {
            Self::all(&self.work(Some(NO_SPEED_LIMIT)), &VELOCITY)
                .iter()
                .any(|velocity| length(velocity) > self.motion.limits.max_speed)
        };
        shared::applying([
            (OTHER_ORDER, true),
            (NO_SPEED_LIMIT, !self.motion.is_kinematic() && too_fast()),
        ])
    }

    fn figures(&self, solution: Option<&Working>) -> Vec<Figure> {
        let mut elements = shared::body_elements(&self.agent, Pen::Agent);
        elements.extend(
            self.target.iter().flat_map(|target| shared::body_elements(target, Pen::Target)),
        );
        let alt = [&self.agent]
            .into_iter()
            .chain(&self.target)
            .map(shared::whereabouts)
            .collect::<Vec<_>>()
            .join(" ");
        let Some(path) = solution.map(|solution| self.path(solution)) else {
            return vec![Figure::plane("At the start", alt, elements)];
        };
        let end = path[path.len() - 1];
        elements.retain(|mark| matches!(mark, Element::Point { .. }));
        elements.push(Element::Path {
            points: path.iter().map(xy).collect(),
            dots: self.steps <= 50,
            label: String::new(),
            pen: Pen::Agent,
        });
        elements.push(Element::point(xy(&end), format!("step {}", self.steps), Pen::Result));
        if let Some(target) = self.target.as_ref().filter(|target| target.is_moving()) {
            let at = |n: usize| {
                xy(&(target.position + target.velocity * (self.motion.dt * Number::from(n as i64))))
            };
            elements.push(Element::Path {
                points: (0..=self.steps).map(at).collect(),
                dots: self.steps <= 50,
                label: String::new(),
                pen: Pen::Target,
            });
        }
        let alt = format!(
            "{alt} The path of {} ends at {}.",
            self.agent.name,
            shared::rounded(&end.into())
        );
        vec![Figure::plane(format!("The path of {}", self.agent.name), alt, elements)]
    }

    fn draw(&self, dice: &mut Dice) -> Option<String> {
        let at = dice.point(9);
        let agent = dice::body(
            at,
            dice.velocity(self.motion.limits.max_speed.to_f64().clamp(1.0, 3.0) as i64),
        );
        Some(match &self.target {
            Some(target) => {
                let velocity = if target.is_moving() { dice.velocity(2) } else { [0, 0] };
                format!(
                    "agent = {agent}\ntarget = {}",
                    dice::body(dice::plus(at, dice.whole_offset()), velocity)
                )
            }
            None => format!("agent = {agent}\nacceleration = {:?}", dice.velocity(3)),
        })
    }

    fn weaknesses(&self, solution: &Working, tolerance: &Tolerance) -> Vec<String> {
        let path = self.path(solution);
        let unseen = |pair: &[Vector]| {
            pair[0] != pair[1]
                && tolerance.within(1, &POSITION, &Value::from(pair[1]), &Value::from(pair[0]))
        };
        let small = path.windows(2).position(unseen).map(|at| format!(
            "step {} moves the agent by less than the tolerance, so repeating the position before it would be marked correct", at + 1));
        small.into_iter().collect()
    }
}
