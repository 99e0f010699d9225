//! The second scene: the world of the practical tasks, to and from the page.

use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::fields::{SEED, SEPARATION};
use super::refusal::Refusal;
use crate::base::message::message;
use crate::engine::steering::State;
use crate::engine::steering::world::{BOID, BOIDS, EDGE, MOON_STATES, World};

/// The most ticks that one request may ask for. A slow computer gets slow motion, and no stutter.
const MOST_TICKS: u32 = 4;

#[derive(Deserialize)]
pub struct Request {
    seed: Option<f64>,
    /// The weight of that rule.
    #[serde(default = "usual_separation")]
    separation: Option<f64>,
    #[serde(default)]
    moon_returns: bool,
    /// Absent to start afresh.
    world: Option<Snapshot>,
    /// Where the arrow keys point.
    #[serde(default)]
    push: [i8; 2],
    #[serde(default)]
    ticks: u32,
}

fn usual_separation() -> Option<f64> {
    Some(SEPARATION.start)
}

#[derive(Deserialize, Serialize)]
struct Snapshot {
    tick: u32,
    boids: Vec<Mover>,
    earth: Mover,
    moon: Mover,
    state: String,
    /// The moon's state a tick earlier, from which the worked steps start.
    before: String,
}

#[derive(Deserialize, Serialize)]
struct Mover {
    position: [f64; 2],
    velocity: [f64; 2],
}

impl Mover {
    fn of(state: &State) -> Self {
        Self { position: state.position.into(), velocity: state.velocity.into() }
    }

    fn state(&self) -> Option<State> {
        let state = State { position: self.position.into(), velocity: self.velocity.into() };
        // Twice the speed of the fastest thing, so that no rounding can exceed it.
        let possible =
            state.position.amax() <= EDGE && state.velocity.amax() <= 2.0 * BOID.max_speed;
        possible.then_some(state)
    }
}

impl Snapshot {
    fn world(&self, fresh: World) -> Option<World> {
        let known = |state: &String| MOON_STATES.contains(&state.as_str());
        if self.boids.len() != BOIDS || !known(&self.state) || !known(&self.before) {
            return None;
        }
        Some(World {
            tick: self.tick.into(),
            boids: self.boids.iter().map(Mover::state).collect::<Option<_>>()?,
            earth: self.earth.state()?,
            moon: self.moon.state()?,
            moon_state: self.state.clone(),
            ..fresh
        })
    }
}

impl Request {
    /// The world, and the moon's state a tick before it.
    pub fn moment(&self) -> Result<(World, String), Refusal> {
        let mut fresh = World::new(SEED.check(self.seed)? as u64);
        fresh.rules[0].weight = SEPARATION.check(self.separation)?;
        fresh.moon_returns = self.moon_returns;
        let Some(snapshot) = &self.world else {
            return Ok((fresh.clone(), fresh.moon_state));
        };
        let world = snapshot
            .world(fresh)
            .ok_or_else(|| Refusal::new(message!("explore_impossible_world")))?;
        Ok((world, snapshot.before.clone()))
    }
}

pub fn advance(request: Request) -> Result<Json, Refusal> {
    let (mut world, mut before) = request.moment()?;
    for _ in 0..request.ticks.min(MOST_TICKS) {
        let later = world.ticked(request.push.map(f64::from).into());
        before = std::mem::replace(&mut world, later.ok_or_else(Refusal::too_large)?).moon_state;
        // The page sees every switch, however short.
        if before != world.moon_state {
            break;
        }
    }
    let snapshot = Snapshot {
        tick: world.tick.try_into().map_err(|_| Refusal::too_large())?,
        boids: world.boids.iter().map(Mover::of).collect(),
        earth: Mover::of(&world.earth),
        moon: Mover::of(&world.moon),
        state: world.moon_state.clone(),
        before,
    };
    let headings: Vec<f64> =
        world.boids.iter().map(|boid| boid.heading_deg().unwrap_or(0.0)).collect();
    Ok(json!({ "world": snapshot, "headings": headings, "distance": world.moon_distance() }))
}
