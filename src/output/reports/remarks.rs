//! Verdicts, marks and adjustments in words, for feedback of every form.

use super::steps;
use crate::base::diagnostic::excerpt;
use crate::base::message::{Language, Message, message};
use crate::engine::document::{Inline, Tone, sentence};
use crate::engine::math::Number;
use crate::engine::sheet::Task;
use crate::engine::working::Method;
use crate::marking::answers::Read;
use crate::marking::grade::{
    Adjustment, Line, Marked, Review, RubricItem, Submission, TaskMarks, Verdict, find_ideas,
};

/// `1.5 of 2 points`.
pub fn score(points: Number, most: Number) -> Message {
    message!("feedback_score", points = points.rounded(2), most = most.rounded(2))
}

/// `+0.5 points`, `-1 point`.
fn signed(points: Number) -> Message {
    if points > Number::ZERO {
        message!("points_gained", points = points.in_points())
    } else {
        points.in_points()
    }
}

pub fn adjustment(adjustment: &Adjustment) -> Message {
    let mut sentences = Vec::new();
    match (adjustment.points, adjustment.share) {
        (Some(points), Some(share)) => {
            let percent = (share * Number::from(100)).rounded(2);
            sentences.push(message!(
                "adjusted_by_share",
                percent = percent,
                points = signed(points)
            ));
        }
        (Some(points), None) => sentences.push(message!("adjusted_by", points = signed(points))),
        (None, _) => {}
    }
    if let Some(due) = adjustment.due {
        let due = due.strftime("%Y-%m-%d %H:%M UTC").to_string();
        sentences.push(message!("deadline_extended", due = due));
    }
    if !adjustment.reason.is_empty() {
        sentences.push(Message::verbatim(&adjustment.reason));
    }
    in_a_row(sentences)
}

pub fn item(item: &RubricItem) -> Message {
    message!("ticked_item", says = &item.says, points = signed(item.points))
}

fn in_a_row(sentences: Vec<Message>) -> Message {
    Message::in_a_row(sentences).unwrap_or_else(|| Message::verbatim(""))
}

/// The right answers to the sheet's own numbers would mislead a team whose numbers are not known.
pub fn has_known_numbers(submission: &Submission, task: &Task) -> bool {
    !task.vary || submission.sheet.variant.is_some()
}

/// Nobody reviews an answer that could change no points, so none is promised for it.
fn awaits_teacher(line: &Line<'_>) -> bool {
    line.marked.verdict.is_pending() && line.asked.points > Number::ZERO && !line.task.full_marks
}

/// Whether a teacher gave it less than it is worth, and not for the lack of working alone.
pub fn is_marked_down(line: &Line<'_>) -> bool {
    let marked = line.marked;
    let was_right = marked.graders_verdict() == Verdict::Correct;
    marked.verdict == Verdict::Marked
        && marked.points < line.asked.points
        && !(was_right && marked.is_marked_whole())
}

/// Whether the student is owed the right answer to this key.
pub fn is_missed(line: &Line<'_>) -> bool {
    match line.marked.verdict {
        _ if line.asked.doubt.is_some() => false,
        Verdict::Wrong | Verdict::Partly | Verdict::Blank | Verdict::FollowThrough => true,
        Verdict::NearMiss | Verdict::NeedsReview(Review::NearMiss) => true,
        _ => is_marked_down(line),
    }
}

/// Whether it is wrong or a near miss, and no teacher has accepted it or is yet to decide.
pub fn is_wrong(line: &Line<'_>) -> bool {
    let Line { marked, asked, .. } = line;
    match marked.verdict {
        Verdict::Wrong | Verdict::Partly | Verdict::NearMiss => true,
        Verdict::Marked if asked.points > Number::ZERO && marked.points == asked.points => false,
        Verdict::Marked => {
            matches!(marked.graders_verdict(), Verdict::Wrong | Verdict::Partly)
                || marked.is_near_miss()
        }
        _ => false,
    }
}

/// A teacher's mark never moves this to a later step: if they accept the first, there is none.
pub fn first_wrong<'a>(task: &'a Task, marks: &'a TaskMarks) -> Option<Line<'a>> {
    let went_wrong = |line: &Line<'_>| match line.marked.graders_verdict() {
        Verdict::Wrong | Verdict::Partly => true,
        Verdict::Unreadable | Verdict::NeedsReview(Review::Conflict) => {
            is_marked_down(line) && is_computed(line) && !line.marked.is_marked_whole()
        }
        _ => line.marked.is_near_miss(),
    };
    marks.lines(task).find(went_wrong).filter(|line| is_wrong(line) || is_marked_down(line))
}

/// Whether it has one right answer, as prose and a `manual` task have not.
pub fn is_computed(line: &Line<'_>) -> bool {
    line.asked.key.sort().is_some()
}

