//! Looking through one submission for its answer file.

mod branches;
mod conclusion;
mod pasted;

use std::mem;
use std::path::Path;

use jiff::Timestamp;

use super::entry::{EntryKind, FolderEntry, LINK, Stored};
use super::hand_in::HandIn;
use super::naming::{self, has_extension, is_backup, is_called_answers, may_be_answer_file};
use super::{archive, git, moodle};
use crate::base::diagnostic::Diagnostic;
use crate::base::files::{ANSWER_FILE, FileType, MIB, decode, foreign_format};
use crate::base::message::{Message, message};
use crate::class::origin::Origin;
use crate::marking::answers::LARGEST_ANSWER_FILE;

const MOST_FILES: usize = 10_000;
const MOST_BYTES: u64 = 128 * MIB;
const DEEPEST_FOLDER: usize = 64;
const DEEPEST_ZIP: usize = 3;
/// So much text under other names is always parsed, in case it holds a second set of answers.
/// The rest, such as logs, is parsed only if no answer file is found.
const ALWAYS_PARSED: usize = 32 << 10;

/// Whether a text is an answer file for the sheet being graded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Likeness {
    Other,
    Blank,
    Filled,
    /// It has answers but names no sheet or task, like any text with a line `distance = 5`.
    Unaddressed,
    /// It has answers to this sheet's tasks, but names another sheet.
    Misaddressed,
}

#[derive(Debug)]
pub struct Opened<T> {
    /// The answer file, or else the submission, as a path that may lead into an archive.
    pub source: String,
    pub problems: Vec<Message>,
    pub content: Content<T>,
    pub unread_work: Vec<UnreadWork>,
}

/// A file that was not graded, and may hold what the answer file leaves blank.
#[derive(Debug)]
pub struct UnreadWork {
    pub path: String,
    /// Whether it is a PDF or a picture.
    pub is_scan: bool,
    /// Whether it may also overrule an answer that the answer file gives.
    pub may_correct: bool,
    /// Whether it may as well be one of a clone's own texts and pictures.
    may_be_asset: bool,
}

impl UnreadWork {
    fn at(path: &str) -> Self {
        let is_scan = naming::is_scan(path);
        Self { path: path.into(), is_scan, may_correct: false, may_be_asset: false }
    }

    /// What may be an asset counts only in the answer file's own folder.
    fn counts_beside(&self, graded: &str) -> bool {
        let is_near = Path::new(&self.path).parent() == Path::new(graded).parent();
        self.may_correct || (self.path != graded && (is_near || !self.may_be_asset))
    }
}

#[derive(Debug, PartialEq)]
pub enum Content<T> {
    Answers(T),
    /// Nothing that could hold answers was handed in: the row is blank.
    Nothing,
    /// A person must look: the row is pending, for this reason.
    Held(Message),
}

impl HandIn {
    /// Finds the answer file by its content. `read` is given each text that may be it.
    pub fn open<T>(&self, read: impl Fn(&str) -> (Likeness, T)) -> Opened<T> {
        let mut search = Search::run(self, &read, self.due());
        if let Some(branch) = self.intake.branch.as_ref().filter(|_| search.clones.is_empty()) {
            search.problems.push(message!("not_a_clone", branch = branch));
        }
        if matches!(self.origin, Origin::Canvas { late: true, .. }) {
            search.problems.push(message!("late_in_canvas"));
        }
        let (source, content) = match search.conclusion() {
            Ok(Some(file)) => (file.source, Content::Answers(file.answers)),
            Ok(None) => (self.entries[0].source.clone(), Content::Nothing),
            Err(reason) => (self.entries[0].source.clone(), Content::Held(reason)),
        };
        if matches!(content, Content::Answers(_)) {
            let graded = search.short(&source);
            search.unread_work.retain(|work| work.counts_beside(graded));
        }
        Opened { source, problems: search.problems, content, unread_work: search.unread_work }
    }
}

#[derive(Clone, Copy, Default)]
struct Depth {
    folders: usize,
    zips: usize,
    in_clone: bool,
}

struct Candidate<T> {
    source: String,
    text: String,
    answers: T,
}

impl<T> Candidate<T> {
    /// Spacing and empty lines do not count, since pasting into an editor changes them.
    fn reads_as(&self, other: &Self) -> bool {
        fn lines(text: &str) -> impl Iterator<Item = Vec<&str>> {
            let written = text.lines().filter(|line| !line.trim().is_empty());
            written.map(|line| line.split_whitespace().collect())
        }
        lines(&self.text).eq(lines(&other.text))
    }
}

/// Something that may hold answers and was not read as such.
struct Unread {
    path: String,
    why: Diagnostic,
    /// It may be another version of the answer file, so finding one settles nothing.
    rival: bool,
}

