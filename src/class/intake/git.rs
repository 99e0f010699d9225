//! The files of one commit, read with Git's plumbing and without changing the clone.

use std::collections::{HashMap, HashSet};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::{Arc, Mutex, PoisonError};

use jiff::Timestamp;

use super::entry::{EntryKind, FolderEntry, LINK, Packed, Stored, Tree};
use crate::base::diagnostic::{Diagnostic, excerpt};
use crate::base::files::{cannot_read, too_large};
use crate::base::message::{Message, Phrase, all_of, code, message, phrase};
use crate::base::names::nearest;

const ABSENT: Phrase = phrase!("item_is_absent");

pub fn require() -> Result<(), Diagnostic> {
    Command::new("git").arg("--version").output().map(drop).map_err(cannot_run)
}

fn cannot_run(error: io::Error) -> Diagnostic {
    Diagnostic::error(message!("git_not_found", why = error.to_string()))
        .hint(message!("git_not_found_hint"))
}

/// Git LFS commits a note in place of the file.
pub fn is_lfs_pointer(bytes: &[u8]) -> bool {
    bytes.starts_with(b"version https://git-lfs.github.com/spec/")
}

/// Whether a folder with these children is a clone, bare or not.
pub fn is_repository(children: &[FolderEntry]) -> bool {
    let has = |name: &str| children.iter().any(|child| child.name == name);
    has_checkout(children) || ["HEAD", "objects", "refs"].into_iter().all(has)
}

fn has_checkout(children: &[FolderEntry]) -> bool {
    children
        .iter()
        .any(|child| child.name == ".git" && !matches!(child.kind, EntryKind::Unopened(_)))
}

#[derive(Clone)]
pub struct Repository {
    git_dir: PathBuf,
    /// The clone's path, for messages.
    source: String,
    bare: bool,
    /// The newest commit of the branch that is read, once that is known.
    tip: Option<String>,
    /// What the student should know about which commit was read.
    pub problems: Vec<Message>,
    pub has_late_commits: bool,
    /// Whether a late commit says that it was written in time, as after `git pull --rebase`.
    pub may_be_rebased: bool,
}

impl Repository {
    pub fn new(folder: &Path, source: &str, children: &[FolderEntry]) -> Self {
        let bare = !has_checkout(children);
        let git_dir = if bare { folder.to_owned() } else { folder.join(".git") };
        Self {
            git_dir,
            source: source.trim_end_matches('/').into(),
            bare,
            tip: None,
            problems: Vec::new(),
            has_late_commits: false,
            may_be_rebased: false,
        }
    }

    /// The files to grade, or `None` for those checked out: no branch is named and none is late.
    pub fn files(
        &mut self,
        branch: Option<&str>,
        due: Option<Timestamp>,
    ) -> Result<Option<Vec<FolderEntry>>, Diagnostic> {
        let checkout_serves = branch.is_none() && !self.bare;
        if checkout_serves && due.is_none() {
            return Ok(None);
        }
        let tip = match branch {
            Some(branch) => self.tip_of(branch),
            None => self.head(),
        };
        let tip = match tip {
            Err(problem) if checkout_serves => {
                self.problems.push(message!("git_due_unchecked", why = problem.message));
                return Ok(None);
            }
            tip => tip?,
        };
        self.tip = Some(tip.clone());
        let commit = match due {
            Some(due) => self.last_by(&tip, due)?,
            None => tip.clone(),
        };
        if checkout_serves && commit == tip {
            return Ok(None);
        }
        self.list(&commit, abbreviated(&commit), |_| true).map(Some)
    }

