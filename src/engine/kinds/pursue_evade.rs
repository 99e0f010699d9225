//! Seek and flee, aimed at where the target will be.

use super::common_givens::{
    self, AGENT, MAX_ACCELERATION, MAX_PREDICTION, MAX_SPEED, PREDICTION, STEERING, TARGET,
};
use super::dice::{self, Dice};
use super::given::Ask;
use super::picture::{Picture, rounded};
use super::shared::{self, DIRECT_RULE, DISTANCE, FLEE_NEGATED, NOT_CLIPPED, output_key};
use super::{Givens, Kind, question};
use crate::base::message::{Language, Message, message, phrase};
use crate::base::toml_tree::{Fields, Node};
use crate::engine::document::{Block, Element, Figure, Pen};
use crate::engine::math::{Formula, Number, xy};
use crate::engine::sorts::Sort;
use crate::engine::steering::{self, Behaviour, Body, Forecast, Prediction, SteeringRule};
use crate::engine::working::{Key, Misconception, Step, Tolerance, Working};

const TIME: Key = Key::working("time", phrase!("key_time"), Sort::NUMBER);
const PREDICTED: Key = Key::working("predicted", phrase!("key_predicted"), Sort::VECTOR).position();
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
    title: phrase!("kind_pursue_evade"),
    keys: &[DISTANCE, TIME, PREDICTED, PURSUE, EVADE],
    givens: &[
        AGENT.declared,
        TARGET.declared,
        MAX_SPEED.declared,
        MAX_ACCELERATION.declared,
        STEERING.declared,
        PREDICTION.declared,
        MAX_PREDICTION.declared,
    ],
    read: |fields| Some(Box::new(PursueEvade::read(fields)?)),
};

struct PursueEvade {
    agent: Body,
    target: Body,
    max_speed: Option<Number>,
    max_acceleration: Option<Number>,
    prediction: Prediction,
    rule: SteeringRule,
    /// Whether the task asks for more than the distance.
    predicts: bool,
    /// Whether it asks for an output.
    steers: bool,
    uses_max_speed: bool,
}

impl PursueEvade {
    fn read(fields: &Fields<'_>) -> Option<Self> {
        let ask = Ask::read(fields);
        let steers = ask.includes_any(&[PURSUE, EVADE]);
        let predicts = steers || ask.includes_any(&[TIME, PREDICTED]);
        let (agent, target) = (AGENT.required(fields), TARGET.required(fields));
        let prediction = common_givens::prediction(fields, predicts);
        let rule = STEERING.or(SteeringRule::Direct, fields);
        let uses_max_speed = (predicts && prediction == Some(Prediction::MaxSpeed))
            || (steers && rule == Some(SteeringRule::Reynolds));
        let max_speed = MAX_SPEED.required_if(uses_max_speed, fields);
        let max_acceleration = MAX_ACCELERATION.required_if(steers, fields);
        Some(Self {
            agent: agent?,
            target: target?,
            max_speed: max_speed?,
            max_acceleration: max_acceleration?,
            prediction: prediction?,
            rule: rule?,
            predicts,
            steers,
            uses_max_speed,
        })
    }

    fn top_speed(&self) -> Option<Formula> {
        self.max_speed.map(|speed| Formula::given("v_max", speed))
    }

    /// The speed at which the agent reckons its time to the target.
    fn reckoned_speed(&self, misconception: Option<Misconception>) -> Option<Formula> {
        let current_speed = Some(self.agent.mover().velocity.length());
        let (right, wrong) = match self.prediction {
            Prediction::MaxSpeed => (self.top_speed(), current_speed),
            Prediction::CurrentSpeed { .. } => (current_speed, self.top_speed()),
        };
        match misconception {
            Some(TARGETS_SPEED) => Some(self.target.mover().velocity.length()),
            Some(WRONG_SPEED) => wrong,
            _ => right,
        }
    }

