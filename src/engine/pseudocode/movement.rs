//! Kinematic or dynamic: which limit sets the length of the result.

use std::cmp::Ordering;

use super::probe::{Probe, RUNGS};
use super::run::{Output, Scene, Source};
use super::{Evidence, Finding, Movement, Undecided};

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

pub fn decide(probe: &Probe) -> Result<Finding<Movement>, Undecided> {
    let hint = "scale or clip the result by either `maxSpeed` or `maxAcceleration`";
    let mut found: Option<(Movement, Output)> = None;
    // From far to near, so that the evidence comes from the code's main path.
    for rung in (0..RUNGS).rev().step_by(2) {
        let mut setup = probe.setup(rung);
        setup.scene.agent.velocity = setup.across * 1.3 + setup.towards * 0.4;
        setup.scene.target.velocity = setup.across * -0.8;
        setup.scene.luck = (rung as f64 + 0.5) / RUNGS as f64;
        match (&found, last_limit(probe, &setup.scene)?) {
            (Some((before, _)), Some((now, output))) if *before != now => {
                let message = "the result is sometimes a velocity and sometimes an acceleration";
                return Err(Undecided::new(output.site_of(now.limit()).line, message, hint));
            }
            (None, now) => found = now,
            _ => {}
        }
    }
    let Some((answer, output)) = found else {
        let line = probe.run(&probe.setup(RUNGS / 2).scene)?.site.line;
        let message = "no single limit on speed or acceleration sets the length of the result";
        return Err(Undecided::new(line, message, hint));
    };
    let (limit, quantity) = match answer {
        Movement::Kinematic => ("speed", "a velocity"),
        Movement::Dynamic => ("acceleration", "an acceleration"),
    };
    let says = format!("sets the length of the result by the maximum {limit}");
    let conclusion = format!("No other limit follows, so the code returns {quantity}.");
    let evidence = vec![
        probe.evidence(output.site_of(answer.limit()), &says),
        Evidence { line: output.site.line, says: conclusion },
    ];
    Ok(Finding { answer, evidence })
}

fn last_limit(probe: &Probe, scene: &Scene) -> Result<Option<(Movement, Output)>, Undecided> {
    let speed = scaled_by(probe, |max_speed| Scene { max_speed, ..*scene })?;
    let acceleration = scaled_by(probe, |max_acceleration| Scene { max_acceleration, ..*scene })?;
    let order = match (&speed, &acceleration) {
        (Some(both), Some(_)) if is_product(probe, scene, both)? => Ordering::Equal,
        (Some(both), Some(_)) => {
            let applied = |source| both.trace.get(source).map(|mark| mark.applied);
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
fn is_product(probe: &Probe, scene: &Scene, output: &Output) -> Result<bool, Undecided> {
    let length = |limit| {
        let scene = Scene { max_speed: limit, max_acceleration: limit, ..*scene };
        probe.run(&scene).map(|output| output.linear.norm())
    };
    Ok(output.site_of(Source::SpeedLimit) == output.site_of(Source::AccelerationLimit)
        && length(2.0 * TIGHT)? > 3.9 * length(TIGHT)?)
}

/// The output under a tight limit, if doubling that limit doubles its length.
fn scaled_by(probe: &Probe, scene: impl Fn(f64) -> Scene) -> Result<Option<Output>, Undecided> {
    let single = probe.run(&scene(TIGHT))?;
    let double = probe.run(&scene(2.0 * TIGHT))?;
    let ratio = double.linear.norm() / single.linear.norm();
    Ok(((ratio - 2.0).abs() < 0.01).then_some(single))
}
