//! The values that sheets are made of, each with the rule that it must meet.

use crate::base::diagnostic::excerpt;
use crate::base::toml_tree::{Field, Fields, Item};
use crate::engine::math::typed::{self, Unreadable};
use crate::engine::math::{Number, Vector, vector};
use crate::engine::steering::{Behaviour, Body, Limits, Order, Prediction};
use crate::engine::working::Idea;

/// The most boids, ticks or steps in a task.
pub const MOST: usize = 1000;

pub fn number(field: Field<'_>) -> Option<Number> {
    let (Item::Number(text) | Item::Text(text)) = &field.node.item else {
        return field.expected("a number", "2, 0.5 or \"1/3\"");
    };
    typed::read_strictly(text).map_or_else(
        |Unreadable { why, .. }| {
            let message = format!("`{}` cannot be `{}`: {why}", field.name, excerpt(text));
            field.refuse(message, "write a number such as 2, 0.5, \"1/3\" or \"sqrt(2)\"")
        },
        Some,
    )
}

fn number_that(field: Field<'_>, rule: &str, holds: impl Fn(Number) -> bool) -> Option<Number> {
    let number = number(field)?;
    if holds(number) {
        return Some(number);
    }
    field
        .refuse(format!("`{}` cannot be {}", field.name, number.decimal(6)), format!("give {rule}"))
}

pub fn positive(field: Field<'_>) -> Option<Number> {
    number_that(field, "a number greater than 0", |number| number > Number::ZERO)
}

pub fn not_negative(field: Field<'_>) -> Option<Number> {
    number_that(field, "a number that is not negative", |number| number >= Number::ZERO)
}

pub fn between(field: Field<'_>, least: i64, most: i64) -> Option<Number> {
    number_that(field, &format!("a number from {least} to {most}"), |n| {
        n >= least.into() && n <= most.into()
    })
}

pub fn count(field: Field<'_>) -> Option<usize> {
    let whole = |number: Number| number.whole().filter(|&n| (1..=MOST as i64).contains(&n));
    let number = number_that(field, "a whole number from 1 to 1,000, the limit", |number| {
        whole(number).is_some()
    })?;
    whole(number).map(|n| n as usize)
}

/// A list of at most [`MOST`] items.
pub fn limited_list<'a, T>(
    field: Field<'a>,
    read: impl FnMut(Field<'a>) -> Option<T>,
) -> Option<Vec<T>> {
    match field.items()?.len() {
        0..=MOST => field.list(read),
        count => field.refuse(
            format!("`{}` has {count} entries, and the limit is 1,000", field.name),
            "remove some",
        ),
    }
}

pub fn point(field: Field<'_>) -> Option<Vector> {
    if !matches!(field.node.item, Item::List(_)) {
        return field.expected("a vector", "[3, -4]");
    }
    match field.list(number)?[..] {
        [x, y] => Some(vector(x, y)),
        ref other => field.refuse(
            format!("`{}` must have two components, but has {}", field.name, other.len()),
            "write it as [x, y], with decimal points",
        ),
    }
}

/// A body, and its heading if it has one.
fn body_in(fields: &Fields<'_>, default_name: &'static str) -> Option<(Body, Option<Number>)> {
    let name = fields.or("name", default_name, Field::words);
    let position = fields.required("position", "[5, 6]").and_then(point);
    let velocity = fields.or("velocity", Vector::zeros(), point);
    let heading = fields.maybe("heading_deg", number);
    Some((Body { name: name?.into(), position: position?, velocity: velocity? }, heading?))
}

pub fn body(field: Field<'_>, default_name: &'static str) -> Option<Body> {
    field.table(|fields| body_in(fields, default_name)).map(|(body, _)| body)
}

pub fn agent(fields: &Fields<'_>) -> Option<Body> {
    body(fields.required("agent", "{ position = [5, 6] }")?, "A")
}

pub fn target(fields: &Fields<'_>) -> Option<Body> {
    body(fields.required("target", "{ position = [8, 2] }")?, "B")
}

pub fn agent_with_heading(fields: &Fields<'_>) -> Option<(Body, Number)> {
    fields.required("agent", "{ position = [0, 0], heading_deg = 30 }")?.table(|agent| {
        agent.required("heading_deg", "30");
        body_in(agent, "A").and_then(|(body, heading)| Some((body, heading?)))
    })
}

pub fn max_speed(fields: &Fields<'_>) -> Option<Number> {
    fields.required("max_speed", "2").and_then(positive)
}

pub fn max_acceleration(fields: &Fields<'_>) -> Option<Number> {
    fields.required("max_acceleration", "0.5").and_then(not_negative)
}

pub fn prediction(fields: &Fields<'_>) -> Option<Prediction> {
    let by =
        fields.or("prediction", "max_speed", |field| field.one_of(&["max_speed", "current_speed"]));
    let cap = fields.maybe("max_prediction", not_negative);
    if by? == "max_speed" {
        return cap.map(|_| Prediction::MaxSpeed);
    }
    fields.required("max_prediction", "2")?;
    Some(Prediction::CurrentSpeed { max_prediction: cap?? })
}

/// Requires the limits that these behaviours use, and checks any others that are given.
pub fn limits(fields: &Fields<'_>, behaviours: &[Behaviour]) -> Option<Limits> {
    let limit =
        |name, example, read: fn(Field<'_>) -> Option<Number>, used_by: fn(Behaviour) -> bool| {
            match behaviours.iter().copied().any(used_by) {
                true => fields.required(name, example).and_then(read),
                false => fields.or(name, Number::ZERO, read),
            }
        };
    let max_speed = max_speed(fields);
    let max_acceleration = limit("max_acceleration", "0.5", not_negative, |b| !b.is_kinematic());
    let radius = limit("radius", "0.5", not_negative, Behaviour::arrives);
    let time_to_target = limit("time_to_target", "1", positive, Behaviour::arrives);
    let slow_radius = limit("slow_radius", "5", positive, |b| b == Behaviour::ArriveDynamic);
    let prediction = prediction(fields);
    Some(Limits {
        max_speed: max_speed?,
        max_acceleration: max_acceleration?,
        prediction: prediction?,
        radius: radius?,
        slow_radius: slow_radius?,
        time_to_target: time_to_target?,
    })
}

pub fn behaviour(field: Field<'_>) -> Option<Behaviour> {
    let name = field.one_of(&Behaviour::ALL.map(Behaviour::name))?;
    Behaviour::ALL.into_iter().find(|behaviour| behaviour.name() == name)
}

pub fn order(fields: &Fields<'_>) -> Option<Order> {
    let name = fields.or("order", "position_first", |field| {
        field.one_of(&["position_first", "velocity_first"])
    })?;
    Some(if name == "position_first" { Order::PositionFirst } else { Order::VelocityFirst })
}

pub fn idea(fields: &Fields<'_>) -> Option<Idea> {
    let says = fields.required("says", "\"predicts the target's position\"").and_then(Field::words);
    let phrases =
        fields.required("phrases", "[\"predict\", \"future position\"]").and_then(|field| {
            let phrases = field.list(|phrase| phrase.words().map(String::from))?;
            if phrases.is_empty() {
                field.refuse("`phrases` is empty", "list words that express the idea")
            } else {
                Some(phrases)
            }
        });
    let weight = fields.or("weight", Number::ONE, not_negative);
    Some(Idea { says: says?.into(), phrases: phrases?, weight: weight? })
}
