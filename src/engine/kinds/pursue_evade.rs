//! Seek and flee, aimed at where the target will be.

use super::dice::{self, Dice};
use super::shared::{self, DISTANCE, output_key, rounded};
use super::{Givens, Kind, read};
use crate::base::message::phrase;
use crate::engine::document::{Block, Element, Figure, Pen};
use crate::engine::math::{Formula, Number, xy};
use crate::engine::steering::{self, Behaviour, Body, Prediction};
use crate::engine::working::{Key, Misconception, Shape, Step, Working};

const TIME: Key = Key::working("time", phrase!("key_time"), Shape::Number);
const PREDICTED: Key =
    Key::working("predicted", phrase!("key_predicted"), Shape::Vector).position();
const PURSUE: Key = output_key(Behaviour::Pursue);
const EVADE: Key = output_key(Behaviour::Evade);

const NO_PREDICTION: Misconception =
    Misconception::new("no_prediction", phrase!("pursue_evade_mistake_no_prediction"));
const WRONG_SPEED: Misconception =
    Misconception::new("wrong_speed", phrase!("pursue_evade_mistake_wrong_speed"));
const TARGETS_SPEED: Misconception =
    WRONG_SPEED.other_form(phrase!("pursue_evade_mistake_targets_speed"));
const REVERSED: Misconception =
    Misconception::new("reversed", phrase!("pursue_evade_mistake_reversed"));
const NOT_NORMALISED: Misconception =
    Misconception::new("not_normalised", phrase!("pursue_evade_mistake_not_normalised"));

pub const KIND: Kind = Kind {
    name: "pursue_evade",
    title: "Pursue and evade",
    keys: &[DISTANCE, TIME, PREDICTED, PURSUE, EVADE],
    read: |fields| {
        let (agent, target, prediction) =
            (read::agent(fields), read::target(fields), read::prediction(fields));
        let (max_speed, max_acceleration) =
            (read::max_speed(fields), read::max_acceleration(fields));
        Some(Box::new(PursueEvade {
            agent: agent?,
            target: target?,
            max_speed: max_speed?,
            max_acceleration: max_acceleration?,
            prediction: prediction?,
        }))
    },
};

struct PursueEvade {
    agent: Body,
    target: Body,
    max_speed: Number,
    max_acceleration: Number,
    prediction: Prediction,
}

impl Givens for PursueEvade {
    fn work(&self, misconception: Option<Misconception>) -> Working {
        let (agent, target) = (self.agent.mover(), self.target.mover());
        let (hunter, prey) = (&self.agent.name, &self.target.name);
        let cap = self.prediction.cap();
        let speed = match misconception {
            Some(TARGETS_SPEED) => target.velocity.length(),
            _ if cap.is_some() == (misconception == Some(WRONG_SPEED)) => {
                Formula::given("v_max", self.max_speed)
            }
            _ => agent.velocity.length(),
        };
        let mut w = Working::default();

        let distance = w.add(shared::distance(&(&target.position - &agent.position)));
        let time = if misconception == Some(NO_PREDICTION) {
            Formula::literal(0)
        } else {
            steering::look_ahead(&distance, &speed, cap.as_ref())
        };
        let pace = if cap.is_some() {
            "at its current speed, but no further than the cap"
        } else {
            "at top speed"
        };
        let time = w.add(
            Step::new("T", time)
                .key(TIME)
                .why(format!(
                    "{hunter} looks as far ahead as it would take to cover that distance {pace}."
                ))
                .remark_if(
                    cap.is_some() && !self.agent.is_moving(),
                    format!("{hunter} is at rest and would never get there, so the cap applies."),
                ),
        );
        let predicted = w.add(
            Step::new("predicted", steering::moved(&target.position, &target.velocity, &time))
                .key(PREDICTED)
                .why(format!("{prey} is taken to keep its velocity for that long."))
                .remark_if(
                    !self.target.is_moving(),
                    format!("{prey} is at rest, so pursue is the same as dynamic seek."),
                ),
        );

        let offset = if misconception == Some(REVERSED) {
            &agent.position - predicted
        } else {
            predicted - &agent.position
        };
        let offset = w.add(Step::new("e", offset).why(format!(
            "The vector from {hunter} to the predicted position gives the direction."
        )));
        let limit = Formula::given("a_max", self.max_acceleration);
        let pursue = if misconception == Some(NOT_NORMALISED) {
            offset * limit
        } else {
            steering::seek(&offset, &limit)
        };
        let pursue = w.add(Step::new("pursue", pursue).key(PURSUE).why(
            "Pursue is dynamic seek along it: its unit vector times the greatest acceleration.",
        ));
        w.add(
            Step::new("evade", -pursue)
                .key(EVADE)
                .why("Evade is dynamic flee from the same point."),
        );
        w
    }