    /// The files that other branches add or change, leaving out those called `named`.
    pub fn work_on_other_branches(
        &self,
        named: Option<&str>,
        due: Option<Timestamp>,
    ) -> Result<Vec<FolderEntry>, Diagnostic> {
        // A branch that is checked out may have no commits yet.
        let tip = self.tip.clone().or_else(|| self.head().ok());
        let refs = self.refs(tip.as_ref().map(|tip| format!("--no-merged={tip}")))?;
        let (mut files, mut seen) = (Vec::new(), HashSet::new());
        for other in refs.lines().filter_map(Ref::parse) {
            let is_named = named.is_some_and(|name| {
                name.ends_with(&format!("/{}", other.branch)) || other.answers_to(name)
            });
            if is_named || other.branch == "HEAD" || !seen.insert(other.commit) {
                continue;
            }
            let commit = match due.map(|due| self.clone().last_by(other.commit, due)) {
                Some(Ok(punctual)) => punctual,
                _ => other.commit.into(),
            };
            let mut arguments = vec!["rev-list", "--objects", &commit, "--not"];
            arguments.extend(tip.as_deref());
            arguments.push("--");
            let objects = self.run(&arguments)?;
            let own: HashSet<&str> =
                objects.lines().filter_map(|line| line.split(' ').next()).collect();
            files.extend(self.list(&commit, other.shown, |id| own.contains(id))?);
        }
        Ok(files)
    }

    fn head(&self) -> Result<String, Diagnostic> {
        Ok(self.run(&["rev-parse", "--verify", "HEAD"])?.trim().into())
    }

    /// The local and the remote branches, a [`Ref`] on each line.
    fn refs(&self, filter: Option<String>) -> Result<String, Diagnostic> {
        let mut arguments = vec!["for-each-ref", "--format=%(objectname) %(refname)"];
        arguments.extend(filter.as_deref());
        arguments.extend(["refs/heads", "refs/remotes"]);
        self.run(&arguments)
    }

    /// The branch's name is only compared with Git's list, never passed to it.
    fn tip_of(&mut self, branch: &str) -> Result<String, Diagnostic> {
        let refs = self.refs(None)?;
        let refs: Vec<Ref> = refs.lines().filter_map(Ref::parse).collect();
        let found: Vec<&Ref> = refs.iter().filter(|r| r.answers_to(branch)).collect();
        let Some(first) = found.first() else {
            let mut names: Vec<&str> = refs.iter().map(|r| r.branch).collect();
            names.retain(|name| *name != "HEAD");
            names.sort_unstable();
            names.dedup();
            let hint = match nearest(branch, names.iter().copied()) {
                Some(near) => message!("git_nearest_branch", branch = near),
                None if names.is_empty() => message!("git_no_commits"),
                None => message!("git_branches", branches = all_of(names.iter().map(code))),
            };
            return Err(Diagnostic::error(message!("git_no_branch", branch = branch)).hint(hint));
        };
        if found.iter().all(|other| other.commit == first.commit) {
            return Ok(first.commit.into());
        }
        let newest = self.newest_of(found.iter().map(|r| r.commit))?;
        let all = all_of(found.iter().map(|r| code(r.shown)));
        let Some(newest) = found.iter().find(|r| newest == [r.commit]) else {
            let problem = Diagnostic::error(message!("git_diverged", branches = all));
            return Err(problem.hint(message!("git_diverged_hint", branch = first.branch)));
        };
        self.problems.push(message!("git_read_ahead", branches = all, read = newest.shown));
        Ok(newest.commit.into())
    }

