//! Handing the work to another behaviour, as the textbook's pursue does to seek and its wander
//! to face. One that the code shows is run. One that it only names does what the textbook says.

use super::value::{CodeValue, Source, Trace, Traced, Vector, Who};
use super::{Machine, Ran};
use crate::base::message::message;
use crate::engine::pseudocode::Undecided;
use crate::engine::pseudocode::syntax::{Expr, Function, Name};
use crate::engine::pseudocode::vocabulary::{Textbook, among, textbook};

/// Inside it, the textbook's arrive slows down.
const SLOW_RADIUS: f64 = 12.0;

impl<'a> Machine<'a> {
    /// What the name of a class stands for, or `super`.
    pub(super) fn class_named(&self, name: &Name) -> Option<CodeValue> {
        if among(&name.term, "super base") {
            let parent = self.program.parents.get(self.frame.class?)?;
            return Some(CodeValue::Behaviour(parent.as_str().into()));
        }
        if self.frame.class == Some(&name.text) {
            return Some(CodeValue::Character(Who::Agent));
        }
        let is_behaviour = self.program.behaviours.contains(&name.text);
        (is_behaviour || textbook(&name.term).is_some())
            .then(|| CodeValue::Behaviour(name.text.as_str().into()))
    }

    /// `Seek.target = …`.
    pub(super) fn aim_at(&mut self, target: Traced) {
        let position = match &target.value {
            CodeValue::Record(fields) if !fields.contains_key("position") => {
                CodeValue::Vector(Vector::zeros()).into()
            }
            _ => self.located(target),
        };
        self.written.insert((Who::Aim, "position".into()), position);
    }

    /// A stand-in for a target: a copy of a character, or one at a point.
    pub(super) fn new_character(&mut self, original: Option<Traced>) -> Traced {
        match original {
            Some(character @ Traced { value: CodeValue::Character(_), .. }) => {
                let copy = |name| (name, self.field(character.clone(), &Name::new(name)));
                Traced::record(["position", "velocity", "orientation"].map(copy))
            }
            Some(point) => Traced::record([("position", self.located(point))]),
            None => Traced::record([]),
        }
    }

    /// `seek(point)`, `new Seek()` and the like, where the code defines no such function.
    pub(super) fn call_textbook(
        &mut self,
        name: &Name,
        values: &[Traced],
        from: &[Expr],
    ) -> Option<Traced> {
        if name.term == "super" {
            return self.class_named(name).map(Traced::from);
        }
        if let ("settarget", [target]) = (name.term.as_str(), values) {
            self.aim_at(target.clone());
            return Some(CodeValue::Null.into());
        }
        if name.is_class() && among(&name.term, "kinematic static") {
            return Some(self.new_character(values.first().cloned()));
        }
        if name.is_class() && values.is_empty() {
            return self
                .class_named(name)
                .filter(|it| matches!(it, CodeValue::Behaviour(_)))
                .map(Into::into);
        }
        let behaviour = textbook(&name.term)?;
        let [(field, linear), angular] = self.steer_unseen(name, Some(behaviour), values);
        let result = Traced::record([(field, linear.clone()), angular]);
        self.fill_output(&result, values, from);
        Some(if behaviour == Textbook::Face { result } else { linear })
    }

    /// `Seek.getSteering()`.
    pub(super) fn call_behaviour(
        &mut self,
        class: &str,
        method: &Name,
        values: Vec<Traced>,
        from: &[Expr],
    ) -> Ran<Traced> {
        if let Some(function) = self.program.inherited(class, &method.text) {
            return self.steer_by(function, values, from);
        }
        if let ("settarget", [target]) = (method.term.as_str(), &values[..]) {
            self.aim_at(target.clone());
            return Ok(CodeValue::Null.into());
        }
        if method.text != self.program.entry.name && !method.term.contains("steer") {
            return Ok(self.unknown(message!("code_undefined", name = &method.text)));
        }
        let mut lineage = self.program.lineage(class).map(Name::new);
        let name = lineage.find(|it| textbook(&it.term).is_some()).unwrap_or(Name::new(class));
        let result = Traced::record(self.steer_unseen(&name, textbook(&name.term), &values));
        self.fill_output(&result, &values, from);
        Ok(result)
    }

    /// Runs a function of another class, for which the target is where it was aimed.
    fn steer_by(
        &mut self,
        function: &'a Function,
        values: Vec<Traced>,
        from: &[Expr],
    ) -> Ran<Traced> {
        let aim = self.aim();
        let (written, fields) = (self.written.clone(), self.fields.clone());
        self.steps.set(self.steps.get() + written.len() + fields.len());
        self.fields.remove("target");
        self.written.remove(&(Who::Agent, "target".into()));
        self.written.remove(&(Who::Aim, "position".into()));
        self.written.insert((Who::Target, "position".into()), aim);
        let result = self.call_helper(function, values, from);
        (self.written, self.fields) = (written, fields);
        result
    }

