//! Which of the named paths are classes, and who is in them.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::entry::FolderEntry;
use super::hand_in::{HandIn, Intake};
use super::naming::{self, is_clutter, is_litter, is_usual_answer_file, nfc};
use super::{archive, canvas, git, moodle, wrappers};
use crate::base::diagnostic::{Diagnostic, Error};
use crate::base::files::cannot_read;
use crate::base::message::{Message, all_of, message};
use crate::class::origin::Origin;

/// How far down a folder is searched for a sign that it is a submission.
const DEEPEST_GLANCE: usize = 4;

pub struct Found {
    /// Sorted by id; no two have the same.
    pub hand_ins: Vec<HandIn>,
    /// About the class as a whole, such as what was skipped.
    pub notes: Vec<Message>,
}

/// Lists the submissions in `paths`, each a class (a folder or zip) or a single submission.
pub fn find(paths: &[PathBuf], intake: &Intake) -> Result<Found, Error> {
    if intake.branch.is_some() {
        git::require()?;
    }
    let mut seen = HashSet::new();
    let paths: Vec<&PathBuf> = paths.iter().filter(|path| seen.insert(*path)).collect();
    let named = paths.iter().map(|path| named_entry(path, paths.len() == 1));
    let named = named.collect::<Result<Vec<FolderEntry>, Error>>()?;
    let not_submissions = as_met(&intake.not_submissions, &paths, &named);
    let intake = Arc::new(Intake { not_submissions, ..intake.clone() });
    let mut listing =
        Listing { intake, hand_ins: Vec::new(), skipped: Vec::new(), notes: Vec::new() };

    let (mut singles, mut wrapped) = (Vec::new(), Vec::new());
    for entry in named {
        // A shell pattern such as `class/*` names clutter too.
        if paths.len() > 1 && !listing.admits(&entry) {
            continue;
        }
        if paths.len() == 1 && !entry.is_folder() && naming::is_other_archive(&entry.name) {
            return Err(Error::about(&entry.source, archive::not_a_zip()));
        }
        let sole_zip = entry.is_zip() && paths.len() == 1;
        match listing.contents(&entry) {
            Ok(Some(children)) if is_one_folder(&entry, &children) => {
                wrapped.push((entry, children))
            }
            Ok(Some(children)) if !children.is_empty() || paths.len() == 1 => listing.add(children),
            Err(problem) if sole_zip || entry.is_folder() => {
                return Err(Error::about(&entry.source, problem));
            }
            _ => singles.push(entry),
        }
    }
    // A zip of one folder is a class of one, or among its like a student's zipped project.
    let students = paths.len() > 1 && listing.hand_ins.is_empty();
    for (zip, children) in wrapped {
        if students { singles.push(zip) } else { listing.add(children) }
    }
    listing.add_named(singles);
    listing.finish(&paths)
}

fn is_one_folder(entry: &FolderEntry, children: &[FolderEntry]) -> bool {
    entry.is_zip() && matches!(children, [only] if only.is_folder() && !is_labelled(only))
}

/// Whether Moodle or Canvas gave it its name.
fn is_labelled(entry: &FolderEntry) -> bool {
    moodle::is_moodle(&entry.name) || canvas::is_canvas(entry)
}

fn named_entry(path: &Path, alone: bool) -> Result<FolderEntry, Error> {
    let failed = |error| Error::about(path.display(), cannot_read(&error));
    let mut kind = fs::symlink_metadata(path).map_err(failed)?.file_type();
    // The teacher chose a link that stands alone; one that a pattern matched may be a student's.
    if kind.is_symlink() && (alone || path.is_dir()) {
        kind = fs::metadata(path).map_err(failed)?.file_type();
    }
    let mut entry = FolderEntry::on_disk(path.to_owned(), kind);
    if entry.name.is_empty() {
        entry.name = folder_name(path).unwrap_or_else(|| entry.source.clone());
    }
    Ok(entry)
}

fn folder_name(folder: &Path) -> Option<String> {
    let name = |path: &Path| path.file_name().map(|name| nfc(&name.to_string_lossy()));
    name(folder).or_else(|| name(&fs::canonicalize(Path::new(".").join(folder)).ok()?))
}

