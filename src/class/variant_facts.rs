//! What a teacher may want to know about a class with variants. None of it costs a point.

use std::collections::HashMap;

use crate::base::message::{Message, all_of, code, message};
use crate::engine::math::Value;
use crate::engine::sheet::Variants;
use crate::marking::grade::{Line, Review, Submission, Verdict};

/// A submission is compared with no more solutions of a task than this, which keeps the class linear.
const MOST_COMPARED: usize = 50;

pub fn note_facts(submissions: &mut [Submission], variants: &Variants) {
    let mut users: HashMap<String, Vec<String>> = HashMap::new();
    for submission in submissions.iter() {
        if let Some(label) = &submission.sheet.variant {
            users.entry(label.code.clone()).or_default().push(submission.id.clone());
        }
    }
    let tasks = submissions.first().map_or(0, |first| first.tasks.len());
    let solutions: Vec<Solutions<'_>> = (0..tasks).map(|at| Solutions::of(variants, at)).collect();
    for submission in submissions {
        let Some(label) = &submission.sheet.variant else { continue };
        let mut facts = Vec::new();
        if users[&label.code].len() > 1 {
            let others = all_of(users[&label.code].iter().filter(|&id| *id != submission.id));
            facts.push(message!("variant_shared", code = &label.code, others = others));
        }
        for ((task, marks), solutions) in submission.by_task().zip(&solutions) {
            let wrong: Vec<Line<'_>> = marks.lines(task).filter(is_wrong_number).collect();
            facts.extend(solutions.borrowed(&wrong));
        }
        submission.facts.extend(facts);
    }
}

/// A choice is left out, as a wrong one is always right for someone.
fn is_wrong_number(line: &Line<'_>) -> bool {
    let is_wrong = matches!(
        line.marked.verdict,
        Verdict::Wrong | Verdict::FollowThrough | Verdict::NeedsReview(Review::Unanchored)
    );
    is_wrong && line.asked.key.shape.is_numeric()
}

/// The different solutions that one task has among the variants.
#[derive(Default)]
struct Solutions<'a> {
    /// The value of each asked key, with the teams that have these.
    all: Vec<(Vec<Value>, Vec<&'a str>)>,
    /// Places in `all`, by a key's position and its value to one decimal.
    by_value: HashMap<(usize, Vec<i64>), Vec<usize>>,
}

impl<'a> Solutions<'a> {
    fn of(variants: &'a Variants, task: usize) -> Self {
        let mut solutions = Self::default();
        let mut places: HashMap<Vec<Vec<i64>>, usize> = HashMap::new();
        for variant in variants.all.iter().filter(|variant| variant.sheet.tasks[task].vary) {
            let printing = variant.sheet.tasks[task].main().clone();
            let values: Vec<Value> =
                printing.asked.iter().map(|asked| printing.step(asked).value.clone()).collect();
            let exactly = values.iter().map(|value| rounded(value, 1e6)).collect();
            let place = *places.entry(exactly).or_insert(solutions.all.len());
            if place == solutions.all.len() {
                for (key, value) in values.iter().enumerate() {
                    solutions.by_value.entry((key, rounded(value, 10.0))).or_default().push(place);
                }
                solutions.all.push((values, Vec::new()));
            }
            solutions.all[place].1.push(&variant.label.id);
        }
        solutions
    }

    /// Names the teams for which the most of these wrong numbers are right, if that is at least half.
    fn borrowed(&self, wrong: &[Line<'_>]) -> Option<Message> {
        let mut best: Vec<&Line<'_>> = Vec::new();
        let mut owners = Vec::new();
        for (theirs, teams) in self.candidates(wrong).into_iter().map(|place| &self.all[place]) {
            let fits = |line: &&Line<'_>| {
                let (tolerance, key) = (&line.task.rules.tolerance, &line.asked.key);
                let is_near = |value| tolerance.within(1, key, &theirs[line.at], value);
                line.marked.answer.value().is_some_and(is_near)
            };
            let fitting: Vec<&Line<'_>> = wrong.iter().filter(fits).collect();
            let is_only_working = fitting.iter().all(|line| line.asked.key.is_working());
            if fitting.len() * 2 < wrong.len() || is_only_working || fitting.len() < best.len() {
                continue;
            }
            if fitting.len() > best.len() {
                (best, owners) = (fitting, Vec::new());
            }
            owners.push(teams);
        }
        Some(message!(
            "right_for_others",
            task = &best.first()?.task.id,
            keys = all_of(best.iter().map(|line| code(&line.asked.key.name))),
            teams = all_of(owners.into_iter().flatten().copied()),
        ))
    }

    /// Solutions that have one of these values. The rarest values come first, as they say the most.
    fn candidates(&self, wrong: &[Line<'_>]) -> Vec<usize> {
        let having = |line: &Line<'_>| {
            self.by_value.get(&(line.at, rounded(line.marked.answer.value()?, 10.0)))
        };
        let mut lists: Vec<&Vec<usize>> = wrong.iter().filter_map(having).collect();
        lists.sort_by_key(|list| list.len());
        let mut places: Vec<usize> =
            lists.into_iter().flatten().take(MOST_COMPARED).copied().collect();
        places.sort_unstable();
        places.dedup();
        places
    }
}

/// By way of two decimals, so that a value and what a student rounds it to come out the same.
fn rounded(value: &Value, scale: f64) -> Vec<i64> {
    let round = |part: f64| ((part * scale * 10.0).round() / 10.0).round() as i64;
    value.components().iter().map(|part| round(part.to_f64())).collect()
}
