//! The table of seek and flee, each kinematic and dynamic.

use super::common_givens::{AGENT, MAX_ACCELERATION, MAX_SPEED, STEERING, TARGET};
use super::dice::{self, Dice};
use super::given::Ask;
use super::picture::Picture;
use super::shared::{
    self, DIFFERENCE, DIRECT_RULE, DISTANCE, FLEE_NEGATED, NOT_CLIPPED, REVERSED, output_key,
};
use super::{Givens, Kind, question};
use crate::base::message::{Language, Message, message, phrase};
use crate::base::toml_tree::{Fields, Node};
use crate::engine::document::{Block, Element, Figure, Pen};
use crate::engine::math::{Formula, Number, xy};
use crate::engine::sorts::Sort;
use crate::engine::steering::{self, Behaviour, Body, SteeringRule};
use crate::engine::working::{Cite, Key, Misconception, Step, Working};

const DIRECTION: Key = Key::working("direction", phrase!("key_direction"), Sort::VECTOR);
const SEEK_KINEMATIC: Key = output_key(Behaviour::SeekKinematic);
const FLEE_KINEMATIC: Key = output_key(Behaviour::FleeKinematic);
const SEEK_DYNAMIC: Key = output_key(Behaviour::SeekDynamic);
const FLEE_DYNAMIC: Key = output_key(Behaviour::FleeDynamic);

const NOT_NORMALISED: Misconception =
    Misconception::new("not_normalised", phrase!("seek_flee_mistake_not_normalised"));
const NOT_SCALED: Misconception =
    Misconception::new("not_scaled", phrase!("seek_flee_mistake_not_scaled"));
const WRONG_LIMIT: Misconception =
    Misconception::new("wrong_limit", phrase!("seek_flee_mistake_wrong_limit"));
const USED_VELOCITIES: Misconception =
    Misconception::new("used_velocities", phrase!("seek_flee_mistake_used_velocities"));
const DESIRED_MINUS_VELOCITY: Misconception = Misconception::new(
    "desired_minus_velocity",
    phrase!("seek_flee_mistake_desired_minus_velocity"),
)
.about(&["seek_dynamic", "flee_dynamic"]);
const DESIRED_MINUS_VELOCITY_CLIPPED: Misconception =
    DESIRED_MINUS_VELOCITY.other_form(DESIRED_MINUS_VELOCITY.says);

pub const KIND: Kind = Kind {
    name: "seek_flee",
    title: phrase!("kind_seek_flee"),
    keys: &[
        DIFFERENCE,
        DISTANCE,
        DIRECTION,
        SEEK_KINEMATIC,
        FLEE_KINEMATIC,
        SEEK_DYNAMIC,
        FLEE_DYNAMIC,
    ],
    givens: &[
        AGENT.declared,
        TARGET.declared,
        MAX_SPEED.declared,
        MAX_ACCELERATION.declared,
        STEERING.declared,
    ],
    read: |fields| Some(Box::new(SeekFlee::read(fields)?)),
};

struct SeekFlee {
    agent: Body,
    target: Body,
    max_speed: Option<Number>,
    max_acceleration: Option<Number>,
    rule: SteeringRule,
    asks_kinematic: bool,
    asks_dynamic: bool,
}

impl SeekFlee {
    fn read(fields: &Fields<'_>) -> Option<Self> {
        let ask = Ask::read(fields);
        let asks_kinematic = ask.includes_any(&[SEEK_KINEMATIC, FLEE_KINEMATIC]);
        let asks_dynamic = ask.includes_any(&[SEEK_DYNAMIC, FLEE_DYNAMIC]);
        let (agent, target) = (AGENT.required(fields), TARGET.required(fields));
        let rule = STEERING.or(SteeringRule::Direct, fields);
        let corrects = asks_dynamic && rule == Some(SteeringRule::Reynolds);
        let max_speed = MAX_SPEED.required_if(asks_kinematic || corrects, fields);
        let max_acceleration = MAX_ACCELERATION.required_if(asks_dynamic, fields);
        Some(Self {
            agent: agent?,
            target: target?,
            max_speed: max_speed?,
            max_acceleration: max_acceleration?,
            rule: rule?,
            asks_kinematic,
            asks_dynamic,
        })
    }

