//! The outline as the last line of a template, so that `check` reads a file as `grade` will.
//! Grading takes its keys from the sheet, and only notes where this line stands.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Outline, TaskOutline};
use crate::base::diagnostic::printable;
use crate::base::message::Language;
use crate::engine::kinds::key_named;
use crate::engine::math::Name;
use crate::engine::sorts::{Choice, Names, Sort};
use crate::engine::working::{Key, Repetition};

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
    /// Only a key that its name does not tell of has it.
    #[serde(skip_serializing_if = "is_default")]
    title: Option<String>,
    /// With neither these nor choices nor a sort, the answer is yes or no.
    #[serde(skip_serializing_if = "is_default")]
    numbers: usize,
    #[serde(skip_serializing_if = "is_default")]
    choices: Vec<Name>,
    /// Only where the two fields above cannot say it.
    #[serde(skip_serializing_if = "is_default")]
    sort: Option<Sort>,
    #[serde(skip_serializing_if = "is_default")]
    radians: bool,
    #[serde(skip_serializing_if = "is_default")]
    unit: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    working: bool,
}

impl KeyForm {
    fn of(sort: &Sort) -> Self {
        let numbers = (1..=3).find(|&size| Sort::of_numbers(size).as_ref() == Some(sort));
        let choices = sort.names().map(|names| names.all().to_vec()).unwrap_or_default();
        let short = Self { numbers: numbers.unwrap_or(0), choices, ..Self::default() };
        match short.sort().as_ref() == Some(sort) {
            true => short,
            false => Self { sort: Some(sort.clone()), ..Self::default() },
        }
    }

    fn sort(&self) -> Option<Sort> {
        match self.numbers {
            _ if self.sort.is_some() => self.sort.clone(),
            0 if self.choices.is_empty() => Some(Sort::YES_OR_NO),
            0 => Some(Choice::Own(Names::of_choices(self.choices.clone())).into()),
            numbers => Sort::of_numbers(numbers),
        }
    }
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
            let by_name = key_named(&key.name).filter(|_| !key.is_own);
            let has_title = by_name.is_none();
            let untold =
                key.sort().filter(|_| by_name.is_none_or(|told| told.response != key.response));
            let mut form = untold.map(KeyForm::of).unwrap_or_default();
            if has_title {
                form.title = Some(key.title.worded(language));
                form.unit = key.unit.as_deref().map(String::from);
                (form.working, form.radians) = (key.is_working(), key.in_radians);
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
        let Some(title) = &form.title else { return Some(key_named(name)?.of_sort(form.sort()?)) };
        let mut key = Key::own(stem, title, form.sort()?).weighing(i64::from(!form.working));
        key.in_radians = form.radians;
        key.unit = form.unit.as_deref().map(Into::into);
        Some(match round {
            Some(round) => key.per(Repetition::Step).numbered(round),
            None => key,
        })
    }
}
