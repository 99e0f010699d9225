//! Formulas that are valid, but that hardly anyone means.

use super::syntax::{Form, Operation, Syntax};
use crate::base::diagnostic::Diagnostic;
use crate::base::message::message;

/// An angle that is treated as if it were in radians, in a task whose angles are in degrees.
pub fn radians(syntax: &Syntax) -> Option<Diagnostic> {
    let Form::Apply(operation, parts) = &syntax.form else { return None };
    let (problem, span) = match (operation, parts.last()) {
        (Operation::Call(function), Some(angle))
            if function.takes_angle() && power_of_pi(angle) > 0 =>
        {
            (message!("formula_radians"), &angle.span)
        }
        _ if power_of_pi(syntax) < 0 && has_angle_as_factor(syntax) && has_half_turn(syntax) => {
            (message!("formula_degrees_twice"), &syntax.span)
        }
        _ => return parts.iter().find_map(radians),
    };
    Some(Diagnostic::warning(problem).at(span.clone()).hint(message!("formula_radians_fix")))
}

fn power_of_pi(syntax: &Syntax) -> i32 {
    let of = |at: usize| power_of_pi(&syntax.parts()[at]);
    match &syntax.form {
        Form::Name(name) => i32::from(name == "pi" || name == "π"),
        Form::Apply(Operation::Negative, _) => of(0),
        Form::Apply(Operation::Product, _) => of(0) + of(1),
        Form::Apply(Operation::Quotient, _) => of(0) - of(1),
        Form::Apply(Operation::Sum | Operation::Difference, _) => of(0).max(of(1)),
        _ => 0,
    }
}

fn has_angle_as_factor(syntax: &Syntax) -> bool {
    match &syntax.form {
        Form::Apply(Operation::Product, parts) => parts.iter().any(has_angle_as_factor),
        Form::Apply(Operation::Quotient, parts) => has_angle_as_factor(&parts[0]),
        _ => syntax.gives_angle(&|_| false),
    }
}

fn has_half_turn(syntax: &Syntax) -> bool {
    matches!(&syntax.form, Form::Literal(value) if [180.into(), 360.into()].contains(value))
        || syntax.parts().iter().any(has_half_turn)
}
