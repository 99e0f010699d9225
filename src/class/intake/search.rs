//! Looking through one submission for its answer file.

use super::item::{Body, Item, LINK, Stored};
use super::naming::{self, has_extension, is_backup, is_called_answers, may_be_answer_file};
use super::{Content, HandIn, Likeness, Opened, git};
use crate::base::diagnostic::Diagnostic;
use crate::base::files::{FileType, MIB, decode, foreign_format};
use crate::base::names::listed;

const LARGEST_ANSWER_FILE: u64 = MIB;
const MOST_FILES: usize = 10_000;
const MOST_BYTES: u64 = 128 * MIB;
const DEEPEST_FOLDER: usize = 64;
const DEEPEST_ZIP: usize = 3;

type Reader<'a, T> = &'a dyn Fn(&str) -> (Likeness, T);

pub fn open<T>(hand_in: &HandIn, read: Reader<T>) -> Opened<T> {
    let mut search = Search {
        hand_in,
        read,
        filled: Vec::new(),
        headerless: Vec::new(),
        doubtful: Vec::new(),
        blank: None,
        named: Vec::new(),
        others: Vec::new(),
        unread: Vec::new(),
        problems: hand_in.problems.clone(),
        stopped: None,
        files: 0,
        bytes: 0,
        in_clone: false,
    };
    for item in &hand_in.items {
        search.visit(item, Depth::default());
    }
    if let Some(branch) = hand_in.intake.branch.as_ref().filter(|_| !search.in_clone) {
        search.problems.push(format!("not a Git clone, so it was read without branch `{branch}`"));
    }
    if hand_in.lms.as_ref().is_some_and(|lms| lms.late) {
        search.problems.push("Canvas marks this submission as late".into());
    }
    let (source, content) = match search.conclude() {
        Ok(Some(file)) => (file.source, Content::Answers(file.answers)),
        Ok(None) => (hand_in.items[0].source.clone(), Content::Nothing),
        Err(reason) => (hand_in.items[0].source.clone(), Content::Held(reason)),
    };
    Opened { source, problems: search.problems, content }
}

#[derive(Clone, Copy, Default)]
struct Depth {
    folders: usize,
    zips: usize,
}

struct Candidate<T> {
    source: String,
    text: String,
    answers: T,
}

/// Something that may hold answers and was not read as such.
struct Unread {
    reason: String,
    /// It may be another version of the answer file, so finding one settles nothing.
    rival: bool,
}

struct Search<'a, T> {
    hand_in: &'a HandIn,
    read: Reader<'a, T>,
    filled: Vec<Candidate<T>>,
    /// Answers with no header in a likely file, which may yet be a program's settings.
    headerless: Vec<Candidate<T>>,
    /// Answers that count only if there are no others: for another sheet, or in some other text.
    doubtful: Vec<Candidate<T>>,
    blank: Option<Candidate<T>>,
    /// Texts that do not read as answer files, but whose name or place says that they are.
    named: Vec<Candidate<T>>,
    others: Vec<String>,
    unread: Vec<Unread>,
    problems: Vec<String>,
    stopped: Option<String>,
    files: usize,
    bytes: u64,
    in_clone: bool,
}

