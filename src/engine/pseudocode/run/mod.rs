//! Runs a program in one scene.

mod builtin;
mod expression;
mod place;
mod scene;
mod statement;
mod value;
mod vocabulary;

use std::cell::Cell;
use std::collections::BTreeMap;

pub use scene::{Body, Conventions, Output, Scene};
pub use value::{Source, Vector};

use super::Undecided;
use super::syntax::{Action, Expr, Function, Name, Parameter, Program, Site};
use place::Place;
use value::{Trace, Traced, Value, Who};
use vocabulary::{is_number_type, is_result_type, is_vector_type, limit, setting};

/// For all runs of one analysis; a textbook function needs about a twentieth.
const MAX_STEPS: usize = 500_000;
const MAX_DEPTH: usize = 100;

type Ran<T> = Result<T, Undecided>;

/// The state of one call.
#[derive(Default)]
struct Frame {
    variables: BTreeMap<String, Traced>,
    aliases: BTreeMap<String, Place>,
    /// The conditions that could have ended the call before now.
    passed: Trace,
}

struct Machine<'a> {
    program: &'a Program,
    scene: &'a Scene,
    conventions: Conventions,
    frame: Frame,
    /// The variables that are defined outside any function.
    fields: BTreeMap<String, Traced>,
    /// The characters' fields that the code has assigned to.
    written: BTreeMap<(Who, String), Traced>,
    luck: f64,
    site: Site,
    depth: usize,
    steps: &'a Cell<usize>,
}

/// `steps` counts the work done, over as many runs as share it.
pub fn run(
    program: &Program,
    scene: &Scene,
    conventions: Conventions,
    steps: &Cell<usize>,
) -> Ran<Output> {
    let mut machine = Machine {
        program,
        scene,
        conventions,
        frame: Frame::default(),
        fields: BTreeMap::new(),
        written: BTreeMap::new(),
        luck: scene.luck,
        site: program.entry.site,
        depth: 0,
        steps,
    };
    machine.define_fields()?;
    machine.pass_parameters();
    match machine.block(&program.entry.body)? {
        Some(result) => machine.output(result),
        None => Err(Undecided::new(
            program.entry.site.line,
            "the code can end without returning anything",
            "end it with `return` and the steering output",
        )),
    }
}

impl<'a> Machine<'a> {
    fn step<T>(&mut self, work: impl FnOnce(&mut Self) -> Ran<T>) -> Ran<T> {
        self.steps.set(self.steps.get() + 1);
        if self.steps.get() > MAX_STEPS || self.depth > MAX_DEPTH {
            let message = format!(
                "analysing the code passes the limit of {MAX_STEPS} steps or {MAX_DEPTH} levels"
            );
            return Err(Undecided::new(self.site.line, message, "shorten it, and avoid recursion"));
        }
        self.depth += 1;
        let result = work(self);
        self.depth -= 1;
        result
    }

    fn define_fields(&mut self) -> Ran<()> {
        for statement in &self.program.fields {
            match &statement.action {
                // A field without a value, or a limit with a default, is supplied by the game.
                Action::Declare { value: None, .. } => self.step(|_| Ok(()))?,
                Action::Declare { name, value: Some(Expr::Number(_)), .. }
                | Action::Assign(Expr::Name(name), Expr::Number(_))
                    if limit(&name.key).is_some() => {}
                _ => drop(self.statement(statement)?),
            }
        }
        self.fields = std::mem::take(&mut self.frame).variables;
        Ok(())
    }

