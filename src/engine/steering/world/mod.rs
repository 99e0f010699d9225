//! The world of the practical tasks: a flock, an Earth that the player pushes, and its moon.
//!
//! The numbers for the boids and the moon are those of Exercise 13 in Game Technology, TU Darmstadt.
//! The Earth's acceleration and drag are this project's.

#[cfg(test)]
mod tests;

use nalgebra::Vector2;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Behaviour, Limits, Motion, Order, State, Steering, Transition, Urge};
use super::{blend, mean_of, neighbour_tests, next_state, seek, turning, wander};
use crate::engine::math::{Comparison, Formula, Function, Number, Value, Vector, heading};
use crate::engine::working::Working;

/// The world reaches this far from its centre, and then wraps round.
pub const EDGE: f64 = 3.0;
pub const BOIDS: usize = 20;
pub const TICKS_A_SECOND: i64 = 60;
/// Nearer to the Earth than this, the moon follows it.
pub const FOLLOW_WITHIN: i64 = 1;
pub const MOON_STATES: [&str; 2] = [WANDER, FOLLOW];
const WANDER: &str = "Wander";
const FOLLOW: &str = "Follow";

/// How one sort of thing moves.
pub struct Build {
    pub max_speed: f64,
    pub max_acceleration: f64,
    /// The share of its velocity that it keeps over a second.
    pub drag: f64,
}

pub const BOID: Build = Build { max_speed: 4.0, max_acceleration: 2.0, drag: 0.7 };
pub const MOON: Build = Build { max_speed: 1.0, max_acceleration: 3.0, drag: 0.95 };
/// Much drag brings it to rest soon after the keys are let go.
pub const EARTH: Build = Build { max_speed: 3.0, max_acceleration: 5.0, drag: 0.1 };

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rule {
    pub name: &'static str,
    pub radius: f64,
    pub min_dot: f64,
    pub weight: f64,
}

pub const RULES: [Rule; 3] = [
    Rule { name: "separation", radius: 1.0, min_dot: -1.0, weight: 0.1 },
    Rule { name: "cohesion", radius: 1.0, min_dot: 0.0, weight: 1.0 },
    Rule { name: "alignment", radius: 2.0, min_dot: 0.0, weight: 2.0 },
];

#[derive(Clone, Debug, PartialEq)]
pub struct World {
    pub seed: u64,
    pub tick: u64,
    /// In the order of [`RULES`].
    pub rules: [Rule; 3],
    pub boids: Vec<State>,
    pub earth: State,
    pub moon: State,
    /// One of [`MOON_STATES`].
    pub moon_state: String,
    /// Whether it wanders again once the Earth has got away. In the exercise it does not.
    pub moon_returns: bool,
}

impl World {
    pub fn new(seed: u64) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut within = |reach: f64| Vector2::from_fn(|_, _| random.random_range(-reach..reach));
        let boid = |_| State { position: within(EDGE), velocity: within(1.0) };
        Self {
            seed,
            tick: 0,
            rules: RULES,
            boids: (0..BOIDS).map(boid).collect(),
            earth: State { position: Vector2::zeros(), velocity: Vector2::zeros() },
            moon: State { position: [1.5, 1.0].into(), velocity: [-MOON.max_speed, 0.0].into() },
            moon_state: WANDER.into(),
            moon_returns: false,
        }
    }

    /// One tick later, with the Earth accelerating towards `push`. Everything steers by the world
    /// as it was; the moon then chooses its state by where it has got to.
    pub fn ticked(&self, push: Vector2<f64>) -> Option<Self> {
        let boid = |(at, boid): (usize, &State)| {
            let others = [&self.boids[..at], &self.boids[at + 1..]].concat();
            let output = flocking(&self.rules, boid, boid.heading_deg().unwrap_or(0.0), &others)?;
            BOID.moved(boid, Steering::Acceleration(output), boid)
        };
        let thrust = seek(&Formula::literal(push.map(Number::approximate)), &EARTH.acceleration());
        let thrust = Steering::Acceleration(value(&thrust).vector()?);
        let (earth, moon) = (EARTH.moved(&self.earth, thrust, &self.earth)?, self.moon_moved()?);
        Some(Self {
            seed: self.seed,
            tick: self.tick + 1,
            rules: self.rules,
            boids: self.boids.iter().enumerate().map(boid).collect::<Option<_>>()?,
            earth,
            moon,
            moon_state: self.state_after(&self.moon_state, &moon, &earth)?,
            moon_returns: self.moon_returns,
        })
    }

    fn moon_moved(&self) -> Option<State> {
        if self.moon_state == FOLLOW {
            let follow = Steering::Behaviour(Behaviour::SeekDynamic);
            return MOON.moved(&self.moon, follow, &self.earth);
        }
        let mut working = Working::default();
        let heading = float(self.moon.heading_deg().unwrap_or(0.0));
        let heading =
            wander::wandered(&mut working, &heading, wander::swerve(self.seed, self.tick));
        let (from, speed) = (self.moon.mover().position, float(MOON.max_speed));
        let next =
            turning::straight_on(&mut working, &from, &heading, &speed, &Formula::literal(dt()));
        State::worked_out(&working, &next).map(wrapped)
    }

    pub fn moon_transitions(&self) -> Vec<Transition> {
        let way = |from: &str, to: &str, comparison| Transition {
            from: from.into(),
            to: to.into(),
            comparison,
            threshold: FOLLOW_WITHIN.into(),
        };
        let mut ways = vec![way(WANDER, FOLLOW, Comparison::Less)];
        if self.moon_returns {
            ways.push(way(FOLLOW, WANDER, Comparison::AtLeast));
        }
        ways
    }

    /// The moon's state that follows `before`, with the two at these places.
    pub fn state_after(&self, before: &str, moon: &State, earth: &State) -> Option<String> {
        let (before, distance) = (Formula::literal(before), distance(moon, earth));
        value(&next_state(&before, &distance, &self.moon_transitions())).words().map(String::from)
    }

    /// In a straight line, never round the edge.
    pub fn moon_distance(&self) -> f64 {
        value(&distance(&self.moon, &self.earth)).number().map_or(f64::NAN, Number::to_f64)
    }
}

