//! Steps as they are shown, in a solution and in feedback alike.

use crate::engine::document::{Block, Inline, Math, PLACES, inlines, markdown};
use crate::engine::math::Value;
use crate::engine::working::{Chalk, Method, Step, Tolerance, Working};

/// The fewest decimals with which a step's result, typed back in, is correct.
pub fn places(step: &Step, tolerance: &Tolerance) -> u32 {
    let enough = |&places: &u32| {
        tolerance.accepts(step, &step.value, &step.value.map(|number| number.rounded(places)))
    };
    if step.key.is_none() { PLACES } else { (PLACES..=12).find(enough).unwrap_or(12) }
}

pub fn result(step: &Step, tolerance: &Tolerance) -> Inline {
    value(&step.value, places(step, tolerance))
}

pub fn value(value: &Value, places: u32) -> Inline {
    match value.words() {
        Some(words) => Inline::text(words),
        None => Inline::Math(Math::result(value, places)),
    }
}

/// The asides just before a step, which lead up to it, and then the step itself.
fn run(working: &Working, last: usize) -> std::ops::RangeInclusive<usize> {
    working.steps[..last].iter().rposition(|step| step.key.is_some()).map_or(0, |keyed| keyed + 1)
        ..=last
}

/// The step with a key at `last`, under its title and with the asides that lead up to it.
pub fn worked(working: &Working, last: usize, tolerance: &Tolerance) -> Vec<Block> {
    let mut title = working.steps[last].key.as_ref().map(|key| {
        let label = key.label().english();
        Inline::strong(if label.ends_with('?') { label } else { label + "." })
    });
    let shown = |at: usize| {
        let step = &working.steps[at];
        let lead: Vec<Inline> = title
            .take()
            .into_iter()
            .flat_map(|title| [title, Inline::text(" ")])
            .chain(inlines(&step.why))
            .collect();
        let mut blocks = [vec![Block::Paragraph(lead)], step.evidence.clone()].concat();
        blocks.extend(match &step.method {
            Method::Formula(_) => chain(working, at, None, places(step, tolerance)),
            Method::Stated => vec![Block::Paragraph(vec![
                Inline::text("So the answer is "),
                Inline::Strong(vec![value(&step.value, PLACES)]),
                Inline::text("."),
            ])],
            Method::Prose(_) => markdown(step.value.words().unwrap_or_default()),
            Method::Manual => Vec::new(),
        });
        blocks.extend(step.remark.clone().map(Block::remark));
        Block::Group(blocks)
    };
    run(working, last).map(shown).collect()
}

/// A step's comparisons and its chain of equations, with the key's values or a student's `own`.
pub fn chain(working: &Working, at: usize, own: Option<&[Value]>, places: u32) -> Vec<Block> {
    let Some((checks, equation)) = Chalk::new(working, own).step(at, places) else {
        return Vec::new();
    };
    let checks = (!checks.is_empty()).then(|| Block::bullets(checks));
    checks.into_iter().chain([Block::Equation(equation)]).collect()
}
