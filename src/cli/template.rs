use std::path::Path;

use super::Outcome;
use super::output::{Format, Output};
use super::sheet_arg::{SheetArg, files_of};
use crate::base::diagnostic::{Diagnostic, Error};
use crate::base::files::read_file;
use crate::engine::document::{Block, Document};
use crate::engine::sheet::FORMAT;
use crate::marking::answers::{AnswerFile, LARGEST_ANSWER_FILE, Outline, template};

/// Print the blank answer file of a sheet
#[derive(clap::Args)]
#[command(after_help = "Example:\n  steersheet template exercise13 -o answers.toml")]
pub struct Args {
    #[command(flatten)]
    sheet: SheetArg,
    /// Replace an output file that already holds something
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self) -> Outcome {
        let sheet = self.sheet.load()?;
        let (text, inputs) = (template(&sheet), files_of(&sheet));
        if self.output.format() != Format::Text {
            let blocks = vec![Block::Code { text: text.clone(), numbered: false }];
            let document = || Document {
                language: sheet.language,
                title: sheet.title.clone(),
                subtitle: "Answer file".into(),
                course: sheet.course.clone(),
                blocks,
                ..Document::default()
            };
            return self.output.emit(
                &inputs,
                document,
                || serde_json::json!({ "format": FORMAT, "sheet": sheet.id, "template": text }),
            );
        }
        if let Some(path) = self.output.file().filter(|path| !self.force && holds_work(path)) {
            super::output::spare(&inputs, path)?;
            let problem =
                Diagnostic::error("this file already holds something, which would be lost")
                    .hint("write to another file, or use --force");
            return Err(Error::about(path.display(), problem).into());
        }
        self.output.write(&inputs, text.as_bytes())
    }
}

/// Whether a file holds anything but a blank template.
pub fn holds_work(path: &Path) -> bool {
    path.is_file()
        && read_file(path, "an answer file", LARGEST_ANSWER_FILE).ok().is_none_or(|file| {
            let outline = Outline::seen_in(&file);
            let answers = AnswerFile::read(file, &outline);
            answers.is_filled() || !answers.members.is_empty() || !answers.problems.is_empty()
        })
}
