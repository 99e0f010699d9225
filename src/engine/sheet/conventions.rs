//! The conventions that marks depend on, as the worksheet and the template state them.

use super::{Rules, Sheet, Task};
use crate::engine::math::Number;

impl Sheet {
    /// Those that hold for the whole sheet.
    pub fn conventions(&self) -> Vec<String> {
        let Some(rules) = self.common_rules() else { return Vec::new() };
        vec![
            "The x axis points right and the y axis up. Headings are in degrees, counter-clockwise from +x.".into(),
            tolerance(rules),
            follow_through(rules),
        ]
    }

    /// Those of one task that go beyond the sheet's.
    pub fn conventions_of(&self, task: &Task) -> Vec<String> {
        let mut stated = task.main().givens.conventions();
        if let Some(common) = self.common_rules().filter(|_| task.is_computed()) {
            let own = [tolerance, follow_through]
                .into_iter()
                .filter(|rule| rule(&task.rules) != rule(common));
            stated.extend(own.map(|rule| format!("In this task only: {}", rule(&task.rules))));
        }
        if task.wants_working() {
            let has_keys = task.main().asked.iter().any(|asked| asked.key.is_working());
            let how = if has_keys { "fill in a step marked as working, or write" } else { "write" };
            stated.push(format!(
                "Show your calculations: {how} an answer as a calculation. Bare results earn {} of their points.",
                percent(task.rules.without_working)
            ));
        }
        stated
    }

    /// The rules of the first task that has any steps to compute.
    fn common_rules(&self) -> Option<&Rules> {
        self.tasks.iter().find(|task| task.is_computed()).map(|task| &task.rules)
    }
}

fn percent(share: Number) -> String {
    format!("{}%", (share * 100.into()).decimal(4))
}

fn tolerance(rules: &Rules) -> String {
    let (absolute, relative) =
        (rules.tolerance.absolute.decimal(12), percent(rules.tolerance.relative));
    match (rules.tolerance.absolute == Number::ZERO, rules.tolerance.relative == Number::ZERO) {
        (true, true) => "Answers must be exact: use fractions and roots.".into(),
        (false, true) => format!("Each component of an answer may be off by {absolute}."),
        (true, false) => format!(
            "Each component of an answer may be off by {relative} of the value's length. Positions must be exact."
        ),
        (false, false) => format!(
            "Each component of an answer may be off by {absolute} plus {relative} of the value's length (positions: by {absolute})."
        ),
    }
}

fn follow_through(rules: &Rules) -> String {
    format!(
        "A step that follows correctly from an earlier slip earns {} of its points.",
        percent(rules.follow_through)
    )
}
