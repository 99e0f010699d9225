//! The names that code may use without defining them. All are matched by `Name::key`.

use std::f64::consts::PI;
use std::rc::Rc;

use super::Machine;
use super::builtin::is_builtin;
use super::value::{Source, Trace, Traced, Value, Vector, Who};
use crate::engine::pseudocode::Undecided;
use crate::engine::pseudocode::syntax::{Expr, Name};

/// Whether `key` is among `words`, which are separated by spaces.
pub fn among(key: &str, words: &str) -> bool {
    words.split(' ').any(|word| word == key)
}

pub fn is_vector_type(key: &str) -> bool {
    let stem = key.trim_end_matches(['d', 'f']).trim_end_matches(['2', '3']);
    among(stem, "vec vector fvector pvector point") || matches!(key, "float2" | "float3")
}

pub fn is_number_type(key: &str) -> bool {
    matches!(key, "float" | "double" | "int" | "real" | "number" | "scalar" | "f32" | "f64")
}

pub fn is_result_type(key: &str) -> bool {
    let stem = key.trim_start_matches("kinematic").trim_start_matches("dynamic");
    among(stem, "steering steeringoutput steeringacceleration steeringresult output result")
}

pub fn limit(key: &str) -> Option<Source> {
    let before = ["maximum", "maximal", "max", "top"].iter().find_map(|w| key.strip_prefix(w));
    let quantity = before.or_else(|| key.strip_suffix("max").or(key.strip_suffix("limit")))?;
    match quantity.trim_start_matches("linear") {
        "speed" | "spd" | "velocity" | "vel" | "v" | "movespeed" | "movementspeed" => {
            Some(Source::SpeedLimit)
        }
        "acceleration" | "accel" | "acc" | "a" | "force" | "steeringforce" | "steerforce" => {
            Some(Source::AccelerationLimit)
        }
        _ => None,
    }
}

/// A typical size for a setting, such that a stop radius lies inside a slow radius.
pub fn setting(key: &str) -> Option<f64> {
    let has = |parts: &[&str]| parts.iter().any(|part| key.contains(part));
    let extent = has(&["radius", "dist", "range", "threshold", "tolerance", "zone"]);
    Some(match key {
        _ if among(key, "eps small verysmall") => 1e-6,
        _ if has(&["epsilon", "tiny", "smallnum", "smallval", "nearzero"]) => 1e-6,
        _ if has(&["zerothreshold", "roundingerror"]) => 1e-6,
        "dt" | "deltatime" | "fixeddeltatime" | "deltat" | "timestep" => 0.1,
        "timetotarget" | "timetotargetspeed" => 0.3,
        // These are measurements that the code should have made, not settings.
        "dist" | "distance" => return None,
        _ if has(&["totarget", "fromtarget"]) => return None,
        "radius" => 1.5,
        _ if extent && has(&["slow", "decel", "brak", "outer", "approach"]) => 12.0,
        _ if extent && has(&["stop", "target", "satisf", "toler", "min", "inner"]) => 0.8,
        _ if extent && has(&["panic", "flee", "sight", "detect", "safe", "max"]) => 60.0,
        _ if extent => 4.0,
        _ if has(&["predict", "lookahead"]) => 2.0,
        _ if has(&["time", "wander", "jitter", "rotation", "angular", "turn", "maxangle"]) => 0.4,
        _ if has(&["weight", "factor", "gain", "strength", "mass", "decel", "damping"]) => 0.9,
        _ => return None,
    })
}

