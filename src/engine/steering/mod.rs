//! The steering rules, as builders of formulas. Solutions, figures and simulations all use these.

mod arrive;
mod behaviour;
mod body;
mod limits;
mod motion;
mod pilot;
mod pursue;
mod rules;
mod simulation;
mod turning;
mod wander;
pub mod world;

pub use arrive::{Approach, Arrival};
pub use behaviour::Behaviour;
pub use body::{Body, Mover};
pub use limits::{InsideRadius, Limits, Prediction, SteeringRule};
pub use motion::{Motion, Order, Steering};
pub use pilot::{Mode, Move, Pilot};
pub use pursue::{Forecast, is_behind, lead};
pub use rules::*;
pub use simulation::{Chase, State};
pub use wander::WIDEST_SWERVE;
