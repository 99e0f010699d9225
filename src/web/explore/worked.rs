//! A moment as a sheet, which is checked and worked by the code behind `verify` and `solve`.

use serde::Serialize;

use super::refusal::Refusal;
use crate::base::diagnostic::Diagnostic;
use crate::base::message::{Language, Message, all_of, message};
use crate::base::toml_tree::{Node, Pair, Toml};
use crate::engine::document::Block;
use crate::engine::kinds::dice::{list, number, pair, table, text};
use crate::engine::math::Vector;
use crate::engine::sheet::{FORMAT, Sheet, Task};
use crate::engine::steering::Body;
use crate::marking::verify::warnings;
use crate::output::formats::html_fragment;
use crate::output::reports;

/// The fields of a task, or of a table in it.
pub type TaskFields = Vec<(&'static str, Node)>;

pub fn point(vector: &Vector) -> Node {
    pair([vector.x, vector.y])
}

/// A body's position and velocity, after its name if it has one.
pub fn placed(body: &Body) -> TaskFields {
    let mut fields = TaskFields::new();
    if !body.name.is_empty() {
        fields.push(("name", text(&body.name)));
    }
    fields.extend([("position", point(&body.position)), ("velocity", point(&body.velocity))]);
    fields
}

pub struct Saved {
    pub sheet: Sheet,
    tree: Node,
}

#[derive(Serialize)]
pub struct Worked {
    pub html: String,
    pub toml: String,
    /// Why these numbers would make a weak task to mark.
    pub warnings: Vec<String>,
}

impl Saved {
    /// Each of `tasks` is a kind and its givens.
    pub fn new(title: Message, tasks: Vec<(&str, TaskFields)>) -> Result<Self, Refusal> {
        let task = |(n, (kind, givens)): (usize, (&str, TaskFields))| {
            let common =
                [("id", text(format!("T{n}"))), ("kind", text(kind)), ("points", number(2))];
            table(common.into_iter().chain(givens))
        };
        let tree = table([
            ("format", number(FORMAT)),
            ("id", text("explore")),
            ("title", text(title.english())),
            ("task", list((1..).zip(tasks).map(task))),
        ]);
        match Sheet::from_tree(&tree) {
            Ok(sheet) => Ok(Self { sheet, tree }),
            Err(problems) => {
                let why = all_of(problems.iter().map(Diagnostic::sentence));
                Err(Refusal::new(message!("explore_no_task", why = why)))
            }
        }
    }

    pub fn with_steps(self, steps: &[Block]) -> Worked {
        let mut weak = self.sheet.warnings.clone();
        weak.extend(self.sheet.tasks.iter().flat_map(|task| warnings(task)));
        Worked {
            html: html_fragment(steps, self.sheet.language),
            toml: laid_out(&self.tree),
            warnings: weak.iter().map(|warning| warning.sentence().english()).collect(),
        }
    }
}

/// A table as a teacher would write it, for the file that is downloaded.
fn laid_out(table: &Node) -> String {
    let mut lines = String::new();
    for line @ Pair { key, value, .. } in table.entries() {
        lines += &match &value.item {
            Toml::List(tasks) if key == "task" => {
                tasks.iter().map(|task| format!("\n[[task]]\n{}", laid_out(task))).collect()
            }
            Toml::List(rows) if rows.len() > 1 && matches!(rows[0].item, Toml::Table(_)) => {
                let rows: Vec<String> = rows.iter().map(Node::to_string).collect();
                format!("{key} = [\n  {},\n]\n", rows.join(",\n  "))
            }
            Toml::Text(code) if code.contains('\n') => format!("{key} = '''\n{code}'''\n"),
            _ => format!("{line}\n"),
        };
    }
    lines
}

/// The worked solution without its figures, since the page has the scene itself beside it.
pub fn solution(task: &Task) -> impl Iterator<Item = Block> + use<> {
    let blocks = reports::calculation(task, Language::english()).blocks;
    blocks.into_iter().filter(|block| !matches!(block, Block::Figures(_)))
}
