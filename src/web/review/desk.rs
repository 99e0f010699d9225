//! The class under review, kept in step with the marks files.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::ErrorKind;
use std::mem;
use std::path::Path;
use std::sync::OnceLock;

use super::order::like_after_like;
use super::subject::Subject;
use crate::base::diagnostic::{Error, File, excerpt, printable};
use crate::base::files::write_atomically;
use crate::base::message::{Message, message};
use crate::class::{Attachment, Class, Person};
use crate::engine::math::Number;
use crate::engine::sheet::{Sheet, Task};
use crate::marking::grade::{
    Accept, Adjustment, Line, Mark, Marks, MarksFile, MarksLock, Selection, Submission, TaskMarks,
    Worth, exact_points,
};

/// One of the people whom the roster gives a submission.
pub struct Member {
    pub id: String,
    /// Their id, if the roster has no name.
    pub name: String,
    /// All that a marks file may call them, their id included.
    pub handles: Vec<String>,
}

pub struct Desk {
    /// Its submissions have the marks in `files` applied.
    class: Class,
    /// The same submissions as the grader alone sees them.
    automatic: Vec<Submission>,
    /// For each submission.
    members: Vec<Vec<Member>>,
    /// For each key of each task, the order of the submissions, once it is needed.
    orders: Vec<Vec<OnceLock<Vec<usize>>>>,
    /// The marks files as last read. Decisions go to the first.
    files: Vec<File>,
}

impl Desk {
    /// Fails now, and not at the first decision, if the marks file's folder cannot be written to.
    pub fn new(mut class: Class) -> Result<Self, Error> {
        MarksLock::take(&class.marks_paths[0])?;
        let marks = mem::take(&mut class.grader.marks);
        let accept = mem::take(&mut class.grader.accept);
        if !marks.files.is_empty() || accept != Accept::None {
            class.grade(|| ());
        }
        class.grader.accept = accept;

        let members = members(&class);
        let tasks = class.grader.sheet.tasks.iter();
        let orders = tasks.map(|task| vec![OnceLock::new(); task.main().asked.len()]).collect();
        let automatic = class.submissions.clone();
        let mut desk = Self { class, automatic, members, orders, files: Vec::new() };
        desk.refresh()?;
        Ok(desk)
    }

    pub fn marks_path(&self) -> &Path {
        &self.class.marks_paths[0]
    }

    /// Takes in whatever has happened to the marks files.
    pub(super) fn refresh(&mut self) -> Result<(), Error> {
        let mut files = Vec::new();
        for path in &self.class.marks_paths {
            files.push(match path.symlink_metadata() {
                Err(error) if files.is_empty() && error.kind() == ErrorKind::NotFound => {
                    File::new(path.display().to_string(), "")
                }
                _ => Marks::read(path)?,
            });
        }
        if !files.iter().map(|file| &file.text).eq(self.files.iter().map(|file| &file.text)) {
            let marks = self.marks_in(&files)?;
            self.adopt(files, marks);
        }
        Ok(())
    }

    fn marks_in(&self, files: &[File]) -> Result<Marks, Error> {
        let mut marks = Marks::default();
        for file in files {
            marks.add(self.sheet(), file)?;
        }
        Ok(marks)
    }

    fn adopt(&mut self, files: Vec<File>, marks: Marks) {
        let Class { grader, submissions, .. } = &mut self.class;
        (self.files, grader.marks) = (files, marks);
        submissions.clone_from(&self.automatic);
        for submission in submissions {
            grader.apply_decisions(submission);
        }
    }

    /// Keeps other reviews from saving, and takes in what they have saved.
    pub(super) fn open_file(&mut self) -> Result<(MarksLock, MarksFile), Error> {
        let lock = MarksLock::take(self.marks_path())?;
        self.refresh()?;
        Ok((lock, MarksFile::parse(&self.files[0], &self.sheet().id)?))
    }

    fn files_with(&self, first: &MarksFile) -> Vec<File> {
        let mut files = self.files.clone();
        files[0] = File::new(&files[0].name, first.text());
        files
    }

    /// Whether saving this would leave a mark with a tick on an item that is gone.
    pub(super) fn would_lose_an_item(&self, file: &MarksFile) -> Result<bool, Error> {
        let (sheet, after) = (self.sheet(), self.marks_in(&self.files_with(file))?);
        Ok(!after.undefined_items(sheet).is_subset(&self.all_marks().undefined_items(sheet)))
    }

