//! Numbers, vectors and lists, as a sheet writes them.

use super::language::is_name;
use crate::base::diagnostic::{Diagnostic, excerpt};
use crate::base::message::message;
use crate::base::toml_tree::{Field, Node, Pair, Toml};
use crate::engine::kinds::{dice, read};
use crate::engine::math::Value;

/// The most givens, steps, mistakes or conditions in a task.
pub const MOST: usize = 100;

pub fn value(field: Field<'_>) -> Option<Value> {
    match &field.node.item {
        Toml::Table(_) => field.table(|fields| list(fields.required("list", "[4, 7]")?)),
        Toml::List(items) if items.iter().any(|item| matches!(item.item, Toml::List(_))) => {
            list(field)
        }
        _ => number_or_vector(field),
    }
}

pub fn number_or_vector(field: Field<'_>) -> Option<Value> {
    let Toml::List(items) = &field.node.item else { return read::number(field).map(Value::from) };
    if !(2..=3).contains(&items.len()) {
        let problem = message!("formula_vector_size", name = field.name, count = items.len());
        return field.refuse(problem, message!("formula_vector_size_fix"));
    }
    Some(Value::of_components(&field.list(read::number)?))
}

fn list(field: Field<'_>) -> Option<Value> {
    let items = read::limited_list(field, number_or_vector)?;
    let size = items.first().map(|first| first.components().len());
    if size.is_none() || items.iter().any(|item| Some(item.components().len()) != size) {
        return field.refuse(message!("formula_uneven_list"), message!("formula_uneven_list_fix"));
    }
    Some(Value::List(items.into()))
}

/// A value as a sheet would write it.
pub fn node(value: &Value) -> Node {
    match value {
        Value::Number(number) => dice::number(*number),
        Value::List(items) if !items.iter().all(Value::is_vector) => {
            dice::table([("list", dice::list(items.iter().map(node)))])
        }
        Value::List(items) => dice::list(items.iter().map(node)),
        vector => dice::list(vector.components().iter().map(|&part| dice::number(part))),
    }
}

/// Each pair of a table whose names are the teacher's own, with its value as a field.
pub fn named<'a>(table: Field<'a>, example: &str) -> Option<Vec<(&'a Pair, Field<'a>)>> {
    let Toml::Table(pairs) = &table.node.item else {
        return table.expected(message!("type_table"), example);
    };
    within_limit(table, pairs.len())?;
    Some(
        pairs
            .iter()
            .map(|pair| (pair, Field { name: &pair.key, node: &pair.value, ..table }))
            .collect(),
    )
}

/// The tables of a list such as `step`.
pub fn listed(list: Field<'_>) -> Option<Vec<Field<'_>>> {
    if matches!(list.node.item, Toml::Table(_)) {
        return list.refuse(
            message!("formula_one_table", name = list.name),
            message!("formula_one_table_fix", name = list.name),
        );
    }
    let items = list.items()?;
    within_limit(list, items.len()).map(|()| items)
}

fn within_limit(field: Field<'_>, count: usize) -> Option<()> {
    if count > MOST {
        return field.refuse(
            message!("formula_too_many", name = field.name, most = MOST),
            message!("formula_split_task"),
        );
    }
    Some(())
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
