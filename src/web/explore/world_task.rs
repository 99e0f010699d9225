//! The worked steps and the tasks for a moment of the world: the moon's state, and one boid.

use super::refusal::Refusal;
use super::rounding::{Rounding, alike, all_alike};
use super::worked::{Saved, TaskFields, Worked, placed, point, solution};
use super::world::Request;
use crate::base::message::message;
use crate::engine::document::Block;
use crate::engine::kinds::dice::{list, number, table, text};
use crate::engine::math::{Number, xy};
use crate::engine::steering::State;
use crate::engine::steering::world::{BOID, World, flocking};

pub fn work(request: Request) -> Result<Worked, Refusal> {
    let (world, before) = request.moment()?;
    // The page rings the first boid.
    let (boid, others) = world.boids.split_first().ok_or_else(Refusal::too_large)?;
    let heading = boid.heading_deg().unwrap_or(0.0);
    let simulated = flocking(&world.rules, boid, heading, others).ok_or_else(Refusal::too_large)?;
    let rounding = Rounding::coarsest(|rounding| {
        let rounded = |state: &State| State::of(&rounding.body("", state));
        let others: Vec<State> = others.iter().map(rounded).collect();
        let heading = rounding.number(heading).to_f64();
        let output = flocking(&world.rules, &rounded(boid), heading, &others);
        let (moon, earth) = (rounded(&world.moon), rounded(&world.earth));
        world.state_after(&before, &moon, &earth).as_ref() == Some(&world.moon_state)
            && alike((earth.position - moon.position).norm(), world.moon_distance())
            && output.is_some_and(|output| all_alike(xy(&output).into(), xy(&simulated).into()))
    });
    let tasks = vec![
        ("state_machine", moon_task(&world, &before, &rounding)),
        ("flocking", boid_task(&world, heading, &rounding)),
    ];
    let saved = Saved::new(message!("explore_world_title"), tasks)?;

    let mut steps = Vec::from_iter(rounding.remark());
    let titles = [message!("explore_moon"), message!("explore_ringed_boid")];
    for (task, title) in saved.sheet.tasks.iter().zip(titles) {
        steps.push(Block::heading(2, title.english()));
        steps.extend(solution(task));
    }
    Ok(saved.with_steps(&steps))
}

fn moon_task(world: &World, before: &str, rounding: &Rounding) -> TaskFields {
    let transitions = world.moon_transitions().into_iter().map(|way| {
        let when = format!("distance {} {}", way.comparison.sign(), way.threshold.decimal(18));
        table([("from", text(way.from)), ("to", text(way.to)), ("when", text(when))])
    });
    let [moon, earth] = [world.moon, world.earth].map(|at| point(&rounding.vector(at.position)));
    vec![
        ("text", text(message!("explore_moon_question").english())),
        ("start", text(before)),
        ("transitions", list(transitions)),
        ("ticks", list([table([("agent", moon), ("target", earth)])])),
    ]
}

fn boid_task(world: &World, heading: f64, rounding: &Rounding) -> TaskFields {
    // Rounding gives back the decimals that were typed: 0.1 is 1/10.
    let typed = |float: f64| number(Number::approximate(float).rounded(9));
    let mut agent = placed(&rounding.body("A", &world.boids[0]));
    agent.push(("heading_deg", number(rounding.number(heading))));
    let others = world.boids[1..].iter().map(|boid| table(placed(&rounding.body("", boid))));
    let mut givens = vec![
        ("agent", table(agent)),
        ("boids", list(others)),
        ("max_acceleration", typed(BOID.max_acceleration)),
    ];
    for rule in world.rules {
        let parts = [("radius", rule.radius), ("min_dot", rule.min_dot), ("weight", rule.weight)];
        givens.push((rule.name, table(parts.map(|(name, float)| (name, typed(float))))));
    }
    givens
}
