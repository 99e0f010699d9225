//! Seek that slows down, and stops inside a radius.

use super::common_givens::{
    self, AGENT, INSIDE_RADIUS, MAX_ACCELERATION, MAX_SPEED, RADIUS, SLOW_RADIUS, TARGET,
    TIME_TO_TARGET,
};
use super::dice::{self, Dice};
use super::given::Ask;
use super::picture::Picture;
use super::shared::{self, DIFFERENCE, DISTANCE, REVERSED, output_key};
use super::{Givens, Kind, question};
use crate::base::message::{Language, Message, message, phrase};
use crate::base::toml_tree::{Fields, Node};
use crate::engine::document::{Block, Element, Figure, Math, Pen};
use crate::engine::math::{Formula, Number, length, xy};
use crate::engine::steering::{self, Approach, Arrival, Behaviour, Body, InsideRadius, Limits};
use crate::engine::working::{Key, Misconception, Step, Working};

const KINEMATIC: Key = output_key(Behaviour::ArriveKinematic);
const DYNAMIC: Key = output_key(Behaviour::ArriveDynamic);

const RADIUS_IGNORED: Misconception =
    Misconception::new("radius_ignored", phrase!("arrive_mistake_radius_ignored"));
const RADIUS_IGNORED_IN_BRAKING: Misconception =
    RADIUS_IGNORED.other_form(phrase!("arrive_mistake_radius_ignored_in_braking"));
const NO_BRAKING: Misconception =
    Misconception::new("no_braking", phrase!("arrive_mistake_no_braking"))
        .about(&["arrive_dynamic"]);
const NO_SLOWING: Misconception =
    Misconception::new("no_slowing", phrase!("arrive_mistake_no_slowing"));
const NO_LIMIT: Misconception = Misconception::new("no_limit", phrase!("mistake_no_limit"));
const VELOCITY_IGNORED: Misconception =
    Misconception::new("velocity_ignored", phrase!("arrive_mistake_velocity_ignored"))
        .about(&["arrive_dynamic"]);

pub const KIND: Kind = Kind {
    name: "arrive",
    title: phrase!("kind_arrive"),
    keys: &[DIFFERENCE, DISTANCE, KINEMATIC, DYNAMIC],
    givens: &[
        AGENT.declared,
        TARGET.declared,
        MAX_SPEED.declared,
        MAX_ACCELERATION.declared,
        RADIUS.declared,
        SLOW_RADIUS.declared,
        TIME_TO_TARGET.declared,
        INSIDE_RADIUS.declared,
    ],
    read: |fields| Some(Box::new(Arrive::read(fields)?)),
};

struct Arrive {
    agent: Body,
    target: Body,
    limits: Limits,
    /// The outputs that the givens are enough for.
    worked: Vec<Behaviour>,
    /// Those of them that are asked for. The last uses every limit that the others use.
    asked: Vec<Behaviour>,
}

impl Arrive {
    fn read(fields: &Fields<'_>) -> Option<Self> {
        let ask = Ask::read(fields);
        let (agent, target) = (AGENT.required(fields), TARGET.required(fields));
        let has_kinematic =
            MAX_SPEED.is_in(fields) && RADIUS.is_in(fields) && TIME_TO_TARGET.is_in(fields);
        let has_dynamic = SLOW_RADIUS.is_in(fields) && MAX_ACCELERATION.is_in(fields);
        let mut worked = Vec::new();
        if has_kinematic || ask.includes_any(&[KINEMATIC, DYNAMIC]) {
            worked.push(Behaviour::ArriveKinematic);
            if has_dynamic || ask.names(&DYNAMIC) {
                worked.push(Behaviour::ArriveDynamic);
            }
        }
        let limits = common_givens::limits(fields, &worked);
        let mut asked = worked.clone();
        asked.retain(|&output| ask.includes(&output_key(output)));
        Some(Self { agent: agent?, target: target?, limits: limits?, worked, asked })
    }

