//! The table of seek and flee, each kinematic and dynamic.

use super::dice::{self, Dice};
use super::shared::{self, DIFFERENCE, DISTANCE, REVERSED, output_key};
use super::{Givens, Kind, read};
use crate::base::message::phrase;
use crate::engine::document::{Block, Element, Figure, Pen};
use crate::engine::math::{Formula, Number, xy};
use crate::engine::steering::{self, Behaviour, Body};
use crate::engine::working::{Cite, Key, Misconception, Shape, Step, Working};

const DIRECTION: Key = Key::working("direction", phrase!("key_direction"), Shape::Vector);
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
    title: "Seek and flee",
    keys: &[
        DIFFERENCE,
        DISTANCE,
        DIRECTION,
        SEEK_KINEMATIC,
        FLEE_KINEMATIC,
        SEEK_DYNAMIC,
        FLEE_DYNAMIC,
    ],
    read: |fields| {
        let (agent, target) = (read::agent(fields), read::target(fields));
        let (max_speed, max_acceleration) =
            (read::max_speed(fields), read::max_acceleration(fields));
        Some(Box::new(SeekFlee {
            agent: agent?,
            target: target?,
            max_speed: max_speed?,
            max_acceleration: max_acceleration?,
        }))
    },
};

struct SeekFlee {
    agent: Body,
    target: Body,
    max_speed: Number,
    max_acceleration: Number,
}

impl Givens for SeekFlee {
    fn work(&self, misconception: Option<Misconception>) -> Working {
        let Self { agent, target, .. } = self;
        let own_velocity = agent.mover().velocity;
        let speed = Formula::given("v_max", self.max_speed);
        let acceleration = Formula::given("a_max", self.max_acceleration);
        let (speed, acceleration) = match misconception {
            Some(WRONG_LIMIT) => (acceleration, speed),
            Some(NOT_SCALED) => (Formula::literal(1), Formula::literal(1)),
            _ => (speed, acceleration),
        };
        let mut w = Working::default();

        let d = w.add(shared::difference(
            agent,
            target,
            match misconception {
                Some(USED_VELOCITIES) => target.mover().velocity - &own_velocity,
                _ => shared::offset(agent, target, misconception),
            },
        ));
        let distance = w.add(shared::distance(&d));
        let direction = if misconception == Some(NOT_NORMALISED) {
            d
        } else {
            steering::direction(&d, &distance)
        };
        let direction = w.add(Step::new("direction", direction).key(DIRECTION).cited(Cite::InFull)
            .why("Dividing by the length keeps the direction and leaves a vector of length 1.")
            .remark_if(agent.position == target.position,
                "Both are at the same position, so there is no direction to steer in and every output is zero."));

        let seek = w.add(Step::new("seek_kin", &direction * speed).key(SEEK_KINEMATIC).why(
            format!("A kinematic output is a velocity: straight at {} at top speed.", target.name),
        ));
        let flee = w.add(
            Step::new("flee_kin", -&seek)
                .key(FLEE_KINEMATIC)
                .why("Flee is the same velocity in the opposite direction."),
        );

        let corrected = |wanted: &Formula| match misconception {
            Some(DESIRED_MINUS_VELOCITY) => Some(wanted - &own_velocity),
            Some(DESIRED_MINUS_VELOCITY_CLIPPED) => {
                Some(steering::clip(&(wanted - &own_velocity), &acceleration))
            }
            _ => None,
        };
        let towards = w.add(
            Step::new("seek_dyn", corrected(&seek).unwrap_or_else(|| &direction * &acceleration))
                .key(SEEK_DYNAMIC)
                .why(format!(
                    "A dynamic output is an acceleration: straight at {}, as strong as is allowed.",
                    target.name
                )),
        );
        w.add(
            Step::new("flee_dyn", corrected(&flee).unwrap_or_else(|| -towards))
                .key(FLEE_DYNAMIC)
                .why("Flee is the same acceleration in the opposite direction.")
                .remark_if(
                    agent.is_moving() || target.is_moving(),
                    "Neither velocity plays a part: seek and flee use only the positions.",
                ),
        );
        w
    }

    fn question(&self) -> Vec<Block> {
        let lead =
            format!("{} steers with {} as its target. It has", self.agent.name, self.target.name);
        let limits = [
            ("top speed", "v_max", self.max_speed),
            ("greatest acceleration", "a_max", self.max_acceleration),
        ];
        vec![shared::settings(lead, &limits), shared::bodies("Object", [&self.agent, &self.target])]
    }

    fn misconceptions(&self) -> Vec<Misconception> {
        let moving = self.agent.is_moving();
        shared::applying([
            (REVERSED, true),
            (NOT_NORMALISED, true),
            (NOT_SCALED, true),
            (WRONG_LIMIT, true),
            (USED_VELOCITIES, self.agent.velocity != self.target.velocity),
            (DESIRED_MINUS_VELOCITY, moving),
            (DESIRED_MINUS_VELOCITY_CLIPPED, moving),
        ])
    }

    fn figures(&self, solution: Option<&Working>) -> Vec<Figure> {
        let Self { agent, target, .. } = self;
        let places = format!("{} {}", shared::whereabouts(agent), shared::whereabouts(target));
        let Some(solution) = solution else {
            return vec![Figure::plane(
                "Positions and velocities",
                places,
                shared::pair_elements(agent, target),
            )];
        };
        let figure = |caption: &str, seek: Key, flee: Key| {
            let (from, to) = (xy(&agent.position), xy(&target.position));
            let (arrows, outputs) = shared::result_elements(
                solution,
                &agent.position,
                &[(seek, Pen::Result), (flee, Pen::Opposite)],
            );
            let scene = vec![
                Element::line(from, to, "", Pen::Guide),
                Element::point(from, &agent.name, Pen::Agent),
                Element::point(to, &target.name, Pen::Target),
            ];
            Figure::plane(caption, format!("{places}{outputs}"), [scene, arrows].concat())
        };
        vec![
            figure("Kinematic outputs are velocities", SEEK_KINEMATIC, FLEE_KINEMATIC),
            figure("Dynamic outputs are accelerations", SEEK_DYNAMIC, FLEE_DYNAMIC),
        ]
    }

    fn draw(&self, dice: &mut Dice) -> Option<String> {
        let at = dice.point(9);
        let agent = dice::body(at, dice.velocity(4));
        let target = dice::body(dice::plus(at, dice.whole_offset()), dice.velocity(4));
        let (speed, acceleration) =
            (dice.between(2, 8), dice.pick(&["0.5", "1.5", "2", "2.5", "3", "4", "5"]));
        Some(format!(
            "agent = {agent}\ntarget = {target}\nmax_speed = {speed}\nmax_acceleration = {acceleration}"
        ))
    }
}