pub fn lost_for_no_working(task: &Task, marks: &TaskMarks) -> bool {
    let is_correct = |line: Line<'_>| line.marked.verdict == Verdict::Correct;
    marks.bare && !task.full_marks && marks.lines(task).any(is_correct)
}

pub fn label(line: &Line<'_>, language: Language) -> Inline {
    let (tone, words) = match line.marked.verdict {
        Verdict::Correct => (Tone::Good, message!("verdict_correct")),
        Verdict::FollowThrough => (Tone::Partial, message!("verdict_follow_through")),
        Verdict::NearMiss => (Tone::Partial, message!("verdict_near_miss")),
        Verdict::Partly => (Tone::Partial, message!("verdict_partly")),
        Verdict::Wrong => (Tone::Bad, message!("verdict_wrong")),
        Verdict::Blank => (Tone::Neutral, message!("verdict_blank")),
        Verdict::NeedsReview(Review::Stray) if !awaits_teacher(line) => {
            (Tone::Neutral, message!("verdict_blank"))
        }
        Verdict::Unreadable => (Tone::Pending, message!("verdict_unreadable")),
        Verdict::NeedsReview(_) if awaits_teacher(line) => {
            (Tone::Pending, message!("verdict_pending"))
        }
        Verdict::NeedsReview(_) => (Tone::Neutral, message!("verdict_not_marked")),
        Verdict::Marked => (Tone::Neutral, message!("verdict_marked")),
    };
    Inline::Toned(tone, words.worded(language))
}

fn is_faultless(marked: &Marked) -> bool {
    marked.answer.value().is_none()
        || matches!(marked.graders_verdict(), Verdict::Correct | Verdict::FollowThrough)
}

/// Why the answer got its verdict. It gives no right answer away.
pub fn diagnosis(line: &Line<'_>) -> Message {
    let marked = line.marked;
    match marked.verdict {
        Verdict::Correct => message!("remark_correct"),
        Verdict::Blank => message!("remark_blank"),
        Verdict::FollowThrough if line.marks.answers[..line.at].iter().all(is_faultless) => {
            message!("remark_follow_through_rounded")
        }
        Verdict::FollowThrough => message!("remark_follow_through"),
        Verdict::Partly if marked.mistakes.is_empty() => message!("remark_partly"),
        Verdict::Wrong | Verdict::Partly | Verdict::NearMiss => mistakes(line),
        Verdict::Marked if is_wrong(line) => {
            in_a_row(vec![mistakes(line), message!("remark_marked")])
        }
        Verdict::Marked => message!("remark_marked"),
        Verdict::Unreadable if awaits_teacher(line) => {
            in_a_row(vec![unreadable(line), message!("remark_teacher_will_look")])
        }
        Verdict::Unreadable => unreadable(line),
        Verdict::NeedsReview(Review::NearMiss) if !awaits_teacher(line) => mistakes(line),
        Verdict::NeedsReview(_) if !awaits_teacher(line) => message!("remark_not_marked"),
        Verdict::NeedsReview(Review::Prose) => message!("remark_prose"),
        Verdict::NeedsReview(Review::Manual) => message!("remark_manual"),
        Verdict::NeedsReview(Review::Conflict) => message!("remark_conflict"),
        Verdict::NeedsReview(Review::Unanchored) => message!("remark_unanchored"),
        Verdict::NeedsReview(Review::NearMiss) => {
            in_a_row(vec![mistakes(line), message!("remark_near_miss")])
        }
        Verdict::NeedsReview(Review::Equivalent) => message!("remark_equivalent"),
        Verdict::NeedsReview(Review::Unvouched) => message!("remark_unvouched"),
        Verdict::NeedsReview(Review::Stray) => message!("remark_stray"),
        Verdict::NeedsReview(Review::Afterthought) => message!("remark_afterthought"),
        Verdict::NeedsReview(Review::Thousands) => message!("remark_thousands"),
        Verdict::NeedsReview(Review::Held) => message!("remark_held"),
        Verdict::NeedsReview(Review::StaleMark) => message!("remark_stale"),
        Verdict::NeedsReview(Review::MarksDisagree) => message!("remark_disagree"),
    }
}

pub fn mistakes(line: &Line<'_>) -> Message {
    let each = line.marked.mistakes.iter().map(|mistake| mistake.says.clone());
    let or_else = |first, other| message!("remark_or_else", first = first, other = other);
    each.reduce(or_else).unwrap_or_else(|| message!("remark_wrong"))
}

fn unreadable(line: &Line<'_>) -> Message {
    let answer = &line.marked.answer;
    match &answer.read {
        Read::Unreadable(failure) => {
            message!(
                "remark_unreadable_because",
                typed = excerpt(&answer.typed),
                why = &failure.why
            )
        }
        _ => message!("remark_unreadable"),
    }
}

