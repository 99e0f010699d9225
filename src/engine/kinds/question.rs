//! The parts that the questions of several kinds are put together from.

use crate::base::message::{Language, Message, all_of, message};
use crate::engine::document::{Block, Inline, Math, Table, sentence};
use crate::engine::math::{Number, Symbol, Value};
use crate::engine::steering::{Behaviour, Body, InsideRadius, Limits, Prediction, SteeringRule};

pub fn given(value: impl Into<Value>) -> Inline {
    Inline::Math(Math::given(value))
}

/// `v_max = 2`.
pub fn equation(symbol: &'static str, value: Number) -> Math {
    Math::between(Math::symbol(&Symbol::from(symbol)), '=', Math::given(value))
}

pub fn top_speed(speed: Number) -> Message {
    message!("setting_max_speed", value = equation("v_max", speed))
}

pub fn greatest_acceleration(acceleration: Number) -> Message {
    message!("setting_max_acceleration", value = equation("a_max", acceleration))
}

pub fn longest_prediction(prediction: Prediction) -> Option<Message> {
    let Prediction::CurrentSpeed { max_prediction } = prediction else { return None };
    Some(message!("setting_max_prediction", value = equation("T_max", max_prediction)))
}

/// The limits that a behaviour uses.
pub fn settings_of(behaviour: Behaviour, limits: &Limits) -> Vec<Message> {
    let mut used = vec![top_speed(limits.max_speed)];
    if !behaviour.is_kinematic() {
        used.push(greatest_acceleration(limits.max_acceleration));
    }
    if behaviour.predicts() {
        used.extend(longest_prediction(limits.prediction));
    }
    if behaviour.arrives() {
        let time = equation("τ", limits.time_to_target);
        used.push(message!("setting_radius", value = equation("r", limits.radius)));
        used.push(message!("setting_time_to_target", value = time));
    }
    if behaviour == Behaviour::ArriveDynamic {
        used.push(message!("setting_slow_radius", value = equation("R", limits.slow_radius)));
    }
    used
}

/// What the agent does, and then a sentence with its settings if it has any.
pub fn situation(what: &Message, settings: Vec<Message>, language: Language) -> Block {
    let mut words = sentence(what, language);
    if !settings.is_empty() {
        words.push(Inline::text(" "));
        words.extend(sentence(&message!("settings", settings = all_of(settings)), language));
    }
    Block::Paragraph(words)
}

/// Where each body is and how it moves. Velocities of zero are left out unless one is `used`.
pub fn bodies(heading: &Message, bodies: &[&Body], used: bool, language: Language) -> Block {
    let with_velocities = used || bodies.iter().any(|body| body.is_moving());
    let mut titles = vec![heading.worded(language), message!("key_position").worded(language)];
    if with_velocities {
        titles.push(message!("key_velocity").worded(language));
    }
    let mut table = Table::new(titles);
    for body in bodies {
        let mut cells = vec![Inline::text(&body.name), given(body.position)];
        if with_velocities {
            cells.push(given(body.velocity));
        }
        table.row(cells);
    }
    Block::Table(table)
}

pub fn steering_convention(rule: SteeringRule) -> Message {
    let [a_max, v_max] = ["a_max", "v_max"].map(|name| Math::symbol(&name.into()));
    match rule {
        SteeringRule::Direct => message!("convention_direct", a_max = a_max),
        SteeringRule::Reynolds => message!("convention_reynolds", a_max = a_max, v_max = v_max),
    }
}

pub fn prediction_convention(prediction: Prediction) -> Message {
    match prediction {
        Prediction::MaxSpeed => message!("convention_at_max_speed"),
        Prediction::CurrentSpeed { .. } => message!("convention_at_current_speed"),
    }
}

pub fn arrive_rule(behaviour: Behaviour) -> Message {
    match behaviour.is_kinematic() {
        true => message!("convention_arrive_kinematic"),
        false => message!("convention_arrive_dynamic"),
    }
}

/// Kinematic arrive stops inside the radius under either rule.
pub fn arrival_convention(behaviour: Behaviour, limits: &Limits) -> Message {
    if limits.inside_radius == InsideRadius::Brake && !behaviour.is_kinematic() {
        message!("convention_brake")
    } else {
        message!("convention_coast")
    }
}
