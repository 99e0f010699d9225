//! The tasks and keys that an answer file should have. It holds no answers, so no reading can
//! depend on one.

use std::collections::HashMap;

use super::header::is_header_field;
use super::quotes::quoted_parts;
use super::scan::{Statement, scan};
use crate::base::diagnostic::File;
use crate::base::names::fold;
use crate::engine::kinds::key_named;
use crate::engine::sheet::Sheet;
use crate::engine::working::{Key, Shape};

#[derive(Debug, Default)]
pub struct Outline {
    pub sheet: Option<String>,
    pub tasks: Vec<TaskOutline>,
    /// Each key by its exact name, with the tasks that ask for it and its place in each.
    keys: HashMap<String, (Key, Vec<(usize, usize)>)>,
    /// Each task under every spelling of its id; `None` where two tasks share the spelling.
    ids: HashMap<(usize, String), Option<usize>>,
}

#[derive(Debug)]
pub struct TaskOutline {
    pub id: String,
    pub keys: Vec<Key>,
}

/// In bytes; no task id is longer.
pub const LONGEST_NAME: usize = 400;

/// From the strictest to the loosest: T13.1 is also t13.1, T 13-1, T131 and Aufgabe 13.1.
const SPELLINGS: [fn(&str) -> String; 5] = [
    str::to_owned,
    str::to_lowercase,
    |id| words(id).join(" "),
    fold,
    |id| {
        let is_label = |word: &String| {
            matches!(&**word, "t" | "task" | "aufgabe" | "exercise" | "question" | "teil")
        };
        words(id).into_iter().skip_while(is_label).collect::<Vec<_>>().join(" ")
    },
];

/// Runs of letters and runs of digits, in lower case.
fn words(id: &str) -> Vec<String> {
    let chars: Vec<char> = id.to_lowercase().chars().collect();
    let runs = chars.chunk_by(|a, b| {
        a.is_alphabetic() == b.is_alphabetic() && a.is_numeric() == b.is_numeric()
    });
    runs.filter(|run| run[0].is_alphanumeric()).map(String::from_iter).collect()
}

impl Outline {
    pub fn of(sheet: &Sheet) -> Self {
        let mut outline = Self { sheet: Some(sheet.id.clone()), ..Self::default() };
        for task in &sheet.tasks {
            let at = outline.add_task(&task.id);
            let typed = task.main().asked.iter().filter(|asked| asked.key.shape != Shape::Mark);
            typed.for_each(|asked| outline.add_key(at, asked.key.clone()));
        }
        outline
    }

    /// What a template, or any answer file, shows of its sheet.
    pub fn seen_in(file: &File) -> Self {
        let mut outline = Self::default();
        let mut current = None;
        for statement in scan(&file.text, &Self::default()) {
            match statement {
                Statement::Header { name, .. } => {
                    let is_part =
                        name.rsplit_once('.').is_some_and(|(_, last)| key_named(last).is_some());
                    current = (!is_part).then(|| outline.ensure_task(&name));
                }
                Statement::Entry(entry) if is_header_field(&entry.key) == Some("sheet") => {
                    outline.sheet = Some(entry.text)
                }
                Statement::Entry(entry) => {
                    let (task, name) = entry
                        .key
                        .rsplit_once('.')
                        .map_or((None, &*entry.key), |(task, name)| (Some(task), name));
                    let Some(mut key) = outline.key(name).filter(|key| key.shape != Shape::Mark)
                    else {
                        continue;
                    };
                    if let Shape::State(states) = &mut key.shape {
                        let above = file.text[..entry.key_span.start]
                            .trim_end()
                            .rsplit('\n')
                            .next()
                            .unwrap_or("");
                        *states =
                            if above.starts_with('#') { quoted_parts(above) } else { Vec::new() };
                    }
                    let at = task
                        .map(|id| outline.ensure_task(id))
                        .or(current)
                        .unwrap_or_else(|| outline.ensure_task(""));
                    if outline.place(at, &key.name).is_none() {
                        outline.add_key(at, key);
                    }
                }
                _ => {}
            }
        }
        outline
    }

    fn ensure_task(&mut self, id: &str) -> usize {
        self.ids
            .get(&(1, id.to_lowercase()))
            .copied()
            .flatten()
            .unwrap_or_else(|| self.add_task(id))
    }

    fn add_task(&mut self, id: &str) -> usize {
        let at = self.tasks.len();
        self.tasks.push(TaskOutline { id: id.into(), keys: Vec::new() });
        for (level, spell) in SPELLINGS.iter().enumerate() {
            self.ids.entry((level, spell(id))).and_modify(|task| *task = None).or_insert(Some(at));
        }
        // "Aufgabe 2" is I2, if no other task has that number.
        let numbers: Vec<String> =
            words(id).into_iter().skip_while(|word| !word.starts_with(char::is_numeric)).collect();
        self.ids
            .entry((SPELLINGS.len(), numbers.join(" ")))
            .and_modify(|task| *task = None)
            .or_insert(Some(at));
        at
    }

    fn add_key(&mut self, task: usize, key: Key) {
        let places = &mut self
            .keys
            .entry(key.name.to_string())
            .or_insert_with(|| (key.clone(), Vec::new()))
            .1;
        places.insert(
            places.partition_point(|place| place.0 < task),
            (task, self.tasks[task].keys.len()),
        );
        self.tasks[task].keys.push(key);
    }

    /// The task that a header names, if only one fits.
    pub fn task(&self, name: &str) -> Option<usize> {
        if name.len() > LONGEST_NAME || self.tasks.is_empty() {
            return None;
        }
        let found = |(level, spell): (usize, &fn(&str) -> String)| {
            let spelling = Some(spell(name)).filter(|spelling| !spelling.is_empty())?;
            self.ids.get(&(level, spelling))
        };
        *SPELLINGS.iter().chain(SPELLINGS.last()).enumerate().find_map(found)?
    }

    /// The key that a name stands for, in this sheet or any other.
    pub fn key(&self, name: &str) -> Option<Key> {
        if let Some((key, _)) = self.keys.get(name) {
            return Some(key.clone());
        }
        // "kinematic seek" is seek_kinematic.
        key_named(name).or_else(|| key_named(&words(name).into_iter().rev().collect::<String>()))
    }

    /// Each task that asks for this key, and the key's place in it.
    pub fn places(&self, key: &str) -> &[(usize, usize)] {
        self.keys.get(key).map_or(&[], |(_, places)| places)
    }

    pub fn place(&self, task: usize, key: &str) -> Option<usize> {
        let places = self.places(key);
        places.binary_search_by_key(&task, |place| place.0).ok().map(|at| places[at].1)
    }
}
