//! Which way a predator turns, from the prey's place in the predator's own frame.

use super::common_givens::{self, FACING_AGENT, TARGET};
use super::dice::{self, Dice};
use super::given::{Ask, Flag, Given};
use super::picture::{Picture, rounded};
use super::shared::{self, DIFFERENCE, REVERSED};
use super::{Givens, Kind, read};
use crate::base::message::{Language, Message, message, phrase};
use crate::base::toml_tree::{Fields, Node};
use crate::engine::document::{Block, Drawing, Element, Figure, Math, Pen, sentence};
use crate::engine::math::{Formula, Number, Vector, heading, length, xy};
use crate::engine::sorts::{Choice, Sort};
use crate::engine::steering::{self, Body};
use crate::engine::working::{Key, Misconception, Step, Working};

const TURNS: Choice = Choice::Ours(&["left", "right", "straight"]);
const LOCAL: Key = Key::scored("local", phrase!("key_local"), Sort::VECTOR).weighing(2);
const TURN: Key = Key::scored("turn", phrase!("key_turn"), Sort::Choice(TURNS));
const FLEE_TURN: Key =
    Key::scored("flee_turn", phrase!("key_flee_turn"), Sort::Choice(TURNS)).with_filler("straight");

const EPSILON: Given<Number> = Given::new(
    "epsilon",
    "0.001",
    read::not_negative,
    &[Flag::new("N", "half the width of the dead band [default: 0.001]")],
);

const EPSILON_IGNORED: Misconception =
    Misconception::new("epsilon_ignored", phrase!("intercept_mistake_epsilon_ignored"))
        .about(&["turn", "flee_turn"]);
const SIDES_SWAPPED: Misconception =
    Misconception::new("sides_swapped", phrase!("intercept_mistake_sides_swapped"))
        .about(&["turn", "flee_turn"]);
const ROTATED_WRONG_WAY: Misconception =
    Misconception::new("rotated_wrong_way", phrase!("intercept_mistake_rotated_wrong_way"));
const DEGREES_AS_RADIANS: Misconception =
    Misconception::new("degrees_as_radians", phrase!("intercept_mistake_degrees_as_radians"));
const HEADING_IGNORED: Misconception =
    Misconception::new("heading_ignored", phrase!("intercept_mistake_heading_ignored"));

pub const KIND: Kind = Kind {
    name: "intercept",
    title: phrase!("kind_intercept"),
    keys: &[DIFFERENCE, LOCAL, TURN, FLEE_TURN],
    givens: &[FACING_AGENT.declared, TARGET.declared, EPSILON.declared],
    read: |fields| Some(Box::new(Intercept::read(fields)?)),
};

struct Intercept {
    agent: Body,
    /// Zero if it is left out.
    heading: Number,
    target: Body,
    epsilon: Number,
    /// Whether the task asks for more than the difference.
    rotates: bool,
}

impl Intercept {
    fn read(fields: &Fields<'_>) -> Option<Self> {
        let rotates = Ask::read(fields).includes_any(&[LOCAL, TURN, FLEE_TURN]);
        let (agent, target) =
            (common_givens::facing_agent(fields, rotates), TARGET.required(fields));
        let epsilon = EPSILON.or(Number::ratio(1, 1000), fields);
        let (agent, heading) = agent?;
        let heading = heading.unwrap_or(Number::ZERO);
        Some(Self { agent, heading, target: target?, epsilon: epsilon?, rotates })
    }

    fn local(&self) -> Vector {
        let forward = Formula::literal(heading(self.heading));
        let local = steering::in_frame(&shared::offset(&self.agent, &self.target, None), &forward);
        Working::default().value(&local).vector().unwrap_or_else(Vector::zeros)
    }