    /// One stage of the prediction as a step.
    fn step(&self, stage: Forecast, formula: Formula) -> Step {
        let (agent, target) = (&self.agent.name, &self.target.name);
        match stage {
            Forecast::Time if self.prediction == Prediction::MaxSpeed => Step::new("T", formula)
                .key(TIME)
                .why(message!("why_time_at_max_speed", agent = agent)),
            Forecast::Time => Step::new("T", formula)
                .key(TIME)
                .why(message!("why_time_at_current_speed", agent = agent))
                .remark_if(!self.agent.is_moving(), message!("remark_capped", agent = agent)),
            Forecast::Position => Step::new(phrase!("symbol_predicted"), formula)
                .key(PREDICTED)
                .why(message!("why_predicted", target = target))
                .remark_if(!self.target.is_moving(), message!("remark_at_rest", target = target)),
            Forecast::Offset => Step::new("e", formula).why(message!("why_lead", agent = agent)),
        }
    }

    /// Whether the agent would turn its back on the target to reach the predicted position.
    fn aims_behind(&self, solution: &Working) -> bool {
        let from = self.agent.position;
        let Some(predicted) = solution.get(&PREDICTED).vector() else { return false };
        steering::is_behind(&(predicted - from), &(self.target.position - from))
    }

    /// Adds both outputs, from the `lead` to the predicted position.
    fn work_outputs(&self, w: &mut Working, lead: &Formula, mistake: Option<Misconception>) {
        let Some(limit) = self.max_acceleration else { return };
        let limit = Formula::given("a_max", limit);
        let along = |length: &Formula| match mistake {
            Some(NOT_NORMALISED) => lead * length,
            _ => steering::seek(lead, length),
        };
        if self.rule == SteeringRule::Direct || mistake == Some(DIRECT_RULE) {
            let pursue = Step::new("pursue", along(&limit)).key(PURSUE);
            let pursue = w.add(pursue.why(message!("why_pursue")));
            w.add(Step::new("evade", -pursue).key(EVADE).why(message!("why_evade")));
            return;
        }
        let Some(speed) = self.top_speed() else { return };
        let velocity = self.agent.mover().velocity;

        let towards = w.add(Step::new("u", along(&speed)).why(message!("why_pursue_velocity")));
        let pursue = shared::correction(w, "Δv_pursue", [&towards, &velocity, &limit], mistake);
        let pursue =
            w.add(Step::new("pursue", pursue).key(PURSUE).why(message!("why_gap_clipped")));

        let away = w.add(Step::new("u_evade", -towards).why(message!("why_evade_velocity")));
        let evade = match mistake {
            Some(FLEE_NEGATED) => -pursue,
            _ => shared::correction(w, "Δv_evade", [&away, &velocity, &limit], mistake),
        };
        w.add(Step::new("evade", evade).key(EVADE).why(message!("why_gap_clipped")));
    }
}

impl Givens for PursueEvade {
    fn work(&self, misconception: Option<Misconception>) -> Working {
        let (agent, target) = (self.agent.mover(), self.target.mover());
        let mut w = Working::default();

        let distance = w.add(shared::distance(&(&target.position - &agent.position)));
        let Some(speed) = self.reckoned_speed(misconception) else { return w };
        let time = match misconception {
            Some(NO_PREDICTION) => Formula::literal(0),
            _ => steering::look_ahead(&distance, &speed, self.prediction.cap().as_ref()),
        };
        let lead = steering::lead(&agent, &target, time, |stage, formula| {
            w.add(self.step(stage, formula))
        });
        if self.aims_behind(&w) {
            let (agent, target) = (&self.agent.name, &self.target.name);
            w.remark_on(&PREDICTED, message!("remark_behind", agent = agent, target = target));
        }
        let lead = if misconception == Some(REVERSED) { -lead } else { lead };
        self.work_outputs(&mut w, &lead, misconception);
        w
    }

    fn question(&self, language: Language) -> Vec<Block> {
        let Self { agent, target, .. } = self;
        let mut settings = Vec::new();
        if self.uses_max_speed {
            settings.extend(self.max_speed.map(question::top_speed));
        }
        if self.steers {
            settings.extend(self.max_acceleration.map(question::greatest_acceleration));
        }
        if self.predicts {
            settings.extend(question::longest_prediction(self.prediction));
        }
        let what = message!("question_steers", agent = &agent.name, target = &target.name);
        vec![
            question::situation(&what, settings, language),
            question::bodies(&message!("column_object"), &[agent, target], self.predicts, language),
        ]
    }

