//! What happens before the first statement: fields, constructors and parameters.

use super::value::{CodeValue, Traced, Who};
use super::{Machine, Ran};
use crate::base::message::message;
use crate::engine::pseudocode::Undecided;
use crate::engine::pseudocode::roles::{Party, Role};
use crate::engine::pseudocode::syntax::{Action, Expr, Name, Parameter, Statement};
use crate::engine::pseudocode::vocabulary::{among, is_vector_type, limit};

impl Machine<'_> {
    pub(super) fn define_fields(&mut self) -> Ran<()> {
        for statement in &self.program.fields {
            match &statement.action {
                // A field without a value, or a limit with a default, is supplied by the game.
                Action::Declare { value: None, .. } => self.step(|_| Ok(()))?,
                Action::Declare { name, value: Some(value), .. }
                | Action::Assign(Expr::Name(name), value)
                    if is_null(value)
                        || (matches!(value, Expr::Number(_)) && limit(&name.term).is_some()) => {}
                _ => drop(self.statement(statement)?),
            }
        }
        for statement in &self.program.construction {
            self.site = statement.site;
            self.step(|machine| machine.construct(statement))?;
        }
        self.fields = std::mem::take(&mut self.frame.variables);
        Ok(())
    }

    /// One statement of a constructor.
    fn construct(&mut self, statement: &Statement) -> Ran<()> {
        if self.exchanges_roles(&statement.action) {
            let hint = message!("code_agent_first");
            return Err(Undecided::new(self.site.line, message!("code_roles_exchanged"), hint));
        }
        match &statement.action {
            Action::Assign(Expr::Name(field) | Expr::Field(_, field), value) => {
                if let Expr::Call(class, _) = value
                    && let Some(behaviour @ CodeValue::Behaviour(_)) = self.class_named(class)
                {
                    self.written.insert((Who::Agent, field.term.clone()), behaviour.into());
                } else if !self.is_supplied(field, value) {
                    self.statement(statement)?;
                }
            }
            Action::Evaluate(_) => {}
            _ => drop(self.statement(statement)?),
        }
        Ok(())
    }

    /// `self.target = character` or `Seek(target, character)` may be meant to turn seek into flee.
    fn exchanges_roles(&self, action: &Action) -> bool {
        let who = |name: &Name| match self.attribute(Who::Agent, &name.term)?.value {
            CodeValue::Character(who) => Some(who),
            _ => None,
        };
        let named = |expr: &Expr| match expr {
            Expr::Name(name) | Expr::Field(_, name) => who(name),
            _ => None,
        };
        match action {
            Action::Assign(_, Expr::Call(_, given))
            | Action::Evaluate(Expr::Call(_, given) | Expr::Method(_, _, given)) => {
                given.iter().filter_map(named).eq([Who::Target, Who::Agent])
            }
            Action::Assign(field, value) => {
                named(field).zip(named(value)).is_some_and(|(field, value)| field != value)
            }
            _ => false,
        }
    }

    /// Whether a constructor only stores what the game supplies, or a state that will not last.
    fn is_supplied(&self, field: &Name, value: &Expr) -> bool {
        let is_passed_on = matches!(value, Expr::Name(name) if name.term == field.term);
        if is_null(value) || is_passed_on || self.class_named(field).is_some() {
            return true;
        }
        match self.attribute(Who::Agent, &field.term) {
            Some(known) if known.trace.varies() => true,
            // A setting of 0 or below may change what the code does.
            Some(_) => !matches!(value, Expr::Number(0.0) | Expr::Binary(..)),
            None => false,
        }
    }

    pub(super) fn pass_parameters(&mut self) -> Ran<()> {
        self.site = self.program.entry.site;
        for (parameter, role) in self.program.entry.parameters.iter().zip(&self.roles.parameters) {
            let value = self.argument_for(parameter, *role)?;
            self.frame.variables.insert(parameter.name.text.clone(), value);
        }
        Ok(())
    }

    fn argument_for(&mut self, parameter: &Parameter, role: Role) -> Ran<Traced> {
        let character = |party| {
            Traced::from(CodeValue::Character(match party {
                Party::Agent => Who::Agent,
                Party::Target => Who::Target,
            }))
        };
        if let Some(default) = &parameter.negative_default {
            return self.value(default);
        }
        let is_vector = parameter.kind.as_ref().is_some_and(|kind| is_vector_type(&kind.term));
        Ok(match role {
            Role::Number => self.open_number(&parameter.name),
            Role::Output => self.blank(parameter.kind.as_ref()),
            Role::Character(party) if is_vector => self.located(character(party)),
            Role::Character(party) => character(party),
            Role::Velocity(party) => self.field(character(party), &Name::new("velocity")),
            Role::Unknown => {
                self.unknown(message!("code_third_party", name = &parameter.name.text))
            }
        })
    }
}

fn is_null(value: &Expr) -> bool {
    matches!(value, Expr::Name(name) if among(&name.term, "null none nil nullptr"))
}
