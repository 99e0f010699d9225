//! The table of seek and flee, each kinematic and dynamic.

use super::dice::{self, Dice};
use super::shared::{self, DIFFERENCE, DISTANCE, REVERSED, output_key};
use super::{Givens, Kind, read};
use crate::document::{Block, Figure, Mark, Pen};
use crate::math::{Formula, Number, xy};
use crate::steering::{self, Behaviour, Body};
use crate::working::{Cite, Key, Shape, Slip, Step, Working};

const DIRECTION: Key = Key::working("direction", "Unit direction", Shape::Vector);
const SEEK_KINEMATIC: Key = output_key(Behaviour::SeekKinematic);
const FLEE_KINEMATIC: Key = output_key(Behaviour::FleeKinematic);
const SEEK_DYNAMIC: Key = output_key(Behaviour::SeekDynamic);
const FLEE_DYNAMIC: Key = output_key(Behaviour::FleeDynamic);

const NOT_NORMALISED: Slip = Slip::new(
    "not_normalised",
    "The difference was multiplied by the limit without first being divided by its length, so the output grows with the distance.",
);
const NOT_SCALED: Slip = Slip::new(
    "not_scaled",
    "This is only the direction, of length 1. It must still be multiplied by the limit.",
);
const WRONG_LIMIT: Slip = Slip::new(
    "wrong_limit",
    "The limits were swapped. A kinematic output is a velocity and uses the top speed; a dynamic one is an acceleration and uses the greatest acceleration.",
);
const USED_VELOCITIES: Slip = Slip::new(
    "used_velocities",
    "The velocities were subtracted. Seek and flee look only at the positions.",
);
const DESIRED_MINUS_VELOCITY: Slip = Slip::new("desired_minus_velocity",
    "This is the wanted velocity minus the current one, as some books define steering. Here a dynamic output is the greatest acceleration along the line to the target.")
    .about(&["seek_dynamic", "flee_dynamic"]);
const DESIRED_MINUS_VELOCITY_CLIPPED: Slip =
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
    fn work(&self, slip: Option<Slip>) -> Working {
        let Self { agent, target, .. } = self;
        let own_velocity = agent.mover().velocity;
        let speed = Formula::given("v_max", self.max_speed);
        let acceleration = Formula::given("a_max", self.max_acceleration);
        let (speed, acceleration) = match slip {
            Some(WRONG_LIMIT) => (acceleration, speed),
            Some(NOT_SCALED) => (Formula::literal(1), Formula::literal(1)),
            _ => (speed, acceleration),
        };
        let mut w = Working::default();

        let d = w.add(shared::difference(
            agent,
            target,
            match slip {
                Some(USED_VELOCITIES) => target.mover().velocity - &own_velocity,
                _ => shared::offset(agent, target, slip),
            },
        ));
        let distance = w.add(shared::distance(&d));
        let direction =
            if slip == Some(NOT_NORMALISED) { d } else { steering::direction(&d, &distance) };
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

        let corrected = |wanted: &Formula| match slip {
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

    fn slips(&self) -> Vec<Slip> {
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
                shared::pair_marks(agent, target),
            )];
        };
        let figure = |caption: &str, seek: Key, flee: Key| {
            let (from, to) = (xy(&agent.position), xy(&target.position));
            let (arrows, outputs) = shared::result_marks(
                solution,
                &agent.position,
                &[(seek, Pen::Result), (flee, Pen::Opposite)],
            );
            let scene = vec![
                Mark::line(from, to, "", Pen::Guide),
                Mark::point(from, &agent.name, Pen::Agent),
                Mark::point(to, &target.name, Pen::Target),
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
