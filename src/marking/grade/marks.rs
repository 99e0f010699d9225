//! `<stem>.marks.toml`: a teacher's decisions, which win over any verdict.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use super::{Marked, Review, Submission, Verdict};
use crate::base::diagnostic::{Diagnostic, Error, File, excerpt};
use crate::base::files::{MIB, read_file};
use crate::base::names::{nearest, suggestion};
use crate::base::toml_tree::{Field, Fields, Node, Problems, quoted};
use crate::engine::kinds::read;
use crate::engine::math::Number;
use crate::engine::sheet::{Sheet, read_format, read_timestamp};

const LARGEST: u64 = 256 * MIB;

#[derive(Default)]
pub struct Marks {
    /// The files that were read.
    pub files: Vec<String>,
    by_submission: BTreeMap<String, Decisions>,
    /// Marks for a task or key that the sheet does not have.
    homeless: Vec<String>,
}

#[derive(Default)]
struct Decisions {
    /// By task and by the key's place in it.
    marks: BTreeMap<(usize, usize), Vec<Mark>>,
    adjustments: Vec<Adjustment>,
    /// Where the first of them is written.
    place: String,
}

pub struct Mark {
    pub points: Number,
    pub comment: Option<String>,
    pub answer: Option<String>,
    /// Whether it was given out of other points than the key has now.
    pub outdated: bool,
    /// Its place in [`Marks::files`].
    pub file: usize,
}

impl Mark {
    /// Whether it was given for this text, and out of today's points.
    pub fn fits(&self, typed: &str) -> bool {
        let same_text = |judged: &String| judged.split_whitespace().eq(typed.split_whitespace());
        !self.outdated && self.answer.as_ref().is_none_or(same_text)
    }

    /// What written points count as, unless they are more than `most`.
    pub fn counted(points: Number, most: Number) -> Option<Number> {
        if points != Number::ZERO && shows_as(points, most) {
            return Some(most);
        }
        (points <= most).then_some(points)
    }
}

/// A penalty or bonus, or an extension.
#[derive(Clone, Debug, PartialEq)]
pub struct Adjustment {
    pub points: Option<Number>,
    pub due: Option<jiff::Timestamp>,
    pub reason: String,
    file: usize,
}

/// Points as they are displayed count as the exact points, such as 0.33 for a third.
fn shows_as(written: Number, exact: Number) -> bool {
    written == exact || (2..=12).any(|places| written == exact.rounded(places))
}

impl Marks {
    pub fn load(sheet: &Sheet, paths: &[PathBuf]) -> Result<Self, Error> {
        let mut marks = Self::default();
        for path in paths {
            marks.add(sheet, &Self::read(path)?)?;
        }
        Ok(marks)
    }

    pub fn read(path: &Path) -> Result<File, Error> {
        read_file(path, "a marks file", LARGEST)
    }

    pub fn add(&mut self, sheet: &Sheet, file: &File) -> Result<(), Error> {
        let root = Node::parse(&file.text).map_err(|problems| Error::in_file(file, problems))?;
        let problems = Problems::default();
        Field { name: "the marks file", node: &root, problems: &problems }.table(|fields| {
            let (format, id) = (fields.optional("format"), fields.optional("sheet"));
            let (marks, adjustments) = (fields.optional("mark"), fields.optional("adjust"));
            format.map_or(Some(()), read_format)?;
            if let Some(id) = id.filter(|id| id.text().is_some_and(|id| id != sheet.id)) {
                return id.refuse(
                    format!("these marks are not for the sheet `{}`", sheet.id),
                    format!(
                        "name another file with --marks, or write `sheet = {}`",
                        quoted(&sheet.id)
                    ),
                );
            }
            marks
                .map(|list| list.list(|item| item.table(|mark| self.read_mark(sheet, file, mark))));
            adjustments.map(|list| {
                list.list(|item| item.table(|adjust| self.read_adjustment(file, adjust)))
            });
            Some(())
        });
        self.files.push(file.name.clone());
        let problems: Vec<Diagnostic> = problems.into_sorted().into_iter().take(20).collect();
        if problems.is_empty() { Ok(()) } else { Err(Error::in_file(file, problems)) }
    }

    fn decisions(&mut self, file: &File, submission: Field<'_>) -> Option<&mut Decisions> {
        let first = || Decisions {
            place: format!("{}:{}", file.name, file.line_of(submission.span().start)),
            ..Decisions::default()
        };
        Some(self.by_submission.entry(submission.text()?.into()).or_insert_with(first))
    }