    /// Why going straight is the answer, where it is.
    fn remark(&self) -> Option<Message> {
        let (local, agent, target) = (self.local(), &self.agent.name, &self.target.name);
        let side = local.y.abs();
        if side > self.epsilon {
            return None;
        }
        Some(if local == Vector::zeros() {
            message!("remark_no_side", agent = agent, target = target)
        } else if local.x < Number::ZERO {
            message!("remark_dead_behind", agent = agent, target = target)
        } else if side == Number::ZERO {
            message!("remark_dead_ahead", target = target)
        } else if side == self.epsilon {
            message!("remark_edge_of_band")
        } else {
            message!("remark_inside_band")
        })
    }

    /// The size of the scene, to which arrows are scaled.
    fn reach(&self) -> f64 {
        let distance = length(&(self.target.position - self.agent.position)).to_f64();
        if distance > 0.0 { distance } else { 1.0 }
    }

    fn picture(&self, [at, forward, prey]: [[f64; 2]; 3], language: Language) -> Picture {
        let label = message!("label_forward").worded(language);
        let forward = forward.map(|part| part * self.reach() * 0.6);
        let mut picture = Picture::new(language);
        picture.add(Element::point(at, &self.agent.name, Pen::Agent));
        picture.add(Element::arrow(at, forward, label, Pen::Agent));
        picture.add(Element::point(prey, &self.target.name, Pen::Target));
        picture
    }

    fn in_the_world(&self, language: Language) -> Figure {
        let Self { agent, target, .. } = self;
        let places = [agent.position, heading(self.heading), target.position];
        let mut picture = self.picture(places.map(|place| xy(&place)), language);
        picture.say(&message!(
            "alt_facing",
            name = &agent.name,
            position = Math::given(agent.position),
            heading = Math::degrees(self.heading),
        ));
        let position = Math::given(target.position);
        picture.say(&message!("alt_at", name = &target.name, position = position));
        picture.captioned(&message!("caption_world"))
    }

    fn in_the_agents_frame(&self, solution: &Working, language: Language) -> Figure {
        const ORIGIN: [f64; 2] = [0.0; 2];
        let side = |key: &Key| TURNS.words_for(solution.get(key).words().unwrap_or_default());
        let local = xy(&self.local());
        let mut picture = self.picture([ORIGIN, [1.0, 0.0], local], language);
        picture.add(Element::line(ORIGIN, local, "", Pen::Guide));
        if solution.get(&TURN).words() != Some("straight") {
            let turn = |to_deg: f64, label: Message, pen| Element::Turn {
                centre: ORIGIN,
                radius: self.reach() * 0.4,
                from_deg: 0.0,
                to_deg,
                label: label.worded(language),
                pen,
            };
            let bearing = local[1].atan2(local[0]).to_degrees();
            let towards = bearing.abs().max(25.0).copysign(bearing);
            let away = -towards.clamp(-60.0, 60.0);
            picture.add(turn(towards, message!("label_turn", side = side(&TURN)), Pen::Result));
            let label = message!("label_flee_turn", side = side(&FLEE_TURN));
            picture.add(turn(away, label, Pen::Opposite));
        }
        picture.say(&message!(
            "alt_local",
            agent = &self.agent.name,
            target = &self.target.name,
            position = rounded(&self.local().into()),
            side = side(&TURN),
        ));
        let mut figure = picture.captioned(&message!("caption_frame", agent = &self.agent.name));
        if let Drawing::Plane { axes, .. } = &mut figure.drawing {
            *axes =
                [message!("axis_ahead"), message!("axis_left")].map(|axis| axis.worded(language));
        }
        figure
    }
}

