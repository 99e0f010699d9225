//! Whose a submission is. Its name gives candidates, and a list of people decides among them.
//! What fits two people equally goes to neither.

mod claims;
mod directory;

use std::collections::{BTreeMap, HashMap, HashSet};

pub use claims::{Evidence, Identity};
pub use directory::Directory;

use super::origin::{Account, Origin, Platform};
use crate::base::diagnostic::excerpt;
use crate::base::message::{Message, all_of, code, message, one_of};
use claims::{Claims, Reader};
use directory::{ANY_FIT, Fit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Credit {
    /// With the index of the submission.
    For(usize, Evidence),
    Nothing,
    InDoubt,
}

#[derive(Debug, Default)]
pub struct Matching {
    /// For each person.
    pub credits: Vec<Credit>,
    /// For each submission, the people whom the platform's own number names.
    pub holders: Vec<Vec<usize>>,
    /// Submissions that reached nobody.
    pub unmatched: Vec<usize>,
    pub notes: Vec<Message>,
}

/// For a roster. It may be the worksheet of another assignment, whose numbers say nothing here.
pub fn by_roster(list: &Directory<'_>, all: &[Identity<'_>]) -> Matching {
    let is_listed = |account: &Account| {
        list.moodle_holder(account).is_some()
            || list.teams.find(&account.name, &[Fit::InMoodle]).is_some()
    };
    let fits = |submission: &Identity<'_>| match submission.origin {
        Origin::Moodle { accounts, .. } => accounts.iter().any(is_listed),
        _ => false,
    };
    let applies = |platform: &Platform| *platform == Platform::Canvas || all.iter().any(fits);
    let mut matching = assign(list, list.roster.platform.filter(applies), all);
    for Identity { id, members, .. } in all {
        for member in members.iter().filter(|member| list.person(member, ANY_FIT).is_none()) {
            matching.notes.push(message!("member_not_listed", id = *id, name = excerpt(member)));
        }
    }
    matching
}

/// For the file that goes back to the platform.
pub fn by_numbers(list: &Directory<'_>, all: &[Identity<'_>]) -> Matching {
    assign(list, list.roster.platform, all)
}

fn assign(list: &Directory<'_>, numbers_of: Option<Platform>, all: &[Identity<'_>]) -> Matching {
    let reader = Reader { directory: list, numbers_of, prefixes: shared_prefixes(all) };
    let people = &list.roster.people;
    let shown = |at: usize| code(people[at].label());
    let mut matching = Matching::default();
    let mut claimed = vec![BTreeMap::<usize, Evidence>::new(); people.len()];
    let mut is_doubted = vec![false; people.len()];
    for (at, submission) in all.iter().enumerate() {
        let Claims { sure, doubts, holders } = reader.claims(submission);
        matching.holders.push(holders);
        for &(person, evidence) in &sure {
            let best = claimed[person].entry(at).or_insert(evidence);
            *best = evidence.min(*best);
        }
        for (mut meant, evidence) in doubts {
            let own_claim = |person: &usize| claimed[*person].get(&at);
            let is_settled = meant.iter().filter_map(own_claim).any(|&claim| claim < evidence);
            meant.retain(|person| own_claim(person).is_none_or(|&claim| claim > evidence));
            let open: Vec<usize> =
                meant.iter().copied().filter(|person| own_claim(person).is_none()).collect();
            if is_settled || open.is_empty() {
                continue;
            }
            let names = one_of(meant.iter().map(|&person| shown(person)));
            matching.notes.push(message!("may_belong_to", id = submission.id, people = names));
            for person in open {
                is_doubted[person] = true;
            }
        }
    }
    for (person, claims) in claimed.iter().enumerate() {
        let credit = choose(claims, is_doubted[person]);
        let (who, ids) = (|| shown(person), || all_of(claims.keys().map(|&at| code(all[at].id))));
        matching.notes.extend(match credit {
            Credit::For(at, _) if claims.len() > 1 => {
                Some(message!("one_was_taken", person = who(), ids = ids(), taken = all[at].id))
            }
            Credit::For(_, Evidence::Typed) => {
                Some(message!("only_by_members", person = who(), id = ids()))
            }
            _ if claims.len() > 1 => Some(message!("none_was_taken", person = who(), ids = ids())),
            _ => None,
        });
        matching.credits.push(credit);
    }
    let reached: HashSet<usize> = matching.credited().map(|(_, at, _)| at).collect();
    matching.unmatched = (0..all.len()).filter(|at| !reached.contains(at)).collect();
    matching
}

impl Matching {
    /// Each person who has a submission, with that and the evidence for it.
    pub fn credited(&self) -> impl Iterator<Item = (usize, usize, Evidence)> {
        self.credits.iter().enumerate().filter_map(|(person, credit)| match *credit {
            Credit::For(at, evidence) => Some((person, at, evidence)),
            Credit::Nothing | Credit::InDoubt => None,
        })
    }
}

/// The submission with the strongest evidence, if no other has as much or may have more.
fn choose(claims: &BTreeMap<usize, Evidence>, is_doubted: bool) -> Credit {
    let Some((&at, &best)) = claims.iter().min_by_key(|(_, evidence)| **evidence) else {
        return if is_doubted { Credit::InDoubt } else { Credit::Nothing };
    };
    let is_tied = claims.values().filter(|&&evidence| evidence == best).count() > 1;
    // A namesake's file is no reason to doubt what a person's own team handed in.
    let is_outweighed = best == Evidence::Typed && is_doubted;
    if is_tied || is_outweighed { Credit::InDoubt } else { Credit::For(at, best) }
}

/// Each beginning up to a hyphen that more than half of the folders have.
fn shared_prefixes<'a>(all: &[Identity<'a>]) -> Vec<&'a str> {
    let (mut counts, mut folders) = (HashMap::<&str, usize>::new(), 0);
    for submission in all {
        let Origin::Folder(name) = submission.origin else { continue };
        folders += 1;
        // The name of a repository has no spaces.
        for (at, _) in name.match_indices('-').filter(|_| !name.contains(' ')) {
            *counts.entry(&name[..=at]).or_default() += 1;
        }
    }
    counts.retain(|_, count| *count * 2 > folders);
    let mut prefixes: Vec<&str> = counts.into_keys().collect();
    prefixes.sort_by_key(|prefix| prefix.len());
    prefixes
}
