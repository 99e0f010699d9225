//! Formulas and stated values that must be of a certain type.

use super::language::{Checker, Moment, Syntax, Type};
use super::values;
use crate::base::diagnostic::{Diagnostic, excerpt};
use crate::base::message::message;
use crate::base::names::suggestion;
use crate::base::toml_tree::{Field, Toml};
use crate::engine::math::Value;

/// Why a value of the type `found` cannot stand where one of `wanted` must, if it cannot.
pub fn misfit(name: &str, found: &Type, wanted: &Type) -> Option<Diagnostic> {
    if found.or(wanted).is_none() {
        let (found, wanted) = (found.described(), wanted.described());
        let problem = message!("formula_wrong_type", name = name, found = found, wanted = &wanted);
        return Some(
            Diagnostic::error(problem).hint(message!("formula_wrong_type_fix", wanted = wanted)),
        );
    }
    let choices = wanted.names()?;
    let word = found.names()?.into_iter().find(|word| !choices.contains(word))?;
    let problem = Diagnostic::error(message!("formula_no_such_choice", word = excerpt(&word)));
    Some(problem.hint(suggestion(&word, choices.iter().map(|choice| &**choice))))
}

/// What was read from a field, if its type fits.
pub fn fitting<T>(read: T, field: Field<'_>, found: &Type, wanted: &Type) -> Option<T> {
    let Some(problem) = misfit(field.name, found, wanted) else { return Some(read) };
    field.problems.report(problem.at(field.span()));
    None
}

/// A formula of one of these types. A plain TOML value will do for one.
pub fn typed_formula(
    field: Field<'_>,
    checker: &Checker<'_>,
    now: Moment,
    wanted: &[Type],
) -> Option<(Syntax, Type)> {
    let (syntax, found) = match field.node.item {
        Toml::Text(_) => checker.formula(field, now, None)?,
        _ => {
            values::value(field).map(|value| (Syntax::literal(value.clone()), Type::of(&value)))?
        }
    };
    let nearest = wanted.iter().find(|wanted| found.or(wanted).is_some()).unwrap_or(&wanted[0]);
    fitting((syntax, found.clone()), field, &found, nearest)
}

/// An answer that is stated and not worked, with its type. If it `takes_words`, text is a choice.
pub fn stated(field: Field<'_>, takes_words: bool) -> Option<(Value, Type)> {
    let is_words = |text: &str| {
        text.chars().all(|c| c.is_alphabetic() || c == ' ') && !["pi", "inf"].contains(&text)
    };
    let value = match &field.node.item {
        Toml::Text(text) if takes_words || matches!(text.trim(), "yes" | "no") => {
            text.trim().into()
        }
        Toml::Number(digits) if takes_words => digits.as_str().into(),
        Toml::List(_) if takes_words => {
            let problem = message!("formula_several_choices");
            return field.refuse(problem, message!("formula_several_choices_fix"));
        }
        Toml::Text(text) if is_words(text) => {
            return field
                .refuse(message!("formula_needs_choices"), message!("formula_needs_choices_fix"));
        }
        _ => values::value(field)?,
    };
    let found = match value.words() {
        Some(word) if takes_words => Type::Words(vec![word.into()]),
        _ => Type::of(&value),
    };
    Some((value, found))
}

/// A stated answer that takes the place of one of the type `wanted`.
pub fn stated_as(field: Field<'_>, wanted: &Type) -> Option<Value> {
    let (value, found) = stated(field, wanted.words().is_some())?;
    fitting(value, field, &found, wanted)
}
