//! The top level of a sheet file.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::{Due, HEADER_FIELDS, Rules, Sheet, Task};
use crate::base::diagnostic::{Diagnostic, File, excerpt};
use crate::base::message::Language;
use crate::base::toml_tree::{Field, Fields, Item, Node, Problems, overlong_list};
use crate::engine::kinds::read;

/// The newest version of every file format, and of the JSON.
pub const FORMAT: i64 = 1;

/// A few lines can ask for thousands of steps, so the size of the file does not bound the memory.
const MOST_WORKED_STEPS: usize = 200_000;
const MOST_FAULTY_TASKS: usize = 200;

/// The sheet if it could be read, all that is wrong with it, and the tasks that are sound.
pub fn sheet(file: &Arc<File>) -> (Option<Sheet>, Vec<Diagnostic>, Vec<Arc<Task>>) {
    if let Some(span) = overlong_list(&file.text, 10 * read::MOST) {
        let problem =
            Diagnostic::error("this list is far longer than the limit of 1,000 boids or ticks");
        return (None, vec![problem.at(span).hint("shorten it")], Vec::new());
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
        let problem = Diagnostic::error("this looks like an answer file, not a sheet")
            .hint("name the sheet first, and the answers after it");
        return (None, vec![problem], Vec::new());
    }
    let problems = Problems::in_text(&file.text);
    let mut tasks = Vec::new();
    let sheet = Field { name: "the sheet", node: root, problems: &problems }.table(|fields| {
        let format = fields.required("format", "1").map(read_format);
        if format == Some(None) {
            fields.accept_rest();
            return None;
        }
        let text = |name| fields.maybe(name, |field| field.words().map(String::from));
        let id = fields.required("id", "\"exercise13\"").and_then(read_id);
        let title = fields.required("title", "\"Steering behaviours\"").and_then(Field::words);
        let (course, instructions) = (text("course"), text("instructions"));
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
            instructions: instructions?,
            due: due?,
            team_size: team_size?,
            tasks: all?.into_iter().collect::<Option<_>>()?,
            variant: None,
            file: file.clone(),
            path: None,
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
            format!(
                "this file has format {newer}, but this steersheet reads only up to format {FORMAT}"
            ),
            "install a newer steersheet",
        ),
        _ => field.refuse("there is no such format", "write `format = 1`"),
    }
}

fn read_language(field: Field<'_>) -> Option<Language> {
    let tags: Vec<&str> = Language::all().map(Language::tag).collect();
    field.one_of(&tags).and_then(Language::named)
}

pub fn read_timestamp(field: Field<'_>) -> Option<Due> {
    const EXAMPLE: &str = "2027-02-01T12:00:00+01:00";
    let (Item::Date(text) | Item::Text(text)) = &field.node.item else {
        return field.expected("a date and time", EXAMPLE);
    };
    let Ok(time) = text.parse() else {
        return field.refuse(
            format!("`{}` needs a date, a time and its offset from UTC", field.name),
            format!("write it like {EXAMPLE}"),
        );
    };
    let offset =
        jiff::fmt::temporal::Pieces::parse(text).ok().and_then(|pieces| pieces.to_numeric_offset());
    Some(Due { time, offset: offset.unwrap_or(jiff::tz::Offset::UTC) })
}

pub fn read_id(field: Field<'_>) -> Option<&str> {
    let id = field.words()?;
    if id.chars().any(char::is_control) || id.chars().count() > 80 {
        return field.refuse(
            "an id is one line of at most 80 characters",
            "use a short name such as \"T13.1\"",
        );
    }
    Some(id)
}

fn read_tasks(fields: &Fields<'_>, rules: Rules) -> Option<Vec<Option<Arc<Task>>>> {
    let Some(list) = fields
        .optional("task")
        .filter(|list| !matches!(&list.node.item, Item::List(items) if items.is_empty()))
    else {
        return fields.table.refuse(
            "the sheet has no tasks",
            "add one under a line `[[task]]`; `steersheet new` writes an example",
        );
    };
    if matches!(list.node.item, Item::Table(_)) {
        return list.refuse(
            "`task` is one table, but must be a list of them",
            "write `[[task]]`, with double brackets",
        );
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
            return item.refuse("up to here the tasks take more than 200,000 steps to work, the limit for one sheet", "split the sheet");
        }
        faulty += usize::from(task.is_none());
        if faulty == MOST_FAULTY_TASKS {
            return item
                .refuse("200 tasks have errors, so the rest are not read", "mend these first");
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
        let Some(node @ Node { item: Item::Text(id), .. }) = item.node.get("id") else { continue };
        let (field, folded) = (Field { node, ..*item }, id.trim().to_lowercase());
        if HEADER_FIELDS.contains(&folded.as_str()) || keys.contains(folded.as_str()) {
            field.refuse::<()>(
                format!("the task id `{}` is also a name in the answer file", excerpt(id)),
                "choose another id, such as \"T1\"",
            );
        } else if let Some(earlier) = seen.insert(folded, id) {
            let hint =
                format!("give each task its own id; `{}` is taken, in any case", excerpt(earlier));
            field.refuse::<()>(format!("duplicate task id `{}`", excerpt(id)), hint);
        }
    }
}
