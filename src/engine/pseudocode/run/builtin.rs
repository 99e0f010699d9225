//! The built-in functions. Each is also a method or a field of its first argument.

use std::collections::BTreeMap;
use std::f64::consts::TAU;
use std::rc::Rc;
use std::sync::LazyLock;

use super::Machine;
use super::value::{CodeValue, Source, Trace, Traced, Vector};
use crate::base::message::{all_of, message};
use crate::engine::pseudocode::syntax::{Name, Operator};
use crate::engine::pseudocode::vocabulary::{among, is_result_type, is_vector_type};

/// Each function's own term, then its other spellings.
const SPELLINGS: [&str; 32] = [
    "length len magnitude mag norm size abs fabs",
    "lengthsquared lengthsq len2 sqrmagnitude magnitudesquared squaredlength magsq sqrlength \
     squaremagnitude squarelength squaredmagnitude",
    "distance dist dst distanceto distancebetween",
    "distancesquared distancesq dst2 distsq distancesquaredto",
    "normalize normalise normalized normalised nor unit unitvector safenormalize safenormal",
    "limit truncate truncated clip clipped clamp clamped clampmagnitude clamplength limitlength \
     limited limitmagnitude clamplengthmax cliplength cap limitto clampto clipto capped",
    "setlength setmagnitude setmag withlength scaleto scaletolength",
    "negate negated neg invert inverted reverse reversed",
    "add plus added",
    "sub subtract minus",
    "scale scl mul mult multiply times scaled multiplyscalar",
    "div divide dividescalar",
    "copy cpy clone deepcopy float double real array",
    "fromangle vectorfromangle angletovector asvector tovector directionfromangle vecfromangle \
     vectorfromorientation orientationtovector orientationasvector angletodirection \
     orientationtodirection directionfromorientation headingvector headingtovector \
     vectorfromheading directionvector unitvectorfromangle angletovec",
    "angle angleof toangle heading anglefromvector vectortoangle orientationfromvector asangle",
    "rotate rotated rotatevector rotateby rotaterad rotatedeg",
    "min fmin fminf minimum",
    "max fmax fmaxf maximum",
    "clamp01 saturate",
    "lerp mix",
    "dot dotproduct",
    "sqrt sqrtf realsqrt",
    "sin sinf realsin",
    "cos cosf realcos",
    "atan2 atan2f realatan2",
    "pow powf",
    "radians toradians deg2rad degtorad",
    "degrees todegrees rad2deg radtodeg",
    "setzero clear",
    "directionto direction",
    "map remap",
    "wrapangle normalizeangle normaliseangle maptorange",
];
/// The functions that have one spelling.
const PLAIN: &str = "muladd set zero iszero not x y z sign smoothstep exp tanh hypot";

/// Each function's own term, by every spelling. The code is run hundreds of times.
static FUNCTIONS: LazyLock<BTreeMap<&str, &str>> = LazyLock::new(|| {
    let mut functions = BTreeMap::new();
    for spellings in SPELLINGS.into_iter().chain(PLAIN.split(' ')) {
        let spellings: Vec<&str> = spellings.split(' ').collect();
        functions.extend(spellings.iter().map(|&spelling| (spelling, spellings[0])));
    }
    functions
});

fn is_random(term: &str) -> bool {
    term.starts_with("rand") || among(term, "uniform gaussian noise nextfloat nextdouble")
}

pub fn is_builtin(term: &str) -> bool {
    FUNCTIONS.contains_key(term) || is_random(term) || is_vector_type(term) || is_result_type(term)
}

/// The term under which `evaluate` knows a function.
pub fn canonical(term: &str) -> &str {
    FUNCTIONS.get(term).copied().unwrap_or(term)
}

fn unit(vector: &Vector) -> Vector {
    vector.try_normalize(0.0).unwrap_or_default()
}

