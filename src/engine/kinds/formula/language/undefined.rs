//! Why a formula has no value.

use super::syntax::{Form, Operation, Syntax};
use crate::base::diagnostic::{Diagnostic, excerpt};
use crate::base::message::{Message, all_of, message};
use crate::base::toml_tree::{Field, Toml};
use crate::engine::math::{Function, LONGEST_LIST, Number, Value};

/// The value of a part of a formula, where some variables have these values.
type Valuation<'a> = &'a dyn Fn(&Syntax, &[(&str, Value)]) -> Value;

/// The error for the formula of `key`, which stands in `field`, if it has no value.
pub fn fault_in(
    syntax: &Syntax,
    key: &str,
    field: Field<'_>,
    value: Valuation<'_>,
) -> Option<Diagnostic> {
    let mut variables = Vec::new();
    let part = first_undefined(syntax, value, &mut variables)?;
    let text = match &field.node.item {
        Toml::Text(text) => text.get(part.span.clone()).unwrap_or(text),
        _ => "",
    };
    let mut why = why_undefined(part, &|part| value(part, &variables));
    for (name, value) in &variables {
        why = message!("formula_why_for", why = why, name = *name, value = value.typed_text());
    }
    let problem =
        Diagnostic::error(message!("formula_undefined", key = key, text = text, why = why));
    Some(problem.at(field.span_within(&part.span)).hint(message!("formula_undefined_fix")))
}

/// The innermost part that has no value although its own parts have, if the whole has none.
/// `variables` is left as it is at that part.
fn first_undefined<'s>(
    syntax: &'s Syntax,
    value: Valuation<'_>,
    variables: &mut Vec<(&'s str, Value)>,
) -> Option<&'s Syntax> {
    if is_usable(&value(syntax, variables)) {
        return None;
    }
    let inner = match &syntax.form {
        Form::Apply(Operation::If, parts) => match value(&parts[0], variables).truth() {
            Some(true) => first_undefined(&parts[1], value, variables),
            Some(false) => first_undefined(&parts[2], value, variables),
            None => first_undefined(&parts[0], value, variables),
        },
        Form::Apply(Operation::Each { variable, .. }, parts) => {
            first_undefined(&parts[0], value, variables)
                .or_else(|| first_undefined_item(variable, parts, value, variables))
        }
        _ => syntax.parts().iter().find_map(|part| first_undefined(part, value, variables)),
    };
    inner.or(Some(syntax))
}

fn first_undefined_item<'s>(
    variable: &'s str,
    parts: &'s [Syntax],
    value: Valuation<'_>,
    variables: &mut Vec<(&'s str, Value)>,
) -> Option<&'s Syntax> {
    for taken in value(&parts[0], variables).members()? {
        variables.push((variable, taken));
        let found = match parts.get(2).map(|condition| value(condition, variables).truth()) {
            None | Some(Some(true)) => first_undefined(&parts[1], value, variables),
            Some(None) => first_undefined(&parts[2], value, variables),
            Some(Some(false)) => None,
        };
        if found.is_some() {
            return found;
        }
        variables.pop();
    }
    None
}

/// Whether a value is defined, and within the limit on digits.
fn is_usable(value: &Value) -> bool {
    !matches!(value, Value::Undefined | Value::None)
        && value.numbers().iter().all(Number::fits_digits)
}

fn why_undefined(part: &Syntax, value: &dyn Fn(&Syntax) -> Value) -> Message {
    let operation = match &part.form {
        Form::Apply(Operation::Each { .. }, _) => return message!("formula_why_names"),
        Form::Apply(operation, _) if matches!(value(part), Value::Undefined | Value::None) => {
            operation
        }
        _ => return message!("formula_why_size"),
    };
    let values: Vec<Value> = part.parts().iter().map(value).collect();
    let domain = |operation: &str| {
        let arguments = all_of(values.iter().map(|value| excerpt(&value.typed_text())));
        message!("formula_why_domain", operation = operation, arguments = arguments)
    };
    match (operation, &values[..]) {
        (Operation::Quotient | Operation::Call(Function::Mod), [_, by]) if *by == 0.into() => {
            message!("formula_why_zero")
        }
        (Operation::Item, [list @ Value::List(_), number]) => {
            message!("formula_why_item", count = list.items().len(), number = number.typed_text())
        }
        (Operation::Item, [matrix @ Value::Matrix(_), number]) => {
            message!("formula_why_row", count = matrix.rows().len(), number = number.typed_text())
        }
        (Operation::Call(Function::Quaternion | Function::Rotation), [axis, _])
            if axis.length() == 0.into() =>
        {
            message!("formula_why_axis")
        }
        (Operation::Call(_), [Value::List(items)]) if items.is_empty() => {
            message!("formula_why_empty")
        }
        (Operation::Item, _) => domain("[i]"),
        (Operation::Power, [Value::Number(base), _]) if base.to_f64() <= 0.0 => domain("^"),
        (Operation::Call(Function::Range), _) => message!("formula_why_range", most = LONGEST_LIST),
        (Operation::Call(Function::Inverse), [Value::Matrix(_)]) => {
            message!("formula_why_singular")
        }
        (Operation::Call(function), _) if *function != Function::Exp => domain(function.name()),
        _ => message!("formula_why_size"),
    }
}
