//! What a teacher may want to know about a class with variants. None of it costs a point.

use std::collections::{BTreeMap, HashMap};

use super::coincidence::{chance_in_task, is_beyond_chance};
use crate::base::message::{Message, all_of, code, message};
use crate::engine::math::Value;
use crate::engine::sheet::{Variant, Variants};
use crate::engine::working::Tolerance;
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
    let mut handed_in: Vec<&Variant> = variants.all.iter().collect();
    handed_in.retain(|variant| users.contains_key(&variant.label.code));
    let solutions: Vec<Solutions<'_>> =
        (0..tasks).map(|at| Solutions::of(&handed_in, at)).collect();
    let class_size = submissions.len();
    for submission in submissions {
        let Some(label) = &submission.sheet.variant else { continue };
        let mut facts = Vec::new();
        if users[&label.code].len() > 1 {
            let others = all_of(users[&label.code].iter().filter(|&id| *id != submission.id));
            facts.push(message!("variant_shared", code = &label.code, others = others));
        }
        facts.extend(borrowed(submission, &solutions, class_size));
        submission.facts.extend(facts);
    }
}

/// Wrong answers to one task that are right for other numbers.
struct Fit<'a> {
    lines: Vec<Line<'a>>,
    /// Those who have these numbers.
    teams: &'a [&'a str],
}

impl Fit<'_> {
    fn chance(&self) -> f64 {
        let values = self.lines.iter().filter_map(|line| line.marked.answer.value());
        chance_in_task(values, self.teams.len())
    }
}

/// Names the team whose numbers best explain the wrong answers, if chance does not.
fn borrowed(
    submission: &Submission,
    solutions: &[Solutions<'_>],
    class_size: usize,
) -> Vec<Message> {
    let mut fits = Vec::new();
    for ((task, marks), solutions) in submission.by_task().zip(solutions) {
        fits.extend(solutions.fits(marks.lines(task)));
    }
    let mut by_team: BTreeMap<&str, Vec<&Fit<'_>>> = BTreeMap::new();
    for fit in fits.iter().filter(|fit| fit.teams.len() <= MOST_COMPARED) {
        for team in fit.teams {
            by_team.entry(team).or_default().push(fit);
        }
    }
    let chance = |fits: &[&Fit<'_>]| fits.iter().map(|fit| fit.chance()).product::<f64>();
    // Teams may share the numbers of one task, so one that explains only a part is not the source.
    let varying = submission.lines().filter(|line| line.task.vary && is_number(line));
    let wrong = varying.filter(is_wrong).count();
    by_team.retain(|_, fits| {
        let explained: usize = fits.iter().map(|fit| fit.lines.len()).sum();
        explained * 2 >= wrong && is_beyond_chance(chance(fits), class_size)
    });
    let best = by_team.iter().min_by(|(_, a), (_, b)| chance(a).total_cmp(&chance(b)));
    let Some((&team, fits)) = best else { return Vec::new() };
    let fact = |fit: &&Fit<'_>| {
        let keys = all_of(fit.lines.iter().map(|line| code(&line.asked.key.name)));
        message!("right_for_others", task = &fit.lines[0].task.id, keys = keys, teams = team)
    };
    fits.iter().map(fact).collect()
}

/// A choice is left out, as a wrong one is always right for someone.
fn is_number(line: &Line<'_>) -> bool {
    line.asked.key.is_numeric()
}

fn is_wrong(line: &Line<'_>) -> bool {
    matches!(
        line.marked.graders_verdict(),
        Verdict::Wrong | Verdict::FollowThrough | Verdict::NeedsReview(Review::Unanchored)
    )
}

/// The different solutions that one task has among the teams that handed in.
#[derive(Default)]
struct Solutions<'a> {
    /// The value of each asked key, with the teams that have these.
    all: Vec<(Vec<Value>, Vec<&'a str>)>,
    /// Places in `all`, by a key's position and its value to one decimal.
    by_value: HashMap<(usize, Vec<i64>), Vec<usize>>,
}

impl<'a> Solutions<'a> {
    fn of(variants: &[&'a Variant], task: usize) -> Self {
        let mut solutions = Self::default();
        let mut places: HashMap<Vec<Vec<i64>>, usize> = HashMap::new();
        for variant in variants.iter().filter(|variant| variant.sheet.tasks[task].vary) {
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

    /// The solutions for which all these numbers are right, unless a named mistake explains any.
    fn fits<'s>(&'s self, lines: impl Iterator<Item = Line<'s>>) -> Vec<Fit<'s>> {
        let numbers: Vec<Line<'_>> = lines.filter(is_number).collect();
        let wrong: Vec<Line<'_>> = numbers.iter().copied().filter(is_wrong).collect();
        let is_named =
            |line: &Line<'_>| !line.marked.mistakes.is_empty() && !line.marked.is_near_miss();
        if wrong.iter().any(is_named) || wrong.iter().all(|line| line.asked.key.is_working()) {
            return Vec::new();
        }
        let mut fits = Vec::new();
        for (theirs, teams) in self.candidates(&wrong).into_iter().map(|place| &self.all[place]) {
            let is_theirs = |line: &Line<'_>| {
                let (tolerance, key) = (&line.task.rules.tolerance, &line.asked.key);
                let is_near =
                    |value| tolerance.within(Tolerance::ROUNDING, key, &theirs[line.at], value);
                line.marked.answer.value().is_none_or(is_near)
            };
            if numbers.iter().all(is_theirs) {
                fits.push(Fit { lines: wrong.clone(), teams });
            }
        }
        fits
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
