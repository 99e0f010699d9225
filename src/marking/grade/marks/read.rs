//! Reading marks files.

use std::path::{Path, PathBuf};

use super::mark::{Mark, Worth, shows_as};
use super::rubric::{Definition, ideas_to_tick};
use super::{Decisions, Marks, exact_points};
use crate::base::diagnostic::{Diagnostic, Error, File, excerpt};
use crate::base::files::{MIB, read_file};
use crate::base::message::{message, phrase};
use crate::base::names::suggestion;
use crate::base::toml_tree::{Field, Fields, Node, Problems, Toml, quoted};
use crate::engine::kinds::read;
use crate::engine::math::{Number, typed};
use crate::engine::sheet::{Asked, Sheet, Task, read_format, read_timestamp};
use crate::marking::grade::Adjustment;

const LARGEST: u64 = 256 * MIB;
const MOST_PROBLEMS: usize = 20;

impl Marks {
    pub fn load(sheet: &Sheet, paths: &[PathBuf]) -> Result<Self, Error> {
        let mut marks = Self::default();
        for path in paths {
            let file = Self::read(path)?;
            if file.text.trim().is_empty() {
                marks.warnings.push(message!("marks_file_empty", file = &file.name));
            }
            marks.add(sheet, &file)?;
        }
        Ok(marks)
    }

    pub fn read(path: &Path) -> Result<File, Error> {
        read_file(path, phrase!("file_marks"), LARGEST)
    }

    pub fn add(&mut self, sheet: &Sheet, file: &File) -> Result<(), Error> {
        let root = Node::parse(&file.text).map_err(|problems| Error::in_file(file, problems))?;
        let problems = Problems::default();
        let first_definition = self.definitions.len();
        let mut reader = Reader { marks: self, sheet, file, first_definition };
        Field::root(&root, &problems)
            .table_called(phrase!("the_marks_file"), |fields| reader.whole_file(fields));
        self.files.push(file.name.clone());
        let problems: Vec<Diagnostic> =
            problems.into_sorted().into_iter().take(MOST_PROBLEMS).collect();
        if problems.is_empty() { Ok(()) } else { Err(Error::in_file(file, problems)) }
    }
}

/// The share that a text such as `-20%` or `−12,5 %` stands for.
pub fn percentage(text: &str) -> Option<Number> {
    let percent = text.trim().strip_suffix('%')?.replace(',', ".");
    let share = typed::read_strictly(&percent).ok()? / Number::from(100);
    (share.abs() <= Number::ONE).then_some(share)
}

struct Reader<'a> {
    marks: &'a mut Marks,
    sheet: &'a Sheet,
    file: &'a File,
    /// Those before it come from other files.
    first_definition: usize,
}

