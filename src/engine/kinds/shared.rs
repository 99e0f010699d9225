//! Keys, steps and marks on figures that several kinds have in common.

use crate::base::message::phrase;
use crate::engine::document::{Block, Element, Figure, Inline, Math, Pen, Table};
use crate::engine::math::{Formula, Number, Symbol, Value, Vector, xy};
use crate::engine::steering::{Behaviour, Body, Limits, Prediction};
use crate::engine::working::{Cite, Key, Misconception, Shape, Step, Working};

pub const DIFFERENCE: Key = Key::working("difference", phrase!("key_difference"), Shape::Vector);
pub const DISTANCE: Key = Key::working("distance", phrase!("key_distance"), Shape::Number);

pub const REVERSED: Misconception = Misconception::new("reversed", phrase!("mistake_reversed"));

pub const fn output_key(behaviour: Behaviour) -> Key {
    Key::scored(behaviour.name(), behaviour.title(), Shape::Vector)
}

/// Those slips that apply.
pub fn applying(
    misconceptions: impl IntoIterator<Item = (Misconception, bool)>,
) -> Vec<Misconception> {
    misconceptions
        .into_iter()
        .filter(|&(_, applies)| applies)
        .map(|(misconception, _)| misconception)
        .collect()
}

pub fn offset(agent: &Body, target: &Body, misconception: Option<Misconception>) -> Formula {
    let (from, to) = (agent.mover().position, target.mover().position);
    if misconception == Some(REVERSED) { from - to } else { to - from }
}

pub fn difference(agent: &Body, target: &Body, formula: Formula) -> Step {
    let (from, to) = (&agent.name, &target.name);
    Step::new("d", formula).key(DIFFERENCE).cited(Cite::Formula).why(format!(
        "The vector from {from} to {to} is the position of {to} minus that of {from}."
    ))
}

pub fn distance(difference: &Formula) -> Step {
    Step::new("distance", difference.length())
        .key(DISTANCE)
        .cited(Cite::Formula)
        .why("The distance is the length of the vector between the two, by Pythagoras.")
}

pub fn given(value: impl Into<Value>) -> Inline {
    Inline::Math(Math::given(value))
}

/// A given in a sentence.
pub fn said(value: impl Into<Value>) -> String {
    Math::given(value).to_string()
}

/// A result in a sentence.
pub fn rounded(value: &Value) -> String {
    Math::result(value, 2).to_string()
}

/// Position and velocity of each body.
pub fn bodies<'a>(heading: &str, bodies: impl IntoIterator<Item = &'a Body>) -> Block {
    let mut table = Table::new([heading, "Position", "Velocity"]);
    for body in bodies {
        table.row([Inline::text(&body.name), given(body.position), given(body.velocity)]);
    }
    Block::Table(table)
}

/// The limits that a behaviour uses, each with its words and its symbol.
pub fn limits_of(
    behaviour: Behaviour,
    limits: &Limits,
) -> Vec<(&'static str, &'static str, Number)> {
    let mut used = vec![("top speed", "v_max", limits.max_speed)];
    if !behaviour.is_kinematic() {
        used.push(("greatest acceleration", "a_max", limits.max_acceleration));
    }
    if let (true, Prediction::CurrentSpeed { max_prediction }) =
        (behaviour.predicts(), limits.prediction)
    {
        used.push(("longest prediction", "T_max", max_prediction));
    }
    if behaviour.arrives() {
        used.extend([
            ("arrival radius", "r", limits.radius),
            ("time to target", "t_target", limits.time_to_target),
        ]);
    }
    if behaviour == Behaviour::ArriveDynamic {
        used.push(("slow radius", "r_slow", limits.slow_radius));
    }
    used
}

/// `lead`, then "top speed v_max = 2, …" and a full stop.
pub fn settings(lead: String, settings: &[(&str, &'static str, Number)]) -> Block {
    let mut words = vec![Inline::Text(lead)];
    for (at, &(name, symbol, value)) in settings.iter().enumerate() {
        let joint = match at {
            0 => " ",
            _ if at + 1 == settings.len() => " and ",
            _ => ", ",
        };
        let equation = Math::between(Math::symbol(&Symbol::from(symbol)), '=', Math::given(value));
        words.extend([Inline::text(format!("{joint}{name} ")), Inline::Math(equation)]);
    }
    words.push(Inline::text("."));
    Block::Paragraph(words)
}

/// The body as a point, with its velocity as an arrow.
pub fn body_elements(body: &Body, pen: Pen) -> Vec<Element> {
    let at = xy(&body.position);
    let velocity = body
        .is_moving()
        .then(|| Element::arrow(at, xy(&body.velocity), format!("velocity of {}", body.name), pen));
    [Element::point(at, &body.name, pen)].into_iter().chain(velocity).collect()
}

pub fn pair_elements(agent: &Body, target: &Body) -> Vec<Element> {
    [body_elements(agent, Pen::Agent), body_elements(target, Pen::Target)].concat()
}

pub fn whereabouts(body: &Body) -> String {
    let motion = if body.is_moving() {
        format!(" with velocity {}", said(body.velocity))
    } else {
        String::new()
    };
    format!("{} is at {}{motion}.", body.name, said(body.position))
}

/// An arrow from `from` for each of these results that is a vector, and a sentence on them.
pub fn result_elements(
    solution: &Working,
    from: &Vector,
    keys: &[(Key, Pen)],
) -> (Vec<Element>, String) {
    let arrow = |(key, pen): &(Key, Pen)| {
        let output = solution.get(key).vector().filter(|output| *output != Vector::zeros())?;
        Some(Element::arrow(xy(from), xy(&output), key.title.english().to_lowercase(), *pen))
    };
    let words = keys
        .iter()
        .map(|(key, _)| format!(" {}: {}.", key.title.english(), rounded(solution.get(key))));
    (keys.iter().filter_map(arrow).collect(), words.collect())
}

/// The outputs alone, which would be lost at the scale of the whole scene.
pub fn close_up(solution: &Working, agent: &Body, keys: &[(Key, Pen)]) -> Figure {
    let (mut elements, outputs) = result_elements(solution, &agent.position, keys);
    elements.push(Element::point(xy(&agent.position), &agent.name, Pen::Agent));
    Figure::plane(format!("The outputs, close up at {}", agent.name), outputs.trim(), elements)
}
