//! What the names typed under `members` say about the teams. None of it costs a point.

use std::collections::HashMap;

use rayon::prelude::*;
use unicode_normalization::UnicodeNormalization;

use crate::base::diagnostic::excerpt;
use crate::base::message::{all_of, code, message};
use crate::marking::grade::Submission;

pub fn note_large_teams(submissions: &mut [Submission], team_size: usize) {
    for submission in submissions.iter_mut().filter(|each| each.members.len() > team_size) {
        let count = submission.members.len();
        submission.facts.push(message!("too_many_members", count = count, most = team_size));
    }
}

pub fn note_shared_members(submissions: &mut [Submission]) {
    let keys = |each: &Submission| each.members.iter().map(|name| name_key(name)).collect();
    let keys: Vec<Vec<String>> = submissions.par_iter().map(keys).collect();
    let mut named_in: HashMap<&str, Vec<usize>> = HashMap::with_capacity(keys.len());
    let mut any_shared = false;
    for (at, keys) in keys.iter().enumerate() {
        for key in keys.iter().filter(|key| !key.is_empty()) {
            let places = named_in.entry(key).or_default();
            if places.last() != Some(&at) {
                places.push(at);
            }
            any_shared |= places.len() > 1;
        }
    }
    for (at, keys) in keys.iter().enumerate().filter(|_| any_shared) {
        for (member, key) in keys.iter().enumerate() {
            let Some(places) = named_in.get(key.as_str()).filter(|all| all.len() > 1) else {
                continue;
            };
            let others = places.iter().filter(|&&other| other != at);
            let others = all_of(others.map(|&other| code(&submissions[other].id)));
            let name = excerpt(&submissions[at].members[member]);
            submissions[at].facts.push(message!("member_of_two", name = name, others = others));
        }
    }
}

/// The same for `Ada Example` and `example, ada`.
fn name_key(name: &str) -> String {
    let name = name.to_lowercase();
    let name = if name.is_ascii() { name } else { name.nfc().collect() };
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let mut words: Vec<&str> = words.collect();
    words.sort_unstable();
    words.join(" ")
}
