//! The tasks and keys that an answer file should have. It holds no answers, so no reading can
//! depend on one.

mod comment;

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use crate::base::message::{Language, message};
use crate::base::names::fold;
use crate::engine::kinds::{all_keys, key_named};
use crate::engine::sheet::{HEADER_FIELDS, Sheet};
use crate::engine::working::{Key, Response};

#[derive(Debug, Default)]
pub struct Outline {
    pub sheet: Option<String>,
    pub language: Language,
    pub tasks: Vec<TaskOutline>,
    /// Each task under every spelling of its id; `None` where two tasks share the spelling.
    ids: HashMap<(usize, String), Option<usize>>,
    by_name: Index,
    /// By other spellings of their names, and then by their labels. Most files need neither.
    by_likeness: OnceLock<[Index; 2]>,
}

#[derive(Debug)]
pub struct TaskOutline {
    pub id: String,
    pub keys: Vec<Key>,
    /// Whether it loses points if no working is shown.
    pub wants_working: bool,
}

/// One key of one task.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot {
    pub task: usize,
    pub at: usize,
}

/// Each list is in the order of the tasks.
type Index = fnv::FnvHashMap<String, Vec<Slot>>;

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

/// The field above the tasks that a name stands for.
pub fn header_field(name: &str) -> Option<&'static str> {
    const MEMBERS: [&str; 4] = ["member", "team members", "team_members", "mitglieder"];
    if MEMBERS.iter().any(|word| name.eq_ignore_ascii_case(word)) {
        return Some("members");
    }
    HEADER_FIELDS.into_iter().find(|field| name.eq_ignore_ascii_case(field))
}

/// "kinematic seek" is seek_kinematic.
fn reversed(name: &str) -> String {
    fold(&words(name).into_iter().rev().collect::<String>())
}

/// What worksheets call a key, in every language.
fn labels(key: &Key) -> impl Iterator<Item = String> {
    let forms = [key.label(), message!("template_working", label = key.label())];
    Language::all().flat_map(move |language| forms.clone().map(|form| fold(&form.worded(language))))
}

/// The key of any built-in kind that a name or a label stands for.
pub fn built_in_key(name: &str) -> Option<Key> {
    static BY_LABEL: LazyLock<HashMap<String, Option<&Key>>> = LazyLock::new(|| {
        let mut by_label: HashMap<String, Option<&Key>> = HashMap::new();
        for key in all_keys().filter(|key| key.row.is_none()) {
            for label in labels(key) {
                by_label.entry(label).or_insert(Some(key)).take_if(|other| other.name != key.name);
            }
        }
        by_label
    });
    key_named(name)
        .or_else(|| key_named(&reversed(name)))
        .or_else(|| BY_LABEL.get(&fold(name))?.cloned())
}

impl Outline {
    pub fn of(sheet: &Sheet) -> Self {
        let (id, language) = (sheet.id.clone(), sheet.language);
        let mut outline = Self { sheet: Some(id), language, ..Self::default() };
        for task in &sheet.tasks {
            let keys = task.main().asked.iter().map(|asked| asked.key.clone());
            let keys = keys.filter(|key| !key.is_mark()).collect();
            outline.add(TaskOutline {
                id: task.id.clone(),
                keys,
                wants_working: task.wants_working(),
            });
        }
        outline
    }

