//! The worked steps and the task for a moment of the first scene.

use super::Problem;
use super::chase::{Moment, Request};
use super::fields::has_acceleration;
use super::worked::{Rounding, Saved, Worked, alike, pair, placed, solution, written};
use crate::engine::document::{Block, PLACES};
use crate::engine::math::{Formula, Number};
use crate::engine::steering::{Behaviour, Body, Limits, Mode, Move, Mover, Pilot, WIDEST_SWERVE};
use crate::output::reports::chain;

/// A moment in numbers that can be written down.
struct Givens {
    pilot: Pilot,
    step: u64,
    agent: Body,
    heading: Number,
    target: Body,
}

pub fn work(request: Request) -> Result<Worked, Problem> {
    let moment = request.moment()?;
    let simulated = moment.next_move()?;
    let rounding = Rounding::coarsest(|rounding| {
        let next = Givens::of(&moment, rounding).next_move();
        next.is_some_and(|next| next.turn == simulated.turn && alike(next.output, simulated.output))
    });
    let givens = Givens::of(&moment, &rounding);
    let mode = moment.pilot.mode;
    let saved = Saved::new(&mode.title().english(), &[givens.task()])?;

    let mut steps = Vec::from_iter(rounding.remark());
    if mode != Mode::Wander {
        steps.push(heading("What A decides", format!("at step {}", moment.step)));
        steps.extend(solution(&saved.sheet.tasks[0]));
    }
    steps.extend(givens.movement(&givens.next_move().ok_or_else(Problem::too_large)?));
    Ok(saved.with_steps(&steps))
}

impl Givens {
    /// Only what the mode reads goes through `rounding`, so that nothing else is said to be rounded.
    fn of(moment: &Moment, rounding: &Rounding) -> Self {
        let Moment { pilot, step, mut agent, mut heading_deg, mut target } = *moment;
        match pilot.mode {
            Mode::Steer(_) => heading_deg = 0.0,
            Mode::Intercept => agent.velocity.fill(0.0),
            Mode::Wander => {
                agent.velocity.fill(0.0);
                target = agent;
            }
        }
        let (agent, target) = (rounding.body("A", &agent), rounding.body("B", &target));
        Self { pilot, step, agent, heading: rounding.number(heading_deg), target }
    }

    fn next_move(&self) -> Option<Move> {
        let agent = Mover {
            position: Formula::given("p_0", self.agent.position),
            velocity: Formula::given("v_0", self.agent.velocity),
        };
        self.pilot.work(self.step, &agent, self.heading, &self.target.mover())
    }

    /// The steps from A's decision to its next position.
    fn movement(&self, next: &Move) -> Vec<Block> {
        let dt = written(self.pilot.dt);
        let (lead, shown): (_, &[&str]) = match self.pilot.mode {
            mode if mode.accelerates() => (
                "p₀ and v₀ are A’s position and velocity now, and a₁ is the output above.",
                &["p", "v′", "v"],
            ),
            Mode::Steer(_) => {
                ("p₀ is A’s position now. The output above is its new velocity v₁.", &["p"])
            }
            _ => ("p₀ is A’s position now, and θ₀ its heading in degrees.", &["θ", "v", "p"]),
        };
        let mut blocks = vec![
            heading("How A moves", format!("from step {} to {}", self.step, self.step + 1)),
            Block::text(format!("The next step lasts Δt = {dt}. {lead}")),
        ];
        for (at, step) in next.working.steps.iter().enumerate() {
            if shown.contains(&step.symbol.name.as_str()) {
                blocks.extend(step.why.as_ref().map(|why| Block::text(why.english())));
                blocks.extend(chain(&next.working, at, None, PLACES));
            }
        }
        blocks
    }

    /// The kind that asks about this mode, and its givens.
    fn task(&self) -> (&'static str, String) {
        match self.pilot.mode {
            Mode::Steer(behaviour) => self.output_task(behaviour),
            Mode::Intercept => ("intercept", self.intercept_task()),
            Mode::Wander => ("classify", wander_task()),
        }
    }

    fn intercept_task(&self) -> String {
        let (agent, target) = (pair(&self.agent.position), pair(&self.target.position));
        let (heading, epsilon) = (written(self.heading), written(self.pilot.epsilon));
        format!(
            r#"agent = {{ name = "A", position = {agent}, heading_deg = {heading} }}
target = {{ name = "B", position = {target} }}
epsilon = {epsilon}
ask = ["difference", "local", "turn"]"#
        )
    }

    fn output_task(&self, behaviour: Behaviour) -> (&'static str, String) {
        let Limits { max_speed, max_acceleration, radius, slow_radius, time_to_target, .. } =
            self.pilot.limits;
        let (kind, working) = match behaviour {
            _ if behaviour.arrives() => ("arrive", &["difference", "distance"][..]),
            _ if behaviour.predicts() => ("pursue_evade", &["distance", "time", "predicted"][..]),
            _ => ("seek_flee", &["difference", "distance", "direction"][..]),
        };
        let limits = [
            ("max_speed", max_speed, true),
            ("max_acceleration", max_acceleration, has_acceleration(self.pilot.mode)),
            ("radius", radius, behaviour.arrives()),
            ("slow_radius", slow_radius, behaviour == Behaviour::ArriveDynamic),
            ("time_to_target", time_to_target, behaviour.arrives()),
        ];
        let mut lines = vec![
            format!("agent = {{ name = \"A\", {} }}", placed(&self.agent)),
            format!("target = {{ name = \"B\", {} }}", placed(&self.target)),
        ];
        let needed = limits.into_iter().filter(|&(_, _, needed)| needed);
        lines.extend(needed.map(|(name, limit, _)| format!("{name} = {}", written(limit))));
        lines.push(format!("ask = {:?}", [working, &[behaviour.name()]].concat()));
        (kind, lines.join("\n"))
    }
}

/// It says which moment is meant, since during play the steps lag behind the picture.
fn heading(text: &str, when: String) -> Block {
    Block::Heading {
        level: 2,
        text: vec![crate::engine::document::Inline::text(text)],
        aside: Some(when),
    }
}

fn wander_task() -> String {
    format!(
        r#"# A random turn has no answer to work out, so this task asks for the algorithm's name.
text = "Is this movement kinematic or dynamic, and which behaviour is it? Give your reasons."
code = """
vec2 NextVelocity(character self) {{
    float turn = randomInRange(-{WIDEST_SWERVE}, {WIDEST_SWERVE})
    vec2 ahead = vectorFromAngle(self.orientation + turn)
    return ahead * maxSpeed
}}
""""#
    )
}