    /// The point for a behaviour that is not given one as an argument.
    fn aim(&mut self) -> Traced {
        for (who, field) in [(Who::Aim, "position"), (Who::Agent, "internaltarget")] {
            if let Some(point) = self.written.get(&(who, field.into())) {
                return point.clone();
            }
        }
        let target = self.load(&self.variable(&Name::new("target")));
        self.located(target)
    }

    /// Whether the code has worked out a point that it may mean to hand over in a way that it
    /// does not show. Taking the plain target then would make a seek of a pursue.
    fn has_other_aim(&self, aim: &Traced) -> bool {
        let target = self.situation.target.position;
        let is_plain = matches!(aim.value, CodeValue::Vector(point) if point == target)
            && !aim.trace.has(Source::TargetMotion)
            && !self.written.contains_key(&(Who::Aim, "position".into()));
        let may_be_point = |value: &Traced| match &value.value {
            CodeValue::Vector(_) => value.trace.varies(),
            CodeValue::Record(fields) => fields.contains_key("position"),
            CodeValue::Unknown(_) => true,
            _ => false,
        };
        let mut values =
            self.frame.variables.values().chain(self.fields.values()).chain(self.written.values());
        is_plain && (self.has_called_unknown || values.any(may_be_point))
    }

    /// The one point among the arguments, apart from the agent, which may come first.
    fn given_aim(&mut self, name: &Name, values: &[Traced], agent: &Traced) -> Traced {
        let mut points: Vec<Traced> = values.iter().map(|it| self.located(it.clone())).collect();
        points.retain(|point| matches!(point.value, CodeValue::Vector(_) | CodeValue::Unknown(_)));
        if let (Some(CodeValue::Vector(first)), CodeValue::Vector(own)) =
            (points.first().map(|point| &point.value), &agent.value)
            && first == own
        {
            points.remove(0);
        }
        let aim = self.aim();
        match points.as_slice() {
            [point] => point.clone(),
            [] if !self.has_other_aim(&aim) => aim,
            _ => {
                let message = message!("code_unclear_aim", name = &name.text);
                Undecided::new(self.site.line, message, message!("code_pass_the_aim")).into()
            }
        }
    }

    /// The linear and the angular part of what a behaviour gives that the code does not show.
    /// Of one that the textbook does not have either, only the turn can be used.
    fn steer_unseen(
        &mut self,
        name: &Name,
        behaviour: Option<Textbook>,
        values: &[Traced],
    ) -> [(&'static str, Traced); 2] {
        let is_kinematic = name.term.starts_with("kinematic");
        let (field, limit) =
            if is_kinematic { ("velocity", "maxSpeed") } else { ("linear", "maxAcceleration") };
        let limit = self.member(&Name::new(limit));
        let agent = self.member(&Name::new("character"));
        let agent = self.located(agent);
        let aim = self.given_aim(name, values, &agent);
        let offset = self.builtin(&Name::new("subtract"), vec![aim, agent]);
        let turn = self.builtin(&Name::new("angleOf"), vec![offset.clone()]);
        let CodeValue::Vector(towards) = offset.value else {
            return [(field, offset), ("angular", turn)];
        };

        // `KinematicSteeringOutput` leaves open which of the textbook's two seeks is meant.
        let says_kinematic =
            || self.program.words.iter().any(|it| it.starts_with("kinematic") && it != "kinematic");
        let share = match behaviour {
            Some(Textbook::Face) => {
                return [(field, CodeValue::Vector(Vector::zeros()).into()), ("angular", turn)];
            }
            _ if !is_kinematic && says_kinematic() => None,
            Some(Textbook::Seek) => Some(1.0),
            Some(Textbook::Flee) => Some(-1.0),
            Some(Textbook::Arrive) => Some((towards.norm() / SLOW_RADIUS).min(1.0)),
            None => None,
        };
        let Some(share) = share else {
            let message = message!("code_unknown_behaviour", name = &name.text);
            let fault = Undecided::new(self.site.line, message, message!("code_show_behaviour"));
            return [(field, fault.into()), ("angular", turn)];
        };
        let direction = Traced {
            value: CodeValue::Vector(towards.try_normalize(0.0).unwrap_or_default() * share),
            trace: offset.trace.with(&Trace::of(Source::Textbook, self.site)),
        };
        let linear = self.builtin(&Name::new("scale"), vec![direction, limit]);
        [(field, linear), ("angular", CodeValue::Number(0.0).into())]
    }

    /// `Seek::getSteering(output)` writes into its argument.
    fn fill_output(&mut self, result: &Traced, values: &[Traced], from: &[Expr]) {
        for (value, argument) in values.iter().zip(from) {
            if matches!(&value.value, CodeValue::Record(fields) if !fields.contains_key("position"))
                && let Some(place) = self.place(argument)
            {
                self.store(&place, result.clone());
            }
        }
    }
}
