use std::fs;
use std::path::{Path, PathBuf};

use super::{Outcome, sheet_arg, terminal};
use crate::base::diagnostic::{Diagnostic, Error};
use crate::base::files::{cannot_write, write_atomically};
use crate::base::message::message;
use crate::base::toml_tree::{Node, quoted};
use crate::engine::sheet::{Sheet, Survey};

const GUIDE: &str = "\
# A sheet holds givens only: solutions, templates and marks are worked out from them.
# After each change, run `steersheet verify` on this file.
#
# Optional at the top:  course, institution, logo, instructions, team_size,
#                       language = \"de\", hand_in = \"paper\",
#                       due = 2027-02-01T12:00:00+01:00
# There or in a task:   tolerance = { absolute = 0.01, relative = 0.005 }
#                       follow_through = 0.5, without_working = 1
# Optional in a task:   title, text, ask = [keys], weights = { key = 2 },
#                       figure = false, vary = true, also_accept, full_marks
";

/// Start a sheet of your own, as a commented copy of another
#[derive(clap::Args)]
#[command(after_help = "Example:\n  steersheet new week3.toml --from interception")]
pub struct Args {
    /// The file to create; its name becomes the sheet's id
    file: PathBuf,
    /// The sheet to copy
    #[arg(long, value_name = "SHEET", default_value = "exercise13")]
    from: PathBuf,
}

impl Args {
    pub fn run(self) -> Outcome {
        if self.file.symlink_metadata().is_ok() {
            let problem = Diagnostic::error(message!("new_file_exists"))
                .hint(message!("new_choose_another_name"));
            return Err(Error::about(self.file.display(), problem).into());
        }
        let sheet = sheet_arg::load(&self.from, Default::default())?;
        let mut text = sheet.file.text.replace(GUIDE, "").trim_start().to_owned();
        let stem = self.file.file_stem().unwrap_or_default().to_string_lossy();
        let id: String = stem.trim().chars().filter(|c| !c.is_control()).take(80).collect();
        if let Some(old) = Node::parse(&text)
            .ok()
            .as_ref()
            .and_then(|root| root.get("id"))
            .filter(|_| !id.is_empty())
        {
            text.replace_range(old.span.clone(), &quoted(&id));
        }
        copy_pictures(&sheet, &self.file)?;
        write_atomically(&self.file, format!("{GUIDE}\n{text}").as_bytes())?;
        terminal::tell(message!("new_written", file = self.file.display()));
        Ok(())
    }
}

/// Puts the sheet's pictures where its copy will look for them, and replaces no other file.
fn copy_pictures(sheet: &Sheet, copy: &Path) -> Result<(), Error> {
    let mut missing = Vec::new();
    for image in Survey::of(&sheet.file, sheet.path.as_deref()).pictures {
        let path = copy.with_file_name(&image.path);
        if path.symlink_metadata().is_err() {
            missing.push((path, image));
        } else if fs::read(&path).ok().as_ref() != Some(&image.bytes) {
            let problem = Diagnostic::error(message!("picture_in_the_way"));
            return Err(Error::about(
                path.display(),
                problem.hint(message!("picture_in_the_way_hint")),
            ));
        }
    }
    for (path, image) in missing {
        fs::create_dir_all(path.with_file_name(""))
            .map_err(|error| Error::about(path.display(), cannot_write(&error)))?;
        write_atomically(&path, &image.bytes)?;
    }
    Ok(())
}
