//! One set of givens, worked out, with the keys that are asked for and their points.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, OnceLock};

use super::common::is_common;
use crate::base::diagnostic::{Diagnostic, Span, excerpt};
use crate::base::message::{Message, message};
use crate::base::names::suggestion;
use crate::base::toml_tree::{Field, Node, Toml};
use crate::engine::kinds::{Givens, Kind, RECIPE_FIELDS, read};
use crate::engine::math::{Number, Value};
use crate::engine::working::{Diagnosis, Key, MistakenWorking, Outcome, Step, Tolerance, Working};

pub struct Printing {
    pub givens: Arc<dyn Givens>,
    pub working: LazyLock<Working, Box<dyn FnOnce() -> Working + Send>>,
    /// In the order of the task as printed.
    pub asked: Vec<Asked>,
    /// For each step, its place in `asked`.
    pub asked_at: Vec<Option<usize>>,
    mistakes: OnceLock<Vec<Mistake>>,
}

/// A clone leaves the working and the mistakes behind, and works them out if it needs them.
impl Clone for Printing {
    fn clone(&self) -> Self {
        let givens = Arc::clone(&self.givens);
        Self {
            givens: Arc::clone(&givens),
            working: LazyLock::new(Box::new(move || givens.work(None))),
            asked: self.asked.clone(),
            asked_at: self.asked_at.clone(),
            mistakes: OnceLock::new(),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Asked {
    pub key: Key,
    pub step: usize,
    pub points: Number,
    /// Why we cannot vouch for its right answer. A teacher then marks it.
    pub doubt: Option<Arc<Diagnostic>>,
}

/// What one misconception gives for each asked key.
pub struct Mistake {
    pub diagnosis: Diagnosis,
    about: Vec<String>,
    pub outcomes: Vec<Outcome>,
}

impl Mistake {
    pub fn concerns(&self, key: &Key) -> bool {
        self.about.is_empty() || self.about.iter().any(|start| key.name.starts_with(start))
    }
}

/// The fields that choose and weigh a task's keys.
pub(super) struct Asking<'a> {
    pub ask: Option<Field<'a>>,
    pub weights: Option<Field<'a>>,
    pub task: Field<'a>,
    /// Such as "task T1".
    pub task_name: Message,
    pub tolerance: Tolerance,
}

impl Printing {
    pub(super) fn new(
        givens: Box<dyn Givens>,
        asking: &Asking<'_>,
        points: Number,
    ) -> Option<Self> {
        let working = givens.work(None);
        let mut asked = asking.weighed_keys(&working)?;
        for asked in &mut asked {
            asked.doubt = working.steps[asked.step].doubt_about(&asked.key, &asking.tolerance);
        }
        let total: Number = asked.iter().map(|asked| asked.points).sum();
        if total == Number::ZERO {
            let field = asking.weights.or(asking.ask).unwrap_or(asking.task);
            return field.refuse(message!("no_weight"), message!("no_weight_fix"));
        }
        for asked in &mut asked {
            asked.points = points * asked.points / total;
        }
        Some(Self::asking_for(givens.into(), working, asked))
    }

    fn asking_for(givens: Arc<dyn Givens>, working: Working, asked: Vec<Asked>) -> Self {
        let mut asked_at = vec![None; working.steps.len()];
        for (at, asked) in asked.iter().enumerate() {
            asked_at[asked.step] = Some(at);
        }
        Self {
            givens,
            working: LazyLock::new(Box::new(|| working)),
            asked,
            asked_at,
            mistakes: OnceLock::new(),
        }
    }

    /// The version that one entry of `also_accept` describes.
    pub(super) fn mended(
        &self,
        kind: &Kind,
        changes: Field<'_>,
        task: &Node,
        asking: &Asking<'_>,
        points: Number,
    ) -> Option<Self> {
        if let Some(entry) = changes.node.entries().iter().find(|entry| is_common(&entry.key)) {
            let problem = Diagnostic::error(message!("also_accept_no_given", field = &entry.key));
            changes.problems.report(problem.at(entry.key_span.clone()).hint(message!("remove_it")));
            return None;
        }
        let node = task
            .filtered(|key| {
                !is_common(key) || ["text", "ask"].contains(&key) || RECIPE_FIELDS.contains(&key)
            })
            .merged(changes.node);
        let givens = Field { name: changes.name, node: &node, problems: changes.problems }.table(
            |fields| {
                fields.optional("text");
                fields.optional("ask");
                (kind.read)(fields)
            },
        )?;
        let other = Self::new(givens, asking, points)?;
        let by_name: HashMap<_, _> =
            other.asked.iter().map(|asked| (&asked.key.name, asked)).collect();
        let twin = |own: &Asked| {
            by_name
                .get(&own.key.name)
                .filter(|twin| twin.key.response == own.key.response)
                .map(|&twin| twin.clone())
        };
        match self.asked.iter().map(twin).collect::<Option<Vec<_>>>() {
            Some(asked) if asked.len() == other.asked.len() => {
                Some(Self::asking_for(other.givens, other.working.clone(), asked))
            }
            _ => changes
                .refuse(message!("also_accept_other_keys"), message!("also_accept_other_keys_fix")),
        }
    }

    pub fn step(&self, asked: &Asked) -> &Step {
        &self.working.steps[asked.step]
    }

    /// Each misconception that applies, worked when it is first needed.
    pub fn mistakes(&self) -> &[Mistake] {
        self.mistakes.get_or_init(|| {
            let mistake = |MistakenWorking { diagnosis, about, working }| {
                let by_name: HashMap<_, _> =
                    working.keyed().map(|(_, key, step)| (&key.name, step)).collect();
                let outcome = |asked: &Asked| {
                    by_name
                        .get(&asked.key.name)
                        .map_or(Value::Undefined.into(), |step| step.outcome())
                };
                Mistake { diagnosis, about, outcomes: self.asked.iter().map(outcome).collect() }
            };
            self.givens.mistakes().into_iter().map(mistake).collect()
        })
    }
}

impl Asking<'_> {
    /// The asked keys, with their weights in place of points.
    fn weighed_keys(&self, working: &Working) -> Option<Vec<Asked>> {
        // `position` names position_1, position_2 and so on.
        let mut named: HashMap<&str, Vec<usize>> = HashMap::new();
        for (step, key, _) in working.keyed() {
            for name in [&*key.name, key.stem()] {
                named.entry(name).or_default().push(step);
            }
        }
        let steps_named = |name: &str, span: Span| {
            named.get(name).or_else(|| {
                let problem = Diagnostic::error(message!(
                    "task_has_no_key",
                    task = &self.task_name,
                    key = excerpt(name)
                ));
                let keys = working.keyed().map(|(_, key, _)| &*key.name);
                self.task.problems.report(problem.at(span).hint(suggestion(name, keys)));
                None
            })
        };
        let chosen = self
            .ask
            .map(|list| read::limited_list(list, |item| steps_named(item.text()?, item.span())));

        let mut weights: Vec<Option<Number>> = vec![None; working.steps.len()];
        let mut sound = true;
        if let Some(table) = self.weights {
            if !matches!(table.node.item, Toml::Table(_)) {
                return table.expected(message!("type_table"), "{ distance = 1 }");
            }
            // A single key's weight wins over its stem's, which is shorter.
            let mut entries: Vec<_> =
                table.node.entries().iter().take(2 * read::MOST + 2).collect();
            entries.sort_by_key(|entry| entry.key.len());
            for entry in entries {
                let weight = read::not_negative(Field {
                    name: &entry.key,
                    node: &entry.value,
                    problems: table.problems,
                });
                let steps = steps_named(&entry.key, entry.key_span.clone());
                sound &= weight.is_some() && steps.is_some();
                for &step in steps.into_iter().flatten() {
                    weights[step] = weight;
                }
            }
        }

        let mut is_asked = vec![chosen.is_none(); working.steps.len()];
        for &step in chosen.unwrap_or(Some(Vec::new()))?.into_iter().flatten() {
            is_asked[step] = true;
        }
        let asked = working.keyed().filter(|&(step, _, _)| is_asked[step]);
        sound.then(|| {
            asked
                .map(|(step, key, _)| Asked {
                    key: key.clone(),
                    step,
                    points: weights[step].unwrap_or(key.weight),
                    doubt: None,
                })
                .collect()
        })
    }
}
