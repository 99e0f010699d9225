//! A given is declared once: its name in a sheet, how it is read, and its options in `calc`.

use crate::base::toml_tree::{Field, Fields, Toml};
use crate::engine::working::Key;

pub struct Given<T> {
    pub declared: Declaration,
    read: fn(Field<'_>) -> Option<T>,
}

/// What is known of a given without reading it.
#[derive(Clone, Copy)]
pub struct Declaration {
    pub name: &'static str,
    /// A value that would do, for the message that it is missing.
    example: &'static str,
    /// The first gives the value, and any others add to it.
    pub flags: &'static [Flag],
}

/// An option of `calc`.
#[derive(Clone, Copy)]
pub struct Flag {
    /// `None` if it is called as its given is.
    pub name: Option<&'static str>,
    pub alias: Option<&'static str>,
    pub value_name: &'static str,
    pub help: &'static str,
    pub form: FlagForm,
    pub count: FlagCount,
}

/// How an option's text becomes a value.
#[derive(Clone, Copy)]
pub enum FlagForm {
    AsTyped,
    Vector,
    /// A TOML value, or else the text as it is typed.
    Toml,
    /// The parts between its commas fill these fields of a table, each taking one or two.
    Table(&'static [(&'static str, usize)]),
    /// The text of the file that it names.
    File,
}

/// An option that repeats gives a list.
#[derive(Clone, Copy, PartialEq)]
pub enum FlagCount {
    Once,
    OnceOrMore,
    AnyNumber,
}

impl Declaration {
    pub const fn new(name: &'static str, example: &'static str, flags: &'static [Flag]) -> Self {
        Self { name, example, flags }
    }

    /// The required field as it stands, for a given that is read together with another.
    pub fn field<'a>(&self, fields: &Fields<'a>) -> Option<Field<'a>> {
        fields.required(self.name, self.example)
    }
}

impl<T> Given<T> {
    pub const fn new(
        name: &'static str,
        example: &'static str,
        read: fn(Field<'_>) -> Option<T>,
        flags: &'static [Flag],
    ) -> Self {
        Self { declared: Declaration::new(name, example, flags), read }
    }

    pub fn is_in(&self, fields: &Fields<'_>) -> bool {
        fields.optional(self.declared.name).is_some()
    }

    pub fn required(&self, fields: &Fields<'_>) -> Option<T> {
        self.declared.field(fields).and_then(self.read)
    }

    /// `Some(None)` if it is left out.
    pub fn optional(&self, fields: &Fields<'_>) -> Option<Option<T>> {
        fields.maybe(self.declared.name, self.read)
    }

    pub fn required_if(&self, used: bool, fields: &Fields<'_>) -> Option<Option<T>> {
        if used { self.required(fields).map(Some) } else { self.optional(fields) }
    }

    pub fn or(&self, default: T, fields: &Fields<'_>) -> Option<T> {
        fields.or(self.declared.name, default, self.read)
    }
}

impl Flag {
    pub const fn new(value_name: &'static str, help: &'static str) -> Self {
        let (form, count) = (FlagForm::AsTyped, FlagCount::Once);
        Self { name: None, alias: None, value_name, help, form, count }
    }

    pub const fn named(self, name: &'static str) -> Self {
        Self { name: Some(name), ..self }
    }

    pub const fn alias(self, alias: &'static str) -> Self {
        Self { alias: Some(alias), ..self }
    }

    pub const fn form(self, form: FlagForm) -> Self {
        Self { form, ..self }
    }

    pub const fn filling(self, fields: &'static [(&'static str, usize)]) -> Self {
        self.form(FlagForm::Table(fields))
    }

    pub const fn repeated(self, count: FlagCount) -> Self {
        Self { count, ..self }
    }
}

/// A task's `ask`, which tells a kind which givens it can do without. `None` asks for every key.
pub struct Ask(Option<Vec<String>>);

impl Ask {
    /// What is wrong with the list is reported when the keys are known.
    pub fn read(fields: &Fields<'_>) -> Self {
        let Some(Toml::List(items)) = fields.optional("ask").map(|ask| &ask.node.item) else {
            return Self(None);
        };
        let names = items.iter().filter_map(|item| match &item.item {
            Toml::Text(name) => Some(name.clone()),
            _ => None,
        });
        Self(Some(names.collect()))
    }

    /// Whether the list is there and has this key in it.
    pub fn names(&self, key: &Key) -> bool {
        self.0.iter().flatten().any(|name| *name == key.name || name == key.stem())
    }

    pub fn includes(&self, key: &Key) -> bool {
        self.0.is_none() || self.names(key)
    }

    pub fn includes_any(&self, keys: &[Key]) -> bool {
        keys.iter().any(|key| self.includes(key))
    }
}
