//! Movement by heading: an agent that can only turn, and always goes at top speed.

use super::{Mover, in_frame, moved, turn};
use crate::base::message::message;
use crate::engine::math::{Formula, Symbol};
use crate::engine::working::{Step, Working};

/// Which way to turn to intercept the target.
pub fn intercept(agent: &Mover, heading: &Formula, target: &Mover, epsilon: &Formula) -> Formula {
    let local = in_frame(&(&target.position - &agent.position), &heading.heading());
    turn(&local, epsilon, ["left", "right"])
}

/// The heading after turning to `side` at `rate` degrees a second.
pub fn turned(
    working: &mut Working,
    heading: &Formula,
    side: &Formula,
    rate: &Formula,
    dt: &Formula,
) -> Formula {
    let arms = vec![
        side.equals("left").then(heading + rate * dt),
        side.equals("right").then(heading - rate * dt),
    ];
    let new_heading = Formula::cases(arms, heading.clone());
    working.add(Step::new(Symbol::new("θ", 1), new_heading).why(message!("why_turned")))
}

/// One time step along `heading`.
pub fn straight_on(
    working: &mut Working,
    position: &Formula,
    heading: &Formula,
    max_speed: &Formula,
    dt: &Formula,
) -> Mover {
    let velocity = working.add(
        Step::new(Symbol::new("v", 1), heading.heading() * max_speed)
            .why(message!("why_along_heading")),
    );
    let position = working.add(
        Step::new(Symbol::new("p", 1), moved(position, &velocity, dt))
            .why(message!("why_new_velocity")),
    );
    Mover { position, velocity }
}
