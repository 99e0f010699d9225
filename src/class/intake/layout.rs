//! The names that Moodle and Canvas give to the files in a download.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::HandIn;
use super::item::{Body, Item};
use super::naming::is_litter;
use crate::base::files::MIB;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    Moodle,
    Canvas,
}

/// What a platform's download says about a submission.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lms {
    pub platform: Platform,
    /// One, or one for each copy where Moodle gave every member of a team the same files.
    pub accounts: Vec<Account>,
    /// The team that such copies are named after.
    pub team: Option<String>,
    pub late: bool,
}

/// Moodle writes a team, `Team 7_93`, just as it writes a person, `Ada Example_4711`. So `number`
/// may be a group's, and identifies a person only together with `name`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    /// As in the download: `Ada Example`, `Team 7-Ada Example`, `Participant` or `exampleada`.
    pub name: String,
    pub number: String,
}

pub struct Label {
    pub id: String,
    pub lms: Lms,
    /// The name that the student gave the file; empty for a folder.
    pub file_name: String,
}

pub fn label(item: &Item) -> Option<Label> {
    moodle(&item.name).or_else(|| canvas(&item.name).filter(|_| !item.is_folder()))
}

fn labelled(platform: Platform, name: &str, number: &str, late: bool, file: &str) -> Label {
    let accounts = vec![Account { name: name.into(), number: number.into() }];
    let lms = Lms { platform, accounts, team: None, late };
    Label { id: format!("{name}_{number}"), lms, file_name: file.into() }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `Ada Example_4711_assignsubmission_file_answers.toml`
fn moodle(name: &str) -> Option<Label> {
    let (who, rest) = name.split_once("_assignsubmission_")?;
    let (person, number) = who.rsplit_once('_').filter(|(_, number)| is_number(number))?;
    let file = rest.split_once('_').map_or("", |(_plugin, file)| file);
    Some(labelled(Platform::Moodle, person, number, false, file))
}

/// `exampleada_LATE_1234_98765_answers.toml`. Canvas writes names in lower case and pads no
/// number, which tells its files from `Team_07_2027_answers.toml`.
fn canvas(name: &str) -> Option<Label> {
    let is_id = |text: &str| is_number(text) && !text.starts_with('0');
    name.match_indices('_').find_map(|(at, _)| {
        let (user, rest) = name[at + 1..].split_once('_')?;
        let file = match rest.split_once('_') {
            Some((attachment, file)) if is_id(attachment) && attachment.len() > 2 => file,
            None if matches!(rest, "text.html" | "link.html") => "onlinetext.html",
            _ => return None,
        };
        let before = &name[..at];
        let late = before.strip_suffix("_LATE").or_else(|| before.strip_suffix("_late"));
        let person = late.unwrap_or(before);
        (is_id(user) && !person.is_empty() && !person.contains(char::is_uppercase))
            .then(|| labelled(Platform::Canvas, person, user, late.is_some(), file))
    })
}

/// Older Moodle gives each member a copy of the team's files, as `Team 7-Ada Example_4711`.
/// Identical copies become one submission, under the id of the first.
pub fn join_team_copies(hand_ins: Vec<HandIn>, notes: &mut Vec<String>) -> Vec<HandIn> {
    let all_hyphenated = hand_ins.iter().filter_map(moodle_name).all(|name| name.contains('-'));
    let mut teams: BTreeMap<String, Vec<HandIn>> = BTreeMap::new();
    let mut joined = Vec::new();
    for hand_in in hand_ins {
        match moodle_name(&hand_in).and_then(|name| team_of(name, all_hyphenated)) {
            Some(team) => teams.entry(team.to_owned()).or_default().push(hand_in),
            None => joined.push(hand_in),
        }
    }
    for (team, copies) in teams {
        let alone = copies.len() == 1;
        let mut versions: Vec<(Option<u64>, HandIn)> = Vec::new();
        for copy in copies {
            let print = if alone { None } else { fingerprint(&copy.items, 0) };
            let same = versions.iter_mut().find(|(other, _)| print.is_some() && *other == print);
            match (same.and_then(|(_, first)| first.lms.as_mut()), &copy.lms) {
                (Some(first), Some(lms)) => {
                    first.accounts.extend_from_slice(&lms.accounts);
                    first.team = Some(team.clone());
                }
                _ => versions.push((print, copy)),
            }
        }
        // A number tells a team from half of a double name, even without a second copy.
        if team.contains(|c: char| c.is_ascii_digit()) {
            for lms in versions.iter_mut().filter_map(|(_, copy)| copy.lms.as_mut()) {
                lms.team = Some(team.clone());
            }
            if versions.len() > 1 {
                notes.push(format!("the copies of `{team}` differ, so each has its own row"));
            }
        }
        joined.extend(versions.into_iter().map(|(_, hand_in)| hand_in));
    }
    joined
}

fn moodle_name(hand_in: &HandIn) -> Option<&str> {
    let lms = hand_in.lms.as_ref().filter(|lms| lms.platform == Platform::Moodle)?;
    Some(&lms.accounts.first()?.name)
}

/// `Anna-Lena Beispiel` is in no team called Anna, unless everyone's name has such a first part.
fn team_of(name: &str, all_hyphenated: bool) -> Option<&str> {
    let starts = || name.match_indices('-').map(|(at, _)| &name[..at]);
    let numbered = starts().rfind(|start| start.ends_with(|c: char| c.is_ascii_digit()));
    numbered.or_else(|| starts().find(|start| all_hyphenated || start.contains(' ')))
}

/// A hash of the names and contents, if all can be read.
fn fingerprint(items: &[Item], depth: usize) -> Option<u64> {
    let mut hasher = DefaultHasher::new();
    for item in items.iter().filter(|item| !is_litter(&item.name)) {
        match &item.body {
            Body::File(stored) => {
                (&item.name, stored.read("a team's file", 64 * MIB).ok()?).hash(&mut hasher);
            }
            Body::Unopened(what) => (&item.name, what).hash(&mut hasher),
            _ if depth > 40 => return None,
            _ => fingerprint(&item.children().ok()?, depth + 1)?.hash(&mut hasher),
        }
    }
    Some(hasher.finish())
}
