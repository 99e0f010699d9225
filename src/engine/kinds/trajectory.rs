//! An agent's position and velocity over several time steps.

use super::common_givens::{
    self, AGENT, DRAG, INSIDE_RADIUS, MAX_ACCELERATION, MAX_PREDICTION, MAX_SPEED, ORDER,
    PREDICTION, RADIUS, SLOW_RADIUS, STEERING, TARGET, TIME_TO_TARGET,
};
use super::dice::{self, Dice};
use super::given::{Ask, Flag, FlagForm, Given};
use super::picture::{Picture, rounded};
use super::shared::{self, DIRECT_RULE};
use super::{Givens, Kind, question, read};
use crate::base::diagnostic::Diagnostic;
use crate::base::message::{Language, Message, message, phrase};
use crate::base::toml_tree::{Fields, Node};
use crate::engine::document::{Block, Element, Figure, Math, Pen};
use crate::engine::math::{
    self, Evaluator, Formula, Function, Number, Symbol, Value, Vector, length, xy,
};
use crate::engine::sorts::Sort;
use crate::engine::steering::{
    self, Behaviour, Body, InsideRadius, Motion, Mover, Order, Steering, SteeringRule,
};
use crate::engine::working::{Key, Misconception, Repetition, Step, Tolerance, Working};

const POSITION: Key =
    Key::scored("position", phrase!("key_position"), Sort::VECTOR).position().per(Repetition::Step);
const VELOCITY: Key =
    Key::scored("velocity", phrase!("key_velocity"), Sort::VECTOR).per(Repetition::Step);

const BEHAVIOUR: Given<Behaviour> = Given::new(
    "behaviour",
    "\"seek_dynamic\"",
    common_givens::behaviour,
    &[Flag::new("NAME", "what steers, such as seek_dynamic or pursue")],
);
const ACCELERATION: Given<Vector> = Given::new(
    "acceleration",
    "[0, -1]",
    read::point,
    &[Flag::new("X,Y", "a constant acceleration, in place of a behaviour").form(FlagForm::Vector)],
);
const DT: Given<Number> =
    Given::new("dt", "0.5", read::positive, &[Flag::new("N", "the time step")]);
const STEPS: Given<usize> =
    Given::new("steps", "3", read::count, &[Flag::new("N", "how many steps")]);

const OTHER_ORDER: Misconception =
    Misconception::new("other_order", phrase!("trajectory_mistake_other_order"));
const NO_SPEED_LIMIT: Misconception =
    Misconception::new("no_speed_limit", phrase!("trajectory_mistake_no_speed_limit"));
const NO_BRAKING: Misconception =
    Misconception::new("no_braking", phrase!("arrive_mistake_no_braking"));

/// A path with more steps has no dot for each.
const MOST_DOTS: usize = 50;

pub const KIND: Kind = Kind {
    name: "trajectory",
    title: phrase!("kind_trajectory"),
    keys: &[POSITION, VELOCITY],
    givens: &[
        AGENT.declared,
        TARGET.declared,
        BEHAVIOUR.declared,
        ACCELERATION.declared,
        MAX_SPEED.declared,
        MAX_ACCELERATION.declared,
        STEERING.declared,
        PREDICTION.declared,
        MAX_PREDICTION.declared,
        RADIUS.declared,
        SLOW_RADIUS.declared,
        TIME_TO_TARGET.declared,
        INSIDE_RADIUS.declared,
        DT.declared,
        STEPS.declared,
        DRAG.declared,
        ORDER.declared,
    ],
    read: |fields| Some(Box::new(Trajectory::read(fields)?)),
};

struct Trajectory {
    agent: Body,
    /// Absent under a constant acceleration.
    target: Option<Body>,
    motion: Motion,
    steps: usize,
    ask: Ask,
}

