//! The top level of a sheet file.

use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::sync::Arc;

use super::common::read_id;
use super::course::{self, Course};
use super::settings::{Settings, read_format};
use super::texts::{expanded, macros_of};
use super::{Due, HEADER_FIELDS, Rules, Sheet, Task};
use crate::base::diagnostic::{Diagnostic, File, excerpt};
use crate::base::message::{message, phrase};
use crate::base::toml_tree::{Field, Fields, Node, Problems, Toml, overlong_list};
use crate::engine::document::Macros;
use crate::engine::kinds::read;

/// A few lines can ask for thousands of steps, so the size of the file does not bound the memory.
const MOST_WORKED_STEPS: usize = 200_000;
const MOST_FAULTY_TASKS: usize = 200;

/// The sheet if it could be read, all that is wrong with it, and the tasks that are sound.
pub fn sheet(
    file: &Arc<File>,
    path: Option<&Path>,
) -> (Option<Sheet>, Vec<Diagnostic>, Vec<Arc<Task>>) {
    if let Some(span) = overlong_list(&file.text, 10 * read::MOST) {
        let problem = Diagnostic::error(message!("list_far_too_long"));
        return (None, vec![problem.at(span).hint(message!("list_far_too_long_hint"))], Vec::new());
    }
    let root = match Node::parse(&file.text) {
        Ok(root) => root,
        Err(problems) => return (None, problems, Vec::new()),
    };
    match Course::of(&root, file, path) {
        Ok(course) => from_tree(&root, file, course.as_ref()),
        Err(error) => (None, course::in_sheet(&root, file, &error), Vec::new()),
    }
}

/// The same for a sheet that is a tree already.
pub fn from_tree(
    root: &Node,
    file: &Arc<File>,
    course: Option<&Course>,
) -> (Option<Sheet>, Vec<Diagnostic>, Vec<Arc<Task>>) {
    if root.get("task").is_none() && (root.get("sheet").is_some() || root.get("members").is_some())
    {
        let problem = Diagnostic::error(message!("answers_for_a_sheet"))
            .hint(message!("answers_for_a_sheet_hint"));
        return (None, vec![problem], Vec::new());
    }
    let macros = macros_of(course.map(|course| &course.root).into_iter().chain([root]));
    let merged = course.map(|course| course.beneath(root));
    let root = merged.as_ref().unwrap_or(root);
    let problems = Problems::in_text(&file.text);
    let mut tasks = Vec::new();
    let sheet = Field::root(root, &problems).table_called(message!("the_sheet"), |fields| {
        let format = fields.required("format", "1").map(read_format);
        if format == Some(None) {
            fields.accept_rest();
            return None;
        }
        let id = fields.required("id", "\"exercise13\"").and_then(read_id);
        let title = fields.required("title", phrase!("example_title")).and_then(Field::words);
        let due = fields.maybe("due", read_timestamp);
        let names_a_course = fields.maybe(course::FIELD, Field::words);
        let (settings, rules) = Settings::read(fields);
        let all = read_tasks(fields, rules.unwrap_or_default(), &macros);
        tasks = all.iter().flatten().flatten().cloned().collect();
        format.and(rules).and(names_a_course)?;
        let settings = settings?;
        Some(Sheet {
            id: id?.into(),
            title: title?.into(),
            subtitle: settings.subtitle,
            language: settings.language,
            course: settings.course,
            institution: settings.institution,
            logo: settings.logo,
            hand_in: settings.hand_in,
            printed: settings.printed,
            instructions: settings.instructions.map(|text| macros.in_text(&text)),
            due: due?,
            team_size: settings.team_size,
            tasks: all?.into_iter().collect::<Option<_>>()?,
            variant: None,
            file: file.clone(),
            path: None,
            course_file: course.map(|course| course.path.clone()),
            pictures: Arc::default(),
            warnings: Vec::new(),
        })
    });
    (sheet, problems.into_sorted(), tasks)
}

pub fn read_timestamp(field: Field<'_>) -> Option<Due> {
    const EXAMPLE: &str = "2027-02-01T12:00:00+01:00";
    let (Toml::Date(text) | Toml::Text(text)) = &field.node.item else {
        return field.expected(message!("type_timestamp"), EXAMPLE);
    };
    let Ok(time) = text.parse() else {
        return field.refuse(
            message!("timestamp_incomplete", field = field.name),
            message!("write_it_like", example = EXAMPLE),
        );
    };
    let offset =
        jiff::fmt::temporal::Pieces::parse(text).ok().and_then(|pieces| pieces.to_numeric_offset());
    Some(Due { time, offset: offset.unwrap_or(jiff::tz::Offset::UTC) })
}

fn read_tasks(
    fields: &Fields<'_>,
    rules: Rules,
    macros: &Macros,
) -> Option<Vec<Option<Arc<Task>>>> {
    let Some(list) = fields
        .optional("task")
        .filter(|list| !matches!(&list.node.item, Toml::List(items) if items.is_empty()))
    else {
        return fields.table.refuse(message!("no_tasks"), message!("no_tasks_hint"));
    };
    if matches!(list.node.item, Toml::Table(_)) {
        return list.refuse(message!("tasks_not_a_list"), message!("tasks_not_a_list_hint"));
    }
    let items = list.items()?;
    let (mut tasks, mut steps, mut faulty) = (Vec::new(), 0, 0);
    for &item in &items {
        let task = read_task(item, rules, macros).map(Arc::new);
        steps += task
            .iter()
            .flat_map(|task| &task.printings)
            .map(|printing| printing.working.steps.len())
            .sum::<usize>();
        if steps > MOST_WORKED_STEPS {
            return item
                .refuse(message!("too_many_worked_steps"), message!("too_many_worked_steps_hint"));
        }
        faulty += usize::from(task.is_none());
        if faulty == MOST_FAULTY_TASKS {
            return item
                .refuse(message!("too_many_faulty_tasks"), message!("too_many_faulty_tasks_hint"));
        }
        tasks.push(task);
    }
    check_ids(&items, &tasks);
    Some(tasks)
}

/// Faults are reported from the task as it is written. It is then read again with its macros
/// expanded, so that nothing later needs to know them.
fn read_task(item: Field<'_>, rules: Rules, macros: &Macros) -> Option<Task> {
    let as_written = Task::read(item, rules)?;
    if macros.is_empty() {
        return Some(as_written);
    }
    let (node, problems) = (&expanded("", item.node, macros), &Problems::default());
    Task::read(Field { node, problems, ..item }, rules).or(Some(as_written))
}

/// An answer file could not tell such ids apart, from each other or from its other names.
fn check_ids(items: &[Field<'_>], tasks: &[Option<Arc<Task>>]) {
    let keys: HashSet<&str> = tasks
        .iter()
        .flatten()
        .flat_map(|task| task.main().working.keyed())
        .map(|(_, key, _)| &*key.name)
        .collect();
    let mut seen = HashMap::new();
    for item in items {
        let Some(node @ Node { item: Toml::Text(id), .. }) = item.node.get("id") else { continue };
        let (field, folded) = (Field { node, ..*item }, id.trim().to_lowercase());
        if HEADER_FIELDS.contains(&folded.as_str()) || keys.contains(folded.as_str()) {
            field.refuse::<()>(
                message!("task_id_reserved", id = excerpt(id)),
                message!("task_id_reserved_hint"),
            );
        } else if let Some(earlier) = seen.insert(folded, id) {
            let hint = message!("task_id_twice_hint", earlier = excerpt(earlier));
            field.refuse::<()>(message!("task_id_twice", id = excerpt(id)), hint);
        }
    }
}
