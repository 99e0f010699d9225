//! Takes each entry to its key. Whatever reaches none is reported, and never simply dropped.

mod comments;
mod dotted;
mod finish;
mod homeless;
mod stray;

use std::collections::BTreeMap;

use super::answer_file::AnswerFile;
use super::header;
use super::outline::{LONGEST_NAME, Outline, Slot, header_field};
use super::scan::{Entry, Scanner, Statement};
use super::value::{self, Answer};
use crate::base::diagnostic::{Diagnostic, File, Span, excerpt};
use crate::base::message::message;
use crate::base::names::suggestion;
use crate::engine::working::Shape;
use stray::{Reach, Strays};

/// More errors than these, and more repairs, are counted and not listed.
const MOST_PROBLEMS: usize = 50;

/// What stands under one header.
#[derive(Clone, Default)]
struct Section {
    name: String,
    task: Option<usize>,
    /// The key of its latest entry.
    latest: Option<Slot>,
}

/// What the file has for a key.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Presence {
    NoLine,
    Blank,
    Filled,
}

/// An entry that has found its key.
struct Bound {
    slot: Slot,
    entry: Entry,
    /// Whether the next line seems to belong to its value.
    goes_on: bool,
}

struct Binder<'a> {
    file: &'a str,
    outline: &'a Outline,
    answers: AnswerFile,
    section: Section,
    before_conflict: Option<Section>,
    has_header: Vec<bool>,
    presence: Vec<Vec<Presence>>,
    bound: Vec<Bound>,
    /// Entries that are no key of the task above them, kept until the others are bound.
    homeless: Vec<(Section, Entry)>,
    /// A vector whose components are entries of their own, while more of them may follow.
    components: Option<(Option<usize>, Entry)>,
    strays: Strays,
    afterthoughts: BTreeMap<Slot, Span>,
    /// Those in tasks that want working.
    comments: Vec<(usize, Span)>,
    /// Whether the template's last line has been passed.
    is_past_the_end: bool,
    has_told_of_commas: bool,
    errors: usize,
    unlisted: usize,
}

impl AnswerFile {
    pub fn read(file: File, outline: &Outline) -> Self {
        let mut binder = Binder::new(&file.text, outline);
        for statement in Scanner::new(&file.text, outline) {
            match statement {
                Statement::Header { name, span, sound } => binder.header(name, span, sound),
                Statement::Entry(entry) => binder.entry(entry),
                Statement::Marker(sign, span) => binder.marker(sign, span),
                Statement::Comment(span) => binder.comment(span),
                Statement::Stray(span) => binder.stray(span),
            }
        }
        let answers = binder.finish();
        Self { file, ..answers }
    }
}

impl<'a> Binder<'a> {
    fn new(file: &'a str, outline: &'a Outline) -> Self {
        let counts = || outline.tasks.iter().map(|task| task.keys.len());
        let tasks = counts().map(|count| vec![Answer::default(); count]).collect();
        Self {
            file,
            outline,
            answers: AnswerFile { tasks, ..AnswerFile::default() },
            section: Section::default(),
            before_conflict: None,
            has_header: vec![false; outline.tasks.len()],
            presence: counts().map(|count| vec![Presence::NoLine; count]).collect(),
            bound: Vec::with_capacity(counts().sum()),
            homeless: Vec::new(),
            components: None,
            strays: Strays::default(),
            afterthoughts: BTreeMap::new(),
            comments: Vec::new(),
            is_past_the_end: false,
            has_told_of_commas: false,
            errors: 0,
            unlisted: 0,
        }
    }

    fn lists_more(&self) -> bool {
        self.errors < MOST_PROBLEMS
    }

    /// The problem is only built if it may be listed. Repairs never crowd out an error.
    fn report(&mut self, problem: impl FnOnce() -> Diagnostic) {
        let has_room = self.answers.problems.len() - self.errors < MOST_PROBLEMS;
        match self.lists_more().then(problem).filter(|problem| has_room || problem.is_error()) {
            Some(problem) => {
                self.errors += usize::from(problem.is_error());
                self.answers.problems.push(problem);
            }
            None => self.unlisted += 1,
        }
    }

    fn presence(&self, slot: Slot) -> Presence {
        self.presence[slot.task][slot.at]
    }

