//! Changing a marks file that people also edit by hand, or from another review at the same time.

use std::ffi::OsString;
use std::fs::{self, TryLockError};
use std::path::Path;
use std::time::Duration;
use std::{io, mem, thread};

use toml_edit::{ArrayOfTables, Decor, DocumentMut, Item, RawString, Table, Value};

use crate::base::diagnostic::{Diagnostic, Error, File};
use crate::base::files::io_problem;
use crate::base::toml_tree::quoted;
use crate::engine::math::Number;

/// A save takes a moment, so a lock that is held for ten seconds belongs to a stopped process.
const LOCK_TRIES: usize = 1000;
const LOCK_PAUSE: Duration = Duration::from_millis(10);

/// The right to change a marks file, until it is dropped or the process ends.
pub struct MarksLock {
    _held: fs::File,
}

impl MarksLock {
    /// A save replaces the marks file, so the lock is on an empty file beside it. That file stays:
    /// removing it would let two processes each lock a file of its name.
    pub fn take(marks: &Path) -> Result<Self, Error> {
        let failed = |problem| Error::about(marks.display(), problem);
        let cannot = |error: io::Error| failed(io_problem("save marks there", &error));
        let real = fs::canonicalize(marks).unwrap_or_else(|_| marks.to_owned());
        let mut name = OsString::from(".");
        name.extend([real.file_name().unwrap_or_default(), ".lock".as_ref()]);
        let path = real.with_file_name(name);
        let opened = fs::File::options().append(true).create(true).open(&path);
        // A colleague's lock file may be open to us for reading only, which is enough.
        let file = opened.or_else(|error| fs::File::open(&path).or(Err(error))).map_err(cannot)?;
        for _ in 0..LOCK_TRIES {
            match file.try_lock() {
                Ok(()) => return Ok(Self { _held: file }),
                Err(TryLockError::WouldBlock) => thread::sleep(LOCK_PAUSE),
                Err(TryLockError::Error(error)) => return Err(cannot(error)),
            }
        }
        let busy = Diagnostic::error("another review has been saving to this file for too long");
        Err(failed(busy.hint("let it finish or stop it, then try again")))
    }
}

/// Points as text that reads back as the same number: `0.5`, or `1/3`.
pub fn exact_points(points: Number) -> String {
    match (points.places(), points.exact()) {
        (Some(places), _) => points.decimal(places),
        (None, Some(exact)) => exact.to_string(),
        (None, None) => points.to_f64().to_string(),
    }
}

/// The answer that a `[[mark]]` is about.
pub struct Target<'a> {
    pub submission: &'a str,
    pub task: &'a str,
    pub key: &'a str,
}

impl Target<'_> {
    fn is_in(&self, table: &Table) -> bool {
        let text = |name| table.get(name).and_then(Item::as_str);
        text("submission") == Some(self.submission)
            && text("key") == Some(self.key)
            && text("task").is_some_and(|task| task.to_lowercase() == self.task.to_lowercase())
    }
}

/// The fields of one `[[mark]]`, each as it is written.
#[derive(Clone)]
pub struct Record(Vec<(String, Value)>);

impl Record {
    pub fn new(
        target: &Target<'_>,
        points: Number,
        out_of: Number,
        comment: &str,
        answer: &str,
    ) -> Self {
        // `quoted` escapes the line separators that reading the file would turn into line feeds.
        let text = |text: &str| quoted(text).parse().unwrap_or_else(|_| Value::from(text));
        let number = |number| {
            let written = exact_points(number);
            written.parse().unwrap_or_else(|_| text(&written))
        };
        let fields = [
            Some(("submission", text(target.submission))),
            Some(("task", text(target.task))),
            Some(("key", text(target.key))),
            Some(("points", number(points))),
            Some(("out_of", number(out_of))),
            Some(("answer", text(answer))),
            (!comment.is_empty()).then(|| ("comment", text(comment))),
        ];
        Self(fields.into_iter().flatten().map(|(name, value)| (name.into(), value)).collect())
    }

    fn of(table: &Table) -> Self {
        let field = |(name, item): (&str, &Item)| Some((name.into(), item.as_value()?.clone()));
        Self(table.iter().filter_map(field).collect())
    }

    /// Makes these the table's fields. The comments on those that go move to its top.
    fn write_into(&self, table: &mut Table) {
        for (name, _) in Self::of(table).0 {
            if self.0.iter().all(|(kept, _)| *kept != name) {
                let above = text_of(table.decor().prefix()).to_owned() + &take_field(table, &name);
                table.decor_mut().set_prefix(above);
            }
        }
        for (name, value) in &self.0 {
            let mut value = value.clone();
            let old = table.get(name).and_then(Item::as_value);
            *value.decor_mut() = old.map(|old| old.decor().clone()).unwrap_or_default();
            table[name] = Item::Value(value);
        }
    }
}

