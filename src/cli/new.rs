use std::path::PathBuf;

use super::{Outcome, sheet_arg, terminal};
use crate::base::diagnostic::{Diagnostic, Error};
use crate::base::files::write_atomically;
use crate::base::message::message;
use crate::base::toml_tree::{Node, quoted};

const GUIDE: &str = "\
# A sheet holds givens only: solutions, templates and marks are worked out from them.
# After each change, run `steersheet verify` on this file.
#
# Optional at the top:  course, instructions, team_size,
#                       due = 2027-02-01T12:00:00+01:00
# There or in a task:   tolerance = { absolute = 0.01, relative = 0.005 }
#                       follow_through = 0.5, without_working = 1
# Optional in a task:   title, text, ask = [keys], weights = { key = 2 },
#                       vary = true, also_accept, full_marks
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
        write_atomically(&self.file, format!("{GUIDE}\n{text}").as_bytes())?;
        terminal::tell(message!("new_written", file = self.file.display()));
        Ok(())
    }
}
