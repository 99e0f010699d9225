//! The numbers that can be typed. One table gives the form and the checks on what it sends.

use super::refusal::Refusal;
use crate::base::message::{Phrase, message, phrase};
use crate::engine::document::Math;
use crate::engine::math::Number;
use crate::engine::steering::world::RULES;
use crate::engine::steering::{Behaviour, Mode};

pub struct Field {
    pub name: &'static str,
    pub label: Phrase,
    pub start: f64,
    pub least: f64,
    pub most: f64,
    pub whole: bool,
    pub used_by: fn(Mode) -> bool,
}

impl Field {
    const fn new(name: &'static str, label: Phrase, start: f64, range: [f64; 2]) -> Self {
        Self {
            name,
            label,
            start,
            least: range[0],
            most: range[1],
            whole: false,
            used_by: |_| true,
        }
    }

    const fn only(self, used_by: fn(Mode) -> bool) -> Self {
        Self { used_by, ..self }
    }

    /// `None` is what the page sends for a box that holds no number.
    pub fn check(&self, value: Option<f64>) -> Result<f64, Refusal> {
        let Self { label, least, most, whole, .. } = *self;
        let fits = |value: &f64| (least..=most).contains(value) && (!whole || value.fract() == 0.0);
        value.filter(fits).ok_or_else(|| {
            let [least, most] =
                [least, most].map(|bound| Math::given(Number::approximate(bound).rounded(9)));
            let message = match whole {
                true => message!("explore_whole_number", field = label, least = least, most = most),
                false => message!("explore_number", field = label, least = least, most = most),
            };
            Refusal { message, field: Some(self.name) }
        })
    }
}

/// A run ends before anything gets further than this from the origin, along either axis.
pub const FURTHEST: f64 = 10_000.0;

const PLACE: [f64; 2] = [-FURTHEST, FURTHEST];
const PACE: [f64; 2] = [-1000.0, 1000.0];
const POSITIVE: [f64; 2] = [0.01, 100.0];
const NOT_NEGATIVE: [f64; 2] = [0.0, 100.0];

fn has_velocity(mode: Mode) -> bool {
    mode.steers(|_| true)
}

fn has_target(mode: Mode) -> bool {
    mode != Mode::Wander
}

/// A task on kinematic seek or flee states it too, as Exercise 13 does.
pub fn has_acceleration(mode: Mode) -> bool {
    mode.steers(|behaviour| behaviour != Behaviour::ArriveKinematic)
}

fn arrives(mode: Mode) -> bool {
    mode.steers(Behaviour::arrives)
}

/// The page starts with a target that crosses A's way and can be caught, so that seek curves in
/// behind it while pursue cuts the corner.
pub const AGENT: [Field; 5] = [
    Field::new("agent_x", phrase!("explore_field_agent_x"), 0.0, PLACE),
    Field::new("agent_y", phrase!("explore_field_agent_y"), 0.0, PLACE),
    Field::new("agent_vx", phrase!("explore_field_agent_vx"), 0.0, PACE).only(has_velocity),
    Field::new("agent_vy", phrase!("explore_field_agent_vy"), 2.0, PACE).only(has_velocity),
    Field::new("heading", phrase!("explore_field_heading"), 90.0, [-360.0, 360.0])
        .only(|mode| !has_velocity(mode)),
];

pub const TARGET: [Field; 4] = [
    Field::new("target_x", phrase!("explore_field_target_x"), 12.0, PLACE).only(has_target),
    Field::new("target_y", phrase!("explore_field_target_y"), -5.0, PLACE).only(has_target),
    Field::new("target_vx", phrase!("explore_field_target_vx"), 0.0, PACE).only(has_target),
    Field::new("target_vy", phrase!("explore_field_target_vy"), 2.0, PACE).only(has_target),
];

pub const SEED: Field = Field {
    whole: true,
    ..Field::new("seed", phrase!("explore_field_seed"), 1.0, [0.0, 999_999_999.0])
};

pub const SEPARATION: Field =
    Field::new("separation", phrase!("explore_field_separation"), RULES[0].weight, NOT_NEGATIVE);

pub const SETTINGS: [Field; 9] = [
    Field::new("max_speed", phrase!("explore_field_max_speed"), 3.0, POSITIVE),
    Field::new("max_acceleration", phrase!("explore_field_max_acceleration"), 6.0, NOT_NEGATIVE)
        .only(has_acceleration),
    Field::new("radius", phrase!("explore_field_radius"), 0.5, NOT_NEGATIVE).only(arrives),
    Field::new("slow_radius", phrase!("explore_field_slow_radius"), 4.0, POSITIVE)
        .only(|mode| mode == Mode::Steer(Behaviour::ArriveDynamic)),
    Field::new("time_to_target", phrase!("explore_field_time_to_target"), 0.5, POSITIVE)
        .only(arrives),
    Field::new("turn_rate", phrase!("explore_field_turn_rate"), 50.0, [0.0, 3600.0])
        .only(|mode| mode == Mode::Intercept),
    Field::new("epsilon", phrase!("explore_field_epsilon"), 0.5, NOT_NEGATIVE)
        .only(|mode| mode == Mode::Intercept),
    SEED.only(|mode| mode == Mode::Wander),
    Field::new("dt", phrase!("explore_field_dt"), 0.1, [0.01, 2.0]),
];
