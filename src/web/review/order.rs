//! The order in which answers are shown, so that like ones come one after another.

use std::cmp::Reverse;
use std::collections::{BTreeSet, VecDeque};

use super::prose::ideas;
use crate::marking::grade::{Line, Submission, find_ideas};

/// The answer most like the last is looked for among so many, which keeps the work linear.
const LOOK_AHEAD: usize = 50;
const MOST_WORDS: usize = 200;
/// Shorter words say little about what a text means.
const SHORTEST_WORD: usize = 4;

/// What answers must share to count as the same kind. The best suggestions sort first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Family {
    suggested_thousandths: Reverse<Option<i64>>,
    missing_ideas: Vec<bool>,
    verdict: &'static str,
    mistake: Option<String>,
}

struct Profile {
    family: Family,
    words: BTreeSet<String>,
    submission: usize,
}

/// The positions of these submissions, which have no marks applied, in the order for one key.
pub fn like_after_like(submissions: &[Submission], task: usize, key: usize) -> Vec<usize> {
    let mut profiles = Vec::new();
    for (at, submission) in submissions.iter().enumerate() {
        profiles
            .push(profile(at, &submission.tasks[task].line(&submission.sheet.tasks[task], key)));
    }
    profiles.sort_by(|a, b| a.family.cmp(&b.family));
    let mut order = Vec::with_capacity(profiles.len());
    for family in profiles.chunk_by(|a, b| a.family == b.family) {
        let mut waiting: VecDeque<&Profile> = family.iter().collect();
        let mut next = 0;
        while let Some(last) = waiting.remove(next) {
            order.push(last.submission);
            let candidates = 0..waiting.len().min(LOOK_AHEAD);
            next = candidates.min_by_key(|&at| Reverse(overlap(last, waiting[at]))).unwrap_or(0);
        }
    }
    order
}

fn profile(submission: usize, line: &Line<'_>) -> Profile {
    let (marked, typed) = (line.marked, &line.marked.answer.typed);
    let (missing_ideas, words) = match ideas(line) {
        Some(ideas) => {
            let words = typed.split(|c: char| !c.is_alphanumeric());
            let words = words.filter(|word| word.len() >= SHORTEST_WORD).take(MOST_WORDS);
            let missing = find_ideas(ideas, typed).iter().map(Option::is_none).collect();
            (missing, words.map(str::to_lowercase).collect())
        }
        None => (Vec::new(), BTreeSet::from([typed.split_whitespace().collect()])),
    };
    let suggested = marked.suggested().map(|points| (points.to_f64() * 1000.0) as i64);
    let family = Family {
        suggested_thousandths: Reverse(suggested),
        missing_ideas,
        verdict: marked.verdict.name(),
        mistake: marked.mistakes.first().map(|mistake| mistake.id.to_string()),
    };
    Profile { family, words, submission }
}

/// The words that both have, as a percentage of those that either has.
fn overlap(a: &Profile, b: &Profile) -> usize {
    let shared = a.words.intersection(&b.words).count();
    100 * shared / (a.words.len() + b.words.len() - shared).max(1)
}
