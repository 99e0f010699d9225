//! Putting terms together, with only the brackets that are needed.

use crate::engine::document::{Fence, Math};

/// In brackets where a sign in front would change it.
pub fn operand(math: Math) -> Math {
    if math.is_sum() || math.starts_with_minus() { math.bracketed() } else { math }
}

pub fn negative(math: Math) -> Math {
    if math == Math::Number("0".into()) { math } else { Math::Negative(Box::new(operand(math))) }
}

pub fn sum(left: Math, right: Math) -> Math {
    Math::between(left, '+', if right.starts_with_minus() { right.bracketed() } else { right })
}

pub fn product(left: Math, right: Math) -> Math {
    Math::between(if left.is_sum() { left.bracketed() } else { left }, '·', operand(right))
}

/// A vector over a number is written as 1/5 · (3, −4).
pub fn scaled_down(vector: Math, divisor: Math) -> Math {
    let factor = match divisor {
        Math::Fraction(above, below) if *above == Math::Number("1".into()) => *below,
        Math::Fraction(above, below) => Math::Fraction(below, above),
        whole => Math::fraction(Math::Number("1".into()), whole),
    };
    product(factor, vector)
}

pub fn power(base: Math, exponent: Math) -> Math {
    let bare = base.is_atom() && !matches!(base, Math::Root(_));
    Math::Power(Box::new(if bare { base } else { base.bracketed() }), Box::new(exponent))
}

pub fn applied(function: &'static str, argument: Math) -> Math {
    Math::Row(vec![Math::Function(function), argument])
}

pub fn called(function: &'static str, arguments: Vec<Math>) -> Math {
    match &arguments[..] {
        // A list or a quaternion brings its own brackets.
        [own @ Math::Fenced(Fence::Round, parts)] if parts.len() > 1 => {
            applied(function, own.clone())
        }
        _ => applied(function, Math::Fenced(Fence::Round, arguments)),
    }
}

/// In brackets unless it is one thing.
pub fn single(math: Math) -> Math {
    if math.is_atom() { math } else { math.bracketed() }
}