impl Reader<'_> {
    fn whole_file(&mut self, fields: &Fields<'_>) -> Option<()> {
        let [format, id, rubric, marks, adjustments] =
            ["format", "sheet", "rubric", "mark", "adjust"].map(|name| fields.optional(name));
        if let Some(format) = format {
            read_format(format)?;
        }
        let own = &self.sheet.id;
        if let Some(id) = id
            && id.text()? != own
        {
            let hint = message!("marks_other_sheet_hint", id = quoted(own));
            return id.refuse(message!("marks_other_sheet", id = own), hint);
        }
        if let Some(list) = rubric {
            list.list(|table| table.table(|fields| self.definition(fields)));
        }
        if let Some(list) = marks {
            list.list(|table| table.table(|fields| self.mark(fields)));
        }
        if let Some(list) = adjustments {
            list.list(|table| table.table(|fields| self.adjustment(fields)));
        }
        Some(())
    }

    fn definition(&mut self, fields: &Fields<'_>) -> Option<()> {
        let task = fields.required("task", "\"T13.2\"");
        let key = fields.required("key", "\"explanation\"");
        let id_field = fields.required("id", "\"no-velocity\"");
        let idea = fields.maybe("idea", Field::words);
        if matches!(idea, Some(None)) {
            fields.required("says", phrase!("example_item"));
            fields.required("points", "-0.25");
        }
        let (says, points) =
            (fields.maybe("says", Field::words), fields.maybe("points", read::number));
        let id = id_field?.words()?;

        let (task, Some(at)) = self.locate(task?, key)? else { return None };
        let task = &self.sheet.tasks[task];
        has_rubric(key?, task, &task.main().asked[at])?;
        let is_same =
            |other: &Definition| other.task == task.id && other.key == at && other.id == id;
        if self.marks.definitions[self.first_definition..].iter().any(is_same) {
            return id_field?.refuse(message!("item_twice", id = id), message!("item_twice_hint"));
        }
        self.marks.definitions.push(Definition {
            task: task.id.clone(),
            key: at,
            id: id.into(),
            idea: idea?.map(String::from),
            says: says?.map(String::from),
            points: points?,
        });
        Some(())
    }

    fn mark(&mut self, fields: &Fields<'_>) -> Option<()> {
        let submission = fields.required("submission", "\"team07\"");
        let task_field = fields.required("task", "\"T13.2\"");
        let items = fields.optional("items");
        let (key, points) = match items {
            Some(_) => (fields.required("key", "\"explanation\""), fields.optional("points")),
            None => (fields.optional("key"), fields.required("points", "0.5")),
        };
        let [comment, answer, _] = ["comment", "answer", "by"]
            .map(|name| fields.maybe(name, |field| field.text().map(String::from)));
        let out_of = fields.maybe("out_of", read::not_negative);
        fields.optional("date");

        let (task_at, key_at) = self.locate(task_field?, key)?;
        let task = &self.sheet.tasks[task_at];
        let asked = key_at.map(|at| &task.main().asked[at]);
        let most = asked.map_or(task.points, |asked| asked.points);
        let outdated = out_of?.is_some_and(|out_of| !shows_as(out_of, most));
        let worth = match (points, items) {
            (Some(points), Some(_)) => {
                let hint = message!("points_and_items_hint");
                return points.refuse(message!("points_and_items"), hint);
            }
            (None, Some(items)) => {
                has_rubric(items, task, asked?)?;
                Worth::Items(item_ids(items)?)
            }
            (_, None) if outdated => Worth::Points(read::not_negative(points?)?),
            (_, None) => Worth::Points(points_within(points?, most, &task.id, asked)?),
        };
        let mark = Mark {
            worth,
            comment: comment?.filter(|comment| !comment.trim().is_empty()),
            answer: answer?,
            outdated,
            file: self.marks.files.len(),
        };
        self.decisions(submission?)?.marks.entry((task_at, key_at)).or_default().push(mark);
        Some(())
    }

    fn adjustment(&mut self, fields: &Fields<'_>) -> Option<()> {
        let person = fields.optional("person");
        let submission = match person {
            Some(_) => fields.optional("submission"),
            None => fields.required("submission", "\"team09\""),
        };
        let (amount, due) = (fields.maybe("points", amount), fields.maybe("due", read_timestamp));
        let reason = fields.or("reason", "", Field::text);
        fields.optional("by");
        fields.optional("date");

        let (points, share) = amount?.unwrap_or_default();
        let (due, file) = (due?.map(|due| due.time), self.marks.files.len());
        let new = Adjustment { points, share, due, reason: reason?.into(), file };
        if points.is_none() && share.is_none() && due.is_none() {
            return fields.table.refuse(message!("adjust_empty"), message!("adjust_empty_hint"));
        }
        if let Some(person) = person {
            if submission.is_some() {
                return person.refuse(message!("adjust_both"), message!("adjust_both_hint"));
            }
            if due.is_some() {
                let hint = message!("adjust_person_due_hint");
                return person.refuse(message!("adjust_person_due"), hint);
            }
        }
        let most = self.sheet.max_points();
        if let Some(points) = points.filter(|points| points.abs() > most) {
            self.marks.warnings.push(message!(
                "adjust_outsize",
                place = self.place_of(fields.table),
                points = exact_points(points),
                most = most.in_points()
            ));
        }
        // A second marker's file may have begun as a copy of the first.
        let is_copy =
            |old: &Adjustment| old.file != file && Adjustment { file, ..old.clone() } == new;
        let adjustments = &mut self.decisions(person.or(submission)?)?.adjustments;
        if !adjustments.iter().any(is_copy) {
            adjustments.push(new);
        }
        Some(())
    }

    /// The positions of a task and its key. What the sheet lacks is noted, and is no error.
    fn locate(
        &mut self,
        task_field: Field<'_>,
        key: Option<Field<'_>>,
    ) -> Option<(usize, Option<usize>)> {
        let (id, tasks) = (task_field.text()?, &self.sheet.tasks);
        let Some(task_at) = self.sheet.position_of(id) else {
            let (place, task) = (self.place_of(task_field), excerpt(id));
            let hint = suggestion(id, tasks.iter().map(|task| task.id.as_str()));
            let warning = message!("mark_no_task", place = place, task = task, hint = hint);
            self.marks.warnings.push(warning);
            return None;
        };
        let Some(key) = key else { return Some((task_at, None)) };
        let name = key.text()?;
        let names = || tasks[task_at].main().asked.iter().map(|asked| &*asked.key.name);
        let Some(key_at) = names().position(|known| known == name) else {
            let (place, key) = (self.place_of(task_field), excerpt(name));
            let hint = suggestion(name, names());
            let warning = message!("mark_no_key", place = place, task = id, key = key, hint = hint);
            self.marks.warnings.push(warning);
            return None;
        };
        Some((task_at, Some(key_at)))
    }

    /// Those for the `submission` or `person` that this field names.
    fn decisions(&mut self, whose: Field<'_>) -> Option<&mut Decisions> {
        let written_at = self.place_of(whose);
        let all = match whose.name {
            "person" => &mut self.marks.by_person,
            _ => &mut self.marks.by_submission,
        };
        let id = match &whose.node.item {
            // A student number is easily written without quotes.
            Toml::Number(digits) => digits.as_str(),
            _ => whose.text()?,
        };
        Some(all.entry(id.into()).or_insert(Decisions { written_at, ..Decisions::default() }))
    }

    fn place_of(&self, field: Field<'_>) -> String {
        format!("{}:{}", self.file.name, self.file.line_of(field.span().start))
    }
}

