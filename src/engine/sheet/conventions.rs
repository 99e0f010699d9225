//! The conventions that marks depend on, as the worksheet and the template state them.

use super::Sheet;
use super::task::{Rules, Task};
use crate::base::message::{Message, message};
use crate::engine::document::Math;
use crate::engine::math::Number;

impl Sheet {
    /// Those that hold for the whole sheet.
    pub fn conventions(&self) -> Vec<Message> {
        let Some(rules) = self.common_rules() else { return Vec::new() };
        vec![message!("convention_axes"), tolerance(rules), follow_through(rules)]
    }

    /// Those of one task that go beyond the sheet's.
    pub fn conventions_of(&self, task: &Task) -> Vec<Message> {
        let mut stated = task.main().givens.conventions();
        if let Some(common) = self.common_rules().filter(|_| task.is_computed()) {
            for rule in [tolerance, follow_through] {
                if rule(&task.rules) != rule(common) {
                    stated.push(message!("convention_of_task", rule = rule(&task.rules)));
                }
            }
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

    /// The rules of the first task that has any steps to compute.
    fn common_rules(&self) -> Option<&Rules> {
        self.tasks.iter().find(|task| task.is_computed()).map(|task| &task.rules)
    }
}

fn percent(share: Number) -> Number {
    (share * 100.into()).rounded(4)
}

fn tolerance(rules: &Rules) -> Message {
    let absolute = Math::Number(rules.tolerance.absolute.decimal(12));
    let relative = percent(rules.tolerance.relative);
    match (rules.tolerance.absolute == Number::ZERO, rules.tolerance.relative == Number::ZERO) {
        (true, true) => message!("convention_exact"),
        (false, true) => message!("convention_absolute", absolute = absolute),
        (true, false) => message!("convention_relative", percent = relative),
        (false, false) => message!("convention_tolerance", absolute = absolute, percent = relative),
    }
}

fn follow_through(rules: &Rules) -> Message {
    message!("convention_follow_through", percent = percent(rules.follow_through))
}