impl Machine<'_> {
    pub(super) fn builtin(&mut self, name: &Name, mut arguments: Vec<Traced>) -> Traced {
        let mut term = name.term.as_str();
        let mut random = is_random(term);
        if let Some(CodeValue::Library(library)) = arguments.first().map(|first| &first.value) {
            random |= &**library == "random";
            term = if term == "new" && is_vector_type(library) { "vec" } else { term };
            arguments.remove(0);
        }
        let is_constructor =
            (name.is_class() && !name.text.starts_with("Get")) || term.ends_with("steeringoutput");
        if is_result_type(term) && is_constructor && arguments.len() <= 2 {
            let fields = ["linear", "angular"].into_iter().zip(arguments);
            let plain = fields.filter(|(_, field)| !matches!(field.value, CodeValue::Record(_)));
            return Traced::record(plain);
        }
        if let [original @ Traced { value: CodeValue::Character(_), .. }] = &arguments[..]
            && canonical(term) == "copy"
        {
            return self.new_character(Some(original.clone()));
        }
        let nouns: Vec<_> = arguments.iter().map(|argument| argument.value.noun()).collect();
        let arguments: Vec<_> = arguments.into_iter().map(|value| self.located(value)).collect();
        if let Some(unknown) = arguments.iter().find(|a| matches!(a.value, CodeValue::Unknown(_))) {
            return unknown.clone();
        }
        let mut trace = self.blend(&arguments.iter().collect::<Vec<_>>());
        let values: Vec<_> = arguments.into_iter().map(|argument| argument.value).collect();
        let value = if random {
            trace = Trace::of(Source::Chance, self.site).with(&trace);
            self.random(term, &values)
        } else {
            // `normalize` of a number would be its sign, but `unitVector` of one is a direction.
            let of_angle = term == "unitvector" && matches!(values[..], [CodeValue::Number(_)]);
            self.evaluate(if of_angle { "fromangle" } else { canonical(term) }, &values)
        };
        let Some(value) = value else {
            if !random && !is_builtin(term) {
                return self.unknown(message!("code_undefined", name = &name.text));
            }
            return self.unknown(if nouns.is_empty() {
                message!("code_needs_arguments", name = &name.text)
            } else {
                message!("code_wrong_arguments", name = &name.text, values = all_of(nouns))
            });
        };
        Traced { value, trace }
    }

    fn random(&mut self, term: &str, arguments: &[CodeValue]) -> Option<CodeValue> {
        use CodeValue::Number as N;
        let luck = self.luck;
        // An irregular step, so that the difference of two draws varies with the situation as well.
        self.luck = (luck * 7.3 + 0.37).fract();
        let has = |parts: &[&str]| parts.iter().any(|part| term.contains(part));
        let direction = self.conventions.heading(luck * TAU);
        let spatial = has(&["vec", "dir", "circle", "sphere", "point", "unit", "2d"]);
        Some(match arguments {
            [] if spatial => CodeValue::Vector(direction),
            [N(size)] | [N(_), N(size)] if spatial => CodeValue::Vector(direction * *size),
            [] if has(&["binomial", "clamped", "sign", "triangular"]) => N(2.0 * luck - 1.0),
            [] => N(luck),
            [N(high)] => N(luck * high),
            [N(low), N(high)] => N(low + luck * (high - low)),
            _ => return None,
        })
    }

    fn evaluate(&self, term: &str, arguments: &[CodeValue]) -> Option<CodeValue> {
        use CodeValue::{Number as N, Truth, Vector as V};
        let conventions = self.conventions;
        let angle_unit = conventions.angle_unit();
        Some(match (term, arguments) {
            ("length", [V(v)]) => N(v.norm()),
            ("length", [N(x)]) => N(x.abs()),
            ("lengthsquared", [V(v)]) => N(v.norm_squared()),
            ("distance", [V(a), V(b)]) => N((a - b).norm()),
            ("distancesquared", [V(a), V(b)]) => N((a - b).norm_squared()),
            ("normalize", [V(v)]) => V(unit(v)),
            ("directionto", [V(from), V(to)]) => V(unit(&(to - from))),
            ("limit" | "min", [V(v), N(most)]) | ("limit", [V(v), N(0.0), N(most)]) => {
                V(unit(v) * v.norm().min(*most))
            }
            ("limit", [N(x), N(low), N(high)]) => N(x.max(*low).min(*high)),
            ("limit" | "min", [N(a), N(b)]) => N(a.min(*b)),
            ("min", [N(a), N(b), N(c)]) => N(a.min(*b).min(*c)),
            ("max", [N(a), N(b)]) => N(a.max(*b)),
            ("clamp01", [N(x)]) => N(x.clamp(0.0, 1.0)),
            ("setlength", [V(v), N(length)]) => V(unit(v) * *length),
            ("negate", [V(v)]) => V(-v),
            ("add", [a, b]) => a.combine(Operator::Add, b)?,
            ("sub", [a, b]) => a.combine(Operator::Subtract, b)?,
            ("scale", [a, b]) => a.combine(Operator::Multiply, b)?,
            ("div", [a, b]) => a.combine(Operator::Divide, b)?,
            ("pow", [a, b]) => a.combine(Operator::Power, b)?,
            ("muladd", [V(a), V(b), N(k)]) => V(a + b * *k),
            ("copy", [value]) | ("set", [V(_), value @ V(_)]) => value.clone(),
            ("set", [V(_), N(x), N(y)]) => V(Vector::new(*x, *y, 0.0)),
            ("setzero", [V(_)]) | ("zero", []) => V(Vector::zeros()),
            ("setzero", [CodeValue::Record(_)]) => CodeValue::Record(Rc::default()),
            ("iszero", [V(v)]) => Truth(v.norm() == 0.0),
            ("not", [value]) => Truth(!truth(value)?),
            ("dot", [V(a), V(b)]) => N(a.dot(b)),
            ("lerp", [N(a), N(b), N(t)]) => N(a + (b - a) * t.clamp(0.0, 1.0)),
            ("lerp", [V(a), V(b), N(t)]) => V(a.lerp(b, t.clamp(0.0, 1.0))),
            ("map", [N(x), N(a), N(b), N(c), N(d)]) => N(c + (x - a) / (b - a) * (d - c)),
            ("x", [V(v)]) => N(v.x),
            ("y", [V(v)]) => N(v.y),
            ("z", [V(v)]) => N(v.z),
            ("fromangle" | "directionto", [N(angle)]) => V(conventions.heading(angle * angle_unit)),
            ("wrapangle", [N(angle)]) => N(*angle),
            ("angle", [V(v)]) => N(conventions.bearing(*v) / angle_unit),
            ("rotate", [V(v), N(angle)]) => {
                V(conventions.heading(conventions.bearing(*v) + angle * angle_unit) * v.norm())
            }
            ("sin", [N(angle)]) => N((angle * angle_unit).sin()),
            ("cos", [N(angle)]) => N((angle * angle_unit).cos()),
            ("atan2", [N(y), N(x)]) => N(y.atan2(*x) / angle_unit),
            ("radians", [N(angle)]) => N(angle.to_radians()),
            ("degrees", [N(angle)]) => N(angle.to_degrees()),
            ("sign", [N(x)]) => N(x.signum()),
            ("smoothstep", [N(from), N(to), N(x)]) => {
                let t = ((x - from) / (to - from)).clamp(0.0, 1.0);
                N(t * t * (3.0 - 2.0 * t))
            }
            ("sqrt", [N(x)]) => N(x.sqrt()),
            ("exp", [N(x)]) => N(x.exp()),
            ("tanh", [N(x)]) => N(x.tanh()),
            ("hypot", [N(x), N(y)]) => N(x.hypot(*y)),
            _ if is_vector_type(term) => V(match arguments {
                [] | [N(0.0)] => Vector::zeros(),
                [V(v)] => *v,
                [N(x), N(y)] => Vector::new(*x, *y, 0.0),
                [N(x), N(y), N(z)] => Vector::new(*x, *y, *z),
                _ => return None,
            }),
            _ => return None,
        })
    }
}

/// A value as a condition.
pub fn truth(value: &CodeValue) -> Option<bool> {
    match value {
        CodeValue::Truth(truth) => Some(*truth),
        CodeValue::Number(number) => Some(*number != 0.0),
        CodeValue::Null => Some(false),
        CodeValue::Character(_) | CodeValue::Record(_) => Some(true),
        _ => None,
    }
}
