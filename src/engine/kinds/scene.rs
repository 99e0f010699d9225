//! Simulated paths that illustrate a solution: `[[task.scene]]`.

use super::common_givens::{self, AGENT, DRAG, ORDER, TARGET};
use super::picture::{Picture, rounded};
use super::read;
use crate::base::message::{Language, Message, message};
use crate::base::toml_tree::{Field, Fields, Node};
use crate::engine::document::{Block, Element, Figure, Inline, Math, Pen, Table, markdown};
use crate::engine::math::{Number, length};
use crate::engine::steering::{Behaviour, Body, Chase, Motion, Order, Steering};

/// The givens that a scene takes over from its task.
const INHERITED: [&str; 13] = [
    "agent",
    "target",
    "max_speed",
    "max_acceleration",
    "steering",
    "prediction",
    "max_prediction",
    "radius",
    "slow_radius",
    "time_to_target",
    "inside_radius",
    "drag",
    "order",
];
const STEPS: i64 = 400;
const MOST_STEPS: f64 = 10_000.0;

#[derive(Clone)]
pub struct Scene {
    title: Message,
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
        Field::root(&node, field.problems).table_called(message!("a_scene"), Self::from_fields)
    }

    fn from_fields(fields: &Fields<'_>) -> Option<Self> {
        let (title, text) =
            (fields.maybe("title", Field::words), fields.or("text", "", Field::text));
        let behaviours = fields
            .required("behaviours", "[\"seek_dynamic\", \"pursue\"]")
            .and_then(read_behaviours);
        let (agent, target) = (AGENT.required(fields), TARGET.required(fields));
        let order = ORDER.or(Order::PositionFirst, fields);
        let limits =
            common_givens::limits_and_rule(fields, behaviours.as_deref().unwrap_or_default());
        let duration = fields.required("duration", "10").and_then(read::positive);
        let (dt, drag) = (fields.maybe("dt", read::positive), DRAG.or(Number::ONE, fields));
        let reach = fields.or("reach", Number::ratio(1, 5), read::not_negative);

        let (duration, limits, drag, order) = (duration?, limits?, drag?, order?);
        let dt = dt?.unwrap_or(duration / STEPS.into());
        let steps = (duration / dt).to_f64().round().max(1.0);
        if steps > MOST_STEPS {
            return fields.table.refuse(message!("scene_too_long"), message!("shorten_scene"));
        }
        let run = |behaviour| {
            (behaviour, Motion::new(Steering::Behaviour(behaviour), limits, dt, drag, order))
        };
        Some(Self {
            title: title?.map_or(message!("scene_title"), Message::verbatim),
            text: text?.into(),
            agent: agent?,
            target: target?,
            runs: behaviours?.into_iter().map(run).collect(),
            steps: steps as usize,
            reach: reach?,
        })
    }

    pub fn blocks(&self, language: Language) -> Vec<Block> {
        let Self { agent, target, .. } = self;
        let titles =
            [message!("column_behaviour"), message!("column_outcome", agent = &agent.name)];
        let mut table = Table::new(titles.map(|title| title.worded(language)));
        let mut figures = Vec::new();
        let mut is_caught = false;
        for (behaviour, motion) in &self.runs {
            let chase = self.chase(*behaviour, motion);
            let cells = [behaviour.title().message(), self.outcome(&chase)];
            table.row(cells.map(|cell| Inline::text(cell.worded(language))));
            figures.push(self.figure(*behaviour, &chase, language));
            is_caught |= chase.reached.is_some();
        }

        let motion = &self.runs[0].1;
        let start = message!(
            "scene_start",
            agent = &agent.name,
            from = Math::given(agent.position),
            duration = Math::given(motion.dt * Number::from(self.steps as i64)),
            target = &target.name,
            position = Math::given(target.position),
            velocity = Math::given(target.velocity),
        );
        let mut blocks = vec![Block::heading(2, self.title.worded(language))];
        blocks.extend(markdown(&self.text));
        blocks.push(Block::text(start.worded(language)));
        blocks.extend([Block::Figures(figures), Block::Table(table)]);

        let (speed, top_speed) = (length(&target.velocity), motion.limits.max_speed);
        let any_chases = self.runs.iter().any(|(behaviour, _)| !behaviour.flees());
        if any_chases && !is_caught && speed > top_speed {
            let remark = message!(
                "scene_never_caught",
                target = &target.name,
                speed = rounded(&speed.into()),
                agent = &agent.name,
                top_speed = Math::given(top_speed),
            );
            blocks.push(Block::remark(remark.worded(language)));
        }
        blocks
    }

    fn chase(&self, behaviour: Behaviour, motion: &Motion) -> Chase {
        let reach =
            if behaviour.arrives() { self.reach.max(motion.limits.radius) } else { self.reach };
        let reach = (!behaviour.flees()).then(|| reach.to_f64());
        Chase::run(motion, &self.agent, &self.target, self.steps, reach)
    }

    fn outcome(&self, chase: &Chase) -> Message {
        let target = &self.target.name;
        match chase.reached {
            Some(time) => message!("scene_reaches", target = target, time = short(time)),
            None => message!("scene_ends", target = target, distance = short(chase.last_distance)),
        }
    }

    fn figure(&self, behaviour: Behaviour, chase: &Chase, language: Language) -> Figure {
        let mut picture = Picture::new(language);
        let paths =
            [(&self.agent, &chase.agent, Pen::Agent), (&self.target, &chase.target, Pen::Target)];
        for (body, points, pen) in paths {
            picture.add(Element::Path {
                points: points.clone(),
                dots: false,
                label: String::new(),
                pen,
            });
            picture.point(body, pen);
        }
        let (agent, target, how) = (&self.agent.name, &self.target.name, behaviour.label());
        picture.say(&message!("alt_paths", agent = agent, target = target));
        picture.say(&match chase.reached {
            Some(time) => {
                let time = short(time);
                message!(
                    "alt_reaches",
                    behaviour = how,
                    agent = agent,
                    target = target,
                    time = time
                )
            }
            None => {
                let gap = short(chase.last_distance);
                message!(
                    "alt_ends",
                    behaviour = how,
                    agent = agent,
                    target = target,
                    distance = gap
                )
            }
        });
        picture.captioned(&behaviour.title().message())
    }
}

fn read_behaviours(field: Field<'_>) -> Option<Vec<Behaviour>> {
    let behaviours = field.list(common_givens::behaviour)?;
    if !(1..=8).contains(&behaviours.len()) {
        return field.refuse(message!("scene_behaviour_count"), message!("list_behaviours"));
    }
    Some(behaviours)
}

fn short(float: f64) -> Math {
    Math::Number(Number::approximate(float).decimal(1))
}