    fn header(&mut self, name: String, span: Span, sound: bool) {
        let outline = self.outline;
        let task = outline.task(&name);
        if let Some(task) = task {
            (self.answers.addressed, self.has_header[task]) = (true, true);
            self.is_past_the_end = false;
            let id = &outline.tasks[task].id;
            if !sound || *id != name {
                self.report(|| Diagnostic::repair(message!("header_mended", task = id)).at(span));
            }
        } else if name == "task" && !sound {
            self.answers.unusable = Some(Diagnostic::error(message!("sheet_as_answers")));
        } else if self.vector_table(&name).is_none() && outline.task(&format!("{name}.1")).is_none()
        {
            // `[left]` may be an answer.
            if let Some(above) = self.bound_above(&span) {
                self.strays.add(Reach::Key(self.bound[above].slot), span.clone());
            }
            self.report(|| {
                let ids = outline.tasks.iter().map(|task| task.id.as_str());
                Diagnostic::error(message!("answers_unknown_task", task = excerpt(&name)))
                    .at(span)
                    .hint(suggestion(&name, ids))
            });
        }
        // A name that is longer than any id is only ever shown.
        let name = if name.len() > LONGEST_NAME { excerpt(&name) } else { name };
        self.section = Section { name, task, latest: None };
    }

    fn marker(&mut self, sign: char, span: Span) {
        if sign == '<' {
            self.before_conflict = Some(self.section.clone());
            self.report(|| {
                Diagnostic::repair(message!("git_conflict"))
                    .at(span)
                    .hint(message!("git_conflict_fix"))
            });
        } else if sign == '>' {
            self.before_conflict = None;
        } else if let Some(section) = &self.before_conflict {
            self.section = section.clone();
        }
    }

    fn entry(&mut self, entry: Entry) {
        if entry.overruns {
            let lines = entry.lines();
            self.strays.suspect(Reach::MissingLines(self.section.task), lines);
        }
        // A teacher's own key may be called `format`, so keys come first.
        if let Some(slot) =
            self.section.task.and_then(|task| self.outline.exact_slot(task, &entry.name))
        {
            self.bind(slot, entry);
        } else if let Some(field) = header_field(&entry.name) {
            self.repairs(&entry);
            if let Some(problem) = header::read(&mut self.answers, field, &entry, self.outline) {
                self.report(|| problem);
            }
        } else if let Some(slot) =
            self.section.task.and_then(|task| self.outline.slot(task, &entry.name))
        {
            self.bind(slot, entry);
        } else {
            self.dotted(entry);
        }
    }

    /// An entry that the file puts into this task.
    fn in_task(&mut self, task: Option<usize>, entry: Entry) {
        match task.and_then(|task| self.outline.slot(task, &entry.name)) {
            Some(slot) => self.bind(slot, entry),
            None => self
                .homeless
                .push((Section { name: excerpt(&self.section.name), task, ..self.section }, entry)),
        }
    }

    fn bind(&mut self, slot: Slot, entry: Entry) {
        let key = self.outline.key(slot);
        if entry.name != key.name {
            self.report(|| {
                let repair = message!("key_mended", typed = excerpt(&entry.name), key = &*key.name);
                Diagnostic::repair(repair).at(entry.name_span.clone())
            });
        }
        self.repairs(&entry);
        let is_bare = !entry.quoted && entry.repairs.is_empty() && key.shape != Shape::Prose;
        if is_bare && !is_toml(&entry.text) {
            self.report(|| value::note(message!("value_without_quotes")).at(entry.span.clone()));
        }
        let is_blank = value::is_blank(&entry.text, &key.shape);
        let presence = &mut self.presence[slot.task][slot.at];
        *presence = (*presence).max(if is_blank { Presence::Blank } else { Presence::Filled });
        self.answers.has_values |= !is_blank;
        self.trailing_comment(slot, &entry, is_blank);
        self.section.latest = Some(slot);
        self.bound.push(Bound { slot, entry, goes_on: false });
    }

    fn repairs(&mut self, entry: &Entry) {
        for repair in &entry.repairs {
            self.report(|| Diagnostic::repair(repair).at(entry.span.clone()));
        }
    }

    /// The last entry that was bound, if this text is on the line below it.
    fn bound_above(&self, text: &Span) -> Option<usize> {
        let gap = self.file.get(self.bound.last()?.entry.end + 1..text.start)?;
        gap.chars().all(|c| c == ' ' || c == '\t').then(|| self.bound.len() - 1)
    }
}

/// Whether text outside quotes is what TOML allows there, closely enough to spare it a note.
fn is_toml(text: &str) -> bool {
    let plain_list = text.starts_with('[')
        && (text.contains(['"', '\''])
            || text.bytes().all(|byte| b"[],.+-eE_ \n\t0123456789".contains(&byte)));
    text.is_empty()
        || plain_list
        || text.starts_with('{') && text.contains('=')
        || text.parse::<f64>().is_ok()
        || matches!(text, "true" | "false")
}