struct Search<'a, T> {
    hand_in: &'a HandIn,
    read: &'a dyn Fn(&str) -> (Likeness, T),
    due: Option<Timestamp>,
    filled: Vec<Candidate<T>>,
    /// Answers with no header in a likely file, which may yet be a program's settings.
    headerless: Vec<Candidate<T>>,
    /// Answers that count only if there are no others: for another sheet, or in some other text.
    doubtful: Vec<Candidate<T>>,
    blank: Option<Candidate<T>>,
    /// Texts that do not read as answer files, but whose name or place says that they are.
    named: Vec<Candidate<T>>,
    unparsed: Vec<(FolderEntry, Stored)>,
    others: Vec<String>,
    unread: Vec<Unread>,
    unread_work: Vec<UnreadWork>,
    problems: Vec<Message>,
    /// The limit that ended the search.
    exceeded: Option<Message>,
    files: usize,
    bytes: u64,
    parsed_beside: usize,
    clones: Vec<git::Repository>,
}

impl<'a, T> Search<'a, T> {
    fn new(
        hand_in: &'a HandIn,
        read: &'a dyn Fn(&str) -> (Likeness, T),
        due: Option<Timestamp>,
    ) -> Self {
        Self {
            hand_in,
            read,
            due,
            filled: Vec::new(),
            headerless: Vec::new(),
            doubtful: Vec::new(),
            blank: None,
            named: Vec::new(),
            unparsed: Vec::new(),
            others: Vec::new(),
            unread: Vec::new(),
            unread_work: Vec::new(),
            problems: hand_in.problems.clone(),
            exceeded: None,
            files: 0,
            bytes: 0,
            parsed_beside: 0,
            clones: Vec::new(),
        }
    }

    fn run(
        hand_in: &'a HandIn,
        read: &'a dyn Fn(&str) -> (Likeness, T),
        due: Option<Timestamp>,
    ) -> Self {
        let mut search = Self::new(hand_in, read, due);
        for entry in &hand_in.entries {
            search.visit(entry, Depth::default());
        }
        if search.filled.is_empty() {
            search.parse_the_rest();
        }
        search
    }

    fn visit(&mut self, entry: &FolderEntry, depth: Depth) {
        self.files += 1;
        if self.exceeded.is_none() {
            self.exceeded = self.exceeded_limit(depth);
        }
        if self.exceeded.is_some() {
            return;
        }
        let outcome = match &entry.kind {
            EntryKind::Unopened(LINK) => {
                return self.pass_over(entry, Diagnostic::error(LINK), false);
            }
            EntryKind::Unopened(why) => Err(Diagnostic::error(*why)),
            EntryKind::File(stored) if entry.is_zip() => self.visit_zip(entry, stored, depth),
            EntryKind::File(stored) => self.visit_file(entry, stored, depth),
            EntryKind::Folder(_) | EntryKind::Listed(_) => self.visit_folder(entry, depth),
        };
        if let Err(why) = outcome {
            if naming::may_be_work(&entry.name) || !entry.name.contains('.') {
                self.note_work(entry, depth);
            }
            self.pass_over(entry, why, entry.is_folder() || may_be_answer_file(&entry.name));
        }
    }

    fn exceeded_limit(&self, depth: Depth) -> Option<Message> {
        if self.files > MOST_FILES {
            Some(message!("too_many_files", most = MOST_FILES))
        } else if self.bytes > MOST_BYTES {
            Some(message!("too_many_bytes", most = MOST_BYTES / MIB))
        } else if depth.folders > DEEPEST_FOLDER {
            Some(message!("too_many_folders", most = DEEPEST_FOLDER))
        } else if depth.zips > DEEPEST_ZIP {
            Some(message!("too_many_zips", most = DEEPEST_ZIP))
        } else {
            None
        }
    }

    fn pass_over(&mut self, entry: &FolderEntry, why: Diagnostic, rival: bool) {
        self.unread.push(Unread { path: self.short(&entry.source).into(), why, rival });
    }

    fn note_work(&mut self, file: &FolderEntry, depth: Depth) {
        let name = &file.name;
        let may_be_asset = depth.in_clone && !naming::is_document(name) && !is_called_answers(name);
        let work = UnreadWork { may_be_asset, ..UnreadWork::at(self.short(&file.source)) };
        self.unread_work.push(work);
    }

