//! Seek that slows down, and stops inside a radius.

use super::dice::{self, Dice};
use super::shared::{self, DIFFERENCE, DISTANCE, REVERSED, output_key};
use super::{Givens, Kind, read};
use crate::base::message::phrase;
use crate::engine::document::{Block, Element, Figure, Pen};
use crate::engine::math::{Formula, Number, length, xy};
use crate::engine::steering::{self, Behaviour, Body, Limits};
use crate::engine::working::{Key, Misconception, Step, Working};

const KINEMATIC: Key = output_key(Behaviour::ArriveKinematic);
const DYNAMIC: Key = output_key(Behaviour::ArriveDynamic);

const RADIUS_IGNORED: Misconception =
    Misconception::new("radius_ignored", phrase!("arrive_mistake_radius_ignored"));
const NO_SLOWING: Misconception =
    Misconception::new("no_slowing", phrase!("arrive_mistake_no_slowing"));
const NO_LIMIT: Misconception = Misconception::new("no_limit", phrase!("arrive_mistake_no_limit"));
const VELOCITY_IGNORED: Misconception =
    Misconception::new("velocity_ignored", phrase!("arrive_mistake_velocity_ignored"))
        .about(&["arrive_dynamic"]);

pub const KIND: Kind = Kind {
    name: "arrive",
    title: "Arrive",
    keys: &[DIFFERENCE, DISTANCE, KINEMATIC, DYNAMIC],
    read: |fields| {
        let (agent, target) = (read::agent(fields), read::target(fields));
        // One of these without the other is a given that goes unused.
        let dynamic =
            ["slow_radius", "max_acceleration"].iter().all(|name| fields.optional(name).is_some());
        let behaviour = if dynamic { Behaviour::ArriveDynamic } else { Behaviour::ArriveKinematic };
        let limits = read::limits(fields, &[behaviour]);
        Some(Box::new(Arrive { agent: agent?, target: target?, limits: limits?, dynamic }))
    },
};

struct Arrive {
    agent: Body,
    target: Body,
    limits: Limits,
    dynamic: bool,
}

impl Arrive {
    fn distance(&self) -> Number {
        length(&(self.target.position - self.agent.position))
    }
}

impl Givens for Arrive {
    fn work(&self, misconception: Option<Misconception>) -> Working {
        let Self { agent, target, limits, .. } = self;
        let max_speed = Formula::given("v_max", limits.max_speed);
        let time = Formula::given("t_target", limits.time_to_target);
        let radius = Formula::given(
            "r",
            if misconception == Some(RADIUS_IGNORED) { Number::ZERO } else { limits.radius },
        );
        let mut w = Working::default();

        let d =
            w.add(shared::difference(agent, target, shared::offset(agent, target, misconception)));
        let distance = w.add(shared::distance(&d));
        let output = |wanted: &Formula, limit: &Formula| {
            let limited = if misconception == Some(NO_LIMIT) {
                wanted.clone()
            } else {
                steering::clip(wanted, limit)
            };
            steering::until_arrived(limited, &distance, &radius)
        };

        let wanted = if misconception == Some(NO_SLOWING) {
            steering::seek(&d, &max_speed)
        } else {
            &d / &time
        };
        let wanted = w.add(
            Step::new("w", wanted)
                .why("This velocity would cover the difference in exactly the time to target."),
        );
        w.add(Step::new("arrive_kin", output(&wanted, &max_speed)).key(KINEMATIC)
            .why("Inside the arrival radius the output is zero. Outside it is w, shortened to the top speed if it is longer.")
            .remark_if(self.distance() == limits.radius, format!("{} is exactly on the radius. The comparison is strict, so it has not arrived yet.", agent.name)));
        if !self.dynamic {
            return w;
        }

        let slowed = steering::arrival_speed(
            &distance,
            &max_speed,
            &Formula::given("r_slow", limits.slow_radius),
        );
        let speed = w.add(Step::new("s", if misconception == Some(NO_SLOWING) { max_speed } else { slowed })
            .why("The wanted speed is the top speed, scaled down by the distance inside the slow radius."));
        let velocity = w.add(
            Step::new("u", steering::seek(&d, &speed))
                .why("The wanted velocity has that speed and points at the target."),
        );
        let change = if misconception == Some(VELOCITY_IGNORED) {
            velocity
        } else {
            velocity - agent.mover().velocity
        };
        let wanted = w.add(Step::new("a", change / time).why(
            "This acceleration would turn the current velocity into it in the time to target.",
        ));
        w.add(Step::new("arrive_dyn", output(&wanted, &Formula::given("a_max", limits.max_acceleration))).key(DYNAMIC)
            .why("Inside the arrival radius the output is zero. Outside it is a, shortened to the greatest acceleration if it is longer."));
        w
    }