/// For prose that awaits its mark: the ideas that its wording has and lacks, each list with its title.
pub fn ideas(line: &Line<'_>) -> Vec<(Message, Vec<Message>)> {
    let Method::Prose(ideas) = &line.printing.step(line.asked).method else { return Vec::new() };
    if line.marked.verdict != Verdict::NeedsReview(Review::Prose) {
        return Vec::new();
    }
    let (mut found, mut missing) = (Vec::new(), Vec::new());
    for (idea, span) in ideas.iter().zip(find_ideas(ideas, &line.marked.answer.typed)) {
        let list = if span.is_some() { &mut found } else { &mut missing };
        list.push(idea.says.clone());
    }
    let mut lists = vec![(message!("ideas_found"), found), (message!("ideas_missing"), missing)];
    lists.retain(|(_, ideas)| !ideas.is_empty());
    lists
}

/// The model answer to prose or to a `manual` task, as Markdown.
pub fn model(line: &Line<'_>, language: Language) -> Option<String> {
    let step = line.printing.step(line.asked);
    match (&step.model, &step.method) {
        (Some(model), _) => Some(model.worded(language)),
        (None, Method::Prose(_)) => step.value.words().map(String::from),
        (None, _) => None,
    }
}

/// Text that reached no key is shown as such, and only where it could earn points.
pub fn stray_text(line: &Line<'_>, language: Language) -> Vec<Inline> {
    if line.asked.points == Number::ZERO {
        return Vec::new();
    }
    let text = Inline::Code(excerpt(&line.marked.answer.typed));
    sentence(&message!("feedback_stray_text", text = text), language)
}

pub fn right_answer(line: &Line<'_>, language: Language) -> Inline {
    steps::result(line.printing.step(line.asked), &line.task.rules.tolerance, language)
}

/// All that is said about one answer, as plain text. With `solutions`, that includes the right answer.
pub fn remark(line: &Line<'_>, solutions: bool, language: Language) -> String {
    let mut sentences = vec![diagnosis(line)];
    if solutions {
        for (title, ideas) in ideas(line) {
            sentences.push(titled_list(title, &ideas, language));
        }
    }
    if solutions && is_missed(line) {
        if is_computed(line) {
            sentences.extend(line.marked.faults.as_deref().cloned());
            sentences.push(message!("remark_right_answer", answer = right_answer(line, language)));
        } else if let Some(model) = model(line, language) {
            let model = model.split_whitespace().collect::<Vec<_>>().join(" ");
            sentences.extend([message!("feedback_model"), Message::verbatim(model)]);
        }
    }
    if line.task.full_marks {
        sentences.push(message!("feedback_full_marks"));
    } else if line.marks.bare && line.marked.verdict == Verdict::Correct {
        sentences.push(message!("feedback_no_working"));
    }
    sentences.extend(teachers_words(line, language));
    in_a_row(sentences).worded(language)
}

/// The ticked items, then the comment.
fn teachers_words(line: &Line<'_>, language: Language) -> Vec<Message> {
    let mut words = Vec::new();
    let items: Vec<Message> = line.marked.items().iter().map(item).collect();
    if !items.is_empty() {
        words.push(titled_list(message!("feedback_items"), &items, language));
    }
    words.extend(line.marked.comment.as_ref().map(Message::verbatim));
    words
}

fn titled_list(title: Message, items: &[Message], language: Language) -> Message {
    let items: Vec<String> = items.iter().map(|item| item.worded(language)).collect();
    message!("titled_list", title = title, items = items.join("; "))
}

/// Whether the teacher has given the task all its points, so that no step needs explaining.
pub fn is_accepted(task: &Task, marks: &TaskMarks) -> bool {
    let is_marked = marks.answers.iter().any(|each| each.verdict == Verdict::Marked);
    is_marked && marks.points() >= task.points
}

/// One line on a task, for a platform's comment: its points, first wrong step and the teacher's words.
pub fn task_comment(task: &Task, marks: &TaskMarks, solutions: bool, language: Language) -> String {
    let score = score(marks.points(), task.points);
    let mut said = vec![message!("named_score", name = &task.id, score = score).worded(language)];
    if lost_for_no_working(task, marks) {
        said.push(message!("feedback_no_working").worded(language));
    }
    let first_wrong = first_wrong(task, marks).filter(|_| !is_accepted(task, marks));
    let first_wrong = first_wrong.map(|line| line.at);
    for line in marks.lines(task) {
        if line.marked.is_marked_whole() {
            said.extend(line.marked.comment.clone());
            continue;
        }
        let text = if first_wrong == Some(line.at) {
            remark(&line, solutions, language)
        } else {
            in_a_row(teachers_words(&line, language)).worded(language)
        };
        if !text.is_empty() {
            said.push(format!("{} – {text}", line.asked.key.label().worded(language)));
        }
    }
    said.join(" ")
}
