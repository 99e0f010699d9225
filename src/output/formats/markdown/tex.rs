//! Our mathematics as lines of TeX.

use crate::base::message::Language;
use crate::engine::document::{Atom, Equation, Math, Spacing, written};
use crate::output::formats::formula::{rows, terms};
use crate::output::formats::text::one_line;

/// The characters of typeset mathematics that fit on a line.
const LINE: f64 = 64.0;

pub fn inline(math: &Math, language: Language) -> String {
    tex(&math.atoms(false, language))
}

/// The lines of a displayed equation, which are aligned at the first relation.
pub fn display(equation: &Equation, language: Language) -> Vec<String> {
    let sides = terms(equation, language);
    let broken = rows(&sides, LINE, |term| width(term) as f64);
    let left =
        if broken.left.is_empty() { String::new() } else { tex(&broken.left.concat()) + " " };
    let mut lines = Vec::new();
    for row in &broken.rows {
        let terms: Vec<_> = row.terms.iter().map(|term| tex(term).trim().to_owned()).collect();
        if broken.rows.len() == 1 {
            return vec![left + &terms.join(" ")];
        }
        let lead = if lines.is_empty() { left.as_str() } else { "" };
        let indent = if row.continues { r"\quad " } else { "" };
        let end = if lines.len() + 1 < broken.rows.len() { r" \\" } else { "" };
        lines.push(format!("{lead}&{indent}{}{end}", terms.join(" ")));
    }
    [vec![r"\begin{aligned}".into()], lines, vec![r"\end{aligned}".into()]].concat()
}

fn tex(row: &[Atom]) -> String {
    one_line(&written(row))
}

/// Roughly how many characters wide a row is when displayed.
fn width(row: &[Atom]) -> usize {
    let each = |atom: &Atom| match atom {
        Atom::Number(text) | Atom::Words(text) => text.chars().count(),
        Atom::Sign(_, Spacing::Relation | Spacing::Binary) => 3,
        Atom::Fraction { above, below } => width(above).max(width(below)) + 1,
        Atom::Fenced(_, inner, _) => width(inner) + 2,
        Atom::Grid(_, rows) => {
            let row = |cells: &Vec<Vec<Atom>>| width(&cells.concat()) + 2 * cells.len();
            rows.iter().map(row).max().unwrap_or(0).saturating_sub(1)
        }
        _ => 1 + atom.rows().into_iter().map(width).sum::<usize>(),
    };
    row.iter().map(each).sum()
}
