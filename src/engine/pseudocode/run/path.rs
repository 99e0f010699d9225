//! Variables and their fields, as things to read and to change.

use std::rc::Rc;

use super::value::{CodeValue, Traced, Vector, Who};
use super::{Frame, Machine};
use crate::base::message::message;
use crate::engine::pseudocode::syntax::{Expr, Name};
use crate::engine::pseudocode::vocabulary::attribute_term;

#[derive(Clone, Debug)]
pub struct VariablePath {
    variable: Name,
    fields: Vec<Name>,
}

impl Machine<'_> {
    pub(super) fn variable(&self, name: &Name) -> VariablePath {
        let Frame { variables, aliases, references, .. } = &self.frame;
        if let Some(path) = aliases.get(&name.text).or(references.get(&name.text)) {
            return path.clone();
        }
        // The behaviour that is handed the work must see this one, so it is no local variable.
        if name.term == "internaltarget" && !variables.contains_key(&name.text) {
            return VariablePath { variable: Name::new("this"), fields: vec![name.clone()] };
        }
        VariablePath { variable: name.clone(), fields: Vec::new() }
    }

    pub(super) fn place(&self, expr: &Expr) -> Option<VariablePath> {
        match expr {
            Expr::Name(name) => Some(self.variable(name)),
            Expr::Field(receiver, name) => {
                let mut place = self.place(receiver)?;
                place.fields.push(name.clone());
                // No object of the dialect is deeper, and aliases could otherwise grow without end.
                Some(place).filter(|place| place.fields.len() <= 8)
            }
            _ => None,
        }
    }

    fn root(&self, name: &Name) -> Traced {
        let defined = self.frame.variables.get(&name.text).or(self.fields.get(&name.text));
        defined.cloned().unwrap_or_else(|| self.free_name(name))
    }

    pub(super) fn load(&mut self, place: &VariablePath) -> Traced {
        let mut value = self.root(&place.variable);
        for name in &place.fields {
            value = self.field(value, name);
        }
        value
    }

    pub(super) fn store(&mut self, place: &VariablePath, value: Traced) {
        let name = &place.variable;
        let local = self.frame.variables.contains_key(&name.text);
        let field = !local && self.fields.contains_key(&name.text);
        let mut root = self.root(name);
        let known = root.trace.varies()
            || matches!(root.value, CodeValue::Character(_) | CodeValue::Behaviour(_));
        if !local && !field && !known {
            root = self.blank(None);
        }
        let changed = self.replaced(root, &place.fields, value);
        let scope = if field { &mut self.fields } else { &mut self.frame.variables };
        scope.insert(name.text.clone(), changed);
    }

    /// Gives `name` a value of its own, or makes it stand for the place that a chain changed.
    pub(super) fn bind(&mut self, name: &Name, value: Traced, alias: Option<VariablePath>) {
        self.frame.aliases.remove(&name.text);
        match alias {
            Some(place) => drop(self.frame.aliases.insert(name.text.clone(), place)),
            None => self.store(&self.variable(name), value),
        }
    }

    /// `whole` with the part at `path` replaced.
    fn replaced(&mut self, mut whole: Traced, path: &[Name], value: Traced) -> Traced {
        let Some((name, rest)) = path.split_first() else { return value };
        let axis = ["x", "y", "z"].iter().position(|axis| *axis == name.term);
        if matches!(whole.value, CodeValue::Behaviour(_))
            && name.term == "target"
            && rest.is_empty()
        {
            self.aim_at(value);
            return whole;
        }
        let part = match whole.value {
            CodeValue::Character(Who::Agent) => self.member(name),
            _ => self.field(whole.clone(), name),
        };
        let part = self.replaced(part, rest, value);
        if axis.is_some() && matches!(&whole.value, CodeValue::Record(fields) if fields.is_empty())
        {
            whole.value = CodeValue::Vector(Vector::zeros());
        }
        match (&mut whole.value, &part.value, axis) {
            (CodeValue::Unknown(_), ..) => {}
            (CodeValue::Vector(vector), CodeValue::Number(number), Some(axis)) => {
                vector[axis] = *number;
                whole.trace = part.trace.with(&whole.trace);
            }
            (CodeValue::Vector(_), CodeValue::Unknown(_), _) => return part,
            // `Seek.target.position = …` has changed the aim, and that is all.
            (CodeValue::Behaviour(_), CodeValue::Character(Who::Aim), _) => {}
            (CodeValue::Behaviour(_), _, None) => {
                self.written.insert((Who::Agent, attribute_term(&name.term).to_owned()), part);
            }
            (CodeValue::Character(who), _, None) => {
                self.written.insert((*who, attribute_term(&name.term).to_owned()), part);
            }
            (CodeValue::Record(fields), part_value, None)
                if !matches!(part_value, CodeValue::Record(_)) && fields.len() < 16 =>
            {
                Rc::make_mut(fields).insert(name.term.clone(), part);
            }
            (other, ..) => {
                return self.unknown(message!(
                    "code_cannot_set",
                    name = &name.text,
                    value = other.noun()
                ));
            }
        }
        whole
    }
}
