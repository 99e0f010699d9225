//! Ways in which a valid task marks badly.

use crate::base::diagnostic::Diagnostic;
use crate::base::message::{Message, code, message, one_of};
use crate::engine::document::Math;
use crate::engine::math::{Evaluator, Number, Value, Vector, with_calculator};
use crate::engine::sheet::{Mistake, Task};
use crate::engine::working::{Method, Tolerance};
use crate::marking::answers::Answer;
use crate::marking::grade::{Verdict, find_ideas, mark_task};

pub fn warnings(task: &Task) -> Vec<Diagnostic> {
    let printing = task.main();
    let mut warnings = Vec::new();
    for weakness in weak_numbers(task) {
        warnings.push(Diagnostic::warning(weakness).hint(message!("change_givens")));
    }
    warnings.extend(printing.givens.warnings(&printing.working, &task.rules.tolerance));
    warnings.extend(free_slips(task));
    warnings.extend(missed_ideas(task));
    for warning in &mut warnings {
        warning.message = message!("weak_task", task = &task.id, weakness = &warning.message);
        warning.span = Some(task.span.clone());
    }
    warnings
}

/// The weaknesses that other givens could mend.
pub fn weak_numbers(task: &Task) -> Vec<Message> {
    let printing = task.main();
    let mut weaknesses = Vec::new();
    for mistake in printing.mistakes() {
        if goes_unseen(task, mistake) {
            weaknesses.push(message!("weakness_unseen", mistake = &*mistake.diagnosis.id));
        }
    }
    weaknesses.dedup();
    weaknesses.extend(decided_by_rounding(task));
    weaknesses.extend(printing.givens.weaknesses(&printing.working, &task.rules.tolerance));
    weaknesses
}

/// Whether a mistake concerns a key that has points, and loses none of them.
fn goes_unseen(task: &Task, mistake: &Mistake) -> bool {
    let answers = mistake.outcomes.iter().map(|outcome| Answer::worked(outcome.value.clone()));
    let marks = mark_task(task, answers.collect());
    let scored = || marks.lines(task).filter(|line| line.asked.points > Number::ZERO);
    scored().any(|line| mistake.concerns(&line.asked.key))
        && scored().all(|line| line.marked.verdict == Verdict::Correct)
}

/// Works the task as students do who round as far as the tolerance allows, or one place less, and
/// either everything or only what they write down.
fn decided_by_rounding(task: &Task) -> Option<Message> {
    let has_formula = task.main().working.steps.iter().any(|step| step.formula().is_some());
    let fewest = task.rules.tolerance.places().filter(|_| has_formula)?;
    for (places, everything) in [(fewest, true), (fewest, false), (fewest + 1, true)] {
        if let Some((key, right, rounded)) = first_changed_decision(task, places, everything) {
            let (from, to) = (Math::result(right, places), Math::result(&rounded, places));
            return Some(message!(
                "weakness_rounding",
                places = places,
                key = key,
                from = from,
                to = to
            ));
        }
    }
    None
}

/// A key that comes out as another choice or set, or as zero for an output (or the reverse).
fn first_changed_decision(
    task: &Task,
    places: u32,
    everything: bool,
) -> Option<(&str, &Value, Value)> {
    let printing = task.main();
    let is_zero = |value: &Value| value.vector() == Some(Vector::zeros());
    let mut values: Vec<Value> = Vec::new();
    for (step, asked) in printing.working.steps.iter().zip(&printing.asked_at) {
        let (earlier, calculator) = (|input: usize| values[input].clone(), with_calculator(places));
        let value =
            step.value_by(Evaluator::new(&earlier).rounding(everything.then_some(&calculator)));
        if let Some(key) = asked.map(|at| &printing.asked[at].key) {
            let decides = !key.holds_numbers()
                || (!key.is_position && is_zero(&value) != is_zero(&step.value));
            if decides
                && step
                    .latitude
                    .admitted(&step.value, step, &task.rules.tolerance, &value)
                    .is_none()
                && value != step.value
                && !task.rules.tolerance.within(Tolerance::ROUNDING, key, &step.value, &value)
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

fn free_slips(task: &Task) -> Option<Diagnostic> {
    let unscored = task.main().asked.iter().filter(|asked| asked.points == Number::ZERO);
    let unscored: Vec<String> = unscored.map(|asked| code(&asked.key.name)).collect();
    let costs_nothing = task.rules.follow_through == Number::ONE && task.points > Number::ZERO;
    if !costs_nothing || !task.is_computed() || unscored.is_empty() {
        return None;
    }
    let weakness = message!("weakness_free_slips", keys = one_of(unscored));
    Some(Diagnostic::warning(weakness).hint(message!("make_slips_count")))
}

fn missed_ideas(task: &Task) -> Vec<Diagnostic> {
    let mut missed = Vec::new();
    for asked in &task.main().asked {
        let step = task.main().step(asked);
        let (Method::Prose(ideas), Some(model)) = (&step.method, step.value.words()) else {
            continue;
        };
        for (idea, found) in ideas.iter().zip(find_ideas(ideas, model)) {
            if found.is_none() {
                let weakness =
                    message!("weakness_missed_idea", key = &*asked.key.name, idea = &idea.says);
                missed.push(Diagnostic::warning(weakness).hint(message!("add_model_phrase")));
            }
        }
    }
    missed
}