impl Build {
    fn acceleration(&self) -> Formula {
        float(self.max_acceleration)
    }

    fn moved(&self, state: &State, steering: Steering, target: &State) -> Option<State> {
        let limits = Limits {
            max_speed: Number::approximate(self.max_speed),
            max_acceleration: Number::approximate(self.max_acceleration),
            ..Limits::default()
        };
        let drag = Number::approximate(self.drag);
        let motion = Motion::new(steering, limits, dt(), drag, Order::PositionFirst);
        state.steered(&motion, target).map(wrapped)
    }
}

/// The blend of the three rules, for one boid among the others.
pub fn flocking(
    rules: &[Rule; 3],
    boid: &State,
    heading_deg: f64,
    others: &[State],
) -> Option<Vector> {
    let (own, limit) = (boid.mover(), BOID.acceleration());
    let forward = Formula::literal(heading(Number::approximate(heading_deg)));
    let numbers = |floats: Vector2<f64>| floats.map(Number::approximate);
    let offsets: Vec<_> = others
        .iter()
        .map(|other| Formula::literal(numbers(other.position - boid.position)))
        .collect();
    let mean = |rule: &Rule, of: fn(&State) -> Vector2<f64>| {
        let (radius, min_dot) = (float(rule.radius), float(rule.min_dot));
        let counts = |offset| {
            let [is_near, is_in_view] = neighbour_tests(offset, &forward, &radius, &min_dot);
            is_near.and(is_in_view)
        };
        let members = Formula::call(Function::Which, &Vec::from_iter(offsets.iter().map(counts)));
        let vectors = others.iter().map(|other| numbers(of(other)));
        // Worked out here once, since an output reads its mean several times.
        Formula::literal(value(&mean_of("", vectors, members)))
    };
    let [separation, cohesion, alignment] = rules;
    let crowd = mean(separation, |other| other.position);
    let centre = mean(cohesion, |other| other.position);
    let pace = mean(alignment, |other| other.velocity);
    let part = |rule: &Rule, urge: Urge, mean: &Formula, own: &Formula| {
        (float(rule.weight), urge.output(mean, &(mean - own), &limit))
    };
    let parts = [
        part(separation, Urge::Separation, &crowd, &own.position),
        part(cohesion, Urge::Cohesion, &centre, &own.position),
        part(alignment, Urge::Alignment, &pace, &own.velocity),
    ];
    value(&blend(&parts)).vector()
}

fn distance(moon: &State, earth: &State) -> Formula {
    (earth.mover().position - moon.mover().position).length()
}

/// What crosses an edge comes in as far beyond the opposite one.
fn wrapped(state: State) -> State {
    let wrap = |x: f64| if x.abs() > EDGE { (x + EDGE).rem_euclid(2.0 * EDGE) - EDGE } else { x };
    State { position: state.position.map(wrap), ..state }
}

fn dt() -> Number {
    Number::ratio(1, TICKS_A_SECOND)
}

fn float(float: f64) -> Formula {
    Formula::literal(Number::approximate(float))
}

fn value(formula: &Formula) -> Value {
    Working::default().value(formula)
}
