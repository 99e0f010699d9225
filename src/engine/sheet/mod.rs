//! The sheet file: givens and marking rules, never computed answers.

mod built_in;
mod common;
mod conventions;
mod course;
mod pictures;
mod printing;
mod read;
mod settings;
mod survey;
mod task;
mod texts;
mod variants_file;

pub use built_in::{BUILT_IN, built_in};
pub use printing::{Asked, Mistake, Printing};
pub use read::read_timestamp;
pub use settings::{FORMAT, HandInBy, LARGEST_SHEET, read_format};
pub use survey::Survey;
pub use task::{NearMiss, Rules, Task};
pub use variants_file::{Variant, Variants};

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::base::diagnostic::{Diagnostic, Error, File};
use crate::base::files::{SHEET_FILE, read_file};
use crate::base::message::{Language, Message, code, message, one_of};
use crate::base::names::{nearest, suggestion};
use crate::base::toml_tree::Node;
use crate::engine::document::{Block, Image};
use crate::engine::math::Number;
use common::Printed;
use course::Course;
use pictures::{Illustrator, PictureCache};

/// What the worksheet calls the answer file, and `issue` names it.
pub const ANSWER_FILE_NAME: &str = "answers.toml";

/// The fields that may stand above the tasks of an answer file.
pub const HEADER_FIELDS: [&str; 4] = ["format", "sheet", "members", "variant"];

#[derive(Clone)]
pub struct Sheet {
    pub id: String,
    pub title: String,
    /// In place of "Worksheet".
    pub subtitle: Option<String>,
    /// That of all that is written for students.
    pub language: Language,
    pub course: Option<String>,
    pub institution: Option<String>,
    /// The path of a picture.
    pub logo: Option<String>,
    /// In Markdown.
    pub instructions: Option<String>,
    pub hand_in: HandInBy,
    pub printed: Printed,
    pub due: Option<Due>,
    pub team_size: Option<usize>,
    pub tasks: Vec<Arc<Task>>,
    /// Whose numbers these are, if they are a team's and not the sheet's own.
    pub variant: Option<VariantLabel>,
    pub file: Arc<File>,
    /// `None` for a built-in sheet.
    pub path: Option<PathBuf>,
    pub course_file: Option<PathBuf>,
    pub pictures: Arc<PictureCache>,
    pub warnings: Vec<Diagnostic>,
}

#[derive(Clone, Debug)]
pub struct Due {
    pub time: jiff::Timestamp,
    /// As the teacher wrote it.
    offset: jiff::tz::Offset,
}

impl Due {
    /// The sentence that states it.
    pub fn in_words(&self) -> Message {
        let local = self.offset.to_datetime(self.time);
        message!(
            "sheet_is_due",
            day = i32::from(local.day()),
            month = i32::from(local.month()),
            year = i32::from(local.year()),
            time = local.strftime("%H:%M").to_string(),
            offset = self.offset.to_string(),
        )
    }
}

#[derive(Clone, Debug)]
pub struct VariantLabel {
    pub id: String,
    pub code: String,
}

impl Sheet {
    /// The text of a sheet at a path, or else of the built-in sheet of that name. It fails if the
    /// sheet's course file has a fault.
    pub fn source(name: &Path) -> Result<(File, Option<PathBuf>), Error> {
        let word = name.to_string_lossy();
        if !name.is_file() {
            if let Some(file) = built_in(&word) {
                return Ok((file, None));
            }
            if !name.exists() {
                let names = BUILT_IN.iter().map(|&(name, _)| name);
                let hint = match nearest(word.trim_end_matches(".toml"), names.clone()) {
                    Some(near) => message!("no_such_sheet_near", name = near),
                    None => message!("no_such_sheet_hint", names = one_of(names.map(code))),
                };
                return Err(Error::about(
                    word,
                    Diagnostic::error(message!("no_such_sheet")).hint(hint),
                ));
            }
        }
        let file = read_file(name, SHEET_FILE, LARGEST_SHEET)?;
        if file.text.contains(course::FIELD)
            && let Ok(root) = Node::parse(&file.text)
        {
            Course::of(&root, &file, Some(name))?;
        }
        Ok((file, Some(name.to_owned())))
    }

    pub fn load(name: &Path) -> Result<Self, Error> {
        let (file, path) = Self::source(name)?;
        Self::parse_at(file, path)
    }

    /// A sheet that lies in no folder.
    pub fn parse(file: File) -> Result<Self, Error> {
        Self::parse_at(file, None)
    }