impl<T> Search<'_, T> {
    fn visit(&mut self, item: &Item, depth: Depth) {
        self.files += 1;
        if self.stopped.is_some() || self.exceeds_limit(depth) {
            return;
        }
        let outcome = match &item.body {
            Body::Unopened(what) => {
                let rival = *what != LINK && may_be_answer_file(&item.name);
                self.pass_over(item, format!("this is {what}"), rival);
                Ok(())
            }
            Body::File(stored) if item.is_zip() => self.visit_zip(item, stored, depth),
            Body::File(stored) => self.visit_file(item, stored, depth),
            Body::Folder(_) | Body::Listed(_) => self.visit_folder(item, depth),
        };
        if let Err(problem) = outcome {
            let rival = item.is_folder() || may_be_answer_file(&item.name);
            self.pass_over(item, problem.sentence().english(), rival);
        }
    }

    fn exceeds_limit(&mut self, depth: Depth) -> bool {
        let excess = if self.files > MOST_FILES {
            format!("{MOST_FILES} files")
        } else if self.bytes > MOST_BYTES {
            format!("{} MiB", MOST_BYTES / MIB)
        } else if depth.folders > DEEPEST_FOLDER {
            format!("{DEEPEST_FOLDER} levels of folders")
        } else if depth.zips > DEEPEST_ZIP {
            format!("{DEEPEST_ZIP} levels of zips")
        } else {
            return false;
        };
        self.stopped = Some(format!(
            "more than {excess}, the limit for one submission; put the answer file in its place"
        ));
        true
    }

    fn pass_over(&mut self, item: &Item, why: String, rival: bool) {
        self.unread.push(Unread { reason: format!("{}: {why}", self.short(&item.source)), rival });
    }

    /// A path from the submission's own name on.
    fn short<'s>(&self, source: &'s str) -> &'s str {
        let root = self.hand_in.items[0].source.trim_end_matches(['/', '\\']);
        let class = root.rfind(['/', '\\']).map_or("", |at| &root[..=at]);
        source.strip_prefix(class).unwrap_or(source)
    }

    fn visit_folder(&mut self, folder: &Item, depth: Depth) -> Result<(), Diagnostic> {
        let mut children = folder.children()?;
        if let Body::Folder(path) = &folder.body
            && git::is_repository(&children)
        {
            self.in_clone = true;
            let (branch, due) = (self.hand_in.intake.branch.as_deref(), self.hand_in.due());
            let repository = git::Repository::new(path, &children);
            let committed = repository.files(&folder.source, branch, due, &mut self.problems)?;
            children = committed.unwrap_or(children);
        }
        self.visit_all(&children, depth);
        Ok(())
    }

    fn visit_zip(&mut self, zip: &Item, stored: &Stored, depth: Depth) -> Result<(), Diagnostic> {
        let (children, size) = stored.unzip(&zip.source)?;
        self.bytes += size;
        self.visit_all(&children, Depth { zips: depth.zips + 1, ..depth });
        Ok(())
    }

    fn visit_all(&mut self, children: &[Item], depth: Depth) {
        for child in children {
            let ignored = naming::is_litter(&child.name)
                || naming::is_clutter(&child.name, child.is_folder())
                || child.is_among(&self.hand_in.intake.not_submissions);
            if !ignored {
                self.visit(child, Depth { folders: depth.folders + 1, ..depth });
            }
        }
    }

    fn visit_file(&mut self, file: &Item, stored: &Stored, depth: Depth) -> Result<(), Diagnostic> {
        let name = file.name.as_str();
        if name == "onlinetext.html" {
            return Err(Diagnostic::error("this was typed into the platform's editor")
                .hint("copy any answers in it to a text file"));
        }
        let bytes = stored.read("an answer file", LARGEST_ANSWER_FILE);
        // A file that was refused may have been unpacked up to the limit first.
        self.bytes += bytes.as_ref().map_or(LARGEST_ANSWER_FILE / 4, |bytes| bytes.len() as u64);
        let bytes = bytes?;
        let format = foreign_format(&bytes);
        if format == Some(FileType::Zip) && (may_be_answer_file(name) || !name.contains('.')) {
            return self.visit_zip(file, stored, depth);
        }
        let whole = depth.folders == 0 && self.hand_in.items.len() == 1;
        let text = match decode(&bytes) {
            Ok(decoded) => decoded.text,
            Err(problem) if whole || format.is_some() || may_be_answer_file(name) => {
                return Err(problem);
            }
            Err(_) => {
                self.others.push(self.short(&file.source).into());
                return Ok(());
            }
        };
        let (likeness, answers) = (self.read)(&text);
        let candidate = Candidate { source: file.source.clone(), text, answers };
        let claims = is_called_answers(name)
            || may_be_answer_file(name)
            || (self.hand_in.lms.is_some() && has_extension(name, &["txt"]));
        let is_code = !whole && naming::is_source_code(name);
        match likeness {
            Likeness::Filled | Likeness::Unaddressed if is_backup(name) && !whole => {
                self.pass_over(file, "this is an editor's backup".into(), false);
            }
            Likeness::Filled if !is_code => keep_if_new(&mut self.filled, candidate),
            Likeness::Unaddressed if whole || is_called_answers(name) => {
                keep_if_new(&mut self.filled, candidate)
            }
            Likeness::Unaddressed if claims => keep_if_new(&mut self.headerless, candidate),
            Likeness::Unaddressed if is_code && !name.to_lowercase().contains("answer") => {
                self.others.push(self.short(&file.source).into());
            }
            Likeness::Filled | Likeness::Unaddressed | Likeness::Misaddressed => {
                keep_if_new(&mut self.doubtful, candidate);
            }
            Likeness::Blank => _ = self.blank.get_or_insert(candidate),
            Likeness::Other if whole || claims => keep_if_new(&mut self.named, candidate),
            Likeness::Other => self.others.push(self.short(&file.source).into()),
        }
        Ok(())
    }

    /// The answer file if there is one, or the reason why a person must look.
    fn conclude(&mut self) -> Result<Option<Candidate<T>>, String> {
        if let Some(reason) = self.stopped.take() {
            return Err(reason);
        }
        if self.filled.is_empty() {
            self.filled.append(&mut self.headerless);
        }
        self.doubtful.append(&mut self.headerless);
        if self.filled.is_empty() {
            self.named.append(&mut self.doubtful);
        }
        let names = |files: &[Candidate<T>]| {
            listed(files.iter().map(|file| self.short(&file.source)), "and")
        };
        if self.filled.len() > 1 {
            return Err(format!(
                "several different answer files are filled in: {}; remove all but the one to grade",
                names(&self.filled)
            ));
        }
        let unread = listed(self.unread.iter().map(|unread| &unread.reason), "and");
        if self.unread.iter().any(|unread| unread.rival || self.filled.is_empty()) {
            return Err(unread);
        }
        if !self.filled.is_empty() {
            let also = names(&self.doubtful);
            self.problems.extend(
                (!also.is_empty())
                    .then(|| format!("not graded, though it may hold answers too: {also}")),
            );
            // Pictures and documents beside an answer file may hold working.
            self.problems.extend((!unread.is_empty()).then(|| not_read(&self.unread)));
            return Ok(self.filled.pop());
        }
        if !self.named.is_empty() && self.named.len() + usize::from(self.blank.is_some()) > 1 {
            return Err(format!(
                "no answer file for this sheet is filled in, but answers may be in {}",
                names(&self.named)
            ));
        }
        let file = self.named.pop().or(self.blank.take());
        if file.is_none() {
            self.problems.push(match self.others.as_slice() {
                [] => "no answer file was handed in".into(),
                others => format!("no answer file was handed in, only {}", listed(others, "and")),
            });
        }
        Ok(file)
    }
}

fn not_read(unread: &[Unread]) -> String {
    let causes = unread.iter().filter_map(|unread| unread.reason.split("; ").next());
    format!("not read: {}", listed(causes, "and"))
}

fn keep_if_new<T>(kept: &mut Vec<Candidate<T>>, candidate: Candidate<T>) {
    if !kept.iter().any(|other| other.text.trim_end() == candidate.text.trim_end()) {
        kept.push(candidate);
    }
}