    fn question(&self) -> Vec<Block> {
        let lead =
            format!("{} steers with {} as its target. It has", self.agent.name, self.target.name);
        let mut limits = vec![
            ("top speed", "v_max", self.max_speed),
            ("greatest acceleration", "a_max", self.max_acceleration),
        ];
        if let Prediction::CurrentSpeed { max_prediction } = self.prediction {
            limits.push(("longest prediction", "T_max", max_prediction));
        }
        vec![shared::settings(lead, &limits), shared::bodies("Object", [&self.agent, &self.target])]
    }

    fn conventions(&self) -> Vec<String> {
        vec![format!("Pursue and evade are dynamic. {}", prediction_rule(self.prediction))]
    }

    fn misconceptions(&self) -> Vec<Misconception> {
        let moving = self.target.is_moving();
        shared::applying([
            (NO_PREDICTION, true),
            (
                WRONG_SPEED,
                moving && (self.agent.is_moving() || self.prediction != Prediction::MaxSpeed),
            ),
            (TARGETS_SPEED, moving),
            (REVERSED, true),
            (NOT_NORMALISED, true),
        ])
    }

    fn figures(&self, solution: Option<&Working>) -> Vec<Figure> {
        let Self { agent, target, .. } = self;
        let mut elements = shared::pair_elements(agent, target);
        let alt = format!("{} {}", shared::whereabouts(agent), shared::whereabouts(target));
        let Some((solution, predicted)) =
            solution.and_then(|solution| Some((solution, xy(&solution.get(&PREDICTED).vector()?))))
        else {
            return vec![Figure::plane("Positions and velocities", alt, elements)];
        };
        let at = xy(&agent.position);
        elements.extend([
            Element::line(xy(&target.position), predicted, "", Pen::Guide),
            Element::line(at, predicted, "", Pen::Guide),
            Element::point(predicted, "predicted", Pen::Result),
        ]);
        let ahead =
            format!("{alt} The predicted position is {}.", rounded(solution.get(&PREDICTED)));
        vec![
            Figure::plane(format!("Where {} will be", target.name), ahead, elements),
            shared::close_up(solution, agent, &[(PURSUE, Pen::Result), (EVADE, Pen::Opposite)]),
        ]
    }

    fn draw(&self, dice: &mut Dice) -> Option<String> {
        loop {
            let (at, offset, time) = (dice.point(9), dice.whole_offset(), dice.pick(&[1, 2, 2, 3]));
            let (distance, velocity) = (dice::whole_length(offset)?, dice.velocity(6));
            let lead = dice::whole_length(dice::plus(offset, velocity.map(|part| part * time)));
            if distance % time != 0 || lead.is_none_or(|lead| lead == 0) {
                continue;
            }
            let (speed, other) = (distance / time, dice.between(1, 4));
            let (own, limits) = match self.prediction {
                Prediction::MaxSpeed => ([other, 0], format!("max_speed = {speed}")),
                Prediction::CurrentSpeed { .. } => (
                    [speed, 0],
                    format!(
                        "max_speed = {}\nmax_prediction = {}",
                        speed + other,
                        time + dice.between(1, 3)
                    ),
                ),
            };
            let (agent, target) =
                (dice::body(at, dice.turned(own)), dice::body(dice::plus(at, offset), velocity));
            return Some(format!(
                "agent = {agent}\ntarget = {target}\n{limits}\nmax_acceleration = {}",
                dice.between(2, 5)
            ));
        }
    }
}

pub fn prediction_rule(prediction: Prediction) -> &'static str {
    match prediction {
        Prediction::MaxSpeed => {
            "The prediction time is the distance divided by the agent's top speed."
        }
        Prediction::CurrentSpeed { .. } => {
            "The prediction time is the distance divided by the agent's current speed, and at most the longest prediction."
        }
    }
}
