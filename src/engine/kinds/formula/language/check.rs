//! Reading a formula from a sheet, with every fault reported at its place in the file.

use std::cell::Cell;

use super::names::{Meaning, Moment, Names};
use super::parse::parse;
use super::syntax::{Form, Operation, Syntax};
use super::types::{self, Type};
use crate::base::diagnostic::{Diagnostic, Span};
use crate::base::message::{Message, all_of, message};
use crate::base::names::suggestion;
use crate::base::toml_tree::{Field, Toml};
use crate::engine::math::{Function, Value};

pub struct Checker<'a> {
    pub names: &'a Names,
    /// A faulty given is undefined.
    pub givens: &'a [Value],
    /// Of the steps so far. A faulty one has none, and causes no further errors.
    pub steps: Vec<Option<Type>>,
    /// About how many operations it takes to work all formulas so far.
    pub effort: Cell<usize>,
}

impl Checker<'_> {
    pub fn formula(&self, field: Field<'_>, now: Moment) -> Option<(Syntax, Type)> {
        let syntax = match parse(field.text()?) {
            Ok(syntax) => syntax,
            Err(problem) => return report(field, *problem),
        };
        let found = self.type_of(&syntax, field, now)?;
        Some((syntax, found))
    }

    fn type_of(&self, syntax: &Syntax, field: Field<'_>, now: Moment) -> Option<Type> {
        self.spend(1, now);
        let (operation, parts) = match &syntax.form {
            Form::Literal(value) => return Some(Type::of(value)),
            Form::Name(name) => return self.type_of_name(name, syntax.span.clone(), field, now),
            Form::Apply(operation, parts) => (operation, parts),
        };
        let found: Vec<Option<Type>> =
            parts.iter().map(|part| self.type_of(part, field, now)).collect();
        if let Operation::UnknownCall(name) = operation {
            return report(field, self.unknown_function(name, syntax.span.start));
        }
        let found: Vec<Type> = found.into_iter().collect::<Option<_>>()?;
        if let (Operation::Call(_), [Type::List(_)]) = (operation, &found[..]) {
            self.spend(self.givens.iter().map(|given| given.items().len()).max().unwrap_or(0), now);
        }
        if let (Operation::Call(Function::Sin | Function::Cos | Function::Tan), [angle]) = (operation, &parts[..])
    && angle.mentions(&|form| matches!(form, Form::Name(name) if name == "pi" || name == "π"))
    && !angle.mentions(&|form| matches!(form, Form::Literal(value) if [180.into(), 360.into()].contains(value)))
{
    let warning = Diagnostic::warning(message!("formula_radians")).at(angle.span.clone());
    report::<()>(field, warning.hint(message!("formula_radians_fix")));
}
        if let Some(problem) = never_equal(operation, &found) {
            return report(field, problem.at(syntax.span.clone()));
        }
        types::result(operation, &found)
            .or_else(|| report(field, mismatch(operation, &found).at(syntax.span.clone())))
    }

    fn spend(&self, operations: usize, now: Moment) {
        let times = if now.round.is_some() { self.names.rounds } else { 1 };
        self.effort.set(self.effort.get() + operations * times);
    }

    fn type_of_name(&self, name: &str, span: Span, field: Field<'_>, now: Moment) -> Option<Type> {
        match self.names.meaning(name, now) {
            Some(Meaning::Pi | Meaning::Round(_)) => Some(Type::Number),
            Some(Meaning::Given(given)) => {
                Some(&self.givens[given]).filter(|value| **value != Value::Undefined).map(Type::of)
            }
            Some(Meaning::Step(step, _)) => self.steps[step].clone(),
            None => report(field, self.unknown_name(name, now).at(span)),
        }
    }

    fn unknown_name(&self, name: &str, now: Moment) -> Diagnostic {
        let names = self.names;
        let (problem, hint) = if let Some(step) = names.step(name) {
            let needs_start = names.steps[step].repeats && now.round.is_some();
            let hint = if needs_start {
                message!("formula_give_start", name = name)
            } else {
                message!("formula_move_step")
            };
            if step == now.after {
                (message!("formula_uses_itself", name = name), hint)
            } else {
                (message!("formula_later_step", name = name), hint)
            }
        } else if name == "e" {
            (
                message!("formula_unknown_name", name = name),
                message!("write_it_like", example = Function::Exp.usage()),
            )
        } else if name == "n" && names.rounds > 0 {
            (message!("formula_unknown_name", name = name), message!("formula_n_in_rounds"))
        } else if let Some(function) = Function::all().find(|function| function.name() == name) {
            (
                message!("formula_bare_function", name = name),
                message!("write_it_like", example = function.usage()),
            )
        } else {
            let earlier = names.steps[..now.after].iter().map(|step| &step.key);
            let known: Vec<&str> = names.givens.iter().chain(earlier).map(String::as_str).collect();
            let hint = if known.is_empty() {
                message!("formula_add_given")
            } else {
                suggestion(name, known)
            };
            (message!("formula_unknown_name", name = name), hint)
        };
        Diagnostic::error(problem).hint(hint)
    }

    fn unknown_function(&self, name: &str, start: usize) -> Diagnostic {
        let is_value = self.names.given(name).or(self.names.step(name)).is_some();
        let hint = match name.to_lowercase().as_str() {
            _ if is_value => message!("formula_write_times"),
            "round" => message!("write_it_like", example = "floor(x + 0.5)"),
            "normalize" | "normalise" => message!("did_you_mean", name = Function::Unit.name()),
            "truncate" | "limit" => message!("did_you_mean", name = Function::Clip.name()),
            "norm" | "magnitude" => message!("did_you_mean", name = Function::Length.name()),
            _ => suggestion(name, Function::all().map(Function::name)),
        };
        Diagnostic::error(message!("formula_unknown_function", name = name))
            .at(start..start + name.len())
            .hint(hint)
    }
}

