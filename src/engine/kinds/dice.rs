//! Drawing numbers that are easy by hand, and making givens of them.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::base::toml_tree::{Node, Pair, Toml};
use crate::engine::math::Number;

pub type Whole = [i64; 2];

pub struct Dice(pub(super) ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// Both ends included.
    pub fn between(&mut self, least: i64, most: i64) -> i64 {
        self.0.random_range(least..=most)
    }

    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.0.random_range(0..options.len())]
    }

    /// Each component from −`reach` to `reach`.
    pub fn point(&mut self, reach: i64) -> Whole {
        [self.between(-reach, reach), self.between(-reach, reach)]
    }

    /// Like `point`, but never zero.
    pub fn velocity(&mut self, reach: i64) -> Whole {
        let along = [self.between(1, reach), self.between(0, reach)];
        self.turned(along)
    }

    /// The vector mirrored or turned by right angles, which keeps its length.
    pub fn turned(&mut self, [x, y]: Whole) -> Whole {
        let [x, y] = self.pick(&[[x, y], [y, x]]);
        [self.pick(&[x, -x]), self.pick(&[y, -y])]
    }

    /// A slanted vector of whole length.
    pub fn whole_offset(&mut self) -> Whole {
        let legs = self.pick(&[[3, 4], [3, 4], [6, 8], [6, 8], [5, 12], [9, 12], [8, 15]]);
        self.turned(legs)
    }
}

pub fn plus([x, y]: Whole, [dx, dy]: Whole) -> Whole {
    [x + dx, y + dy]
}

/// The length, if it is whole.
pub fn whole_length([x, y]: Whole) -> Option<i64> {
    let square = x * x + y * y;
    Some(square.isqrt()).filter(|root| root * root == square)
}

fn node(item: Toml) -> Node {
    Node { span: 0..0, item }
}

pub fn text(text: impl Into<String>) -> Node {
    node(Toml::Text(text.into()))
}

pub fn flag(holds: bool) -> Node {
    node(Toml::Flag(holds))
}

/// In decimals if they end, and otherwise exactly, as text.
pub fn number(number: impl Into<Number>) -> Node {
    let number = number.into();
    match (number.places(), number.exact_text()) {
        (None, Some(exact)) => text(exact),
        _ => node(Toml::Number(number.decimal(18))),
    }
}

pub fn pair(components: [impl Into<Number>; 2]) -> Node {
    list(components.map(number))
}

pub fn list(items: impl IntoIterator<Item = Node>) -> Node {
    node(Toml::List(items.into_iter().collect()))
}

pub fn table<'a>(fields: impl IntoIterator<Item = (&'a str, Node)>) -> Node {
    let pair = |(key, value): (&str, Node)| Pair { key: key.into(), key_span: 0..0, value };
    node(Toml::Table(fields.into_iter().map(pair).collect()))
}

pub fn body(position: Whole, velocity: Whole) -> Node {
    table([("position", pair(position)), ("velocity", pair(velocity))])
}

/// A body that keeps the velocity that the sheet gives it.
pub fn place(position: Whole) -> Node {
    table([("position", pair(position))])
}
