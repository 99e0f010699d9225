//! Which of the functions is the steering function: the one that no other calls.

use std::collections::BTreeMap;

use super::Parsed;
use super::definition::ParsedFunction;
use crate::base::message::message;
use crate::engine::pseudocode::Undecided;
use crate::engine::pseudocode::syntax::{Action, Function, Parameter, Statement};
use crate::engine::pseudocode::vocabulary::is_result_type;

/// Takes it out of `definitions`, or makes it of `fields` if the code is a plain script.
pub fn take(
    definitions: &mut Vec<ParsedFunction<'_>>,
    fields: &mut Vec<Statement>,
    parents: &BTreeMap<String, String>,
) -> Parsed<Function> {
    let returning = fields.iter().find(|statement| matches!(statement.action, Action::Return(_)));
    let script_end = returning.or(fields.last().filter(|_| definitions.is_empty()));
    if let Some(site) = script_end.map(|statement| statement.site) {
        let (body, class) = (std::mem::take(fields), parents.keys().next().cloned());
        return Ok(Function { name: String::new(), class, site, parameters: Vec::new(), body });
    }
    let fault = |line, message| Undecided::new(line, message, message!("code_keep_one_function"));
    for (at, ParsedFunction { function, .. }) in definitions.iter().enumerate() {
        let is_same = |earlier: &ParsedFunction<'_>| {
            earlier.function.name == function.name && earlier.function.class == function.class
        };
        if definitions[..at].iter().any(is_same) {
            return Err(fault(
                function.site.line,
                message!("code_defined_twice", name = &function.name),
            ));
        }
    }
    let mut uncalled: Vec<usize> =
        (0..definitions.len()).filter(|&at| !is_called(at, definitions)).collect();
    if uncalled.iter().any(|&at| gives_result(&definitions[at])) {
        uncalled.retain(|&at| gives_result(&definitions[at]));
    }
    match uncalled[..] {
        [only] => Ok(definitions.remove(only).function),
        [] => Err(fault(1, message!("code_no_function"))),
        [first, second, ..] => {
            let (first, second) = (&definitions[first].function, &definitions[second].function);
            let message =
                message!("code_two_functions", first = title(first), second = title(second));
            Err(fault(second.site.line, message))
        }
    }
}

fn title(function: &Function) -> String {
    match &function.class {
        Some(class) => format!("{class}.{}", function.name),
        None => function.name.clone(),
    }
}

fn is_called(at: usize, definitions: &[ParsedFunction<'_>]) -> bool {
    let callee = &definitions[at].function;
    let calls = |(other, caller): (usize, &ParsedFunction<'_>)| {
        // Every behaviour has a `getSteering`, so among those only the class tells which is meant.
        let names_class = || {
            let is_class =
                |word: &str| callee.class.as_ref().is_some_and(|it| it.eq_ignore_ascii_case(word));
            caller.words.iter().any(|word| is_class(word))
        };
        let calls_parent =
            || other > at && ["super", "base"].iter().any(|word| caller.words.contains(word));
        other != at
            && caller.calls.contains(callee.name.as_str())
            && (caller.function.name != callee.name || names_class() || calls_parent())
    };
    definitions.iter().enumerate().any(calls)
}

/// A setter, say, cannot be the steering function.
fn gives_result(definition: &ParsedFunction<'_>) -> bool {
    let is_output = |parameter: &Parameter| {
        parameter.name.term.starts_with("out")
            || parameter.kind.as_ref().is_some_and(|kind| is_result_type(&kind.term))
    };
    definition.words.contains("return") || definition.function.parameters.iter().any(is_output)
}