    /// Replaces the first marks file. Nothing is written that could not be read again.
    pub(super) fn save(&mut self, _lock: MarksLock, file: MarksFile) -> Result<(), Error> {
        let files = self.files_with(&file);
        let marks = self.marks_in(&files)?;
        write_atomically(self.marks_path(), files[0].text.as_bytes())?;
        self.adopt(files, marks);
        Ok(())
    }
}

/// What the views and the actions ask about the class.
impl Desk {
    pub(super) fn sheet(&self) -> &Sheet {
        &self.class.grader.sheet
    }

    pub(super) fn submissions(&self) -> &[Submission] {
        &self.class.submissions
    }

    pub(super) fn all_marks(&self) -> &Marks {
        &self.class.grader.marks
    }

    /// A warning about each decision that belongs to nobody in this class.
    pub(super) fn unmatched(&self) -> Vec<Message> {
        let ids: Vec<&str> = self.submissions().iter().map(|each| each.id.as_str()).collect();
        let people = self.class.roster.as_ref().map(|roster| roster.handles().concat());
        let marks = self.all_marks();
        [marks.unmatched(&ids), marks.unmatched_people(people.as_deref())].concat()
    }

    pub(super) fn file_name(&self, file: usize) -> &str {
        &self.files[file].name
    }

    pub(super) fn members(&self, submission: usize) -> &[Member] {
        &self.members[submission]
    }

    pub(super) fn attachments(&self, submission: usize) -> Vec<Attachment> {
        self.class.hand_ins[submission].attachments()
    }

    pub(super) fn order(&self, task: usize, key: usize) -> &[usize] {
        self.orders[task][key].get_or_init(|| like_after_like(&self.automatic, task, key))
    }

    /// Those of a whole submission, or those written for a member under one handle.
    pub(super) fn adjustments(&self, submission: usize, person: Option<&str>) -> &[Adjustment] {
        match person {
            Some(id) => self.all_marks().for_person(id),
            None => &self.submissions()[submission].adjustments,
        }
    }

    /// Stands for all the adjustments that the view of a submission shows.
    pub(super) fn adjustments_fingerprint(&self, submission: usize) -> String {
        let people = self.members(submission).iter().flat_map(|member| &member.handles);
        let mut written = Vec::new();
        for whose in people.map(|handle| Some(handle.as_str())).chain([None]) {
            for Adjustment { points, share, due, reason, .. } in self.adjustments(submission, whose)
            {
                written.push((whose, share.or(*points).map(exact_points), due, reason));
            }
        }
        fingerprint(written)
    }
}

/// What they ask about one answer or task.
impl Desk {
    pub(super) fn has(&self, subject: Subject) -> bool {
        let submission = self.submissions().get(subject.submission);
        let task = submission.and_then(|submission| submission.tasks.get(subject.task));
        task.is_some_and(|task| subject.key.is_none_or(|key| key < task.answers.len()))
    }

    pub(super) fn submission(&self, subject: Subject) -> &Submission {
        &self.submissions()[subject.submission]
    }

    pub(super) fn task(&self, subject: Subject) -> (&Task, &TaskMarks) {
        task_in(self.submissions(), subject)
    }

    /// The task as it would stand without any mark.
    pub(super) fn automatic_task(&self, subject: Subject) -> (&Task, &TaskMarks) {
        task_in(&self.automatic, subject)
    }