fn has_rubric(field: Field<'_>, task: &Task, asked: &Asked) -> Option<()> {
    if ideas_to_tick(task.main().step(asked)).is_some() {
        return Some(());
    }
    field.refuse(message!("no_rubric", key = &*asked.key.name), message!("no_rubric_hint"))
}

/// An item applies or does not, however often it is named.
fn item_ids(list: Field<'_>) -> Option<Vec<String>> {
    let mut ids: Vec<String> = Vec::new();
    for id in list.list(Field::words)? {
        if ids.iter().all(|known| known != id) {
            ids.push(id.into());
        }
    }
    Some(ids)
}

fn points_within(
    field: Field<'_>,
    most: Number,
    task: &str,
    asked: Option<&Asked>,
) -> Option<Number> {
    let written = read::not_negative(field)?;
    if let Some(points) = Mark::counted(written, most) {
        return Some(points);
    }
    let (points, most) = (written.rounded(6), most.in_points());
    let problem = match asked.map(|asked| &*asked.key.name) {
        Some(key) => {
            message!("mark_too_high", points = points, most = most, key = key, task = task)
        }
        None => message!("task_mark_too_high", points = points, most = most, task = task),
    };
    field.refuse(problem, message!("mark_too_high_hint"))
}

/// Points, or a share of the points earned.
fn amount(field: Field<'_>) -> Option<(Option<Number>, Option<Number>)> {
    match &field.node.item {
        Toml::Text(text) if text.contains('%') => match percentage(text) {
            Some(share) => Some((None, Some(share))),
            None => field.refuse(
                message!("bad_percentage", text = excerpt(text)),
                message!("bad_percentage_hint"),
            ),
        },
        _ => Some((Some(read::number(field)?), None)),
    }
}
