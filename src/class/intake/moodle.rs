//! The names that Moodle gives to the files in a download.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use super::entry::{EntryKind, FolderEntry};
use super::hand_in::{HandIn, Intake};
use super::naming::{is_litter, is_number};
use crate::base::files::{ANSWER_FILE, MIB};
use crate::base::message::{Message, message};
use crate::class::origin::{ALIASES, Account, Origin};
use crate::class::spelling::in_moodle;

const MARKER: &str = "_assignsubmission_";
/// What Moodle calls the text that a student typed into its editor.
pub const ONLINE_TEXT: &str = "onlinetext.html";

/// `Ada Example_4711_assignsubmission_file_answers.toml`
pub fn is_moodle(name: &str) -> bool {
    name.contains(MARKER)
}

/// All that stands under one name and number.
struct Upload {
    account: Account,
    /// Whether its folder ends in `_`, as in the versions that always gave each member a copy.
    is_old: bool,
    hand_in: HandIn,
}

/// Older Moodle gives each member a copy of the group's files, as `Team 7-Ada Example_4711`.
/// Identical copies become one submission, under the id of the first.
pub fn hand_ins(
    entries: Vec<FolderEntry>,
    intake: &Arc<Intake>,
    notes: &mut Vec<Message>,
) -> Vec<HandIn> {
    let mut copies = copies(entries, intake);
    add_blind_ids(&mut copies, intake);
    let all_hyphenated = copies.iter().all(|copy| copy.account.name.contains('-'));
    let mut groups: BTreeMap<String, Vec<Upload>> = BTreeMap::new();
    let mut hand_ins = Vec::new();
    for copy in copies {
        match group_of(&copy, intake, all_hyphenated) {
            Some(group) => groups.entry(group.to_owned()).or_default().push(copy),
            None => hand_ins.push(copy.hand_in),
        }
    }
    for (name, copies) in groups {
        // A number tells a group from half of a double name, even without a second copy.
        let is_group =
            intake.groups.contains(&in_moodle(&name)) || name.contains(|c: char| c.is_numeric());
        let mut versions = joined(copies);
        if is_group && versions.len() > 1 {
            notes.push(message!("copies_differ", group = &name));
        }
        for version in &mut versions {
            if let Origin::Moodle { accounts, group } = &mut version.origin
                && (is_group || accounts.len() > 1)
            {
                *group = Some(name.clone());
            }
        }
        hand_ins.extend(versions);
    }
    hand_ins
}

fn copies(entries: Vec<FolderEntry>, intake: &Arc<Intake>) -> Vec<Upload> {
    let mut copies: BTreeMap<String, Upload> = BTreeMap::new();
    for mut entry in entries {
        let (whole, own_id) = (entry.name.clone(), entry.id());
        let Some((who, rest)) = whole.split_once(MARKER) else { continue };
        let numbered = who.rsplit_once('_').filter(|(_, number)| is_number(number));
        let (name, number) = numbered.unwrap_or((who, ""));
        let copy = copies.entry(who.into()).or_insert_with(|| {
            let account = Account { name: name.into(), number: number.into() };
            let origin = Origin::Moodle { accounts: vec![account.clone()], group: None };
            Upload { account, is_old: false, hand_in: HandIn::new(who.into(), origin, intake) }
        });
        copy.is_old |= entry.is_folder() && rest.ends_with('_');
        if numbered.is_none() {
            copy.hand_in.former_ids.push(own_id);
        }
        entry.name = rest.split_once('_').map_or("", |(_plugin, file)| file).into();
        copy.hand_in.entries.push(entry);
    }
    copies.into_values().collect()
}

/// When identities are revealed, `Participant_92` becomes `Di Eck_92`, and `Team 7-Participant_92`
/// becomes `Team 7-Di Eck_92`. In other languages the alias is a word that several marked ids have.
fn add_blind_ids(copies: &mut [Upload], intake: &Intake) {
    let marked = intake.marked.iter().filter_map(|id| id.rsplit_once('_'));
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for (name, _) in marked.filter(|(_, number)| is_number(number)) {
        *counts.entry(name).or_default() += 1;
    }
    counts.retain(|name, count| *count > 1 && !name.contains(' '));
    let aliases: BTreeSet<&str> = counts.into_keys().chain(ALIASES).collect();
    for Upload { account: Account { name, number }, hand_in, .. } in copies {
        let groups = name.match_indices('-').map(|(hyphen, _)| &name[..=hyphen]);
        for group in groups.chain([""]) {
            let ids = aliases.iter().map(|alias| format!("{group}{alias}_{number}"));
            hand_in.former_ids.extend(ids.filter(|id| *id != hand_in.id));
        }
    }
}

/// The group, if the name is a group's followed by a person's. `Tut 3-A` is a group by itself, and
/// `Anna-Lena Beispiel` is in no group called Anna, unless everyone's name has such a first part.
fn group_of<'a>(copy: &'a Upload, intake: &Intake, all_hyphenated: bool) -> Option<&'a str> {
    let name = &copy.account.name;
    let is_listed = |group: &str| intake.groups.contains(&in_moodle(group));
    if is_listed(name) {
        return None;
    }
    let mut starts = Vec::new();
    for (at, _) in name.match_indices('-') {
        if copy.is_old || name[at + 1..].trim().contains(' ') {
            starts.push(&name[..at]);
        }
    }
    let listed = starts.iter().rfind(|start| is_listed(start));
    let numbered = starts.iter().rfind(|start| start.ends_with(|c: char| c.is_ascii_digit()));
    let first = starts.iter().find(|start| all_hyphenated || start.contains(' '));
    listed.or(numbered).or(first).copied()
}

/// One hand-in for each set of identical copies.
fn joined(copies: Vec<Upload>) -> Vec<HandIn> {
    let alone = copies.len() == 1;
    let mut versions: Vec<(Option<u64>, HandIn)> = Vec::new();
    for Upload { account, hand_in, .. } in copies {
        let print = if alone { None } else { fingerprint(&hand_in.entries, 0) };
        match versions.iter_mut().find(|(other, _)| print.is_some() && *other == print) {
            Some((_, HandIn { origin: Origin::Moodle { accounts, .. }, former_ids, .. })) => {
                accounts.push(account);
                former_ids.push(hand_in.id);
                former_ids.extend(hand_in.former_ids);
            }
            _ => versions.push((print, hand_in)),
        }
    }
    versions.into_iter().map(|(_, hand_in)| hand_in).collect()
}

/// A hash of the names and contents, if all can be read.
fn fingerprint(entries: &[FolderEntry], depth: usize) -> Option<u64> {
    let mut hasher = DefaultHasher::new();
    for entry in entries.iter().filter(|entry| !is_litter(&entry.name)) {
        match &entry.kind {
            EntryKind::File(stored) => {
                (&entry.name, stored.read(ANSWER_FILE, 64 * MIB).ok()?).hash(&mut hasher);
            }
            EntryKind::Unopened(why) => (&entry.name, why.0).hash(&mut hasher),
            _ if depth > 40 => return None,
            _ => fingerprint(&entry.children().ok()?, depth + 1)?.hash(&mut hasher),
        }
    }
    Some(hasher.finish())
}
