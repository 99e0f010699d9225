//! The givens that several kinds take.

use super::given::{Flag, Given};
use super::read;
use crate::base::toml_tree::{Field, Fields};
use crate::engine::math::{Number, Vector};
use crate::engine::steering::{
    Behaviour, Body, InsideRadius, Limits, Order, Prediction, SteeringRule,
};

const AGENT_FLAGS: &[Flag] = &[
    Flag::new("X,Y", "the agent's position").filling(&[("position", 2)]),
    Flag::new("X,Y", "the agent's velocity [default: 0,0]")
        .named("agent-velocity")
        .alias("velocity")
        .filling(&[("velocity", 2)]),
    Flag::new("DEGREES", "the agent's heading, counter-clockwise from +x")
        .named("heading")
        .alias("heading-deg")
        .filling(&[("heading_deg", 1)]),
];

pub const AGENT: Given<Body> =
    Given::new("agent", "{ position = [5, 6] }", |field| body(field, "A"), AGENT_FLAGS);

/// The agent of a kind in which it matters where it faces.
pub const FACING_AGENT: Given<(Body, Option<Number>)> = Given::new(
    "agent",
    "{ position = [0, 0], heading_deg = 30 }",
    |field| field.table(|fields| body_in(fields, "A")),
    AGENT_FLAGS,
);

pub const TARGET: Given<Body> = Given::new(
    "target",
    "{ position = [8, 2] }",
    |field| body(field, "B"),
    &[
        Flag::new("X,Y", "the target's position").filling(&[("position", 2)]),
        Flag::new("X,Y", "the target's velocity [default: 0,0]")
            .named("target-velocity")
            .filling(&[("velocity", 2)]),
    ],
);

pub const MAX_SPEED: Given<Number> =
    Given::new("max_speed", "2", read::positive, &[Flag::new("N", "the agent's top speed")]);

pub const MAX_ACCELERATION: Given<Number> = Given::new(
    "max_acceleration",
    "0.5",
    read::not_negative,
    &[Flag::new("N", "the agent's greatest acceleration")],
);

pub const STEERING: Given<SteeringRule> = Given::new(
    "steering",
    "\"reynolds\"",
    |field| {
        read::choice(
            field,
            &[("direct", SteeringRule::Direct), ("reynolds", SteeringRule::Reynolds)],
        )
    },
    &[Flag::new("RULE", "direct or reynolds [default: direct]")],
);

/// Whether it is `current_speed`.
pub const PREDICTION: Given<bool> = Given::new(
    "prediction",
    "\"current_speed\"",
    |field| read::choice(field, &[("max_speed", false), ("current_speed", true)]),
    &[Flag::new("SPEED", "max_speed or current_speed [default: max_speed]")],
);

pub const MAX_PREDICTION: Given<Number> = Given::new(
    "max_prediction",
    "2",
    read::not_negative,
    &[Flag::new("N", "the longest prediction at current_speed")],
);

pub const RADIUS: Given<Number> = Given::new(
    "radius",
    "0.5",
    read::not_negative,
    &[Flag::new("N", "the radius within which the agent has arrived")],
);

pub const SLOW_RADIUS: Given<Number> = Given::new(
    "slow_radius",
    "5",
    read::positive,
    &[Flag::new("N", "the radius within which dynamic arrive slows down")],
);

pub const TIME_TO_TARGET: Given<Number> = Given::new(
    "time_to_target",
    "1",
    read::positive,
    &[Flag::new("N", "the time in which arrive is to close the gap")],
);

pub const INSIDE_RADIUS: Given<InsideRadius> = Given::new(
    "inside_radius",
    "\"brake\"",
    |field| read::choice(field, &[("coast", InsideRadius::Coast), ("brake", InsideRadius::Brake)]),
    &[Flag::new("RULE", "coast or brake [default: coast]")],
);

pub const DRAG: Given<Number> = Given::new(
    "drag",
    "0.5",
    read::not_negative,
    &[Flag::new("N", "the share of velocity kept over a unit of time [default: 1]")],
);

