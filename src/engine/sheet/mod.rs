//! The sheet file: givens and marking rules, never computed answers.

mod built_in;
mod conventions;
mod printing;
mod read;
mod task;
mod variants_file;

pub use built_in::{BUILT_IN, built_in};
pub use printing::{Asked, Mistake, Printing};
pub use read::{FORMAT, read_format, read_timestamp};
pub use task::{NearMiss, Rules, Task};
pub use variants_file::{Variant, Variants};

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::base::diagnostic::{Diagnostic, Error, File};
use crate::base::files::{MIB, read_file};
use crate::base::message::Language;
use crate::base::names::{listed, nearest, suggestion};
use crate::base::toml_tree::Node;
use crate::engine::math::Number;

pub const LARGEST_SHEET: u64 = 4 * MIB;

/// The fields that may stand above the tasks of an answer file.
pub const HEADER_FIELDS: [&str; 4] = ["format", "sheet", "members", "variant"];

#[derive(Clone)]
pub struct Sheet {
    pub id: String,
    pub title: String,
    /// That of all that is written for students.
    pub language: Language,
    pub course: Option<String>,
    pub instructions: Option<String>,
    pub due: Option<Due>,
    pub team_size: Option<usize>,
    pub tasks: Vec<Arc<Task>>,
    /// Whose numbers these are, if they are a team's and not the sheet's own.
    pub variant: Option<VariantLabel>,
    pub file: Arc<File>,
    /// `None` for a built-in sheet.
    pub path: Option<PathBuf>,
    pub warnings: Vec<Diagnostic>,
}

#[derive(Clone, Debug)]
pub struct Due {
    pub time: jiff::Timestamp,
    /// As the teacher wrote it.
    offset: jiff::tz::Offset,
}

impl Due {
    /// `on 1 February 2027 at 12:00 (UTC+01)`.
    pub fn in_words(&self) -> String {
        let local = self.offset.to_datetime(self.time);
        format!("{} (UTC{})", local.strftime("on %-d %B %Y at %H:%M"), self.offset)
    }
}

#[derive(Clone, Debug)]
pub struct VariantLabel {
    pub id: String,
    pub code: String,
}

impl Sheet {
    /// The text of a sheet at a path, or else of the built-in sheet of that name.
    pub fn source(name: &Path) -> Result<(File, Option<PathBuf>), Error> {
        let word = name.to_string_lossy();
        if !name.is_file() {
            if let Some(file) = built_in(&word) {
                return Ok((file, None));
            }
            if !name.exists() {
                let names = BUILT_IN.iter().map(|&(name, _)| name);
                let hint = match nearest(word.trim_end_matches(".toml"), names.clone()) {
                    Some(near) => format!("check the path, or did you mean the built-in `{near}`?"),
                    None => format!(
                        "check the path, or use {}",
                        listed(names.map(|name| format!("`{name}`")), "or")
                    ),
                };
                return Err(Error::about(
                    word,
                    Diagnostic::error("no such file, and no built-in sheet of that name")
                        .hint(hint),
                ));
            }
        }
        Ok((read_file(name, "a sheet", LARGEST_SHEET)?, Some(name.to_owned())))
    }

    pub fn load(name: &Path) -> Result<Self, Error> {
        let (file, path) = Self::source(name)?;
        Ok(Self { path, ..Self::parse(file)? })
    }

    /// Fails with every error in the file.
    pub fn parse(file: File) -> Result<Self, Error> {
        let file = Arc::new(file);
        match read::sheet(&file) {
            (Some(sheet), problems, _) if !problems.iter().any(Diagnostic::is_error) => {
                Ok(Self { warnings: problems, ..sheet })
            }
            (_, problems, _) => Err(Error::in_file(&file, problems)),
        }
    }

    /// A sheet of tasks that come from no file.
    pub fn from_tree(root: &Node) -> Result<Self, Vec<Diagnostic>> {
        match read::from_tree(root, &Arc::default()) {
            (Some(sheet), problems, _) if !problems.iter().any(Diagnostic::is_error) => {
                Ok(Self { warnings: problems, ..sheet })
            }
            (_, problems, _) => Err(problems),
        }
    }

    /// Whatever is wrong with a file, and those of its tasks that are sound.
    pub fn examine(file: &Arc<File>) -> (Option<Self>, Vec<Diagnostic>, Vec<Arc<Task>>) {
        read::sheet(file)
    }

    pub fn max_points(&self) -> Number {
        self.tasks.iter().map(|task| task.points).sum()
    }

    pub fn varies(&self) -> bool {
        self.tasks.iter().any(|task| task.vary)
    }

    pub fn task(&self, id: &str) -> Option<&Arc<Task>> {
        self.tasks.iter().find(|task| task.id.to_lowercase() == id.to_lowercase())
    }

    /// This sheet with one task only.
    pub fn only(&self, id: &str) -> Result<Self, Error> {
        let task = self.task(id).ok_or_else(|| {
            let hint = suggestion(id, self.tasks.iter().map(|task| task.id.as_str()));
            Error::about(
                &self.file.name,
                Diagnostic::error(format!("there is no task `{id}`")).hint(hint),
            )
        })?;
        Ok(Self { tasks: vec![task.clone()], ..self.clone() })
    }

    /// `<stem>.<what>.toml` beside the sheet, or in the current folder for a built-in sheet.
    pub fn companion(&self, what: &str) -> PathBuf {
        let path = self.path.clone().unwrap_or_else(|| format!("{}.toml", self.id).into());
        path.with_extension(format!("{what}.toml"))
    }
}