/// A marks file with its layout and comments. No change drops a comment.
pub struct MarksFile {
    document: DocumentMut,
    marks: ArrayOfTables,
}

impl MarksFile {
    pub fn parse(file: &File, sheet: &str) -> Result<Self, Error> {
        let header = format!("format = 1\nsheet = {}\n", quoted(sheet));
        let text = if file.text.trim().is_empty() { &header } else { &file.text };
        let refuse = |why: &str| {
            let problem = Diagnostic::error(format!("cannot add to this file: {why}"));
            Error::in_file(file, vec![problem.hint("write each mark as a `[[mark]]` table")])
        };
        let mut document: DocumentMut =
            text.parse().map_err(|error: toml_edit::TomlError| refuse(error.message()))?;
        let marks = match document.get_mut("mark") {
            None => ArrayOfTables::new(),
            Some(Item::ArrayOfTables(marks)) => mem::take(marks),
            Some(Item::Value(Value::Array(list))) => {
                let mut marks = ArrayOfTables::new();
                for inline in list.iter().filter_map(Value::as_inline_table) {
                    let mut table = Table::new();
                    Record::of(&inline.clone().into_table()).write_into(&mut table);
                    marks.push(table);
                }
                let comments = take_field(&mut document, "mark");
                let mut file = Self { document, marks };
                file.put_before(0, &comments);
                return Ok(file);
            }
            Some(_) => return Err(refuse("`mark` is not a list of tables")),
        };
        Ok(Self { document, marks })
    }

    /// Makes `entries` the only marks for this answer, and returns those that it had.
    pub fn replace(&mut self, target: &Target<'_>, entries: &[Record]) -> Vec<Record> {
        let (mut before, mut entries, mut at) = (Vec::new(), entries.iter(), 0);
        while let Some(table) = self.marks.get_mut(at) {
            if target.is_in(table) {
                before.push(Record::of(table));
                let Some(entry) = entries.next() else {
                    self.remove(at);
                    continue;
                };
                entry.write_into(table);
            }
            at += 1;
        }
        entries.for_each(|entry| self.append(entry));
        before
    }

    pub fn into_text(mut self) -> String {
        self.document["mark"] = Item::ArrayOfTables(self.marks);
        self.document.to_string()
    }

    fn append(&mut self, entry: &Record) {
        let mut table = Table::new();
        entry.write_into(&mut table);
        let last_words = text_of(Some(self.document.trailing())).trim_end();
        let end_of_line = if last_words.is_empty() { "" } else { "\n" };
        table.decor_mut().set_prefix(format!("{last_words}{end_of_line}\n"));
        // At the very end, so that what stood there stays under the table that it was under.
        table.set_position(Some(isize::MAX));
        self.document.set_trailing("");
        self.marks.push(table);
    }

    fn remove(&mut self, at: usize) {
        let mut table = self.marks.remove(at);
        let mut comments = comments_of(table.decor());
        for (name, _) in Record::of(&table).0 {
            comments += &take_field(&mut table, &name);
        }
        self.put_before(at, &comments);
    }

    /// Above the mark at this place, or at the end if there is none.
    fn put_before(&mut self, at: usize, comments: &str) {
        if comments.is_empty() {
            return;
        }
        match self.marks.get_mut(at) {
            Some(table) => {
                let above = format!("\n{comments}{}", text_of(table.decor().prefix()));
                table.decor_mut().set_prefix(above);
            }
            None => {
                let end = format!("\n{comments}{}", text_of(Some(self.document.trailing())));
                self.document.set_trailing(end);
            }
        }
    }
}

fn text_of(raw: Option<&RawString>) -> &str {
    raw.and_then(RawString::as_str).unwrap_or_default()
}

/// The comments among some white space, a line each.
fn comments_in(space: Option<&RawString>) -> String {
    let comments = text_of(space).lines().filter_map(|line| line.find('#').map(|at| &line[at..]));
    comments.flat_map(|comment| [comment, "\n"]).collect()
}

fn comments_of(decor: &Decor) -> String {
    comments_in(decor.prefix()) + &comments_in(decor.suffix())
}

fn comments_within(value: &Value) -> String {
    let inner = match value {
        Value::Array(list) => {
            list.iter().map(comments_within).chain([comments_in(Some(list.trailing()))]).collect()
        }
        Value::InlineTable(table) => {
            let field = |(name, value)| {
                let above = table.key(name).map(|key| comments_of(key.leaf_decor()));
                above.unwrap_or_default() + &comments_within(value)
            };
            table.iter().map(field).chain([comments_in(Some(table.trailing()))]).collect()
        }
        _ => String::new(),
    };
    inner + &comments_of(value.decor())
}

/// Removes a field, and returns the comments above, in and beside it.
fn take_field(table: &mut Table, name: &str) -> String {
    let Some((key, item)) = table.remove_entry(name) else { return String::new() };
    comments_of(key.leaf_decor()) + &item.as_value().map(comments_within).unwrap_or_default()
}
