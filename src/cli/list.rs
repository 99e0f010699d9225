use serde_json::json;

use super::Outcome;
use super::output::Output;
use crate::base::diagnostic::{Error, File};
use crate::base::message::message;
use crate::engine::document::{Block, Document, Inline, Table};
use crate::engine::sheet::{BUILT_IN, FORMAT, Sheet};

/// List the built-in sheets, and what each teaches
#[derive(clap::Args)]
#[command(after_help = "Example:\n  steersheet list")]
pub struct Args {
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self) -> Outcome {
        let sheets = BUILT_IN
            .iter()
            .map(|&(name, text)| Sheet::parse(File::new(name, text)))
            .collect::<Result<Vec<_>, Error>>()?;
        self.output.emit(&[], || document(&sheets), || json(&sheets))
    }
}

fn task_titles(sheet: &Sheet) -> Vec<String> {
    sheet.tasks.iter().map(|task| task.title.worded(sheet.language)).collect()
}

fn document(sheets: &[Sheet]) -> Document {
    let titles = [
        message!("list_name"),
        message!("list_sheet_title"),
        message!("list_tasks"),
        message!("list_points"),
    ];
    let mut table = Table::new(titles.map(|title| title.english())).numeric([3]);
    for sheet in sheets {
        let (tasks, points) = (task_titles(sheet).join(" · "), sheet.max_points().points());
        table.row([sheet.id.clone(), sheet.title.clone(), tasks, points].map(Inline::Text));
    }
    let title = message!("list_title").english();
    Document { title, blocks: vec![Block::Table(table)], ..Document::default() }
}

fn json(sheets: &[Sheet]) -> serde_json::Value {
    let row = |sheet: &Sheet| {
        json!({
            "id": sheet.id,
            "title": sheet.title,
            "language": sheet.language.tag(),
            "tasks": sheet.tasks.len(),
            "task_titles": task_titles(sheet),
            "max_points": sheet.max_points(),
        })
    };
    json!({ "format": FORMAT, "sheets": sheets.iter().map(row).collect::<Vec<_>>() })
}