/// Reports a problem whose span lies within the field's formula.
fn report<T>(field: Field<'_>, mut problem: Diagnostic) -> Option<T> {
    problem.span = problem.span.map(|span| field.span_within(&span));
    field.problems.report(problem);
    None
}

/// A choice that is compared with a word that it can never be: most likely a typo.
fn never_equal(operation: &Operation, parts: &[Type]) -> Option<Diagnostic> {
    let (Operation::Compare(_), [a, b]) = (operation, parts) else { return None };
    let (mut many, mut few) = (a.words()?, b.words()?);
    if many.len() < few.len() {
        std::mem::swap(&mut many, &mut few);
    }
    let word = few.first().filter(|_| !few.iter().any(|word| many.contains(word)))?;
    let hint = suggestion(word, many.iter().map(String::as_str));
    Some(Diagnostic::error(message!("formula_no_such_choice", word = word)).hint(hint))
}

fn mismatch(operation: &Operation, parts: &[Type]) -> Diagnostic {
    let found = all_of(parts.iter().map(Type::described));
    let sign = |sign: &str, hint: Message| {
        (message!("formula_mismatch", operation = sign, found = &found), hint)
    };
    let (problem, hint) = match operation {
        Operation::Call(Function::Abs) => sign("abs", message!("formula_numbers_only")),
        Operation::Negative | Operation::Difference => sign("-", message!("formula_add_alike")),
        Operation::Sum => sign("+", message!("formula_add_alike")),
        Operation::Product => sign("*", message!("formula_multiply")),
        Operation::Quotient => sign("/", message!("formula_divide")),
        Operation::Power => sign("^", message!("formula_numbers_only")),
        Operation::Compare(_) => {
            (message!("formula_incomparable", found = &found), message!("formula_numbers_only"))
        }
        Operation::Not => sign("not", message!("formula_conditions_only")),
        Operation::And => sign("and", message!("formula_conditions_only")),
        Operation::Or => sign("or", message!("formula_conditions_only")),
        Operation::If => sign("if", message!("formula_if_parts")),
        Operation::Tuple => sign("[…]", message!("formula_tuple_parts")),
        Operation::Component(axis) => {
            sign([".x", ".y", ".z"][*axis], message!("formula_no_component_fix"))
        }
        Operation::Item => sign("[i]", message!("formula_item_parts")),
        Operation::Call(function) => {
            sign(function.name(), message!("write_it_like", example = function.usage()))
        }
        Operation::UnknownCall(name) => sign(name, message!("remove_it")),
    };
    let is_arithmetic = matches!(
        operation,
        Operation::Sum | Operation::Difference | Operation::Product | Operation::Quotient
    );
    if is_arithmetic && parts.iter().any(|part| matches!(part, Type::List(_))) {
        return Diagnostic::error(problem).hint(message!("formula_list_arithmetic"));
    }
    Diagnostic::error(problem).hint(hint)
}

impl Syntax {
    /// The error for a formula of `key` that has no value; `None` if it has one.
    pub fn report_undefined(
        &self,
        key: &str,
        field: Field<'_>,
        value: &dyn Fn(&Self) -> Value,
    ) -> Option<()> {
        let part = self.first_undefined(value)?;
        let text = match &field.node.item {
            Toml::Text(text) => text.get(part.span.clone()).unwrap_or(text),
            _ => "",
        };
        let problem =
            message!("formula_undefined", key = key, text = text, why = why_undefined(part, value));
        report::<()>(
            field,
            Diagnostic::error(problem)
                .at(part.span.clone())
                .hint(message!("formula_undefined_fix")),
        );
        Some(())
    }
}

fn why_undefined(part: &Syntax, value: &dyn Fn(&Syntax) -> Value) -> Message {
    let Form::Apply(operation, parts) = &part.form else { return message!("formula_why_size") };
    let values: Vec<Value> = parts.iter().map(value).collect();
    let is_zero = |value: &Value| *value == 0.into();
    let arguments = || all_of(values.iter().map(|value| value.typed_text()));
    match (operation, &values[..]) {
        _ if value(part) != Value::Undefined => message!("formula_why_size"),
        (Operation::Quotient | Operation::Call(Function::Mod), [_, by]) if is_zero(by) => {
            message!("formula_why_zero")
        }
        (Operation::Item, [list, number]) => {
            message!("formula_why_item", count = list.items().len(), number = number.typed_text())
        }
        (Operation::Power, [Value::Number(base), _]) if base.to_f64() <= 0.0 => {
            message!("formula_why_domain", operation = "^", arguments = arguments())
        }
        (Operation::Call(function), _) if *function != Function::Exp => {
            message!("formula_why_domain", operation = function.name(), arguments = arguments())
        }
        _ => message!("formula_why_size"),
    }
}
