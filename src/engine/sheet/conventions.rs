//! The conventions that marks depend on, as the worksheet and the template state them.

use super::Sheet;
use super::printing::Asked;
use super::task::{Rules, Task};
use crate::base::message::{Message, message};
use crate::engine::document::Math;
use crate::engine::math::Number;
use crate::engine::working::{Key, Step, Tolerance};

impl Sheet {
    /// Those that hold for the whole sheet.
    pub fn conventions(&self) -> Vec<Message> {
        let Some(rules) = self.common_rules() else { return Vec::new() };
        let tasks: Vec<&Task> =
            self.tasks.iter().map(|it| &**it).filter(|it| has_numbers(it)).collect();
        let mut stated = Vec::new();
        let with_headings = || tasks.iter().map(|it| it.presentation).filter(|it| it.has_headings);
        if with_headings().any(|task| task.has_radians) {
            stated.push(message!("convention_axes_any_unit"));
        } else if with_headings().next().is_some() {
            stated.push(message!("convention_axes"));
        } else if tasks.iter().any(|task| is_in_the_plane(task)) {
            stated.push(message!("convention_axes_only"));
        }
        if self.states_tolerance() {
            stated.push(tolerance(rules.tolerance, tasks.iter().flat_map(|task| answers(task))));
        }
        if tasks.iter().any(|task| can_follow_through(task)) {
            stated.push(follow_through(rules));
        }
        stated
    }

    /// Those of one task that go beyond the sheet's.
    pub fn conventions_of(&self, task: &Task) -> Vec<Message> {
        let mut stated = task.main().givens.conventions();
        if let Some(common) = self.common_rules().filter(|_| has_numbers(task)) {
            if task.rules.tolerance != common.tolerance {
                let rule = tolerance(task.rules.tolerance, answers(task));
                stated.push(message!("convention_of_task", rule = rule));
            }
            if task.rules.follow_through != common.follow_through && can_follow_through(task) {
                stated.push(message!("convention_of_task", rule = follow_through(&task.rules)));
            }
        }
        for asked @ Asked { key, .. } in &task.main().asked {
            let rule = || tolerance(task.rules.tolerance.at(key), [task.main().step(asked)]);
            let own = key
                .tolerance
                .as_ref()
                .filter(|_| key.is_own || self.states_tolerance())
                .map(|_| message!("convention_of_key", title = &key.title, rule = rule()));
            stated.extend(own.filter(|own| !stated.contains(own)));
        }
        if task.wants_working() {
            let share = percent(task.rules.without_working);
            stated.push(if task.main().asked.iter().any(|asked| asked.key.is_working()) {
                message!("convention_show_steps", percent = share)
            } else {
                message!("convention_show_calculation", percent = share)
            });
        }
        stated
    }

    /// All that hold for one task, as if it stood alone.
    pub fn all_conventions_of(&self, task: &Task) -> Vec<Message> {
        let alone = Self { tasks: vec![task.clone().into()], ..self.clone() };
        [alone.conventions(), alone.conventions_of(task)].concat()
    }

    /// A search with whole costs has no use for it.
    fn states_tolerance(&self) -> bool {
        let heeds_it = |step: &Step| {
            let has_own = |key: &Key| !key.is_own && key.tolerance.is_some();
            step.formula().is_some()
                || step.key.as_ref().is_some_and(|key| key.holds_numbers() && !has_own(key))
        };
        self.tasks.iter().flat_map(|task| answers(task)).any(heeds_it)
    }

    /// The rules of the first task that has any numbers to find.
    fn common_rules(&self) -> Option<&Rules> {
        self.tasks.iter().find(|task| has_numbers(task)).map(|task| &task.rules)
    }
}

/// It speaks of components and of positions only if the `answers` have some.
fn tolerance<'a>(tolerance: Tolerance, answers: impl IntoIterator<Item = &'a Step>) -> Message {
    let (mut has_vectors, mut has_positions) = (false, false);
    for step in answers {
        has_vectors |= step.value.is_vector();
        has_positions |= step.key.as_ref().is_some_and(|key| key.is_position);
    }
    let absolute = Math::Number(tolerance.absolute.decimal(12));
    let percent = percent(tolerance.relative);
    match (tolerance.absolute == Number::ZERO, tolerance.relative == Number::ZERO) {
        (true, true) => message!("convention_exact"),
        (false, true) if has_vectors => message!("convention_absolute", absolute = absolute),
        (false, true) => message!("convention_absolute_number", absolute = absolute),
        (true, false) if has_positions => message!("convention_relative", percent = percent),
        (true, false) if has_vectors => message!("convention_relative_plain", percent = percent),
        (true, false) => message!("convention_relative_number", percent = percent),
        _ if has_positions => {
            message!("convention_tolerance", absolute = absolute, percent = percent)
        }
        _ if has_vectors => {
            message!("convention_tolerance_plain", absolute = absolute, percent = percent)
        }
        _ => message!("convention_tolerance_number", absolute = absolute, percent = percent),
    }
}

fn answers(task: &Task) -> impl Iterator<Item = &Step> {
    task.main().asked.iter().map(|asked| task.main().step(asked))
}

/// A teacher's own calculation may be about anything.
fn is_in_the_plane(task: &Task) -> bool {
    let steps = &task.main().working.steps;
    !task.kind.keys.is_empty() || steps.iter().any(|step| step.value.vector().is_some())
}

fn can_follow_through(task: &Task) -> bool {
    answers(task).any(|step| !step.inputs.is_empty() || step.latitude.examiner.is_some())
}

fn has_numbers(task: &Task) -> bool {
    task.is_computed() || task.main().asked.iter().any(|asked| asked.key.holds_numbers())
}

fn percent(share: Number) -> Number {
    (share * 100.into()).rounded(4)
}

fn follow_through(rules: &Rules) -> Message {
    message!("convention_follow_through", percent = percent(rules.follow_through))
}
