//! Puts each entry in its place, and reports whatever has none.

mod homeless;

use super::lost_header::lost_headers;
use super::outline::LONGEST_NAME;
use super::scan::{Entry, Statement, scan};
use super::{Answer, AnswerFile, Outline, Read, header};
use crate::base::diagnostic::{Diagnostic, File, Span, excerpt};
use crate::base::names::{nearest, suggestion};
use crate::base::toml_tree::{Item, Node};
use crate::engine::kinds::all_keys;
use crate::engine::sheet::HEADER_FIELDS;
use crate::engine::working::{Key, Shape};

/// More than these are counted and not listed.
const MOST_PROBLEMS: usize = 100;

const STRAY: &str = "this text belongs to no key and is not marked";

/// Whether a problem was mended and costs nothing. Stray text is no error, but may have been meant
/// as an answer.
fn is_repair(problem: &Diagnostic) -> bool {
    !problem.is_error() && !problem.message.english().starts_with(STRAY)
}

#[derive(Clone, Default)]
struct Section {
    name: String,
    task: Option<usize>,
    /// How many headers of tasks came before it.
    after: usize,
    /// Whether its first line may be no header at all, but another line that broke.
    unclosed: bool,
}

struct Binder<'a> {
    outline: &'a Outline,
    answers: AnswerFile,
    section: Section,
    before_conflict: Option<Section>,
    has_header: Vec<bool>,
    /// The tasks whose headers were found, in the order of the file.
    headers: Vec<usize>,
    /// Entries that are not under a task that asks for them, kept until all headers are known.
    homeless: Vec<(Section, Key, Entry)>,
    /// `x = …` of a vector whose components are entries of their own, waiting for `y = …`.
    half: Option<(Option<usize>, Key, Entry)>,
    /// Whether any key came twice.
    repeated: bool,
    unlisted: usize,
}

pub fn read(file: File, outline: &Outline) -> AnswerFile {
    let mut binder = bind(&file, outline, &[]);
    if binder.repeated {
        let lost = lost_headers(&file.text, outline, &binder.has_header);
        if !lost.is_empty() {
            binder = bind(&file, outline, &lost);
        }
    }
    binder.answers.problems.iter_mut().for_each(|problem| problem.is_repair = is_repair(problem));
    AnswerFile { file, ..binder.answers }
}

/// `lost` holds each place where a task starts without its header, in order.
fn bind<'a>(file: &File, outline: &'a Outline, mut lost: &[(usize, usize)]) -> Binder<'a> {
    let tasks = outline.tasks.iter().map(|task| vec![Answer::default(); task.keys.len()]).collect();
    let mut binder = Binder {
        outline,
        answers: AnswerFile { tasks, ..AnswerFile::default() },
        section: Section::default(),
        before_conflict: None,
        has_header: vec![false; outline.tasks.len()],
        headers: Vec::new(),
        homeless: Vec::new(),
        half: None,
        repeated: false,
        unlisted: 0,
    };
    for statement in scan(&file.text, outline) {
        match statement {
            Statement::Header { name, span, sound } => binder.header(name, span, sound),
            Statement::Entry(entry) => {
                if let Some((&(_, task), later)) =
                    lost.split_first().filter(|(first, _)| first.0 == entry.key_span.start)
                {
                    binder.lost_header(task, entry.key_span.clone());
                    lost = later;
                }
                binder.entry(entry);
            }
            Statement::Marker(sign, span) => binder.marker(sign, span),
            Statement::Stray(span) => binder.report(|_| {
                Diagnostic::warning(format!("{STRAY}: `{}`", excerpt(&file.text[span.clone()])))
                    .at(span)
                    .hint("write an answer as `key = \"…\"`, and start a remark with `#`")
            }),
        }
    }
    binder.finish();
    binder
}