    fn question(&self) -> Vec<Block> {
        let behaviour =
            if self.dynamic { Behaviour::ArriveDynamic } else { Behaviour::ArriveKinematic };
        let lead = format!("{} is to arrive at {}. It has", self.agent.name, self.target.name);
        vec![
            shared::settings(lead, &shared::limits_of(behaviour, &self.limits)),
            shared::bodies("Object", [&self.agent, &self.target]),
        ]
    }

    fn conventions(&self) -> Vec<String> {
        vec![ARRIVAL_RULE.into()]
    }

    fn misconceptions(&self) -> Vec<Misconception> {
        let (distance, limits) = (self.distance(), &self.limits);
        let under_way = distance >= limits.radius;
        let slows = distance / limits.time_to_target < limits.max_speed
            || (self.dynamic && distance < limits.slow_radius);
        let (right, unlimited) = (self.work(None), self.work(Some(NO_LIMIT)));
        shared::applying([
            (REVERSED, under_way),
            (RADIUS_IGNORED, !under_way),
            (NO_SLOWING, under_way && slows),
            (NO_LIMIT, [KINEMATIC, DYNAMIC].iter().any(|key| right.get(key) != unlimited.get(key))),
            (VELOCITY_IGNORED, under_way && self.dynamic && self.agent.is_moving()),
        ])
    }

    fn figures(&self, solution: Option<&Working>) -> Vec<Figure> {
        let Self { agent, target, limits, .. } = self;
        let circle = |radius: Number, label: &str, pen| Element::Sector {
            centre: xy(&target.position),
            radius: radius.to_f64(),
            heading_deg: 0.0,
            half_angle_deg: 180.0,
            label: label.into(),
            pen,
        };
        let mut elements = shared::body_elements(agent, Pen::Agent);
        elements.extend([
            Element::point(xy(&target.position), &target.name, Pen::Target),
            circle(limits.radius, "arrival radius", Pen::Target),
        ]);
        elements
            .extend(self.dynamic.then(|| circle(limits.slow_radius, "slow radius", Pen::Guide)));
        let alt = format!(
            "{} {} is at {}, with the radii drawn around it.",
            shared::whereabouts(agent),
            target.name,
            shared::said(target.position)
        );
        let overview =
            Figure::plane(format!("{} arrives at {}", agent.name, target.name), alt, elements);
        let keys = [(KINEMATIC, Pen::Result), (DYNAMIC, Pen::Opposite)];
        let outputs = solution.map(|solution| {
            shared::close_up(solution, agent, &keys[..1 + usize::from(self.dynamic)])
        });
        [overview].into_iter().chain(outputs).collect()
    }

    fn draw(&self, dice: &mut Dice) -> Option<String> {
        let (at, along, far) = (dice.point(9), dice.turned([3, 4]), dice.between(1, 3));
        let target = dice::plus(at, along.map(|part| part * far));
        let (time, radius) = (dice.pick(&["0.5", "1", "2", "4"]), dice.between(1, 3));
        let common = format!(
            "target = {{ position = {target:?} }}\nradius = {radius}\ntime_to_target = {time}"
        );
        if !self.dynamic {
            return Some(format!(
                "agent = {{ position = {at:?} }}\n{common}\nmax_speed = {}",
                dice.between(2, 8)
            ));
        }
        // Either way the wanted speed is 5, and its gap to the current velocity has a whole length.
        let (max_speed, slow_radius) = dice.pick(&[(10, far * 10), (15, far * 15), (5, 4)]);
        let gap = dice.pick(&[[3, 4], [3, 4], [0, 2], [0, 3], [0, 4]]);
        let agent = dice::body(at, dice::plus(along, dice.turned(gap)));
        Some(format!(
            "agent = {agent}\n{common}\nmax_speed = {max_speed}\nmax_acceleration = {}\nslow_radius = {slow_radius}",
            dice.between(1, 6)
        ))
    }
}

pub const ARRIVAL_RULE: &str = "The agent has arrived, and its output is zero, when the distance is less than the arrival radius.";
