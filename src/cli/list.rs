use serde_json::json;

use super::Outcome;
use super::output::Output;
use crate::base::diagnostic::{Error, File};
use crate::engine::document::{Block, Document, Inline, Table};
use crate::engine::sheet::{BUILT_IN, FORMAT, Sheet};

/// List the built-in sheets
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
        let document = || {
            let mut table = Table::new(["Name", "Title", "Tasks", "Points"]).numeric([2, 3]);
            for sheet in &sheets {
                table.row(
                    [
                        sheet.id.clone(),
                        sheet.title.clone(),
                        sheet.tasks.len().to_string(),
                        sheet.max_points().points(),
                    ]
                    .map(Inline::Text),
                );
            }
            Document {
                title: "Built-in sheets".into(),
                blocks: vec![Block::Table(table)],
                ..Document::default()
            }
        };
        let entry = |sheet: &Sheet| json!({ "id": sheet.id, "title": sheet.title, "tasks": sheet.tasks.len(), "max_points": sheet.max_points() });
        self.output.emit(
            &[],
            document,
            || json!({ "format": FORMAT, "sheets": sheets.iter().map(entry).collect::<Vec<_>>() }),
        )
    }
}
