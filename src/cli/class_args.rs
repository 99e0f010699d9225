//! The arguments that name a class, shared by `grade`, `review` and `export`.

use std::path::{Path, PathBuf};

use super::{progress, sheet_arg, terminal};
use crate::base::diagnostic::Error;
use crate::base::message::message;
use crate::class::{self, Class, Intake, Roster};
use crate::engine::sheet::Variants;
use crate::marking::grade::{Accept, Grader, Marks};

#[derive(clap::Args)]
pub struct ClassArgs {
    /// A sheet file, or the name of a built-in sheet
    sheet: PathBuf,
    /// Answer files, or folders or zips with one submission in each child
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The teacher's decisions; repeat for a second marker [default: <sheet>.marks.toml]
    #[arg(long, value_name = "FILE")]
    marks: Vec<PathBuf>,
    /// Read this branch of each Git clone, and not the files that are checked out
    #[arg(long, value_name = "NAME")]
    branch: Option<String>,
    /// A CSV file with id and optionally name, email and team, or a list from Moodle or Canvas
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// Take suggestions as marks: those for full marks, or all
    #[arg(long, value_name = "WHICH", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "full", value_parser = ["full", "all"])]
    accept_suggestions: Option<String>,
    #[command(flatten)]
    language: sheet_arg::LanguageArg,
}

impl ClassArgs {
    /// Finds and grades the class, and says on standard error what concerns it as a whole.
    /// `also_ignore` is the command's own files and folders, which are no submissions.
    pub fn load(&self, also_ignore: &[PathBuf]) -> Result<Class, Error> {
        self.load_with(also_ignore, self.marks.is_empty(), None)
    }

    /// As [`Self::load`], but the first marks file need not exist, since it is about to be written.
    pub fn load_for_marking(&self, also_ignore: &[PathBuf]) -> Result<Class, Error> {
        self.load_with(also_ignore, true, None)
    }

    /// As [`Self::load`], with the people of the platform's `file` known too.
    pub fn load_for_export(&self, file: &Path, people: &Roster) -> Result<Class, Error> {
        let mut class = self.load_with(&[file.to_owned()], self.marks.is_empty(), Some(people))?;
        class.inputs.push(file.to_owned());
        Ok(class)
    }

    fn load_with(
        &self,
        also_ignore: &[PathBuf],
        marks_may_be_new: bool,
        exported_to: Option<&Roster>,
    ) -> Result<Class, Error> {
        let sheet = sheet_arg::load_to_grade(&self.sheet, self.language)?;
        let mut grader = Grader::new(sheet.clone(), Variants::load(&sheet)?);
        let marks_paths =
            if self.marks.is_empty() { vec![sheet.companion("marks")] } else { self.marks.clone() };
        // A link that leads nowhere stood for marks, and must not pass for none.
        let is_new = marks_may_be_new && marks_paths[0].symlink_metadata().is_err();
        grader.marks = Marks::load(&sheet, &marks_paths[usize::from(is_new)..])?;
        for file in &grader.marks.files {
            terminal::tell(message!("using_marks", file = file));
        }
        grader.accept = match self.accept_suggestions.as_deref() {
            None => Accept::None,
            Some("all") => Accept::All,
            Some(_) => Accept::FullMarks,
        };
        let roster = self.roster.as_deref().map(Roster::load).transpose()?;

        let mut inputs = [sheet_arg::files_of(&sheet), marks_paths.clone()].concat();
        inputs.extend(self.roster.clone());
        let intake = Intake {
            branch: self.branch.clone(),
            due: sheet.due.as_ref().map(|due| due.time),
            extensions: grader.marks.extensions(),
            not_submissions: [&inputs, also_ignore].concat(),
            groups: roster.iter().chain(exported_to).flat_map(Roster::groups).collect(),
            marked: grader.marks.submissions().map(String::from).collect(),
        };
        let found = class::find(&self.paths, &intake)?;
        let ids: Vec<&str> = found.hand_ins.iter().map(|hand_in| hand_in.id.as_str()).collect();
        let people = roster.as_ref().or(exported_to).map(|list| list.handles().concat());
        let strangers = grader.marks.unmatched_people(people.as_deref());
        for note in [found.notes, grader.marks.unmatched(&ids), strangers].concat() {
            terminal::warn(note);
        }

        let hand_ins = found.hand_ins;
        let bar = progress::bar("Grading", hand_ins.len());
        let mut class =
            Class { grader, hand_ins, submissions: Vec::new(), roster, inputs, marks_paths };
        class.grade(|| bar.inc(1));
        class.inputs.extend(self.paths.iter().cloned());
        class.inputs.extend(class.submissions.iter().map(|each| PathBuf::from(&each.source)));
        Ok(class)
    }
}