    /// Whether an output is asked for that corrects the agent's velocity.
    fn corrects(&self) -> bool {
        self.asks_dynamic && self.rule == SteeringRule::Reynolds
    }

    /// The top speed and the greatest acceleration, where they are given.
    fn limits(&self, misconception: Option<Misconception>) -> [Option<Formula>; 2] {
        let speed = self.max_speed.map(|speed| Formula::given("v_max", speed));
        let acceleration = self.max_acceleration.map(|limit| Formula::given("a_max", limit));
        match misconception {
            Some(WRONG_LIMIT) => [acceleration, speed],
            Some(NOT_SCALED) => [Some(Formula::literal(1)), Some(Formula::literal(1))],
            _ => [speed, acceleration],
        }
    }

    fn work_direction(&self, w: &mut Working, misconception: Option<Misconception>) -> Formula {
        let Self { agent, target, .. } = self;
        let d = match misconception {
            Some(USED_VELOCITIES) => target.mover().velocity - agent.mover().velocity,
            _ => shared::offset(agent, target, misconception),
        };
        let d = w.add(shared::difference(agent, target, d));
        let distance = w.add(shared::distance(&d));
        let direction = match misconception {
            Some(NOT_NORMALISED) => d,
            _ => steering::direction(&d, &distance),
        };
        let no_direction = if self.corrects() {
            message!("remark_same_position_reynolds")
        } else {
            message!("remark_same_position")
        };
        w.add(
            Step::new(phrase!("symbol_direction"), direction)
                .key(DIRECTION)
                .cited(Cite::InFull)
                .why(message!("why_direction"))
                .remark_if(agent.position == target.position, no_direction),
        )
    }

    /// Returns the velocities of seek and of flee.
    fn work_kinematic(
        &self,
        w: &mut Working,
        direction: &Formula,
        speed: &Formula,
    ) -> [Formula; 2] {
        let why = message!("why_seek_kinematic", target = &self.target.name);
        let seek = w.add(Step::new("seek_kin", direction * speed).key(SEEK_KINEMATIC).why(why));
        let why = message!("why_flee_kinematic");
        let flee = w.add(Step::new("flee_kin", -&seek).key(FLEE_KINEMATIC).why(why));
        [seek, flee]
    }

    fn work_direct(&self, w: &mut Working, direction: &Formula, limit: &Formula) {
        let why = message!("why_seek_dynamic", target = &self.target.name);
        let seek = w.add(Step::new("seek_dyn", direction * limit).key(SEEK_DYNAMIC).why(why));
        let any_moves = self.agent.is_moving() || self.target.is_moving();
        w.add(
            Step::new("flee_dyn", -seek)
                .key(FLEE_DYNAMIC)
                .why(message!("why_flee_dynamic"))
                .remark_if(any_moves, message!("remark_velocities_unused")),
        );
    }

    fn work_reynolds(
        &self,
        w: &mut Working,
        [towards, away]: &[Formula; 2],
        limit: &Formula,
        misconception: Option<Misconception>,
    ) {
        let velocity = self.agent.mover().velocity;
        let seek = shared::correction(w, "Δv_seek", [towards, &velocity, limit], misconception);
        let seek = Step::new("seek_dyn", seek).key(SEEK_DYNAMIC);
        let seek = w.add(seek.why(message!("why_gap_clipped")));
        let flee = match misconception {
            Some(FLEE_NEGATED) => -seek,
            _ => shared::correction(w, "Δv_flee", [away, &velocity, limit], misconception),
        };
        w.add(Step::new("flee_dyn", flee).key(FLEE_DYNAMIC).why(message!("why_gap_clipped")));
    }

    fn figure(&self, solution: &Working, outputs: [Behaviour; 2], language: Language) -> Picture {
        let Self { agent, target, .. } = self;
        let mut picture = Picture::new(language);
        picture.add(Element::line(xy(&agent.position), xy(&target.position), "", Pen::Guide));
        for (body, pen) in [(agent, Pen::Agent), (target, Pen::Target)] {
            picture.say_where(body);
            picture.point(body, pen);
        }
        for (output, pen) in outputs.into_iter().zip([Pen::Result, Pen::Opposite]) {
            picture.output(solution, &output_key(output), output.label(), agent, pen);
        }
        picture
    }
}

