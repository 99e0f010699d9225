//! TOML's other ways to write an entry: dotted names, inline tables, and a table for a vector.

use super::Binder;
use crate::base::toml_tree::{Node, Toml};
use crate::marking::answers::scan::Entry;

impl Binder<'_> {
    /// An entry whose name, as it stands, is no key of the task above it.
    pub(super) fn dotted(&mut self, entry: Entry) {
        let is_key = self.is_key(entry.name.rsplit('.').next().unwrap_or_default());
        let table = if is_key { None } else { inline_table(&entry, |name| self.is_key(name)) };
        for entry in table.unwrap_or_else(|| vec![entry]) {
            self.follow_path(entry);
        }
    }

    fn is_key(&self, name: &str) -> bool {
        !self.outline.slots(name).is_empty()
    }

    /// The task and key of a name such as `T13.1.difference`.
    pub(super) fn vector_table(&self, name: &str) -> Option<(Option<usize>, String)> {
        let (task, key) = name.rsplit_once('.').filter(|(_, key)| self.is_key(key))?;
        Some((Some(self.outline.task(task)?), key.into()))
    }

    fn follow_path(&mut self, entry: Entry) {
        let (path, last) = entry.name.rsplit_once('.').unwrap_or(("", &entry.name));
        if let Some((task, name)) = self.vector_of(path, last) {
            let text = format!("{last} = {}", entry.text);
            return self.component(task, Entry { name, text, quoted: true, ..entry });
        }
        let below_header = format!("{}.{path}", self.section.name);
        let task = self.outline.task(path).or_else(|| self.outline.task(&below_header));
        if task.is_some() && !path.is_empty() {
            self.answers.addressed = true;
            self.in_task(task, Entry { name: last.into(), ..entry });
        } else {
            self.in_task(self.section.task, entry);
        }
    }

    /// The vector that `path.x` is a component of.
    fn vector_of(&self, path: &str, axis: &str) -> Option<(Option<usize>, String)> {
        if !matches!(axis, "x" | "y" | "z") {
            None
        } else if path.is_empty() {
            self.vector_table(&self.section.name)
        } else if self.is_key(path) {
            Some((self.section.task, path.into()))
        } else {
            self.vector_table(path)
        }
    }

    fn component(&mut self, task: Option<usize>, entry: Entry) {
        if let Some((earlier_task, vector)) = &mut self.components
            && (*earlier_task, &vector.name) == (task, &entry.name)
        {
            vector.text.extend([", ", &entry.text]);
        } else {
            self.end_components();
            self.components = Some((task, entry));
        }
    }

    pub(super) fn end_components(&mut self) {
        if let Some((task, vector)) = self.components.take() {
            self.in_task(task, vector);
        }
    }
}

/// `T13 = { 1 = { distance = 5 } }`, as a program may write it, is `T13.1.distance = 5`.
fn inline_table(whole: &Entry, is_key: impl Fn(&str) -> bool) -> Option<Vec<Entry>> {
    let toml = whole.text.starts_with('{').then(|| format!("table = {}", whole.text))?;
    let root = Node::parse(&toml).ok()?;
    let mut entries = Vec::new();
    let mut open = vec![(whole.name.clone(), root.get("table")?)];
    while let Some((name, node)) = open.pop() {
        let text = match &node.item {
            Toml::Table(fields) if !name.rsplit_once('.').is_some_and(|(_, last)| is_key(last)) => {
                let inner = fields.iter().rev();
                open.extend(inner.map(|field| (format!("{name}.{}", field.key), &field.value)));
                continue;
            }
            Toml::Text(text) => text,
            _ => &toml[node.span.clone()],
        };
        entries.push(Entry {
            name,
            name_span: whole.name_span.clone(),
            text: text.trim().into(),
            span: whole.span.clone(),
            end: whole.end,
            quoted: true,
            ..Entry::default()
        });
    }
    Some(entries)
}
