//! Steps as they are shown, in a solution and in feedback alike.

use std::ops::RangeInclusive;

use crate::base::message::{Language, Message, message, one_of};
use crate::engine::document::{Block, Inline, Math, Table, markdown, passage, sentence};
use crate::engine::math::Value;
use crate::engine::working::{Board, Chalk, Evidence, Key, Method, Step, Tolerance, Working};

pub fn result(step: &Step, tolerance: &Tolerance, language: Language) -> Inline {
    shown(step, &step.value, tolerance, language)
}

/// A right value of a step, so that it is correct when it is typed back.
fn shown(step: &Step, value: &Value, tolerance: &Tolerance, language: Language) -> Inline {
    let places = tolerance.places_for(step, value);
    match &step.key {
        Some(key) => key.shown(value, places, language),
        None => Inline::Math(Math::result(value, places)),
    }
}

/// A key's title with its unit. The value stays bare, so that it can be typed back.
pub fn with_unit(title: Message, key: &Key) -> Message {
    match &key.unit {
        Some(unit) => message!("title_with_unit", title = title, unit = &**unit),
        None => title,
    }
}

/// The model answer to a question in words.
pub fn model(step: &Step, language: Language) -> Vec<Block> {
    match &step.model {
        Some(model) => markdown(&model.worded(language)),
        None => markdown(step.value.words().unwrap_or_default()),
    }
}

/// The asides just before a step, which lead up to it, and then the step itself.
pub fn run(working: &Working, last: usize) -> RangeInclusive<usize> {
    let keyed_before = working.steps[..last].iter().rposition(|step| step.key.is_some());
    keyed_before.map_or(0, |keyed| keyed + 1)..=last
}

/// The step with a key at `last`, under its title and with the asides that lead up to it.
pub fn worked(
    working: &Working,
    last: usize,
    tolerance: &Tolerance,
    language: Language,
) -> Vec<Block> {
    // A chain of equations ends in the unit.
    let has_chain = working.steps[last].formula().is_some();
    let label = |key: &Key| if has_chain { key.label() } else { with_unit(key.label(), key) };
    let mut title = working.steps[last].key.as_ref().map(|key| label(key).worded(language));
    let mut groups = Vec::new();
    for at in run(working, last) {
        let step = &working.steps[at];
        let mut blocks = explanation(title.take(), step.why.as_ref(), language);
        blocks.extend(step.evidence.as_ref().map(|shown| evidence(shown, language)));
        match &step.method {
            Method::Formula(_) => blocks.extend(chain(working, at, None, tolerance, language)),
            Method::Stated | Method::Procedure(_) => {
                // A choice that is a sentence may bring its own full stop.
                let answer = match result(step, tolerance, language) {
                    Inline::Text(text) => Inline::text(text.strip_suffix('.').unwrap_or(&text)),
                    other => other,
                };
                let stated = message!("step_stated", answer = Inline::Strong(vec![answer]));
                blocks.push(Block::Paragraph(sentence(&stated, language)));
            }
            Method::Prose(_) => blocks.extend(model(step, language)),
            Method::Manual => {}
        }
        blocks.extend(equally_right(step, tolerance, language));
        blocks.extend(step.remark.as_ref().map(|remark| Block::remark(remark.worded(language))));
        groups.push(Block::Group(blocks));
    }
    groups
}

fn equally_right(step: &Step, tolerance: &Tolerance, language: Language) -> Option<Block> {
    let others = step.latitude.others.iter().map(|other| shown(step, other, tolerance, language));
    let period = step.latitude.modulo.as_deref().map(|&period| Math::given(period));
    let said = Message::in_a_row([
        (others.len() > 0).then(|| message!("solution_also_right", answers = one_of(others))),
        period.map(|period| message!("solution_modulo", period = period)),
    ])?;
    Some(Block::Paragraph(sentence(&said, language)))
}

/// Why a step is taken, with its title run in.
fn explanation(title: Option<String>, why: Option<&Message>, language: Language) -> Vec<Block> {
    let mut blocks = why.map(|why| passage(why, language)).unwrap_or_default();
    let Some(title) = title else { return blocks };
    let title = Inline::strong(if title.ends_with(['?', '.', ':']) { title } else { title + "." });
    match blocks.first_mut() {
        Some(Block::Paragraph(words)) => drop(words.splice(..0, [title, Inline::text(" ")])),
        _ => blocks.insert(0, Block::Paragraph(vec![title])),
    }
    blocks
}

fn evidence(evidence: &Evidence, language: Language) -> Block {
    let worded = |message: &Message| sentence(message, language);
    match evidence {
        Evidence::Lines(lines) => Block::bullets(lines.iter().map(worded)),
        Evidence::Table { titles, rows } => {
            let mut table = Table::new(titles.iter().map(|title| title.worded(language)));
            table.rows = rows.iter().map(|row| row.iter().map(worded).collect()).collect();
            Block::Table(table)
        }
    }
}

/// A step's comparisons and its chain of equations, with the right values or a student's `own`.
pub fn chain(
    working: &Working,
    at: usize,
    own: Option<&[Value]>,
    tolerance: &Tolerance,
    language: Language,
) -> Vec<Block> {
    let Some(Board { checks, equation, entries }) =
        Chalk::new(working, own, tolerance).step(at, language)
    else {
        return Vec::new();
    };
    let checks = (!checks.is_empty()).then(|| evidence(&Evidence::Lines(checks), language));
    let equation = Some(Block::Equation(equation));
    // A table of entries leads to the result; lines explain the entries of one that is shown.
    let [first, second] = match &entries {
        Some(table @ Evidence::Table { .. }) => [Some(evidence(table, language)), equation],
        lines => [equation, lines.as_ref().map(|lines| evidence(lines, language))],
    };
    [checks, first, second].into_iter().flatten().collect()
}
