//! Reading a formula from a sheet, with every fault reported at its place in the file.
//!
//! As everywhere in reading a sheet, `None` means that a fault has been reported.

use super::mismatch::{mismatch, never_equal};
use super::names::{Meaning, Moment, Names};
use super::parse::parse;
use super::syntax::{Form, Operation, Syntax};
use super::types::Type;
use super::{signatures, traps};
use crate::base::diagnostic::{Diagnostic, Span};
use crate::base::message::message;
use crate::base::names::suggestion;
use crate::base::toml_tree::{Field, each};
use crate::engine::math::{Conventions, Function, Value};

pub struct Checker<'a> {
    pub names: &'a Names,
    /// A faulty given is undefined.
    pub givens: &'a [Value],
    /// A faulty given or step has no type, and causes no further errors.
    pub given_types: Vec<Option<Type>>,
    /// Of the steps so far.
    pub steps: Vec<Option<Type>>,
    pub conventions: Conventions,
}

/// The checking of one formula.
struct Check<'a> {
    checker: &'a Checker<'a>,
    field: Field<'a>,
    now: Moment,
    /// The outermost first.
    variables: Vec<(String, Type)>,
}

impl Checker<'_> {
    /// `variable` is one more name that the formula may use.
    pub fn formula(
        &self,
        field: Field<'_>,
        now: Moment,
        variable: Option<(&str, &Type)>,
    ) -> Option<(Syntax, Type)> {
        let variables = Vec::from_iter(variable.map(|(name, of)| (name.into(), of.clone())));
        let mut check = Check { checker: self, field, now, variables };
        let syntax = parse(field.text()?).map_or_else(|problem| check.refuse(*problem), Some)?;
        let found = check.type_of(&syntax)?;
        if let Some(warning) = traps::radians(&syntax).filter(|_| !self.conventions.radians) {
            check.report(warning);
        }
        Some((syntax, found))
    }
}

