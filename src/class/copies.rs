//! Submissions that may be copies of each other. Only the teacher is told, and it costs no point.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use rayon::prelude::*;

use super::coincidence::{chance_in_task, digits, is_beyond_chance};
use crate::base::message::{Message, all_of, code, message};
use crate::engine::math::{Number, Value};
use crate::engine::sheet::Sheet;
use crate::marking::grade::{Line, Submission, Verdict};

/// Even in a class of eight, two teams may share two.
const FEWEST_SLIPS: usize = 3;
/// Not counting those that quote the sheet.
const FEWEST_WORDS: usize = 15;
/// So many words in a row, as the sheet has them, are a quotation.
const QUOTED_WORDS: usize = 3;
/// A submission is compared with only so many that gave the same value, which keeps this linear.
/// What more gave, and also more than a tenth of the class, is a common error or common knowledge.
const MOST_COMPARED: usize = 10;

/// Submissions that have something in common which is hard to explain otherwise.
pub struct Alike<'a> {
    pub ids: Vec<&'a str>,
    pub says: Message,
}

/// An answer's task and key by their positions, and a hash of what it says.
type Trace = (usize, usize, u64);

pub fn find(submissions: &[Submission]) -> Vec<Alike<'_>> {
    let mut found = same_wrong_values(submissions);
    found.extend(same_texts(submissions));
    found
}

fn same_texts(submissions: &[Submission]) -> Vec<Alike<'_>> {
    let mut shared: BTreeMap<Vec<usize>, BTreeSet<Trace>> = BTreeMap::new();
    for (text, group) in rare_holders(&traces(submissions, long_text)) {
        let first = &submissions[group[0]];
        let typed = || &line_of(first, &text).marked.answer.typed;
        if group.len() > 1 && own_words(typed(), &first.sheet) >= FEWEST_WORDS {
            shared.entry(group).or_default().insert(text);
        }
    }
    let alike = |(group, texts): (Vec<usize>, BTreeSet<Trace>)| {
        let (ids, who, answers) = described(submissions, &group, &texts);
        Alike { ids, says: message!("copies_share_text", ids = who, answers = answers) }
    };
    shared.into_iter().map(alike).collect()
}

/// Each submission joins the first other one with which it shares more than chance explains.
fn same_wrong_values(submissions: &[Submission]) -> Vec<Alike<'_>> {
    let values = traces(submissions, unexplained_value);
    let givers = rare_holders(&values);
    let chance = |submission: &Submission, slips: &[Trace]| -> f64 {
        let in_task = |slips: &[Trace]| {
            let rarest = slips.iter().map(|slip| givers[slip].len()).min().unwrap_or(1);
            let value = |slip| line_of(submission, slip).marked.answer.value();
            chance_in_task(slips.iter().filter_map(value), rarest - 1)
        };
        slips.chunk_by(|one, next| one.0 == next.0).map(in_task).product()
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
        // Those who slip alike by chance go on to differ, so a task counts only as a whole.
        for (&other, slips) in &mut shared {
            let in_task = |all: &[Trace], task| -> Vec<Trace> {
                all.iter().copied().filter(|slip| slip.0 == task).collect()
            };
            slips.retain(|&(task, ..)| in_task(own, task) == in_task(&values[other], task));
        }
        let is_enough = |slips: &[Trace]| {
            slips.len() >= FEWEST_SLIPS
                && is_beyond_chance(chance(&submissions[at], slips), submissions.len())
        };
        if let Some((first, values)) = shared.into_iter().find(|(_, slips)| is_enough(slips)) {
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

fn line_of<'a>(submission: &'a Submission, &(task, key, _): &Trace) -> Line<'a> {
    submission.tasks[task].line(&submission.sheet.tasks[task], key)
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

/// The submissions that have each trace, in order, unless it is common.
fn rare_holders(traces: &[Vec<Trace>]) -> HashMap<Trace, Vec<usize>> {
    let mut holders: HashMap<Trace, Vec<usize>> = HashMap::new();
    for (at, own) in traces.iter().enumerate() {
        for trace in own {
            holders.entry(*trace).or_default().push(at);
        }
    }
    holders.retain(|_, all| all.len() <= MOST_COMPARED.max(traces.len() / 10));
    holders
}

/// Anybody may give a named mistake, a wrong choice or a zero.
fn unexplained_value(line: &Line<'_>) -> Option<u64> {
    if line.marked.graders_verdict() != Verdict::Wrong || !line.marked.mistakes.is_empty() {
        return None;
    }
    let is_telling = |value: &&Value| value.components().iter().any(|part| *part != Number::ZERO);
    line.marked.answer.value().filter(is_telling).map(|value| hashed(&digits(value)))
}

fn long_text(line: &Line<'_>) -> Option<u64> {
    if !line.asked.key.is_prose() {
        return None;
    }
    let text = line.marked.answer.typed.to_lowercase();
    let words = words(&text);
    (words.len() >= FEWEST_WORDS).then(|| hashed(&words))
}

/// How many words of an answer quote neither a question nor its code.
fn own_words(typed: &str, sheet: &Sheet) -> usize {
    let mut printed = String::new();
    for task in &sheet.tasks {
        let (title, text) = (task.title.worded(sheet.language), task.text_in(sheet.language));
        // As TOML, the givens have escapes between their lines.
        let givens = task.givens().to_string().replace("\\n", " ").replace("\\t", " ");
        printed += &format!("{title} {text} {givens} ");
    }
    let (printed, typed) = (printed.to_lowercase(), typed.to_lowercase());
    let (printed, typed) = (words(&printed), words(&typed));
    let quotations: HashSet<&[&str]> = printed.windows(QUOTED_WORDS).collect();
    let mut is_own = vec![true; typed.len()];
    for (at, run) in typed.windows(QUOTED_WORDS).enumerate() {
        if quotations.contains(run) {
            is_own[at..at + QUOTED_WORDS].fill(false);
        }
    }
    is_own.into_iter().filter(|&is_own| is_own).count()
}

/// Spacing and punctuation do not count.
fn words(text: &str) -> Vec<&str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect()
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
