use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use super::sheet_arg::LanguageArg;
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
#                       follow_through = 0.5, without_working = 1,
#                       near_miss = \"review\", or a share such as 0.5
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
        let sheet = sheet_arg::load(&self.from, LanguageArg::default())?;
        let stem = self.file.file_stem().unwrap_or_default().to_string_lossy();
        let id: String = stem.trim().chars().filter(|c| !c.is_control()).take(80).collect();
        let mut text = copy_of(&sheet.file.text, if id.is_empty() { &sheet.id } else { &id });
        if let Some(course) = &sheet.course_file {
            lead_to_course(&mut text, &self.file, course)?;
        }
        copy_pictures(&sheet, &self.file)?;
        write_atomically(&self.file, text.as_bytes())?;
        terminal::tell(message!("new_written", file = self.file.display()));
        Ok(())
    }
}

/// The text of a sound sheet under another id, below the guide, with near misses left to a person
/// unless it or its course says otherwise.
fn copy_of(original: &str, id: &str) -> String {
    // The original may itself have come from `new`, of this release or an earlier one.
    let has_guide = original.lines().next() == GUIDE.lines().next();
    let body = match original.split_once("\n\n") {
        Some((guide, rest)) if has_guide && guide.lines().all(|line| line.starts_with('#')) => rest,
        _ => original,
    };
    let mut text = body.trim_start().to_owned();
    if let Ok(root) = Node::parse(&text)
        && let Some(old) = root.get("id")
    {
        if root.get("near_miss").or(root.get("course_file")).is_none() {
            let line_end =
                text[old.span.end..].find('\n').map_or(text.len(), |at| old.span.end + at);
            text.insert_str(line_end, "\nnear_miss = \"review\"");
        }
        text.replace_range(old.span.clone(), &quoted(id));
    }
    format!("{GUIDE}\n{text}")
}

/// Makes `course_file` the path from the folder of the copy.
fn lead_to_course(text: &mut String, copy: &Path, course: &Path) -> Result<(), Error> {
    let real = |path: &Path| {
        path.canonicalize().map_err(|error| Error::about(copy.display(), cannot_write(&error)))
    };
    let (from, to) = (real(&copy.with_file_name("."))?, real(course)?);
    let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
    let up = from.iter().skip(shared).map(|_| "..".into());
    let parts: Vec<_> = up.chain(to.iter().skip(shared).map(OsStr::to_string_lossy)).collect();
    if let Some(old) = Node::parse(text).iter().find_map(|root| root.get("course_file")) {
        text.replace_range(old.span.clone(), &quoted(&parts.join("/")));
    }
    Ok(())
}

/// Puts the sheet's pictures where its copy will look for them, and replaces no other file.
fn copy_pictures(sheet: &Sheet, copy: &Path) -> Result<(), Error> {
    let mut missing = Vec::new();
    let pictures = Survey::of(&sheet.file, sheet.path.as_deref()).pictures;
    // Those above the sheet's folder are the course's.
    for image in pictures.into_iter().filter(|image| !image.path.contains("../")) {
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
