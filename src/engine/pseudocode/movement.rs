//! Kinematic or dynamic: which limit sets the length of the result.

use std::cmp::Ordering;

use super::probe::{Probe, RUNGS};
use super::run::{Output, Situation, Source};
use super::{Clue, Conclusion, Movement, Undecided};
use crate::base::message::message;

/// A limit so low that every clamp to it takes hold.
const TIGHT: f64 = 0.013;

impl Movement {
    fn limit(self) -> Source {
        match self {
            Self::Kinematic => Source::SpeedLimit,
            Self::Dynamic => Source::AccelerationLimit,
        }
    }
}

pub fn decide(probe: &Probe) -> Result<Conclusion<Movement>, Undecided> {
    let hint = message!("code_apply_one_limit");
    let mut found: Option<(Movement, Output)> = None;
    // From far to near, so that the evidence comes from the code's main path.
    for rung in (0..RUNGS).rev().step_by(2) {
        let mut setup = probe.setup(rung);
        setup.situation.agent.velocity = setup.across * 1.3 + setup.towards * 0.4;
        setup.situation.target.velocity = setup.across * -0.8;
        setup.situation.luck = (rung as f64 + 0.5) / RUNGS as f64;
        match (&found, last_limit(probe, &setup.situation)?) {
            (Some((before, _)), Some((now, output))) if *before != now => {
                let message = message!("code_movement_changes");
                return Err(Undecided::new(output.site_of(now.limit()).line, message, hint));
            }
            (None, now) => found = now,
            _ => {}
        }
    }
    let Some((answer, output)) = found else {
        let line = probe.run(&probe.setup(RUNGS / 2).situation)?.site.line;
        let message = message!("code_no_limit");
        return Err(Undecided::new(line, message, hint));
    };
    let limit = probe.clue(&output, answer.limit(), |code| match answer {
        Movement::Kinematic => message!("clue_speed_limit", code = code),
        Movement::Dynamic => message!("clue_acceleration_limit", code = code),
    });
    let says = match answer {
        Movement::Kinematic => message!("clue_returns_velocity"),
        Movement::Dynamic => message!("clue_returns_acceleration"),
    };
    let mut evidence = Vec::from_iter(probe.assumption(&output));
    evidence.extend([limit, Clue { line: output.site.line, says }]);
    Ok(Conclusion { answer, evidence })
}

fn last_limit(
    probe: &Probe,
    situation: &Situation,
) -> Result<Option<(Movement, Output)>, Undecided> {
    let speed = scaled_by(probe, |max_speed| Situation { max_speed, ..*situation })?;
    let acceleration =
        scaled_by(probe, |max_acceleration| Situation { max_acceleration, ..*situation })?;
    let order = match (&speed, &acceleration) {
        (Some(both), Some(_)) if is_product(probe, situation, both)? => Ordering::Equal,
        (Some(both), Some(_)) => {
            let applied = |source| both.trace.get(source).map(|influence| influence.applied);
            applied(Source::SpeedLimit).cmp(&applied(Source::AccelerationLimit))
        }
        _ => speed.is_some().cmp(&acceleration.is_some()),
    };
    Ok(match order {
        Ordering::Greater => speed.map(|output| (Movement::Kinematic, output)),
        Ordering::Less => acceleration.map(|output| (Movement::Dynamic, output)),
        Ordering::Equal => None,
    })
}

/// Whether one statement multiplies by both limits, so that neither comes last.
fn is_product(probe: &Probe, situation: &Situation, output: &Output) -> Result<bool, Undecided> {
    let length = |limit| {
        let situation = Situation { max_speed: limit, max_acceleration: limit, ..*situation };
        probe.run(&situation).map(|output| output.linear.norm())
    };
    Ok(output.site_of(Source::SpeedLimit) == output.site_of(Source::AccelerationLimit)
        && length(2.0 * TIGHT)? > 3.9 * length(TIGHT)?)
}

/// The output under a tight limit, if doubling that limit doubles its length.
fn scaled_by(
    probe: &Probe,
    situation: impl Fn(f64) -> Situation,
) -> Result<Option<Output>, Undecided> {
    let single = probe.run(&situation(TIGHT))?;
    let double = probe.run(&situation(2.0 * TIGHT))?;
    let ratio = double.linear.norm() / single.linear.norm();
    Ok(((ratio - 2.0).abs() < 0.01).then_some(single))
}
