//! Where pursue and evade aim.

use super::body::Mover;
use super::rules::moved;
use crate::engine::math::{Formula, Number, Vector};

/// The stages of a prediction.
#[derive(Clone, Copy)]
pub enum Forecast {
    Time,
    Position,
    Offset,
}

/// From the agent to where the target will be after `time`. Each stage passes through `note`,
/// which may write it down as a step, and returns what stands for it.
pub fn lead(
    agent: &Mover,
    target: &Mover,
    time: Formula,
    mut note: impl FnMut(Forecast, Formula) -> Formula,
) -> Formula {
    let time = note(Forecast::Time, time);
    let predicted = note(Forecast::Position, moved(&target.position, &target.velocity, &time));
    note(Forecast::Offset, predicted - &agent.position)
}

/// Whether the `lead` points backwards for an agent that faces along its `offset` to the target.
pub fn is_behind(lead: &Vector, offset: &Vector) -> bool {
    lead.dot(offset) < Number::ZERO
}
