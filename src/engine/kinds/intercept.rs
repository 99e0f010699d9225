//! Which way a predator turns, from the prey's place in the predator's own frame.

use super::dice::{self, Dice};
use super::shared::{self, DIFFERENCE, REVERSED, rounded, said};
use super::{Givens, Kind, read};
use crate::base::message::phrase;
use crate::engine::document::{Block, Drawing, Element, Figure, Inline, Math, Pen};
use crate::engine::math::{Formula, Number, Value, Vector, heading, length, xy};
use crate::engine::steering::{self, Body};
use crate::engine::working::{Key, Misconception, Shape, Step, Working};

const TURNS: Shape = Shape::Choice(&["left", "right", "straight"]);
const LOCAL: Key = Key::scored("local", phrase!("key_local"), Shape::Vector).weighing(2);
const TURN: Key = Key::scored("turn", phrase!("key_turn"), TURNS);
const FLEE_TURN: Key =
    Key::scored("flee_turn", phrase!("key_flee_turn"), TURNS).with_filler("straight");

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
    title: "Interception",
    keys: &[DIFFERENCE, LOCAL, TURN, FLEE_TURN],
    read: |fields| {
        let (agent, target) = (read::agent_with_heading(fields), read::target(fields));
        let epsilon = fields.or("epsilon", Number::ratio(1, 1000), read::not_negative);
        let (agent, heading) = agent?;
        Some(Box::new(Intercept { agent, heading, target: target?, epsilon: epsilon? }))
    },
};

struct Intercept {
    agent: Body,
    heading: Number,
    target: Body,
    epsilon: Number,
}

impl Intercept {
    fn local(&self) -> Vector {
        let forward = Formula::literal(heading(self.heading));
        let local = steering::in_frame(&shared::offset(&self.agent, &self.target, None), &forward);
        Working::default().value(&local).vector().unwrap_or_else(Vector::zeros)
    }

    /// Why going straight is the answer, where that needs saying.
    fn remark(&self) -> Option<String> {
        let (local, agent, target) = (self.local(), &self.agent.name, &self.target.name);
        Some(match local.y.abs() {
            side if side > self.epsilon => return None,
            _ if local == Vector::zeros() => format!("{agent} and {target} are at the same position, so there is no side to turn to."),
            _ if local.x < Number::ZERO => format!(
                "{target} is dead behind {agent} (x′ < 0), but the rule looks only at y′, so {agent} goes straight on, away from it. A game would test for this case."),
            side if side == Number::ZERO => format!("{target} is dead ahead, so there is nothing to correct."),
            side if side == self.epsilon => "y′ is exactly on the edge of the dead band. The comparison is strict, so that is still straight.".into(),
            _ => "y′ is not zero, but it is inside the dead band, which keeps the agent from twitching left and right.".into(),
        })
    }
}

impl Givens for Intercept {
    fn work(&self, misconception: Option<Misconception>) -> Working {
        let Self { agent, target, .. } = self;
        let theta = Formula::given(
            "θ",
            match misconception {
                Some(ROTATED_WRONG_WAY) => -self.heading,
                Some(DEGREES_AS_RADIANS) => Number::approximate(self.heading.to_f64().to_degrees()),
                Some(HEADING_IGNORED) => Number::ZERO,
                _ => self.heading,
            },
        );
        let epsilon = Formula::given(
            "ε",
            if misconception == Some(EPSILON_IGNORED) { Number::ZERO } else { self.epsilon },
        );
        let sides = if misconception == Some(SIDES_SWAPPED) {
            ["right", "left"]
        } else {
            ["left", "right"]
        };
        let mut w = Working::default();

        let d =
            w.add(shared::difference(agent, target, shared::offset(agent, target, misconception)));
        let forward = w.add(
            Step::new("forward", theta.heading())
                .why("The rotation needs the cosine and sine of the heading."),
        );
        let local = w.add(Step::new("local", steering::in_frame(&d, &forward)).key(LOCAL)
            .why(format!("Rotating d = (x, y) back by θ gives (x′, y′): how far {} is ahead of {}, and how far to its left.", target.name, agent.name)));
        let decision = steering::turn(&local, &epsilon, sides);
        w.must_agree_on(&decision);

        let turn = w.add(Step { remark: self.remark(), ..Step::new("turn", decision).key(TURN)
            .why("The agent turns left if y′ is above ε, right if it is below −ε, and otherwise goes straight.") });
        w.add(
            Step::new("turn_flee", steering::opposite_turn(&turn)).key(FLEE_TURN).why(
                "To flee it swaps left and right; inside the dead band it still goes straight.",
            ),
        );
        w
    }

