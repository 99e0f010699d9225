//! TOML's other ways to write an entry: dotted names, inline tables, and a table for a vector
//! or for numbers with names.

use super::placed::Section;
use crate::base::toml_tree::{Node, Toml};
use crate::engine::sorts::Sort;
use crate::marking::answers::outline::{Outline, Slot};
use crate::marking::answers::scan::Entry;

/// Whether it is `T13` for `T13.1`, or the table of one key.
pub fn is_header(name: &str, outline: &Outline) -> bool {
    table_of_key(name, outline).is_some() || outline.task(&format!("{name}.1")).is_some()
}

/// The task that the entry's path leads to. The entry is left with the name of its key, and a
/// part of a value with a text such as `x = 3`.
pub fn follow(entry: &mut Entry, section: &Section, outline: &Outline) -> Option<usize> {
    let (path, last) = entry.name.rsplit_once('.').unwrap_or(("", &entry.name));
    let whole = match path {
        "" => table_of_key(&section.name, outline),
        _ if is_key(path, outline) => Some((section.task, path)),
        _ => table_of_key(path, outline),
    };
    let has_part = |&(_, key): &(Option<usize>, &str)| {
        let is_table = |&slot: &Slot| matches!(outline.key(slot).sort(), Some(Sort::Table(_)));
        matches!(last, "x" | "y" | "z" | "w") || outline.slots(key).iter().any(is_table)
    };
    if let Some((task, key)) = whole.filter(has_part) {
        entry.text = format!("{last} = {}", entry.text);
        (entry.name, entry.quoted, entry.is_component) = (key.into(), true, true);
        return task;
    }
    match outline.task(path).or_else(|| outline.task(&format!("{}.{path}", section.name))) {
        Some(task) if !path.is_empty() => {
            entry.name = last.into();
            Some(task)
        }
        _ => section.task,
    }
}

/// The task and key of a name such as `T13.1.difference`.
fn table_of_key<'a>(name: &'a str, outline: &Outline) -> Option<(Option<usize>, &'a str)> {
    let (task, key) = name.rsplit_once('.').filter(|(_, key)| is_key(key, outline))?;
    Some((Some(outline.task(task)?), key))
}

fn is_key(name: &str, outline: &Outline) -> bool {
    !outline.slots(name).is_empty()
}

/// `T13 = { 1 = { distance = 5 } }`, as a program may write it, is `T13.1.distance = 5`.
pub fn flattened(whole: Entry, outline: &Outline) -> Vec<Entry> {
    let ends_in_key = |name: &str| is_key(name.rsplit('.').next().unwrap_or(name), outline);
    if !whole.text.starts_with('{') || ends_in_key(&whole.name) {
        return vec![whole];
    }
    let toml = format!("table = {}", whole.text);
    let root = Node::parse(&toml).ok();
    let Some(table) = root.as_ref().and_then(|root| root.get("table")) else { return vec![whole] };
    let (name_span, span, end) = (whole.name_span, whole.span, whole.end);
    let model = Entry { name_span, span, end, quoted: true, ..Entry::default() };
    let (mut entries, mut open) = (Vec::new(), vec![(whole.name, table)]);
    while let Some((name, node)) = open.pop() {
        let text = match &node.item {
            Toml::Table(fields) if !ends_in_key(&name) => {
                let inner = fields.iter().rev();
                open.extend(inner.map(|field| (format!("{name}.{}", field.key), &field.value)));
                continue;
            }
            Toml::Text(text) => text,
            _ => &toml[node.span.clone()],
        };
        entries.push(Entry { name, text: text.trim().into(), ..model.clone() });
    }
    entries
}
