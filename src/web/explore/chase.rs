//! The first scene: A steers, and B keeps its velocity.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::fields::{AGENT, FURTHEST, Field, SETTINGS, TARGET};
use super::refusal::Refusal;
use crate::base::message::message;
use crate::engine::math::Number;
use crate::engine::steering::{Limits, Mode, Move, Pilot, State};

/// The most steps that one request may ask for.
const MOST_STEPS: u32 = 50;

#[derive(Deserialize)]
pub struct Request {
    behaviour: String,
    numbers: HashMap<String, Option<f64>>,
    /// How many steps lie behind this moment.
    step: u32,
    /// How many more to take.
    #[serde(default)]
    steps: u32,
}

#[derive(Clone, Copy)]
pub struct Moment {
    pub pilot: Pilot,
    pub step: u64,
    pub agent: State,
    pub heading_deg: f64,
    pub target: State,
}

impl Request {
    pub fn moment(&self) -> Result<Moment, Refusal> {
        let mode = Mode::all().find(|mode| mode.name() == self.behaviour);
        let mode = mode.ok_or_else(|| Refusal::new(message!("explore_unknown_behaviour")))?;
        let [x, y, vx, vy, heading_deg] = self.read(&AGENT, mode)?;
        let agent = State { position: [x, y].into(), velocity: [vx, vy].into() };
        let [x, y, vx, vy] = self.read(&TARGET, mode)?;
        let target = State { position: [x, y].into(), velocity: [vx, vy].into() };
        // Rounding gives back the decimals that were typed: 0.1 is 1/10.
        let [speed, acceleration, radius, slow_radius, time, turn_rate, epsilon, seed, dt] =
            self.read(&SETTINGS, mode)?.map(|typed| Number::approximate(typed).rounded(9));
        let limits = Limits {
            max_speed: speed,
            max_acceleration: acceleration,
            radius,
            slow_radius,
            time_to_target: time,
            ..Limits::default()
        };
        let pilot = Pilot { mode, limits, dt, turn_rate, epsilon, seed: seed.to_f64() as u64 };
        Ok(Moment { pilot, step: self.step.into(), agent, heading_deg, target })
    }

    /// The page hides a field that the mode does not use, so what it holds cannot be a fault.
    fn read<const N: usize>(&self, fields: &[Field; N], mode: Mode) -> Result<[f64; N], Refusal> {
        let mut values = [0.0; N];
        for (value, field) in values.iter_mut().zip(fields) {
            *value = match field.check(self.numbers.get(field.name).copied().flatten()) {
                Err(_) if !(field.used_by)(mode) => field.start,
                checked => checked?,
            };
        }
        Ok(values)
    }
}

impl Moment {
    pub fn next_move(&self) -> Result<Move, Refusal> {
        let heading = Number::approximate(self.heading_deg);
        let next = self.pilot.work(self.step, &self.agent.mover(), heading, &self.target.mover());
        next.ok_or_else(Refusal::too_large)
    }

    fn after(&self, next: &Move) -> Self {
        // Wander hides B, which waits where it was.
        let dt = if self.pilot.mode == Mode::Wander { 0.0 } else { self.pilot.dt.to_f64() };
        Self {
            pilot: self.pilot,
            step: self.step + 1,
            agent: next.state,
            heading_deg: next.heading_deg,
            target: self.target.coasted(dt),
        }
    }

    /// The fields that a step changes.
    fn numbers(&self) -> Json {
        let parts = |State { position, velocity }| [position.x, position.y, velocity.x, velocity.y];
        let agent = AGENT.iter().zip(parts(self.agent).into_iter().chain([self.heading_deg]));
        let all = agent.chain(TARGET.iter().zip(parts(self.target)));
        all.map(|(field, value)| (field.name, value)).collect()
    }
}

/// The moment after the steps asked for, the way there, and what A does next.
pub fn advance(request: Request) -> Result<Json, Refusal> {
    let mut now = request.moment()?;
    let mut next = now.next_move()?;
    let mut trail = Vec::new();
    for _ in 0..request.steps.min(MOST_STEPS) {
        let later = now.after(&next);
        let places = [later.agent.position, later.target.position];
        if places.iter().any(|place| place.amax() > FURTHEST) {
            if !trail.is_empty() {
                break;
            }
            return Err(Refusal::new(message!("explore_off_the_plane", edge = FURTHEST)));
        }
        trail.push(places.map(<[f64; 2]>::from));
        (now, next) = (later, later.next_move()?);
    }
    Ok(json!({
        "numbers": now.numbers(),
        "trail": trail,
        "output": next.output.as_slice(),
        "accelerates": now.pilot.mode.accelerates(),
        "predicted": next.predicted.map(<[f64; 2]>::from),
        "turn": next.turn,
    }))
}
