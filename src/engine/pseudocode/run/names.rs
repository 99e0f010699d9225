//! What a name means that the code has not defined.

use std::f64::consts::PI;
use std::rc::Rc;

use super::Machine;
use super::builtin::is_builtin;
use super::value::{CodeValue, Source, Trace, Traced, Vector, Who};
use crate::base::message::message;
use crate::engine::pseudocode::Undecided;
use crate::engine::pseudocode::syntax::{Expr, Name};
use crate::engine::pseudocode::vocabulary::{
    Limit, attribute_term, is_number_type, is_vector_type, limit, setting,
};

impl Machine<'_> {
    fn read(&self, source: Source, value: CodeValue) -> Traced {
        Traced { value, trace: Trace::of(source, self.site) }
    }

    /// The meaning of a name that the code has not defined.
    pub(super) fn free_name(&self, name: &Name) -> Traced {
        let term = name.term.as_str();
        let known = match term {
            "true" | "false" => CodeValue::Truth(term == "true"),
            "null" | "none" | "nil" | "nullptr" => CodeValue::Null,
            "c" | "me" | "self" | "this" | "ai" => CodeValue::Character(Who::Agent),
            "explicittarget" => CodeValue::Character(Who::Target),
            "math" | "mathf" | "mathutils" | "std" | "kore" | "glm" | "np" | "numpy" | "random"
            | "time" => CodeValue::Library(term.into()),
            "rng" | "rand" | "rnd" => CodeValue::Library("random".into()),
            _ if is_vector_type(term) => CodeValue::Library(term.into()),
            _ => {
                let of_target = || self.attribute(Who::Target, term.strip_prefix("target")?);
                // A bare `speed` is usually a setting of the script, not the current speed.
                let own = || self.attribute(Who::Agent, term).filter(|_| term != "speed");
                let class = || self.class_named(name).map(Traced::from);
                let known = self.constant(term).or_else(class).or_else(own).or_else(of_target);
                return known.unwrap_or_else(|| self.guess(name));
            }
        };
        known.into()
    }

    /// The value of a number that is passed in or left open.
    pub(super) fn open_number(&self, name: &Name) -> Traced {
        self.tuning(Who::Agent, &name.term).unwrap_or_else(|| self.guess(name))
    }

    /// A bare number that is given a limit's name is that limit, since nothing else could say so.
    pub(super) fn named_limit(&self, name: &Name, value: &Expr) -> Option<Traced> {
        let is_size = matches!(value, Expr::Number(size) if *size > 0.0);
        limit(&name.term).filter(|_| is_size).and_then(|_| self.tuning(Who::Agent, &name.term))
    }

    fn guess(&self, name: &Name) -> Traced {
        let state = ["target", "dist", "dir", "pos", "rand"].iter().any(|w| name.term.contains(w));
        if state {
            return self.unknown(message!("code_undefined", name = &name.text));
        }
        // Different names get different sizes, so that their difference is not zero.
        let size = 2.0 + f64::from(name.term.bytes().fold(0, u8::wrapping_add)) / 100.0;
        self.read(Source::Guess, CodeValue::Number(size * self.situation.guess))
    }

    pub(super) fn constant(&self, term: &str) -> Option<Traced> {
        let value = match term {
            "pi" | "mpi" | "π" => CodeValue::Number(PI),
            "twopi" | "pi2" => CodeValue::Number(2.0 * PI),
            "deg2rad" | "degtorad" | "degreestoradians" => CodeValue::Number(PI / 180.0),
            "rad2deg" | "radtodeg" | "radianstodegrees" => CodeValue::Number(180.0 / PI),
            "randmax" => CodeValue::Number(1.0),
            "infinity" | "inf" => CodeValue::Number(f64::INFINITY),
            "zero" | "zerovector" | "veczero" => CodeValue::Vector(Vector::zeros()),
            _ => return None,
        };
        Some(value.into())
    }

    fn tuning(&self, who: Who, term: &str) -> Option<Traced> {
        let (source, size) = match (limit(term), who) {
            (Some(Limit::Speed), Who::Agent) => (Source::SpeedLimit, self.situation.max_speed),
            (Some(Limit::Acceleration), Who::Agent) => {
                (Source::AccelerationLimit, self.situation.max_acceleration)
            }
            (Some(_), _) => (Source::Setting, 5.0),
            (None, _) => (Source::Setting, setting(term)?),
        };
        Some(self.read(source, CodeValue::Number(size)))
    }

    /// A field of a character, as the code last left it.
    pub(super) fn attribute(&self, who: Who, term: &str) -> Option<Traced> {
        let is_vector = term == "heading" && self.conventions.heading_vector;
        let term = if is_vector { "forward" } else { attribute_term(term) };
        if let Some(written) = self.written.get(&(who, term.to_owned())) {
            return Some(written.clone());
        }
        let (body, place, motion) = match who {
            Who::Agent => (self.situation.agent, Source::Agent, Source::Agent),
            Who::Target => (self.situation.target, Source::TargetPosition, Source::TargetMotion),
            Who::Aim => return self.attribute(Who::Target, term),
        };
        let unit = self.conventions.angle_unit();
        let derived = |from: &str, derive: &dyn Fn(&CodeValue) -> Option<CodeValue>| {
            let from = self.attribute(who, from)?;
            Some(Traced { value: derive(&from.value).unwrap_or(from.value), trace: from.trace })
        };
        match term {
            "position" => Some(self.read(place, CodeValue::Vector(body.position))),
            "velocity" => Some(self.read(motion, CodeValue::Vector(body.velocity))),
            "orientation" => Some(self.read(motion, CodeValue::Number(body.orientation / unit))),
            "speed" | "currentspeed" => derived("velocity", &|velocity| match velocity {
                CodeValue::Vector(velocity) => Some(CodeValue::Number(velocity.norm())),
                _ => None,
            }),
            "forward" | "facing" | "direction" => derived("orientation", &|angle| match angle {
                CodeValue::Number(angle) => {
                    Some(CodeValue::Vector(self.conventions.heading(angle * unit)))
                }
                _ => None,
            }),
            "wandertarget" | "wanderpoint" | "wandervector" | "wanderdirection" => {
                Some(self.read(motion, CodeValue::Vector(self.conventions.heading(0.7))))
            }
            "character" | "agent" | "owner" | "vehicle" | "transform" | "rb" | "rigidbody"
            | "body" | "kinematic" | "limiter" | "actuallimiter" => {
                Some(CodeValue::Character(who).into())
            }
            "internaltarget" => Some(
                self.read(place, CodeValue::Vector(body.position + self.conventions.heading(0.7))),
            ),
            "target" if self.conventions.internal_target => self.attribute(who, "internaltarget"),
            _ if who == Who::Agent && self.roles.is_target(term) => {
                Some(CodeValue::Character(Who::Target).into())
            }
            _ => self.tuning(who, term),
        }
    }

    /// A field of the agent, or of the class that steers it.
    fn own_field(&self, name: &Name) -> Option<Traced> {
        let written = self.written.get(&(Who::Agent, name.term.clone()));
        let defined = written.or(self.fields.get(&name.text)).cloned();
        defined.or_else(|| self.attribute(Who::Agent, &name.term))
    }

    /// `self.name`, which means what `name` alone would if no local variable hid it.
    pub(super) fn member(&self, name: &Name) -> Traced {
        self.own_field(name).unwrap_or_else(|| self.free_name(name))
    }

    /// `receiver.name`, which may also be written as a call without arguments.
    pub(super) fn field(&mut self, receiver: Traced, name: &Name) -> Traced {
        let term = name.term.as_str();
        let known = match &receiver.value {
            CodeValue::Character(Who::Agent) => self.own_field(name),
            CodeValue::Character(who) => self.attribute(*who, term),
            CodeValue::Behaviour(_) if term == "target" => {
                Some(CodeValue::Character(Who::Aim).into())
            }
            CodeValue::Behaviour(_) => self.own_field(name),
            CodeValue::Record(fields) => fields.get(term).cloned().or_else(|| match term {
                "angular" | "rotation" => Some(CodeValue::Number(0.0).into()),
                // Beside another vector, it may be a second name for that one.
                _ if fields.values().any(Traced::is_vector) => None,
                "linear" | "velocity" | "acceleration" | "force" => self.constant("zero"),
                _ => None,
            }),
            CodeValue::Library(_) => {
                let known = self.constant(term).or_else(|| self.tuning(Who::Agent, term));
                return known.unwrap_or_else(|| self.builtin(name, vec![receiver]));
            }
            _ => None,
        };
        match known {
            Some(known) => Traced { trace: known.trace.with(&receiver.trace), ..known },
            None if matches!(receiver.value, CodeValue::Character(_)) && !is_builtin(term) => {
                let message = message!("code_no_such_field", name = &name.text);
                Undecided::new(self.site.line, message, message!("code_use_known_fields")).into()
            }
            None => self.builtin(name, vec![receiver]),
        }
    }

    /// The value of a variable that is declared without one.
    pub(super) fn blank(&self, kind: Option<&Name>) -> Traced {
        if let Some(behaviour @ CodeValue::Behaviour(_)) =
            kind.and_then(|kind| self.class_named(kind))
        {
            return behaviour.into();
        }
        match kind.map(|kind| kind.term.as_str()) {
            Some(term) if is_number_type(term) => CodeValue::Number(0.0),
            Some(term) if is_vector_type(term) => CodeValue::Vector(Vector::zeros()),
            _ => CodeValue::Record(Rc::default()),
        }
        .into()
    }
}
