//! Ways in which a valid task marks badly.

use crate::base::diagnostic::Diagnostic;
use crate::base::names::listed;
use crate::engine::document::Math;
use crate::engine::math::{Evaluator, Number, Value, Vector};
use crate::engine::sheet::{Mistake, Task};
use crate::engine::working::Method;
use crate::marking::answers::Answer;
use crate::marking::grade::{Verdict, find_ideas, mark_task};

pub fn warnings(task: &Task) -> Vec<Diagnostic> {
    let of_numbers =
        weak_numbers(task).into_iter().map(|what| (what, "change the givens, or the tolerance"));
    let all = of_numbers.chain(weak_rules(task)).chain(missed_ideas(task));
    all.map(|(what, hint)| {
        Diagnostic::warning(format!("task {}: {what}", task.id)).at(task.span.clone()).hint(hint)
    })
    .collect()
}

/// The weaknesses that other givens could mend.
pub fn weak_numbers(task: &Task) -> Vec<String> {
    let printing = task.main();
    let mut unseen: Vec<&str> = printing
        .mistakes()
        .iter()
        .filter(|mistake| goes_unseen(task, mistake))
        .map(|mistake| mistake.misconception.id)
        .collect();
    unseen.dedup();
    let unseen = unseen.into_iter().map(|id| format!("the mistake `{id}` would be marked correct"));
    unseen
        .chain(decided_by_rounding(task))
        .chain(printing.givens.weaknesses(&printing.working, &task.rules.tolerance))
        .collect()
}

/// Whether a mistake concerns a key that has points, and loses none of them.
fn goes_unseen(task: &Task, mistake: &Mistake) -> bool {
    let marks = mark_task(task, mistake.values.iter().cloned().map(Answer::worked).collect());
    let scored = || marks.lines(task).filter(|line| line.asked.points > Number::ZERO);
    scored().any(|line| mistake.misconception.concerns(&line.asked.key))
        && scored().all(|line| line.marked.verdict == Verdict::Correct)
}

/// Works the task as students do who round as far as the tolerance allows, or one place less, and
/// either everything or only what they write down.
fn decided_by_rounding(task: &Task) -> Option<String> {
    let fewest = task.rules.tolerance.places()?;
    [(fewest, true), (fewest, false), (fewest + 1, true)].into_iter().find_map(|(places, everything)| {
        let (key, right, rounded) = first_changed_decision(task, places, everything)?;
        let text = |value: &Value| Math::result(value, places).to_string();
        Some(format!(
            "a value is so near its threshold that rounding to {places} decimals changes `{key}` from {} to {}",
            text(right), text(&rounded),
        ))
    })
}

/// A key that comes out as another choice or set, or as zero in place of an output (or the reverse).
fn first_changed_decision(
    task: &Task,
    places: u32,
    everything: bool,
) -> Option<(&str, &Value, Value)> {
    let printing = task.main();
    let is_zero = |value: &Value| value.vector() == Some(Vector::zeros());
    let mut values: Vec<Value> = Vec::new();
    for (step, asked) in printing.working.steps.iter().zip(&printing.asked_at) {
        let evaluator = Evaluator {
            step: &|input| values[input].clone(),
            places: everything.then_some(places),
        };
        let value =
            step.formula().map_or_else(|| step.value.clone(), |formula| evaluator.value(formula));
        if let Some(key) = asked.map(|at| &printing.asked[at].key) {
            let decides = !key.shape.is_numeric()
                || (!key.is_position && is_zero(&value) != is_zero(&step.value));
            if decides
                && value != step.value
                && !task.rules.tolerance.within(5, key, &step.value, &value)
            {
                return Some((&key.name, &step.value, value));
            }
        }
        values.push(if everything || asked.is_some() {
            value.map(|number| number.rounded(places))
        } else {
            value
        });
    }
    None
}

fn weak_rules(task: &Task) -> Option<(String, &'static str)> {
    let unscored = task
        .main()
        .asked
        .iter()
        .filter(|asked| asked.points == Number::ZERO)
        .map(|asked| format!("`{}`", asked.key.name));
    let unscored = listed(unscored, "or");
    (task.rules.follow_through == Number::ONE && task.points > Number::ZERO && task.is_computed() && !unscored.is_empty()).then(|| (
        format!("with a `follow_through` of 1, a slip in the unscored working ({unscored}) costs nothing"),
        "lower `follow_through`, or give the working some weight in `weights`",
    ))
}

fn missed_ideas(task: &Task) -> Vec<(String, &'static str)> {
    let mut missed = Vec::new();
    for asked in &task.main().asked {
        let step = task.main().step(asked);
        let (Method::Prose(ideas), Some(model)) = (&step.method, step.value.words()) else {
            continue;
        };
        for (idea, _) in
            ideas.iter().zip(find_ideas(ideas, model)).filter(|(_, found)| found.is_none())
        {
            let what = format!(
                "the model answer to `{}` misses its own idea \"{}\"",
                asked.key.name, idea.says
            );
            missed.push((
                what,
                "add a phrase that the model answer uses, or reword the model answer",
            ));
        }
    }
    missed
}
