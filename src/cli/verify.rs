use std::path::PathBuf;

use serde_json::json;

use super::output::Output;
use super::{Failure, Outcome, terminal};
use crate::base::message::Language;
use crate::base::names::counted;
use crate::engine::document::{Block, Document, inlines};
use crate::engine::sheet::{FORMAT, Sheet};
use crate::marking::draw::obstacles;
use crate::marking::verify::{Verification, verify};
use crate::output::reports::json::problems;

/// Find every fault and weakness of a sheet before it is handed out
#[derive(clap::Args)]
#[command(after_help = "Example:\n  steersheet verify my-sheet.toml")]
pub struct Args {
    /// A sheet file, or the name of a built-in sheet
    sheet: PathBuf,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self) -> Outcome {
        let (file, path) = Sheet::source(&self.sheet)?;
        let mut found = verify(file, path);
        found.problems.extend(found.sheet.iter().flat_map(|sheet| obstacles(sheet)));
        let findings = [
            Some((&*found.file, &found.problems[..])),
            found.variants.as_ref().map(|error| (error.file(), error.diagnostics())),
        ];
        let findings = || findings.iter().flatten();
        findings().for_each(|(file, problems)| terminal::report(file, problems));
        let document = || {
            let mut blocks = vec![Block::text(summary(&found))];
            let listed: Vec<_> = findings()
                .flat_map(|(file, problems)| {
                    problems
                        .iter()
                        .map(|problem| inlines(&file.finding(problem).sentence().english()))
                })
                .collect();
            blocks.extend(
                (!self.output.is_on_screen() && !listed.is_empty()).then(|| Block::bullets(listed)),
            );
            Document { title: found.file.name.clone(), blocks, ..Document::default() }
        };
        let json = || {
            json!({
                "format": FORMAT, "sheet": found.sheet.as_ref().map(|sheet| &sheet.id), "errors": found.errors(), "warnings": found.warnings(),
                "problems": findings().flat_map(|(file, found)| problems(file, found, Language::english())).collect::<Vec<_>>(),
            })
        };
        let inputs = found
            .sheet
            .as_deref()
            .map_or_else(|| vec![self.sheet.clone()], super::sheet_arg::files_of);
        self.output.emit(&inputs, document, json)?;
        if found.errors() > 0 { Err(Failure::Reported) } else { Ok(()) }
    }
}

fn summary(found: &Verification) -> String {
    let counts =
        format!("{}, {}.", counted(found.errors(), "error"), counted(found.warnings(), "warning"));
    let Some(sheet) = found.sheet.as_ref().filter(|_| found.errors() == 0) else { return counts };
    let gifts = if sheet.tasks.iter().any(|task| task.full_marks) {
        " outside the tasks with full marks for all"
    } else {
        ""
    };
    format!(
        "{counts} The sheet has {} for {}. Its model answers earn full marks on every computed key, and its blank template earns none{gifts}.",
        counted(sheet.tasks.len(), "task"),
        sheet.max_points().in_points().english(),
    )
}