    /// A path from the submission's own name on.
    fn short<'s>(&self, source: &'s str) -> &'s str {
        let root = self.hand_in.entries[0].source.trim_end_matches('/');
        let class = root.rfind('/').map_or("", |at| &root[..=at]);
        source.strip_prefix(class).unwrap_or(source)
    }

    fn visit_folder(&mut self, folder: &FolderEntry, depth: Depth) -> Result<(), Diagnostic> {
        let mut children = folder.children()?;
        let is_clone = git::is_repository(&children);
        if let EntryKind::Folder(path) = &folder.kind
            && is_clone
        {
            let branch = self.hand_in.intake.branch.as_deref();
            let mut repository = git::Repository::new(path, &folder.source, &children);
            let committed = repository.files(branch, self.due);
            self.problems.append(&mut repository.problems);
            self.clones.push(repository);
            children = committed?.unwrap_or(children);
        }
        self.visit_all(&children, Depth { in_clone: depth.in_clone || is_clone, ..depth });
        Ok(())
    }

    fn visit_zip(
        &mut self,
        zip: &FolderEntry,
        stored: &Stored,
        depth: Depth,
    ) -> Result<(), Diagnostic> {
        let (children, size) = archive::unzip(stored, &zip.source)?;
        self.bytes += size;
        self.visit_all(&children, Depth { zips: depth.zips + 1, ..depth });
        Ok(())
    }

    fn visit_all(&mut self, children: &[FolderEntry], depth: Depth) {
        for child in children {
            if child.name == ".git" && matches!(child.kind, EntryKind::Listed(_)) {
                self.note_zipped_branches(child);
            } else if !self.hand_in.intake.ignores(child) {
                self.visit(child, Depth { folders: depth.folders + 1, ..depth });
            }
        }
    }

    fn visit_file(
        &mut self,
        file: &FolderEntry,
        stored: &Stored,
        depth: Depth,
    ) -> Result<(), Diagnostic> {
        let name = file.name.as_str();
        if naming::is_other_archive(name) {
            return Err(archive::not_a_zip());
        }
        let bytes = stored.read(ANSWER_FILE, LARGEST_ANSWER_FILE);
        // A file that was refused may have been unpacked up to the limit first.
        self.bytes += bytes.as_ref().map_or(LARGEST_ANSWER_FILE / 4, |bytes| bytes.len() as u64);
        let bytes = bytes?;
        if name == moodle::ONLINE_TEXT {
            return self.visit_pasted(file, &bytes);
        }
        if git::is_lfs_pointer(&bytes) {
            return Err(
                Diagnostic::error(message!("lfs_pointer")).hint(message!("lfs_pointer_hint"))
            );
        }
        let format = || foreign_format(&bytes);
        let is_zip = bytes.starts_with(b"PK") && format() == Some(FileType::Zip);
        if is_zip && (may_be_answer_file(name) || !name.contains('.')) {
            return self.visit_zip(file, stored, depth);
        }
        let whole = depth.folders == 0 && self.hand_in.entries.len() == 1;
        if !(whole || may_be_answer_file(name) || is_called_answers(name) || format().is_some()) {
            if naming::is_source_code(name) || self.parsed_beside + bytes.len() > ALWAYS_PARSED {
                // Nobody types so much by hand.
                if naming::may_be_work(name)
                    && (bytes.len() <= ALWAYS_PARSED || naming::is_scan(name))
                {
                    self.note_work(file, depth);
                }
                self.unparsed.push((file.clone(), stored.clone()));
                return Ok(());
            }
            self.parsed_beside += bytes.len();
        }
        match decode(&bytes) {
            Ok(decoded) => {
                if self.parse(file, decoded.text, whole) {
                    self.note_work(file, depth);
                }
            }
            Err(why)
                if whole
                    || format().is_some()
                    || may_be_answer_file(name)
                    || naming::may_be_work(name) =>
            {
                return Err(why);
            }
            Err(_) => self.others.push(self.short(&file.source).into()),
        }
        Ok(())
    }

    fn parse_the_rest(&mut self) {
        for (file, stored) in mem::take(&mut self.unparsed) {
            match stored.read(ANSWER_FILE, LARGEST_ANSWER_FILE).map(|bytes| decode(&bytes)) {
                Ok(Ok(decoded)) => _ = self.parse(&file, decoded.text, false),
                Ok(Err(_)) => self.others.push(self.short(&file.source).into()),
                Err(why) => self.pass_over(&file, why, false),
            }
        }
    }

    /// `whole` says that the file is all that was handed in. The result says whether it may hold
    /// answers although it is no answer file for the sheet.
    fn parse(&mut self, file: &FolderEntry, text: String, whole: bool) -> bool {
        let name = file.name.as_str();
        let (likeness, answers) = (self.read)(&text);
        let may_be_work = match likeness {
            Likeness::Filled | Likeness::Blank | Likeness::Misaddressed => false,
            Likeness::Other => naming::may_be_work(name) && !text.trim().is_empty(),
            Likeness::Unaddressed => naming::may_be_work(name) || is_called_answers(name),
        };
        let candidate = Candidate { source: file.source.clone(), text, answers };
        let claims = is_called_answers(name)
            || may_be_answer_file(name)
            || (self.hand_in.origin.is_from_platform() && has_extension(name, &["txt"]));
        let is_code = !whole && naming::is_source_code(name);
        match likeness {
            Likeness::Filled | Likeness::Unaddressed if is_backup(name) && !whole => {
                self.pass_over(file, Diagnostic::error(message!("item_is_backup")), false);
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
        may_be_work
    }
}

fn keep_if_new<T>(kept: &mut Vec<Candidate<T>>, candidate: Candidate<T>) {
    if !kept.iter().any(|other| other.reads_as(&candidate)) {
        kept.push(candidate);
    }
}
