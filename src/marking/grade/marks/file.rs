//! Changing a marks file that people also edit by hand.

use toml_edit::{ArrayOfTables, Decor, DocumentMut, Item, RawString, Table, Value};

use crate::base::diagnostic::{Diagnostic, Error, File};
use crate::base::message::{Message, message};
use crate::base::toml_tree::quoted;
use crate::engine::math::Number;

/// Points as text that reads back as the same number: `0.5`, or `1/3`.
pub fn exact_points(points: Number) -> String {
    match (points.places(), points.exact()) {
        (Some(places), _) => points.decimal(places),
        (None, Some(exact)) => exact.to_string(),
        (None, None) => points.to_f64().to_string(),
    }
}

/// The tables of one list that are about the same thing.
#[derive(Clone)]
pub struct Selection {
    list: &'static str,
    /// The fields by which they are known, each with its text.
    fields: Vec<(&'static str, String)>,
}

impl Selection {
    /// With no key, all the marks of the task: those for the whole of it and those for its keys.
    pub fn marks(submission: &str, task: &str, key: Option<&str>) -> Self {
        let mut fields = vec![("submission", submission.into()), ("task", task.into())];
        fields.extend(key.map(|key| ("key", key.into())));
        Self { list: "mark", fields }
    }

    pub fn item(task: &str, key: &str, id: &str) -> Self {
        let fields = vec![("task", task.into()), ("key", key.into()), ("id", id.into())];
        Self { list: "rubric", fields }
    }

    pub fn adjustments_of_submission(id: &str) -> Self {
        Self { list: "adjust", fields: vec![("submission", id.into())] }
    }

    pub fn adjustments_of_person(id: &str) -> Self {
        Self { list: "adjust", fields: vec![("person", id.into())] }
    }

    /// A new table that has only the fields which make it one of these.
    pub fn record(&self) -> Record {
        let mut record = Record(Vec::new());
        for (name, text) in &self.fields {
            record.set_text(name, text);
        }
        record
    }

    fn holds(&self, table: &Table) -> bool {
        self.fields.iter().all(|(name, wanted)| match table.get(name).and_then(Item::as_value) {
            Some(Value::String(text)) if *name == "task" => {
                text.value().to_lowercase() == wanted.to_lowercase()
            }
            Some(Value::String(text)) if *name == "id" => text.value().trim() == wanted,
            Some(Value::String(text)) => text.value() == wanted,
            Some(Value::Integer(number)) => number.value().to_string() == *wanted,
            _ => false,
        })
    }
}

/// The fields of one table, each as it is written.
#[derive(Clone)]
pub struct Record(Vec<(String, Value)>);

impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        let written = |(name, value): &(String, Value)| {
            (name.clone(), value.clone().decorated("", "").to_string())
        };
        self.0.iter().map(written).eq(other.0.iter().map(written))
    }
}

impl Record {
    pub fn has(&self, name: &str) -> bool {
        self.0.iter().any(|(known, _)| known == name)
    }

    pub fn set_text(&mut self, name: &str, text: &str) {
        self.set(name, text_value(text));
    }

    pub fn set_texts(&mut self, name: &str, texts: &[String]) {
        self.set(name, Value::Array(texts.iter().map(|text| text_value(text)).collect()));
    }

    pub fn set_points(&mut self, name: &str, points: Number) {
        self.set_bare(name, &exact_points(points));
    }

    /// A number or a date without quotes, if TOML can write it so.
    pub fn set_bare(&mut self, name: &str, written: &str) {
        self.set(name, written.parse().unwrap_or_else(|_| text_value(written)));
    }