    /// `None` for a whole task.
    pub(super) fn line(&self, subject: Subject) -> Option<Line<'_>> {
        let (task, marks) = self.task(subject);
        Some(marks.line(task, subject.key?))
    }

    pub(super) fn automatic_line(&self, subject: Subject) -> Option<Line<'_>> {
        let (task, marks) = self.automatic_task(subject);
        Some(marks.line(task, subject.key?))
    }

    pub(super) fn most(&self, subject: Subject) -> Number {
        self.line(subject).map_or(self.task(subject).0.points, |line| line.asked.points)
    }

    pub(super) fn points(&self, subject: Subject) -> Number {
        match self.line(subject) {
            Some(line) => line.marked.points,
            None => self.task(subject).1.points(),
        }
    }

    pub(super) fn is_pending(&self, subject: Subject) -> bool {
        let (task, marks) = self.task(subject);
        match subject.key {
            Some(key) => marks.answers[key].verdict.is_pending(),
            None => marks.pending(task) > Number::ZERO,
        }
    }

    /// Whether a mark could change anybody's points.
    pub(super) fn is_markable(&self, subject: Subject) -> bool {
        self.most(subject) > Number::ZERO && !self.task(subject).0.full_marks
    }

    /// The text that a mark is given for.
    pub(super) fn typed(&self, subject: Subject) -> String {
        let (task, marks) = self.task(subject);
        match subject.key {
            Some(key) => marks.answers[key].answer.typed.clone(),
            None => marks.typed(task),
        }
    }

    pub(super) fn fits(&self, subject: Subject, mark: &Mark) -> bool {
        let (task, graded) = self.task(subject);
        mark.fits(task, graded, subject.key)
    }

    /// `T13.2 explanation`.
    pub(super) fn question_name(&self, subject: Subject) -> Message {
        let task = &self.task(subject).0.id;
        match self.line(subject) {
            Some(line) => message!("review_key_of_task", task = task, key = &*line.asked.key.name),
            None => message!("review_task_as_whole", task = task),
        }
    }

    /// `team03 and 4 others (T13.2 explanation)`.
    pub(super) fn describe(&self, subjects: &[Subject]) -> Message {
        message!(
            "whom_marked",
            id = printable(&excerpt(&self.submission(subjects[0]).id)),
            others = subjects.len() - 1,
            question = self.question_name(subjects[0])
        )
    }

    pub(super) fn selection(&self, subject: Subject) -> Selection {
        let key = self.line(subject).map(|line| &*line.asked.key.name);
        Selection::marks(&self.submission(subject).id, &self.task(subject).0.id, key)
    }

    pub(super) fn marks(&self, subject: Subject) -> &[Mark] {
        self.all_marks().of(&self.submission(subject).id, subject.task, subject.key)
    }

    /// The marks for the single keys of this subject's task.
    pub(super) fn keyed_marks(&self, subject: Subject) -> impl Iterator<Item = &Mark> {
        let keys = 0..self.task(subject).1.answers.len();
        keys.flat_map(move |key| self.marks(Subject { key: Some(key), ..subject }))
    }

    pub(super) fn has_whole_mark(&self, subject: Subject) -> bool {
        !self.marks(subject.whole_task()).is_empty()
    }

    /// Stands for the marks that a decision on this would replace or contradict.
    pub(super) fn standing(&self, subject: Subject) -> String {
        let rivals: Vec<&Mark> = match subject.key {
            Some(_) => self.marks(subject.whole_task()).iter().collect(),
            None => self.keyed_marks(subject).collect(),
        };
        let mut written = Vec::new();
        for mark in self.marks(subject).iter().chain(rivals) {
            let points = match mark.worth {
                Worth::Points(points) => Some(exact_points(points)),
                Worth::Items(_) => None,
            };
            let fits = self.fits(subject, mark);
            written.push((mark.file, points, mark.item_ids(), &mark.comment, fits));
        }
        fingerprint(written)
    }

    /// Stands for these answers and their marks, so that a decision can say what it was made on.
    pub(super) fn marks_fingerprint(&self, subjects: &[Subject]) -> String {
        fingerprint(subjects.iter().map(|&each| (each, self.standing(each))).collect::<Vec<_>>())
    }
}

fn members(class: &Class) -> Vec<Vec<Member>> {
    let mut handles: HashMap<&str, Vec<&str>> = HashMap::new();
    if let Some(roster) = &class.roster {
        handles.extend(roster.people.iter().map(|person| person.id.as_str()).zip(roster.handles()));
    }
    let member = |Person { id, name, .. }: Person| Member {
        handles: handles[id.as_str()].iter().map(ToString::to_string).collect(),
        name: if name.is_empty() { id.clone() } else { name },
        id,
    };
    class.people().into_iter().map(|people| people.into_iter().map(member).collect()).collect()
}

pub fn fingerprint(state: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    state.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

fn task_in(submissions: &[Submission], subject: Subject) -> (&Task, &TaskMarks) {
    let submission = &submissions[subject.submission];
    (&submission.sheet.tasks[subject.task], &submission.tasks[subject.task])
}
