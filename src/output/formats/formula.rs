//! What the three typeset formats agree on about mathematics.

use crate::engine::document::{Equation, Math};

/// The letter and the number of primes of a name that is set in italics, such as `x′`.
pub fn letter(name: &str) -> Option<(char, usize)> {
    let mut chars = name.chars();
    let first = chars.next().filter(|c| c.is_ascii_alphabetic() || ('α'..='ω').contains(c))?;
    chars.clone().all(|c| c == '′').then(|| (first, chars.count()))
}

/// Whether brackets round this must grow to match its height.
pub fn is_tall(math: &Math, display: bool) -> bool {
    match math {
        Math::Fraction(..) => true,
        Math::Vector(parts) => display || parts.iter().any(|part| is_tall(part, display)),
        Math::Row(parts) | Math::Fenced(_, parts) => parts.iter().any(|p| is_tall(p, display)),
        Math::Negative(inner)
        | Math::Root(inner)
        | Math::Power(inner, _)
        | Math::Subscript(inner, _) => is_tall(inner, display),
        _ => false,
    }
}

/// Whether a thin space goes before `parts[at]`, as in `cos θ`.
pub fn is_bare_argument(parts: &[Math], at: usize) -> bool {
    at > 0 && matches!(parts[at - 1], Math::Function(_)) && !matches!(parts[at], Math::Fenced(..))
}

/// The left side and then each link with its relation, all in the terms between which a line may
/// break. Every term but the first of all starts with its sign.
pub fn terms(equation: &Equation) -> Vec<Vec<Math>> {
    let links = equation.links.iter().map(|(is, right)| (Some(Math::Operator(is.sign())), right));
    let side = |(relation, math): (Option<Math>, &Math)| {
        let mut terms = vec![Vec::from_iter(relation)];
        split(math, &mut terms);
        terms.into_iter().filter(|term| !term.is_empty()).map(Math::Row).collect()
    };
    std::iter::once((None, &equation.left)).chain(links).map(side).collect()
}

fn split(math: &Math, terms: &mut Vec<Vec<Math>>) {
    match math {
        Math::Row(parts) => parts.iter().for_each(|part| split(part, terms)),
        Math::Operator(sign) if *sign != '·' => terms.push(vec![math.clone()]),
        _ => terms.last_mut().into_iter().for_each(|term| term.push(math.clone())),
    }
}
