//! The files of one commit, read with Git's plumbing and without changing the clone.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::{Arc, Mutex, PoisonError};

use jiff::Timestamp;

use super::item::{Body, Item, LINK, Stored, Tree};
use crate::base::diagnostic::{Diagnostic, excerpt};
use crate::base::files::{io_problem, too_large};
use crate::base::names::{counted, listed, nearest};

pub fn require() -> Result<(), Diagnostic> {
    Command::new("git").arg("--version").output().map(drop).map_err(cannot_run)
}

fn cannot_run(error: io::Error) -> Diagnostic {
    Diagnostic::error(format!("cannot run `git`, which reads branches and commit dates: {error}"))
        .hint("install Git and put it on the PATH")
}

/// Whether a folder with these children is a clone, bare or not.
pub fn is_repository(children: &[Item]) -> bool {
    let has = |name: &str| children.iter().any(|child| child.name == name);
    has_checkout(children) || ["HEAD", "objects", "refs"].into_iter().all(has)
}

fn has_checkout(children: &[Item]) -> bool {
    children.iter().any(|child| child.name == ".git" && !matches!(child.body, Body::Unopened(_)))
}

pub struct Repository {
    git_dir: PathBuf,
    bare: bool,
}

impl Repository {
    pub fn new(folder: &Path, children: &[Item]) -> Self {
        let bare = !has_checkout(children);
        Self { git_dir: if bare { folder.to_owned() } else { folder.join(".git") }, bare }
    }

    /// The files to grade, or `None` for those checked out: no branch is named and none is late.
    pub fn files(
        &self,
        source: &str,
        branch: Option<&str>,
        due: Option<Timestamp>,
        problems: &mut Vec<String>,
    ) -> Result<Option<Vec<Item>>, Diagnostic> {
        let checkout_serves = branch.is_none() && !self.bare;
        if checkout_serves && due.is_none() {
            return Ok(None);
        }
        let tip = match branch {
            Some(branch) => self.tip_of(branch, problems),
            None => self.run(&["rev-parse", "--verify", "HEAD"]).map(|id| id.trim().to_owned()),
        };
        let tip = match tip {
            Err(problem) if checkout_serves => {
                problems
                    .push(format!("the due date was not checked: {}", problem.message.english()));
                return Ok(None);
            }
            tip => tip?,
        };
        let commit = match due {
            Some(due) => self.last_by(&tip, due, problems)?,
            None => tip.clone(),
        };
        if checkout_serves && commit == tip {
            return Ok(None);
        }
        let source = format!("{}@{}", source.trim_end_matches(['/', '\\']), abbreviated(&commit));
        self.list(&commit, &source).map(Some)
    }

    /// The branch's name is only compared with Git's list, never passed to it.
    fn tip_of(&self, branch: &str, problems: &mut Vec<String>) -> Result<String, Diagnostic> {
        let format = "--format=%(objectname) %(refname)";
        let refs = self.run(&["for-each-ref", format, "refs/heads", "refs/remotes"])?;
        let refs: Vec<Ref> = refs.lines().filter_map(Ref::parse).collect();
        let found: Vec<&Ref> = refs.iter().filter(|r| r.answers_to(branch)).collect();
        let Some(first) = found.first() else {
            let mut names: Vec<&str> = refs.iter().map(|r| r.branch).collect();
            names.retain(|name| *name != "HEAD");
            names.sort_unstable();
            names.dedup();
            let hint = match nearest(branch, names.iter().copied()) {
                Some(near) => format!("the nearest is `{near}`"),
                None if names.is_empty() => "the clone has no commits".into(),
                None => format!("it has {}", listed(names.iter().map(|n| format!("`{n}`")), "and")),
            };
            return Err(Diagnostic::error(format!("there is no branch `{branch}`")).hint(hint));
        };
        if found.iter().all(|other| other.commit == first.commit) {
            return Ok(first.commit.into());
        }
        let mut arguments = vec!["merge-base", "--independent"];
        arguments.extend(found.iter().map(|r| r.commit));
        let newest = self.run(&arguments)?;
        let all = listed(found.iter().map(|r| format!("`{}`", r.shown)), "and");
        let Some(newest) = found.iter().find(|r| r.commit == newest.trim()) else {
            return Err(Diagnostic::error(format!(
                "{all} differ, and each has commits of its own"
            ))
            .hint("delete or reset the one that is not to be graded"));
        };
        problems.push(format!("{all} differ; read `{}`, which is ahead", newest.shown));
        Ok(newest.commit.into())
    }