impl Trajectory {
    fn read(fields: &Fields<'_>) -> Option<Self> {
        let steering = match (BEHAVIOUR.is_in(fields), ACCELERATION.is_in(fields)) {
            (true, false) => BEHAVIOUR.required(fields).map(Steering::Behaviour),
            (false, true) => ACCELERATION.required(fields).map(Steering::Acceleration),
            _ => fields.table.refuse(message!("no_steering"), message!("give_steering")),
        };
        let behaviour = steering.and_then(Steering::behaviour);
        let target = TARGET.required_if(behaviour.is_some(), fields);
        let agent = AGENT.required(fields);
        let limits = common_givens::limits_and_rule(fields, behaviour.as_slice());
        let order = ORDER.or(Order::PositionFirst, fields);
        let (dt, steps) = (DT.required(fields), STEPS.required(fields));
        let drag = DRAG.or(Number::ONE, fields);
        let (ask, limits_speed) = (Ask::read(fields), MAX_SPEED.is_in(fields));
        Some(Self {
            agent: agent?,
            target: target?.filter(|_| behaviour.is_some()),
            motion: Motion { limits_speed, ..Motion::new(steering?, limits?, dt?, drag?, order?) },
            steps: steps?,
            ask,
        })
    }

    fn path(&self, solution: &Working) -> Vec<Vector> {
        let mut path = vec![self.agent.position];
        for (_, key, step) in solution.keyed() {
            if key.is_position {
                path.extend(step.value.vector());
            }
        }
        path
    }

    /// The target after `n` steps.
    fn target_after(&self, w: &mut Working, n: usize) -> Mover {
        let body = self.target.as_ref().unwrap_or(&self.agent);
        let mut target = body.mover();
        if n > 0 && self.target.is_some() && body.is_moving() {
            let elapsed = Formula::given("t", self.motion.dt * Number::from(n as i64));
            let moved = steering::moved(&target.position, &target.velocity, &elapsed);
            let step = Step::new(Symbol::new(&body.name, n), moved);
            target.position = w.add(step.why(message!("why_target_moved")));
        }
        target
    }

    fn movement_conventions(&self) -> Vec<Message> {
        let motion = &self.motion;
        if motion.is_kinematic() {
            return vec![message!("convention_kinematic_step")];
        }
        let moves = match motion.order {
            Order::PositionFirst => message!("convention_old_velocity"),
            Order::VelocityFirst => message!("convention_new_velocity"),
        };
        let drag = Math::given(motion.drag);
        let accelerates = match (motion.drag == Number::ONE, motion.limits_speed) {
            (true, true) => message!("convention_limited"),
            (true, false) => message!("convention_unlimited"),
            (false, true) => message!("convention_drag_limited", drag = drag),
            (false, false) => message!("convention_drag_unlimited", drag = drag),
        };
        vec![moves, accelerates]
    }

    /// A part of a formula, as a student finds it who rounds each unit vector.
    fn with_rounded_unit_vector(&self, part: &Formula, value: Value) -> Value {
        let Some(size) = value.vector().as_ref().map(length) else { return value };
        let limits = [self.motion.limits.max_speed, self.motion.limits.max_acceleration];
        let is_scaled_unit_vector = match **part {
            math::Node::Call(Function::Clip, ..) => limits.contains(&size) && size > Number::ZERO,
            _ => size == Number::ONE,
        };
        if is_scaled_unit_vector {
            value.map(|part| (part / size).rounded(2) * size)
        } else {
            value
        }
    }

    /// The first asked key that such a student gets wrong.
    fn lost_by_rounding<'a>(
        &self,
        solution: &'a Working,
        tolerance: &Tolerance,
    ) -> Option<&'a Key> {
        let mut values: Vec<Value> = Vec::new();
        for step in &solution.steps {
            let earlier = |input: usize| values[input].clone();
            let rounding = |part: &Formula, value| self.with_rounded_unit_vector(part, value);
            let value = step.value_by(Evaluator::new(&earlier).rounding(Some(&rounding)));
            if let Some(key) = &step.key
                && self.ask.includes(key)
                && !tolerance.accepts(step, &step.value, &value)
            {
                return Some(key);
            }
            values.push(value);
        }
        None
    }
}