    /// Fails with every error in the file.
    pub fn parse_at(file: File, path: Option<PathBuf>) -> Result<Self, Error> {
        let file = Arc::new(file);
        let (sheet, problems, _) = read::sheet(&file, path.as_deref());
        let sheet = sheet.map(|sheet| Self { path, ..sheet });
        Self::if_sound(sheet, problems).map_err(|problems| Error::in_file(&file, problems))
    }

    /// A sheet of tasks that come from no file.
    pub fn from_tree(root: &Node) -> Result<Self, Vec<Diagnostic>> {
        let (sheet, mut problems, tasks) = read::from_tree(root, &Arc::default(), None);
        problems.extend(tasks.iter().flat_map(|task| task.doubts()));
        Self::if_sound(sheet, problems)
    }

    fn if_sound(sheet: Option<Self>, problems: Vec<Diagnostic>) -> Result<Self, Vec<Diagnostic>> {
        match sheet {
            Some(sheet) if !problems.iter().any(Diagnostic::is_error) => {
                Ok(Self { warnings: problems, ..sheet })
            }
            _ => Err(problems),
        }
    }

    /// Whatever is wrong with a file, and those of its tasks that are sound.
    pub fn examine(
        file: &Arc<File>,
        path: Option<&Path>,
    ) -> (Option<Self>, Vec<Diagnostic>, Vec<Arc<Task>>) {
        read::sheet(file, path)
    }

    /// The sheet to work on. A variant's working takes far more memory than its givens, so it is
    /// done on a copy that is then dropped. Working on the variant itself only costs that memory.
    pub fn scratch(self: &Arc<Self>) -> Arc<Self> {
        if self.variant.is_none() {
            return Arc::clone(self);
        }
        let mut copy = Self::clone(self);
        for task in copy.tasks.iter_mut().filter(|task| task.vary) {
            *task = Arc::new(Task::clone(task));
        }
        Arc::new(copy)
    }

    /// Fails if we cannot vouch for a right answer. Such a sheet is graded, but not printed.
    pub fn vouched_for(&self) -> Result<(), Error> {
        let doubts: Vec<Diagnostic> = self.tasks.iter().flat_map(|task| task.doubts()).collect();
        if doubts.is_empty() { Ok(()) } else { Err(Error::in_file(&self.file, doubts)) }
    }

    pub fn max_points(&self) -> Number {
        self.tasks.iter().map(|task| task.points).sum()
    }

    pub fn varies(&self) -> bool {
        self.tasks.iter().any(|task| task.vary)
    }

    pub fn task(&self, id: &str) -> Option<&Arc<Task>> {
        self.position_of(id).map(|at| &self.tasks[at])
    }

    /// Letter case does not count in a task's id.
    pub fn position_of(&self, id: &str) -> Option<usize> {
        self.tasks.iter().position(|task| task.id.to_lowercase() == id.to_lowercase())
    }

    /// This sheet with one task only.
    pub fn only(&self, id: &str) -> Result<Self, Error> {
        let task = self.task(id).ok_or_else(|| {
            let hint = suggestion(id, self.tasks.iter().map(|task| task.id.as_str()));
            Error::about(
                &self.file.name,
                Diagnostic::error(message!("no_such_task_to_print", id = id)).hint(hint),
            )
        })?;
        Ok(Self { tasks: vec![task.clone()], ..self.clone() })
    }

    /// Loads the pictures that the blocks name. [`Survey`] reports those that stay as typed.
    pub fn illustrate(&self, blocks: &mut [Block]) {
        self.illustrator().illustrate(blocks);
    }

    /// `None` also if it cannot be shown.
    pub fn logo_image(&self) -> Option<Arc<Image>> {
        self.illustrator().picture(self.logo.as_ref()?).ok()
    }

    fn illustrator(&self) -> Illustrator<'_> {
        Illustrator::new(&self.pictures, self.path.as_deref(), self.course_file.as_deref())
    }

    /// Whether our box of conventions and marking rules is printed for this task, or for the sheet.
    pub fn prints_rules(&self, task: Option<&Task>) -> bool {
        task.and_then(|task| task.presentation.printed.rules).or(self.printed.rules).unwrap_or(true)
    }

    pub fn prints_keys(&self, task: &Task) -> bool {
        task.presentation.printed.keys.or(self.printed.keys).unwrap_or(true)
    }

    /// `<stem>.<what>.toml` beside the sheet, or in the current folder for a built-in sheet.
    pub fn companion(&self, what: &str) -> PathBuf {
        let path = self.path.clone().unwrap_or_else(|| format!("{}.toml", self.id).into());
        path.with_extension(format!("{what}.toml"))
    }
}
