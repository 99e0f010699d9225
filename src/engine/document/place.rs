//! What stands next to a value that is put into a teacher's text, and so which brackets and dots
//! keep it one number: `2{{b}}` is 2 · 3 and not 23, and `{{a}}^2` is (−3)² and not −3².

use super::atom::{Atom, Spacing};
use super::notation::Math;

/// A wider gap, in ems, parts two formulas and not two factors.
const WIDEST_PRODUCT_GAP: f32 = 0.4;

/// The sign that stands in for a value while its formula is examined. It is one for private use,
/// so no font command changes it.
pub fn stand_in(number: usize) -> char {
    ('\u{f0000}'..).nth(number).unwrap_or('\u{f0000}')
}

#[derive(Clone, Copy, PartialEq)]
enum Neighbour {
    /// Nothing, words, a relation or a bracket that encloses the value.
    Loose,
    Plus,
    /// A minus, a dot or the name of a function.
    Operator,
    Slash,
    /// Digits or a fraction, into which other digits would run.
    Numeral,
    Factor,
    /// An exponent or a factorial.
    Power,
}

use Neighbour::{Factor, Loose, Numeral, Operator, Plus, Power, Slash};

pub struct Place {
    before: Neighbour,
    after: Neighbour,
}

impl Place {
    /// Outside a formula, only what touches the value counts.
    pub fn in_prose(before: &str, after: &str) -> Self {
        let neighbour = |sign: Option<char>| match sign {
            Some('0'..='9' | '}') => Numeral,
            Some('·' | '×' | '−' | '√') => Operator,
            Some('/') => Slash,
            Some('^' | '²' | '³') => Power,
            _ => Loose,
        };
        Self { before: neighbour(before.chars().last()), after: neighbour(after.chars().next()) }
    }

    /// That of a stand-in, at any depth of a formula.
    pub fn in_row(row: &[Atom], sign: char) -> Option<Self> {
        let is_it = |atom: &Atom| matches!(atom, Atom::Sign(own, _) if *own == sign);
        let is_thin = |atom: &&Atom| matches!(atom, Atom::Gap(ems) if *ems < WIDEST_PRODUCT_GAP);
        row.iter().enumerate().find_map(|(at, atom)| {
            let after = match atom {
                Atom::Scripts { base, .. } if matches!(&base[..], [only] if is_it(only)) => Power,
                _ if is_it(atom) => {
                    row[at + 1..].iter().find(|a| !is_thin(a)).map_or(Loose, starts)
                }
                _ => return atom.rows().into_iter().find_map(|row| Self::in_row(row, sign)),
            };
            Some(Self {
                before: row[..at].iter().rfind(|a| !is_thin(a)).map_or(Loose, ends),
                after,
            })
        })
    }

    /// These brackets if the value needs them here, and else none.
    pub fn brackets<'a>(&self, items: &[Math], brackets: [&'a str; 2]) -> [&'a str; 2] {
        let is_needed = |value: &Math| {
            let binds = |next: Neighbour| !matches!(next, Loose | Plus);
            let is_divisor_or_base = matches!(self.before, Slash | Power) || self.after == Power;
            (is_divisor_or_base && !value.is_atom())
                || (value.starts_with_minus() && self.before != Loose)
                || (value.is_sum() && (binds(self.before) || binds(self.after)))
        };
        if matches!(items, [value] if is_needed(value)) { brackets } else { [""; 2] }
    }

    /// The dot, if it is needed, before and after the value.
    pub fn dots<'a>(&self, items: &[Math], dot: &'a str) -> [&'a str; 2] {
        let is_number = matches!(items, [value] if !matches!(value, Math::Vector(_)));
        let needed = [matches!(self.before, Numeral | Factor), self.after == Numeral];
        needed.map(|is_needed| if is_number && is_needed { dot } else { "" })
    }
}

/// What an atom is to a value after it.
fn ends(atom: &Atom) -> Neighbour {
    match atom {
        Atom::Scripts { base, .. } => base.last().map_or(Loose, ends),
        Atom::Sign(sign, Spacing::Plain) if ")]}|‖⟩⌋⌉!".contains(*sign) || *sign >= stand_in(0) => {
            Factor
        }
        // One upright letter is a bold or a Greek variable, and a longer word a function.
        Atom::Words(word) if word.ends_with(|c: char| !c.is_alphabetic()) => Loose,
        Atom::Words(word) if word.chars().count() > 1 => Operator,
        // As in the decimal comma `{,}`.
        Atom::Number(sign) if sign == "," => Loose,
        other => either_side(other),
    }
}

/// What an atom is to a value before it.
fn starts(atom: &Atom) -> Neighbour {
    match atom {
        Atom::Scripts { base, .. } => base.first().map_or(Power, starts),
        // A fraction of letters is a unit, and makes no mixed number.
        Atom::Fraction { above, .. }
            if matches!(above[..], [Atom::Letter(_) | Atom::Words(_), ..]) =>
        {
            Factor
        }
        Atom::Sign('!', _) => Power,
        Atom::Sign('−', _) => Plus,
        Atom::Sign(sign, _) if "([|‖".contains(*sign) || *sign >= stand_in(0) => Factor,
        Atom::Number(digits) if !digits.starts_with(|c: char| c.is_ascii_digit()) => Factor,
        other => either_side(other),
    }
}

fn either_side(atom: &Atom) -> Neighbour {
    match atom {
        Atom::Sign('+', _) => Plus,
        Atom::Sign('/' | '÷', _) => Slash,
        Atom::Sign('−' | '±' | '∓', _) | Atom::Sign(_, Spacing::Binary | Spacing::Large) => {
            Operator
        }
        Atom::Sign(..) | Atom::Gap(_) => Loose,
        Atom::Number(_) | Atom::Fraction { .. } => Numeral,
        _ => Factor,
    }
}
