//! Downloads in which the submissions lie further down: ILIAS, OpenOLAT and Stud.IP.

use std::collections::{BTreeMap, HashMap};

use super::item::{Item, ItemKind};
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
    pub submissions: Vec<Item>,
    /// What the platform put beside them.
    pub extras: Vec<Item>,
}

/// `None` unless these items, or a folder that stands alone among them, are such a download.
pub fn unwrap(items: &[Item]) -> Result<Option<Unwrapped>, Diagnostic> {
    unwrap_within(items, DEEPEST)
}

fn unwrap_within(items: &[Item], depth: usize) -> Result<Option<Unwrapped>, Diagnostic> {
    let items: Vec<&Item> = items.iter().filter(|item| !is_litter(&item.name)).collect();
    if let Some(list) = items.iter().find(|item| item.name == FILE_LIST) {
        return stud_ip(list, &items).map(Some);
    }
    if let Some(found) = ilias(&items).or_else(|| open_olat(&items)) {
        return Ok(Some(found));
    }
    match items[..] {
        [only] if depth > 0 => unwrap_within(&inside(only), depth - 1),
        _ => Ok(None),
    }
}

/// Nothing for a file, or for a folder that cannot be listed.
fn inside(item: &Item) -> Vec<Item> {
    if item.is_folder() { item.children().unwrap_or_default() } else { Vec::new() }
}

fn is_workbook(item: &Item) -> bool {
    !item.is_folder() && has_extension(&item.name, &["xlsx", "xls"])
}

/// `Abgaben/[Team 7/]Last_First_login_id/`, perhaps with a workbook beside `Abgaben`.
fn ilias(items: &[&Item]) -> Option<Unwrapped> {
    let mut others = items.iter().filter(|item| !is_workbook(item));
    let (Some(folder), None) = (others.next(), others.next()) else { return None };
    if !["Abgaben", "Submissions"].contains(&folder.name.as_str()) {
        return None;
    }
    let submissions = inside(folder);
    if !submissions.iter().any(|item| is_ilias_person(item) || ilias_team(item).is_some()) {
        return None;
    }
    let extras = items.iter().filter(|item| is_workbook(item));
    Some(Unwrapped { submissions, extras: extras.copied().cloned().collect() })
}

fn is_ilias_person(item: &Item) -> bool {
    let words = || item.name.rsplit('_');
    item.is_folder() && words().count() >= 4 && words().next().is_some_and(is_number)
}

/// The names of the members' folders, if this is the folder of one of ILIAS's teams.
pub fn ilias_team(item: &Item) -> Option<Vec<String>> {
    item.name.strip_prefix("Team ").filter(|number| is_number(number))?;
    let members = inside(item).into_iter().filter(is_ilias_person);
    let names: Vec<String> = members.map(|member| member.name).collect();
    (!names.is_empty()).then_some(names)
}

/// `Last_First_login/1_submissions/`, with a workbook and `solutions` beside the people.
fn open_olat(items: &[&Item]) -> Option<Unwrapped> {
    let is_step = |item: &Item| item.name.strip_suffix("_submissions").is_some_and(is_number);
    let mut people = items.iter().filter(|item| item.name.contains('_')).take(SAMPLE);
    if !people.any(|person| inside(person).iter().any(is_step)) {
        return None;
    }
    let is_extra = |item: &Item| is_workbook(item) || item.name == "solutions";
    let (extras, submissions) = items.iter().copied().cloned().partition(is_extra);
    Some(Unwrapped { submissions, extras })
}

/// Everyone's files lie in one folder, and only the list says whose each is.
fn stud_ip(list: &Item, items: &[&Item]) -> Result<Unwrapped, Diagnostic> {
    let Some(owners) = owners(list) else {
        let problem = Diagnostic::error(message!("stud_ip_without_owners", list = FILE_LIST));
        return Err(problem.hint(message!("stud_ip_without_owners_hint")));
    };
    let mut unwrapped = Unwrapped::default();
    let mut by_owner: BTreeMap<&String, Vec<Item>> = BTreeMap::new();
    let mut open: Vec<(String, Item)> =
        items.iter().map(|&item| (item.name.clone(), item.clone())).collect();
    while let Some((path, item)) = open.pop() {
        if item.is_folder() {
            let children = item.children()?.into_iter().filter(|child| !is_litter(&child.name));
            open.extend(children.map(|child| (format!("{path}/{}", child.name), child)));
        } else if path == FILE_LIST {
            unwrapped.extras.push(item);
        } else if let Some(owner) = owners.get(&path) {
            by_owner.entry(owner).or_default().insert(0, item);
        } else {
            unwrapped.submissions.push(item);
        }
    }
    for (owner, files) in by_owner {
        let (name, source) = (owner.clone(), files[0].source.clone());
        unwrapped.submissions.push(Item { name, source, kind: ItemKind::Listed(files.into()) });
    }
    Ok(unwrapped)
}

/// The owner of each path that has one. `None` if the list names nobody.
fn owners(list: &Item) -> Option<HashMap<String, String>> {
    const PATH: &[&str] = &["Pfad", "Path"];
    let ItemKind::File(stored) = &list.kind else { return None };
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