    fn pass_parameters(&mut self) {
        let entry = &self.program.entry;
        self.site = entry.site;
        let mut roles = [Who::Agent, Who::Target].into_iter().skip(self.conventions.method.into());
        // In `(self, character, target)` the first is the behaviour object, not one of the two.
        let bodies = entry.parameters.iter().filter(|parameter| !is_number(parameter)).count();
        for Parameter { name, .. } in entry.parameters.iter().filter(|p| is_number(p)) {
            let value = self.open_number(name);
            self.frame.variables.insert(name.text.clone(), value);
        }
        let mut latest = Who::Agent;
        for Parameter { name, kind, .. } in entry.parameters.iter().filter(|p| !is_number(p)) {
            let kind = kind.as_ref().map_or("", |kind| kind.key.as_str());
            let value = if is_result_type(kind) {
                self.blank(None)
            } else if name.text == "self" && bodies > 2 {
                Value::Character(Who::Agent).into()
            } else if bodies > 2 && ["velocity", "vel"].iter().any(|end| name.key.ends_with(end)) {
                // Unless its name says whose it is, a velocity belongs to the position before it.
                let who = match name.key.as_str() {
                    key if key.starts_with("target") => Who::Target,
                    "velocity" | "vel" | "currentvelocity" | "myvelocity" => Who::Agent,
                    _ => latest,
                };
                self.field(Value::Character(who).into(), &Name::new("velocity"))
            } else if let Some(who) = roles.next() {
                latest = who;
                let character = Value::Character(who).into();
                if is_vector_type(kind) { self.located(character) } else { character }
            } else {
                self.unknown(format!("`{}` is neither the agent nor the target", name.text))
            };
            self.frame.variables.insert(name.text.clone(), value);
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
            return Ok(self.unknown(format!(
                "`{}` takes {} arguments",
                helper.name,
                parameters.len()
            )));
        }
        let variables = parameters.iter().map(|p| p.name.text.clone()).zip(values).collect();
        let caller = std::mem::replace(&mut self.frame, Frame { variables, ..Frame::default() });
        let site = self.site;
        let result = self.block(&helper.body)?;
        let mut callee = std::mem::replace(&mut self.frame, caller);
        self.site = site;
        for (parameter, argument) in parameters.iter().zip(from) {
            // A function that returns nothing can only be meant to change its arguments.
            if let Some(value) = callee.variables.remove(&parameter.name.text)
                && (parameter.shared || result.is_none() || matches!(value.value, Value::Record(_)))
                && let Some(place) = self.place(argument)
            {
                self.store(&place, value);
            }
        }
        Ok(result.unwrap_or_else(|| Value::Null.into()))
    }

    fn output(&self, result: Traced) -> Ran<Output> {
        let fault = |message: String| {
            Undecided::new(
                self.site.line,
                message,
                "return one vector: a velocity or an acceleration",
            )
        };
        let mut output = Output {
            linear: Vector::zeros(),
            angular: 0.0,
            trace: Trace::default(),
            site: self.site,
        };
        let parts = match &result.value {
            Value::Record(fields) => {
                fields.iter().map(|(key, part)| (key.as_str(), part)).collect()
            }
            _ => vec![("", &result)],
        };
        for (key, part) in parts {
            let turns = ["angular", "rotation", "orientation"].iter().any(|w| key.contains(w));
            match &part.value {
                Value::Number(angle) if turns => output.angular += angle,
                _ if turns => continue,
                Value::Null | Value::Number(0.0) => {}
                Value::Vector(vector) if output.linear == Vector::zeros() => {
                    output.linear = *vector
                }
                Value::Vector(vector) if *vector == Vector::zeros() => {}
                Value::Vector(_) => return Err(fault("the result holds several vectors".into())),
                Value::Unknown(fault) => return Err((**fault).clone()),
                other => return Err(fault(format!("the result is {}", other.noun()))),
            }
            output.trace = part.trace.with(&output.trace);
        }
        if !output.linear.norm().is_finite() {
            let hint = "guard the division or the root that causes it";
            return Err(Undecided::new(self.site.line, "the result can be undefined", hint));
        }
        output.trace = output.trace.with(&result.trace);
        Ok(output)
    }
}

/// Whether a parameter is a limit or a setting, and so neither the agent nor the target.
fn is_number(parameter: &Parameter) -> bool {
    match &parameter.kind {
        Some(kind) => is_number_type(&kind.key),
        None => limit(&parameter.name.key).is_some() || setting(&parameter.name.key).is_some(),
    }
}