    /// Those of these commits that no other one builds on.
    fn newest_of<'a>(
        &self,
        commits: impl IntoIterator<Item = &'a str>,
    ) -> Result<Vec<String>, Diagnostic> {
        let mut arguments = vec!["merge-base", "--independent"];
        arguments.extend(commits);
        Ok(self.run(&arguments)?.lines().map(String::from).collect())
    }

    /// Every parent counts, since a late `git pull` makes the punctual work the second one.
    fn last_by(&mut self, tip: &str, due: Timestamp) -> Result<String, Diagnostic> {
        let history = self.run(&["rev-list", "--format=%H %ct %at %P", tip, "--"])?;
        let commits: HashMap<&str, Commit> = history.lines().filter_map(Commit::parse).collect();
        let (mut late, mut punctual) = (Vec::new(), Vec::new());
        let (mut open, mut seen) = (vec![tip], HashSet::new());
        while let Some(id) = open.pop() {
            let Some(commit) = commits.get(id).filter(|_| seen.insert(id)) else { continue };
            if commit.date <= due {
                punctual.push(id);
            } else {
                late.push(message!(
                    "git_commit",
                    id = abbreviated(id),
                    date = commit.date.to_string()
                ));
                open.extend(commit.parents.iter().rev());
                self.may_be_rebased |= commit.written <= due;
            }
        }
        let (count, late, due) = (late.len(), all_of(late), due.to_string());
        let newest = match punctual[..] {
            [] => {
                let problem =
                    Diagnostic::error(message!("git_all_late", due = due, commits = late));
                return Err(problem.hint(message!("git_all_late_hint")));
            }
            [only] => vec![only.to_owned()],
            _ => self.newest_of(punctual)?,
        };
        let [newest] = &newest[..] else {
            let commits = all_of(newest.iter().map(|id| abbreviated(id)));
            let problem =
                Diagnostic::error(message!("git_merged_late", due = due, commits = commits));
            return Err(problem.hint(message!("git_merged_late_hint")));
        };
        if count > 0 {
            self.has_late_commits = true;
            self.problems.push(message!("git_late", count = count, due = due, commits = late));
        }
        Ok(newest.clone())
    }

    /// The files whose ids are `wanted`. Their paths have `label` after the name of the clone.
    fn list(
        &self,
        commit: &str,
        label: &str,
        wanted: impl Fn(&str) -> bool,
    ) -> Result<Vec<FolderEntry>, Diagnostic> {
        let listing = self.run(&["ls-tree", "-r", "-l", "-z", "--full-tree", commit])?;
        let objects = Arc::new(Mutex::new(Objects::start(self.command()).map_err(cannot_run)?));
        let mut tree = Tree::default();
        for (about, path) in listing.split('\0').filter_map(|line| line.split_once('\t')) {
            let kind = match about.split_whitespace().collect::<Vec<_>>()[..] {
                [_, _, id, _] if !wanted(id) => continue,
                ["120000", ..] => EntryKind::Unopened(LINK),
                [_, "blob", id, size] => size.parse().map_or(EntryKind::Unopened(ABSENT), |size| {
                    let objects = Arc::clone(&objects);
                    EntryKind::File(Stored::Packed(Arc::new(Blob { objects, id: id.into(), size })))
                }),
                _ => EntryKind::Unopened(phrase!("item_is_submodule")),
            };
            tree.insert(path, Some(kind));
        }
        Ok(tree.into_entries(&format!("{}@{label}", self.source)))
    }

    /// A clone may come from a student, so nothing in it may run a program, reach a network or
    /// rewrite history.
    fn command(&self) -> Command {
        let mut git = Command::new("git");
        for (name, _) in std::env::vars_os() {
            if name.to_string_lossy().starts_with("GIT_") {
                git.env_remove(name);
            }
        }
        git.envs([("GIT_NO_LAZY_FETCH", "1"), ("GIT_OPTIONAL_LOCKS", "0"), ("LC_ALL", "C")]);
        git.envs([("GIT_ALLOW_PROTOCOL", "none"), ("GIT_GRAFT_FILE", "/dev/null")]);
        git.args(["--no-pager", "--no-replace-objects"]);
        for setting in [
            "core.fsmonitor=",
            "core.hooksPath=/dev/null",
            "core.commitGraph=false",
            "core.useReplaceRefs=false",
        ] {
            git.args(["-c", setting]);
        }
        git.arg("--git-dir").arg(&self.git_dir);
        git
    }

    fn run(&self, arguments: &[&str]) -> Result<String, Diagnostic> {
        let output = self.command().args(arguments).output().map_err(cannot_run)?;
        if output.status.success() {
            return Ok(String::from_utf8_lossy(&output.stdout).into_owned());
        }
        let said = String::from_utf8_lossy(&output.stderr);
        let said = excerpt(said.lines().last().unwrap_or_default());
        let problem = Diagnostic::error(message!("git_unreadable", why = said));
        Err(problem.hint(message!("git_unreadable_hint")))
    }
}

