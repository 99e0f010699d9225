//! The worked steps and the task for a moment of the first scene.

use super::chase::{Moment, Request};
use super::fields::has_acceleration;
use super::refusal::Refusal;
use super::rounding::{Rounding, all_alike};
use super::worked::{Saved, TaskFields, Worked, placed, point, solution};
use crate::base::message::{Language, Message, message};
use crate::engine::document::{Block, Inline, Math};
use crate::engine::kinds::dice::{list, number, table, text};
use crate::engine::math::{Formula, Number};
use crate::engine::steering::{Behaviour, Body, Limits, Mode, Move, Mover, Pilot, WIDEST_SWERVE};
use crate::engine::working::Tolerance;
use crate::output::reports::chain;

/// A moment in numbers that can be written down.
struct Written {
    pilot: Pilot,
    step: u64,
    agent: Body,
    heading: Number,
    target: Body,
}

pub fn work(request: Request) -> Result<Worked, Refusal> {
    let moment = request.moment()?;
    let simulated = moment.next_move()?;
    let rounding = Rounding::coarsest(|rounding| {
        let next = Written::of(&moment, rounding).next_move();
        next.is_some_and(|next| agree(&next, &simulated))
    });
    let written = Written::of(&moment, &rounding);
    let saved = written.saved()?;

    let mut steps = Vec::from_iter(rounding.remark());
    if moment.pilot.mode != Mode::Wander {
        steps.push(heading(
            message!("explore_decides"),
            message!("explore_at_step", step = moment.step),
        ));
        steps.extend(solution(&saved.sheet.tasks[0]));
    }
    steps.extend(written.movement(&written.next_move().ok_or_else(Refusal::too_large)?));
    Ok(saved.with_steps(&steps))
}

impl Written {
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
        let dt = Math::given(self.pilot.dt);
        let (lead, shown): (_, &[&str]) = match self.pilot.mode {
            mode if mode.accelerates() => {
                (message!("explore_by_acceleration", dt = dt), &["p", "v′", "v"])
            }
            Mode::Steer(_) => (message!("explore_by_velocity", dt = dt), &["p"]),
            _ => (message!("explore_by_heading", dt = dt), &["θ", "v", "p"]),
        };
        let when = message!("explore_between_steps", from = self.step, to = self.step + 1);
        let mut blocks =
            vec![heading(message!("explore_moves"), when), Block::text(lead.english())];
        for (at, step) in next.working.steps.iter().enumerate() {
            if shown.contains(&step.symbol.name.as_str()) {
                blocks.extend(step.why.as_ref().map(|why| Block::text(why.english())));
                blocks.extend(chain(
                    &next.working,
                    at,
                    None,
                    &Tolerance::default(),
                    Language::english(),
                ));
            }
        }
        blocks
    }

    /// A sheet with a task of the kind that asks about this mode.
    fn saved(&self) -> Result<Saved, Refusal> {
        let title = self.pilot.mode.title();
        match self.pilot.mode {
            Mode::Steer(behaviour) => Saved::new(title, vec![self.output_task(behaviour)]),
            Mode::Intercept => Saved::new(title, vec![("intercept", self.intercept_task())]),
            // The mode's name is this task's answer.
            Mode::Wander => {
                Saved::new(message!("explore_code_title"), vec![("classify", wander_task())])
            }
        }
    }

    fn intercept_task(&self) -> TaskFields {
        let agent = table([
            ("name", text("A")),
            ("position", point(&self.agent.position)),
            ("heading_deg", number(self.heading)),
        ]);
        vec![
            ("agent", agent),
            ("target", table([("name", text("B")), ("position", point(&self.target.position))])),
            ("epsilon", number(self.pilot.epsilon)),
            ("ask", list(["difference", "local", "turn"].map(text))),
        ]
    }

    fn output_task(&self, behaviour: Behaviour) -> (&'static str, TaskFields) {
        let Limits { max_speed, max_acceleration, radius, slow_radius, time_to_target, .. } =
            self.pilot.limits;
        let (kind, mut keys) = match behaviour {
            _ if behaviour.arrives() => ("arrive", vec!["difference", "distance"]),
            _ if behaviour.predicts() => ("pursue_evade", vec!["distance", "time", "predicted"]),
            _ => ("seek_flee", vec!["difference", "distance", "direction"]),
        };
        keys.push(behaviour.name());
        let limits = [
            ("max_speed", max_speed, true),
            ("max_acceleration", max_acceleration, has_acceleration(self.pilot.mode)),
            ("radius", radius, behaviour.arrives()),
            ("slow_radius", slow_radius, behaviour == Behaviour::ArriveDynamic),
            ("time_to_target", time_to_target, behaviour.arrives()),
        ];
        let mut givens =
            vec![("agent", table(placed(&self.agent))), ("target", table(placed(&self.target)))];
        for (name, limit, is_needed) in limits {
            if is_needed {
                givens.push((name, number(limit)));
            }
        }
        givens.push(("ask", list(keys.into_iter().map(text))));
        (kind, givens)
    }
}

/// Whether the steps would show what the picture and its readout do.
fn agree(worked: &Move, simulated: &Move) -> bool {
    let predictions = worked.predicted.zip(simulated.predicted);
    worked.turn == simulated.turn
        && all_alike(worked.output, simulated.output)
        && all_alike(worked.state.position, simulated.state.position)
        && predictions.is_none_or(|(worked, simulated)| all_alike(worked, simulated))
}

/// It says which moment is meant, since during play the steps lag behind the picture.
fn heading(title: Message, when: Message) -> Block {
    let text = vec![Inline::text(title.english())];
    Block::Heading { level: 2, text, aside: Some(when.english()) }
}

/// A random turn has no answer to work out, so this task asks for the algorithm's name.
/// No name in the code may give an answer away.
fn wander_task() -> TaskFields {
    let code = format!(
        "vec2 Update(character self) {{
    float turn = randomInRange(-{WIDEST_SWERVE}, {WIDEST_SWERVE})
    vec2 ahead = vectorFromAngle(self.orientation + turn)
    return ahead * maxSpeed
}}
"
    );
    vec![("text", text(message!("explore_code_question").english())), ("code", text(code))]
}
