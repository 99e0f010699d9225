//! Simulated paths that illustrate a solution: `[[task.scene]]`.

use super::read;
use super::shared::said;
use crate::base::toml_tree::{Field, Fields, Node};
use crate::engine::document::{Block, Element, Figure, Inline, Pen, Table, markdown};
use crate::engine::math::{Number, length};
use crate::engine::steering::{Behaviour, Body, Chase, Motion, Steering};

/// The givens that a scene takes over from its task.
const INHERITED: [&str; 11] = [
    "agent",
    "target",
    "max_speed",
    "max_acceleration",
    "prediction",
    "max_prediction",
    "radius",
    "slow_radius",
    "time_to_target",
    "drag",
    "order",
];
const STEPS: i64 = 400;
const MOST_STEPS: f64 = 10_000.0;

pub struct Scene {
    title: Option<String>,
    text: String,
    agent: Body,
    target: Body,
    runs: Vec<(Behaviour, Motion)>,
    steps: usize,
    reach: Number,
}

impl Scene {
    /// Reads a scene, with the `task`'s givens for whatever it leaves out.
    pub fn read(field: Field<'_>, task: &Node) -> Option<Self> {
        let node = task.filtered(|key| INHERITED.contains(&key)).merged(field.node);
        Field { name: "a scene", node: &node, problems: field.problems }.table(Self::from_fields)
    }

    fn from_fields(fields: &Fields<'_>) -> Option<Self> {
        let (title, text) =
            (fields.maybe("title", Field::words), fields.or("text", "", Field::text));
        let behaviours =
            fields.required("behaviours", "[\"seek_dynamic\", \"pursue\"]").and_then(|field| {
                let behaviours = field.list(read::behaviour)?;
                match behaviours.len() {
                    1..=8 => Some(behaviours),
                    _ => field.refuse(
                        "a scene shows from 1 to 8 behaviours",
                        "list some, such as [\"seek_dynamic\", \"pursue\"]",
                    ),
                }
            });
        let (agent, target, order) =
            (read::agent(fields), read::target(fields), read::order(fields));
        let limits = read::limits(fields, behaviours.as_deref().unwrap_or_default());
        let duration = fields.required("duration", "10").and_then(read::positive);
        let (dt, drag) = (
            fields.maybe("dt", read::positive),
            fields.or("drag", Number::ONE, read::not_negative),
        );
        let reach = fields.or("reach", Number::ratio(1, 5), read::not_negative);

        let (duration, limits, drag, order) = (duration?, limits?, drag?, order?);
        let dt = dt?.unwrap_or(duration / STEPS.into());
        let steps = (duration / dt).to_f64().round().max(1.0);
        if steps > MOST_STEPS {
            return fields.table.refuse(
                "a scene has at most 10,000 time steps",
                "raise `dt`, or shorten `duration`",
            );
        }
        let run = |behaviour| {
            (behaviour, Motion::new(Steering::Behaviour(behaviour), limits, dt, drag, order))
        };
        Some(Self {
            title: title?.map(String::from),
            text: text?.into(),
            agent: agent?,
            target: target?,
            runs: behaviours?.into_iter().map(run).collect(),
            steps: steps as usize,
            reach: reach?,
        })
    }

    pub fn blocks(&self) -> Vec<Block> {
        let Self { agent, target, .. } = self;
        let chase = |&(behaviour, motion): &(Behaviour, Motion)| {
            let reach =
                if behaviour.arrives() { self.reach.max(motion.limits.radius) } else { self.reach };
            Chase::run(
                &motion,
                agent,
                target,
                self.steps,
                (!behaviour.flees()).then(|| reach.to_f64()),
            )
        };
        let chases: Vec<Chase> = self.runs.iter().map(chase).collect();
        let mut blocks = vec![Block::heading(2, self.title.as_deref().unwrap_or("Example paths"))];
        blocks.extend(markdown(&self.text));
        let motion = &self.runs[0].1;
        let duration = motion.dt * Number::from(self.steps as i64);
        blocks.push(Block::text(format!(
            "{} starts at {} and steers for up to {} units of time. {} starts at {} and keeps its velocity {}.",
            agent.name, said(agent.position), said(duration), target.name, said(target.position), said(target.velocity),
        )));
        let outcomes: Vec<String> = chases.iter().map(|chase| self.outcome(chase)).collect();
        let figures = self
            .runs
            .iter()
            .zip(&chases)
            .zip(&outcomes)
            .map(|((run, chase), outcome)| self.figure(run.0, chase, outcome));
        blocks.push(Block::Figures(figures.collect()));
        let mut table = Table::new(["Behaviour".into(), format!("What becomes of {}", agent.name)]);
        for ((behaviour, _), outcome) in self.runs.iter().zip(&outcomes) {
            table.row([behaviour.title().message().english().as_str(), outcome].map(Inline::text));
        }
        blocks.push(Block::Table(table));

        let (speed, top) = (length(&target.velocity), motion.limits.max_speed);
        if speed > top
            && chases.iter().all(|chase| chase.reached.is_none())
            && self.runs.iter().any(|run| !run.0.flees())
        {
            blocks.push(Block::remark(format!(
                "{} moves at speed {} and {} can reach only {}, so {0} is never caught here.",
                target.name,
                super::shared::rounded(&speed.into()),
                agent.name,
                said(top),
            )));
        }
        blocks
    }

    fn outcome(&self, chase: &Chase) -> String {
        let short = |float: f64| Number::approximate(float).decimal(1);
        match chase.reached {
            Some(time) => format!("reaches {} at t ≈ {}", self.target.name, short(time)),
            None => format!("ends ≈ {} away from {}", short(chase.last_distance), self.target.name),
        }
    }

    fn figure(&self, behaviour: Behaviour, chase: &Chase, outcome: &str) -> Figure {
        let paths =
            [(&self.agent, &chase.agent, Pen::Agent), (&self.target, &chase.target, Pen::Target)];
        let elements = paths.into_iter().flat_map(|(body, points, pen)| {
            [
                Element::Path { points: points.clone(), dots: false, label: String::new(), pen },
                Element::point(points[0], &body.name, pen),
            ]
        });
        let alt = format!(
            "The paths of {} and {}. Under {}, {0} {outcome}.",
            self.agent.name,
            self.target.name,
            behaviour.title().message().english().to_lowercase()
        );
        Figure::plane(behaviour.title().message().english(), alt, elements.collect())
    }
}
