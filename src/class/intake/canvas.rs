//! The names that Canvas gives to the files in a download: `name_[LATE_]user_attachment_file`.
//!
//! A group's name may end in a number and a file's may begin with one, so a name can often be
//! parted in more than one way. The likeliest gives the id, and all go to the matching.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use super::entry::FolderEntry;
use super::hand_in::{HandIn, Intake};
use super::moodle::ONLINE_TEXT;
use super::naming::is_number;
use crate::class::origin::{Account, Origin};

/// With a shorter attachment id, a name could as well be `sheet_13_1_ada.toml`.
const LONG_ID: u64 = 100;

struct NameParts {
    account: Account,
    /// The greatest number for typed text, which has none.
    attachment: u64,
    late: bool,
    anonymous: bool,
    file: String,
}

impl NameParts {
    fn id(&self) -> String {
        format!("{}_{}", self.account.name, self.account.number)
    }
}

/// Whether the name is Canvas's, whatever stands beside it.
pub fn is_canvas(entry: &FolderEntry) -> bool {
    readings(entry).iter().any(|reading| reading.anonymous || reading.attachment >= LONG_ID)
}

/// The hand-ins that Canvas named, and the entries that it did not.
pub fn hand_ins(
    entries: Vec<FolderEntry>,
    intake: &Arc<Intake>,
) -> (Vec<HandIn>, Vec<FolderEntry>) {
    if !entries.iter().any(is_canvas) && !has_short_ids(&entries) {
        return (Vec::new(), entries);
    }
    let all: Vec<Vec<NameParts>> = entries.iter().map(readings).collect();
    let beyond_doubt: HashSet<String> =
        all.iter().filter(|readings| readings.len() == 1).map(|only| only[0].id()).collect();
    let (mut hand_ins, mut others) = (BTreeMap::new(), Vec::new());
    for (mut entry, readings) in entries.into_iter().zip(all) {
        // There are more files than people, so the attachment's id is usually the greatest number.
        let likelihood = |each: &&NameParts| (beyond_doubt.contains(&each.id()), each.attachment);
        let Some(likeliest) = readings.iter().max_by_key(likelihood) else {
            others.push(entry);
            continue;
        };
        let hand_in = hand_ins
            .entry(likeliest.id())
            .or_insert_with(|| HandIn::new(likeliest.id(), origin(&readings, likeliest), intake));
        if let Origin::Canvas { readings: shared, late, .. } = &mut hand_in.origin {
            shared.retain(|account| readings.iter().any(|reading| reading.account == *account));
            *late |= likeliest.late;
        }
        let first_long = readings.iter().find(|reading| reading.attachment >= LONG_ID);
        hand_in.former_ids.push(entry.id());
        hand_in.former_ids.extend(first_long.map(NameParts::id));
        entry.name = likeliest.file.clone();
        hand_in.entries.push(entry);
    }
    (hand_ins.into_values().collect(), others)
}

fn origin(readings: &[NameParts], likeliest: &NameParts) -> Origin {
    let named = readings.iter().filter(|reading| !reading.anonymous);
    Origin::Canvas {
        readings: named.map(|reading| reading.account.clone()).collect(),
        likeliest: likeliest.account.clone(),
        late: false,
    }
}

/// Every name fits, no attachment comes twice, and they are not all one user's.
fn has_short_ids(entries: &[FolderEntry]) -> bool {
    let (mut users, mut attachments) = (HashSet::new(), HashSet::new());
    for entry in entries {
        match readings(entry).pop() {
            Some(last) if attachments.insert(last.attachment) => users.insert(last.account.number),
            _ => return false,
        };
    }
    users.len() > 1 || entries.len() == 1
}

fn readings(entry: &FolderEntry) -> Vec<NameParts> {
    if entry.is_folder() || !entry.name.contains('_') {
        return Vec::new();
    }
    let words: Vec<&str> = entry.name.split('_').collect();
    if let Some(reading) = anonymous(&words) {
        return vec![reading];
    }
    let mut readings: Vec<NameParts> = Vec::new();
    for at in 1..words.len() {
        match named(&words[..at], words[at], &words[at + 1..]) {
            Some(reading) if reading.late => return vec![reading],
            Some(reading) => readings.push(reading),
            // Numbers further on belong to the name of the file.
            None if readings.iter().any(|reading| reading.attachment >= LONG_ID) => break,
            None => {}
        }
    }
    readings
}

/// Canvas writes names in lower case and pads no number, unlike `Team_07_2027_answers.toml`.
fn named(before: &[&str], user: &str, after: &[&str]) -> Option<NameParts> {
    let (attachment, file) = attachment_and_file(after).filter(|_| id(user).is_some())?;
    let late = before.len() > 1 && is_late(before[before.len() - 1]);
    let name = before[..before.len() - usize::from(late)].join("_");
    if name.is_empty() || name.contains(char::is_uppercase) {
        return None;
    }
    let account = Account { name, number: user.into() };
    Some(NameParts { account, attachment, late, anonymous: false, file })
}

/// `[LATE_]anon_Xy3kQ_98765_answers.toml`
fn anonymous(words: &[&str]) -> Option<NameParts> {
    let late = is_late(words[0]);
    let ["anon", code, after @ ..] = &words[usize::from(late)..] else { return None };
    let (attachment, file) = attachment_and_file(after)?;
    let account = Account { name: "anon".into(), number: (*code).into() };
    Some(NameParts { account, attachment, late, anonymous: true, file })
}

fn attachment_and_file(words: &[&str]) -> Option<(u64, String)> {
    match words {
        ["text.html" | "link.html"] => Some((u64::MAX, ONLINE_TEXT.into())),
        [attachment, file @ ..] if !file.is_empty() => Some((id(attachment)?, file.join("_"))),
        _ => None,
    }
}

fn id(word: &str) -> Option<u64> {
    word.parse().ok().filter(|_| is_number(word) && !word.starts_with('0'))
}

fn is_late(word: &str) -> bool {
    matches!(word, "LATE" | "late")
}
