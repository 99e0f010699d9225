//! Submissions that may be copies of each other. Only the teacher is told, and it costs no point.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::hash::{DefaultHasher, Hash, Hasher};

use rayon::prelude::*;

use crate::base::message::{Message, all_of, code, message};
use crate::engine::working::Shape;
use crate::marking::grade::{Line, Review, Submission, Verdict};

/// One shared slip may be chance, however far both carry it.
const FEWEST_SLIPS: usize = 2;
/// With the values that follow from the slips.
const FEWEST_VALUES: usize = 3;
const FEWEST_WORDS: usize = 15;
/// A submission is compared with only so many that gave the same value, which keeps this linear.
/// A value that more gave, and also more than a tenth of the class, is a common error.
const MOST_COMPARED: usize = 10;
const PLACES: u32 = 2;

/// Submissions that have something in common which is hard to explain otherwise.
pub struct Alike<'a> {
    pub ids: Vec<&'a str>,
    pub says: Message,
}

/// An answer's task and key by their positions, and a hash of what it says.
type Trace = (usize, usize, u64);

pub fn find(submissions: &[Submission]) -> Vec<Alike<'_>> {
    let mut found = same_wrong_values(submissions);
    let texts = holders(&traces(submissions, long_text));
    let mut shared: BTreeMap<Vec<usize>, BTreeSet<Trace>> = BTreeMap::new();
    for (text, group) in texts.into_iter().filter(|(_, group)| group.len() > 1) {
        shared.entry(group).or_default().insert(text);
    }
    for (group, texts) in shared {
        let (ids, who, answers) = described(submissions, &group, &texts);
        found
            .push(Alike { ids, says: message!("copies_share_text", ids = who, answers = answers) });
    }
    found
}

/// Each submission joins the first other one with which it shares enough values.
fn same_wrong_values(submissions: &[Submission]) -> Vec<Alike<'_>> {
    let values = traces(submissions, unexplained_value);
    let mut givers = holders(&values);
    givers.retain(|_, all| all.len() <= MOST_COMPARED.max(submissions.len() / 10));
    let is_enough = |slips: &[Trace], pair: [usize; 2]| {
        if slips.len() < FEWEST_SLIPS {
            return false;
        }
        let [one, other] = pair.map(|at| traces_of(&submissions[at], following_value));
        slips.len() + one.iter().filter(|value| other.contains(value)).count() >= FEWEST_VALUES
    };
    let mut groups: BTreeMap<usize, (Vec<usize>, BTreeSet<Trace>)> = BTreeMap::new();
    for (at, own) in values.iter().enumerate() {
        let mut shared: BTreeMap<usize, Vec<Trace>> = BTreeMap::new();
        for value in own {
            let earliest = givers.get(value).into_iter().flatten().take(MOST_COMPARED);
            for &other in earliest.filter(|&&other| other < at) {
                shared.entry(other).or_default().push(*value);
            }
        }
        if let Some((first, values)) =
            shared.into_iter().find(|(other, all)| is_enough(all, [*other, at]))
        {
            let group = groups.entry(first).or_insert_with(|| (vec![first], BTreeSet::new()));
            group.0.push(at);
            group.1.extend(values);
        }
    }
    let alike = |(group, values): (Vec<usize>, BTreeSet<Trace>)| {
        let (ids, who, answers) = described(submissions, &group, &values);
        Alike { ids, says: message!("copies_share_values", ids = who, answers = answers) }
    };
    groups.into_values().map(alike).collect()
}

fn traces(submissions: &[Submission], hash: fn(&Line<'_>) -> Option<u64>) -> Vec<Vec<Trace>> {
    submissions.par_iter().map(|submission| traces_of(submission, hash)).collect()
}

fn traces_of(submission: &Submission, hash: fn(&Line<'_>) -> Option<u64>) -> Vec<Trace> {
    let mut traces = Vec::new();
    for (at, (task, marks)) in submission.by_task().enumerate() {
        traces.extend(marks.lines(task).filter_map(|line| Some((at, line.at, hash(&line)?))));
    }
    traces
}

/// The submissions that have each trace, in order.
fn holders(traces: &[Vec<Trace>]) -> HashMap<Trace, Vec<usize>> {
    let mut holders: HashMap<Trace, Vec<usize>> = HashMap::new();
    for (at, own) in traces.iter().enumerate() {
        for trace in own {
            holders.entry(*trace).or_default().push(at);
        }
    }
    holders
}

/// Anybody may give a named mistake, a wrong choice or a zero.
fn unexplained_value(line: &Line<'_>) -> Option<u64> {
    if line.marked.graders_verdict() != Verdict::Wrong || !line.marked.mistakes.is_empty() {
        return None;
    }
    rounded_value(line)
}

fn following_value(line: &Line<'_>) -> Option<u64> {
    let follows = [Verdict::FollowThrough, Verdict::NeedsReview(Review::Unanchored)];
    if !follows.contains(&line.marked.graders_verdict()) {
        return None;
    }
    rounded_value(line)
}

fn rounded_value(line: &Line<'_>) -> Option<u64> {
    let scale = 10_f64.powi(PLACES as i32);
    let parts = line.marked.answer.value()?.components();
    let parts: Vec<i64> = parts.iter().map(|part| (part.to_f64() * scale).round() as i64).collect();
    parts.iter().any(|&part| part != 0).then(|| hashed(&parts))
}

/// Case, spacing and punctuation do not count.
fn long_text(line: &Line<'_>) -> Option<u64> {
    if line.asked.key.shape != Shape::Prose {
        return None;
    }
    let text = line.marked.answer.typed.to_lowercase();
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let words: Vec<&str> = words.collect();
    (words.len() >= FEWEST_WORDS).then(|| hashed(&words))
}

fn hashed(thing: &impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    thing.hash(&mut hasher);
    hasher.finish()
}

/// A group's ids, those as a list, and a list of the answers that they share.
fn described<'a>(
    submissions: &'a [Submission],
    group: &[usize],
    shared: &BTreeSet<Trace>,
) -> (Vec<&'a str>, Message, Message) {
    let ids: Vec<&str> = group.iter().map(|&at| submissions[at].id.as_str()).collect();
    let answer = |&(task, key, _): &Trace| {
        let task = &submissions[group[0]].sheet.tasks[task];
        message!("key_of_task", key = &*task.main().asked[key].key.name, task = &task.id)
    };
    let who = all_of(ids.iter().map(code));
    (ids, who, all_of(shared.iter().map(answer)))
}
