use std::path::PathBuf;

use serde_json::json;

use super::output::Output;
use super::{Failure, Outcome, sheet_arg, terminal};
use crate::base::diagnostic::{Diagnostic, File};
use crate::base::message::{Language, Message, message};
use crate::engine::document::{Block, Document, sentence};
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
        let mut files: Vec<(&File, &[Diagnostic])> = vec![(&found.file, &found.problems)];
        files.extend(found.variants.as_ref().map(|error| (error.file(), error.diagnostics())));
        for (file, problems) in &files {
            terminal::report(file, problems);
        }
        let inputs = match &found.sheet {
            Some(sheet) => sheet_arg::files_of(sheet),
            None => vec![self.sheet.clone()],
        };
        self.output.emit(&inputs, || self.document(&found, &files), || json(&found, &files))?;
        if found.errors() > 0 { Err(Failure::Reported) } else { Ok(()) }
    }

    fn document(&self, found: &Verification, files: &[(&File, &[Diagnostic])]) -> Document {
        let summary: Vec<String> = summary(found).iter().map(Message::english).collect();
        let mut blocks = vec![Block::text(summary.join(" "))];
        let mut listed = Vec::new();
        for (file, problems) in files {
            for problem in *problems {
                listed.push(sentence(&file.finding(problem).sentence(), Language::english()));
            }
        }
        // On the screen they have just been shown, each with its line.
        if !self.output.is_on_screen() && !listed.is_empty() {
            blocks.push(Block::bullets(listed));
        }
        Document { title: found.file.name.clone(), blocks, ..Document::default() }
    }
}

fn json(found: &Verification, files: &[(&File, &[Diagnostic])]) -> serde_json::Value {
    let problems = files.iter().flat_map(|(file, all)| problems(file, all, Language::english()));
    json!({
        "format": FORMAT,
        "sheet": found.sheet.as_ref().map(|sheet| &sheet.id),
        "errors": found.errors(),
        "warnings": found.warnings(),
        "problems": problems.collect::<Vec<_>>(),
    })
}

fn summary(found: &Verification) -> Vec<Message> {
    let counts = message!("verify_counts", errors = found.errors(), warnings = found.warnings());
    let Some(sheet) = found.sheet.as_ref().filter(|_| found.errors() == 0) else {
        return vec![counts];
    };
    let points = sheet.max_points().in_points();
    let size = message!("verify_size", tasks = sheet.tasks.len(), points = points);
    let proof = if sheet.tasks.iter().any(|task| task.full_marks) {
        message!("verify_proven_with_full_marks")
    } else {
        message!("verify_proven")
    };
    vec![counts, size, proof]
}
