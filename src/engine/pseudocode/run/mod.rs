//! Runs a program in one situation.

mod builtin;
mod delegate;
mod expression;
mod names;
mod path;
mod situation;
mod start;
mod statement;
mod value;

use std::cell::Cell;
use std::collections::BTreeMap;

pub use situation::{CharacterState, Conventions, Output, Situation};
pub use value::{Source, Vector};

use super::Undecided;
use super::roles::{Role, Roles};
use super::syntax::{Expr, Function, Program, Site};
use crate::base::message::message;
use path::VariablePath;
use value::{CodeValue, Trace, Traced, Who};

/// For all runs of one analysis; a textbook function needs about a twentieth.
const MAX_STEPS: usize = 500_000;
const MAX_DEPTH: usize = 100;

type Ran<T> = Result<T, Undecided>;

/// The state of one call.
#[derive(Default)]
struct Frame<'a> {
    /// The class that the running function belongs to.
    class: Option<&'a str>,
    variables: BTreeMap<String, Traced>,
    /// Names for the result of a chain of methods, until something else is assigned to them.
    aliases: BTreeMap<String, VariablePath>,
    /// References and pointers, through which an assignment goes.
    references: BTreeMap<String, VariablePath>,
    /// The conditions that could have ended the call before now.
    passed: Trace,
}

struct Machine<'a> {
    program: &'a Program,
    situation: &'a Situation,
    conventions: Conventions,
    roles: &'a Roles,
    frame: Frame<'a>,
    /// The variables that are defined outside any function.
    fields: BTreeMap<String, Traced>,
    /// The characters' fields that the code has assigned to.
    written: BTreeMap<(Who, String), Traced>,
    /// Whether a function has run whose effect is unknown.
    has_called_unknown: bool,
    luck: f64,
    site: Site,
    depth: usize,
    steps: &'a Cell<usize>,
}

/// `steps` counts the work done, over as many runs as share it.
pub fn run(
    program: &Program,
    situation: &Situation,
    conventions: Conventions,
    roles: &Roles,
    steps: &Cell<usize>,
) -> Ran<Output> {
    let mut machine = Machine {
        program,
        situation,
        conventions,
        roles,
        frame: Frame { class: program.entry.class.as_deref(), ..Frame::default() },
        fields: BTreeMap::new(),
        written: BTreeMap::new(),
        has_called_unknown: false,
        luck: situation.luck,
        site: program.entry.site,
        depth: 0,
        steps,
    };
    machine.define_fields()?;
    machine.pass_parameters()?;
    let returned = machine.block(&program.entry.body)?;
    match machine.result(returned) {
        Some(result) => machine.output(result),
        None => Err(Undecided::new(
            program.entry.site.line,
            message!("code_returns_nothing"),
            message!("code_end_with_return"),
        )),
    }
}

impl<'a> Machine<'a> {
    fn step<T>(&mut self, work: impl FnOnce(&mut Self) -> Ran<T>) -> Ran<T> {
        self.steps.set(self.steps.get() + 1);
        if self.steps.get() > MAX_STEPS || self.depth > MAX_DEPTH {
            let message = message!("code_too_slow", steps = MAX_STEPS, levels = MAX_DEPTH);
            return Err(Undecided::new(self.site.line, message, message!("code_avoid_recursion")));
        }
        self.depth += 1;
        let result = work(self);
        self.depth -= 1;
        result
    }

    /// What the steering function returned, or else what it left in its output parameter.
    fn result(&mut self, returned: Option<Traced>) -> Option<Traced> {
        let value = returned.as_ref().map(|returned| &returned.value);
        let output = self.roles.parameters.iter().position(|role| *role == Role::Output);
        match (value, output) {
            (None | Some(CodeValue::Null | CodeValue::Truth(_)), Some(at)) => {
                let left = self.load(&self.variable(&self.program.entry.parameters[at].name));
                Some(Traced { trace: left.trace.with(&self.frame.passed), ..left })
            }
            _ => returned,
        }
    }

    fn call_helper(
        &mut self,
        helper: &'a Function,
        values: Vec<Traced>,
        from: &[Expr],
    ) -> Ran<Traced> {
        let parameters = match helper.parameters.split_first() {
            Some((first, rest)) if first.name.text == "self" && rest.len() == values.len() => rest,
            _ => &helper.parameters,
        };
        if parameters.len() != values.len() {
            let message =
                message!("code_argument_count", name = &helper.name, count = parameters.len());
            return Ok(self.unknown(message));
        }
        let variables = parameters.iter().map(|p| p.name.text.clone()).zip(values).collect();
        let frame = Frame { class: helper.class.as_deref(), variables, ..Frame::default() };
        let caller = std::mem::replace(&mut self.frame, frame);
        let site = self.site;
        let result = self.block(&helper.body)?;
        let mut callee = std::mem::replace(&mut self.frame, caller);
        self.site = site;
        for (parameter, argument) in parameters.iter().zip(from) {
            // A function that returns nothing can only be meant to change its arguments.
            if let Some(value) = callee.variables.remove(&parameter.name.text)
                && (parameter.shared
                    || result.is_none()
                    || matches!(value.value, CodeValue::Record(_)))
                && let Some(place) = self.place(argument)
            {
                self.store(&place, value);
            }
        }
        Ok(result.unwrap_or_else(|| CodeValue::Null.into()))
    }

    fn output(&self, result: Traced) -> Ran<Output> {
        let fault =
            |message| Undecided::new(self.site.line, message, message!("code_return_one_vector"));
        let mut output = Output {
            linear: Vector::zeros(),
            angular: 0.0,
            trace: Trace::default(),
            site: self.site,
        };
        let parts = match &result.value {
            CodeValue::Record(fields) => {
                fields.iter().map(|(term, part)| (term.as_str(), part)).collect()
            }
            _ => vec![("", &result)],
        };
        for (term, part) in parts {
            let turns = ["angular", "rotation", "orientation"].iter().any(|w| term.contains(w));
            match &part.value {
                CodeValue::Number(angle) if turns => output.angular += angle,
                _ if turns => continue,
                CodeValue::Null | CodeValue::Number(0.0) => {}
                CodeValue::Vector(vector) if output.linear == Vector::zeros() => {
                    output.linear = *vector
                }
                CodeValue::Vector(vector) if *vector == Vector::zeros() => {}
                CodeValue::Vector(_) => return Err(fault(message!("code_several_vectors"))),
                CodeValue::Unknown(fault) => return Err((**fault).clone()),
                other => return Err(fault(message!("code_wrong_result", value = other.noun()))),
            }
            output.trace = part.trace.with(&output.trace);
        }
        if !output.linear.norm().is_finite() {
            let message = message!("code_undefined_result");
            return Err(Undecided::new(self.site.line, message, message!("code_guard_division")));
        }
        output.trace = output.trace.with(&result.trace);
        Ok(output)
    }
}