impl Machine<'_> {
    fn read(&self, source: Source, value: Value) -> Traced {
        Traced { value, trace: Trace::of(source, self.site) }
    }

    /// The meaning of a name that the code has not defined.
    pub(super) fn free_name(&self, name: &Name) -> Traced {
        let key = name.key.as_str();
        let known = match key {
            "true" | "false" => Value::Truth(key == "true"),
            "null" | "none" | "nil" | "nullptr" => Value::Null,
            "c" | "me" | "self" | "this" | "ai" => Value::Character(Who::Agent),
            "math" | "mathf" | "mathutils" | "std" | "kore" | "glm" | "np" | "numpy" | "random"
            | "time" => Value::Library(key.into()),
            "rng" | "rand" | "rnd" => Value::Library("random".into()),
            _ if is_vector_type(key) => Value::Library(key.into()),
            _ => {
                let of_target = || self.attribute(Who::Target, key.strip_prefix("target")?);
                // A bare `speed` is usually a setting of the script, not the current speed.
                let own = || self.attribute(Who::Agent, key).filter(|_| key != "speed");
                let known = self.constant(key).or_else(own).or_else(of_target);
                return known.unwrap_or_else(|| self.guess(name));
            }
        };
        known.into()
    }

    /// The value of a number that is passed in or left open.
    pub(super) fn open_number(&self, name: &Name) -> Traced {
        self.tuning(Who::Agent, &name.key).unwrap_or_else(|| self.guess(name))
    }

    /// A bare number that is given a limit's name is that limit, since nothing else could say so.
    pub(super) fn named_limit(&self, name: &Name, value: &Expr) -> Option<Traced> {
        let is_size = matches!(value, Expr::Number(size) if *size > 0.0);
        limit(&name.key).filter(|_| is_size).and_then(|_| self.tuning(Who::Agent, &name.key))
    }

    fn guess(&self, name: &Name) -> Traced {
        let state = ["target", "dist", "dir", "pos", "rand"].iter().any(|w| name.key.contains(w));
        if state {
            return self.unknown(format!("`{}` is not defined", name.text));
        }
        // Different names get different sizes, so that their difference is not zero.
        let size = 2.0 + f64::from(name.key.bytes().fold(0, u8::wrapping_add)) / 100.0;
        self.read(Source::Guess, Value::Number(size * self.scene.guess))
    }

    pub(super) fn constant(&self, key: &str) -> Option<Traced> {
        let value = match key {
            "pi" | "mpi" | "π" => Value::Number(PI),
            "twopi" | "pi2" => Value::Number(2.0 * PI),
            "deg2rad" | "degtorad" | "degreestoradians" => Value::Number(PI / 180.0),
            "rad2deg" | "radtodeg" | "radianstodegrees" => Value::Number(180.0 / PI),
            "randmax" => Value::Number(1.0),
            "infinity" | "inf" => Value::Number(f64::INFINITY),
            "zero" | "zerovector" | "veczero" => Value::Vector(Vector::zeros()),
            _ => return None,
        };
        Some(value.into())
    }

    fn tuning(&self, who: Who, key: &str) -> Option<Traced> {
        let (source, size) = match (limit(key), who) {
            (Some(limit @ Source::SpeedLimit), Who::Agent) => (limit, self.scene.max_speed),
            (Some(limit), Who::Agent) => (limit, self.scene.max_acceleration),
            (Some(_), Who::Target) => (Source::Setting, 5.0),
            (None, _) => (Source::Setting, setting(key)?),
        };
        Some(self.read(source, Value::Number(size)))
    }

    /// A field of a character, as the code last left it.
    pub(super) fn attribute(&self, who: Who, key: &str) -> Option<Traced> {
        let is_vector = key == "heading" && self.conventions.heading_vector;
        let key = if is_vector { "forward" } else { attribute_key(key) };
        if let Some(written) = self.written.get(&(who, key.to_owned())) {
            return Some(written.clone());
        }
        let (body, place, motion) = match who {
            Who::Agent => (self.scene.agent, Source::Agent, Source::Agent),
            Who::Target => (self.scene.target, Source::TargetPosition, Source::TargetMotion),
        };
        let unit = self.conventions.angle_unit();
        let derived = |from: &str, derive: &dyn Fn(&Value) -> Option<Value>| {
            let from = self.attribute(who, from)?;
            Some(Traced { value: derive(&from.value).unwrap_or(from.value), trace: from.trace })
        };
        match key {
            "position" => Some(self.read(place, Value::Vector(body.position))),
            "velocity" => Some(self.read(motion, Value::Vector(body.velocity))),
            "orientation" => Some(self.read(motion, Value::Number(body.orientation / unit))),
            "speed" | "currentspeed" => derived("velocity", &|velocity| match velocity {
                Value::Vector(velocity) => Some(Value::Number(velocity.norm())),
                _ => None,
            }),
            "forward" | "facing" | "direction" => derived("orientation", &|angle| match angle {
                Value::Number(angle) => Some(Value::Vector(self.conventions.heading(angle * unit))),
                _ => None,
            }),
            "wandertarget" | "wanderpoint" | "wandervector" | "wanderdirection" => {
                Some(self.read(motion, Value::Vector(self.conventions.heading(0.7))))
            }
            "character" | "agent" | "owner" | "vehicle" | "transform" | "rb" | "rigidbody"
            | "body" | "kinematic" | "limiter" | "actuallimiter" => {
                Some(Value::Character(who).into())
            }
            "target" if who == Who::Agent => Some(Value::Character(Who::Target).into()),
            _ => self.tuning(who, key),
        }
    }

    /// `receiver.name`, which may also be written as a call without arguments.
    pub(super) fn field(&mut self, receiver: Traced, name: &Name) -> Traced {
        let key = name.key.as_str();
        let known = match &receiver.value {
            Value::Character(who) => self.attribute(*who, key),
            Value::Record(fields) => fields.get(key).cloned().or_else(|| match key {
                "linear" | "velocity" | "acceleration" | "force" => self.constant("zero"),
                "angular" | "rotation" => Some(Value::Number(0.0).into()),
                _ => None,
            }),
            Value::Library(_) => {
                let known = self.constant(key).or_else(|| self.tuning(Who::Agent, key));
                return known.unwrap_or_else(|| self.builtin(name, vec![receiver]));
            }
            _ => None,
        };
        match known {
            Some(known) => Traced { trace: known.trace.with(&receiver.trace), ..known },
            None if matches!(receiver.value, Value::Character(_)) && !is_builtin(key) => {
                let message = format!("a character has no field `{}`", name.text);
                let hint = "use `position`, `velocity`, `orientation`, `maxSpeed`, \
                    `maxAcceleration` or a setting such as `slowRadius`";
                Undecided::new(self.site.line, message, hint).into()
            }
            None => self.builtin(name, vec![receiver]),
        }
    }

    /// The value of a variable that is declared without one.
    pub(super) fn blank(&self, kind: Option<&Name>) -> Traced {
        match kind.map(|kind| kind.key.as_str()) {
            Some(key) if is_number_type(key) => Value::Number(0.0),
            Some(key) if is_vector_type(key) => Value::Vector(Vector::zeros()),
            _ => Value::Record(Rc::default()),
        }
        .into()
    }
}

/// One key for the several names of a character's field.
pub fn attribute_key(key: &str) -> &str {
    match key {
        "pos" | "location" | "currentposition" => "position",
        "vel" | "linearvelocity" | "currentvelocity" => "velocity",
        "heading" | "angle" | "rotation" | "yaw" => "orientation",
        other => other,
    }
}
