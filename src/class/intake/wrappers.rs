//! Downloads in which the submissions lie further down: ILIAS, OpenOLAT and Stud.IP.

use std::collections::{BTreeMap, HashMap};

use super::entry::{EntryKind, FolderEntry};
use super::naming::{has_extension, is_litter, is_number, nfc};
use crate::base::diagnostic::Diagnostic;
use crate::base::files::MIB;
use crate::base::message::{message, phrase};
use crate::class::table::Table;

const DEEPEST: usize = 4;
/// So many folders are looked into for a sign of OpenOLAT.
const SAMPLE: usize = 20;
const FILE_LIST: &str = "archive_filelist.csv";

#[derive(Default)]
pub struct Unwrapped {
    pub submissions: Vec<FolderEntry>,
    /// What the platform put beside them.
    pub extras: Vec<FolderEntry>,
}

/// `None` unless these entries, or a folder that stands alone among them, are such a download.
pub fn unwrap(entries: &[FolderEntry]) -> Result<Option<Unwrapped>, Diagnostic> {
    unwrap_within(entries, DEEPEST)
}

fn unwrap_within(entries: &[FolderEntry], depth: usize) -> Result<Option<Unwrapped>, Diagnostic> {
    let entries: Vec<&FolderEntry> =
        entries.iter().filter(|entry| !is_litter(&entry.name)).collect();
    if let Some(list) = entries.iter().find(|entry| entry.name == FILE_LIST) {
        return stud_ip(list, &entries).map(Some);
    }
    if let Some(found) = ilias(&entries).or_else(|| open_olat(&entries)) {
        return Ok(Some(found));
    }
    match entries[..] {
        [only] if depth > 0 => unwrap_within(&inside(only), depth - 1),
        _ => Ok(None),
    }
}

/// Nothing for a file, or for a folder that cannot be listed.
fn inside(entry: &FolderEntry) -> Vec<FolderEntry> {
    if entry.is_folder() { entry.children().unwrap_or_default() } else { Vec::new() }
}

fn is_workbook(entry: &FolderEntry) -> bool {
    !entry.is_folder() && has_extension(&entry.name, &["xlsx", "xls"])
}

/// `Abgaben/[Team 7/]Last_First_login_id/`, perhaps with a workbook and peer feedback beside
/// `Abgaben`. Those show the download for what it is in a language whose word is not known.
fn ilias(entries: &[&FolderEntry]) -> Option<Unwrapped> {
    let is_extra = |entry: &FolderEntry| is_workbook(entry) || is_peer_feedback(entry);
    let mut others = entries.iter().filter(|entry| !is_extra(entry));
    let (Some(folder), None) = (others.next(), others.next()) else { return None };
    let is_known = ["Abgaben", "Submissions"].contains(&folder.name.as_str());
    if !is_known && entries.len() == 1 {
        return None;
    }
    let mut submissions = inside(folder);
    submissions.retain(|entry| !is_litter(&entry.name));
    let fits = |entry: &&FolderEntry| is_ilias_person(entry) || ilias_team(entry).is_some();
    let fitting = submissions.iter().filter(fits).count();
    if fitting == 0 || (!is_known && fitting < submissions.len()) {
        return None;
    }
    let extras = entries.iter().filter(|entry| is_extra(entry));
    Some(Unwrapped { submissions, extras: extras.copied().cloned().collect() })
}

fn is_peer_feedback(entry: &FolderEntry) -> bool {
    entry.is_folder() && entry.name == "Feedback_files"
}

fn is_ilias_person(entry: &FolderEntry) -> bool {
    let words = || entry.name.rsplit('_');
    entry.is_folder() && words().count() >= 4 && words().next().is_some_and(is_number)
}

/// The names of the members' folders, if this is the folder of one of ILIAS's teams.
pub fn ilias_team(entry: &FolderEntry) -> Option<Vec<String>> {
    entry.name.strip_prefix("Team ").filter(|number| is_number(number))?;
    let members = inside(entry).into_iter().filter(is_ilias_person);
    let names: Vec<String> = members.map(|member| member.name).collect();
    (!names.is_empty()).then_some(names)
}

