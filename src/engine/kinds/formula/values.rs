//! Values as a sheet writes them.

use std::sync::Arc;

use super::language::{LARGEST_MATRIX, is_name};
use crate::base::diagnostic::{Diagnostic, excerpt};
use crate::base::message::message;
use crate::base::toml_tree::{Field, Fields, Node, Pair, Toml, each};
use crate::engine::kinds::{dice, read};
use crate::engine::math::{Name, Number, Value};

/// The most givens, steps, mistakes or conditions in a task, and the most entries in a table.
pub const MOST: usize = 100;

type Reader = fn(Field<'_>) -> Option<Value>;

/// The fields that say what a value is, each with its reader.
const FORMS: [(&str, Reader); 8] = [
    ("list", list),
    ("matrix", matrix),
    ("quaternion", quaternion),
    ("names", names),
    ("sequence", names),
    ("set", set),
    ("table", table),
    ("value", bare),
];

#[derive(Clone)]
pub struct Given {
    pub value: Value,
    pub unit: Option<Arc<str>>,
    /// The field of `FORMS` that it stands under, if any.
    form: Option<&'static str>,
}

impl Given {
    pub fn read(field: Field<'_>) -> Option<Self> {
        if !matches!(field.node.item, Toml::Table(_)) {
            return Some(Self { value: bare(field)?, unit: None, form: None });
        }
        field.table(Self::from_fields)
    }

    fn from_fields(fields: &Fields<'_>) -> Option<Self> {
        let unit = fields.maybe("unit", Field::words);
        let found = FORMS.into_iter().find_map(|form| Some((form, fields.optional(form.0)?)));
        let Some(((form, read), field)) = found else {
            fields.accept_rest();
            let problem = message!("formula_no_form", name = fields.table.name);
            return fields.table.refuse(problem, message!("formula_no_form_fix"));
        };
        Some(Self { value: read(field)?, unit: unit?.map(Arc::from), form: Some(form) })
    }

    /// Another value in this one's place, as a sheet would write it.
    pub fn node_for(&self, value: &Value) -> Node {
        let is_list_of_vectors = matches!(value, Value::List(items) if items[0].is_vector());
        match self.form {
            Some(form) if self.unit.is_some() || !is_list_of_vectors => {
                dice::table([(form, node(value))])
            }
            _ => node(value),
        }
    }
}

pub fn value(field: Field<'_>) -> Option<Value> {
    Given::read(field).map(|given| given.value)
}

/// A value that needs no word to say what it is.
fn bare(field: Field<'_>) -> Option<Value> {
    match &field.node.item {
        Toml::Flag(holds) => Some((*holds).into()),
        Toml::List(items) if items.iter().any(|item| matches!(item.item, Toml::List(_))) => {
            list(field)
        }
        _ => number_or_vector(field),
    }
}

fn number_or_vector(field: Field<'_>) -> Option<Value> {
    match &field.node.item {
        Toml::List(items) if !(2..=4).contains(&items.len()) => {
            let problem = message!("formula_vector_size", name = field.name, count = items.len());
            field.refuse(problem, message!("formula_vector_size_fix"))
        }
        Toml::List(_) => Some(Value::of_components(&field.list(read::number)?)),
        Toml::Number(text) | Toml::Text(text) if text.trim_start_matches(['+', '-']) == "inf" => {
            Some(if text.starts_with('-') { -Number::INFINITY } else { Number::INFINITY }.into())
        }
        _ => read::number(field).map(Value::from),
    }
}

/// There must be some, and all of one size.
fn alike(field: Field<'_>, items: Vec<Value>) -> Option<Vec<Value>> {
    if items.is_empty() || items.iter().any(|item| !item.is_like(&items[0])) {
        return field.refuse(message!("formula_uneven_list"), message!("formula_uneven_list_fix"));
    }
    Some(items)
}

fn list(field: Field<'_>) -> Option<Value> {
    alike(field, read::limited_list(field, number_or_vector)?).map(Value::list)
}

fn table(field: Field<'_>) -> Option<Value> {
    let (pairs, entries): (Vec<_>, Vec<_>) =
        named(field, "{ eat = 4, sleep = 2 }")?.into_iter().unzip();
    let entries = alike(field, each(entries, number_or_vector)?)?;
    let names = pairs.iter().map(|pair| Name::from(pair.key.trim()));
    Some(Value::Table(names.zip(entries).collect()))
}

fn matrix(field: Field<'_>) -> Option<Value> {
    let rows = field.list(|row| row.list(read::number))?;
    let matrix = Value::of_rows(&rows);
    if !matrix.is_defined() || rows.len().max(rows[0].len()) > LARGEST_MATRIX {
        let problem = message!("formula_matrix_rows", most = LARGEST_MATRIX);
        return field.refuse(problem, message!("write_it_like", example = "[[1, 0], [0, 1]]"));
    }
    Some(matrix)
}

fn quaternion(field: Field<'_>) -> Option<Value> {
    match &field.list(read::number)?[..] {
        parts @ [_, _, _, _] => Some(Value::quaternion(parts)),
        _ => field.refuse(
            message!("formula_quaternion_size"),
            message!("write_it_like", example = "[1, 0, 0, 0]"),
        ),
    }
}

fn names(field: Field<'_>) -> Option<Value> {
    let names = read::limited_list(field, |name| name.words().map(Value::from))?;
    if names.is_empty() {
        let example = message!("write_it_like", example = "[\"L\", \"R\"]");
        return field.refuse(message!("empty_field", field = field.name), example);
    }
    Some(Value::list(names))
}

fn set(field: Field<'_>) -> Option<Value> {
    let mut members = Vec::new();
    for name in read::limited_list(field, |name| name.words().map(Value::from))? {
        if !members.contains(&name) {
            members.push(name);
        }
    }
    Some(Value::Set(members.into()))
}

/// A value as a sheet writes it under the field that says what it is.
pub fn node(value: &Value) -> Node {
    let row = |numbers: &[Number]| dice::list(numbers.iter().map(|&part| dice::number(part)));
    match value {
        Value::Number(number) => dice::number(*number),
        Value::Vector(parts) | Value::Quaternion(parts) => row(parts),
        Value::Matrix(_) => dice::list(value.rows().iter().map(|numbers| row(numbers))),
        Value::List(items) | Value::Set(items) => {
            dice::list(items.iter().map(|item| item.words().map_or_else(|| node(item), dice::text)))
        }
        Value::Table(entries) => {
            dice::table(entries.iter().map(|(name, entry)| (&**name, node(entry))))
        }
        Value::Words(_) | Value::None | Value::Undefined => dice::flag(value.truth() == Some(true)),
    }
}

/// Each pair of a table whose names are the teacher's own, with its value as a field.
pub fn named<'a>(table: Field<'a>, example: &str) -> Option<Vec<(&'a Pair, Field<'a>)>> {
    let Toml::Table(pairs) = &table.node.item else {
        return table.expected(message!("type_table"), example);
    };
    let field = |pair: &'a Pair| (pair, Field { name: &pair.key, node: &pair.value, ..table });
    within_limit(table, pairs.iter().map(field).collect())
}

/// The tables of a list such as `step`.
pub fn listed(list: Field<'_>) -> Option<Vec<Field<'_>>> {
    if matches!(list.node.item, Toml::Table(_)) {
        return list.refuse(
            message!("formula_one_table", name = list.name),
            message!("formula_one_table_fix", name = list.name),
        );
    }
    within_limit(list, list.items()?)
}

fn within_limit<T>(field: Field<'_>, items: Vec<T>) -> Option<Vec<T>> {
    if items.len() > MOST {
        let problem = message!("formula_too_many", name = field.name, most = MOST);
        return field.refuse(problem, message!("formula_split_task"));
    }
    Some(items)
}

/// The problem with a name for a given or a step, if it has one.
pub fn unfit_name(name: &str, repeats: bool) -> Option<Diagnostic> {
    let hint = match name {
        "n" if repeats => message!("formula_n_counts"),
        _ if is_name(name) => return None,
        _ => message!("formula_bad_name_fix"),
    };
    Some(Diagnostic::error(message!("formula_bad_name", name = excerpt(name))).hint(hint))
}
