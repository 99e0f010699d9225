//! Takes each entry to its key. Whatever reaches none is reported, and never simply dropped.

mod comments;
mod dotted;
mod placed;
mod problems;
mod strays;
mod unplaced;
mod values;

use super::answer_file::AnswerFile;
use super::header;
use super::outline::{LONGEST_NAME, Outline, Slot, Takes, header_field};
use super::scan::{Entry, Scanner, Statement};
use crate::base::diagnostic::{Diagnostic, File, Span, excerpt};
use crate::base::message::message;
use crate::base::names::suggestion;
use placed::{Placed, Section};
use problems::ProblemList;
use strays::{MOST_SHOWN, Reach, Strays};

impl AnswerFile {
    pub fn read(file: File, outline: &Outline) -> Self {
        let text = &file.text;
        let Walk { mut answers, mut placed, unplaced, comments, mut strays, mut problems, .. } =
            Walk::through(text, outline);
        unplaced::settle(unplaced, &mut placed, &mut strays, &mut problems);
        comments::find_values(text, &placed, &mut strays);
        answers.tasks = values::read_all(&mut placed, &mut strays, &mut problems);
        answers.has_values = answers.tasks.iter().flatten().any(|answer| !answer.is_blank());
        strays.put_beside(&mut answers, &placed, &mut problems);
        answers.commented_working =
            comments::find_working(text, &comments, outline, &answers.tasks);
        Self { problems: problems.into_sorted(), file, ..answers }
    }
}

/// One pass over a file, which places each entry that stands where it belongs.
struct Walk<'a> {
    file: &'a str,
    section: Section,
    before_conflict: Option<Section>,
    answers: AnswerFile,
    placed: Placed<'a>,
    unplaced: Vec<(Section, Entry)>,
    comments: Vec<comments::Comment>,
    strays: Strays<'a>,
    problems: ProblemList,
}

impl<'a> Walk<'a> {
    fn through(file: &'a str, outline: &'a Outline) -> Self {
        let mut walk = Self {
            file,
            section: Section::default(),
            before_conflict: None,
            answers: AnswerFile::default(),
            placed: Placed::new(outline),
            unplaced: Vec::new(),
            comments: Vec::new(),
            strays: Strays::new(file),
            problems: ProblemList::default(),
        };
        for statement in Scanner::new(file, outline) {
            match statement {
                Statement::Header { name, span, sound } => walk.header(name, span, sound),
                Statement::Entry(entry) => walk.entry(entry),
                Statement::Marker(sign, span) => walk.marker(sign, span),
                Statement::Comment(span) => walk.comment(span),
                Statement::LastLine => walk.section.end(),
                Statement::Stray(span) => walk.stray(span),
            }
        }
        walk
    }

    fn header(&mut self, name: String, span: Span, sound: bool) {
        let outline = self.placed.outline;
        let task = outline.task(&name);
        if let Some(task) = task {
            (self.answers.addressed, self.placed.has_header[task]) = (true, true);
            let id = &outline.tasks[task].id;
            if !sound || *id != name {
                let repair = message!("header_mended", task = id);
                self.problems.report(|| Diagnostic::repair(repair).at(span));
            }
        } else if name == "task" && !sound {
            self.answers.unusable = Some(Diagnostic::error(message!("sheet_as_answers")));
        } else if !dotted::is_header(&name, outline) {
            // `[left]` may be an answer.
            if let Some(above) = self.placed.above(self.file, span.start) {
                self.strays.may_answer(Reach::Key(above.slot), span.clone());
            }
            let problem = message!("answers_unknown_task", task = excerpt(&name));
            let hint = || suggestion(&name, outline.tasks.iter().map(|task| task.id.as_str()));
            self.problems.report(|| Diagnostic::error(problem).at(span).hint(hint()));
        }
        // A name that is longer than any id is only ever shown.
        let name = if name.len() > LONGEST_NAME { excerpt(&name) } else { name };
        let is_past_the_end = self.section.is_past_the_end && task.is_none();
        self.section = Section { name, task, latest: None, is_past_the_end };
    }