pub const ORDER: Given<Order> = Given::new(
    "order",
    "\"velocity_first\"",
    |field| {
        let orders =
            [("position_first", Order::PositionFirst), ("velocity_first", Order::VelocityFirst)];
        read::choice(field, &orders)
    },
    &[Flag::new("ORDER", "position_first or velocity_first [default: position_first]")],
);

/// A body, and its heading if it has one.
fn body_in(fields: &Fields<'_>, default_name: &'static str) -> Option<(Body, Option<Number>)> {
    let name = fields.or("name", default_name, Field::words);
    let position = fields.required("position", "[5, 6]").and_then(read::point);
    let velocity = fields.or("velocity", Vector::zeros(), read::point);
    let heading = fields.maybe("heading_deg", read::angle);
    Some((Body { name: name?.into(), position: position?, velocity: velocity? }, heading?))
}

pub fn body(field: Field<'_>, default_name: &'static str) -> Option<Body> {
    field.table(|fields| body_in(fields, default_name)).map(|(body, _)| body)
}

/// The agent and its heading, which may be left out unless it is `used`.
pub fn facing_agent(fields: &Fields<'_>, used: bool) -> Option<(Body, Option<Number>)> {
    if !used {
        return FACING_AGENT.required(fields);
    }
    FACING_AGENT.declared.field(fields)?.table(|agent| {
        let heading = agent.required("heading_deg", "30");
        body_in(agent, "A").filter(|_| heading.is_some())
    })
}

pub fn behaviour(field: Field<'_>) -> Option<Behaviour> {
    read::choice(field, &Behaviour::ALL.map(|behaviour| (behaviour.name(), behaviour)))
}

/// The longest prediction may be left out unless a prediction is `made`.
pub fn prediction(fields: &Fields<'_>, made: bool) -> Option<Prediction> {
    let at_current_speed = PREDICTION.or(false, fields);
    let cap = MAX_PREDICTION.required_if(made && at_current_speed == Some(true), fields);
    Some(match (at_current_speed?, cap?) {
        (true, Some(max_prediction)) => Prediction::CurrentSpeed { max_prediction },
        _ => Prediction::MaxSpeed,
    })
}

/// Requires the limits that these behaviours use, and checks any others that are given.
pub fn limits(fields: &Fields<'_>, behaviours: &[Behaviour]) -> Option<Limits> {
    let any = |uses: fn(Behaviour) -> bool| behaviours.iter().copied().any(uses);
    let limit = |given: Given<Number>, used: bool| {
        given.required_if(used, fields).map(|limit| limit.unwrap_or(Number::ZERO))
    };
    let max_speed = limit(MAX_SPEED, !behaviours.is_empty());
    let max_acceleration = limit(MAX_ACCELERATION, any(|each| !each.is_kinematic()));
    let radius = limit(RADIUS, any(Behaviour::arrives));
    let time_to_target = limit(TIME_TO_TARGET, any(Behaviour::arrives));
    let slow_radius = limit(SLOW_RADIUS, behaviours.contains(&Behaviour::ArriveDynamic));
    let prediction = prediction(fields, any(Behaviour::predicts));
    let inside_radius = INSIDE_RADIUS.or(InsideRadius::Coast, fields);
    Some(Limits {
        max_speed: max_speed?,
        max_acceleration: max_acceleration?,
        rule: SteeringRule::Direct,
        prediction: prediction?,
        radius: radius?,
        slow_radius: slow_radius?,
        time_to_target: time_to_target?,
        inside_radius: inside_radius?,
    })
}

/// The limits of a simulation, in which `steering` counts too.
pub fn limits_and_rule(fields: &Fields<'_>, behaviours: &[Behaviour]) -> Option<Limits> {
    let (limits, rule) = (limits(fields, behaviours), STEERING.or(SteeringRule::Direct, fields));
    Some(Limits { rule: rule?, ..limits? })
}