impl Check<'_> {
    /// The problem's span lies within the formula.
    fn report(&self, mut problem: Diagnostic) {
        problem.span = problem.span.map(|span| self.field.span_within(&span));
        self.field.problems.report(problem);
    }

    fn refuse<T>(&self, problem: Diagnostic) -> Option<T> {
        self.report(problem);
        None
    }

    fn type_of(&mut self, syntax: &Syntax) -> Option<Type> {
        let span = syntax.span.clone();
        let (operation, parts) = match &syntax.form {
            Form::Literal(value) => return Some(Type::of(value)),
            Form::Name(name) => return self.type_of_name(name, span),
            Form::Apply(Operation::Rounds, parts) => return self.type_of_rounds(parts, span),
            Form::Apply(Operation::Each { variable, makes_table }, parts) => {
                return self.type_of_each(variable, *makes_table, parts);
            }
            Form::Apply(operation, parts) => (operation, parts),
        };
        let found = each(parts, |part| self.type_of(part));
        if let Operation::UnknownCall(name) = operation {
            return self
                .refuse(self.unknown_function(name).at(span.start..span.start + name.len()));
        }
        let found = found?;
        match (never_equal(operation, &found), signatures::result(operation, &found)) {
            (None, Some(result)) => Some(result),
            (problem, _) => {
                self.refuse(problem.unwrap_or_else(|| mismatch(operation, &found)).at(span))
            }
        }
    }

    fn type_of_each(
        &mut self,
        variable: &str,
        makes_table: bool,
        parts: &[Syntax],
    ) -> Option<Type> {
        let over = self.type_of(&parts[0])?;
        let names = over.names().filter(|_| makes_table);
        let Some(takes) = over.variable().filter(|_| names.is_some() || !makes_table) else {
            let problem = message!("formula_mismatch", operation = "for", found = over.described());
            let problem = Diagnostic::error(problem).at(parts[0].span.clone());
            return self.refuse(problem.hint(message!("formula_for_parts")));
        };
        self.variables.push((variable.into(), takes));
        let found = each(&parts[1..], |part| self.type_of(part));
        self.variables.pop();
        let (item, is_filtered) = match &found?[..] {
            [item] => (item.clone(), false),
            [item, Type::Condition] => (item.clone(), true),
            found => {
                let problem = mismatch(&Operation::If, &found[1..]).at(parts[2].span.clone());
                return self.refuse(problem);
            }
        };
        Some(match (names, over) {
            (Some(names), _) => Type::Table(names, item.into()),
            (None, Type::List(_, length)) if !is_filtered => item.list(length),
            (None, _) => item.list(None),
        })
    }

    fn type_of_rounds(&mut self, parts: &[Syntax], span: Span) -> Option<Type> {
        let names = self.checker.names;
        let repeats = |name: &str| names.step(name).is_some_and(|step| names.steps[step].repeats);
        match parts {
            [step] if step.as_name().is_some_and(repeats) => Some(self.type_of(step)?.list(None)),
            _ => {
                let problem = Diagnostic::error(message!("formula_rounds_of_what")).at(span);
                self.refuse(problem.hint(message!("write_it_like", example = "rounds(v)")))
            }
        }
    }

    fn type_of_name(&self, name: &str, span: Span) -> Option<Type> {
        if let Some((_, found)) = self.variables.iter().rfind(|(own, _)| own == name) {
            return Some(found.clone());
        }
        match self.checker.names.meaning(name, self.now) {
            Some(Meaning::Pi | Meaning::Infinity | Meaning::Round(_)) => Some(Type::Number),
            Some(Meaning::Truth(_)) => Some(Type::Condition),
            Some(Meaning::Given(given)) => self.checker.given_types[given].clone(),
            Some(Meaning::Step(step, _)) => self.checker.steps[step].clone(),
            None => self.refuse(self.unknown_name(name).at(span)),
        }
    }

    fn unknown_name(&self, name: &str) -> Diagnostic {
        let (names, now) = (self.checker.names, self.now);
        let unknown = Diagnostic::error(message!("formula_unknown_name", name = name));
        if let Some(step) = names.step(name) {
            let problem = match step == now.after {
                true => message!("formula_uses_itself", name = name),
                false => message!("formula_later_step", name = name),
            };
            Diagnostic::error(problem).hint(
                match names.steps[step].repeats && now.round.is_some() {
                    true => message!("formula_give_start", name = name),
                    false => message!("formula_move_step"),
                },
            )
        } else if name == "e" {
            unknown.hint(message!("write_it_like", example = Function::Exp.usage()))
        } else if name == "n" && names.rounds > 0 {
            unknown.hint(message!("formula_n_in_rounds"))
        } else if let Some(function) = Function::named(name) {
            Diagnostic::error(message!("formula_bare_function", name = name))
                .hint(message!("write_it_like", example = function.usage()))
        } else {
            let earlier = names.steps[..now.after].iter().map(|step| &step.key);
            let variables = self.variables.iter().map(|(name, _)| name);
            let known = names.givens.iter().chain(earlier).chain(variables);
            match Vec::from_iter(known.map(String::as_str)) {
                known if known.is_empty() => unknown.hint(message!("formula_add_given")),
                known => unknown.hint(suggestion(name, known)),
            }
        }
    }

    fn unknown_function(&self, name: &str) -> Diagnostic {
        let names = self.checker.names;
        let meant = |function: Function| message!("did_you_mean", name = function.name());
        let hint = match name.to_lowercase().as_str() {
            _ if names.given(name).or(names.step(name)).is_some() => {
                message!("formula_write_times")
            }
            "normalize" | "normalise" => meant(Function::Unit),
            "truncate" | "limit" => meant(Function::Clip),
            "norm" | "magnitude" => meant(Function::Length),
            "len" | "size" => meant(Function::Count),
            "log" | "log10" | "lg" => message!("formula_logarithms"),
            _ => suggestion(name, Function::all().map(Function::name)),
        };
        Diagnostic::error(message!("formula_unknown_function", name = name)).hint(hint)
    }
}