    fn distance(&self) -> Number {
        length(&(self.target.position - self.agent.position))
    }

    fn is_dynamic(&self) -> bool {
        self.worked.contains(&Behaviour::ArriveDynamic)
    }

    fn brakes(&self) -> bool {
        self.is_dynamic() && self.limits.inside_radius == InsideRadius::Brake
    }

    /// One stage on the way to an output, as an aside.
    fn aside(&self, stage: Arrival, formula: Formula) -> Step {
        let (symbol, why) = match stage {
            Arrival::Covering => ("w", message!("why_covering")),
            Arrival::Speed if self.brakes() => ("s", message!("why_braking_speed")),
            Arrival::Speed => ("s", message!("why_arrival_speed")),
            Arrival::Velocity => ("u", message!("why_arrival_velocity")),
            Arrival::Acceleration => ("a", message!("why_arrival_acceleration")),
        };
        Step::new(symbol, formula).why(why)
    }
}

impl Givens for Arrive {
    fn work(&self, misconception: Option<Misconception>) -> Working {
        let Self { agent, target, .. } = self;
        let mut w = Working::default();

        let d = shared::offset(agent, target, misconception);
        let d = w.add(shared::difference(agent, target, d));
        let distance = w.add(shared::distance(&d));
        if self.worked.is_empty() {
            return w;
        }

        let mut approach = Approach::new(&d, &distance, &agent.mover().velocity, self.limits);
        match misconception {
            Some(RADIUS_IGNORED | RADIUS_IGNORED_IN_BRAKING) => {
                approach.limits.radius = Number::ZERO
            }
            Some(NO_BRAKING) => approach.limits.inside_radius = InsideRadius::Coast,
            Some(NO_LIMIT) => approach.limits_output = false,
            Some(VELOCITY_IGNORED) => approach.velocity = Formula::zero_vector(),
            _ => {}
        }
        let max_speed = Formula::given("v_max", self.limits.max_speed);
        let aside = |stage, formula| match (misconception, stage) {
            (Some(NO_SLOWING), Arrival::Covering) => {
                self.aside(stage, steering::seek(&d, &max_speed))
            }
            (Some(NO_SLOWING), Arrival::Speed) => self.aside(stage, max_speed.clone()),
            _ => self.aside(stage, formula),
        };

        let output = approach.kinematic(|stage, formula| w.add(aside(stage, formula)));
        let on_radius = self.distance() == self.limits.radius;
        w.add(
            Step::new("arrive_kin", output)
                .key(KINEMATIC)
                .why(message!("why_arrive_kinematic"))
                .remark_if(on_radius, message!("remark_on_radius", agent = &agent.name)),
        );
        if self.is_dynamic() {
            let output = approach.dynamic(|stage, formula| w.add(aside(stage, formula)));
            let why = if self.brakes() {
                message!("why_arrive_braking")
            } else {
                message!("why_arrive_dynamic")
            };
            w.add(Step::new("arrive_dyn", output).key(DYNAMIC).why(why));
        }
        w
    }

    fn question(&self, language: Language) -> Vec<Block> {
        let Self { agent, target, .. } = self;
        let settings = match self.asked.last() {
            Some(&output) => question::settings_of(output, &self.limits),
            None => Vec::new(),
        };
        let what = message!("question_arrives", agent = &agent.name, target = &target.name);
        let uses_velocity = self.asked.contains(&Behaviour::ArriveDynamic);
        vec![
            question::situation(&what, settings, language),
            question::bodies(&message!("column_object"), &[agent, target], uses_velocity, language),
        ]
    }

    fn conventions(&self) -> Vec<Message> {
        let Some(&output) = self.asked.last() else { return Vec::new() };
        let rules = self.asked.iter().copied().map(question::arrive_rule);
        rules.chain([question::arrival_convention(output, &self.limits)]).collect()
    }

