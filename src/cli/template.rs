use std::path::Path;

use super::Outcome;
use super::output::{Format, Output, before_printing, spare};
use super::sheet_arg::SheetArg;
use crate::base::diagnostic::{Diagnostic, Error};
use crate::base::files::{ANSWER_FILE, read_file};
use crate::base::message::message;
use crate::engine::document::Block;
use crate::engine::sheet::{FORMAT, Sheet, Variants};
use crate::marking::answers::{AnswerFile, LARGEST_ANSWER_FILE, Outline, template};
use crate::output::pages::answer_page;
use crate::output::reports;

/// Print the blank answer file of a sheet, or its answer page
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  steersheet template exercise13 -o answers.toml
  steersheet template exercise13 -o exercise13.html

As HTML it is a page that students fill in with a browser, and from which
they copy their answers or save them as a file.")]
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
        let (text, inputs) = (template(&sheet), before_printing(&sheet));
        match self.output.format() {
            Format::Text => {
                if let Some(path) =
                    self.output.file().filter(|path| !self.force && holds_work(path))
                {
                    spare(&inputs, path)?;
                    let problem = Diagnostic::error(message!("template_holds_work"))
                        .hint(message!("template_holds_work_hint"));
                    return Err(Error::about(path.display(), problem).into());
                }
                self.output.write(&inputs, text.as_bytes())
            }
            Format::Html => {
                let page = answer_page(&sheet, variants_beside(&sheet)?.as_ref());
                self.output.write(&inputs, page.as_bytes())
            }
            _ => {
                let listing = vec![Block::Code { text: text.clone(), numbered: false }];
                self.output.emit(
                    &inputs,
                    || reports::document(&sheet, message!("template_paper"), listing),
                    || serde_json::json!({ "format": FORMAT, "sheet": sheet.id, "template": text }),
                )
            }
        }
    }
}

/// For a team's sheet, all that were issued from the same file.
fn variants_beside(own: &Sheet) -> Result<Option<Variants>, Error> {
    let (Some(path), Some(_)) = (&own.path, &own.variant) else { return Ok(None) };
    Variants::load(&Sheet::load(path)?)
}

/// Whether a file holds anything but a blank template.
pub fn holds_work(path: &Path) -> bool {
    if !path.is_file() {
        return false;
    }
    let Ok(file) = read_file(path, ANSWER_FILE, LARGEST_ANSWER_FILE) else { return true };
    let outline = Outline::seen_in(&file);
    let answers = AnswerFile::read(file, &outline);
    answers.is_filled() || !answers.members.is_empty() || !answers.problems.is_empty()
}
