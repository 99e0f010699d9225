//! The worked steps and the tasks for a moment of the world: the moon's state, and one boid.

use super::Problem;
use super::worked::{Rounding, Saved, Worked, alike, pair, placed, solution, written};
use super::world::Request;
use crate::engine::document::Block;
use crate::engine::math::xy;
use crate::engine::steering::State;
use crate::engine::steering::world::{BOID, RULES, World, flocking, moon_state, moon_transitions};

pub fn work(request: Request) -> Result<Worked, Problem> {
    let (world, before) = request.moment()?;
    // The page rings the first boid.
    let (boid, others) = world.boids.split_first().ok_or_else(Problem::too_large)?;
    let heading = boid.heading_deg().unwrap_or(0.0);
    let simulated = flocking(boid, heading, others).ok_or_else(Problem::too_large)?;
    let rounding = Rounding::coarsest(|rounding| {
        let rounded = |state: &State| State::of(&rounding.body("", state));
        let others: Vec<State> = others.iter().map(rounded).collect();
        let output = flocking(&rounded(boid), rounding.number(heading).to_f64(), &others);
        let state = moon_state(&before, &rounded(&world.moon), &rounded(&world.earth));
        state.as_ref() == Some(&world.moon_state)
            && output.is_some_and(|output| alike(xy(&output).into(), xy(&simulated).into()))
    });
    let tasks = [
        ("state_machine", moon_task(&world, &before, &rounding)),
        ("flocking", boid_task(boid, heading, others, &rounding)),
    ];
    let saved = Saved::new("The moon and the flock", &tasks)?;

    let mut steps = Vec::from_iter(rounding.remark());
    for (task, title) in saved.sheet.tasks.iter().zip(["The moon", "The ringed boid"]) {
        steps.push(Block::heading(2, title));
        steps.extend(solution(task));
    }
    Ok(saved.with_steps(&steps))
}

fn moon_task(world: &World, before: &str, rounding: &Rounding) -> String {
    let transitions = moon_transitions().map(|way| {
        let (sign, threshold) = (way.comparison.sign(), written(way.threshold));
        format!("from = {:?}, to = {:?}, when = \"distance {sign} {threshold}\"", way.from, way.to)
    });
    let [moon, earth] = [world.moon, world.earth].map(|at| pair(&rounding.vector(at.position)));
    [
        "text = \"The agent is the moon, and the target is the Earth.\"".into(),
        format!("start = {before:?}"),
        format!("transitions = {}", tables(transitions)),
        format!("ticks = [{{ agent = {moon}, target = {earth} }}]"),
    ]
    .join("\n")
}

fn boid_task(boid: &State, heading: f64, others: &[State], rounding: &Rounding) -> String {
    let placed = |state: &State| placed(&rounding.body("", state));
    let heading = written(rounding.number(heading));
    let mut lines = vec![
        format!("agent = {{ name = \"A\", {}, heading_deg = {heading} }}", placed(boid)),
        format!("boids = {}", tables(others.iter().map(placed))),
        format!("max_acceleration = {}", BOID.max_acceleration),
    ];
    lines.extend(RULES.map(|rule| {
        format!(
            "{} = {{ radius = {}, min_dot = {}, weight = {} }}",
            rule.name, rule.radius, rule.min_dot, rule.weight
        )
    }));
    lines.join("\n")
}

/// A list of inline tables, one to a line.
fn tables(fields: impl IntoIterator<Item = String>) -> String {
    let lines: String = fields.into_iter().map(|fields| format!("  {{ {fields} }},\n")).collect();
    format!("[\n{lines}]")
}
