//! Keys, steps and mistakes that several kinds have in common.

use crate::base::message::{message, phrase};
use crate::engine::math::{Formula, Symbol};
use crate::engine::sorts::Sort;
use crate::engine::steering::{self, Behaviour, Body};
use crate::engine::working::{Cite, Key, Misconception, Step, Working};

pub const DIFFERENCE: Key = Key::working("difference", phrase!("key_difference"), Sort::VECTOR);
pub const DISTANCE: Key = Key::working("distance", phrase!("key_distance"), Sort::NUMBER);

pub const REVERSED: Misconception = Misconception::new("reversed", phrase!("mistake_reversed"));

// These three are made only where Reynolds' rule is asked for.
pub const DIRECT_RULE: Misconception =
    Misconception::new("direct_rule", phrase!("mistake_direct_rule")).about(&[
        "seek_dynamic",
        "flee_dynamic",
        "pursue",
        "evade",
        "position",
        "velocity",
    ]);
pub const NOT_CLIPPED: Misconception = Misconception::new("no_limit", phrase!("mistake_no_limit"))
    .about(&["seek_dynamic", "flee_dynamic", "pursue", "evade"]);
pub const FLEE_NEGATED: Misconception =
    Misconception::new("flee_negated", phrase!("mistake_flee_negated"))
        .about(&["flee_dynamic", "evade"]);

pub const fn output_key(behaviour: Behaviour) -> Key {
    Key::scored(behaviour.name(), behaviour.title(), Sort::VECTOR)
}

/// Those misconceptions that apply.
pub fn applying(
    misconceptions: impl IntoIterator<Item = (Misconception, bool)>,
) -> Vec<Misconception> {
    misconceptions
        .into_iter()
        .filter(|&(_, applies)| applies)
        .map(|(misconception, _)| misconception)
        .collect()
}

/// Whether two workings of one task come to another value for any key.
pub fn differ(one: &Working, other: &Working) -> bool {
    one.keyed().zip(other.keyed()).any(|((_, _, a), (_, _, b))| a.value != b.value)
}

pub fn offset(agent: &Body, target: &Body, misconception: Option<Misconception>) -> Formula {
    let (from, to) = (agent.mover().position, target.mover().position);
    if misconception == Some(REVERSED) { from - to } else { to - from }
}

pub fn difference(agent: &Body, target: &Body, formula: Formula) -> Step {
    let why = message!("why_difference", from = &agent.name, to = &target.name);
    Step::new("d", formula).key(DIFFERENCE).cited(Cite::Formula).why(why)
}

pub fn distance(difference: &Formula) -> Step {
    let step = Step::new(phrase!("symbol_distance"), difference.length());
    step.key(DISTANCE).cited(Cite::Formula).why(message!("why_distance"))
}

/// The output by Reynolds' rule. The gap between the velocities becomes an aside called `gap`.
pub fn correction(
    w: &mut Working,
    gap: impl Into<Symbol>,
    [wanted, velocity, limit]: [&Formula; 3],
    misconception: Option<Misconception>,
) -> Formula {
    let gap = w.add(Step::new(gap, wanted - velocity).why(message!("why_velocity_gap")));
    if misconception == Some(NOT_CLIPPED) { gap } else { steering::clip(&gap, limit) }
}
