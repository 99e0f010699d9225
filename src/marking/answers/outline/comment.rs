//! The outline as the last line of a template, so that `check` reads a file as `grade` will.
//! Grading never looks at this line.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Outline, TaskOutline};
use crate::base::diagnostic::printable;
use crate::base::message::Language;
use crate::engine::document::Filled;
use crate::engine::kinds::key_named;
use crate::engine::working::{Key, Row, Shape};

const START: &str = "# outline: ";

#[derive(Serialize, Deserialize)]
struct StoredOutline {
    sheet: Option<String>,
    language: String,
    tasks: Vec<StoredTask>,
}

#[derive(Serialize, Deserialize)]
struct StoredTask {
    id: String,
    /// Their names, parted by spaces.
    keys: String,
    #[serde(default, skip_serializing_if = "is_default")]
    wants_working: bool,
    /// What a name does not tell of its key. One that repeats stands here without its number.
    #[serde(default, skip_serializing_if = "is_default")]
    forms: BTreeMap<String, KeyForm>,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct KeyForm {
    /// Only a teacher's own key has it.
    #[serde(skip_serializing_if = "is_default")]
    title: Option<String>,
    /// With neither these nor choices, the answer is yes or no.
    #[serde(skip_serializing_if = "is_default")]
    numbers: usize,
    #[serde(skip_serializing_if = "is_default")]
    choices: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    unit: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    working: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Outline {
    pub(in crate::marking::answers) fn is_comment(line: &str) -> bool {
        line.starts_with(START)
    }

    /// One line of TOML comment.
    pub fn comment(&self) -> String {
        let stored = StoredOutline {
            sheet: self.sheet.clone(),
            language: self.language.tag().into(),
            tasks: self.tasks.iter().map(|task| StoredTask::of(task, self.language)).collect(),
        };
        printable(&format!("{START}{}", serde_json::to_string(&stored).unwrap_or_default()))
    }

    pub(in crate::marking::answers) fn from_comment(file: &str) -> Option<Self> {
        let json = file.lines().rev().find_map(|line| line.trim_start().strip_prefix(START))?;
        let stored: StoredOutline = serde_json::from_str(json).ok()?;
        let language = Language::named(&stored.language).unwrap_or_default();
        let mut outline = Self { sheet: stored.sheet, language, ..Self::default() };
        for task in stored.tasks {
            let keys =
                task.keys.split_whitespace().map(|name| task.key(name)).collect::<Option<_>>()?;
            outline.add(TaskOutline { id: task.id, keys, wants_working: task.wants_working });
        }
        Some(outline)
    }
}

impl StoredTask {
    fn of(task: &TaskOutline, language: Language) -> Self {
        let mut forms = BTreeMap::new();
        for key in &task.keys {
            let mut form = KeyForm::default();
            if let Shape::State(names) = &key.shape {
                form.choices.clone_from(names);
            }
            if Filled::is_teachers(&key.title) {
                form.title = Some(key.title.worded(language));
                form.numbers = key.shape.dimensions();
                form.unit = key.unit.as_deref().map(String::from);
                form.working = key.is_working();
            }
            if !is_default(&form) {
                forms.insert(key.stem().to_owned(), form);
            }
        }
        let names: Vec<&str> = task.keys.iter().map(|key| &*key.name).collect();
        Self {
            id: task.id.clone(),
            keys: names.join(" "),
            wants_working: task.wants_working,
            forms,
        }
    }

    fn key(&self, name: &str) -> Option<Key> {
        let (stem, round) = match name.rsplit_once('_') {
            Some((stem, digits)) if !self.forms.contains_key(name) => (stem, digits.parse().ok()),
            _ => (name, None),
        };
        let Some(form) = self.forms.get(stem).filter(|_| stem == name || round.is_some()) else {
            return key_named(name);
        };
        let shape = match form.numbers {
            0 if form.choices.is_empty() => Shape::YES_OR_NO,
            0 => Shape::State(form.choices.clone()),
            numbers => Shape::of_dimensions(numbers)?,
        };
        let Some(title) = &form.title else { return Some(Key { shape, ..key_named(name)? }) };
        let mut key = Key::own(stem, title, shape).weighing(i64::from(!form.working));
        key.unit = form.unit.as_deref().map(Into::into);
        Some(match round {
            Some(round) => key.per(Row::Step).numbered(round),
            None => key,
        })
    }
}
