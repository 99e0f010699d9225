//! A step as it goes on the blackboard: formula, numbers substituted, exact result, decimal.

mod brackets;
mod calls;
mod checks;
mod entries;
mod lists;
mod pen;
mod quaternions;

pub use checks::comparison;

use super::{Evidence, Key, Step, Tolerance, Working};
use crate::base::message::{Language, Message, message};
use crate::engine::document::{Equation, Inline, Math, PLACES, Relation};
use crate::engine::math::{Formula, Function, Node, Value};
use pen::{Mode, Pen};

/// A number that is put into a formula has at most so many decimals.
const MOST_PLACES: u32 = 15;
/// In characters, of a title that stands in an equation.
const LONGEST_NAME: usize = 30;

pub struct Chalk<'a> {
    working: &'a Working,
    /// A student's values, to write in place of the key's.
    own: Option<&'a [Value]>,
    tolerance: &'a Tolerance,
}

/// All that is written for one step.
pub struct Board {
    /// What leads to its formula: comparisons, or the rule for each entry of a table.
    pub checks: Vec<Message>,
    pub equation: Equation,
    /// How the entries of its result come about.
    pub entries: Option<Evidence>,
}

impl<'a> Chalk<'a> {
    pub fn new(working: &'a Working, own: Option<&'a [Value]>, tolerance: &'a Tolerance) -> Self {
        Self { working, own, tolerance }
    }

    /// `None` for a step without a formula.
    pub fn step(&self, index: usize, language: Language) -> Option<Board> {
        let step = &self.working.steps[index];
        let formula = step.formula()?;
        let mut pen = Pen::new(self.working, self.own, Mode::Numbers, PLACES);
        let value = pen.value(formula);
        pen.places = self.places_to_put_in(step, formula, &value);
        let places = self.tolerance.places_for(step, &value);

        let mut left = Math::symbol(&step.symbol);
        let mut links = match (&value, &step.key) {
            _ if value.is_linear() => calculation(&mut pen, formula, &value, places),
            (Value::Words(_), Some(key)) => {
                let words = Inline::plain(&[key.shown(&value, places, language)], language);
                let mut links = pen.choosing(formula);
                if links.is_empty() {
                    left = what_is_chosen(step, key, language);
                }
                links.push((Relation::Equal, Math::Words(Message::verbatim(words))));
                links
            }
            _ => [pen.listing(formula), results(&value, places, false)].concat(),
        };
        links.dedup_by(|next, last| next.1 == last.1);
        links.retain(|link| link.1 != left || step.symbol.name.is_empty());
        if let Some((_, result)) = links.last_mut() {
            *result = with_unit(result.clone(), step);
        }
        if self.working.conventions.rows {
            links = links.into_iter().map(|(is, math)| (is, math.in_rows())).collect();
        }
        let mut checks = Vec::from_iter(pen.decisions(formula).iter().map(|made| pen.check(made)));
        checks.extend(pen.any_entry(&left, formula));
        Some(Board { checks, equation: Equation { left, links }, entries: pen.entries(formula) })
    }

    /// Which way each decision in a step's formula goes.
    pub fn ways(&self, index: usize) -> Vec<bool> {
        let pen = Pen::new(self.working, self.own, Mode::Symbols, PLACES);
        let decisions = self.working.steps[index].formula().map(|formula| pen.decisions(formula));
        decisions.into_iter().flatten().map(|decision| decision.holds).collect()
    }

    /// Whether a decision in a step's formula is between two equal numbers, by `<` or its like.
    pub fn has_tie(&self, index: usize) -> bool {
        let pen = Pen::new(self.working, self.own, Mode::Symbols, PLACES);
        let decisions = self.working.steps[index].formula().map(|formula| pen.decisions(formula));
        decisions.iter().flatten().any(|decision| pen.is_tie(decision))
    }

    /// So many that the formula, with numbers put in as they are printed, still gives the result.
    fn places_to_put_in(&self, step: &Step, formula: &Formula, value: &Value) -> u32 {
        let margin = match &step.key {
            Some(key) => self.tolerance.margin(1, key),
            None => self.tolerance.plain_margin(),
        };
        let holds = |&places: &u32| {
            let pen = Pen::new(self.working, self.own, Mode::Numbers, places);
            let again = pen.value_as_written(formula);
            match value {
                Value::Matrix(_) | Value::List(_) | Value::Table(_) => {
                    margin.entries_off(value, &again) == Some(0)
                }
                _ => margin.covers(value, &again),
            }
        };
        if value.numbers().is_empty() {
            return PLACES;
        }
        (PLACES..MOST_PLACES).find(holds).unwrap_or(MOST_PLACES)
    }
}

/// The formula, the numbers put into it, and the result.
fn calculation(
    pen: &mut Pen<'_>,
    formula: &Formula,
    value: &Value,
    places: u32,
) -> Vec<(Relation, Math)> {
    let line = |math: &Math| math.line(Language::english());
    let symbols = pen.symbols(formula);
    let numbers = match &**formula {
        Node::Call(Function::Length, vector, _) => pen.pythagoras(&vector[0]),
        _ => pen.write(formula),
    };
    let mut results = results(value, places, line(&numbers).contains('/'));
    let mut links = vec![(Relation::Equal, symbols), (Relation::Equal, numbers)];
    if pen.has_rounded {
        (links[1].0, results[0].0) = (Relation::Approximately, Relation::Approximately);
    }
    links.extend(pen.last_product(formula).map(|product| (Relation::Equal, product)));
    // A substitution that is the result already is not written twice.
    links.retain(|link| results.iter().all(|result| line(&result.1) != line(&link.1)));
    links.extend(results);
    links
}

/// Fractions are the exact result of a division; elsewhere decimals that end say it better.
fn results(value: &Value, places: u32, is_division: bool) -> Vec<(Relation, Math)> {
    let mut results = Math::results(value, places);
    if !is_division && results.len() > 1 && results[1].0 == Relation::Equal {
        results.remove(0);
    }
    results
}

/// A choice stands beside its title, unless that is a question or a sentence.
fn what_is_chosen(step: &Step, key: &Key, language: Language) -> Math {
    let title = key.title.worded(language);
    if title == key.stem() {
        return Math::symbol(&step.symbol);
    }
    let is_name = !title.ends_with(['?', '.', ':']) && title.chars().count() <= LONGEST_NAME;
    let name = Math::Words(if is_name { key.title.clone() } else { message!("table_answer") });
    match key.row {
        Some((_, round)) => Math::Subscript(Box::new(name), round.to_string()),
        None => name,
    }
}

/// A result with the unit of its step, if that has one.
fn with_unit(result: Math, step: &Step) -> Math {
    let unit = match step.key.as_ref().and_then(|key| key.unit.as_deref()) {
        None => return result,
        Some("°") => Math::Number("°".into()),
        Some(unit) => Math::Words(Message::verbatim(format!(" {unit}"))),
    };
    Math::Row(vec![result, unit])
}
