//! Variables and their fields, as things to read and to change.

use std::rc::Rc;

use super::Machine;
use super::value::{Traced, Value, Vector, Who};
use super::vocabulary::attribute_key;
use crate::engine::pseudocode::syntax::{Expr, Name};

#[derive(Clone, Debug)]
pub struct Place {
    variable: Name,
    fields: Vec<Name>,
}

impl Machine<'_> {
    pub(super) fn variable(&self, name: &Name) -> Place {
        let alias = self.frame.aliases.get(&name.text).cloned();
        alias.unwrap_or_else(|| Place { variable: name.clone(), fields: Vec::new() })
    }

    pub(super) fn place(&self, expr: &Expr) -> Option<Place> {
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

    pub(super) fn load(&mut self, place: &Place) -> Traced {
        place.fields.iter().fold(self.root(&place.variable), |value, name| self.field(value, name))
    }

    pub(super) fn store(&mut self, place: &Place, value: Traced) {
        let name = &place.variable;
        let local = self.frame.variables.contains_key(&name.text);
        let field = !local && self.fields.contains_key(&name.text);
        let mut root = self.root(name);
        let known = root.trace.varies() || matches!(root.value, Value::Character(_));
        if !local && !field && !known {
            root = self.blank(None);
        }
        let changed = self.replaced(root, &place.fields, value);
        let scope = if field { &mut self.fields } else { &mut self.frame.variables };
        scope.insert(name.text.clone(), changed);
    }

    /// Gives `name` a value of its own, or makes it stand for the place that a chain changed.
    pub(super) fn bind(&mut self, name: &Name, value: Traced, alias: Option<Place>) {
        self.frame.aliases.remove(&name.text);
        match alias {
            Some(place) => drop(self.frame.aliases.insert(name.text.clone(), place)),
            None => self.store(&self.variable(name), value),
        }
    }

    /// `whole` with the part at `path` replaced.
    fn replaced(&mut self, mut whole: Traced, path: &[Name], value: Traced) -> Traced {
        let Some((name, rest)) = path.split_first() else { return value };
        let axis = ["x", "y", "z"].iter().position(|axis| *axis == name.key);
        let part = self.field(whole.clone(), name);
        let part = self.replaced(part, rest, value);
        if axis.is_some() && matches!(&whole.value, Value::Record(fields) if fields.is_empty()) {
            whole.value = Value::Vector(Vector::zeros());
        }
        match (&mut whole.value, &part.value, axis) {
            (Value::Unknown(_), ..) => {}
            (Value::Vector(vector), Value::Number(number), Some(axis)) => {
                vector[axis] = *number;
                whole.trace = part.trace.with(&whole.trace);
            }
            (Value::Vector(_), Value::Unknown(_), _) => return part,
            (Value::Character(who), _, None) if !matches!(part.value, Value::Record(_)) => {
                let key: (Who, _) = (*who, attribute_key(&name.key).to_owned());
                self.written.insert(key, part);
            }
            (Value::Record(fields), part_value, None)
                if !matches!(part_value, Value::Record(_)) && fields.len() < 16 =>
            {
                Rc::make_mut(fields).insert(name.key.clone(), part);
            }
            (other, ..) => {
                return self.unknown(format!("`{}` of {} cannot be set", name.text, other.noun()));
            }
        }
        whole
    }
}