    pub(super) fn add(&mut self, outlined: TaskOutline) {
        let (id, task) = (&outlined.id, self.tasks.len());
        // "Aufgabe 2" is I2, if no other task has that number.
        let numbers: Vec<String> =
            words(id).into_iter().skip_while(|word| !word.starts_with(char::is_numeric)).collect();
        let spellings = SPELLINGS.iter().map(|spell| spell(id)).chain([numbers.join(" ")]);
        for spelling in spellings.enumerate() {
            self.ids.entry(spelling).and_modify(|shared| *shared = None).or_insert(Some(task));
        }
        for (at, key) in outlined.keys.iter().enumerate() {
            self.by_name.entry(key.name.to_string()).or_default().push(Slot { task, at });
        }
        self.tasks.push(outlined);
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

    pub fn key(&self, slot: Slot) -> &Key {
        &self.tasks[slot.task].keys[slot.at]
    }

    /// The keys that a name stands for, in all tasks.
    pub fn slots(&self, name: &str) -> &[Slot] {
        self.fitting(name).next().unwrap_or_default()
    }

    pub fn has_key(&self, name: &str) -> bool {
        self.by_name.contains_key(name)
    }

    pub fn exact_slot(&self, task: usize, name: &str) -> Option<Slot> {
        let slots = self.by_name.get(name)?;
        slots.binary_search_by_key(&task, |slot| slot.task).ok().map(|at| slots[at])
    }

    /// The key of this task that a name stands for, if only one fits.
    pub fn slot(&self, task: usize, name: &str) -> Option<Slot> {
        for slots in self.fitting(name) {
            let onwards = &slots[slots.partition_point(|slot| slot.task < task)..];
            match onwards[..onwards.partition_point(|slot| slot.task == task)] {
                [] => {}
                [only] => return Some(only),
                _ => return None,
            }
        }
        None
    }

    /// The key of this task with this name, in whatever case. A calculation knows no looser names.
    pub fn cited(&self, task: usize, name: &str) -> Option<Slot> {
        self.slot(task, name).filter(|&slot| self.key(slot).name.eq_ignore_ascii_case(name))
    }

    /// The keys that fit a name, from the closest fit to the loosest.
    fn fitting<'a>(&'a self, name: &str) -> impl Iterator<Item = &'a [Slot]> {
        let found = move |level| match level {
            0 => self.by_name.get(name),
            _ => self.by_likeness.get_or_init(|| self.likenesses())[level - 1].get(&fold(name)),
        };
        (0..3).filter_map(found).map(Vec::as_slice)
    }

    fn likenesses(&self) -> [Index; 2] {
        let [mut by_spelling, mut by_label] = [Index::default(), Index::default()];
        let enter = |index: &mut Index, text: String, slot: Slot| {
            if !text.is_empty() && index.get(&text).and_then(|slots| slots.last()) != Some(&slot) {
                index.entry(text).or_default().push(slot);
            }
        };
        for (task, outlined) in self.tasks.iter().enumerate() {
            for (at, key) in outlined.keys.iter().enumerate() {
                enter(&mut by_spelling, fold(&key.name), Slot { task, at });
                for text in labels(key).chain([reversed(&key.name)]) {
                    enter(&mut by_label, text, Slot { task, at });
                }
            }
        }
        [by_spelling, by_label]
    }
}

/// An outline, as it is seen from under one header.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub outline: &'a Outline,
    pub task: Option<usize>,
}

/// As much of a key's sort as it takes to find where its value ends.
#[derive(Clone, Copy, PartialEq)]
pub enum Takes {
    Numbers,
    Prose,
    Other,
}

impl Takes {
    pub fn of(key: &Key) -> Self {
        match &key.response {
            Response::Value(sort) if sort.holds_numbers() && sort.names().is_none() => {
                Self::Numbers
            }
            Response::Value(_) | Response::Mark => Self::Other,
            Response::Prose => Self::Prose,
        }
    }
}

impl Scope<'_> {
    /// What the task's own key of this name takes, or else another task's. An empty outline knows
    /// the keys of the built-in kinds.
    pub fn key(self, name: &str) -> Option<Takes> {
        if self.outline.tasks.is_empty() {
            return built_in_key(name).as_ref().map(Takes::of);
        }
        let own = self.task.and_then(|task| self.outline.slot(task, name));
        let slot = own.or_else(|| self.outline.slots(name).first().copied())?;
        Some(Takes::of(self.outline.key(slot)))
    }
}