/// The first time step in which a pursuer aims behind itself. No other case has a remark.
fn first_aim_behind(solution: &Working) -> Option<&Step> {
    solution.steps.iter().find(|step| step.remark.is_some())
}

impl Givens for Trajectory {
    fn work(&self, misconception: Option<Misconception>) -> Working {
        let mut motion = self.motion;
        match (misconception, motion.order) {
            (Some(NO_SPEED_LIMIT), _) => motion.limits_speed = false,
            (Some(OTHER_ORDER), Order::PositionFirst) => motion.order = Order::VelocityFirst,
            (Some(OTHER_ORDER), Order::VelocityFirst) => motion.order = Order::PositionFirst,
            (Some(DIRECT_RULE), _) => motion.limits.rule = SteeringRule::Direct,
            (Some(NO_BRAKING), _) => motion.limits.inside_radius = InsideRadius::Coast,
            _ => {}
        }
        let mut agent = Mover {
            position: Formula::given("p_0", self.agent.position),
            velocity: Formula::given("v_0", self.agent.velocity),
        };
        let mut w = Working::default();
        let mut has_remarked = false;
        for n in 1..=self.steps {
            let first = w.steps.len();
            let target = self.target_after(&mut w, n - 1);
            let keys = [POSITION.numbered(n), VELOCITY.numbered(n)];
            agent = motion.advance(&mut w, n, &agent, &target, Some(keys));

            // Shown in full are the first time step and the first in which something is special.
            let is_special =
                !has_remarked && w.steps[first..].iter().any(|step| step.remark.is_some());
            has_remarked |= is_special;
            for step in &mut w.steps[first..] {
                step.folded = n > 1 && !is_special;
            }
        }
        w
    }

    fn question(&self, language: Language) -> Vec<Block> {
        let Self { agent, motion, .. } = self;
        let mut everyone = vec![agent];
        let mut settings = Vec::new();
        let what = match motion.steering {
            Steering::Behaviour(behaviour) => {
                let target = self.target.as_ref().unwrap_or(agent);
                everyone.push(target);
                settings = question::settings_of(behaviour, &motion.limits);
                let (name, target, how) = (&agent.name, &target.name, behaviour.label());
                message!("question_moves", agent = name, behaviour = how, target = target)
            }
            Steering::Acceleration(constant) => {
                if motion.limits_speed {
                    settings.push(question::top_speed(motion.limits.max_speed));
                }
                let constant = Math::between(Math::Name("a".into()), '=', Math::given(constant));
                message!("question_accelerates", agent = &agent.name, acceleration = constant)
            }
        };
        settings.push(message!("setting_dt", value = question::equation("Δt", motion.dt)));
        vec![
            question::situation(&what, settings, language),
            question::bodies(&message!("at_the_start"), &everyone, true, language),
        ]
    }

    fn conventions(&self) -> Vec<Message> {
        let mut rules = self.movement_conventions();
        let Steering::Behaviour(behaviour) = self.motion.steering else { return rules };
        let limits = &self.motion.limits;
        rules.push(message!("convention_state_before"));
        if behaviour.follows_steering_rule() {
            rules.push(question::steering_convention(limits.rule));
        }
        if behaviour.predicts() {
            rules.push(question::prediction_convention(limits.prediction));
        }
        if behaviour.arrives() {
            rules.push(question::arrive_rule(behaviour));
            rules.push(question::arrival_convention(behaviour, limits));
        }
        rules
    }

