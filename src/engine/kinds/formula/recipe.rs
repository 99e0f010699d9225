//! The written steps, worked for a set of givens.

use super::language::{Meaning, Moment, Names, Scope, Syntax, symbol};
use super::step::{Source, WrittenStep};
use crate::engine::math::{Conventions, Formula, Node, Number, Symbol, Value};
use crate::engine::working::{Method, Repetition, Step, Working};

/// A solution works so many rounds of a long repeat, and leaves the like of them to its table.
const ROUNDS_SHOWN: usize = 2;
/// A repeat of no more rounds than this is worked in full.
const SHORT_REPEAT: usize = 3;

pub struct Recipe {
    pub names: Names,
    pub steps: Vec<WrittenStep>,
    pub conventions: Conventions,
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
        self.formula_with(syntax, now, Vec::new())
    }

    /// The `variables` are numbered in their order.
    pub fn formula_with(self, syntax: &Syntax, now: Moment, variables: Vec<String>) -> Formula {
        let Recipe { names, conventions, .. } = self.recipe;
        let step = |step, round| Formula::from(Node::Step(names.place(step, round)));
        let named = |name: &str| match names.meaning(name, now) {
            Some(Meaning::Pi) => Formula::given("π", Number::pi()),
            Some(Meaning::Infinity) => Formula::literal(Number::INFINITY),
            Some(Meaning::Truth(holds)) => Formula::literal(holds),
            Some(Meaning::Round(round)) => Formula::literal(round as i64),
            Some(Meaning::Given(at)) => Formula::given(
                self.recipe.symbol_of_given(&names.givens[at]),
                self.givens[at].clone(),
            ),
            Some(Meaning::Step(at, round)) => step(at, round),
            None => Formula::literal(Value::Undefined),
        };
        let rounds = |name: &str| match names.meaning(name, now) {
            Some(Meaning::Step(at, last)) => (1..=last).map(|round| step(at, round)).collect(),
            _ => Vec::new(),
        };
        syntax.formula(&mut Scope {
            named: &named,
            rounds: &rounds,
            conventions: *conventions,
            variables,
        })
    }

    /// `instead` replaces some of the written steps.
    pub fn work(self, instead: &[(usize, Source)]) -> Working {
        let Recipe { names, steps, conventions } = self.recipe;
        let mut working = Working { conventions: *conventions, ..Working::default() };
        for (at, round) in names.in_order() {
            let (written, now) = (&steps[at], Moment { after: at, round });
            let replaced = instead.iter().find(|(step, _)| *step == at);
            let key = match round {
                Some(round) => written.key.clone().per(Repetition::Step).numbered(round),
                None => written.key.clone(),
            };
            let mut step = match replaced.map_or(&written.source, |(_, source)| source) {
                Source::Answer(value) => Step::given(key, Method::Stated, value.clone()),
                Source::Formula(syntax) => {
                    Step::given(key, Method::Formula(self.formula(syntax, now)), Value::Undefined)
                }
            };
            let further =
                |syntax| self.formula_with(syntax, now, vec![written.key.name.to_string()]);
            step.also = written.also.iter().map(further).collect();
            step.modulo = written.modulo.as_ref().map(further);
            step.symbol = self.recipe.symbol_of_step(&written.key.name, round);
            step.why = written.why.clone().filter(|_| round.is_none_or(|round| round == 1));
            step.folded =
                names.rounds > SHORT_REPEAT && round.is_some_and(|round| round > ROUNDS_SHOWN);
            working.add(step);
        }
        working
    }
}