/// The teacher's own files as a walk from `paths` spells them, so that no other needs resolving.
fn as_met(own: &[PathBuf], paths: &[&PathBuf], named: &[FolderEntry]) -> Vec<PathBuf> {
    let own: Vec<PathBuf> = own.iter().filter_map(|path| fs::canonicalize(path).ok()).collect();
    let mut met = Vec::new();
    for (path, entry) in paths.iter().zip(named) {
        let may_hold = |own: &PathBuf| entry.is_folder() || own.file_name() == path.file_name();
        if own.iter().any(may_hold)
            && let Ok(real) = fs::canonicalize(path)
        {
            let inside = own.iter().filter_map(|own| own.strip_prefix(&real).ok());
            met.extend(inside.map(|rest| path.join(rest)));
        }
    }
    met
}

struct Listing {
    intake: Arc<Intake>,
    hand_ins: Vec<HandIn>,
    skipped: Vec<String>,
    notes: Vec<Message>,
}

impl Listing {
    fn is_submission(&self, entry: &FolderEntry) -> bool {
        let name = &entry.name;
        let aside = is_clutter(name, entry.is_folder())
            || naming::is_backup(name)
            || (naming::is_readme(name) && !entry.is_folder());
        !is_litter(name)
            && !entry.is_among(&self.intake.not_submissions)
            && (!aside || is_labelled(entry))
    }

    fn admits(&mut self, entry: &FolderEntry) -> bool {
        let admitted = self.is_submission(entry);
        if !admitted && !is_litter(&entry.name) {
            self.skipped.push(entry.source.clone());
        }
        admitted
    }

    /// The submissions in `entry`, or `None` if it is itself one.
    fn contents(&mut self, entry: &FolderEntry) -> Result<Option<Vec<FolderEntry>>, Diagnostic> {
        if !(entry.is_folder() || entry.is_zip()) || is_labelled(entry) {
            return Ok(None);
        }
        let mut children = entry.children()?;
        if let Some(mut download) = wrappers::unwrap(&children)? {
            self.skipped.extend(download.extras.into_iter().map(|extra| extra.source));
            download.submissions.retain(|child| self.admits(child));
            return Ok(Some(download.submissions));
        }
        if self.is_one_submission(&children) {
            return Ok(None);
        }
        children.retain(|child| self.admits(child));
        if let [only] = children.as_slice()
            && let Some(mut inner) = self.wrapped_class(only, entry.is_zip(), 0)
        {
            inner.retain(|child| self.admits(child));
            children = inner;
        }
        Ok(Some(children))
    }

    /// Zipping a class wraps it in a folder. On disk, only a platform's names prove a wrapper.
    fn wrapped_class(
        &self,
        wrapper: &FolderEntry,
        zipped: bool,
        depth: usize,
    ) -> Option<Vec<FolderEntry>> {
        if depth > DEEPEST_GLANCE || is_labelled(wrapper) {
            return None;
        }
        let children = wrapper.children().ok().filter(|all| !self.is_one_submission(all))?;
        let inside: Vec<&FolderEntry> = children.iter().filter(|c| self.is_submission(c)).collect();
        let labelled = inside.iter().any(|child| is_labelled(child));
        match inside.as_slice() {
            _ if labelled => Some(children),
            [only] if only.is_folder() => self.wrapped_class(only, zipped, depth + 1),
            [_, _, ..] if zipped && wrapper.is_folder() => Some(children),
            _ => None,
        }
    }

    /// A clone, a programming project, or `answers.toml` with nothing beside it that
    /// looks like someone else's work.
    fn is_one_submission(&self, children: &[FolderEntry]) -> bool {
        let usual = |child: &FolderEntry| !child.is_folder() && is_usual_answer_file(&child.name);
        let is_project = || {
            let mut places = children.iter().filter(|child| self.looks_handed_in(child, 0));
            let has_sources = children.iter().any(|child| child.name == "src" && child.is_folder());
            let has_manifest = children.iter().any(|child| naming::is_manifest(&child.name));
            (has_sources || (has_manifest && places.next().is_some() && places.next().is_none()))
                && children.iter().all(|child| !is_labelled(child))
        };
        git::is_repository(children)
            || is_project()
            || (children.iter().any(usual)
                && !children.iter().any(|child| !usual(child) && self.looks_handed_in(child, 0)))
    }

    fn looks_handed_in(&self, entry: &FolderEntry, depth: usize) -> bool {
        let holds_one = |children: Vec<FolderEntry>| {
            git::is_repository(&children)
                || children.iter().any(|child| self.looks_handed_in(child, depth + 1))
        };
        self.is_submission(entry)
            && (naming::may_be_answer_file(&entry.name)
                || is_usual_answer_file(&entry.name)
                || entry.is_zip()
                || is_labelled(entry)
                || (depth < DEEPEST_GLANCE && entry.children().is_ok_and(holds_one)))
    }