impl Givens for SeekFlee {
    fn work(&self, misconception: Option<Misconception>) -> Working {
        // Each rule is a mistake where the other is asked for.
        let (rule, within_rule) = match misconception {
            Some(DIRECT_RULE) => (SteeringRule::Direct, None),
            Some(DESIRED_MINUS_VELOCITY) => (SteeringRule::Reynolds, Some(NOT_CLIPPED)),
            Some(DESIRED_MINUS_VELOCITY_CLIPPED) => (SteeringRule::Reynolds, None),
            other => (self.rule, other),
        };
        let [speed, acceleration] = self.limits(misconception);
        let mut w = Working::default();

        let direction = self.work_direction(&mut w, misconception);
        let wanted = speed.map(|speed| self.work_kinematic(&mut w, &direction, &speed));
        match (rule, acceleration, wanted) {
            (SteeringRule::Direct, Some(limit), _) => self.work_direct(&mut w, &direction, &limit),
            (SteeringRule::Reynolds, Some(limit), Some(wanted)) => {
                self.work_reynolds(&mut w, &wanted, &limit, within_rule);
            }
            _ => {}
        }
        w
    }

    fn question(&self, language: Language) -> Vec<Block> {
        let Self { agent, target, .. } = self;
        let mut settings = Vec::new();
        if self.asks_kinematic || self.corrects() {
            settings.extend(self.max_speed.map(question::top_speed));
        }
        if self.asks_dynamic {
            settings.extend(self.max_acceleration.map(question::greatest_acceleration));
        }
        let what = message!("question_steers", agent = &agent.name, target = &target.name);
        vec![
            question::situation(&what, settings, language),
            question::bodies(
                &message!("column_object"),
                &[agent, target],
                self.corrects(),
                language,
            ),
        ]
    }

    fn conventions(&self) -> Vec<Message> {
        if self.asks_dynamic { vec![question::steering_convention(self.rule)] } else { Vec::new() }
    }

    fn misconceptions(&self) -> Vec<Misconception> {
        let both_limits = self.max_speed.is_some() && self.max_acceleration.is_some();
        let could_correct = both_limits && self.agent.is_moving() && !self.corrects();
        let shows = |mistake| {
            self.corrects() && shared::differ(&self.work(None), &self.work(Some(mistake)))
        };
        shared::applying([
            (DIRECT_RULE, shows(DIRECT_RULE)),
            (NOT_CLIPPED, shows(NOT_CLIPPED)),
            (FLEE_NEGATED, shows(FLEE_NEGATED)),
            (REVERSED, true),
            (NOT_NORMALISED, true),
            (NOT_SCALED, true),
            (WRONG_LIMIT, both_limits),
            (USED_VELOCITIES, self.agent.velocity != self.target.velocity),
            (DESIRED_MINUS_VELOCITY, could_correct),
            (DESIRED_MINUS_VELOCITY_CLIPPED, could_correct),
        ])
    }

    fn figures(&self, solution: Option<&Working>, language: Language) -> Vec<Figure> {
        let Some(solution) = solution else {
            let picture = Picture::of_pair(&self.agent, &self.target, language);
            return vec![picture.captioned(&message!("caption_givens"))];
        };
        let mut figures = Vec::new();
        if self.asks_kinematic {
            let outputs = [Behaviour::SeekKinematic, Behaviour::FleeKinematic];
            let picture = self.figure(solution, outputs, language);
            figures.push(picture.captioned(&message!("caption_kinematic")));
        }
        if self.asks_dynamic {
            let outputs = [Behaviour::SeekDynamic, Behaviour::FleeDynamic];
            let picture = self.figure(solution, outputs, language);
            figures.push(picture.captioned(&message!("caption_dynamic")));
        }
        figures
    }

    fn draw(&self, dice: &mut Dice) -> Option<Node> {
        let at = dice.point(9);
        Some(dice::table([
            ("agent", dice::body(at, dice.velocity(4))),
            ("target", dice::body(dice::plus(at, dice.whole_offset()), dice.velocity(4))),
            ("max_speed", dice::number(dice.between(2, 8))),
            (
                "max_acceleration",
                dice::number(Number::ratio(dice.pick(&[1, 3, 4, 5, 6, 8, 10]), 2)),
            ),
        ]))
    }
}
