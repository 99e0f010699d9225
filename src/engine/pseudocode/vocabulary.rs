//! The words that code may use without defining them. All are matched by `Name::term`.

/// Whether `term` is among `words`, which are separated by spaces.
pub fn among(term: &str, words: &str) -> bool {
    words.split(' ').any(|word| word == term)
}

pub fn is_vector_type(term: &str) -> bool {
    let stem = term.trim_end_matches(['d', 'f']).trim_end_matches(['2', '3']);
    among(stem, "vec vector fvector pvector point") || matches!(term, "float2" | "float3")
}

pub fn is_number_type(term: &str) -> bool {
    matches!(term, "float" | "double" | "int" | "real" | "number" | "scalar" | "f32" | "f64")
}

pub fn is_result_type(term: &str) -> bool {
    let stem = term.trim_start_matches("kinematic").trim_start_matches("dynamic");
    among(stem, "steering steeringoutput steeringacceleration steeringresult output result")
}

#[derive(Clone, Copy)]
pub enum Limit {
    Speed,
    Acceleration,
}

pub fn limit(term: &str) -> Option<Limit> {
    let before = ["maximum", "maximal", "max", "top"].iter().find_map(|w| term.strip_prefix(w));
    let quantity = before.or_else(|| term.strip_suffix("max").or(term.strip_suffix("limit")))?;
    match quantity.trim_start_matches("linear") {
        "speed" | "spd" | "velocity" | "vel" | "v" | "movespeed" | "movementspeed" => {
            Some(Limit::Speed)
        }
        "acceleration" | "accel" | "acc" | "a" | "force" | "steeringforce" | "steerforce" => {
            Some(Limit::Acceleration)
        }
        _ => None,
    }
}

/// A typical size for a setting, such that a stop radius lies inside a slow radius.
pub fn setting(term: &str) -> Option<f64> {
    let has = |parts: &[&str]| parts.iter().any(|part| term.contains(part));
    let extent = has(&["radius", "dist", "range", "threshold", "tolerance", "zone"]);
    Some(match term {
        _ if among(term, "eps small verysmall") => 1e-6,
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

/// One term for the several names of a character's field.
pub fn attribute_term(term: &str) -> &str {
    match term {
        "pos" | "location" | "currentposition" => "position",
        "vel" | "linearvelocity" | "currentvelocity" => "velocity",
        "heading" | "angle" | "rotation" | "yaw" => "orientation",
        "orientationasvector" | "orientationvector" | "headingvector" => "forward",
        other => other,
    }
}

/// A behaviour that code may hand its work to without showing it.
#[derive(Clone, Copy, PartialEq)]
pub enum Textbook {
    Seek,
    Flee,
    Arrive,
    /// It turns the agent towards the target, and does not move it.
    Face,
}

pub fn textbook(term: &str) -> Option<Textbook> {
    let mut stem = term;
    for prefix in ["kinematic", "dynamic", "steering", "steerfor"] {
        stem = stem.strip_prefix(prefix).unwrap_or(stem);
    }
    for suffix in ["behaviour", "behavior", "steering", "withinternaltarget"] {
        stem = stem.strip_suffix(suffix).unwrap_or(stem);
    }
    Some(match stem {
        "seek" | "approach" | "goto" | "moveto" | "headfor" | "headto" => Textbook::Seek,
        "steerto" | "steertowards" => Textbook::Seek,
        "flee" | "fleefrom" | "runaway" | "runfrom" | "retreat" | "escape" => Textbook::Flee,
        "moveaway" | "steeraway" => Textbook::Flee,
        "arrive" | "arriveat" | "arrival" => Textbook::Arrive,
        "face" | "turnto" | "turntowards" | "lookat" => Textbook::Face,
        _ => return None,
    })
}
