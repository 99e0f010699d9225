//! The written steps, worked for a set of givens.

use std::collections::HashSet;

use super::language::{Meaning, Moment, Names, Syntax, symbol};
use super::step::{Source, WrittenStep};
use crate::engine::math::{Formula, Node, Number, Symbol, Value};
use crate::engine::working::{Method, Row, Step, Working};

/// A solution works so many rounds of a long repeat, and leaves the others to its table.
const ROUNDS_SHOWN: usize = 2;
/// A repeat of no more rounds than this is worked in full.
const SHORT_REPEAT: usize = 3;

pub struct Recipe {
    pub names: Names,
    pub steps: Vec<WrittenStep>,
}

/// A recipe with the givens that its names stand for.
#[derive(Clone, Copy)]
pub struct Posed<'a> {
    pub recipe: &'a Recipe,
    pub givens: &'a [Value],
}

impl Recipe {
    /// The start of a repeated step is its round 0.
    pub fn symbol_of_given(&self, name: &str) -> Symbol {
        symbol(name, self.names.is_start(name).then_some(0))
    }

    /// A single step that takes over a given's name gets a prime.
    fn symbol_of_step(&self, name: &str, round: Option<usize>) -> Symbol {
        let mut symbol = symbol(name, round);
        if round.is_none() && self.names.given(name).is_some() {
            symbol.name.push('′');
        }
        symbol
    }
}

impl Posed<'_> {
    pub fn formula(self, syntax: &Syntax, now: Moment) -> Formula {
        let names = &self.recipe.names;
        syntax.formula(&|name| match names.meaning(name, now) {
            Some(Meaning::Pi) => Formula::given("π", Number::approximate(std::f64::consts::PI)),
            Some(Meaning::Round(round)) => Formula::literal(round as i64),
            Some(Meaning::Given(at)) => Formula::given(
                self.recipe.symbol_of_given(&names.givens[at]),
                self.givens[at].clone(),
            ),
            Some(Meaning::Step(step, round)) => Node::Step(names.place(step, round)).into(),
            None => Formula::literal(Value::Undefined),
        })
    }

    /// `instead` replaces some of the written steps.
    pub fn work(self, instead: &[(usize, Source)]) -> Working {
        let Recipe { names, steps } = self.recipe;
        let mut working = Working::default();
        let mut ways_shown = HashSet::new();
        for (at, round) in names.in_order() {
            let written = &steps[at];
            let replaced = instead.iter().find(|(step, _)| *step == at);
            let key = match round {
                Some(round) => written.key.clone().per(Row::Step).numbered(round),
                None => written.key.clone(),
            };
            let mut step = match replaced.map_or(&written.source, |(_, source)| source) {
                Source::Answer(value) => Step::given(key, Method::Stated, value.clone()),
                Source::Formula(syntax) => {
                    let formula = self.formula(syntax, Moment { after: at, round });
                    Step::given(key, Method::Formula(formula), Value::Undefined)
                }
            };
            step.symbol = self.recipe.symbol_of_step(&written.key.name, round);
            step.why = written.why.clone().filter(|_| round.is_none_or(|round| round == 1));
            let is_new_way = ways_shown.insert((at, branches(&step, &working)));
            let is_late =
                names.rounds > SHORT_REPEAT && round.is_some_and(|round| round > ROUNDS_SHOWN);
            step.folded = is_late && !is_new_way;
            working.add(step);
        }
        working
    }
}

/// Which way each `if` at the top of a step's formula goes.
fn branches(step: &Step, working: &Working) -> Vec<bool> {
    let (mut taken, mut formula) = (Vec::new(), step.formula());
    while let Some(Node::If { condition, then, otherwise }) = formula.map(|formula| &**formula) {
        let holds = working.value(condition).truth() == Some(true);
        taken.push(holds);
        formula = Some(if holds { then } else { otherwise });
    }
    taken
}
