//! Where the typeset formats break a long formula.

use crate::base::message::Language;
use crate::engine::document::{Atom, Equation, Math, Spacing};

/// The left side and then each link with its relation, all in the terms between which a line may
/// break. A term starts with its sign.
pub fn terms(equation: &Equation, language: Language) -> Vec<Vec<Vec<Atom>>> {
    let links = equation.links.iter().map(|(is, right)| (Some(Math::Operator(is.sign())), right));
    let side = |(relation, math): (Option<Math>, &Math)| {
        let mut terms = vec![Vec::from_iter(relation)];
        split(math, &mut terms);
        terms.retain(|term| !term.is_empty());
        let terms = terms.into_iter().map(|term| Math::Row(term).atoms(true, language));
        terms.flat_map(|term| matrices_apart(&term)).collect()
    };
    std::iter::once((None, &equation.left)).chain(links).map(side).collect()
}

fn split(math: &Math, terms: &mut Vec<Vec<Math>>) {
    match math {
        Math::Row(parts) => {
            for part in parts {
                split(part, terms);
            }
        }
        Math::Operator(sign) if *sign != '·' => terms.push(vec![math.clone()]),
        _ if let Some(term) = terms.last_mut() => term.push(math.clone()),
        _ => {}
    }
}

/// The same for a teacher's formula.
pub fn terms_of_tex(atoms: &[Atom]) -> Vec<Vec<Vec<Atom>>> {
    let sides = atoms.chunk_by(|_, next| !matches!(next, Atom::Sign(_, Spacing::Relation)));
    let terms = |side: &[Atom]| {
        let terms =
            side.chunk_by(|_, next| !matches!(next, Atom::Sign('+' | '−', Spacing::Binary)));
        terms.flat_map(matrices_apart).collect()
    };
    sides.map(terms).collect()
}

/// A product may be broken after each matrix, since two of them can fill a line.
fn matrices_apart(term: &[Atom]) -> Vec<Vec<Atom>> {
    let is_factor =
        |atom: &Atom| matches!(atom, Atom::Sign(_, Spacing::Binary)) || atom.has_grid(1);
    term.chunk_by(|atom, next| !(atom.has_grid(2) && is_factor(next))).map(Vec::from).collect()
}

/// An equation in rows, which are aligned after `left`.
pub struct BrokenEquation<'a, T> {
    /// Empty if the left side is too long to hang, and starts the first row.
    pub left: &'a [T],
    pub rows: Vec<EquationRow<'a, T>>,
}

pub struct EquationRow<'a, T> {
    /// Whether it starts in the middle of a link, and so further in.
    pub continues: bool,
    pub terms: Vec<&'a T>,
}

/// Rows break between links, and within a link only if it is wider than the `line`.
pub fn rows<T>(sides: &[Vec<T>], line: f64, width: impl Fn(&T) -> f64) -> BrokenEquation<'_, T> {
    let total = |terms: &[T]| terms.iter().map(&width).sum::<f64>();
    let (left, links): (&[T], _) = match sides {
        [left, links @ ..] if !links.is_empty() && total(left) <= line / 3.0 => (left, links),
        _ => (&[], sides),
    };
    let room = line - total(left);
    let (mut rows, mut row) = (Vec::new(), EquationRow { continues: false, terms: Vec::new() });
    let mut used = 0.0;
    for link in links {
        for (at, term) in link.iter().enumerate() {
            let needed = if at == 0 { total(link) } else { width(term) };
            if !row.terms.is_empty() && used + needed > room {
                rows.push(row);
                row = EquationRow { continues: at > 0, terms: Vec::new() };
                used = 0.0;
            }
            row.terms.push(term);
            used += width(term);
        }
    }
    rows.push(row);
    BrokenEquation { left, rows }
}
