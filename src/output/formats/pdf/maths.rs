//! Formulas for the template, and the room that they take.
//!
//! Measuring in typst costs several times as much as setting, so sizes are estimated here.

use serde_json::{Value, json};

use crate::engine::document::{Atom, Cells, Spacing};
use crate::output::formats::formula::rows;
use crate::output::formats::text::one_line;

/// The size of a script, as a share of its base's.
const SCRIPT: f64 = 0.75;
/// How far a displayed equation stands in, and a row that continues a link.
const INDENT: f64 = 1.5;

/// Upright text is a string, and all else is `[kind, argument, …]`.
pub fn nodes(row: &[Atom]) -> Vec<Value> {
    row.iter().map(node).collect()
}

fn node(atom: &Atom) -> Value {
    let optional = |row: &[Atom]| (!row.is_empty()).then(|| nodes(row));
    match atom {
        Atom::Number(text) | Atom::Words(text) => json!(one_line(text)),
        Atom::Sign(sign @ ('−' | '+' | '±'), Spacing::Prefix) => json!(["unary", sign]),
        Atom::Letter(sign) | Atom::Sign(sign, _) => json!(["sign", one_line(&sign.to_string())]),
        Atom::Gap(ems) => json!(["gap", ems]),
        Atom::Fenced(open, inner, close) => json!(["fenced", nodes(inner), open, close]),
        Atom::Fraction { above, below } => json!(["fraction", nodes(above), nodes(below)]),
        Atom::Root { radicand, index } => json!(["root", nodes(radicand), optional(index)]),
        Atom::Scripts { base, below, above, stacked } => {
            json!(["scripts", nodes(base), optional(below), optional(above), stacked])
        }
        Atom::Accent(base, Atom::FRAME) => {
            json!(["frame", nodes(base), one_line(&format!("[{}]", Atom::line(base)))])
        }
        Atom::Accent(base, mark) => json!(["accent", nodes(base), mark]),
        Atom::Grid(cells, rows) => {
            let is_tall = rows.iter().flatten().any(|cell| Atom::is_tall(cell));
            let row = |row: &Vec<Vec<Atom>>| row.iter().map(|cell| nodes(cell)).collect::<Vec<_>>();
            let cells = match cells {
                Cells::Centred => "centred",
                Cells::Left => "left",
                Cells::Aligned => "aligned",
            };
            json!(["grid", rows.iter().map(row).collect::<Vec<_>>(), cells, is_tall])
        }
    }
}

/// A displayed equation in rows of at most `room` ems, and its height. A term that is wider than
/// that by itself makes the whole equation smaller.
pub fn equation(sides: &[Vec<Vec<Atom>>], spoken: &str, room: f64) -> (Value, f64) {
    let broken = rows(sides, room - 2.0 * INDENT, |term| width(term));
    let left = broken.left.concat();
    let (mut lines, mut widest, mut total) = (Vec::new(), 0.0_f64, 0.0);
    for row in &broken.rows {
        // With nothing before it, a `+` would be set as the sign of a number.
        let indent = [Atom::Gap(INDENT as f32), Atom::Words(String::new())];
        let mut atoms = if row.continues { indent.to_vec() } else { Vec::new() };
        atoms.extend(row.terms.iter().copied().flatten().cloned());
        widest = widest.max(width(&atoms));
        total += height(&atoms) + 0.8;
        lines.push(nodes(&atoms));
    }
    let scale = ((room - INDENT) / (width(&left) + widest)).min(1.0);
    (json!(["equation", nodes(&left), lines, spoken, scale]), total * scale + 1.0)
}

/// In ems, and rather too much than too little.
pub fn width(row: &[Atom]) -> f64 {
    let letter = |c: char| match c {
        '.' | ',' | ';' | ' ' | 'i' | 'l' | '′' => 0.3,
        't' | 'f' | 'r' | 's' | '(' | ')' | '|' => 0.4,
        'm' | 'M' | 'W' => 0.95,
        'w' => 0.75,
        _ if c.is_ascii_digit() => 0.5,
        _ if c.is_lowercase() => 0.54,
        _ if c.is_alphabetic() && c > '\u{1000}' => 1.0,
        _ => 0.8,
    };
    let each = |atom: &Atom| match atom {
        Atom::Letter(c) => letter(*c) + 0.05,
        Atom::Number(text) | Atom::Words(text) => text.chars().map(letter).sum(),
        Atom::Sign('⋅', _) => 0.75,
        Atom::Sign(_, Spacing::Relation | Spacing::Large) => 1.4,
        Atom::Sign(_, Spacing::Binary) => 1.25,
        Atom::Sign(sign, _) => letter(*sign) + 0.1,
        Atom::Gap(ems) => f64::from(*ems),
        Atom::Fenced(_, inner, _) => width(inner) + if Atom::is_tall(inner) { 1.7 } else { 0.8 },
        Atom::Fraction { above, below } => width(above).max(width(below)) + 0.25,
        Atom::Root { radicand, .. } => width(radicand) + 1.0,
        Atom::Scripts { base, below, above, .. } => {
            width(base) + SCRIPT * width(below).max(width(above)) + 0.1
        }
        Atom::Accent(base, Atom::FRAME) => width(base) + 0.6,
        Atom::Accent(base, _) => width(base),
        Atom::Grid(cells, rows) => {
            let gap = if *cells == Cells::Aligned { 1.0 } else { 0.8 };
            let columns = rows.iter().map(Vec::len).max().unwrap_or(1);
            let cells = |at: usize| rows.iter().filter_map(move |row| row.get(at));
            let column = |at| cells(at).map(|cell| width(cell)).fold(0.0, f64::max);
            (0..columns).map(column).sum::<f64>() + gap * (columns as f64 - 1.0)
        }
    };
    row.iter().map(each).sum()
}

/// In ems, when displayed.
pub fn height(row: &[Atom]) -> f64 {
    let each = |atom: &Atom| match atom {
        Atom::Fraction { above, below } => height(above) + height(below) + 0.3,
        Atom::Sign(_, Spacing::Large) => 2.0,
        Atom::Fenced(_, inner, _) | Atom::Scripts { base: inner, .. } => height(inner),
        Atom::Root { radicand: inner, .. } | Atom::Accent(inner, _) => height(inner) + 0.25,
        Atom::Grid(_, rows) => rows.iter().map(|row| height(&row.concat()) + 0.4).sum(),
        _ => 1.0,
    };
    row.iter().map(each).fold(1.0, f64::max)
}