    /// First parents only: those are the states that the branch itself has been in.
    fn last_by(
        &self,
        tip: &str,
        due: Timestamp,
        problems: &mut Vec<String>,
    ) -> Result<String, Diagnostic> {
        let history = self.run(&["rev-list", "--first-parent", "--timestamp", tip, "--"])?;
        let commits = history.lines().filter_map(|line| line.split_once(' '));
        let dated = |seconds: &str| Timestamp::from_second(seconds.parse().ok()?).ok();
        let mut late = Vec::new();
        for (seconds, commit) in commits {
            let date = dated(seconds).unwrap_or(Timestamp::MAX);
            if date > due {
                late.push(format!("{} at {date}", abbreviated(commit)));
                continue;
            }
            if !late.is_empty() {
                problems.push(format!(
                    "{} after the due date, {due}, not graded: {}",
                    counted(late.len(), "late commit"),
                    listed(&late, "and")
                ));
            }
            return Ok(commit.into());
        }
        let late = listed(late, "and");
        Err(Diagnostic::error(format!("every commit is later than the due date, {due}: {late}"))
            .hint("give an extension in the marks file, or fetch the history of a shallow clone"))
    }

    fn list(&self, commit: &str, source: &str) -> Result<Vec<Item>, Diagnostic> {
        let listing = self.run(&["ls-tree", "-r", "-l", "-z", "--full-tree", commit])?;
        let objects = Arc::new(Mutex::new(Objects::start(self.command()).map_err(cannot_run)?));
        let mut tree = Tree::default();
        for (about, path) in listing.split('\0').filter_map(|entry| entry.split_once('\t')) {
            let body = match about.split_whitespace().collect::<Vec<_>>()[..] {
                ["120000", ..] => Body::Unopened(LINK),
                [_, "blob", id, size] => size.parse().map_or(Body::Unopened(ABSENT), |size| {
                    let objects = Arc::clone(&objects);
                    Body::File(Stored::Git(Blob { objects, id: id.into(), size }))
                }),
                _ => Body::Unopened("a submodule, and those are not followed"),
            };
            tree.insert(path, Some(body));
        }
        Ok(tree.into_items(source))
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
        Err(Diagnostic::error(format!("Git cannot read this clone ({said})"))
            .hint("clone it again, in full"))
    }
}

const ABSENT: &str = "missing from a partial or damaged clone";

fn abbreviated(commit: &str) -> &str {
    commit.get(..7).unwrap_or(commit)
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
        if let Some(branch) = name.strip_prefix("refs/heads/") {
            return Some(Self { commit, shown: branch, branch });
        }
        let shown = name.strip_prefix("refs/remotes/")?;
        Some(Self { commit, shown, branch: shown.split_once('/')?.1 })
    }

    fn answers_to(&self, name: &str) -> bool {
        self.branch == name || self.shown == name
    }
}

#[derive(Clone)]
pub struct Blob {
    objects: Arc<Mutex<Objects>>,
    id: String,
    size: u64,
}

impl Blob {
    pub fn read(&self, what: &str, limit: u64) -> Result<Vec<u8>, Diagnostic> {
        if self.size > limit {
            return Err(too_large(what, limit));
        }
        let mut objects = self.objects.lock().unwrap_or_else(PoisonError::into_inner);
        objects.read(&self.id, self.size).map_err(|error| io_problem("read it from Git", &error))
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

    fn read(&mut self, id: &str, size: u64) -> io::Result<Vec<u8>> {
        let requests = self.process.stdin.as_mut().ok_or(io::ErrorKind::BrokenPipe)?;
        requests.write_all(format!("{id}\n").as_bytes())?;
        let mut header = String::new();
        self.replies.read_line(&mut header)?;
        if header.trim_end() != format!("{id} blob {size}") {
            return Err(io::Error::other(format!("it is {ABSENT}")));
        }
        // A line break follows the contents.
        let mut bytes = vec![0; size as usize + 1];
        self.replies.read_exact(&mut bytes)?;
        bytes.pop();
        Ok(bytes)
    }
}

impl Drop for Objects {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}
