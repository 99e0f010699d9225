//! The conventions that marks depend on, as the worksheet and the template state them.

use super::Sheet;
use super::printing::Asked;
use super::task::{Rules, Task};
use crate::base::message::{Message, message};
use crate::engine::document::Math;
use crate::engine::math::Number;
use crate::engine::working::Tolerance;

impl Sheet {
    /// Those that hold for the whole sheet.
    pub fn conventions(&self) -> Vec<Message> {
        let Some(rules) = self.common_rules() else { return Vec::new() };
        let mut stated = vec![self.tolerance(rules.tolerance), follow_through(rules)];
        if self.tasks.iter().any(|task| is_geometric(task)) {
            stated.insert(0, message!("convention_axes"));
        }
        stated
    }

    /// Those of one task that go beyond the sheet's.
    pub fn conventions_of(&self, task: &Task) -> Vec<Message> {
        let mut stated = task.main().givens.conventions();
        if let Some(common) = self.common_rules().filter(|_| has_numbers(task)) {
            if task.rules.tolerance != common.tolerance {
                stated.push(message!(
                    "convention_of_task",
                    rule = self.tolerance(task.rules.tolerance)
                ));
            }
            if task.rules.follow_through != common.follow_through {
                stated.push(message!("convention_of_task", rule = follow_through(&task.rules)));
            }
        }
        for Asked { key, .. } in &task.main().asked {
            let rule = || self.tolerance(task.rules.tolerance.at(key));
            let own = key
                .tolerance
                .as_ref()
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

    fn tolerance(&self, tolerance: Tolerance) -> Message {
        let absolute = Math::Number(tolerance.absolute.decimal(12));
        let relative = percent(tolerance.relative);
        // Only the built-in kinds know which answers are positions.
        let has_built_in_kind =
            self.tasks.iter().any(|task| has_numbers(task) && !task.kind.keys.is_empty());
        match (tolerance.absolute == Number::ZERO, tolerance.relative == Number::ZERO) {
            (true, true) => message!("convention_exact"),
            (false, true) => message!("convention_absolute", absolute = absolute),
            (true, false) => message!("convention_relative", percent = relative),
            (false, false) if !has_built_in_kind => {
                message!("convention_tolerance_plain", absolute = absolute, percent = relative)
            }
            (false, false) => {
                message!("convention_tolerance", absolute = absolute, percent = relative)
            }
        }
    }

    /// The rules of the first task that has any numbers to find.
    fn common_rules(&self) -> Option<&Rules> {
        self.tasks.iter().find(|task| has_numbers(task)).map(|task| &task.rules)
    }
}

/// A teacher's own calculation may be about anything.
fn is_geometric(task: &Task) -> bool {
    let has_vectors = || {
        task.main().working.steps.iter().any(|step| {
            step.value.is_vector()
                || step.key.as_ref().is_some_and(|key| key.unit.as_deref() == Some("°"))
        })
    };
    has_numbers(task) && (!task.kind.keys.is_empty() || has_vectors())
}

fn has_numbers(task: &Task) -> bool {
    task.is_computed() || task.main().asked.iter().any(|asked| asked.key.shape.is_numeric())
}

fn percent(share: Number) -> Number {
    (share * 100.into()).rounded(4)
}

fn follow_through(rules: &Rules) -> Message {
    message!("convention_follow_through", percent = percent(rules.follow_through))
}
