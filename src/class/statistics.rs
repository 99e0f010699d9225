//! How a class did: totals, success at each step, and what went wrong most often.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::engine::math::Number;
use crate::engine::working::Diagnosis;
use crate::marking::grade::{Line, Submission, Verdict};

const MOST_BARS: i64 = 12;
/// Wrong answers that agree to this many decimals are the same answer.
const PLACES: u32 = 2;

/// The lowest total that each bar counts, and how many submissions it has.
pub fn distribution(submissions: &[Submission], max_points: Number) -> Vec<(Number, usize)> {
    let totals: Vec<Number> = submissions.iter().map(|each| each.points().rounded(2)).collect();
    let top = totals.iter().copied().fold(max_points, Number::max);
    let power = |exponent: i64| Number::from(10).pow(exponent.into());
    let mut widths = (-1..=100).flat_map(|at| [1, 2, 5].map(|n| power(at) * n.into()));
    let width = widths.find(|&width| top <= width * MOST_BARS.into()).unwrap_or(top);
    let starts = (0..=MOST_BARS).map(|at| width * at.into()).filter(|&start| start <= top);
    let mut bars: Vec<(Number, usize)> = starts.map(|start| (start, 0)).collect();
    for total in totals {
        bars.iter_mut().rfind(|(start, _)| *start <= total).into_iter().for_each(|bar| bar.1 += 1);
    }
    bars
}

pub fn mean_and_median(submissions: &[Submission]) -> Option<[Number; 2]> {
    let mut totals: Vec<Number> = submissions.iter().map(Submission::points).collect();
    totals.sort_by(|a, b| a.to_f64().total_cmp(&b.to_f64()));
    let last = totals.len().checked_sub(1)?;
    let mean = totals.iter().copied().sum::<Number>() / Number::from(totals.len() as i64);
    Some([mean, (totals[last / 2] + totals[last.div_ceil(2)]) / 2.into()])
}

/// Each answer counts in one field. A teacher's mark counts by its points.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub right: usize,
    pub partly: usize,
    pub wrong: usize,
    pub blank: usize,
    pub pending: usize,
}

/// For each asked key of a task.
pub fn tallies(submissions: &[Submission], task: usize) -> Vec<Tally> {
    let keys = submissions.first().map_or(0, |first| first.tasks[task].answers.len());
    let mut tallies = vec![Tally::default(); keys];
    for submission in submissions {
        let lines = submission.tasks[task].lines(&submission.sheet.tasks[task]);
        for (tally, Line { asked, marked, .. }) in tallies.iter_mut().zip(lines) {
            *match marked.verdict {
                Verdict::Correct => &mut tally.right,
                Verdict::Marked if marked.points == asked.points => &mut tally.right,
                Verdict::Marked if marked.points > Number::ZERO => &mut tally.partly,
                Verdict::FollowThrough | Verdict::NearMiss => &mut tally.partly,
                Verdict::Wrong | Verdict::Marked => &mut tally.wrong,
                Verdict::Blank => &mut tally.blank,
                Verdict::Unreadable | Verdict::NeedsReview(_) => &mut tally.pending,
            } += 1;
        }
    }
    tallies
}

/// Something that several submissions have in common.
pub struct Shared<'a> {
    /// The first answer that shows it.
    pub example: Line<'a>,
    pub ids: Vec<&'a str>,
}

/// Each named mistake of each task, the commonest first. A submission counts once for it.
pub fn mistakes(submissions: &[Submission]) -> Vec<(Diagnosis, Shared<'_>)> {
    let named = |line: &Line<'_>| line.marked.mistakes.first().cloned();
    let shared = group(submissions, |line| named(line).map(|misconception| misconception.id));
    shared.into_iter().filter_map(|shared| Some((named(&shared.example)?, shared))).collect()
}

/// Wrong answers that no mistake explains and that more than one gave, the commonest first.
pub fn unexplained(submissions: &[Submission]) -> Vec<Shared<'_>> {
    let mut shared = group(submissions, |line| {
        let value = line.marked.answer.value().filter(|_| line.marked.mistakes.is_empty())?;
        Some((line.at, value.map(|number| number.rounded(PLACES)).typed_text()))
    });
    shared.retain(|shared| shared.ids.len() > 1);
    shared
}

/// Groups the wrong answers by task and by `key`.
fn group<K: Ord>(
    submissions: &[Submission],
    key: impl Fn(&Line<'_>) -> Option<K>,
) -> Vec<Shared<'_>> {
    let mut groups: BTreeMap<(usize, K), Shared<'_>> = BTreeMap::new();
    for submission in submissions {
        for (at, (task, marks)) in submission.by_task().enumerate() {
            for line in marks.lines(task).filter(|line| line.marked.verdict == Verdict::Wrong) {
                let Some(key) = key(&line) else { continue };
                let new = Shared { example: line, ids: Vec::new() };
                let ids = &mut groups.entry((at, key)).or_insert(new).ids;
                if ids.last() != Some(&submission.id.as_str()) {
                    ids.push(&submission.id);
                }
            }
        }
    }
    let mut groups: Vec<Shared<'_>> = groups.into_values().collect();
    groups.sort_by_key(|shared| Reverse(shared.ids.len()));
    groups
}
