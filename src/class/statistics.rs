//! How a class did: totals, success at each step, and what went wrong most often.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::engine::math::Number;
use crate::marking::grade::{Line, RubricItem, Submission, Verdict};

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
        if let Some((_, count)) = bars.iter_mut().rfind(|(start, _)| *start <= total) {
            *count += 1;
        }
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
    /// Right but for an earlier slip.
    pub followed: usize,
    /// Near misses that earn a share, and a teacher's part marks.
    pub partly: usize,
    pub wrong: usize,
    pub blank: usize,
    pub pending: usize,
    /// Whether the key earns nothing, so that leaving it blank is no failure.
    is_optional: bool,
}

impl Tally {
    /// The answers that success is a share of.
    pub fn judged(&self) -> usize {
        let given = self.right + self.followed + self.partly + self.wrong;
        // Until one has been judged, the blank ones alone would make it 0%.
        let is_waiting = given == 0 && self.pending > 0;
        if self.is_optional || is_waiting { given } else { given + self.blank }
    }

    /// The answers that went wrong at this step, and not at an earlier one.
    pub fn missed(&self) -> usize {
        self.judged() - self.right - self.followed
    }
}

/// For each asked key of a task. One mark for a whole task says nothing of its steps.
pub fn tallies(submissions: &[Submission], task: usize) -> Vec<Tally> {
    let keys = submissions.first().map_or(0, |first| first.tasks[task].answers.len());
    let mut tallies = vec![Tally::default(); keys];
    for submission in submissions {
        let lines = submission.tasks[task].lines(&submission.sheet.tasks[task]);
        for Line { at, asked, marked, .. } in lines.filter(|line| !line.marked.is_marked_whole()) {
            let tally = &mut tallies[at];
            tally.is_optional = asked.points == Number::ZERO;
            let verdict = if tally.is_optional { marked.graders_verdict() } else { marked.verdict };
            *match verdict {
                Verdict::Correct => &mut tally.right,
                Verdict::FollowThrough => &mut tally.followed,
                Verdict::Marked if marked.points == asked.points => &mut tally.right,
                Verdict::Marked if marked.points > Number::ZERO => &mut tally.partly,
                Verdict::NearMiss | Verdict::Partly => &mut tally.partly,
                Verdict::Wrong | Verdict::Marked => &mut tally.wrong,
                Verdict::Blank => &mut tally.blank,
                Verdict::Unreadable | Verdict::NeedsReview(_) => &mut tally.pending,
            } += 1;
        }
    }
    tallies
}

/// Something that submissions have in common.
pub struct Shared<'a> {
    /// The first answer that shows it.
    pub example: Line<'a>,
    pub ids: Vec<&'a str>,
}

/// Each named mistake of each task, the commonest first. A submission counts once for it.
pub fn mistakes(submissions: &[Submission]) -> Vec<Shared<'_>> {
    let named = |line: Line<'_>| {
        let mistake = line.marked.mistakes.first();
        mistake.filter(|_| is_wrong(&line) && !line.marked.is_near_miss()).map(|it| it.id.clone())
    };
    commonest_first(group(submissions, named))
}

/// Each step with near misses, whatever they earn.
pub fn near_misses(submissions: &[Submission]) -> Vec<Shared<'_>> {
    commonest_first(group(submissions, |line| line.marked.is_near_miss().then_some(line.at)))
}

/// Wrong answers that no mistake explains and that more than one gave, the commonest first.
pub fn unexplained(submissions: &[Submission]) -> Vec<Shared<'_>> {
    let mut shared = commonest_first(group(submissions, |line| {
        let is_unexplained = is_wrong(&line) && line.marked.mistakes.is_empty();
        let value = line.marked.answer.value().filter(|_| is_unexplained)?;
        Some((line.at, value.map(|number| number.rounded(PLACES)).typed_text()))
    }));
    shared.retain(|shared| shared.ids.len() > 1);
    shared
}

/// Each rubric item that was ticked, in the order of the sheet and there the commonest first.
pub fn rubric_items<'a>(submissions: &'a [Submission]) -> Vec<(&'a RubricItem, Shared<'a>)> {
    let ticked = |line: Line<'a>| line.marked.items().iter().map(move |item| (line.at, &item.id));
    let mut groups: Vec<_> = group(submissions, ticked).into_iter().collect();
    groups.sort_by_key(|&((task, (key, _)), ref shared)| (task, key, Reverse(shared.ids.len())));
    let with_item = |((_, (_, id)), shared): ((usize, (usize, &String)), Shared<'a>)| {
        Some((shared.example.marked.items().iter().find(|item| item.id == *id)?, shared))
    };
    groups.into_iter().filter_map(with_item).collect()
}

/// By the grader, and not overruled with full points.
fn is_wrong(line: &Line<'_>) -> bool {
    let is_accepted =
        line.marked.verdict == Verdict::Marked && line.marked.points == line.asked.points;
    matches!(line.marked.graders_verdict(), Verdict::Wrong | Verdict::Partly) && !is_accepted
}

/// Groups the answers by the position of their task, and by each of the `traits` that they have.
fn group<'a, Traits: IntoIterator<Item: Ord>>(
    submissions: &'a [Submission],
    traits: impl Fn(Line<'a>) -> Traits,
) -> BTreeMap<(usize, Traits::Item), Shared<'a>> {
    let mut groups = BTreeMap::new();
    for submission in submissions {
        for (at, (task, marks)) in submission.by_task().enumerate() {
            for line in marks.lines(task) {
                for each in traits(line) {
                    let new = Shared { example: line, ids: Vec::new() };
                    let ids = &mut groups.entry((at, each)).or_insert(new).ids;
                    if ids.last() != Some(&submission.id.as_str()) {
                        ids.push(&submission.id);
                    }
                }
            }
        }
    }
    groups
}

fn commonest_first<K>(groups: BTreeMap<K, Shared<'_>>) -> Vec<Shared<'_>> {
    let mut groups: Vec<Shared<'_>> = groups.into_values().collect();
    groups.sort_by_key(|shared| Reverse(shared.ids.len()));
    groups
}
