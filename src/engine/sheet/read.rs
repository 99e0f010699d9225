//! The top level of a sheet file.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::common::read_id;
use super::{Due, HEADER_FIELDS, HandInBy, Rules, Sheet, Task};
use crate::base::diagnostic::{Diagnostic, File, excerpt};
use crate::base::message::{Language, message};
use crate::base::toml_tree::{Field, Fields, Node, Problems, Toml, overlong_list};
use crate::engine::kinds::read;

/// The newest version of every file format, and of the JSON.
pub const FORMAT: i64 = 1;

/// A few lines can ask for thousands of steps, so the size of the file does not bound the memory.
const MOST_WORKED_STEPS: usize = 200_000;
const MOST_FAULTY_TASKS: usize = 200;

/// The sheet if it could be read, all that is wrong with it, and the tasks that are sound.
pub fn sheet(file: &Arc<File>) -> (Option<Sheet>, Vec<Diagnostic>, Vec<Arc<Task>>) {
    if let Some(span) = overlong_list(&file.text, 10 * read::MOST) {
        let problem = Diagnostic::error(message!("list_far_too_long"));
        return (None, vec![problem.at(span).hint(message!("list_far_too_long_hint"))], Vec::new());
    }
    let root = match Node::parse(&file.text) {
        Ok(root) => root,
        Err(problems) => return (None, problems, Vec::new()),
    };
    from_tree(&root, file)
}

/// The same for a sheet that is a tree already.
pub fn from_tree(
    root: &Node,
    file: &Arc<File>,
) -> (Option<Sheet>, Vec<Diagnostic>, Vec<Arc<Task>>) {
    if root.get("task").is_none() && (root.get("sheet").is_some() || root.get("members").is_some())
    {
        let problem = Diagnostic::error(message!("answers_for_a_sheet"))
            .hint(message!("answers_for_a_sheet_hint"));
        return (None, vec![problem], Vec::new());
    }
    let problems = Problems::in_text(&file.text);
    let mut tasks = Vec::new();
    let sheet = Field::root(root, &problems).table_called(message!("the_sheet"), |fields| {
        let format = fields.required("format", "1").map(read_format);
        if format == Some(None) {
            fields.accept_rest();
            return None;
        }
        let text = |name| fields.maybe(name, |field| field.words().map(String::from));
        let id = fields.required("id", "\"exercise13\"").and_then(read_id);
        let title = fields.required("title", "\"Steering behaviours\"").and_then(Field::words);
        let (course, instructions) = (text("course"), text("instructions"));
        let (institution, logo) = (text("institution"), text("logo"));
        let hand_in = fields.or("hand_in", HandInBy::File, read_hand_in);
        let (due, team_size) =
            (fields.maybe("due", read_timestamp), fields.maybe("team_size", read::count));
        let language = fields.or("language", Language::english(), read_language);
        let rules = Rules::read(fields, Rules::default());
        let all = read_tasks(fields, rules.unwrap_or_default());
        tasks = all.iter().flatten().flatten().cloned().collect();
        format.and(rules)?;
        Some(Sheet {
            id: id?.into(),
            title: title?.into(),
            language: language?,
            course: course?,
            institution: institution?,
            logo: logo?,
            hand_in: hand_in?,
            instructions: instructions?,
            due: due?,
            team_size: team_size?,
            tasks: all?.into_iter().collect::<Option<_>>()?,
            variant: None,
            file: file.clone(),
            path: None,
            pictures: Arc::default(),
            warnings: Vec::new(),
        })
    });
    (sheet, problems.into_sorted(), tasks)
}

/// Checks the `format` of any of our files.
pub fn read_format(field: Field<'_>) -> Option<()> {
    match read::number(field)?.whole() {
        Some(FORMAT) => Some(()),
        Some(newer) if newer > FORMAT => field.refuse(
            message!("format_too_new", found = newer, newest = FORMAT),
            message!("format_too_new_hint"),
        ),
        _ => field.refuse(message!("no_such_format"), message!("no_such_format_hint")),
    }
}

fn read_language(field: Field<'_>) -> Option<Language> {
    let tags: Vec<&str> = Language::all().map(Language::tag).collect();
    field.one_of(&tags).and_then(Language::named)
}

fn read_hand_in(field: Field<'_>) -> Option<HandInBy> {
    let is_paper = field.one_of(&["file", "paper"])? == "paper";
    Some(if is_paper { HandInBy::Paper } else { HandInBy::File })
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

fn read_tasks(fields: &Fields<'_>, rules: Rules) -> Option<Vec<Option<Arc<Task>>>> {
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
        let task = Task::read(item, rules).map(Arc::new);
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
