//! Work in a clone that lies on another branch than the one that is graded.

use std::collections::HashSet;

use super::{Candidate, Depth, Search, UnreadWork};
use crate::base::files::{ANSWER_FILE, MIB};
use crate::base::message::{Message, all_of, message};
use crate::class::intake::entry::{EntryKind, FolderEntry};
use crate::class::intake::git::branch_of;

impl<T> Search<'_, T> {
    /// Git cannot read a clone inside a zip, so one with several branches is unread work.
    pub(super) fn note_zipped_branches(&mut self, git_dir: &FolderEntry) {
        let refs = refs_below(git_dir, "");
        let branches: HashSet<&str> = refs.iter().filter_map(|name| branch_of(name)).collect();
        if branches.iter().filter(|branch| **branch != "HEAD").count() > 1 {
            self.unread_work.push(UnreadWork::at(self.short(&git_dir.source)));
        }
    }

    /// It holds a submission that has no answers, and is unread work beside one that has.
    pub(super) fn look_at_other_branches(
        &mut self,
        graded: Option<&Candidate<T>>,
        is_blank: bool,
    ) -> Result<(), Message> {
        let named = self.hand_in.intake.branch.as_deref();
        let is_chosen = named.is_some() && !is_blank;
        let mut elsewhere = Search::new(self.hand_in, self.read, None);
        for clone in &self.clones {
            // Late work does not put punctual answers in doubt.
            match clone.work_on_other_branches(named, self.due.filter(|_| !is_blank)) {
                Ok(files) => {
                    elsewhere.visit_all(&files, Depth { in_clone: true, ..Depth::default() })
                }
                Err(why) if is_blank => return Err(why.sentence()),
                Err(_) => {}
            }
        }
        let mut rivals = elsewhere.filled;
        rivals.append(&mut elsewhere.headerless);
        rivals.retain(|rival| graded.is_none_or(|graded| !rival.reads_as(graded)));
        let paths = rivals.iter().map(|rival| self.short(&rival.source));
        if is_blank && !rivals.is_empty() {
            return Err(message!("git_other_branch", files = all_of(paths)));
        }
        let answers =
            paths.map(|path| UnreadWork { may_correct: !is_chosen, ..UnreadWork::at(path) });
        let mut work: Vec<UnreadWork> = answers.collect();
        // Where each week has its branch, the documents on the others are those of other weeks.
        if !is_chosen {
            work.append(&mut elsewhere.unread_work);
        }
        self.unread_work.extend(work);
        Ok(())
    }
}

/// Names such as `refs/heads/main`. Each is the path of a file, or ends a line of `packed-refs`.
fn refs_below(folder: &FolderEntry, path: &str) -> Vec<String> {
    let mut refs = Vec::new();
    for child in folder.children().unwrap_or_default() {
        let path = format!("{path}{}", child.name);
        match &child.kind {
            EntryKind::File(stored) if path == "packed-refs" => {
                let bytes = stored.read(ANSWER_FILE, MIB).unwrap_or_default();
                refs.extend(String::from_utf8_lossy(&bytes).split_whitespace().map(String::from));
            }
            EntryKind::Listed(_) if path.starts_with("refs") => {
                refs.extend(refs_below(&child, &format!("{path}/")));
            }
            _ => refs.push(path),
        }
    }
    refs
}