    fn set(&mut self, name: &str, value: Value) {
        match self.0.iter_mut().find(|(known, _)| known == name) {
            Some(field) => field.1 = value,
            None => self.0.push((name.into(), value)),
        }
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
}

impl MarksFile {
    pub fn parse(file: &File, sheet: &str) -> Result<Self, Error> {
        let header = format!("format = 1\nsheet = {}\n", quoted(sheet));
        let text = if file.text.trim().is_empty() { &header } else { &file.text };
        match text.parse::<DocumentMut>() {
            Ok(document) => Ok(Self { document }),
            Err(error) => {
                let why = Message::verbatim(error.message());
                let problem = Diagnostic::error(message!("marks_not_editable", why = why));
                Err(Error::in_file(file, vec![problem.hint(message!("marks_not_editable_hint"))]))
            }
        }
    }

    pub fn records(&mut self, selection: &Selection) -> Vec<Record> {
        let tables = self.list(selection.list).iter();
        tables.filter(|table| selection.holds(table)).map(Record::of).collect()
    }

    /// Makes `records` the only tables of this selection. One that is there already stays as it is.
    pub fn replace(&mut self, selection: &Selection, records: &[Record]) {
        let (mut wanted, mut spare) = (records.to_vec(), Vec::new());
        let tables = self.list(selection.list);
        for (at, table) in tables.iter().enumerate().filter(|(_, table)| selection.holds(table)) {
            let written = Record::of(table);
            match wanted.iter().position(|record| *record == written) {
                Some(same) => drop(wanted.remove(same)),
                None => spare.push(at),
            }
        }
        for (record, &at) in wanted.iter().zip(&spare) {
            if let Some(table) = tables.get_mut(at) {
                record.write_into(table);
            }
        }
        for &at in spare.iter().skip(wanted.len()).rev() {
            self.remove(selection.list, at);
        }
        for record in wanted.iter().skip(spare.len()) {
            self.append(selection.list, record);
        }
    }

    pub fn text(&self) -> String {
        self.document.to_string()
    }

    /// The `[[name]]` tables. A list that is written in brackets is turned into such tables.
    fn list(&mut self, name: &str) -> &mut ArrayOfTables {
        if !self.document.contains_array_of_tables(name) {
            let mut tables = ArrayOfTables::new();
            let written = self.document.get(name).and_then(Item::as_array).into_iter().flatten();
            for inline in written.filter_map(Value::as_inline_table) {
                let mut table = Table::new();
                Record::of(&inline.clone().into_table()).write_into(&mut table);
                tables.push(table);
            }
            let comments = take_field(&mut self.document, name);
            self.document[name] = Item::ArrayOfTables(tables);
            self.put_before(name, 0, &comments);
        }
        self.document[name].as_array_of_tables_mut().expect("it was made a list of tables above")
    }

    fn append(&mut self, list: &str, record: &Record) {
        let mut table = Table::new();
        record.write_into(&mut table);
        if list == "rubric" {
            // Together and above the marks, where a reader finds them.
            let last = self.list(list).iter().filter_map(Table::position).max();
            table.set_position(Some(last.unwrap_or(0)));
        } else {
            let last_words = text_of(Some(self.document.trailing())).trim_end();
            let end_of_line = if last_words.is_empty() { "" } else { "\n" };
            table.decor_mut().set_prefix(format!("{last_words}{end_of_line}\n"));
            // At the very end, so that what stood there stays under the table that it was under.
            table.set_position(Some(isize::MAX));
            self.document.set_trailing("");
        }
        self.list(list).push(table);
    }

    fn remove(&mut self, list: &str, at: usize) {
        let mut table = self.list(list).remove(at);
        let mut comments = comments_of(table.decor());
        for (name, _) in Record::of(&table).0 {
            comments += &take_field(&mut table, &name);
        }
        self.put_before(list, at, &comments);
    }

    /// Above the table at this position, or at the end if there is none.
    fn put_before(&mut self, list: &str, at: usize, comments: &str) {
        if comments.is_empty() {
            return;
        }
        match self.list(list).get_mut(at) {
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

/// `quoted` escapes the line separators that reading the file would turn into line feeds.
fn text_value(text: &str) -> Value {
    quoted(text).parse().unwrap_or_else(|_| Value::from(text))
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
