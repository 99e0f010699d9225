//! The class under review, kept in step with the marks files.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::ErrorKind;
use std::mem;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::decision::Change;
use crate::base::diagnostic::{Error, File};
use crate::base::files::write_atomically;
use crate::class::Class;
use crate::engine::sheet::Sheet;
use crate::marking::grade::{
    Accept, Line, Mark, Marks, MarksFile, MarksLock, Selection, Submission,
};

/// One answer: its submission, its task and its key, each by position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
pub(super) struct Place {
    pub submission: usize,
    pub task: usize,
    pub key: usize,
}

pub(super) struct Target<'a> {
    pub submission: &'a str,
    pub task: &'a str,
    pub key: &'a str,
}

impl Target<'_> {
    pub fn selection(&self) -> Selection {
        Selection::marks(self.submission, self.task, Some(self.key))
    }
}

impl Place {
    pub fn link(self, alone: bool) -> String {
        let Self { submission, task, key } = self;
        let alone = if alone { "&alone=true" } else { "" };
        format!("answer?submission={submission}&task={task}&key={key}{alone}")
    }
}

pub struct Desk {
    /// Its submissions have the marks in `files` applied.
    class: Class,
    /// The same submissions as the grader alone sees them.
    automatic: Vec<Submission>,
    /// The marks files as last read. Decisions go to the first.
    files: Vec<File>,
    /// What each decision of this run changed, until it is undone.
    pub(super) history: Vec<Option<Change>>,
}

impl Desk {
    /// Fails now, and not at the first decision, if the marks file's folder cannot be written to.
    pub fn new(mut class: Class) -> Result<Self, Error> {
        MarksLock::take(&class.marks_paths[0])?;
        let (marks, accept) =
            (mem::take(&mut class.grader.marks), mem::take(&mut class.grader.accept));
        if !marks.files.is_empty() || accept != Accept::None {
            class.grade(|| ());
        }
        class.grader.accept = accept;
        let automatic = class.submissions.clone();
        let mut desk = Self { class, automatic, files: Vec::new(), history: Vec::new() };
        desk.refresh()?;
        Ok(desk)
    }

    pub fn marks_path(&self) -> &Path {
        &self.class.marks_paths[0]
    }

    /// Takes in whatever has happened to the marks files.
    pub(super) fn refresh(&mut self) -> Result<(), Error> {
        let read = |(at, path): (usize, &PathBuf)| match path.symlink_metadata() {
            Err(error) if at == 0 && error.kind() == ErrorKind::NotFound => {
                Ok(File::new(path.display().to_string(), ""))
            }
            _ => Marks::read(path),
        };
        let files: Vec<File> =
            self.class.marks_paths.iter().enumerate().map(read).collect::<Result<_, _>>()?;
        if !files.iter().map(|file| &file.text).eq(self.files.iter().map(|file| &file.text)) {
            let marks = self.marks_in(&files)?;
            self.adopt(files, marks);
        }
        Ok(())
    }

    fn marks_in(&self, files: &[File]) -> Result<Marks, Error> {
        let mut marks = Marks::default();
        files.iter().try_for_each(|file| marks.add(self.sheet(), file))?;
        Ok(marks)
    }

    fn adopt(&mut self, files: Vec<File>, marks: Marks) {
        let Class { grader, submissions, .. } = &mut self.class;
        (self.files, grader.marks) = (files, marks);
        submissions.clone_from(&self.automatic);
        submissions.iter_mut().for_each(|submission| grader.apply_decisions(submission));
    }

    /// Keeps other reviews from saving, and takes in what they have saved.
    pub(super) fn lock(&mut self) -> Result<MarksLock, Error> {
        let lock = MarksLock::take(self.marks_path())?;
        self.refresh()?;
        Ok(lock)
    }

    /// Edits the first marks file. Nothing is written that could not be read again.
    pub(super) fn save<T>(
        &mut self,
        _lock: &MarksLock,
        edit: impl FnOnce(&Self, &mut MarksFile) -> T,
    ) -> Result<T, Error> {
        let mut file = MarksFile::parse(&self.files[0], &self.sheet().id)?;
        let result = edit(self, &mut file);
        let mut files = self.files.clone();
        files[0] = File::new(&files[0].name, file.into_text());
        let marks = self.marks_in(&files)?;
        write_atomically(self.marks_path(), files[0].text.as_bytes())?;
        self.adopt(files, marks);
        Ok(result)
    }

    pub(super) fn sheet(&self) -> &Sheet {
        &self.class.grader.sheet
    }

    pub(super) fn submissions(&self) -> &[Submission] {
        &self.class.submissions
    }

    pub(super) fn has(&self, place: Place) -> bool {
        let submission = self.submissions().get(place.submission);
        let task = submission.and_then(|submission| submission.tasks.get(place.task));
        task.is_some_and(|task| place.key < task.answers.len())
    }

    pub(super) fn line(&self, place: Place) -> Line<'_> {
        line_in(self.submissions(), place)
    }

    /// The answer as it would stand without any mark.
    pub(super) fn automatic(&self, place: Place) -> Line<'_> {
        line_in(&self.automatic, place)
    }

    pub(super) fn target(&self, place: Place) -> Target<'_> {
        let (submission, line) = (&self.submissions()[place.submission].id, self.line(place));
        Target { submission, task: &line.task.id, key: &line.asked.key.name }
    }

    pub(super) fn marks(&self, place: Place) -> &[Mark] {
        self.class.grader.marks.of(self.target(place).submission, place.task, Some(place.key))
    }

    pub(super) fn file_of(&self, mark: &Mark) -> &str {
        &self.files[mark.file].name
    }

    /// A sentence on each mark that belongs to no answer of this class.
    pub(super) fn unmatched(&self) -> Vec<String> {
        let ids: Vec<&str> = self.submissions().iter().map(|each| each.id.as_str()).collect();
        self.class.grader.marks.unmatched(&ids).iter().map(|note| note.english()).collect()
    }

    /// Stands for the marks that an answer has, wherever in their files they are.
    pub(super) fn standing(&self, place: Place) -> u64 {
        let (mut hasher, typed) = (DefaultHasher::new(), &self.line(place).marked.answer.typed);
        for mark in self.marks(place) {
            (mark.file, format!("{:?}", mark.worth), &mark.comment, mark.fits(typed))
                .hash(&mut hasher);
        }
        hasher.finish()
    }

    /// Stands for these answers and their marks, so that a decision can say what it was made on.
    pub(super) fn fingerprint(&self, places: &[Place]) -> String {
        let mut hasher = DefaultHasher::new();
        places.iter().for_each(|&place| (place, self.standing(place)).hash(&mut hasher));
        format!("{:016x}", hasher.finish())
    }
}

fn line_in(submissions: &[Submission], Place { submission, task, key }: Place) -> Line<'_> {
    let submission = &submissions[submission];
    let (task, marks) = (&*submission.sheet.tasks[task], &submission.tasks[task]);
    let printing = &task.printings[marks.printing];
    Line {
        task,
        marks,
        printing,
        at: key,
        asked: &printing.asked[key],
        marked: &marks.answers[key],
    }
}