    fn read_mark(&mut self, sheet: &Sheet, file: &File, fields: &Fields<'_>) -> Option<()> {
        let [submission, task, key] =
            [("submission", "\"team07\""), ("task", "\"T13.2\""), ("key", "\"explanation\"")]
                .map(|(name, example)| fields.required(name, example));
        let points_field = fields.required("points", "0.5");
        let [comment, answer, by] = ["comment", "answer", "by"]
            .map(|name| fields.maybe(name, |field| field.text().map(String::from)));
        let out_of = fields.maybe("out_of", read::not_negative);
        fields.optional("date");
        let (points, task_id, key_name) =
            (read::not_negative(points_field?)?, task?.text()?, key?.text()?);
        by?;

        let task_at =
            sheet.tasks.iter().position(|task| task.id.to_lowercase() == task_id.to_lowercase());
        let asked = task_at.map_or(&[][..], |at| &sheet.tasks[at].main().asked);
        let Some(place) = task_at.zip(asked.iter().position(|asked| asked.key.name == key_name))
        else {
            let (what, hint) = match task_at {
                Some(_) => (
                    format!("task {task_id} has no key `{}`", excerpt(key_name)),
                    suggestion(key_name, asked.iter().map(|asked| &*asked.key.name)),
                ),
                None => (
                    format!("the sheet has no task `{}`", excerpt(task_id)),
                    suggestion(task_id, sheet.tasks.iter().map(|task| task.id.as_str())),
                ),
            };
            let hint = hint.english();
            self.homeless.push(format!(
                "{}:{}: this mark matches nothing, as {what}; {hint}",
                file.name,
                file.line_of(task?.span().start)
            ));
            return Some(());
        };
        let most = asked[place.1].points;
        let outdated = out_of?.is_some_and(|out_of| !shows_as(out_of, most));
        let counted = if outdated { Some(points) } else { Mark::counted(points, most) };
        let Some(points) = counted else {
            let message = format!(
                "{} is more than the {} that `{key_name}` of task {task_id} is worth",
                points.decimal(6),
                most.in_points().english()
            );
            return points_field?
                .refuse(message, "lower it, or give a bonus in an `[[adjust]]` table");
        };
        let mark = Mark {
            points,
            comment: comment?.filter(|comment| !comment.trim().is_empty()),
            answer: answer?,
            outdated,
            file: self.files.len(),
        };
        self.decisions(file, submission?)?.marks.entry(place).or_default().push(mark);
        Some(())
    }

    fn read_adjustment(&mut self, file: &File, fields: &Fields<'_>) -> Option<()> {
        let submission = fields.required("submission", "\"team09\"");
        let (points, due) =
            (fields.maybe("points", read::number), fields.maybe("due", read_timestamp));
        let reason = fields.or("reason", "", Field::text);
        fields.optional("by");
        fields.optional("date");
        let new = Adjustment {
            points: points?,
            due: due?.map(|due| due.time),
            reason: reason?.into(),
            file: self.files.len(),
        };
        if new.points.is_none() && new.due.is_none() {
            return fields
                .table
                .refuse("this adjustment changes nothing", "give `points` or `due`");
        }
        // A second marker's file may have begun as a copy of the first.
        let adjustments = &mut self.decisions(file, submission?)?.adjustments;
        if !adjustments
            .iter()
            .any(|old| old.file != new.file && *old == Adjustment { file: old.file, ..new.clone() })
        {
            adjustments.push(new);
        }
        Some(())
    }

    /// Each submission with a later due date, and the latest that it has.
    pub fn extensions(&self) -> Vec<(String, jiff::Timestamp)> {
        let latest = |decisions: &Decisions| {
            decisions.adjustments.iter().filter_map(|adjustment| adjustment.due).max()
        };
        self.by_submission
            .iter()
            .filter_map(|(id, decisions)| Some((id.clone(), latest(decisions)?)))
            .collect()
    }

    /// A sentence on each decision that applies to none of these submissions.
    pub fn unmatched(&self, ids: &[&str]) -> Vec<String> {
        if self.by_submission.is_empty() {
            return self.homeless.clone();
        }
        let present: HashSet<&str> = ids.iter().copied().collect();
        let absent =
            self.by_submission.iter().filter(|(id, _)| !present.contains(id.as_str())).enumerate();
        let sentences = absent.map(|(count, (id, decisions))| {
            let near = (count < 20).then(|| nearest(id, ids.iter().copied())).flatten();
            let hint = near.map(|near| format!("; did you mean `{near}`?")).unwrap_or_default();
            format!(
                "{}: the marks for `{}` match no submission{hint}",
                decisions.place,
                excerpt(id)
            )
        });
        self.homeless.iter().cloned().chain(sentences).collect()
    }

    /// Every mark for one answer, whether it applies or not.
    pub fn of(&self, submission: &str, task: usize, key: usize) -> &[Mark] {
        let decisions = self.by_submission.get(submission);
        decisions.and_then(|decisions| decisions.marks.get(&(task, key))).map_or(&[], Vec::as_slice)
    }

    pub(super) fn apply(&self, submission: &mut Submission) {
        let Some(decisions) = self.by_submission.get(&submission.id) else { return };
        submission.adjustments = decisions.adjustments.clone();
        for (&(task, at), marks) in &decisions.marks {
            let marked = &mut submission.tasks[task].answers[at];
            if let Some(why) = decide(marked, marks) {
                let task = &submission.sheet.tasks[task];
                submission.facts.push(
                    format!(
                        "the mark for `{}` of task {} is not applied: {why}",
                        task.main().asked[at].key.name,
                        task.id
                    )
                    .into(),
                );
            }
        }
    }
}

/// Applies the marks for one answer, or says why none is applied.
fn decide(marked: &mut Marked, marks: &[Mark]) -> Option<&'static str> {
    let current: Vec<&Mark> = marks.iter().filter(|mark| mark.fits(&marked.answer.typed)).collect();
    let (review, why) = match current.first() {
        None if marks.iter().all(|mark| mark.outdated) => {
            (Review::StaleMark, "the key is now worth other points")
        }
        None => (Review::StaleMark, "the answer has changed since"),
        Some(first) if current.iter().any(|mark| mark.points != first.points) => {
            (Review::MarksDisagree, "two marks disagree")
        }
        Some(first) => {
            let mut comments: Vec<&str> =
                current.iter().filter_map(|mark| mark.comment.as_deref()).collect();
            comments.dedup();
            (marked.verdict, marked.points) = (Verdict::Marked, first.points);
            marked.comment = (!comments.is_empty()).then(|| comments.join("\n"));
            return None;
        }
    };
    (marked.verdict, marked.points) = (Verdict::NeedsReview(review), Number::ZERO);
    Some(why)
}