    fn question(&self) -> Vec<Block> {
        let named = |name: &str, value: Math| {
            Inline::Math(Math::between(Math::Name(name.into()), '=', value))
        };
        vec![Block::Paragraph(vec![
            Inline::text(format!("{} is at ", self.agent.name)),
            shared::given(self.agent.position),
            Inline::text(" with heading "),
            named("θ", Math::degrees(self.heading)),
            Inline::text(format!(". Its target {} is at ", self.target.name)),
            shared::given(self.target.position),
            Inline::text("."),
        ])]
    }

    fn conventions(&self) -> Vec<String> {
        vec![format!(
            "In the agent's frame x′ points ahead and y′ to the left. The agent goes straight while |y′| ≤ ε = {}, so give y′ precisely enough to show the turn.",
            said(self.epsilon)
        )]
    }

    fn misconceptions(&self) -> Vec<Misconception> {
        let side = self.local().y.abs();
        shared::applying([
            (EPSILON_IGNORED, side > Number::ZERO && side <= self.epsilon),
            (SIDES_SWAPPED, side > self.epsilon),
            (REVERSED, true),
            (ROTATED_WRONG_WAY, true),
            (DEGREES_AS_RADIANS, true),
            (HEADING_IGNORED, true),
        ])
    }

    fn figures(&self, solution: Option<&Working>) -> Vec<Figure> {
        let Self { agent, target, .. } = self;
        let reach = Some(length(&(target.position - agent.position)).to_f64())
            .filter(|&far| far > 0.0)
            .unwrap_or(1.0);
        let scene = |at: [f64; 2], forward: [f64; 2], prey: [f64; 2]| {
            vec![
                Element::point(at, &agent.name, Pen::Agent),
                Element::arrow(at, forward.map(|part| part * reach * 0.6), "forward", Pen::Agent),
                Element::point(prey, &target.name, Pen::Target),
            ]
        };
        let alt = format!(
            "{} is at {} with heading {}°. {} is at {}.",
            agent.name,
            said(agent.position),
            said(self.heading),
            target.name,
            said(target.position)
        );
        let world = Figure::plane(
            "In the world",
            alt,
            scene(xy(&agent.position), xy(&heading(self.heading)), xy(&target.position)),
        );
        let Some(solution) = solution else { return vec![world] };

        let (local, turn) = (xy(&self.local()), solution.get(&TURN).words().unwrap_or_default());
        let mut elements = scene([0.0; 2], [1.0, 0.0], local);
        elements.push(Element::line([0.0; 2], local, "", Pen::Guide));
        let bearing = local[1].atan2(local[0]).to_degrees();
        let bearing = bearing.abs().max(25.0).copysign(bearing);
        for (purpose, key, to_deg, pen) in [
            ("intercept", TURN, bearing, Pen::Result),
            ("flee", FLEE_TURN, -bearing.clamp(-60.0, 60.0), Pen::Opposite),
        ] {
            let label = format!("{purpose}: {}", solution.get(&key).words().unwrap_or_default());
            elements.extend((turn != "straight").then_some(Element::Turn {
                centre: [0.0; 2],
                radius: reach * 0.4,
                from_deg: 0.0,
                to_deg,
                label,
                pen,
            }));
        }
        let alt = format!(
            "Seen from {}, {} is at {}, so the turn to intercept is {turn}.",
            agent.name,
            target.name,
            rounded(&Value::from(self.local()))
        );
        let drawing = Drawing::Plane { axes: ["x′ (ahead)", "y′ (left)"], elements };
        vec![world, Figure { caption: format!("In the frame of {}", agent.name), alt, drawing }]
    }

    fn draw(&self, dice: &mut Dice) -> Option<String> {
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
            (
                dice.pick(&[30, 45, 60, 90, 120, 135, 150, 210, 225, 240, 270, 300, 315, 330]),
                dice.velocity(6),
            )
        };
        let at = dice.point(6);
        Some(format!(
            "agent = {{ position = {at:?}, heading_deg = {heading} }}\ntarget = {{ position = {:?} }}",
            dice::plus(at, offset)
        ))
    }
}