    fn misconceptions(&self) -> Vec<Misconception> {
        let Motion { limits, limits_speed, .. } = self.motion;
        let shows = |mistake| shared::differ(&self.work(None), &self.work(Some(mistake)));
        shared::applying([
            (DIRECT_RULE, limits.rule == SteeringRule::Reynolds && shows(DIRECT_RULE)),
            (NO_BRAKING, limits.inside_radius == InsideRadius::Brake && shows(NO_BRAKING)),
            (OTHER_ORDER, true),
            (NO_SPEED_LIMIT, limits_speed && shows(NO_SPEED_LIMIT)),
        ])
    }

    fn figures(&self, solution: Option<&Working>, language: Language) -> Vec<Figure> {
        let mut picture = Picture::new(language);
        let mut everyone = vec![(&self.agent, Pen::Agent)];
        everyone.extend(self.target.as_ref().map(|target| (target, Pen::Target)));
        let Some(solution) = solution else {
            for (body, pen) in everyone {
                picture.body(body, pen);
            }
            return vec![picture.captioned(&message!("at_the_start"))];
        };
        for (body, pen) in everyone {
            picture.say_where(body);
            picture.point(body, pen);
        }
        let line = |points: &[Vector], pen| Element::Path {
            points: points.iter().map(xy).collect(),
            dots: self.steps <= MOST_DOTS,
            label: String::new(),
            pen,
        };
        let path = self.path(solution);
        let end = path[path.len() - 1];
        let label = message!("label_step", number = self.steps).worded(language);
        picture.add(line(&path, Pen::Agent));
        picture.add(Element::point(xy(&end), label, Pen::Result));
        if let Some(target) = self.target.as_ref().filter(|target| target.is_moving()) {
            let after = |n: i64| target.position + target.velocity * (self.motion.dt * n.into());
            let path: Vec<Vector> = (0..=self.steps as i64).map(after).collect();
            picture.add(line(&path, Pen::Target));
        }
        let agent = &self.agent.name;
        picture.say(&message!("alt_path_end", agent = agent, position = rounded(&end.into())));
        vec![picture.captioned(&message!("caption_path", agent = agent))]
    }

    fn draw(&self, dice: &mut Dice) -> Option<Node> {
        let Motion { limits, limits_speed, .. } = self.motion;
        let reach = if limits_speed { limits.max_speed.to_f64().clamp(1.0, 3.0) as i64 } else { 3 };
        let at = dice.point(9);
        let agent = ("agent", dice::body(at, dice.velocity(reach)));
        let Some(target) = &self.target else {
            return Some(dice::table([agent, ("acceleration", dice::pair(dice.velocity(3)))]));
        };
        let velocity = if target.is_moving() { dice.velocity(2) } else { [0, 0] };
        let target = dice::body(dice::plus(at, dice.whole_offset()), velocity);
        Some(dice::table([agent, ("target", target)]))
    }

    fn weaknesses(&self, solution: &Working, tolerance: &Tolerance) -> Vec<Message> {
        let path = self.path(solution);
        for (n, pair) in (1_usize..).zip(path.windows(2)) {
            let (before, after) = (Value::from(pair[0]), Value::from(pair[1]));
            if before != after && tolerance.within(1, &POSITION, &after, &before) {
                return vec![message!("weakness_small_step", step = n)];
            }
        }
        Vec::new()
    }

    fn warnings(&self, solution: &Working, tolerance: &Tolerance) -> Vec<Diagnostic> {
        let mut warnings = Vec::new();
        if let Some(step) = first_aim_behind(solution) {
            let warning = message!("weakness_step_behind", step = &step.symbol.subscript);
            warnings.push(Diagnostic::warning(warning).hint(message!("shorten_prediction")));
        }
        if tolerance.places().is_some()
            && let Some(key) = self.lost_by_rounding(solution, tolerance)
        {
            let warning = message!("weakness_unit_vector", key = &*key.name);
            warnings.push(Diagnostic::warning(warning).hint(message!("allow_for_unit_vectors")));
        }
        warnings
    }
}