fn abbreviated(commit: &str) -> &str {
    commit.get(..7).unwrap_or(commit)
}

struct Commit<'a> {
    date: Timestamp,
    /// The author's date, which a rebase keeps.
    written: Timestamp,
    parents: Vec<&'a str>,
}

impl<'a> Commit<'a> {
    fn parse(line: &'a str) -> Option<(&'a str, Self)> {
        let mut words = line.split(' ');
        let dated = |seconds: &str| {
            let date = seconds.parse().ok().and_then(|at| Timestamp::from_second(at).ok());
            date.unwrap_or(Timestamp::MAX)
        };
        let (id, date, written) = (words.next()?, dated(words.next()?), dated(words.next()?));
        Some((id, Self { date, written, parents: words.collect() }))
    }
}

/// `work` for `refs/heads/work` and for `refs/remotes/origin/work`.
pub fn branch_of(name: &str) -> Option<&str> {
    let remote = || Some(name.strip_prefix("refs/remotes/")?.split_once('/')?.1);
    name.strip_prefix("refs/heads/").or_else(remote)
}

struct Ref<'a> {
    commit: &'a str,
    /// `origin/exercise13`
    shown: &'a str,
    /// `exercise13`
    branch: &'a str,
}

impl<'a> Ref<'a> {
    fn parse(line: &'a str) -> Option<Self> {
        let (commit, name) = line.split_once(' ')?;
        let branch = branch_of(name)?;
        Some(Self { commit, shown: name.strip_prefix("refs/remotes/").unwrap_or(branch), branch })
    }

    fn answers_to(&self, name: &str) -> bool {
        let is_local = self.shown == self.branch;
        self.branch == name
            || self.shown == name
            || (is_local && name.strip_prefix("heads/") == Some(self.branch))
    }
}

struct Blob {
    objects: Arc<Mutex<Objects>>,
    id: String,
    size: u64,
}

impl Packed for Blob {
    fn read(&self, what: Phrase, limit: u64) -> Result<Vec<u8>, Diagnostic> {
        if self.size > limit {
            return Err(too_large(what, limit));
        }
        let mut objects = self.objects.lock().unwrap_or_else(PoisonError::into_inner);
        let bytes = objects.read(&self.id, self.size).map_err(|error| cannot_read(&error))?;
        bytes.ok_or_else(|| Diagnostic::error(ABSENT))
    }
}

/// One `git cat-file` for all the files of a commit, since starting Git costs more than reading.
struct Objects {
    process: Child,
    replies: BufReader<ChildStdout>,
}

impl Objects {
    fn start(mut git: Command) -> io::Result<Self> {
        git.args(["cat-file", "--batch"]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = git.stderr(Stdio::null()).spawn()?;
        let replies = BufReader::new(process.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?);
        Ok(Self { process, replies })
    }

    fn read(&mut self, id: &str, size: u64) -> io::Result<Option<Vec<u8>>> {
        let requests = self.process.stdin.as_mut().ok_or(io::ErrorKind::BrokenPipe)?;
        requests.write_all(format!("{id}\n").as_bytes())?;
        let mut header = String::new();
        self.replies.read_line(&mut header)?;
        if header.trim_end() != format!("{id} blob {size}") {
            return Ok(None);
        }
        // A line break follows the contents.
        let mut bytes = vec![0; size as usize + 1];
        self.replies.read_exact(&mut bytes)?;
        bytes.pop();
        Ok(Some(bytes))
    }
}

impl Drop for Objects {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}
