//! Executing statements. Each gives `Some` value once a `return` is reached.

use super::value::{CodeValue, Traced};
use super::{Machine, Ran};
use crate::base::message::message;
use crate::engine::pseudocode::syntax::{Action, Expr, Statement};

/// What a branch could do if it ran.
#[derive(Default)]
struct Effects<'a> {
    changes: Vec<&'a Expr>,
    returns: bool,
    statements: usize,
}

impl<'a> Effects<'a> {
    fn gather(&mut self, block: &'a [Statement]) {
        for statement in block {
            self.statements += 1;
            match &statement.action {
                Action::Assign(place, _) => self.changes.push(place),
                Action::Evaluate(call) => {
                    let mut receiver = call;
                    while let Expr::Method(inner, ..) = receiver {
                        receiver = inner;
                    }
                    if let Expr::Method(_, _, arguments) = call
                        && matches!(receiver, Expr::Name(name) if name.is_class())
                    {
                        self.changes.extend(arguments);
                    }
                    match receiver {
                        Expr::Call(_, arguments) => self.changes.extend(arguments),
                        _ => self.changes.push(receiver),
                    }
                }
                Action::If(_, then, otherwise) => {
                    self.gather(then);
                    self.gather(otherwise);
                }
                Action::Block(inner) => self.gather(inner),
                Action::Return(_) => self.returns = true,
                Action::Declare { .. } => {}
            }
        }
    }
}

impl Machine<'_> {
    pub(super) fn block(&mut self, block: &[Statement]) -> Ran<Option<Traced>> {
        let mut hidden = Vec::new();
        let mut result = None;
        for statement in block {
            if let Action::Declare { name, .. } = &statement.action
                && let Some(outer) = self.frame.variables.get(&name.text)
            {
                hidden.push((name.text.clone(), outer.clone()));
            }
            result = self.statement(statement)?;
            if result.is_some() {
                break;
            }
        }
        self.frame.variables.extend(hidden.into_iter().rev());
        Ok(result)
    }

    pub(super) fn statement(&mut self, statement: &Statement) -> Ran<Option<Traced>> {
        self.site = statement.site;
        self.step(|machine| {
            match &statement.action {
                Action::Declare { name, value: Some(value), is_reference: true, .. }
                    if machine.place(value).is_some() =>
                {
                    let path = machine.place(value).map(|path| (name.text.clone(), path));
                    machine.frame.references.extend(path);
                }
                Action::Declare { name, kind, value, .. } => {
                    let (value, alias) = match value {
                        Some(value) => match machine.named_limit(name, value) {
                            Some(limit) => (limit, None),
                            None => machine.chain(value, false)?,
                        },
                        None => (machine.blank(kind.as_ref()), None),
                    };
                    machine.frame.references.remove(&name.text);
                    machine.frame.variables.insert(name.text.clone(), value.clone());
                    machine.bind(name, value, alias);
                }
                Action::Assign(Expr::Name(name), value) => {
                    let limit = machine.named_limit(name, value);
                    let value = limit.map_or_else(|| machine.value(value), Ok)?;
                    machine.bind(name, value, None);
                }
                Action::Assign(field, value) => {
                    let value = machine.value(value)?;
                    match machine.place(field) {
                        Some(place) => machine.store(&place, value),
                        None => {
                            return Ok(Some(machine.unknown(message!("code_cannot_set_field"))));
                        }
                    }
                }
                Action::Evaluate(call) => machine.perform(call)?,
                Action::Block(inner) => return machine.block(inner),
                Action::If(test, then, otherwise) => return machine.branch(test, then, otherwise),
                Action::Return(value) => {
                    let result = match value {
                        Some(value) => machine.value(value)?,
                        None => CodeValue::Null.into(),
                    };
                    let trace = result.trace.with(&machine.frame.passed);
                    return Ok(Some(Traced { trace, ..result }));
                }
            }
            Ok(None)
        })
    }

    /// Whatever either branch could change depends on the condition, whichever of them runs.
    fn branch(
        &mut self,
        test: &Expr,
        then: &[Statement],
        otherwise: &[Statement],
    ) -> Ran<Option<Traced>> {
        let (holds, condition) = self.condition(test)?;
        let mut effects = Effects::default();
        effects.gather(then);
        effects.gather(otherwise);
        self.steps.set(self.steps.get() + effects.statements + effects.changes.len());
        if effects.returns {
            self.frame.passed = self.frame.passed.with(&condition.trace);
        }
        let result = match holds {
            Some(holds) => self.block(if holds { then } else { otherwise })?,
            None if effects.returns => Some(condition.clone()),
            None => None,
        };
        if result.is_some() || holds.is_some() && condition.trace.is_constant() {
            return Ok(result);
        }
        for changed in effects.changes {
            let Some(place) = self.place(changed) else { continue };
            let old = self.load(&place);
            match (holds, &old.value) {
                (_, CodeValue::Library(_))
                | (Some(_), CodeValue::Behaviour(_))
                | (Some(_), CodeValue::Unknown(_) | CodeValue::Character(_)) => {}
                (Some(_), _) => {
                    self.store(&place, Traced { trace: old.trace.with(&condition.trace), ..old });
                }
                (None, _) => self.store(&place, condition.clone()),
            }
        }
        Ok(None)
    }
}