impl Binder<'_> {
    /// The problem is only built if it will be listed.
    fn report(&mut self, problem: impl FnOnce(&Self) -> Diagnostic) {
        if self.answers.problems.len() < MOST_PROBLEMS {
            self.answers.problems.push(problem(self));
        } else {
            self.unlisted += 1;
        }
    }

    fn header(&mut self, name: String, span: Span, sound: bool) {
        let task = self.outline.task(&name);
        if let Some(task) = task {
            self.answers.addressed = true;
            let id = &self.outline.tasks[task].id;
            if !sound || *id != name {
                self.report(|_| {
                    Diagnostic::warning(format!("this line is read as the header `[{id}]`"))
                        .at(span)
                });
            }
        } else if name == "task" && !sound {
            self.answers.unusable = Some("this looks like a sheet, not an answer file".into());
        } else if self.vector_table(&name).is_none()
            && self.outline.task(&format!("{name}.1")).is_none()
        {
            self.report(|binder| {
                let ids = binder.outline.tasks.iter().map(|task| task.id.as_str());
                Diagnostic::error(format!("unknown task `{}`", excerpt(&name)))
                    .at(span)
                    .hint(suggestion(&name, ids))
            });
        }
        // A name that is longer than any id is only ever shown.
        self.enter(if name.len() > LONGEST_NAME { excerpt(&name) } else { name }, task, !sound);
    }

    fn enter(&mut self, name: String, task: Option<usize>, unclosed: bool) {
        self.section = Section { name, task, after: self.headers.len(), unclosed };
        if let Some(task) = task {
            self.has_header[task] = true;
            self.headers.push(task);
        }
    }

    fn lost_header(&mut self, task: usize, span: Span) {
        let id = &self.outline.tasks[task].id;
        let message = format!("the keys start again here, so they are read as those of task {id}");
        self.report(|_| {
            Diagnostic::warning(message).at(span).hint(format!("put the line `[{id}]` above them"))
        });
        self.enter(id.clone(), Some(task), false);
    }

    /// The task and key of a header such as `[T13.1.difference]`.
    fn vector_table(&self, name: &str) -> Option<(Option<usize>, Key)> {
        let (task, key) = name.rsplit_once('.')?;
        Some((Some(self.outline.task(task)?), self.outline.key(key)?))
    }

    fn marker(&mut self, sign: char, span: Span) {
        if sign == '<' {
            self.before_conflict = Some(self.section.clone());
            self.report(|_| {
                Diagnostic::warning("a Git conflict is not resolved, so both sides are read")
                    .at(span)
                    .hint("keep one side, and delete the marker lines")
            });
        } else if sign == '>' {
            self.before_conflict = None;
        } else if let Some(section) = &self.before_conflict {
            self.section = section.clone();
        }
    }

    fn entry(&mut self, entry: Entry) {
        if let Some(field) = header::is_header_field(&entry.key) {
            self.repairs(&entry);
            if let Some(problem) = header::read(&mut self.answers, field, &entry, self.outline) {
                self.report(|_| problem);
            }
        } else if entry.known.is_some() || self.inline_table(&entry).is_none() {
            self.placed_or_unknown(entry);
        }
    }

    fn placed_or_unknown(&mut self, mut entry: Entry) {
        let (path, last) = entry.key.rsplit_once('.').unwrap_or(("", &entry.key));
        let named_task = |path: &str| {
            self.outline
                .task(path)
                .or_else(|| self.outline.task(&format!("{}.{path}", self.section.name)))
        };
        if matches!(last, "x" | "y") {
            let dotted = self
                .vector_table(path)
                .or_else(|| Some((self.section.task, self.outline.key(path)?)));
            if let Some((task, key)) =
                if path.is_empty() { self.vector_table(&self.section.name) } else { dotted }
            {
                entry.text = format!("{last} = {}", entry.text);
                return self.component(task, key, entry);
            }
        }
        let dotted_task = if path.is_empty() { None } else { named_task(path) };
        match (entry.known.take(), dotted_task) {
            (Some(key), Some(task)) => {
                (self.answers.addressed, entry.key) = (true, last.into());
                self.keyed(Some(task), key, entry);
            }
            (Some(key), None) if path.is_empty() || self.outline.key(&entry.key).is_some() => {
                self.keyed(self.section.task, key, entry)
            }
            _ => self.unknown_key(&entry, self.section.task),
        }
    }

    /// `T13 = { 1 = { distance = 5 } }`, as a program that writes TOML may put it, is `T13.1.distance = 5`.
    fn inline_table(&mut self, whole: &Entry) -> Option<()> {
        let toml = whole.text.starts_with('{').then(|| format!("table = {}", whole.text))?;
        let root = Node::parse(&toml).ok()?;
        let mut open = vec![(whole.key.clone(), root.get("table")?)];
        while let Some((path, node)) = open.pop() {
            let known = path.rsplit_once('.').and_then(|(_, last)| self.outline.key(last));
            let text = match &node.item {
                Item::Table(fields) if known.is_none() => {
                    open.extend(
                        fields
                            .iter()
                            .rev()
                            .map(|field| (format!("{path}.{}", field.key), &field.value)),
                    );
                    continue;
                }
                Item::Text(text) => text,
                _ => &toml[node.span.clone()],
            };
            let (key_span, span) = (whole.key_span.clone(), whole.span.clone());
            let entry = Entry {
                key: path,
                known,
                key_span,
                text: text.trim().into(),
                span,
                quoted: true,
                repairs: Vec::new(),
            };
            self.placed_or_unknown(entry);
        }
        Some(())
    }

    fn component(&mut self, task: Option<usize>, key: Key, mut entry: Entry) {
        (entry.key, entry.quoted) = (key.name.to_string(), true);
        match self.half.take() {
            Some((first_task, first_key, mut first))
                if first_task == task && first_key.name == key.name =>
            {
                first.text = format!("{}, {}", first.text, entry.text);
                self.keyed(task, key, first);
            }
            other => {
                other.into_iter().for_each(|(task, key, entry)| self.keyed(task, key, entry));
                self.half = Some((task, key, entry));
            }
        }
    }

    fn keyed(&mut self, task: Option<usize>, key: Key, entry: Entry) {
        match task.and_then(|task| Some((task, self.outline.place(task, &key.name)?))) {
            Some(place) => self.place(place, entry),
            None => self.homeless.push((
                Section { name: excerpt(&self.section.name), task, ..self.section },
                key,
                entry,
            )),
        }
    }

    fn place(&mut self, (task, at): (usize, usize), entry: Entry) {
        let key = &self.outline.tasks[task].keys[at];
        if entry.key != key.name {
            self.report(|_| {
                Diagnostic::warning(format!("`{}` is read as `{}`", excerpt(&entry.key), key.name))
                    .at(entry.key_span.clone())
            });
        }
        self.repairs(&entry);
        if !entry.quoted
            && entry.repairs.is_empty()
            && key.shape != Shape::Prose
            && !is_toml(&entry.text)
        {
            self.report(|_| {
                Diagnostic::note("the value has no quotes, and is read as if it had")
                    .at(entry.span.clone())
            });
        }
        let slot = &mut self.answers.tasks[task][at];
        let again = slot.span.is_some();
        self.repeated |= again;
        slot.add(entry.text, entry.span, &key.shape);
        if again && !matches!(slot.read, Read::Conflict(_)) {
            self.report(|_| {
                Diagnostic::warning(format!(
                    "`{}` is given twice, and the other is blank or the same",
                    key.name
                ))
                .at(entry.key_span)
                .hint("keep one")
            });
        }
    }

    fn repairs(&mut self, entry: &Entry) {
        for repair in &entry.repairs {
            self.report(|_| Diagnostic::warning(repair).at(entry.span.clone()));
        }
    }

    fn unknown_key(&mut self, entry: &Entry, task: Option<usize>) {
        self.report(|binder| {
            let own: Vec<&str> = task
                .iter()
                .flat_map(|&task| &binder.outline.tasks[task].keys)
                .map(|key| &*key.name)
                .collect();
            let any = || {
                all_keys()
                    .map(|key| &*key.name)
                    .chain(HEADER_FIELDS)
                    .filter(|&name| name != entry.key)
            };
            let hint = match nearest(&entry.key, own.iter().copied())
                .or_else(|| nearest(&entry.key, any()).filter(|_| entry.known.is_none()))
            {
                Some(near) => format!("did you mean `{near}`?"),
                None if own.is_empty() => {
                    "use the keys of the template, and start a remark with `#`".into()
                }
                None => suggestion(&entry.key, own).english(),
            };
            let message = format!("unknown key `{}`", excerpt(&entry.key));
            let problem = match entry.text.as_str() {
                "" => Diagnostic::warning(message),
                text => Diagnostic::error(message)
                    .hint(format!("its value `{}` is not marked", excerpt(text))),
            };
            problem.at(entry.key_span.clone()).hint(hint)
        });
    }

    fn finish(&mut self) {
        if let Some((task, key, entry)) = self.half.take() {
            self.keyed(task, key, entry);
        }
        for (section, key, entry) in std::mem::take(&mut self.homeless) {
            self.rehome(&section, key, entry);
        }
        let keyed = self
            .outline
            .tasks
            .iter()
            .zip(&self.answers.tasks)
            .flat_map(|(task, answers)| task.keys.iter().zip(answers));
        let of_values: Vec<Diagnostic> =
            keyed.flat_map(|(key, answer)| answer.problems(key)).collect();
        of_values.into_iter().for_each(|problem| self.report(|_| problem));
        self.answers.problems.sort_by_key(|problem| problem.span.as_ref().map(|span| span.start));
        if self.unlisted > 0 {
            self.answers.problems.push(
                Diagnostic::error(format!("{} more problems are not listed", self.unlisted))
                    .hint("look at the file itself"),
            );
        }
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
}
