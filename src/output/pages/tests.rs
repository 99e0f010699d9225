//! The outcomes of the practice page against the grader.

use super::answers::Answers;
use super::outcome::{EQUIVALENT, StepOutcome, outcomes};
use super::ways::ways;
use crate::base::diagnostic::File;
use crate::engine::math::Number;
use crate::engine::sheet::{BUILT_IN, Sheet, Task};
use crate::marking::answers::Answer;
use crate::marking::draw::practice;
use crate::marking::grade::{Review, Verdict, mark_task};

fn name(mistake: Option<&str>) -> String {
    mistake.unwrap_or("correct").into()
}

/// What the page says to a number or a vector, as assets/practice.js finds it.
fn told(outcomes: &[StepOutcome], answer: &[Number]) -> String {
    let holds = |(&[least, most], number): (&[f64; 2], &Number), period: Option<f64>| {
        let gap = number.to_f64() - (least + most) / 2.0;
        let periods = period.map_or(0.0, |period| (gap / period).round() * period);
        (least..=most).contains(&(number.to_f64() - periods))
    };
    for outcome in outcomes {
        let holds = |pair| holds(pair, outcome.terms.period);
        if matches!(&outcome.answers, Answers::Ranges(all) if all.iter().zip(answer).all(holds)) {
            return name(outcome.mistake.as_ref().map(|mistake| &*mistake.id));
        }
    }
    "wrong".into()
}

/// What the grader says to a file with this one answer.
fn graded(task: &Task, at: usize, answer: &[Number]) -> String {
    let mut answers = vec![Answer::default(); at];
    let right = &task.main().step(&task.main().asked[at]).value;
    answers.push(Answer::worked(right.with_components(answer)));
    let marked = &mark_task(task, answers).answers[at];
    match marked.mistakes.first() {
        None if marked.verdict == Verdict::NeedsReview(Review::Equivalent) => EQUIVALENT.into(),
        None if marked.verdict != Verdict::Correct => "wrong".into(),
        mistake => name(mistake.map(|mistake| &*mistake.id)),
    }
}

/// The middle of a box, and the numbers of seven decimals on both sides of each of its faces.
fn probes(ranges: &[[f64; 2]]) -> Vec<Vec<Number>> {
    let decimal = |float: f64| Number::approximate(float).rounded(7);
    let middle: Vec<Number> = ranges.iter().map(|[a, b]| decimal((a + b) / 2.0)).collect();
    let mut probes = vec![middle.clone()];
    for (axis, ends) in ranges.iter().enumerate() {
        for end in ends {
            for offset in [-1e-7, 0.0, 1e-7] {
                let mut probe = middle.clone();
                probe[axis] = decimal(end + offset);
                probes.push(probe);
            }
        }
    }
    probes
}

#[test]
fn the_page_says_what_the_grader_would_at_every_edge() {
    let mut compared = 0;
    for &(id, text) in BUILT_IN.iter() {
        let sheet = Sheet::parse(File::new(id, text)).unwrap();
        for task in practice(&sheet, &[], 2, 0).drills.iter().flatten() {
            // With no answers above, these are the ways that are open.
            let mut open = ways(&task.main().working);
            open.retain(|way| !way.iter().any(|passage| passage.is_turned()));
            for (at, asked) in task.main().asked.iter().enumerate() {
                if !asked.key.is_numeric() {
                    continue;
                }
                let outcomes = outcomes(task, at, &open).listed;
                for outcome in &outcomes {
                    let Answers::Ranges(ranges) = &outcome.answers else { continue };
                    if ranges.as_flattened().iter().any(|end| end.abs() == f64::MAX) {
                        continue;
                    }
                    for probe in probes(ranges) {
                        let place = (id, &task.id, &asked.key.name, &probe);
                        assert_eq!(told(&outcomes, &probe), graded(task, at, &probe), "{place:?}");
                        compared += 1;
                    }
                }
            }
        }
    }
    assert!(compared > 1000, "{compared}");
}

#[test]
fn a_range_is_the_tolerance_cut_to_what_gives_the_same_turn() {
    let text = "format = 1\nid = 's'\ntitle = 's'\n[[task]]\nid = 'T'\npoints = 1\nkind = 'intercept'
        agent = { position = [0, 0], heading_deg = 0 }\ntarget = { position = [4, 0] }\nask = ['local']";
    let sheet = Sheet::parse(File::new("", text)).unwrap();
    let Answers::Ranges(ranges) = &outcomes(&sheet.tasks[0], 0, &[]).listed[0].answers else {
        panic!()
    };
    for (found, wanted) in ranges.as_flattened().iter().zip([3.97, 4.03, -0.001, 0.001]) {
        assert!((found - wanted).abs() < 1e-12, "{ranges:?}");
    }
}