    fn conventions(&self) -> Vec<Message> {
        let mut rules = Vec::new();
        if self.steers {
            rules.push(message!("convention_pursue_is_dynamic"));
            rules.push(question::steering_convention(self.rule));
        }
        if self.predicts {
            rules.push(question::prediction_convention(self.prediction));
        }
        rules
    }

    fn misconceptions(&self) -> Vec<Misconception> {
        let has_other_speed = match self.prediction {
            Prediction::MaxSpeed => self.agent.is_moving(),
            Prediction::CurrentSpeed { .. } => self.max_speed.is_some(),
        };
        let shows = |mistake| {
            self.rule == SteeringRule::Reynolds
                && shared::differ(&self.work(None), &self.work(Some(mistake)))
        };
        shared::applying([
            (DIRECT_RULE, shows(DIRECT_RULE)),
            (NOT_CLIPPED, shows(NOT_CLIPPED)),
            (FLEE_NEGATED, shows(FLEE_NEGATED)),
            (NO_PREDICTION, true),
            (WRONG_SPEED, self.target.is_moving() && has_other_speed),
            (TARGETS_SPEED, self.target.is_moving()),
            (REVERSED, self.steers),
            (NOT_NORMALISED, self.steers),
        ])
    }

    fn figures(&self, solution: Option<&Working>, language: Language) -> Vec<Figure> {
        let Self { agent, target, .. } = self;
        let mut scene = Picture::of_pair(agent, target, language);
        let Some(solution) = solution.filter(|_| self.predicts) else {
            return vec![scene.captioned(&message!("caption_givens"))];
        };
        let predicted = solution.get(&PREDICTED);
        if let Some(point) = &predicted.vector() {
            let label = message!("label_predicted").worded(language);
            scene.add(Element::line(xy(&target.position), xy(point), "", Pen::Guide));
            scene.add(Element::line(xy(&agent.position), xy(point), "", Pen::Guide));
            scene.add(Element::point(xy(point), label, Pen::Result));
            scene.say(&message!("alt_predicted", position = rounded(predicted)));
        }
        let mut figures =
            vec![scene.captioned(&message!("caption_predicted", target = &target.name))];
        if self.steers {
            let mut outputs = Picture::new(language);
            outputs.output(solution, &PURSUE, Behaviour::Pursue.label(), agent, Pen::Result);
            outputs.output(solution, &EVADE, Behaviour::Evade.label(), agent, Pen::Opposite);
            figures.extend(outputs.close_up(agent));
        }
        figures
    }

    fn draw(&self, dice: &mut Dice) -> Option<Node> {
        // The distance, the speed that covers it in the time, and the lead are all to be whole.
        let (at, offset, velocity, time, speed) = loop {
            let (at, offset, time) = (dice.point(9), dice.whole_offset(), dice.pick(&[1, 2, 2, 3]));
            let (distance, velocity) = (dice::whole_length(offset)?, dice.velocity(6));
            let lead = dice::plus(offset, velocity.map(|part| part * time));
            // Along an axis, the direction could be read off without normalising.
            if distance % time == 0 && dice::whole_length(lead).is_some() && !lead.contains(&0) {
                break (at, offset, velocity, time, distance / time);
            }
        };
        let other = dice.between(1, 4);
        let (own_speed, max_speed, cap) = match self.prediction {
            Prediction::MaxSpeed => (other, speed, None),
            Prediction::CurrentSpeed { .. } => {
                (speed, speed + other, Some(time + dice.between(1, 3)))
            }
        };
        let mut givens = vec![
            ("agent", dice::body(at, dice.turned([own_speed, 0]))),
            ("target", dice::body(dice::plus(at, offset), velocity)),
            ("max_speed", dice::number(max_speed)),
        ];
        if let Some(cap) = cap {
            givens.push(("max_prediction", dice::number(cap)));
        }
        givens.push(("max_acceleration", dice::number(dice.between(2, 5))));
        Some(dice::table(givens))
    }

    fn weaknesses(&self, solution: &Working, _tolerance: &Tolerance) -> Vec<Message> {
        if !self.predicts || !self.aims_behind(solution) {
            return Vec::new();
        }
        vec![message!("weakness_behind", agent = &self.agent.name, target = &self.target.name)]
    }
}