    fn misconceptions(&self) -> Vec<Misconception> {
        if self.worked.is_empty() {
            return vec![REVERSED];
        }
        let (distance, limits) = (self.distance(), &self.limits);
        let under_way = distance >= limits.radius;
        let slows = distance / limits.time_to_target < limits.max_speed
            || (self.is_dynamic() && distance < limits.slow_radius);
        let shows = |mistake| shared::differ(&self.work(None), &self.work(Some(mistake)));
        shared::applying([
            (REVERSED, under_way),
            (NO_BRAKING, shows(NO_BRAKING)),
            (RADIUS_IGNORED, !under_way && !self.brakes()),
            (RADIUS_IGNORED_IN_BRAKING, !under_way && self.brakes()),
            (NO_SLOWING, under_way && slows),
            (NO_LIMIT, shows(NO_LIMIT)),
            (VELOCITY_IGNORED, under_way && self.is_dynamic() && self.agent.is_moving()),
        ])
    }

    fn figures(&self, solution: Option<&Working>, language: Language) -> Vec<Figure> {
        let Self { agent, target, limits, .. } = self;
        let circle = |radius: Number, label: Message, pen| Element::Sector {
            centre: xy(&target.position),
            radius: radius.to_f64(),
            heading_deg: 0.0,
            half_angle_deg: 180.0,
            label: label.worded(language),
            pen,
        };
        let mut scene = Picture::new(language);
        scene.body(agent, Pen::Agent);
        scene.point(target, Pen::Target);
        if self.asked.is_empty() {
            scene.say_where(target);
        } else {
            let position = Math::given(target.position);
            scene.say(&message!("alt_radii", target = &target.name, position = position));
            scene.add(circle(limits.radius, message!("label_radius"), Pen::Target));
        }
        if self.asked.contains(&Behaviour::ArriveDynamic) {
            scene.add(circle(limits.slow_radius, message!("label_slow_radius"), Pen::Guide));
        }
        let caption = message!("caption_arrives", agent = &agent.name, target = &target.name);
        let mut figures = vec![scene.captioned(&caption)];
        if let Some(solution) = solution {
            let mut outputs = Picture::new(language);
            for (&output, pen) in self.asked.iter().zip([Pen::Result, Pen::Opposite]) {
                outputs.output(solution, &output_key(output), output.label(), agent, pen);
            }
            figures.extend(outputs.close_up(agent));
        }
        figures
    }

    fn draw(&self, dice: &mut Dice) -> Option<Node> {
        let (at, along, far) = (dice.point(9), dice.turned([3, 4]), dice.between(1, 3));
        let time = Number::ratio(dice.pick(&[1, 2, 4, 8]), 2);
        let mut radius = dice.between(1, 3);
        if self.brakes() && self.distance() < self.limits.radius {
            // The task is about braking, so the agent stays inside the radius.
            radius += 5 * far;
        }
        let mut givens = vec![
            ("target", dice::place(dice::plus(at, along.map(|part| part * far)))),
            ("radius", dice::number(radius)),
            ("time_to_target", dice::number(time)),
        ];
        if !self.is_dynamic() {
            givens.push(("agent", dice::place(at)));
            givens.push(("max_speed", dice::number(dice.between(2, 8))));
            return Some(dice::table(givens));
        }
        // Either way the wanted speed is 5, and its gap to the current velocity has a whole length.
        let (max_speed, slow_radius) = dice.pick(&[(10, far * 10), (15, far * 15), (5, 4)]);
        let gap = dice.pick(&[[3, 4], [3, 4], [3, 4], [6, 8], [0, 3]]);
        givens.extend([
            ("agent", dice::body(at, dice::plus(along, dice.turned(gap)))),
            ("max_speed", dice::number(max_speed)),
            ("max_acceleration", dice::number(dice.between(1, 6))),
            ("slow_radius", dice::number(slow_radius)),
        ]);
        Some(dice::table(givens))
    }
}
