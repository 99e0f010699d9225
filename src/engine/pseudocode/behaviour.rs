//! Which behaviour: where the result points, and what changes it.

use super::probe::{NEAREST, Probe, RUNGS, Setup, distance};
use super::run::{Output, Source};
use super::{Behaviour, Clue, Conclusion, Undecided};
use crate::base::message::{Message, message};

/// The share of a vector's length that is put down to rounding.
const NOISE: f64 = 1e-4;
/// Below this share of its greatest length the result has slowed, unless an epsilon explains it.
const SLOWED: f64 = 0.95;

type Decided<T> = Result<T, Undecided>;

fn unclear<T>(output: &Output, message: Message) -> Decided<T> {
    Err(Undecided::new(output.site.line, message, message!("code_make_one_behaviour")))
}

/// One run, with the result split along the line to the target and across it.
struct Sample {
    output: Output,
    distance: f64,
    along: f64,
    across: f64,
}

impl Sample {
    fn noise(&self) -> f64 {
        NOISE * self.output.linear.norm() + 1e-6
    }

    fn steers(&self) -> bool {
        self.along.abs() > self.noise()
    }
}

/// Runs the code at every distance from near to far, with the situation changed by `change`.
fn sweep(probe: &Probe, change: impl Fn(&mut Setup, usize)) -> Decided<Vec<Sample>> {
    let sample = |rung| {
        let mut setup = probe.setup(rung);
        change(&mut setup, rung);
        let output = probe.run(&setup.situation)?;
        let (along, across) = (output.linear.dot(&setup.towards), output.linear.dot(&setup.across));
        Ok(Sample { output, distance: distance(rung), along, across })
    };
    (0..RUNGS).map(sample).collect()
}

pub fn decide(probe: &Probe) -> Decided<Conclusion<Behaviour>> {
    let resting = sweep(probe, |_, _| {})?;
    let moving = sweep(probe, |setup, rung| {
        setup.situation.agent.velocity = setup.across * [1.0, -6.0][rung % 2];
    })?;
    let using = |source| resting.iter().chain(&moving).find(|it| it.output.trace.has(source));
    let target = using(Source::TargetPosition).or(using(Source::TargetMotion));
    match (using(Source::Chance), target) {
        (Some(_), None) => wander(probe),
        (Some(random), Some(_)) => unclear(&random.output, message!("code_target_and_chance")),
        (None, None) => unclear(&resting[0].output, message!("code_no_target_nor_chance")),
        (None, Some(_)) => aimed(probe, &resting, &moving),
    }
}

fn wander(probe: &Probe) -> Decided<Conclusion<Behaviour>> {
    let Setup { mut situation, towards, .. } = probe.setup(0);
    situation.agent.velocity = towards * 2.0;
    let mut outputs = Vec::new();
    for luck in [0.0001, 0.13, 0.31, 0.52, 0.77, 0.9999] {
        situation.luck = luck;
        outputs.push(probe.run(&situation)?);
    }
    let Some(first) = outputs.iter().find(|output| output.linear.norm() > 0.0) else {
        return unclear(&outputs[0], message!("code_never_moves"));
    };
    let turned = |other: &&Output| {
        let sine = first.linear.normalize().cross(&other.linear.normalize()).norm();
        sine > 1e-7 || first.angular != other.angular
    };
    let Some(output) = outputs.iter().find(turned) else {
        return unclear(first, message!("code_chance_has_no_effect"));
    };
    let evidence = vec![
        probe.clue(output, Source::Chance, |code| message!("clue_chance", code = code)),
        Clue { line: output.site.line, says: message!("clue_wander") },
    ];
    Ok(Conclusion { answer: Behaviour::Wander, evidence })
}

fn aimed(probe: &Probe, resting: &[Sample], moving: &[Sample]) -> Decided<Conclusion<Behaviour>> {
    let main = direction(resting, moving)?;
    let sign = main.along.signum();
    let leading = prediction(probe, sign)?;
    let slowing = if sign > 0.0 { slowing(probe, leading.is_none())? } else { None };
    let answer = match (sign > 0.0, &leading, &slowing) {
        (_, Some(output), Some(_)) => {
            return unclear(output, message!("code_predicts_and_slows"));
        }
        (true, None, None) => Behaviour::Seek,
        (true, None, Some(_)) => Behaviour::Arrive,
        (true, Some(_), None) => Behaviour::Pursue,
        (false, None, _) => Behaviour::Flee,
        (false, Some(_), None) => Behaviour::Evade,
    };
    if answer != Behaviour::Arrive && main.output.trace.has(Source::Guess) {
        let negated = sweep(probe, |setup, _| setup.situation.guess = -1.0)?;
        if negated.iter().any(|sample| sample.steers() && sample.along * sign < 0.0) {
            let line = main.output.site_of(Source::Guess).line;
            let message = message!("code_unknown_sign");
            return Err(Undecided::new(line, message, message!("code_give_value")));
        }
    }
    let output = leading.or(slowing).unwrap_or_else(|| main.output.clone());
    Ok(Conclusion { answer, evidence: evidence(probe, answer, &output) })
}