    /// Each side of a Git conflict starts in the same section.
    fn marker(&mut self, sign: char, span: Span) {
        if sign == '<' {
            self.before_conflict = Some(self.section.clone());
            let problem = Diagnostic::repair(message!("git_conflict")).at(span);
            self.problems.report(|| problem.hint(message!("git_conflict_fix")));
        } else if sign == '>' {
            self.before_conflict = None;
        } else if let Some(section) = &self.before_conflict {
            self.section = section.clone();
        }
    }

    fn entry(&mut self, entry: Entry) {
        let (outline, task) = (self.placed.outline, self.section.task);
        if entry.overruns {
            self.strays.suspect(Reach::MissingLines(task), entry.lines());
        }
        if let Some(comment) = comments::after_value(self.file, &entry) {
            self.comment(comment);
        }
        // A teacher's own key may be called `format`, so keys come first.
        if let Some(slot) = task.and_then(|task| outline.exact_slot(task, &entry.name)) {
            self.place(slot, entry);
        } else if let Some(field) = header_field(&entry.name) {
            let fault = header::read(&mut self.answers, field, &entry, outline);
            for problem in entry.repaired().chain(fault) {
                self.problems.report(|| problem);
            }
        } else if let Some(slot) = task.and_then(|task| outline.slot(task, &entry.name)) {
            self.place(slot, entry);
        } else {
            for entry in dotted::flattened(entry, outline) {
                self.follow_path(entry);
            }
        }
    }

    fn follow_path(&mut self, mut entry: Entry) {
        let outline = self.placed.outline;
        let task = dotted::follow(&mut entry, &self.section, outline);
        self.answers.addressed |= task.is_some();
        if let Some(slot) = task.and_then(|task| outline.slot(task, &entry.name)) {
            self.place(slot, entry);
        } else {
            let name = excerpt(&self.section.name);
            self.unplaced.push((Section { name, task, ..self.section }, entry));
        }
    }

    fn place(&mut self, slot: Slot, entry: Entry) {
        self.section.latest = Some(slot);
        self.placed.add(slot, entry);
    }

    fn comment(&mut self, span: Span) {
        let comment = (self.section.task, span);
        comments::find_entries(self.file, &comment, self.placed.outline, &mut self.strays);
        // Working below the template's last line is most likely the last task's.
        let task = comment.0.or(self.section.latest.map(|slot| slot.task));
        self.comments.push((task, comment.1));
    }

    fn stray(&mut self, span: Span) {
        let (outline, text) = (self.placed.outline, &self.file[span.clone()]);
        if !text.contains(|c: char| c.is_alphanumeric() || "∅{".contains(c)) {
            let repair = message!("decoration_ignored", text = excerpt(text));
            return self.problems.report(|| Diagnostic::repair(repair).at(span));
        }
        self.strays.may_answer(Reach::Task(self.section.task), span.clone());
        // In `13.1: (1, 2)` the student says which task it is for.
        let starts = text.lines().take(MOST_SHOWN).filter_map(|line| line.split_once([':', ')']));
        for task in starts.filter_map(|(start, _)| outline.task(start)) {
            self.strays.may_answer(Reach::Task(Some(task)), span.clone());
        }
        self.strays.stands_below(self.section.latest, span.clone(), outline);
        if self.section.is_past_the_end && text.contains(|c: char| c.is_ascii_digit() || c == '=') {
            self.strays.may_correct(Reach::Task(None), span.clone());
        }
        if let Some(above) = self.placed.above(self.file, span.start) {
            let goes_on = match Takes::of(outline.key(above.slot)) {
                Takes::Prose => !above.entry.repairs.is_empty(),
                Takes::Numbers | Takes::Other => continues_calculation(text),
            };
            if goes_on && !above.entry.text.is_empty() {
                above.entry.text.extend(["\n", text]);
                above.goes_on = true;
            }
            self.strays.may_answer(Reach::Key(above.slot), span.clone());
        }
        let problem = Diagnostic::error(message!("stray_text", text = excerpt(text)));
        self.problems.report(|| problem.at(span).hint(message!("stray_text_fix")));
    }
}

fn continues_calculation(line: &str) -> bool {
    let after_sign = line.strip_prefix(['+', '-', '−', '*', '·', '/', '=', '≈', '→']);
    let is_wordy = |c: char| c.is_alphabetic() || c == '"';
    after_sign.is_some_and(|rest| !rest.replace("sqrt", "").contains(is_wordy))
}
