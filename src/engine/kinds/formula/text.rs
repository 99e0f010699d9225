//! The values of givens in a teacher's words.

use super::language::{Checker, is_name};
use crate::base::diagnostic::Diagnostic;
use crate::base::message::{Message, message};
use crate::base::names::suggestion;
use crate::base::toml_tree::{Field, Toml};
use crate::engine::document::{Filled, Placeholder};
use crate::engine::math::Value;

/// A teacher's words, with the values of the givens that they name.
pub fn filled(words: &str, checker: &Checker<'_>) -> Message {
    Filled::new(words, |name| checker.names.given(name).map(|at| &checker.givens[at])).message()
}

/// Reports each placeholder that will be printed as it stands.
pub fn check_placeholders(field: Field<'_>, checker: &Checker<'_>) {
    match &field.node.item {
        Toml::Table(pairs) => {
            for pair in pairs {
                check_placeholders(Field { name: &pair.key, node: &pair.value, ..field }, checker);
            }
        }
        Toml::List(items) => {
            for node in items {
                check_placeholders(Field { node, ..field }, checker);
            }
        }
        Toml::Text(text) => {
            for found in Placeholder::all_in(text).filter(|found| is_name(found.name)) {
                if let Some(problem) = unfilled(field.name, &found, checker) {
                    field.problems.report(problem.at(field.span_within(&found.span)));
                }
            }
        }
        _ => {}
    }
}

fn unfilled(field: &str, found: &Placeholder<'_>, checker: &Checker<'_>) -> Option<Diagnostic> {
    let (name, names) = (found.name, checker.names);
    let is_filled_in = ["text", "title", "why", "says", "label"].contains(&field);
    let (problem, hint) = match names.given(name).map(|at| &checker.givens[at]) {
        None if is_filled_in => (
            message!("formula_no_such_given", name = name),
            suggestion(name, names.givens.iter().map(String::as_str)),
        ),
        Some(_) if !is_filled_in => {
            (message!("formula_placeholder", field = field), message!("formula_placeholder_fix"))
        }
        Some(given) if *given != Value::Undefined && found.part_of(given).is_none() => {
            (message!("placeholder_no_such_part", name = name), message!("placeholder_parts_hint"))
        }
        _ => return None,
    };
    // Sheets that were graded with any of the other faults must still load.
    let is_error = field == "text" && found.is_whole();
    let problem = if is_error { Diagnostic::error(problem) } else { Diagnostic::warning(problem) };
    Some(problem.hint(hint))
}