/// The farthest sample that steers, if all steer the same way along the line to the target.
fn direction<'a>(resting: &'a [Sample], moving: &[Sample]) -> Decided<&'a Sample> {
    // The resting agent creeps across the line, so braking alone points back across it.
    let brakes = |sample: &Sample| !sample.steers() && sample.across < 0.0;
    if let Some(off) = resting.iter().find(|it| it.across.abs() > it.noise() && !brakes(it)) {
        return unclear(&off.output, message!("code_points_aside"));
    }
    let Some(main) = resting.iter().rfind(|sample| sample.steers()) else {
        return unclear(&resting[0].output, message!("code_never_steers"));
    };
    match resting.iter().chain(moving).find(|it| it.steers() && it.along * main.along < 0.0) {
        Some(other) => unclear(&other.output, message!("code_points_both_ways")),
        None => Ok(main),
    }
}

/// An output that aims ahead of a moving target, if the code does that.
fn prediction(probe: &Probe, sign: f64) -> Decided<Option<Output>> {
    let approach = |setup: &mut Setup| setup.situation.agent.velocity = setup.towards * 1.1;
    let still = sweep(probe, |setup, _| approach(setup))?;
    let crossing = sweep(probe, |setup, rung| {
        approach(setup);
        setup.situation.target.velocity = setup.across * [0.6, 4.0][rung % 2];
        setup.situation.target.orientation = probe.bearing(setup.across);
    })?;
    let mut leading = None;
    // At the edge of a range, a prediction may switch the steering on or off.
    let active = |sample: &Sample| sample.output.linear.norm() > 0.0;
    for (still, crossing) in still.iter().zip(&crossing).filter(|(a, b)| active(a) && active(b)) {
        if (crossing.across - still.across) * sign > crossing.noise() {
            leading = Some(crossing.output.clone());
        } else if (crossing.output.linear - still.output.linear).norm() > 2.0 * crossing.noise() {
            let message = message!("code_does_not_aim_ahead");
            return unclear(&crossing.output, message);
        }
    }
    Ok(leading)
}

/// An output that slows the agent near the target, if the code does that.
fn slowing(probe: &Probe, may_brake: bool) -> Decided<Option<Output>> {
    // Only the distance changes here, so that nothing else can pass for slowing.
    let approach = |change: &dyn Fn(&mut Setup)| {
        sweep(probe, |setup, rung| {
            *setup = probe.posed(rung, 0);
            change(setup);
        })
    };
    let resting = approach(&|_| {})?;
    if let [.., before, last] = resting.as_slice()
        && last.along > 1.2 * before.along
        && !last.output.trace.has(Source::Setting)
    {
        return unclear(&last.output, message!("code_not_normalised"));
    }
    // With high limits no clamp hides the slope.
    let unclamped = approach(&|setup| {
        (setup.situation.max_speed, setup.situation.max_acceleration) = (60.0, 1e5)
    })?;
    if let Some(sample) = shortened(&resting).or(shortened(&unclamped)) {
        return Ok(Some(sample.output.clone()));
    }
    if may_brake {
        let rushing = approach(&|setup| setup.situation.agent.velocity = setup.towards * 6.0)?;
        let mut steering = rushing.iter().rev().filter(|sample| sample.steers());
        if steering.any(|far| far.along > 0.0)
            && let Some(near) = steering.find(|near| near.along < 0.0)
        {
            return Ok(Some(near.output.clone()));
        }
        if !resting[0].steers() {
            let (message, hint) = (message!("code_stops_short"), message!("code_stop_or_slow"));
            return Err(Undecided::new(resting[0].output.site.line, message, hint));
        }
    }
    Ok(None)
}

/// The farthest sample that is shorter than those beyond it, by more than a guard would make it.
fn shortened(samples: &[Sample]) -> Option<&Sample> {
    let mut peak = 0.0f64;
    let mut full_from = f64::INFINITY;
    samples.iter().rev().filter(|sample| sample.steers()).find(|sample| {
        peak = peak.max(sample.along);
        if sample.along > peak - sample.noise() {
            full_from = sample.distance;
        }
        // `d / (length(d) + epsilon)` is a little short everywhere, a small slow radius only inside.
        let epsilon = (peak / sample.along - 1.0) * sample.distance;
        sample.along < SLOWED * peak && (epsilon > NEAREST || full_from < 0.5)
    })
}

fn evidence(probe: &Probe, answer: Behaviour, output: &Output) -> Vec<Clue> {
    let (position, motion, scaling) =
        (Source::TargetPosition, Source::TargetMotion, Source::Scaling);
    let mut evidence = vec![match answer {
        Behaviour::Pursue | Behaviour::Evade => {
            probe.clue(output, motion, |code| message!("clue_target_velocity", code = code))
        }
        _ => probe.clue(output, position, |code| message!("clue_target_position", code = code)),
    }];
    if answer == Behaviour::Arrive
        && output.trace.has(scaling)
        && output.site_of(scaling) != output.site_of(position)
    {
        evidence.push(probe.clue(output, scaling, |code| message!("clue_scaling", code = code)));
    }
    evidence.extend(probe.assumption(output));
    let says = match answer {
        Behaviour::Seek => message!("clue_seek"),
        Behaviour::Flee => message!("clue_flee"),
        Behaviour::Arrive => message!("clue_arrive"),
        Behaviour::Pursue => message!("clue_pursue"),
        _ => message!("clue_evade"),
    };
    evidence.push(Clue { line: output.site.line, says });
    evidence
}
