//! What a teacher may want to know about a class with variants. None of it costs a point.

use std::collections::HashMap;

use crate::base::names::listed;
use crate::engine::sheet::Variants;
use crate::marking::grade::{Line, Review, Submission, Verdict};

pub fn note_facts(submissions: &mut [Submission], variants: &Variants) {
    let code =
        |submission: &Submission| submission.sheet.variant.as_ref().map(|label| label.code.clone());
    let mut users: HashMap<String, Vec<String>> = HashMap::new();
    for submission in submissions.iter() {
        code(submission)
            .into_iter()
            .for_each(|code| users.entry(code).or_default().push(submission.id.clone()));
    }
    for submission in submissions {
        let Some(code) = code(submission) else { continue };
        let others = listed(users[&code].iter().filter(|&id| *id != submission.id), "and");
        let shared =
            (!others.is_empty()).then(|| format!("the variant `{code}` is also used by {others}"));
        let borrowed: Vec<String> = (0..submission.tasks.len())
            .filter_map(|task| fits_another(submission, task, variants, &code))
            .collect();
        submission.facts.extend(shared.into_iter().chain(borrowed).map(Into::into));
    }
}

/// Names the teams for whose numbers the most of a task's wrong numbers are right, if that is at
/// least half of them. A choice is left out, as a wrong one is always right for someone.
fn fits_another(
    submission: &Submission,
    at: usize,
    variants: &Variants,
    own_code: &str,
) -> Option<String> {
    let task = submission.sheet.tasks.get(at).filter(|task| task.vary)?;
    let is_wrong = |line: &Line<'_>| {
        line.asked.key.shape.is_numeric()
            && matches!(
                line.marked.verdict,
                Verdict::Wrong | Verdict::FollowThrough | Verdict::NeedsReview(Review::Unanchored)
            )
    };
    let wrong: Vec<Line<'_>> = submission.tasks[at].lines(task).filter(is_wrong).collect();
    let (mut keys, mut teams) = (Vec::new(), Vec::new());
    for variant in
        variants.all.iter().filter(|variant| variant.label.code != own_code && !wrong.is_empty())
    {
        let theirs = variant.sheet.tasks[at].main();
        let fits = |line: &&Line<'_>| {
            let step = theirs.step(&theirs.asked[line.at]);
            line.marked
                .answer
                .value()
                .is_some_and(|value| task.rules.tolerance.accepts(step, &step.value, value))
        };
        let fitting: Vec<&Line<'_>> = wrong.iter().filter(fits).collect();
        if fitting.len() * 2 < wrong.len() || fitting.iter().all(|line| line.asked.key.is_working())
        {
            continue;
        } else if fitting.len() > keys.len() {
            (keys, teams) = (
                fitting.iter().map(|line| format!("`{}`", line.asked.key.name)).collect(),
                Vec::new(),
            );
        }
        teams.extend((fitting.len() == keys.len()).then_some(variant.label.id.as_str()));
    }
    (!teams.is_empty()).then(|| {
        format!(
            "in task {}, {} would be right for the numbers of {}",
            task.id,
            listed(&keys, "and"),
            listed(&teams, "and")
        )
    })
}
