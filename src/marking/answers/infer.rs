//! The outline of an answer file or a template, when its sheet is not at hand.

use std::collections::{HashMap, HashSet};

use super::outline::{Outline, TaskOutline, built_in_key, header_field};
use super::scan::{Scanner, Statement};
use crate::base::diagnostic::File;
use crate::engine::sheet::{Sheet, built_in};

impl Outline {
    /// From the template's last line; without that, from the built-in sheet that the file names and
    /// fits, or else from the names of its keys.
    pub fn seen_in(file: &File) -> Self {
        if let Some(outline) = Self::from_comment(&file.text) {
            return outline;
        }
        let named = Self::from_names(&file.text);
        let sheet =
            named.sheet.as_deref().and_then(built_in).and_then(|file| Sheet::parse(file).ok());
        sheet
            .map(|sheet| Self::of(&sheet))
            .filter(|outline| outline.covers(&named))
            .unwrap_or(named)
    }

    fn covers(&self, other: &Self) -> bool {
        other.tasks.iter().all(|seen| {
            let Some(task) = self.task(&seen.id) else { return seen.id.is_empty() };
            seen.keys.iter().all(|key| self.slot(task, &key.name).is_some())
        })
    }

    fn from_names(text: &str) -> Self {
        let (mut seen, mut outline) = (Seen::default(), Self::default());
        let mut current = None;
        for statement in Scanner::new(text, &Self::default()) {
            match statement {
                Statement::Header { name, .. } => {
                    let is_vector =
                        name.rsplit_once('.').is_some_and(|(_, last)| built_in_key(last).is_some());
                    current = (!is_vector).then(|| seen.task(&name));
                }
                Statement::Entry(entry) if header_field(&entry.name) == Some("sheet") => {
                    outline.sheet = Some(entry.text);
                }
                Statement::Entry(entry) => seen.entry(&entry.name, current),
                _ => {}
            }
        }
        for task in seen.tasks {
            outline.add(task);
        }
        outline
    }
}

#[derive(Default)]
struct Seen {
    tasks: Vec<TaskOutline>,
    by_id: HashMap<String, usize>,
    keys: HashSet<(usize, String)>,
}

impl Seen {
    fn task(&mut self, id: &str) -> usize {
        *self.by_id.entry(id.to_lowercase()).or_insert_with(|| {
            self.tasks.push(TaskOutline { id: id.into(), keys: Vec::new(), wants_working: false });
            self.tasks.len() - 1
        })
    }

    fn entry(&mut self, name: &str, current: Option<usize>) {
        let (id, name) = name.rsplit_once('.').unwrap_or(("", name));
        let Some(key) = built_in_key(name).filter(|key| !key.is_mark()) else { return };
        let task = current.filter(|_| id.is_empty()).unwrap_or_else(|| self.task(id));
        if self.keys.insert((task, key.name.to_string())) {
            self.tasks[task].keys.push(key);
        }
    }
}