impl Givens for Intercept {
    fn work(&self, misconception: Option<Misconception>) -> Working {
        let Self { agent, target, .. } = self;
        let (mut theta, mut epsilon, mut sides) = (self.heading, self.epsilon, ["left", "right"]);
        match misconception {
            Some(ROTATED_WRONG_WAY) => theta = -theta,
            Some(DEGREES_AS_RADIANS) => theta = Number::approximate(theta.to_f64().to_degrees()),
            Some(HEADING_IGNORED) => theta = Number::ZERO,
            Some(EPSILON_IGNORED) => epsilon = Number::ZERO,
            Some(SIDES_SWAPPED) => sides.reverse(),
            _ => {}
        }
        let mut w = Working::default();

        let d = shared::offset(agent, target, misconception);
        let d = w.add(shared::difference(agent, target, d));
        let forward = Formula::given("θ", theta).heading();
        let forward =
            w.add(Step::new(phrase!("symbol_forward"), forward).why(message!("why_forward")));
        let why = message!("why_local", agent = &agent.name, target = &target.name);
        let local = w.add(
            Step::new(phrase!("symbol_local"), steering::in_frame(&d, &forward))
                .key(LOCAL)
                .why(why),
        );

        let decision = steering::turn(&local, &Formula::given("ε", epsilon), sides);
        w.must_agree_on(&decision);
        let turn = Step::new("turn", decision).key(TURN).why(message!("why_turn"));
        let turn = w.add(Step { remark: self.remark(), ..turn });
        let flee = Step::new("turn_flee", steering::opposite_turn(&turn)).key(FLEE_TURN);
        w.add(flee.why(message!("why_flee_turn")));
        w
    }

    fn question(&self, language: Language) -> Vec<Block> {
        let Self { agent, target, .. } = self;
        let (name, position) = (&agent.name, Math::given(agent.position));
        let heading = Math::between(Math::Name("θ".into()), '=', Math::degrees(self.heading));
        let whereabouts = if self.rotates {
            message!("alt_facing", name = name, position = position, heading = heading)
        } else {
            message!("alt_at", name = name, position = position)
        };
        let question = message!(
            "question_intercept",
            whereabouts = whereabouts,
            target = &target.name,
            position = Math::given(target.position),
        );
        vec![Block::Paragraph(sentence(&question, language))]
    }

    fn conventions(&self) -> Vec<Message> {
        let frame = message!("convention_frame", epsilon = Math::given(self.epsilon));
        if self.rotates { vec![frame] } else { Vec::new() }
    }

    fn misconceptions(&self) -> Vec<Misconception> {
        let side = self.local().y.abs();
        shared::applying([
            (EPSILON_IGNORED, side > Number::ZERO && side <= self.epsilon),
            (SIDES_SWAPPED, side > self.epsilon),
            (REVERSED, true),
            (ROTATED_WRONG_WAY, self.rotates),
            (DEGREES_AS_RADIANS, self.rotates),
            (HEADING_IGNORED, self.rotates),
        ])
    }

    fn figures(&self, solution: Option<&Working>, language: Language) -> Vec<Figure> {
        if !self.rotates {
            let picture = Picture::of_pair(&self.agent, &self.target, language);
            return vec![picture.captioned(&message!("caption_world"))];
        }
        let mut figures = vec![self.in_the_world(language)];
        if let Some(solution) = solution {
            figures.push(self.in_the_agents_frame(solution, language));
        }
        figures
    }

    fn draw(&self, dice: &mut Dice) -> Option<Node> {
        const HEADINGS: [i64; 14] =
            [30, 45, 60, 90, 120, 135, 150, 210, 225, 240, 270, 300, 315, 330];
        let (heading, offset) = if dice.between(1, 4) == 1 {
            // Dead ahead or behind, which whole numbers allow only at multiples of 45°.
            let (heading, [x, y]) = dice.pick(&[
                (45, [1, 1]),
                (90, [0, 1]),
                (135, [-1, 1]),
                (225, [-1, -1]),
                (270, [0, -1]),
                (315, [1, -1]),
            ]);
            let far = dice.pick(&[-4, -2, 2, 3, 4, 5, 6]);
            (heading, [x * far, y * far])
        } else {
            (dice.pick(&HEADINGS), dice.velocity(6))
        };
        let at = dice.point(6);
        let agent =
            dice::table([("position", dice::pair(at)), ("heading_deg", dice::number(heading))]);
        Some(dice::table([("agent", agent), ("target", dice::place(dice::plus(at, offset)))]))
    }
}