/// `Last_First_login/1_submissions/`, with a workbook and `solutions` beside the people.
fn open_olat(entries: &[&FolderEntry]) -> Option<Unwrapped> {
    let is_submissions = |folder: &FolderEntry| step(folder) == Some("submissions");
    let mut people = entries.iter().filter(|entry| entry.name.contains('_')).take(SAMPLE);
    if !people.any(|person| inside(person).iter().any(is_submissions)) {
        return None;
    }
    let is_extra = |entry: &FolderEntry| is_workbook(entry) || entry.name == "solutions";
    let (extras, people): (Vec<_>, Vec<_>) = entries.iter().copied().cloned().partition(is_extra);
    Some(Unwrapped {
        submissions: people.into_iter().map(without_teachers_files).collect(),
        extras,
    })
}

/// `submissions` for OpenOLAT's folder `2_submissions`.
fn step(folder: &FolderEntry) -> Option<&str> {
    let (number, step) = folder.name.split_once('_')?;
    (folder.is_folder() && is_number(number)).then_some(step)
}

/// OpenOLAT puts the task and the corrections into each person's folder.
fn without_teachers_files(mut person: FolderEntry) -> FolderEntry {
    let is_teachers = |folder: &FolderEntry| {
        step(folder).is_some_and(|step| step == "task" || step.starts_with("corrections"))
    };
    let mut folders = inside(&person);
    if folders.iter().any(is_teachers) {
        folders.retain(|folder| !is_teachers(folder));
        person.kind = EntryKind::Listed(folders.into());
    }
    person
}

/// Everyone's files lie in one folder, and only the list says whose each is.
fn stud_ip(list: &FolderEntry, entries: &[&FolderEntry]) -> Result<Unwrapped, Diagnostic> {
    let Some(owners) = owners(list) else {
        let problem = Diagnostic::error(message!("stud_ip_without_owners", list = FILE_LIST));
        return Err(problem.hint(message!("stud_ip_without_owners_hint")));
    };
    let mut unwrapped = Unwrapped::default();
    let mut by_owner: BTreeMap<&String, Vec<FolderEntry>> = BTreeMap::new();
    let mut open: Vec<(String, FolderEntry)> =
        entries.iter().map(|&entry| (entry.name.clone(), entry.clone())).collect();
    while let Some((path, entry)) = open.pop() {
        if entry.is_folder() {
            let children = entry.children()?.into_iter().filter(|child| !is_litter(&child.name));
            open.extend(children.map(|child| (format!("{path}/{}", child.name), child)));
        } else if path == FILE_LIST {
            unwrapped.extras.push(entry);
        } else if let Some(owner) = owners.get(&path) {
            by_owner.entry(owner).or_default().insert(0, entry);
        } else {
            unwrapped.submissions.push(entry);
        }
    }
    for (owner, files) in by_owner {
        let (name, source) = (owner.clone(), files[0].source.clone());
        unwrapped.submissions.push(FolderEntry {
            name,
            source,
            kind: EntryKind::Listed(files.into()),
        });
    }
    Ok(unwrapped)
}

/// The owner of each path that has one. `None` if the list names nobody.
fn owners(list: &FolderEntry) -> Option<HashMap<String, String>> {
    const PATH: &[&str] = &["Pfad", "Path"];
    let EntryKind::File(stored) = &list.kind else { return None };
    let bytes = stored.read(phrase!("file_table"), 64 * MIB).ok()?;
    let table = Table::parse(&list.source, &bytes, PATH).ok()?;
    let path = table.column(PATH)?;
    let first = table.column(&["Vorname", "First name"])?;
    let last = table.column(&["Nachname", "Last name", "Surname"])?;
    let mut owners = HashMap::new();
    for row in &table.rows {
        let owner = nfc(format!("{} {}", row.get(first), row.get(last)).trim());
        let path = nfc(row.get(path).trim_start_matches('/'));
        // A path that is listed for two people is neither's.
        if *owners.entry(path.clone()).or_insert_with(|| owner.clone()) != owner {
            owners.insert(path, String::new());
        }
    }
    owners.retain(|_, owner| !owner.is_empty());
    (!owners.is_empty()).then_some(owners)
}