    fn add(&mut self, children: Vec<FolderEntry>) {
        self.add_as(children, FolderEntry::id);
    }

    /// Adds submissions that were named one by one.
    fn add_named(&mut self, entries: Vec<FolderEntry>) {
        self.add_as(entries, |entry| {
            let lone = !entry.is_folder() && is_usual_answer_file(&entry.name);
            let folder = Path::new(&entry.source).parent().filter(|_| lone);
            folder.and_then(folder_name).unwrap_or_else(|| entry.id())
        });
    }

    fn add_as(&mut self, entries: Vec<FolderEntry>, id_of: impl Fn(&FolderEntry) -> String) {
        let (from_moodle, entries) =
            entries.into_iter().partition(|entry| moodle::is_moodle(&entry.name));
        self.hand_ins.extend(moodle::hand_ins(from_moodle, &self.intake, &mut self.notes));
        let (from_canvas, entries) = canvas::hand_ins(entries, &self.intake);
        self.hand_ins.extend(from_canvas);
        for entry in entries {
            let id = id_of(&entry);
            let is_folder =
                entry.is_folder() || entry.is_zip() || is_usual_answer_file(&entry.name);
            let origin = match wrappers::ilias_team(&entry) {
                Some(members) => Origin::IliasTeam(members),
                None if is_folder => Origin::Folder(id.clone()),
                None => Origin::File(id.clone()),
            };
            self.hand_ins
                .push(HandIn { entries: vec![entry], ..HandIn::new(id, origin, &self.intake) });
        }
    }

    fn finish(mut self, paths: &[&PathBuf]) -> Result<Found, Error> {
        // Each is named, however many: none may vanish.
        let skipped = (!self.skipped.is_empty())
            .then(|| message!("not_submissions", paths = self.skipped.join(", ")));
        if self.hand_ins.is_empty() {
            let mut problem = Diagnostic::error(message!("no_submissions"));
            problem.hints.extend(skipped);
            let names = all_of(paths.iter().map(|path| path.display()));
            return Err(Error::about(
                names.english(),
                problem.hint(message!("no_submissions_hint")),
            ));
        }
        self.notes.extend(skipped);
        self.keep_marked_ids();
        self.tell_twins_apart();
        Ok(Found { hand_ins: self.hand_ins, notes: self.notes })
    }

    /// A submission keeps a former id if its marks stand under it, and it can mean no other.
    fn keep_marked_ids(&mut self) {
        let marked = &self.intake.marked;
        let mut claims: HashMap<String, usize> = HashMap::new();
        for hand_in in &self.hand_ins {
            let ids = hand_in.former_ids.iter().chain([&hand_in.id]);
            for id in ids.filter(|id| marked.contains(*id)).collect::<HashSet<_>>() {
                *claims.entry(id.clone()).or_default() += 1;
            }
        }
        for hand_in in self.hand_ins.iter_mut().filter(|hand_in| !marked.contains(&hand_in.id)) {
            if let Some(former) =
                hand_in.former_ids.iter_mut().find(|id| claims.get(*id) == Some(&1))
            {
                std::mem::swap(former, &mut hand_in.id);
            }
        }
    }

    /// Numbers follow the order of the sources, so the order of the arguments does not matter.
    fn tell_twins_apart(&mut self) {
        let by_id = |a: &HandIn, b: &HandIn| {
            a.id.cmp(&b.id).then_with(|| a.entries[0].source.cmp(&b.entries[0].source))
        };
        self.hand_ins.sort_by(by_id);
        if self.hand_ins.windows(2).all(|pair| pair[0].id != pair[1].id) {
            return;
        }
        let taken: HashSet<String> = self.hand_ins.iter().map(|h| h.id.clone()).collect();
        for twins in self.hand_ins.chunk_by_mut(|a, b| a.id == b.id).filter(|all| all.len() > 1) {
            let id = twins[0].id.clone();
            let free = (2..).map(|n| format!("{id} ({n})")).filter(|id| !taken.contains(id));
            for (twin, id) in twins[1..].iter_mut().zip(free) {
                twin.id = id;
            }
            let row =
                |twin: &HandIn| message!("twin_row", path = &twin.entries[0].source, id = &twin.id);
            let note = message!("twin_ids", id = &id, rows = all_of(twins.iter().map(row)));
            for twin in twins {
                twin.problems.push(note.clone());
            }
            self.notes.push(note);
        }
        self.hand_ins.sort_by(by_id);
    }
}
