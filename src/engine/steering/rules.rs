//! The small rules that behaviours are made of.

use crate::engine::math::Comparison::{AtLeast, AtMost, Greater, Less};
use crate::engine::math::{Comparison, Each, Formula, Function, Node, Number, Value, Vector};

/// `vector / length`, and zero for the zero vector.
pub fn direction(vector: &Formula, length: &Formula) -> Formula {
    (vector / length).unless(length.equals(0).then(Formula::zero_vector()))
}

pub fn unit(vector: &Formula) -> Formula {
    Formula::call(Function::Unit, [vector])
}

/// The vector, shortened to `limit` if it is longer.
pub fn clip(vector: &Formula, limit: &Formula) -> Formula {
    Formula::call(Function::Clip, [vector, limit])
}

/// Along `offset`, at exactly `limit`.
pub fn seek(offset: &Formula, limit: &Formula) -> Formula {
    unit(offset) * limit
}

/// How far ahead pursue looks: the time to cover `distance` at `speed`, and at most `cap`.
pub fn look_ahead(distance: &Formula, speed: &Formula, cap: Option<&Formula>) -> Formula {
    match cap {
        Some(cap) => (distance / speed).min(cap).unless(speed.equals(0).then(cap.clone())),
        None => distance / speed,
    }
}

pub fn moved(position: &Formula, velocity: &Formula, time: &Formula) -> Formula {
    position + time * velocity
}

/// The speed that dynamic arrive wants: full, until the slow radius scales it down.
pub fn arrival_speed(distance: &Formula, max_speed: &Formula, slow_radius: &Formula) -> Formula {
    max_speed * Formula::literal(1).min(&(distance / slow_radius))
}

/// `output`, or nothing once the agent is inside `radius`.
pub fn until_arrived(output: Formula, distance: &Formula, radius: &Formula) -> Formula {
    Formula::cases(vec![distance.is(Less, radius).then(Formula::zero_vector())], output)
}

/// `vector` in the frame of an agent that faces along `forward`: x′ ahead and y′ to its left.
pub fn in_frame(vector: &Formula, forward: &Formula) -> Formula {
    Formula::call(Function::InFrame, [vector, forward])
}

/// `above` if y′ > ε, `below` if y′ < −ε, and straight between them.
pub fn turn(local: &Formula, epsilon: &Formula, [above, below]: [&str; 2]) -> Formula {
    let side = Formula::from(Node::Named("y′".into(), Node::Component(local.clone(), 1).into()));
    let arms = vec![
        side.is(Greater, epsilon).then(Formula::literal(above)),
        side.is(Less, &-epsilon).then(Formula::literal(below)),
    ];
    Formula::cases(arms, Formula::literal("straight"))
}

pub fn opposite_turn(turn: &Formula) -> Formula {
    let swap = |from: &str, to: &str| turn.equals(from).then(Formula::literal(to));
    Formula::cases(vec![swap("left", "right"), swap("right", "left")], turn.clone())
}

/// Within the radius, and within the view cone. The cone is tested without dividing, so that a
/// boid on the agent counts and one exactly abeam is decided exactly.
pub fn neighbour_tests(
    offset: &Formula,
    forward: &Formula,
    radius: &Formula,
    min_dot: &Formula,
) -> [Formula; 2] {
    let distance = offset.length();
    [distance.is(AtMost, radius), forward.dot(offset).is(AtLeast, &(min_dot * &distance))]
}

/// The mean of those vectors whose numbers are among the `neighbours`; `letter` names them.
pub fn mean_of(
    letter: &'static str,
    vectors: impl IntoIterator<Item = Vector>,
    neighbours: Formula,
) -> Formula {
    let vectors = Formula::given(letter, Value::list(vectors.into_iter().map(Value::from)));
    let item = Node::Item(vectors, Node::Variable("i".into(), 0).into()).into();
    let variable = "i".into();
    let each = Each { item, variable, over: neighbours, condition: None, makes_table: false };
    Formula::call(Function::Mean, [&Node::Each(each).into()])
}

/// One of the three rules of flocking.
#[derive(Clone, Copy, PartialEq)]
pub enum Urge {
    Separation,
    Cohesion,
    Alignment,
}

impl Urge {
    /// From the neighbours' `mean` and its `gap` to the agent's own: of velocities for alignment,
    /// and else of positions. With no neighbours it is zero.
    pub fn output(self, mean: &Formula, gap: &Formula, limit: &Formula) -> Formula {
        let output = match self {
            Self::Separation => -seek(gap, limit),
            Self::Cohesion => seek(gap, limit),
            Self::Alignment => clip(gap, limit),
        };
        output.unless(mean.equals(Value::None).then(Formula::zero_vector()))
    }
}

/// The weighted mean of (weight, output) pairs, and zero if the weights come to nothing.
pub fn blend(parts: &[(Formula, Formula)]) -> Formula {
    let weighted =
        parts.iter().map(|(weight, output)| weight * output).reduce(|sum, next| sum + next);
    let weights = parts.iter().map(|(weight, _)| weight.clone()).reduce(|sum, next| sum + next);
    weighted.zip(weights).map_or_else(Formula::zero_vector, |(sum, total)| direction(&sum, &total))
}

#[derive(Clone, Debug)]
pub struct Transition {
    pub from: String,
    pub to: String,
    pub comparison: Comparison,
    pub threshold: Number,
}

/// The state after the first listed transition that leaves `state` and whose condition holds.
pub fn next_state(state: &Formula, distance: &Formula, transitions: &[Transition]) -> Formula {
    let arm = |transition: &Transition| {
        let fires = distance.is(transition.comparison, &Formula::literal(transition.threshold));
        let leaves = state.equals(transition.from.as_str());
        leaves.and(fires).then(Formula::literal(transition.to.as_str()))
    };
    Formula::cases(transitions.iter().map(arm).collect(), state.clone())
}
